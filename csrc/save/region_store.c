#include "save/region_store.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "save/anvil_encode.h"
#include "save/region.h"

enum { SAMPLED_REGIONS = 16, FIRST_VERSION_WITH_DEPTHS = 2825 };

static const extent_t OVERWORLD = {-64, 384};

typedef struct {
    store_t base;
    // A writer that was killed may have left names that are not durable, so this starts false.
    bool names_are_synced;
    bool has_spare_level;
} region_store_t;

static bool list(const store_t *store, chunk_list_t *chunks, damages_t *damages, cr_error *error) {
    return region_list(regions_of(store), chunks, damages, error);
}

static bool read_chunk(const store_t *store, chunk_pos_t chunk, buffer_t *nbt, cr_error *error) {
    return region_read(regions_of(store), chunk, nbt, error);
}

static path_t file_of(const store_t *store, chunk_pos_t chunk) {
    return region_path(regions_of(store), chunk);
}

static bool write_region(region_store_t *store, const chunk_snapshot_t *chunks, int count,
                         cr_error *error) {
    region_writer_t writer;
    arena_t scratch = {0};
    buffer_t nbt = {0};
    bool ok = region_writer_open(&writer, regions_of(&store->base), chunks[0].position, error);
    store->names_are_synced &= !writer.is_new;
    for (int i = 0; ok && i < count; i++) {
        if (chunks[i].deflated) {
            ok = region_writer_put_deflated(&writer, chunks[i].position, chunks[i].deflated,
                                            chunks[i].deflated_size, error);
            continue;
        }
        nbt.size = 0;
        anvil_encode(&store->base, &chunks[i], &scratch, &nbt);
        ok = (!nbt.failed || fail_no_memory(error)) &&
             region_writer_put(&writer, chunks[i].position, &nbt, error);
    }
    ok = ok && region_writer_commit(&writer, error);
    region_writer_close(&writer);
    buffer_free(&nbt);
    arena_free(&scratch);
    return ok;
}

static int compare_regions(const void *a, const void *b) {
    const uint64_t first = chunk_key(region_of(((const chunk_snapshot_t *)a)->position));
    const uint64_t second = chunk_key(region_of(((const chunk_snapshot_t *)b)->position));
    return (first > second) - (first < second);
}

// One region that cannot be written does not keep the others from being saved.
static bool write_chunks(region_store_t *store, chunk_snapshot_t *chunks, int count,
                         cr_error *error) {
    const char *folder = store->base.chunk_folder.text;
    if (!folder_add(folder, error)) return false;
    qsort(chunks, (size_t)count, sizeof *chunks, compare_regions);
    bool ok = true;
    cr_error later; // the first failure is the one reported
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_regions(&chunks[first], &chunks[end]) == 0) end++;
        ok &= write_region(store, &chunks[first], end - first, ok ? error : &later);
    }
    if (ok && !store->names_are_synced) store->names_are_synced = folder_sync(folder, error);
    return ok && store->names_are_synced;
}

// The level comes last. The sync of its folder also covers the name of the regions' folder.
static bool write_all(store_t *base, const level_t *level, chunk_snapshot_t *chunks, int count,
                      cr_error *error) {
    region_store_t *store = (region_store_t *)base;
    if (!store_check_still_ours(base, error)) return false;
    const bool ok = count == 0 || write_chunks(store, chunks, count, error);
    cr_error later;
    const bool has_level = level_write(base->folder.text, LEVEL_NAME, !store->has_spare_level,
                                       base->registry, level, ok ? error : &later);
    store->has_spare_level |= has_level;
    return ok && has_level;
}

static store_t *create(const char *world, const char *regions, store_format_t format,
                       registry_t *registry, cr_error *error) {
    store_t *store = store_allocate(sizeof(region_store_t), format, world, registry, error);
    if (!store) return NULL;
    store->chunk_folder = path_format("%s", regions);
    store->list = list;
    store->read = read_chunk;
    store->file_of = file_of;
    return store;
}

store_t *region_store_native(const char *folder, registry_t *registry, extent_t extent,
                             cr_error *error) {
    store_t *store =
        create(folder, path_format("%s/region", folder).text, FORMAT_CRATON, registry, error);
    if (store) store->extent = extent;
    return store;
}

bool region_store_make_writable(store_t *store, cr_error *error) {
    if (!store_lock(store, error)) return false;
    store->write = write_all;
    return true;
}

// What the sampled chunks show of a world's heights.
typedef struct {
    int low, end;
    int floor; // with only air below
    int sample_count;
} heights_t;

static void widen(heights_t *heights, extent_t extent) {
    heights->low = max_int(min_int(heights->low, extent.min_y), -Y_LIMIT);
    heights->end = min_int(max_int(heights->end, extent.min_y + extent.height), Y_LIMIT);
}

// A world that is too high first gives up the air beneath its land, and then its top.
static extent_t fit_extent(heights_t heights) {
    const int floor = min_int(heights.floor, OVERWORLD.min_y);
    const int low = max_int(heights.low, min_int(floor, heights.end - HEIGHT_LIMIT));
    return (extent_t){low, min_int(heights.end - low, HEIGHT_LIMIT)};
}

// The chunk that was saved last is of the newest version. Damage is reported when it is loaded.
static bool sample_region(const store_t *store, chunk_pos_t corner, heights_t *heights,
                          level_t *level, cr_error *error) {
    chunk_pos_t chunk;
    buffer_t nbt = {0};
    stored_chunk_t stored;
    bool ok = true;
    for (int rank = 0;
         ok && rank < 3 && region_recent_chunk(regions_of(store), corner, rank, &chunk); rank++) {
        if (!read_chunk(store, chunk, &nbt, error) || !stored_chunk_parse(&nbt, &stored, error)) {
            ok = is_tolerable(error);
            continue;
        }
        widen(heights, stored_chunk_extent(&stored));
        heights->floor = min_int(heights->floor, stored_chunk_floor(&stored));
        heights->sample_count++;
        level->data_version = max_int(level->data_version, stored.data_version);
    }
    buffer_free(&nbt);
    return ok;
}

static bool find_extent(store_t *store, const chunk_list_t *corners, bool is_overworld,
                        level_t *level, cr_error *error) {
    heights_t heights = {.end = store->format == FORMAT_ANVIL ? 2 * OLD_HEIGHT : OLD_HEIGHT};
    const int stride = 1 + corners->count / SAMPLED_REGIONS;
    for (int first = 0; first < corners->count; first += stride) {
        const int end = min_int(first + min_int(stride, SAMPLED_REGIONS), corners->count);
        const int before = heights.sample_count;
        for (int i = first; i < end && heights.sample_count == before; i++)
            if (!sample_region(store, corners->items[i], &heights, level, error)) return false;
    }
    if (is_overworld && level->data_version >= FIRST_VERSION_WITH_DEPTHS)
        widen(&heights, OVERWORLD);
    store->extent = fit_extent(heights);
    return true;
}

// People also pass the folder of region files itself.
bool region_store_find(const char *world, const char *dimension, bool is_overworld,
                       registry_t *registry, level_t *level, store_t **store, cr_error *error) {
    const path_t usual = path_format("%s/region", dimension);
    const regions_t candidates[] = {{usual.text, "mca", false},
                                    {usual.text, "mcr", false},
                                    {dimension, "mca", false},
                                    {dimension, "mcr", false}};
    chunk_list_t corners = {0};
    bool ok = true;
    for (int i = 0; ok && !*store && i < COUNT_OF(candidates); i++) {
        ok = region_list_files(candidates[i], &corners, error);
        if (!ok || corners.count == 0) continue;
        *store = create(world, candidates[i].folder, i % 2 ? FORMAT_MCREGION : FORMAT_ANVIL,
                        registry, error);
        ok = *store != NULL;
    }
    if (*store && !find_extent(*store, &corners, is_overworld, level, error)) {
        store_close(*store);
        *store = NULL;
        ok = false;
    }
    free(corners.items);
    return ok;
}

bool region_store_count_entities(const store_t *store, int64_t *count, cr_error *error) {
    const path_t folder = path_format("%s/entities", path_parent(store->chunk_folder.text).text);
    const regions_t regions = {folder.text, "mca", false};
    chunk_list_t chunks = {0};
    damages_t damages = {0};
    buffer_t nbt = {0};
    bool ok = region_list(regions, &chunks, &damages, error) || is_tolerable(error);
    for (int i = 0; ok && i < chunks.count; i++) {
        nbt_t root;
        if (region_read(regions, chunks.items[i], &nbt, error) &&
            nbt_parse(nbt.data, nbt.size, &root, error))
            *count += nbt_count(nbt_find(root, "Entities"));
        else ok = is_tolerable(error);
    }
    buffer_free(&nbt);
    damages_free(&damages);
    free(chunks.items);
    return ok;
}
