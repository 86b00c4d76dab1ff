#include "storage/structure/block_entities.h"

#include "base/numbers.h"
#include "storage/level/level.h"
#include "storage/structure/block_entity_placement.h"
#include "storage/upgrade/contents.h"

// Each format has its own spelling of these.
static bool says_where_or_what(nbt_t tag) {
    static const char *const NAMES[] = {"id", "Id", "x", "y", "z", "Pos", "ContentVersion"};
    return text_is_one_of(tag.name, NAMES, COUNT_OF(NAMES));
}

static void put_without_position(text_t id, nbt_t tags, buffer_t *out) {
    nbt_put_text(out, "id", id);
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(tags); nbt_next(&cursor, &tag);)
        if (!says_where_or_what(tag)) nbt_put_copy(out, tag);
    nbt_end_compound(out);
}

// Sets the entity's version, and appends its tags as of that.
static bool upgrade_tags(const buffer_t *given, int label, structure_block_entity_t *entity,
                         buffer_t *out, cr_error *error) {
    if (given->failed) return fail_no_memory(error);
    const nbt_t tags = nbt_compound_in(given);
    version_change_t change;
    if (!block_entity_true_version(tags, label, &change.from, error)) return false;
    change.to = entity->version = max_int(change.from, DATA_VERSION);
    return upgrade_block_entity(tags, entity->block->name, change, out, error);
}

static bool has_spatial_tags(nbt_t tags) {
    return block_entity_has_spatial_tags(nbt_string(nbt_find(tags, "id")));
}

// Makes the cells that it refers to count from the structure's corner, if they lie in it.
static bool make_relative(const structure_t *structure, point_t origin,
                          structure_block_entity_t *entity, buffer_t *out, cr_error *error) {
    nbt_tree_t tree;
    nbt_node_t *root = nbt_tree_open(&tree, entity->tags);
    entity->refers_inside =
        block_entity_place_cells(root, origin, structure->size, placement_from(origin));
    const bool ok = nbt_tree_write(&tree, root, out, error);
    nbt_tree_free(&tree);
    if (ok) entity->tags = nbt_compound_in(out);
    return ok;
}

static bool keep(structure_t *structure, structure_block_entity_t entity, point_t origin,
                 cr_error *error) {
    buffer_t relative = {0};
    bool ok = true;
    if (has_spatial_tags(entity.tags))
        ok = make_relative(structure, origin, &entity, &relative, error);
    if (ok) ok = nbt_keep(entity.tags, &structure->arena, &entity.tags, error);
    buffer_free(&relative);
    if (!ok) return false;
    const int index = structure->block_entities.count;
    if (!array_push(&structure->block_entities, entity)) return fail_no_memory(error);
    const uint64_t cell = (uint64_t)structure_index(structure, entity.at);
    return map_put(&structure->block_entity_by_cell, cell, index) || fail_no_memory(error);
}

static bool has_room(const structure_t *structure, block_pos_t at) {
    if (!structure_holds(structure, at)) return false;
    const int cell = structure_index(structure, at);
    const state_t state = structure->states[cell];
    if (structure->registry->height_class[state] == HEIGHT_CLASS_AIR) return false;
    return state != structure->void_state &&
           map_get(&structure->block_entity_by_cell, (uint64_t)cell) == MAP_ABSENT;
}

bool structure_add_block_entity(structure_t *structure, block_pos_t at, stored_tags_t stored,
                                cr_error *error) {
    if (stored.id.length == 0 || stored.tags.type != NBT_COMPOUND || !has_room(structure, at)) {
        structure->dropped.block_entities++;
        return true;
    }
    structure_block_entity_t entity = {.at = at, .block = structure_block_at(structure, at)};
    buffer_t given = {0};
    buffer_t upgraded = {0};
    put_without_position(stored.id, stored.tags, &given);
    bool ok = upgrade_tags(&given, stored.version, &entity, &upgraded, error);
    // Nothing is left of one that has become part of its block's state.
    if (ok && upgraded.size > 0) {
        entity.tags = nbt_compound_in(&upgraded);
        ok = keep(structure, entity, stored.origin, error);
    }
    buffer_free(&given);
    buffer_free(&upgraded);
    return ok || fail_within(error, "the block entity at (%d, %d, %d)", at.x, at.y, at.z);
}

const structure_block_entity_t *structure_block_entity_at(const structure_t *structure, int cell) {
    const int found = map_get(&structure->block_entity_by_cell, (uint64_t)cell);
    if (found == MAP_ABSENT) return NULL;
    const structure_block_entity_t *entity = &structure->block_entities.items[found];
    return structure_block_entity_stands(structure, entity) ? entity : NULL;
}

static bool put_placed(const structure_t *structure, const structure_block_entity_t *entity,
                       placement_t placement, buffer_t *out, cr_error *error) {
    nbt_tree_t tree;
    nbt_node_t *root = nbt_tree_open(&tree, entity->tags);
    if (entity->refers_inside)
        block_entity_place_cells(root, (point_t){0}, structure->size, placement);
    block_entity_transform(root, placement.transform);
    const bool ok = nbt_tree_write(&tree, root, out, error);
    nbt_tree_free(&tree);
    return ok;
}

bool structure_put_block_entity(const structure_t *structure,
                                const structure_block_entity_t *entity, output_form_t form,
                                buffer_t *out, cr_error *error) {
    const version_change_t change = {entity->version, form.version};
    if (!has_spatial_tags(entity->tags))
        return upgrade_block_entity(entity->tags, entity->block->name, change, out, error);
    buffer_t placed = {0};
    bool ok = put_placed(structure, entity, form.placement, &placed, error);
    if (ok)
        ok =
            upgrade_block_entity(nbt_compound_in(&placed), entity->block->name, change, out, error);
    buffer_free(&placed);
    return ok;
}

bool structure_list_block_entity(const structure_t *structure,
                                 const structure_block_entity_t *entity, block_pos_t at,
                                 output_form_t form, compound_list_t *list, cr_error *error) {
    buffer_t *out = &list->payloads;
    const size_t before_position = out->size;
    nbt_put_integer(out, "x", NBT_INT, at.x);
    nbt_put_integer(out, "y", NBT_INT, at.y);
    nbt_put_integer(out, "z", NBT_INT, at.z);
    const size_t before_tags = out->size;
    if (!structure_put_block_entity(structure, entity, form, out, error)) return false;
    if (out->size == before_tags) out->size = before_position;
    else list->count++;
    return true;
}
