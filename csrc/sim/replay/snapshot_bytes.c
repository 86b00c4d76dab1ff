#include "sim/replay/snapshot_bytes.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/numbers.h"
#include "base/shared.h"
#include "codec/compress.h"
#include "os/fingerprint.h"
#include "storage/anvil/whole_chunk.h"
#include "world/entities.h"
#include "world/listing.h"
#include "world/visit.h"

enum { SNAPSHOT_FORMAT = 2 };

// Scratch space for comparing chunks with the baseline.
typedef struct {
    snapshot_t *snapshot;
    bool uses_files; // the baseline is the world's files, and the generator beyond them
    arena_t scratch;
    buffer_t nbt, deflated;
    buffer_t items; // of the list of chunks that is being written
    int item_count;
} differ_t;

static void differ_free(differ_t *differ) {
    arena_free(&differ->scratch);
    buffer_free(&differ->nbt);
    buffer_free(&differ->deflated);
    buffer_free(&differ->items);
}

static bool has_constant_files(const world_t *world) {
    return world->store && !world_has_folder_to_save(world);
}

static uint64_t hash_text(uint64_t hash, const char *text) {
    return XXH3_64bits_withSeed(text, strlen(text), hash);
}

// It changes whenever the world is saved, and does not depend on how its path was spelled.
static uint64_t hash_files(uint64_t hash, const store_t *store) {
    for (; store; store = store->base) {
        hash = hash_text(hash, store->dimension.text);
        if (store->archive) hash = hash_text(hash, path_name(store->folder.text).data);
        path_fingerprint(store->home.path.text, &hash);
    }
    return hash;
}

static int64_t baseline_identity(const world_t *world, bool uses_files) {
    const level_t *level = &world->save->level;
    const bool is_narrow = world_has_folder_to_save(world) && world->store->holds;
    const int64_t numbers[] = {level->extent.min_y,
                               level->extent.height,
                               level->generator_extent.min_y,
                               level->generator_extent.height,
                               level->seed,
                               is_narrow ? world->store->format : FORMAT_CRATON};
    uint64_t hash = XXH3_64bits(numbers, sizeof numbers);
    hash = hash_text(hash, level->generator);
    hash = hash_text(hash, world->generator ? generator_settings(world->generator) : "");
    if (uses_files) hash = hash_files(hash, world->store);
    return (int64_t)hash;
}

// `*column` is NULL where the baseline has no chunk.
static bool make_baseline(differ_t *differ, chunk_pos_t chunk, block_column_t **column,
                          cr_error *error) {
    const world_t *world = differ->snapshot->world;
    const store_t *failed_store = NULL;
    *column = NULL;
    if (differ->uses_files && !store_load(world->store, chunk, column, &failed_store, error))
        return false;
    if (*column || !world->generator) return true;
    *column = allocated(world_generate(world, chunk, &differ->scratch), error);
    arena_reset(&differ->scratch);
    return *column != NULL;
}

// Visits every chunk that may now differ from the baseline. Unless a save has stored some edits, or
// the baseline ignores the files, those are just the resident ones that were edited.
static bool visit_candidates(differ_t *differ, visitor_t *visitor, cr_error *error) {
    world_t *world = differ->snapshot->world;
    chunk_list_t chunks = {0};
    bool ok = true;
    if (world->store && !differ->uses_files) {
        ok = world_list_candidates(world, world->skips_damage, &chunks, error);
    } else {
        for (int slot = 0; ok && slot < world->chunks.count; slot++) {
            if (!(world->chunks.flags[slot] & CHUNK_EDITED)) continue;
            if (!array_push(&chunks, world->chunks.position[slot])) ok = fail_no_memory(error);
        }
    }
    const visit_t visit = scanning(world, STAGE_BLOCKS, visitor, differ);
    if (ok) ok = world_visit(world, chunks.items, chunks.count, visit, error);
    free(chunks.items);
    return ok;
}

static bool write_if_different(differ_t *differ, chunk_pos_t chunk, const block_column_t *column,
                               cr_error *error) {
    block_column_t *baseline = NULL;
    if (!column) return true; // only a replay has gaps that its generator would fill
    if (!make_baseline(differ, chunk, &baseline, error)) return false;
    const bool differs = !columns_are_equal(column, baseline);
    block_column_release(baseline);
    if (!differs) return true;

    differ->nbt.size = 0;
    const store_t layout = world_chunk_layout(differ->snapshot->world);
    const chunk_snapshot_t whole = {.position = chunk, .blocks = column};
    if (!whole_chunk_put(&differ->nbt, &layout, &whole, NULL, &differ->scratch, error))
        return false;
    buffer_t *deflated = &differ->deflated;
    deflated->size = 0;
    if (!deflate_bytes(WRAPPING_ZLIB, differ->nbt.data, differ->nbt.size, deflated, error))
        return false;
    uint8_t *item = nbt_put_array(&differ->items, NULL, NBT_BYTE_ARRAY, (int)deflated->size);
    if (!item) return fail_no_memory(error);
    memcpy(item, deflated->data, deflated->size);
    differ->item_count++;
    return true;
}

// Takes a reference to a resident chunk's column, which is NULL if it is missing. Unless the files
// are the baseline, the column holds its entities.
static bool take_column(const differ_t *differ, int slot, const block_column_t **column,
                        cr_error *error) {
    const world_t *world = differ->snapshot->world;
    const block_column_t *resident = world->chunks.blocks[slot];
    if (!resident || differ->uses_files) {
        *column = shared_retain(resident);
        return true;
    }
    *column = world_column_with_entities(world, world->chunks.position[slot], resident);
    if (!*column) return fail_no_memory(error);
    return true;
}

static bool write_unless_held(world_t *world, int slot, void *context, cr_error *error) {
    differ_t *differ = context;
    const chunk_pos_t chunk = world->chunks.position[slot];
    if (snapshot_find(differ->snapshot, chunk)) return true;
    const block_column_t *column = NULL;
    if (!take_column(differ, slot, &column, error)) return false;
    const bool ok = write_if_different(differ, chunk, column, error);
    block_column_release(column);
    return ok;
}

static bool write_chunks(differ_t *differ, cr_error *error) {
    const snapshot_t *snapshot = differ->snapshot;
    for (int i = 0; i < snapshot->chunks.count; i++) {
        const held_chunk_t held = snapshot->chunks.items[i];
        if (!write_if_different(differ, held.chunk, held.blocks, error)) return false;
    }
    return visit_candidates(differ, write_unless_held, error);
}

static void write_root(const differ_t *differ, buffer_t *nbt) {
    const snapshot_t *snapshot = differ->snapshot;
    const world_t *world = snapshot->world;
    nbt_begin_compound(nbt, "");
    nbt_put_integer(nbt, "Format", NBT_INT, SNAPSHOT_FORMAT);
    nbt_put_integer(nbt, "OnFiles", NBT_BYTE, differ->uses_files);
    nbt_put_integer(nbt, "Baseline", NBT_LONG, baseline_identity(world, differ->uses_files));
    nbt_begin_list(nbt, "Players", NBT_COMPOUND, snapshot->states.count);
    for (int i = 0; i < snapshot->states.count; i++) {
        const game_state_t *state = &snapshot->states.items[i];
        record_put_state(nbt, world, state);
        nbt_end_compound(nbt);
    }
    nbt_begin_list(nbt, "Chunks", NBT_BYTE_ARRAY, differ->item_count);
    buffer_append(nbt, differ->items.data, differ->items.size);
    nbt_end_compound(nbt);
}

bool snapshot_to_bytes(snapshot_t *snapshot, buffer_t *bytes, cr_error *error) {
    if (!snapshot_check_complete(snapshot, error)) return false;
    differ_t differ = {.snapshot = snapshot, .uses_files = has_constant_files(snapshot->world)};
    const bool ok = write_chunks(&differ, error);
    if (ok) write_root(&differ, bytes);
    differ_free(&differ);
    if (ok && bytes->failed) return fail_no_memory(error);
    return ok;
}

static bool check_baseline(nbt_t root, differ_t *differ, cr_error *error) {
    const world_t *world = differ->snapshot->world;
    if (nbt_integer(nbt_find(root, "Format"), 0) != SNAPSHOT_FORMAT)
        return fail(error, CR_UNSUPPORTED, "it was not made by this release of Craton");
    differ->uses_files = nbt_integer(nbt_find(root, "OnFiles"), 0) != 0;
    if (differ->uses_files && !has_constant_files(world))
        return fail(
            error, CR_REFUSED,
            "it is of a world that was open read-only or copy-on-write; open that one in the "
            "same way");
    if (nbt_integer(nbt_find(root, "Baseline"), 0) == baseline_identity(world, differ->uses_files))
        return true;
    if (differ->uses_files)
        return fail(error, CR_REFUSED,
                    "it is of a world with other files or another mode, or of this one before it "
                    "was last saved");
    return fail(error, CR_REFUSED,
                "it is of a world with another seed, generator or height, or another format");
}

static bool read_players(nbt_t list, snapshot_t *snapshot, cr_error *error) {
    const int count = nbt_count(list);
    if (count < 1 || count > PLAYER_LIMIT)
        return fail(error, CR_DAMAGED, "it has %d players", count);
    if (!array_reserve(&snapshot->states, count)) return fail_no_memory(error);
    if (!save_load_items(snapshot->world->save, error)) return false;
    nbt_t item;
    for (nbt_cursor_t cursor = nbt_children(list); nbt_next(&cursor, &item);) {
        game_state_t state = {.spawn = {.health = HEALTH_MAX, .air = AIR_MAX}};
        if (!record_read_state(item, RECORDING_VERSION, snapshot->world, &state, error))
            return false;
        snapshot->states.items[snapshot->states.count++] = state;
    }
    if (snapshot->states.count == 0) return fail(error, CR_DAMAGED, "it has no list of players");
    return true;
}

static bool read_chunk(differ_t *differ, nbt_t bytes, translator_t *translator, cr_error *error) {
    if (bytes.type != NBT_BYTE_ARRAY) return fail(error, CR_DAMAGED, "a chunk is not an array");
    if (!inflate_bytes(WRAPPING_ZLIB, nbt_array_bytes(bytes), (size_t)nbt_count(bytes),
                       &differ->nbt, error))
        return false;
    chunk_pos_t chunk;
    block_column_t *column = NULL;
    if (!whole_chunk_read(&differ->nbt, differ->snapshot->world->extent, translator, &chunk,
                          &column, error))
        return false;
    const bool ok = snapshot_hold(differ->snapshot, (held_chunk_t){chunk, column, false});
    block_column_release(column);
    if (!ok) return fail_no_memory(error);
    return true;
}

static bool read_chunks(nbt_t list, differ_t *differ, cr_error *error) {
    translator_t *translator = translator_create(differ->snapshot->world->registry, error);
    bool ok = translator != NULL;
    nbt_t item;
    for (nbt_cursor_t cursor = nbt_children(list); ok && nbt_next(&cursor, &item);)
        ok = read_chunk(differ, item, translator, error);
    translator_destroy(translator);
    return ok;
}

// A chunk that the bytes leave out must go back to the baseline.
static bool hold_baseline_if_different(world_t *world, int slot, void *context, cr_error *error) {
    differ_t *differ = context;
    const chunk_pos_t chunk = world->chunks.position[slot];
    if (snapshot_find(differ->snapshot, chunk) || world->chunks.damage[slot]) return true;
    block_column_t *baseline = NULL;
    if (!make_baseline(differ, chunk, &baseline, error)) return false;
    const block_column_t *column = NULL;
    bool ok = take_column(differ, slot, &column, error);
    if (ok && !columns_are_equal(column, baseline))
        ok = snapshot_hold(differ->snapshot, (held_chunk_t){chunk, baseline, false});
    block_column_release(column);
    block_column_release(baseline);
    if (!ok) return fail_no_memory(error);
    return true;
}

static bool read_root(nbt_t root, differ_t *differ, cr_error *error) {
    snapshot_t *snapshot = differ->snapshot;
    if (!check_baseline(root, differ, error)) return false;
    if (!read_players(nbt_find(root, "Players"), snapshot, error)) return false;
    if (!read_chunks(nbt_find(root, "Chunks"), differ, error)) return false;
    return visit_candidates(differ, hold_baseline_if_different, error);
}

snapshot_t *snapshot_from_bytes(world_t *world, const uint8_t *bytes, size_t size,
                                cr_error *error) {
    differ_t differ = {.snapshot = snapshot_create(world, error)};
    if (!differ.snapshot) return NULL;
    nbt_t root;
    bool ok = nbt_parse(bytes, size, &root, error);
    if (ok) ok = read_root(root, &differ, error);
    differ_free(&differ);
    if (ok) return differ.snapshot;
    error_prefix(error, "the snapshot");
    snapshot_destroy(differ.snapshot);
    return NULL;
}
