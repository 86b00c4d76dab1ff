// Timing. Everything runs on one thread, and is measured in that thread's CPU time.
#pragma once

#include "base/error.h"

enum { ROUNDS = 15 };

// One pass over the whole input. It keeps nothing from the last, and returns a hash of its result
// if `verify` is set.
typedef uint64_t work_t(void *input, bool verify);

typedef struct {
    const char *kernels; // "scalar", "avx2", or NULL where the choice does not matter
    work_t *work;
    void *input;
    double seconds[ROUNDS]; // sorted, once measured
    uint64_t hash;
} trial_t;

// Each round runs every trial once, so a slow spell of the machine falls on all of them alike.
void run_trials(trial_t *const *trials, int count);

static inline double best_seconds(const trial_t *trial) { return trial->seconds[0]; }
static inline double median_seconds(const trial_t *trial) { return trial->seconds[ROUNDS / 2]; }

uint64_t hash_bytes(uint64_t hash, const void *data, size_t size);

// Exits with the error's message unless `ok`.
void must(bool ok, const cr_error *error);
void must_have_memory(bool ok);
