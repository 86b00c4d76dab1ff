#include <string.h>

#include "base/numbers.h"
#include "base/shared.h"
#include "block/biome.h"
#include "block/state_name.h"
#include "save/anvil_chunk.h"
#include "save/packed.h"

typedef bool read_entry_t(nbt_t entry, registry_t *registry, uint16_t *id, cr_error *error);

static bool read_state(nbt_t entry, registry_t *registry, uint16_t *id, cr_error *error) {
    state_name_t name = {.block = nbt_string(nbt_find(entry, "Name"))};
    if (name.block.length == 0) return fail(error, CR_DAMAGED, "a palette entry has no Name");
    nbt_t property;
    for (nbt_cursor_t cursor = nbt_children(nbt_find(entry, "Properties"));
         nbt_next(&cursor, &property);) {
        if (name.pair_count == PROPERTY_LIMIT || property.type != NBT_STRING)
            return fail(error, CR_DAMAGED, "%.*s does not have up to %d text properties",
                        TEXT_ARGS(name.block), PROPERTY_LIMIT);
        name.pairs[name.pair_count++] = (property_pair_t){property.name, nbt_string(property)};
    }
    return state_resolve(registry, &name, UNKNOWN_KEPT, id, error);
}

static bool read_biome(nbt_t entry, registry_t *registry, uint16_t *id, cr_error *error) {
    uint8_t biome = BIOME_DEFAULT;
    if (nbt_string(entry).length == 0) return fail(error, CR_DAMAGED, "a biome has no name");
    if (!biome_intern(registry, nbt_string(entry), &biome, error)) return false;
    *id = biome;
    return true;
}

// Reads a palette and its packed indices into `count` ids.
static bool read_container(nbt_t container, read_entry_t *read_entry, int bits_at_least,
                           registry_t *registry, uint16_t *ids, int count, cr_error *error) {
    const nbt_t entries = nbt_find(container, "palette");
    const int size = entries.type == NBT_LIST ? nbt_count(entries) : 0;
    if (size < 1 || size > SECTION_CELLS)
        return fail(error, CR_DAMAGED, "a palette has %d entries", size);
    uint16_t palette[SECTION_CELLS];
    nbt_cursor_t cursor = nbt_children(entries);
    for (int i = 0; i < size; i++) {
        nbt_t entry;
        nbt_next(&cursor, &entry);
        if (!read_entry(entry, registry, &palette[i], error)) return false;
    }
    if (size == 1) memset(ids, 0, (size_t)count * sizeof *ids);
    else if (!packed_read(nbt_find(container, "data"), count, packed_bits(size, bits_at_least),
                          size, ids, error))
        return false;
    for (int i = 0; i < count; i++) ids[i] = palette[ids[i]];
    return true;
}

static bool is_all(const uint16_t *ids, int count, uint16_t id) {
    return ids[0] == id && !memcmp(ids, ids + 1, (size_t)(count - 1) * sizeof *ids);
}

static bool read_biomes(nbt_t container, registry_t *registry, int section, block_column_t *column,
                        cr_error *error) {
    uint16_t ids[SECTION_BIOMES];
    if (container.type == NBT_END) return true;
    if (!read_container(container, read_biome, BIOME_BITS_AT_LEAST, registry, ids, SECTION_BIOMES,
                        error))
        return false;
    if (is_all(ids, SECTION_BIOMES, BIOME_DEFAULT)) return true;
    if (!column->biomes) {
        const size_t size = (size_t)column->section_count * SECTION_BIOMES;
        column->biomes = allocated(shared_alloc(size), error);
        if (!column->biomes) return false;
        memset(column->biomes, BIOME_DEFAULT, size);
    }
    for (int i = 0; i < SECTION_BIOMES; i++)
        column->biomes[section * SECTION_BIOMES + i] = (uint8_t)ids[i];
    return true;
}

static bool read_section(const store_t *store, nbt_t tag, int y, block_column_t *column,
                         cr_error *error) {
    const nbt_t blocks = nbt_find(tag, "block_states");
    if (blocks.type == NBT_END) return true; // it holds only light
    state_t states[SECTION_CELLS];
    if (!read_container(blocks, read_state, BLOCK_BITS_AT_LEAST, store->registry, states,
                        SECTION_CELLS, error))
        return false;
    // Loading the rest of such a chunk would lose these blocks at the next save.
    if (!extent_holds(store->extent, y * SECTION_SIZE))
        return is_all(states, SECTION_CELLS, STATE_AIR) ||
               fail(error, CR_UNSUPPORTED, "it has blocks outside the world's height");
    const int section = y - (store->extent.min_y >> SECTION_SHIFT);
    return (block_column_set_section(column, store->registry, section, states) ||
            fail_no_memory(error)) &&
           read_biomes(nbt_find(tag, "biomes"), store->registry, section, column, error);
}

static bool read_sections(const store_t *store, nbt_t sections, block_column_t *column,
                          cr_error *error) {
    if (sections.type != NBT_LIST) return fail(error, CR_DAMAGED, "it has no list of sections");
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(sections); nbt_next(&cursor, &tag);) {
        const int64_t y = nbt_integer(nbt_find(tag, "Y"), INT64_MAX);
        if (y < INT8_MIN || y > INT8_MAX)
            return fail(error, CR_DAMAGED, "a section has no valid Y");
        if (!read_section(store, tag, (int)y, column, error))
            return fail_within(error, "section %d", (int)y);
    }
    return true;
}

// True for what the encoder writes by itself.
static bool is_rewritten(nbt_t tag) {
    static const char *const OWN[] = {"DataVersion", "xPos",      "yPos",       "zPos",    "Status",
                                      "LastUpdate",  "isLightOn", "Heightmaps", "sections"};
    for (int i = 0; i < COUNT_OF(OWN); i++)
        if (text_equals(tag.name, OWN[i])) return true;
    for (int i = 0; i < COUNT_OF(ANVIL_REQUIRED_LISTS); i++)
        if (text_equals(tag.name, ANVIL_REQUIRED_LISTS[i])) return nbt_count(tag) == 0;
    return text_equals(tag.name, "InhabitedTime") && nbt_integer(tag, 0) == 0;
}

static bool keep_foreign_tags(nbt_t root, block_column_t *column, cr_error *error) {
    buffer_t kept = {0};
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(root); nbt_next(&cursor, &tag);)
        if (!is_rewritten(tag)) nbt_put_copy(&kept, tag);
    if (kept.size == 0 && !kept.failed) return true;
    nbt_end_compound(&kept);
    if (!kept.failed) column->foreign_tags = shared_copy(kept.data, kept.size);
    buffer_free(&kept);
    return column->foreign_tags || fail_no_memory(error);
}

static bool check_identity(nbt_t root, chunk_pos_t chunk, cr_error *error) {
    const int64_t version = nbt_integer(nbt_find(root, "DataVersion"), 0);
    if (version != DATA_VERSION)
        return fail(error, CR_UNSUPPORTED, "its DataVersion is %lld, and only %d can be read",
                    (long long)version, DATA_VERSION);
    if (nbt_integer(nbt_find(root, "xPos"), INT64_MAX) != chunk.x ||
        nbt_integer(nbt_find(root, "zPos"), INT64_MAX) != chunk.z)
        return fail(error, CR_DAMAGED, "its place holds another chunk");
    return text_equals(nbt_string(nbt_find(root, "Status")), ANVIL_FULL_STATUS) ||
           fail(error, CR_UNSUPPORTED, "another program left it unfinished");
}

block_column_t *anvil_decode(const store_t *store, chunk_pos_t chunk, nbt_t root, cr_error *error) {
    if (!check_identity(root, chunk, error)) return NULL;
    block_column_t *column = allocated(block_column_create(extent_sections(store->extent)), error);
    if (!column || (read_sections(store, nbt_find(root, "sections"), column, error) &&
                    keep_foreign_tags(root, column, error)))
        return column;
    block_column_release(column);
    return NULL;
}
