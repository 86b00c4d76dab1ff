#include "save/region_store.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "save/region.h"

enum { SAMPLED_REGIONS = 16, FIRST_VERSION_WITH_DEPTHS = 2825 };

static const extent_t OVERWORLD = {-64, 384};

static bool list(const store_t *store, chunk_list_t *chunks, damages_t *damages, cr_error *error) {
    return region_list(regions_of(store), chunks, damages, error);
}

static bool read_chunk(const store_t *store, chunk_pos_t chunk, buffer_t *nbt, cr_error *error) {
    return region_read(regions_of(store), chunk, nbt, error);
}

static path_t file_of(const store_t *store, chunk_pos_t chunk) {
    return region_path(regions_of(store), chunk);
}

store_t *region_store_allocate(size_t size, const char *world, const char *regions,
                               store_format_t format, registry_t *registry, cr_error *error) {
    store_t *store = store_allocate(size, format, world, registry, error);
    if (!store) return NULL;
    store->chunk_folder = path_format("%s", regions);
    store->list = list;
    store->read = read_chunk;
    store->file_of = file_of;
    return store;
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
        *store = region_store_allocate(sizeof(store_t), world, candidates[i].folder,
                                       i % 2 ? FORMAT_MCREGION : FORMAT_ANVIL, registry, error);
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
