// A Minecraft world has no unique id, so the source is recognised by three things: its seed, a
// clock that has not gone back, and landmarks. A landmark is a block of the ground, which most
// building leaves in place. A quarter of them must still match, or three quarters if the world has
// moved.
#include "world/source.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/numbers.h"

enum { LANDMARKS_PER_CHUNK = 4, SAMPLED_CHUNK_LIMIT = 64 };

static int32_t name_hash(const registry_t *registry, state_t state) {
    const char *name = registry_block(registry, state)->name;
    return (int32_t)XXH32(name, strlen(name), 0);
}

// `*blocks` is NULL for a chunk that is missing or damaged.
static bool load_if_intact(const store_t *store, chunk_pos_t chunk, block_column_t **blocks,
                           cr_error *error) {
    const store_t *culprit = NULL;
    if (store_load(store, chunk, blocks, &culprit, error)) return true;
    return is_tolerable(error) && error->status != CR_IO_FAILED;
}

// Fluids and leaves do not count, or any two seas or forests would look alike.
static bool is_ground(const registry_t *registry, state_t state) {
    return registry->height_class[state] == HEIGHT_CLASS_GROUND &&
           registry->collision[state].count > 0;
}

static void add_landmarks(const store_t *store, chunk_pos_t chunk, const block_column_t *blocks,
                          source_link_t *link) {
    for (int i = 0; i < LANDMARKS_PER_CHUNK && link->landmark_count < LANDMARK_LIMIT; i++) {
        const int x = 3 + i % 2 * 9;
        const int z = 3 + i / 2 * 9;
        int y = store->extent.height - 1;
        while (y >= 0 && !is_ground(store->registry, block_column_get(blocks, x, y, z))) y--;
        if (y < 0) continue;
        link->landmarks[link->landmark_count++] = (landmark_t){
            {chunk.x * SECTION_SIZE + x, store->extent.min_y + y, chunk.z * SECTION_SIZE + z},
            name_hash(store->registry, block_column_get(blocks, x, y, z))};
    }
}

// Samples chunks evenly from the list. It goes through them in four interleaved passes, so that the
// landmarks are spread out however many chunks are unfinished or empty.
static bool choose_landmarks(const store_t *store, source_link_t *link, cr_error *error) {
    enum { PASSES = 4, PER_PASS = SAMPLED_CHUNK_LIMIT / PASSES };
    chunk_list_t chunks = {0};
    damages_t unlisted = {0};
    bool ok = store_list(store, &chunks, &unlisted, error);
    const int sample_count = min_int(chunks.count, SAMPLED_CHUNK_LIMIT);
    link->landmark_count = 0;
    for (int i = 0; ok && i < SAMPLED_CHUNK_LIMIT && link->landmark_count < LANDMARK_LIMIT; i++) {
        const int sample = i % PER_PASS * PASSES + i / PER_PASS;
        if (sample >= sample_count) continue;
        const chunk_pos_t chunk = chunks.items[(int64_t)sample * chunks.count / sample_count];
        block_column_t *blocks = NULL;
        ok = load_if_intact(store, chunk, &blocks, error);
        if (blocks) add_landmarks(store, chunk, blocks, link);
        block_column_release(blocks);
    }
    damages_free(&unlisted);
    free(chunks.items);
    return ok;
}

static bool count_matching_landmarks(const store_t *store, const source_link_t *link, int *count,
                                     cr_error *error) {
    block_column_t *blocks = NULL;
    chunk_pos_t loaded = {0};
    bool ok = true;
    for (int i = 0; ok && i < link->landmark_count; i++) {
        const block_pos_t at = link->landmarks[i].at;
        const chunk_pos_t chunk = chunk_at(at.x, at.z);
        if (i == 0 || !chunk_equals(chunk, loaded)) {
            block_column_release(blocks);
            blocks = NULL;
            loaded = chunk;
            if (chunk_is_in_world(chunk)) ok = load_if_intact(store, chunk, &blocks, error);
        }
        if (!blocks || !extent_contains(store->extent, at.y)) continue;
        const state_t state = block_column_get(blocks, at.x, at.y - store->extent.min_y, at.z);
        *count += name_hash(store->registry, state) == link->landmarks[i].name_hash;
    }
    block_column_release(blocks);
    return ok;
}

bool source_compare(const level_t *save, const store_t *store, const level_t *level,
                    likeness_t *likeness, cr_error *error) {
    const source_link_t *link = &save->source;
    *likeness = LIKENESS_NONE;
    const bool have_seeds = save->has_seed && level->has_seed;
    if (level->source.path || (have_seeds && save->seed != level->seed)) return true;
    // A world whose level.dat is lost has no clock.
    if (level->has_seed && level->minecraft_time < link->minecraft_time) return true;
    int matching = 0;
    if (!count_matching_landmarks(store, link, &matching, error)) return false;
    if (4 * matching < link->landmark_count) return true;
    const bool is_named_alike = !text_compare(path_name(link->path), path_name(store->origin.text));
    const bool is_close = 4 * matching >= 3 * link->landmark_count &&
                          (have_seeds || (is_named_alike && link->landmark_count > 0));
    *likeness = is_close ? LIKENESS_CLOSE : LIKENESS_FAIR;
    return true;
}

static bool set_path(world_t *world, const store_t *source, cr_error *error) {
    path_t path;
    if (!path_canonical(source->origin.text, &path, error)) return false;
    world->save->level.source.path =
        allocated(arena_string(&world->save->names, text_of(path.text)), error);
    return world->save->level.source.path != NULL;
}

static bool record_identity(level_t *save, const store_t *store, const level_t *level,
                            cr_error *error) {
    save->has_seed = level->has_seed;
    save->seed = level->seed;
    save->source.minecraft_time = level->minecraft_time;
    return choose_landmarks(store, &save->source, error);
}

bool world_start_save_of_changes(world_t *world, const char *folder, cr_error *error) {
    level_t *level = &world->save->level;
    if (level->source.path)
        return fail(error, CR_REFUSED, "%s: a zipped save of changes must be unpacked to be played",
                    world->store->origin.text);
    if (!world->generator && !world_set_edge(world, world->store->edge_generator, error))
        return false;
    if (!set_path(world, world->store, error)) return false;
    if (!record_identity(level, world->store, level, error)) return false;
    level->source.id_table = world->store->id_table;
    level->is_native = true;
    store_t *own = store_create(folder, FORMAT_CRATON, world->registry, level, error);
    if (!own) return false;
    own->base = world->store;
    world->store = own;
    for (int slot = 0; slot < world->chunks.count; slot++)
        chunk_table_mark_untouched(&world->chunks, slot);
    return true;
}

static bool check_identity(world_t *world, const cr_world_def *def, const store_t *source,
                           const level_t *level, cr_error *error) {
    likeness_t likeness = LIKENESS_NONE;
    if (!source_compare(&world->save->level, source, level, &likeness, error)) return false;
    if (likeness == LIKENESS_NONE && (!def->trusts_source || level->source.path))
        return fail(error, CR_REFUSED, "%s: this is another world, or an earlier copy of that one",
                    source->origin.text);
    if (def->source && !set_path(world, source, error)) return false;
    // Format 1 knew the source by its path alone.
    if (likeness == LIKENESS_NONE || world->save->level.format_version == 1)
        return record_identity(&world->save->level, source, level, error);
    return true;
}

// The source may have grown, since Minecraft deepens a world when it upgrades it.
static void attach(world_t *world, store_t *source) {
    const extent_t both = extent_union(world->save->level.extent, source->extent);
    if (extent_is_valid(both)) world->save->level.extent = both;
    world->store->extent = source->extent = world->save->level.extent;
    source->takes_unfinished = world->store->takes_unfinished;
    world->store->base = source;
}

bool world_open_source(world_t *world, const cr_world_def *def, cr_error *error) {
    const source_link_t *link = &world->save->level.source;
    const char *path = def->source ? def->source : link->path;
    level_t level = {0};
    store_t *source = store_open_source(path, link->id_table, world->registry, &level, error);
    if (source && check_identity(world, def, source, &level, error)) {
        attach(world, source);
        return true;
    }
    store_close(source);
    if (!is_tolerable(error)) return false;
    const cr_error cause = *error;
    error_set(error, cause.status,
              "%s holds only the changes to another world: %s. `craton-world relink` tells it "
              "where that world is now",
              world->store->folder.text, cause.message);
    if (!def->skips_damage || world_is_writable(world)) return false;
    if (!damages_add(&world->damages, path, NULL, error)) return fail_no_memory(error);
    return true;
}
