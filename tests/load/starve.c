// starve FOLDER PACK OTHER_WORLD REGION DEPTH: a world's whole life, while allocations fail.
//
// A call may fail only as CR_NO_MEMORY, and is then made again. The life is lived until no place is
// left to fail, and must always give what it gives when there is memory.
#include <stdio.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "codec/png_write.h"
#include "content/content.h"
#include "craton/craton.h"
#include "famine.h"
#include "gauges.h"
#include "os/file.h"

enum { NOTE_LIMIT = 256 };

static struct {
    bool starves;
    int failures;
    path_t folder;
    const char *pack, *other_world, *region;
    int note_count;
    uint64_t notes[NOTE_LIMIT]; // of the life that had memory
} life;

static cr_error error;

static bool is_done(cr_status status, const char *call) {
    const bool has_failed = life.starves && famine_end();
    life.failures += has_failed;
    if (status == CR_OK) return true;
    if (status == CR_NO_MEMORY && has_failed) return false;
    fprintf(stderr, "%s: status %d: %s\n", call, status, error.message);
    famine_print_place();
    exit(EXIT_FAILURE);
}

#define PERSIST(call) \
    do { \
        if (life.starves) famine_begin(); \
    } while (!is_done(call, #call))

static void note(const char *what, const void *data, size_t size) {
    uint64_t hash = 0;
    for (size_t i = 0; i < size; i++) hash = hash_combine(hash, ((const uint8_t *)data)[i]);
    must(life.note_count < NOTE_LIMIT || fail(&error, CR_REFUSED, "too many notes"), &error);
    uint64_t *expected = &life.notes[life.note_count++];
    if (!life.starves) *expected = hash;
    must(hash == *expected ||
             fail(&error, CR_DAMAGED, "result %d differs: %s", life.note_count, what),
         &error);
}

#define NOTE(value) note(#value, &(value), sizeof(value))

static path_t place(const char *name) { return path_format("%s/%s", life.folder.text, name); }

static cr_world_def def_of(const char *path) {
    cr_world_def def = cr_default_world_def();
    def.path = path;
    def.threads = 2;
    def.height = 128;
    def.packs = &life.pack;
    def.pack_count = 1;
    return def;
}

enum { SIDE = 24, CELLS = SIDE * SIDE * SIDE };
static const cr_cells ALL = {{-12, 56, -12}, {SIDE, SIDE, SIDE}, {1, 1, 1}, false};
static const cr_chunk ORIGIN = {0, 0};

static void note_table(cr_table *table) {
    NOTE(table->row_count);
    note("texts", table->text_data.data, table->text_data.size);
    note("nbt", table->nbt.data, table->nbt.size);
    cr_table_free(table);
}

static void read_tables(cr_world *world) {
    cr_table table;
    PERSIST(cr_world_entities(world, &ALL, &table, &error));
    note_table(&table);
    PERSIST(cr_world_items(world, &ALL, true, &table, &error));
    note_table(&table);
    PERSIST(cr_world_signs(world, &ALL, &table, &error));
    note_table(&table);
    PERSIST(cr_world_structure_starts(world, &ALL, &table, &error));
    note_table(&table);
    PERSIST(cr_world_points_of_interest(world, &ALL, &table, &error));
    note_table(&table);
    PERSIST(cr_world_players(world, &table, &error));
    note_table(&table);
}

static void examine(cr_world *world) {
    static cr_state blocks[CELLS];
    static uint64_t counts[CR_STATE_LIMIT];
    static uint8_t light[2][CELLS];
    const cr_arrays arrays = {.blocks = blocks, .sky_light = light[0], .block_light = light[1]};
    cr_mesh *mesh = NULL;
    cr_census census = {0};
    cr_found found = {0};
    cr_bytes entities = {0};
    PERSIST(cr_world_read(world, &ALL, &arrays, &error));
    PERSIST(cr_world_mesh(world, &ORIGIN, 1, &mesh, &error));
    PERSIST(cr_world_take_census(world, &ALL, &census, &error));
    PERSIST(cr_world_count_states(world, counts, &error));
    const cr_selection sought = {(const char *[]){"*_ore", "dirt"}, 2};
    PERSIST(cr_world_find(world, &ALL, &sought, &found, &error));
    PERSIST(cr_world_block_entities(world, &ALL, &entities, &error));
    const int64_t quads = cr_mesh_quad_count(mesh);
    NOTE(blocks);
    NOTE(light);
    NOTE(quads);
    NOTE(counts);
    NOTE(census.state_count);
    note("found", found.y, (size_t)found.count * sizeof *found.y);
    NOTE(entities.size);
    cr_found_free(&found);
    cr_mesh_destroy(mesh);
    cr_census_free(&census);
    cr_bytes_free(&entities);
    read_tables(world);
}

// Enough chunks for the workers to share. The last few are those around the origin.
static void examine_widely(cr_world *world) {
    enum { CHUNKS = 8, CHUNK_SIDE = 16, LOW = (2 - CHUNKS) * CHUNK_SIDE };
    const cr_cells cells = {
        {LOW, 64, LOW}, {CHUNKS, 1, CHUNKS}, {CHUNK_SIDE, 1, CHUNK_SIDE}, false};
    uint8_t colours[CHUNKS * CHUNKS][4];
    cr_census census = {0};
    PERSIST(cr_world_read(world, &cells, &(cr_arrays){.surface_colours = colours[0]}, &error));
    PERSIST(cr_world_take_census(world, &cells, &census, &error));
    NOTE(colours);
    note("counts", census.counts, (size_t)census.state_count * sizeof *census.counts);
    cr_census_free(&census);
}

// No call has loaded these chunks, so they are counted straight from their files.
static void count_far_chunks(cr_world *world) {
    const cr_cells cells = {{-240, 48, -128}, {112, 16, 112}, {1, 1, 1}, false};
    cr_census census = {0};
    PERSIST(cr_world_take_totals(world, &cells, &census, &error));
    note("totals", census.counts, (size_t)census.state_count * sizeof *census.counts);
    cr_census_free(&census);
}

static void build(cr_world *world) {
    cr_state lamp = 0;
    bool done = false;
    int64_t changed = 0;
    PERSIST(cr_state_parse(world, "test:probe", &lamp, &error));
    PERSIST(cr_world_fill_blocks(world, &(cr_box){{-4, 60, -4}, {9, 9, 9}}, 0, &error));
    examine(world);
    PERSIST(cr_world_set_block(world, 0, 60, 0, lamp, &error));
    PERSIST(cr_world_place_block(world, 0, 61, 0, "torch", &(cr_click){CR_NORTH, CR_UP, 0}, &done,
                                 &error));
    const cr_replacement ores = {{(const char *[]){"*_ore"}, 1}, lamp, false};
    PERSIST(cr_world_replace(world, &ALL, &ores, &changed, &error));
}

static void copy_about(cr_world *world, const char *name) {
    cr_structure *copy = NULL;
    cr_structure *loaded = NULL;
    PERSIST(cr_world_copy(world, &(cr_box){{-2, 59, -2}, {4, 4, 4}}, &copy, &error));
    PERSIST(cr_structure_save(copy, place(name).text, &error));
    PERSIST(cr_structure_load(place(name).text, &loaded, &error));
    PERSIST(cr_world_paste(world, loaded, &(cr_paste){{5, 70, 5}, .rotation = 90}, &error));
    cr_structure_destroy(copy);
    cr_structure_destroy(loaded);
}

// A step that fails has run some of its ticks, so the game's world is not compared.
static void play(cr_world *world) {
    cr_game *game = NULL;
    PERSIST(cr_game_create(world, 2, &game, &error));
    PERSIST(cr_game_step(game, &(cr_input){.forward = 1, .use = true}, 30, &error));
    cr_game_destroy(game);
}

// A failure may come after the world has got its folder.
static cr_status save_as(cr_world *world, const char *folder) {
    cr_world_info info;
    must(cr_world_describe(world, &info, &error) == CR_OK, &error);
    return cr_world_save(world, info.has_folder ? NULL : folder, &error);
}

static void live_in_own_world(void) {
    const path_t folder = place("world");
    cr_world_def def = def_of(NULL);
    cr_world *world = NULL;
    int32_t count = 0;
    PERSIST(cr_world_create(&def, &world, &error));
    build(world);
    PERSIST(save_as(world, folder.text));
    copy_about(world, "a.schem");
    copy_about(world, "a.nbt");
    PERSIST(cr_world_save(world, NULL, &error));
    cr_world_destroy(world);

    def.path = folder.text;
    def.writable = true;
    PERSIST(cr_world_open(&def, &world, &error));
    examine(world);
    PERSIST(cr_world_check(world, NULL, &count, &error));
    NOTE(count);
    play(world);
    PERSIST(cr_world_unload(world, &ORIGIN, 1, &error));
    cr_world_destroy(world);
}

static void visit_other_world(void) {
    const cr_world_def def = def_of(life.other_world);
    cr_world *world = NULL;
    PERSIST(cr_world_open(&def, &world, &error));
    examine(world);
    examine_widely(world);
    count_far_chunks(world);
    cr_world_info info;
    PERSIST(cr_world_describe(world, &info, &error));
    NOTE(info.height);
    cr_copy_report report;
    int attempt = 0; // since one that fails leaves its folder behind
    PERSIST(cr_world_copy_to(
        world,
        &(cr_copy_def){place(path_format("copy %d", attempt++).text).text, .format = "anvil"},
        &report, &error));
    NOTE(report.block_entities);
    cr_world_destroy(world);

    const path_t target = place("whole copy");
    const cr_convert_def conversion = {def, target.text, .format = "anvil"};
    cr_convert_report *converted = NULL;
    PERSIST(cr_convert(&conversion, &converted, &error));
    NOTE(converted->dimensions[0].counts.block_entities);
    NOTE(converted->left_behind_count);
    cr_convert_report_destroy(converted);
}

static void furnish(cr_world *world) {
    static const uint8_t LOCKED[] = "\n\0\0\b\0\4Lock\0\1k"; // the string's end closes the compound
    cr_state chest = 0;
    cr_state sign = 0;
    cr_biome_writing desert = {0};
    PERSIST(cr_state_parse(world, "chest", &chest, &error));
    PERSIST(cr_state_parse(world, "oak_sign", &sign, &error));
    PERSIST(cr_biome_parse(world, "desert", &desert.biome, &error));
    PERSIST(cr_world_set_block(world, 1, 60, 1, chest, &error));
    PERSIST(cr_world_set_block(world, 1, 61, 1, sign, &error));
    PERSIST(cr_world_set_block_entity(world, 1, 60, 1, LOCKED, sizeof LOCKED, &error));
    PERSIST(cr_world_set_sign(world, 1, 61, 1, &(cr_sign_text){{"Shop"}, false}, &error));
    const cr_cells corner = {{0, 56, 0}, {8, 8, 8}, {1, 1, 1}, false};
    PERSIST(cr_world_write_biomes(world, &corner, &desert, &error));
}

static void copy_region(const char *folder) {
    buffer_t file = {0};
    must(file_read_all(life.region, INT32_MAX, &file, &error), &error);
    must(folder_make(path_format("%s/region", folder).text, &error), &error);
    const path_t path = path_format("%s/region/r.0.0.mca", folder);
    must(file_replace(path.text, file.data, file.size, &error), &error);
    buffer_free(&file);
}

static void edit_in_place(const char *folder) {
    copy_region(folder);
    cr_world_def def = def_of(folder);
    def.writable = true;
    cr_world *world = NULL;
    cr_state barrel = 0;
    PERSIST(cr_world_open(&def, &world, &error));
    furnish(world);
    PERSIST(cr_state_parse(world, "barrel", &barrel, &error));
    PERSIST(cr_world_fill_blocks(world, &(cr_box){{14, 70, 2}, {4, 1, 1}}, barrel, &error));
    PERSIST(cr_world_delete_chunks(world, &(cr_chunk){0, 1}, 1, &error));
    PERSIST(cr_world_save(world, NULL, &error));
    cr_world_destroy(world);
    PERSIST(cr_world_open(&def, &world, &error));
    examine(world);
    cr_world_destroy(world);
}

static cr_status write_picture(const char *path) {
    static const uint8_t pixels[SIDE][SIDE][3] = {{{1, 2, 3}}};
    return png_write_rgb(path, SIDE, SIDE, pixels[0][0], &error) ? CR_OK : error.status;
}

static void live(const char *folder, int index) {
    life.folder = path_format("%s/%d", folder, index);
    life.note_count = 0;
    content_clear_cache(); // so that loading it can fail too
    must(folder_make(life.folder.text, &error), &error);
    live_in_own_world();
    visit_other_world();
    edit_in_place(place("in place").text);
    PERSIST(write_picture(place("a.png").text));
}

int main(int count, char **arguments) {
    if (count != 6) return EXIT_FAILURE;
    life.pack = arguments[2];
    life.other_world = arguments[3];
    life.region = arguments[4];
    famine_set_depth((int)strtol(arguments[5], NULL, 10));
    live(arguments[1], 0);
    life.starves = true;
    for (int index = 1, before = -1; life.failures != before; index++) {
        before = life.failures;
        live(arguments[1], index);
    }
    printf("%d\n", life.failures);
    return EXIT_SUCCESS;
}
