// Converts a block state that stands inside an entity or a block entity, such as a falling block's.
// Until 26.3 it was {Name, Properties}. Since then it is {id, properties}, or a bare name.
#include "storage/upgrade/downgrade.h"

// False if it is not a state that a name can hold.
static bool read_name(nbt_node_t *block, nbt_node_t *properties, state_name_t *name) {
    *name = (state_name_t){.block = node_text(block)};
    FOR_EACH_NODE (property, properties) {
        if (name->pair_count == PROPERTY_LIMIT || !node_is(property, NBT_STRING)) return false;
        name->pairs[name->pair_count++] =
            (property_pair_t){property->tag.name, node_text(property)};
    }
    return name->block.length > 0;
}

static void respell(upgrade_t *upgrade, nbt_node_t *state, const char *block_tag,
                    const char *properties_tag) {
    nbt_node_t *block = node_get(state, block_tag);
    nbt_node_t *old_properties = node_get(state, properties_tag);
    state_name_t name;
    if (!read_name(block, old_properties, &name)) return;
    const text_t old_block = name.block;
    const bool exists = state_name_convert(upgrade->blocks, &name, upgrade->from, upgrade->to);
    if (!exists && may_lack_names(upgrade)) refuse_content(upgrade, "block", old_block);
    if (text_compare(name.block, old_block) != 0)
        node_assign_text(block, full_name_in(&upgrade->tree, name.block));
    if (!node_first(old_properties)) return;
    nbt_node_t *properties = node_create(state, NBT_COMPOUND);
    for (int i = 0; i < name.pair_count; i++) {
        const text_t key = nbt_tree_join(&upgrade->tree, "", name.pairs[i].key, "");
        node_put_text(properties, key.data, name.pairs[i].value);
    }
    node_assign(old_properties, properties);
    remove_if_empty(state, old_properties);
}

void convert_block_state(upgrade_t *upgrade, nbt_node_t *state) {
    if (reaches(upgrade, VERSION_26_3)) {
        node_rename(state, "Name", "id");
        node_rename(state, "Properties", "properties");
        respell(upgrade, state, "id", "properties");
        return;
    }
    if (undoes(upgrade, VERSION_26_3)) {
        if (node_is(state, NBT_STRING)) node_wrap(state, "id");
        node_rename(state, "id", "Name");
        node_rename(state, "properties", "Properties");
    }
    respell(upgrade, state, "Name", "Properties");
}
