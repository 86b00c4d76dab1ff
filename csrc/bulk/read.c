#include "bulk/read.h"

#include <assert.h>
#include <string.h>

#include "base/numbers.h"
#include "bulk/map/colours.h"
#include "bulk/parallel_read.h"
#include "bulk/tops.h"
#include "chunk/overlap_copy.h"
#include "world/listing.h"

typedef struct {
    const world_t *world;
    const cr_cells *cells;
    const cr_arrays *arrays;
    bool is_skyless;
} reader_t;

static void copy_blocks(const block_column_t *column, const overlap_t *overlap, state_t *states) {
    FOR_EACH_SECTION (part, overlap) {
        const int index = overlap_section(&part);
        if (column && column->sections[index])
            overlap_read_states(&part, column->sections[index], states);
        else overlap_fill_states(&part, column ? column->uniform[index] : STATE_AIR, states);
    }
}

// `shift` selects the channel: sky light or block light.
static void copy_light(const light_column_t *column, const overlap_t *overlap, int shift,
                       uint8_t *levels) {
    FOR_EACH_SECTION (part, overlap) {
        const int index = overlap_section(&part);
        const uint8_t *section = column ? column->sections[index] : NULL;
        if (!section) {
            const uint8_t uniform = column ? column->uniform[index] : 0;
            overlap_fill_bytes(&part, uniform >> shift & LIGHT_MAX, levels);
            continue;
        }
        const int last_y = part.low[AXIS_Y] + (part.count[AXIS_Y] - 1) * part.step[AXIS_Y];
        const int end = cell_index(0, last_y, 0) + PLANE_CELLS;
        uint8_t channel[SECTION_CELLS];
        for (int cell = cell_index(0, part.low[AXIS_Y], 0); cell < end; cell++)
            channel[cell] =
                shift == SKY_SHIFT ? section[cell] >> SKY_SHIFT : section[cell] & LIGHT_MAX;
        overlap_read_bytes(&part, channel, levels);
    }
}

static void copy_biomes(const block_column_t *column, const overlap_t *overlap, biome_t *biomes) {
    if (!column || !column->biomes) {
        overlap_fill_states(overlap, BIOME_DEFAULT, biomes);
        return;
    }
    enum { BIOME_SIDE = 4 };
    FOR_EACH_ROW (row, overlap) {
        biome_t *out = &biomes[row.index];
        if (row.count < SECTION_SIZE) {
            for (int k = 0; k < row.count; k++)
                out[k] = block_column_biome(column, row.x, row.y, row_z(row, k));
            continue;
        }
        for (int z = 0; z < SECTION_SIZE; z += BIOME_SIDE) {
            const biome_t biome = block_column_biome(column, row.x, row.y, z);
            for (int k = 0; k < BIOME_SIDE; k++) out[z + k] = biome;
        }
    }
}

// In these, a `level` is the part of an overlap at one y.

// The top block under a row's k-th cell.
static inline block_pos_t top_at(const int16_t tops[PLANE_CELLS], row_t row, int k) {
    const int z = (row.z & SECTION_MASK) + k * row.step;
    return (block_pos_t){row.x, tops[(row.x & SECTION_MASK) * SECTION_SIZE + z], z};
}

static void copy_heights(const reader_t *reader, overlap_t level, const int16_t tops[PLANE_CELLS],
                         int32_t *heights) {
    const int min_y = reader->world->extent.min_y;
    FOR_EACH_ROW (row, &level) {
        const int16_t *ys = &tops[row_start_transposed(row) % PLANE_CELLS];
        int32_t *out = &heights[row.index];
        if (row.count == SECTION_SIZE) { // apart, so that it is vectorized
            for (int k = 0; k < SECTION_SIZE; k++) out[k] = min_y + ys[k];
        } else {
            for (int k = 0; k < row.count; k++) out[k] = min_y + ys[k * row.step];
        }
    }
}

static void copy_surface_biomes(const block_column_t *column, overlap_t level,
                                const int16_t tops[PLANE_CELLS], biome_t *biomes) {
    if (!column || !column->biomes) {
        overlap_fill_states(&level, BIOME_DEFAULT, biomes);
        return;
    }
    FOR_EACH_ROW (row, &level) {
        for (int k = 0; k < row.count; k++) {
            const block_pos_t top = top_at(tops, row, k);
            biomes[row.index + (size_t)k] =
                block_column_biome(column, top.x, max_int(top.y, 0), top.z);
        }
    }
}

static void copy_surface_light(const reader_t *reader, const light_column_t *column,
                               overlap_t level, const int16_t tops[PLANE_CELLS]) {
    uint8_t *light = reader->arrays->surface_light;
    FOR_EACH_ROW (row, &level)
        for (int k = 0; k < row.count; k++)
            light[row.index + (size_t)k] =
                light_over_top(column, reader->is_skyless, top_at(tops, row, k));
}

static void copy_colours(const reader_t *reader, const read_chunk_t *chunk, overlap_t level,
                         const int16_t tops[PLANE_CELLS], map_colours_t *colours) {
    const cr_arrays *arrays = reader->arrays;
    const int min_y = reader->world->extent.min_y;
    colours->models = reader->world->models;
    colours->registry = reader->world->registry;
    FOR_EACH_ROW (row, &level) {
        for (int k = 0; k < row.count; k++) {
            const size_t index = row.index + (size_t)k;
            const map_sample_t sample = map_colours_sample(colours, chunk, top_at(tops, row, k));
            if (arrays->colour_heights) arrays->colour_heights[index] = min_y + sample.y;
            if (arrays->surface_colours)
                memcpy(&arrays->surface_colours[index * IMAGE_CHANNELS], sample.colour,
                       IMAGE_CHANNELS);
        }
    }
}

static bool wants_colours(const cr_arrays *arrays) {
    return arrays->surface_colours || arrays->colour_heights;
}

static bool wants_visible_surface(const cr_arrays *arrays) {
    return arrays->surface_heights || arrays->surface_biome_ids || arrays->surface_light ||
           wants_colours(arrays);
}

// Fills the arrays that describe what lies at or below each cell.
static void read_surface(const reader_t *reader, const read_chunk_t *chunk, const overlap_t *level,
                         map_colours_t *colours) {
    const cr_arrays *arrays = reader->arrays;
    const registry_t *registry = reader->world->registry;
    int16_t tops[PLANE_CELLS];
    if (arrays->heights) {
        find_tops(chunk, registry, TOP_ANY, level, tops);
        copy_heights(reader, *level, tops, arrays->heights);
    }
    if (arrays->ground_heights) {
        find_tops(chunk, registry, TOP_GROUND, level, tops);
        copy_heights(reader, *level, tops, arrays->ground_heights);
    }
    if (!wants_visible_surface(arrays)) return;
    find_tops(chunk, registry, TOP_VISIBLE, level, tops);
    if (arrays->surface_heights) copy_heights(reader, *level, tops, arrays->surface_heights);
    if (arrays->surface_biome_ids)
        copy_surface_biomes(chunk->blocks, *level, tops, arrays->surface_biome_ids);
    if (arrays->surface_light) copy_surface_light(reader, chunk->light, *level, tops);
    if (wants_colours(arrays)) copy_colours(reader, chunk, *level, tops, colours);
}

// Each chunk fills its own elements of the arrays, and a lane's memory is its cache of
// colours, if any are wanted.
static void read_chunk(const read_chunk_t *chunk, const void *context, void *lane) {
    const reader_t *reader = context;
    const cr_arrays *arrays = reader->arrays;
    const overlap_t part = overlap_of(reader->cells, reader->world->extent, chunk->position);
    if (arrays->blocks) copy_blocks(chunk->blocks, &part, arrays->blocks);
    if (arrays->sky_light) copy_light(chunk->light, &part, SKY_SHIFT, arrays->sky_light);
    if (arrays->block_light)
        copy_light(chunk->light, &part, BLOCK_LIGHT_SHIFT, arrays->block_light);
    if (arrays->biome_ids) copy_biomes(chunk->blocks, &part, arrays->biome_ids);
    if (!arrays->heights && !arrays->ground_heights && !wants_visible_surface(arrays)) return;
    for (int j = 0; j < part.count[AXIS_Y]; j++) {
        overlap_t level = part;
        level.low[AXIS_Y] += j * part.step[AXIS_Y];
        level.count[AXIS_Y] = 1;
        level.first += (size_t)j * part.strides[AXIS_Y];
        read_surface(reader, chunk, &level, lane);
    }
}

static void end_lane(void *context, void *lane) {
    const reader_t *reader = context;
    if (wants_colours(reader->arrays)) map_colours_free(lane);
}

bool world_read(world_t *world, const cr_cells *cells, const cr_arrays *arrays, cr_error *error) {
    if (wants_colours(arrays) && !world_bake_models(world, error)) return false;
    reader_t reader = {world, cells, arrays, world->chunks.is_skyless};
    const bool wants_light = arrays->sky_light || arrays->block_light || arrays->surface_light;
    // A read of the surface needs only the highest few sections, so it unpacks no others.
    const parallel_read_t read = {.may_scan = !wants_light && !arrays->blocks,
                                  .stage = wants_light ? STAGE_LIT : STAGE_BLOCKS,
                                  .read = read_chunk,
                                  .end_lane = end_lane,
                                  .lane_size = wants_colours(arrays) ? sizeof(map_colours_t) : 0,
                                  .context = &reader};
    return world_read_in_parallel(world, cells, &read, error);
}

typedef struct {
    const cr_cells *cells;
    bool *exists;
} existence_query_t;

static bool mark_existing(world_t *world, const chunk_pos_t *chunks, int count, void *context,
                          cr_error *error) {
    const existence_query_t *query = context;
    assert(count <= VISIT_BATCH);
    bool exists[VISIT_BATCH];
    if (!world_has_chunks(world, chunks, count, exists, error)) return false;
    for (int i = 0; i < count; i++) {
        const overlap_t part = overlap_of(query->cells, world->extent, chunks[i]);
        overlap_fill_bytes(&part, exists[i], (uint8_t *)query->exists);
    }
    return true;
}

bool world_read_existence(world_t *world, const cr_cells *cells, bool *exists, cr_error *error) {
    return world_batch_cells(world, cells, mark_existing,
                             &(existence_query_t){.cells = cells, .exists = exists}, error);
}
