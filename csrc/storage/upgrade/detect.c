// Detects contents that are newer than DATA_VERSION, whatever their label says.
#include "base/numbers.h"
#include "storage/level/level.h"
#include "storage/upgrade/steps.h"

static void require_version(upgrade_t *upgrade, int version) {
    upgrade->to = max_int(upgrade->to, version);
}

static void require_version_of(upgrade_t *upgrade, const char *table, text_t name) {
    require_version(upgrade, first_version_in(upgrade, table, name));
}

static void check_attribute(upgrade_t *upgrade, nbt_node_t *name) {
    text_t text = node_text(name);
    if (text_take_prefix(&text, MC) && !text_contains(text, '.'))
        require_version(upgrade, RELEASE_1_21_2);
}

static void check_block_entity(upgrade_t *upgrade, nbt_node_t *entity) {
    if (node_is(node_get(entity, "lock"), NBT_COMPOUND)) require_version(upgrade, RELEASE_1_21_2);
    if (node_is(node_get(entity, "normal_config"), NBT_STRING))
        require_version(upgrade, RELEASE_1_21_2);
    if (node_get(entity, "lit_time_remaining")) require_version(upgrade, RELEASE_1_21_4);
    if (node_is(node_get(entity, "sherds"), NBT_COMPOUND)) require_version(upgrade, RELEASE_26_3);
}

static void check_entity(upgrade_t *upgrade, nbt_node_t *entity) {
    FOR_EACH_NODE (attribute, node_get(entity, "attributes"))
        check_attribute(upgrade, node_get(attribute, "id"));
    if (node_get(entity, "equipment")) require_version(upgrade, RELEASE_1_21_5);
    const text_t egg = nbt_tree_join(&upgrade->tree, "", short_id_of(entity), "_spawn_egg");
    require_version_of(upgrade, "added_items", egg);
}

// An item with a Count is older, even if a later version gave its name to something else.
static void check_item(upgrade_t *upgrade, nbt_node_t *item) {
    if (node_get(item, "Count")) return;
    const text_t name = short_id_of(item);
    require_version_of(upgrade, "added_items", name);
    const text_t block = nbt_tree_join(&upgrade->tree, MC, name, "");
    require_version(upgrade, block_first_version(upgrade->blocks, block.data));
}

static void check_components(upgrade_t *upgrade, nbt_node_t *components) {
    qualify_components(upgrade, components);
    FOR_EACH_NODE (component, components)
        require_version_of(upgrade, "added_components", short_name(component->tag.name));
    FOR_EACH_NODE (modifier, modifiers_of(components))
        check_attribute(upgrade, node_get(modifier, "type"));
    if (node_is(node_get(components, MC "lock"), NBT_COMPOUND))
        require_version(upgrade, RELEASE_1_21_2);
    if (node_is(node_get(components, MC "custom_model_data"), NBT_COMPOUND))
        require_version(upgrade, RELEASE_1_21_4);
    if (node_is(node_get(components, MC "jukebox_playable"), NBT_STRING))
        require_version(upgrade, RELEASE_1_21_5);
}

// Plain text is new, except in the tags that were also plain before 1.13. Those are quoted as JSON,
// which is right in either case. People leave a line empty among lines of JSON, too.
static void check_text(upgrade_t *upgrade, nbt_node_t *text) {
    if (node_is(text, NBT_COMPOUND) || node_is(text, NBT_LIST))
        require_version(upgrade, RELEASE_1_21_5);
    if (has_word("CustomName LastOutput Text1 Text2 Text3 Text4", text->tag.name)) return;
    if (upgrade->is_unlabelled && node_text(text).length == 0) return;
    if (node_is(text, NBT_STRING) && !is_json_text(text)) require_version(upgrade, RELEASE_1_21_5);
}

// Raises `to` to the first version that has everything that it meets.
static const pass_t PASS_FINDING_LATER_VERSIONS = {
    .block_entity = check_block_entity,
    .entity = check_entity,
    .item = check_item,
    .components = check_components,
    .text = check_text,
};

bool find_later_version(nbt_t entity, bool is_hand_written, int *version, cr_error *error) {
    upgrade_t upgrade = {
        .from = DATA_VERSION, .to = DATA_VERSION, .is_unlabelled = is_hand_written};
    if (!load_tables(&upgrade, error)) return false;
    nbt_node_t *root = nbt_tree_open(&upgrade.tree, entity);
    upgrade_walk(&upgrade, &PASS_FINDING_LATER_VERSIONS, root, BLOCK_ENTITY);
    *version = upgrade.to;
    const bool ok = nbt_tree_check(&upgrade.tree, error);
    nbt_tree_free(&upgrade.tree);
    return ok;
}
