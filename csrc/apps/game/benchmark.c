#include "apps/game/benchmark.h"

#include <json-c/json.h>
#include <stdio.h>
#include <stdlib.h>

#include "apps/game/ui/hud.h"
#include "base/numbers.h"
#include "os/system.h"
#include "render/graphics.h"
#include "render/offscreen/headless.h"

// In seed 1 this circle passes over forest, plains and rivers, just clear of the tallest tree.
enum { SEED = 1, START_X = -224, START_Y = 104, START_Z = 1024, RADIUS = 160, PITCH = 15 };

#define BLOCKS_PER_SECOND 50.0
#define MEGABYTE (1024.0 * 1024.0)

typedef ARRAY_OF(double) series_t;

typedef struct {
    const options_t *options;
    runner_t runner;
    painter_t painter;
    target_t screen;
    pass_timer_t timer;
    double process_start; // in system_seconds()
    double first_frame_seconds;
    double seconds;
    series_t frame_ms;
    series_t own_cpu_ms;
    double driver_cpu_seconds;
    cr_render_counts total; // over all frames
    int64_t peak_mesh_bytes;
    double lod_ready_seconds;
    double lod_bytes;
} benchmark_t;

// The camera flies in a circle: it starts southwards, and keeps turning right.
static void move_camera(benchmark_t *benchmark, double seconds) {
    const double angle = seconds * BLOCKS_PER_SECOND / RADIUS;
    cr_render_def camera = {.eye = {START_X, START_Y, START_Z}};
    if (benchmark->options->has_camera) camera = benchmark->options->picture;
    camera.eye[AXIS_X] = fmax(camera.eye[AXIS_X] + RADIUS * (cos(angle) - 1), -WORLD_RADIUS);
    camera.eye[AXIS_Z] =
        fmin(fmax(camera.eye[AXIS_Z] + RADIUS * sin(angle), -WORLD_RADIUS), WORLD_RADIUS);
    camera.yaw = angle / radians(1);
    camera.pitch = PITCH;
    runner_player(&benchmark->runner)->saved.mode = MODE_NOCLIP;
    runner_move_eye(&benchmark->runner, &camera);
}

static tick_outcome_t idle_tick(void *runner, cr_error *error) {
    return runner_step(runner, (cr_input){0}, error);
}

// A frame counts until its last pixel is drawn.
static bool run_frame(benchmark_t *benchmark, double frame_seconds, cr_error *error) {
    runner_t *runner = &benchmark->runner;
    const cr_render_def *picture = &runner->picture;
    painter_begin(&benchmark->painter, picture->width, picture->height,
                  interface_scale(picture->width, picture->height, 100));
    if (!runner_pass_time(runner, frame_seconds, idle_tick, runner, error)) return false;
    if (!runner_stream(runner, error)) return false;
    if (!runner_draw(runner, true, benchmark->screen.framebuffer, error)) return false;
    if (!hud_paint(&benchmark->painter, &(hud_t){0}, runner, error)) return false;
    if (!painter_flush(&benchmark->painter, false, error)) return false;
    gl_enter_driver();
    pass_timer_t *timer = runner->streaming.renderer->timer;
    pass_timer_end_pass(timer, TIMED_HUD);
    glFinish();
    if (timer) pass_timer_collect(timer);
    gl_leave_driver();
    return true;
}

static bool measure_frame(benchmark_t *benchmark, double frame_seconds, cr_error *error) {
    const double driver_before = gl_driver_seconds();
    const double cpu_before = system_thread_seconds();
    if (!run_frame(benchmark, frame_seconds, error)) return false;
    const double driver = gl_driver_seconds() - driver_before;
    const double own = system_thread_seconds() - cpu_before - driver;
    const cr_render_counts *counts = &benchmark->runner.streaming.renderer->queue.counts;
    benchmark->driver_cpu_seconds += driver;
    benchmark->total.quads += counts->quads;
    benchmark->total.far_quads += counts->far_quads;
    benchmark->total.shadow_quads += counts->shadow_quads;
    benchmark->total.draw_calls += counts->draw_calls;
    if (counts->mesh_bytes > benchmark->peak_mesh_bytes)
        benchmark->peak_mesh_bytes = counts->mesh_bytes;
    if (!array_push(&benchmark->own_cpu_ms, own * 1000)) return fail_no_memory(error);
    return true;
}

// The camera moves in real time, so chunks must stream in at the same rate on any machine.
static bool measure_flight(benchmark_t *benchmark, cr_error *error) {
    pass_timer_open(&benchmark->timer);
    benchmark->runner.streaming.renderer->timer = &benchmark->timer;
    const double start = system_seconds();
    for (double frame_seconds = 0; benchmark->seconds < benchmark->options->benchmark_seconds;) {
        move_camera(benchmark, benchmark->seconds);
        if (!measure_frame(benchmark, frame_seconds, error)) return false;
        frame_seconds = system_seconds() - start - benchmark->seconds;
        benchmark->seconds += frame_seconds;
        if (!array_push(&benchmark->frame_ms, frame_seconds * 1000)) return fail_no_memory(error);
    }
    return true;
}

static int compare_numbers(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void add_number(json_object *report, const char *name, double value, int decimals) {
    json_object_object_add(
        report, name, json_object_new_double_s(value, path_format("%.*f", decimals, value).text));
}

// By nearest rank, so each is the time of a real frame.
static void add_percentiles(json_object *report, const char *name, series_t *series) {
    static const struct {
        const char *suffix;
        int thousandths;
    } RANKS[] = {{"p50", 500}, {"p90", 900}, {"p99", 990}, {"p999", 999}, {"max", 1000}};
    if (series->count == 0) return;
    qsort(series->items, (size_t)series->count, sizeof(double), compare_numbers);
    for (int i = 0; i < COUNT_OF(RANKS); i++) {
        const int64_t rank = ((int64_t)series->count * RANKS[i].thousandths + 999) / 1000;
        add_number(report, path_format("%s_%s", name, RANKS[i].suffix).text,
                   series->items[rank - 1], 3);
    }
}

static void add_pass_times(json_object *report, const pass_timer_t *timer, double frames) {
    static const char *const KEYS[TIMED_PASS_COUNT] = {
        [TIMED_SHADOWS] = "gpu_ms_shadows",
        [TIMED_LOD] = "gpu_ms_far",
        [TIMED_OPAQUE] = "gpu_ms_opaque",
        [TIMED_SKY] = "gpu_ms_sky",
        [TIMED_TRANSLUCENT] = "gpu_ms_translucent",
        [TIMED_OVERLAY] = "gpu_ms_overlay",
        [TIMED_POST] = "gpu_ms_post",
        [TIMED_HUD] = "gpu_ms_hud",
    };
    double total = 0;
    for (int pass = 0; pass < TIMED_PASS_COUNT; pass++) {
        add_number(report, KEYS[pass], timer->seconds[pass] * 1000 / frames, 3);
        total += timer->seconds[pass];
    }
    add_number(report, "gpu_ms", total * 1000 / frames, 3);
}

static void add_conditions(json_object *report, const cr_render_def *picture) {
    json_object_object_add(report, "renderer", json_object_new_string(gl_driver_name()));
    add_number(report, "width", picture->width, 0);
    add_number(report, "height", picture->height, 0);
    add_number(report, "distance", picture->distance, 0);
    add_number(report, "far_distance", frame_far_distance(picture), 0);
    json_object_object_add(report, "preset",
                           json_object_new_string(PRESET_NAMES[picture->graphics.preset]));
    json_object_object_add(report, "shadows", json_object_new_boolean(picture->graphics.shadows));
}

static bool print_report(benchmark_t *benchmark, cr_error *error) {
    const double frames = benchmark->frame_ms.count;
    json_object *report = allocated(json_object_new_object(), error);
    if (!report) return false;
    add_conditions(report, &benchmark->runner.picture);
    add_number(report, "first_frame_seconds", benchmark->first_frame_seconds, 3);
    add_number(report, "seconds", benchmark->seconds, 3);
    add_number(report, "frames", frames, 0);
    add_number(report, "fps", frames / benchmark->seconds, 2);
    add_percentiles(report, "frame_ms", &benchmark->frame_ms);
    add_percentiles(report, "own_cpu_ms", &benchmark->own_cpu_ms);
    add_number(report, "driver_cpu_ms", benchmark->driver_cpu_seconds * 1000 / frames, 3);
    add_pass_times(report, &benchmark->timer, frames);
    add_number(report, "quads", (double)benchmark->total.quads / frames, 0);
    add_number(report, "far_quads", (double)benchmark->total.far_quads / frames, 0);
    add_number(report, "shadow_quads", (double)benchmark->total.shadow_quads / frames, 0);
    add_number(report, "draw_calls", (double)benchmark->total.draw_calls / frames, 1);
    add_number(report, "chunks", benchmark->runner.streaming.renderer->scene.columns.count, 0);
    add_number(report, "mesh_mb", (double)benchmark->peak_mesh_bytes / MEGABYTE, 1);
    add_number(report, "memory_mb", (double)system_peak_memory_bytes() / MEGABYTE, 1);
    add_number(report, "far_ready_seconds", benchmark->lod_ready_seconds, 3);
    add_number(report, "far_mb", benchmark->lod_bytes / MEGABYTE, 1);
    const char *text = json_object_to_json_string_ext(
        report, JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED | JSON_C_TO_STRING_NOSLASHESCAPE);
    bool ok = text != NULL;
    if (ok) ok = puts(text) >= 0;
    if (ok) ok = fflush(stdout) == 0;
    json_object_put(report);
    if (!ok) return fail(error, CR_IO_FAILED, "cannot write the report");
    return true;
}

// The world has as many worker threads as in the game, and is never saved.
static world_t *open_world(const options_t *given, cr_error *error) {
    options_t options = *given;
    options.action = ACTION_PLAY;
    if (options.world.path)
        return launch_existing(&options, options.world.path, ACCESS_READ, error);
    if (!options.has_seed) options.world.seed = SEED;
    options.has_seed = true;
    return launch_new(&options, NULL, error);
}

// The terrain LOD's memory is what the process gains while building it. That includes its textures
// only on a software renderer, so elsewhere they are added.
static bool measure_lod(benchmark_t *benchmark, const settings_t *settings, cr_error *error) {
    runner_t *runner = &benchmark->runner;
    const double start = system_seconds();
    const double bytes_before = (double)system_memory_bytes();
    if (!runner_apply(runner, settings, error)) return false;
    if (!runner_settle_lod(runner, error)) return false;
    if (!runner->streaming.renderer->lod_renderer.lod) return true;
    benchmark->lod_ready_seconds = system_seconds() - start;
    if (!run_frame(benchmark, 0, error)) return false;
    benchmark->lod_bytes = (double)system_memory_bytes() - bytes_before;
    benchmark->lod_bytes +=
        gl_is_software() ? 0
                         : (double)lod_renderer_bytes(&runner->streaming.renderer->lod_renderer);
    return true;
}

// The first view is loaded, and drawn once to build its programs, before the clock starts.
static bool warm_up(benchmark_t *benchmark, world_t *world, cr_error *error) {
    runner_t *runner = &benchmark->runner;
    const cr_render_def *picture = &benchmark->options->picture;
    settings_t settings = settings_default(gl_is_software());
    if (!options_apply_settings(benchmark->options, &settings, error)) return false;
    settings_t near_only = settings;
    near_only.graphics.far_distance = 0;
    if (!painter_open(&benchmark->painter, error)) return false;
    if (!target_fit(&benchmark->screen, picture->width, picture->height, 1, error)) return false;
    if (!runner_start(runner, world, benchmark->options, &near_only, error)) return false;
    move_camera(benchmark, 0);
    if (!runner_settle(runner, min_int(PLAYABLE_RADIUS, runner->picture.distance), error))
        return false;
    if (!run_frame(benchmark, 0, error)) return false;
    benchmark->first_frame_seconds = system_seconds() - benchmark->process_start;
    if (!runner_settle(runner, runner->picture.distance, error)) return false;
    if (!run_frame(benchmark, 0, error)) return false;
    return measure_lod(benchmark, &settings, error);
}

static bool run_with_gl(void *context, cr_error *error) {
    benchmark_t *benchmark = context;
    world_t *world = open_world(benchmark->options, error);
    if (!world) return false;
    bool ok = warm_up(benchmark, world, error);
    if (ok) ok = measure_flight(benchmark, error);
    if (ok) ok = print_report(benchmark, error);
    runner_stop(&benchmark->runner);
    pass_timer_close(&benchmark->timer);
    painter_close(&benchmark->painter);
    target_free(&benchmark->screen);
    free(benchmark->frame_ms.items);
    free(benchmark->own_cpu_ms.items);
    world_destroy(world);
    return ok;
}

// So far the process has done nothing but compute, so its CPU time says when it began.
bool run_benchmark(const options_t *options, cr_error *error) {
    benchmark_t benchmark = {.options = options,
                             .process_start = system_seconds() - system_thread_seconds()};
    return headless_run(run_with_gl, &benchmark, error);
}
