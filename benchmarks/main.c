// The trials that run in C. benchmarks/run.py turns their JSON into the table.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "simd/dispatch.h"
#include "trials.h"

enum { USUAL_ROUNDS = 15 };

static const char USAGE[] = "usage: benchmark ALPHA_WORLD ANVIL_WORLD [PATTERN [ROUNDS]]\n"
                            "With ROUNDS, as for a profiler, only the chosen kernels are run.\n";

static void add_trials(const char *alpha, const char *anvil) {
    subject_t *generated = subject_generated();
    subject_t *cubes = subject_cubes(alpha);
    add_yardstick(alpha);
    add_chunk_trials("alpha", subject_stored(alpha));
    add_chunk_trials("cubes", cubes);
    add_stb_trial(cubes);
    add_noise_trial();
    add_generation_trial(generated);
    add_chunk_trials("generated", generated);
    add_saving_trial(generated);
    add_storage_trials(anvil);
    add_edit_trials();
    add_tick_trials();
    add_chunk_trials("checkerboard", subject_checkerboard());
    add_chunk_trials("torches", subject_torch_hall());
    add_streaming_trials();
    add_start_up_trials();
    if (is_wanted("memory")) add_memory_facts(alpha);
}

int main(int count, char **arguments) {
    const int rounds = count > 4 ? (int)strtol(arguments[4], NULL, 10) : USUAL_ROUNDS;
    if (count < 3 || count > 5 || rounds < 1) return fputs(USAGE, stderr), EXIT_FAILURE;
    cr_error error;
    must(cpu_check_environment(&error), &error);
    harness_open(count > 3 ? arguments[3] : "*", rounds, count <= 4);
    add_trials(arguments[1], arguments[2]);
    harness_run();
    return EXIT_SUCCESS;
}
