// Upgrades the entities inside spawners, hives and spawn eggs: their ids, equipment and attributes.
#include "base/numbers.h"
#include "storage/upgrade/steps.h"

static text_t renamed_entity(const upgrade_t *upgrade, text_t name) {
    const text_t old = table_find(upgrade->tables, "old_entities", name);
    return old.length > 0 ? old : table_find(upgrade->tables, "renamed_entities", name);
}

// Before 1.11, a tag told a stray from a skeleton, and so on.
static text_t split_entity(upgrade_t *upgrade, nbt_node_t *entity, text_t name) {
    static const char *const TAGS[] = {"Elder", "IsVillager", "SkeletonType", "Type", "ZombieType"};
    text_t found = text_of("");
    for (int i = 0; i < COUNT_OF(TAGS); i++) {
        nbt_node_t *kind = node_get(entity, TAGS[i]);
        if (!node_is_integer(kind)) continue;
        const text_t prefix = nbt_tree_join(&upgrade->tree, "", name, "/");
        const text_t key = nbt_tree_join(&upgrade->tree, "", prefix, TAGS[i]);
        const text_t split =
            table_find_at(upgrade->tables, "split_entities", key, node_integer(kind, 0));
        if (split.length == 0) continue;
        node_remove(entity, kind);
        found = split;
    }
    return found;
}

static void upgrade_id(upgrade_t *upgrade, nbt_node_t *entity) {
    const text_t name = short_id_of(entity);
    const text_t split = split_entity(upgrade, entity, name);
    put_full_name(entity, "id", split.length > 0 ? split : renamed_entity(upgrade, name));
}

// Before 1.9, a rider's tags contained its mount. Since then, a mount's contain its passengers.
static void turn_riders_into_passengers(nbt_node_t *entity) {
    for (nbt_node_t *mount; (mount = take_typed(entity, "Riding", NBT_COMPOUND));) {
        nbt_node_t *rider = node_create(entity, NBT_COMPOUND);
        node_assign(rider, entity);
        node_assign(entity, mount);
        node_put(node_ensure(entity, "Passengers", NBT_LIST), "", rider);
    }
}

// Before 1.9, one list had the hand and then the armour. Returns the new list for the hands.
static nbt_node_t *split_slots(nbt_node_t *entity, const char *name, const char *hands_name,
                               const char *armour_name) {
    nbt_node_t *slots = take_typed(entity, name, NBT_LIST);
    if (!node_first(slots)) return NULL;
    nbt_node_t *hands = node_put_empty(entity, hands_name, NBT_LIST);
    node_put(hands, "", node_remove(slots, node_first(slots)));
    if (node_first(slots)) node_put(entity, armour_name, slots);
    return hands;
}

static void upgrade_equipment(nbt_node_t *entity) {
    const double usual_drop_chance = 0.085;
    nbt_node_t *hands = split_slots(entity, "Equipment", "HandItems", "ArmorItems");
    node_put_empty(hands, "", NBT_COMPOUND);
    nbt_node_t *chances = split_slots(entity, "DropChances", "HandDropChances", "ArmorDropChances");
    node_put_real(chances, "", NBT_FLOAT, usual_drop_chance);
    node_rename(entity, "ArmorItem", "body_armor_item");
    node_rename(entity, "DecorItem", "body_armor_item");
    node_rename(entity, "Trident", "item");
    node_put(entity, "Item", take_typed(entity, "Potion", NBT_COMPOUND));
    remove_empty_items(node_get(entity, "Items"));
    FOR_EACH_NODE (offer, node_get(node_get(entity, "Offers"), "Recipes"))
        if (is_empty_item(node_get(offer, "buyB"))) node_take(offer, "buyB");
}

static void upgrade_attributes(upgrade_t *upgrade, nbt_node_t *entity) {
    FOR_EACH_NODE (attribute, node_rename(entity, "Attributes", "attributes")) {
        upgrade_attribute_name(upgrade, node_rename(attribute, "Name", "id"));
        node_rename(attribute, "Base", "base");
        FOR_EACH_NODE (modifier, node_rename(attribute, "Modifiers", "modifiers"))
            upgrade_modifier(upgrade, modifier);
    }
}

void upgrade_block_number(upgrade_t *upgrade, nbt_node_t *compound, const char *block_name,
                          const char *data_name, const char *state_name) {
    const nbt_node_t *block = node_get(compound, block_name);
    const text_t name = node_is_integer(block)
                            ? table_at(upgrade->tables, "item_numbers", node_integer(block, 0))
                            : short_name(node_text(block));
    if (name.length == 0) return;
    node_take(compound, block_name);
    const int64_t data = node_integer(node_take(compound, data_name), 0);
    put_full_name(node_put_empty(compound, state_name, NBT_COMPOUND), "Name",
                  flatten_item_name(upgrade, name, data));
}

void upgrade_entity(upgrade_t *upgrade, nbt_node_t *entity) {
    turn_riders_into_passengers(entity);
    upgrade_id(upgrade, entity);
    upgrade_equipment(entity);
    upgrade_attributes(upgrade, entity);
    upgrade_effects(upgrade, node_rename(entity, "ActiveEffects", "active_effects"));
    upgrade_spawner(upgrade, entity);
    node_rename(entity, "HealF", "Health");
    upgrade_position(entity, "FlowerPos", "flower_pos");
    upgrade_position(entity, "HivePos", "hive_pos");
    remove_empty_name(entity);
    if (!text_equals(short_id_of(entity), "falling_block")) return;
    static const char *const BLOCK_TAGS[] = {"Block", "TileID", "Tile"};
    for (int i = 0; i < COUNT_OF(BLOCK_TAGS) && !node_get(entity, "BlockState"); i++)
        upgrade_block_number(upgrade, entity, BLOCK_TAGS[i], "Data", "BlockState");
}

// The entity's id stood beside its tags until 1.9, and they were not wrapped until 1.18.
static void upgrade_spawn_entry(nbt_node_t *holder, const char *id_name, const char *name) {
    nbt_node_t *id = take_typed(holder, id_name, NBT_STRING);
    if (id) node_put(node_ensure(holder, name, NBT_COMPOUND), "id", id);
    nbt_node_t *entry = node_get(holder, name);
    if (node_is(entry, NBT_COMPOUND) && !node_get(entry, "entity")) node_wrap(entry, "entity");
}

void upgrade_spawner(upgrade_t *upgrade, nbt_node_t *spawner) {
    (void)upgrade;
    upgrade_spawn_entry(spawner, "EntityId", "SpawnData");
    FOR_EACH_NODE (potential, node_get(spawner, "SpawnPotentials")) {
        node_rename(potential, "Properties", "data");
        node_rename(potential, "Entity", "data");
        upgrade_spawn_entry(potential, "Type", "data");
        move_integer(potential, "Weight", potential, "weight", NBT_INT);
        if (!node_get(potential, "weight")) node_put_integer(potential, "weight", NBT_INT, 1);
    }
}
