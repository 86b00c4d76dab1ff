#include "bulk/block_entity_edits.h"

#include "base/numbers.h"
#include "bulk/block_entities.h"
#include "bulk/stacks.h"
#include "codec/modified_utf8.h"
#include "storage/upgrade/block_entity_ids.h"
#include "storage/upgrade/convert.h"
#include "world/edit.h"
#include "world/in_place.h"

// The block whose block entity is being made.
typedef struct {
    block_pos_t at;
    const upgrades_t *upgrades;
    const char *block;
    const block_entity_type_t *type; // NULL for a mod's block, or one that has none
    nbt_t present;                   // its block entity now, or NBT_END
    int present_version;
    int version; // that the new one must follow
} holder_t;

// Appends the payload of the new block entity, or nothing if the block is to have none.
typedef bool entity_maker_t(const holder_t *holder, const void *context, buffer_t *out,
                            cr_error *error);

static bool find_holder(const world_t *world, const block_column_t *column, holder_t *holder,
                        cr_error *error) {
    const block_pos_t at = holder->at;
    const state_t state = block_column_get(column, at.x, at.y - world->extent.min_y, at.z);
    holder->upgrades = upgrades_get(error);
    if (!holder->upgrades) return false;
    holder->block = registry_block(world->registry, state)->name;
    holder->type = block_entity_type_of(holder->upgrades, holder->block);
    holder->present = block_entity_at(column, at);
    holder->present_version = holder->version = column->tags_version;
    if (world_is_edited_in_place(world)) return true;
    const int first_version = state_first_version(holder->upgrades, world->registry, state);
    holder->version = max_int(column->tags_version, first_version);
    return true;
}

static bool is_at(const void *wanted, block_pos_t at) {
    return column_cell_key(at) == column_cell_key(*(const block_pos_t *)wanted);
}

static bool is_unchanged(const holder_t *holder, nbt_t entity) {
    return holder->version == holder->present_version &&
           tags_are_equivalent(entity, holder->present);
}

// An empty payload removes the block entity.
static bool store_entity(world_t *world, block_column_t *column, const holder_t *holder,
                         const buffer_t *payload, cr_error *error) {
    if (payload->size == 0) {
        if (!block_entities_remove_if(column, is_at, &holder->at)) return fail_no_memory(error);
        return true;
    }
    if (is_unchanged(holder, nbt_compound_in(payload))) return true;
    const block_entity_list_t added = {payload, 1, holder->version};
    return world_add_block_entities(world, column, added, error);
}

typedef struct {
    block_pos_t at;
    entity_maker_t *make;
    const void *context;
} entity_edit_t;

static bool replace_entity(world_t *world, block_column_t *column, const entity_edit_t *edit,
                           cr_error *error) {
    holder_t holder = {.at = edit->at};
    if (!find_holder(world, column, &holder, error)) return false;
    buffer_t payload = {0};
    bool ok = edit->make(&holder, edit->context, &payload, error);
    if (ok && payload.failed) ok = fail_no_memory(error);
    if (ok) ok = store_entity(world, column, &holder, &payload, error);
    buffer_free(&payload);
    return ok;
}

// The column changes in one step or not at all, so this needs no undo log.
static bool edit_entity(world_t *world, entity_edit_t change, cr_error *error) {
    const chunk_pos_t chunk = chunk_at(change.at.x, change.at.z);
    if (!world_visit(world, &chunk, 1, (visit_t){.stage = STAGE_BLOCKS}, error)) return false;
    const int slot = chunk_table_find(&world->chunks, chunk);
    chunk_edit_t edit;
    bool ok = world_begin_edit(world, slot, &edit, error);
    ok &= world_end_edit(world, &edit, error);
    if (!ok) return false;
    if (!replace_entity(world, edit.blocks, &change, error)) return false;
    world_note_contents_edit(world, slot);
    return true;
}

static bool fail_at(const holder_t *holder, const char *what, cr_error *error) {
    const block_pos_t at = holder->at;
    return fail(error, CR_BAD_ARGUMENT, "the block at (%d, %d, %d) is %s, which %s", at.x, at.y,
                at.z, holder->block, what);
}

static void end_with_position(buffer_t *out, block_pos_t at) {
    nbt_put_integer(out, "x", NBT_INT, at.x);
    nbt_put_integer(out, "y", NBT_INT, at.y);
    nbt_put_integer(out, "z", NBT_INT, at.z);
    nbt_end_compound(out);
}

static void put_empty(const holder_t *holder, buffer_t *out) {
    if (block_entity_put_default(holder->upgrades, holder->block, holder->version, out))
        end_with_position(out, holder->at);
}

// Minecraft drops a block entity that is not of its block's kind. Trapped chests had a plain
// chest's until 1.13.
static bool choose_id(const holder_t *holder, nbt_t entity, text_t *id, cr_error *error) {
    *id = nbt_string(nbt_find(entity, "id"));
    text_t block = text_of(holder->block);
    if (!holder->type) {
        if (id->length == 0) *id = nbt_string(nbt_find(holder->present, "id"));
        const bool is_minecrafts = text_take_prefix(&block, "minecraft:");
        if (is_minecrafts && holder->present.type == NBT_END)
            return fail_at(holder, "has no block entity", error);
        return id->length > 0 || fail_at(holder, "needs an id in its block entity", error);
    }
    text_t given = block_entity_new_id(*id);
    text_t wanted = *id = text_of(holder->type->id);
    text_take_prefix(&given, "minecraft:");
    text_take_prefix(&wanted, "minecraft:");
    const bool is_old_chest = text_equals(given, "chest") && text_equals(wanted, "trapped_chest");
    if (given.length == 0 || is_old_chest || text_compare(given, wanted) == 0) return true;
    return fail_at(
        holder, path_format("cannot have the block entity '%.*s'", TEXT_ARGS(given)).text, error);
}

// Appends the user's tags, with the block's own id and position.
static bool put_placed(const holder_t *holder, nbt_t entity, buffer_t *out, cr_error *error) {
    static const char *const OWN_TAGS[] = {"id", "x", "y", "z"};
    text_t id;
    if (!choose_id(holder, entity, &id, error)) return false;
    nbt_put_text(out, "id", id);
    const int slots = holder->type ? holder->type->slots : 0;
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(entity); nbt_next(&cursor, &tag);) {
        if (text_is_one_of(tag.name, OWN_TAGS, COUNT_OF(OWN_TAGS))) continue;
        if (slots == 0 || !text_equals(tag.name, "Items")) nbt_put_copy(out, tag);
        else if (!stacks_put_checked(tag, nbt_find(holder->present, "Items"), slots, out, error))
            return fail_within(error, "%s at (%d, %d, %d)", holder->block, holder->at.x,
                               holder->at.y, holder->at.z);
    }
    end_with_position(out, holder->at);
    if (out->failed) return fail_no_memory(error);
    return true;
}

static bool make_from_tags(const holder_t *holder, const void *context, buffer_t *out,
                           cr_error *error) {
    const nbt_t entity = *(const nbt_t *)context;
    if (entity.type == NBT_END) {
        put_empty(holder, out);
        return true;
    }
    if (is_unchanged(holder, entity)) {
        nbt_put_payload(out, holder->present);
        return true;
    }
    const nbt_t present = holder->version == holder->present_version ? holder->present : (nbt_t){0};
    buffer_t placed = {0};
    bool ok = put_placed(holder, entity, &placed, error);
    if (ok)
        ok = block_entity_take_form(nbt_compound_in(&placed), present, holder->block,
                                    holder->version, out, error);
    buffer_free(&placed);
    return ok;
}

bool world_set_block_entity(world_t *world, block_pos_t at, nbt_t entity, cr_error *error) {
    return edit_entity(world, (entity_edit_t){at, make_from_tags, &entity}, error);
}

static bool put_written(nbt_t sign, const sign_edit_t *given, int version, buffer_t *out,
                        cr_error *error) {
    buffer_t storage[SIGN_LINES] = {0};
    sign_edit_t edit = *given;
    bool ok = true;
    for (int i = 0; i < SIGN_LINES; i++) {
        if (edit.lines[i].data) edit.lines[i] = modified_utf8_encode(edit.lines[i], &storage[i]);
        if (storage[i].failed) ok = fail_no_memory(error);
    }
    if (ok) ok = sign_put_edited(sign, &edit, version, out, error);
    for (int i = 0; i < SIGN_LINES; i++) buffer_free(&storage[i]);
    return ok;
}

static bool make_sign(const holder_t *holder, const void *edit, buffer_t *out, cr_error *error) {
    if (!holder->type || !holder->type->has_text) return fail_at(holder, "is no sign", error);
    buffer_t sign = {0};
    bool ok = true;
    if (holder->present.type == NBT_END) put_empty(holder, &sign);
    else
        ok = convert_block_entity(holder->present, holder->block,
                                  (version_change_t){holder->present_version, holder->version},
                                  &sign, error);
    if (ok && sign.failed) ok = fail_no_memory(error);
    if (ok) ok = put_written(nbt_compound_in(&sign), edit, holder->version, out, error);
    buffer_free(&sign);
    return ok;
}

bool world_edit_sign(world_t *world, block_pos_t at, const sign_edit_t *edit, cr_error *error) {
    return edit_entity(world, (entity_edit_t){at, make_sign, edit}, error);
}

bool world_set_sign(world_t *world, block_pos_t at, const cr_sign_text *text, cr_error *error) {
    sign_edit_t edit = {.is_back = text->is_back};
    for (int i = 0; i < SIGN_LINES; i++)
        edit.lines[i] = text_of(text->lines[i] ? text->lines[i] : "");
    return world_edit_sign(world, at, &edit, error);
}
