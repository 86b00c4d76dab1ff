#include "storage/upgrade/lookup.h"

#include "base/ascii.h"
#include "base/numbers.h"
#include "storage/level/level.h"
#include "storage/upgrade/block_entity_ids.h"
#include "storage/upgrade/steps.h"

// Before 1.11 no id had a namespace. One with anything but small letters is then a mod's.
static bool lacks_own_namespace(text_t name) {
    if (name.length == 0 || text_contains(name, ':')) return false;
    bool has_capital = false;
    for (size_t i = 0; i < name.length; i++)
        has_capital |= name.data[i] != ascii_lower(name.data[i]);
    return !has_capital;
}

static bool set_id(buffer_t *id, text_t name, cr_error *error) {
    id->size = 0;
    if (lacks_own_namespace(name)) buffer_append(id, MC, strlen(MC));
    buffer_append(id, name.data, name.length);
    if (id->failed) return fail_no_memory(error);
    return true;
}

// Runs an upgrade's step on the compound alone, and on nothing that is nested in it.
static bool set_upgraded_id(upgrade_t *upgrade, step_t *step, nbt_t compound, buffer_t *id,
                            cr_error *error) {
    upgrade->blocks = upgrades_get(error);
    if (!upgrade->blocks) return false;
    nbt_node_t *root = nbt_tree_open(&upgrade->tree, compound);
    step(upgrade, root);
    bool ok = nbt_tree_check(&upgrade->tree, error);
    if (ok) ok = set_id(id, node_text(node_get(root, "id")), error);
    nbt_tree_free(&upgrade->tree);
    return ok;
}

// Upgrades a compound of just these tags, since a step would work on any others too.
static bool upgrade_tags(upgrade_t *upgrade, step_t *step, const nbt_t *tags, int count,
                         buffer_t *id, cr_error *error) {
    buffer_t copy = {0};
    for (int i = 0; i < count; i++)
        if (tags[i].type) nbt_put_copy(&copy, tags[i]);
    nbt_end_compound(&copy);
    const bool ok = copy.failed ? fail_no_memory(error)
                                : set_upgraded_id(upgrade, step, nbt_compound_in(&copy), id, error);
    buffer_free(&copy);
    return ok;
}

static bool begin(upgrade_t *upgrade, int version, cr_error *error) {
    *upgrade =
        (upgrade_t){.tables = contents_tables_get(error), .from = version, .to = DATA_VERSION};
    return upgrade->tables != NULL;
}

// Before 1.13, these were told apart by more than the table of damage values.
static bool has_special_variants(text_t name) {
    return text_equals(name, "banner") || text_equals(name, "bed") || text_equals(name, "potion") ||
           text_equals(name, "spawn_egg");
}

static bool is_before_flattening(const stored_item_t *item) {
    return item->id.type != NBT_STRING || item->damage.type || item->version < VERSION_1_13;
}

bool item_id_depends_on_tag(const stored_item_t *item) {
    if (!item->tag.type || !is_before_flattening(item)) return false;
    return nbt_find(item->tag, "BlockEntityTag").type || nbt_find(item->tag, "EntityTag").type;
}

// The last of the renamed items got its name in 1.20.5. Format 1 labelled older contents
// DATA_VERSION, so that version proves nothing.
bool item_id_is_current(text_t id, int version) {
    if (version < VERSION_1_13 || !text_contains(id, ':')) return false;
    if (text_equals(id, MC "iron_chain")) return false;
    if (version >= VERSION_1_20_5 && version != DATA_VERSION) return true;
    cr_error ignored; // the full lookup fails likewise
    const contents_tables_t *tables = contents_tables_get(&ignored);
    return tables && table_find(tables, "renamed_items", short_name(id)).length == 0;
}

static bool look_up_renamed_id(const stored_item_t *item, buffer_t *id, cr_error *error) {
    upgrade_t upgrade;
    if (!begin(&upgrade, item->version, error)) return false;
    const text_t name = short_name(nbt_string(item->id));
    if (text_equals(name, "iron_chain")) return set_id(id, text_of("chain"), error);
    const text_t renamed = renamed_item(&upgrade, name);
    return set_id(id, renamed.data == name.data ? nbt_string(item->id) : renamed, error);
}

static bool look_up_special_id(const stored_item_t *item, buffer_t *id, cr_error *error) {
    upgrade_t upgrade;
    if (!begin(&upgrade, item->version, error)) return false;
    const nbt_t tags[] = {item->id, item->damage,
                          item_id_depends_on_tag(item) ? item->tag : (nbt_t){0}};
    return upgrade_tags(&upgrade, flatten_item_id, tags, COUNT_OF(tags), id, error);
}

bool look_up_item_id(const stored_item_t *item, const forge_ids_t *forge, buffer_t *id,
                     cr_error *error) {
    if (!is_before_flattening(item)) return look_up_renamed_id(item, id, error);
    const contents_tables_t *tables = contents_tables_get(error);
    if (!tables) return false;
    text_t name = short_name(nbt_string(item->id));
    if (item->id.type != NBT_STRING) {
        const int64_t number = nbt_integer(item->id, 0);
        const text_t mods = forge ? forge_mod_name(forge, FORGE_ITEMS, (int)number) : text_of("");
        if (mods.length > 0) return set_id(id, mods, error);
        name = table_at(tables, "item_numbers", number);
    }
    if (name.length == 0 || has_special_variants(name)) return look_up_special_id(item, id, error);
    return set_id(id, flatten_item_name(tables, name, nbt_integer(item->damage, 0)), error);
}

bool entity_id_depends_on_tags(text_t stored_id) { return !text_contains(stored_id, ':'); }

// 1.21.2 gave each wood a boat of its own, and 1.21.5 split the thrown potion. Empty for any other.
static text_t name_before_split(text_t name) {
    if (text_equals(name, "splash_potion") || text_equals(name, "lingering_potion"))
        return text_of("potion");
    if (text_equals(name, "chest_boat") || text_contains(name, ':')) return text_of("");
    if (!text_take_suffix(&name, "_boat") && !text_take_suffix(&name, "_raft")) return text_of("");
    return text_of(text_take_suffix(&name, "_chest") ? "chest_boat" : "boat");
}

bool look_up_entity_id(nbt_t entity, int version, buffer_t *id, cr_error *error) {
    static const text_t NAMES[] = {TEXT_LITERAL("id"),         TEXT_LITERAL("Elder"),
                                   TEXT_LITERAL("IsVillager"), TEXT_LITERAL("SkeletonType"),
                                   TEXT_LITERAL("Type"),       TEXT_LITERAL("ZombieType")};
    nbt_t tags[COUNT_OF(NAMES)];
    nbt_find_each(entity, NAMES, COUNT_OF(NAMES), tags);
    const text_t stored = nbt_string(tags[0]);
    const text_t merged = name_before_split(short_name(stored));
    if (merged.length > 0) return set_id(id, merged, error);
    upgrade_t upgrade;
    if (!begin(&upgrade, version, error)) return false;
    const int count = entity_id_depends_on_tags(stored) ? COUNT_OF(NAMES) : 1;
    return upgrade_tags(&upgrade, upgrade_entity, tags, count, id, error);
}

bool look_up_block_entity_id(nbt_t entity, buffer_t *id, cr_error *error) {
    text_t name = nbt_string(nbt_find(entity, "id"));
    if (!text_contains(name, ':')) name = block_entity_new_id(name);
    if (text_equals(name, MC "suspicious_sand")) name = text_of("brushable_block");
    return set_id(id, name, error);
}

// Structures. Before 1.18.2, one id covered all the variants of a kind, and only its pieces show
// which it is.

// From 1.14, a village's pieces come from templates such as village/desert/town_centers/...
static const char *village_variant(nbt_t piece) {
    static const char *const BY_TYPE[] = {"village_plains", "village_desert", "village_savanna",
                                          "village_taiga", "village_snowy"};
    text_t path = short_name(nbt_string(nbt_find(nbt_find(piece, "pool_element"), "location")));
    text_take_prefix(&path, "village/");
    const text_t style = text_split(&path, '/');
    for (int i = 0; i < COUNT_OF(BY_TYPE); i++)
        if (text_equals(style, BY_TYPE[i] + strlen("village_"))) return BY_TYPE[i];
    const int64_t type =
        nbt_integer(nbt_find(piece, "Type"), nbt_integer(nbt_find(piece, "Desert"), 0));
    return BY_TYPE[type >= 0 && type < COUNT_OF(BY_TYPE) ? type : 0];
}

// A mountain's portal that stands on the surface looks like any other.
static const char *portal_variant(nbt_t piece) {
    const text_t placement = nbt_string(nbt_find(piece, "VerticalPlacement"));
    const nbt_t properties = nbt_find(piece, "Properties");
    const bool has_vines = nbt_integer(nbt_find(properties, "vines"), 0) != 0;
    if (text_equals(placement, "in_nether")) return "ruined_portal_nether";
    if (text_equals(placement, "in_mountain")) return "ruined_portal_mountain";
    if (text_equals(placement, "partly_buried")) return "ruined_portal_desert";
    if (text_equals(placement, "on_ocean_floor"))
        return has_vines ? "ruined_portal_swamp" : "ruined_portal_ocean";
    return has_vines ? "ruined_portal_jungle" : "ruined_portal";
}

static const char *temple_variant(nbt_t piece) {
    const text_t id = nbt_string(nbt_find(piece, "id"));
    if (text_equals(id, "TeJP")) return "jungle_pyramid";
    if (text_equals(id, "TeSH")) return "swamp_hut";
    return text_equals(id, "Iglu") ? "igloo" : "desert_pyramid";
}

// Takes an old id in small letters. NULL if it is not Minecraft's.
static const char *structure_variant(text_t kind, nbt_t piece) {
    static const char *const UNCHANGED[] = {"bastion_remnant",  "buried_treasure", "desert_pyramid",
                                            "fortress",         "igloo",           "jungle_pyramid",
                                            "mansion",          "monument",        "nether_fossil",
                                            "pillager_outpost", "stronghold",      "swamp_hut"};
    if (text_equals(kind, "village")) return village_variant(piece);
    if (text_equals(kind, "ruined_portal")) return portal_variant(piece);
    if (text_equals(kind, "temple")) return temple_variant(piece);
    if (text_equals(kind, "endcity")) return "end_city";
    if (text_equals(kind, "mineshaft"))
        return nbt_integer(nbt_find(piece, "MST"), 0) == 1 ? "mineshaft_mesa" : "mineshaft";
    if (text_equals(kind, "shipwreck"))
        return nbt_integer(nbt_find(piece, "isBeached"), 0) ? "shipwreck_beached" : "shipwreck";
    if (text_equals(kind, "ocean_ruin")) {
        const bool is_warm = text_equals(nbt_string(nbt_find(piece, "BiomeType")), "WARM");
        return is_warm ? "ocean_ruin_warm" : "ocean_ruin_cold";
    }
    for (int i = 0; i < COUNT_OF(UNCHANGED); i++)
        if (text_equals(kind, UNCHANGED[i])) return UNCHANGED[i];
    return NULL;
}

bool look_up_structure_id(nbt_t start, int version, buffer_t *id, cr_error *error) {
    const text_t stored = nbt_string(nbt_find(start, "id"));
    char kind[sizeof "pillager_outpost"];
    const bool is_old = version < VERSION_1_18_2 || !text_contains(stored, ':');
    if (!is_old || !text_join(kind, sizeof kind, short_name(stored), "", text_of("")))
        return set_id(id, stored, error);
    ascii_make_lower(kind);
    nbt_cursor_t pieces = nbt_children(nbt_find(start, "Children"));
    nbt_t first_piece;
    nbt_next(&pieces, &first_piece);
    const char *variant = structure_variant(text_of(kind), first_piece);
    return set_id(id, variant ? text_of(variant) : stored, error);
}
