// Corrects a chunk of Craton's format 1 as it is loaded. That format labelled every chunk
// DATA_VERSION, whichever version its blocks and block entities followed, and gave newly placed
// blocks no block entities. A chunk that needs correcting is marked as outdated, for the migration
// to rewrite.
#include <stdlib.h>

#include "base/numbers.h"
#include "storage/anvil/block_entities.h"
#include "storage/anvil/column_survey.h"
#include "storage/anvil/decode.h"
#include "storage/level/level.h"
#include "storage/upgrade/contents.h"
#include "storage/upgrade/versions.h"

typedef ARRAY_OF(int) versions_t;

// A block entity that is too large to upgrade stays as it is, so that its chunk can still be read.
static bool guess_versions(nbt_t entities, versions_t *versions, int *newest, cr_error *error) {
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(entities); nbt_next(&cursor, &entity);) {
        int version = DATA_VERSION;
        if (!block_entity_true_version(entity, DATA_VERSION, &version, error) &&
            !is_tolerable(error))
            return false;
        *newest = max_int(*newest, version);
        // An empty trapped chest with its id from before 1.13 looks current. Only the upgrade,
        // which sees its block, can tell, so every such block entity goes through it.
        if (version == DATA_VERSION) version = RELEASE_1_14_4;
        if (!array_push(versions, version)) return fail_no_memory(error);
    }
    return true;
}

static bool put_upgraded(const decoding_t *decoding, nbt_t entity, version_change_t change,
                         buffer_t *out, cr_error *error) {
    const placed_column_t placed = {decoding->column, decoding->translator->registry,
                                    decoding->extent};
    const size_t size = out->size;
    if (upgrade_block_entity(entity, block_of_entity(placed, entity), change, out, error))
        return true;
    if (!is_tolerable(error)) return false;
    out->size = size;
    nbt_put_payload(out, entity);
    return true;
}

static bool upgrade_all(decoding_t *decoding, const versions_t *versions, int newest,
                        cr_error *error) {
    block_column_t *column = decoding->column;
    buffer_t payloads = {0};
    int count = 0;
    bool ok = true;
    nbt_cursor_t cursor = nbt_children(block_entities_of(column));
    for (int i = 0; ok && i < versions->count; i++) {
        nbt_t entity;
        nbt_next(&cursor, &entity);
        const size_t start = payloads.size;
        const version_change_t change = {versions->items[i], newest};
        ok = put_upgraded(decoding, entity, change, &payloads, error);
        count += payloads.size > start;
        column->is_outdated |= !nbt_was_put_whole(&payloads, start, entity);
    }
    if (ok && !block_entities_set(column, &payloads, count)) ok = fail_no_memory(error);
    column->tags_version = newest;
    buffer_free(&payloads);
    return ok;
}

static bool correct_contents(decoding_t *decoding, cr_error *error) {
    const nbt_t entities = block_entities_of(decoding->column);
    if (nbt_children(entities).item_type != NBT_COMPOUND) return true;
    versions_t versions = {0};
    int newest = DATA_VERSION;
    bool ok = guess_versions(entities, &versions, &newest, error);
    if (ok) ok = upgrade_all(decoding, &versions, newest, error);
    free(versions.items);
    return ok;
}

bool decode_format_1(decoding_t *decoding, cr_error *error) {
    if (!decoding->stored->is_format_1) return true;
    if (!correct_contents(decoding, error)) return false;
    column_survey_t survey;
    if (!column_survey(&survey, decoding->translator->registry, decoding->column, error))
        return false;
    buffer_t missing = {0};
    int missing_count = 0;
    column_put_missing_entities(&survey, (chunk_pos_t){0}, decoding->extent, &missing,
                                &missing_count);
    decoding->column->is_outdated |= survey.version > DATA_VERSION || missing_count > 0;
    bool ok = true;
    if (missing.failed) ok = fail_no_memory(error);
    buffer_free(&missing);
    return ok;
}
