// Recolours grass, leaves and water by the biomes around them. A biome is stored for each 4 x 4 x 4
// blocks, and a block blends the four such cells whose middles surround it.
#include "mesh/builder.h"

enum { BIOME_SHIFT = 2, BIOME_SIDE = 1 << BIOME_SHIFT, STEPS = 2 * BIOME_SIDE };

// A missing neighbour continues the biome at the chunk's own edge.
static uint8_t biome_at(const mesh_builder_t *builder, block_pos_t at) {
    const block_column_t *column = builder->around->blocks[around_index_of(at)];
    if (!column) {
        column = builder->around->blocks[AROUND_MIDDLE];
        at =
            (block_pos_t){clamp_int(at.x, 0, SECTION_MASK), at.y, clamp_int(at.z, 0, SECTION_MASK)};
    }
    if (!column->biomes) return BIOME_DEFAULT;
    const int cell =
        ((at.y >> BIOME_SHIFT) * BIOME_SIDE + ((at.z & SECTION_MASK) >> BIOME_SHIFT)) * BIOME_SIDE +
        ((at.x & SECTION_MASK) >> BIOME_SHIFT);
    return column->biomes[builder->section * SECTION_BIOMES + cell];
}

// In half blocks: the share of the farther of the two biome cells along one axis.
static int far_share(int along) { return ((along - BIOME_SIDE / 2) & (BIOME_SIDE - 1)) * 2 + 1; }

static uint32_t blend_at(const mesh_builder_t *builder, const uint32_t *colours, block_pos_t at) {
    uint32_t red_and_blue = 0;
    uint32_t green = 0;
    for (int corner = 0; corner < 4; corner++) {
        const int east = corner & 1;
        const int south = corner >> 1;
        const block_pos_t sample = {at.x + east * BIOME_SIDE - BIOME_SIDE / 2, at.y,
                                    at.z + south * BIOME_SIDE - BIOME_SIDE / 2};
        const uint32_t share = (uint32_t)((east ? far_share(at.x) : STEPS - far_share(at.x)) *
                                          (south ? far_share(at.z) : STEPS - far_share(at.z)));
        const uint32_t colour = colours[biome_at(builder, sample)];
        red_and_blue += (colour & 0xff00ff) * share;
        green += (colour & 0x00ff00) * share;
    }
    return (red_and_blue / (STEPS * STEPS) & 0xff00ff) | (green / (STEPS * STEPS) & 0x00ff00);
}

void tint_faces_by_biome(mesh_builder_t *builder) {
    bool has_biomes = false;
    for (int i = 0; i < AROUND_COUNT; i++)
        has_biomes |= builder->around->blocks[i] && builder->around->blocks[i]->biomes;
    for (int i = 0; has_biomes && i < builder->face_count; i++) {
        face_t *face = &builder->faces[i];
        const int kind = face->sampling >> SAMPLE_TINT_SHIFT;
        if (kind == TINT_FIXED) continue;
        const uint32_t colour = blend_at(builder, builder->models->biome_colours[kind],
                                         cell_position((int)(face->place % SECTION_CELLS)));
        face->surface = (face->surface & ~(uint32_t)UINT16_MAX) | pack_tint(colour);
    }
}
