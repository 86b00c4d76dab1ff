#include "storage/level/foreign_edits.h"

#include <stdlib.h>
#include <xxhash.h>

#include "base/numbers.h"
#include "storage/anvil/palette_entry.h"
#include "storage/level/world_gen_settings.h"

enum { INTS_PER_DIGEST = 3, MICROSECONDS = 1000000, LONGEST_SAVE_SECONDS = 60 };

static int digest_of(const uint8_t header[HEADER_SIZE]) {
    return (int)(XXH3_64bits(header, HEADER_SIZE) & INT32_MAX);
}

bool region_digests_note(map_t *digests, chunk_pos_t any_chunk, const uint8_t header[HEADER_SIZE]) {
    return map_put(digests, chunk_key(region_of(any_chunk)), digest_of(header));
}

void region_digests_put(buffer_t *out, const char *name, const map_t *digests) {
    uint8_t *next = nbt_put_array(out, name, NBT_INT_ARRAY, digests->count * INTS_PER_DIGEST);
    for (int i = 0; next && i < digests->capacity; i++) {
        const map_slot_t slot = digests->slots[i];
        if (slot.value == MAP_ABSENT) continue;
        const chunk_pos_t region = chunk_from_key(slot.key);
        const int32_t ints[INTS_PER_DIGEST] = {region.x, region.z, slot.value};
        for (int k = 0; k < INTS_PER_DIGEST; k++, next += sizeof *ints)
            store_big_endian(next, sizeof *ints, (uint32_t)ints[k]);
    }
}

static bool read_digests(nbt_t ints, map_t *digests, cr_error *error) {
    const int count = ints.type == NBT_INT_ARRAY ? nbt_count(ints) : 0;
    for (int i = 0; i + INTS_PER_DIGEST <= count; i += INTS_PER_DIGEST) {
        const chunk_pos_t region = {nbt_int_at(ints, i), nbt_int_at(ints, i + 1)};
        if (!map_put(digests, chunk_key(region), nbt_int_at(ints, i + 2) & INT32_MAX))
            return fail_no_memory(error);
    }
    return true;
}

typedef struct {
    const store_t *store;
    bool is_thorough;
    level_t *level;
    map_t saved_digests;
    buffer_t nbt;
} search_t;

static bool names_only_air(nbt_t palette) {
    static const char *const AIRS[] = {"minecraft:air", "minecraft:cave_air", "minecraft:void_air"};
    nbt_t entry;
    for (nbt_cursor_t cursor = nbt_children(palette); nbt_next(&cursor, &entry);) {
        state_name_t name;
        cr_error ignored;
        if (!palette_entry_read(entry, &name, &ignored)) continue;
        if (!text_is_one_of(name.block, AIRS, COUNT_OF(AIRS))) return false;
    }
    return true;
}

// The world grows at once to Minecraft's own floor or ceiling, so that it seldom grows again.
static void grow_to_hold(level_t *level, int section_y) {
    const extent_t section = {section_y * SECTION_SIZE, SECTION_SIZE};
    const extent_t least = extent_union(level->extent, section);
    const bool is_below = section.min_y < level->extent.min_y;
    const int usual_y =
        MINECRAFT_EXTENT.min_y + (is_below ? 0 : MINECRAFT_EXTENT.height - SECTION_SIZE);
    const bool is_usual = extent_holds(MINECRAFT_EXTENT, section.min_y);
    const extent_t generous = extent_union(least, (extent_t){usual_y, SECTION_SIZE});
    if (is_usual && extent_is_valid(generous)) level->extent = generous;
    else if (extent_is_valid(least)) level->extent = least;
}

static void examine_chunk(const stored_chunk_t *stored, level_t *level) {
    level->data_version = max_int(level->data_version, stored->data_version);
    nbt_t section;
    for (nbt_cursor_t cursor = nbt_children(stored->sections); nbt_next(&cursor, &section);) {
        int y = 0;
        cr_error ignored;
        if (!section_y_of(section, &y, &ignored) || extent_holds(level->extent, y * SECTION_SIZE))
            continue;
        if (!names_only_air(section_palette(section))) grow_to_hold(level, y);
    }
}

static bool read_chunk(search_t *search, chunk_pos_t chunk, stored_chunk_t *stored,
                       cr_error *error) {
    if (!search->store->read(search->store, chunk, &search->nbt, error)) return false;
    return stored_chunk_parse(&search->nbt, stored, error);
}

// Damage is reported when the chunk is loaded, but a failure to read may pass, and hide blocks.
static bool examine_region(search_t *search, chunk_pos_t corner, const uint8_t header[HEADER_SIZE],
                           cr_error *error) {
    for (int i = 0; i < REGION_CHUNKS; i++) {
        if (!run_is_stored(region_entry(&header[i * ENTRY_SIZE]))) continue;
        stored_chunk_t stored;
        if (read_chunk(search, region_chunk(corner, i), &stored, error))
            examine_chunk(&stored, search->level);
        else if (error->status == CR_IO_FAILED || !is_tolerable(error)) return false;
    }
    return true;
}

// An editor may keep Craton's time stamp in a chunk, but gives the header a later one.
static bool was_last_saved_by_craton(search_t *search, chunk_pos_t corner,
                                     const uint8_t header[HEADER_SIZE]) {
    chunk_pos_t newest;
    stored_chunk_t stored;
    cr_error ignored;
    if (!region_recent_chunk(regions_of(search->store), corner, 0, &newest)) return false;
    if (!read_chunk(search, newest, &stored, &ignored)) return false;
    const int64_t saved_at = nbt_integer(nbt_find(stored.body, SAVED_AT), 0) / MICROSECONDS;
    const int64_t written_at =
        (int64_t)load_big_endian(&header[SECTOR_SIZE + region_entry_offset(newest)], ENTRY_SIZE);
    return saved_at > 0 && llabs(written_at - saved_at) <= LONGEST_SAVE_SECONDS;
}

static bool is_unchanged(search_t *search, chunk_pos_t corner, const uint8_t header[HEADER_SIZE]) {
    if (search->level->format_version > 1)
        return map_get(&search->saved_digests, chunk_key(region_of(corner))) == digest_of(header);
    return !search->is_thorough && was_last_saved_by_craton(search, corner, header);
}

static bool search_region(search_t *search, chunk_pos_t corner, map_t *digests, cr_error *error) {
    uint8_t header[HEADER_SIZE];
    if (!region_read_header_at(regions_of(search->store), corner, header, error)) return false;
    if (!is_unchanged(search, corner, header) && !examine_region(search, corner, header, error))
        return false;
    return region_digests_note(digests, corner, header) || fail_no_memory(error);
}

// A region that cannot be read gets no digest, and so is looked at again next time.
bool find_foreign_edits(const store_t *store, bool is_thorough, level_t *level, map_t *digests,
                        cr_error *error) {
    search_t search = {.store = store, .is_thorough = is_thorough, .level = level};
    chunk_list_t corners = {0};
    bool ok = read_digests(level->region_digests, &search.saved_digests, error);
    if (ok) ok = region_list_files(regions_of(store), &corners, error) || is_tolerable(error);
    for (int i = 0; ok && i < corners.count; i++)
        ok = search_region(&search, corners.items[i], digests, error) || is_tolerable(error);
    free(corners.items);
    map_free(&search.saved_digests);
    buffer_free(&search.nbt);
    return ok;
}
