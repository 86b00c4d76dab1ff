// Finds the few blocks that a mask cannot describe, and turns them into the flood's barriers and
// dim sources (light/flood.h). All the cells of a plane that have one state are handled together.
#include "light/flood.h"

typedef struct {
    bit_flood_t *flood;
    const registry_t *registry;
    int height, tile;
    arena_t *scratch;
    bool out_of_memory;
} scan_t;

// Allocates a layer's barriers on first use. NULL outside the flooded height, or if memory ran out.
static barriers_t *barriers_at(scan_t *scan, int y) {
    bit_flood_t *flood = scan->flood;
    if (y < 0 || y >= scan->height) return NULL;
    if (!flood->barriers[y]) flood->barriers[y] = arena_zeroed(scan->scratch, sizeof(barriers_t));
    scan->out_of_memory |= !flood->barriers[y];
    layer_set_add(&flood->has_barriers[scan->tile / AROUND_SIDE], y);
    return flood->barriers[y];
}

// A boundary is stored under the cell on its positive side. A horizontal one is also stored under
// the cell below, so that each layer's step reads only its own barriers.
static void close_faces(scan_t *scan, int y, const u16x16 *closing, int faces) {
    const u16x16 cells = *closing;
    const u16x16 none = {0};
    const int tile = scan->tile;
    barriers_t *own = barriers_at(scan, y);
    if (!own) return;
    const int strip = tile / AROUND_SIDE;
    if (faces >> FACE_WEST & 1) {
        own->west.tiles[tile] |= cells;
        if (strip > 0) layer_set_add(&scan->flood->has_barriers[strip - 1], y);
    }
    if (faces >> FACE_EAST & 1) {
        own->west.tiles[tile] |= cells << 1;
        if (strip + 1 < AROUND_SIDE) {
            own->west.tiles[tile + AROUND_SIDE] |= cells >> SECTION_MASK;
            layer_set_add(&scan->flood->has_barriers[strip + 1], y);
        }
    }
    if (faces >> FACE_NORTH & 1) own->north.tiles[tile] |= cells;
    if (faces >> FACE_SOUTH & 1) {
        own->north.tiles[tile] |= shift_lanes_up(cells, none);
        if (tile + 1 < AROUND_COUNT) own->north.tiles[tile + 1] |= shift_lanes_up(none, cells);
    }
    if (faces >> FACE_DOWN & 1) {
        own->down.tiles[tile] |= cells;
        barriers_t *below = barriers_at(scan, y - 1);
        if (below) below->up.tiles[tile] |= cells;
    }
    if (faces >> FACE_UP & 1) {
        own->up.tiles[tile] |= cells;
        barriers_t *above = barriers_at(scan, y + 1);
        if (above) above->down.tiles[tile] |= cells;
    }
}

static void add_dim_sources(scan_t *scan, int y, const u16x16 *cells, state_t state) {
    const int level = scan->registry->emission[state];
    if (level == 0 || level == LIGHT_MAX) return;
    const u16x16 in_reach = *cells & VECTOR(flood_reach)(level)->tiles[scan->tile];
    if (!any_bits(in_reach)) return;
    dim_source_t *source = arena_alloc(scan->scratch, sizeof *source);
    scan->out_of_memory |= !source;
    if (!source) return;
    *source = (dim_source_t){
        .cells = in_reach,
        .next = scan->flood->dim_sources[level],
        .y = y,
        .tile = scan->tile,
        .stops_light = state_has(scan->registry, state, TRAIT_STOPS_LIGHT),
    };
    scan->flood->dim_sources[level] = source;
}

// A bit for each cell of a plane that is stored with the same value as `cell`.
ALWAYS_INLINE u16x16 cells_like(const block_section_t *section, int cell) {
    enum { VECTORS = PLANE_CELLS / sizeof(u8x32) };
    const int first = cell & ~(PLANE_CELLS - 1);
    u32x8 bits;
    if (section->form == SECTION_FLAT) {
        const state_t *states = section_flat_states(section);
        const u8x32 low = splat_u8((uint8_t)states[cell]);
        const u8x32 high = splat_u8((uint8_t)(states[cell] >> 8));
        for (int i = 0; i < VECTORS; i++) {
            const byte_pair_t pair = split_words(&states[first + i * (int)sizeof(u8x32)]);
            bits[i] = bytes_to_bits(equal_u8(pair.low, low) & equal_u8(pair.high, high));
        }
        return (u16x16)bits;
    }
    const bool is_nibbles = section->form == SECTION_NIBBLES;
    const int wrap = (is_nibbles ? HALF_SECTION : SECTION_CELLS) - 1;
    const uint8_t nibble = cell < HALF_SECTION ? 0x0f : 0xf0;
    const u8x32 used = splat_u8(is_nibbles ? nibble : 0xff);
    const u8x32 wanted = splat_u8(section->data[cell & wrap]) & used;
    for (int i = 0; i < VECTORS; i++) {
        const u8x32 indices = load_u8(&section->data[(first & wrap) + i * (int)sizeof(u8x32)]);
        bits[i] = bytes_to_bits(equal_u8(indices & used, wanted));
    }
    return (u16x16)bits;
}

static void scan_plane(scan_t *scan, const block_column_t *column, int y, const uint16_t *mask) {
    const block_section_t *section = column->sections[y >> SECTION_SHIFT];
    u16x16 left = load_u16(mask) & scan->flood->in_range.tiles[scan->tile];
    while (any_bits(left)) {
        const int word = __builtin_ctz((unsigned)nonzero_words(left));
        const int place = word * 64 + __builtin_ctzll(((u64x4)left)[word]);
        const int cell = (y & SECTION_MASK) * PLANE_CELLS + place;
        const state_t state =
            section ? section_get(section, cell) : column->uniform[y >> SECTION_SHIFT];
        const u16x16 cells = section ? left & cells_like(section, cell) : left;
        add_dim_sources(scan, y, &cells, state);
        const int faces = scan->registry->closed_faces[state];
        if (faces) close_faces(scan, y, &cells, faces);
        left &= ~cells;
    }
}

bool VECTOR(flood_add_special_blocks)(bit_flood_t *flood, const neighbourhood_t *around, int chunk,
                                      int section, int height, arena_t *scratch) {
    scan_t scan = {flood, around->registry, height, transpose_index(chunk), scratch, false};
    const block_column_t *column = around->blocks[chunk];
    const uint16_t *mask =
        block_column_mask(column, around->registry, section, TRAIT_UNUSUAL_LIGHT);
    const u16x16 in_range = flood->in_range.tiles[scan.tile];
    // Few cells are set, so first find which planes have any.
    uint64_t planes = 0;
    for (int y = 0; y < SECTION_SIZE; y++)
        planes |= (uint64_t)any_bits(load_u16(&mask[y * SECTION_SIZE]) & in_range) << y;
    while (planes) {
        const int y = take_lowest_bit(&planes);
        scan_plane(&scan, column, section * SECTION_SIZE + y, &mask[y * SECTION_SIZE]);
    }
    return !scan.out_of_memory;
}
