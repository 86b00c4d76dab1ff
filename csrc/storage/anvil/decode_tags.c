// Which of a stored chunk's other tags a column carries. A chunk of the version that Craton writes,
// or a later one, keeps them all. Of an older one, only what still means the same is kept.
#include "base/numbers.h"
#include "storage/anvil/foreign_tags.h"
#include "storage/anvil/stored_chunk.h"
#include "storage/anvil/stored_ticks.h"
#include "storage/level/level.h"
#include "storage/upgrade/versions.h"

static bool is_kept_as_it_is(nbt_t tag, const stored_chunk_t *chunk) {
    static const char *const REWRITTEN[] = {"DataVersion", "xPos",       "yPos",      "zPos",
                                            "Status",      "LastUpdate", "isLightOn", "Heightmaps",
                                            "sections",    SAVED_AT,     CHUNK_FORMAT};
    static const char *const LISTS[] = {BLOCK_ENTITIES, BLOCK_TICKS, FLUID_TICKS};
    if (text_equals(tag.name, "InhabitedTime")) return nbt_integer(tag, 0) != 0;
    if (chunk->is_wrapped) return false;
    if (text_is_one_of(tag.name, LISTS, COUNT_OF(LISTS))) return nbt_count(tag) > 0;
    if (text_equals(tag.name, "structures")) return chunk->data_version >= VERSION_1_18_2;
    return chunk->data_version >= DATA_VERSION &&
           !text_is_one_of(tag.name, REWRITTEN, COUNT_OF(REWRITTEN));
}

// Empty unless the compound is a mod's item or enchantment, given by its number.
static text_t mod_name_of(const forge_ids_t *forge, nbt_t compound) {
    const int number = (int)nbt_integer(nbt_find(compound, "id"), -1);
    if (number < 0) return text_of("");
    if (nbt_find(compound, "Count").type != NBT_END)
        return forge_mod_name(forge, FORGE_ITEMS, number);
    if (nbt_find(compound, "lvl").type != NBT_END)
        return forge_mod_name(forge, FORGE_ENCHANTMENTS, number);
    return text_of("");
}

// Only the world's own level.dat knows what a mod's numbers mean, so they cannot wait for the
// upgrade. Appends the payload with names in their place; `id` is optional.
static void put_with_mod_names(buffer_t *out, const forge_ids_t *forge, nbt_t tag, text_t id) {
    if (tag.type != NBT_LIST && tag.type != NBT_COMPOUND) {
        nbt_put_payload(out, tag);
        return;
    }
    nbt_cursor_t cursor = nbt_children(tag);
    if (tag.type == NBT_LIST) nbt_begin_list(out, NULL, cursor.item_type, nbt_count(tag));
    for (nbt_t child; nbt_next(&cursor, &child);) {
        if (id.length > 0 && text_equals(child.name, "id")) {
            nbt_put_text(out, "id", id);
            continue;
        }
        if (tag.type == NBT_COMPOUND) nbt_put_header(out, child.type, child.name);
        put_with_mod_names(out, forge, child, mod_name_of(forge, child));
    }
    if (tag.type == NBT_COMPOUND) nbt_end_compound(out);
}

static void put_old_block_entities(buffer_t *out, const forge_ids_t *forge, nbt_t entities) {
    buffer_t items = {0};
    int count = 0;
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(entities); nbt_next(&cursor, &entity);) {
        if (entity.type != NBT_COMPOUND) continue;
        const text_t id = block_entity_new_id(nbt_string(nbt_find(entity, "id")));
        if (forge->names.count > 0) put_with_mod_names(&items, forge, entity, id);
        else put_with_string(&items, entity, "id", id);
        count++;
    }
    if (count > 0) nbt_put_compounds(out, BLOCK_ENTITIES, &items, count);
    buffer_free(&items);
}

static bool find_ticking_state(const decoding_t *decoding, nbt_t tick, state_t *state) {
    block_pos_t at;
    if (!block_entity_position(tick, &at) || !extent_holds(decoding->extent, at.y)) return false;
    *state = block_column_get(decoding->column, at.x, at.y - decoding->extent.min_y, at.z);
    return true;
}

// A tick names its block by a number or a name of its time, so today's is taken from the cell.
// Before 1.13, fluids' ticks are among the blocks'.
static void put_old_ticks(buffer_t *out, const decoding_t *decoding, bool of_fluids) {
    const registry_t *registry = decoding->translator->registry;
    buffer_t items = {0};
    int count = 0;
    nbt_t tick;
    for (nbt_cursor_t cursor = nbt_children(nbt_find(decoding->stored->body, OLD_TICKS));
         nbt_next(&cursor, &tick);) {
        state_t state = STATE_AIR;
        if (!find_ticking_state(decoding, tick, &state)) continue;
        if ((registry->fluid[state] != FLUID_NONE && !registry->has_model[state]) != of_fluids)
            continue;
        put_with_string(&items, tick, "i", text_of(registry_block(registry, state)->name));
        count++;
    }
    for (nbt_cursor_t cursor = nbt_children(nbt_find(decoding->stored->body, "LiquidTicks"));
         of_fluids && nbt_next(&cursor, &tick) && tick.type == NBT_COMPOUND; count++)
        nbt_put_payload(&items, tick);
    if (count > 0) nbt_put_compounds(out, of_fluids ? FLUID_TICKS : BLOCK_TICKS, &items, count);
    buffer_free(&items);
}

bool decode_foreign_tags(decoding_t *decoding, cr_error *error) {
    const stored_chunk_t *chunk = decoding->stored;
    buffer_t kept = {0};
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(chunk->body); nbt_next(&cursor, &tag);)
        if (is_kept_as_it_is(tag, chunk)) nbt_put_copy(&kept, tag);
    if (chunk->is_wrapped) {
        put_old_block_entities(&kept, &decoding->translator->forge, chunk->block_entities);
        put_old_ticks(&kept, decoding, false);
        put_old_ticks(&kept, decoding, true);
    }
    decoding->column->tags_version = chunk->data_version;
    decoding->column->entities_left_out = stored_chunk_entity_count(chunk);
    return (foreign_tags_set(decoding->column, &kept) &&
            stored_ticks_adopt(decoding->column, decoding->translator->registry,
                               decoding->extent)) ||
           fail_no_memory(error);
}
