// The table of generated structures, such as villages. Each has a *start*: a compound that lists
// its pieces, and belongs to the chunk in which its generation began. Since 1.13 the start is in
// that chunk. From 1.6.4 until then, it was in a file in data/, with the others of its kind.
#include <stdlib.h>

#include "base/numbers.h"
#include "bulk/tables/scan.h"
#include "bulk/tables/tables.h"
#include "bulk/tables/whole_save.h"
#include "storage/anvil/foreign_tags.h"
#include "storage/upgrade/lookup.h"

enum { BOX_NUMBERS = 2 * AXIS_COUNT };

static const column_def_t COLUMNS[] = {
    {"id", CR_COLUMN_TEXT},  {"cx", CR_COLUMN_INT32}, {"cz", CR_COLUMN_INT32},
    {"x0", CR_COLUMN_INT32}, {"y0", CR_COLUMN_INT32}, {"z0", CR_COLUMN_INT32},
    {"x1", CR_COLUMN_INT32}, {"y1", CR_COLUMN_INT32}, {"z1", CR_COLUMN_INT32},
    {"nbt", CR_COLUMN_NBT},
};

static const struct {
    const char *name, *dimension;
} OLD_FILES[] = {
    {"Village", "overworld"}, {"Mineshaft", "overworld"}, {"Stronghold", "overworld"},
    {"Temple", "overworld"},  {"Monument", "overworld"},  {"Mansion", "overworld"},
    {"Fortress", "nether"},   {"EndCity", "end"},
};

enum { OLD_FILE_COUNT = COUNT_OF(OLD_FILES) };

// The starts in those files.
typedef struct {
    buffer_t files[OLD_FILE_COUNT];
    map_t start_by_chunk[OLD_FILE_COUNT];
    ARRAY_OF(nbt_t) starts;
} old_starts_t;

// Widens inclusive bounds, the three lowest and then the three highest, to hold a BB tag.
static void widen(int64_t bounds[BOX_NUMBERS], nbt_t box) {
    if (box.type != NBT_INT_ARRAY || nbt_count(box) != BOX_NUMBERS) return;
    for (int low = 0, high = AXIS_COUNT; low < AXIS_COUNT; low++, high++) {
        if (nbt_int_at(box, low) < bounds[low]) bounds[low] = nbt_int_at(box, low);
        if (nbt_int_at(box, high) > bounds[high]) bounds[high] = nbt_int_at(box, high);
    }
}

// The pieces come first, since a start's own box has a margin in some versions, and is gone in
// later ones. False if neither has a box.
static bool find_bounds(nbt_t start, int64_t bounds[BOX_NUMBERS]) {
    for (int i = 0; i < BOX_NUMBERS; i++) bounds[i] = i < AXIS_COUNT ? INT64_MAX : INT64_MIN;
    nbt_t piece;
    for (nbt_cursor_t cursor = nbt_children(nbt_find(start, "Children"));
         nbt_next(&cursor, &piece);)
        widen(bounds, nbt_find(piece, "BB"));
    if (bounds[0] == INT64_MAX) widen(bounds, nbt_find(start, "BB"));
    return bounds[0] != INT64_MAX;
}

// Minecraft also records the places where it tried a structure and gave up.
static bool add_start(scanner_t *scanner, chunk_pos_t chunk, nbt_t start, int version,
                      cr_error *error) {
    const text_t id = nbt_string(nbt_find(start, "id"));
    if (id.length == 0 || text_equals(id, "INVALID")) return true;
    if (nbt_integer(nbt_find(start, "Valid"), 1) == 0) return true;
    int64_t bounds[BOX_NUMBERS];
    if (!find_bounds(start, bounds)) return true;
    if (!look_up_structure_id(start, version, &scanner->scratch, error)) return false;
    rows_t *rows = &scanner->rows;
    const int name = rows_add_text(rows, buffer_text(&scanner->scratch));
    const int64_t offset = rows_add_nbt(rows, start);
    rows_add(rows, (field_t[]){{name},
                               {chunk.x},
                               {chunk.z},
                               {bounds[0]},
                               {bounds[1]},
                               {bounds[2]},
                               {bounds[3] + 1},
                               {bounds[4] + 1},
                               {bounds[5] + 1},
                               {offset}});
    return true;
}

static bool add_old_starts(scanner_t *scanner, chunk_pos_t chunk, cr_error *error) {
    const old_starts_t *old = scanner->context;
    for (int file = 0; file < OLD_FILE_COUNT; file++) {
        const int index = map_get(&old->start_by_chunk[file], chunk_key(chunk));
        if (index != MAP_ABSENT && !add_start(scanner, chunk, old->starts.items[index], 0, error))
            return false;
    }
    return true;
}

// Minecraft leaves the old files behind as it moves their starts into the chunks. So they count
// only for a chunk that has no list of its own.
static bool read_starts(scanner_t *scanner, const scanned_chunk_t *chunk, cr_error *error) {
    nbt_t body = chunk->stored.body;
    int version = chunk->stored.data_version;
    if (!chunk->layer && chunk->column) {
        body = foreign_tags_of(chunk->column);
        version = chunk->column->tags_version;
    }
    const bool is_wrapped = chunk->stored.is_wrapped;
    const nbt_t structures = nbt_find(body, is_wrapped ? "Structures" : "structures");
    nbt_t starts = nbt_find(structures, "starts");
    if (starts.type == NBT_END) starts = nbt_find(structures, "Starts");
    if (starts.type == NBT_END) return add_old_starts(scanner, chunk->position, error);
    nbt_t start;
    for (nbt_cursor_t cursor = nbt_children(starts); nbt_next(&cursor, &start);)
        if (!add_start(scanner, chunk->position, start, version, error)) return false;
    return true;
}

// Minecraft kept every dimension's files in the world's data/, and Forge kept them in each one's.
// Gives "" if there is no such file.
static path_t find_old_file(const store_t *store, int file) {
    const char *name = OLD_FILES[file].name;
    const path_t own =
        path_format("%s/data/%s.dat", path_parent(store->chunk_folder.text).text, name);
    const bool is_expected = !strcmp(store->dimension.text, OLD_FILES[file].dimension);
    const bool is_mods_dimension = !strncmp(store->dimension.text, "DIM", strlen("DIM"));
    if (!is_expected && !is_mods_dimension) return (path_t){""};
    if (path_kind(own.text) != PATH_MISSING) return own;
    const path_t shared = path_format("%s/data/%s.dat", store->folder.text, name);
    return is_expected && path_kind(shared.text) != PATH_MISSING ? shared : (path_t){""};
}

static bool read_old_file(world_t *world, const store_t *store, int file, old_starts_t *old,
                          cr_error *error) {
    const path_t path = find_old_file(store, file);
    if (!path.text[0]) return true;
    nbt_t root;
    if (!nbt_read_file(path.text, &old->files[file], &root, error))
        return world_meet_damage(world, path.text, NULL, error);
    nbt_cursor_t cursor = nbt_children(nbt_find(nbt_find(root, "data"), "Features"));
    for (nbt_t start; nbt_next(&cursor, &start);) {
        const chunk_pos_t chunk = {(int32_t)nbt_integer(nbt_find(start, "ChunkX"), INT32_MAX),
                                   (int32_t)nbt_integer(nbt_find(start, "ChunkZ"), INT32_MAX)};
        if (!array_push(&old->starts, start)) return fail_no_memory(error);
        if (!map_put(&old->start_by_chunk[file], chunk_key(chunk), old->starts.count - 1))
            return fail_no_memory(error);
    }
    return true;
}

bool table_of_structures(world_t *world, const cr_cells *cells, cr_table *table, cr_error *error) {
    const store_t *store = world->store ? original_store(world->store) : NULL;
    old_starts_t old = {0};
    bool ok = true;
    for (int file = 0; ok && store && store_has_side_folders(store) && file < OLD_FILE_COUNT;
         file++)
        ok = read_old_file(world, store, file, &old, error);
    const table_def_t def = {COLUMNS, COUNT_OF(COLUMNS), .needs_stored = true, .read = read_starts,
                             .context = &old};
    if (ok) ok = scan_table(world, cells, &def, table, error);
    for (int file = 0; file < OLD_FILE_COUNT; file++) {
        buffer_free(&old.files[file]);
        map_free(&old.start_by_chunk[file]);
    }
    free(old.starts.items);
    return ok;
}
