// Converts an entity to an earlier version, undoing the latest change first. Tags that the target
// only ignores, such as who last hurt a mob, are left in place.
#include "base/numbers.h"
#include "storage/upgrade/downgrade.h"

static void list_slots(nbt_node_t *entity, nbt_node_t *group, const char *hands_name,
                       const char *armour_name, bool holds_chances) {
    if (!group) return;
    nbt_node_t *hands = node_put_empty(entity, hands_name, NBT_LIST);
    nbt_node_t *armour = node_put_empty(entity, armour_name, NBT_LIST);
    for (int i = 0; i < EQUIPMENT_SLOT_COUNT; i++) {
        nbt_node_t *list = i < HAND_SLOTS ? hands : armour;
        nbt_node_t *value = node_take(group, EQUIPMENT_SLOTS[i]);
        if (holds_chances)
            node_put_real(list, "", NBT_FLOAT, node_number(value, USUAL_DROP_CHANCE));
        else node_put(list, "", value ? value : node_create(list, NBT_COMPOUND));
    }
}

// A pig's or a strider's saddle was only a flag.
static void move_saddle(upgrade_t *upgrade, nbt_node_t *entity, nbt_node_t *saddle) {
    if (!saddle) return;
    const text_t name = short_id_of(entity);
    const bool is_plain = text_equals(short_id_of(saddle), "saddle") &&
                          !node_get(saddle, "components") && !node_get(saddle, "tag");
    if (has_word("horse donkey mule skeleton_horse zombie_horse camel", name))
        node_put(entity, "SaddleItem", saddle);
    else if (has_word("pig strider", name) && is_plain)
        node_put_integer(entity, "Saddle", NBT_BYTE, 1);
    else refuse_content(upgrade, "equipment", text_of("saddle"));
}

static void undo_1_21_5(upgrade_t *upgrade, nbt_node_t *entity) {
    nbt_node_t *equipment = take_typed(entity, "equipment", NBT_COMPOUND);
    nbt_node_t *chances = take_typed(entity, "drop_chances", NBT_COMPOUND);
    list_slots(entity, equipment, "HandItems", "ArmorItems", false);
    list_slots(entity, chances, "HandDropChances", "ArmorDropChances", true);
    node_move(equipment, "body", entity, "body_armor_item");
    node_move(chances, "body", entity, "body_armor_drop_chance");
    move_saddle(upgrade, entity, node_get(equipment, "saddle"));
    if (has_word("splash_potion lingering_potion", short_id_of(entity)))
        put_full_name(entity, "id", text_of("potion"));
    if (node_get(entity, "DisplayState") && !node_get(entity, "CustomDisplayTile"))
        node_put_integer(entity, "CustomDisplayTile", NBT_BYTE, 1);
}

// Each boat is as old as its item.
static void convert_boat(upgrade_t *upgrade, nbt_node_t *entity) {
    const text_t name = short_id_of(entity);
    if (has_word("boat chest_boat", name)) {
        const text_t type = node_text(node_get(entity, "Type"));
        const char *kind = text_equals(type, "bamboo") ? "_raft" : "_boat";
        require_name(upgrade, "added_items", "entity",
                     nbt_tree_join(&upgrade->tree, "", type, kind));
        return;
    }
    text_t wood = name;
    if (text_contains(name, ':')) return;
    if (!text_take_suffix(&wood, "_boat") && !text_take_suffix(&wood, "_raft")) return;
    require_name(upgrade, "added_items", "entity", name);
    if (!undoes(upgrade, VERSION_1_21_2)) return;
    put_full_name(entity, "id", text_of(text_take_suffix(&wood, "_chest") ? "chest_boat" : "boat"));
    node_put_text(entity, "Type", wood);
}

// Minecraft saves every attribute that it has looked at, whether or not it has changed.
static bool is_lacking_and_unchanged(upgrade_t *upgrade, nbt_node_t *attribute, bool is_legacy) {
    const text_t name =
        bare_attribute_name(node_text(node_get(attribute, is_legacy ? "Name" : "id")));
    if (reaches(upgrade, first_version_in(upgrade, "added_attributes", name))) return false;
    if (node_first(node_get(attribute, is_legacy ? "Modifiers" : "modifiers"))) return false;
    return has_usual_value(node_get(attribute, is_legacy ? "Base" : "base"),
                           table_find(upgrade->tables, "usual_attribute_values", name));
}

static void downgrade_attributes(upgrade_t *upgrade, nbt_node_t *entity) {
    const bool is_legacy = !node_get(entity, "attributes");
    nbt_node_t *list = node_get(entity, is_legacy ? "Attributes" : "attributes");
    FOR_EACH_NODE (attribute, list) {
        if (is_lacking_and_unchanged(upgrade, attribute, is_legacy)) node_remove(list, attribute);
        else downgrade_attribute_name(upgrade, node_get(attribute, is_legacy ? "Name" : "id"));
    }
    if (!undoes(upgrade, VERSION_1_21)) return;
    FOR_EACH_NODE (attribute, node_rename(entity, "attributes", "Attributes")) {
        node_rename(attribute, "id", "Name");
        node_rename(attribute, "base", "Base");
        FOR_EACH_NODE (modifier, node_rename(attribute, "modifiers", "Modifiers")) {
            downgrade_modifier(upgrade, modifier);
            downgrade_to_legacy_modifier(upgrade, modifier);
        }
    }
}

static void downgrade_cloud(upgrade_t *upgrade, nbt_node_t *cloud) {
    if (!spread_potion_contents(node_take(cloud, "potion_contents"), cloud, "Color", "effects"))
        refuse_content(upgrade, "tag", text_of("potion_contents"));
    nbt_node_t *particle = take_typed(cloud, "Particle", NBT_COMPOUND);
    const text_t type = node_text(node_move(particle, "type", cloud, "Particle"));
    if (node_first(particle) && !text_equals(short_name(type), "entity_effect"))
        refuse_content(upgrade, "particle", type);
}

// Its item has been converted already.
static void downgrade_arrow(upgrade_t *upgrade, nbt_node_t *arrow) {
    nbt_node_t *tag = node_get(node_get(arrow, "item"), "tag");
    const text_t potion = node_text(node_get(tag, "Potion"));
    put_full_name(arrow, "Potion", potion);
    const nbt_node_t *colour = node_get(tag, "CustomPotionColor");
    if (colour) node_put_integer(arrow, "Color", NBT_INT, node_integer(colour, 0));
    node_move(tag, "custom_potion_effects", arrow, "custom_potion_effects");
    node_move(tag, "CustomPotionEffects", arrow, "CustomPotionEffects");
    if (tag && !reaches(upgrade, VERSION_1_20_3)) node_take(arrow, "item");
}

static void undo_1_20_5(upgrade_t *upgrade, nbt_node_t *entity, text_t name) {
    // downgrade_renamed_tags has taken a horse's and a llama's, which always dropped.
    if (node_get(entity, "body_armor_item")) refuse_content(upgrade, "equipment", text_of("body"));
    node_take(entity, "body_armor_drop_chance");
    if (!upgrade->is_unlabelled) shift_chest_slots(entity, HORSE_CHEST_START);
    if (text_equals(name, "area_effect_cloud")) downgrade_cloud(upgrade, entity);
    if (text_equals(name, "arrow")) downgrade_arrow(upgrade, entity);
}

static void undo_1_20_2(upgrade_t *upgrade, nbt_node_t *entity, text_t name) {
    node_rename(entity, "active_effects", "ActiveEffects");
    if (text_equals(name, "area_effect_cloud")) node_rename(entity, "effects", "Effects");
    nbt_node_t *effect = node_first(node_take(entity, "stew_effects"));
    if (!effect) return;
    if (effect->next) refuse_content(upgrade, "tag", text_of("stew_effects"));
    downgrade_stew_effect(upgrade, effect);
    node_move(effect, "EffectId", entity, "EffectId");
    node_move(effect, "EffectDuration", entity, "EffectDuration");
}

static void downgrade_cat(upgrade_t *upgrade, nbt_node_t *cat) {
    const nbt_node_t *variant = node_take(cat, "variant");
    if (!variant) return;
    const int64_t number = number_in(upgrade, "cat_variants", node_text(variant));
    if (number < 0) refuse_name(upgrade, "cat variant", node_text(variant));
    node_put_integer(cat, "CatType", NBT_INT, number);
}

// 1.21 let a painting define its own variant.
static void check_painting(upgrade_t *upgrade, nbt_node_t *painting) {
    nbt_node_t *variant = node_get(painting, "variant");
    require_name(upgrade, "added_paintings", "painting", node_text(variant));
    if (node_is(variant, NBT_COMPOUND) && undoes(upgrade, VERSION_1_21))
        refuse_content(upgrade, "tag", text_of("variant"));
}

void downgrade_entity(upgrade_t *upgrade, nbt_node_t *entity) {
    static const char *const EFFECT_LISTS[] = {"active_effects", "ActiveEffects", "effects",
                                               "Effects"};
    const text_t name = short_id_of(entity);
    require_name(upgrade, "added_entities", "entity", name);
    require_names_in_holder(upgrade, entity);
    if (text_equals(name, "painting")) check_painting(upgrade, entity);
    remove_added_tags(upgrade, entity);
    if (undoes(upgrade, VERSION_1_21_5)) undo_1_21_5(upgrade, entity);
    convert_boat(upgrade, entity);
    downgrade_attributes(upgrade, entity);
    downgrade_renamed_tags(upgrade, entity);
    downgrade_spawner(upgrade, entity);
    if (undoes(upgrade, VERSION_1_20_5)) undo_1_20_5(upgrade, entity, name);
    if (undoes(upgrade, VERSION_1_20_2)) undo_1_20_2(upgrade, entity, name);
    if (undoes(upgrade, VERSION_1_19) && text_equals(name, "cat")) downgrade_cat(upgrade, entity);
    downgrade_custom_effects(upgrade, entity);
    for (int i = 0; i < COUNT_OF(EFFECT_LISTS); i++)
        downgrade_effects(upgrade, node_get(entity, EFFECT_LISTS[i]));
}
