// A player moves eggs about, while allocations fail. Whichever call fails, no egg may appear or
// vanish. The scene is played until no place is left to fail, and the failures are counted.
// Given a folder, it plays a longer scene in survival, which is recorded and saved there.
#include <stdio.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "codec/nbt.h"
#include "craton/craton.h"
#include "craton/entities.h"
#include "famine.h"
#include "gauges.h"
#include "os/path.h"

#define MUST(call) must((call) == CR_OK, &error)

enum { EGGS = 48, ENTITY_LIMIT = 256, PLACE_DEPTH = 12, SURVIVAL_PLACE_DEPTH = 6 };

static cr_error error;

static bool is_egg(const char *item) { return item && strcmp(item, "minecraft:egg") == 0; }

static int64_t count_stored(cr_world *world) {
    cr_bytes bytes;
    nbt_t root, entity, stack;
    MUST(cr_world_block_entities(world, &(cr_cells){{0, 66, 0}, {32, 1, 16}, {1, 1, 1}, false},
                                 &bytes, &error));
    must(nbt_parse(bytes.data, bytes.size, &root, &error), &error);
    int64_t count = 0;
    for (nbt_cursor_t all = nbt_children(nbt_find(root, "block_entities"));
         nbt_next(&all, &entity);)
        for (nbt_cursor_t own = nbt_children(nbt_find(entity, "Items")); nbt_next(&own, &stack);)
            count += nbt_integer(nbt_find(stack, "count"), 0);
    cr_bytes_free(&bytes);
    return count;
}

static int64_t count_eggs(cr_world *world, cr_game *game) {
    int64_t count = 0;
    cr_entity entities[ENTITY_LIMIT];
    int32_t entity_count = 0;
    MUST(cr_game_count_items(game, 0, "egg", &count, &error));
    MUST(cr_game_entities(game, entities, ENTITY_LIMIT, &entity_count, &error));
    for (int i = 0; i < entity_count; i++)
        if (is_egg(entities[i].stack.item)) count += entities[i].stack.count;
    return count + count_stored(world);
}

static void set_block(cr_world *world, int x, const char *name) {
    cr_state state = 0;
    MUST(cr_state_parse(world, name, &state, &error));
    MUST(cr_world_set_block(world, x, 66, 10, state, &error));
}

// The player faces a double chest whose halves are in two chunks.
static cr_game *start_game(cr_world *world) {
    cr_game *game = NULL;
    cr_player player;
    int32_t added = 0;
    MUST(cr_game_create(world, 1, &game, &error));
    set_block(world, 15, "chest[facing=north,type=left]");
    set_block(world, 16, "chest[facing=north,type=right]");
    MUST(cr_game_get_player(game, &player, &error));
    player.position[0] = 15.5;
    MUST(cr_game_set_player(game, &player, &error));
    for (int slot = 0; slot < CR_HOTBAR_SLOTS; slot++)
        MUST(cr_game_set_slot(game, 0, slot, &(cr_stack){0}, NULL, 0, &error));
    MUST(cr_game_add_items(game, 0, &(cr_stack){.item = "egg", .count = EGGS}, &added, &error));
    MUST(cr_game_step(game, &(cr_input){0}, 2, &error));
    return game;
}

// Call it straight after a call that may have run out of memory. Returns whether that did.
static bool check_eggs(cr_world *world, cr_game *game, cr_status status) {
    const bool has_failed = famine_end();
    must(status == CR_OK || (status == CR_NO_MEMORY && has_failed), &error);
    const int64_t eggs = count_eggs(world, game);
    if (eggs == EGGS) return has_failed;
    fprintf(stderr, "%lld eggs are left\n", (long long)eggs);
    famine_print_place();
    exit(EXIT_FAILURE);
}

#define STARVES(call) (famine_begin(), check_eggs(world, game, call))

static bool starves_in_menu(cr_world *world, cr_game *game) {
    static const cr_input INPUTS[] = {
        {.use = true},
        {.action = {.kind = CR_ACTION_CLICK, .slot = 0}},
        {.action = {.kind = CR_ACTION_DRAG, .slots = {0, 0xf << 13}}}, // two slots of each half
        {.action = {.kind = CR_ACTION_QUICK_MOVE, .slot = 1}},
        {.action = {.kind = CR_ACTION_DROP, .slot = CR_SLOT_CONTAINER, .is_secondary = true}},
        {.action = {.kind = CR_ACTION_CLICK, .slot = 2}},
        {.action = {.kind = CR_ACTION_CLOSE}},
        {.attack = true},
    };
    for (int i = 0; i < COUNT_OF(INPUTS); i++)
        if (STARVES(cr_game_step(game, &INPUTS[i], 1, &error))) return true;
    return false;
}

static bool starves_in_survival(cr_world *world, cr_game *game, const char *folder) {
    const cr_entity_def tnt = {.type = "tnt", .position = {0, 65, -12}, .fuse = 3};
    cr_entity entity;
    cr_snapshot *snapshot = NULL; // the world frees it
    cr_player player;
    if (STARVES(cr_world_save(world, NULL, &error))) return true;
    if (STARVES(cr_game_snapshot(game, &snapshot, &error))) return true;
    if (STARVES(cr_game_start_recording(game, path_format("%s/a.rec", folder).text, &error)))
        return true;
    if (STARVES(cr_game_spawn(game, &tnt, &entity, &error))) return true;
    if (STARVES(cr_game_step(game, &(cr_input){.attack = true}, 260, &error))) return true;
    MUST(cr_game_get_player(game, &player, &error));
    player.health = 0;
    MUST(cr_game_set_player(game, &player, &error));
    if (STARVES(cr_game_step(game, &(cr_input){0}, 1, &error))) return true;
    if (STARVES(cr_game_step(game, &(cr_input){.respawn = true}, 3, &error))) return true;
    if (STARVES(cr_game_stop_recording(game, &error))) return true;
    if (STARVES(cr_world_save(world, NULL, &error))) return true;
    if (STARVES(cr_game_restore(game, snapshot, &error))) return true;
    return STARVES(cr_world_rollback(world, &error));
}

// Returns whether an allocation failed.
static bool play_scene(const char *folder) {
    cr_rules rules = cr_default_rules(folder ? CR_SURVIVAL : CR_CREATIVE);
    rules.simulation_distance = CR_SIMULATION_DISTANCE_MIN;
    const cr_world_def def = {.path = folder,
                              .generator = "flat",
                              .id_table = "auto",
                              .threads = 1,
                              .cache_mb = 64,
                              .height = 128,
                              .rules = &rules};
    cr_world *world = NULL;
    MUST(cr_world_create(&def, &world, &error));
    cr_game *game = start_game(world);
    bool has_failed = starves_in_menu(world, game);
    if (folder && !has_failed) has_failed = starves_in_survival(world, game, folder);
    cr_game_destroy(game);
    cr_world_destroy(world);
    return has_failed;
}

int main(int argc, char **argv) {
    famine_set_depth(argc > 1 ? SURVIVAL_PLACE_DEPTH : PLACE_DEPTH);
    int failures = 0;
    while (play_scene(argc > 1 ? path_format("%s/%d", argv[1], failures).text : NULL)) failures++;
    printf("%d\n", failures);
    return EXIT_SUCCESS;
}
