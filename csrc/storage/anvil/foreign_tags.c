#include "storage/anvil/foreign_tags.h"

#include "base/shared.h"

nbt_t foreign_tags_of(const block_column_t *column) {
    const uint8_t *tags = column->foreign_tags;
    if (!tags) return (nbt_t){0};
    return (nbt_t){.type = NBT_COMPOUND, .payload = tags, .end = tags + shared_size(tags)};
}

bool foreign_tags_set(block_column_t *column, buffer_t *tags) {
    const bool is_empty = tags->size == 0;
    nbt_end_compound(tags);
    uint8_t *kept = NULL; // a column with no tags stores no compound
    bool ok = !tags->failed;
    if (ok && !is_empty) {
        kept = shared_copy(tags->data, tags->size);
        ok = kept != NULL;
    }
    buffer_free(tags);
    if (!ok) return false;
    shared_release(column->foreign_tags, NULL);
    column->foreign_tags = kept;
    return true;
}
