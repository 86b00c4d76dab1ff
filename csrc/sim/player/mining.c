#include "sim/player/mining.h"

#include <assert.h>
#include <math.h>

#include "content/item/mining.h"
#include "sim/blocks/building.h"
#include "sim/player/hunger.h"
#include "sim/player/items.h"

enum {
    STROKE_TICKS = 4 * TICKS_PER_GAME_TICK,
    PAUSE_TICKS = 6 * TICKS_PER_GAME_TICK,
    // So blocks that break at once go at one for each game tick.
    SHORT_PAUSE_TICKS = TICKS_PER_GAME_TICK - 1,
    // The count starts again after this, on a block that never breaks.
    TICK_COUNT_LIMIT = STROKE_TICKS << 24,
};

static bool is_same_cell(block_pos_t a, block_pos_t b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static void report(simulation_t *simulation, player_t *player, cr_event_kind kind, ray_hit_t hit,
                   item_t tool) {
    const block_pos_t at = hit.block;
    report_by_player(simulation, player,
                     (sim_event_t){.kind = kind,
                                   .position = {at.x + 0.5, at.y + 0.5, at.z + 0.5},
                                   .state = hit.state,
                                   .item = tool});
}

// Blocks with no hardness wear only shears.
static int wear_of(const item_table_t *items, item_t tool, state_t state) {
    const tool_t kind = catalog_item(items->catalog, tool)->tool;
    if (kind == TOOL_SHEARS) return 1;
    if (kind == TOOL_NONE || block_hardness(items->catalog, items->registry, state) == 0) return 0;
    return kind == TOOL_SWORD ? 2 : 1;
}

static bool break_block(simulation_t *simulation, player_t *player, ray_hit_t hit,
                        cr_error *error) {
    const item_table_t *items = simulation->items;
    const item_t tool = player_held(player)->item;
    const bool harvests = tool_harvests(items->catalog, items->registry, tool, hit.state);
    const char *refusal = NULL;
    if (!building_mine(simulation, player, hit.block, harvests, &refusal, error)) return false;
    if (refusal) {
        report_by_player(simulation, player,
                         (sim_event_t){.kind = CR_EVENT_MESSAGE, .text = refusal});
        return true;
    }
    report(simulation, player, CR_EVENT_BREAK, hit, tool);
    if (harvests) hunger_exhaust(simulation, player, EXHAUSTION_OF_MINING);
    const int wear = wear_of(items, tool, hit.state);
    if (wear > 0) player_wear_out(simulation, player, player_held(player), wear);
    return true;
}

int64_t mining_ticks(double rate) {
    if (rate <= 0) return -1;
    if (rate >= MINING_COMPLETE) return 1;
    return TICKS_PER_GAME_TICK * (int64_t)ceil(MINING_COMPLETE / rate);
}

// The progress grows in every tick, so that the cracks do. As in Minecraft, though, a block breaks
// only after a whole number of game ticks. This must agree with mining_ticks.
bool mining_advance(simulation_t *simulation, player_t *player, ray_hit_t hit, cr_error *error) {
    mining_progress_t *mining = &player->mining;
    if (!hit.found) {
        *mining = (mining_progress_t){0};
        return true;
    }
    assert(is_survival(simulation));
    if (mining->pause_ticks > 0) {
        mining->pause_ticks--;
        return true;
    }
    const bool is_new = mining->ticks == 0 || !is_same_cell(mining->at, hit.block);
    if (is_new) *mining = (mining_progress_t){.at = hit.block};

    const item_table_t *items = simulation->items;
    const item_t tool = player_held(player)->item;
    const double unhindered = mining_rate(items->catalog, items->registry, tool, hit.state);
    const double rate = mining_rate_hindered(unhindered, !player->on_ground, player->eye_in_water);
    if (is_new && rate >= MINING_COMPLETE) {
        *mining = (mining_progress_t){.pause_ticks = SHORT_PAUSE_TICKS};
        return break_block(simulation, player, hit, error);
    }

    if (mining->ticks % STROKE_TICKS == 0) report(simulation, player, CR_EVENT_HIT, hit, tool);
    mining->face = hit.face;
    mining->ticks = mining->ticks % TICK_COUNT_LIMIT + 1;
    mining->progress = rate > 0 ? fmin(mining->progress + rate / TICKS_PER_GAME_TICK, 1) : 0;
    if (mining->progress < MINING_COMPLETE || mining->ticks % TICKS_PER_GAME_TICK != 0) return true;
    *mining = (mining_progress_t){.pause_ticks = PAUSE_TICKS};
    return break_block(simulation, player, hit, error);
}
