// A player moves eggs about, while allocations fail. Whichever call fails, no egg may appear or
// vanish. The scene is played until no place is left to fail, and the failures are counted.
#include <stdio.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "codec/nbt.h"
#include "craton/craton.h"
#include "craton/entities.h"
#include "famine.h"
#include "gauges.h"

#define MUST(call) must((call) == CR_OK, &error)

enum { EGGS = 48, ENTITY_LIMIT = 64, PLACE_DEPTH = 12 };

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

// Returns how many allocations failed.
static int play_scene(void) {
    static const cr_input INPUTS[] = {
        {.use = true},
        {.action = {CR_ACTION_CLICK, .slot = 0}},
        {.action = {CR_ACTION_DRAG, .slots = {0, 0xf << 13}}}, // two slots of each half
        {.action = {CR_ACTION_QUICK_MOVE, .slot = 1}},
        {.action = {CR_ACTION_DROP, .slot = CR_SLOT_CONTAINER, .is_secondary = true}},
        {.action = {CR_ACTION_CLICK, .slot = 2}},
        {.action = {.kind = CR_ACTION_CLOSE}},
        {.attack = true},
    };
    cr_rules rules = cr_default_rules(CR_CREATIVE);
    rules.simulation_distance = CR_SIMULATION_DISTANCE_MIN;
    const cr_world_def def = {.generator = "flat",
                              .id_table = "auto",
                              .threads = 1,
                              .cache_mb = 64,
                              .height = 128,
                              .rules = &rules};
    cr_world *world = NULL;
    MUST(cr_world_create(&def, &world, &error));
    cr_game *game = start_game(world);
    int failures = 0;
    for (int i = 0; i < COUNT_OF(INPUTS) && failures == 0; i++) {
        famine_begin();
        const cr_status status = cr_game_step(game, &INPUTS[i], 1, &error);
        failures += famine_end();
        must(status == CR_OK || (status == CR_NO_MEMORY && failures > 0), &error);
        const int64_t eggs = count_eggs(world, game);
        if (eggs == EGGS) continue;
        fprintf(stderr, "input %d left %lld eggs\n", i, (long long)eggs);
        famine_print_place();
        exit(EXIT_FAILURE);
    }
    cr_game_destroy(game);
    cr_world_destroy(world);
    return failures;
}

int main(void) {
    famine_set_depth(PLACE_DEPTH);
    int failures = 0;
    while (play_scene() > 0) failures++;
    printf("%d\n", failures);
    return EXIT_SUCCESS;
}
