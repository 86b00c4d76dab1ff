#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/cpu.h"
#include "base/numbers.h"

static double thread_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static uint64_t run_once(const trial_t *trial, bool verify) {
    cr_error error;
    must(!trial->kernels || cpu_select_kernels(trial->kernels, &error), &error);
    return trial->work(trial->input, verify);
}

void run_trials(trial_t *const *trials, int count) {
    for (int i = 0; i < count; i++) trials[i]->hash = run_once(trials[i], true);
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < count; i++) {
            const double start = thread_seconds();
            run_once(trials[i], false);
            trials[i]->seconds[round] = thread_seconds() - start;
        }
    }
    for (int i = 0; i < count; i++)
        qsort(trials[i]->seconds, ROUNDS, sizeof(double), compare_doubles);
}

uint64_t hash_bytes(uint64_t hash, const void *data, size_t size) {
    for (size_t i = 0; i < size; i++) hash = hash_combine(hash, ((const uint8_t *)data)[i]);
    return hash;
}

void must(bool ok, const cr_error *error) {
    if (ok) return;
    fprintf(stderr, "benchmark: %s\n", error->message);
    exit(EXIT_FAILURE);
}

void must_have_memory(bool ok) { must(ok, &(cr_error){CR_NO_MEMORY, "out of memory"}); }
