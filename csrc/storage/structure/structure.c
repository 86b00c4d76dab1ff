#include "storage/structure/structure.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "content/block/state_name.h"
#include "storage/level/level.h"
#include "storage/upgrade/contents.h"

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

// Each format has its own spelling of these.
static bool says_where_or_what(nbt_t tag) {
    static const char *const NAMES[] = {"id", "Id", "x", "y", "z", "Pos", "ContentVersion"};
    return text_is_one_of(tag.name, NAMES, COUNT_OF(NAMES));
}

static nbt_t as_compound(const uint8_t *payload, size_t size) {
    return (nbt_t){NBT_COMPOUND, text_of(""), payload, .end = payload + size};
}

static void put_without_position(text_t id, nbt_t tags, buffer_t *out) {
    nbt_put_text(out, "id", id);
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(tags); nbt_next(&cursor, &tag);)
        if (!says_where_or_what(tag)) nbt_put_copy(out, tag);
    nbt_end_compound(out);
}

// Sets the entity's version, and appends its tags as of that.
static bool upgrade_tags(const buffer_t *given, int label, structure_entity_t *entity,
                         buffer_t *out, cr_error *error) {
    if (given->failed) return fail_no_memory(error);
    const nbt_t tags = as_compound(given->data, given->size);
    version_change_t change;
    if (!block_entity_true_version(tags, label, &change.from, error)) return false;
    change.to = entity->version = max_int(change.from, DATA_VERSION);
    return upgrade_block_entity(tags, entity->block->name, change, out, error);
}

static bool keep_entity(structure_t *structure, structure_entity_t entity, const buffer_t *tags,
                        cr_error *error) {
    uint8_t *bytes = allocated(arena_alloc(&structure->arena, tags->size), error);
    if (!bytes) return false;
    memcpy(bytes, tags->data, tags->size);
    entity.tags = as_compound(bytes, tags->size);
    const int index = structure->block_entities.count;
    if (!array_push(&structure->block_entities, entity)) return fail_no_memory(error);
    const uint64_t cell = (uint64_t)structure_index(structure, entity.at);
    return map_put(&structure->block_entity_by_cell, cell, index) || fail_no_memory(error);
}

static bool has_room_for_entity(const structure_t *structure, block_pos_t at) {
    if (!structure_holds(structure, at)) return false;
    const int cell = structure_index(structure, at);
    const state_t state = structure->states[cell];
    if (structure->registry->height_class[state] == HEIGHT_CLASS_AIR) return false;
    return state != structure->void_state &&
           map_get(&structure->block_entity_by_cell, (uint64_t)cell) == MAP_ABSENT;
}

bool structure_add_block_entity(structure_t *structure, block_pos_t at, text_t id, nbt_t tags,
                                int version, cr_error *error) {
    if (id.length == 0 || tags.type != NBT_COMPOUND || !has_room_for_entity(structure, at)) {
        structure->dropped.block_entities++;
        return true;
    }
    const state_t state = structure->states[structure_index(structure, at)];
    structure_entity_t entity = {.at = at, .block = registry_block(structure->registry, state)};
    buffer_t given = {0};
    buffer_t upgraded = {0};
    put_without_position(id, tags, &given);
    bool ok = upgrade_tags(&given, version, &entity, &upgraded, error);
    // Nothing is left of one that has become part of its block's state.
    if (ok && upgraded.size > 0) ok = keep_entity(structure, entity, &upgraded, error);
    buffer_free(&given);
    buffer_free(&upgraded);
    return ok || fail_within(error, "the block entity at (%d, %d, %d)", at.x, at.y, at.z);
}

bool structure_entity_put(const structure_entity_t *entity, int version, buffer_t *out,
                          cr_error *error) {
    const version_change_t change = {entity->version, version};
    if (change.from < change.to)
        return upgrade_block_entity(entity->tags, entity->block->name, change, out, error);
    nbt_put_payload(out, entity->tags);
    return !out->failed || fail_no_memory(error);
}

bool structure_entity_stands(const structure_t *structure, const structure_entity_t *entity) {
    const state_t state = structure->states[structure_index(structure, entity->at)];
    return !strcmp(registry_block(structure->registry, state)->name, entity->block->name);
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
