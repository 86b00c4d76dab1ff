// The targets for packs. An input is several files, with a form feed between each and the next.
#include "base/numbers.h"
#include "content/model/tile.h"
#include "content/pack/image.h"
#include "fuzz.h"

enum { DRAWN_STATES = 256 };

// The last states are the pack's own.
static void draw_states(world_t *world) {
    const registry_t *registry = world->registry;
    const int count = registry->defined_state_count;
    block_column_t *column = block_column_create(1);
    bool ok = column != NULL;
    for (int i = 0; ok && i < min_int(count, DRAWN_STATES); i++)
        ok = block_column_set(column, registry, i % SECTION_SIZE, i / 64, i / SECTION_SIZE % 4,
                              (state_t)(count - 1 - i));
    expect(ok, "there is memory");
    draw_column(world, column);
    block_column_release(column);
    tile_mean(&(tile_def_t){world->models, registry, (state_t)(count - 1), .side = FACE_UP});
}

static void check_findings(const findings_t *findings) {
    for (int i = 0; i < findings->list.count; i++) {
        const finding_t *finding = &findings->list.items[i];
        cr_error error;
        error_set(&error, CR_DAMAGED, "%s: %s", finding->file, finding->message);
        is_accepted(finding->severity != FINDING_ERROR, &error, "pack");
    }
}

static void load_pack(const char *const *paths, int count, const uint8_t *data, size_t size) {
    text_t rest = {(const char *)data, size};
    for (int i = 0; i < count; i++) {
        const text_t file = text_split(&rest, '\f');
        put_file(path_format("pack/%s", paths[i]).text, file.data, file.length);
    }
    cr_world_def def = cr_default_world_def();
    def.generator = "void";
    def.threads = 1;
    def.packs = (const char *[]){"pack"};
    def.pack_count = 1;
    cr_error error;
    world_t *world = world_create(&def, &error);
    expect(world && world_bake_models(world, &error), error.message);
    check_findings(&world->save->findings);
    draw_states(world);
    world_destroy(world);
}

void fuzz_models(const uint8_t *data, size_t size) {
    static const char *const PATHS[] = {"assets/mine/blockstates/a.json",
                                        "assets/mine/models/block/a.json",
                                        "assets/mine/models/block/b.json",
                                        "assets/mine/textures/block/a.png.mcmeta",
                                        "pack.mcmeta",
                                        "assets/minecraft/atlases/blocks.json"};
    load_pack(PATHS, COUNT_OF(PATHS), data, size);
}

void fuzz_blocks(const uint8_t *data, size_t size) {
    static const char *const PATHS[] = {"data/mine/block/a.yml"};
    load_pack(PATHS, COUNT_OF(PATHS), data, size);
}

void fuzz_mccpp(const uint8_t *data, size_t size) {
    static const char *const PATHS[] = {"data/blocks.mccpp"};
    load_pack(PATHS, COUNT_OF(PATHS), data, size);
}

// One file, and no world.
void fuzz_png(const uint8_t *data, size_t size) {
    enum { PIXEL_LIMIT = 256 * 256 };
    findings_t findings = {0};
    pack_source_t source;
    image_t image;
    cr_error error;
    put_file("picture/a.png", data, size);
    expect(source_open(&source, "picture", &findings, &error) && source_list(&source, "", &error),
           error.message);
    is_accepted(image_read(&source, 0, PIXEL_LIMIT, &image, &error), &error, "a.png");
    image_free(&image);
    source_close(&source);
    findings_free(&findings);
}
