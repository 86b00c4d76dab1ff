#include "storage/structure/entities.h"

#include "base/ascii.h"
#include "base/numbers.h"
#include "storage/level/level.h"
#include "storage/structure/entity_placement.h"
#include "storage/structure/hanging.h"
#include "storage/upgrade/convert.h"

// Each format has its own place for the id and the position.
static void put_identified(stored_tags_t stored, point_t position, buffer_t *out) {
    static const char *const REPLACED[] = {"id", "Id", "Pos", "ContentVersion"};
    nbt_put_text(out, "id", stored.id);
    nbt_put_point(out, "Pos", point_add(position, stored.origin));
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(stored.tags); nbt_next(&cursor, &tag);)
        if (!text_is_one_of(tag.name, REPLACED, COUNT_OF(REPLACED))) nbt_put_copy(out, tag);
    nbt_end_compound(out);
}

// Also finds the entity's exact position, and its cell.
static bool put_relative(nbt_t tags, point_t origin, structure_entity_t *entity, buffer_t *out,
                         cr_error *error) {
    nbt_tree_t tree;
    nbt_node_t *root = nbt_tree_open(&tree, tags);
    entity_place(root, placement_from(origin));
    entity_set_position(root, entity->position);
    node_read_point(node_get(root, "Pos"), &entity->position);
    point_t cell = entity->position;
    hanging_derived_cell(root, &cell);
    entity->cell = point_cell(cell);
    // The namespace is optional in a file, but not in a table.
    const text_t id = node_text(node_get(root, "id"));
    if (!text_contains(id, ':') && id.length > 0 && ascii_lower(id.data[0]) == id.data[0])
        node_assign_text(node_get(root, "id"), nbt_tree_join(&tree, "minecraft:", id, ""));
    const bool ok = nbt_tree_write(&tree, root, out, error);
    nbt_tree_free(&tree);
    return ok;
}

static int count_with_passengers(nbt_t entity) {
    int count = entity.type == NBT_COMPOUND;
    nbt_t passenger;
    for (nbt_cursor_t cursor = nbt_children(nbt_find(entity, "Passengers"));
         nbt_next(&cursor, &passenger);)
        count += count_with_passengers(passenger);
    return count;
}

static bool keep(structure_t *structure, structure_entity_t entity, nbt_t tags, cr_error *error) {
    if (!nbt_keep(tags, &structure->arena, &entity.tags, error)) return false;
    structure->entity_count += count_with_passengers(tags);
    return array_push(&structure->entities, entity) || fail_no_memory(error);
}

bool structure_add_entity(structure_t *structure, point_t position, stored_tags_t stored,
                          cr_error *error) {
    if (stored.id.length == 0 || !point_is_within(position, 2.0 * WORLD_RADIUS)) {
        structure->dropped.entities++;
        return true;
    }
    const version_change_t change = {stored.version, max_int(stored.version, DATA_VERSION)};
    structure_entity_t entity = {position, .version = change.to};
    buffer_t given = {0};
    buffer_t upgraded = {0};
    buffer_t relative = {0};
    put_identified(stored, position, &given);
    bool ok = !given.failed || fail_no_memory(error);
    if (ok) ok = convert_entity(nbt_compound_in(&given), change, &upgraded, error);
    if (ok) ok = put_relative(nbt_compound_in(&upgraded), stored.origin, &entity, &relative, error);
    if (ok) ok = keep(structure, entity, nbt_compound_in(&relative), error);
    buffer_free(&given);
    buffer_free(&upgraded);
    buffer_free(&relative);
    // One that cannot be upgraded is no reason to refuse the blocks.
    if (!ok) structure->dropped.entities++;
    return ok || is_tolerable(error);
}

bool entity_origin_by_hanging(nbt_t tags, point_t position, point_t *origin, bool *is_found,
                              cr_error *error) {
    nbt_tree_t tree;
    nbt_node_t *root = nbt_tree_open(&tree, tags);
    node_put_point(root, "Pos", position);
    point_t stated;
    point_t derived;
    *is_found = hanging_stated_cell(root, &stated) && hanging_derived_cell(root, &derived);
    if (*is_found) *origin = point_subtract(stated, derived);
    const bool ok = nbt_tree_check(&tree, error) || is_tolerable(error);
    nbt_tree_free(&tree);
    return ok;
}

void entity_origin_by_pos(nbt_t tags, point_t position, point_t *origin) {
    point_t own;
    if (!nbt_read_point(nbt_find(tags, "Pos"), &own)) return;
    const point_t shift = point_subtract(own, position);
    if (point_is_within(shift, 2.0 * WORLD_RADIUS))
        *origin = (point_t){round(shift.x), round(shift.y), round(shift.z)};
}

bool structure_put_entity(const structure_entity_t *entity, output_form_t form,
                          uuid_renewal_t *renewal, buffer_t *out, cr_error *error) {
    nbt_tree_t tree;
    nbt_node_t *root = nbt_tree_open(&tree, entity->tags);
    entity_place(root, form.placement);
    if (renewal) uuid_renew(renewal, root);
    buffer_t placed = {0};
    bool ok = nbt_tree_write(&tree, root, &placed, error);
    const version_change_t change = {entity->version, form.version};
    if (ok) ok = convert_entity(nbt_compound_in(&placed), change, out, error);
    buffer_free(&placed);
    nbt_tree_free(&tree);
    return ok;
}
