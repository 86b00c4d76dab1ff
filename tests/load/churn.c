// churn FOLDER COUNT: creates or opens so many worlds in turn, uses each, and prints the gauges.
#include <stdlib.h>

#include "craton/craton.h"
#include "gauges.h"
#include "os/file.h"

enum { OPENINGS_OF_EACH = 10 };

static cr_error error;

static void check(cr_status status) { must(status == CR_OK, &error); }

static void play(cr_world *world) {
    cr_game *game = NULL;
    check(cr_game_create(world, 2, &game, &error));
    check(cr_game_step(game, &(cr_input){.forward = 1, .attack = true}, 2, &error));
    cr_game_destroy(game);
}

// Enough chunks for the workers to share the reading, and the compression if they are then saved.
static void survey(cr_world *world) {
    enum { SIDE = 8, CHUNK_SIDE = 16 };
    const cr_cells cells = {{0, 100, 0}, {SIDE, 1, SIDE}, {CHUNK_SIDE, 1, CHUNK_SIDE}, false};
    uint8_t light[SIDE][SIDE];
    cr_census census = {0};
    check(cr_world_take_census(world, &cells, &census, &error));
    check(cr_world_read(world, &cells, &(cr_arrays){.surface_light = light[0]}, &error));
    cr_census_free(&census);
}

static void use_world(const char *folder, int index) {
    const int opening = index % OPENINGS_OF_EACH;
    const path_t path = path_format("%s/%d", folder, index / OPENINGS_OF_EACH);
    cr_world_def def = cr_default_world_def();
    def.path = path.text;
    def.threads = 3;
    def.writable = opening % 2 == 0;
    cr_world *world = NULL;
    cr_state state = 0;
    check((opening == 0 ? cr_world_create : cr_world_open)(&def, &world, &error));
    check(cr_world_get_block(world, 0, 60, 0, &state, &error));
    if (def.writable) check(cr_world_set_block(world, opening, 200, 0, state, &error));
    if (opening == 2) play(world);
    if (opening == 4 || opening == 5) survey(world);
    if (opening % 4 == 0) check(cr_world_save(world, NULL, &error));
    cr_world_destroy(world);
}

int main(int count, char **arguments) {
    if (count != 3) return EXIT_FAILURE;
    const long total = strtol(arguments[2], NULL, 10);
    for (int i = 0; i < total; i++) {
        use_world(arguments[1], i);
        if (i % OPENINGS_OF_EACH == OPENINGS_OF_EACH - 1) print_gauges(0, 0);
    }
    return EXIT_SUCCESS;
}
