// How much work one pack may ask for. Limits on each file are not enough, since a small zip can
// hold thousands of files that each stay just within them.
#pragma once

#include <stdint.h>

#include "base/error.h"

typedef enum {
    COST_READ,   // bytes, once unzipped
    COST_PARSED, // about the bytes that JSON or YAML takes as a tree
    COST_PIXELS,
    COST_KIND_COUNT,
} cost_kind_t;

// All zeros is unspent.
typedef struct {
    int64_t spent[COST_KIND_COUNT];
} budget_t;

// Small files may overdraw a little, so that large ones cannot crowd them out. What is refused is
// not counted. A NULL budget has no limits.
bool budget_spend(budget_t *budget, cost_kind_t kind, int64_t amount, cr_error *error);
