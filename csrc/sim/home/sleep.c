// A bed's `occupied` property is left alone. Sleep is not saved, so a world that was closed during
// it would have a bed that stays occupied. Its player wakes up standing on the bed instead.
#include "sim/home/sleep.h"

#include <math.h>
#include <string.h>

#include "base/numbers.h"
#include "content/block/behaviour/support.h"
#include "sim/daylight.h"
#include "sim/inventory/menu.h"
#include "sim/player/contact.h"

// Minecraft's 12542, 23460 and 24000, on a clock that starts at noon.
enum { BEDTIME = 9813, DAWN = 26190, MORNING = 27000 };

// A player who walks up to a bed has this long to let go of the key.
enum { SETTLING_TICKS = 20 };

#define LYING_EYE_HEIGHT 0.3
#define BED_RANGE 3.0
#define BED_VERTICAL_RANGE 2.0

typedef struct {
    block_pos_t head, foot;
    int facing;    // from the foot to the head
    double height; // of the mattress
} bed_t;

static state_t read_terrain(void *terrain, const int at[AXIS_COUNT]) {
    return terrain_state(terrain, (block_pos_t){at[AXIS_X], at[AXIS_Y], at[AXIS_Z]});
}

// From either half. False unless both are there.
static bool find_bed(terrain_t terrain, block_pos_t at, bed_t *bed) {
    const block_getter_t getter = {terrain.registry, read_terrain, &terrain};
    const cell_ref_t cell = {&getter, {at.x, at.y, at.z}, terrain_state(&terrain, at)};
    if (cell_behaviour(cell)->kind != KIND_BED) return false;
    const int side = other_half_side(cell);
    if (!face_is_horizontal(side)) return false;
    const cell_ref_t other = cell_neighbour(cell, side);
    if (!cells_share_block(cell, other) || other_half_side(other) != face_opposite(side))
        return false;
    bed->facing = cell_get(cell, STANDARD_FACING);
    bed->head = side == bed->facing ? block_beside(at, side) : at;
    bed->foot = block_beside(bed->head, face_opposite(bed->facing));
    bed->height = collision_top(terrain.registry, cell.state);
    return true;
}

// On a low block in the cell, such as a carpet, or else on the block below it.
static bool can_stand_in(const terrain_t *terrain, block_pos_t at, double position[AXIS_COUNT]) {
    const registry_t *registry = terrain->registry;
    if (collision_top(registry, terrain_state(terrain, at)) == 0) at.y--;
    else if (collision_top(registry, terrain_state(terrain, at)) >= 1) return false;
    const double floor_height = collision_top(registry, terrain_state(terrain, at));
    if (floor_height == 0 || floor_height > 1 || !within_world_radius(at.x, at.z)) return false;
    for (int up = 0; up < floor_height + PLAYER_HEIGHT && up <= 2; up++)
        if (state_hurts(registry, terrain_state(terrain, (block_pos_t){at.x, at.y + up, at.z})))
            return false;

    const double feet[AXIS_COUNT] = {at.x + 0.5, at.y + floor_height, at.z + 0.5};
    const double half = PLAYER_WIDTH / 2;
    const body_t body = {{feet[AXIS_X] - half, feet[AXIS_Y], feet[AXIS_Z] - half},
                         {feet[AXIS_X] + half, feet[AXIS_Y] + PLAYER_HEIGHT, feet[AXIS_Z] + half}};
    int axis = AXIS_Y;
    double distance = 0;
    if (body_find_escape(&body, terrain, &axis, &distance)) return false;
    memcpy(position, feet, sizeof feet);
    return true;
}

bool bed_find_standing_place(const world_t *world, block_pos_t at, double position[AXIS_COUNT]) {
    // From the head: beside the bed, at its ends, at its corners, and last of all on top of it.
    static const struct {
        int right, ahead;
    } PLACES[] = {{1, 0},  {-1, 0},  {1, -1}, {-1, -1}, {0, -2}, {0, 1},
                  {1, -2}, {-1, -2}, {1, 1},  {-1, 1},  {0, 0},  {0, -1}};
    const terrain_t terrain = world_terrain(world);
    bed_t bed;
    if (!find_bed(terrain, at, &bed)) return false;
    const int *ahead = FACE_NORMALS[bed.facing];
    const int *right = FACE_NORMALS[face_clockwise(bed.facing)];
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        block_pos_t place = bed.head;
        place.x += PLACES[i].right * right[AXIS_X] + PLACES[i].ahead * ahead[AXIS_X];
        place.z += PLACES[i].right * right[AXIS_Z] + PLACES[i].ahead * ahead[AXIS_Z];
        if (can_stand_in(&terrain, place, position)) return true;
    }
    return false;
}

static int time_of_day(const world_t *world) {
    return (int)((world->save->level.time % TICKS_PER_DAY + TICKS_PER_DAY) % TICKS_PER_DAY);
}

// NULL while the night can be skipped.
static const char *why_no_night(const simulation_t *simulation) {
    const int time = time_of_day(simulation->world);
    if (simulation->world->save->level.is_skyless)
        return "There is no night here to sleep through.";
    if (simulation_rules(simulation)->day_length == 0)
        return "You cannot sleep while the clock is stopped.";
    return time >= BEDTIME && time < DAWN ? NULL : "You can sleep only at night.";
}

static bool is_near(const player_t *player, block_pos_t at) {
    const double *feet = player->saved.position;
    return fabs(feet[AXIS_X] - (at.x + 0.5)) <= BED_RANGE &&
           fabs(feet[AXIS_Y] - at.y) <= BED_VERTICAL_RANGE &&
           fabs(feet[AXIS_Z] - (at.z + 0.5)) <= BED_RANGE;
}

static bool is_covered(const terrain_t *terrain, block_pos_t at) {
    const state_t above = terrain_state(terrain, block_beside(at, FACE_UP));
    return state_has(terrain->registry, above, TRAIT_OPAQUE);
}

static bool has_bed_at(const player_t *player, block_pos_t head) {
    return player->has_bed && !memcmp(&player->bed, &head, sizeof head);
}

// NULL if the player can use the bed at all.
static const char *why_unusable(const simulation_t *simulation, const player_t *player, bed_t bed) {
    const terrain_t terrain = world_terrain(simulation->world);
    if (!is_near(player, bed.head) && !is_near(player, bed.foot)) return "The bed is too far away.";
    double place[AXIS_COUNT];
    if (is_covered(&terrain, bed.head) || is_covered(&terrain, bed.foot) ||
        !bed_find_standing_place(simulation->world, bed.head, place))
        return "The bed needs room above it and beside it.";
    for (int i = 0; i < simulation->players.count; i++) {
        const player_t *other = &simulation->players.items[i];
        if (other->sleep_ticks > 0 && has_bed_at(other, bed.head))
            return "Someone is asleep in this bed.";
    }
    return NULL;
}

// Unlike player_place, this keeps the player's wounds, and their cause of death.
static void move_to(player_t *player, const double position[AXIS_COUNT], double eye_drop) {
    memcpy(player->saved.position, position, sizeof player->saved.position);
    memcpy(player->previous_position, position, sizeof player->previous_position);
    memset(player->velocity, 0, sizeof player->velocity);
    player->eye_drop = player->previous_eye_drop = eye_drop;
    player->fall_distance = 0;
    player->is_sprinting = false;
    player->on_ground = true;
}

static void tell(const use_t *use, const char *text) {
    report_by_player(use->simulation, use->player,
                     (sim_event_t){.kind = CR_EVENT_MESSAGE, .text = text});
}

bool bed_use(use_t *use, cr_error *error) {
    player_t *player = use->player;
    bed_t bed;
    if (!find_bed(world_terrain(use->simulation->world), use->hit.block, &bed)) return true;
    use->is_done = true;
    const char *refusal = why_unusable(use->simulation, player, bed);
    if (!refusal && !has_bed_at(player, bed.head)) {
        player->has_bed = true;
        player->bed = bed.head;
        tell(use, "Respawn point set.");
    }
    if (!refusal) refusal = why_no_night(use->simulation);
    if (refusal) {
        tell(use, refusal);
        return true;
    }
    if (!menu_close(use->simulation, player, error)) return false;
    const double pillow[AXIS_COUNT] = {bed.head.x + 0.5, bed.head.y + bed.height, bed.head.z + 0.5};
    move_to(player, pillow, EYE_HEIGHT - LYING_EYE_HEIGHT);
    player->sleep_ticks = 1;
    return true;
}

static void get_up(const simulation_t *simulation, player_t *player) {
    double place[AXIS_COUNT];
    memcpy(place, player->saved.position, sizeof place);
    if (player->has_bed) bed_find_standing_place(simulation->world, player->bed, place);
    move_to(player, place, 0);
    player->sleep_ticks = 0;
}

bool sleep_wake(simulation_t *simulation, player_t *player, cr_error *error) {
    (void)error;
    if (player->sleep_ticks > 0) get_up(simulation, player);
    return true;
}

static bool wants_to_get_up(const player_t *player, const cr_input *input) {
    if (input->jump && player->sleep_ticks > 1) return true;
    const bool moves = fabs(input->forward) > 0 || fabs(input->right) > 0 || input->sneak;
    return moves && player->sleep_ticks > SETTLING_TICKS;
}

static bool can_sleep_on(const simulation_t *simulation, const player_t *player) {
    // Starving comes just before the count is lowered, and all other damage after.
    const bool was_just_hurt = player->hurt_ticks >= HURT_TICKS - 1;
    if (was_just_hurt || !player_is_alive(player) || !player->has_bed) return false;
    if (!simulation_rules(simulation)->interactions || why_no_night(simulation)) return false;
    bed_t bed;
    return find_bed(world_terrain(simulation->world), player->bed, &bed);
}

static void skip_night(simulation_t *simulation) {
    level_t *level = &simulation->world->save->level;
    if (level->time < INT64_MAX - TICKS_PER_DAY)
        level->time += MORNING - time_of_day(simulation->world);
    for (int i = 0; i < simulation->players.count; i++) {
        player_t *player = &simulation->players.items[i];
        if (player->sleep_ticks == 0) continue;
        get_up(simulation, player);
        report_by_player(simulation, player, (sim_event_t){.kind = CR_EVENT_SLEEP});
    }
}

bool sleep_advance(simulation_t *simulation, const cr_input *inputs, cr_error *error) {
    (void)error;
    int living = 0;
    int rested = 0;
    for (int i = 0; i < simulation->players.count; i++) {
        player_t *player = &simulation->players.items[i];
        living += player_is_alive(player);
        if (player->sleep_ticks == 0) continue;
        if (wants_to_get_up(player, &inputs[i]) || !can_sleep_on(simulation, player))
            get_up(simulation, player);
        else if (player->sleep_ticks < SLEEP_TICKS) player->sleep_ticks++;
        else rested++;
    }
    if (rested > 0 && rested == living) skip_night(simulation);
    return true;
}
