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
    double start_up; // by the clock, when the process began
    double first_frame_seconds;
    double seconds;
    series_t frame_ms;
    series_t own_cpu_ms;
    double driver_cpu_seconds;
    cr_render_counts total; // over all frames
    int64_t most_mesh_bytes;
    double far_ready_seconds;
    double far_bytes;
} flight_t;

// It starts southwards, and keeps turning right.
static void move_along(flight_t *flight, double seconds) {
    const double angle = seconds * BLOCKS_PER_SECOND / RADIUS;
    cr_render_def camera = {.eye = {START_X, START_Y, START_Z}};
    if (flight->options->has_camera) camera = flight->options->picture;
    camera.eye[AXIS_X] = fmax(camera.eye[AXIS_X] + RADIUS * (cos(angle) - 1), -WORLD_RADIUS);
    camera.eye[AXIS_Z] =
        fmin(fmax(camera.eye[AXIS_Z] + RADIUS * sin(angle), -WORLD_RADIUS), WORLD_RADIUS);
    camera.yaw = angle / radians(1);
    camera.pitch = PITCH;
    runner_player(&flight->runner)->saved.mode = MODE_NOCLIP;
    runner_move_eye(&flight->runner, &camera);
}

static tick_outcome_t idle_tick(void *runner, cr_error *error) {
    return runner_step(runner, (cr_input){0}, error);
}

// A frame counts until its last pixel is drawn.
static bool run_frame(flight_t *flight, double frame_seconds, cr_error *error) {
    runner_t *runner = &flight->runner;
    const cr_render_def *picture = &runner->picture;
    painter_begin(&flight->painter, picture->width, picture->height,
                  interface_scale(picture->width, picture->height, 100));
    if (!runner_pass_time(runner, frame_seconds, idle_tick, runner, error) ||
        !runner_stream(runner, error) ||
        !runner_draw(runner, true, flight->screen.framebuffer, error) ||
        !hud_paint(&flight->painter, runner, error) ||
        !painter_flush(&flight->painter, false, error))
        return false;
    gl_enter_driver();
    glFinish();
    gl_leave_driver();
    return true;
}

static bool measure_frame(flight_t *flight, double frame_seconds, cr_error *error) {
    const double driver_before = gl_driver_seconds();
    const double cpu_before = system_thread_seconds();
    if (!run_frame(flight, frame_seconds, error)) return false;
    const double driver = gl_driver_seconds() - driver_before;
    const double own = system_thread_seconds() - cpu_before - driver;
    const cr_render_counts *counts = &flight->runner.streaming.renderer->queue.counts;
    flight->driver_cpu_seconds += driver;
    flight->total.quads += counts->quads;
    flight->total.far_quads += counts->far_quads;
    flight->total.shadow_quads += counts->shadow_quads;
    flight->total.draw_calls += counts->draw_calls;
    if (counts->mesh_bytes > flight->most_mesh_bytes) flight->most_mesh_bytes = counts->mesh_bytes;
    return array_push(&flight->own_cpu_ms, own * 1000) || fail_no_memory(error);
}

// The path goes by the clock, so land must stream in as fast on any machine.
static bool fly(flight_t *flight, cr_error *error) {
    const double start = system_seconds();
    for (double frame_seconds = 0; flight->seconds < flight->options->benchmark_seconds;) {
        move_along(flight, flight->seconds);
        if (!measure_frame(flight, frame_seconds, error)) return false;
        frame_seconds = system_seconds() - start - flight->seconds;
        flight->seconds += frame_seconds;
        if (!array_push(&flight->frame_ms, frame_seconds * 1000)) return fail_no_memory(error);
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

static bool print_report(flight_t *flight, cr_error *error) {
    const double frames = flight->frame_ms.count;
    json_object *report = allocated(json_object_new_object(), error);
    if (!report) return false;
    add_conditions(report, &flight->runner.picture);
    add_number(report, "first_frame_seconds", flight->first_frame_seconds, 3);
    add_number(report, "seconds", flight->seconds, 3);
    add_number(report, "frames", frames, 0);
    add_number(report, "fps", frames / flight->seconds, 2);
    add_percentiles(report, "frame_ms", &flight->frame_ms);
    add_percentiles(report, "own_cpu_ms", &flight->own_cpu_ms);
    add_number(report, "driver_cpu_ms", flight->driver_cpu_seconds * 1000 / frames, 3);
    add_number(report, "quads", (double)flight->total.quads / frames, 0);
    add_number(report, "far_quads", (double)flight->total.far_quads / frames, 0);
    add_number(report, "shadow_quads", (double)flight->total.shadow_quads / frames, 0);
    add_number(report, "draw_calls", (double)flight->total.draw_calls / frames, 1);
    add_number(report, "chunks", flight->runner.streaming.renderer->scene.columns.count, 0);
    add_number(report, "mesh_mb", (double)flight->most_mesh_bytes / MEGABYTE, 1);
    add_number(report, "memory_mb", (double)system_peak_memory_bytes() / MEGABYTE, 1);
    add_number(report, "far_ready_seconds", flight->far_ready_seconds, 3);
    add_number(report, "far_mb", flight->far_bytes / MEGABYTE, 1);
    const char *text = json_object_to_json_string_ext(
        report, JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED | JSON_C_TO_STRING_NOSLASHESCAPE);
    const bool ok = text && puts(text) >= 0 && fflush(stdout) == 0;
    json_object_put(report);
    return ok || fail(error, CR_IO_FAILED, "cannot write the report");
}

// It has the game's workers, and saves nothing.
static world_t *open_world(const options_t *given, cr_error *error) {
    options_t options = *given;
    options.action = ACTION_PLAY;
    if (options.world.path)
        return launch_existing(&options, options.world.path, ACCESS_READ, error);
    if (!options.has_seed) options.world.seed = SEED;
    options.has_seed = true;
    return launch_new(&options, NULL, error);
}

// Its memory is what the process gains meanwhile. Textures are part of that only on a software
// renderer, so elsewhere they are added.
static bool measure_far_land(flight_t *flight, const settings_t *settings, cr_error *error) {
    runner_t *runner = &flight->runner;
    const double start = system_seconds();
    const double bytes_before = (double)system_memory_bytes();
    if (!runner_apply(runner, settings, error) || !runner_settle_lod(runner, error)) return false;
    if (!runner->streaming.renderer->lod_renderer.lod) return true;
    flight->far_ready_seconds = system_seconds() - start;
    if (!run_frame(flight, 0, error)) return false;
    flight->far_bytes = (double)system_memory_bytes() - bytes_before;
    flight->far_bytes +=
        gl_is_software() ? 0
                         : (double)lod_renderer_bytes(&runner->streaming.renderer->lod_renderer);
    return true;
}

// The first view is loaded, and drawn once to build its programs, before the clock starts.
static bool take_off(flight_t *flight, world_t *world, cr_error *error) {
    runner_t *runner = &flight->runner;
    const cr_render_def *picture = &flight->options->picture;
    settings_t settings = settings_default(gl_is_software());
    if (!options_apply_settings(flight->options, &settings, error)) return false;
    settings_t near_only = settings;
    near_only.graphics.far_distance = 0;
    if (!painter_open(&flight->painter, error) ||
        !target_fit(&flight->screen, picture->width, picture->height, 1, error) ||
        !runner_start(runner, world, flight->options, &near_only, error))
        return false;
    move_along(flight, 0);
    if (!runner_settle(runner, min_int(PLAYABLE_RADIUS, runner->picture.distance), error) ||
        !run_frame(flight, 0, error))
        return false;
    flight->first_frame_seconds = system_seconds() - flight->start_up;
    return runner_settle(runner, runner->picture.distance, error) && run_frame(flight, 0, error) &&
           measure_far_land(flight, &settings, error);
}

static bool run_with_gl(void *context, cr_error *error) {
    flight_t *flight = context;
    world_t *world = open_world(flight->options, error);
    if (!world) return false;
    const bool ok =
        take_off(flight, world, error) && fly(flight, error) && print_report(flight, error);
    runner_stop(&flight->runner);
    painter_close(&flight->painter);
    target_free(&flight->screen);
    free(flight->frame_ms.items);
    free(flight->own_cpu_ms.items);
    world_destroy(world);
    return ok;
}

// So far the process has done nothing but compute, so its CPU time says when it began.
bool run_benchmark(const options_t *options, cr_error *error) {
    flight_t flight = {.options = options, .start_up = system_seconds() - system_thread_seconds()};
    return headless_run(run_with_gl, &flight, error);
}
