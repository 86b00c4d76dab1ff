// The scalar mesher, which works a cell and a corner at a time. It is the reference for the vector
// kernels.
#include "mesh/builder.h"

static bool is_opaque(const mesh_builder_t *builder, block_pos_t at) {
    at.y += builder->section * SECTION_SIZE;
    return state_has(builder->around->registry, around_state(builder->around, at), TRAIT_OPAQUE);
}

// This only decides the order of the faces, which must match the vector kernel's.
static bool comes_early(const mesh_builder_t *builder, state_t neighbour, int face) {
    const registry_t *registry = builder->around->registry;
    if (!state_has(registry, neighbour, TRAIT_VISIBLE)) return false;
    if (state_has(registry, neighbour, TRAIT_WATER)) return false;
    return neighbour_matters(models_face_list(builder->models, registry, neighbour), face);
}

static void append_slot(const mesh_builder_t *builder, face_cursors_t *ends, int face, bool early) {
    for (int cell = 0; cell < SECTION_CELLS; cell++) {
        if (!state_has(builder->around->registry, builder_state(builder, cell), TRAIT_VISIBLE))
            continue;
        const block_pos_t at = cell_position(cell);
        const block_pos_t beyond = face == FACE_NONE ? at : block_beside(at, face);
        if (is_opaque(builder, beyond)) continue;
        const state_t neighbour = face == FACE_NONE ? STATE_AIR : builder_state_at(builder, beyond);
        if (comes_early(builder, neighbour, face) == early)
            append_faces(builder, ends, cell, face, neighbour);
    }
}

void find_faces_scalar(mesh_builder_t *builder) {
    face_cursors_t ends = builder->first;
    for (int face = 0; face < FACE_SLOT_COUNT; face++) {
        append_slot(builder, &ends, face, true);
        append_slot(builder, &ends, face, false);
        builder->ends[face] = ends;
    }
}

static void gather_samples(const mesh_builder_t *builder, uint8_t samples[PADDED_CELLS]) {
    for (int y = -1; y <= SECTION_SIZE; y++) {
        for (int z = -1; z <= SECTION_SIZE; z++) {
            for (int x = -1; x <= SECTION_SIZE; x++) {
                const block_pos_t at = {x, builder->section * SECTION_SIZE + y, z};
                const int light = min_int(around_light(builder->around, at), BRIGHTEST_SAMPLE);
                samples[padded_index(x, y, z)] =
                    (uint8_t)(is_opaque(builder, (block_pos_t){x, y, z}) ? OPAQUE_SAMPLE : light);
            }
        }
    }
}

// A corner sums the light of the four cells in front of the face that meet there: the middle, two
// sides and the diagonal. An opaque cell adds to the ambient occlusion, and counts with the
// middle's light instead of its own. The diagonal is treated as opaque if both sides are.
static void light_corner(const uint8_t *middle, int u, int v, int corner, packed_quad_t *quad) {
    const int own = *middle == OPAQUE_SAMPLE ? 0 : *middle;
    const bool cut_off = middle[u] == OPAQUE_SAMPLE && middle[v] == OPAQUE_SAMPLE;
    const int others[3] = {middle[u], middle[v], cut_off ? OPAQUE_SAMPLE : middle[u + v]};
    int sky = own >> SKY_SHIFT;
    int block_light = own & LIGHT_MAX;
    int occlusion = 0;
    for (int i = 0; i < COUNT_OF(others); i++) {
        const int light = others[i] == OPAQUE_SAMPLE ? own : others[i];
        occlusion += others[i] == OPAQUE_SAMPLE;
        sky += light >> SKY_SHIFT;
        block_light += light & LIGHT_MAX;
    }
    quad->sky |= (uint32_t)(occlusion << CORNER_OCCLUSION_SHIFT | sky) << 8 * corner;
    quad->block_light |= (uint32_t)block_light << 8 * corner;
}

static void light_list(const mesh_builder_t *builder, const uint8_t *samples, const face_t *first,
                       const face_t *end, packed_quad_t *cursors[BUCKET_COUNT]) {
    for (const face_t *face = first; face < end; face++) {
        const sample_steps_t steps = builder->steps[face->sampling % SAMPLE_KINDS];
        const block_pos_t at = cell_position(face->cell);
        const uint8_t *middle = &samples[padded_index(at.x, at.y, at.z) + steps.middle];
        packed_quad_t quad = {.place = (uint32_t)face->template_index << QUAD_TEMPLATE_SHIFT |
                                       face->cell,
                              .surface = (uint32_t)face->drops << QUAD_DROPS_SHIFT | face->tint};
        light_corner(middle, -steps.u, -steps.v, 0, &quad);
        light_corner(middle, steps.u, -steps.v, 1, &quad);
        light_corner(middle, steps.u, steps.v, 2, &quad);
        light_corner(middle, -steps.u, steps.v, 3, &quad);
        *cursors[face->bucket]++ = quad;
    }
}

void light_faces_scalar(const mesh_builder_t *builder, packed_quad_t *cursors[BUCKET_COUNT]) {
    uint8_t samples[PADDED_CELLS];
    gather_samples(builder, samples);
    for (int list = 0; list < FACE_LISTS; list++)
        light_list(builder, samples, builder->first.of[list], builder->ends[FACE_NONE].of[list],
                   cursors);
}
