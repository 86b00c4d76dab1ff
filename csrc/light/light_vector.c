// The vector light kernel. For each channel it seeds level 15 from the neighbourhood's trait masks,
// runs the flood fill, and turns the resulting bit planes into light bytes. light/flood.h describes
// the flood and its layout.
#include "base/shared.h"
#include "light/flood.h"

static tile_masks_t masks_of(const neighbourhood_t *around, int section, trait_t trait) {
    tile_masks_t masks;
#pragma GCC unroll 9
    for (int tile = 0; tile < AROUND_COUNT; tile++)
        masks.rows[tile] = block_column_mask(around->blocks[transpose_index(tile)],
                                             around->registry, section, trait);
    return masks;
}

// The cells that can affect the middle chunk: those within 14 steps of it, in chunks that exist.
static void find_cells_in_range(const neighbourhood_t *around, bit_layer_t *in_range) {
    *in_range = *VECTOR(flood_reach)(LIGHT_MAX);
    for (int tile = 0; tile < AROUND_COUNT; tile++)
        if (!around->blocks[transpose_index(tile)]) in_range->tiles[tile] = (u16x16){0};
}

ALWAYS_INLINE bool may_have(const neighbourhood_t *around, int chunk, int section, trait_t trait) {
    const block_column_t *column = around->blocks[chunk];
    if (!column) return false;
    if (column->sections[section]) return column->sections[section]->mask_of[trait] != MASK_OF_NONE;
    return state_has(around->registry, column->uniform[section], trait);
}

// The sections in which any of the nine chunks may have something, with a bit for each.
typedef struct {
    uint64_t shaded; // a block that dims the sky, or may be a barrier to it
    uint64_t bright; // a source of level 15
} section_sets_t;

// Finds those, each section's walls, and the special blocks. Returns false if memory ran out.
static bool scan_sections(bit_flood_t *flood, const neighbourhood_t *around, int height,
                          section_sets_t *sets, arena_t *scratch) {
    const registry_t *registry = around->registry;
    const int section_count = height >> SECTION_SHIFT;
    tile_masks_t *walls = arena_alloc(scratch, (size_t)section_count * sizeof *walls);
    if (!walls) return false;
    flood->walls = walls;
    *sets = (section_sets_t){0};
    // The loop below would wait for each section in turn.
    for (int chunk = 0; chunk < AROUND_COUNT; chunk++)
        for (int section = 0; around->blocks[chunk] && section < section_count; section++)
            __builtin_prefetch(around->blocks[chunk]->sections[section]);
    for (int chunk = 0; chunk < AROUND_COUNT; chunk++) {
        const block_column_t *column = around->blocks[chunk];
        for (int section = 0; section < section_count; section++) {
            walls[section].rows[transpose_index(chunk)] =
                block_column_mask(column, registry, section, TRAIT_STOPS_LIGHT);
            const bool is_special = may_have(around, chunk, section, TRAIT_UNUSUAL_LIGHT);
            const bool dims_sky = may_have(around, chunk, section, TRAIT_DIMS_SKY);
            const bool is_bright = may_have(around, chunk, section, TRAIT_FULL_EMISSION);
            sets->shaded |= (uint64_t)(dims_sky | is_special) << section;
            sets->bright |= (uint64_t)is_bright << section;
            if (!is_special) continue;
            if (!VECTOR(flood_add_special_blocks)(flood, around, chunk, section, height, scratch))
                return false;
        }
    }
    return true;
}

// Starts a channel, with nothing seeded and no light in the layers below and above it.
static void begin_channel(bit_flood_t *flood, levels_t *levels) {
    flood->levels = levels;
    for (int word = 0; word <= (levels->height + 63) / 64; word++) {
        for (int strip = 0; strip < AROUND_SIDE; strip++) {
            flood->live[strip].words[word] = 0;
            flood->beside[strip].words[word] = 0;
            flood->finished[strip].words[word] = 0;
        }
    }
    const int ends[] = {-1, levels->height};
    for (int i = 0; i < COUNT_OF(ends); i++) {
#pragma GCC unroll 9
        for (int tile = 0; tile < AROUND_COUNT; tile++)
            flood->frontier[ends[i]].tiles[tile] = flood->spare[ends[i]].tiles[tile] = (u16x16){0};
    }
}

ALWAYS_INLINE bool any_in_range(const bit_flood_t *flood, const tile_masks_t *masks, int y) {
    u16x16 any = {0};
#pragma GCC unroll 9
    for (int tile = 0; tile < AROUND_COUNT; tile++)
        any |= flood->in_range.tiles[tile] & tile_at(masks, tile, y);
    return any_bits(any);
}

// One more than the highest layer in which anything dims or stops the sky.
static int shaded_height(const bit_flood_t *flood, const neighbourhood_t *around, uint64_t shaded) {
    for (int section = shaded ? 63 - __builtin_clzll(shaded) : -1; section >= 0; section--) {
        const tile_masks_t shade = masks_of(around, section, TRAIT_DIMS_SKY);
        for (int y = section * SECTION_SIZE + SECTION_MASK; y >= section * SECTION_SIZE; y--)
            if (flood->barriers[y] || any_in_range(flood, &shade, y)) return y + 1;
    }
    return 0;
}

// Sky light falls at level 15 until a block dims it or a barrier stops it.
static void seed_sky(bit_flood_t *flood, const neighbourhood_t *around) {
    const int height = flood->levels->height;
    flood->frontier[height] = flood->in_range;
    for (int strip = 0; strip < AROUND_SIDE; strip++) layer_set_add(&flood->live[strip], height);
    tile_masks_t shade;
    for (int y = height - 1; y >= 0; y--) {
        if (y == height - 1 || (y & SECTION_MASK) == SECTION_MASK)
            shade = masks_of(around, y >> SECTION_SHIFT, TRAIT_DIMS_SKY);
        const barriers_t *barriers = flood->barriers[y];
        bit_layer_t *sky = &flood->frontier[y];
        u16x16 any = {0};
#pragma GCC unroll 9
        for (int tile = 0; tile < AROUND_COUNT; tile++) {
            u16x16 lit = sky[1].tiles[tile] & ~tile_at(&shade, tile, y);
            if (barriers) lit &= ~barriers->up.tiles[tile];
            sky->tiles[tile] = lit;
            any |= lit;
        }
        if (!any_bits(any)) return;
        VECTOR(flood_seed_layer)(flood, y);
    }
}

static void seed_block_light(bit_flood_t *flood, const neighbourhood_t *around, uint64_t bright) {
    while (bright) {
        const int section = take_lowest_bit(&bright);
        const tile_masks_t emitters = masks_of(around, section, TRAIT_FULL_EMISSION);
        for (int y = section * SECTION_SIZE; y < (section + 1) * SECTION_SIZE; y++) {
            if (!any_in_range(flood, &emitters, y)) continue;
            for (int tile = 0; tile < AROUND_COUNT; tile++)
                flood->frontier[y].tiles[tile] =
                    flood->in_range.tiles[tile] & tile_at(&emitters, tile, y);
            VECTOR(flood_seed_layer)(flood, y);
        }
    }
}

// The level that all the cells of a plane share, or -1.
ALWAYS_INLINE int common_level(const level_plane_t *plane) {
    u16x16 differences = {0};
    int level = 0;
#pragma GCC unroll 4
    for (int bit = 0; bit < LEVEL_BITS; bit++) {
        const int first = plane->bits[bit][0] & 1;
        level |= first << bit;
        differences |= plane->bits[bit] ^ splat_u16((uint16_t)-first);
    }
    return any_bits(differences) ? -1 : level;
}

ALWAYS_INLINE level_plane_t plane_at(const levels_t *levels, int y) {
    if (layer_set_has(&levels->seeded, y)) return levels->planes[y];
    const u16x16 all = splat_u16(y < levels->height ? 0 : UINT16_MAX);
    return (level_plane_t){{all, all, all, all}};
}

ALWAYS_INLINE int level_at(const levels_t *levels, int y) {
    if (layer_set_has(&levels->seeded, y)) return common_level(&levels->planes[y]);
    return y < levels->height ? 0 : LIGHT_MAX;
}

// The light byte that all the cells of a plane share, or -1.
ALWAYS_INLINE int common_light(const levels_t *sky, const levels_t *block, int y) {
    const int block_level = level_at(block, y);
    if (block_level < 0) return -1;
    const int sky_level = level_at(sky, y);
    return sky_level < 0 ? -1 : sky_level << SKY_SHIFT | block_level;
}

// Turns eight bit planes into a byte for each cell. Swapping bits between the vectors transposes
// each 8 x 8 block, which leaves every eighth cell in each vector. Interleaving puts them in order.
ALWAYS_INLINE void store_plane(level_plane_t sky, level_plane_t block, uint8_t cells[PLANE_CELLS]) {
    enum { BITS = 2 * LEVEL_BITS, HALF = sizeof(u8x16) };
    u16x16 vectors[BITS];
#pragma GCC unroll 4
    for (int bit = 0; bit < LEVEL_BITS; bit++) {
        vectors[BLOCK_LIGHT_SHIFT + bit] = block.bits[bit];
        vectors[SKY_SHIFT + bit] = sky.bits[bit];
    }
#pragma GCC unroll 3
    for (int apart = 4; apart > 0; apart /= 2) {
        const u16x16 lower = splat_u16(apart == 4 ? 0x0f0f : apart == 2 ? 0x3333 : 0x5555);
#pragma GCC unroll 8
        for (int i = 0; i < BITS; i++) {
            if (i & apart) continue;
            const u16x16 swapped = (vectors[i] >> apart ^ vectors[i + apart]) & lower;
            vectors[i] ^= swapped << apart;
            vectors[i + apart] ^= swapped;
        }
    }
#pragma GCC unroll 3
    for (int apart = 4; apart > 0; apart /= 2) {
#pragma GCC unroll 8
        for (int i = 0; i < BITS; i++) {
            if (i & apart) continue;
            const byte_pair_t pair = interleave_bytes((u8x32)vectors[i], (u8x32)vectors[i + apart]);
            vectors[i] = (u16x16)pair.low;
            vectors[i + apart] = (u16x16)pair.high;
        }
    }
#pragma GCC unroll 8
    for (int i = 0; i < BITS; i++) {
        store_low_half(&cells[i * HALF], (u8x32)vectors[i]);
        store_high_half(&cells[PLANE_CELLS / 2 + i * HALF], (u8x32)vectors[i]);
    }
}

static bool store_section(const levels_t *sky, const levels_t *block, int section,
                          light_column_t *column) {
    const int bottom = section * SECTION_SIZE;
    int lights[SECTION_SIZE];
    int differences = 0;
    for (int y = 0; y < SECTION_SIZE; y++) {
        lights[y] = common_light(sky, block, bottom + y);
        differences |= lights[y] ^ lights[0];
    }
    if (!differences && lights[0] >= 0) {
        column->uniform[section] = (uint8_t)lights[0];
        return true;
    }
    uint8_t *cells = shared_alloc(SECTION_CELLS);
    if (!cells) return false;
    column->sections[section] = cells;
    for (int y = 0; y < SECTION_SIZE; y++, cells += PLANE_CELLS) {
        if (lights[y] < 0) {
            store_plane(plane_at(sky, bottom + y), plane_at(block, bottom + y), cells);
            continue;
        }
        for (size_t i = 0; i < PLANE_CELLS; i += sizeof(u8x32))
            store_u8(&cells[i], splat_u8((uint8_t)lights[y]));
    }
    return true;
}

// Allocates the layers of a frontier, with the one below and the one above. Only the flood's own
// layers are loaded a lane off, so those two also keep such loads in bounds.
static bit_layer_t *frontier_layers(int height, arena_t *scratch) {
    bit_layer_t *layers = arena_alloc(scratch, (size_t)(height + 2) * sizeof *layers);
    return layers ? layers + 1 : NULL;
}

static bool open_flood(bit_flood_t *flood, const neighbourhood_t *around, int height,
                       arena_t *scratch) {
    find_cells_in_range(around, &flood->in_range);
    memset(flood->has_barriers, 0, sizeof flood->has_barriers);
    memset(flood->dim_sources, 0, sizeof flood->dim_sources);
    flood->barriers = arena_zeroed(scratch, (size_t)height * sizeof(barriers_t *));
    flood->unlit = arena_alloc(scratch, (size_t)height * sizeof(bit_layer_t));
    flood->frontier = frontier_layers(height, scratch);
    flood->spare = frontier_layers(height, scratch);
    return flood->barriers && flood->unlit && flood->frontier && flood->spare;
}

light_column_t *VECTOR(light_chunk)(const neighbourhood_t *around, arena_t *scratch) {
    const int height = light_active_height(around);
    bit_flood_t flood;
    section_sets_t sections;
    if (!open_flood(&flood, around, height, scratch)) return NULL;
    if (!scan_sections(&flood, around, height, &sections, scratch)) return NULL;
    level_plane_t *planes = arena_alloc(scratch, (size_t)height * 2 * sizeof *planes);
    if (!planes) return NULL;

    levels_t block = {.height = height, .planes = planes};
    begin_channel(&flood, &block);
    seed_block_light(&flood, around, sections.bright);
    VECTOR(flood_run)(&flood, CHANNEL_BLOCK);

    levels_t sky = {.height = height, .planes = planes + height};
    if (!around->is_skyless) {
        sky.height = shaded_height(&flood, around, sections.shaded);
        begin_channel(&flood, &sky);
        seed_sky(&flood, around);
        VECTOR(flood_run)(&flood, CHANNEL_SKY);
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
