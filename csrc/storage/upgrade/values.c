// Upgrades the values that items, entities and block entities have in common: positions, UUIDs,
// effects, attributes, profiles and banner patterns.
#include <stdio.h>

#include "base/numbers.h"
#include "storage/upgrade/steps.h"

enum { UUID_INTS = 4, UUID_DIGITS = 32, LAST_COLOUR = 15, PLAYER_NAME_LIMIT = 16 };

double node_number(const nbt_node_t *node, double fallback) {
    if (node_is_integer(node)) return (double)node_integer(node, 0);
    if (!node_is(node, NBT_FLOAT)) return node ? nbt_real(node->tag, fallback) : fallback;
    const uint32_t bits = (uint32_t)load_big_endian(node->tag.payload, sizeof bits);
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

// From {X, Y, Z} to an array.
void upgrade_position(nbt_node_t *compound, const char *name, const char *new_name) {
    nbt_node_t *old = take_typed(compound, name, NBT_COMPOUND);
    if (!old) return;
    const int32_t position[] = {(int32_t)node_integer(node_get(old, "X"), 0),
                                (int32_t)node_integer(node_get(old, "Y"), 0),
                                (int32_t)node_integer(node_get(old, "Z"), 0)};
    node_put_ints(compound, new_name, position, COUNT_OF(position));
}

static bool parse_uuid(text_t text, int32_t uuid[UUID_INTS]) {
    enum { DIGITS_IN_INT = UUID_DIGITS / UUID_INTS };
    char digits[UUID_DIGITS];
    int count = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (text.data[i] == '-') continue;
        if (count == UUID_DIGITS) return false;
        digits[count++] = text.data[i];
    }
    if (count < UUID_DIGITS) return false;
    for (int i = 0; i < UUID_INTS; i++) {
        int64_t value = 0;
        if (!text_to_integer((text_t){&digits[i * DIGITS_IN_INT], DIGITS_IN_INT}, 16, &value))
            return false;
        uuid[i] = (int32_t)value;
    }
    return true;
}

text_t format_uuid(nbt_tree_t *tree, const int32_t uuid[UUID_INTS]) {
    const uint32_t *parts = (const uint32_t *)uuid;
    char text[sizeof "01234567-0123-0123-0123-0123456789ab"];
    snprintf(text, sizeof text, "%08x-%04x-%04x-%04x-%04x%08x", parts[0], parts[1] >> 16,
             parts[1] & UINT16_MAX, parts[2] >> 16, parts[2] & UINT16_MAX, parts[3]);
    return nbt_tree_join(tree, "", text_of(text), "");
}

static bool join_halves(const nbt_node_t *most, const nbt_node_t *least, int32_t uuid[UUID_INTS]) {
    for (int i = 0; i < UUID_INTS; i++)
        uuid[i] = (int32_t)(node_integer(i < 2 ? most : least, 0) >> (i % 2 ? 0 : 32));
    return most && least;
}

// A UUID has been a string, {M, L}, a pair of tags ending in Most and Least, and an array.
bool take_uuid(nbt_node_t *compound, const char *name, int32_t uuid[UUID_INTS]) {
    if (!compound) return false;
    nbt_node_t *node = node_take(compound, name);
    if (node_is(node, NBT_STRING)) return parse_uuid(node_text(node), uuid);
    if (node_is(node, NBT_COMPOUND))
        return join_halves(node_get(node, "M"), node_get(node, "L"), uuid);
    if (node_is(node, NBT_INT_ARRAY) && nbt_count(node->tag) == UUID_INTS) {
        const uint8_t *bytes = nbt_array_bytes(node->tag);
        for (int i = 0; i < UUID_INTS; i++)
            uuid[i] = (int32_t)load_big_endian(bytes + i * sizeof *uuid, sizeof *uuid);
        return true;
    }
    const text_t most = nbt_tree_join(compound->tree, "", text_of(name), "Most");
    const text_t least = nbt_tree_join(compound->tree, "", text_of(name), "Least");
    return join_halves(node_take(compound, most.data), node_take(compound, least.data), uuid);
}

// Any other value, such as a player's name, is left as it is. An empty string meant none.
void upgrade_uuid_tag(nbt_node_t *compound, const char *name, const char *new_name) {
    nbt_node_t *old = node_get(compound, name);
    int32_t uuid[UUID_INTS];
    const bool is_text = node_is(old, NBT_STRING);
    if (is_text && node_text(old).length == 0) node_remove(compound, old);
    if (old && !node_get(old, "M") && !(is_text && parse_uuid(node_text(old), uuid))) return;
    if (take_uuid(compound, name, uuid)) node_put_ints(compound, new_name, uuid, UUID_INTS);
}

// A mod's effect keeps its number, since nothing says what its name is.
static void upgrade_effect(upgrade_t *upgrade, nbt_node_t *effect) {
    const text_t name =
        table_at(upgrade->tables, "effects", node_integer(node_get(effect, "Id"), 0));
    if (!put_full_name(effect, "id", name)) return;
    node_take(effect, "Id");
    move_integer(effect, "Amplifier", effect, "amplifier", NBT_BYTE);
    move_integer(effect, "Duration", effect, "duration", NBT_INT);
    move_integer(effect, "Ambient", effect, "ambient", NBT_BYTE);
    move_integer(effect, "ShowParticles", effect, "show_particles", NBT_BYTE);
    move_integer(effect, "ShowIcon", effect, "show_icon", NBT_BYTE);
    upgrade_effect(upgrade, node_rename(effect, "HiddenEffect", "hidden_effect"));
}

void upgrade_effects(upgrade_t *upgrade, nbt_node_t *list) {
    FOR_EACH_NODE (effect, list) upgrade_effect(upgrade, effect);
}

void upgrade_custom_effects(upgrade_t *upgrade, nbt_node_t *potion) {
    upgrade_effects(upgrade, node_rename(potion, "CustomPotionEffects", "custom_potion_effects"));
}

void upgrade_stew_effect(upgrade_t *upgrade, nbt_node_t *effect) {
    const int64_t number = node_integer(node_take(effect, "EffectId"), 0);
    put_full_name(effect, "id", table_at(upgrade->tables, "effects", number));
    move_integer(effect, "EffectDuration", effect, "duration", NBT_INT);
}

// Gathers a potion's type, colour and effects into the compound that has held them since 1.20.5.
void move_potion_tags(nbt_node_t *from, const char *colour, const char *effects, nbt_node_t *to,
                      const char *name) {
    nbt_node_t *contents = node_create(to, NBT_COMPOUND);
    const text_t potion = short_name(node_text(take_typed(from, "Potion", NBT_STRING)));
    if (!text_equals(potion, "empty")) put_full_name(contents, "potion", potion);
    move_integer(from, colour, contents, "custom_color", NBT_INT);
    node_move(from, effects, contents, "custom_effects");
    if (node_first(contents)) node_put(to, name, contents);
}

void upgrade_attribute_name(upgrade_t *upgrade, nbt_node_t *string) {
    if (!node_is(string, NBT_STRING)) return;
    const text_t name = short_name(node_text(string));
    const text_t renamed = table_find(upgrade->tables, "renamed_attributes", name);
    if (renamed.length == 0 && !reaches(upgrade, VERSION_1_20_5)) return;
    node_assign_text(string, full_name_in(&upgrade->tree, renamed.length > 0 ? renamed : name));
}

// A weapon's base damage and speed have fixed ids, by which Minecraft shows them apart from
// bonuses.
static const struct {
    const char *id, *uuid;
} FIXED_MODIFIERS[] = {
    {MC "base_attack_damage", "cb3f55d3-645c-4f38-a497-9c13a33db5cf"},
    {MC "base_attack_speed", "fa233e1c-4180-4865-b01b-bcce9785aca3"},
};

// An id that was never a UUID is hashed, so that equal ids still give equal UUIDs.
void find_modifier_uuid(text_t id, int32_t uuid[UUID_INTS]) {
    text_t digits = short_name(id);
    for (int i = 0; i < COUNT_OF(FIXED_MODIFIERS); i++)
        if (!text_compare(digits, short_name(text_of(FIXED_MODIFIERS[i].id))))
            digits = text_of(FIXED_MODIFIERS[i].uuid);
    if (parse_uuid(digits, uuid)) return;
    uint64_t hash = 0;
    for (size_t i = 0; i < digits.length; i++) hash = hash_combine(hash, (uint8_t)digits.data[i]);
    for (int i = 0; i < UUID_INTS; i++) uuid[i] = (int32_t)hash_combine(hash, i);
}

// Since 1.21 a modifier has an id in place of its UUID and name. One that was converted down has
// its id as its name.
static text_t modifier_id(nbt_tree_t *tree, const int32_t uuid[UUID_INTS], text_t name) {
    int32_t of_name[UUID_INTS];
    find_modifier_uuid(name, of_name);
    if (text_contains(name, ':') && !memcmp(of_name, uuid, sizeof of_name)) return name;
    const text_t text = format_uuid(tree, uuid);
    for (int i = 0; i < COUNT_OF(FIXED_MODIFIERS); i++)
        if (text_equals(text, FIXED_MODIFIERS[i].uuid)) return text_of(FIXED_MODIFIERS[i].id);
    return nbt_tree_join(tree, MC, text, "");
}

void upgrade_legacy_modifier(upgrade_t *upgrade, nbt_node_t *modifier) {
    upgrade_uuid_tag(modifier, "UUID", "UUID");
    upgrade_attribute_name(upgrade, node_get(modifier, "AttributeName"));
}

// To the form that items had in 1.20.5.
static void rename_modifier_tags(upgrade_t *upgrade, nbt_node_t *modifier) {
    int32_t uuid[UUID_INTS] = {0};
    if (!take_uuid(modifier, "uuid", uuid)) take_uuid(modifier, "UUID", uuid);
    node_put_ints(modifier, "uuid", uuid, UUID_INTS);
    node_rename(modifier, "Name", "name");
    if (!node_get(modifier, "name")) node_put_text(modifier, "name", text_of(""));
    upgrade_attribute_name(upgrade, node_rename(modifier, "AttributeName", "type"));
    node_rename(modifier, "Slot", "slot");
    node_rename(modifier, "Amount", "amount");
    if (!node_get(modifier, "amount")) node_put_real(modifier, "amount", NBT_DOUBLE, 0);
    const int64_t number = node_integer(node_take(modifier, "Operation"), 0);
    const text_t operation = table_at(upgrade->tables, "operations", number);
    node_put_text(modifier, "operation", operation.length > 0 ? operation : text_of("add_value"));
}

void upgrade_modifier(upgrade_t *upgrade, nbt_node_t *modifier) {
    if (!node_is(modifier, NBT_COMPOUND) || node_get(modifier, "id")) return;
    if (!node_get(modifier, "operation")) rename_modifier_tags(upgrade, modifier);
    if (!reaches(upgrade, VERSION_1_21)) return;
    int32_t uuid[UUID_INTS] = {0};
    take_uuid(modifier, "uuid", uuid);
    const text_t name = node_text(node_take(modifier, "name"));
    node_put_text(modifier, "id", modifier_id(&upgrade->tree, uuid, name));
}

// The component is the list itself, or until 1.21.5 may be a compound around it.
nbt_node_t *modifiers_of(nbt_node_t *components) {
    nbt_node_t *component = node_get(components, MC "attribute_modifiers");
    return node_is(component, NBT_LIST) ? component : node_get(component, "modifiers");
}

// Before 1.13, an empty name meant none.
void remove_empty_name(nbt_node_t *holder) {
    nbt_node_t *name = node_get(holder, "CustomName");
    if (node_is(name, NBT_STRING) && node_text(name).length == 0) node_remove(holder, name);
}

// Names were plain before 1.13, but format 1 put later versions' JSON into Alpha worlds as it was.
void quote_custom_name(nbt_node_t *holder) {
    remove_empty_name(holder);
    nbt_node_t *name = node_get(holder, "CustomName");
    if (!holds_text(name, "{\"") || !is_json_text(name)) quote_text(name);
}

static bool is_player_name(text_t name) {
    for (size_t i = 0; i < name.length; i++)
        if ((uint8_t)name.data[i] <= ' ' || (uint8_t)name.data[i] > '~') return false;
    return name.length <= PLAYER_NAME_LIMIT;
}

// A name that no player could have would make Minecraft refuse the profile, and the skin with it.
void upgrade_profile(nbt_node_t *owner) {
    if (node_is(owner, NBT_STRING)) node_wrap(owner, "Name");
    nbt_node_t *name = node_rename(owner, "Name", "name");
    if (!is_player_name(node_text(name))) node_assign_text(name, text_of(""));
    int32_t uuid[UUID_INTS];
    if (take_uuid(owner, "Id", uuid)) node_put_ints(owner, "id", uuid, UUID_INTS);
    nbt_node_t *old = take_typed(owner, "Properties", NBT_COMPOUND);
    FOR_EACH_NODE (values, old) {
        FOR_EACH_NODE (value, values) {
            nbt_node_t *list = node_ensure(owner, "properties", NBT_LIST);
            nbt_node_t *property = node_put_empty(list, "", NBT_COMPOUND);
            node_put_text(property, "name", values->tag.name);
            node_move(value, "Value", property, "value");
            node_move(value, "Signature", property, "signature");
        }
    }
}

void invert_colour(nbt_node_t *compound, const char *name) {
    const nbt_node_t *dye = take_integer(compound, name);
    if (!dye) return;
    const int64_t colour = LAST_COLOUR - (node_integer(dye, 0) & LAST_COLOUR);
    node_put_integer(compound, name, dye->tag.type, colour);
}

// Before 1.13, a banner's colours counted from black, as dyes did.
void invert_banner_colours(nbt_node_t *banner) {
    invert_colour(banner, "Base");
    FOR_EACH_NODE (layer, node_get(banner, "Patterns")) invert_colour(layer, "Color");
}

void upgrade_banner_patterns(upgrade_t *upgrade, nbt_node_t *banner) {
    nbt_node_t *layers = node_rename(banner, "Patterns", "patterns");
    FOR_EACH_NODE (layer, layers) {
        const int64_t colour = node_integer(node_take(layer, "Color"), 0) & LAST_COLOUR;
        node_put_text(layer, "color", table_at(upgrade->tables, "colours", colour));
        nbt_node_t *code = node_rename(layer, "Pattern", "pattern");
        const text_t name = table_find(upgrade->tables, "banner_patterns", node_text(code));
        put_full_name(layer, "pattern", name);
    }
    remove_if_empty(banner, layers);
}
