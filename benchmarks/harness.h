// Trials: pieces of work that are timed in turn, round after round, and reported as JSON.
#pragma once

#include "base/error.h"

typedef struct pass pass_t;

// One pass over the whole input. It keeps nothing from the last.
typedef void work_t(pass_t *pass);

typedef struct {
    work_t *work;
    void *input;
    double items;      // that a pass covers; times are given for each
    bool by_the_clock; // for work on several threads; else it is this thread's CPU time
    bool has_kernels;  // it is run with each version of the kernels, and all must give one hash
    int rounds;        // for slow work; 0 for all of them
} trial_def_t;

struct pass {
    void *input;
    bool verifies; // in the first pass, which is not timed
    uint64_t hash; // of its results, if it verifies
    bool by_the_clock;
    double seconds;
};

// What lies between these counts.
void start_timing(pass_t *pass);
void stop_timing(pass_t *pass);

void hash_result(pass_t *pass, const void *data, size_t size);

// Only trials whose names match the shell pattern are kept.
void harness_open(const char *pattern, int rounds, bool runs_all_kernels);
bool is_wanted(const char *name);
void add_trial(const char *name, trial_def_t def);
void add_fact(const char *name, double value);

// Each round runs every trial once, so a slow spell of the machine falls on all of them alike.
// Prints the report.
void harness_run(void);

void sort_numbers(double *numbers, int count);

// These exit with the error's message unless `ok`.
void must(bool ok, const cr_error *error);
void must_have_memory(bool ok);
void must_be_right(bool ok, const char *what);
