// The packed form is a checksum, followed by the NBT that it covers. The NBT has a hash of the
// generator's settings, and a list of chunks. Each chunk has its position, its DataVersion and its
// own NBT, compressed as in a region file.
#include "bulk/chunk_transfer.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/numbers.h"
#include "codec/compress.h"
#include "storage/anvil/encode.h"
#include "world/listing.h"
#include "world/visit.h"

enum { CHECKSUM_SIZE = 8 };

static uint64_t hash_text(uint64_t hash, const char *text) {
    return text ? XXH64(text, strlen(text), hash) : hash;
}

// A hash of everything that affects a generated chunk or the way that it is stored.
static int64_t generator_hash(const level_t *level) {
    uint64_t hash = hash_combine(hash_mix((uint64_t)level->seed), level->generator_version);
    hash = hash_combine(hash_combine(hash, level->extent.min_y), level->extent.height);
    const extent_t generated = level->generator_extent;
    hash = hash_combine(hash_combine(hash, generated.min_y), generated.height);
    hash = hash_text(hash, level->generator);
    hash = hash_text(hash, level->settings);
    return (int64_t)hash_text(hash, CRATON_VERSION);
}

typedef struct {
    buffer_t items; // the payloads of the list of chunks
    int count;
    buffer_t nbt, deflated; // reused for each chunk
    arena_t scratch;
} packer_t;

static bool pack_chunk(world_t *world, int slot, void *context, cr_error *error) {
    packer_t *packer = context;
    const chunk_snapshot_t chunk = {.position = world->chunks.position[slot],
                                    .blocks = world->chunks.blocks[slot],
                                    .light = world->chunks.light[slot]};
    if (!chunk.blocks) return true;
    const store_t layout = world_chunk_layout(world);
    packer->nbt.size = packer->deflated.size = 0;
    const int version = anvil_encode(&layout, &chunk, &packer->scratch, &packer->nbt, error);
    if (version == 0) return false;
    if (!deflate_chunk(packer->nbt.data, packer->nbt.size, &packer->deflated, error)) return false;
    nbt_put_integer(&packer->items, "x", NBT_INT, chunk.position.x);
    nbt_put_integer(&packer->items, "z", NBT_INT, chunk.position.z);
    nbt_put_integer(&packer->items, "version", NBT_INT, version);
    uint8_t *bytes =
        nbt_put_array(&packer->items, "data", NBT_BYTE_ARRAY, (int)packer->deflated.size);
    if (!bytes) return fail_no_memory(error);
    memcpy(bytes, packer->deflated.data, packer->deflated.size);
    nbt_end_compound(&packer->items);
    packer->count++;
    return true;
}

static uint64_t checksum_of(const uint8_t *packed, size_t size) {
    return XXH64(packed + CHECKSUM_SIZE, size - CHECKSUM_SIZE, 0);
}

static bool serialize(const world_t *world, const packer_t *packer, buffer_t *packed,
                      cr_error *error) {
    assert(packed->size == 0);
    buffer_extend(packed, CHECKSUM_SIZE);
    nbt_begin_compound(packed, "");
    nbt_put_integer(packed, "generator_hash", NBT_LONG, generator_hash(&world->save->level));
    nbt_put_compounds(packed, "chunks", &packer->items, packer->count);
    nbt_end_compound(packed);
    if (packed->failed || packer->items.failed) return fail_no_memory(error);
    store_big_endian(packed->data, CHECKSUM_SIZE, checksum_of(packed->data, packed->size));
    return true;
}

bool world_pack_chunks(world_t *world, const chunk_pos_t *chunks, int count, buffer_t *packed,
                       cr_error *error) {
    packer_t packer = {0};
    bool ok =
        world_visit(world, chunks, count, scanning(world, STAGE_LIT, pack_chunk, &packer), error);
    if (ok) ok = serialize(world, &packer, packed, error);
    buffer_free(&packer.items);
    buffer_free(&packer.nbt);
    buffer_free(&packer.deflated);
    arena_free(&packer.scratch);
    return ok;
}

static bool parse(const world_t *world, const uint8_t *packed, size_t size, nbt_t *root,
                  cr_error *error) {
    if (size < CHECKSUM_SIZE || load_big_endian(packed, CHECKSUM_SIZE) != checksum_of(packed, size))
        return fail(error, CR_DAMAGED, "the packed chunks are damaged");
    if (!nbt_parse(packed + CHECKSUM_SIZE, size - CHECKSUM_SIZE, root, error)) return false;
    if (nbt_integer(nbt_find(*root, "generator_hash"), 0) == generator_hash(&world->save->level))
        return true;
    return fail(error, CR_REFUSED,
                "%s: the chunks were made with another seed, other settings or another release",
                world->store->folder.text);
}

static chunk_pos_t position_of(nbt_t item) {
    return (chunk_pos_t){(int32_t)nbt_integer(nbt_find(item, "x"), 0),
                         (int32_t)nbt_integer(nbt_find(item, "z"), 0)};
}

typedef ARRAY_OF(chunk_snapshot_t) snapshots_t;

// The snapshot points into the item's bytes.
static chunk_snapshot_t snapshot_of(nbt_t item) {
    const nbt_t data = nbt_find(item, "data");
    return (chunk_snapshot_t){.position = position_of(item),
                              .deflated = nbt_array_bytes(data),
                              .deflated_size = (size_t)nbt_count(data),
                              .deflated_version = (int)nbt_integer(nbt_find(item, "version"), 0)};
}

// Appends the chunks of the list that the world does not have.
static bool list_missing(world_t *world, nbt_t list, snapshots_t *missing, cr_error *error) {
    bool *exists = allocated(calloc((size_t)nbt_count(list) + 1, sizeof *exists), error);
    if (!exists) return false;
    chunk_list_t chunks = {0};
    bool ok = true;
    nbt_t item;
    for (nbt_cursor_t cursor = nbt_children(list); ok && nbt_next(&cursor, &item);)
        if (!array_push(&chunks, position_of(item))) ok = fail_no_memory(error);
    if (ok) ok = world_has_chunks(world, chunks.items, chunks.count, exists, error);
    int index = 0;
    for (nbt_cursor_t cursor = nbt_children(list); ok && nbt_next(&cursor, &item); index++) {
        if (exists[index]) continue;
        if (!array_push(missing, snapshot_of(item))) ok = fail_no_memory(error);
    }
    free(exists);
    free(chunks.items);
    return ok;
}

bool world_store_packed_chunks(world_t *world, const uint8_t *packed, size_t size,
                               int *stored_count, cr_error *error) {
    store_t *store = world->store;
    if (!store || store_is_foreign(store) || world->save->is_copy_on_write)
        return fail(error, CR_REFUSED,
                    "packed chunks can be stored only in a Craton world that has a folder");
    // They were packed by a world in memory, which pads them to the overworld's height.
    if (strcmp(store->dimension.text, "overworld") != 0)
        return fail(error, CR_REFUSED, "packed chunks can be stored only in an overworld");
    job_queue_wait_all(world->save->writer);
    snapshots_t missing = {0};
    const level_t level = save_committed_level(world->save);
    nbt_t root;
    bool ok = world_check_writable(world, error);
    if (ok) ok = parse(world, packed, size, &root, error);
    if (ok) ok = list_missing(world, nbt_find(root, "chunks"), &missing, error);
    if (ok) ok = store->write(store, &level, missing.items, missing.count, error);
    for (int i = 0; ok && i < missing.count; i++)
        chunk_set_remove(store->deleted, missing.items[i].position);
    *stored_count = ok ? missing.count : 0;
    free(missing.items);
    return ok;
}
