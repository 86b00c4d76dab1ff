#include "storage/anvil/stored_ticks.h"

#include "chunk/ticks.h"
#include "content/block/behaviour/behaviour.h"
#include "storage/anvil/block_entities.h"
#include "storage/anvil/foreign_tags.h"

// Craton's own tag in a tick: its tick_kind_t, for the kinds after the fluids. Minecraft's ticks of
// the same blocks lack it, and are carried untouched.
#define TICK_KIND "CratonKind"

// Each fluid's still and flowing name.
static const char *const FLUID_NAMES[][2] = {
    [TICK_WATER] = {"minecraft:water", "minecraft:flowing_water"},
    [TICK_LAVA] = {"minecraft:lava", "minecraft:flowing_lava"},
};

static bool find_kind(const registry_t *registry, text_t name, bool of_fluids, tick_kind_t *kind) {
    if (of_fluids) {
        for (*kind = TICK_WATER; *kind <= TICK_LAVA; ++*kind)
            if (text_is_one_of(name, FLUID_NAMES[*kind], 2)) return true;
        return false;
    }
    *kind = TICK_FALL;
    const int block = name_map_get(&registry->block_by_name, name);
    return block != MAP_ABSENT && behaviour_of(&registry->blocks[block])->falls;
}

static bool read_tick(nbt_t item, const registry_t *registry, extent_t extent, bool of_fluids,
                      pending_tick_t *tick) {
    enum { X, Y, Z, DELAY, PRIORITY, NAME, KIND, FIELDS };
    static const text_t NAMES[FIELDS] = {
        TEXT_LITERAL("x"), TEXT_LITERAL("y"), TEXT_LITERAL("z"),      TEXT_LITERAL("t"),
        TEXT_LITERAL("p"), TEXT_LITERAL("i"), TEXT_LITERAL(TICK_KIND)};
    nbt_t fields[FIELDS];
    nbt_find_each(item, NAMES, FIELDS, fields);
    block_pos_t at;
    tick_kind_t kind = TICK_FALL;
    const int64_t delay = nbt_integer(fields[DELAY], INT64_MAX);
    if (!position_from_tags(&fields[X], &at) || !extent_contains(extent, at.y) ||
        delay < INT16_MIN || delay > INT16_MAX || nbt_integer(fields[PRIORITY], 0) != 0)
        return false;
    const int64_t own_kind = nbt_integer(fields[KIND], 0);
    if (!of_fluids && own_kind > TICK_LAVA && own_kind < TICK_KINDS) kind = (tick_kind_t)own_kind;
    else if (!find_kind(registry, nbt_string(fields[NAME]), of_fluids, &kind)) return false;
    *tick = pending_tick(extent, at, kind, (int)delay);
    return true;
}

// Moves the list's ticks into the column where possible, and appends the rest to `tags`.
static void adopt_list(block_column_t *column, const registry_t *registry, extent_t extent,
                       nbt_t list, buffer_t *tags) {
    const bool of_fluids = text_equals(list.name, FLUID_TICKS);
    buffer_t left = {0};
    int count = 0;
    nbt_t item;
    for (nbt_cursor_t cursor = nbt_children(list); nbt_next(&cursor, &item);) {
        pending_tick_t tick;
        if (read_tick(item, registry, extent, of_fluids, &tick)) {
            tags->failed |= !ticks_add(column, tick);
        } else if (item.type == NBT_COMPOUND) {
            nbt_put_payload(&left, item);
            count++;
        }
    }
    if (count > 0) nbt_put_compounds(tags, of_fluids ? FLUID_TICKS : BLOCK_TICKS, &left, count);
    buffer_free(&left);
}

bool stored_ticks_adopt(block_column_t *column, const registry_t *registry, extent_t extent) {
    const nbt_t kept = foreign_tags_of(column);
    if (!kept.type) return true;
    buffer_t tags = {0};
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(kept); nbt_next(&cursor, &tag);) {
        if (is_tick_list(tag.name)) adopt_list(column, registry, extent, tag, &tags);
        else nbt_put_copy(&tags, tag);
    }
    return foreign_tags_set(column, &tags);
}

static bool applies_to(const registry_t *registry, pending_tick_t tick, state_t state) {
    if (tick.kind == TICK_FALL) return behaviour_of(registry_block(registry, state))->falls;
    if (tick_is_fluid(tick.kind)) return registry->fluid[state] == tick.kind;
    return state != STATE_AIR;
}

// A tick whose block has gone does nothing, so any name of the right kind will do.
static const char *name_of(const registry_t *registry, pending_tick_t tick, state_t state) {
    const bool is_live = applies_to(registry, tick, state);
    if (!tick_is_fluid(tick.kind))
        return is_live ? registry_block(registry, state)->name : "minecraft:sand";
    return FLUID_NAMES[tick.kind][is_live && registry->fluid_level[state] > 0];
}

// Appends the tags that follow the block's name or number, and ends the compound.
static void end_tick(buffer_t *out, block_pos_t at, pending_tick_t tick) {
    nbt_put_integer(out, "x", NBT_INT, at.x);
    nbt_put_integer(out, "y", NBT_INT, at.y);
    nbt_put_integer(out, "z", NBT_INT, at.z);
    nbt_put_integer(out, "t", NBT_INT, tick.delay);
    nbt_put_integer(out, "p", NBT_INT, 0);
    if (tick.kind > TICK_LAVA) nbt_put_integer(out, TICK_KIND, NBT_BYTE, tick.kind);
    nbt_end_compound(out);
}

static void put_list(buffer_t *out, const store_t *store, const chunk_snapshot_t *chunk,
                     bool of_fluids) {
    const char *name = of_fluids ? FLUID_TICKS : BLOCK_TICKS;
    const block_column_t *column = chunk->blocks;
    buffer_t items = {0};
    int count = 0;
    nbt_t item;
    for (nbt_cursor_t cursor = nbt_children(nbt_find(foreign_tags_of(column), name));
         nbt_next(&cursor, &item); count++)
        nbt_put_payload(&items, item);
    for (int i = 0; i < column->tick_count; i++) {
        const pending_tick_t tick = column->ticks[i];
        if (tick_is_fluid(tick.kind) != of_fluids) continue;
        const state_t state = block_column_get(column, tick.x, tick.y, tick.z);
        nbt_put_string(&items, "i", name_of(store->registry, tick, state));
        end_tick(&items, tick_position(store->extent, chunk->position, tick), tick);
        count++;
    }
    if (count > 0) nbt_put_compounds(out, name, &items, count);
    else nbt_begin_list(out, name, NBT_END, 0);
    buffer_free(&items);
}

void stored_ticks_put(buffer_t *out, const store_t *store, const chunk_snapshot_t *chunk) {
    put_list(out, store, chunk, false);
    put_list(out, store, chunk, true);
}

static bool was_adopted(nbt_t item, const block_column_t *old_blocks, extent_t extent) {
    block_pos_t at;
    if (!old_blocks || !block_entity_position(item, &at) || !extent_contains(extent, at.y))
        return false;
    for (tick_kind_t kind = TICK_FALL; kind < TICK_KINDS; kind++)
        if (ticks_contain(old_blocks, pending_tick(extent, at, kind, 0))) return true;
    return false;
}

void stored_ticks_put_numbered(buffer_t *out, const store_t *store, const chunk_snapshot_t *chunk,
                               const uint8_t ids[OLD_CHUNK_CELLS], nbt_t old,
                               const block_column_t *old_blocks) {
    const block_column_t *column = chunk->blocks;
    buffer_t items = {0};
    int count = 0;
    nbt_t item;
    for (nbt_cursor_t cursor = nbt_children(old); nbt_next(&cursor, &item);) {
        if (item.type != NBT_COMPOUND || was_adopted(item, old_blocks, store->extent)) continue;
        nbt_put_payload(&items, item);
        count++;
    }
    for (int i = 0; i < column->tick_count; i++) {
        const pending_tick_t tick = column->ticks[i];
        if (tick.y >= OLD_HEIGHT ||
            !applies_to(store->registry, tick, block_column_get(column, tick.x, tick.y, tick.z)))
            continue;
        nbt_put_integer(&items, "i", NBT_INT, ids[old_cell_index(tick.x, tick.y, tick.z)]);
        end_tick(&items, tick_position(store->extent, chunk->position, tick), tick);
        count++;
    }
    if (count > 0 || old.type != NBT_END) nbt_put_compounds(out, OLD_TICKS, &items, count);
    buffer_free(&items);
}
