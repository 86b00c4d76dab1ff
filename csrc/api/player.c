// The public functions that add, read and change a game's players.
#include <math.h>
#include <string.h>

#include "api/game.h"
#include "sim/player/interaction.h"
#include "world/pipeline.h"

cr_status cr_game_add_player(cr_game *game, int32_t *index, cr_error *error) {
    if (!check_game(game, error) || !check_not_null(index, error)) return error->status;
    simulation_t *simulation = &game->simulation;
    *index = simulation->players.count;
    if (!simulation_set_player_count(simulation, *index + 1, error)) return error->status;
    player_t *player = &simulation->players.items[*index];
    player->needs_ground = player->saved.mode == MODE_WALK; // the spawn may have been built on
    return status_of(true, error);
}

int32_t cr_game_player_count(const cr_game *game) {
    return game ? game->simulation.players.count : 0;
}

player_t *find_player(cr_game *game, int32_t index, cr_error *error) {
    if (!check_game(game, error)) return NULL;
    const int count = game->simulation.players.count;
    if (index >= 0 && index < count) return &game->simulation.players.items[index];
    error_set(error, CR_BAD_ARGUMENT, "the game has no player %d; it has %d, numbered from 0",
              index, count);
    return NULL;
}

cr_status cr_game_get_player(cr_game *game, cr_player *player, cr_error *error) {
    return cr_game_get_nth_player(game, 0, player, error);
}

cr_status cr_game_set_player(cr_game *game, const cr_player *player, cr_error *error) {
    return cr_game_set_nth_player(game, 0, player, error);
}

cr_status cr_game_get_nth_player(cr_game *game, int32_t index, cr_player *player, cr_error *error) {
    const player_t *current = find_player(game, index, error);
    if (!current || !check_not_null(player, error)) return error->status;
    *player = (cr_player){
        .yaw = current->saved.yaw,
        .pitch = current->saved.pitch,
        .mode = (cr_mode)current->saved.mode,
        .slot = current->saved.held_slot + 1,
        .health = current->saved.health,
        .air = current->saved.air,
        .food = current->hunger.food,
        .saturation = current->hunger.saturation,
        .is_asleep = current->sleep_ticks > 0,
        .armour = player_armour_points(current, game->simulation.items),
        .mining = current->mining.progress,
        .has_died = current->has_died,
        .last_death = {current->last_death.x, current->last_death.y, current->last_death.z},
        .has_bed = current->has_bed,
        .bed = {current->bed.x, current->bed.y, current->bed.z},
        .on_ground = current->on_ground,
        .is_sprinting = current->is_sprinting,
        .is_burning = current->is_burning,
        .eye_in_water = current->eye_in_water,
        .cause_of_death = death_message(current->cause_of_death),
    };
    memcpy(player->position, current->saved.position, sizeof player->position);
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++)
        player->hotbar[slot] = stack_block(game->simulation.items, current->inventory.slots[slot]);
    memcpy(player->velocity, current->velocity, sizeof player->velocity);
    player_eye(current, 1, player->eye);
    return status_of(true, error);
}

bool check_range(const char *name, int32_t value, int low, int high, cr_error *error) {
    if (value >= low && value <= high) return true;
    return fail(error, CR_BAD_ARGUMENT, "%s must be from %d to %d, not %d", name, low, high, value);
}

static bool convert_player(const world_t *world, const cr_player *player, player_record_t *record,
                           cr_error *error) {
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++)
        if (!check_state(world, player->hotbar[slot], error)) return false;
    if (!check_range("slot", player->slot, 1, HOTBAR_SLOTS, error) ||
        !check_range("health", player->health, 0, HEALTH_MAX, error) ||
        !check_range("air", player->air, 0, AIR_MAX, error) ||
        !check_range("food", player->food, 0, CR_FOOD_MAX, error))
        return false;
    if (!(player->saturation >= 0 && player->saturation <= CR_FOOD_MAX))
        return fail(error, CR_BAD_ARGUMENT, "saturation must be from 0 to %d", CR_FOOD_MAX);
    *record = (player_record_t){
        .yaw = player->yaw,
        .pitch = player->pitch,
        .mode = (move_mode_t)player->mode,
        .held_slot = player->slot - 1,
        .health = player->health,
        .air = player->air,
    };
    memcpy(record->position, player->position, sizeof record->position);
    if (player_record_is_valid(record)) return true;
    return fail(error, CR_BAD_ARGUMENT,
                "the player must be within the world, with a known mode, a finite yaw and a pitch "
                "from -90 to 90");
}

// A slot that would read the same keeps its items.
static void set_hotbar(const item_table_t *items, inventory_t *inventory, const cr_state *hotbar) {
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++)
        if (stack_block(items, inventory->slots[slot]) != hotbar[slot])
            inventory->slots[slot] = stack_of_state(items, hotbar[slot]);
}

cr_status cr_game_set_nth_player(cr_game *game, int32_t index, const cr_player *player,
                                 cr_error *error) {
    player_t *current = find_player(game, index, error);
    if (!current || !check_not_null(player, error)) return error->status;
    player_record_t record;
    if (!convert_player(game->owner->world, player, &record, error)) return error->status;
    bool has_moved = false;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        has_moved |= current->saved.position[axis] != record.position[axis];
    if (record.mode != current->saved.mode) current->needs_ground = false; // which would undo it
    if (has_moved) player_place(current, &record);
    else player_update(current, &record);
    set_hotbar(game->simulation.items, &current->inventory, player->hotbar);
    current->hunger.food = player->food;
    current->hunger.saturation = (float)fmin(player->saturation, player->food);
    simulation_store_player(&game->simulation);
    return status_of(true, error);
}

cr_status cr_game_target(cr_game *game, int32_t index, cr_target *target, cr_error *error) {
    const player_t *player = find_player(game, index, error);
    if (!player || !check_not_null(target, error)) return error->status;
    world_t *world = game->simulation.world;
    if (!world_require_neighbourhood(world, player_chunk(player), error)) return error->status;
    const ray_hit_t hit = interact_aim(world, player);
    *target = (cr_target){hit.found,
                          {hit.block.x, hit.block.y, hit.block.z},
                          (cr_face)hit.face,
                          hit.distance,
                          hit.state};
    return status_of(true, error);
}
