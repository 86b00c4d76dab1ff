// The structure is the box around all the regions, and a cell outside them all is a structure void.
// Where regions overlap, a block prevails over air, and otherwise the later region does. So they
// are read from last to first, and a block that has been read is never replaced.
#include <stdlib.h>
#include <xxhash.h>

#include "base/numbers.h"
#include "codec/nbt_values.h"
#include "storage/anvil/block_entities.h"
#include "storage/structure/entities.h"
#include "storage/structure/litematic.h"
#include "storage/structure/spatial_tags.h"
#include "storage/structure/ticks.h"
#include "storage/upgrade/versions.h"

enum { FIRST_VERSION_WITH_NEW_NAMES = 5, DATA_VERSION_1_13_2 = 1631 };

typedef struct {
    structure_region_t region;
    nbt_t tags;
} stored_region_t;

typedef ARRAY_OF(stored_region_t) region_list_t;

typedef struct {
    structure_reader_t common;
    int version;
    bool has_cells; // of some region, so that the next may overlap them

    map_t region_by_hash; // of each entity, block entity and tick so far

    // Of the region that is being read.
    const structure_region_t *region;
    state_list_t palette;
    uint64_t *longs; // with one to spare
    int bits;
} reader_t;

static uint64_t index_at(const reader_t *reader, int64_t cell) {
    const uint64_t bit = (uint64_t)cell * (uint64_t)reader->bits;
    const uint64_t *pair = &reader->longs[bit / LONG_BITS];
    const int shift = (int)(bit % LONG_BITS);
    const uint64_t rest = pair[1] << 1 << (LONG_BITS - 1 - shift);
    return (pair[0] >> shift | rest) & ((UINT64_C(1) << reader->bits) - 1);
}

static bool load_longs(reader_t *reader, nbt_t array, cr_error *error) {
    if (array.type != NBT_LONG_ARRAY) return fail(error, CR_DAMAGED, "it has no BlockStates");
    reader->bits = litematic_bits(reader->palette.count);
    const int count = litematic_long_count(reader->region, reader->bits);
    if (nbt_count(array) < count)
        return fail(error, CR_DAMAGED, "its BlockStates has %d longs, and its cells need %d",
                    nbt_count(array), count);
    reader->longs = allocated(malloc(((size_t)count + 1) * sizeof *reader->longs), error);
    if (!reader->longs) return false;
    nbt_convert_elements(reader->longs, nbt_array_bytes(array), NBT_LONG_ARRAY, (size_t)count);
    reader->longs[count] = 0;
    return true;
}

static bool unpack(const reader_t *reader, int64_t first, int count, state_t *states,
                   cr_error *error) {
    const uint64_t limit = (uint64_t)reader->palette.count;
    for (int i = 0; i < count; i++) {
        const uint64_t index = index_at(reader, first + i);
        if (index >= limit)
            return fail(error, CR_DAMAGED,
                        "a cell has the index %llu, and the palette has %d states",
                        (unsigned long long)index, reader->palette.count);
        states[i] = reader->palette.items[index];
    }
    return true;
}

static bool is_block(const structure_t *structure, state_t state) {
    return state != structure->void_state &&
           structure->registry->height_class[state] != HEIGHT_CLASS_AIR;
}

static void merge_cell(structure_t *structure, state_t *cell, state_t state) {
    if (*cell == structure->void_state) {
        *cell = state;
    } else if (*cell != state && is_block(structure, state)) {
        if (is_block(structure, *cell)) structure->dropped.blocks++;
        else *cell = state;
    }
}

static void store_band(const reader_t *reader, const state_t *band, int y, int z, int row_count) {
    structure_t *structure = reader->common.structure;
    const int width = reader->region->box.size[AXIS_X];
    for (int x = 0; x < width; x++) {
        state_t *cells =
            &structure->states[litematic_cell(structure, reader->region, (block_pos_t){x, y, z})];
        if (reader->has_cells) {
            for (int k = 0; k < row_count; k++)
                merge_cell(structure, &cells[k], band[k * width + x]);
        } else {
            for (int k = 0; k < row_count; k++) cells[k] = band[k * width + x];
        }
    }
}

static bool read_cells(reader_t *reader, cr_error *error) {
    const int32_t *size = reader->region->box.size;
    state_t *band = allocated(calloc((size_t)size[AXIS_X] * BAND_ROWS, sizeof *band), error);
    bool ok = band != NULL;
    int64_t done = 0;
    for (int y = 0; ok && y < size[AXIS_Y]; y++) {
        for (int z = 0; ok && z < size[AXIS_Z]; z += BAND_ROWS) {
            const int row_count = min_int(BAND_ROWS, size[AXIS_Z] - z);
            ok = unpack(reader, done, row_count * size[AXIS_X], band, error);
            if (ok) store_band(reader, band, y, z, row_count);
            done += row_count * size[AXIS_X];
        }
    }
    free(band);
    reader->has_cells = true;
    return ok;
}

// Finds the structure's cell that the x, y and z of a tag name. False if it is outside the region.
static bool find_cell(const reader_t *reader, nbt_t tag, block_pos_t *at, state_t *own_state) {
    const cr_box box = reader->region->box;
    block_pos_t own;
    if (!block_entity_position(tag, &own)) return false;
    const point_t cell = point_add(point_of(own), point_of(box_corner(box)));
    if (!box_holds_point(box, cell)) return false;
    *at = point_cell(cell);
    const int64_t index = ((int64_t)own.y * box.size[AXIS_Z] + own.z) * box.size[AXIS_X] + own.x;
    *own_state = reader->palette.items[index_at(reader, index)];
    return true;
}

// What lies where two regions meet is saved with both. This finds whether another region has given
// the same tags at the same place.
static bool check_repeated(reader_t *reader, nbt_t tags, point_t place, bool *is_repeated,
                           cr_error *error) {
    static const char *const POSITION[] = {"Pos", "x", "y", "z"};
    const structure_t *structure = reader->common.structure;
    *is_repeated = false;
    if (structure->regions.count == 1) return true;
    const block_pos_t cell = point_cell(place);
    uint64_t hash = XXH3_64bits(&cell, sizeof cell);
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(tags); nbt_next(&cursor, &tag);) {
        if (text_is_one_of(tag.name, POSITION, COUNT_OF(POSITION))) continue;
        const uint64_t name_hash = XXH3_64bits(tag.name.data, tag.name.length);
        hash += XXH3_64bits_withSeed(tag.payload, (size_t)(tag.end - tag.payload), name_hash);
    }
    const int region = (int)(reader->region - structure->regions.items);
    const int earlier = map_get(&reader->region_by_hash, hash);
    *is_repeated = earlier != MAP_ABSENT && earlier != region;
    if (*is_repeated) return true;
    return map_put(&reader->region_by_hash, hash, region) || fail_no_memory(error);
}

// Litematica for Minecraft 1.18 to 1.20 often leaves the id out.
static text_t block_entity_id(const reader_t *reader, nbt_t tags, const block_t *block) {
    const text_t id = nbt_string(nbt_find(tags, "id"));
    if (id.length > 0) return id;
    const block_entity_type_t *type = block_entity_type_of(reader->common.upgrades, block->name);
    return type ? text_of(type->id) : id;
}

static bool read_block_entity(reader_t *reader, nbt_t entry, cr_error *error) {
    structure_t *structure = reader->common.structure;
    block_pos_t at;
    state_t own_state = STATE_AIR;
    if (!find_cell(reader, entry, &at, &own_state)) {
        structure->dropped.block_entities++;
        return true;
    }
    const nbt_t tags = reader->version == 1 ? nbt_find(entry, "TileNBT") : entry;
    bool is_repeated = false;
    if (!check_repeated(reader, tags, point_of(at), &is_repeated, error)) return false;
    if (is_repeated) return true;
    if (structure->states[structure_index(structure, at)] != own_state) {
        structure->dropped.block_entities++;
        return true;
    }
    const text_t id = block_entity_id(reader, tags, structure_block_at(structure, at));
    return structure_reader_add_block_entity(&reader->common, at, id, tags, error);
}

static bool read_block_entities(reader_t *reader, nbt_t list, cr_error *error) {
    nbt_t entry;
    for (nbt_cursor_t cursor = nbt_children(list); nbt_next(&cursor, &entry);)
        if (!read_block_entity(reader, entry, error)) return false;
    return true;
}

static bool read_ticks(reader_t *reader, nbt_t list, bool is_fluid, cr_error *error) {
    structure_t *structure = reader->common.structure;
    nbt_t entry;
    for (nbt_cursor_t cursor = nbt_children(list); nbt_next(&cursor, &entry);) {
        structure_tick_t tick = {
            .delay = (int32_t)nbt_integer(nbt_find(entry, "Time"), 0),
            .priority = (int32_t)nbt_integer(nbt_find(entry, "Priority"), 0),
            .order = nbt_integer(nbt_find(entry, "SubTick"), 0),
        };
        state_t own_state = STATE_AIR;
        if (!find_cell(reader, entry, &tick.at, &own_state)) {
            structure->dropped.ticks++;
            continue;
        }
        bool is_repeated = false;
        if (!check_repeated(reader, entry, point_of(tick.at), &is_repeated, error)) return false;
        if (is_repeated) continue;
        const text_t name = nbt_string(nbt_find(entry, is_fluid ? "Fluid" : "Block"));
        if (!structure_add_tick(structure, tick, name, is_fluid, error)) return false;
    }
    return true;
}

// Gives its tags, and its position in the structure. False if it has none.
static bool find_entity(const reader_t *reader, nbt_t entry, nbt_t *tags, point_t *position) {
    bool is_found = true;
    if (reader->version == 1) {
        *tags = nbt_find(entry, "EntityData");
        *position =
            (point_t){nbt_real(nbt_find(entry, "dx"), NAN), nbt_real(nbt_find(entry, "dy"), NAN),
                      nbt_real(nbt_find(entry, "dz"), NAN)};
    } else {
        *tags = entry;
        is_found = nbt_read_point(nbt_find(entry, "Pos"), position);
    }
    if (!is_found) return false;
    *position = point_add(*position, point_of(region_position(reader->region)));
    return point_is_within(*position, 2.0 * WORLD_RADIUS);
}

// Litematica makes only Pos relative, and does not say where the region was in its world. Anything
// that hangs gives that away. Failing that, the other tags are taken to count as Pos does.
static bool find_origin(const reader_t *reader, nbt_t list, point_t *origin, cr_error *error) {
    *origin = point_subtract((point_t){0}, point_of(region_position(reader->region)));
    bool is_found = false;
    nbt_t entry;
    for (nbt_cursor_t cursor = nbt_children(list); !is_found && nbt_next(&cursor, &entry);) {
        nbt_t tags;
        point_t position;
        if (!find_entity(reader, entry, &tags, &position)) continue;
        if (!entity_origin_by_hanging(tags, position, origin, &is_found, error)) return false;
    }
    return true;
}

static bool read_entities(reader_t *reader, nbt_t list, cr_error *error) {
    structure_t *structure = reader->common.structure;
    stored_tags_t stored = {.version = reader->common.data_version};
    if (!find_origin(reader, list, &stored.origin, error)) return false;
    nbt_t entry;
    for (nbt_cursor_t cursor = nbt_children(list); nbt_next(&cursor, &entry);) {
        point_t position;
        if (!find_entity(reader, entry, &stored.tags, &position)) {
            structure->dropped.entities++;
            continue;
        }
        bool is_repeated = false;
        if (!check_repeated(reader, stored.tags, position, &is_repeated, error)) return false;
        if (is_repeated) continue;
        stored.id = nbt_string(nbt_find(stored.tags, "id"));
        if (!structure_add_entity(structure, position, stored, error)) return false;
    }
    return true;
}

static bool read_blocks(reader_t *reader, nbt_t tags, cr_error *error) {
    reader->palette.count = 0;
    reader->longs = NULL;
    bool ok = structure_reader_read_palette(&reader->common, nbt_find(tags, "BlockStatePalette"),
                                            &reader->palette, error);
    if (ok) ok = load_longs(reader, nbt_find(tags, "BlockStates"), error);
    if (ok) ok = read_cells(reader, error);
    if (ok) ok = read_block_entities(reader, nbt_find(tags, "TileEntities"), error);
    if (ok) ok = read_ticks(reader, nbt_find(tags, "PendingBlockTicks"), false, error);
    if (ok) ok = read_ticks(reader, nbt_find(tags, "PendingFluidTicks"), true, error);
    free(reader->longs);
    return ok;
}

static bool fail_in_region(text_t name, cr_error *error) {
    enum { SHOWN_LENGTH = 100 };
    return fail_within(error, "region '%.*s'", min_int((int)name.length, SHOWN_LENGTH), name.data);
}

static bool read_regions(reader_t *reader, const region_list_t *regions, cr_error *error) {
    const structure_t *structure = reader->common.structure;
    for (int i = regions->count - 1; i >= 0; i--) {
        reader->region = &structure->regions.items[i];
        if (!read_blocks(reader, regions->items[i].tags, error))
            return fail_in_region(reader->region->name, error);
    }
    for (int i = 0; i < regions->count; i++) {
        reader->region = &structure->regions.items[i];
        if (!read_entities(reader, nbt_find(regions->items[i].tags, "Entities"), error))
            return fail_in_region(reader->region->name, error);
    }
    structure_sort_ticks(reader->common.structure);
    return structure_reader_finish(&reader->common, error);
}

static bool list_regions(nbt_t compound, structure_t *structure, region_list_t *regions,
                         cr_error *error) {
    if (compound.type != NBT_COMPOUND)
        return fail(error, CR_DAMAGED, "its Regions is not a compound");
    stored_region_t stored;
    for (nbt_cursor_t cursor = nbt_children(compound); nbt_next(&cursor, &stored.tags);) {
        if (!region_read_box(stored.tags, &stored.region, error))
            return fail_in_region(stored.tags.name, error);
        const int64_t volume = region_volume(&stored.region);
        if (volume == 0) {
            structure->dropped.entities += nbt_count(nbt_find(stored.tags, "Entities"));
            continue;
        }
        // Checked now, so that a few bytes cannot claim a great deal of memory.
        const int long_count = nbt_count(nbt_find(stored.tags, "BlockStates"));
        if (long_count < litematic_long_count(&stored.region, litematic_bits(0))) {
            error_set(error, CR_DAMAGED, "its BlockStates has %d longs for %lld cells", long_count,
                      (long long)volume);
            return fail_in_region(stored.tags.name, error);
        }
        if (!array_push(regions, stored)) return fail_no_memory(error);
    }
    return true;
}

// Gives the structure its size, and the regions their places in it.
static bool enclose(region_list_t *regions, structure_t *structure, block_pos_t *corner,
                    cr_error *error) {
    int32_t low[AXIS_COUNT] = {0};
    int64_t size[AXIS_COUNT] = {0};
    for (int axis = 0; axis < AXIS_COUNT && regions->count > 0; axis++) {
        int high = INT32_MIN;
        low[axis] = INT32_MAX;
        for (int i = 0; i < regions->count; i++) {
            const cr_box box = regions->items[i].region.box;
            low[axis] = min_int(low[axis], box.min[axis]);
            high = max_int(high, box.min[axis] + box.size[axis]);
        }
        size[axis] = high - low[axis];
        for (int i = 0; i < regions->count; i++)
            regions->items[i].region.box.min[axis] -= low[axis];
    }
    *corner = (block_pos_t){low[AXIS_X], low[AXIS_Y], low[AXIS_Z]};
    if (!structure_check_stated_size(size, error))
        return fail_within(error, "the box around its regions");
    // The one region's cells replace them all, and air is the quicker to fill with.
    const state_t filling = regions->count == 1 ? STATE_AIR : structure->void_state;
    return structure_set_size(structure, size, filling, error);
}

static bool add_region(structure_t *structure, stored_region_t stored, cr_error *error) {
    static const char *const DEFINED[] = {
        "BlockStatePalette", "BlockStates", "Entities", "PendingBlockTicks",
        "PendingFluidTicks", "Position",    "Size",     "TileEntities"};
    buffer_t extra = {0};
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(stored.tags); nbt_next(&cursor, &tag);)
        if (!text_is_one_of(tag.name, DEFINED, COUNT_OF(DEFINED))) nbt_put_copy(&extra, tag);
    stored.region.extra_tags = buffer_text(&extra);
    bool ok = !extra.failed || fail_no_memory(error);
    if (ok) ok = structure_add_region(structure, stored.region, error);
    buffer_free(&extra);
    return ok;
}

static bool read_layout(nbt_t root, structure_t *structure, region_list_t *regions,
                        cr_error *error) {
    block_pos_t corner;
    if (!list_regions(nbt_find(root, "Regions"), structure, regions, error)) return false;
    if (!enclose(regions, structure, &corner, error)) return false;
    for (int i = 0; i < regions->count; i++)
        if (!add_region(structure, regions->items[i], error)) return false;
    return structure_metadata_read_litematic(&structure->metadata, root, corner, error);
}

bool structure_litematic_read(nbt_t root, const upgrades_t *upgrades, structure_t *structure,
                              cr_error *error) {
    const int64_t version = nbt_integer(nbt_find(root, "Version"), INT64_MIN);
    if (version == INT64_MIN) return fail(error, CR_DAMAGED, "it is a .litematic with no Version");
    if (version < 1 || version > LITEMATIC_VERSION)
        return fail(error, CR_UNSUPPORTED,
                    "it is a .litematic of version %lld, and 1 to %d can be read",
                    (long long)version, LITEMATIC_VERSION);
    reader_t reader = {{.structure = structure, .upgrades = upgrades}, .version = (int)version};
    const int fallback =
        version < FIRST_VERSION_WITH_NEW_NAMES ? RELEASE_1_12_2 : DATA_VERSION_1_13_2;
    if (!structure_reader_open(&reader.common, nbt_find(root, "MinecraftDataVersion"), fallback,
                               error))
        return false;
    region_list_t regions = {0};
    bool ok = read_layout(root, structure, &regions, error);
    if (ok) ok = read_regions(&reader, &regions, error);
    free(regions.items);
    free(reader.palette.items);
    map_free(&reader.region_by_hash);
    structure_reader_close(&reader.common);
    return ok;
}
