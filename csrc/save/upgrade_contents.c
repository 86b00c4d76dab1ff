#include "save/upgrade_contents.h"

#include "save/foreign_tags.h"

bool upgrade_block_entity(nbt_t entity, const char *block, version_change_t change, buffer_t *out,
                          cr_error *error) {
    (void)block;
    (void)change;
    put_with_string(out, entity, "id", block_entity_new_id(nbt_string(nbt_find(entity, "id"))));
    return !out->failed || fail_no_memory(error);
}

bool block_entity_true_version(nbt_t entity, int label, int *version, cr_error *error) {
    (void)entity;
    (void)error;
    *version = label;
    return true;
}

bool block_entity_put_default(const upgrades_t *upgrades, const char *block, int version,
                              buffer_t *out) {
    const block_entity_type_t *type = block_entity_type_of(upgrades, block);
    if (!type || version >= type->before) return false;
    nbt_put_string(out, "id", type->id);
    if (type->slots > 0) nbt_begin_list(out, "Items", NBT_END, 0);
    return true;
}
