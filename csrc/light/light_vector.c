// A chunk's light from its neighbourhood's trait masks: seed each channel, flood it, and turn the
// bit planes of the result into bytes. light/wave.h describes the layout.
#include "base/shared.h"
#include "light/wave.h"

// One trait's masks for one section of each tile.
typedef struct {
    const uint16_t *rows[AROUND_COUNT];
} tile_masks_t;

static tile_masks_t masks_of(const neighbourhood_t *around, int section, trait_t trait) {
    tile_masks_t masks;
    for (int tile = 0; tile < AROUND_COUNT; tile++)
        masks.rows[tile] =
            block_column_mask(around->blocks[transposed(tile)], around->registry, section, trait);
    return masks;
}

ALWAYS_INLINE u16x16 tile_at(const tile_masks_t *masks, int tile, int y) {
    return load_u16(&masks->rows[tile][(y & SECTION_MASK) * SECTION_SIZE]);
}

// The cells that matter at all: those in reach, in chunks that exist.
static bit_layer_t playing_field(const neighbourhood_t *around) {
    bit_layer_t field = *wave_reach(LIGHT_MAX);
    for (int tile = 0; tile < AROUND_COUNT; tile++)
        if (!around->blocks[transposed(tile)]) field.tiles[tile] = (u16x16){0};
    return field;
}

// Completes a layer whose front of level 15 is in place.
ALWAYS_INLINE void seed_layer(wave_t *wave, int y, const bit_layer_t *field,
                              const tile_masks_t *walls) {
    u16x16 any_lit = {0};
    u16x16 any_unlit = {0};
#pragma GCC unroll 9
    for (int tile = 0; tile < AROUND_COUNT; tile++) {
        const u16x16 lit = wave->front.layers[y].tiles[tile];
        const u16x16 unlit = field->tiles[tile] & ~(tile_at(walls, tile, y) | lit);
        wave->unlit[y].tiles[tile] = unlit;
        any_lit |= lit;
        any_unlit |= unlit;
    }
    layer_set_put(&wave->front.live, y, any_bits(any_lit));
    layer_set_put(&wave->has_unlit, y, any_bits(any_unlit));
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
    uint64_t flooded;
    uint64_t full; // of the others, which are otherwise dark
} levels_t;

static void open_section(levels_t *levels, int section) {
    levels->flooded |= UINT64_C(1) << section;
    memset(&levels->planes[section * SECTION_SIZE], 0, SECTION_SIZE * sizeof(level_plane_t));
}

// Full sky falls until something dims it or a gate shuts it out. What it never comes within 14
// layers of stays dark, so seeding stops there.
static void seed_sky(wave_t *wave, const neighbourhood_t *around, const bit_layer_t *field,
                     levels_t *levels) {
    const uint64_t shaded = sections_with(around, wave->height, TRAIT_DIMS_SKY) | wave->unusual;
    const int section_count = shaded ? 64 - __builtin_clzll(shaded) : 0;
    levels->full = ~low_bits(section_count);
    wave->height = section_count * SECTION_SIZE;
    wave->front.live = wave->has_unlit = (layer_set_t){0};
    wave->front.layers[wave->height] = *field;
    layer_set_put(&wave->front.live, wave->height, true);
    for (int section = section_count - 1; section >= 0; section--) {
        const int top = (section + 1) * SECTION_SIZE;
        if (top < wave->height && !layer_set_has(&wave->front.live, top + LIGHT_MAX - 2)) break;
        const tile_masks_t walls = masks_of(around, section, TRAIT_STOPS_LIGHT);
        const tile_masks_t shade = masks_of(around, section, TRAIT_DIMS_SKY);
        open_section(levels, section);
        for (int y = top - 1; y >= top - SECTION_SIZE; y--) {
            bit_layer_t *sky = &wave->front.layers[y];
            for (int tile = 0; tile < AROUND_COUNT; tile++)
                sky->tiles[tile] = sky[1].tiles[tile] & ~tile_at(&shade, tile, y);
            for (int tile = 0; wave->gates[y] && tile < AROUND_COUNT; tile++)
                sky->tiles[tile] &= ~wave->gates[y]->up.tiles[tile];
            seed_layer(wave, y, field, &walls);
        }
    }
}

// Only the sections with a source, and those next to them.
static void seed_block_light(wave_t *wave, const neighbourhood_t *around, const bit_layer_t *field,
                             levels_t *levels) {
    const uint64_t bright = sections_with(around, wave->height, TRAIT_FULL_EMISSION);
    const uint64_t near = bright | bright << 1 | bright >> 1 | wave->lamplit;
    wave->front.live = wave->has_unlit = (layer_set_t){0};
    for (uint64_t todo = near & low_bits(wave->height >> SECTION_SHIFT); todo;) {
        const int section = take_lowest_bit(&todo);
        const tile_masks_t walls = masks_of(around, section, TRAIT_STOPS_LIGHT);
        const tile_masks_t glow = masks_of(around, section, TRAIT_FULL_EMISSION);
        open_section(levels, section);
        for (int y = section * SECTION_SIZE; y < (section + 1) * SECTION_SIZE; y++) {
            for (int tile = 0; tile < AROUND_COUNT; tile++)
                wave->front.layers[y].tiles[tile] = field->tiles[tile] & tile_at(&glow, tile, y);
            seed_layer(wave, y, field, &walls);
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

// `level` is that of the whole section, or -1.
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

static bool keep_section(const levels_t *sky, const levels_t *glow, int section,
                         light_column_t *column) {
    const int sky_level = section_level(sky, section);
    const int glow_level = section_level(glow, section);
    if (sky_level >= 0 && glow_level >= 0) {
        column->uniform[section] = (uint8_t)(sky_level << SKY_SHIFT | glow_level);
        return true;
    }
    uint8_t *cells = column->sections[section] = shared_alloc(SECTION_CELLS);
    for (int y = 0; cells && y < SECTION_SIZE; y++) {
        u8x32 bytes[PLANE_VECTORS] = {0};
        add_channel(bytes, &sky->planes[section * SECTION_SIZE + y], sky_level, CHANNEL_SKY);
        add_channel(bytes, &glow->planes[section * SECTION_SIZE + y], glow_level, CHANNEL_BLOCK);
        for (int i = 0; i < PLANE_VECTORS; i++)
            store_u8(&cells[y * PLANE_CELLS + i * (int)sizeof(u8x32)], bytes[i]);
    }
    return cells != NULL;
}

// With a spare layer at each end, for the loads that are a lane off.
static bit_layer_t *front_layers(int height, arena_t *scratch) {
    bit_layer_t *layers = arena_alloc(scratch, (size_t)(height + 3) * sizeof *layers);
    return layers ? layers + 1 : NULL;
}

static bool open_wave(wave_t *wave, const neighbourhood_t *around, arena_t *scratch) {
    const int height = light_active_height(around);
    *wave = (wave_t){
        .height = height,
        .gates = arena_zeroed(scratch, (size_t)height * sizeof(gates_t *)),
        .unlit = arena_alloc(scratch, (size_t)height * sizeof(bit_layer_t)),
        .front.layers = front_layers(height, scratch),
        .spare = front_layers(height, scratch),
    };
    return wave->gates && wave->unlit && wave->front.layers && wave->spare &&
           wave_survey(wave, around, scratch);
}

light_column_t *light_chunk_vector(const neighbourhood_t *around, arena_t *scratch) {
    wave_t wave;
    if (!open_wave(&wave, around, scratch)) return NULL;
    const bit_layer_t field = playing_field(around);

    const int height = wave.height;
    level_plane_t *planes = arena_alloc(scratch, (size_t)height * 2 * sizeof *planes);
    if (!planes) return NULL;

    levels_t glow = {.planes = planes};
    seed_block_light(&wave, around, &field, &glow);
    wave_flood(&wave, CHANNEL_BLOCK, glow.planes);

    levels_t sky = {.planes = planes + height};
    if (!around->is_skyless) {
        seed_sky(&wave, around, &field, &sky);
        wave_flood(&wave, CHANNEL_SKY, sky.planes);
    }

    light_column_t *column =
        light_column_create(around->blocks[AROUND_MIDDLE]->section_count, around->is_skyless);
    for (int section = 0; column && section * SECTION_SIZE < height; section++) {
        if (keep_section(&sky, &glow, section, column)) continue;
        light_column_release(column);
        column = NULL;
    }
    return column;
}
