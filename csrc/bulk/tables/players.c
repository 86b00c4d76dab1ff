// The table of a save's players.
//
// Each has a file: in players/data since 26.1, in playerdata since 1.7.6, and before that in
// players, under the player's name. A single player was also in level.dat until 26.1. Minecraft
// leaves the older copies behind, so these places are read in that order, and the first copy wins.
// level.dat comes last because a server does not update the player there.
#include <inttypes.h>
#include <stdlib.h>

#include "base/ascii.h"
#include "base/numbers.h"
#include "bulk/lanes.h"
#include "bulk/tables/entities.h"
#include "bulk/tables/scan.h"
#include "bulk/tables/tables.h"
#include "bulk/tables/whole_save.h"
#include "codec/compress.h"
#include "storage/dimension.h"
#include "storage/level/own_player.h"
#include "storage/player_files.h"
#include "storage/player_uuid.h"
#include "world/progress.h"
#include "world/visit.h"

enum { UUID_LENGTH = sizeof NIL_UUID - 1, FILES_PER_RANGE = 4 };

static const column_def_t COLUMNS[] = {
    {"uuid", CR_COLUMN_TEXT}, {"name", CR_COLUMN_TEXT}, {"dimension", CR_COLUMN_TEXT},
    {"x", CR_COLUMN_DOUBLE},  {"y", CR_COLUMN_DOUBLE},  {"z", CR_COLUMN_DOUBLE},
    {"nbt", CR_COLUMN_NBT},
};

typedef struct {
    world_t *world;
    arena_t arena;
    name_list_t paths;
    rows_t rows;
    name_map_t uuids, names; // of the players so far
    name_map_t places[2];    // their positions: of those from named files in the second
} players_t;

static bool has_form_of_uuid(text_t text) {
    if (text.length != UUID_LENGTH) return false;
    for (size_t i = 0; i < text.length; i++)
        if ((text.data[i] == '-') != (NIL_UUID[i] == '-')) return false;
    return true;
}

// As World.open names it. It was a number before 1.16.
static int add_dimension(rows_t *rows, nbt_t tag) {
    path_t id = path_format("DIM%" PRId64, nbt_integer(tag, 0));
    if (tag.type == NBT_STRING) id = path_format("%.*s", TEXT_ARGS(nbt_string(tag)));
    if (!strcmp(id.text, "DIM0")) return rows_add_text(rows, text_of("overworld"));
    dimension_t dimension;
    cr_error ignored;
    const bool is_known = dimension_find(id.text, &dimension, &ignored);
    return rows_add_text(rows, text_of(is_known ? dimension.name.text : id.text));
}

static bool has_key(const name_map_t *seen, text_t key) {
    return key.length > 0 && name_map_get(seen, key) != MAP_ABSENT;
}

static void note_key(players_t *players, name_map_t *seen, text_t key) {
    if (key.length > 0 && !name_map_put(seen, key, 0)) players->rows.failed = true;
}

static text_t unless_nil(const uuid_text_t *uuid) {
    return text_of(strcmp(uuid->text, NIL_UUID) != 0 ? uuid->text : "");
}

enum { TAG_POSITION, TAG_DIMENSION, TAG_BUKKIT, TAG_COUNT };

typedef struct {
    nbt_t compound; // NBT_END if the file could not be read
    nbt_t tags[TAG_COUNT];
} stored_player_t;

// The result has no use for the compound's index.
static stored_player_t find_tags(nbt_t compound) {
    static const text_t NAMES[TAG_COUNT] = {TEXT_LITERAL("Pos"), TEXT_LITERAL("Dimension"),
                                            TEXT_LITERAL("bukkit")};
    stored_player_t player = {.compound = compound};
    nbt_find_each(compound, NAMES, TAG_COUNT, player.tags);
    player.compound.span = NULL;
    for (int i = 0; i < TAG_COUNT; i++) player.tags[i].span = NULL;
    return player;
}

// `stem` is the file's name without its extension: a UUID or a name. It is empty for level.dat.
static void add_player(players_t *players, const stored_player_t *player, text_t stem) {
    const nbt_t *tags = player->tags;
    double at[AXIS_COUNT] = {NAN, NAN, NAN};
    read_entity_position(tags[TAG_POSITION], at);
    const text_t place = {(const char *)at, sizeof at};

    // Minecraft goes by the file's name, which may differ from the tag if the file was copied.
    uuid_text_t own = {""};
    const bool is_named_by_uuid = has_form_of_uuid(stem);
    if (is_named_by_uuid) memcpy(own.text, stem.data, UUID_LENGTH);
    else own = player_uuid(player->compound);
    ascii_make_lower(own.text);
    const text_t uuid = unless_nil(&own);
    text_t name = nbt_string(nbt_find(tags[TAG_BUKKIT], "lastKnownName"));
    if (!is_named_by_uuid && stem.length > 0) name = stem;

    if (has_key(&players->uuids, uuid)) return;
    if (!is_named_by_uuid && has_key(&players->names, name)) return;
    // A player with a named file may have had no UUID, so only the position shows their other copy.
    const bool has_named_file = !is_named_by_uuid && stem.length > 0;
    if (has_key(&players->places[!has_named_file], place)) return;
    note_key(players, &players->uuids, uuid);
    note_key(players, &players->names, name);
    note_key(players, &players->places[has_named_file], place);

    rows_t *rows = &players->rows;
    const int uuid_index = rows_add_text(rows, uuid);
    const int name_index = rows_add_text(rows, name);
    const int dimension = add_dimension(rows, tags[TAG_DIMENSION]);
    const int64_t offset = rows_add_nbt(rows, player->compound);
    rows_add(rows, (field_t[]){{uuid_index},
                               {name_index},
                               {dimension},
                               {.real = at[AXIS_X]},
                               {.real = at[AXIS_Y]},
                               {.real = at[AXIS_Z]},
                               {offset}});
}

// A lane's memory: the files of one range.
typedef struct {
    struct {
        buffer_t nbt;
        stored_player_t player;
        cr_error fault;
    } files[FILES_PER_RANGE];
    buffer_t compressed;
    nbt_index_t index;
} player_files_t;

// Most of a player's file is a long list of recipes, which the index saves walking twice.
static bool read_file(player_files_t *lane, const char *path, buffer_t *nbt,
                      stored_player_t *player, cr_error *error) {
    buffer_t *file = &lane->compressed;
    if (!file_read_all(path, INFLATED_SIZE_LIMIT, file, error)) return false;
    nbt_t root;
    if (!inflate_bytes(WRAPPING_GZIP, file->data, file->size, nbt, error) ||
        !nbt_parse_indexed(nbt->data, nbt->size, &lane->index, &root, error))
        return fail_within(error, "%s", path);
    *player = find_tags(root);
    return true;
}

static void read_files(const void *context, int first, int count, void *memory) {
    const players_t *players = context;
    player_files_t *lane = memory;
    for (int i = 0; i < count; i++)
        if (!read_file(lane, players->paths.items[first + i], &lane->files[i].nbt,
                       &lane->files[i].player, &lane->files[i].fault))
            lane->files[i].player = (stored_player_t){0};
}

static bool add_files(void *context, int first, int count, void *memory, cr_error *error) {
    players_t *players = context;
    const player_files_t *lane = memory;
    for (int i = 0; i < count; i++) {
        const char *path = players->paths.items[first + i];
        if (lane->files[i].player.compound.type == NBT_END) {
            *error = lane->files[i].fault;
            if (!world_meet_damage(players->world, path, NULL, error)) return false;
            continue;
        }
        text_t stem = path_name(path);
        stem.length -= strlen(".dat");
        add_player(players, &lane->files[i].player, stem);
    }
    if (!rows_check(&players->rows, error)) return false;
    const int total = players->paths.count;
    const int done = first + count;
    if (total <= VISIT_BATCH || !is_report_due(first, done, total)) return true;
    return world_report(players->world, done, total, error);
}

static void free_files(void *context, void *memory) {
    (void)context;
    player_files_t *lane = memory;
    for (int i = 0; i < COUNT_OF(lane->files); i++) buffer_free(&lane->files[i].nbt);
    buffer_free(&lane->compressed);
}

static bool list_folder(players_t *players, const char *folder, cr_error *error) {
    name_list_t names = {0};
    bool ok = folder_list_if_any(folder, &players->arena, &names, error);
    if (!ok) ok = world_meet_damage(players->world, folder, NULL, error);
    for (int i = 0; ok && i < names.count; i++) {
        if (!is_player_file_name(names.items[i])) continue;
        const path_t path = path_format("%s/%s", folder, names.items[i]);
        const char *kept = arena_string(&players->arena, text_of(path.text));
        if (!kept || !array_push(&players->paths, kept)) ok = fail_no_memory(error);
    }
    free(names.items);
    return ok;
}

static bool add_from_files(players_t *players, const char *save, cr_error *error) {
    for (int i = 0; i < COUNT_OF(PLAYER_FOLDERS); i++)
        if (!list_folder(players, path_format("%s/%s", save, PLAYER_FOLDERS[i]).text, error))
            return false;
    lanes_t lanes = lanes_make(players->world->workers, sizeof(player_files_t));
    const range_work_t work = {
        .run = read_files, .collect = add_files, .context = players, .longest = FILES_PER_RANGE};
    const bool ok = lanes_run_ranges(&lanes, players->paths.count, &work, error);
    lanes_free(&lanes, free_files, NULL);
    return ok;
}

// A damaged level.dat was reported as the world was opened.
static bool add_from_level(players_t *players, const char *save, cr_error *error) {
    buffer_t storage = {0};
    nbt_t root;
    const bool ok = level_read_tags(save, &storage, &root, error);
    const stored_player_t player =
        find_tags(ok ? nbt_find(nbt_find(root, "Data"), "Player") : (nbt_t){0});
    if (player.compound.type == NBT_COMPOUND && !is_own_player(player.compound))
        add_player(players, &player, text_of(""));
    buffer_free(&storage);
    return ok;
}

static bool add_from_save(players_t *players, cr_error *error) {
    path_t save;
    if (!find_save_folder(players->world, &save, error)) return false;
    if (!add_from_files(players, save.text, error)) return false;
    if (!add_from_level(players, save.text, error)) return false;
    return store_check_in_place(players->world->store, error);
}

// Its tags have Minecraft's names, so that one script serves for both kinds of player.
static void add_cratons_player(players_t *players, const player_record_t *player) {
    const store_t *store = players->world->store;
    const char *name = store ? original_store(store)->dimension.text : "overworld";
    const double *at = player->position;
    rows_t *rows = &players->rows;
    const int64_t offset = (int64_t)rows->nbt.size;
    own_player_put(&rows->nbt, player, &players->world->save->level);
    nbt_end_compound(&rows->nbt);
    const int none = rows_add_text(rows, text_of(""));
    const int dimension = rows_add_text(rows, text_of(name));
    rows_add(rows, (field_t[]){{none},
                               {none},
                               {dimension},
                               {.real = at[AXIS_X]},
                               {.real = at[AXIS_Y]},
                               {.real = at[AXIS_Z]},
                               {offset}});
}

bool table_of_players(world_t *world, const player_record_t *own, cr_table *table,
                      cr_error *error) {
    players_t players = {.world = world,
                         .rows = {.columns = COLUMNS, .column_count = COUNT_OF(COLUMNS)}};
    bool ok = !world->store || add_from_save(&players, error);
    if (own) add_cratons_player(&players, own);
    rows_end_run(&players.rows, (chunk_pos_t){0});
    if (ok) ok = rows_to_table(&players.rows, table, error);
    rows_free(&players.rows);
    name_map_free(&players.uuids);
    name_map_free(&players.names);
    for (int i = 0; i < COUNT_OF(players.places); i++) name_map_free(&players.places[i]);
    free(players.paths.items);
    arena_free(&players.arena);
    return ok;
}
