// Converts to an earlier version the values that items, entities and block entities have in common:
// positions, effects, attributes, profiles, locks, sherds and banner patterns.
#include "base/numbers.h"
#include "storage/upgrade/downgrade.h"

int64_t number_in(const upgrade_t *upgrade, const char *table, text_t name) {
    int64_t number = 0;
    const text_t path = table_path_to(upgrade->tables, table, short_name(name));
    return text_to_integer(path, 10, &number) ? number : -1;
}

// From an array, or a list, to {X, Y, Z}. Any other value is only renamed.
void downgrade_position(nbt_node_t *compound, const char *name, const char *old_name) {
    static const char *const AXES[] = {"X", "Y", "Z"};
    nbt_node_t *position = node_rename(compound, name, old_name);
    const bool is_array =
        node_is(position, NBT_INT_ARRAY) && nbt_count(position->tag) == COUNT_OF(AXES);
    if (!is_array && !node_is(position, NBT_LIST)) return;
    nbt_node_t *old = node_create(position, NBT_COMPOUND);
    for (int axis = 0; axis < COUNT_OF(AXES); axis++) {
        const int64_t value = is_array
                                  ? nbt_int_at(position->tag, axis)
                                  : node_integer(node_remove(position, node_first(position)), 0);
        node_put_integer(old, AXES[axis], NBT_INT, value);
    }
    node_assign(position, old);
}

// Nothing says what number a mod's effect had.
int64_t effect_number(upgrade_t *upgrade, text_t name) {
    require_name(upgrade, "added_effects", "effect", name);
    const int64_t number = number_in(upgrade, "effects", name);
    if (number < 0) refuse_name(upgrade, "number for the effect", name);
    return number;
}

static void move_effect_id(upgrade_t *upgrade, nbt_node_t *effect, const char *old_name) {
    const int64_t number = effect_number(upgrade, node_text(node_take(effect, "id")));
    node_put_integer(effect, old_name, reaches(upgrade, VERSION_1_19) ? NBT_INT : NBT_BYTE, number);
}

// Checks the effect, by name or by number. True if its name must become a number.
static bool needs_number(upgrade_t *upgrade, nbt_node_t *effect, const char *old_name) {
    const nbt_node_t *id = node_get(effect, "id");
    const int64_t number = node_integer(node_get(effect, old_name), 0);
    require_name(upgrade, "added_effects", "effect",
                 id ? node_text(id) : table_at(upgrade->tables, "effects", number));
    return id && undoes(upgrade, VERSION_1_20_2);
}

static void downgrade_effect(upgrade_t *upgrade, nbt_node_t *effect) {
    if (!effect || !needs_number(upgrade, effect, "Id")) return;
    move_effect_id(upgrade, effect, "Id");
    move_integer(effect, "amplifier", effect, "Amplifier", NBT_BYTE);
    move_integer(effect, "duration", effect, "Duration", NBT_INT);
    move_integer(effect, "ambient", effect, "Ambient", NBT_BYTE);
    move_integer(effect, "show_particles", effect, "ShowParticles", NBT_BYTE);
    move_integer(effect, "show_icon", effect, "ShowIcon", NBT_BYTE);
    downgrade_effect(upgrade, node_rename(effect, "hidden_effect", "HiddenEffect"));
}

// 1.19.4 brought effects that never end.
void downgrade_effects(upgrade_t *upgrade, nbt_node_t *list) {
    FOR_EACH_NODE (effect, list) {
        downgrade_effect(upgrade, effect);
        if (undoes(upgrade, VERSION_1_19_4) && node_integer(node_get(effect, "Duration"), 0) == -1)
            refuse_content(upgrade, "infinite", text_of("effect"));
    }
}

void downgrade_custom_effects(upgrade_t *upgrade, nbt_node_t *potion) {
    if (undoes(upgrade, VERSION_1_20_2))
        node_rename(potion, "custom_potion_effects", "CustomPotionEffects");
    downgrade_effects(upgrade, node_get(potion, "custom_potion_effects"));
    downgrade_effects(upgrade, node_get(potion, "CustomPotionEffects"));
}

void downgrade_stew_effect(upgrade_t *upgrade, nbt_node_t *effect) {
    if (!needs_number(upgrade, effect, "EffectId")) return;
    move_effect_id(upgrade, effect, "EffectId");
    move_integer(effect, "duration", effect, "EffectDuration", NBT_INT);
}

// False if something is left over.
bool spread_potion_contents(nbt_node_t *contents, nbt_node_t *to, const char *colour,
                            const char *effects) {
    if (node_is(contents, NBT_STRING)) node_wrap(contents, "potion");
    node_move(contents, "potion", to, "Potion");
    node_move(contents, "custom_color", to, colour);
    node_move(contents, "custom_effects", to, effects);
    return !node_first(contents);
}

text_t bare_attribute_name(text_t name) {
    name = short_name(name);
    if (text_contains(name, ':') || !text_contains(name, '.')) return name;
    text_split(&name, '.');
    return name;
}

void downgrade_attribute_name(upgrade_t *upgrade, nbt_node_t *string) {
    const text_t name = short_name(node_text(string));
    if (name.length == 0 || text_contains(name, ':')) return;
    const text_t bare = bare_attribute_name(name);
    require_name(upgrade, "added_attributes", "attribute", bare);
    text_t prefix = table_find(upgrade->tables, "attribute_prefixes", bare);
    if (prefix.length == 0) prefix = text_of("generic.");
    if (text_equals(bare, "jump_strength") && !reaches(upgrade, VERSION_1_20_5))
        prefix = text_of("horse.");
    else if (bare.length < name.length || !undoes(upgrade, VERSION_1_21_2)) return;
    const text_t head = nbt_tree_join(&upgrade->tree, MC, prefix, "");
    node_assign_text(string, nbt_tree_join(&upgrade->tree, head.data, bare, ""));
}

// To the form that items had in 1.20.5.
void downgrade_modifier(upgrade_t *upgrade, nbt_node_t *modifier) {
    downgrade_attribute_name(upgrade, node_get(modifier, "type"));
    if (undoes(upgrade, VERSION_1_21_6)) {
        const text_t display = node_text(node_get(node_take(modifier, "display"), "type"));
        if (display.length > 0 && !text_equals(display, "default"))
            refuse_content(upgrade, "modifier display", display);
    }
    if (undoes(upgrade, VERSION_1_21_5) &&
        text_equals(node_text(node_get(modifier, "slot")), "saddle"))
        refuse_content(upgrade, "modifier slot", text_of("saddle"));
    if (!undoes(upgrade, VERSION_1_21) || !node_get(modifier, "id")) return;
    const text_t id = full_name_in(&upgrade->tree, node_text(node_take(modifier, "id")));
    int32_t uuid[4];
    find_modifier_uuid(id, uuid);
    node_put_ints(modifier, "uuid", uuid, COUNT_OF(uuid));
    node_put_text(modifier, "name", id);
}

// From that form. A modifier could not apply to a group of slots, other than all of them.
void downgrade_to_legacy_modifier(upgrade_t *upgrade, nbt_node_t *modifier) {
    node_rename(modifier, "type", "AttributeName");
    node_rename(modifier, "uuid", "UUID");
    node_rename(modifier, "name", "Name");
    node_rename(modifier, "amount", "Amount");
    const text_t operation = node_text(node_take(modifier, "operation"));
    const int64_t number = number_in(upgrade, "operations", operation);
    if (number < 0) refuse_content(upgrade, "modifier operation", operation);
    node_put_integer(modifier, "Operation", NBT_INT, number);
    const text_t slot = node_text(node_take(modifier, "slot"));
    if (text_is_one_of(slot, EQUIPMENT_SLOTS, EQUIPMENT_SLOT_COUNT))
        node_put_text(modifier, "Slot", slot);
    else if (slot.length > 0 && !text_equals(slot, "any"))
        refuse_content(upgrade, "modifier slot", slot);
}

// Properties are a list of {name, value, signature}, or a mapping from each name to its values.
static void group_profile_properties(upgrade_t *upgrade, nbt_node_t *owner) {
    nbt_node_t *properties = node_take(owner, "properties");
    FOR_EACH_NODE (property, properties) {
        const bool is_mapped = node_is(properties, NBT_COMPOUND);
        const text_t name = is_mapped ? property->tag.name : node_text(node_take(property, "name"));
        nbt_node_t *values =
            node_ensure(node_ensure(owner, "Properties", NBT_COMPOUND),
                        nbt_tree_join(&upgrade->tree, "", name, "").data, NBT_LIST);
        if (is_mapped) {
            FOR_EACH_NODE (value, property)
                node_wrap(node_put(values, "", node_remove(property, value)), "Value");
            continue;
        }
        node_rename(property, "value", "Value");
        node_rename(property, "signature", "Signature");
        node_put(values, "", node_remove(properties, property));
    }
}

// The caller renames it SkullOwner for a version before 1.20.5.
void downgrade_profile(upgrade_t *upgrade, nbt_node_t *profile) {
    FOR_EACH_NODE (field, profile)
        if (undoes(upgrade, VERSION_1_21_9) &&
            has_word("texture cape elytra model", field->tag.name))
            refuse_content(upgrade, "profile's", field->tag.name);
    if (!undoes(upgrade, VERSION_1_20_5)) return;
    if (node_is(profile, NBT_STRING)) node_wrap(profile, "name");
    node_rename(profile, "name", "Name");
    node_rename(profile, "id", "Id");
    group_profile_properties(upgrade, profile);
}

// Before 1.21.2, a lock could ask only for its key's name.
void downgrade_lock(upgrade_t *upgrade, nbt_node_t *compound, const char *name,
                    const char *old_name) {
    if (!undoes(upgrade, VERSION_1_21_2)) return;
    nbt_node_t *lock = take_typed(compound, name, NBT_COMPOUND);
    if (!node_first(lock)) return;
    nbt_node_t *components = node_take(lock, "components");
    text_t key;
    const bool is_plain = find_plain_text(upgrade, node_take(components, MC "custom_name"), &key);
    if (!is_plain || node_first(components) || node_first(lock))
        refuse_content(upgrade, "kind of", text_of("lock"));
    node_put_text(compound, old_name, key);
}

// Since 26.3 each side holds a whole item, or none.
void downgrade_sherds(upgrade_t *upgrade, nbt_node_t *sides) {
    if (!undoes(upgrade, VERSION_26_3) || !node_is(sides, NBT_COMPOUND)) return;
    nbt_node_t *list = node_create(sides, NBT_LIST);
    for (int i = 0; i < COUNT_OF(POT_SIDES); i++) {
        nbt_node_t *sherd = node_get(sides, POT_SIDES[i]);
        if (node_is(sherd, NBT_STRING)) node_wrap(sherd, "id");
        if (node_first(node_get(sherd, "components")))
            refuse_content(upgrade, "components on the side", text_of(POT_SIDES[i]));
        put_full_name(list, "", sherd ? node_text(node_get(sherd, "id")) : text_of("brick"));
    }
    node_assign(sides, list);
}

void downgrade_banner_patterns(upgrade_t *upgrade, nbt_node_t *banner) {
    FOR_EACH_NODE (layer, node_rename(banner, "patterns", "Patterns")) {
        const text_t name = node_text(node_take(layer, "pattern"));
        const text_t code = table_path_to(upgrade->tables, "banner_patterns", short_name(name));
        if (code.length == 0)
            refuse_name(upgrade, "banner pattern",
                        name.length > 0 ? name : text_of("without a name"));
        node_put_text(layer, "Pattern", code);
        const text_t colour = node_text(node_take(layer, "color"));
        const int64_t number = number_in(upgrade, "colours", colour);
        if (number < 0) refuse_name(upgrade, "colour", colour);
        node_put_integer(layer, "Color", NBT_INT, number);
    }
}
