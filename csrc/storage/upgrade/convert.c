#include "storage/upgrade/convert.h"

#include "storage/level/level.h"

static bool refuse_change(const char *what, version_change_t change, cr_error *error) {
    return fail(error, CR_REFUSED, "%s cannot be converted from Minecraft %s to %s", what,
                release_name(change.from), release_name(change.to));
}

bool convert_block_entity(nbt_t entity, const char *block, version_change_t change, buffer_t *out,
                          cr_error *error) {
    if (change.to != change.from && (change.to < change.from || change.to < DATA_VERSION))
        return refuse_change("a block entity", change, error);
    return upgrade_block_entity(entity, block, change, out, error);
}

bool convert_entity(nbt_t entity, version_change_t change, buffer_t *out, cr_error *error) {
    if (change.to != change.from) return refuse_change("an entity", change, error);
    nbt_put_payload(out, entity);
    if (out->failed) return fail_no_memory(error);
    return true;
}

bool block_entity_take_form(nbt_t entity, const char *block, int version, buffer_t *out,
                            cr_error *error) {
    version_change_t change = {.to = version};
    if (!block_entity_true_version(entity, DATA_VERSION, &change.from, error)) return false;
    return convert_block_entity(entity, block, change, out, error);
}
