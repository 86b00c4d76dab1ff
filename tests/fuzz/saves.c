// The targets for what worlds and structures are stored in. NBT is given to them uncompressed.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "codec/compress.h"
#include "content/block/state_name.h"
#include "fuzz.h"
#include "light/light.h"
#include "storage/alpha/contents.h"
#include "storage/anvil/block_entities.h"
#include "storage/anvil/encode.h"
#include "storage/anvil/patch.h"
#include "storage/level/craton_dat.h"
#include "storage/region/region.h"
#include "storage/structure/formats.h"
#include "storage/upgrade/versions.h"

static void compare_tags(nbt_t plain, nbt_t indexed) {
    expect(plain.type == indexed.type && plain.payload == indexed.payload &&
               nbt_count(plain) == nbt_count(indexed) &&
               nbt_integer(plain, 0) == nbt_integer(indexed, 0),
           "an index changes no tag");
    nbt_cursor_t plain_cursor = nbt_children(plain);
    nbt_cursor_t indexed_cursor = nbt_children(indexed);
    while (nbt_next(&plain_cursor, &plain)) {
        expect(nbt_next(&indexed_cursor, &indexed), "an index loses no tag");
        compare_tags(plain, indexed);
    }
    expect(!nbt_next(&indexed_cursor, &indexed), "an index adds no tag");
}

void fuzz_nbt(const uint8_t *data, size_t size) {
    static nbt_index_t index;
    nbt_t plain;
    nbt_t indexed;
    cr_error error;
    const bool ok = is_accepted(nbt_parse(data, size, &plain, &error), &error, NULL);
    expect(ok == nbt_parse_indexed(data, size, &index, &indexed, &error), "both parsers agree");
    if (!ok) return;
    compare_tags(plain, indexed);
    buffer_t copy = {0};
    nbt_put_copy(&copy, plain);
    expect(copy.size <= size && !memcmp(copy.data, data, copy.size), "a copy is exact");
    buffer_free(&copy);
}

static void write_beside(regions_t regions, chunk_pos_t chunk, const buffer_t *nbt) {
    region_writer_t writer;
    cr_error error;
    const bool ok = region_writer_open(&writer, regions, chunk, &error) &&
                    region_writer_put(&writer, chunk, nbt, &error) &&
                    region_writer_commit(&writer, &error);
    region_writer_close(&writer);
    buffer_t read = {0};
    expect(!is_accepted(ok, &error, "r.0.0.mca") ||
               (region_read(regions, chunk, &read, &error) && read.size == nbt->size),
           "what was written can be read");
    buffer_free(&read);
}

static void compare_with_one_reader(regions_t regions, const size_t *sizes, int count) {
    region_reader_t reader;
    buffer_t nbt = {0};
    cr_error error;
    const bool is_open = region_reader_open(&reader, regions, (chunk_pos_t){0}, &error);
    for (int i = count - 1; i >= 0; i--) {
        const bool ok = is_open && region_reader_read(&reader, (chunk_pos_t){i, 0}, &nbt, &error);
        expect((ok ? nbt.size : 0) == sizes[i], "a file that stays open gives the same chunks");
    }
    region_reader_close(&reader);
    buffer_free(&nbt);
}

// A chunk that is written into the file must harm none that could be read before. One that is
// uncompressed comes with the rest of its sector, and so may grow.
void fuzz_region(const uint8_t *data, size_t size) {
    enum { READ_CHUNKS = 8 };
    const regions_t regions = {"region", "mca", size % 2, NULL};
    put_file("region/r.0.0.mca", data, size);
    chunk_list_t chunks = {0};
    damages_t damages = {0};
    buffer_t nbt = {0};
    cr_error error;
    is_accepted(region_list(regions, &chunks, &damages, &error), &error, NULL);
    size_t sizes[READ_CHUNKS];
    for (int i = 0; i < READ_CHUNKS; i++) {
        const bool ok = region_read(regions, (chunk_pos_t){i, 0}, &nbt, &error);
        sizes[i] = is_accepted(ok, &error, NULL) ? nbt.size : 0;
    }
    compare_with_one_reader(regions, sizes, READ_CHUNKS);
    write_beside(regions, (chunk_pos_t){READ_CHUNKS, 0}, &(buffer_t){(uint8_t[]){1, 2}, .size = 2});
    for (int i = 0; i < READ_CHUNKS; i++)
        expect(!sizes[i] || (region_read(regions, (chunk_pos_t){i, 0}, &nbt, &error) &&
                             nbt.size >= sizes[i]),
               "writing one chunk harms no other");
    buffer_free(&nbt);
    damages_free(&damages);
    free(chunks.items);
}

void fuzz_linear(const uint8_t *data, size_t size) {
    enum { READ_CHUNKS = 8 };
    region_names_t names = {0};
    const regions_t regions = {"linear", "mca", false, &names};
    put_file("linear/r.0.0.linear", data, size);
    chunk_list_t chunks = {0};
    damages_t damages = {0};
    buffer_t nbt = {0};
    cr_error error;
    expect(region_names_scan(&names, regions.folder, &error), "the file is found");
    is_accepted(region_list(regions, &chunks, &damages, &error), &error, NULL);
    size_t sizes[READ_CHUNKS];
    for (int i = 0, listed = 0; i < READ_CHUNKS; i++) {
        const chunk_pos_t chunk = {i, 0};
        const bool is_listed = listed < chunks.count && chunk_equals(chunks.items[listed], chunk);
        const bool ok = region_read(regions, chunk, &nbt, &error);
        sizes[i] = is_accepted(ok, &error, "r.0.0.linear") ? nbt.size : 0;
        expect(!ok || is_listed == (nbt.size > 0), "the chunks that are listed can be read");
        listed += is_listed;
    }
    compare_with_one_reader(regions, sizes, READ_CHUNKS);
    region_writer_t writer;
    expect(!region_writer_open(&writer, regions, (chunk_pos_t){0}, &error), "it is read-only");
    region_writer_close(&writer);
    buffer_free(&nbt);
    damages_free(&damages);
    free(chunks.items);
    region_names_free(&names);
}

static bool read_same(const void *context, int side, buffer_t *nbt, cr_error *error) {
    const buffer_t *own = context;
    (void)side, (void)error;
    nbt->size = 0;
    buffer_append(nbt, own->data, own->size);
    return true;
}

static block_column_t *decode(const buffer_t *nbt, store_t *store, cr_error *error) {
    static nbt_index_t index;
    stored_chunk_t stored;
    if (!stored_chunk_parse_indexed(nbt, &index, &stored, error)) return NULL;
    if (!store->extent.height) store->extent = stored_chunk_extent(&stored);
    if (!extent_is_valid(store->extent)) store->extent = (extent_t){0, OLD_HEIGHT};
    stored_chunk_floor(&stored);
    stored_chunk_entities(&stored);
    return stored_chunk_decode(&stored, (neighbours_t){read_same, nbt}, store->translator,
                               store->extent, error);
}

static void expect_same_section(const block_column_t *first, const block_column_t *second,
                                int section, const char *promise) {
    state_t spares[2][SECTION_CELLS];
    expect(!memcmp(block_column_states(first, section, spares[0]),
                   block_column_states(second, section, spares[1]), sizeof *spares),
           promise);
}

static void compare_counts(const packed_section_t *section) {
    uint16_t counts[2][PALETTE_CAPACITY];
    const int size = section->palette.size;
    PICK_KERNEL(count_indices)(section->indices, size, counts[0]);
    count_indices_scalar(section->indices, size, counts[1]);
    expect(!memcmp(counts[0], counts[1], (size_t)size * sizeof **counts), "both counts agree");
}

// `loaded` is NULL if the chunk was refused.
static void scan_and_compare(const buffer_t *nbt, const store_t *store,
                             const block_column_t *loaded) {
    stored_chunk_t stored;
    packed_sections_t packed;
    cr_error error;
    if (!stored_chunk_parse(nbt, &stored, &error)) return;
    block_column_t *column = stored_chunk_decode_packed(
        &stored, (neighbours_t){read_same, nbt}, store->translator, store->extent, &packed, &error);
    expect(!column == !loaded, "a scan accepts the same chunks as a load");
    for (int section = 0; column && section < column->section_count; section++) {
        if (packed_section(&packed, section)) compare_counts(packed_section(&packed, section));
        packed_sections_unpack(&packed, section);
        expect_same_section(column, loaded, section, "a scan gives the same blocks as a load");
    }
    block_column_release(column);
}

static void save_and_compare(store_t *store, const block_column_t *column) {
    buffer_t saved = {0};
    arena_t scratch = {0};
    cr_error error;
    if (!anvil_encode(store, &(chunk_snapshot_t){.blocks = column}, &scratch, &saved, &error)) {
        expect(error.status == CR_UNSUPPORTED, error.message); // past the upgrader's limits
        arena_free(&scratch);
        buffer_free(&saved);
        return;
    }
    block_column_t *again = decode(&saved, store, &error);
    expect(again, error.message);
    for (int section = 0; section < column->section_count; section++)
        expect_same_section(column, again, section, "a chunk is saved whole");
    block_column_release(again);
    arena_free(&scratch);
    buffer_free(&saved);
}

static light_column_t *light_alone(const store_t *store, const block_column_t *column,
                                   arena_t *scratch) {
    neighbourhood_t around = {.registry = store->registry};
    around.blocks[AROUND_MIDDLE] = column;
    light_column_t *light = light_chunk(&around, scratch);
    expect(light, "there is memory for the light");
    arena_reset(scratch);
    return light;
}

// A lamp and a biome go into the lowest section, and a chest into the highest.
static block_column_t *decode_and_edit(const buffer_t *nbt, store_t *store) {
    cr_error error;
    block_column_t *column = decode(nbt, store, &error);
    expect(column, error.message);
    const char *const names[] = {"glowstone", "chest"};
    for (int i = 0; i < 2; i++) {
        state_t state = STATE_AIR;
        expect(state_parse(store->registry, text_of(names[i]), UNKNOWN_REFUSED, &state, &error),
               error.message);
        block_column_set(column, store->registry, 1, i * (store->extent.height - 1), 1, state);
    }
    block_column_writable_biomes(column, 0)[0] = BIOME_DEFAULT + 1;
    return column;
}

static void patch_and_compare(const buffer_t *nbt, store_t *store, const block_column_t *before) {
    if (before->tags_version < VERSION_1_18) return;
    arena_t scratch = {0};
    block_column_t *after = decode_and_edit(nbt, store);
    light_column_t *light_before = light_alone(store, before, &scratch);
    light_column_t *light_after = light_alone(store, after, &scratch);
    const chunk_patch_t patch = {store,        {0, 0},      before,         after,
                                 light_before, light_after, .has_sky = true};
    buffer_t patched = {0};
    cr_error error;
    if (anvil_patch(&patch, nbt, &scratch, &patched, &error)) {
        block_column_t *again = decode(patched.size > 0 ? &patched : nbt, store, &error);
        expect(again, error.message);
        for (int section = 0; section < after->section_count; section++)
            expect_same_section(after, again, section, "a patched chunk has the edited blocks");
        block_column_release(again);
    }
    buffer_free(&patched);
    light_column_release(light_before);
    light_column_release(light_after);
    block_column_release(after);
    arena_free(&scratch);
}

static void downgrade_to_alpha(const block_column_t *column) {
    buffer_t payloads = {0};
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(block_entities_of(column));
         nbt_next(&cursor, &entity);) {
        lost_name_t lost;
        cr_error error;
        if (entity.type != NBT_COMPOUND) continue;
        is_accepted(alpha_put_block_entity(entity, column->tags_version, &payloads, &lost, &error),
                    &error, NULL);
    }
    buffer_free(&payloads);
}

void fuzz_chunk(const uint8_t *data, size_t size) {
    static store_t store;
    world_t *world = shared_world();
    cr_error error;
    if (!world->models) { // so it is a new one
        translator_destroy(store.translator);
        store.registry = world->registry;
        store.translator = translator_create(world->registry, &error);
        expect(store.translator && world_bake_models(world, &error), error.message);
    }
    store.extent = (extent_t){0};
    const buffer_t nbt = {(uint8_t *)data, .size = size};
    block_column_t *column = decode(&nbt, &store, &error);
    scan_and_compare(&nbt, &store, column);
    if (!is_accepted(column, &error, NULL)) return;
    draw_column(world, column);
    save_and_compare(&store, column);
    patch_and_compare(&nbt, &store, column);
    downgrade_to_alpha(column);
    block_column_release(column);
}

static nbt_t root_of(const uint8_t *data, size_t size) {
    nbt_t root;
    cr_error error;
    expect(nbt_parse(data, size, &root, &error), error.message);
    return root;
}

// An input serves as both level.dat and craton.dat. A world keeps each level that it reads, which
// in real use is one or two.
void fuzz_level(const uint8_t *data, size_t size) {
    enum { LEVELS_PER_WORLD = 1000 };
    static int count;
    if (++count % LEVELS_PER_WORLD == 0) retire_shared_world();
    buffer_t file = {0};
    cr_error error;
    expect(deflate_bytes(WRAPPING_GZIP, data, size, &file, &error), error.message);
    put_file("world/" LEVEL_NAME, file.data, file.size);
    put_file("world/" CRATON_DAT_NAME, file.data, file.size);
    buffer_free(&file);
    registry_t *registry = shared_world()->registry;
    level_t level = {0};
    name_list_t packs = {0};
    arena_t arena = {0};
    is_accepted(craton_dat_read_packs("world", "overworld", &arena, &packs, &error), &error,
                LEVEL_NAME);
    const bool is_level =
        is_accepted(level_read("world/" LEVEL_NAME, registry, &level, &error), &error, LEVEL_NAME);
    if (is_level)
        expect(level_write("world", &level, &(level_writer_t){0}, &error) &&
                   level_read("world/" LEVEL_NAME, registry, &level, &error),
               error.message);
    if (is_level &&
        nbt_find(craton_dat_metadata(root_of(data, size)), "Generator").type != NBT_END &&
        is_accepted(craton_dat_read("world/" CRATON_DAT_NAME, registry, &level, &error), &error,
                    CRATON_DAT_NAME))
        expect(craton_dat_write("world", false, &level, NULL, &error) &&
                   craton_dat_read("world/" CRATON_DAT_NAME, registry, &level, &error),
               error.message);
    free(packs.items);
    arena_free(&arena);
}

static structure_t empty_structure(registry_t *registry) {
    structure_t structure = {.registry = registry};
    cr_error error;
    expect(state_parse(registry, text_of("structure_void"), UNKNOWN_REFUSED, &structure.void_state,
                       &error),
           error.message);
    return structure;
}

static void write_each_way(const structure_t *structure) {
    cr_error error;
    buffer_t out = {0};
    structure_writer_t writer;
    structure_losses_t left_out = {0};
    expect(structure_writer_open(&writer, structure, &left_out, &error), error.message);
    for (writer.schem_version = 2; writer.schem_version <= 3; writer.schem_version++)
        is_accepted(structure_schem_write(&writer, &out, &error), &error, NULL);
    is_accepted(structure_nbt_write(&writer, &out, &error), &error, NULL);
    is_accepted(structure_litematic_write(&writer, &out, &error), &error, NULL);
    buffer_free(&out);
    structure_writer_close(&writer);
}

// A few bytes may rightly describe more voids than a fuzzer is allowed to allocate.
static bool states_a_large_size(nbt_t root) {
    enum { FUZZED_CELLS = 1 << 26 };
    const nbt_t nested = nbt_find(root, "Schematic");
    if (nested.type == NBT_COMPOUND) root = nested;
    const block_pos_t listed = structure_read_position(nbt_find(root, "size"));
    int64_t size[AXIS_COUNT];
    cr_error ignored;
    double cells = (double)listed.x * listed.y * listed.z;
    if (structure_read_sides(root, size, &ignored))
        cells = fmax(cells, (double)(size[AXIS_X] * size[AXIS_Y] * size[AXIS_Z]));
    return cells > FUZZED_CELLS && cells <= STRUCTURE_CELL_LIMIT;
}

void fuzz_structure(const uint8_t *data, size_t size) {
    enum { WRITTEN_CELLS = 4096 };
    cr_error error;
    nbt_t root;
    const upgrades_t *upgrades = upgrades_get(&error);
    expect(upgrades, error.message);
    if (!is_accepted(nbt_parse(data, size, &root, &error), &error, NULL)) return;
    if (states_a_large_size(root)) return;
    structure_t structure = empty_structure(shared_world()->registry);
    if (is_accepted(structure_read(root, upgrades, &structure, &error), &error, NULL) &&
        structure_cell_count(&structure) <= WRITTEN_CELLS)
        write_each_way(&structure);
    structure_free_cells(&structure);
}
