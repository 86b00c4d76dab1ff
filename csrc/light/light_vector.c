// The vector light kernel. For each channel it seeds level 15 from the neighbourhood's trait masks,
// runs the flood fill, and turns the resulting bit planes into light bytes. light/flood.h describes
// the flood and its layout.
#include "base/shared.h"
#include "light/flood.h"

// One trait's masks for one section of each tile.
typedef struct {
    const uint16_t *rows[AROUND_COUNT];
} tile_masks_t;

static tile_masks_t masks_of(const neighbourhood_t *around, int section, trait_t trait) {
    tile_masks_t masks;
    for (int tile = 0; tile < AROUND_COUNT; tile++)
        masks.rows[tile] = block_column_mask(around->blocks[transpose_index(tile)],
                                             around->registry, section, trait);
    return masks;
}

ALWAYS_INLINE u16x16 tile_at(const tile_masks_t *masks, int tile, int y) {
    return load_u16(&masks->rows[tile][(y & SECTION_MASK) * SECTION_SIZE]);
}

// The cells that can affect the middle chunk: those within 14 steps of it, in chunks that exist.
static bit_layer_t cells_in_range(const neighbourhood_t *around) {
    bit_layer_t in_range = *VECTOR(flood_reach)(LIGHT_MAX);
    for (int tile = 0; tile < AROUND_COUNT; tile++)
        if (!around->blocks[transpose_index(tile)]) in_range.tiles[tile] = (u16x16){0};
    return in_range;
}

// Given a layer's cells of level 15, marks every other cell that light can enter as unlit.
ALWAYS_INLINE void seed_layer(bit_flood_t *flood, int y, const bit_layer_t *in_range,
                              const tile_masks_t *walls) {
    u16x16 any_lit = {0};
    u16x16 any_unlit = {0};
#pragma GCC unroll 9
    for (int tile = 0; tile < AROUND_COUNT; tile++) {
        const u16x16 lit = flood->frontier.layers[y].tiles[tile];
        const u16x16 unlit = in_range->tiles[tile] & ~(tile_at(walls, tile, y) | lit);
        flood->unlit[y].tiles[tile] = unlit;
        any_lit |= lit;
        any_unlit |= unlit;
    }
    layer_set_put(&flood->frontier.live, y, any_bits(any_lit));
    layer_set_put(&flood->has_unlit, y, any_bits(any_unlit));
}

// The sections in which any of the nine chunks may have a trait.
static uint64_t sections_with(const neighbourhood_t *around, int height, trait_t trait) {
    uint64_t sections = 0;
    for (int i = 0; i < AROUND_COUNT; i++)
        for (int section = 0; section * SECTION_SIZE < height; section++)
            if (block_column_mask(around->blocks[i], around->registry, section, trait) !=
                EMPTY_MASK)
                sections |= UINT64_C(1) << section;
    return sections;
}

// One channel of the middle chunk. Only the sections that were flooded have planes.
typedef struct {
    level_plane_t *planes;
    uint64_t flooded; // a bit for each section that has planes
    uint64_t full;    // the other sections are at level 15 if their bit is set here, or else at 0
} levels_t;

static void open_section(levels_t *levels, int section) {
    levels->flooded |= UINT64_C(1) << section;
    memset(&levels->planes[section * SECTION_SIZE], 0, SECTION_SIZE * sizeof(level_plane_t));
}

// Sky light falls at level 15 until a block dims it or a barrier stops it. Sections above the
// highest such block need no flood. Seeding stops at the first section that is more than 14 layers
// below all direct light, since it and those below it stay dark.
static void seed_sky(bit_flood_t *flood, const neighbourhood_t *around, const bit_layer_t *in_range,
                     levels_t *levels) {
    const uint64_t shaded = sections_with(around, flood->height, TRAIT_DIMS_SKY) | flood->special;
    const int section_count = shaded ? 64 - __builtin_clzll(shaded) : 0;
    levels->full = ~low_bits(section_count);
    flood->height = section_count * SECTION_SIZE;
    flood->frontier.live = (layer_set_t){0};
    flood->has_unlit = (layer_set_t){0};
    flood->frontier.layers[flood->height] = *in_range;
    layer_set_put(&flood->frontier.live, flood->height, true);
    for (int section = section_count - 1; section >= 0; section--) {
        const int top = (section + 1) * SECTION_SIZE;
        if (top < flood->height && !layer_set_has(&flood->frontier.live, top + LIGHT_MAX - 2))
            break;
        const tile_masks_t walls = masks_of(around, section, TRAIT_STOPS_LIGHT);
        const tile_masks_t shade = masks_of(around, section, TRAIT_DIMS_SKY);
        open_section(levels, section);
        for (int y = top - 1; y >= top - SECTION_SIZE; y--) {
            bit_layer_t *sky = &flood->frontier.layers[y];
            for (int tile = 0; tile < AROUND_COUNT; tile++)
                sky->tiles[tile] = sky[1].tiles[tile] & ~tile_at(&shade, tile, y);
            if (flood->barriers[y]) {
                for (int tile = 0; tile < AROUND_COUNT; tile++)
                    sky->tiles[tile] &= ~flood->barriers[y]->up.tiles[tile];
            }
            seed_layer(flood, y, in_range, &walls);
        }
    }
}

// Seeds the sources of level 15. Only sections that some source can reach are flooded.
static void seed_block_light(bit_flood_t *flood, const neighbourhood_t *around,
                             const bit_layer_t *in_range, levels_t *levels) {
    const uint64_t bright = sections_with(around, flood->height, TRAIT_FULL_EMISSION);
    const uint64_t near = bright | bright << 1 | bright >> 1 | flood->dimly_lit;
    flood->frontier.live = (layer_set_t){0};
    flood->has_unlit = (layer_set_t){0};
    for (uint64_t todo = near & low_bits(flood->height >> SECTION_SHIFT); todo;) {
        const int section = take_lowest_bit(&todo);
        const tile_masks_t walls = masks_of(around, section, TRAIT_STOPS_LIGHT);
        const tile_masks_t emitters = masks_of(around, section, TRAIT_FULL_EMISSION);
        open_section(levels, section);
        for (int y = section * SECTION_SIZE; y < (section + 1) * SECTION_SIZE; y++) {
            for (int tile = 0; tile < AROUND_COUNT; tile++)
                flood->frontier.layers[y].tiles[tile] =
                    in_range->tiles[tile] & tile_at(&emitters, tile, y);
            seed_layer(flood, y, in_range, &walls);
        }
    }
}

// The level that all the cells of these planes share, or -1.
static int common_level(const level_plane_t *planes, int count) {
    u16x16 differences = {0};
    int level = 0;
    for (int bit = 0; bit < LEVEL_BITS; bit++) {
        const int first = planes[0].bits[bit][0] & 1;
        level |= first << bit;
        for (int y = 0; y < count; y++)
            differences |= planes[y].bits[bit] ^ splat_u16(first ? UINT16_MAX : 0);
    }
    return any_bits(differences) ? -1 : level;
}

static int section_level(const levels_t *levels, int section) {
    if (levels->flooded >> section & 1)
        return common_level(&levels->planes[section * SECTION_SIZE], SECTION_SIZE);
    return levels->full >> section & 1 ? LIGHT_MAX : 0;
}

enum { PLANE_VECTORS = PLANE_CELLS / sizeof(u8x32) };

// ORs one channel of a plane into its light bytes. `level` is the level of the whole section, or -1
// if it varies.
ALWAYS_INLINE void add_channel(u8x32 bytes[PLANE_VECTORS], const level_plane_t *plane, int level,
                               channel_t channel) {
    if (level < 0) level = common_level(plane, 1);
    if (level >= 0) {
        for (int i = 0; i < PLANE_VECTORS; i++) bytes[i] |= splat_u8((uint8_t)(level << channel));
        return;
    }
    for (int bit = 0; bit < LEVEL_BITS; bit++) {
        const u8x32 weight = splat_u8((uint8_t)(1 << (bit + channel)));
#pragma GCC unroll 8
        for (int i = 0; i < PLANE_VECTORS; i++)
            bytes[i] |= bits_to_bytes(((u32x8)plane->bits[bit])[i]) & weight;
    }
}

static bool store_section(const levels_t *sky, const levels_t *block, int section,
                          light_column_t *column) {
    const int sky_level = section_level(sky, section);
    const int block_level = section_level(block, section);
    if (sky_level >= 0 && block_level >= 0) {
        column->uniform[section] = (uint8_t)(sky_level << SKY_SHIFT | block_level);
        return true;
    }
    uint8_t *cells = shared_alloc(SECTION_CELLS);
    if (!cells) return false;
    column->sections[section] = cells;
    for (int y = 0; y < SECTION_SIZE; y++) {
        u8x32 bytes[PLANE_VECTORS] = {0};
        add_channel(bytes, &sky->planes[section * SECTION_SIZE + y], sky_level, CHANNEL_SKY);
        add_channel(bytes, &block->planes[section * SECTION_SIZE + y], block_level, CHANNEL_BLOCK);
        for (int i = 0; i < PLANE_VECTORS; i++)
            store_u8(&cells[y * PLANE_CELLS + i * (int)sizeof(u8x32)], bytes[i]);
    }
    return true;
}

// Allocates the layers of a frontier, with a spare one at each end for the loads that are one lane
// off.
static bit_layer_t *frontier_layers(int height, arena_t *scratch) {
    bit_layer_t *layers = arena_alloc(scratch, (size_t)(height + 3) * sizeof *layers);
    return layers ? layers + 1 : NULL;
}

static bool open_flood(bit_flood_t *flood, const neighbourhood_t *around, arena_t *scratch) {
    const int height = light_active_height(around);
    *flood = (bit_flood_t){
        .height = height,
        .barriers = arena_zeroed(scratch, (size_t)height * sizeof(barriers_t *)),
        .unlit = arena_alloc(scratch, (size_t)height * sizeof(bit_layer_t)),
        .frontier.layers = frontier_layers(height, scratch),
        .spare = frontier_layers(height, scratch),
    };
    if (!flood->barriers || !flood->unlit || !flood->frontier.layers || !flood->spare) return false;
    return VECTOR(flood_add_special_blocks)(flood, around, scratch);
}

light_column_t *VECTOR(light_chunk)(const neighbourhood_t *around, arena_t *scratch) {
    bit_flood_t flood;
    if (!open_flood(&flood, around, scratch)) return NULL;
    const bit_layer_t in_range = cells_in_range(around);

    const int height = flood.height;
    level_plane_t *planes = arena_alloc(scratch, (size_t)height * 2 * sizeof *planes);
    if (!planes) return NULL;

    levels_t block = {.planes = planes};
    seed_block_light(&flood, around, &in_range, &block);
    VECTOR(flood_run)(&flood, CHANNEL_BLOCK, block.planes);

    levels_t sky = {.planes = planes + height};
    if (!around->is_skyless) {
        seed_sky(&flood, around, &in_range, &sky);
        VECTOR(flood_run)(&flood, CHANNEL_SKY, sky.planes);
    }

    light_column_t *column =
        light_column_create(around->blocks[AROUND_MIDDLE]->section_count, around->is_skyless);
    if (!column) return NULL;
    for (int section = 0; section * SECTION_SIZE < height; section++) {
        if (!store_section(&sky, &block, section, column)) {
            light_column_release(column);
            return NULL;
        }
    }
    return column;
}
