#include "mesh/mesh.h"

#include <assert.h>
#include <stdlib.h>

#include "mesh/builder.h"
#include "simd/dispatch.h"

static void fill_steps(sample_steps_t steps[SAMPLE_KINDS]) {
#pragma GCC unroll 32
    for (int kind = 0; kind < SAMPLE_KINDS; kind++)
        if ((kind & SAMPLE_FACING_MASK) < FACE_COUNT) steps[kind] = sample_steps_of(kind);
}

static void count_buckets(const mesh_builder_t *builder, int starts[BUCKET_COUNT + 1]) {
    int counts[BUCKET_COUNT] = {0};
    for (int group = 0; group < PLAIN_GROUPS; group++)
        for (int face = 0; face < FACE_COUNT; face++)
            counts[group * BUCKETS_PER_GROUP + face] =
                (int)(builder->ends[face].of[group] - faces_from(builder, group, face));
    const face_t *end = builder->ends[FACE_NONE].of[NOT_PLAIN];
    for (const face_t *face = builder->first.of[NOT_PLAIN]; face < end; face++)
        counts[face->bucket]++;
    starts[0] = 0;
    for (int bucket = 0; bucket < BUCKET_COUNT; bucket++)
        starts[bucket + 1] = starts[bucket] + counts[bucket];
}

static bool mesh_section(mesh_builder_t *builder, section_mesh_t **result) {
    PICK_KERNEL(find_faces)(builder);
    ptrdiff_t count = 0;
    for (int list = 0; list < FACE_LISTS; list++)
        count += builder->ends[FACE_NONE].of[list] - builder->first.of[list];
    assert(count <= (ptrdiff_t)builder->models->max_quads_per_state * SECTION_CELLS);
    if (count == 0) return true;
    tint_faces_by_biome(builder);
    section_mesh_t *mesh =
        malloc(sizeof *mesh + (size_t)(count + FACE_LANES) * sizeof(packed_quad_t));
    if (!mesh) return false;
    count_buckets(builder, mesh->bucket_start);
    packed_quad_t *cursors[BUCKET_COUNT];
    for (int bucket = 0; bucket < BUCKET_COUNT; bucket++)
        cursors[bucket] = &mesh->quads[mesh->bucket_start[bucket]];
    PICK_KERNEL(light_faces)(builder, cursors);
    for (int bucket = 0; bucket < BUCKET_COUNT; bucket++)
        assert(cursors[bucket] == &mesh->quads[mesh->bucket_start[bucket + 1]]);
    *result = mesh;
    return true;
}

static void read_section(mesh_builder_t *builder, const block_column_t *column,
                         uint8_t spare[SECTION_CELLS]) {
    static const uint8_t ALL_FIRST[SECTION_CELLS];
    const block_section_t *section = column->sections[builder->section];
    if (!section) {
        builder->states = &column->uniform[builder->section];
        builder->state_count = 1;
        builder->indices = ALL_FIRST;
    } else if (section->form == SECTION_FLAT) {
        builder->states = section_flat_states(section);
        builder->state_count = SECTION_CELLS;
        builder->indices = NULL;
    } else {
        builder->states = section->palette.states;
        builder->state_count = section->palette.size;
        builder->indices = section_indices(section, spare);
    }
}

static bool has_leaks(const mesh_builder_t *builder) {
    if (!builder->models->has_leaks) return false;
    for (int i = 0; i < builder->state_count; i++)
        if (models_face_list(builder->models, builder->around->registry, builder->states[i])->leaks)
            return true;
    return false;
}

static visibility_graph_t visibility_of(const block_column_t *column, const registry_t *registry,
                                        int section) {
    enum { ALL_FACES = (1 << FACE_COUNT) - 1 };
    if (column->sections[section])
        return PICK_KERNEL(find_visibility)(section_mask(column->sections[section], TRAIT_OPAQUE));
    visibility_graph_t visibility = {0};
    if (state_has(registry, column->uniform[section], TRAIT_OPAQUE)) return visibility;
    for (int face = 0; face < FACE_COUNT; face++) visibility.exits[face] = ALL_FACES ^ 1 << face;
    return visibility;
}

// Another thread has often just written these sections, so the first read of each would miss the
// cache. Prefetching NULL is not free: it walks the page tables.
static void prefetch_headers(const neighbourhood_t *around, int section) {
    for (int i = 0; i < AROUND_COUNT; i++) {
        const block_column_t *column = around->blocks[i];
        if (column && section < column->section_count && column->sections[section])
            __builtin_prefetch(column->sections[section]);
    }
}

static bool allocate_lists(mesh_builder_t *builder, arena_t *scratch) {
    for (int list = 0; list < FACE_LISTS; list++) {
        const int each = list == NOT_PLAIN ? builder->models->max_quads_per_state : FACE_COUNT;
        const size_t count = (size_t)each * SECTION_CELLS + FACE_LANES;
        builder->first.of[list] = arena_alloc(scratch, count * sizeof(face_t));
        if (!builder->first.of[list]) return false;
    }
    return true;
}

bool mesh_chunk(const neighbourhood_t *around, const models_t *models, uint64_t sections,
                arena_t *scratch, chunk_mesh_t *mesh) {
    const block_column_t *column = around->blocks[AROUND_MIDDLE];
    *mesh = (chunk_mesh_t){.sections = sections & low_bits(column->section_count)};
    mesh_builder_t builder = {.around = around, .models = models};
    fill_steps(builder.steps);
    _Alignas(CACHE_LINE) uint8_t spare[SECTION_CELLS];

    bool ok = allocate_lists(&builder, scratch);
    for (uint64_t todo = mesh->sections; ok && todo;) {
        const int section = take_lowest_bit(&todo);
        builder.section = section;
        prefetch_headers(around, section + 2);
        mesh->visibility[section] = visibility_of(column, around->registry, section);
        if (!column->sections[section] &&
            !state_has(around->registry, column->uniform[section], TRAIT_VISIBLE))
            continue;
        builder.seed = (uint32_t)hash_combine(hash_mix(chunk_key(around->middle)), section);
        read_section(&builder, column, spare);
        mesh->visibility[section].leaks = has_leaks(&builder);
        ok = mesh_section(&builder, &mesh->meshes[section]);
    }
    arena_reset(scratch);
    if (!ok) chunk_mesh_free(mesh);
    return ok;
}

void chunk_mesh_free(chunk_mesh_t *mesh) {
    for (uint64_t todo = mesh->sections; todo;) free(mesh->meshes[take_lowest_bit(&todo)]);
    *mesh = (chunk_mesh_t){0};
}
