#include "storage/alpha/encode.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "storage/alpha/contents.h"
#include "storage/anvil/block_entities.h"
#include "storage/anvil/column_survey.h"
#include "storage/anvil/foreign_tags.h"
#include "storage/anvil/stored_ticks.h"
#include "storage/upgrade/block_entity_ids.h"

typedef struct {
    const store_t *store;
    const chunk_snapshot_t *chunk;
    stored_chunk_t old;         // all zeros for a new chunk
    block_column_t *old_blocks; // or NULL
    uint8_t ids[OLD_CHUNK_CELLS];
    uint8_t data[OLD_CHUNK_CELLS / 2];
    buffer_t entities; // the payloads of its block entities
    int entity_count;
} encoder_t;

// MC-CPP has no ids above LAST_MCCPP_ID but a pack's own. Writing one of Minecraft's would also
// make the world look like Minecraft's when it is next opened.
static bool find_number(const store_t *store, state_t state, int *id, int *data) {
    if (!id_table_number(store->translator->ids, store->registry, state, id, data) ||
        *id > UINT8_MAX)
        return false;
    return store->format != FORMAT_MCCPP || *id <= LAST_MCCPP_ID ||
           *id == registry_block(store->registry, state)->numeric_id ||
           !store->translator->ids->is_known[*id];
}

bool alpha_holds(const store_t *store, state_t state) {
    int id = 0;
    int data = 0;
    return find_number(store, state, &id, &data);
}

static void set_nibble(uint8_t *nibbles, int index, int value) {
    const int shift = 4 * (index & 1);
    nibbles[index >> 1] = (uint8_t)((nibbles[index >> 1] & ~(0xf << shift)) | value << shift);
}

// Fills in the id and data value of each cell that has changed.
static bool number_blocks(encoder_t *encoder, cr_error *error) {
    state_t last = STATE_AIR;
    int id = 0;
    int data = 0;
    for (int cell = 0; cell < OLD_CHUNK_CELLS; cell++) {
        const block_pos_t at = cell_position(cell);
        const state_t state = block_column_get(encoder->chunk->blocks, at.x, at.y, at.z);
        if (encoder->old_blocks && state == block_column_get(encoder->old_blocks, at.x, at.y, at.z))
            continue;
        if (state != last && !find_number(encoder->store, state, &id, &data))
            return fail(error, CR_REFUSED, "the format cannot hold %s",
                        registry_block(encoder->store->registry, state)->name);
        last = state;
        encoder->ids[old_cell_index(at.x, at.y, at.z)] = (uint8_t)id;
        set_nibble(encoder->data, old_cell_index(at.x, at.y, at.z), data);
    }
    return true;
}

static bool start_from_old(encoder_t *encoder, const buffer_t *old, cr_error *error) {
    if (!stored_chunk_parse(old, &encoder->old, error)) return false;
    if (!store_decode(encoder->store, encoder->chunk->position, old, &encoder->old_blocks, error))
        return false;
    if (encoder->old.sections.type != NBT_END || !encoder->old.is_wrapped)
        return fail(error, CR_UNSUPPORTED, "it is not in Alpha's layout");
    const uint8_t *data = nbt_array_bytes(nbt_find(encoder->old.body, "Data"));
    memcpy(encoder->ids, nbt_array_bytes(encoder->old.column_ids), sizeof encoder->ids);
    if (data) memcpy(encoder->data, data, sizeof encoder->data);
    return true;
}

static bool old_has(const encoder_t *encoder, const char *name) {
    return nbt_find(encoder->old.body, name).type != NBT_END;
}

static void put_bytes(buffer_t *out, const char *name, const uint8_t *bytes, int size) {
    uint8_t *array = nbt_put_array(out, name, NBT_BYTE_ARRAY, size);
    if (array) memcpy(array, bytes, (size_t)size);
}

// A chunk that has not been lit keeps the light that it had. A new one is left bright.
static void put_light(buffer_t *out, const encoder_t *encoder, const char *name, int shift) {
    const light_column_t *light = encoder->chunk->light;
    if (!light && old_has(encoder, name)) {
        nbt_put_copy(out, nbt_find(encoder->old.body, name));
        return;
    }
    uint8_t nibbles[OLD_CHUNK_CELLS / 2] = {0};
    for (int cell = 0; cell < OLD_CHUNK_CELLS; cell++) {
        const block_pos_t at = cell_position(cell);
        const int both = light ? light_column_get(light, at.x, at.y, at.z) : OPEN_SKY;
        set_nibble(nibbles, old_cell_index(at.x, at.y, at.z), both >> shift & LIGHT_MAX);
    }
    put_bytes(out, name, nibbles, sizeof nibbles);
}

static void put_height_map(buffer_t *out, const encoder_t *encoder) {
    uint8_t heights[PLANE_CELLS];
    for (int i = 0; i < PLANE_CELLS; i++)
        heights[i] = (uint8_t)block_column_top(encoder->chunk->blocks, encoder->store->registry, i,
                                               i >> SECTION_SHIFT, TRAIT_DIMS_SKY);
    put_bytes(out, "HeightMap", heights, sizeof heights);
}

static bool is_same_payload(nbt_t a, nbt_t b) {
    return a.end - a.payload == b.end - b.payload &&
           !memcmp(a.payload, b.payload, (size_t)(a.end - a.payload));
}

static bool was_stored(const encoder_t *encoder, nbt_t entity) {
    nbt_t old;
    for (nbt_cursor_t cursor = nbt_children(encoder->old.block_entities); nbt_next(&cursor, &old);)
        if (is_same_payload(old, entity)) return true;
    return false;
}

static void add_block_entity(encoder_t *encoder, nbt_t entity) {
    const text_t id = block_entity_old_id(nbt_string(nbt_find(entity, "id")));
    nbt_put_with_string(&encoder->entities, entity, "id", id);
    encoder->entity_count++;
}

static bool is_unchanged(const encoder_t *encoder, nbt_t entity) {
    block_pos_t at;
    if (!encoder->old_blocks || !block_entity_position(entity, &at)) return false;
    return block_column_get(encoder->old_blocks, at.x, at.y, at.z) ==
           block_column_get(encoder->chunk->blocks, at.x, at.y, at.z);
}

// Adds default block entities, but only for the blocks placed since the chunk was stored.
static bool add_missing_block_entities(encoder_t *encoder, cr_error *error) {
    column_survey_t survey;
    if (!column_survey(&survey, encoder->store->registry, encoder->chunk->blocks, error))
        return false;
    buffer_t missing = {0};
    buffer_t downgraded = {0};
    int count = 0;
    column_put_missing_entities(&survey, encoder->chunk->position, encoder->store->extent, &missing,
                                &count);
    bool ok = true;
    if (missing.failed) ok = fail_no_memory(error);
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_compounds_in(&missing); ok && nbt_next(&cursor, &entity);) {
        if (is_unchanged(encoder, entity)) continue;
        lost_name_t lost;
        downgraded.size = 0;
        ok = alpha_put_block_entity(entity, survey.version, &downgraded, &lost, error);
        if (ok && downgraded.size > 0) add_block_entity(encoder, nbt_compound_in(&downgraded));
    }
    buffer_free(&downgraded);
    buffer_free(&missing);
    return ok;
}

static bool list_block_entities(encoder_t *encoder, cr_error *error) {
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(block_entities_of(encoder->chunk->blocks));
         nbt_next(&cursor, &entity);)
        if (alpha_holds_block_entity(entity) || was_stored(encoder, entity))
            add_block_entity(encoder, entity);
    return add_missing_block_entities(encoder, error);
}

static bool is_rewritten(text_t name) {
    static const char *const NAMES[] = {"Blocks",     "Data",      "SkyLight",
                                        "BlockLight", "HeightMap", "TileEntities",
                                        "xPos",       "zPos",      OLD_TICKS};
    return text_is_one_of(name, NAMES, COUNT_OF(NAMES));
}

static void put_level(buffer_t *out, const encoder_t *encoder) {
    nbt_begin_compound(out, "Level");
    put_bytes(out, "Blocks", encoder->ids, sizeof encoder->ids);
    put_bytes(out, "Data", encoder->data, sizeof encoder->data);
    put_light(out, encoder, "SkyLight", SKY_SHIFT);
    put_light(out, encoder, "BlockLight", BLOCK_LIGHT_SHIFT);
    put_height_map(out, encoder);
    nbt_put_compounds(out, "TileEntities", &encoder->entities, encoder->entity_count);
    stored_ticks_put_numbered(out, encoder->store, encoder->chunk, encoder->ids,
                              nbt_find(encoder->old.body, OLD_TICKS), encoder->old_blocks);
    nbt_put_integer(out, "xPos", NBT_INT, encoder->chunk->position.x);
    nbt_put_integer(out, "zPos", NBT_INT, encoder->chunk->position.z);
    if (!old_has(encoder, "LastUpdate")) nbt_put_integer(out, "LastUpdate", NBT_LONG, 0);
    if (!old_has(encoder, "TerrainPopulated"))
        nbt_put_integer(out, "TerrainPopulated", NBT_BYTE, 1);
    if (!old_has(encoder, "Entities")) nbt_begin_list(out, "Entities", NBT_COMPOUND, 0);
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(encoder->old.body); nbt_next(&cursor, &tag);)
        if (!is_rewritten(tag.name)) nbt_put_copy(out, tag);
    nbt_end_compound(out);
}

static bool put_root(buffer_t *out, const encoder_t *encoder, const buffer_t *old,
                     cr_error *error) {
    nbt_t root = {0};
    if (old->size > 0 && !nbt_parse(old->data, old->size, &root, error)) return false;
    nbt_begin_compound(out, "");
    put_level(out, encoder);
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(root); nbt_next(&cursor, &tag);)
        if (!text_equals(tag.name, "Level")) nbt_put_copy(out, tag);
    nbt_end_compound(out);
    if (out->failed) return fail_no_memory(error);
    return true;
}

bool alpha_encode(const store_t *store, const chunk_snapshot_t *chunk, const buffer_t *old,
                  buffer_t *out, cr_error *error) {
    encoder_t *encoder = allocated(calloc(1, sizeof *encoder), error);
    if (!encoder) return false;
    encoder->store = store;
    encoder->chunk = chunk;
    bool ok = true;
    if (old->size != 0) ok = start_from_old(encoder, old, error);
    if (ok) ok = number_blocks(encoder, error);
    if (ok) ok = list_block_entities(encoder, error);
    if (ok) ok = put_root(out, encoder, old, error);
    block_column_release(encoder->old_blocks);
    buffer_free(&encoder->entities);
    free(encoder);
    return ok;
}
