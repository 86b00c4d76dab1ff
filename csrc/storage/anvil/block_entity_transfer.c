#include "storage/anvil/block_entity_transfer.h"

#include "base/numbers.h"
#include "codec/nbt_tree.h"
#include "storage/upgrade/names.h"

// A block entity that keeps one stack in a tag of its own, where a container has a list of Items.
typedef struct {
    const char *id;
    const char *tag;
    const char *item_part; // if set, it takes only a single item, whose id has this in it
    const char *property;  // of its block, which must be true while it holds that item
} item_holder_t;

static const item_holder_t ITEM_HOLDERS[] = {
    {"minecraft:brushable_block", "item", NULL, NULL},
    {"minecraft:decorated_pot", "item", NULL, NULL},
    {"minecraft:jukebox", "RecordItem", "music_disc_", "has_record"},
    {"minecraft:lectern", "Book", ":writ", "has_book"}, // writable_book and written_book
};

static const char *const LOOT_HOLDERS[] = {
    "minecraft:barrel",        "minecraft:brushable_block", "minecraft:chest",
    "minecraft:crafter",       "minecraft:decorated_pot",   "minecraft:dispenser",
    "minecraft:dropper",       "minecraft:hopper",          "minecraft:shulker_box",
    "minecraft:trapped_chest",
};

// One block entity, and the block that is to take it over.
typedef struct {
    block_pos_t at;
    const block_entity_type_t *from, *to; // NULL for a mod's block, or one that has none
    const block_t *block;
    state_t state;
} transfer_t;

static const item_holder_t *item_holder_of(const block_entity_type_t *type) {
    for (int i = 0; type && i < COUNT_OF(ITEM_HOLDERS); i++)
        if (!strcmp(type->id, ITEM_HOLDERS[i].id)) return &ITEM_HOLDERS[i];
    return NULL;
}

static bool refuse(const transfer_t *transfer, const char *contents, cr_error *error) {
    const block_pos_t at = transfer->at;
    return fail(error, CR_REFUSED, "%s cannot hold the %s at (%d, %d, %d)", transfer->block->name,
                contents, at.x, at.y, at.z);
}

// Moves a pot's, jukebox's or lectern's one stack into the list of Items.
static void list_single_item(const transfer_t *transfer, nbt_node_t *entity) {
    static const char *const OWN_TAGS[] = {"Page", "sherds", "ticks_since_song_started"};
    const item_holder_t *holder = item_holder_of(transfer->from);
    if (!holder) return;
    for (int i = 0; i < COUNT_OF(OWN_TAGS); i++) node_take(entity, OWN_TAGS[i]);
    nbt_node_t *item = node_take(entity, holder->tag);
    if (!node_first(item)) return;
    node_take(entity, "Record");
    node_put_integer(item, "Slot", NBT_BYTE, 0);
    node_put(node_ensure(entity, "Items", NBT_LIST), "", item);
}

static int slot_of(nbt_node_t *item) { return (uint8_t)node_integer(node_get(item, "Slot"), 0); }

static bool fit_in_slots(const transfer_t *transfer, nbt_node_t *items, cr_error *error) {
    const int slots = transfer->to->slots;
    const block_pos_t at = transfer->at;
    bool is_taken[UINT8_MAX + 1] = {false};
    FOR_EACH_NODE (item, items) is_taken[slot_of(item)] = true;
    int next = 0;
    FOR_EACH_NODE (item, items) {
        if (slot_of(item) < slots) continue;
        while (next < slots && is_taken[next]) next++;
        if (next == slots)
            return fail(error, CR_REFUSED,
                        "the items at (%d, %d, %d) do not fit in the %d slots of %s", at.x, at.y,
                        at.z, slots, transfer->to->id);
        node_put_integer(item, "Slot", NBT_BYTE, next++);
    }
    return true;
}

static bool accepts(const transfer_t *transfer, const item_holder_t *holder, nbt_node_t *item) {
    if (!holder->item_part) return true;
    const text_t id = node_text(node_get(item, "id"));
    const int64_t old_count = node_integer(node_get(item, "Count"), 1);
    if (node_integer(node_get(item, "count"), old_count) != 1) return false;
    if (!memmem(id.data, id.length, holder->item_part, strlen(holder->item_part))) return false;
    return !strcmp(block_value(transfer->block, transfer->state, holder->property), "true");
}

static bool move_items(const transfer_t *transfer, nbt_node_t *entity, cr_error *error) {
    nbt_node_t *items = node_get(entity, "Items");
    nbt_node_t *first = node_first(items);
    if (!first) return true;
    if (!transfer->from || !transfer->to) return refuse(transfer, "items", error);
    if (transfer->to->slots > 0) return fit_in_slots(transfer, items, error);
    const item_holder_t *holder = item_holder_of(transfer->to);
    if (!holder || first->next || !accepts(transfer, holder, first))
        return refuse(transfer, "items", error);
    node_take(first, "Slot");
    node_put(entity, holder->tag, node_remove(items, first));
    return true;
}

// Changes the tags to the new kind's. `*is_kept` is false if the new block has no use for them.
static bool change_kind(const transfer_t *transfer, nbt_node_t *entity, bool *is_kept,
                        cr_error *error) {
    const block_entity_type_t *from = transfer->from;
    const block_entity_type_t *to = transfer->to;
    list_single_item(transfer, entity);
    // Before 1.13, a jukebox could give just the number of its disc.
    if (node_integer(node_get(entity, "Record"), 0) > 0) return refuse(transfer, "disc", error);
    const bool has_items = node_first(node_get(entity, "Items")) != NULL;
    const bool has_loot = node_get(entity, "LootTable") != NULL;
    const bool takes_loot =
        from && to && text_is_one_of(text_of(to->id), LOOT_HOLDERS, COUNT_OF(LOOT_HOLDERS));
    if (has_loot && !takes_loot) return refuse(transfer, "loot table", error);
    if (!move_items(transfer, entity, error)) return false;
    *is_kept = false;
    if (!from || !to) return true;
    if (to->slots == 0) node_take(entity, "Items");
    const bool are_containers = from->slots > 0 && to->slots > 0;
    *is_kept = has_items || has_loot || are_containers || (from->has_text && to->has_text);
    return true;
}

static bool put_transferred(const transfer_t *transfer, nbt_t entity, buffer_t *out, int *count,
                            cr_error *error) {
    nbt_tree_t tree;
    nbt_node_t *root = nbt_tree_open(&tree, entity);
    bool is_kept = transfer->to && transfer->from == transfer->to;
    bool ok = true;
    if (!is_kept) ok = change_kind(transfer, root, &is_kept, error);
    if (ok) ok = nbt_tree_check(&tree, error);
    if (ok && is_kept && transfer->to) {
        node_put_text(root, "id", text_of(transfer->to->id));
        ok = nbt_tree_write(&tree, root, out, error);
        ++*count;
    }
    nbt_tree_free(&tree);
    return ok;
}

bool block_entities_transfer(placed_column_t before, const block_column_t *after,
                             buffer_t *payloads, int *count, cr_error *error) {
    const upgrades_t *upgrades = upgrades_get(error);
    if (!upgrades) return false;
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(block_entities_of(before.column));
         nbt_next(&cursor, &entity);) {
        const char *old_block = block_of_entity(before, entity);
        if (!old_block) continue;
        block_pos_t at = {0};
        block_entity_position(entity, &at);
        const state_t state = block_column_get(after, at.x, at.y - before.extent.min_y, at.z);
        const block_t *block = registry_block(before.registry, state);
        if (!strcmp(old_block, block->name)) continue;
        const transfer_t transfer = {at, block_entity_type_of(upgrades, old_block),
                                     block_entity_type_of(upgrades, block->name), block, state};
        if (!put_transferred(&transfer, entity, payloads, count, error)) return false;
    }
    return true;
}
