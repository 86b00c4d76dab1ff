// Chooses the passes that a conversion needs, and runs them.
#include "storage/upgrade/convert.h"

#include "base/ascii.h"
#include "storage/level/level.h"
#include "storage/upgrade/block_entity_ids.h"
#include "storage/upgrade/downgrade.h"

static void upgrade_components(upgrade_t *upgrade, nbt_node_t *components) {
    if (upgrade->is_unlabelled) qualify_components(upgrade, components);
    FOR_EACH_NODE (modifier, modifiers_of(components)) upgrade_modifier(upgrade, modifier);
}

static const pass_t PASS_TO_DATA_VERSION = {
    .block_entity = upgrade_block_entity_tags,
    .entity = upgrade_entity,
    .item = upgrade_item,
    .components = upgrade_components,
    .text = upgrade_text_to_json,
    .state = convert_block_state,
};

static const pass_t PASS_DOWN = {
    .block_entity = downgrade_block_entity,
    .entity = downgrade_entity,
    .item = downgrade_item,
    .components = downgrade_components,
    .text = downgrade_text,
    .state = convert_block_state,
    .is_bottom_up = true,
};

bool load_tables(upgrade_t *upgrade, cr_error *error) {
    upgrade->blocks = upgrades_get(error);
    if (!upgrade->blocks) return false;
    upgrade->tables = contents_tables_get(error);
    return upgrade->tables != NULL;
}

// Before 1.11 no id had a namespace. Minecraft's old ids have been translated by now, so one that
// still has capitals is a mod's.
static bool is_minecrafts(text_t id) {
    if (text_take_prefix(&id, MC)) return true;
    for (size_t i = 0; i < id.length; i++)
        if (id.data[i] == ':' || id.data[i] != ascii_lower(id.data[i])) return false;
    return true;
}

static text_t id_of(nbt_t entity) { return nbt_string(nbt_find(entity, "id")); }

bool is_minecrafts_block_entity(nbt_t entity) {
    return is_minecrafts(block_entity_new_id(id_of(entity)));
}

static bool is_obsolete(const upgrades_t *blocks, text_t id, const char *block, int version) {
    const text_t name = short_name(id);
    if (text_equals(name, "flower_pot") || text_equals(name, "noteblock")) return true;
    const block_entity_type_t *type = block ? block_entity_type_of(blocks, block) : NULL;
    return type && version >= type->before && text_equals(id, type->id);
}

// The steps that need the exact version or the block, and so apply only to the outermost block
// entity.
static void upgrade_placed(const upgrade_t *upgrade, nbt_node_t *entity, const char *block) {
    const block_entity_type_t *type = block ? block_entity_type_of(upgrade->blocks, block) : NULL;
    if (type && !node_get(entity, "id")) node_put_text(entity, "id", text_of(type->id));
    const text_t name = short_name(block_entity_new_id(node_text(node_get(entity, "id"))));
    if (text_equals(name, "chest") && block && !strcmp(block, MC "trapped_chest"))
        node_assign_text(node_get(entity, "id"), text_of(block));
    if (upgrade->from < VERSION_1_13) {
        invert_banner_colours(entity);
        quote_custom_name(entity);
    }
    if (!text_equals(name, "banner")) return;
    node_take(entity, "Base");
    if (!reaches(upgrade, VERSION_1_20_5)) return;
    if (!holds_text(node_get(entity, "CustomName"), OMINOUS_BANNER_KEY)) return;
    nbt_node_t *components = node_ensure(entity, "components", NBT_COMPOUND);
    node_move(entity, "CustomName", components, MC "item_name");
    node_put_empty(components, MC "hide_additional_tooltip", NBT_COMPOUND);
}

// The first pass gives things their names in DATA_VERSION, so an earlier target needs the last pass
// even when the conversion goes up.
static void run_passes(upgrade_t *upgrade, nbt_node_t *root, node_kind_t kind, const char *block) {
    const bool may_go_up = upgrade->from < upgrade->to || upgrade->is_unlabelled;
    const bool may_go_down = upgrade->from > upgrade->to || upgrade->is_unlabelled;
    if (may_go_up && (upgrade->from < DATA_VERSION || upgrade->is_unlabelled)) {
        if (kind == BLOCK_ENTITY) upgrade_placed(upgrade, root, block);
        upgrade_walk(upgrade, &PASS_TO_DATA_VERSION, root, kind);
    }
    if (may_go_up && upgrade->to > DATA_VERSION)
        upgrade_walk(upgrade, &PASS_TO_LATER_VERSIONS, root, kind);
    if (may_go_down || upgrade->to < DATA_VERSION) upgrade_walk(upgrade, &PASS_DOWN, root, kind);
}

bool tags_are_equivalent(nbt_t a, nbt_t b) {
    if (a.type != b.type) return false;
    const size_t size = (size_t)(a.end - a.payload);
    if (a.type != NBT_LIST && a.type != NBT_COMPOUND)
        return size == (size_t)(b.end - b.payload) && !memcmp(a.payload, b.payload, size);
    nbt_cursor_t in_b = nbt_children(b);
    nbt_t of_a, of_b;
    for (nbt_cursor_t in_a = nbt_children(a); nbt_next(&in_a, &of_a);) {
        if (!nbt_next(&in_b, &of_b)) return false;
        if (text_compare(short_name(of_a.name), short_name(of_b.name)) != 0) return false;
        if (!tags_are_equivalent(of_a, of_b)) return false;
    }
    return !nbt_next(&in_b, &of_b);
}

static bool put_as_it_is(nbt_t entity, buffer_t *out, cr_error *error) {
    nbt_put_payload(out, entity);
    if (out->failed) return fail_no_memory(error);
    return true;
}

static bool convert(upgrade_t *upgrade, nbt_t entity, node_kind_t kind, const char *block,
                    buffer_t *out, cr_error *error) {
    if (upgrade->to < VERSION_1_18)
        return fail(error, CR_REFUSED,
                    "nothing can be converted to Minecraft %s, only to 1.18 or later",
                    release_name(upgrade->to));
    nbt_node_t *root = nbt_tree_open(&upgrade->tree, entity);
    run_passes(upgrade, root, kind, block);
    const size_t start = out->size;
    bool ok = nbt_tree_write(&upgrade->tree, root, out, error);
    nbt_tree_free(&upgrade->tree);
    if (ok && upgrade->refusal.status != CR_OK) {
        *error = upgrade->refusal;
        ok = false;
    }
    if (!ok) {
        out->size = start;
        return false;
    }
    if (!upgrade->is_unlabelled) return true;
    const nbt_t result = {NBT_COMPOUND, .payload = out->data + start, .end = out->data + out->size};
    if (!tags_are_equivalent(entity, result)) return true;
    out->size = start;
    return put_as_it_is(entity, out, error);
}

static bool convert_placed(upgrade_t *upgrade, nbt_t entity, const char *block, buffer_t *out,
                           cr_error *error) {
    if (!is_minecrafts_block_entity(entity)) return put_as_it_is(entity, out, error);
    if (!load_tables(upgrade, error)) return false;
    const text_t id = block_entity_new_id(id_of(entity));
    if (is_obsolete(upgrade->blocks, id, block, upgrade->to)) return true;
    return convert(upgrade, entity, BLOCK_ENTITY, block, out, error);
}

bool convert_block_entity(nbt_t entity, const char *block, version_change_t change, buffer_t *out,
                          cr_error *error) {
    if (change.from == change.to) return put_as_it_is(entity, out, error);
    upgrade_t upgrade = {.from = change.from, .to = change.to};
    return convert_placed(&upgrade, entity, block, out, error);
}

bool convert_entity(nbt_t entity, version_change_t change, buffer_t *out, cr_error *error) {
    if (change.from == change.to) return put_as_it_is(entity, out, error);
    upgrade_t upgrade = {.from = change.from, .to = change.to};
    if (!load_tables(&upgrade, error)) return false;
    const text_t id = id_of(entity);
    if (!is_minecrafts(id) && table_find(upgrade.tables, "old_entities", id).length == 0)
        return put_as_it_is(entity, out, error);
    return convert(&upgrade, entity, ENTITY, NULL, out, error);
}

// Earlier versions leave out an empty `components`.
static bool looks_saved_since_1_21_5(nbt_t entity) {
    const nbt_t components = nbt_find(entity, "components");
    nbt_cursor_t cursor = nbt_children(components);
    nbt_t first;
    return components.type == NBT_COMPOUND && !nbt_next(&cursor, &first);
}

// The steps tell most forms by their tags. A guess is needed only for banners' colours before 1.13,
// and for a string that is valid JSON, which since 1.21.5 is plain text. That is read in the
// target's way, unless the other tags speak against it.
static bool guess_version(nbt_t entity, int target, int *version, cr_error *error) {
    if (nbt_find(entity, "Base").type != NBT_END) {
        *version = RELEASE_1_12_2;
        return true;
    }
    const bool looks_saved = looks_saved_since_1_21_5(entity);
    const bool is_whole_sign = nbt_find(entity, "back_text").type != NBT_END &&
                               nbt_find(entity, "is_waxed").type != NBT_END;
    int later = 0;
    if (!find_later_version(entity, !is_whole_sign, &later, error)) return false;
    const bool has_later_tags = later >= VERSION_1_21_5;
    const bool has_nbt_text =
        target >= VERSION_1_21_5 ? has_later_tags || looks_saved : has_later_tags && looks_saved;
    *version = has_nbt_text ? RELEASE_1_21_5 : VERSION_1_18;
    return true;
}

bool block_entity_take_form(nbt_t entity, nbt_t present, const char *block, int version,
                            buffer_t *out, cr_error *error) {
    upgrade_t upgrade = {.to = version, .is_unlabelled = true, .present = present};
    if (!guess_version(entity, version, &upgrade.from, error)) return false;
    return convert_placed(&upgrade, entity, block, out, error);
}
