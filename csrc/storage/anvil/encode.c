#include "storage/anvil/encode.h"

#include <assert.h>
#include <string.h>

#include "base/numbers.h"
#include "os/system.h"
#include "storage/anvil/block_entities.h"
#include "storage/anvil/column_survey.h"
#include "storage/anvil/foreign_tags.h"
#include "storage/anvil/height_maps.h"
#include "storage/anvil/packed.h"
#include "storage/anvil/palette_entry.h"
#include "storage/anvil/stored_ticks.h"
#include "storage/level/world_gen_settings.h"

typedef struct {
    const registry_t *registry;
    const chunk_snapshot_t *chunk;
    const column_survey_t *survey;
    int first_section; // the Y of the column's lowest
    buffer_t *out;
    uint16_t *index_of; // by state or biome; see build_palette
    uint16_t palette[SECTION_CELLS];
    int palette_count;
    uint16_t indices[SECTION_CELLS];
    const biome_t *last_biomes;                 // that were encoded, or NULL
    size_t last_biomes_start, last_biomes_size; // of their tag in `out`
} encoder_t;

// `index_of` is never cleared between sections. An entry counts only if the palette has that value
// at that index, as in a sparse set.
static void build_palette(encoder_t *encoder, const uint16_t *values, int count) {
    assert(count > 0 && count <= SECTION_CELLS);
    int used = 0;
    for (int i = 0; i < count; i++) {
        uint16_t *index = &encoder->index_of[values[i]];
        if (*index >= used || encoder->palette[*index] != values[i]) {
            *index = (uint16_t)used;
            encoder->palette[used++] = values[i];
        }
        encoder->indices[i] = *index;
    }
    encoder->palette_count = used;
}

static void put_indices(const encoder_t *encoder, int count, int bits_at_least) {
    if (encoder->palette_count == 1) return;
    packed_put(encoder->out, "data", encoder->indices, count,
               packed_bits(encoder->palette_count, bits_at_least));
}

static bool is_padding(const encoder_t *encoder, int section) {
    return section < 0 || section >= encoder->chunk->blocks->section_count;
}

static void put_palette(const encoder_t *encoder, const state_t *states, int count) {
    nbt_begin_list(encoder->out, "palette", NBT_COMPOUND, count);
    const column_survey_t *survey = encoder->survey;
    for (int i = 0; i < count; i++) {
        const state_name_t name =
            state_spell_for(survey->upgrades, encoder->registry, states[i], survey->version);
        palette_entry_put_name(encoder->out, &name, survey->version);
    }
}

// The palette is built afresh, since the one in memory may have duplicates and unused entries.
static void put_cells(encoder_t *encoder, const state_t states[SECTION_CELLS]) {
    state_palette_t palette;
    _Alignas(SHARED_ALIGNMENT) uint8_t indices[SECTION_CELLS];
    if (PICK_KERNEL(index_states)(states, &palette, indices)) {
        put_palette(encoder, palette.states, palette.size);
        if (palette.size > 1) packed_put_indices(encoder->out, "data", indices, palette.size);
        return;
    }
    build_palette(encoder, states, SECTION_CELLS);
    put_palette(encoder, encoder->palette, encoder->palette_count);
    put_indices(encoder, SECTION_CELLS, BLOCK_BITS_AT_LEAST);
}

static void put_blocks(encoder_t *encoder, int section) {
    const block_column_t *column = encoder->chunk->blocks;
    state_t spare[SECTION_CELLS];
    nbt_begin_compound(encoder->out, "block_states");
    if (is_padding(encoder, section)) put_palette(encoder, &(state_t){STATE_AIR}, 1);
    else if (!column->sections[section]) put_palette(encoder, &column->uniform[section], 1);
    else put_cells(encoder, block_column_states(column, section, spare));
    nbt_end_compound(encoder->out);
}

// Most sections have the same biomes as the one below, whose tag is then copied.
static void put_biomes(encoder_t *encoder, int section) {
    static const biome_t ALL_DEFAULT[SECTION_BIOMES] = {[0 ... SECTION_BIOMES - 1] = BIOME_DEFAULT};
    const biome_t *biomes = is_padding(encoder, section) ? NULL : encoder->chunk->blocks->biomes;
    const biome_t *values = biomes ? &biomes[section * SECTION_BIOMES] : ALL_DEFAULT;
    if (encoder->last_biomes && !memcmp(values, encoder->last_biomes, sizeof ALL_DEFAULT)) {
        uint8_t *copy = buffer_extend(encoder->out, encoder->last_biomes_size);
        if (copy)
            memcpy(copy, &encoder->out->data[encoder->last_biomes_start],
                   encoder->last_biomes_size);
        return;
    }
    encoder->last_biomes = values;
    encoder->last_biomes_start = encoder->out->size;
    build_palette(encoder, values, SECTION_BIOMES);

    nbt_begin_compound(encoder->out, "biomes");
    nbt_begin_list(encoder->out, "palette", NBT_STRING, encoder->palette_count);
    for (int i = 0; i < encoder->palette_count; i++)
        nbt_put_string(encoder->out, NULL, encoder->registry->biome_names[encoder->palette[i]]);
    put_indices(encoder, SECTION_BIOMES, BIOME_BITS_AT_LEAST);
    nbt_end_compound(encoder->out);
    encoder->last_biomes_size = encoder->out->size - encoder->last_biomes_start;
}

static void pack_levels(const uint8_t *restrict cells, int shift, uint8_t *restrict nibbles) {
    for (int i = 0; i < SECTION_CELLS / 2; i++)
        nibbles[i] = (uint8_t)((cells[2 * i] >> shift & LIGHT_MAX) |
                               (cells[2 * i + 1] >> shift & LIGHT_MAX) << 4);
}

// Readers take a missing sky array from the section above, so only block light may be left out.
static void put_light(const encoder_t *encoder, int section, const char *name, int shift) {
    const light_column_t *light = encoder->chunk->light;
    if (!light || section < 0) return;
    const uint8_t *cells = is_padding(encoder, section) ? NULL : light->sections[section];
    const int level =
        (is_padding(encoder, section) ? OPEN_SKY : light->uniform[section]) >> shift & LIGHT_MAX;
    if (!cells && level == 0 && shift == BLOCK_LIGHT_SHIFT) return;
    uint8_t *nibbles = nbt_put_array(encoder->out, name, NBT_BYTE_ARRAY, SECTION_CELLS / 2);
    if (!nibbles) return;
    if (cells) pack_levels(cells, shift, nibbles);
    else memset(nibbles, level << 4 | level, SECTION_CELLS / 2);
}

static void put_sections(encoder_t *encoder, int lowest, int end) {
    nbt_begin_list(encoder->out, "sections", NBT_COMPOUND, end - lowest);
    for (int y = lowest; y < end; y++) {
        const int section = y - encoder->first_section;
        nbt_put_integer(encoder->out, "Y", NBT_BYTE, y);
        put_blocks(encoder, section);
        put_biomes(encoder, section);
        put_light(encoder, section, "SkyLight", SKY_SHIFT);
        put_light(encoder, section, "BlockLight", BLOCK_LIGHT_SHIFT);
        nbt_end_compound(encoder->out);
    }
}

// Minecraft creates only the block entities that a chunk lists.
static bool put_block_entities(const encoder_t *encoder, extent_t extent, cr_error *error) {
    const placed_column_t placed = {encoder->chunk->blocks, encoder->registry, extent};
    buffer_t payloads = {0};
    int count = 0;
    const bool ok =
        block_entities_put_upgraded(placed, encoder->survey->version, &payloads, &count, error);
    column_put_missing_entities(encoder->survey, encoder->chunk->position, extent, &payloads,
                                &count);
    nbt_put_compounds(encoder->out, BLOCK_ENTITIES, &payloads, count);
    buffer_free(&payloads);
    return ok;
}

static void put_foreign_tags(buffer_t *out, nbt_t kept) {
    static const char *const REQUIRED[] = {"LastUpdate", "InhabitedTime"}; // by other readers
    for (int i = 0; i < COUNT_OF(REQUIRED); i++)
        if (nbt_find(kept, REQUIRED[i]).type == NBT_END)
            nbt_put_integer(out, REQUIRED[i], NBT_LONG, 0);
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(kept); nbt_next(&cursor, &tag);)
        if (!is_tick_list(tag.name) && !text_equals(tag.name, BLOCK_ENTITIES))
            nbt_put_copy(out, tag);
}

// Minecraft and other tools read the sections and the height maps by the dimension's usual height,
// so a shorter one is padded with air. A data pack's dimension has no usual height.
static extent_t stored_extent(const store_t *store) {
    const extent_t nether_and_end = {0, 256};
    assert(store->dimension.text[0]);
    if (strchr(store->dimension.text, ':')) return store->extent;
    const bool is_overworld = !strcmp(store->dimension.text, "overworld");
    return extent_union(store->extent, is_overworld ? MINECRAFT_EXTENT : nether_and_end);
}

int anvil_encode(const store_t *store, const chunk_snapshot_t *chunk, arena_t *scratch,
                 buffer_t *out, cr_error *error) {
    assert(chunk->blocks);
    column_survey_t survey;
    if (!column_survey(&survey, store->registry, chunk->blocks, error)) return 0;
    encoder_t encoder = {
        .registry = store->registry,
        .survey = &survey,
        .chunk = chunk,
        .first_section = store->extent.min_y >> SECTION_SHIFT,
        .out = out,
        .index_of = arena_zeroed(
            scratch, (size_t)max_int(store->registry->state_count, store->registry->biome_count) *
                         sizeof(uint16_t)),
    };
    if (!allocated(encoder.index_of, error)) return 0;
    const extent_t padded = stored_extent(store);
    const int lowest = padded.min_y >> SECTION_SHIFT;
    const int end = lowest + extent_sections(padded);

    nbt_begin_compound(out, "");
    nbt_put_integer(out, "DataVersion", NBT_INT, survey.version);
    nbt_put_integer(out, "xPos", NBT_INT, chunk->position.x);
    nbt_put_integer(out, "yPos", NBT_INT, lowest);
    nbt_put_integer(out, "zPos", NBT_INT, chunk->position.z);
    nbt_put_string(out, "Status", "minecraft:full");
    nbt_put_integer(out, SAVED_AT, NBT_LONG, system_unix_microseconds());
    nbt_put_integer(out, CHUNK_FORMAT, NBT_BYTE, SAVE_FORMAT_VERSION);
    if (chunk->blocks->may_be_built_on) nbt_put_integer(out, BUILT_ON, NBT_BYTE, 1);
    if (chunk->blocks->is_awake) nbt_put_integer(out, AWAKE, NBT_BYTE, 1);
    nbt_put_integer(out, "isLightOn", NBT_BYTE, chunk->light != NULL);
    height_maps_put(out, store->registry, chunk->blocks, encoder.first_section - lowest,
                    end - lowest);
    const bool ok = put_block_entities(&encoder, store->extent, error);
    put_foreign_tags(out, foreign_tags_of(chunk->blocks));
    stored_ticks_put(out, store, chunk);
    put_sections(&encoder, lowest, end);
    nbt_end_compound(out);
    arena_reset(scratch);
    if (!ok) return 0;
    return out->failed ? fail_no_memory(error) : survey.version;
}
