#include "content/pack/budget.h"

// As parts of a limit: the most that a small file costs, and how far such files may overdraw.
enum { SMALL_SHARE = 4096, OVERDRAFT_SHARE = 8 };

static const struct {
    int64_t amount;
    const char *words;
} LIMITS[COST_KIND_COUNT] = {
    [COST_READ] = {1 << 30, "1 GiB to read"},
    [COST_PARSED] = {1 << 30, "1 GiB of parsed JSON and YAML"},
    [COST_PIXELS] = {1 << 28, "16384 by 16384 pixels"},
};

bool budget_spend(budget_t *budget, cost_kind_t kind, int64_t amount, cr_error *error) {
    if (!budget) return true;
    const int64_t limit = LIMITS[kind].amount;
    const int64_t overdraft = amount <= limit / SMALL_SHARE ? limit / OVERDRAFT_SHARE : 0;
    if (budget->spent[kind] + amount > limit + overdraft)
        return fail(error, CR_DAMAGED, "with the files before it, it passes the limit of %s",
                    LIMITS[kind].words);
    budget->spent[kind] += amount;
    return true;
}
