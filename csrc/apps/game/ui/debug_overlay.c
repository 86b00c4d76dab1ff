#include "apps/game/ui/debug_overlay.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/numbers.h"
#include "content/block/state_name.h"
#include "os/system.h"
#include "sim/daylight.h"

#define LINE 20.0f
#define BAR 2.0f
#define GRAPH_HEIGHT 64.0f
#define SMOOTH_MS (1000.0f / 60)
#define MEGABYTE (1024.0 * 1024.0)

// Where the next line goes.
typedef struct {
    painter_t *painter;
    float y;
} text_cursor_t;

void frame_times_add(frame_times_t *times, double seconds) {
    times->milliseconds[times->next] = (float)(seconds * 1000);
    times->next = (times->next + 1) % FRAME_HISTORY;
}

PRINTF_LIKE(2) static void print_line(text_cursor_t *cursor, const char *format, ...) {
    char text[CR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const text_style_t style = {SMALL_TEXT, TEXT_COLOUR, .align = ALIGN_LEFT};
    const float width = fminf(paint_measure(cursor->painter, style, text_of(text)),
                              cursor->painter->width - 3 * GAP);
    paint_box(cursor->painter, (rect_t){GAP, cursor->y, width + GAP, LINE}, 0, HUD_BACKGROUND);
    paint_text(cursor->painter, (rect_t){1.5f * GAP, cursor->y, width, LINE}, style, text);
    cursor->y += LINE;
}

// The frame rate and the slowest frame over the last second.
static void print_frame_rate(text_cursor_t *cursor, const frame_times_t *times) {
    float total = 0;
    float worst = 0;
    int count = 0;
    for (int i = 1; i <= FRAME_HISTORY && total < 1000; i++) {
        const float milliseconds =
            times->milliseconds[(times->next + FRAME_HISTORY - i) % FRAME_HISTORY];
        total += milliseconds;
        worst = fmaxf(worst, milliseconds);
        count += milliseconds > 0;
    }
    print_line(cursor, "%.0f fps, slowest frame %.1f ms", total > 0 ? 1000.0 * count / total : 0,
               worst);
}

// The frame time graph. Its lines mark 60 and 30 frames a second, and its scale adapts to slower
// frames.
static void paint_graph(text_cursor_t *cursor, const frame_times_t *times) {
    const rect_t graph = {GAP, cursor->y, FRAME_HISTORY * BAR, GRAPH_HEIGHT};
    float top = 3 * SMOOTH_MS;
    for (int i = 0; i < FRAME_HISTORY; i++)
        top = fmaxf(top, fminf(times->milliseconds[i], 12 * SMOOTH_MS));
    paint_box(cursor->painter, graph, 0, HUD_BACKGROUND);
    for (int i = 0; i < FRAME_HISTORY; i++) {
        const float milliseconds = times->milliseconds[(times->next + i) % FRAME_HISTORY];
        const float height = graph.height * fminf(milliseconds / top, 1);
        const colour_t slow = milliseconds < 2.1f * SMOOTH_MS ? ACCENT : DANGER;
        paint_box(cursor->painter,
                  (rect_t){graph.x + (float)i * BAR, graph.y + graph.height - height, BAR, height},
                  0, milliseconds < 1.1f * SMOOTH_MS ? GOOD : slow);
    }
    for (int frames = 1; frames <= 2; frames++)
        paint_box(cursor->painter,
                  (rect_t){graph.x, graph.y + graph.height * (1 - (float)frames * SMOOTH_MS / top),
                           graph.width, 1.3f},
                  0, colour_faded(TEXT_COLOUR, 0.5));
    cursor->y += graph.height + GAP;
}

static void print_surroundings(text_cursor_t *cursor, const world_t *world, block_pos_t at) {
    const int slot = chunk_table_find(&world->chunks, chunk_at(at.x, at.z));
    if (slot == NO_SLOT || !world->chunks.blocks[slot]) return;
    const terrain_t terrain = world_terrain(world);
    const uint8_t light = terrain_light(&terrain, at);
    print_line(cursor, "Biome %s", world->registry->biome_names[terrain_biome(&terrain, at)]);
    print_line(cursor, "Light: sky %d, block %d", light >> SKY_SHIFT, light & LIGHT_MAX);
}

// Adding zero turns -0.0 into 0.0.
static double in_tenths(double degrees) { return round(degrees * 10) / 10 + 0.0; }

static void print_position(text_cursor_t *cursor, const runner_t *runner) {
    static const char *const FACINGS[] = {"south (+z)", "west (-x)", "north (-z)", "east (+x)"};
    const player_record_t *player = &runner_player(runner)->saved;
    const double *feet = player->position;
    const block_pos_t at = block_containing(feet);
    const int64_t of_day =
        (runner->world->save->level.time % TICKS_PER_DAY + TICKS_PER_DAY * 3 / 2) % TICKS_PER_DAY;
    const int minutes = (int)(of_day * 24 * 60 / TICKS_PER_DAY);
    print_line(cursor, "Position %.2f, %.2f, %.2f", feet[AXIS_X], feet[AXIS_Y], feet[AXIS_Z]);
    print_line(cursor, "Chunk %d, %d", at.x >> SECTION_SHIFT, at.z >> SECTION_SHIFT);
    print_line(cursor, "Facing %s, yaw %.1f, pitch %.1f",
               FACINGS[(int)floor(remainder(player->yaw, 360) / 90 + 0.5) & 3],
               in_tenths(player->yaw), in_tenths(player->pitch));
    print_surroundings(cursor, runner->world, at);
    print_line(cursor, "Seed %lld, time %02d:%02d", (long long)runner->world->save->level.seed,
               minutes / 60, minutes % 60);
}

static void print_places(text_cursor_t *cursor, const player_t *player) {
    const block_pos_t bed = player->bed;
    const block_pos_t death = player->last_death;
    if (player->has_bed) print_line(cursor, "Bed at %d, %d, %d", bed.x, bed.y, bed.z);
    if (player->has_died) print_line(cursor, "Last death at %d, %d, %d", death.x, death.y, death.z);
}

static void print_target(text_cursor_t *cursor, const runner_t *runner) {
    const ray_hit_t hit = interact_aim(runner->world, runner_player(runner));
    if (!hit.found) return;
    buffer_t name = {0};
    state_format(runner->world->registry, hit.state, &name);
    const char *text = buffer_string(&name);
    print_line(cursor, "Aiming at %d, %d, %d", hit.block.x, hit.block.y, hit.block.z);
    if (text) print_line(cursor, "%s", text);
    buffer_free(&name);
}

static void print_counters(text_cursor_t *cursor, const runner_t *runner) {
    const world_t *world = runner->world;
    const cr_render_counts *counts = &runner->streaming.renderer->queue.counts;
    print_line(cursor, "%d chunks shown, %d loaded",
               runner->streaming.renderer->scene.columns.count, world->chunks.count);
    print_line(cursor, "%lld quads in %lld draw calls",
               (long long)(counts->quads + counts->shadow_quads), (long long)counts->draw_calls);
    print_line(cursor, "Queued: %d jobs, %d meshes, %d saves", job_queue_pending(world->workers),
               view_waiting_updates(runner->streaming.view),
               job_queue_pending(world->save->writer));
    print_line(cursor, "Memory %.0f MB, meshes %.0f MB", (double)system_memory_bytes() / MEGABYTE,
               (double)counts->mesh_bytes / MEGABYTE);
    print_line(cursor, "%s", gl_driver_name());
}

void debug_overlay_paint(painter_t *painter, const runner_t *runner, const frame_times_t *times) {
    text_cursor_t cursor = {painter, GAP};
    print_frame_rate(&cursor, times);
    paint_graph(&cursor, times);
    print_counters(&cursor, runner);
    cursor.y += GAP;
    print_position(&cursor, runner);
    print_places(&cursor, runner_player(runner));
    cursor.y += GAP;
    print_target(&cursor, runner);
}
