// Tints grass, leaves and water by the surrounding biomes. A biome is stored for each cell of 4 x 4
// x 4 blocks. A 3 x 3 box blur averages the cells' colours, and each block then interpolates
// between the four nearest cell centres, so a border fades over 12 blocks.
#include <string.h>

#include "mesh/builder.h"

enum {
    CELL_SHIFT = 2,
    CELL = 1 << CELL_SHIFT,      // the side of a biome cell, in blocks
    CELLS = SECTION_SIZE / CELL, // along a section's side
    BLURRED = CELLS + 2,
    MARGIN = 2,
    GATHERED = CELLS + 2 * MARGIN,
    STEPS = 2 * CELL,  // interpolation weights are in half blocks
    CHANNEL_BITS = 20, // three channels are summed at once, in one word
};

// One horizontal layer of a section's biome cells, with a margin. It is filled on first use.
typedef struct {
    bool is_gathered, is_uniform;
    biome_t biomes[GATHERED][GATHERED];
    bool is_blurred[TINT_KINDS];
    uint64_t sums[TINT_KINDS][BLURRED][BLURRED];
    uint16_t uniform_tints[TINT_KINDS];
} biome_layer_t;

// A missing neighbour continues the biome at the chunk's own edge.
static biome_t biome_at(const neighbourhood_t *around, block_pos_t at) {
    const block_column_t *column = around->blocks[around_index_of(at)];
    if (column) return block_column_biome(column, at.x, at.y, at.z);
    return block_column_biome(around->blocks[AROUND_MIDDLE], clamp_int(at.x, 0, SECTION_MASK), at.y,
                              clamp_int(at.z, 0, SECTION_MASK));
}

// Copies the cells that one chunk of the neighbourhood gives to the layer.
ALWAYS_INLINE void gather_chunk(const neighbourhood_t *around, int dx, int dz, int y,
                                biome_layer_t *layer) {
    const block_column_t *column = around->blocks[around_index(dx, dz)];
    const int first_x = max_int(dx * CELLS, -MARGIN);
    const int end_x = min_int((dx + 1) * CELLS, CELLS + MARGIN);
    const int end_z = min_int((dz + 1) * CELLS, CELLS + MARGIN);
    for (int z = max_int(dz * CELLS, -MARGIN); z < end_z; z++) {
        biome_t *row = &layer->biomes[z + MARGIN][MARGIN];
        if (column && column->biomes) {
            const biome_t *cells = &column->biomes[column_biome_index(first_x * CELL, y, z * CELL)];
            memcpy(&row[first_x], cells, (size_t)(end_x - first_x) * sizeof *row);
            continue;
        }
        for (int x = first_x; x < end_x; x++)
            row[x] = biome_at(around, (block_pos_t){x * CELL, y, z * CELL});
    }
}

static void gather(const mesh_builder_t *builder, int y, biome_layer_t *layer) {
#pragma GCC unroll 9
    for (int i = 0; i < AROUND_COUNT; i++) {
        const chunk_pos_t step = around_chunk((chunk_pos_t){0, 0}, i);
        gather_chunk(builder->around, step.x, step.z, y, layer);
    }
    const biome_t *all = (const biome_t *)layer->biomes;
    layer->is_gathered = true;
    layer->is_uniform = !memcmp(all, all + 1, sizeof layer->biomes - sizeof *all);
    for (int kind = TINT_GRASS; kind < TINT_KINDS; kind++) {
        layer->is_blurred[kind] = false;
        layer->uniform_tints[kind] = pack_tint(biome_colour(builder->models, kind, all[0]));
    }
}

static uint64_t spread_channels(uint64_t rgb) {
    return (rgb >> 16) << 2 * CHANNEL_BITS | (rgb >> 8 & UINT8_MAX) << CHANNEL_BITS |
           (rgb & UINT8_MAX);
}

static void blur(const models_t *models, biome_layer_t *layer, int kind) {
    uint64_t rows[GATHERED][BLURRED];
    for (int z = 0; z < GATHERED; z++) {
        uint64_t cells[GATHERED];
        for (int x = 0; x < GATHERED; x++)
            cells[x] = spread_channels(biome_colour(models, kind, layer->biomes[z][x]));
        for (int x = 0; x < BLURRED; x++) rows[z][x] = cells[x] + cells[x + 1] + cells[x + 2];
    }
    for (int z = 0; z < BLURRED; z++)
        for (int x = 0; x < BLURRED; x++)
            layer->sums[kind][z][x] = rows[z][x] + rows[z + 1][x] + rows[z + 2][x];
    layer->is_blurred[kind] = true;
}

static uint16_t blend_at(const uint64_t sums[BLURRED][BLURRED], block_pos_t at) {
    const int x = (at.x + CELL / 2) >> CELL_SHIFT;
    const int z = (at.z + CELL / 2) >> CELL_SHIFT;
    const uint64_t east = (uint64_t)((at.x + CELL / 2) % CELL * 2 + 1); // in half blocks
    const uint64_t south = (uint64_t)((at.z + CELL / 2) % CELL * 2 + 1);
    const uint64_t sum = (sums[z][x] * (STEPS - east) + sums[z][x + 1] * east) * (STEPS - south) +
                         (sums[z + 1][x] * (STEPS - east) + sums[z + 1][x + 1] * east) * south;
    uint32_t rgb = 0;
    for (int channel = 0; channel < 3; channel++)
        rgb |=
            (uint32_t)(sum >> channel * CHANNEL_BITS & low_bits(CHANNEL_BITS)) / (9 * STEPS * STEPS)
            << 8 * channel;
    return pack_tint(rgb);
}

static uint16_t tint_at(const mesh_builder_t *builder, biome_layer_t layers[CELLS], block_pos_t at,
                        int kind) {
    biome_layer_t *layer = &layers[at.y >> CELL_SHIFT];
    if (!layer->is_gathered) gather(builder, builder->section * SECTION_SIZE + at.y, layer);
    if (layer->is_uniform) return layer->uniform_tints[kind];
    if (!layer->is_blurred[kind]) blur(builder->models, layer, kind);
    return blend_at(layer->sums[kind], at);
}

static void tint_faces(const mesh_builder_t *builder, biome_layer_t layers[CELLS], face_t *first,
                       const face_t *end) {
    for (face_t *face = first; face < end; face++) {
        const int kind = face->sampling >> SAMPLE_TINT_SHIFT;
        if (kind != TINT_FIXED)
            face->tint = tint_at(builder, layers, cell_position(face->cell), kind);
    }
}

void tint_faces_by_biome(mesh_builder_t *builder) {
    bool has_biomes = false;
    for (int i = 0; i < AROUND_COUNT; i++)
        has_biomes |= builder->around->blocks[i] && builder->around->blocks[i]->biomes;
    if (!has_biomes) return;
    biome_layer_t layers[CELLS];
    for (int i = 0; i < CELLS; i++) layers[i].is_gathered = false;
    for (int list = 0; list < FACE_LISTS; list++)
        tint_faces(builder, layers, builder->first.of[list], builder->ends[FACE_NONE].of[list]);
}
