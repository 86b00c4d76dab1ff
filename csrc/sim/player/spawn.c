#include "sim/player/spawn.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "bulk/map/roof.h"
#include "chunk/ray.h"
#include "content/block/behaviour/behaviour.h"
#include "sim/player/player.h"
#include "world/eviction.h"
#include "world/listing.h"
#include "world/pipeline.h"

enum {
    MIDDLE = SECTION_SIZE / 2,
    EDGE_WIDTH = 4,
    BODY_CELLS = 2,
    EMPTY_WORLD_Y = 64,
    OVERVIEW_BACK = 44,
    OVERVIEW_UP = 32,
    OVERVIEW_PITCH = 32,
    FACING_NORTH = 180,
    FAN_DEGREES = 40,
    MAX_CHUNKS_SEARCHED = 2048,
    MAX_WET_CHUNKS_SEARCHED = 64,
};

void spawn_equip_player(const item_table_t *items, const cr_rules *rules, player_t *player) {
    static const char *const BLOCKS[HOTBAR_SLOTS] = {
        "oak_planks", "cobblestone", "bricks", "stone_bricks", "oak_log",
        "glass",      "white_wool",  "torch",  "glowstone",
    };
    *player = (player_t){.hunger = NEW_HUNGER};
    for (int slot = 0; rules->game_mode == CR_CREATIVE && slot < HOTBAR_SLOTS; slot++)
        player->inventory.slots[slot] =
            stack_of(catalog_find(items->catalog, text_of(BLOCKS[slot])), 1);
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

static bool hurts(const registry_t *registry, state_t state) {
    return registry->fluid[state] == FLUID_LAVA ||
           behaviour_of(registry_block(registry, state))->hazard != HAZARD_NONE;
}

static state_t bedrock_of(const registry_t *registry) {
    const int block = name_map_get(&registry->block_by_name, text_of("minecraft:bedrock"));
    assert(block != MAP_ABSENT);
    return registry->blocks[block].default_state;
}

// Only a roof of bedrock counts, so that the blocks alone decide, in a recording too.
static bool find_floors(const world_t *world, const block_column_t *column, floors_t *floors) {
    const roof_search_t search = {world->registry, bedrock_of(world->registry), false};
    return find_floors_under_roof(&search, &(read_chunk_t){.blocks = column}, floors);
}

// The number of cells above a floor that are empty, or 0 if it is no safe place to stand.
static int headroom(const world_t *world, const block_column_t *column, int x, int y, int z) {
    const registry_t *registry = world->registry;
    const state_t floor = block_column_get(column, x, y, z);
    if (!state_has(registry, floor, TRAIT_OPAQUE) || hurts(registry, floor)) return 0;
    int room = 0;
    while (y + room + 1 < world->extent.height &&
           registry->height_class[block_column_get(column, x, y + room + 1, z)] == HEIGHT_CLASS_AIR)
        room++;
    return room >= BODY_CELLS ? room : 0;
}

// Where a new player could stand in each column of a chunk.
typedef struct {
    bool has_roof;
    int grounds[PLANE_CELLS]; // the height of the feet above the world's bottom
    int views[PLANE_CELLS];   // that height, or the headroom under a roof; 0 with nowhere to stand
} places_t;

static void find_places(const world_t *world, const block_column_t *column, places_t *places) {
    const store_t *store = world->store;
    const bool may_have_roof = world->chunks.is_skyless || (store && store->has_ceiling) ||
                               (store && store->base && store->base->has_ceiling);
    floors_t floors;
    *places = (places_t){.has_roof = may_have_roof && find_floors(world, column, &floors)};
    for (int i = 0; column && i < PLANE_CELLS; i++) {
        const block_pos_t at = cell_position(i);
        if (!places->has_roof) {
            places->grounds[i] = places->views[i] = bare_ground(world, column, at.x, at.z);
        } else if (floors.ys[i] >= 0 && !floors.is_solid[i]) {
            places->grounds[i] = floors.ys[i] + 1;
            places->views[i] = headroom(world, column, at.x, floors.ys[i], at.z);
        }
    }
}

// A better view scores better. An imported world may end at this chunk, so there the chunk's edge
// is a last resort.
static int spawn_score(const world_t *world, block_pos_t at, int view) {
    const bool is_near_edge =
        min_int(at.x, at.z) < EDGE_WIDTH || max_int(at.x, at.z) >= SECTION_SIZE - EDGE_WIDTH;
    const bool is_safer = view > 0 && world->save->level.is_imported && !is_near_edge;
    return view + (is_safer ? world->extent.height : 0);
}

// On the chunk's bare ground with the best view. With none to stand on, the player hovers: under a
// roof if there is an opening, as over a sea of lava, and otherwise above everything.
static void stand_in_chunk(const world_t *world, chunk_pos_t chunk, const block_column_t *column,
                           const places_t *places, player_record_t *player) {
    const int min_y = world->extent.min_y;
    const int middle = cell_index(MIDDLE, 0, MIDDLE);
    int top = column ? block_column_top(column, world->registry, MIDDLE, MIDDLE, TRAIT_VISIBLE) : 0;
    if (places->has_roof && places->grounds[middle] > 0) top = places->grounds[middle];
    const int mid_air = clamp_int(EMPTY_WORLD_Y, min_y, min_y + world->extent.height);
    stand_at(player, chunk, MIDDLE, top ? min_y + top : mid_air, MIDDLE);
    player->mode = MODE_FLY;
    for (int i = 0, best = 0; i < PLANE_CELLS; i++) {
        const int index = (i + middle) % PLANE_CELLS;
        const block_pos_t at = cell_position(index);
        const int score = spawn_score(world, at, places->views[index]);
        if (score <= best) continue;
        best = score;
        stand_at(player, chunk, at.x, min_y + places->grounds[index], at.z);
        player->mode = MODE_WALK;
    }
}

// Beyond an imported world's chunks there is open space, but nothing to see or stand on.
static bool points_past_saved_chunks(const world_t *world, const double eye[AXIS_COUNT],
                                     const double direction[AXIS_COUNT]) {
    const chunk_pos_t ahead =
        chunk_at((int32_t)floor(eye[AXIS_X] + direction[AXIS_X] * SECTION_SIZE),
                 (int32_t)floor(eye[AXIS_Z] + direction[AXIS_Z] * SECTION_SIZE));
    const int slot = chunk_table_find(&world->chunks, ahead);
    return world->save->level.is_imported &&
           (slot == NO_SLOT || !(world->chunks.flags[slot] & CHUNK_LISTED));
}

// Casts a fan of rays in each of eight directions, and faces the one where they go farthest. South
// wins a tie.
static void face_open_space(const world_t *world, player_record_t *player) {
    const terrain_t terrain = world_terrain(world);
    const double eye[AXIS_COUNT] = {player->position[AXIS_X], player->position[AXIS_Y] + EYE_HEIGHT,
                                    player->position[AXIS_Z]};
    double best_distance = 0;
    for (int yaw = 0; yaw < 360; yaw += 45) {
        double distance = 0;
        for (int offset = -FAN_DEGREES; offset <= FAN_DEGREES; offset += FAN_DEGREES / 2) {
            double direction[AXIS_COUNT];
            look_direction(yaw + offset, 0, direction);
            if (points_past_saved_chunks(world, eye, direction)) continue;
            distance += terrain_raycast(&terrain, eye, direction, SECTION_SIZE).distance;
        }
        if (distance > best_distance) player->yaw = yaw;
        best_distance = fmax(best_distance, distance);
    }
}

typedef struct {
    double distance;
    chunk_pos_t chunk;
} candidate_t;

static int compare_candidates(const void *a, const void *b) {
    const candidate_t *first = a;
    const candidate_t *second = b;
    if (first->distance != second->distance) return first->distance < second->distance ? -1 : 1;
    return chunk_key(first->chunk) < chunk_key(second->chunk) ? -1 : 1;
}

// Sorts by distance from the world's spawn point or, if it has none, from the centroid of the
// chunks.
static candidate_t *rank_chunks(const level_t *level, const chunk_list_t *chunks, cr_error *error) {
    double x = level->has_spawn ? level->spawn.x >> SECTION_SHIFT : 0;
    double z = level->has_spawn ? level->spawn.z >> SECTION_SHIFT : 0;
    for (int i = 0; !level->has_spawn && i < chunks->count; i++) {
        x += (double)chunks->items[i].x / chunks->count;
        z += (double)chunks->items[i].z / chunks->count;
    }
    candidate_t *ranked = allocated(calloc((size_t)chunks->count + 1, sizeof *ranked), error);
    if (!ranked) return NULL;
    for (int i = 0; i < chunks->count; i++)
        ranked[i] =
            (candidate_t){hypot(chunks->items[i].x - x, chunks->items[i].z - z), chunks->items[i]};
    qsort(ranked, (size_t)chunks->count, sizeof *ranked, compare_candidates);
    return ranked;
}

typedef enum { LAND_NONE, LAND_ANY, LAND_DRY } land_t;

static bool rate_land(world_t *world, chunk_pos_t chunk, land_t *land, cr_error *error) {
    const bool was_resident = chunk_table_find(&world->chunks, chunk) != NO_SLOT;
    if (!world_require(world, &chunk, 1, STAGE_BLOCKS, error)) return false;
    const int slot = chunk_table_find(&world->chunks, chunk);
    const block_column_t *column = world->chunks.blocks[slot];
    *land = LAND_NONE;
    const bool exists = world->chunks.flags[slot] & CHUNK_LISTED;
    places_t places;
    find_places(world, exists ? column : NULL, &places);
    for (int i = 0; exists && *land != LAND_DRY && i < PLANE_CELLS; i++) {
        const block_pos_t at = cell_position(i);
        if (block_column_top(column, world->registry, at.x, at.z, TRAIT_VISIBLE) > 0)
            *land = places.views[i] > 0 ? LAND_DRY : LAND_ANY;
    }
    if (!was_resident) world_try_unload(world, slot);
    return true;
}

// A spawn point may lie in a chunk that is missing, unfinished, damaged or empty.
static bool find_stored_land(world_t *world, chunk_pos_t *best, cr_error *error) {
    land_t best_land = LAND_NONE;
    *best = world->save->level.has_spawn
                ? chunk_at(world->save->level.spawn.x, world->save->level.spawn.z)
                : (chunk_pos_t){0};
    if (world->save->level.has_spawn && !rate_land(world, *best, &best_land, error)) return false;
    if (best_land == LAND_DRY) return true;
    chunk_list_t chunks = {0};
    candidate_t *ranked = NULL;
    if (world_list_candidates(world, true, &chunks, error))
        ranked = rank_chunks(&world->save->level, &chunks, error);
    bool ok = ranked != NULL;
    int wet = 0;
    for (int i = 0; ok && i < min_int(chunks.count, MAX_CHUNKS_SEARCHED); i++) {
        if (best_land == LAND_DRY || wet >= MAX_WET_CHUNKS_SEARCHED) break;
        land_t land = LAND_NONE;
        ok = rate_land(world, ranked[i].chunk, &land, error);
        wet += land == LAND_ANY;
        if (land <= best_land) continue;
        best_land = land;
        *best = ranked[i].chunk;
    }
    free(ranked);
    free(chunks.items);
    return ok;
}

static void rise_to_overview(player_record_t *player) {
    const bool has_room = within_world_radius(0, player->position[AXIS_Z] + OVERVIEW_BACK);
    player->position[AXIS_Y] += OVERVIEW_UP;
    player->position[AXIS_Z] += has_room ? OVERVIEW_BACK : 0;
    player->yaw = FACING_NORTH;
    player->pitch = OVERVIEW_PITCH;
    player->mode = MODE_FLY;
}

bool spawn_new_player(world_t *world, player_record_t *player, cr_error *error) {
    *player = (player_record_t){.health = HEALTH_MAX, .air = AIR_MAX};
    chunk_pos_t chunk = {0};
    if (world->generator && !world->save->level.is_imported)
        chunk = generator_spawn_chunk(world->generator);
    else if (!find_stored_land(world, &chunk, error)) return false;
    if (!world_require_neighbourhood(world, chunk, error)) return false;
    const block_column_t *column = world->chunks.blocks[chunk_table_find(&world->chunks, chunk)];
    places_t places;
    find_places(world, column, &places);
    stand_in_chunk(world, chunk, column, &places, player);
    const bool is_only_viewed = !world->generator && !world_is_edited_in_place(world);
    if (is_only_viewed && !places.has_roof) rise_to_overview(player);
    else face_open_space(world, player);
    return true;
}

static bool is_solid(const world_t *world, const terrain_t *terrain, block_pos_t at, int rise) {
    at.y += rise;
    return world->registry->collision[terrain_state(terrain, at)].count > 0;
}

int spawn_drop_height(const world_t *world, block_pos_t spawn) {
    const terrain_t *terrain = &(terrain_t){&world->chunks, world->registry, world->extent};
    const int top = terrain->extent.min_y + terrain->extent.height;
    spawn.y = max_int(spawn.y, terrain->extent.min_y);
    const int slot = chunk_table_find(&world->chunks, chunk_at(spawn.x, spawn.z));
    const block_column_t *column = slot == NO_SLOT ? NULL : world->chunks.blocks[slot];
    floors_t floors;
    if (!find_floors(world, column, &floors)) return top;
    bool is_under_bedrock = false;
    for (block_pos_t at = spawn; at.y < top; at.y++)
        is_under_bedrock |= terrain_state(terrain, at) == bedrock_of(world->registry);
    if (!is_under_bedrock) return top;
    while (spawn.y < top &&
           (is_solid(world, terrain, spawn, 0) || is_solid(world, terrain, spawn, 1)))
        spawn.y++;
    return spawn.y;
}

void spawn_place_on_ground(const world_t *world, player_record_t *player) {
    const registry_t *registry = world->registry;
    const terrain_t terrain = world_terrain(world);
    block_pos_t at = block_containing(player->position);
    at.y = spawn_drop_height(world, at);
    for (; at.y >= terrain.extent.min_y; at.y--) {
        const state_t state = terrain_state(&terrain, at);
        const bool is_unsafe = hurts(registry, state);
        if (!is_unsafe && registry->collision[state].count == 0 &&
            registry->fluid[state] == FLUID_NONE)
            continue;
        player->position[AXIS_Y] = at.y + 1;
        player->mode = is_unsafe ? MODE_FLY : MODE_WALK;
        return;
    }
    player->mode = MODE_FLY;
}
