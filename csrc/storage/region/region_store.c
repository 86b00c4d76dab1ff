#include "storage/region/region_store.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "storage/side_files.h"
#include "storage/world_folder.h"

enum {
    SAMPLED_REGIONS = 16,
    SAMPLED_LINEAR_REGIONS = 4, // each of which is decompressed whole
    FIRST_VERSION_BELOW_ZERO = 2825,
};

static const extent_t OVERWORLD = {-64, 384};

static bool list(const store_t *store, chunk_list_t *chunks, damages_t *damages, cr_error *error) {
    // Earlier releases wrote a new file beside one in capitals, and those worlds must still open.
    if (store->format != FORMAT_CRATON &&
        !region_report_shadowed(regions_of(store), damages, error))
        return false;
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
    store->has_chunk_folder = path_kind(regions) == PATH_FOLDER;
    bool ok = region_names_scan(&store->region_names, regions, error);
    if (ok) ok = side_files_find(store, error);
    if (ok) return store;
    store_close(store);
    return NULL;
}

// What the sampled chunks show of a world's heights.
typedef struct {
    int low, end;
    int floor; // there is only air below this
    int sample_count;
    bool is_declared;
} heights_t;

static void widen(heights_t *heights, extent_t extent) {
    heights->low = max_int(min_int(heights->low, extent.min_y), -Y_LIMIT);
    heights->end = min_int(max_int(heights->end, extent.min_y + extent.height), Y_LIMIT);
}

// A chunk that is older than the declared height may have sections outside it.
static void widen_to_sections(heights_t *heights, const stored_chunk_t *stored) {
    nbt_t section;
    for (nbt_cursor_t cursor = nbt_children(stored->sections); nbt_next(&cursor, &section);) {
        int y = 0;
        cr_error ignored;
        const bool has_blocks =
            section_palette(section).type != NBT_END || nbt_find(section, "Blocks").type != NBT_END;
        if (has_blocks && section_y_of(section, &y, &ignored))
            widen(heights, (extent_t){y * SECTION_SIZE, SECTION_SIZE});
    }
}

// A world that is too high for Craton first loses the air beneath its terrain, and then its top.
static extent_t fit_extent(heights_t heights) {
    const int floor = min_int(heights.floor, OVERWORLD.min_y);
    const int low = max_int(heights.low, min_int(floor, heights.end - HEIGHT_LIMIT));
    return (extent_t){low, min_int(heights.end - low, HEIGHT_LIMIT)};
}

static bool read_stored(const store_t *store, chunk_pos_t chunk, buffer_t *nbt,
                        stored_chunk_t *stored, cr_error *error) {
    if (!read_chunk(store, chunk, nbt, error)) return false;
    return stored_chunk_parse(nbt, stored, error);
}

// Reads the chunks that were saved last, since they have the newest version. A damaged one is
// skipped here, and reported when it is loaded.
static bool sample_region(const store_t *store, chunk_pos_t corner, heights_t *heights,
                          level_t *level, cr_error *error) {
    enum { SAMPLED_CHUNKS = 3 };
    buffer_t nbt = {0};
    bool ok = true;
    for (int rank = 0; ok && rank < SAMPLED_CHUNKS; rank++) {
        chunk_pos_t chunk;
        stored_chunk_t stored;
        if (!region_recent_chunk(regions_of(store), corner, rank, &chunk)) break;
        if (!read_stored(store, chunk, &nbt, &stored, error)) {
            ok = is_tolerable(error);
            continue;
        }
        if (heights->is_declared) widen_to_sections(heights, &stored);
        else widen(heights, stored_chunk_extent(&stored));
        heights->floor = min_int(heights->floor, stored_chunk_floor(&stored));
        heights->sample_count++;
        level->data_version = max_int(level->data_version, stored.data_version);
    }
    buffer_free(&nbt);
    return ok;
}

// Splits the regions into at most SAMPLED_REGIONS groups, and samples the first of each group that
// has a readable chunk. So the time to open a world does not grow with its size.
static bool find_extent(store_t *store, const chunk_list_t *corners, bool is_overworld,
                        dimension_type_t type, level_t *level, cr_error *error) {
    heights_t heights = {.end = store->format == FORMAT_ANVIL ? 2 * OLD_HEIGHT : OLD_HEIGHT};
    if (type.has_extent)
        heights = (heights_t){type.extent.min_y, type.extent.min_y + type.extent.height,
                              .is_declared = true};
    const bool is_linear = regions_have_linear_files(regions_of(store));
    const int stride = 1 + corners->count / (is_linear ? SAMPLED_LINEAR_REGIONS : SAMPLED_REGIONS);
    for (int first = 0; first < corners->count; first += stride) {
        const int end = min_int(first + min_int(stride, SAMPLED_REGIONS), corners->count);
        const int before = heights.sample_count;
        for (int i = first; i < end && heights.sample_count == before; i++)
            if (!sample_region(store, corners->items[i], &heights, level, error)) return false;
    }
    if (is_overworld && !type.has_extent && level->data_version >= FIRST_VERSION_BELOW_ZERO)
        widen(&heights, OVERWORLD);
    store->extent = fit_extent(heights);
    return true;
}

// For a file whose name does not say which region it is, its chunks do. A file with no readable
// chunk is taken for the region at the origin.
static bool find_own_region(store_t *store, cr_error *error) {
    chunk_pos_t chunk;
    buffer_t nbt = {0};
    stored_chunk_t stored;
    bool ok = true;
    for (int rank = 0; ok && region_recent_chunk(regions_of(store), (chunk_pos_t){0}, rank, &chunk);
         rank++) {
        if (!read_stored(store, chunk, &nbt, &stored, error)) {
            ok = is_tolerable(error);
        } else if (stored_chunk_position(&stored, &chunk) && chunk_is_in_world(chunk)) {
            store->region_names.only_region = region_of(chunk);
            break;
        }
    }
    buffer_free(&nbt);
    return ok;
}

static bool name_only_region(store_t *store, text_t name, cr_error *error) {
    const chunk_pos_t region = store->region_names.only_region;
    const path_t usual = path_format("r.%d.%d.%s", region.x, region.z, regions_of(store).extension);
    return region_names_add(&store->region_names, usual.text, name, error);
}

static bool restrict_to_file(store_t *store, const char *path, cr_error *error) {
    const text_t name = path_name(path);
    chunk_pos_t corner;
    store->region_names.is_one_region = true;
    if (is_region_file_name(name.data) && region_parse_corner(name, &corner)) {
        store->region_names.only_region = region_of(corner);
    } else {
        // The file is read as the region at the origin until its chunks have told its position.
        if (!name_only_region(store, name, error)) return false;
        if (!find_own_region(store, error)) return false;
    }
    for (side_t side = 0; side < SIDE_COUNT; side++) {
        store->sides[side].names.is_one_region = true;
        store->sides[side].names.only_region = store->region_names.only_region;
    }
    return name_only_region(store, name, error);
}

// `*store` stays NULL if the folder has no files of the format.
static bool try_folder(const location_t *location, const char *folder, store_format_t format,
                       registry_t *registry, chunk_list_t *corners, store_t **store,
                       cr_error *error) {
    store_t *found = region_store_allocate(sizeof(store_t), location->root.text, folder, format,
                                           registry, error);
    if (!found) return false;
    bool ok = true;
    if (location->is_one_region) ok = restrict_to_file(found, location->origin.text, error);
    if (ok) ok = region_list_files(regions_of(found), corners, error);
    if (ok && corners->count > 0) *store = found;
    else store_close(found);
    return ok;
}

// Region files may also lie in the dimension's own folder, as when they were copied out of a world.
static bool find_files(const location_t *location, const char *folder, registry_t *registry,
                       chunk_list_t *corners, store_t **store, cr_error *error) {
    if (location->is_one_region) {
        const char *file = location->origin.text;
        const bool is_old = name_has_extension(text_of(file), ".mcr");
        return try_folder(location, path_parent(file).text, is_old ? FORMAT_MCREGION : FORMAT_ANVIL,
                          registry, corners, store, error);
    }
    const path_t usual = path_format("%s/region", folder);
    const struct {
        const char *folder;
        store_format_t format;
    } choices[] = {{usual.text, FORMAT_ANVIL},
                   {usual.text, FORMAT_MCREGION},
                   {folder, FORMAT_ANVIL},
                   {folder, FORMAT_MCREGION}};
    for (int i = 0; i < COUNT_OF(choices) && !*store; i++)
        if (!try_folder(location, choices[i].folder, choices[i].format, registry, corners, store,
                        error))
            return false;
    return true;
}

bool region_store_find(const location_t *location, const char *folder, dimension_type_t type,
                       registry_t *registry, level_t *level, store_t **store, cr_error *error) {
    chunk_list_t corners = {0};
    bool ok = find_files(location, folder, registry, &corners, store, error);
    for (int i = 0; ok && *store && i < corners.count; i++)
        ok = store_note_file(*store, corners.items[i], error);
    if (ok && *store)
        ok = find_extent(*store, &corners, location->dimension.is_overworld, type, level, error);
    if (!ok) {
        store_close(*store);
        *store = NULL;
    }
    free(corners.items);
    return ok;
}
