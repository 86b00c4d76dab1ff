// The targets for packs. An input is several files, with a form feed between each and the next.
#include "base/numbers.h"
#include "content/item/loot.h"
#include "content/item/mining.h"
#include "content/item/recipes.h"
#include "content/model/tile.h"
#include "content/pack/image.h"
#include "fuzz.h"
#include "sim/player/mining.h"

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

// Every recipe's own ingredients must craft something, and every state must be minable or not.
static void use_catalog(world_t *world) {
    cr_error error;
    const catalog_t *catalog = content_catalog(world->save->content, NULL, &error);
    expect(catalog != NULL, error.message);
    const recipe_list_t recipes = recipes_all(catalog);
    for (int i = 0; i < min_int(recipes.count, DRAWN_STATES); i++) {
        const recipe_t *recipe = &recipes.items[i];
        const int width = recipe->width ? recipe->width : GRID_SIDE;
        item_t grid[GRID_CELLS] = {0};
        for (int k = 0; k < recipe->ingredient_count; k++)
            if (recipe->ingredients[k].count > 0)
                grid[k / width * GRID_SIDE + k % width] = recipe->ingredients[k].items[0];
        expect(recipe_in_grid(catalog, grid) != NULL, "a recipe's ingredients craft something");
    }
    uint64_t random = 0;
    for (int state = 0; state < world->registry->defined_state_count; state++) {
        const item_t tool = (item_t)(state % catalog->item_count);
        const double rate = mining_rate(catalog, world->registry, tool, (state_t)state);
        expect(mining_ticks(rate) != 0, "mining takes time");
        loot_roll(catalog, world->registry, (state_t)state, tool, &random);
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
    use_catalog(world);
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

void fuzz_items(const uint8_t *data, size_t size) {
    static const char *const PATHS[] = {"data/mine/words.yml",   "data/mine/items.yml",
                                        "data/mine/tags.yml",    "data/mine/crafting.yml",
                                        "data/mine/cooking.yml", "data/mine/mining.yml",
                                        "data/mine/loot.yml"};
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
