#include "harness.h"

#include <fnmatch.h>
#include <json-c/json.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "os/system.h"
#include "simd/dispatch.h"

enum { OTHER_ROUNDS = 5 }; // for the kernels that are not the chosen ones

typedef struct {
    path_t name;
    trial_def_t def;
    const char *kernels;
    uint64_t hash;
    json_object *microseconds;
} trial_t;

static struct {
    const char *pattern;
    const char *kernels;
    int rounds;
    bool runs_all_kernels;
    ARRAY_OF(trial_t) trials;
    json_object *facts;
} harness;

static double now(const pass_t *pass) {
    return pass->by_the_clock ? system_seconds() : system_thread_seconds();
}

void start_timing(pass_t *pass) { pass->seconds -= now(pass); }
void stop_timing(pass_t *pass) { pass->seconds += now(pass); }

void hash_result(pass_t *pass, const void *data, size_t size) {
    for (size_t i = 0; pass->verifies && i < size; i++)
        pass->hash = hash_combine(pass->hash, ((const uint8_t *)data)[i]);
}

void harness_open(const char *pattern, int rounds, bool runs_all_kernels) {
    harness.pattern = pattern;
    harness.kernels = cpu_kernel_name();
    harness.rounds = rounds;
    harness.runs_all_kernels = runs_all_kernels;
    harness.facts = json_object_new_object();
}

bool is_wanted(const char *name) { return fnmatch(harness.pattern, name, FNM_EXTMATCH) == 0; }

void add_trial(const char *name, trial_def_t def) {
    if (!is_wanted(name)) return;
    trial_t trial = {path_format("%s", name), def, harness.kernels, 0, json_object_new_array()};
    must_have_memory(array_push(&harness.trials, trial));
    if (!def.has_kernels || !harness.runs_all_kernels) return;
    trial.def.rounds = min_int(def.rounds ? def.rounds : OTHER_ROUNDS, OTHER_ROUNDS);
    for (int version = 0; cpu_runnable_kernels(version); version++) {
        trial.kernels = cpu_runnable_kernels(version);
        if (trial.kernels == harness.kernels) continue;
        trial.microseconds = json_object_new_array();
        must_have_memory(array_push(&harness.trials, trial));
    }
}

void add_fact(const char *name, double value) {
    json_object_object_add(harness.facts, name, json_object_new_double(value));
}

static pass_t run_pass(const trial_t *trial, bool verifies) {
    cr_error error;
    must(cpu_select_kernels(trial->kernels, &error), &error);
    pass_t pass = {trial->def.input, verifies, .by_the_clock = trial->def.by_the_clock};
    trial->def.work(&pass);
    return pass;
}

// A trial with fewer rounds has them spread over the whole run.
static bool runs_in(const trial_t *trial, int round) {
    const int rounds = trial->def.rounds ? trial->def.rounds : harness.rounds;
    return round * rounds % harness.rounds < rounds;
}

static void print_report(void) {
    json_object *report = json_object_new_object();
    json_object *times = json_object_new_object();
    json_object_object_add(report, "kernels", json_object_new_string(harness.kernels));
    json_object_object_add(report, "facts", harness.facts);
    json_object_object_add(report, "microseconds", times);
    for (int i = 0; i < harness.trials.count; i++) {
        const trial_t *trial = &harness.trials.items[i];
        const path_t name = trial->kernels == harness.kernels
                                ? trial->name
                                : path_format("%s.%s", trial->name.text, trial->kernels);
        json_object_object_add(times, name.text, trial->microseconds);
    }
    puts(json_object_to_json_string(report));
    json_object_put(report);
}

void harness_run(void) {
    trial_t *const first = harness.trials.items;
    for (int i = 0; i < harness.trials.count; i++) {
        first[i].hash = run_pass(&first[i], true).hash;
        if (first[i].kernels != harness.kernels)
            must_be_right(
                first[i].hash == first[i - 1].hash,
                path_format("%s, with the %s kernels", first[i].name.text, first[i].kernels).text);
    }
    for (int round = 0; round < harness.rounds; round++) {
        for (int i = 0; i < harness.trials.count; i++) {
            if (!runs_in(&first[i], round)) continue;
            const double each = run_pass(&first[i], false).seconds / first[i].def.items;
            json_object_array_add(first[i].microseconds, json_object_new_double(each * 1e6));
        }
    }
    print_report();
}

static int compare_numbers(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void sort_numbers(double *numbers, int count) {
    qsort(numbers, (size_t)count, sizeof *numbers, compare_numbers);
}

void must(bool ok, const cr_error *error) {
    if (ok) return;
    fprintf(stderr, "benchmark: %s\n", error->message);
    exit(EXIT_FAILURE);
}

void must_have_memory(bool ok) { must(ok, &(cr_error){CR_NO_MEMORY, "out of memory"}); }

void must_be_right(bool ok, const char *what) {
    cr_error error;
    must(ok || fail(&error, CR_DAMAGED, "%s: the result is wrong", what), &error);
}
