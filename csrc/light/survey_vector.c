// The few blocks that a mask cannot describe, turned into the flood's gates and lamps.
#include "light/wave.h"

typedef struct {
    wave_t *wave;
    arena_t *scratch;
    bool out_of_memory;
} survey_t;

static gates_t *gates_at(survey_t *survey, int y) {
    wave_t *wave = survey->wave;
    if (y < 0 || y >= wave->height) return NULL;
    if (!wave->gates[y]) wave->gates[y] = arena_zeroed(survey->scratch, sizeof(gates_t));
    survey->out_of_memory |= !wave->gates[y];
    return wave->gates[y];
}

static void set_bit(bit_layer_t *layer, block_pos_t at) {
    if (at.x >= 2 * SECTION_SIZE || at.z >= 2 * SECTION_SIZE) return;
    const int tile = transposed(around_index_of(at));
    layer->tiles[tile][at.z & SECTION_MASK] |= (uint16_t)(1 << (at.x & SECTION_MASK));
}

static void close_face(survey_t *survey, block_pos_t at, int face) {
    // A boundary is filed under the cell on its positive side, and a level one under both cells.
    const block_pos_t high = face_is_positive(face) ? block_beside(at, face) : at;
    const int axis = face_axis(face);
    gates_t *gates = gates_at(survey, high.y);
    if (gates)
        set_bit(axis == AXIS_X   ? &gates->west
                : axis == AXIS_Z ? &gates->north
                                 : &gates->down,
                high);
    gates_t *lower = axis == AXIS_Y ? gates_at(survey, high.y - 1) : NULL;
    if (lower) set_bit(&lower->up, high);
}

static void add_lamp(survey_t *survey, block_pos_t at, int level, bool stops_light) {
    const int tile = transposed(around_index_of(at));
    const uint16_t bit = (uint16_t)(1 << (at.x & SECTION_MASK));
    if (!(wave_reach(level)->tiles[tile][at.z & SECTION_MASK] & bit)) return;
    const int lowest = max_int(at.y - level + 1, 0) >> SECTION_SHIFT;
    const int highest = (at.y + level - 1) >> SECTION_SHIFT;
    survey->wave->lamplit |= low_bits(highest + 1) & ~low_bits(lowest);
    lamp_t *lamp = arena_alloc(survey->scratch, sizeof *lamp);
    survey->out_of_memory |= !lamp;
    if (!lamp) return;
    *lamp = (lamp_t){
        .next = survey->wave->lamps[level],
        .y = at.y,
        .tile = tile,
        .z = at.z & SECTION_MASK,
        .bit = bit,
        .stops_light = stops_light,
    };
    survey->wave->lamps[level] = lamp;
}

static void survey_cell(survey_t *survey, const neighbourhood_t *around, block_pos_t at) {
    const registry_t *registry = around->registry;
    const state_t state = around_state(around, at);
    const int emission = registry->emission[state];
    if (emission > 0 && emission < LIGHT_MAX)
        add_lamp(survey, at, emission, state_has(registry, state, TRAIT_STOPS_LIGHT));
    for (uint64_t faces = registry->closed_faces[state]; faces;)
        close_face(survey, at, take_lowest_bit(&faces));
}

static void survey_section(survey_t *survey, const neighbourhood_t *around, int chunk,
                           int section) {
    const block_column_t *column = around->blocks[chunk];
    const uint16_t *mask =
        block_column_mask(column, around->registry, section, TRAIT_UNUSUAL_LIGHT);
    if (mask == EMPTY_MASK) return;
    survey->wave->unusual |= UINT64_C(1) << section;
    const chunk_pos_t offset = around_chunk((chunk_pos_t){0, 0}, chunk);
    uint64_t words = 0;
    for (int y = 0; y < SECTION_SIZE; y++)
        words |= (uint64_t)nonzero_words(load_u16(&mask[y * SECTION_SIZE])) << 4 * y;
    while (words) {
        const int first = take_lowest_bit(&words) * 64;
        uint64_t bits = 0;
        memcpy(&bits, &mask[first >> SECTION_SHIFT], sizeof bits);
        while (bits) {
            const block_pos_t cell = cell_position(first + take_lowest_bit(&bits));
            survey_cell(survey, around,
                        (block_pos_t){offset.x * SECTION_SIZE + cell.x,
                                      section * SECTION_SIZE + cell.y,
                                      offset.z * SECTION_SIZE + cell.z});
        }
    }
}

bool wave_survey(wave_t *wave, const neighbourhood_t *around, arena_t *scratch) {
    survey_t survey = {.wave = wave, .scratch = scratch};
    for (int chunk = 0; chunk < AROUND_COUNT; chunk++)
        for (int section = 0; around->blocks[chunk] && section * SECTION_SIZE < wave->height;
             section++)
            survey_section(&survey, around, chunk, section);
    return !survey.out_of_memory;
}
