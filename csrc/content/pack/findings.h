// Findings: the errors and warnings from loading packs. A broken file affects only what depends on
// it, so the problem is recorded here and loading goes on.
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
    int report_count;      // calls of findings_add, including those that were dropped
    bool has_failed_reads; // which may succeed another time
    size_t reread_bytes;   // of JSON that was read again to find line numbers
    name_map_t seen;       // "file:message" of each finding, to drop duplicates
    arena_t arena;
} findings_t;

// A duplicate is dropped. So is everything past FINDING_LIMIT, and the last finding says so.
PRINTF_LIKE(5)
void findings_add(findings_t *findings, severity_t severity, const char *file, int line,
                  const char *format, ...);

void findings_add_all(findings_t *findings, const findings_t *others);

// Records an error from reading a file as a finding. If its message starts with "file: " or
// "file:line: ", that prefix is taken off. An out-of-memory error is not the file's fault, so it is
// not recorded, and the result is false.
bool findings_add_error(findings_t *findings, const char *file, const cr_error *error);

void findings_free(findings_t *findings);
