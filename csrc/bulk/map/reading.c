#include "bulk/map/reading.h"

#include <string.h>

#include "bulk/map/colours.h"
#include "bulk/map/roof.h"
#include "bulk/read.h"
#include "bulk/tops.h"

// Rock that reaches the roof is darkened, or it would look like the floor beside it.
enum { SOLID_BRIGHTNESS_PERCENT = 45 };

typedef struct {
    const world_t *world;
    const cr_cells *cells;
    const cr_arrays *arrays;
    roof_search_t roof;
    bool is_skyless;
} reader_t;

static bool wants_colours(const cr_arrays *arrays) {
    return arrays->surface_colours || arrays->colour_heights;
}

static void find_open_surface(const reader_t *reader, const read_chunk_t *chunk,
                              const overlap_t *level, floors_t *floors) {
    int16_t tops[PLANE_CELLS];
    find_tops(chunk, reader->roof.registry, TOP_VISIBLE, level, tops);
    for (int x = 0; x < SECTION_SIZE; x++)
        for (int z = 0; z < SECTION_SIZE; z++)
            floors->ys[cell_index(x, 0, z)] = tops[x * SECTION_SIZE + z];
    memset(floors->is_solid, false, sizeof floors->is_solid);
}

static void read_colour(const reader_t *reader, const read_chunk_t *chunk, block_pos_t top,
                        bool is_solid, size_t index, map_colours_t *colours) {
    const cr_arrays *arrays = reader->arrays;
    map_sample_t sample = map_colours_sample(colours, chunk, top);
    for (int i = 0; is_solid && i < IMAGE_ALPHA; i++)
        sample.colour[i] = (uint8_t)(sample.colour[i] * SOLID_BRIGHTNESS_PERCENT / 100);
    if (arrays->colour_heights)
        arrays->colour_heights[index] = reader->world->extent.min_y + sample.y;
    if (arrays->surface_colours)
        memcpy(&arrays->surface_colours[index * IMAGE_CHANNELS], sample.colour, IMAGE_CHANNELS);
}

static void read_facts(const reader_t *reader, const read_chunk_t *chunk, block_pos_t top,
                       size_t index) {
    const cr_arrays *arrays = reader->arrays;
    const int min_y = reader->world->extent.min_y;
    if (arrays->surface_heights) arrays->surface_heights[index] = min_y + top.y;
    if (arrays->ground_heights)
        arrays->ground_heights[index] =
            min_y + find_top_below(chunk, reader->roof.registry, TOP_GROUND, top);
    if (arrays->surface_biome_ids)
        arrays->surface_biome_ids[index] =
            chunk->blocks ? block_column_biome(chunk->blocks, top.x, max_int(top.y, 0), top.z)
                          : BIOME_DEFAULT;
    if (arrays->surface_light)
        arrays->surface_light[index] = light_over_top(chunk->light, reader->is_skyless, top);
}

// A lane's memory is its cache of colours.
static void read_chunk(const read_chunk_t *chunk, const void *context, void *lane) {
    const reader_t *reader = context;
    const overlap_t level = overlap_of(reader->cells, reader->world->extent, chunk->position);
    floors_t floors;
    if (!find_floors_under_roof(&reader->roof, chunk, &floors))
        find_open_surface(reader, chunk, &level, &floors);
    map_colours_t *colours = lane;
    colours->models = reader->world->models;
    colours->registry = reader->roof.registry;
    FOR_EACH_ROW (row, &level) {
        for (int k = 0; k < row.count; k++) {
            const int column = row_cell(row, k) % PLANE_CELLS;
            const block_pos_t top = {row.x, floors.ys[column], row_z(row, k)};
            const size_t index = row.index + (size_t)k;
            read_facts(reader, chunk, top, index);
            if (wants_colours(reader->arrays))
                read_colour(reader, chunk, top, floors.is_solid[column], index, colours);
        }
    }
}

static void end_lane(void *context, void *lane) {
    (void)context;
    map_colours_free(lane);
}

static bool declares_ceiling(const world_t *world) {
    for (const store_t *store = world->store; store; store = store->base)
        if (store->has_ceiling) return true;
    return false;
}

// A Nether that was converted by itself is an overworld with no sky, and an old mod's dimension
// declares no type at all.
static bool may_have_roof(const world_t *world) {
    for (const store_t *store = world->store; store; store = store->base)
        if (strcmp(store->dimension.text, "overworld") != 0) return true;
    return world->chunks.is_skyless || declares_ceiling(world);
}

bool world_read_map(world_t *world, const cr_cells *cells, const cr_arrays *arrays,
                    cr_error *error) {
    assert(cells->count[AXIS_Y] == 1);
    if (!may_have_roof(world)) return world_read(world, cells, arrays, error);
    if (wants_colours(arrays) && !world_bake_models(world, error)) return false;
    const registry_t *registry = world->registry;
    const int bedrock = name_map_get(&registry->block_by_name, text_of("minecraft:bedrock"));
    assert(bedrock != MAP_ABSENT);
    const roof_search_t roof = {registry, registry->blocks[bedrock].default_state,
                                declares_ceiling(world)};
    reader_t reader = {world, cells, arrays, roof, world->chunks.is_skyless};
    const parallel_read_t read = {.may_scan = !arrays->surface_light,
                                  .stage = arrays->surface_light ? STAGE_LIT : STAGE_BLOCKS,
                                  .read = read_chunk,
                                  .end_lane = end_lane,
                                  .lane_size = sizeof(map_colours_t),
                                  .context = &reader};
    return world_read_in_parallel(world, cells, &read, error);
}
