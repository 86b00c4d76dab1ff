#include "bulk/read.h"

#include <assert.h>
#include <string.h>

#include "base/numbers.h"
#include "bulk/map_colours.h"
#include "bulk/parallel_read.h"
#include "content/block/selector.h"
#include "world/listing.h"

typedef struct {
    const world_t *world;
    const cr_cells *cells;
    const cr_arrays *arrays;
    bool wants_visible_surface;
    bool is_skyless;
} reader_t;

static void copy_blocks(const block_column_t *column, const overlap_t *part, state_t *states) {
    static const block_column_t ALL_AIR;
    state_t scratch[SECTION_CELLS];
    const state_t *cells = scratch;
    int section = -1;
    FOR_EACH_ROW (row, part) {
        if (section != row.y >> SECTION_SHIFT) {
            section = row.y >> SECTION_SHIFT;
            cells = block_column_states(column ? column : &ALL_AIR, section, scratch);
        }
        for (int k = 0; k < row.count; k++) states[row.index + k] = cells[row_cell(row, k)];
    }
}

// `shift` selects the channel: sky light or block light.
static void copy_light(const light_column_t *column, const overlap_t *part, int shift,
                       uint8_t *levels) {
    FOR_EACH_ROW (row, part) {
        const uint8_t *section = column ? column->sections[row.y >> SECTION_SHIFT] : NULL;
        uint8_t *out = &levels[row.index];
        if (section) {
            for (int k = 0; k < row.count; k++)
                out[k] = section[row_cell(row, k)] >> shift & LIGHT_MAX;
        } else {
            const uint8_t uniform = column ? column->uniform[row.y >> SECTION_SHIFT] : 0;
            memset(out, uniform >> shift & LIGHT_MAX, (size_t)row.count);
        }
    }
}

static biome_t biome_at(const block_column_t *column, block_pos_t at) {
    return column ? block_column_biome(column, at.x, max_int(at.y, 0), at.z) : BIOME_DEFAULT;
}

static void copy_biomes(const block_column_t *column, const overlap_t *part, biome_t *biomes) {
    FOR_EACH_ROW (row, part)
        for (int k = 0; k < row.count; k++)
            biomes[row.index + (size_t)k] = biome_at(column, row_position(row, k));
}

// The highest cell at or below `at` whose height class is at least `min_class`. Its y is -1 if
// there is none.
static block_pos_t find_top(const block_column_t *column, const registry_t *registry,
                            block_pos_t at, height_class_t min_class) {
    if (!column) at.y = -1;
    while (at.y >= 0) {
        const state_t state = block_column_get(column, at.x, at.y, at.z);
        if (registry->height_class[state] >= min_class) break;
        // A uniform section holds only this state, so the rest of it is skipped.
        const bool is_uniform = !column->sections[at.y >> SECTION_SHIFT];
        at.y = is_uniform ? (at.y & ~SECTION_MASK) - 1 : at.y - 1;
    }
    return at;
}

// The same, but it also skips invisible blocks, such as barriers. A waterlogged barrier counts as
// water.
static block_pos_t find_visible_top(const block_column_t *column, const registry_t *registry,
                                    block_pos_t at, height_class_t min_class) {
    for (;; at.y--) {
        at = find_top(column, registry, at, min_class);
        if (at.y < 0) return at;
        const state_t state = block_column_get(column, at.x, at.y, at.z);
        if (registry->has_model[state]) return at;
        if (min_class == HEIGHT_CLASS_COVER && registry->fluid[state] != FLUID_NONE) return at;
    }
}

static uint8_t light_above(const light_column_t *column, bool is_skyless, block_pos_t at) {
    if (!column) return 0;
    return at.y + 1 < column->section_count * SECTION_SIZE
               ? light_column_get(column, at.x, at.y + 1, at.z)
               : outside_light(is_skyless);
}

// Fills element `index` of the arrays that describe what lies at or below the cell `from`.
static void read_surface(const reader_t *reader, const read_chunk_t *chunk, map_colours_t *colours,
                         block_pos_t from, size_t index) {
    const world_t *world = reader->world;
    const cr_arrays *arrays = reader->arrays;
    const block_column_t *column = chunk->blocks;
    const int min_y = world->extent.min_y;
    const block_pos_t highest = find_top(column, world->registry, from, HEIGHT_CLASS_COVER);
    if (arrays->heights) arrays->heights[index] = min_y + highest.y;
    if (!reader->wants_visible_surface) return;
    const block_pos_t top = find_visible_top(column, world->registry, highest, HEIGHT_CLASS_COVER);
    if (arrays->surface_heights) arrays->surface_heights[index] = min_y + top.y;
    if (arrays->ground_heights)
        arrays->ground_heights[index] =
            min_y + find_visible_top(column, world->registry, top, HEIGHT_CLASS_GROUND).y;
    if (arrays->surface_biome_ids) arrays->surface_biome_ids[index] = biome_at(column, top);
    if (arrays->surface_light)
        arrays->surface_light[index] = light_above(chunk->light, reader->is_skyless, top);
    if (!arrays->surface_colours && !arrays->colour_heights) return;
    const map_sample_t sample = map_colours_sample(colours, column, top);
    if (arrays->colour_heights) arrays->colour_heights[index] = min_y + sample.y;
    if (arrays->surface_colours)
        rgba_to_bytes(sample.colour, &arrays->surface_colours[index * IMAGE_CHANNELS]);
}

static bool wants_colours(const cr_arrays *arrays) {
    return arrays->surface_colours || arrays->colour_heights;
}

static bool wants_visible_surface(const cr_arrays *arrays) {
    return arrays->surface_heights || arrays->ground_heights || arrays->surface_biome_ids ||
           arrays->surface_light || wants_colours(arrays);
}

// Each chunk fills its own elements of the arrays, and each lane has its own cache of colours.
static void read_chunk(const read_chunk_t *chunk, const void *context, void *lane) {
    const reader_t *reader = context;
    const cr_arrays *arrays = reader->arrays;
    const overlap_t part = overlap_of(reader->cells, reader->world->extent, chunk->position);
    if (arrays->blocks) copy_blocks(chunk->blocks, &part, arrays->blocks);
    if (arrays->sky_light) copy_light(chunk->light, &part, SKY_SHIFT, arrays->sky_light);
    if (arrays->block_light)
        copy_light(chunk->light, &part, BLOCK_LIGHT_SHIFT, arrays->block_light);
    if (arrays->biome_ids) copy_biomes(chunk->blocks, &part, arrays->biome_ids);
    if (!arrays->heights && !reader->wants_visible_surface) return;
    map_colours_t *colours = lane;
    colours->models = reader->world->models;
    colours->registry = reader->world->registry;
    FOR_EACH_ROW (row, &part)
        for (int k = 0; k < row.count; k++)
            read_surface(reader, chunk, colours, row_position(row, k), row.index + (size_t)k);
}

static void end_lane(void *context, void *lane) {
    (void)context;
    map_colours_free(lane);
}

bool world_read(world_t *world, const cr_cells *cells, const cr_arrays *arrays, cr_error *error) {
    if (wants_colours(arrays) && !world_bake_models(world, error)) return false;
    reader_t reader = {world, cells, arrays, wants_visible_surface(arrays),
                       world->chunks.is_skyless};
    const bool wants_light = arrays->sky_light || arrays->block_light || arrays->surface_light;
    const parallel_read_t read = {.stage = wants_light ? STAGE_LIT : STAGE_BLOCKS,
                                  .read = read_chunk,
                                  .end_lane = end_lane,
                                  .lane_size = sizeof(map_colours_t),
                                  .context = &reader};
    return world_read_in_parallel(world, cells, &read, error);
}

// A read whose result is one flag for each cell.
typedef struct {
    const cr_cells *cells;
    selector_t *selector; // only for world_read_matches
    bool *mask;
} mask_query_t;

static bool match_chunk(world_t *world, int slot, void *context, cr_error *error) {
    (void)error;
    const mask_query_t *query = context;
    const block_column_t *column = world->chunks.blocks[slot];
    const overlap_t part = overlap_at(world, slot, query->cells);
    FOR_EACH_ROW (row, &part) {
        for (int k = 0; k < row.count; k++) {
            const state_t state =
                column ? block_column_get(column, row.x, row.y, row_z(row, k)) : STATE_AIR;
            query->mask[row.index + (size_t)k] = selector_has(query->selector, state);
        }
    }
    return true;
}

bool world_read_matches(world_t *world, const cr_cells *cells, const cr_selection *selection,
                        bool *matches, cr_error *error) {
    mask_query_t query = {.cells = cells};
    query.mask = matches;
    query.selector = selector_create(world->registry, selection, error);
    if (!query.selector) return false;
    const bool ok =
        world_visit_cells(world, cells, scanning(world, STAGE_BLOCKS, match_chunk, &query), error);
    selector_destroy(query.selector);
    return ok;
}

static bool mark_existing(world_t *world, const chunk_pos_t *chunks, int count, void *context,
                          cr_error *error) {
    const mask_query_t *query = context;
    assert(count <= VISIT_BATCH);
    bool exists[VISIT_BATCH];
    if (!world_has_chunks(world, chunks, count, exists, error)) return false;
    for (int i = 0; i < count; i++) {
        const overlap_t part = overlap_of(query->cells, world->extent, chunks[i]);
        FOR_EACH_ROW (row, &part) memset(&query->mask[row.index], exists[i], (size_t)row.count);
    }
    return true;
}

bool world_read_existence(world_t *world, const cr_cells *cells, bool *exists, cr_error *error) {
    return world_batch_cells(world, cells, mark_existing,
                             &(mask_query_t){.cells = cells, .mask = exists}, error);
}
