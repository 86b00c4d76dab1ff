// Finds the few blocks that a mask cannot describe, and turns them into the flood's barriers and
// dim sources (light/flood.h).
#include "light/flood.h"

typedef struct {
    bit_flood_t *flood;
    arena_t *scratch;
    bool out_of_memory;
} scan_t;

// Allocates a layer's barriers on first use. NULL outside the flooded height, or if memory ran out.
static barriers_t *barriers_at(scan_t *scan, int y) {
    bit_flood_t *flood = scan->flood;
    if (y < 0 || y >= flood->height) return NULL;
    if (!flood->barriers[y]) flood->barriers[y] = arena_zeroed(scan->scratch, sizeof(barriers_t));
    scan->out_of_memory |= !flood->barriers[y];
    return flood->barriers[y];
}

static void set_bit(bit_layer_t *layer, block_pos_t at) {
    if (at.x >= 2 * SECTION_SIZE || at.z >= 2 * SECTION_SIZE) return;
    const int tile = transpose_index(around_index_of(at));
    layer->tiles[tile][at.z & SECTION_MASK] |= (uint16_t)(1 << (at.x & SECTION_MASK));
}

static void close_face(scan_t *scan, block_pos_t at, int face) {
    // A boundary is stored under the cell on its positive side. A horizontal one is also stored
    // under the cell below, so that each layer's step reads only its own barriers.
    const block_pos_t high = face_is_positive(face) ? block_beside(at, face) : at;
    const int axis = face_axis(face);
    barriers_t *barriers = barriers_at(scan, high.y);
    if (barriers) {
        if (axis == AXIS_X) set_bit(&barriers->west, high);
        else if (axis == AXIS_Z) set_bit(&barriers->north, high);
        else set_bit(&barriers->down, high);
    }
    barriers_t *lower = axis == AXIS_Y ? barriers_at(scan, high.y - 1) : NULL;
    if (lower) set_bit(&lower->up, high);
}

static void add_dim_source(scan_t *scan, block_pos_t at, int level, bool stops_light) {
    const int tile = transpose_index(around_index_of(at));
    const uint16_t bit = (uint16_t)(1 << (at.x & SECTION_MASK));
    if (!(VECTOR(flood_reach)(level)->tiles[tile][at.z & SECTION_MASK] & bit)) return;
    const int lowest = max_int(at.y - level + 1, 0) >> SECTION_SHIFT;
    const int highest = (at.y + level - 1) >> SECTION_SHIFT;
    scan->flood->dimly_lit |= low_bits(highest + 1) & ~low_bits(lowest);
    dim_source_t *dim_source = arena_alloc(scan->scratch, sizeof *dim_source);
    scan->out_of_memory |= !dim_source;
    if (!dim_source) return;
    *dim_source = (dim_source_t){
        .next = scan->flood->dim_sources[level],
        .y = at.y,
        .tile = tile,
        .z = at.z & SECTION_MASK,
        .bit = bit,
        .stops_light = stops_light,
    };
    scan->flood->dim_sources[level] = dim_source;
}

static void scan_cell(scan_t *scan, const neighbourhood_t *around, block_pos_t at) {
    const registry_t *registry = around->registry;
    const state_t state = around_state(around, at);
    const int emission = registry->emission[state];
    if (emission > 0 && emission < LIGHT_MAX)
        add_dim_source(scan, at, emission, state_has(registry, state, TRAIT_STOPS_LIGHT));
    for (uint64_t faces = registry->closed_faces[state]; faces;)
        close_face(scan, at, take_lowest_bit(&faces));
}

static void scan_section(scan_t *scan, const neighbourhood_t *around, int chunk, int section) {
    const block_column_t *column = around->blocks[chunk];
    const uint16_t *mask =
        block_column_mask(column, around->registry, section, TRAIT_UNUSUAL_LIGHT);
    if (mask == EMPTY_MASK) return;
    scan->flood->special |= UINT64_C(1) << section;
    const chunk_pos_t offset = around_chunk((chunk_pos_t){0, 0}, chunk);
    // Few cells are set, so first find which of the mask's 64 words are not zero.
    uint64_t words = 0;
    for (int y = 0; y < SECTION_SIZE; y++)
        words |= (uint64_t)nonzero_words(load_u16(&mask[y * SECTION_SIZE])) << 4 * y;
    while (words) {
        const int first = take_lowest_bit(&words) * 64;
        uint64_t bits = 0;
        memcpy(&bits, &mask[first >> SECTION_SHIFT], sizeof bits);
        while (bits) {
            const block_pos_t cell = cell_position(first + take_lowest_bit(&bits));
            scan_cell(scan, around,
                      (block_pos_t){offset.x * SECTION_SIZE + cell.x,
                                    section * SECTION_SIZE + cell.y,
                                    offset.z * SECTION_SIZE + cell.z});
        }
    }
}

bool VECTOR(flood_add_special_blocks)(bit_flood_t *flood, const neighbourhood_t *around,
                                      arena_t *scratch) {
    scan_t scan = {.flood = flood, .scratch = scratch};
    for (int chunk = 0; chunk < AROUND_COUNT; chunk++) {
        if (!around->blocks[chunk]) continue;
        for (int section = 0; section * SECTION_SIZE < flood->height; section++)
            scan_section(&scan, around, chunk, section);
    }
    return !scan.out_of_memory;
}
