#include "view/lod/lod_tile.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "gen/lod_samples.h"

enum {
    LAST_FULLY_SAMPLED_LEVEL = 2, // beyond it, a texel is coarser than a tree
    HIGH_STEP = 3,
    SIDE_COUNT = 4,
};

#define WATER_LEVEL 0.875f
#define BED_SHARE 0.5f    // of the colour of water that is one block deep
#define TREE_SHADE 0.68f  // the fraction of the light that reaches the ground beside a tree
#define FLAT_WEIGHT 0.05f // so that flat ground has a side colour too
#define SPIRE_HEIGHT 1.5f // in texels above the mean; anything higher keeps its full height

// Sums over the LOD samples that make up one texel.
typedef struct {
    float covered, water;
    float height_sum, highest;
    float top[COLOUR_CHANNELS];
    float side[COLOUR_CHANNELS], side_weight;
    float steps[SIDE_COUNT];
} texel_sum_t;

static void add_colour(float sum[COLOUR_CHANNELS], const float colour[COLOUR_CHANNELS],
                       float weight) {
    for (int i = 0; i < COLOUR_CHANNELS; i++) sum[i] += colour[i] * weight;
}

static void add_top(texel_sum_t *total, lod_builder_t *builder, const lod_sample_t *sample,
                    float light) {
    const float height =
        (float)(sample->y - builder->extent.min_y) + (sample->depth ? WATER_LEVEL : 1.0f);
    const float bed =
        sample->depth && sample->low_side != STATE_AIR ? BED_SHARE / (float)(1 + sample->depth) : 0;
    total->covered++;
    total->water += sample->depth > 0 ? 1.0f : 0.0f;
    total->height_sum += height;
    total->highest = height > total->highest ? height : total->highest;
    add_colour(total->top, block_colour_of(&builder->colours, sample->top, sample->biome)->top,
               (1 - bed) * light);
    if (bed > 0)
        add_colour(total->top,
                   block_colour_of(&builder->colours, sample->low_side, sample->biome)->top, bed);
}

static void add_side(texel_sum_t *total, lod_builder_t *builder, const lod_sample_t *sample,
                     int rise, float light) {
    const state_t state = sample->depth       ? sample->top
                          : rise >= HIGH_STEP ? sample->wall
                                              : sample->low_side;
    const float weight = (float)rise + FLAT_WEIGHT;
    add_colour(total->side, block_colour_of(&builder->colours, state, sample->biome)->side,
               weight * light);
    total->side_weight += weight;
}

// A step between two samples counts half for each. At the edge of the samples there is no
// neighbour, so the slope from the other side is extrapolated.
static void add_sample(texel_sum_t *total, lod_builder_t *builder, const lod_samples_t *samples,
                       int x, int z, int spacing) {
    const lod_sample_t *sample = &samples->items[z * SECTION_SIZE + x];
    if (sample->top == STATE_AIR) return;
    const int coordinates[SIDE_COUNT] = {x - 1, x + 1, z - 1, z + 1};
    static const int OFFSETS[SIDE_COUNT] = {-1, 1, -SECTION_SIZE, SECTION_SIZE};
    const lod_sample_t *highest = sample;
    int max_drop = 0;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const bool has_neighbour = !(coordinates[side] & ~SECTION_MASK);
        const lod_sample_t *beside =
            has_neighbour ? sample + OFFSETS[side] : sample - OFFSETS[side];
        const int drop = has_neighbour ? sample->y - beside->y : beside->y - sample->y;
        total->steps[drop > 0 ? side : side ^ 1] += (float)abs(drop) / (float)(2 * spacing);
        max_drop = max_int(max_drop, sample->y - beside->y);
        if (beside->y > highest->y) highest = beside;
    }
    const int rise = highest->y - sample->y;
    const bool is_under_tree =
        rise >= HIGH_STEP &&
        builder->registry->height_class[highest->low_side] == HEIGHT_CLASS_COVER;
    const float light = is_under_tree ? TREE_SHADE : 1;
    add_top(total, builder, sample, sample->depth ? 1 : (1 + light) / 2);
    if (rise > max_drop) add_side(total, builder, highest, rise / spacing, light);
    else add_side(total, builder, sample, max_drop / spacing, 1);
}

static uint8_t to_byte(float share) { return (uint8_t)(fminf(share, 1) * UINT8_MAX + 0.5f); }

// A skyline consists of the highest points, so the height is biased towards the maximum.
static void store_texel(lod_tile_t *tile, int texel, const texel_sum_t *total, float count) {
    assert(texel >= 0 && texel < LOD_TILE_TEXELS);
    const float mean = total->covered > 0 ? total->height_sum / total->covered : 0;
    const bool is_spire = total->highest - mean > SPIRE_HEIGHT * (float)(1 << tile->level);
    const float height = is_spire ? total->highest : (mean + 3 * total->highest) / 4;
    const float side_share = total->covered > 0 ? total->covered / count / total->side_weight : 0;
    tile->heights[texel] = (uint16_t)(height * LOD_HEIGHT_UNITS);
    for (int i = 0; i < COLOUR_CHANNELS; i++) {
        tile->tops[texel][i] = to_byte(total->top[i] / count);
        tile->sides[texel][i] = to_byte(total->side[i] * side_share);
    }
    tile->tops[texel][COLOUR_CHANNELS] = to_byte(total->covered / count);
    tile->sides[texel][COLOUR_CHANNELS] = to_byte(total->water / count);
    for (int i = 0; i < SIDE_COUNT; i++)
        tile->steps[texel][i] = to_byte(sqrtf(total->steps[i] / count / LOD_MAX_SLOPE));
}

// Averages the samples into texels. `x` and `z` are the world position of the first sample, and
// `spacing` is the distance between samples, in blocks.
static void downsample(lod_tile_t *tile, lod_builder_t *builder, int32_t x, int32_t z, int spacing,
                       const lod_samples_t *samples) {
    const int group = (1 << tile->level) / spacing;
    assert(group >= 1 && group <= SECTION_SIZE);
    const int first = ((z >> tile->level) - tile->z) * LOD_TILE_SIDE + (x >> tile->level) - tile->x;
    for (int row = 0; row < SECTION_SIZE / group; row++) {
        for (int column = 0; column < SECTION_SIZE / group; column++) {
            texel_sum_t total = {0};
            for (int k = row * group; k < (row + 1) * group; k++)
                for (int i = column * group; i < (column + 1) * group; i++)
                    add_sample(&total, builder, samples, i, k, spacing);
            store_texel(tile, first + row * LOD_TILE_SIDE + column, &total, (float)(group * group));
        }
    }
}

void lod_tile_set_chunk(lod_tile_t *tile, lod_builder_t *builder, chunk_pos_t chunk,
                        const lod_samples_t *samples) {
    downsample(tile, builder, chunk.x * SECTION_SIZE, chunk.z * SECTION_SIZE, 1, samples);
}

void lod_tile_generate(lod_tile_t *tile, lod_builder_t *builder, const generator_t *generator) {
    const int spacing = tile->level > LAST_FULLY_SAMPLED_LEVEL ? 1 << (tile->level - 1) : 1;
    const int count = lod_tile_chunks(tile) / spacing;
    memset(tile->heights, 0, sizeof *tile - offsetof(lod_tile_t, heights));
    for (int i = 0; generator && i < count * count; i++) {
        const chunk_pos_t chunk =
            chunk_offset(lod_tile_corner(tile), i % count * spacing, i / count * spacing);
        const int32_t x = chunk.x * SECTION_SIZE;
        const int32_t z = chunk.z * SECTION_SIZE;
        lod_samples_t samples;
        if (!chunk_is_in_world(chunk)) continue;
        if (spacing == 1) generator_sample_chunk(generator, chunk, &samples);
        else generator_sample_area(generator, x, z, spacing, &samples);
        downsample(tile, builder, x, z, spacing, &samples);
    }
}
