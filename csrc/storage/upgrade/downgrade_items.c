// Converts items to an earlier version. Most of it undoes 1.20.5: each component goes back to its
// place in the `tag`, beside the custom data. One that had no place, or that has a part which had
// none, is refused.
#include "base/numbers.h"
#include "storage/upgrade/downgrade.h"

typedef struct {
    upgrade_t *upgrade;
    text_t name; // short
    const block_entity_type_t *block_entity;
    nbt_node_t *components;
    nbt_node_t *tag; // what the components have made so far
    int hide_flags;
} new_item_t;

// Gives a component's value its old shape, or moves its parts into the tag. False if it had none.
typedef bool reshape_t(new_item_t *item, nbt_node_t *value);

static nbt_node_t *block_entity_tag(const new_item_t *item) {
    return node_ensure(item->tag, "BlockEntityTag", NBT_COMPOUND);
}

// Replaces a compound with its only child.
static bool unwrap(nbt_node_t *value, const char *name) {
    nbt_node_t *inner = node_take(value, name);
    const bool is_alone = inner && !node_first(value);
    node_assign(value, inner);
    return is_alone;
}

static bool reshape_enchantments(new_item_t *item, nbt_node_t *value) {
    if (!unwrap(value, "levels")) return false;
    nbt_node_t *list = node_create(value, NBT_LIST);
    FOR_EACH_NODE (level, value) {
        nbt_node_t *entry = node_put_empty(list, "", NBT_COMPOUND);
        put_full_name(entry, "id", level->tag.name);
        node_put_integer(entry, "lvl", NBT_SHORT, node_integer(level, 0));
    }
    node_assign(value, list);
    const bool is_stored = text_equals(value->tag.name, MC "stored_enchantments");
    return !is_stored || text_equals(item->name, "enchanted_book");
}

static bool reshape_unbreakable(new_item_t *item, nbt_node_t *value) {
    node_put_integer(item->tag, "Unbreakable", NBT_BYTE, 1);
    return !node_first(value);
}

static bool reshape_dye(new_item_t *item, nbt_node_t *value) {
    (void)item;
    return unwrap(value, "rgb");
}

// An ominous banner's rarity follows from its name.
static bool reshape_item_name(new_item_t *item, nbt_node_t *value) {
    if (holds_text(value, OMINOUS_BANNER_KEY)) node_take(item->components, MC "rarity");
    return is_built_in_name(item->name, value);
}

static bool reshape_hiding(new_item_t *item, nbt_node_t *value) {
    (void)value;
    item->hide_flags |= HIDES_ADDITIONAL;
    return true;
}

// An enchantment with no id gives the glint alone.
static bool reshape_glint(new_item_t *item, nbt_node_t *value) {
    nbt_node_t *list = node_ensure(item->tag, "Enchantments", NBT_LIST);
    if (!node_first(list)) node_put_empty(list, "", NBT_COMPOUND);
    return node_integer(value, 0) != 0;
}

static bool reshape_modifiers(new_item_t *item, nbt_node_t *value) {
    if (!unwrap(value, "modifiers")) return false;
    FOR_EACH_NODE (modifier, value) downgrade_to_legacy_modifier(item->upgrade, modifier);
    return true;
}

static bool reshape_trim(new_item_t *item, nbt_node_t *value) {
    (void)item;
    return node_is(node_get(value, "material"), NBT_STRING) &&
           node_is(node_get(value, "pattern"), NBT_STRING);
}

static text_t older_item_name(const upgrade_t *upgrade, text_t name) {
    static const struct {
        const char *name, *old_name;
        int version;
    } RENAMED[] = {
        {"iron_chain", MC "chain", VERSION_25W35A},
        {"short_grass", MC "grass", VERSION_1_20_3},
        {"turtle_scute", MC "scute", VERSION_1_20_5},
    };
    for (int i = 0; i < COUNT_OF(RENAMED); i++)
        if (text_equals(short_name(name), RENAMED[i].name) && !reaches(upgrade, RENAMED[i].version))
            return text_of(RENAMED[i].old_name);
    return name;
}

// What follows the name in name[property=value,...]{nbt}. False for a range of values.
static bool format_conditions(nbt_node_t *predicate, buffer_t *out) {
    nbt_node_t *state = node_take(predicate, "state");
    FOR_EACH_NODE (value, state) {
        if (!node_is(value, NBT_STRING)) return false;
        buffer_append_string(out, value->previous ? "," : "[");
        buffer_append(out, value->tag.name.data, value->tag.name.length);
        buffer_append_string(out, "=");
        buffer_append(out, node_text(value).data, node_text(value).length);
        if (!value->next) buffer_append_string(out, "]");
    }
    const text_t nbt = node_text(take_typed(predicate, "nbt", NBT_STRING));
    buffer_append(out, nbt.data, nbt.length);
    return !node_first(predicate);
}

static void put_block_text(upgrade_t *upgrade, nbt_node_t *list, const nbt_node_t *block,
                           const char *conditions) {
    const text_t name = older_item_name(upgrade, node_text(block));
    node_put_text(list, "", nbt_tree_join(&upgrade->tree, "", name, conditions));
}

static bool reshape_predicates(new_item_t *item, nbt_node_t *value) {
    bool fits = unwrap(value, "predicates");
    nbt_node_t *list = node_create(value, NBT_LIST);
    FOR_EACH_NODE (predicate, value) {
        nbt_node_t *blocks = node_take(predicate, "blocks");
        buffer_t text = {0};
        fits &= blocks && format_conditions(predicate, &text);
        const char *conditions = buffer_string(&text);
        if (!conditions) {
            nbt_tree_note_no_memory(value->tree);
            conditions = "";
        }
        if (node_is(blocks, NBT_STRING)) put_block_text(item->upgrade, list, blocks, conditions);
        FOR_EACH_NODE (block, blocks) put_block_text(item->upgrade, list, block, conditions);
        buffer_free(&text);
    }
    node_assign(value, list);
    return fits;
}

static bool reshape_potion(new_item_t *item, nbt_node_t *value) {
    return spread_potion_contents(value, item->tag, "CustomPotionColor", "custom_potion_effects");
}

static bool unwrap_raw(nbt_node_t *text) {
    return node_is(text, NBT_STRING) || unwrap(text, "raw");
}

static bool reshape_book(new_item_t *item, nbt_node_t *value) {
    bool fits = true;
    FOR_EACH_NODE (page, node_move(value, "pages", item->tag, "pages")) fits &= unwrap_raw(page);
    nbt_node_t *title = node_move(value, "title", item->tag, "title");
    if (title) fits &= unwrap_raw(title);
    node_ensure(item->tag, "pages", NBT_LIST);
    node_move(value, "author", item->tag, "author");
    node_move(value, "generation", item->tag, "generation");
    node_move(value, "resolved", item->tag, "resolved");
    return fits && !node_first(value);
}

static bool reshape_explosion(new_item_t *item, nbt_node_t *value) {
    const text_t shape = node_text(node_take(value, "shape"));
    const int64_t number = number_in(item->upgrade, "firework_shapes", shape);
    node_put_integer(value, "Type", NBT_BYTE, number);
    const nbt_node_t *colours = node_rename(value, "colors", "Colors");
    const nbt_node_t *fades = node_rename(value, "fade_colors", "FadeColors");
    node_rename(value, "has_trail", "Trail");
    node_rename(value, "has_twinkle", "Flicker");
    return number >= 0 && !node_is(colours, NBT_LIST) && !node_is(fades, NBT_LIST);
}

static bool reshape_rocket(new_item_t *item, nbt_node_t *value) {
    bool fits = true;
    move_integer(value, "flight_duration", value, "Flight", NBT_BYTE);
    FOR_EACH_NODE (explosion, node_rename(value, "explosions", "Explosions"))
        fits &= reshape_explosion(item, explosion);
    return fits;
}

// The marks after the red cross came in 1.20.2.
static bool reshape_map_marks(new_item_t *item, nbt_node_t *value) {
    upgrade_t *upgrade = item->upgrade;
    const int64_t last_early = number_in(upgrade, "map_decorations", text_of("red_x"));
    nbt_node_t *list = node_create(value, NBT_LIST);
    FOR_EACH_NODE (mark, value) {
        const text_t type = node_text(node_take(mark, "type"));
        const int64_t number = number_in(upgrade, "map_decorations", type);
        if (number < 0 || (number > last_early && !reaches(upgrade, VERSION_1_20_2)))
            refuse_name(upgrade, "map decoration", type);
        node_put_text(mark, "id", mark->tag.name);
        node_put_integer(mark, "type", NBT_BYTE, number);
        node_put_real(mark, "rot", NBT_DOUBLE, node_number(node_take(mark, "rotation"), 0));
        node_put(list, "", node_remove(value, mark));
    }
    node_assign(value, list);
    return true;
}

static bool reshape_compass(new_item_t *item, nbt_node_t *value) {
    const int64_t is_tracked = node_integer(node_take(value, "tracked"), 1);
    node_put_integer(item->tag, "LodestoneTracked", NBT_BYTE, is_tracked);
    nbt_node_t *target = node_take(value, "target");
    node_move(target, "dimension", item->tag, "LodestoneDimension");
    node_move(target, "pos", item->tag, "LodestonePos");
    downgrade_position(item->tag, "LodestonePos", "LodestonePos");
    return !node_first(value);
}

static bool reshape_crossbow(new_item_t *item, nbt_node_t *value) {
    node_put_integer(item->tag, "Charged", NBT_BYTE, node_first(value) != NULL);
    return true;
}

// Moves a compound's tags into another. False if both have one that is not a compound.
static bool merge(nbt_node_t *from, nbt_node_t *to) {
    FOR_EACH_NODE (tag, from) {
        nbt_node_t *same = node_find(to, tag->tag.name);
        if (!same) node_put_as(to, tag->tag.name, node_remove(from, tag));
        else if (!node_is(same, NBT_COMPOUND) || !node_is(tag, NBT_COMPOUND) || !merge(tag, same))
            return false;
    }
    return true;
}

static bool reshape_mob_bucket(new_item_t *item, nbt_node_t *value) {
    return node_is(value, NBT_COMPOUND) && merge(value, item->tag);
}

static bool reshape_block_entity(new_item_t *item, nbt_node_t *value) {
    return node_is(value, NBT_COMPOUND) && merge(value, block_entity_tag(item));
}

// The item implies its own kind of entity.
static bool reshape_entity(new_item_t *item, nbt_node_t *value) {
    text_t own = item->name;
    text_take_suffix(&own, "_spawn_egg");
    if (!text_compare(short_id_of(value), own)) node_take(value, "id");
    return true;
}

static bool reshape_container(new_item_t *item, nbt_node_t *value) {
    bool fits = true;
    FOR_EACH_NODE (entry, value) {
        const int64_t slot = node_integer(node_take(entry, "slot"), -1);
        fits &= slot >= 0 && slot < item->block_entity->slots && unwrap(entry, "item");
        node_put_integer(entry, "Slot", NBT_BYTE, slot);
    }
    return fits;
}

static bool reshape_loot(new_item_t *item, nbt_node_t *value) {
    node_move(value, "loot_table", block_entity_tag(item), "LootTable");
    move_integer(value, "seed", block_entity_tag(item), "LootTableSeed", NBT_LONG);
    return !node_first(value);
}

static bool reshape_base_colour(new_item_t *item, nbt_node_t *value) {
    const int64_t colour = number_in(item->upgrade, "colours", node_text(value));
    node_put_integer(block_entity_tag(item), "Base", NBT_INT, colour);
    return colour >= 0 && text_equals(item->name, "shield");
}

// Which items had a place for a component. Any other value is the id of their block entity.
#define ANY_ITEM NULL
#define OWN_KIND "kind" // has_tag_for tells
#define CONTAINERS "slots"

typedef struct {
    const char *component;
    const char *items;
    const char *parent; // a compound in the tag, or NULL for the tag itself
    const char *name;   // NULL if `reshape` moves the value
    reshape_t *reshape;
    nbt_type_t type; // that the old value must have
    int hiding_flag;
} place_t;

// The glint must come after the enchantments, and the item's name before its rarity is refused.
static const place_t PLACES[] = {
    {"attribute_modifiers", ANY_ITEM, NULL, "AttributeModifiers", reshape_modifiers, NBT_LIST,
     HIDES_MODIFIERS},
    {"banner_patterns", MC "banner", "BlockEntityTag", "patterns", NULL, NBT_LIST, 0},
    {"base_color", MC "banner", NULL, NULL, reshape_base_colour, NBT_END, 0},
    {"bees", MC "beehive", "BlockEntityTag", "bees", NULL, NBT_LIST, 0},
    {"block_entity_data", ANY_ITEM, NULL, NULL, reshape_block_entity, NBT_END, 0},
    {"block_state", ANY_ITEM, NULL, "BlockStateTag", NULL, NBT_COMPOUND, 0},
    {"bucket_entity_data", OWN_KIND, NULL, NULL, reshape_mob_bucket, NBT_END, 0},
    {"bundle_contents", OWN_KIND, NULL, "Items", NULL, NBT_LIST, 0},
    {"can_break", ANY_ITEM, NULL, "CanDestroy", reshape_predicates, NBT_LIST, HIDES_CAN_BREAK},
    {"can_place_on", ANY_ITEM, NULL, "CanPlaceOn", reshape_predicates, NBT_LIST, HIDES_CAN_PLACE},
    {"charged_projectiles", OWN_KIND, NULL, "ChargedProjectiles", reshape_crossbow, NBT_LIST, 0},
    {"container", CONTAINERS, "BlockEntityTag", "Items", reshape_container, NBT_LIST, 0},
    {"container_loot", CONTAINERS, NULL, NULL, reshape_loot, NBT_END, 0},
    {"custom_model_data", ANY_ITEM, NULL, "CustomModelData", NULL, NBT_INT, 0},
    {"custom_name", ANY_ITEM, "display", "Name", NULL, NBT_STRING, 0},
    {"damage", ANY_ITEM, NULL, "Damage", NULL, NBT_INT, 0},
    {"debug_stick_state", OWN_KIND, NULL, "DebugProperty", NULL, NBT_COMPOUND, 0},
    {"dyed_color", ANY_ITEM, "display", "color", reshape_dye, NBT_INT, HIDES_DYE},
    {"enchantments", ANY_ITEM, NULL, "Enchantments", reshape_enchantments, NBT_LIST,
     HIDES_ENCHANTMENTS},
    {"enchantment_glint_override", ANY_ITEM, NULL, NULL, reshape_glint, NBT_END, 0},
    {"entity_data", ANY_ITEM, NULL, "EntityTag", reshape_entity, NBT_COMPOUND, 0},
    {"firework_explosion", OWN_KIND, NULL, "Explosion", reshape_explosion, NBT_COMPOUND, 0},
    {"fireworks", OWN_KIND, NULL, "Fireworks", reshape_rocket, NBT_COMPOUND, 0},
    {"hide_additional_tooltip", ANY_ITEM, NULL, NULL, reshape_hiding, NBT_END, 0},
    {"instrument", OWN_KIND, NULL, "instrument", NULL, NBT_STRING, 0},
    {"item_name", ANY_ITEM, "display", "Name", reshape_item_name, NBT_STRING, 0},
    {"lock", CONTAINERS, "BlockEntityTag", "Lock", NULL, NBT_STRING, 0},
    {"lodestone_tracker", OWN_KIND, NULL, NULL, reshape_compass, NBT_END, 0},
    {"lore", ANY_ITEM, "display", "Lore", NULL, NBT_LIST, 0},
    {"map_color", ANY_ITEM, "display", "MapColor", NULL, NBT_INT, 0},
    {"map_decorations", OWN_KIND, NULL, "Decorations", reshape_map_marks, NBT_LIST, 0},
    {"map_id", OWN_KIND, NULL, "map", NULL, NBT_INT, 0},
    {"note_block_sound", MC "skull", "BlockEntityTag", "note_block_sound", NULL, NBT_STRING, 0},
    {"pot_decorations", MC "decorated_pot", "BlockEntityTag", "sherds", NULL, NBT_LIST, 0},
    {"potion_contents", OWN_KIND, NULL, NULL, reshape_potion, NBT_END, 0},
    {"profile", OWN_KIND, NULL, "SkullOwner", NULL, NBT_COMPOUND, 0},
    {"recipes", OWN_KIND, NULL, "Recipes", NULL, NBT_LIST, 0},
    {"repair_cost", ANY_ITEM, NULL, "RepairCost", NULL, NBT_INT, 0},
    {"stored_enchantments", ANY_ITEM, NULL, "StoredEnchantments", reshape_enchantments, NBT_LIST,
     HIDES_ADDITIONAL},
    {"suspicious_stew_effects", OWN_KIND, NULL, "effects", NULL, NBT_LIST, 0},
    {"trim", ANY_ITEM, NULL, "Trim", reshape_trim, NBT_COMPOUND, HIDES_TRIM},
    {"unbreakable", ANY_ITEM, NULL, NULL, reshape_unbreakable, NBT_END, HIDES_UNBREAKABLE},
    {"writable_book_content", OWN_KIND, NULL, NULL, reshape_book, NBT_END, 0},
    {"written_book_content", OWN_KIND, NULL, NULL, reshape_book, NBT_END, 0},
};

static bool has_place(const new_item_t *item, const place_t *place) {
    if (place->items == ANY_ITEM) return true;
    if (!strcmp(place->items, OWN_KIND)) return has_tag_for(item->name, text_of(place->component));
    if (!item->block_entity) return false;
    if (!strcmp(place->items, CONTAINERS)) return item->block_entity->slots > 0;
    return !strcmp(place->items, item->block_entity->id);
}

static bool move_component(new_item_t *item, const place_t *place, nbt_node_t *value) {
    if (!has_place(item, place)) return false;
    if (place->hiding_flag && !node_integer(node_take(value, "show_in_tooltip"), 1))
        item->hide_flags |= place->hiding_flag;
    if (place->reshape && !place->reshape(item, value)) return false;
    if (!place->name) return true;
    nbt_node_t *parent =
        place->parent ? node_ensure(item->tag, place->parent, NBT_COMPOUND) : item->tag;
    if (node_get(parent, place->name)) return false;
    if (place->type == NBT_INT && node_is_integer(value))
        node_put_integer(parent, place->name, NBT_INT, node_integer(value, 0));
    else if (node_is(value, place->type)) node_put(parent, place->name, value);
    else return false;
    return true;
}

static nbt_node_t *take_component(const new_item_t *item, const char *name) {
    FOR_EACH_NODE (component, item->components)
        if (text_equals(short_name(component->tag.name), name))
            return node_remove(item->components, component);
    return NULL;
}

static void move_components(new_item_t *item) {
    for (int i = 0; i < COUNT_OF(PLACES) && node_first(item->components); i++) {
        nbt_node_t *value = take_component(item, PLACES[i].component);
        if (!value) continue;
        const text_t name = value->tag.name;
        if (!move_component(item, &PLACES[i], value))
            refuse_content(item->upgrade, "component", name);
    }
    const nbt_node_t *left = node_first(item->components);
    if (left) refuse_content(item->upgrade, "component", left->tag.name);
    if (item->hide_flags) node_put_integer(item->tag, "HideFlags", NBT_INT, item->hide_flags);
    nbt_node_t *entity = node_get(item->tag, "BlockEntityTag");
    if (!entity) return;
    if (item->block_entity && !node_get(entity, "id"))
        node_put_text(entity, "id", text_of(item->block_entity->id));
    downgrade_block_entity(item->upgrade, entity);
}

// In a tag, custom data such as {Unbreakable: 1b} would gain a meaning. It has none if upgrading a
// copy of it makes no component.
static bool stays_custom(const new_item_t *item, nbt_node_t *data) {
    if (!node_is(data, NBT_COMPOUND) || !data->tag.payload) return node_is(data, NBT_COMPOUND);
    nbt_node_t *copy = node_create(data, NBT_COMPOUND);
    put_full_name(copy, "id", item->name);
    node_assign(node_put_empty(copy, "tag", NBT_COMPOUND), data);
    move_tag_to_components(item->upgrade, copy);
    nbt_node_t *components = node_get(copy, "components");
    node_take(components, MC "custom_data");
    return !node_first(components);
}

static void move_components_to_tag(upgrade_t *upgrade, nbt_node_t *stack) {
    nbt_node_t *components = take_typed(stack, "components", NBT_COMPOUND);
    if (!node_first(components)) return;
    const text_t name = short_id_of(stack);
    const text_t block = nbt_tree_join(
        &upgrade->tree, MC, text_equals(name, "shield") ? text_of("white_banner") : name, "");
    new_item_t item = {
        .upgrade = upgrade,
        .name = name,
        .block_entity = block_entity_type_of(upgrade->blocks, block.data),
        .components = components,
        .tag = node_create(stack, NBT_COMPOUND),
    };
    nbt_node_t *data = node_take(components, MC "custom_data");
    move_components(&item);
    if (data && (!stays_custom(&item, data) || !merge(data, item.tag)))
        refuse_content(upgrade, "component", text_of(MC "custom_data"));
    if (!merge(take_typed(stack, "tag", NBT_COMPOUND), item.tag))
        refuse_content(upgrade, "components beside the", text_of("tag"));
    if (node_first(item.tag)) node_put(stack, "tag", item.tag);
}

// A component with its item's default value is not saved, and a rocket's default was once 0.
static void state_usual_flight(nbt_node_t *item) {
    if (!text_equals(short_id_of(item), "firework_rocket") || node_get(item, "Count")) return;
    nbt_node_t *components = node_ensure(item, "components", NBT_COMPOUND);
    if (node_get(components, MC "fireworks") || node_get(node_get(item, "tag"), "Fireworks"))
        return;
    node_put_integer(node_put_empty(components, MC "fireworks", NBT_COMPOUND), "flight_duration",
                     NBT_BYTE, 1);
}

static void rename_enchantments(upgrade_t *upgrade, nbt_node_t *list) {
    FOR_EACH_NODE (entry, list) {
        const text_t old =
            table_path_to(upgrade->tables, "renamed_enchantments", short_id_of(entry));
        put_full_name(entry, "id", old);
    }
}

// From the tag of 1.20.4.
static void downgrade_tag(upgrade_t *upgrade, text_t name, nbt_node_t *tag) {
    rename_enchantments(upgrade, node_get(tag, "Enchantments"));
    rename_enchantments(upgrade, node_get(tag, "StoredEnchantments"));
    FOR_EACH_NODE (modifier, node_get(tag, "AttributeModifiers"))
        downgrade_attribute_name(upgrade, node_get(modifier, "AttributeName"));
    if (undoes(upgrade, VERSION_1_20) && node_get(tag, "Trim"))
        refuse_content(upgrade, "armour", text_of("trim"));
    if (has_tag_for(name, text_of("potion_contents"))) downgrade_custom_effects(upgrade, tag);
    if (!text_equals(name, "suspicious_stew")) return;
    if (undoes(upgrade, VERSION_1_20_2)) node_rename(tag, "effects", "Effects");
    FOR_EACH_NODE (effect, node_get(tag, reaches(upgrade, VERSION_1_20_2) ? "effects" : "Effects"))
        downgrade_stew_effect(upgrade, effect);
}

void downgrade_item(upgrade_t *upgrade, nbt_node_t *item) {
    nbt_node_t *id = node_get(item, "id");
    if (!node_is(id, NBT_STRING)) return;
    node_assign_text(id, older_item_name(upgrade, node_text(id)));
    require_item(upgrade, node_text(id));
    if (reaches(upgrade, VERSION_1_20_5)) return;
    if (undoes(upgrade, VERSION_1_20_5)) {
        state_usual_flight(item);
        const int64_t count = node_integer(node_take(item, "count"), 1);
        if (count < 0 || count > INT8_MAX) refuse_content(upgrade, "large", text_of("count"));
        if (!node_get(item, "Count")) node_put_integer(item, "Count", NBT_BYTE, count);
        move_components_to_tag(upgrade, item);
    }
    downgrade_tag(upgrade, short_id_of(item), node_get(item, "tag"));
    require_names_in_item(upgrade, item);
}
