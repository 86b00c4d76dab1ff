#include "storage/upgrade/contents.h"

#include <assert.h>

#include "base/numbers.h"
#include "storage/level/level.h"
#include "storage/upgrade/convert.h"
#include "storage/upgrade/steps.h"

bool upgrade_block_entity(nbt_t entity, const char *block, version_change_t change, buffer_t *out,
                          cr_error *error) {
    assert(change.to == change.from || change.to >= max_int(change.from, DATA_VERSION));
    return convert_block_entity(entity, block, change, out, error);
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
    if (label != DATA_VERSION || entity.type != NBT_COMPOUND || !is_minecrafts_block_entity(entity))
        return true;
    if (!find_later_version(entity, false, version, error)) return false;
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
