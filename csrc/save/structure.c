#include "save/structure.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "block/load.h"
#include "block/state_name.h"
#include "save/foreign_tags.h"

structure_t *structure_create(cr_error *error) {
    structure_t *structure = allocated(calloc(1, sizeof *structure), error);
    if (!structure) return NULL;
    if (pack_stack_open(&structure->packs, NULL, 0, error))
        structure->registry = registry_load(&structure->packs, error);
    if (structure->registry && state_parse(structure->registry, text_of("structure_void"),
                                           UNKNOWN_REFUSED, &structure->void_state, error))
        return structure;
    structure_destroy(structure);
    return NULL;
}

void structure_free_cells(structure_t *structure) {
    free(structure->states);
    free(structure->block_entities.items);
    map_free(&structure->block_entity_by_cell);
    arena_free(&structure->arena);
}

void structure_destroy(structure_t *structure) {
    if (!structure) return;
    structure_free_cells(structure);
    registry_destroy(structure->registry);
    pack_stack_close(&structure->packs);
    free(structure);
}

bool structure_check_size(const int64_t size[AXIS_COUNT], cr_error *error) {
    bool ok = true;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        ok = ok && size[axis] >= 0 && size[axis] <= STRUCTURE_SIDE_LIMIT;
    return (ok && size[AXIS_X] * size[AXIS_Y] * size[AXIS_Z] <= STRUCTURE_CELL_LIMIT) ||
           fail(error, CR_BAD_ARGUMENT,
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

// Each format has its own spelling of these.
static bool says_where_or_what(nbt_t tag) {
    static const char *const NAMES[] = {"id", "Id", "x", "y", "z", "Pos", "ContentVersion"};
    return text_is_one_of(tag.name, NAMES, COUNT_OF(NAMES));
}

static bool keep_tags(arena_t *arena, text_t id, nbt_t tags, nbt_t *kept) {
    buffer_t out = {0};
    nbt_put_text(&out, "id", block_entity_new_id(id));
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(tags); nbt_next(&cursor, &tag);)
        if (!says_where_or_what(tag)) nbt_put_copy(&out, tag);
    nbt_end_compound(&out);
    uint8_t *bytes = out.failed ? NULL : arena_alloc(arena, out.size);
    if (bytes) {
        memcpy(bytes, out.data, out.size);
        *kept = (nbt_t){NBT_COMPOUND, text_of(""), bytes, .end = bytes + out.size};
    }
    buffer_free(&out);
    return bytes != NULL;
}

bool structure_add_block_entity(structure_t *structure, block_pos_t at, text_t id, nbt_t tags,
                                cr_error *error) {
    const int cell = structure_holds(structure, at) ? structure_index(structure, at) : NO_INDEX;
    const state_t state = cell == NO_INDEX ? STATE_AIR : structure->states[cell];
    if (id.length == 0 || tags.type != NBT_COMPOUND || state == STATE_AIR ||
        state == structure->void_state ||
        map_get(&structure->block_entity_by_cell, (uint64_t)cell) != MAP_ABSENT) {
        structure->dropped.block_entities++;
        return true;
    }
    structure_entity_t entity = {.at = at, .block = registry_block(structure->registry, state)};
    return (keep_tags(&structure->arena, id, tags, &entity.tags) &&
            array_push(&structure->block_entities, entity) &&
            map_put(&structure->block_entity_by_cell, (uint64_t)cell,
                    structure->block_entities.count - 1)) ||
           fail_no_memory(error);
}

bool structure_entity_stands(const structure_t *structure, const structure_entity_t *entity) {
    const state_t state = structure->states[structure_index(structure, entity->at)];
    return !strcmp(registry_block(structure->registry, state)->name, entity->block->name);
}

structure_palette_t *structure_palette(const structure_t *structure, cr_error *error) {
    structure_palette_t *palette = allocated(calloc(1, sizeof *palette), error);
    if (!palette) return NULL;
    const int cell_count = structure_cell_count(structure);
    for (int i = 0; i < cell_count; i++) palette->index_of[structure->states[i]] = true;
    for (int state = 0; state < STATE_LIMIT; state++) {
        if (!palette->index_of[state]) continue;
        palette->index_of[state] = (uint16_t)palette->count;
        palette->states[palette->count++] = (state_t)state;
    }
    const int highest = palette->states[max_int(palette->count - 1, 0)];
    const int known = structure->registry->state_count;
    if (highest < known) return palette;
    free(palette);
    error_set(error, CR_BAD_ARGUMENT, "no state has the id %d; this structure has %d", highest,
              known);
    return NULL;
}
