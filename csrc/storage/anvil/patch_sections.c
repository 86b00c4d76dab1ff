#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "storage/anvil/packed.h"
#include "storage/anvil/palette_entry.h"
#include "storage/anvil/patch.h"

enum { SKY_CHANNEL, BLOCK_CHANNEL, CHANNEL_COUNT };

typedef struct {
    const chunk_patch_t *patch;
    const upgrades_t *upgrades;
    int version;
    buffer_t *out;
    nbt_t stored[SECTION_LIMIT]; // the tag of each of the column's sections, or NBT_END
    uint64_t new_blocks, new_biomes;
    light_patch_t light[CHANNEL_COUNT];

    // The container that is being rebuilt.
    nbt_t old_entries[PALETTE_LIMIT];
    uint16_t indices[SECTION_CELLS];
    buffer_t entries;
    int entry_count;
} section_patcher_t;

// A palette and its packed indices: a section's blocks, or its biomes.
typedef struct {
    const char *name;
    nbt_type_t entry_type;
    int count;
    int bits_at_least;
} container_form_t;

static const container_form_t BLOCKS = {"block_states", NBT_COMPOUND, SECTION_CELLS,
                                        BLOCK_BITS_AT_LEAST};
static const container_form_t BIOMES = {"biomes", NBT_STRING, SECTION_BIOMES, BIOME_BITS_AT_LEAST};

// Since 26.3, a state may be a bare name. In a list of compounds it is wrapped in one.
static void put_old_entry(section_patcher_t *patcher, const container_form_t *form, nbt_t entry) {
    const bool must_wrap = entry.type != form->entry_type && form == &BLOCKS;
    if (must_wrap) nbt_put_header(&patcher->entries, entry.type, text_of(""));
    nbt_put_payload(&patcher->entries, form == &BIOMES ? palette_entry_unwrap(entry) : entry);
    if (must_wrap) nbt_end_compound(&patcher->entries);
}

static void put_new_entry(section_patcher_t *patcher, const container_form_t *form, uint16_t id) {
    const registry_t *registry = patcher->patch->store->registry;
    if (form == &BIOMES) {
        nbt_put_string(
            &patcher->entries, NULL,
            biome_spell_for(patcher->upgrades, registry->biome_names[id], patcher->version));
        return;
    }
    state_name_t name = state_spell_for(patcher->upgrades, registry, id, patcher->version);
    name.is_final = false; // which is a tag of Craton's own
    palette_entry_put_name(&patcher->entries, &name, patcher->version);
}

// Fills `old_entries` and `indices`. `*size` is 0 if the section has no such container.
static bool read_container(section_patcher_t *patcher, const container_form_t *form,
                           nbt_t container, int *size, cr_error *error) {
    *size = 0;
    nbt_t entry;
    for (nbt_cursor_t cursor = nbt_children(nbt_find(container, "palette"));
         *size < PALETTE_LIMIT && nbt_next(&cursor, &entry);)
        patcher->old_entries[(*size)++] = entry;
    memset(patcher->indices, 0, (size_t)form->count * sizeof *patcher->indices);
    if (*size <= 1) return true;
    const packing_t packing = {form->count, packed_bits(*size, form->bits_at_least), false};
    return packed_read(nbt_find(container, "data"), packing, *size, patcher->indices, error);
}

// An unchanged cell keeps its own entry, exactly as it was spelt. A changed cell shares that entry
// if it has the same id. Entries that no cell uses any more are dropped. False if memory ran out.
static bool build_palette(section_patcher_t *patcher, const container_form_t *form, int old_size,
                          const uint16_t *before, const uint16_t *after) {
    map_t index_by_id = {0};
    uint16_t moved_to[PALETTE_LIMIT]; // for each old entry, its new index plus one
    memset(moved_to, 0, (size_t)old_size * sizeof *moved_to);
    bool ok = true;
    for (int cell = 0; old_size > 0 && cell < form->count; cell++) {
        if (before[cell] != after[cell]) continue;
        const int old = patcher->indices[cell];
        if (!moved_to[old]) {
            put_old_entry(patcher, form, patcher->old_entries[old]);
            ok &= map_put(&index_by_id, after[cell], patcher->entry_count);
            moved_to[old] = (uint16_t)++patcher->entry_count;
        }
        patcher->indices[cell] = moved_to[old] - 1;
    }
    int latest_id = NO_INDEX; // changed cells mostly come in runs of one id
    int index = MAP_ABSENT;
    for (int cell = 0; ok && cell < form->count; cell++) {
        if (old_size > 0 && before[cell] == after[cell]) continue;
        if (after[cell] != latest_id) index = map_get(&index_by_id, after[cell]);
        latest_id = after[cell];
        if (index == MAP_ABSENT) {
            put_new_entry(patcher, form, after[cell]);
            index = patcher->entry_count++;
            ok = map_put(&index_by_id, after[cell], index);
        }
        patcher->indices[cell] = (uint16_t)index;
    }
    map_free(&index_by_id);
    return ok && !patcher->entries.failed;
}

static bool put_container(section_patcher_t *patcher, const container_form_t *form, int section,
                          const uint16_t *before, const uint16_t *after, cr_error *error) {
    const nbt_t old = nbt_find(patcher->stored[section], form->name);
    int old_size = 0;
    if (!read_container(patcher, form, old, &old_size, error)) return false;
    patcher->entries.size = 0;
    patcher->entry_count = 0;
    if (!build_palette(patcher, form, old_size, before, after)) return fail_no_memory(error);

    buffer_t *out = patcher->out;
    nbt_begin_compound(out, form->name);
    nbt_begin_list(out, "palette", form->entry_type, patcher->entry_count);
    buffer_append(out, patcher->entries.data, patcher->entries.size);
    if (patcher->entry_count > 1)
        packed_put(out, "data", patcher->indices, form->count,
                   packed_bits(patcher->entry_count, form->bits_at_least));
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(old); nbt_next(&cursor, &tag);)
        if (!text_equals(tag.name, "palette") && !text_equals(tag.name, "data"))
            nbt_put_copy(out, tag);
    nbt_end_compound(out);
    return true;
}

static bool has_bit(uint64_t sections, int section) { return sections >> section & 1; }

// Paper's light engine ignores an array unless a tag beside it says that it is initialised.
static const char *const STARLIGHT_STATES[CHANNEL_COUNT] = {"starlight.skylight_state",
                                                            "starlight.blocklight_state"};
enum { STARLIGHT_INITIALISED = 2 };

static bool is_rewritten(const section_patcher_t *patcher, int section, text_t name) {
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        const light_patch_t *light = &patcher->light[channel];
        if (text_equals(name, light->name) || text_equals(name, STARLIGHT_STATES[channel]))
            return has_bit(light->sections, section);
    }
    if (text_equals(name, BLOCKS.name)) return has_bit(patcher->new_blocks, section);
    return text_equals(name, BIOMES.name) && has_bit(patcher->new_biomes, section);
}

static void put_light(const section_patcher_t *patcher, int section, bool has_starlight) {
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        const light_patch_t *light = &patcher->light[channel];
        if (!has_bit(light->sections, section)) continue;
        uint8_t *array = nbt_put_array(patcher->out, light->name, NBT_BYTE_ARRAY, LIGHT_ARRAY_SIZE);
        if (array) memcpy(array, light->arrays[section], LIGHT_ARRAY_SIZE);
        if (has_starlight)
            nbt_put_integer(patcher->out, STARLIGHT_STATES[channel], NBT_INT,
                            STARLIGHT_INITIALISED);
    }
}

static int first_section(const section_patcher_t *patcher) {
    return patcher->patch->store->extent.min_y >> SECTION_SHIFT;
}

static bool put_section(section_patcher_t *patcher, int section, bool has_starlight,
                        cr_error *error) {
    const block_column_t *before = patcher->patch->before;
    const block_column_t *after = patcher->patch->after;
    if (patcher->stored[section].type == NBT_END)
        nbt_put_integer(patcher->out, "Y", NBT_BYTE, first_section(patcher) + section);
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(patcher->stored[section]); nbt_next(&cursor, &tag);)
        if (!is_rewritten(patcher, section, tag.name)) nbt_put_copy(patcher->out, tag);
    state_t spare[2][SECTION_CELLS];
    if (has_bit(patcher->new_blocks, section) &&
        !put_container(patcher, &BLOCKS, section, block_column_states(before, section, spare[0]),
                       block_column_states(after, section, spare[1]), error))
        return false;
    if (has_bit(patcher->new_biomes, section) &&
        !put_container(patcher, &BIOMES, section, block_column_biomes(before, section),
                       block_column_biomes(after, section), error))
        return false;
    put_light(patcher, section, has_starlight);
    nbt_end_compound(patcher->out);
    return true;
}

// Its index in the column, or NO_INDEX if it lies outside the world.
static int index_of_section(const section_patcher_t *patcher, nbt_t tag) {
    const int64_t index = nbt_integer(nbt_find(tag, "Y"), INT32_MAX) - first_section(patcher);
    return index >= 0 && index < patcher->patch->after->section_count ? (int)index : NO_INDEX;
}

// Of two sections with the same Y, the later one counts, as in decoding.
static void find_sections(section_patcher_t *patcher, nbt_t list) {
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(list); nbt_next(&cursor, &tag);) {
        const int section = index_of_section(patcher, tag);
        if (section != NO_INDEX) patcher->stored[section] = tag;
    }
}

// A chunk with no light at all is left for Minecraft. But it only adds to the arrays of one that it
// is asked to light, so those must lose what the edit took away.
static bool stores_light(const section_patcher_t *patcher, const stored_chunk_t *stored) {
    if (nbt_integer(nbt_find(stored->body, "isLightOn"), 0) != 0) return true;
    for (int i = 0; i < patcher->patch->after->section_count; i++)
        if (nbt_find(patcher->stored[i], "SkyLight").type != NBT_END ||
            nbt_find(patcher->stored[i], "BlockLight").type != NBT_END)
            return true;
    return false;
}

static void find_changes(section_patcher_t *patcher, bool is_lit) {
    const chunk_patch_t *patch = patcher->patch;
    patcher->new_blocks = columns_differing_sections(patch->before, patch->after);
    patcher->new_biomes = columns_differing_biomes(patch->before, patch->after);
    // Other tools expect a section that has one of its containers to have both.
    for (uint64_t sections = patcher->new_blocks | patcher->new_biomes; sections;) {
        const int section = take_lowest_bit(&sections);
        const uint64_t bit = UINT64_C(1) << section;
        if (!nbt_find(patcher->stored[section], BLOCKS.name).type) patcher->new_blocks |= bit;
        if (!nbt_find(patcher->stored[section], BIOMES.name).type) patcher->new_biomes |= bit;
    }
    patcher->light[SKY_CHANNEL].name = "SkyLight";
    patcher->light[BLOCK_CHANNEL].name = "BlockLight";
    if (!is_lit || !patch->light_after) return;
    if (patch->has_sky)
        patch_light(patch, patcher->stored, SKY_SHIFT, &patcher->light[SKY_CHANNEL]);
    patch_light(patch, patcher->stored, BLOCK_LIGHT_SHIFT, &patcher->light[BLOCK_CHANNEL]);
}

// The sections that the chunk lacked go where they belong in a list that ascends.
static bool put_list(section_patcher_t *patcher, nbt_t list, uint64_t changed, bool has_starlight,
                     cr_error *error) {
    uint64_t added = 0;
    for (int i = 0; i < patcher->patch->after->section_count; i++)
        if (patcher->stored[i].type == NBT_END) added |= changed & UINT64_C(1) << i;
    nbt_begin_list(patcher->out, "sections", NBT_COMPOUND,
                   nbt_count(list) + __builtin_popcountll(added));
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(list); nbt_next(&cursor, &tag);) {
        const int64_t y = nbt_integer(nbt_find(tag, "Y"), 0);
        while (added && first_section(patcher) + __builtin_ctzll(added) < y)
            if (!put_section(patcher, take_lowest_bit(&added), has_starlight, error)) return false;
        const int section = index_of_section(patcher, tag);
        const bool is_patched = section != NO_INDEX && has_bit(changed, section) &&
                                patcher->stored[section].payload == tag.payload;
        if (!is_patched) nbt_put_payload(patcher->out, tag);
        else if (!put_section(patcher, section, has_starlight, error)) return false;
    }
    while (added)
        if (!put_section(patcher, take_lowest_bit(&added), has_starlight, error)) return false;
    return true;
}

static bool patch_list(section_patcher_t *patcher, const stored_chunk_t *stored,
                       bool *changed_light, cr_error *error) {
    const bool has_starlight = nbt_find(stored->body, STARLIGHT_VERSION).type != NBT_END;
    find_sections(patcher, stored->sections);
    find_changes(patcher, has_starlight || stores_light(patcher, stored));
    const uint64_t new_light =
        patcher->light[SKY_CHANNEL].sections | patcher->light[BLOCK_CHANNEL].sections;
    const uint64_t changed = patcher->new_blocks | patcher->new_biomes | new_light;
    *changed_light = new_light != 0;
    if (changed) return put_list(patcher, stored->sections, changed, has_starlight, error);
    nbt_put_copy(patcher->out, stored->sections);
    return true;
}

bool patch_sections(const chunk_patch_t *patch, const stored_chunk_t *stored, arena_t *scratch,
                    buffer_t *out, bool *changed_light, cr_error *error) {
    section_patcher_t *patcher = allocated(arena_alloc(scratch, sizeof *patcher), error);
    if (!patcher) return false;
    // It is too large to clear all of it for each chunk.
    memset(patcher, 0, offsetof(section_patcher_t, light));
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) patcher->light[channel].sections = 0;
    patcher->entries = (buffer_t){0};
    patcher->patch = patch;
    patcher->version = stored->data_version;
    patcher->out = out;
    patcher->upgrades = upgrades_get(error);
    if (!patcher->upgrades) return false;
    const bool ok = patch_list(patcher, stored, changed_light, error);
    buffer_free(&patcher->entries);
    return ok;
}
