// The tags that any item could have before 1.20.5, and the components that took their place. What
// is left of the old `tag` becomes minecraft:custom_data.
#include <stdio.h>

#include "base/numbers.h"
#include "storage/upgrade/steps.h"

enum {
    HIDES_ENCHANTMENTS = 1,
    HIDES_MODIFIERS = 2,
    HIDES_UNBREAKABLE = 4,
    HIDES_CAN_BREAK = 8,
    HIDES_CAN_PLACE = 16,
    HIDES_ADDITIONAL = 32,
    HIDES_DYE = 64,
    HIDES_TRIM = 128,
};

enum { LEVEL_LIMIT = 255 };

static void set_tooltip(const old_item_t *item, nbt_node_t *component, int flag) {
    if (item->hide_flags & flag) node_put_integer(component, "show_in_tooltip", NBT_BYTE, 0);
}

static nbt_node_t *add_component(const old_item_t *item, const char *name, int hiding_flag) {
    nbt_node_t *component = node_put_empty(item->components, name, NBT_COMPOUND);
    set_tooltip(item, component, hiding_flag);
    return component;
}

// Zero is these components' default.
static void move_positive(const old_item_t *item, const char *name, const char *component) {
    const int64_t value = node_integer(take_integer(item->tag, name), 0);
    if (value > 0) node_put_integer(item->components, component, NBT_INT, value);
}

// Empty for a mod's number.
static text_t enchantment_name(const upgrade_t *upgrade, nbt_node_t *id) {
    if (node_is_integer(id)) return table_at(upgrade->tables, "enchantments", node_integer(id, 0));
    const text_t name = short_name(node_text(id));
    const text_t renamed = table_find(upgrade->tables, "renamed_enchantments", name);
    return renamed.length > 0 ? renamed : name;
}

// False if the list has entries but none gives a level, which people did for the glint alone.
static bool move_enchantments(const old_item_t *item, const char *name, const char *component,
                              int hiding_flag) {
    nbt_node_t *list = node_get(item->tag, name);
    if (!node_is(list, NBT_LIST)) return true;
    const bool is_empty = !node_first(list);
    nbt_node_t *levels = node_create(list, NBT_COMPOUND);
    FOR_EACH_NODE (entry, list) {
        const text_t id = enchantment_name(item->upgrade, node_get(entry, "id"));
        if (id.length == 0 && node_first(entry)) continue;
        node_remove(list, entry);
        const int64_t level = node_integer(node_get(entry, "lvl"), 0);
        if (level < 1) continue;
        const text_t key = nbt_tree_join(list->tree, text_contains(id, ':') ? "" : MC, id, "");
        node_put_integer(levels, key.data, NBT_INT, level > LEVEL_LIMIT ? LEVEL_LIMIT : level);
    }
    remove_if_empty(item->tag, list);
    if (!node_first(levels)) return is_empty;
    node_put(add_component(item, component, hiding_flag), "levels", levels);
    return true;
}

// Minecraft itself named these items, so the name is not one that an anvil can take away.
static bool is_given_name(const old_item_t *item, const nbt_node_t *name) {
    const char *key = text_equals(item->name, "filled_map") ? "\"filled_map." : OMINOUS_BANNER_KEY;
    return holds_text(name, key);
}

static void move_display(const old_item_t *item) {
    nbt_node_t *display = node_get(item->tag, "display");
    if (!node_is(display, NBT_COMPOUND)) return;
    nbt_node_t *name = take_typed(display, "Name", NBT_STRING);
    node_put(item->components, is_given_name(item, name) ? MC "item_name" : MC "custom_name", name);
    nbt_node_t *key = take_typed(display, "LocName", NBT_STRING);
    if (key) {
        quote_text(key);
        node_put_text(item->components, MC "item_name",
                      nbt_tree_join(key->tree, "{\"translate\":", node_text(key), "}"));
    }
    nbt_node_t *lore = take_typed(display, "Lore", NBT_LIST);
    if (node_first(lore)) node_put(item->components, MC "lore", lore);
    if (node_is_integer(node_get(display, "color")))
        move_integer(display, "color", add_component(item, MC "dyed_color", HIDES_DYE), "rgb",
                     NBT_INT);
    move_integer(display, "MapColor", item->components, MC "map_color", NBT_INT);
    remove_if_empty(item->tag, display);
}

// From name[property=value,...]{nbt}, where the name may be a #tag.
static void put_block_predicate(upgrade_t *upgrade, nbt_node_t *predicates, text_t text) {
    nbt_node_t *predicate = node_put_empty(predicates, "", NBT_COMPOUND);
    text_t properties = text_split(&text, '{');
    if (text.length > 0)
        node_put_text(predicate, "nbt", nbt_tree_join(&upgrade->tree, "{", text, ""));
    text_t name = short_name(text_trim(text_split(&properties, '[')));
    name = upgrade->from < VERSION_1_13 ? flatten_item_name(upgrade, name, 0)
                                        : renamed_item(upgrade, name);
    const bool is_tag = name.length > 0 && name.data[0] == '#';
    node_put_text(predicate, "blocks", is_tag ? name : full_name_in(&upgrade->tree, name));
    for (properties = text_split(&properties, ']'); properties.length > 0;) {
        text_t value = text_split(&properties, ',');
        const text_t key =
            nbt_tree_join(&upgrade->tree, "", text_trim(text_split(&value, '=')), "");
        node_put_text(node_ensure(predicate, "state", NBT_COMPOUND), key.data, text_trim(value));
    }
}

static void move_block_list(const old_item_t *item, const char *name, const char *component,
                            int hiding_flag) {
    nbt_node_t *list = take_typed(item->tag, name, NBT_LIST);
    if (!node_first(list)) return;
    nbt_node_t *predicates =
        node_put_empty(add_component(item, component, hiding_flag), "predicates", NBT_LIST);
    FOR_EACH_NODE (block, list) put_block_predicate(item->upgrade, predicates, node_text(block));
}

static void move_modifiers(const old_item_t *item) {
    nbt_node_t *list = take_typed(item->tag, "AttributeModifiers", NBT_LIST);
    if (!node_first(list)) return;
    node_put(add_component(item, MC "attribute_modifiers", HIDES_MODIFIERS), "modifiers", list);
}

static void move_block_state(const old_item_t *item) {
    nbt_node_t *state = take_typed(item->tag, "BlockStateTag", NBT_COMPOUND);
    FOR_EACH_NODE (value, node_put(item->components, MC "block_state", state)) {
        if (!node_is_integer(value)) continue;
        char number[sizeof "-9223372036854775808"];
        snprintf(number, sizeof number, "%lld", (long long)node_integer(value, 0));
        node_assign_text(value, text_of(number));
    }
}

// The data must name its entity, which used to follow from the item.
static void move_entity(const old_item_t *item) {
    nbt_node_t *entity = take_typed(item->tag, "EntityTag", NBT_COMPOUND);
    if (!node_first(entity)) return;
    text_t name = item->name;
    text_take_suffix(&name, "_spawn_egg");
    if (!node_get(entity, "id")) put_full_name(entity, "id", name);
    node_put(item->components, MC "entity_data", entity);
}

static void move_container(const old_item_t *item, nbt_node_t *entity) {
    nbt_node_t *stacks = take_typed(entity, "Items", NBT_LIST);
    FOR_EACH_NODE (stack, stacks) {
        nbt_node_t *container = node_ensure(item->components, MC "container", NBT_LIST);
        nbt_node_t *slot = node_put_empty(container, "", NBT_COMPOUND);
        const int64_t number = node_integer(node_take(stack, "Slot"), 0) & UINT8_MAX;
        node_put_integer(slot, "slot", NBT_INT, number);
        node_put(slot, "item", node_remove(stacks, stack));
    }
    if (!node_is(node_get(entity, "LootTable"), NBT_STRING)) return;
    nbt_node_t *loot = node_put_empty(item->components, MC "container_loot", NBT_COMPOUND);
    node_move(entity, "LootTable", loot, "loot_table");
    move_integer(entity, "LootTableSeed", loot, "seed", NBT_LONG);
}

// A mod's block entity that does not say what it is stays in the custom data.
static void move_block_entity(const old_item_t *item) {
    nbt_node_t *entity = node_get(item->tag, "BlockEntityTag");
    if (!node_is(entity, NBT_COMPOUND)) return;
    const bool is_shield = text_equals(item->name, "shield");
    const text_t block = nbt_tree_join(entity->tree, MC, item->name, "");
    const block_entity_type_t *type = block_entity_type_of(item->upgrade->blocks, block.data);
    if (type) node_put_text(entity, "id", text_of(type->id));
    if (!is_shield && !node_get(entity, "id")) return;
    node_remove(item->tag, entity);
    if (!type && !is_shield) {
        node_put(item->components, MC "block_entity_data", entity);
        return;
    }

    nbt_node_t *components = item->components;
    const text_t base =
        table_at(item->upgrade->tables, "colours", node_integer(node_take(entity, "Base"), -1));
    if (is_shield && base.length > 0) node_put_text(components, MC "base_color", base);
    if (is_shield) put_full_name(entity, "id", text_of("banner"));
    upgrade_block_entity_tags(item->upgrade, entity);
    nbt_node_t *name = node_take(entity, "CustomName");
    if (!node_get(components, MC "custom_name")) node_put(components, MC "custom_name", name);
    nbt_node_t *lock = node_take(entity, "Lock");
    if (node_text(lock).length > 0) node_put(components, MC "lock", lock);
    node_move(entity, "patterns", components, MC "banner_patterns");
    node_move(entity, "sherds", components, MC "pot_decorations");
    node_move(entity, "bees", components, MC "bees");
    node_move(entity, "note_block_sound", components, MC "note_block_sound");
    node_move(entity, "profile", components, MC "profile");
    move_container(item, entity);
    nbt_node_t *id = node_take(entity, "id");
    if (!node_first(entity)) return;
    node_put(entity, "id", id);
    node_put(components, MC "block_entity_data", entity);
}

static void move_tags(const old_item_t *item) {
    move_positive(item, "Damage", MC "damage");
    move_positive(item, "RepairCost", MC "repair_cost");
    move_integer(item->tag, "CustomModelData", item->components, MC "custom_model_data", NBT_INT);
    if (node_integer(take_integer(item->tag, "Unbreakable"), 0))
        add_component(item, MC "unbreakable", HIDES_UNBREAKABLE);
    if (!move_enchantments(item, "Enchantments", MC "enchantments", HIDES_ENCHANTMENTS))
        node_put_integer(item->components, MC "enchantment_glint_override", NBT_BYTE, 1);
    if (text_equals(item->name, "enchanted_book"))
        move_enchantments(item, "StoredEnchantments", MC "stored_enchantments", HIDES_ADDITIONAL);
    move_display(item);
    move_block_list(item, "CanDestroy", MC "can_break", HIDES_CAN_BREAK);
    move_block_list(item, "CanPlaceOn", MC "can_place_on", HIDES_CAN_PLACE);
    move_modifiers(item);
    nbt_node_t *trim = take_typed(item->tag, "Trim", NBT_COMPOUND);
    set_tooltip(item, node_put(item->components, MC "trim", trim), HIDES_TRIM);
    if (item->hide_flags & HIDES_ADDITIONAL) add_component(item, MC "hide_additional_tooltip", 0);
    move_block_state(item);
    move_block_entity(item);
    upgrade_tags_of_kind(item);
    move_entity(item);
}

void upgrade_item_tag(upgrade_t *upgrade, nbt_node_t *item) {
    nbt_node_t *tag = take_typed(item, "tag", NBT_COMPOUND);
    if (!tag) return;
    const old_item_t old = {
        .upgrade = upgrade,
        .name = short_id_of(item),
        .tag = tag,
        .components = node_ensure(item, "components", NBT_COMPOUND),
        .hide_flags = node_integer(take_integer(tag, "HideFlags"), 0),
    };
    move_tags(&old);
    if (node_first(tag)) node_put(old.components, MC "custom_data", tag);
    remove_if_empty(item, old.components);
}
