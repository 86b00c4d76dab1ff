// benchmark [ALPHA_SAMPLE]: each kernel's vector path beside its scalar one, and against MC-CPP.
// docs/performance.md explains the method.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/cpu.h"
#include "base/numbers.h"
#include "start_up.h"
#include "workloads.h"

// MC-CPP's times on the Alpha sample, in yardsticks.
#define MCCPP_LIGHT 7.82
#define MCCPP_MESHING 2.93

// Minetest 5.6 generated and lit 32,768 voxels in 4,700 us, where a yardstick took 970.
#define MINETEST_GENERATION (4700.0 / 970)

enum { NOISE, GENERATE, LIGHT_NEW, MESH_NEW, MASKS_ALPHA, LIGHT_ALPHA, MESH_ALPHA, ROW_COUNT };

typedef struct {
    const char *name;
    trial_t fast, scalar;
    double items; // that one pass covers
} row_t;

static row_t make_row(const char *name, work_t *work, subject_t *subject) {
    return (row_t){
        .name = name,
        .fast = {.kernels = cpu_kernel_name(), .work = work, .input = subject},
        .scalar = {.kernels = "scalar", .work = work, .input = subject},
        .items = subject ? subject->chunks.count : NOISE_POINTS / 1e3,
    };
}

static double microseconds_each(const trial_t *trial, double items) {
    return best_seconds(trial) / items * 1e6;
}

static bool print_row(const row_t *row) {
    const bool same = row->fast.hash == row->scalar.hash;
    printf("%-32s %9.2f %+7.0f%% %10.2f %8.1fx  %s\n", row->name,
           microseconds_each(&row->fast, row->items),
           (median_seconds(&row->fast) / best_seconds(&row->fast) - 1) * 100,
           microseconds_each(&row->scalar, row->items),
           best_seconds(&row->scalar) / best_seconds(&row->fast), same ? "same" : "DIFFERENT");
    return same;
}

// Two rows together against a peer.
static void print_against(const char *name, const row_t *row, const row_t *other,
                          double peer_seconds) {
    printf("%-32s %8.1fx %17.1fx\n", name,
           peer_seconds / (best_seconds(&row->fast) + best_seconds(&other->fast)),
           peer_seconds / (best_seconds(&row->scalar) + best_seconds(&other->scalar)));
}

static void print_comparison(const row_t rows[ROW_COUNT], const trial_t *yardstick,
                             const subject_t *alpha) {
    const double chunks = alpha->chunks.count;
    printf("\nThe yardstick took %.0f us a chunk. The Alpha sample has %.0f quads a chunk.\n\n",
           microseconds_each(yardstick, chunks), (double)alpha->quad_count / chunks);
    printf("%-32s %9s %18s\n", "Speed against MC-CPP", rows[0].fast.kernels, "scalar");
    // The masks are derived as a chunk loads, and serve both kernels. Each is charged with all of
    // that.
    print_against("light, with masks", &rows[LIGHT_ALPHA], &rows[MASKS_ALPHA],
                  MCCPP_LIGHT * best_seconds(yardstick));
    print_against("meshing, with masks", &rows[MESH_ALPHA], &rows[MASKS_ALPHA],
                  MCCPP_MESHING * best_seconds(yardstick));
    printf("\nSpeed against Minetest\n");
    const row_t *made = &rows[GENERATE];
    print_against("generate and light", made, &rows[LIGHT_NEW],
                  MINETEST_GENERATION * best_seconds(yardstick) / chunks * made->items);
}

int main(int argument_count, char **arguments) {
    static subject_t generated;
    static subject_t alpha;
    static yardstick_t files;
    const bool has_sample = argument_count > 1 && path_kind(arguments[1]) == PATH_FOLDER;
    time_start_up();
    subject_generate(&generated);
    if (has_sample) subject_open(&alpha, arguments[1]);
    if (has_sample) yardstick_load(&files, arguments[1]);

    row_t rows[ROW_COUNT] = {
        [NOISE] = make_row("3D noise, 1,000 points", time_noise, NULL),
        [GENERATE] = make_row("generate a chunk", time_generation, &generated),
        [LIGHT_NEW] = make_row("light a generated chunk", time_light, &generated),
        [MESH_NEW] = make_row("mesh a generated chunk", time_meshing, &generated),
        [MASKS_ALPHA] = make_row("derive an Alpha chunk's masks", time_masks, &alpha),
        [LIGHT_ALPHA] = make_row("light an Alpha chunk", time_light, &alpha),
        [MESH_ALPHA] = make_row("mesh an Alpha chunk", time_meshing, &alpha),
    };
    const int row_count = has_sample ? ROW_COUNT : MASKS_ALPHA;
    trial_t yardstick = {.work = time_yardstick, .input = &files};
    trial_t *trials[2 * ROW_COUNT + 1] = {&yardstick};
    for (int i = 0; i < row_count; i++) {
        trials[1 + i] = &rows[i].fast;
        trials[1 + row_count + i] = &rows[i].scalar;
    }
    run_trials(trials, 1 + 2 * row_count);

    printf("Microseconds of CPU time on one thread, best of %d rounds.\n\n", ROUNDS);
    printf("%-32s %9s %8s %10s %9s  %s\n", "", rows[0].fast.kernels, "median", "scalar", "ratio",
           "results");
    bool all_same = true;
    for (int i = 0; i < row_count; i++) all_same &= print_row(&rows[i]);
    if (has_sample) print_comparison(rows, &yardstick, &alpha);
    else puts("\nThe Alpha sample was not found (set CRATON_SAMPLES), so MC-CPP is not compared.");
    return all_same ? EXIT_SUCCESS : EXIT_FAILURE;
}
