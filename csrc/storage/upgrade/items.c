// Upgrades items as far as DATA_VERSION. Two changes in Minecraft make up most of it. In 1.13, "the
// flattening" replaced numeric ids and damage values with names. In 1.20.5, components replaced the
// free-form `tag`, and what has no component goes into minecraft:custom_data. upgrade_item, at the
// end, applies them in that order.
#include <stdio.h>

#include "base/numbers.h"
#include "storage/upgrade/steps.h"

// An item from before 1.20.5, whose `tag` is being moved into its `components`.
typedef struct {
    upgrade_t *upgrade;
    text_t name; // short
    nbt_node_t *tag, *components;
    int64_t hide_flags;
} old_item_t;

// First, the tags that had a meaning on only one kind of item.

static nbt_node_t *ensure_component(const old_item_t *item, const char *name) {
    return node_ensure(item->components, name, NBT_COMPOUND);
}

static void move_list(const old_item_t *item, const char *name, const char *new_name) {
    nbt_node_t *list = take_typed(item->tag, name, NBT_LIST);
    if (node_first(list)) node_put(item->components, new_name, list);
}

static void upgrade_potion(const old_item_t *item) {
    move_potion_tags(item->tag, "CustomPotionColor", "custom_potion_effects", item->components,
                     MC "potion_contents");
}

static void upgrade_stew(const old_item_t *item) {
    move_list(item, "effects", MC "suspicious_stew_effects");
}

static void move_pages(const old_item_t *item, const char *name) {
    nbt_node_t *pages = take_typed(item->tag, "pages", NBT_LIST);
    if (!node_first(pages)) return;
    FOR_EACH_NODE (page, pages) node_wrap(page, "raw");
    node_put(ensure_component(item, name), "pages", pages);
}

static void upgrade_writable_book(const old_item_t *item) {
    move_pages(item, MC "writable_book_content");
}

static void upgrade_written_book(const old_item_t *item) {
    if (!node_get(item->tag, "pages") && !node_get(item->tag, "title")) return;
    move_pages(item, MC "written_book_content");
    nbt_node_t *book = ensure_component(item, MC "written_book_content");
    const text_t title = node_text(take_typed(item->tag, "title", NBT_STRING));
    node_wrap(node_put_text(book, "title", title), "raw");
    node_put_text(book, "author", node_text(take_typed(item->tag, "author", NBT_STRING)));
    move_integer(item->tag, "generation", book, "generation", NBT_INT);
    move_integer(item->tag, "resolved", book, "resolved", NBT_BYTE);
}

static void upgrade_explosion(const old_item_t *item, nbt_node_t *explosion) {
    const int64_t type = node_integer(node_take(explosion, "Type"), 0);
    const text_t shape = table_at(item->upgrade->tables, "firework_shapes", type);
    node_put_text(explosion, "shape", shape.length > 0 ? shape : text_of("small_ball"));
    node_rename(explosion, "Colors", "colors");
    node_rename(explosion, "FadeColors", "fade_colors");
    node_rename(explosion, "Trail", "has_trail");
    node_rename(explosion, "Flicker", "has_twinkle");
}

static void upgrade_firework_star(const old_item_t *item) {
    nbt_node_t *explosion = take_typed(item->tag, "Explosion", NBT_COMPOUND);
    upgrade_explosion(item, node_put(item->components, MC "firework_explosion", explosion));
}

static void upgrade_rocket(const old_item_t *item) {
    nbt_node_t *rocket = take_typed(item->tag, "Fireworks", NBT_COMPOUND);
    node_put(item->components, MC "fireworks", rocket);
    move_integer(rocket, "Flight", rocket, "flight_duration", NBT_BYTE);
    FOR_EACH_NODE (explosion, node_rename(rocket, "Explosions", "explosions"))
        upgrade_explosion(item, explosion);
}

static void upgrade_map(const old_item_t *item) {
    move_integer(item->tag, "map", item->components, MC "map_id", NBT_INT);
    nbt_node_t *marks = take_typed(item->tag, "Decorations", NBT_LIST);
    FOR_EACH_NODE (mark, marks) {
        const int64_t number = node_integer(node_get(mark, "type"), 0);
        const text_t type = table_at(item->upgrade->tables, "map_decorations", number);
        put_full_name(mark, "type", type.length > 0 ? type : text_of("player"));
        node_put_real(mark, "rotation", NBT_FLOAT, node_number(node_take(mark, "rot"), 0));
        const text_t id = node_text(node_take(mark, "id"));
        node_put_as(ensure_component(item, MC "map_decorations"), id, node_remove(marks, mark));
    }
}

static void upgrade_compass(const old_item_t *item) {
    nbt_node_t *tag = item->tag;
    if (!node_get(tag, "LodestoneTracked") && !node_get(tag, "LodestonePos")) return;
    nbt_node_t *tracker = ensure_component(item, MC "lodestone_tracker");
    move_integer(tag, "LodestoneTracked", tracker, "tracked", NBT_BYTE);
    if (!node_get(tag, "LodestonePos") || !node_get(tag, "LodestoneDimension")) return;
    nbt_node_t *target = node_put_empty(tracker, "target", NBT_COMPOUND);
    node_move(tag, "LodestoneDimension", target, "dimension");
    node_move(tag, "LodestonePos", target, "pos");
    upgrade_position(target, "pos", "pos");
}

static void upgrade_head(const old_item_t *item) {
    upgrade_profile(node_move(item->tag, "SkullOwner", item->components, MC "profile"));
}

static void upgrade_bundle(const old_item_t *item) {
    remove_empty_items(node_get(item->tag, "Items"));
    move_list(item, "Items", MC "bundle_contents");
}

static void upgrade_crossbow(const old_item_t *item) {
    node_take(item->tag, "Charged");
    remove_empty_items(node_get(item->tag, "ChargedProjectiles"));
    move_list(item, "ChargedProjectiles", MC "charged_projectiles");
}

static void upgrade_mob_bucket(const old_item_t *item) {
    static const char *const NAMES[] = {
        "NoAI",   "Silent", "NoGravity", "Glowing",         "Invulnerable",
        "Health", "Age",    "Variant",   "HuntingCooldown", "BucketVariantTag"};
    nbt_node_t *mob = ensure_component(item, MC "bucket_entity_data");
    for (int i = 0; i < COUNT_OF(NAMES); i++) node_move(item->tag, NAMES[i], mob, NAMES[i]);
    remove_if_empty(item->components, mob);
}

static void upgrade_horn(const old_item_t *item) {
    node_move(item->tag, "instrument", item->components, MC "instrument");
}

static void upgrade_debug_stick(const old_item_t *item) {
    node_move(item->tag, "DebugProperty", item->components, MC "debug_stick_state");
}

static void upgrade_knowledge_book(const old_item_t *item) {
    move_list(item, "Recipes", MC "recipes");
}

static const struct {
    const char *name;
    void (*upgrade)(const old_item_t *item);
    const char *components; // that it makes
} KINDS[] = {
    {"axolotl_bucket", upgrade_mob_bucket, "bucket_entity_data"},
    {"bundle", upgrade_bundle, "bundle_contents"},
    {"cod_bucket", upgrade_mob_bucket, "bucket_entity_data"},
    {"compass", upgrade_compass, "lodestone_tracker"},
    {"crossbow", upgrade_crossbow, "charged_projectiles"},
    {"debug_stick", upgrade_debug_stick, "debug_stick_state"},
    {"filled_map", upgrade_map, "map_id map_decorations"},
    {"firework_rocket", upgrade_rocket, "fireworks"},
    {"firework_star", upgrade_firework_star, "firework_explosion"},
    {"goat_horn", upgrade_horn, "instrument"},
    {"knowledge_book", upgrade_knowledge_book, "recipes"},
    {"lingering_potion", upgrade_potion, "potion_contents"},
    {"player_head", upgrade_head, "profile"},
    {"potion", upgrade_potion, "potion_contents"},
    {"pufferfish_bucket", upgrade_mob_bucket, "bucket_entity_data"},
    {"salmon_bucket", upgrade_mob_bucket, "bucket_entity_data"},
    {"splash_potion", upgrade_potion, "potion_contents"},
    {"suspicious_stew", upgrade_stew, "suspicious_stew_effects"},
    {"tadpole_bucket", upgrade_mob_bucket, "bucket_entity_data"},
    {"tipped_arrow", upgrade_potion, "potion_contents"},
    {"tropical_fish_bucket", upgrade_mob_bucket, "bucket_entity_data"},
    {"writable_book", upgrade_writable_book, "writable_book_content"},
    {"written_book", upgrade_written_book, "written_book_content"},
};

static void upgrade_tags_of_kind(const old_item_t *item) {
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        if (text_equals(item->name, KINDS[i].name)) KINDS[i].upgrade(item);
}

bool has_tag_for(text_t item, text_t component) {
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        if (text_equals(item, KINDS[i].name)) return has_word(KINDS[i].components, component);
    return false;
}

// Next, the tags that any item could have, and the components that replaced them.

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

// False if the list has entries but none gives a level. People made such lists to get the glint
// alone.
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

// Minecraft itself names explorer maps and ominous banners. Such a name becomes item_name, which an
// anvil cannot remove.
bool is_built_in_name(text_t item, const nbt_node_t *name) {
    const char *key = text_equals(item, "filled_map") ? "\"filled_map." : OMINOUS_BANNER_KEY;
    return holds_text(name, key);
}

static void move_display(const old_item_t *item) {
    nbt_node_t *display = node_get(item->tag, "display");
    if (!node_is(display, NBT_COMPOUND)) return;
    nbt_node_t *name = take_typed(display, "Name", NBT_STRING);
    node_put(item->components,
             is_built_in_name(item->name, name) ? MC "item_name" : MC "custom_name", name);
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
    name = upgrade->from < VERSION_1_13 ? flatten_item_name(upgrade->tables, name, 0)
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

void move_tag_to_components(upgrade_t *upgrade, nbt_node_t *item) {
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

void qualify_components(upgrade_t *upgrade, nbt_node_t *components) {
    FOR_EACH_NODE (component, components) {
        text_t name = component->tag.name;
        if (text_contains(name, ':')) continue;
        const char *head = text_take_prefix(&name, "!") ? "!" MC : MC;
        component->tag.name = nbt_tree_join(&upgrade->tree, head, name, "");
    }
}

// Last, an item's id and count, and what its damage value meant before 1.13.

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
static text_t variant_name(const contents_tables_t *tables, text_t name, int64_t damage) {
    const text_t variant = table_find_at(tables, "flattened_items", name, damage);
    if (variant.length > 0 || damage == 0) return variant;
    return table_find_at(tables, "flattened_items", name, 0);
}

text_t flatten_item_name(const contents_tables_t *tables, text_t name, int64_t damage) {
    const text_t variant = variant_name(tables, name, damage);
    if (variant.length > 0) return variant;
    const text_t renamed = table_find(tables, "flattened_items", name);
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
           text_compare(flatten_item_name(upgrade->tables, name, 0), name) != 0;
}

// An unknown number becomes craton:numeric_<id>, as a block's does.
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

// A mob with no egg of its own gets a pig's egg that names it, since any egg spawns the entity in
// its tag.
static text_t flatten_spawn_egg(upgrade_t *upgrade, nbt_node_t *tag, int64_t damage) {
    nbt_node_t *entity = node_ensure(tag, "EntityTag", NBT_COMPOUND);
    if (!node_get(entity, "id"))
        put_full_name(entity, "id", table_at(upgrade->tables, "mob_numbers", damage));
    upgrade_entity_id(upgrade, entity);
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

// Returns the item's name in 1.21.1. A mod's damage value may be wear or a variant, and is kept as
// wear.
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
    return flatten_item_name(upgrade->tables, name, damage);
}

void flatten_item_id(upgrade_t *upgrade, nbt_node_t *item) {
    if (!is_before_flattening(upgrade, item)) return;
    node_assign_text(node_get(item, "id"), full_name_in(&upgrade->tree, flatten(upgrade, item)));
}

// Before 1.11, a count below 0 was a stack that never ran out.
static void upgrade_count(nbt_node_t *item) {
    nbt_node_t *old = take_integer(item, "Count");
    if (!old && !node_get(item, "tag")) return;
    const int64_t count = node_integer(old, 1);
    int64_t allowed = count;
    if (allowed < 1) allowed = 1;
    if (allowed > COUNT_LIMIT) allowed = COUNT_LIMIT;
    if (allowed != count) node_put(node_ensure(item, "tag", NBT_COMPOUND), "Count", old);
    if (!node_get(item, "count")) node_put_integer(item, "count", NBT_INT, allowed);
}

static void name_enchantments(upgrade_t *upgrade, nbt_node_t *list) {
    FOR_EACH_NODE (entry, list) {
        nbt_node_t *id = node_get(entry, "id");
        if (node_is_integer(id)) put_full_name(entry, "id", enchantment_name(upgrade, id));
    }
}

static void flatten_block_list(upgrade_t *upgrade, nbt_node_t *list) {
    FOR_EACH_NODE (block, list) {
        const text_t name = flatten_item_name(upgrade->tables, short_name(node_text(block)), 0);
        node_assign_text(block, full_name_in(&upgrade->tree, name));
    }
}

// For a target before 1.20.5. Moving the tag into components would make these changes on the way.
static void upgrade_kept_tag(upgrade_t *upgrade, text_t name, nbt_node_t *tag) {
    name_enchantments(upgrade, node_get(tag, "Enchantments"));
    name_enchantments(upgrade, node_get(tag, "StoredEnchantments"));
    FOR_EACH_NODE (modifier, node_get(tag, "AttributeModifiers"))
        upgrade_legacy_modifier(upgrade, modifier);
    upgrade_uuid_tag(node_get(tag, "SkullOwner"), "Id", "Id");
    if (upgrade->from >= VERSION_1_13) return;
    flatten_block_list(upgrade, node_get(tag, "CanDestroy"));
    flatten_block_list(upgrade, node_get(tag, "CanPlaceOn"));
    if (!text_equals(name, "written_book")) return;
    FOR_EACH_NODE (page, node_get(tag, "pages")) upgrade_text_to_json(upgrade, page);
}

static void upgrade_tag(upgrade_t *upgrade, nbt_node_t *item, text_t name) {
    static const pass_t PASS_TO_NBT_TEXT = {.text = upgrade_text_to_nbt};
    nbt_node_t *tag = node_get(item, "tag");
    if (!node_is(tag, NBT_COMPOUND)) return;
    if (reaches(upgrade, VERSION_1_20_2) && has_tag_for(name, text_of("potion_contents")))
        upgrade_custom_effects(upgrade, tag);
    if (reaches(upgrade, VERSION_1_20_2) && text_equals(name, "suspicious_stew")) {
        FOR_EACH_NODE (effect, node_rename(tag, "Effects", "effects"))
            upgrade_stew_effect(upgrade, effect);
    }
    if (!reaches(upgrade, VERSION_1_20_5)) {
        upgrade_kept_tag(upgrade, name, tag);
        return;
    }
    move_tag_to_components(upgrade, item);
    // A user may put an item with a tag, whose text is JSON, among others whose text is NBT.
    if (upgrade->from >= VERSION_1_21_5)
        upgrade_walk(upgrade, &PASS_TO_NBT_TEXT, node_get(item, "components"), COMPONENTS);
}

void upgrade_item(upgrade_t *upgrade, nbt_node_t *item) {
    if (is_empty_item(item)) {
        if (reaches(upgrade, VERSION_1_20_5) || node_get(item, "Damage"))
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
    if (reaches(upgrade, VERSION_1_20_5)) upgrade_count(item);
    else if (node_integer(node_get(item, "Count"), 1) < 0)
        node_put_integer(item, "Count", NBT_BYTE, 1);
    upgrade_tag(upgrade, item, name);
    if (has_damage_value) remove_if_empty(item, node_get(item, "tag"));
}
