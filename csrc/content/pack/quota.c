#include "content/pack/quota.h"

#include <assert.h>

// A file is small if it costs at most 1/4096 of a limit. Small files may exceed the limit by 1/8.
enum { SMALL_FILE_DIVISOR = 4096, ALLOWANCE_DIVISOR = 8 };

// A complete 512-pixel pack has about 1,100 block textures and their animations: 450 million
// pixels.
static const struct {
    int64_t amount;
    const char *description;
} LIMITS[COST_KIND_COUNT] = {
    [COST_READ] = {INT64_C(1) << 31, "2 GiB to read"},
    [COST_PARSED] = {1 << 30, "1 GiB of parsed JSON and YAML"},
    [COST_PIXELS] = {1 << 29, "536 million pixels"},
};

bool quota_charge(pack_quota_t *quota, cost_kind_t kind, int64_t amount, cr_error *error) {
    assert(amount >= 0);
    if (!quota) return true;
    const int64_t limit = LIMITS[kind].amount;
    const int64_t allowance = amount <= limit / SMALL_FILE_DIVISOR ? limit / ALLOWANCE_DIVISOR : 0;
    if (quota->spent[kind] + amount > limit + allowance)
        return fail(error, CR_DAMAGED, "with the files before it, it passes the limit of %s",
                    LIMITS[kind].description);
    quota->spent[kind] += amount;
    return true;
}
