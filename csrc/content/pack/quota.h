// A quota on the total work that one pack may cause. Limits on each file are not enough, since a
// small zip can hold thousands of files that each stay just within them.
#pragma once

#include <stdint.h>

#include "base/error.h"

typedef enum {
    COST_READ,   // bytes, once unzipped
    COST_PARSED, // about the bytes that JSON or YAML takes as a tree
    COST_PIXELS,
    COST_KIND_COUNT,
} cost_kind_t;

// What has been used so far.
typedef struct {
    int64_t spent[COST_KIND_COUNT];
} pack_quota_t;

// Charges the quota, or fails and charges nothing. Small files may go a little past the limit, so
// that large ones cannot crowd them out. A NULL quota has no limits.
bool quota_charge(pack_quota_t *quota, cost_kind_t kind, int64_t amount, cr_error *error);
