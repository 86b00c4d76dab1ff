#include "view/lod/lod_tile.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "gen/lod_samples.h"

enum {
    LAST_LEVEL_BY_CHUNK = 2, // beyond it, a texel is coarser than a tree
    HIGH_STEP = 3,
    SIDE_COUNT = 4,
};

#define WATER_LEVEL 0.875f
#define BED_SHARE 0.5f     // of the colour of water that is one block deep
#define UNDER_TREES 0.68f  // of the light
#define LEVEL_WEIGHT 0.05f // so that level ground has a side colour too
#define SPIRE 1.5f         // in texels above the mean: so high a thing keeps its whole height

// The glimpses that make up one texel.
typedef struct {
    float land, water;
    float height_sum, highest;
    float top[COLOUR_CHANNELS];
    float side[COLOUR_CHANNELS], side_weight;
    float steps[SIDE_COUNT];
} tally_t;

static void add_colour(float sum[COLOUR_CHANNELS], const float colour[COLOUR_CHANNELS],
                       float weight) {
    for (int i = 0; i < COLOUR_CHANNELS; i++) sum[i] += colour[i] * weight;
}

static void add_top(tally_t *tally, lod_painter_t *painter, const lod_sample_t *sample,
                    float light) {
    const float height =
        (float)(sample->y - painter->extent.min_y) + (sample->depth ? WATER_LEVEL : 1.0f);
    const float bed =
        sample->depth && sample->low_side != STATE_AIR ? BED_SHARE / (float)(1 + sample->depth) : 0;
    tally->land++;
    tally->water += sample->depth > 0 ? 1.0f : 0.0f;
    tally->height_sum += height;
    tally->highest = height > tally->highest ? height : tally->highest;
    add_colour(tally->top, block_colour_of(&painter->colours, sample->top, sample->biome)->top,
               (1 - bed) * light);
    if (bed > 0)
        add_colour(tally->top,
                   block_colour_of(&painter->colours, sample->low_side, sample->biome)->top, bed);
}

static void add_side(tally_t *tally, lod_painter_t *painter, const lod_sample_t *sample, int rise,
                     float light) {
    const state_t state = sample->depth       ? sample->top
                          : rise >= HIGH_STEP ? sample->wall
                                              : sample->low_side;
    const float weight = (float)rise + LEVEL_WEIGHT;
    add_colour(tally->side, block_colour_of(&painter->colours, state, sample->biome)->side,
               weight * light);
    tally->side_weight += weight;
}

// Each step counts half for the glimpse at its top, and half for the one at its foot. Beyond the
// last row there is no neighbour, and the slope is taken to go on.
static void add_sample(tally_t *tally, lod_painter_t *painter, const lod_samples_t *samples, int x,
                       int z, int spacing) {
    const lod_sample_t *own = &samples->items[z * SECTION_SIZE + x];
    if (own->top == STATE_AIR) return;
    const int places[SIDE_COUNT] = {x - 1, x + 1, z - 1, z + 1};
    static const int OFFSETS[SIDE_COUNT] = {-1, 1, -SECTION_SIZE, SECTION_SIZE};
    const lod_sample_t *highest = own;
    int deepest = 0;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const bool is_there = !(places[side] & ~SECTION_MASK);
        const lod_sample_t *beside = is_there ? own + OFFSETS[side] : own - OFFSETS[side];
        const int drop = is_there ? own->y - beside->y : beside->y - own->y;
        tally->steps[drop > 0 ? side : side ^ 1] += (float)abs(drop) / (float)(2 * spacing);
        deepest = max_int(deepest, own->y - beside->y);
        if (beside->y > highest->y) highest = beside;
    }
    const int rise = highest->y - own->y;
    const bool is_under_tree =
        rise >= HIGH_STEP &&
        painter->registry->height_class[highest->low_side] == HEIGHT_CLASS_COVER;
    const float light = is_under_tree ? UNDER_TREES : 1;
    add_top(tally, painter, own, own->depth ? 1 : (1 + light) / 2);
    if (rise > deepest) add_side(tally, painter, highest, rise / spacing, light);
    else add_side(tally, painter, own, deepest / spacing, 1);
}

static uint8_t to_byte(float share) { return (uint8_t)(fminf(share, 1) * UINT8_MAX + 0.5f); }

// A skyline is made of what stands highest, so the height leans that way.
static void store_texel(lod_tile_t *tile, int texel, const tally_t *tally, float count) {
    const float mean = tally->land > 0 ? tally->height_sum / tally->land : 0;
    const bool is_spire = tally->highest - mean > SPIRE * (float)(1 << tile->level);
    const float height = is_spire ? tally->highest : (mean + 3 * tally->highest) / 4;
    const float side_share = tally->land > 0 ? tally->land / count / tally->side_weight : 0;
    tile->heights[texel] = (uint16_t)(height * FAR_HEIGHT_UNITS);
    for (int i = 0; i < COLOUR_CHANNELS; i++) {
        tile->tops[texel][i] = to_byte(tally->top[i] / count);
        tile->sides[texel][i] = to_byte(tally->side[i] * side_share);
    }
    tile->tops[texel][COLOUR_CHANNELS] = to_byte(tally->land / count);
    tile->sides[texel][COLOUR_CHANNELS] = to_byte(tally->water / count);
    for (int i = 0; i < SIDE_COUNT; i++)
        tile->steps[texel][i] = to_byte(sqrtf(tally->steps[i] / count / FAR_STEEPEST));
}

// `x` and `z` are the world's, of the first of glimpses that are `spacing` apart.
static void paint(lod_tile_t *tile, lod_painter_t *painter, int32_t x, int32_t z, int spacing,
                  const lod_samples_t *samples) {
    const int group = (1 << tile->level) / spacing;
    const int first = ((z >> tile->level) - tile->z) * LOD_TILE_SIDE + (x >> tile->level) - tile->x;
    for (int row = 0; row < SECTION_SIZE / group; row++) {
        for (int column = 0; column < SECTION_SIZE / group; column++) {
            tally_t tally = {0};
            for (int k = row * group; k < (row + 1) * group; k++)
                for (int i = column * group; i < (column + 1) * group; i++)
                    add_sample(&tally, painter, samples, i, k, spacing);
            store_texel(tile, first + row * LOD_TILE_SIDE + column, &tally, (float)(group * group));
        }
    }
}

void lod_tile_paint_chunk(lod_tile_t *tile, lod_painter_t *painter, chunk_pos_t chunk,
                          const lod_samples_t *samples) {
    paint(tile, painter, chunk.x * SECTION_SIZE, chunk.z * SECTION_SIZE, 1, samples);
}

void lod_tile_generate(lod_tile_t *tile, lod_painter_t *painter, const generator_t *generator) {
    const int spacing = tile->level > LAST_LEVEL_BY_CHUNK ? 1 << (tile->level - 1) : 1;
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
        paint(tile, painter, x, z, spacing, &samples);
    }
}
