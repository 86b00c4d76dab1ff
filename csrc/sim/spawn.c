#include "sim/spawn.h"

#include <math.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "block/state_name.h"
#include "sim/player.h"
#include "stream/pipeline.h"

enum {
    MIDDLE = SECTION_SIZE / 2,
    EMPTY_WORLD_Y = 64,
    VANTAGE_BACK = 44,
    VANTAGE_UP = 32,
    VANTAGE_PITCH = 32,
    FACING_NORTH = 180,
    GLANCE_DEGREES = 40
};

static bool fill_hotbar(registry_t *registry, player_record_t *player, cr_error *error) {
    static const char *const BLOCKS[HOTBAR_SLOTS] = {
        "oak_planks", "cobblestone", "bricks", "stone_bricks", "oak_log",
        "glass",      "white_wool",  "torch",  "glowstone",
    };
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++)
        if (!state_parse(registry, text_of(BLOCKS[slot]), UNKNOWN_REFUSED, &player->hotbar[slot],
                         error))
            return false;
    return true;
}

static void stand_at(player_record_t *player, chunk_pos_t chunk, int x, int y, int z) {
    player->position[AXIS_X] = chunk.x * SECTION_SIZE + x + 0.5;
    player->position[AXIS_Y] = y;
    player->position[AXIS_Z] = chunk.z * SECTION_SIZE + z + 0.5;
}

// The height of the ground in a column, if it is bare: no water, leaves or anything solid on it.
static int bare_ground(const world_t *world, const block_column_t *column, int x, int z) {
    const registry_t *registry = world->registry;
    const int ground = block_column_top(column, registry, x, z, TRAIT_OPAQUE);
    for (int y = block_column_top(column, registry, x, z, TRAIT_VISIBLE); y > ground; y--) {
        const state_t state = block_column_get(column, x, y - 1, z);
        if (registry->fluid[state] != FLUID_NONE || registry->collision[state].count > 0) return 0;
    }
    return ground;
}

// On the chunk's highest bare ground, for the view. With none to stand on, the player hovers.
static void stand_in_chunk(const world_t *world, chunk_pos_t chunk, const block_column_t *column,
                           player_record_t *player) {
    const int min_y = world->level.extent.min_y;
    const int top =
        column ? block_column_top(column, world->registry, MIDDLE, MIDDLE, TRAIT_VISIBLE) : 0;
    const int mid_air = clamp_int(EMPTY_WORLD_Y, min_y, min_y + world->level.extent.height);
    stand_at(player, chunk, MIDDLE, top ? min_y + top : mid_air, MIDDLE);
    player->mode = MODE_FLY;
    for (int i = 0, highest = 0; column && i < PLANE_CELLS; i++) {
        const block_pos_t at = cell_position((i + cell_index(MIDDLE, 0, MIDDLE)) % PLANE_CELLS);
        const int ground = bare_ground(world, column, at.x, at.z);
        if (ground <= highest) continue;
        highest = ground;
        stand_at(player, chunk, at.x, min_y + ground, at.z);
        player->mode = MODE_WALK;
    }
}

// Of eight directions, the one with the most room. South wins a tie.
static bool face_open_land(world_t *world, chunk_pos_t chunk, player_record_t *player,
                           cr_error *error) {
    if (!world_require(world, &chunk, 1, STAGE_LIT, error)) return false; // for its neighbours
    const terrain_t terrain = world_terrain(world);
    const double eye[AXIS_COUNT] = {player->position[AXIS_X], player->position[AXIS_Y] + EYE_HEIGHT,
                                    player->position[AXIS_Z]};
    double most_room = 0;
    for (int yaw = 0; yaw < 360; yaw += 45) {
        double room = 0;
        for (int glance = -GLANCE_DEGREES; glance <= GLANCE_DEGREES; glance += GLANCE_DEGREES / 2) {
            double direction[AXIS_COUNT];
            look_direction(yaw + glance, 0, direction);
            room += terrain_raycast(&terrain, eye, direction, SECTION_SIZE).distance;
        }
        if (room > most_room) player->yaw = yaw;
        most_room = fmax(most_room, room);
    }
    return true;
}

static double distance_squared(chunk_pos_t chunk, double x, double z) {
    return (chunk.x - x) * (chunk.x - x) + (chunk.z - z) * (chunk.z - z);
}

// The stored chunk nearest the mean of them all.
static bool find_middle_chunk(const world_t *world, chunk_pos_t *middle, cr_error *error) {
    chunk_list_t chunks = {0};
    const bool ok = world_list_chunks(world, &chunks, error);
    double x = 0;
    double z = 0;
    for (int i = 0; i < chunks.count; i++) {
        x += (double)chunks.items[i].x / chunks.count;
        z += (double)chunks.items[i].z / chunks.count;
    }
    for (int i = 0; i < chunks.count; i++)
        if (i == 0 || distance_squared(chunks.items[i], x, z) < distance_squared(*middle, x, z))
            *middle = chunks.items[i];
    free(chunks.items);
    return ok;
}

static void rise_to_vantage(player_record_t *player) {
    const bool has_room = within_world_radius(0, player->position[AXIS_Z] + VANTAGE_BACK);
    player->position[AXIS_Y] += VANTAGE_UP;
    player->position[AXIS_Z] += has_room ? VANTAGE_BACK : 0;
    player->yaw = FACING_NORTH;
    player->pitch = VANTAGE_PITCH;
    player->mode = MODE_FLY;
}

bool spawn_new_player(world_t *world, player_record_t *player, cr_error *error) {
    *player = (player_record_t){0};
    chunk_pos_t chunk =
        world->generator ? generator_spawn_chunk(world->generator) : (chunk_pos_t){0, 0};
    if ((!world->generator && !find_middle_chunk(world, &chunk, error)) ||
        !world_require(world, &chunk, 1, STAGE_BLOCKS, error))
        return false;
    stand_in_chunk(world, chunk, world->chunks.blocks[chunk_table_find(&world->chunks, chunk)],
                   player);
    if (!world->generator) rise_to_vantage(player);
    return (!world->generator || face_open_land(world, chunk, player, error)) &&
           fill_hotbar(world->registry, player, error);
}
