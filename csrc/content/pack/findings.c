#include "content/pack/findings.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/file.h"

void findings_add(findings_t *findings, severity_t severity, const char *file, int line,
                  const char *format, ...) {
    findings->report_count++;
    if (findings->list.count == FINDING_LIMIT) return;
    char message[CR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    const path_t key = path_format("%s:%s", file, message);
    if (name_map_get(&findings->seen, text_of(key.text)) != MAP_ABSENT) return;
    if (findings->list.count == FINDING_LIMIT - 1)
        snprintf(message, sizeof message, "from here on, faults are not listed: the limit is %d",
                 FINDING_LIMIT);
    const finding_t finding = {severity, arena_string(&findings->arena, text_of(file)), line,
                               arena_string(&findings->arena, text_of(message))};
    if (!finding.file || !finding.message) return;
    if (!array_push(&findings->list, finding)) return;
    name_map_put(&findings->seen, text_of(key.text), 0);
}

void findings_add_all(findings_t *findings, const findings_t *others) {
    for (int i = 0; i < others->list.count; i++) {
        const finding_t *finding = &others->list.items[i];
        findings_add(findings, finding->severity, finding->file, finding->line, "%s",
                     finding->message);
    }
}

// Returns the message without its "file: " or "file:line: " prefix. `*line` is 0 if it has none.
static const char *strip_location(const char *message, const char *file, int *line) {
    *line = 0;
    const size_t length = strlen(file);
    if (strncmp(message, file, length) != 0 || message[length] != ':') return message;
    const char *rest = message + length;
    char *after_number = NULL;
    const long number = strtol(rest + 1, &after_number, 10);
    if (number != 0 && *after_number == ':') {
        *line = (int)number;
        rest = after_number;
    }
    return rest + strspn(rest, ": ");
}

bool findings_add_error(findings_t *findings, const char *file, const cr_error *error) {
    if (!is_tolerable(error)) return false;
    findings->has_failed_reads |= error->status == CR_IO_FAILED;
    int line = 0;
    const char *message = strip_location(error->message, file, &line);
    const bool is_broken = error->status != CR_NOT_FOUND && error->status != CR_UNSUPPORTED;
    findings_add(findings, is_broken ? FINDING_ERROR : FINDING_WARNING, file, line, "%s", message);
    return true;
}

void findings_free(findings_t *findings) {
    free(findings->list.items);
    name_map_free(&findings->seen);
    arena_free(&findings->arena);
    *findings = (findings_t){0};
}
