#include "sim/replay/keyframe.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "content/block/state_name.h"
#include "world/pipeline.h"

enum { NEARBY_BLOCKS = 32, NEARBY_LIMIT = 128 };

static void put_point(buffer_t *nbt, const char *name, const double point[AXIS_COUNT]) {
    nbt_begin_list(nbt, name, NBT_DOUBLE, AXIS_COUNT);
    for (int axis = 0; axis < AXIS_COUNT; axis++) nbt_put_double(nbt, NULL, point[axis]);
}

static bool read_point(nbt_t list, double point[AXIS_COUNT]) {
    nbt_cursor_t cursor = nbt_children(list);
    nbt_t item;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        point[axis] = nbt_next(&cursor, &item) ? nbt_real(item, NAN) : NAN;
    return within_world_radius(point[AXIS_X], point[AXIS_Z]) && fabs(point[AXIS_Y]) <= WORLD_RADIUS;
}

static void put_cells(buffer_t *nbt, const registry_t *registry, const cell_changes_t *cells) {
    nbt_begin_list(nbt, "Cells", NBT_COMPOUND, cells->count);
    for (int i = 0; i < cells->count; i++) {
        const block_pos_t at = cells->items[i].at;
        nbt_put_ints(nbt, "At", (const int32_t[]){at.x, at.y, at.z}, AXIS_COUNT);
        record_put_block(nbt, "State", registry, cells->items[i].state);
        nbt_end_compound(nbt);
    }
}

static void keep_nearby(entity_poses_t *poses, const double centre[AXIS_COUNT]) {
    int kept = 0;
    for (int i = 0; i < poses->count && kept < NEARBY_LIMIT; i++) {
        double farthest = 0;
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            farthest = fmax(farthest, fabs(poses->items[i].position[axis] - centre[axis]));
        if (farthest <= NEARBY_BLOCKS) poses->items[kept++] = poses->items[i];
    }
    poses->count = kept;
}

static void put_poses(buffer_t *nbt, const item_table_t *items, const entity_poses_t *poses) {
    nbt_begin_list(nbt, "Entities", NBT_COMPOUND, poses->count);
    for (int i = 0; i < poses->count; i++) {
        const entity_pose_t *pose = &poses->items[i];
        nbt_put_string(nbt, "id", entity_kind_name(pose->kind));
        put_point(nbt, "Pos", pose->position);
        nbt_put_double(nbt, "Age", pose->age);
        nbt_put_double(nbt, "Fuse", pose->fuse);
        nbt_put_integer(nbt, "Seed", NBT_INT, pose->seed);
        nbt_begin_compound(nbt, "Item");
        if (!stack_is_empty(pose->stack)) stack_put(nbt, items, pose->stack);
        nbt_end_compound(nbt);
        nbt_end_compound(nbt);
    }
}

void keyframe_put(buffer_t *nbt, keyframe_t *keyframe, const simulation_t *simulation) {
    const game_state_t state = game_state_of(simulation, 0);
    nbt->failed |= keyframe->has_failed || !entities_list_poses(simulation, 1, &keyframe->poses);
    keep_nearby(&keyframe->poses, state.player.saved.position);
    nbt_begin_compound(nbt, "");
    record_put_state(nbt, simulation->world, &state);
    nbt_begin_list(nbt, "Path", NBT_LIST, keyframe->tick_count);
    for (int i = 0; i < keyframe->tick_count; i++) put_point(nbt, NULL, keyframe->path[i]);
    put_cells(nbt, simulation->world->registry, &keyframe->cells);
    put_poses(nbt, simulation->items, &keyframe->poses);
    nbt_end_compound(nbt);
    keyframe->tick_count = keyframe->cells.count = 0;
}

void keyframe_free(keyframe_t *keyframe) {
    free(keyframe->cells.items);
    free(keyframe->poses.items);
}

void keyframe_show_tick(nbt_t root, int tick, const cr_input *input, simulation_t *simulation) {
    player_t *player = simulation_first_player(simulation);
    memcpy(player->previous_position, player->saved.position, sizeof player->previous_position);
    nbt_cursor_t path = nbt_children(nbt_find(root, "Path"));
    nbt_t item = {0};
    for (int i = 0; i <= tick && nbt_next(&path, &item);) i++;
    double feet[AXIS_COUNT];
    if (read_point(item, feet)) memcpy(player->saved.position, feet, sizeof feet);
    if (input->has_look) {
        player->saved.yaw = input->yaw;
        player->saved.pitch = input->pitch;
    }
    for (int i = 0; i < simulation->shown->poses.count; i++)
        simulation->shown->poses.items[i].age++;
    clock_advance(simulation->world, 1);
}

static bool show_cell(nbt_t cell, world_t *world, cr_error *error) {
    const nbt_t ints = nbt_find(cell, "At");
    if (ints.type != NBT_INT_ARRAY || nbt_count(ints) != AXIS_COUNT)
        return fail(error, CR_DAMAGED, "a keyframe's cell has no place");
    const block_pos_t at = {nbt_int_at(ints, 0), nbt_int_at(ints, 1), nbt_int_at(ints, 2)};
    if (!within_world_radius(at.x, at.z) || !extent_contains(world->extent, at.y))
        return fail(error, CR_DAMAGED, "a keyframe's cell is outside the world");
    state_t state = STATE_AIR;
    if (!record_read_block(nbt_string(nbt_find(cell, "State")), world->registry, &state, error))
        return false;
    const chunk_pos_t chunk = chunk_at(at.x, at.z);
    if (!world_require(world, &chunk, 1, STAGE_BLOCKS, error)) return false;
    return world_set_block(world, at, state, error);
}

static double read_ticks(nbt_t entity, const char *name) {
    const double ticks = nbt_real(nbt_find(entity, name), 0);
    return fabs(ticks) <= INT32_MAX ? ticks : 0;
}

// One of a kind that this release lacks is left out.
static bool show_entity(nbt_t entity, simulation_t *simulation, cr_error *error) {
    entity_pose_t pose = {.age = read_ticks(entity, "Age"),
                          .fuse = read_ticks(entity, "Fuse"),
                          .seed = (uint32_t)nbt_integer(nbt_find(entity, "Seed"), 0)};
    const text_t id = nbt_string(nbt_find(entity, "id"));
    while ((int)pose.kind < ENTITY_KINDS && !text_equals(id, entity_kind_name(pose.kind)))
        pose.kind++;
    if ((int)pose.kind == ENTITY_KINDS) return true;
    if (!read_point(nbt_find(entity, "Pos"), pose.position)) return true;
    if (!stack_read(simulation->items, nbt_find(entity, "Item"), &pose.stack, error)) return false;
    if (!array_push(&simulation->shown->poses, pose)) return fail_no_memory(error);
    return true;
}

bool keyframe_show_world(nbt_t root, simulation_t *simulation, cr_error *error) {
    nbt_t item;
    for (nbt_cursor_t cursor = nbt_children(nbt_find(root, "Cells")); nbt_next(&cursor, &item);)
        if (!show_cell(item, simulation->world, error)) return false;
    simulation->shown->poses.count = 0;
    for (nbt_cursor_t cursor = nbt_children(nbt_find(root, "Entities")); nbt_next(&cursor, &item);)
        if (!show_entity(item, simulation, error)) return false;
    return true;
}
