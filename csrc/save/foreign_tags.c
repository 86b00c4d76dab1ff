#include "save/foreign_tags.h"

#include "base/numbers.h"
#include "base/shared.h"

enum { OLD_ID, NEW_ID };

static const char *const IDS[][2] = {
    {"Airportal", "minecraft:end_portal"},
    {"Banner", "minecraft:banner"},
    {"Beacon", "minecraft:beacon"},
    {"Cauldron", "minecraft:brewing_stand"},
    {"Chest", "minecraft:chest"},
    {"Comparator", "minecraft:comparator"},
    {"Control", "minecraft:command_block"},
    {"DLDetector", "minecraft:daylight_detector"},
    {"Dropper", "minecraft:dropper"},
    {"EnchantTable", "minecraft:enchanting_table"},
    {"EndGateway", "minecraft:end_gateway"},
    {"EnderChest", "minecraft:ender_chest"},
    {"FlowerPot", "minecraft:flower_pot"},
    {"Furnace", "minecraft:furnace"},
    {"Hopper", "minecraft:hopper"},
    {"MobSpawner", "minecraft:mob_spawner"},
    {"Music", "minecraft:noteblock"},
    {"Piston", "minecraft:piston"},
    {"RecordPlayer", "minecraft:jukebox"},
    {"Sign", "minecraft:sign"},
    {"Skull", "minecraft:skull"},
    {"Structure", "minecraft:structure_block"},
    {"Trap", "minecraft:dispenser"},
};

static text_t translate_id(text_t id, int from, int to) {
    for (int i = 0; i < COUNT_OF(IDS); i++)
        if (text_equals(id, IDS[i][from])) return text_of(IDS[i][to]);
    return id;
}

text_t block_entity_new_id(text_t id) { return translate_id(id, OLD_ID, NEW_ID); }

text_t block_entity_old_id(text_t id) { return translate_id(id, NEW_ID, OLD_ID); }

void put_with_string(buffer_t *out, nbt_t compound, const char *name, text_t value) {
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(compound); nbt_next(&cursor, &tag);) {
        if (text_equals(tag.name, name)) nbt_put_text(out, name, value);
        else nbt_put_copy(out, tag);
    }
    nbt_end_compound(out);
}

nbt_t foreign_tags_of(const block_column_t *column) {
    const uint8_t *tags = column->foreign_tags;
    if (!tags) return (nbt_t){0};
    return (nbt_t){.type = NBT_COMPOUND, .payload = tags, .end = tags + shared_size(tags)};
}

bool foreign_tags_set(block_column_t *column, buffer_t *tags) {
    const bool is_empty = tags->size == 0;
    nbt_end_compound(tags);
    uint8_t *kept = tags->failed || is_empty ? NULL : shared_copy(tags->data, tags->size);
    const bool ok = kept || (is_empty && !tags->failed);
    buffer_free(tags);
    if (!ok) return false;
    shared_release(column->foreign_tags, NULL);
    column->foreign_tags = kept;
    return true;
}

bool position_from_tags(const nbt_t tags[AXIS_COUNT], block_pos_t *at) {
    const int64_t x = nbt_integer(tags[AXIS_X], INT64_MAX);
    const int64_t y = nbt_integer(tags[AXIS_Y], INT64_MAX);
    const int64_t z = nbt_integer(tags[AXIS_Z], INT64_MAX);
    *at = (block_pos_t){(int32_t)x, (int32_t)y, (int32_t)z};
    return at->x == x && at->y == y && at->z == z;
}

bool block_entity_position(nbt_t entity, block_pos_t *at) {
    static const text_t NAMES[] = {TEXT_LITERAL("x"), TEXT_LITERAL("y"), TEXT_LITERAL("z")};
    nbt_t tags[AXIS_COUNT];
    nbt_find_each(entity, NAMES, AXIS_COUNT, tags);
    return position_from_tags(tags, at);
}

// Frees the items.
static bool set_block_entities(block_column_t *column, buffer_t *items, int count) {
    buffer_t tags = {0};
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(foreign_tags_of(column)); nbt_next(&cursor, &tag);)
        if (!text_equals(tag.name, BLOCK_ENTITIES)) nbt_put_copy(&tags, tag);
    if (count > 0) nbt_put_compounds(&tags, BLOCK_ENTITIES, items, count);
    buffer_free(items);
    return foreign_tags_set(column, &tags);
}

static bool is_among(nbt_t entity, const map_t *cells) {
    block_pos_t at;
    return block_entity_position(entity, &at) &&
           map_get(cells, chunk_key((chunk_pos_t){at.y, cell_index(at.x, 0, at.z)})) != MAP_ABSENT;
}

// A cell has at most one, so a new one takes the place of an old.
bool block_entities_add(block_column_t *column, const buffer_t *items, int count) {
    if (count == 0 || items->failed) return !items->failed;
    map_t cells = {0};
    buffer_t all = {0};
    nbt_t entity;
    block_pos_t at;
    for (nbt_cursor_t cursor = {items->data, items->data + items->size, NBT_COMPOUND, NULL};
         nbt_next(&cursor, &entity);)
        if (block_entity_position(entity, &at))
            all.failed |=
                !map_put(&cells, chunk_key((chunk_pos_t){at.y, cell_index(at.x, 0, at.z)}), 0);
    for (nbt_cursor_t cursor = nbt_children(block_entities_of(column));
         nbt_next(&cursor, &entity);) {
        if (entity.type != NBT_COMPOUND || is_among(entity, &cells)) continue;
        nbt_put_payload(&all, entity);
        count++;
    }
    buffer_append(&all, items->data, items->size);
    map_free(&cells);
    return set_block_entities(column, &all, count);
}

static bool is_replaced(nbt_t entity, const block_column_t *column, const block_column_t *before,
                        const registry_t *registry, extent_t extent) {
    block_pos_t at;
    if (!block_entity_position(entity, &at) || !extent_holds(extent, at.y)) return false;
    const int y = at.y - extent.min_y;
    // By name, since each state that no definition has is a block of its own.
    return strcmp(registry_block(registry, block_column_get(column, at.x, y, at.z))->name,
                  registry_block(registry, block_column_get(before, at.x, y, at.z))->name) != 0;
}

bool block_entities_drop_replaced(block_column_t *column, const block_column_t *before,
                                  const registry_t *registry, extent_t extent) {
    const nbt_t entities = block_entities_of(column);
    buffer_t kept = {0};
    int count = 0;
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(entities); nbt_next(&cursor, &entity);) {
        if (entity.type != NBT_COMPOUND || is_replaced(entity, column, before, registry, extent))
            continue;
        nbt_put_payload(&kept, entity);
        count++;
    }
    if (count < nbt_count(entities)) return set_block_entities(column, &kept, count);
    buffer_free(&kept);
    return true;
}
