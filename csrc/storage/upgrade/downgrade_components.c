// Converts components to an earlier version, as far back as their first form, that of 1.20.5.
#include "base/numbers.h"
#include "storage/upgrade/downgrade.h"

static const tooltip_wrapper_t *find_wrapper(text_t component) {
    for (int i = 0; i < TOOLTIP_WRAPPER_COUNT; i++)
        if (text_equals(component, TOOLTIP_WRAPPERS[i].component)) return &TOOLTIP_WRAPPERS[i];
    return NULL;
}

static void wrap_value(nbt_node_t *component, const tooltip_wrapper_t *wrapper) {
    if (!component || !wrapper->value || node_get(component, wrapper->value)) return;
    if (node_is(component, NBT_COMPOUND) && !strcmp(wrapper->value, "predicates")) {
        nbt_node_t *predicate = node_create(component, NBT_COMPOUND);
        node_assign(predicate, component);
        node_assign(component, node_create(component, NBT_LIST));
        node_put(component, "", predicate);
    }
    node_wrap(component, wrapper->value);
}

// Versions with components also take most of these values bare, so a user's may stay so.
static void wrap_values(const upgrade_t *upgrade, nbt_node_t *components) {
    const bool wraps_all = upgrade->from >= VERSION_1_21_5 || !reaches(upgrade, VERSION_1_20_5);
    for (int i = 0; i < TOOLTIP_WRAPPER_COUNT; i++) {
        const tooltip_wrapper_t *wrapper = &TOOLTIP_WRAPPERS[i];
        nbt_node_t *component = node_get(components, wrapper->component);
        const bool is_predicate = wrapper->value && !strcmp(wrapper->value, "predicates");
        if (wraps_all || node_is(component, NBT_STRING) ||
            (is_predicate && node_is(component, NBT_LIST)))
            wrap_value(component, wrapper);
    }
}

static bool is_additional(const upgrade_t *upgrade, text_t component) {
    return table_path_to(upgrade->tables, "additional_tooltips", short_name(component)).length > 0;
}

static bool is_listed(upgrade_t *upgrade, nbt_node_t *names, text_t component) {
    FOR_EACH_NODE (name, names)
        if (!text_compare(full_name_in(&upgrade->tree, node_text(name)), component)) return true;
    return false;
}

// One flag hid all of the additional components. An item shows its kind's own modifiers when it has
// no such component, so hiding those cannot be left out.
static void scatter_tooltips(upgrade_t *upgrade, nbt_node_t *components) {
    nbt_node_t *display = node_take(components, MC "tooltip_display");
    if (node_integer(node_get(display, "hide_tooltip"), 0))
        node_put_empty(components, MC "hide_tooltip", NBT_COMPOUND);
    nbt_node_t *hidden = node_get(display, "hidden_components");
    bool hides_additional = false;
    FOR_EACH_NODE (entry, hidden) {
        const text_t name = full_name_in(&upgrade->tree, node_text(entry));
        nbt_node_t *component = node_find(components, name);
        const tooltip_wrapper_t *wrapper = find_wrapper(name);
        const bool is_implied =
            text_equals(name, MC "attribute_modifiers") ||
            (is_placed_banner(upgrade) && text_equals(name, MC "banner_patterns"));
        if (!component && !is_implied) continue;
        if (component && wrapper) {
            wrap_value(component, wrapper);
            node_put_integer(component, "show_in_tooltip", NBT_BYTE, 0);
        } else if (is_additional(upgrade, name)) {
            hides_additional = true;
        } else {
            refuse_content(upgrade, "hidden tooltip", name);
        }
    }
    if (!hides_additional) return;
    FOR_EACH_NODE (component, components) {
        const text_t name = component->tag.name;
        if (is_additional(upgrade, name) && !is_listed(upgrade, hidden, name))
            refuse_content(upgrade, "shown tooltip", name);
    }
    node_put_empty(components, MC "hide_additional_tooltip", NBT_COMPOUND);
}

static int64_t take_number(upgrade_t *upgrade, nbt_node_t *components, const char *name,
                           const char *table) {
    const nbt_node_t *value = node_take(components, name);
    const int64_t number = value ? number_in(upgrade, table, node_text(value)) : 0;
    if (number >= 0) return number;
    refuse_content(upgrade, "component", text_of(name));
    return 0;
}

static nbt_node_t *bucket_data(nbt_node_t *components) {
    return node_ensure(components, MC "bucket_entity_data", NBT_COMPOUND);
}

// On any other item these components are left, and so refused.
static void restore_variants(upgrade_t *upgrade, nbt_node_t *components) {
    const text_t item = short_name(upgrade->holder);
    if (text_equals(item, "axolotl_bucket") && node_get(components, MC "axolotl/variant")) {
        const int64_t number =
            take_number(upgrade, components, MC "axolotl/variant", "axolotl_variants");
        node_put_integer(bucket_data(components), "Variant", NBT_INT, number);
    }
    if (text_equals(item, "salmon_bucket") && node_get(components, MC "salmon/size"))
        node_move(components, MC "salmon/size", bucket_data(components), "type");
    if (text_equals(item, "tropical_fish_bucket") &&
        node_get(components, MC "tropical_fish/pattern")) {
        int64_t fish =
            take_number(upgrade, components, MC "tropical_fish/pattern", "tropical_fish_patterns");
        fish |= take_number(upgrade, components, MC "tropical_fish/base_color", "colours") << 16;
        fish |= take_number(upgrade, components, MC "tropical_fish/pattern_color", "colours") << 24;
        node_put_integer(bucket_data(components), "BucketVariantTag", NBT_INT, fish);
    }
    if (text_equals(item, "painting") && node_get(components, MC "painting/variant")) {
        nbt_node_t *painting = node_ensure(components, MC "entity_data", NBT_COMPOUND);
        put_full_name(painting, "id", item);
        node_move(components, MC "painting/variant", painting, "variant");
        downgrade_entity(upgrade, painting);
    }
}

static void pack_colours(nbt_node_t *explosion, const char *name) {
    enum { COLOUR_LIMIT = 256 };
    nbt_node_t *list = node_get(explosion, name);
    if (!node_is(list, NBT_LIST)) return;
    int32_t colours[COLOUR_LIMIT];
    int count = 0;
    FOR_EACH_NODE (colour, list) {
        if (count == COLOUR_LIMIT) return; // a list is still valid until the item needs a tag
        colours[count++] = (int32_t)node_integer(colour, 0);
    }
    node_put_ints(explosion, name, colours, count);
}

static void pack_explosion(nbt_node_t *explosion) {
    pack_colours(explosion, "colors");
    pack_colours(explosion, "fade_colors");
}

static void undo_1_21_5(upgrade_t *upgrade, nbt_node_t *components) {
    if (node_is(node_get(components, MC "dyed_color"), NBT_LIST))
        refuse_content(upgrade, "list in the component", text_of(MC "dyed_color"));
    scatter_tooltips(upgrade, components);
    restore_variants(upgrade, components);
    pack_explosion(node_get(components, MC "firework_explosion"));
    FOR_EACH_NODE (explosion, node_get(node_get(components, MC "fireworks"), "explosions"))
        pack_explosion(explosion);
}

// It was one whole number.
static void downgrade_model_data(upgrade_t *upgrade, nbt_node_t *components) {
    nbt_node_t *data = take_typed(components, MC "custom_model_data", NBT_COMPOUND);
    const nbt_node_t *first = node_first(node_take(data, "floats"));
    const double number = node_number(first, 0);
    bool fits = !first || !first->next;
    fits &= number >= INT32_MIN && number <= INT32_MAX && number == (int32_t)number;
    FOR_EACH_NODE (list, data) fits &= !node_first(list);
    if (!fits) refuse_content(upgrade, "component", text_of(MC "custom_model_data"));
    else if (first) node_put_integer(components, MC "custom_model_data", NBT_INT, (int32_t)number);
}

// Whatever food could not say is left in the consumable component, which is then refused.
static void merge_food(upgrade_t *upgrade, nbt_node_t *components) {
    nbt_node_t *food = node_get(components, MC "food");
    nbt_node_t *consumable = node_get(components, MC "consumable");
    if (!food || !consumable) return;
    node_move(consumable, "consume_seconds", food, "eat_seconds");
    if (reaches(upgrade, VERSION_1_21))
        node_move(components, MC "use_remainder", food, "using_converts_to");
    nbt_node_t *entries = node_get(consumable, "on_consume_effects");
    FOR_EACH_NODE (entry, entries) {
        nbt_node_t *effect = node_first(node_get(entry, "effects"));
        if (!text_equals(short_name(node_text(node_get(entry, "type"))), "apply_effects")) continue;
        if (!effect || effect->next) continue;
        node_take(entry, "type");
        node_put(entry, "effect", node_remove(node_take(entry, "effects"), effect));
        node_put(node_ensure(food, "effects", NBT_LIST), "", node_remove(entries, entry));
    }
    remove_if_empty(consumable, entries);
    remove_if_empty(components, consumable);
}

static void undo_1_21_2(upgrade_t *upgrade, nbt_node_t *components) {
    downgrade_lock(upgrade, components, MC "lock", MC "lock");
    merge_food(upgrade, components);
    nbt_node_t *resistance = node_get(components, MC "damage_resistant");
    if (text_equals(node_text(node_get(resistance, "types")), "#" MC "is_fire"))
        node_take(node_rename(components, MC "damage_resistant", MC "fire_resistant"), "types");
    if (node_get(node_get(components, MC "potion_contents"), "custom_name"))
        refuse_content(upgrade, "potion's", text_of("custom_name"));
    const nbt_node_t *size = node_take(node_get(components, MC "bucket_entity_data"), "type");
    if (size && !text_equals(node_text(size), "medium"))
        refuse_content(upgrade, "salmon size", node_text(size));
}

void downgrade_components(upgrade_t *upgrade, nbt_node_t *components) {
    if (undoes(upgrade, VERSION_26_3))
        node_rename(components, MC "attack_animation", MC "swing_animation");
    downgrade_sherds(upgrade, node_get(components, MC "pot_decorations"));
    if (undoes(upgrade, VERSION_1_21_5)) undo_1_21_5(upgrade, components);
    if (!reaches(upgrade, VERSION_1_21_5)) wrap_values(upgrade, components);
    if (undoes(upgrade, VERSION_1_21_4)) {
        node_rename(node_get(components, MC "equippable"), "asset_id", "model");
        downgrade_model_data(upgrade, components);
    }
    if (undoes(upgrade, VERSION_1_21_2)) undo_1_21_2(upgrade, components);
    if (undoes(upgrade, VERSION_1_21) &&
        node_get(node_get(components, MC "food"), "using_converts_to"))
        refuse_content(upgrade, "food's", text_of("using_converts_to"));
    FOR_EACH_NODE (modifier, modifiers_of(components)) downgrade_modifier(upgrade, modifier);
    downgrade_profile(upgrade, node_get(components, MC "profile"));
    require_names_in_components(upgrade, components);
}
