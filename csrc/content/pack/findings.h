// What is wrong with the packs. A fault costs only what depends on it, so it is noted here and
// loading goes on.
#pragma once

#include "base/error.h"
#include "base/map.h"

enum { FINDING_LIMIT = 10000 };

typedef enum {
    FINDING_WARNING, // a reference that nothing supplies, or a feature that is not supported
    FINDING_ERROR,   // a file that cannot be understood
} severity_t;

typedef struct {
    severity_t severity;
    const char *file;
    int line; // 0 if there is none
    const char *message;
} finding_t;

// All zeros is empty.
typedef struct {
    ARRAY_OF(finding_t) list;
    int note_count;      // with the repeats
    size_t reread_bytes; // to find lines
    name_map_t seen;
    arena_t arena;
} findings_t;

// A repeat is dropped. So is all that comes after FINDING_LIMIT, and the last finding says so.
PRINTF_LIKE(5)
void findings_add(findings_t *findings, severity_t severity, const char *file, int line,
                  const char *format, ...);

void findings_add_all(findings_t *findings, const findings_t *others);

// Notes a failure to read a file, whose message may start with "file:line: ". Running out of
// memory is no fault of the file's: that alone gives false.
bool findings_absorb(findings_t *findings, const char *file, const cr_error *error);

void findings_free(findings_t *findings);
