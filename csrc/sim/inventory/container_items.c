// What becomes of a container's contents and name when its block is broken or placed.
#include "base/numbers.h"
#include "sim/entity/entities.h"
#include "sim/inventory/containers.h"

#define CONTENTS "minecraft:container"
#define LOOT "minecraft:container_loot"
#define LOCK "minecraft:lock"
#define NAME "minecraft:custom_name"

// Besides a list of stacks, the single ones of a decorated pot, a jukebox and a lectern.
static const char *const HOLDING_TAGS[] = {"Items", "item", "RecordItem", "Book"};

static bool is_holding_tag(nbt_t tag) {
    return text_is_one_of(tag.name, HOLDING_TAGS, COUNT_OF(HOLDING_TAGS));
}

// Walks the stacks in such a tag.
static nbt_cursor_t stacks_in(nbt_t tag) {
    if (!is_holding_tag(tag)) return (nbt_cursor_t){0};
    if (tag.type == NBT_COMPOUND) return (nbt_cursor_t){tag.payload, tag.end, NBT_COMPOUND, NULL};
    return nbt_children(tag);
}

static int count_stacks(nbt_t entity) {
    int count = 0;
    nbt_t tag, stack;
    for (nbt_cursor_t tags = nbt_children(entity); nbt_next(&tags, &tag);)
        for (nbt_cursor_t stacks = stacks_in(tag); nbt_next(&stacks, &stack);) count++;
    return count;
}

// Appends the block entity's payload without its first `count` stacks.
static void put_without_stacks(buffer_t *out, nbt_t entity, int count) {
    nbt_t tag, stack;
    for (nbt_cursor_t tags = nbt_children(entity); nbt_next(&tags, &tag);) {
        buffer_t kept = {0};
        int kept_count = 0;
        for (nbt_cursor_t stacks = stacks_in(tag); nbt_next(&stacks, &stack);) {
            if (count-- > 0 || stack.type != NBT_COMPOUND) continue;
            nbt_put_payload(&kept, stack);
            kept_count++;
        }
        if (text_equals(tag.name, "Items")) nbt_put_compounds(out, "Items", &kept, kept_count);
        else if (!is_holding_tag(tag) || kept_count > 0) nbt_put_copy(out, tag);
        out->failed |= kept.failed;
        buffer_free(&kept);
    }
    nbt_end_compound(out);
}

static bool begin_storing(simulation_t *simulation, block_pos_t at, const buffer_t *payload,
                          tags_edit_t *edit, cr_error *error) {
    *edit = (tags_edit_t){0};
    if (payload->failed) return fail_no_memory(error);
    const block_entity_list_t entities = {payload, 1, simulation->items->data_version};
    return tags_edit_begin(simulation->world, chunk_at(at.x, at.z), entities, edit, error);
}

static bool begin_removing(simulation_t *simulation, block_pos_t at, nbt_t entity, int count,
                           tags_edit_t *edit, cr_error *error) {
    buffer_t payload = {0};
    put_without_stacks(&payload, entity, count);
    const bool ok = begin_storing(simulation, at, &payload, edit, error);
    buffer_free(&payload);
    return ok;
}

static bool drop_stacks(simulation_t *simulation, block_pos_t at, nbt_t entity, int *dropped,
                        cr_error *error) {
    nbt_t tag, stored;
    for (nbt_cursor_t tags = nbt_children(entity); nbt_next(&tags, &tag);) {
        for (nbt_cursor_t stacks = stacks_in(tag); nbt_next(&stacks, &stored); ++*dropped) {
            item_stack_t stack;
            if (!container_read_stack(simulation->items, stored, &stack, error)) return false;
            if (stack_is_empty(stack)) continue;
            if (!entities_drop_from_block(simulation, at, &stack, error)) return false;
            if (!stack_is_empty(stack))
                return fail(error, CR_REFUSED, "the contents of (%d, %d, %d) cannot be dropped",
                            at.x, at.y, at.z);
        }
    }
    return true;
}

// If a stack cannot be dropped, it and those after it stay in the container.
static bool drop_contents(simulation_t *simulation, block_pos_t at, nbt_t entity, cr_error *error) {
    const int count = count_stacks(entity);
    if (count == 0) return true;
    int dropped = 0;
    tags_edit_t edit;
    bool ok = begin_removing(simulation, at, entity, count, &edit, error);
    if (ok) ok = drop_stacks(simulation, at, entity, &dropped, error);
    tags_edit_end(simulation->world, &edit, ok);
    if (ok || dropped == 0) return ok;
    cr_error later_error; // the first failure is the one reported
    const bool is_removed = begin_removing(simulation, at, entity, dropped, &edit, &later_error);
    tags_edit_end(simulation->world, &edit, is_removed);
    return false;
}

static void put_renamed(buffer_t *out, const char *name, nbt_t tag) {
    if (tag.type == NBT_END) return;
    tag.name = text_of(name);
    nbt_put_copy(out, tag);
}

static void put_children_except(buffer_t *out, nbt_t compound, const char *const *names,
                                int count) {
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(compound); nbt_next(&cursor, &tag);)
        if (!text_is_one_of(tag.name, names, count)) nbt_put_copy(out, tag);
}

static void put_contents_component(buffer_t *out, nbt_t stacks) {
    static const char *const SLOT[] = {"Slot"};
    if (stacks.type != NBT_LIST || nbt_count(stacks) == 0) return;
    nbt_begin_list(out, CONTENTS, NBT_COMPOUND, nbt_count(stacks));
    nbt_t stack;
    for (nbt_cursor_t cursor = nbt_children(stacks); nbt_next(&cursor, &stack);) {
        nbt_put_integer(out, "slot", NBT_INT, (uint8_t)nbt_integer(nbt_find(stack, "Slot"), 0));
        nbt_begin_compound(out, "item");
        put_children_except(out, stack, SLOT, 1);
        nbt_end_compound(out);
        nbt_end_compound(out);
    }
}

static const char *const OWN_COMPONENTS[] = {CONTENTS, LOOT, LOCK, NAME};

static void put_box_components(buffer_t *out, nbt_t entity) {
    put_contents_component(out, nbt_find(entity, "Items"));
    const nbt_t old_lock = nbt_find(entity, "Lock");
    put_renamed(out, LOCK, nbt_string(old_lock).length > 0 ? old_lock : nbt_find(entity, "lock"));
    if (nbt_string(nbt_find(entity, "LootTable")).length > 0) {
        nbt_begin_compound(out, LOOT);
        put_renamed(out, "loot_table", nbt_find(entity, "LootTable"));
        put_renamed(out, "seed", nbt_find(entity, "LootTableSeed"));
        nbt_end_compound(out);
    }
    put_children_except(out, nbt_find(entity, "components"), OWN_COMPONENTS,
                        COUNT_OF(OWN_COMPONENTS));
}

// The carrier becomes the container's own item, with the components that it keeps.
static bool fill_carrier(item_table_t *items, const container_t *container, nbt_t entity,
                         item_stack_t *carrier, cr_error *error) {
    const item_t item = catalog_item_of_state(items->catalog, items->registry, container->state);
    const bool is_box = container->kind == CONTAINER_SHULKER_BOX;
    if (item == ITEM_NONE || (!is_box && carrier->item != item)) return true;
    buffer_t tags = {0};
    nbt_put_string(&tags, "id", catalog_item(items->catalog, item)->name);
    nbt_put_integer(&tags, "count", NBT_INT, max_int(carrier->count, 1));
    nbt_begin_compound(&tags, "components");
    put_renamed(&tags, NAME, nbt_find(entity, "CustomName"));
    if (is_box) put_box_components(&tags, entity);
    nbt_end_compound(&tags);
    nbt_end_compound(&tags);
    item_stack_t filled = {0};
    const bool ok = tags.failed ? fail_no_memory(error)
                                : stack_read(items, nbt_compound_in(&tags), &filled, error);
    if (ok && filled.tags) *carrier = filled;
    buffer_free(&tags);
    return ok;
}

// `tags` stays empty if the cell has no block entity, or one that cannot be understood.
static bool read_tags(simulation_t *simulation, block_pos_t at, container_t *container,
                      buffer_t *tags, cr_error *error) {
    const world_t *world = simulation->world;
    if (container_find_entity(world, at).type == NBT_END) return true;
    const terrain_t terrain = world_terrain(world);
    if (!container_init(world, at, terrain_state(&terrain, at), container, error)) return false;
    if (!container->id) return true;
    if (container->kind == CONTAINER_FURNACE &&
        !containers_flush_chunk(simulation, chunk_at(at.x, at.z), error))
        return false;
    if (container_put_upgraded(world, container, container_find_entity(world, at), tags, error))
        return true;
    tags->size = 0;
    return is_tolerable(error);
}

bool container_check_empty(simulation_t *simulation, block_pos_t at, const char **refusal,
                           cr_error *error) {
    container_t container = {0};
    buffer_t tags = {0};
    const bool ok = read_tags(simulation, at, &container, &tags, error);
    const bool is_understood = tags.size > 0;
    buffer_free(&tags);
    *refusal = NULL;
    if (!ok) return false;
    const nbt_t entity = container_find_entity(simulation->world, at);
    const bool has_loot =
        container.kind != CONTAINER_NONE && nbt_string(nbt_find(entity, "LootTable")).length > 0;
    if (!has_loot && count_stacks(entity) == 0) return true;
    if (!is_understood) *refusal = UNREADABLE_REFUSAL;
    else if (has_loot && container.kind != CONTAINER_SHULKER_BOX) *refusal = LOOT_REFUSAL;
    else if (!entities_can_exist_at(simulation, at))
        *refusal = "Items cannot lie on the ground in this world. Empty it first.";
    return true;
}

bool container_empty(simulation_t *simulation, block_pos_t at, item_stack_t *carrier,
                     cr_error *error) {
    container_t container = {0};
    buffer_t tags = {0};
    bool ok = read_tags(simulation, at, &container, &tags, error);
    if (ok && tags.size > 0) {
        const nbt_t entity = nbt_compound_in(&tags);
        if (carrier && container.kind != CONTAINER_NONE)
            ok = fill_carrier(simulation->items, &container, entity, carrier, error);
        const bool is_carried = container.kind == CONTAINER_SHULKER_BOX && carrier && carrier->tags;
        if (ok && !is_carried && entities_can_exist_at(simulation, at))
            ok = drop_contents(simulation, at, entity, error);
    }
    buffer_free(&tags);
    return ok;
}

static void put_items_tag(buffer_t *out, nbt_t contents) {
    static const char *const SLOT[] = {"Slot"};
    const int count = contents.type == NBT_LIST ? nbt_count(contents) : 0;
    nbt_begin_list(out, "Items", count > 0 ? NBT_COMPOUND : NBT_END, count);
    nbt_t entry;
    for (nbt_cursor_t cursor = nbt_children(contents); count > 0 && nbt_next(&cursor, &entry);) {
        nbt_put_integer(out, "Slot", NBT_BYTE, nbt_integer(nbt_find(entry, "slot"), 0));
        put_children_except(out, nbt_find(entry, "item"), SLOT, 1);
        nbt_end_compound(out);
    }
}

static void put_other_components(buffer_t *out, nbt_t components) {
    buffer_t others = {0};
    put_children_except(&others, components, OWN_COMPONENTS, COUNT_OF(OWN_COMPONENTS));
    if (others.size > 0) {
        nbt_begin_compound(out, "components");
        buffer_append(out, others.data, others.size);
        nbt_end_compound(out);
    }
    out->failed |= others.failed;
    buffer_free(&others);
}

// Appends nothing if the stack has no components, or its block is no container.
static bool put_placed(const simulation_t *simulation, block_pos_t at, item_stack_t placed,
                       container_t *container, buffer_t *out, cr_error *error) {
    const nbt_t components = stack_components(simulation->items, placed);
    if (components.type == NBT_END) return true;
    const state_t state = stack_block(simulation->items, placed);
    if (!container_init(simulation->world, at, state, container, error)) return false;
    if (container->kind == CONTAINER_NONE) return true;
    container_put_identity(out, container);
    put_items_tag(out, nbt_find(components, CONTENTS));
    put_renamed(out, "CustomName", nbt_find(components, NAME));
    const nbt_t lock = nbt_find(components, LOCK);
    put_renamed(out, lock.type == NBT_STRING ? "Lock" : "lock", lock);
    put_renamed(out, "LootTable", nbt_find(nbt_find(components, LOOT), "loot_table"));
    put_renamed(out, "LootTableSeed", nbt_find(nbt_find(components, LOOT), "seed"));
    put_other_components(out, components);
    nbt_end_compound(out);
    if (out->failed) return fail_no_memory(error);
    return true;
}

bool container_place(simulation_t *simulation, block_pos_t at, item_stack_t placed,
                     cr_error *error) {
    container_t container = {0};
    buffer_t tags = {0};
    tags_edit_t edit = {0};
    bool ok = put_placed(simulation, at, placed, &container, &tags, error);
    if (ok && tags.size > 0) ok = begin_storing(simulation, at, &tags, &edit, error);
    tags_edit_end(simulation->world, &edit, ok);
    buffer_free(&tags);
    return ok;
}
