#include "content/pack/findings.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/file.h"

void findings_add(findings_t *findings, severity_t severity, const char *file, int line,
                  const char *format, ...) {
    findings->note_count++;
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
    if (finding.file && finding.message && array_push(&findings->list, finding))
        name_map_put(&findings->seen, text_of(key.text), 0);
}

void findings_add_all(findings_t *findings, const findings_t *others) {
    for (int i = 0; i < others->list.count; i++) {
        const finding_t *finding = &others->list.items[i];
        findings_add(findings, finding->severity, finding->file, finding->line, "%s",
                     finding->message);
    }
}

bool findings_absorb(findings_t *findings, const char *file, const cr_error *error) {
    if (!is_tolerable(error)) return false;
    const char *message = error->message;
    long line = 0;
    if (!strncmp(message, file, strlen(file)) && message[strlen(file)] == ':') {
        char *rest = NULL;
        line = strtol(message + strlen(file) + 1, &rest, 10);
        if (*rest != ':') line = 0;
        message = line ? rest : message + strlen(file);
        message += strspn(message, ": ");
    }
    const bool is_broken = error->status != CR_NOT_FOUND && error->status != CR_UNSUPPORTED;
    findings_add(findings, is_broken ? FINDING_ERROR : FINDING_WARNING, file, (int)line, "%s",
                 message);
    return true;
}

void findings_free(findings_t *findings) {
    free(findings->list.items);
    name_map_free(&findings->seen);
    arena_free(&findings->arena);
    *findings = (findings_t){0};
}
