// Closes the worlds that a Python script left open, and saves them only if it exits with status 0.
// Python's own exit handlers are not told the status, so this runs after Python has shut down.
#include <craton/craton.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    cr_world *world;
    cr_game *game;
} open_world_t;

static int pending_count;
static bool has_failed;

static void close_world(int exit_status, void *context) {
    open_world_t *open = context;
    cr_error error;
    if (exit_status == 0 && cr_world_save(open->world, NULL, &error) != CR_OK) {
        (void)fprintf(stderr, "an unclosed world could not be saved: %s\n", error.message);
        has_failed = true;
    }
    cr_game_destroy(open->game);
    cr_world_destroy(open->world);
    free(open);

    // An exit handler can change the status only by ending the process, so the last one does.
    pending_count--;
    if (pending_count == 0 && has_failed) {
        (void)fflush(NULL);
        _exit(EXIT_FAILURE);
    }
}

// Takes over the world and its game, which may be NULL. Returns false if memory has run out.
bool close_world_at_exit(cr_world *world, cr_game *game);

bool close_world_at_exit(cr_world *world, cr_game *game) {
    open_world_t *open = malloc(sizeof *open);
    if (open == NULL) {
        return false;
    }
    *open = (open_world_t){.world = world, .game = game};
    if (on_exit(close_world, open) != 0) {
        free(open);
        return false;
    }
    pending_count++;
    return true;
}
