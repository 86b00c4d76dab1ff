// A survival player with no free slot places sand and mines it again, while allocations fail.
// Whichever call fails, the sand must be in exactly one place. The scene is played until no place
// is left to fail, and the failures are counted.
#include <stdio.h>
#include <stdlib.h>

#include "craton/craton.h"
#include "craton/entities.h"
#include "famine.h"
#include "gauges.h"

#define MUST(call) must((call) == CR_OK, &error)

enum { PLACE_DEPTH = 12, MINING_TICKS = 45 };

static cr_error error;

// Where the player is looking.
static bool is_placed(cr_world *world) {
    cr_state sand = 0, found = 0;
    MUST(cr_state_parse(world, "sand", &sand, &error));
    MUST(cr_world_get_block(world, 8, 65, 10, &found, &error));
    return found == sand;
}

static int64_t count_sand(cr_world *world, cr_game *game) {
    int64_t carried = 0;
    int32_t dropped = 0;
    MUST(cr_game_count_items(game, 0, "sand", &carried, &error));
    MUST(cr_game_entities(game, NULL, 0, &dropped, &error));
    return carried + dropped + is_placed(world);
}

// Returns how many allocations failed.
static int step(cr_world *world, cr_game *game, cr_input input, int ticks) {
    famine_begin();
    const cr_status status = cr_game_step(game, &input, ticks, &error);
    const int failures = famine_end();
    must(status == CR_OK || (status == CR_NO_MEMORY && failures > 0), &error);
    const int64_t count = count_sand(world, game);
    if (count == 1) return failures;
    fprintf(stderr, "%s left %lld sand\n", input.use ? "placing" : "mining", (long long)count);
    famine_print_place();
    exit(EXIT_FAILURE);
}

static void give(cr_game *game, const char *item, int count) {
    int32_t added = 0;
    MUST(cr_game_add_items(game, 0, &(cr_stack){.item = item, .count = count}, &added, &error));
}

static int play_scene(void) {
    cr_rules rules = cr_default_rules(CR_SURVIVAL);
    rules.simulation_distance = CR_SIMULATION_DISTANCE_MIN;
    const cr_world_def def = {.generator = "flat",
                              .id_table = "auto",
                              .threads = 1,
                              .cache_mb = 64,
                              .height = 128,
                              .rules = &rules};
    cr_world *world = NULL;
    cr_game *game = NULL;
    cr_state water = 0;
    MUST(cr_world_create(&def, &world, &error));
    MUST(cr_game_create(world, 1, &game, &error));
    MUST(cr_state_parse(world, "water", &water, &error));
    MUST(cr_world_set_block(world, 8, 65, 11, water, &error)); // so that a tick is scheduled
    MUST(cr_game_step(game, &(cr_input){.has_look = true, .pitch = 39}, 2, &error));

    give(game, "sand", 1);
    int failures = step(world, game, (cr_input){.use = true}, 1);
    if (failures == 0) {
        if (!is_placed(world)) exit(EXIT_FAILURE);
        give(game, "stick", 64 * CR_MAIN_SLOTS);
        failures = step(world, game, (cr_input){.attack = true}, MINING_TICKS);
        if (failures == 0 && is_placed(world)) exit(EXIT_FAILURE);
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
