// Upgrades contents from DATA_VERSION to later versions, for data that is added to a newer chunk or
// structure.
#include "base/numbers.h"
#include "storage/upgrade/steps.h"

const char *const POT_SIDES[] = {"back", "left", "right", "front"};
const char *const EQUIPMENT_SLOTS[] = {"mainhand", "offhand", "feet", "legs", "chest", "head"};

const tooltip_wrapper_t TOOLTIP_WRAPPERS[] = {
    {MC "attribute_modifiers", "modifiers"},
    {MC "can_break", "predicates"},
    {MC "can_place_on", "predicates"},
    {MC "dyed_color", "rgb"},
    {MC "enchantments", "levels"},
    {MC "jukebox_playable", "song"},
    {MC "stored_enchantments", "levels"},
    {MC "trim", NULL},
    {MC "unbreakable", NULL},
};

// A lock was the plain name of its key. Since 1.21.2 it is a predicate on the held item's name.
static void upgrade_lock(const upgrade_t *upgrade, nbt_node_t *compound, const char *name,
                         const char *new_name) {
    nbt_node_t *key = take_typed(compound, name, NBT_STRING);
    if (node_text(key).length == 0) return;
    if (upgrade->from < VERSION_1_21_5) quote_text(key);
    node_wrap(key, MC "custom_name");
    node_wrap(key, "components");
    node_put(compound, new_name, key);
}

static void drop_attribute_prefix(nbt_node_t *compound, const char *name) {
    text_t attribute = short_name(node_text(node_get(compound, name)));
    if (text_take_prefix(&attribute, "generic.") || text_take_prefix(&attribute, "player.") ||
        text_take_prefix(&attribute, "zombie."))
        put_full_name(compound, name, attribute);
}

static void name_sherds(nbt_node_t *sherds) {
    if (!node_is(sherds, NBT_LIST)) return;
    nbt_node_t *sides = node_create(sherds, NBT_COMPOUND);
    for (int i = 0; i < COUNT_OF(POT_SIDES); i++) {
        nbt_node_t *sherd = node_remove(sherds, node_first(sherds));
        node_wrap(node_put(sides, POT_SIDES[i], sherd), "id");
    }
    node_assign(sherds, sides);
}

static void upgrade_later_block_entity(upgrade_t *upgrade, nbt_node_t *entity) {
    if (crosses(upgrade, VERSION_1_21_2)) upgrade_lock(upgrade, entity, "Lock", "lock");
    upgrade_renamed_tags(upgrade, entity);
    const nbt_node_t *fuel = node_get(entity, "lit_time_remaining");
    if (crosses(upgrade, VERSION_1_21_4) && fuel && !node_get(entity, "lit_total_time"))
        node_put_integer(entity, "lit_total_time", NBT_SHORT, node_integer(fuel, 0));
    if (crosses(upgrade, VERSION_26_3)) name_sherds(node_get(entity, "sherds"));
}

static void put_in_slot(nbt_node_t *entity, const char *group, const char *slot,
                        nbt_node_t *value) {
    if (!value || (node_is(value, NBT_COMPOUND) && !node_first(value))) return;
    node_put(node_ensure(entity, group, NBT_COMPOUND), slot, value);
}

static void name_slots(nbt_node_t *entity, const char *hands_name, const char *armour_name,
                       const char *group) {
    nbt_node_t *hands = take_typed(entity, hands_name, NBT_LIST);
    nbt_node_t *armour = take_typed(entity, armour_name, NBT_LIST);
    for (int i = 0; i < EQUIPMENT_SLOT_COUNT; i++) {
        nbt_node_t *list = i < HAND_SLOTS ? hands : armour;
        put_in_slot(entity, group, EQUIPMENT_SLOTS[i], node_remove(list, node_first(list)));
    }
}

// Each wood has had a boat of its own since 1.21.2.
static void split_boat(upgrade_t *upgrade, nbt_node_t *entity) {
    const bool has_chest = text_equals(short_id_of(entity), "chest_boat");
    if (!has_chest && !text_equals(short_id_of(entity), "boat")) return;
    text_t wood = node_text(node_take(entity, "Type"));
    if (wood.length == 0) wood = text_of("oak");
    const text_t start = nbt_tree_join(&upgrade->tree, MC, wood, has_chest ? "_chest" : "");
    const char *end = text_equals(wood, "bamboo") ? "_raft" : "_boat";
    node_put_text(entity, "id", nbt_tree_join(&upgrade->tree, "", start, end));
}

static void gather_equipment(nbt_node_t *entity) {
    name_slots(entity, "HandItems", "ArmorItems", "equipment");
    name_slots(entity, "HandDropChances", "ArmorDropChances", "drop_chances");
    put_in_slot(entity, "equipment", "body", node_take(entity, "body_armor_item"));
    put_in_slot(entity, "drop_chances", "body", node_take(entity, "body_armor_drop_chance"));
    if (has_word("pig strider", short_id_of(entity)) &&
        node_integer(node_take(entity, "Saddle"), 0))
        put_stack(entity, "SaddleItem", "saddle");
    nbt_node_t *saddle = node_take(entity, "SaddleItem");
    if (!node_first(saddle)) return;
    put_in_slot(entity, "equipment", "saddle", saddle);
    node_put_real(node_ensure(entity, "drop_chances", NBT_COMPOUND), "saddle", NBT_FLOAT,
                  CERTAIN_DROP_CHANCE);
}

static void upgrade_entity_to_1_21_5(nbt_node_t *entity) {
    gather_equipment(entity);
    if (text_equals(short_id_of(entity), "potion")) {
        const bool lingers = text_equals(short_id_of(node_get(entity, "Item")), "lingering_potion");
        put_full_name(entity, "id", text_of(lingers ? "lingering_potion" : "splash_potion"));
    }
    // A minecart now shows any block that it names.
    if (!node_integer(node_take(entity, "CustomDisplayTile"), 1)) {
        node_take(entity, "DisplayState");
        node_take(entity, "DisplayOffset");
    }
}

static void upgrade_later_entity(upgrade_t *upgrade, nbt_node_t *entity) {
    if (crosses(upgrade, VERSION_1_21_2)) {
        split_boat(upgrade, entity);
        FOR_EACH_NODE (attribute, node_get(entity, "attributes"))
            drop_attribute_prefix(attribute, "id");
    }
    upgrade_renamed_tags(upgrade, entity);
    if (crosses(upgrade, VERSION_1_21_5)) upgrade_entity_to_1_21_5(entity);
}

static void put_named_number(const upgrade_t *upgrade, nbt_node_t *components, const char *name,
                             const char *table, int64_t number) {
    const text_t value = table_at(upgrade->tables, table, number);
    if (value.length > 0) node_put_text(components, name, value);
}

static void move_variants(const upgrade_t *upgrade, nbt_node_t *item) {
    nbt_node_t *components = node_get(item, "components");
    nbt_node_t *mob = node_get(components, MC "bucket_entity_data");
    const int64_t axolotl = node_integer(take_integer(mob, "Variant"), -1);
    put_named_number(upgrade, components, MC "axolotl/variant", "axolotl_variants", axolotl);
    node_move(mob, "type", components, MC "salmon/size");
    const int64_t fish = node_integer(take_integer(mob, "BucketVariantTag"), -1);
    if (fish >= 0) {
        put_named_number(upgrade, components, MC "tropical_fish/pattern", "tropical_fish_patterns",
                         fish & UINT16_MAX);
        put_named_number(upgrade, components, MC "tropical_fish/base_color", "colours",
                         fish >> 16 & UINT8_MAX);
        put_named_number(upgrade, components, MC "tropical_fish/pattern_color", "colours",
                         fish >> 24);
    }
    if (!text_equals(short_id_of(item), "painting")) return;
    nbt_node_t *painting = node_get(components, MC "entity_data");
    if (!node_move(painting, "variant", components, MC "painting/variant")) return;
    const nbt_node_t *first = node_first(painting);
    if (first && !first->next) node_remove(components, painting); // only its id is left
}

static void upgrade_later_item(upgrade_t *upgrade, nbt_node_t *item) {
    if (crosses(upgrade, VERSION_1_21_5)) move_variants(upgrade, item);
    if (crosses(upgrade, VERSION_25W35A) && text_equals(short_id_of(item), "chain"))
        put_full_name(item, "id", text_of("iron_chain"));
}

// Since 1.21.2, food needs a consumable component to be edible.
static void split_food(const upgrade_t *upgrade, nbt_node_t *components) {
    nbt_node_t *food = node_get(components, MC "food");
    if (!food || node_get(components, MC "consumable")) return;
    const bool is_old = node_get(food, "eat_seconds") || node_get(food, "effects") ||
                        node_get(food, "using_converts_to");
    if (upgrade->is_unlabelled && !is_old) return;
    nbt_node_t *consumable = node_put_empty(components, MC "consumable", NBT_COMPOUND);
    node_move(food, "eat_seconds", consumable, "consume_seconds");
    node_move(food, "using_converts_to", components, MC "use_remainder");
    FOR_EACH_NODE (entry, node_move(food, "effects", consumable, "on_consume_effects")) {
        put_full_name(entry, "type", text_of("apply_effects"));
        node_move(entry, "effect", node_put_empty(entry, "effects", NBT_LIST), "");
    }
}

static void upgrade_components_to_1_21_2(const upgrade_t *upgrade, nbt_node_t *components) {
    upgrade_lock(upgrade, components, MC "lock", MC "lock");
    split_food(upgrade, components);
    node_put_text(node_rename(components, MC "fire_resistant", MC "damage_resistant"), "types",
                  text_of("#" MC "is_fire"));
    FOR_EACH_NODE (modifier, modifiers_of(components)) drop_attribute_prefix(modifier, "type");
}

static void upgrade_components_to_1_21_4(nbt_node_t *components) {
    node_rename(node_get(components, MC "equippable"), "model", "asset_id");
    const nbt_node_t *number = take_integer(components, MC "custom_model_data");
    if (!number) return;
    nbt_node_t *data = node_put_empty(components, MC "custom_model_data", NBT_COMPOUND);
    node_put_real(node_put_empty(data, "floats", NBT_LIST), "", NBT_FLOAT,
                  (double)node_integer(number, 0));
}

static void hide_component(nbt_node_t *components, text_t name) {
    nbt_node_t *display = node_ensure(components, MC "tooltip_display", NBT_COMPOUND);
    node_put_text(node_ensure(display, "hidden_components", NBT_LIST), "", name);
}

// Since 1.21.5, tooltip_display lists all the hidden components. So the others lose their
// show_in_tooltip flag, and the compound that wrapped their value.
static void gather_tooltips(upgrade_t *upgrade, nbt_node_t *components) {
    for (int i = 0; i < TOOLTIP_WRAPPER_COUNT; i++) {
        const tooltip_wrapper_t *wrapper = &TOOLTIP_WRAPPERS[i];
        nbt_node_t *component = node_get(components, wrapper->component);
        if (!node_integer(node_take(component, "show_in_tooltip"), 1))
            hide_component(components, text_of(wrapper->component));
        if (wrapper->value) node_assign(component, node_get(component, wrapper->value));
    }
    if (node_take(components, MC "hide_tooltip"))
        node_put_integer(node_ensure(components, MC "tooltip_display", NBT_COMPOUND),
                         "hide_tooltip", NBT_BYTE, 1);
    if (!node_take(components, MC "hide_additional_tooltip")) return;
    if (is_placed_banner(upgrade)) hide_component(components, text_of(MC "banner_patterns"));
    FOR_EACH_NODE (component, components) {
        const text_t name = component->tag.name;
        if (table_path_to(upgrade->tables, "additional_tooltips", short_name(name)).length > 0)
            hide_component(components, name);
    }
}

static void upgrade_later_components(upgrade_t *upgrade, nbt_node_t *components) {
    if (crosses(upgrade, VERSION_1_21_2)) upgrade_components_to_1_21_2(upgrade, components);
    if (crosses(upgrade, VERSION_1_21_4)) upgrade_components_to_1_21_4(components);
    if (crosses(upgrade, VERSION_1_21_5)) gather_tooltips(upgrade, components);
    if (!crosses(upgrade, VERSION_26_3)) return;
    name_sherds(node_get(components, MC "pot_decorations"));
    node_rename(components, MC "swing_animation", MC "attack_animation");
    node_take(components, MC "map_color"); // 26.3 has no such tint for a map's icon
}

static void upgrade_later_text(upgrade_t *upgrade, nbt_node_t *text) {
    if (upgrade->from < VERSION_1_21_5 && reaches(upgrade, VERSION_1_21_5))
        upgrade_text_to_nbt(upgrade, text);
}

const pass_t PASS_TO_LATER_VERSIONS = {
    .block_entity = upgrade_later_block_entity,
    .entity = upgrade_later_entity,
    .item = upgrade_later_item,
    .components = upgrade_later_components,
    .text = upgrade_later_text,
    .state = convert_block_state,
};
