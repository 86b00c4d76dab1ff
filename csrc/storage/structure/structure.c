#include "storage/structure/structure.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "content/block/state_name.h"

structure_t *structure_create_plain(cr_error *error) {
    structure_t *structure = allocated(calloc(1, sizeof *structure), error);
    if (!structure) return NULL;
    structure->content = content_acquire(NULL, 0, NULL, error);
    if (structure->content) {
        structure->registry = content_shared_registry(structure->content);
        if (state_parse(structure->registry, text_of("minecraft:structure_void"), UNKNOWN_REFUSED,
                        &structure->void_state, error))
            return structure;
    }
    structure_destroy(structure);
    return NULL;
}

static bool has_own_registry(const structure_t *structure) {
    return structure->content && structure->registry != content_shared_registry(structure->content);
}

bool structure_own_registry(structure_t *structure, cr_error *error) {
    if (has_own_registry(structure)) return true;
    registry_t *own = content_copy_registry(structure->content, error);
    if (own) structure->registry = own;
    return own != NULL;
}

structure_t *structure_create(cr_error *error) {
    structure_t *structure = structure_create_plain(error);
    if (!structure || structure_own_registry(structure, error)) return structure;
    structure_destroy(structure);
    return NULL;
}

void structure_free_cells(structure_t *structure) {
    free(structure->states);
    free(structure->block_entities.items);
    map_free(&structure->block_entity_by_cell);
    free(structure->entities.items);
    free(structure->ticks.items);
    free(structure->regions.items);
    free(structure->biomes.ids);
    arena_free(&structure->arena);
    structure_metadata_free(&structure->metadata);
}

void structure_destroy(structure_t *structure) {
    if (!structure) return;
    structure_free_cells(structure);
    if (has_own_registry(structure)) registry_destroy(structure->registry);
    content_release(structure->content);
    free(structure->source_path);
    free(structure);
}

bool structure_check_size(const int64_t size[AXIS_COUNT], cr_error *error) {
    bool ok = true;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (size[axis] < 0 || size[axis] > STRUCTURE_SIDE_LIMIT) ok = false;
    if (ok && size[AXIS_X] * size[AXIS_Y] * size[AXIS_Z] <= STRUCTURE_CELL_LIMIT) return true;
    return fail(error, CR_BAD_ARGUMENT,
                "a structure cannot be %lld x %lld x %lld: a side runs from 0 to %d, and the limit "
                "is %d cells",
                (long long)size[AXIS_X], (long long)size[AXIS_Y], (long long)size[AXIS_Z],
                STRUCTURE_SIDE_LIMIT, STRUCTURE_CELL_LIMIT);
}

bool structure_set_size(structure_t *structure, const int64_t size[AXIS_COUNT], state_t filling,
                        cr_error *error) {
    if (!structure_check_size(size, error)) return false;
    for (int axis = 0; axis < AXIS_COUNT; axis++) structure->size[axis] = (int)size[axis];
    const int count = structure_cell_count(structure);
    structure->states = allocated(calloc((size_t)count + 1, sizeof(state_t)), error);
    if (!structure->states) return false;
    for (int i = 0; filling != STATE_AIR && i < count; i++) structure->states[i] = filling;
    return true;
}

bool structure_has_block(const structure_t *structure, block_pos_t at, const block_t *block) {
    const block_t *present = structure_block_at(structure, at);
    return present == block || !strcmp(present->name, block->name);
}

structure_palette_t *structure_palette(const structure_t *structure, cr_error *error) {
    structure_palette_t *palette = allocated(calloc(1, sizeof *palette), error);
    if (!palette) return NULL;
    bool is_used[STATE_LIMIT] = {false};
    const int cell_count = structure_cell_count(structure);
    for (int i = 0; i < cell_count; i++) is_used[structure->states[i]] = true;
    // Few of the ids are used, and memchr passes over the others many at a time.
    const bool *end = is_used + STATE_LIMIT;
    for (const bool *next = is_used; (next = memchr(next, true, (size_t)(end - next))); next++) {
        const state_t state = (state_t)(next - is_used);
        palette->index_of[state] = (uint16_t)palette->count;
        palette->states[palette->count++] = state;
    }
    const int highest = palette->states[max_int(palette->count - 1, 0)];
    const int known = structure->registry->state_count;
    if (highest < known) return palette;
    free(palette);
    error_set(error, CR_BAD_ARGUMENT, "no state has the id %d; this structure has %d", highest,
              known);
    return NULL;
}
