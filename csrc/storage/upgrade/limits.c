// Refuses what the target version lacks, by the added_* tables of data/contents.yml.
#include <math.h>

#include "base/numbers.h"
#include "storage/upgrade/downgrade.h"

enum { SHOWN_NAME_LIMIT = 100 };

static text_t shown(text_t name) {
    return (text_t){name.data, name.length < SHOWN_NAME_LIMIT ? name.length : SHOWN_NAME_LIMIT};
}

void refuse_name(upgrade_t *upgrade, const char *noun, text_t name) {
    if (upgrade->refusal.status != CR_OK) return;
    error_set(&upgrade->refusal, CR_REFUSED, "Minecraft %s has no %s %.*s",
              release_name(upgrade->to), noun, TEXT_ARGS(shown(name)));
}

void refuse_content(upgrade_t *upgrade, const char *noun, text_t name) {
    if (upgrade->refusal.status != CR_OK) return;
    const text_t holder = upgrade->holder.length > 0 ? upgrade->holder : text_of("this");
    error_set(&upgrade->refusal, CR_REFUSED, "Minecraft %s cannot hold the %s %.*s of %.*s",
              release_name(upgrade->to), noun, TEXT_ARGS(shown(name)), TEXT_ARGS(shown(holder)));
}

static int to_version(text_t digits) {
    int64_t version = 0;
    return text_to_integer(digits, 10, &version) ? (int)version : 0;
}

// The tables list names under their first version.
int first_version_in(const upgrade_t *upgrade, const char *table, text_t name) {
    text_t path = table_path_to(upgrade->tables, table, short_name(name));
    return to_version(text_split(&path, '/'));
}

// Going up from 1.18 or later, any name that the target lacks is an experiment that the source had
// turned on, and is carried as it is.
bool may_lack_names(const upgrade_t *upgrade) {
    return upgrade->is_unlabelled || upgrade->from > upgrade->to || upgrade->from < VERSION_1_18;
}

// Whether a tag, or any within it, has this name or is this string.
static bool mentions(nbt_t tag, text_t name) {
    if (!text_compare(short_name(tag.name), name)) return true;
    if (tag.type == NBT_STRING) return !text_compare(short_name(nbt_string(tag)), name);
    nbt_t child;
    for (nbt_cursor_t cursor = nbt_children(tag); nbt_next(&cursor, &child);)
        if (mentions(child, name)) return true;
    return false;
}

static bool is_present(const upgrade_t *upgrade, text_t name) {
    return upgrade->present.type != NBT_END && mentions(upgrade->present, short_name(name));
}

void require_name(upgrade_t *upgrade, const char *table, const char *noun, text_t name) {
    if (!may_lack_names(upgrade) || reaches(upgrade, first_version_in(upgrade, table, name)))
        return;
    if (!is_present(upgrade, name)) refuse_name(upgrade, noun, full_name_in(&upgrade->tree, name));
}

void require_item(upgrade_t *upgrade, text_t name) {
    require_name(upgrade, "added_items", "item", name);
    const text_t block = nbt_tree_join(&upgrade->tree, MC, short_name(name), "");
    if (!may_lack_names(upgrade) || block_exists_in(upgrade->blocks, block.data, upgrade->to))
        return;
    if (!is_present(upgrade, name)) refuse_name(upgrade, "item", block);
}

// Where names stand that come from one of Minecraft's registries.
typedef struct {
    const char *path, *table, *noun;
} name_place_t;

static const name_place_t IN_ITEM[] = {
    {"tag/Enchantments/*/id", "added_enchantments", "enchantment"},
    {"tag/StoredEnchantments/*/id", "added_enchantments", "enchantment"},
    {"tag/Potion", "added_potions", "potion"},
    {"tag/Trim/material", "added_trim_materials", "trim material"},
    {"tag/Trim/pattern", "added_trim_patterns", "trim pattern"},
};

static const name_place_t IN_COMPONENTS[] = {
    {MC "banner_patterns/*/pattern", "added_banner_patterns", "banner pattern"},
    {MC "container_loot/loot_table", "added_loot_tables", "loot table"},
    {MC "pot_decorations/*", "added_items", "item"},
    {MC "potion_contents", "added_potions", "potion"},
    {MC "potion_contents/potion", "added_potions", "potion"},
    {MC "potion_contents/custom_effects/*/id", "added_effects", "effect"},
    {MC "suspicious_stew_effects/*/id", "added_effects", "effect"},
    {MC "trim/material", "added_trim_materials", "trim material"},
    {MC "trim/pattern", "added_trim_patterns", "trim pattern"},
};

static const name_place_t IN_HOLDER[] = {
    {"LootTable", "added_loot_tables", "loot table"},
    {"patterns/*/pattern", "added_banner_patterns", "banner pattern"},
    {"potion_contents/potion", "added_potions", "potion"},
    {"potion_contents/custom_effects/*/id", "added_effects", "effect"},
    {"sherds/*", "added_items", "item"},
};

static void require_at(upgrade_t *upgrade, nbt_node_t *name, const void *context) {
    const name_place_t *place = context;
    require_name(upgrade, place->table, place->noun, node_text(name));
}

static void require_all(upgrade_t *upgrade, nbt_node_t *node, const name_place_t *places,
                        int count) {
    for (int i = 0; i < count; i++)
        visit_path(upgrade, node, text_of(places[i].path), require_at, &places[i]);
}

void require_names_in_item(upgrade_t *upgrade, nbt_node_t *item) {
    require_all(upgrade, item, IN_ITEM, COUNT_OF(IN_ITEM));
}

void require_names_in_holder(upgrade_t *upgrade, nbt_node_t *holder) {
    require_all(upgrade, holder, IN_HOLDER, COUNT_OF(IN_HOLDER));
}

static void require_enchantments(upgrade_t *upgrade, nbt_node_t *component) {
    nbt_node_t *levels = node_get(component, "levels");
    FOR_EACH_NODE (level, levels ? levels : component)
        require_name(upgrade, "added_enchantments", "enchantment", level->tag.name);
}

// Fields that came after their component, which an earlier version would ignore.
static const struct {
    const char *component, *field;
    int version;
    const char *usual;
} ADDED_FIELDS[] = {
    {MC "bucket_entity_data", "AgeLocked", VERSION_26_1, "0"},
    {MC "equippable", "can_be_sheared", VERSION_1_21_6, "0"},
    {MC "equippable", "equip_on_interact", VERSION_1_21_5, "0"},
    {MC "tool", "can_destroy_blocks_in_creative", VERSION_1_21_5, "1"},
};

static void require_fields(upgrade_t *upgrade, nbt_node_t *components) {
    for (int i = 0; i < COUNT_OF(ADDED_FIELDS); i++) {
        if (!undoes(upgrade, ADDED_FIELDS[i].version)) continue;
        nbt_node_t *component = node_get(components, ADDED_FIELDS[i].component);
        nbt_node_t *field = node_get(component, ADDED_FIELDS[i].field);
        if (field && !has_usual_value(field, text_of(ADDED_FIELDS[i].usual)))
            refuse_content(upgrade, "field", field->tag.name);
    }
    // Until 26.1, this could name only a tag of damage types.
    const nbt_node_t *types = node_get(node_get(components, MC "damage_resistant"), "types");
    if (types && undoes(upgrade, VERSION_26_1) && !holds_text(types, "#"))
        refuse_content(upgrade, "component", text_of(MC "damage_resistant"));
}

// Each song is as old as its disc.
static void require_song(upgrade_t *upgrade, nbt_node_t *playable) {
    const nbt_node_t *song = node_is(playable, NBT_STRING) ? playable : node_get(playable, "song");
    if (!song) return;
    require_item(upgrade,
                 nbt_tree_join(&upgrade->tree, "music_disc_", short_name(node_text(song)), ""));
}

void require_names_in_components(upgrade_t *upgrade, nbt_node_t *components) {
    FOR_EACH_NODE (component, components) {
        text_t name = component->tag.name;
        text_take_prefix(&name, "!");
        if (!reaches(upgrade, first_version_in(upgrade, "added_components", name)))
            refuse_content(upgrade, "component", component->tag.name);
    }
    require_fields(upgrade, components);
    require_song(upgrade, node_get(components, MC "jukebox_playable"));
    require_enchantments(upgrade, node_get(components, MC "enchantments"));
    require_enchantments(upgrade, node_get(components, MC "stored_enchantments"));
    require_name(upgrade, "added_paintings", "painting",
                 node_text(node_get(components, MC "painting/variant")));
    require_all(upgrade, components, IN_COMPONENTS, COUNT_OF(IN_COMPONENTS));
}

// Minecraft keeps many of these numbers as floats.
bool has_usual_value(nbt_node_t *tag, text_t usual) {
    const double tolerance = 1e-6;
    double number = 0;
    if (text_equals(usual, "any")) return true;
    if (text_to_double(usual, &number)) return fabs(node_number(tag, NAN) - number) < tolerance;
    if (usual.length == 0) return node_is(tag, NBT_COMPOUND) && !node_first(tag);
    nbt_node_t *block = node_get(tag, "Name");
    return !text_compare(short_name(node_text(block ? block : tag)), usual);
}

// The tag's path in the table, or empty text.
static text_t find_added_tag(upgrade_t *upgrade, text_t id, text_t tag, char *path, size_t size) {
    if (!text_join(path, size, id, "/", tag)) return text_of("");
    const text_t found = {path, id.length + 1 + tag.length};
    const bool is_listed = table_find_at(upgrade->tables, "added_tags", found, 0).length > 0;
    return is_listed ? found : text_of("");
}

void remove_added_tags(upgrade_t *upgrade, nbt_node_t *holder) {
    const text_t id = short_id_of(holder);
    FOR_EACH_NODE (tag, holder) {
        char storage[SHOWN_NAME_LIMIT];
        text_t path = find_added_tag(upgrade, id, tag->tag.name, storage, sizeof storage);
        if (path.length == 0)
            path = find_added_tag(upgrade, text_of("any"), tag->tag.name, storage, sizeof storage);
        if (path.length == 0) continue;
        if (!undoes(upgrade, to_version(table_find_at(upgrade->tables, "added_tags", path, 0))))
            continue;
        if (has_usual_value(tag, table_find_at(upgrade->tables, "added_tags", path, 1)))
            node_remove(holder, tag);
        else refuse_content(upgrade, "tag", tag->tag.name);
    }
}
