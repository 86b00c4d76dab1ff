#include "storage/level/foreign_edits.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/numbers.h"
#include "os/file_time.h"
#include "storage/anvil/palette_entry.h"
#include "storage/level/world_gen_settings.h"

enum { MICROSECONDS = 1000000, LONGEST_SAVE_SECONDS = 60 };
enum { LONG_SIZE = 8, LONGS_PER_RECORD = sizeof(region_record_t) / LONG_SIZE };

// The header hash of a record that must match no file.
enum { OUT_OF_DATE = 0 };

static uint64_t hash_header(const uint8_t header[HEADER_SIZE]) {
    return XXH3_64bits(header, HEADER_SIZE);
}

void region_records_free(region_records_t *records) {
    free(records->list.items);
    map_free(&records->index_by_key);
    *records = (region_records_t){0};
}

static region_record_t *find_record(const region_records_t *records, chunk_pos_t any_chunk) {
    const int index = map_get(&records->index_by_key, chunk_key(region_of(any_chunk)));
    return index == MAP_ABSENT ? NULL : &records->list.items[index];
}

static bool add_record(region_records_t *records, const region_record_t *record, cr_error *error) {
    const int index = records->list.count;
    if (!array_reserve(&records->list, 1)) return fail_no_memory(error);
    if (!map_put(&records->index_by_key, record->key, index)) return fail_no_memory(error);
    records->list.items[records->list.count++] = *record;
    return true;
}

bool region_records_copy(region_records_t *copy, const region_records_t *records, cr_error *error) {
    for (int i = 0; i < records->list.count; i++)
        if (!add_record(copy, &records->list.items[i], error)) return false;
    return true;
}

static void set_own_chunk(region_record_t *record, int index, bool is_own) {
    const uint64_t bit = UINT64_C(1) << index % 64;
    if (is_own) record->own_chunks[index / 64] |= bit;
    else record->own_chunks[index / 64] &= ~bit;
}

bool region_records_have_own_chunk(const region_records_t *records, chunk_pos_t chunk) {
    const region_record_t *record = find_record(records, chunk);
    const int index = region_chunk_index(chunk);
    return record && record->own_chunks[index / 64] >> index % 64 & 1;
}

bool region_records_begin_update(region_records_t *records, regions_t regions,
                                 const chunk_snapshot_t *chunks, int count, cr_error *error) {
    const chunk_pos_t any_chunk = chunks[0].position;
    if (!find_record(records, any_chunk)) {
        const region_record_t added = {.key = chunk_key(region_of(any_chunk))};
        if (!add_record(records, &added, error)) return false;
    }
    region_record_t *record = find_record(records, any_chunk);
    assert(record);
    const uint64_t modified_ns = (uint64_t)file_modified_ns(region_path(regions, any_chunk).text);
    if (modified_ns != record->modified_ns) record->header_hash = OUT_OF_DATE;
    for (int i = 0; i < count; i++)
        set_own_chunk(record, region_chunk_index(chunks[i].position), true);
    return true;
}

void region_records_end_update(region_records_t *records, const region_writer_t *writer,
                               chunk_pos_t any_chunk) {
    region_record_t *record = find_record(records, any_chunk);
    assert(record);
    if (writer->is_new) record->lengths_hash = 0;
    else if (record->header_hash == OUT_OF_DATE) return;
    record->header_hash = hash_header(writer->header);
    record->lengths_hash ^= writer->lengths_hash_change;
    record->modified_ns = (uint64_t)file_modified_ns(writer->path.text);
}

void region_records_put(buffer_t *out, const char *name, const region_records_t *records) {
    uint8_t *next =
        nbt_put_array(out, name, NBT_LONG_ARRAY, records->list.count * LONGS_PER_RECORD);
    for (int i = 0; next && i < records->list.count; i++) {
        uint64_t longs[LONGS_PER_RECORD];
        memcpy(longs, &records->list.items[i], sizeof longs);
        for (int k = 0; k < LONGS_PER_RECORD; k++, next += LONG_SIZE)
            store_big_endian(next, LONG_SIZE, longs[k]);
    }
}

static bool read_records(nbt_t array, region_records_t *records, cr_error *error) {
    if (array.type != NBT_LONG_ARRAY) return true;
    const uint8_t *next = nbt_array_bytes(array);
    for (int i = 0; i < nbt_count(array) / LONGS_PER_RECORD; i++) {
        uint64_t longs[LONGS_PER_RECORD];
        for (int k = 0; k < LONGS_PER_RECORD; k++, next += LONG_SIZE)
            longs[k] = load_big_endian(next, LONG_SIZE);
        region_record_t record;
        memcpy(&record, longs, sizeof record);
        if (!add_record(records, &record, error)) return false;
    }
    return true;
}

typedef struct {
    const store_t *store;
    bool is_writer;
    level_t *level;
    region_records_t saved; // as craton.dat has them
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
static extent_t grow_to_hold(extent_t extent, int section_y) {
    const extent_t section = {section_y * SECTION_SIZE, SECTION_SIZE};
    const extent_t least = extent_union(extent, section);
    const bool is_below = section.min_y < extent.min_y;
    const int usual_y =
        MINECRAFT_EXTENT.min_y + (is_below ? 0 : MINECRAFT_EXTENT.height - SECTION_SIZE);
    const bool is_usual = extent_contains(MINECRAFT_EXTENT, section.min_y);
    const extent_t generous = extent_union(least, (extent_t){usual_y, SECTION_SIZE});
    if (is_usual && extent_is_valid(generous)) return generous;
    return extent_is_valid(least) ? least : extent;
}

extent_t extent_grown_for(extent_t extent, const stored_chunk_t *chunk) {
    nbt_t section;
    for (nbt_cursor_t cursor = nbt_children(chunk->sections); nbt_next(&cursor, &section);) {
        int y = 0;
        cr_error ignored;
        if (!section_y_of(section, &y, &ignored)) continue;
        if (extent_contains(extent, y * SECTION_SIZE)) continue;
        if (!names_only_air(section_palette(section))) extent = grow_to_hold(extent, y);
    }
    return extent;
}

static bool read_chunk(search_t *search, chunk_pos_t chunk, stored_chunk_t *stored,
                       cr_error *error) {
    if (!search->store->read(search->store, chunk, &search->nbt, error)) return false;
    return stored_chunk_parse(&search->nbt, stored, error);
}

// A damaged chunk is skipped, and reported when it is loaded. A read error fails the region
// instead: it may be temporary, and the chunk may have blocks that the world must grow for.
static bool examine_region(search_t *search, chunk_pos_t corner, const uint8_t header[HEADER_SIZE],
                           region_record_t *record, cr_error *error) {
    level_t *level = search->level;
    for (int i = 0; i < REGION_CHUNKS; i++) {
        if (!run_is_stored(region_entry(&header[i * ENTRY_SIZE]))) {
            set_own_chunk(record, i, false);
            continue;
        }
        stored_chunk_t stored;
        if (!read_chunk(search, region_chunk(corner, i), &stored, error)) {
            if (error->status == CR_IO_FAILED || !is_tolerable(error)) return false;
            continue;
        }
        level->data_version = max_int(level->data_version, stored.data_version);
        level->extent = extent_grown_for(level->extent, &stored);
        if (stored.is_cratons) set_own_chunk(record, i, true);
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

// `record` starts as the saved one. On failure it keeps its own chunks, and is out of date.
static bool search_region(search_t *search, chunk_pos_t corner, region_record_t *record,
                          cr_error *error) {
    const regions_t regions = regions_of(search->store);
    const region_record_t saved = *record;
    record->header_hash = OUT_OF_DATE;
    record->modified_ns = (uint64_t)file_modified_ns(region_path(regions, corner).text);
    uint8_t header[HEADER_SIZE];
    if (!region_read_header_at(regions, corner, header, error)) return false;
    const bool may_skip = search->level->format_version == 1 && !search->is_writer;
    if (may_skip && was_last_saved_by_craton(search, corner, header)) return true;

    const uint64_t header_hash = hash_header(header);
    bool has_changed = header_hash != saved.header_hash;
    if (has_changed || record->modified_ns != saved.modified_ns) {
        if (!region_hash_lengths(regions, corner, header, &record->lengths_hash, error))
            return false;
        has_changed |= record->lengths_hash != saved.lengths_hash;
    }
    if (has_changed && !examine_region(search, corner, header, record, error)) return false;
    record->header_hash = header_hash;
    return true;
}

static bool record_region(search_t *search, chunk_pos_t corner, region_records_t *records,
                          cr_error *error) {
    if (!store_note_file(search->store, corner, error)) return false;
    const region_record_t *saved = find_record(&search->saved, corner);
    region_record_t record = {.key = chunk_key(region_of(corner))};
    if (saved) record = *saved;
    if (!search_region(search, corner, &record, error) && !is_tolerable(error)) return false;
    return add_record(records, &record, error);
}

bool find_foreign_edits(const store_t *store, bool is_writer, level_t *level,
                        region_records_t *records, cr_error *error) {
    search_t search = {.store = store, .is_writer = is_writer, .level = level};
    chunk_list_t corners = {0};
    bool ok = read_records(level->region_records, &search.saved, error);
    if (ok && !region_list_files(regions_of(store), &corners, error)) ok = is_tolerable(error);
    for (int i = 0; ok && i < corners.count; i++)
        ok = record_region(&search, corners.items[i], records, error);
    free(corners.items);
    region_records_free(&search.saved);
    buffer_free(&search.nbt);
    return ok;
}
