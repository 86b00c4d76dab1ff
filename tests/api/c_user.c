// c_user FOLDER: a world's whole life through the public API. Under ASan it also finds leaks.
#include <stdio.h>
#include <stdlib.h>

#include "craton/craton.h"

static cr_error error;

static void expect(cr_status status, cr_status expected) {
    if (status == expected) return;
    fprintf(stderr, "status %d, not %d: %s\n", status, expected, error.message);
    exit(EXIT_FAILURE);
}

static void fly_about(cr_world *world) {
    cr_game *game = NULL;
    expect(cr_game_create(world, 2, &game, &error), CR_OK);
    expect(cr_game_step(game, &(cr_input){.toggle_flight = true}, 1, &error), CR_OK);
    const cr_input input = {.forward = 1, .jump = true, .sprint = true, .attack = true};
    expect(cr_game_step(game, &input, 400, &error), CR_OK);
    cr_game_destroy(game);
}

static void build(const cr_world_def *def) {
    const cr_chunk origin = {0, 0};
    cr_world *world = NULL;
    cr_state lamp = 0;
    cr_mesh *mesh = NULL;
    expect(cr_world_create(def, &world, &error), CR_OK);
    expect(cr_state_parse(world, "no_such[block=here]", &lamp, &error), CR_BAD_ARGUMENT);
    expect(cr_state_parse(world, "glowstone", &lamp, &error), CR_OK);
    expect(cr_world_mesh(world, &origin, 1, &mesh, &error), CR_OK);
    expect(cr_world_set_block(world, 0, 250, 0, lamp, &error), CR_OK);
    expect(cr_world_fill_blocks(world, &(cr_box){{-9, 20, -9}, {30, 30, 30}}, 0, &error), CR_OK);
    fly_about(world);
    expect(cr_world_save(world, NULL, &error), CR_OK);
    cr_world_destroy(world);
    cr_mesh_destroy(mesh);
}

static void inspect(const cr_world_def *def) {
    cr_world *world = NULL;
    cr_state state = 0;
    cr_state_info info;
    uint8_t level = 0;
    expect(cr_world_create(def, &world, &error), CR_REFUSED);
    expect(cr_world_open(def, &world, &error), CR_OK);
    expect(cr_world_get_block(world, 0, 250, 0, &state, &error), CR_OK);
    expect(cr_state_describe(world, state, &info, &error), CR_OK);
    expect(cr_world_read_light(world, &(cr_box){{1, 250, 0}, {1, 1, 1}}, CR_BLOCK_LIGHT, &level,
                               &error),
           CR_OK);
    printf("%s lights its neighbour to %d\n", info.name, level);
    cr_world_destroy(world);
}

int main(int argument_count, char **arguments) {
    if (argument_count != 2) return EXIT_FAILURE;
    cr_world_def def = cr_default_world_def();
    def.path = arguments[1];
    def.threads = 3;
    build(&def);
    inspect(&def);
    return EXIT_SUCCESS;
}
