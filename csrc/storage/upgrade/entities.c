// Upgrades an entity from the form of 1.18 as far as DATA_VERSION.
#include "storage/upgrade/steps.h"

nbt_node_t *put_stack(nbt_node_t *holder, const char *name, const char *item) {
    nbt_node_t *stack = node_put_empty(holder, name, NBT_COMPOUND);
    put_full_name(stack, "id", text_of(item));
    node_put_integer(stack, "count", NBT_INT, 1);
    return stack;
}

static void upgrade_attributes(upgrade_t *upgrade, nbt_node_t *entity) {
    FOR_EACH_NODE (attribute, node_get(entity, "Attributes")) {
        upgrade_attribute_name(upgrade, node_get(attribute, "Name"));
        FOR_EACH_NODE (modifier, node_get(attribute, "Modifiers"))
            upgrade_legacy_modifier(upgrade, modifier);
    }
    if (!reaches(upgrade, VERSION_1_21)) return;
    FOR_EACH_NODE (attribute, node_rename(entity, "Attributes", "attributes")) {
        node_rename(attribute, "Name", "id");
        node_rename(attribute, "Base", "base");
        FOR_EACH_NODE (modifier, node_rename(attribute, "Modifiers", "modifiers"))
            upgrade_modifier(upgrade, modifier);
    }
}

static void upgrade_to_1_19(upgrade_t *upgrade, nbt_node_t *entity, text_t name) {
    if (text_equals(name, "cat")) {
        const int64_t number = node_integer(node_take(entity, "CatType"), -1);
        put_full_name(entity, "variant", table_at(upgrade->tables, "cat_variants", number));
    }
    // Until 1.21.5, a goat that did not mention its horns had lost them.
    if (text_equals(name, "goat") && node_get(entity, "UUID") && !node_get(entity, "HasLeftHorn")) {
        node_put_integer(entity, "HasLeftHorn", NBT_BYTE, 1);
        node_put_integer(entity, "HasRightHorn", NBT_BYTE, 1);
    }
}

static void upgrade_to_1_20_2(upgrade_t *upgrade, nbt_node_t *entity, text_t name) {
    upgrade_effects(upgrade, node_rename(entity, "ActiveEffects", "active_effects"));
    upgrade_custom_effects(upgrade, entity);
    if (text_equals(name, "area_effect_cloud"))
        upgrade_effects(upgrade, node_rename(entity, "Effects", "effects"));
    if (!text_equals(name, "mooshroom") || !node_get(entity, "EffectId")) return;
    nbt_node_t *effects = node_put_empty(entity, "stew_effects", NBT_LIST);
    nbt_node_t *effect = node_put_empty(effects, "", NBT_COMPOUND);
    node_move(entity, "EffectId", effect, "EffectId");
    node_move(entity, "EffectDuration", effect, "EffectDuration");
    upgrade_stew_effect(upgrade, effect);
}

void shift_chest_slots(nbt_node_t *entity, int distance) {
    if (!has_word("donkey mule llama trader_llama", short_id_of(entity))) return;
    FOR_EACH_NODE (stack, node_get(entity, "Items")) {
        const int64_t slot = node_integer(node_get(stack, "Slot"), 0) & UINT8_MAX;
        node_put_integer(stack, "Slot", NBT_BYTE, slot + distance);
    }
}

// A horse also wore a copy of its armour on its chest.
static void upgrade_body_armour(nbt_node_t *entity) {
    enum { CHEST = 2 };
    if (!node_get(entity, "ArmorItem") && !node_get(entity, "DecorItem")) return;
    node_put_real(entity, "body_armor_drop_chance", NBT_FLOAT, CERTAIN_DROP_CHANCE);
    if (!node_get(entity, "ArmorItem")) return;
    int slot = 0;
    FOR_EACH_NODE (stack, node_get(entity, "ArmorItems"))
        if (slot++ == CHEST) node_assign(stack, node_create(stack, NBT_COMPOUND));
}

// The usual particle takes the potion's colour. One with parameters is left for Minecraft to
// replace by that.
static void upgrade_cloud(nbt_node_t *cloud) {
    move_potion_tags(cloud, "Color", "effects", cloud, "potion_contents");
    nbt_node_t *particle = node_get(cloud, "Particle");
    if (!node_is(particle, NBT_STRING) || text_contains(node_text(particle), ' ')) return;
    if (text_equals(short_name(node_text(particle)), "entity_effect")) node_remove(cloud, particle);
    else node_wrap(particle, "type");
}

// An arrow's potion is now its item's.
static void upgrade_arrow(nbt_node_t *arrow) {
    nbt_node_t *components = node_create(arrow, NBT_COMPOUND);
    move_potion_tags(arrow, "Color", "custom_potion_effects", components, MC "potion_contents");
    if (!node_first(components) || node_get(node_get(arrow, "item"), "tag")) return;
    node_put(put_stack(arrow, "item", "tipped_arrow"), "components", components);
}

static void upgrade_to_1_20_5(nbt_node_t *entity, text_t name) {
    remove_empty_items(node_get(entity, "Items"));
    FOR_EACH_NODE (offer, node_get(node_get(entity, "Offers"), "Recipes"))
        if (is_empty_item(node_get(offer, "buyB"))) node_take(offer, "buyB");
    if (node_get(node_first(node_get(entity, "Items")), "Count"))
        shift_chest_slots(entity, -HORSE_CHEST_START);
    upgrade_body_armour(entity);
    if (text_equals(name, "area_effect_cloud")) upgrade_cloud(entity);
    if (text_equals(name, "arrow")) upgrade_arrow(entity);
}

void upgrade_entity(upgrade_t *upgrade, nbt_node_t *entity) {
    upgrade_old_entity(upgrade, entity);
    const text_t name = short_id_of(entity);
    remove_empty_name(entity);
    upgrade_attributes(upgrade, entity);
    if (crosses(upgrade, VERSION_1_19)) upgrade_to_1_19(upgrade, entity, name);
    if (reaches(upgrade, VERSION_1_20_2)) upgrade_to_1_20_2(upgrade, entity, name);
    if (reaches(upgrade, VERSION_1_20_5)) upgrade_to_1_20_5(entity, name);
    upgrade_renamed_tags(upgrade, entity);
}
