#include "sim/inventory/container.h"

#include <xxhash.h>

#include "base/numbers.h"
#include "base/shared.h"
#include "base/utf8.h"
#include "bulk/block_entities.h"
#include "codec/modified_utf8.h"
#include "codec/nbt_tree.h"
#include "storage/alpha/contents.h"
#include "storage/upgrade/convert.h"
#include "storage/upgrade/plain_text.h"
#include "world/edit.h"
#include "world/in_place.h"

#define CUSTOM_DATA "minecraft:custom_data"

enum { UPGRADED_COUNT_LIMIT = 99 };

typedef struct {
    const char *fuel_left, *progress, *cooking_total;
    const char *fuel_total; // or NULL
} furnace_tags_t;

static furnace_tags_t furnace_tags(int version) {
    if (version < VERSION_1_21_4)
        return (furnace_tags_t){"BurnTime", "CookTime", "CookTimeTotal", NULL};
    return (furnace_tags_t){"lit_time_remaining", "cooking_time_spent", "cooking_total_time",
                            "lit_total_time"};
}

static container_kind_t kind_of_id(const char *id) {
    static const struct {
        const char *id;
        container_kind_t kind;
    } KINDS[] = {
        {"minecraft:chest", CONTAINER_CHEST},
        {"minecraft:trapped_chest", CONTAINER_CHEST},
        {"minecraft:barrel", CONTAINER_BARREL},
        {"minecraft:shulker_box", CONTAINER_SHULKER_BOX},
        {"minecraft:hopper", CONTAINER_MACHINE},
        {"minecraft:dropper", CONTAINER_MACHINE},
        {"minecraft:dispenser", CONTAINER_MACHINE},
    };
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        if (strcmp(id, KINDS[i].id) == 0) return KINDS[i].kind;
    return CONTAINER_NONE;
}

bool container_init(const world_t *world, block_pos_t at, state_t state, container_t *container,
                    cr_error *error) {
    *container = (container_t){.at = at, .state = state};
    const upgrades_t *upgrades = upgrades_get(error);
    if (!upgrades) return false;
    const block_entity_type_t *type =
        block_entity_type_of(upgrades, registry_block(world->registry, state)->name);
    if (!type) return true;
    container->id = type->id;
    const bool cooks = furnace_kind_of(world->registry, state, &container->furnace.cooking);
    container->kind = cooks ? CONTAINER_FURNACE : kind_of_id(type->id);
    if (container->kind != CONTAINER_NONE) container->slot_count = type->slots;
    assert(container->slot_count <= CONTAINER_SLOT_LIMIT);
    return true;
}

const block_column_t *resident_column(const world_t *world, chunk_pos_t chunk) {
    const int slot = chunk_table_find(&world->chunks, chunk);
    return slot == NO_SLOT ? NULL : world->chunks.blocks[slot];
}

nbt_t container_find_entity(const world_t *world, block_pos_t at) {
    const block_column_t *column = resident_column(world, chunk_at(at.x, at.z));
    return column ? block_entity_at(column, at) : (nbt_t){0};
}

void container_put_identity(buffer_t *out, const container_t *container) {
    nbt_put_string(out, "id", container->id);
    nbt_put_integer(out, "x", NBT_INT, container->at.x);
    nbt_put_integer(out, "y", NBT_INT, container->at.y);
    nbt_put_integer(out, "z", NBT_INT, container->at.z);
}

static const char *block_name(const world_t *world, const container_t *container) {
    return registry_block(world->registry, container->state)->name;
}

static chunk_pos_t chunk_of(const container_t *container) {
    return chunk_at(container->at.x, container->at.z);
}

static bool put_in_version(const world_t *world, const container_t *container, nbt_t entity,
                           int version, buffer_t *out, cr_error *error) {
    assert(out->size == 0);
    if (entity.type != NBT_END) {
        const version_change_t change = {resident_column(world, chunk_of(container))->tags_version,
                                         version};
        if (!convert_block_entity(entity, block_name(world, container), change, out, error))
            return false;
    }
    if (out->size == 0) {
        if (container->id) container_put_identity(out, container);
        nbt_end_compound(out);
    }
    if (out->failed) return fail_no_memory(error);
    return true;
}

bool container_put_upgraded(const world_t *world, const container_t *container, nbt_t entity,
                            buffer_t *out, cr_error *error) {
    // A mod's block entity is never converted, so its stacks may have any form.
    text_t id = nbt_string(nbt_find(entity, "id"));
    if (text_contains(id, ':') && !text_take_prefix(&id, "minecraft:"))
        return fail(error, CR_REFUSED, "the block entity '%.*s' is a mod's", TEXT_ARGS(id));
    return put_in_version(world, container, entity, world->save->items.data_version, out, error);
}

// As in Minecraft, the last stack that names a slot has it. Any others, and those beyond the slots,
// cannot be reached from a menu. They are kept, and drop when the container is broken.
static void find_stacks(nbt_t entity, int slot_count, nbt_t by_slot[CONTAINER_SLOT_LIMIT]) {
    memset(by_slot, 0, CONTAINER_SLOT_LIMIT * sizeof *by_slot);
    nbt_t stack;
    for (nbt_cursor_t cursor = nbt_children(nbt_find(entity, "Items"));
         nbt_next(&cursor, &stack);) {
        const int64_t slot = nbt_integer(nbt_find(stack, "Slot"), 0);
        if (stack.type == NBT_COMPOUND && slot >= 0 && slot < slot_count) by_slot[slot] = stack;
    }
}

bool container_read_stack(item_table_t *items, nbt_t stored, item_stack_t *stack, cr_error *error) {
    const nbt_t data = nbt_find(nbt_find(stored, "components"), CUSTOM_DATA);
    const int64_t count = nbt_integer(nbt_find(data, "Count"), 0);
    const bool was_cut = nbt_integer(nbt_find(stored, "count"), 1) == UPGRADED_COUNT_LIMIT &&
                         count > UPGRADED_COUNT_LIMIT && count <= INT32_MAX;
    if (!was_cut) return stack_read(items, stored, stack, error);

    nbt_tree_t tree = {0};
    nbt_node_t *root = nbt_tree_open(&tree, stored);
    nbt_node_t *components = node_get(root, "components");
    node_take(node_get(components, CUSTOM_DATA), "Count");
    if (!node_first(node_get(components, CUSTOM_DATA))) node_take(components, CUSTOM_DATA);
    node_put_integer(root, "count", NBT_INT, count);
    buffer_t whole = {0};
    bool ok = nbt_tree_write(&tree, root, &whole, error);
    if (ok) ok = stack_read(items, nbt_compound_in(&whole), stack, error);
    nbt_tree_free(&tree);
    buffer_free(&whole);
    return ok;
}

static int read_time(nbt_t entity, const char *name) {
    const int64_t ticks = nbt_integer(nbt_find(entity, name), 0);
    return ticks < 0 ? 0 : ticks > INT16_MAX ? INT16_MAX : (int)ticks;
}

static void read_furnace(const item_table_t *items, nbt_t entity, container_t *container) {
    furnace_t *furnace = &container->furnace;
    const furnace_tags_t tags = furnace_tags(items->data_version);
    furnace->fuel_left = read_time(entity, tags.fuel_left);
    furnace->progress = read_time(entity, tags.progress);
    const int total = tags.fuel_total ? read_time(entity, tags.fuel_total)
                                      : furnace_burn_time(items, furnace->cooking,
                                                          container->slots[FURNACE_FUEL]);
    furnace->fuel_total = max_int(total, furnace->fuel_left);
}

static bool read_name(nbt_t entity, int version, container_t *container, cr_error *error) {
    buffer_t line = {0};
    buffer_t storage = {0};
    bool ok = put_plain_line(nbt_find(entity, "CustomName"), version, &line, error);
    text_t name = modified_utf8_decode(buffer_text(&line), &storage);
    if (ok && (line.failed || storage.failed)) ok = fail_no_memory(error);
    while (ok && name.length > 0)
        utf8_append(container->name, sizeof container->name, utf8_take(&name));
    buffer_free(&line);
    buffer_free(&storage);
    return ok;
}

static const char *find_refusal(nbt_t entity) {
    if (nbt_string(nbt_find(entity, "LootTable")).length > 0) return LOOT_REFUSAL;
    const bool is_locked = nbt_string(nbt_find(entity, "Lock")).length > 0 ||
                           nbt_find(entity, "lock").type == NBT_COMPOUND;
    return is_locked ? "It is locked." : NULL;
}

static bool read_contents(item_table_t *items, nbt_t entity, container_t *container,
                          cr_error *error) {
    nbt_t stacks[CONTAINER_SLOT_LIMIT];
    find_stacks(entity, container->slot_count, stacks);
    for (int slot = 0; slot < container->slot_count; slot++)
        if (!container_read_stack(items, stacks[slot], &container->slots[slot], error))
            return false;
    if (container->kind == CONTAINER_FURNACE) read_furnace(items, entity, container);
    container->refusal = find_refusal(entity);
    return read_name(entity, items->data_version, container, error);
}

uint64_t container_hash(nbt_t upgraded) {
    return XXH3_64bits(upgraded.payload, (size_t)(upgraded.end - upgraded.payload));
}

bool container_decode(const world_t *world, nbt_t entity, container_t *container, uint64_t *hash,
                      cr_error *error) {
    *hash = 0;
    buffer_t tags = {0};
    bool ok = container_put_upgraded(world, container, entity, &tags, error);
    if (!ok && is_tolerable(error)) {
        container->refusal = UNREADABLE_REFUSAL;
        ok = true;
    } else if (ok) {
        *hash = container_hash(nbt_compound_in(&tags));
        ok = read_contents(&world->save->items, nbt_compound_in(&tags), container, error);
    }
    buffer_free(&tags);
    return ok;
}

int container_version(const world_t *world, chunk_pos_t chunk) {
    const int own = resident_column(world, chunk)->tags_version;
    return world_is_edited_in_place(world) ? own : max_int(own, world->save->items.data_version);
}

static void put_furnace(buffer_t *out, const item_table_t *items, const container_t *container) {
    const furnace_t *furnace = &container->furnace;
    const furnace_tags_t tags = furnace_tags(items->data_version);
    const cooking_recipe_t recipe =
        cooking_recipe(items->catalog, furnace->cooking, container->slots[FURNACE_INPUT].item);
    nbt_put_integer(out, tags.fuel_left, NBT_SHORT, furnace->fuel_left);
    nbt_put_integer(out, tags.progress, NBT_SHORT, furnace->progress);
    nbt_put_integer(out, tags.cooking_total, NBT_SHORT, min_int(recipe.game_ticks, INT16_MAX));
    if (tags.fuel_total) nbt_put_integer(out, tags.fuel_total, NBT_SHORT, furnace->fuel_total);
}

// A block entity with only what has changed.
static void put_patch(buffer_t *out, const item_table_t *items, const container_t *container) {
    uint64_t filled = 0;
    for (int slot = 0; slot < container->slot_count; slot++)
        filled |= (uint64_t)!stack_is_empty(container->slots[slot]) << slot;
    filled &= container->changed;
    nbt_put_string(out, "id", container->id);
    nbt_begin_list(out, "Items", NBT_COMPOUND, __builtin_popcountll(filled));
    while (filled) {
        const int slot = take_lowest_bit(&filled);
        nbt_put_integer(out, "Slot", NBT_BYTE, slot);
        stack_put(out, items, container->slots[slot]);
        nbt_end_compound(out);
    }
    if (container->kind == CONTAINER_FURNACE) put_furnace(out, items, container);
    nbt_end_compound(out);
}

static bool is_among(nbt_t stack, const nbt_t by_slot[CONTAINER_SLOT_LIMIT]) {
    for (int slot = 0; slot < CONTAINER_SLOT_LIMIT; slot++)
        if (by_slot[slot].payload == stack.payload) return true;
    return false;
}

// The stacks that have no slot come first, so that they do not take one from the others.
static void put_patched_items(buffer_t *out, nbt_t base, nbt_t patch,
                              const container_t *container) {
    nbt_t old_stacks[CONTAINER_SLOT_LIMIT];
    nbt_t new_stacks[CONTAINER_SLOT_LIMIT];
    find_stacks(base, container->slot_count, old_stacks);
    find_stacks(patch, container->slot_count, new_stacks);
    buffer_t stacks = {0};
    int count = 0;
    nbt_t stack;
    for (nbt_cursor_t cursor = nbt_children(nbt_find(base, "Items")); nbt_next(&cursor, &stack);) {
        if (stack.type != NBT_COMPOUND || is_among(stack, old_stacks)) continue;
        nbt_put_payload(&stacks, stack);
        count++;
    }
    for (int slot = 0; slot < container->slot_count; slot++) {
        stack = container->changed >> slot & 1 ? new_stacks[slot] : old_stacks[slot];
        if (stack.type == NBT_END) continue;
        nbt_put_payload(&stacks, stack);
        count++;
    }
    nbt_put_compounds(out, "Items", &stacks, count);
    out->failed |= stacks.failed;
    buffer_free(&stacks);
}

static void put_patched(buffer_t *out, nbt_t base, nbt_t patch, const container_t *container) {
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(base); nbt_next(&cursor, &tag);) {
        nbt_t replacement;
        nbt_find_each(patch, &tag.name, 1, &replacement);
        if (replacement.type == NBT_END && !text_equals(tag.name, "Items")) nbt_put_copy(out, tag);
    }
    for (nbt_cursor_t cursor = nbt_children(patch); nbt_next(&cursor, &tag);)
        if (!text_equals(tag.name, "Items")) nbt_put_copy(out, tag);
    put_patched_items(out, base, patch, container);
    nbt_end_compound(out);
}

bool container_encode(const world_t *world, nbt_t entity, const container_t *container,
                      buffer_t *out, cr_error *error) {
    const item_table_t *items = &world->save->items;
    const version_change_t change = {items->data_version,
                                     container_version(world, chunk_of(container))};
    buffer_t base = {0};
    buffer_t patch = {0};
    buffer_t converted = {0};
    put_patch(&patch, items, container);
    bool ok = patch.failed ? fail_no_memory(error) : true;
    if (ok)
        ok = convert_block_entity(nbt_compound_in(&patch), block_name(world, container), change,
                                  &converted, error);
    if (ok) ok = put_in_version(world, container, entity, change.to, &base, error);
    if (ok) put_patched(out, nbt_compound_in(&base), nbt_compound_in(&converted), container);
    if (ok && out->failed) ok = fail_no_memory(error);
    buffer_free(&base);
    buffer_free(&patch);
    buffer_free(&converted);
    return ok;
}

bool container_check_storable(const world_t *world, const container_t *container, nbt_t entity,
                              int version, cr_error *error) {
    if (!in_place_check_chunk(world, chunk_of(container), error)) return false;
    buffer_t scratch = {0};
    lost_name_t lost = {0};
    bool ok = true;
    if (world_is_alpha(world)) {
        ok = alpha_put_block_entity(entity, version, &scratch, &lost, error);
    } else if (world_is_edited_in_place(world)) {
        const version_change_t change = {version, container_version(world, chunk_of(container))};
        ok = convert_block_entity(entity, block_name(world, container), change, &scratch, error);
    }
    buffer_free(&scratch);
    if (ok && lost.text[0])
        return fail(error, CR_REFUSED, "an Alpha world cannot hold %s", lost.text);
    return ok;
}

bool tags_edit_begin(world_t *world, chunk_pos_t chunk, block_entity_list_t entities,
                     tags_edit_t *edit, cr_error *error) {
    *edit = (tags_edit_t){.chunk = chunk};
    chunk_edit_t blocks;
    bool ok = world_begin_edit(world, chunk_table_find(&world->chunks, chunk), &blocks, error);
    ok &= world_end_edit(world, &blocks, error);
    if (!ok) return false;
    edit->is_open = true;
    edit->old_tags = shared_retain(blocks.blocks->foreign_tags);
    edit->old_version = blocks.blocks->tags_version;
    return world_add_block_entities(world, blocks.blocks, entities, error);
}

void tags_edit_end(world_t *world, tags_edit_t *edit, bool commit) {
    if (!edit->is_open) return;
    edit->is_open = false;
    const int slot = chunk_table_find(&world->chunks, edit->chunk);
    if (commit) {
        shared_release(edit->old_tags, NULL);
        world_note_contents_edit(world, slot);
        return;
    }
    block_column_t *column = world->chunks.blocks[slot];
    assert(shared_is_unique(column));
    shared_release(column->foreign_tags, NULL);
    column->foreign_tags = edit->old_tags;
    column->tags_version = edit->old_version;
}
