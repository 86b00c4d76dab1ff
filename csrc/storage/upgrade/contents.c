#include "storage/upgrade/contents.h"

#include <assert.h>

#include "base/ascii.h"
#include "base/numbers.h"
#include "storage/level/level.h"
#include "storage/upgrade/block_entity_ids.h"
#include "storage/upgrade/signs.h"
#include "storage/upgrade/steps.h"

static void upgrade_components(upgrade_t *upgrade, nbt_node_t *components) {
    FOR_EACH_NODE (modifier, modifiers_of(components)) upgrade_modifier(upgrade, modifier);
}

static const pass_t PASS_TO_DATA_VERSION = {
    .block_entity = upgrade_block_entity_tags,
    .entity = upgrade_entity,
    .item = upgrade_item,
    .components = upgrade_components,
    .text = upgrade_text_to_json,
};

// Before 1.11 no id had a namespace. Minecraft's old ids have been translated by now, so one that
// still has capitals is a mod's.
static bool is_minecrafts(text_t id) {
    if (text_take_prefix(&id, MC)) return true;
    for (size_t i = 0; i < id.length; i++)
        if (id.data[i] == ':' || id.data[i] != ascii_lower(id.data[i])) return false;
    return true;
}

static text_t id_of(nbt_t entity) {
    return block_entity_new_id(nbt_string(nbt_find(entity, "id")));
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
    const text_t name = short_name(block_entity_new_id(node_text(node_get(entity, "id"))));
    if (text_equals(name, "chest") && block && !strcmp(block, MC "trapped_chest"))
        node_assign_text(node_get(entity, "id"), text_of(block));
    if (upgrade->from < VERSION_1_13) {
        invert_banner_colours(entity);
        remove_empty_name(entity);
        // Format 1 put later versions' JSON into Alpha worlds as it was.
        nbt_node_t *custom_name = node_get(entity, "CustomName");
        if (!holds_text(custom_name, "{\"") || !is_json_text(custom_name)) quote_text(custom_name);
    }
    if (!text_equals(name, "banner")) return;
    if (!holds_text(node_get(entity, "CustomName"), OMINOUS_BANNER_KEY)) return;
    nbt_node_t *components = node_ensure(entity, "components", NBT_COMPOUND);
    node_move(entity, "CustomName", components, MC "item_name");
    node_put_empty(components, MC "hide_additional_tooltip", NBT_COMPOUND);
}

static bool load_tables(upgrade_t *upgrade, cr_error *error) {
    upgrade->blocks = upgrades_get(error);
    if (!upgrade->blocks) return false;
    upgrade->tables = contents_tables_get(error);
    return upgrade->tables != NULL;
}

static void run_pass(upgrade_t *upgrade, const pass_t *pass, nbt_node_t *entity) {
    upgrade->pass = pass;
    upgrade_walk(upgrade, entity);
}

bool upgrade_block_entity(nbt_t entity, const char *block, version_change_t change, buffer_t *out,
                          cr_error *error) {
    assert(change.to == change.from || change.to >= max_int(change.from, DATA_VERSION));
    const text_t id = id_of(entity);
    if (change.from == change.to || !is_minecrafts(id)) {
        nbt_put_payload(out, entity);
        if (out->failed) return fail_no_memory(error);
        return true;
    }
    upgrade_t upgrade = {.from = change.from, .to = change.to};
    if (!load_tables(&upgrade, error)) return false;
    if (is_obsolete(upgrade.blocks, id, block, change.to)) return true;
    nbt_node_t *root = nbt_tree_open(&upgrade.tree, entity);
    if (change.from < DATA_VERSION) {
        upgrade_placed(&upgrade, root, block);
        run_pass(&upgrade, &PASS_TO_DATA_VERSION, root);
    }
    if (change.to > DATA_VERSION) run_pass(&upgrade, &PASS_TO_LATER_VERSIONS, root);
    const bool ok = nbt_tree_write(&upgrade.tree, root, out, error);
    nbt_tree_free(&upgrade.tree);
    return ok;
}

static bool find_later_version(nbt_t entity, int *version, cr_error *error) {
    upgrade_t upgrade = {.to = DATA_VERSION};
    if (!load_tables(&upgrade, error)) return false;
    run_pass(&upgrade, &PASS_FINDING_LATER_VERSIONS, nbt_tree_open(&upgrade.tree, entity));
    *version = upgrade.to;
    const bool ok = nbt_tree_check(&upgrade.tree, error);
    nbt_tree_free(&upgrade.tree);
    return ok;
}

// Contents are old if upgrading them changes them. The steps recognise old forms by their tags, so
// the guessed version decides only two things: whether a banner's colours count from black, and
// that a stone_slab with no damage value is today's block.
static bool find_earlier_version(nbt_t entity, int *version, cr_error *error) {
    const bool has_base_colour = nbt_find(entity, "Base").type != NBT_END;
    const version_change_t guess = {has_base_colour ? RELEASE_1_12_2 : RELEASE_1_14_4,
                                    DATA_VERSION};
    buffer_t upgraded = {0};
    const bool ok = upgrade_block_entity(entity, NULL, guess, &upgraded, error);
    *version = nbt_was_put_whole(&upgraded, 0, entity) ? DATA_VERSION : guess.from;
    buffer_free(&upgraded);
    return ok;
}

bool block_entity_true_version(nbt_t entity, int label, int *version, cr_error *error) {
    *version = label;
    if (label != DATA_VERSION || entity.type != NBT_COMPOUND || !is_minecrafts(id_of(entity)))
        return true;
    if (!find_later_version(entity, version, error)) return false;
    if (*version > DATA_VERSION) return true;
    return find_earlier_version(entity, version, error);
}

bool block_entity_put_default(const upgrades_t *upgrades, const char *block, int version,
                              buffer_t *out) {
    const block_entity_type_t *type = block_entity_type_of(upgrades, block);
    if (!type || version >= type->before) return false;
    nbt_put_string(out, "id", type->id);
    if (type->slots > 0) nbt_begin_list(out, "Items", NBT_END, 0);
    if (type->has_text) sign_put_blank(out, version);
    return true;
}
