#include "storage/anvil/decode.h"

#include <assert.h>
#include <string.h>

#include "base/numbers.h"
#include "storage/anvil/block_entities.h"
#include "storage/anvil/entities.h"
#include "storage/anvil/foreign_tags.h"
#include "storage/anvil/old_structures.h"
#include "storage/anvil/packed.h"
#include "storage/anvil/stored_ticks.h"
#include "storage/ids/extended.h"
#include "storage/level/level.h"
#include "storage/upgrade/block_entity_ids.h"
#include "storage/upgrade/versions.h"

// If a chunk has two sections with the same Y, the later one replaces the earlier.
static void decoding_set_uniform(decoding_t *decoding, int section, state_t state) {
    decoding->packed->remaining &= ~(UINT64_C(1) << section);
    block_column_set_uniform(decoding->column, section, state);
}

bool decoding_set_section(decoding_t *decoding, int y, const state_t states[SECTION_CELLS],
                          cr_error *error) {
    const registry_t *registry = decoding->translator->registry;
    if (extent_contains(decoding->extent, y * SECTION_SIZE)) {
        const int section = y - (decoding->extent.min_y >> SECTION_SHIFT);
        decoding_set_uniform(decoding, section, STATE_AIR);
        if (!block_column_set_section(decoding->column, registry, section, states))
            return fail_no_memory(error);
        return true;
    }
    // Loading the rest of such a chunk would lose these blocks at the next save.
    for (int cell = 0; cell < SECTION_CELLS; cell++)
        if (registry->height_class[states[cell]] != HEIGHT_CLASS_AIR)
            return fail(
                error, CR_UNSUPPORTED, "it has blocks outside the world's height, y %d to %d",
                decoding->extent.min_y, decoding->extent.min_y + decoding->extent.height - 1);
    return true;
}

bool decoding_set_biomes(decoding_t *decoding, int y, const biome_t biomes[SECTION_BIOMES],
                         cr_error *error) {
    if (!extent_contains(decoding->extent, y * SECTION_SIZE)) return true;
    const int section = y - (decoding->extent.min_y >> SECTION_SHIFT);
    const size_t size = SECTION_BIOMES * sizeof *biomes;
    if (!memcmp(biomes, block_column_biomes(decoding->column, section), size)) return true;
    biome_t *own = allocated(block_column_writable_biomes(decoding->column, section), error);
    if (!own) return false;
    memcpy(own, biomes, size);
    return true;
}

// Since 1.13, a section is a palette of names and an array of packed indices into it.

enum { FIRST_VERSION_WITH_PADDING = 2529 };

typedef struct {
    entry_kind_t entries;
    int bits_at_least;
    int count;
} container_kind_t;

static const container_kind_t BLOCKS = {ENTRY_STATE, BLOCK_BITS_AT_LEAST, SECTION_CELLS};
static const container_kind_t BIOMES = {ENTRY_BIOME, BIOME_BITS_AT_LEAST, SECTION_BIOMES};

// A palette in the registry's ids, and how the indices into it are packed.
typedef struct {
    int size;
    packing_t packing;
    uint16_t ids[PALETTE_LIMIT];
} stored_palette_t;

static bool read_palette(const decoding_t *decoding, const container_kind_t *kind, nbt_t entries,
                         stored_palette_t *palette, cr_error *error) {
    const int version = decoding->stored->data_version;
    const int size = palette->size = entries.type == NBT_LIST ? nbt_count(entries) : 0;
    if (size < 1 || size > PALETTE_LIMIT)
        return fail(error, CR_DAMAGED, "a palette has %d entries", size);
    palette->packing = (packing_t){kind->count, packed_bits(size, kind->bits_at_least),
                                   .spans_longs = version < FIRST_VERSION_WITH_PADDING};
    return translate_palette(decoding->translator, kind->entries, version, entries, palette->ids,
                             error);
}

static bool read_ids(const stored_palette_t *palette, nbt_t data, uint16_t *ids, cr_error *error) {
    const int count = palette->packing.count;
    if (palette->size == 1) {
        const uint16_t only = palette->ids[0];
        for (int i = 0; i < count; i++) ids[i] = only;
        return true;
    }
    if (!packed_read(data, palette->packing, palette->size, ids, error)) return false;
    for (int i = 0; i < count; i++) ids[i] = palette->ids[ids[i]];
    return true;
}

typedef struct {
    nbt_t palette, data;
} container_t;

static container_t container_of(nbt_t compound) {
    static const text_t NAMES[] = {TEXT_LITERAL("palette"), TEXT_LITERAL("data")};
    nbt_t tags[COUNT_OF(NAMES)];
    nbt_find_each(compound, NAMES, COUNT_OF(NAMES), tags);
    return (container_t){tags[0], tags[1]};
}

// Most sections have the same biomes as the one before, and the sky is a run of sections of air.
// So the last container of each kind is kept, and one with the same bytes is not read again.
typedef struct {
    nbt_t biomes_tag;
    biome_t biomes[SECTION_BIOMES];
    nbt_t uniform_tag;
    state_t uniform;
} last_containers_t;

static bool is_same_compound(const nbt_t *a, const nbt_t *b) {
    if (a->type != NBT_COMPOUND || b->type != NBT_COMPOUND) return false;
    const ptrdiff_t size = a->end - a->payload;
    return size == b->end - b->payload && !memcmp(a->payload, b->payload, (size_t)size);
}

static bool read_biomes(decoding_t *decoding, const nbt_t *tag, int y, last_containers_t *last,
                        cr_error *error) {
    if (!is_same_compound(tag, &last->biomes_tag)) {
        const container_t container = container_of(*tag);
        if (nbt_count(container.palette) == 0) return true;
        stored_palette_t palette;
        if (!read_palette(decoding, &BIOMES, container.palette, &palette, error)) return false;
        if (!read_ids(&palette, container.data, last->biomes, error)) return false;
        last->biomes_tag = *tag;
    }
    return decoding_set_biomes(decoding, y, last->biomes, error);
}

// A section with a short palette will keep that palette and its indices in memory, so it stays
// packed for now. Any other is expanded to a state for each cell.
static bool set_blocks(decoding_t *decoding, int y, const stored_palette_t *stored, nbt_t data,
                       cr_error *error) {
    const int section = y - (decoding->extent.min_y >> SECTION_SHIFT);
    const bool is_within = extent_contains(decoding->extent, y * SECTION_SIZE);
    packed_indices_t indices;
    if (is_within && stored->size == 1) {
        decoding_set_uniform(decoding, section, stored->ids[0]);
    } else if (is_within && packed_find_indices(data, stored->packing, stored->size, &indices)) {
        decoding_set_uniform(decoding, section, STATE_AIR);
        packed_section_t *packed = &decoding->packed->sections[section];
        *packed = (packed_section_t){.palette.size = stored->size, .indices = indices};
        memcpy(packed->palette.states, stored->ids, (size_t)stored->size * sizeof *stored->ids);
        decoding->packed->remaining |= UINT64_C(1) << section;
    } else {
        assert(stored->packing.count == SECTION_CELLS);
        state_t states[SECTION_CELLS];
        if (!read_ids(stored, data, states, error)) return false;
        return decoding_set_section(decoding, y, states, error);
    }
    return true;
}

enum { TAG_Y, TAG_BLOCKS, TAG_BIOMES, TAG_OLD_PALETTE, TAG_OLD_DATA, SECTION_TAG_COUNT };

static bool read_blocks(decoding_t *decoding, const nbt_t tags[SECTION_TAG_COUNT], int y,
                        last_containers_t *last, cr_error *error) {
    const nbt_t *nested = &tags[TAG_BLOCKS];
    if (is_same_compound(nested, &last->uniform_tag) &&
        extent_contains(decoding->extent, y * SECTION_SIZE)) {
        decoding_set_uniform(decoding, y - (decoding->extent.min_y >> SECTION_SHIFT),
                             last->uniform);
        return true;
    }
    container_t container = {tags[TAG_OLD_PALETTE], tags[TAG_OLD_DATA]};
    if (nested->type != NBT_END) container = container_of(*nested);
    // Such a section has only light. Editors write it with both tags empty.
    else if (nbt_count(container.palette) == 0 && nbt_count(container.data) == 0) return true;
    stored_palette_t palette;
    if (!read_palette(decoding, &BLOCKS, container.palette, &palette, error)) return false;
    if (palette.size == 1) {
        last->uniform_tag = *nested;
        last->uniform = palette.ids[0];
    }
    return set_blocks(decoding, y, &palette, container.data, error);
}

static bool decode_named_sections(decoding_t *decoding, cr_error *error) {
    static const text_t NAMES[SECTION_TAG_COUNT] = {TEXT_LITERAL("Y"), TEXT_LITERAL("block_states"),
                                                    TEXT_LITERAL("biomes"), TEXT_LITERAL("Palette"),
                                                    TEXT_LITERAL("BlockStates")};
    last_containers_t last = {0};
    nbt_t section;
    for (nbt_cursor_t cursor = nbt_children(decoding->stored->sections);
         nbt_next(&cursor, &section);) {
        nbt_t tags[SECTION_TAG_COUNT];
        nbt_find_each(section, NAMES, SECTION_TAG_COUNT, tags);
        int y = 0;
        if (!section_y_from_tag(tags[TAG_Y], &y, error)) return false;
        if (!read_blocks(decoding, tags, y, &last, error))
            return fail_within(error, "section %d", y);
        if (!read_biomes(decoding, &tags[TAG_BIOMES], y, &last, error))
            return fail_within(error, "section %d", y);
    }
    return true;
}

// A chunk's other tags are kept in the column (foreign_tags.h). A chunk of DATA_VERSION or later
// keeps them all. An older one keeps only those that still mean the same.

static bool is_kept_as_it_is(nbt_t tag, const stored_chunk_t *chunk) {
    static const char *const REWRITTEN[] = {
        "DataVersion", "xPos",     "yPos",   "zPos",       "Status", "entities", "isLightOn",
        "Heightmaps",  "sections", SAVED_AT, CHUNK_FORMAT, BUILT_ON, AWAKE};
    static const char *const LISTS[] = {BLOCK_ENTITIES, BLOCK_TICKS, FLUID_TICKS};
    if (text_equals(tag.name, "InhabitedTime") || text_equals(tag.name, "LastUpdate"))
        return nbt_integer(tag, 0) != 0;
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

// Appends a tag's payload, with mods' item and enchantment numbers replaced by their names. Only
// this world's level.dat knows those names, so this cannot wait until the contents are upgraded.
// Unless `id` is empty, it replaces the tag's own id.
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
        else nbt_put_with_string(&items, entity, "id", id);
        count++;
    }
    if (count > 0) nbt_put_compounds(out, BLOCK_ENTITIES, &items, count);
    buffer_free(&items);
}

static bool find_ticking_state(const decoding_t *decoding, nbt_t tick, state_t *state) {
    block_pos_t at;
    if (!block_entity_position(tick, &at) || !extent_contains(decoding->extent, at.y)) return false;
    *state = block_column_get(decoding->column, at.x, at.y - decoding->extent.min_y, at.z);
    return true;
}

// An old tick gives its block's number or old name, so today's name is taken from the cell instead.
// Before 1.13, fluids' ticks are in the same list as blocks'.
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
        nbt_put_with_string(&items, tick, "i", text_of(registry_block(registry, state)->name));
        count++;
    }
    for (nbt_cursor_t cursor = nbt_children(nbt_find(decoding->stored->body, "LiquidTicks"));
         of_fluids && nbt_next(&cursor, &tick) && tick.type == NBT_COMPOUND; count++)
        nbt_put_payload(&items, tick);
    if (count > 0) nbt_put_compounds(out, of_fluids ? FLUID_TICKS : BLOCK_TICKS, &items, count);
    buffer_free(&items);
}

static bool decode_foreign_tags(decoding_t *decoding, cr_error *error) {
    const stored_chunk_t *chunk = decoding->stored;
    buffer_t kept = {0};
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(chunk->body); nbt_next(&cursor, &tag);)
        if (is_kept_as_it_is(tag, chunk)) nbt_put_copy(&kept, tag);
    if (!old_structures_put(&kept, chunk, error)) {
        buffer_free(&kept);
        return false;
    }
    if (chunk->is_wrapped) {
        put_old_block_entities(&kept, &decoding->translator->forge, chunk->block_entities);
        put_old_ticks(&kept, decoding, false);
        put_old_ticks(&kept, decoding, true);
    }
    decoding->column->tags_version = chunk->data_version;
    decoding->column->is_unfinished = !chunk->is_full;
    decoding->column->may_be_built_on = stored_chunk_may_be_built_on(chunk);
    // Format 1 did not record which chunks had been worked, so any of them may hold a farm.
    decoding->column->is_awake =
        chunk->is_format_1 || nbt_integer(nbt_find(chunk->body, AWAKE), 0) != 0;
    if (!foreign_tags_set(decoding->column, &kept)) return fail_no_memory(error);
    if (!stored_ticks_adopt(decoding->column, decoding->translator->registry, decoding->extent))
        return fail_no_memory(error);
    return true;
}

static bool decode_entities(decoding_t *decoding, cr_error *error) {
    const forge_ids_t *forge = &decoding->translator->forge;
    entity_list_t entities = {stored_chunk_entities(decoding->stored),
                              decoding->stored->data_version};
    if (nbt_count(entities.list) == 0) return true;
    buffer_t named = {0};
    if (forge->names.count > 0) {
        put_with_mod_names(&named, forge, entities.list, text_of(""));
        entities.list = nbt_list_in(&named);
    }
    const bool ok = !named.failed && entities_set(decoding->column, entities);
    buffer_free(&named);
    if (!ok) return fail_no_memory(error);
    return true;
}

static bool has_numbered_sections(const stored_chunk_t *chunk) {
    nbt_t section;
    for (nbt_cursor_t cursor = nbt_children(chunk->sections);
         chunk->is_wrapped && nbt_next(&cursor, &section);)
        if (section_has_numbers(section)) return true;
    return false;
}

static bool decode_blocks(decoding_t *decoding, cr_error *error) {
    const stored_chunk_t *chunk = decoding->stored;
    if (chunk->sections.type != NBT_LIST && chunk->column_ids.type == NBT_END)
        return fail(error, CR_DAMAGED, "it has no list of sections, and no Blocks of %d bytes",
                    OLD_CHUNK_CELLS);
    if (chunk->sections.type != NBT_LIST || has_numbered_sections(chunk))
        return decode_numbered_blocks(decoding, error);
    return decode_named_sections(decoding, error);
}

block_column_t *stored_chunk_decode_packed(const stored_chunk_t *chunk, neighbours_t neighbours,
                                           translator_t *translator, extent_t extent,
                                           packed_sections_t *packed, cr_error *error) {
    block_column_t *column = allocated(block_column_create(extent_sections(extent)), error);
    if (!column) return NULL;
    packed_sections_init(packed, column, translator->registry);
    decoding_t decoding = {chunk, neighbours, translator, extent, column, packed};
    bool ok = decode_blocks(&decoding, error);
    if (ok) ok = decode_numbered_biomes(&decoding, error);
    if (ok) return column;
    block_column_release(column);
    return NULL;
}

block_column_t *stored_chunk_decode(const stored_chunk_t *chunk, neighbours_t neighbours,
                                    translator_t *translator, extent_t extent, cr_error *error) {
    packed_sections_t packed;
    block_column_t *column =
        stored_chunk_decode_packed(chunk, neighbours, translator, extent, &packed, error);
    if (!column) return NULL;
    for (int section = 0; section < column->section_count; section++)
        packed_sections_unpack(&packed, section);
    decoding_t decoding = {chunk, neighbours, translator, extent, column, &packed};
    bool ok = true;
    if (packed.has_failed) ok = fail_no_memory(error);
    if (ok) ok = decode_foreign_tags(&decoding, error);
    if (ok) ok = decode_entities(&decoding, error);
    if (ok) ok = decode_format_1(&decoding, error);
    if (ok) return column;
    block_column_release(column);
    return NULL;
}
