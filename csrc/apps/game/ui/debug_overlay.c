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

typedef struct {
    painter_t *painter;
    float y;
} page_t;

void frame_times_add(frame_times_t *times, double seconds) {
    times->milliseconds[times->next] = (float)(seconds * 1000);
    times->next = (times->next + 1) % FRAME_HISTORY;
}

PRINTF_LIKE(2) static void say(page_t *page, const char *format, ...) {
    char text[CR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const text_style_t style = {SMALL_TEXT, INK, .align = ALIGN_LEFT};
    const float width =
        fminf(paint_measure(page->painter, style, text_of(text)), page->painter->width - 3 * GAP);
    paint_box(page->painter, (rect_t){GAP, page->y, width + GAP, LINE}, 0, GLASS);
    paint_text(page->painter, (rect_t){1.5f * GAP, page->y, width, LINE}, style, text);
    page->y += LINE;
}

// Over the last second.
static void say_frame_rate(page_t *page, const frame_times_t *times) {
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
    say(page, "%.0f fps, slowest frame %.1f ms", total > 0 ? 1000.0 * count / total : 0, worst);
}

// The lines are at 60 and 30 frames a second, and the scale shrinks to hold slower frames.
static void paint_graph(page_t *page, const frame_times_t *times) {
    static const colour_t QUICK = {120, 210, 110, 255};
    const rect_t graph = {GAP, page->y, FRAME_HISTORY * BAR, GRAPH_HEIGHT};
    float top = 3 * SMOOTH_MS;
    for (int i = 0; i < FRAME_HISTORY; i++)
        top = fmaxf(top, fminf(times->milliseconds[i], 12 * SMOOTH_MS));
    paint_box(page->painter, graph, 0, GLASS);
    for (int i = 0; i < FRAME_HISTORY; i++) {
        const float milliseconds = times->milliseconds[(times->next + i) % FRAME_HISTORY];
        const float height = graph.height * fminf(milliseconds / top, 1);
        const colour_t slow = milliseconds < 2.1f * SMOOTH_MS ? ACCENT : DANGER;
        paint_box(page->painter,
                  (rect_t){graph.x + (float)i * BAR, graph.y + graph.height - height, BAR, height},
                  0, milliseconds < 1.1f * SMOOTH_MS ? QUICK : slow);
    }
    for (int frames = 1; frames <= 2; frames++)
        paint_box(page->painter,
                  (rect_t){graph.x, graph.y + graph.height * (1 - (float)frames * SMOOTH_MS / top),
                           graph.width, 1.3f},
                  0, colour_faded(INK, 0.5));
    page->y += graph.height + GAP;
}

static void say_surroundings(page_t *page, const world_t *world, block_pos_t at) {
    const int slot = chunk_table_find(&world->chunks, chunk_at(at.x, at.z));
    if (slot == NO_SLOT || !world->chunks.blocks[slot]) return;
    const terrain_t terrain = world_terrain(world);
    const uint8_t light = terrain_light(&terrain, at);
    say(page, "Biome %s", world->registry->biome_names[terrain_biome(&terrain, at)]);
    say(page, "Light: sky %d, block %d", light >> SKY_SHIFT, light & LIGHT_MAX);
}

// Adding zero turns -0.0 into 0.0.
static double in_tenths(double degrees) { return round(degrees * 10) / 10 + 0.0; }

static void say_place(page_t *page, const runner_t *runner) {
    static const char *const FACINGS[] = {"south (+z)", "west (-x)", "north (-z)", "east (+x)"};
    const player_record_t *player = &runner->simulation.player.saved;
    const double *feet = player->position;
    const block_pos_t at = block_containing(feet);
    const int64_t of_day =
        (runner->world->level.time % TICKS_PER_DAY + TICKS_PER_DAY * 3 / 2) % TICKS_PER_DAY;
    const int minutes = (int)(of_day * 24 * 60 / TICKS_PER_DAY);
    say(page, "Position %.2f, %.2f, %.2f", feet[AXIS_X], feet[AXIS_Y], feet[AXIS_Z]);
    say(page, "Chunk %d, %d", at.x >> SECTION_SHIFT, at.z >> SECTION_SHIFT);
    say(page, "Facing %s, yaw %.1f, pitch %.1f",
        FACINGS[(int)floor(remainder(player->yaw, 360) / 90 + 0.5) & 3], in_tenths(player->yaw),
        in_tenths(player->pitch));
    say_surroundings(page, runner->world, at);
    say(page, "Seed %lld, time %02d:%02d", (long long)runner->world->level.seed, minutes / 60,
        minutes % 60);
}

static void say_aim(page_t *page, const runner_t *runner) {
    const ray_hit_t hit = simulation_aim(&runner->simulation);
    if (!hit.found) return;
    buffer_t name = {0};
    state_format(runner->world->registry, hit.state, &name);
    const char *text = buffer_string(&name);
    say(page, "Aiming at %d, %d, %d", hit.block.x, hit.block.y, hit.block.z);
    if (text) say(page, "%s", text);
    buffer_free(&name);
}

static void say_work(page_t *page, const runner_t *runner) {
    const world_t *world = runner->world;
    const cr_render_counts *counts = &runner->renderer->plan.counts;
    say(page, "%d chunks shown, %d loaded", runner->renderer->scene.columns.count,
        world->chunks.count);
    say(page, "%lld quads in %lld draw calls", (long long)(counts->quads + counts->shadow_quads),
        (long long)counts->draw_calls);
    say(page, "Queued: %d jobs, %d meshes, %d saves", job_pool_pending(world->workers),
        view_waiting_updates(runner->simulation.view), job_pool_pending(world->writer));
    say(page, "Memory %.0f MB, meshes %.0f MB", (double)system_memory_bytes() / MEGABYTE,
        (double)counts->mesh_bytes / MEGABYTE);
    say(page, "%s", gl_driver_name());
}

void facts_paint(painter_t *painter, const runner_t *runner, const frame_times_t *times) {
    page_t page = {painter, GAP};
    say_frame_rate(&page, times);
    paint_graph(&page, times);
    say_work(&page, runner);
    page.y += GAP;
    say_place(&page, runner);
    page.y += GAP;
    say_aim(&page, runner);
}
