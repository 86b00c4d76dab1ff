// Recolours grass, leaves and water by the biomes around them. A biome is stored for each 4 x 4 x 4
// blocks. Each such cell takes the mean colour of the nine around it, and a block blends the four
// cells whose middles surround it, so a border fades over 12 blocks.
#include <string.h>

#include "mesh/builder.h"

enum {
    CELL_SHIFT = 2,
    CELL = 1 << CELL_SHIFT,
    CELLS = SECTION_SIZE / CELL,
    BLURRED = CELLS + 2,
    GATHERED = CELLS + 4,
    STEPS = 2 * CELL,
    CHANNEL_BITS = 20, // three channels are summed at once, in one word
};

// One level of a section's cells, with a margin.
typedef struct {
    bool is_gathered, is_uniform;
    biome_t biomes[GATHERED][GATHERED];
    bool is_blurred[TINT_KINDS];
    uint64_t sums[TINT_KINDS][BLURRED][BLURRED];
    uint16_t uniform_tints[TINT_KINDS];
} level_t;

// A missing neighbour continues the biome at the chunk's own edge.
static biome_t biome_at(const neighbourhood_t *around, block_pos_t at) {
    const block_column_t *column = around->blocks[around_index_of(at)];
    if (column) return block_column_biome(column, at.x, at.y, at.z);
    return block_column_biome(around->blocks[AROUND_MIDDLE], clamp_int(at.x, 0, SECTION_MASK), at.y,
                              clamp_int(at.z, 0, SECTION_MASK));
}

static void gather(const mesh_builder_t *builder, int y, level_t *level) {
    for (int z = 0; z < GATHERED; z++)
        for (int x = 0; x < GATHERED; x++)
            level->biomes[z][x] =
                biome_at(builder->around, (block_pos_t){(x - 2) * CELL, y, (z - 2) * CELL});
    const biome_t *all = (const biome_t *)level->biomes;
    level->is_gathered = true;
    level->is_uniform = !memcmp(all, all + 1, sizeof level->biomes - sizeof *all);
    for (int kind = TINT_GRASS; kind < TINT_KINDS; kind++) {
        level->is_blurred[kind] = false;
        level->uniform_tints[kind] = pack_tint(biome_colour(builder->models, kind, all[0]));
    }
}

static uint64_t spread_channels(uint64_t rgb) {
    return (rgb >> 16) << 2 * CHANNEL_BITS | (rgb >> 8 & UINT8_MAX) << CHANNEL_BITS |
           (rgb & UINT8_MAX);
}

static void blur(const models_t *models, level_t *level, int kind) {
    uint64_t rows[GATHERED][BLURRED];
    for (int z = 0; z < GATHERED; z++) {
        uint64_t cells[GATHERED];
        for (int x = 0; x < GATHERED; x++)
            cells[x] = spread_channels(biome_colour(models, kind, level->biomes[z][x]));
        for (int x = 0; x < BLURRED; x++) rows[z][x] = cells[x] + cells[x + 1] + cells[x + 2];
    }
    for (int z = 0; z < BLURRED; z++)
        for (int x = 0; x < BLURRED; x++)
            level->sums[kind][z][x] = rows[z][x] + rows[z + 1][x] + rows[z + 2][x];
    level->is_blurred[kind] = true;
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

static uint16_t tint_at(const mesh_builder_t *builder, level_t levels[CELLS], block_pos_t at,
                        int kind) {
    level_t *level = &levels[at.y >> CELL_SHIFT];
    if (!level->is_gathered) gather(builder, builder->section * SECTION_SIZE + at.y, level);
    if (level->is_uniform) return level->uniform_tints[kind];
    if (!level->is_blurred[kind]) blur(builder->models, level, kind);
    return blend_at(level->sums[kind], at);
}

static void tint_faces(const mesh_builder_t *builder, level_t levels[CELLS], face_t *first,
                       const face_t *end) {
    for (face_t *face = first; face < end; face++) {
        const int kind = face->sampling >> SAMPLE_TINT_SHIFT;
        if (kind != TINT_FIXED)
            face->tint = tint_at(builder, levels, cell_position(face->cell), kind);
    }
}

void tint_faces_by_biome(mesh_builder_t *builder) {
    bool has_biomes = false;
    for (int i = 0; i < AROUND_COUNT; i++)
        has_biomes |= builder->around->blocks[i] && builder->around->blocks[i]->biomes;
    if (!has_biomes) return;
    level_t levels[CELLS];
    for (int i = 0; i < CELLS; i++) levels[i].is_gathered = false;
    tint_faces(builder, levels, builder->first.plain, builder->ends[FACE_NONE].plain);
    tint_faces(builder, levels, builder->first.rest, builder->ends[FACE_NONE].rest);
}
