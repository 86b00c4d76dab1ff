#include "storage/anvil/stored_chunk.h"

#include <string.h>

#include "base/numbers.h"
#include "storage/anvil/palette_entry.h"
#include "storage/level/level.h"

enum { CLASSIC_SECTIONS = 16, NEWEST_KNOWN_VERSION = 5126 };

static bool is_any_of(nbt_t status, const char *first, const char *second, const char *third) {
    text_t name = nbt_string(status);
    text_take_prefix(&name, "minecraft:");
    return text_equals(name, first) || text_equals(name, second) || text_equals(name, third);
}

// Minecraft marks an upgraded chunk from before 1.18 as unfinished until it has generated the
// terrain below y 0. Its blocks are all there, so it counts as finished.
static bool is_finished(nbt_t status, nbt_t retrogen) {
    return status.type == NBT_END || is_any_of(status, "full", "fullchunk", "postprocessed") ||
           is_any_of(nbt_find(retrogen, "target_status"), "heightmaps", "spawn", "full");
}

// Takes one pass over the tags, since each nbt_find would step over all the earlier ones again.
static void find_parts(stored_chunk_t *chunk) {
    nbt_t status = {0};
    nbt_t retrogen = {0};

    bool states_format = false;
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(chunk->body); nbt_next(&cursor, &tag);) {
        if (text_equals(tag.name, "sections") || text_equals(tag.name, "Sections"))
            chunk->sections = tag;
        if (text_equals(tag.name, "block_entities") || text_equals(tag.name, "TileEntities"))
            chunk->block_entities = tag;
        if (text_equals(tag.name, "Blocks")) chunk->column_ids = tag;
        if (text_equals(tag.name, "Status")) status = tag;
        if (text_equals(tag.name, "below_zero_retrogen")) retrogen = tag;
        chunk->is_cratons |= text_equals(tag.name, SAVED_AT);
        states_format |= text_equals(tag.name, CHUNK_FORMAT);
    }
    chunk->is_format_1 = chunk->is_cratons && !states_format && chunk->data_version == DATA_VERSION;
    chunk->is_full = is_finished(status, (nbt_t){0});
    chunk->is_finished = is_finished(status, retrogen);
    // Between 1.13 and 1.17, an empty list of sections may be left out.
    if (chunk->sections.type == NBT_END && status.type != NBT_END &&
        (chunk->is_wrapped || !chunk->is_finished)) {
        static const uint8_t EMPTY_LIST[5];
        chunk->sections =
            (nbt_t){NBT_LIST, {"", 0}, EMPTY_LIST, .end = EMPTY_LIST + sizeof EMPTY_LIST};
    }
}

bool stored_chunk_parse_indexed(const buffer_t *nbt, nbt_index_t *index, stored_chunk_t *chunk,
                                cr_error *error) {
    nbt_t root;
    if (!nbt_parse_indexed(nbt->data, nbt->size, index, &root, error)) return false;
    *chunk = (stored_chunk_t){.body = root};
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(root); nbt_next(&cursor, &tag);) {
        if (text_equals(tag.name, "DataVersion")) chunk->data_version = (int)nbt_integer(tag, 0);
        if (!text_equals(tag.name, "Level") || tag.type != NBT_COMPOUND) continue;
        chunk->body = tag;
        chunk->is_wrapped = true;
    }
    find_parts(chunk);
    return true;
}

bool stored_chunk_has_known_layout(const stored_chunk_t *chunk) {
    if (chunk->sections.type == NBT_END) return chunk->column_ids.type != NBT_END;
    if (chunk->data_version <= NEWEST_KNOWN_VERSION || !chunk->is_finished) return true;
    nbt_t section;
    for (nbt_cursor_t cursor = nbt_children(chunk->sections); nbt_next(&cursor, &section);)
        if (section_palette(section).type == NBT_LIST) return true;
    return false;
}

bool stored_chunk_position(const stored_chunk_t *chunk, chunk_pos_t *position) {
    const int64_t x = nbt_integer(nbt_find(chunk->body, "xPos"), INT64_MAX);
    const int64_t z = nbt_integer(nbt_find(chunk->body, "zPos"), INT64_MAX);
    *position = (chunk_pos_t){(int32_t)x, (int32_t)z};
    return position->x == x && position->z == z;
}

nbt_t stored_chunk_entities(const stored_chunk_t *chunk) {
    const nbt_t list = nbt_find(chunk->body, chunk->is_wrapped ? "Entities" : "entities");
    return list.type == NBT_LIST ? list : (nbt_t){0};
}

bool stored_chunk_may_be_built_on(const stored_chunk_t *chunk) {
    static const text_t NAMES[] = {TEXT_LITERAL("InhabitedTime"), TEXT_LITERAL(BUILT_ON)};
    nbt_t tags[COUNT_OF(NAMES)];
    nbt_find_each(chunk->body, NAMES, COUNT_OF(NAMES), tags);
    return chunk->is_format_1 || tags[0].type == NBT_END || nbt_integer(tags[1], 0) != 0;
}

nbt_t section_palette(nbt_t section) {
    const nbt_t container = nbt_find(section, "block_states");
    return container.type != NBT_END ? nbt_find(container, "palette")
                                     : nbt_find(section, "Palette");
}

bool section_y_of(nbt_t section, int *y, cr_error *error) {
    return section_y_from_tag(nbt_find(section, "Y"), y, error);
}

bool section_y_from_tag(nbt_t tag, int *y, cr_error *error) {
    const int64_t value = nbt_integer(tag, INT64_MAX);
    *y = (int)value;
    if (value >= INT8_MIN && value <= INT8_MAX) return true;
    return fail(error, CR_DAMAGED, "a section has no valid Y");
}

// Since 1.18 every section is stored. Before that only those with blocks are, but the length of the
// biome array gives the height.
extent_t stored_chunk_extent(const stored_chunk_t *chunk) {
    if (chunk->sections.type != NBT_LIST) return (extent_t){0, OLD_HEIGHT};
    int low = 0;
    int end = CLASSIC_SECTIONS;
    nbt_t section;
    for (nbt_cursor_t cursor = nbt_children(chunk->sections); nbt_next(&cursor, &section);) {
        int y = 0;
        cr_error ignored;
        if (!section_y_of(section, &y, &ignored) ||
            (!nbt_find(section, "block_states").type && !nbt_find(section, "BlockStates").type))
            continue;
        low = min_int(low, y);
        end = max_int(end, y + 1);
    }
    const int by_biomes = nbt_count(nbt_find(chunk->body, "Biomes")) / SECTION_BIOMES;
    end = max_int(end, low + min_int(by_biomes, SECTION_LIMIT));
    return (extent_t){low * SECTION_SIZE, (end - low) * SECTION_SIZE};
}

static bool names_only_air(nbt_t palette) {
    nbt_t entry;
    state_name_t name;
    cr_error ignored;
    for (nbt_cursor_t cursor = nbt_children(palette); nbt_next(&cursor, &entry);) {
        if (!palette_entry_read(entry, &name, &ignored)) return false;
        if (!text_equals(name.block, "minecraft:air")) return false;
    }
    return true;
}

static bool names_only_plains(nbt_t palette) {
    nbt_t entry;
    for (nbt_cursor_t cursor = nbt_children(palette); nbt_next(&cursor, &entry);)
        if (!text_equals(nbt_string(palette_entry_unwrap(entry)), "minecraft:plains")) return false;
    return true;
}

bool stored_chunk_is_empty(const stored_chunk_t *chunk) {
    if (chunk->is_wrapped || chunk->sections.type != NBT_LIST) return false;
    if (nbt_count(chunk->block_entities) > 0 || nbt_count(stored_chunk_entities(chunk)) > 0)
        return false;
    int block_sections = 0;
    nbt_t section;
    for (nbt_cursor_t cursor = nbt_children(chunk->sections); nbt_next(&cursor, &section);) {
        const nbt_t palette = section_palette(section);
        if (!names_only_air(palette)) return false;
        if (!names_only_plains(nbt_find(nbt_find(section, "biomes"), "palette"))) return false;
        block_sections += nbt_count(palette) > 0;
    }
    return block_sections > 0;
}

int stored_chunk_floor(const stored_chunk_t *chunk) {
    int lowest = 0;
    nbt_t section;
    for (nbt_cursor_t cursor = nbt_children(chunk->sections); nbt_next(&cursor, &section);) {
        int y = 0;
        cr_error ignored;
        if (section_y_of(section, &y, &ignored) && y < lowest &&
            !names_only_air(section_palette(section)))
            lowest = y;
    }
    return lowest * SECTION_SIZE;
}
