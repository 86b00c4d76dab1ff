// An item's id and count, and what its damage value stood for before 1.13.
#include <stdio.h>

#include "base/numbers.h"
#include "storage/upgrade/steps.h"

enum {
    COUNT_LIMIT = 99,
    POTION_BITS = 0x7f,
    POTION_EFFECT_BITS = 0x0f,
    POTION_NAME_BIT = 0x10, // which tells apart only the potions that have no effect
    SPLASH_BIT = 0x4000,
    RED_BED = 14,
};

bool is_empty_item(nbt_node_t *item) {
    nbt_node_t *id = node_get(item, "id");
    return !node_first(item) || node_integer(id, 1) == 0 || text_equals(short_id_of(item), "air") ||
           node_integer(node_get(item, "Count"), 1) == 0;
}

void remove_empty_items(nbt_node_t *list) {
    if (!node_is(list, NBT_LIST)) return;
    FOR_EACH_NODE (item, list)
        if (is_empty_item(item)) node_remove(list, item);
}

// Empty if the item had no variants.
static text_t variant_name(const upgrade_t *upgrade, text_t name, int64_t damage) {
    const text_t variant = table_find_at(upgrade->tables, "flattened_items", name, damage);
    return variant.length > 0 ? variant
                              : table_find_at(upgrade->tables, "flattened_items", name, 0);
}

text_t flatten_item_name(const upgrade_t *upgrade, text_t name, int64_t damage) {
    const text_t variant = variant_name(upgrade, name, damage);
    if (variant.length > 0) return variant;
    const text_t renamed = table_find(upgrade->tables, "flattened_items", name);
    return renamed.length > 0 ? renamed : name;
}

text_t renamed_item(const upgrade_t *upgrade, text_t name) {
    if (text_equals(name, "stone_slab") && upgrade->from >= VERSION_1_14) return name;
    const text_t renamed = table_find(upgrade->tables, "renamed_items", name);
    return renamed.length > 0 ? renamed : name;
}

// Minecraft always wrote the damage value, but an item that a command gave a spawner may lack it.
static bool is_before_flattening(const upgrade_t *upgrade, nbt_node_t *item) {
    if (node_is_integer(node_get(item, "id")) || node_is_integer(node_get(item, "Damage")))
        return true;
    if (upgrade->from >= VERSION_1_13 || node_get(item, "count")) return false;
    const text_t name = short_id_of(item);
    return node_get(node_get(item, "tag"), "ench") ||
           text_compare(flatten_item_name(upgrade, name, 0), name) != 0;
}

// A number that no table has is named as such a block is.
static text_t old_name_of(upgrade_t *upgrade, nbt_node_t *id) {
    if (!node_is_integer(id)) return short_name(node_text(id));
    const text_t name = table_at(upgrade->tables, "item_numbers", node_integer(id, 0));
    if (name.length > 0) return name;
    char number[sizeof "-9223372036854775808"];
    snprintf(number, sizeof number, "%lld", (long long)node_integer(id, 0));
    return nbt_tree_join(&upgrade->tree, "craton:numeric_", text_of(number), "");
}

static text_t flatten_potion(const upgrade_t *upgrade, nbt_node_t *tag, int64_t damage) {
    int64_t number = damage & POTION_BITS;
    if (number & POTION_EFFECT_BITS) number &= ~POTION_NAME_BIT;
    const text_t potion = table_at(upgrade->tables, "potion_numbers", number);
    if (!node_get(tag, "Potion"))
        put_full_name(tag, "Potion", potion.length > 0 ? potion : text_of("water"));
    return text_of(damage & SPLASH_BIT ? "splash_potion" : "potion");
}

// Any egg spawns the entity that its tag names, which serves for those with no egg of their own.
static text_t flatten_spawn_egg(upgrade_t *upgrade, nbt_node_t *tag, int64_t damage) {
    nbt_node_t *entity = node_ensure(tag, "EntityTag", NBT_COMPOUND);
    if (!node_get(entity, "id"))
        put_full_name(entity, "id", table_at(upgrade->tables, "mob_numbers", damage));
    upgrade_entity(upgrade, entity);
    text_t mob = short_id_of(entity);
    if (table_path_to(upgrade->tables, "mobs_with_eggs", mob).length > 0) node_take(entity, "id");
    else mob = text_of("pig");
    remove_if_empty(tag, entity);
    return nbt_tree_join(&upgrade->tree, "", mob, "_spawn_egg");
}

static void flatten_tag(nbt_node_t *tag) {
    node_rename(tag, "ench", "Enchantments");
    nbt_node_t *display = node_get(tag, "display");
    quote_text(node_get(display, "Name"));
    quote_text(node_get(node_get(tag, "BlockEntityTag"), "CustomName"));
    invert_banner_colours(node_get(tag, "BlockEntityTag"));
}

// Gives its name in 1.21.1. A mod's damage value may be wear or a variant, and is kept as wear.
static text_t flatten(upgrade_t *upgrade, nbt_node_t *item) {
    nbt_node_t *id = node_get(item, "id");
    nbt_node_t *tag = node_ensure(item, "tag", NBT_COMPOUND);
    const text_t name = old_name_of(upgrade, id);
    int64_t damage = node_integer(node_take(item, "Damage"), 0);
    if (text_equals(name, "banner"))
        damage = node_integer(node_take(node_get(tag, "BlockEntityTag"), "Base"), damage);
    const bool had_only_red_beds = node_is_integer(id) || upgrade->from < VERSION_1_12;
    if (text_equals(name, "bed") && damage == 0 && had_only_red_beds) damage = RED_BED;
    flatten_tag(tag);

    if (text_equals(name, "potion")) return flatten_potion(upgrade, tag, damage);
    if (text_equals(name, "spawn_egg")) return flatten_spawn_egg(upgrade, tag, damage);
    if (text_equals(name, "filled_map")) node_put_integer(tag, "map", NBT_INT, damage);
    const bool wears = table_path_to(upgrade->tables, "items_that_wear", name).length > 0;
    if (wears || text_contains(name, ':')) node_put_integer(tag, "Damage", NBT_INT, damage);
    return flatten_item_name(upgrade, name, damage);
}

// Before 1.11, a count below 0 was a stack that never ran out.
static void upgrade_count(nbt_node_t *item) {
    nbt_node_t *old = take_integer(item, "Count");
    if (!old && !node_get(item, "tag")) return;
    const int64_t count = node_integer(old, 1);
    const int64_t allowed = count < 1 ? 1 : count > COUNT_LIMIT ? COUNT_LIMIT : count;
    if (allowed != count) node_put(node_ensure(item, "tag", NBT_COMPOUND), "Count", old);
    if (!node_get(item, "count")) node_put_integer(item, "count", NBT_INT, allowed);
}

void upgrade_item(upgrade_t *upgrade, nbt_node_t *item) {
    if (is_empty_item(item)) {
        node_assign(item, node_create(item, NBT_COMPOUND));
        return;
    }
    if (!node_get(item, "id")) return;
    const text_t old_name = short_id_of(item);
    const bool has_damage_value = is_before_flattening(upgrade, item);
    const text_t name = has_damage_value ? flatten(upgrade, item) : renamed_item(upgrade, old_name);
    if (has_damage_value || text_compare(name, old_name) != 0)
        node_assign_text(node_get(item, "id"), full_name_in(&upgrade->tree, name));
    const bool is_from_1_13 = upgrade->from >= VERSION_1_13 && upgrade->from < VERSION_1_14;
    if (has_damage_value || is_from_1_13) {
        nbt_node_t *lore = node_get(node_get(node_get(item, "tag"), "display"), "Lore");
        FOR_EACH_NODE (line, lore) quote_text(line);
    }
    upgrade_count(item);
    upgrade_item_tag(upgrade, item);
}
