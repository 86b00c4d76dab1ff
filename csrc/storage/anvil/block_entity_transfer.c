#include "storage/anvil/block_entity_transfer.h"

#include "codec/nbt_tree.h"
#include "storage/upgrade/names.h"

static bool can_take_over(const block_entity_type_t *from, const block_entity_type_t *to) {
    if (!from || !to) return false;
    return from == to || (from->slots > 0 && to->slots > 0) || (from->has_text && to->has_text);
}

static int slot_of(nbt_node_t *item) { return (uint8_t)node_integer(node_get(item, "Slot"), 0); }

// False if there are more stacks than slots.
static bool fit_items(nbt_node_t *items, int slots) {
    bool is_taken[UINT8_MAX + 1] = {false};
    FOR_EACH_NODE (item, items) is_taken[slot_of(item)] = true;
    int next = 0;
    FOR_EACH_NODE (item, items) {
        if (slot_of(item) < slots) continue;
        while (next < slots && is_taken[next]) next++;
        if (next == slots) return false;
        node_put_integer(item, "Slot", NBT_BYTE, next++);
    }
    return true;
}

static bool fail_too_small(nbt_t entity, const block_entity_type_t *type, cr_error *error) {
    block_pos_t at = {0};
    block_entity_position(entity, &at);
    return fail(error, CR_REFUSED, "the items at (%d, %d, %d) do not fit in the %d slots of %s",
                at.x, at.y, at.z, type->slots, type->id);
}

static bool put_as(nbt_t entity, const block_entity_type_t *type, buffer_t *out, cr_error *error) {
    nbt_tree_t tree;
    nbt_node_t *root = nbt_tree_open(&tree, entity);
    node_put_text(root, "id", text_of(type->id));
    const bool fits = type->slots == 0 || fit_items(node_get(root, "Items"), type->slots);
    const bool ok =
        fits ? nbt_tree_write(&tree, root, out, error) : fail_too_small(entity, type, error);
    nbt_tree_free(&tree);
    return ok;
}

bool block_entities_transfer(placed_column_t before, const block_column_t *after,
                             buffer_t *payloads, int *count, cr_error *error) {
    const upgrades_t *upgrades = upgrades_get(error);
    if (!upgrades) return false;
    const placed_column_t now = {after, before.registry, before.extent};
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(block_entities_of(before.column));
         nbt_next(&cursor, &entity);) {
        const char *old_block = block_of_entity(before, entity);
        const char *new_block = block_of_entity(now, entity);
        if (!old_block || !strcmp(old_block, new_block)) continue;
        const block_entity_type_t *type = block_entity_type_of(upgrades, new_block);
        if (!can_take_over(block_entity_type_of(upgrades, old_block), type)) continue;
        if (!put_as(entity, type, payloads, error)) return false;
        ++*count;
    }
    return true;
}
