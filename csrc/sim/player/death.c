#include "sim/player/death.h"

#include <string.h>

#include "sim/entity/entities.h"
#include "sim/home/sleep.h"
#include "sim/inventory/menu.h"
#include "sim/player/health.h"
#include "sim/player/safe_ground.h"
#include "sim/player/spawn.h"
#include "world/edit.h"

static bool die(simulation_t *simulation, player_t *player, cr_error *error) {
    if (!sleep_wake(simulation, player, error)) return false;
    if (!menu_close(simulation, player, error)) return false;
    const bool drops = !simulation_rules(simulation)->keep_inventory;
    for (int slot = 0; drops && slot < PLAYER_SLOTS; slot++) {
        item_stack_t *stack = &player->inventory.slots[slot];
        if (!stack_is_empty(*stack) && !entities_scatter(simulation, player, stack, error))
            return false;
    }
    player->is_death_handled = player->has_died = true;
    player->last_death = player_cell(player, 0);
    const char *cause = death_message(player->cause_of_death);
    report_by_player(simulation, player, (sim_event_t){.kind = CR_EVENT_DEATH, .text = cause});
    return true;
}

static void stand_on(double position[AXIS_COUNT], block_pos_t at) {
    position[AXIS_X] = at.x + 0.5;
    position[AXIS_Y] = at.y + 1;
    position[AXIS_Z] = at.z + 0.5;
}

static void return_to_spawn(const simulation_t *simulation, player_t *player,
                            player_record_t record) {
    const bool walks = player->has_bed || is_survival(simulation);
    record.mode = walks ? MODE_WALK : simulation->spawn.mode;
    if (player->has_bed) stand_on(record.position, player->bed);
    else memcpy(record.position, simulation->spawn.position, sizeof record.position);
    player_place(player, &record);
    player->needs_ground = record.mode == MODE_WALK;
}

bool death_advance(simulation_t *simulation, player_t *player, bool respawns, cr_error *error) {
    if (!player_is_alive(player) && !player->is_death_handled && !die(simulation, player, error))
        return false;
    player_record_t record = player->saved;
    if (respawns) {
        record.yaw = simulation->spawn.yaw;
        record.pitch = simulation->spawn.pitch;
        record.health = HEALTH_MAX;
        record.air = AIR_MAX;
        player->hunger = NEW_HUNGER;
    }
    const bool is_rescued = record.mode == MODE_WALK && player_is_in_void(simulation, player) &&
                            !void_hurts(simulation);
    if (respawns || is_rescued) return_to_spawn(simulation, player, record);
    return true;
}

// Where no ground is left at all, one block is put under the player.
static bool build_platform(simulation_t *simulation, player_record_t *record, cr_error *error) {
    world_t *world = simulation->world;
    const block_pos_t at = safe_platform_place(world, block_containing(record->position));
    const item_t item = catalog_find(simulation->items->catalog, text_of("obsidian"));
    const cell_change_t change = {at, catalog_item(simulation->items->catalog, item)->block};
    stand_on(record->position, at);
    cr_error ignored;
    if (simulation_can_edit(simulation) && world_check_change(world, change, &ignored))
        return world_set_block(world, at, change.state, error);
    record->mode = MODE_FLY;
    return true;
}

bool respawn_find_ground(simulation_t *simulation, player_t *player, cr_error *error) {
    const world_t *world = simulation->world;
    player_record_t record = player->saved;
    if (player->has_bed && !bed_find_standing_place(world, player->bed, record.position)) {
        player->has_bed = false;
        player->bed = (block_pos_t){0};
        return_to_spawn(simulation, player, record);
        const char *text = "Your bed is gone, or something is in its way.";
        report_by_player(simulation, player, (sim_event_t){.kind = CR_EVENT_MESSAGE, .text = text});
        player->needs_ground = true;
        return true;
    }
    if (!player->has_bed && !simulation_rules(simulation)->safe_respawn) {
        spawn_place_on_ground(world, &record);
    } else if (!player->has_bed) {
        bool is_found = false;
        if (!safe_ground_find(world, record.position, &is_found)) return fail_no_memory(error);
        if (!is_found && !build_platform(simulation, &record, error)) return false;
    }
    player_place(player, &record);
    return true;
}
