// Stored chunks: counting a world's blocks, against inflating them alone; saving; and the
// yardstick.
#include <ftw.h>
#include <libdeflate.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "bulk/histogram.h"
#include "storage/region/region.h"
#include "trials.h"
#include "world/listing.h"

enum { ROOM = 1 << 22, YARDSTICK_LEVEL = 6, SAVED_CHUNKS = 256 };

typedef ARRAY_OF(buffer_t) buffers_t;

static uint8_t room[ROOM];

// The world is opened anew, so every chunk is read, inflated, decoded and counted.
static void time_counting(pass_t *pass) {
    static uint64_t counts[STATE_LIMIT];
    world_t *world = open_world(pass->input);
    cr_error error;
    memset(counts, 0, sizeof counts);
    start_timing(pass);
    must(world_count_states(world, counts, &error), &error);
    stop_timing(pass);
    hash_result(pass, counts, sizeof counts);
    world_destroy(world);
}

static void time_zlib(pass_t *pass) {
    const buffers_t *records = pass->input;
    start_timing(pass);
    for (int i = 0; i < records->count; i++)
        must_be_right(uncompress(room, &(uLongf){ROOM}, records->items[i].data,
                                 records->items[i].size) == Z_OK,
                      "zlib");
    stop_timing(pass);
}

static void time_libdeflate(pass_t *pass) {
    const buffers_t *records = pass->input;
    struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
    must_have_memory(inflater);
    start_timing(pass);
    for (int i = 0; i < records->count; i++)
        must_be_right(libdeflate_zlib_decompress(inflater, records->items[i].data,
                                                 records->items[i].size, room, ROOM,
                                                 &(size_t){0}) == LIBDEFLATE_SUCCESS,
                      "libdeflate");
    stop_timing(pass);
    libdeflate_free_decompressor(inflater);
}

typedef void reader_t(const store_t *store, chunk_pos_t chunk, buffer_t *bytes);

static void read_deflated(const store_t *store, chunk_pos_t chunk, buffer_t *bytes) {
    buffer_t file = {0};
    cr_error error;
    must(file_read_all(store->file_of(store, chunk).text, SIZE_MAX / 2, &file, &error), &error);
    const uint8_t *record =
        &file.data[(size_t)region_entry(&file.data[region_entry_offset(chunk)]).first *
                   SECTOR_SIZE];
    buffer_append(bytes, record + PREFIX_SIZE, load_big_endian(record, LENGTH_SIZE) - 1);
    buffer_free(&file);
}

static void read_inflated(const store_t *store, chunk_pos_t chunk, buffer_t *bytes) {
    cr_error error;
    must(store->read(store, chunk, bytes, &error), &error);
}

static void read_chunks(const char *folder, reader_t *read, buffers_t *buffers) {
    world_t *world = open_world(folder);
    chunk_list_t chunks = {0};
    cr_error error;
    must(world_list_chunks(world, &chunks, &error), &error);
    for (int i = 0; i < chunks.count; i++) {
        buffer_t bytes = {0};
        read(world->store, chunks.items[i], &bytes);
        must_have_memory(!bytes.failed && array_push(buffers, bytes));
    }
    free(chunks.items);
    world_destroy(world);
}

void add_storage_trials(const char *anvil_world) {
    static buffers_t records;
    read_chunks(anvil_world, read_deflated, &records);
    add_trial("anvil.count", (trial_def_t){time_counting, (void *)anvil_world, records.count,
                                           .has_kernels = true});
    add_trial("anvil.zlib", (trial_def_t){time_zlib, &records, .items = records.count});
    add_trial("anvil.libdeflate", (trial_def_t){time_libdeflate, &records, .items = records.count});
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    return remove(path);
}

// What the writer thread does in the game: it encodes, compresses, writes and syncs. The subject's
// chunks lie far apart, so they are repeated side by side, as a save usually has them.
static void time_saving(pass_t *pass) {
    const subject_t *subject = pass->input;
    const world_t *world = subject->world;
    chunk_snapshot_t chunks[SAVED_CHUNKS];
    for (int i = 0; i < SAVED_CHUNKS; i++) {
        const int slot =
            chunk_table_find(&world->chunks, subject->chunks.items[i % subject->chunks.count]);
        chunks[i] = (chunk_snapshot_t){.position = region_chunk((chunk_pos_t){0}, i),
                                       .blocks = world->chunks.blocks[slot],
                                       .light = world->chunks.light[slot]};
    }
    char folder[] = P_tmpdir "/craton-benchmark-XXXXXX";
    must_be_right(mkdtemp(folder) != NULL, "a temporary folder");
    level_t level = world->save->level;
    cr_error error;
    store_t *store = store_create(folder, FORMAT_CRATON, world->registry, &level, &error);
    must(store, &error);
    start_timing(pass);
    must(store->write(store, &level, chunks, SAVED_CHUNKS, &error), &error);
    stop_timing(pass);
    store_close(store);
    must_be_right(nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS) == 0, "removing the save");
}

void add_saving_trial(subject_t *subject) {
    add_trial("generated.save", (trial_def_t){time_saving, subject, .items = SAVED_CHUNKS});
}

static void time_yardstick(pass_t *pass) {
    const buffers_t *files = pass->input;
    start_timing(pass);
    for (int i = 0; i < files->count; i++)
        must_have_memory(compress2(room, &(uLongf){ROOM}, files->items[i].data,
                                   files->items[i].size, YARDSTICK_LEVEL) == Z_OK);
    stop_timing(pass);
}

// The stated baselines are known as multiples of this.
void add_yardstick(const char *alpha_world) {
    static buffers_t files;
    read_chunks(alpha_world, read_inflated, &files);
    add_trial("yardstick", (trial_def_t){time_yardstick, &files, .items = files.count});
}
