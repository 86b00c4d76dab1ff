#include "game/keeper.h"

#include <signal.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "base/system.h"
#include "game/launch.h"
#include "game/own_save.h"
#include "save/location.h"
#include "stream/saving.h"
#include "stream/source.h"

enum { AUTOSAVE_SECONDS = 30 };

static volatile sig_atomic_t stop_signal;
static keeper_t *watching_keeper;

static void note_signal(int signal_number) { stop_signal = signal_number; }

bool keeper_is_told_to_stop(void) { return stop_signal != 0; }

// Xlib calls exit by itself when the display goes away.
static void save_at_exit(void) {
    if (watching_keeper) keeper_save_abruptly(watching_keeper);
}

void keeper_catch_signals(void) {
    static const int STOP_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(STOP_SIGNALS); i++) signal(STOP_SIGNALS[i], note_signal);
    atexit(save_at_exit);
}

// WORLD is a folder, and not a name from the menu.
static void note_namesake(const char *name) {
    path_t home;
    cr_error error;
    if (strchr(name, '/') || !system_home_folder(&home, &error)) return;
    const path_t namesake = path_format("%s/saves/%s", home.text, name);
    if (!store_folder_is_free(namesake.text))
        tell_player("./%s is a new world. The one in the menu is %s", name, namesake.text);
}

bool keeper_open_existing(keeper_t *keeper, const options_t *options, cr_error *error) {
    if (store_folder_is_free(options->world.path) && !path_is_in_zip(options->world.path))
        return true;
    keeper->world =
        launch_existing(options, options->world.path,
                        options->in_place ? ACCESS_WRITE : ACCESS_WRITE_IF_NATIVE, error);
    return keeper->world != NULL;
}

bool keeper_finish_opening(keeper_t *keeper, const options_t *options, cr_error *error) {
    if (!keeper->world) {
        note_namesake(options->world.path);
        keeper->world = launch_new(options, options->world.path, error);
    }
    if (!keeper->world) return false;
    world_t *world = keeper->world;
    world->autosaves = true;
    path_t own;
    if (!world_is_writable(world) && (!own_save_choose_folder(world, &own, error) ||
                                      !world_start_own_save(world, own.text, error)))
        return false;
    if (world->store->base)
        tell_player(
            "%s is another program's world, and stays as it is; your changes are saved in %s",
            world->level.source.path, world->store->folder.text);
    return true;
}

void keeper_watch(keeper_t *keeper, simulation_t *simulation) {
    keeper->simulation = simulation;
    keeper->last_save_time = system_seconds();
    watching_keeper = keeper;
}

void keeper_close(keeper_t *keeper) {
    watching_keeper = NULL;
    world_destroy(keeper->world);
    *keeper = (keeper_t){0};
}

void keeper_request_save(keeper_t *keeper) { keeper->wants_save = true; }

void keeper_ask_to_save(keeper_t *keeper) { keeper->wants_save = keeper->confirms_save = true; }

void keeper_update(keeper_t *keeper, double now) {
    world_t *world = keeper->world;
    const bool is_due = keeper->wants_save || now - keeper->last_save_time > AUTOSAVE_SECONDS;
    if (is_due && job_pool_pending(world->writer) == 0) {
        simulation_record_player(keeper->simulation);
        world_begin_save(world);
        keeper->wants_save = false;
        keeper->last_save_time = now;
    }
    if (keeper->confirms_save && !keeper->wants_save && job_pool_pending(world->writer) == 0) {
        hint_player(world->save_failure.status == CR_OK ? "Saved" : "Saving failed");
        keeper->confirms_save = false;
    }
    if (keeper->save_is_failing == (world->save_failure.status != CR_OK)) return;
    keeper->save_is_failing = !keeper->save_is_failing;
    keeper->has_refused_to_quit = false;
    if (keeper->save_is_failing)
        tell_player("%s; your changes are kept in memory, and saving will be tried again",
                    world->save_failure.message);
    else tell_player("saving works again");
}

const char *keeper_status(const keeper_t *keeper) {
    return keeper->save_is_failing ? " - SAVING FAILED" : "";
}

bool keeper_save(keeper_t *keeper, cr_error *error) {
    simulation_record_player(keeper->simulation);
    return world_save(keeper->world, error);
}

// If the last save fails, the game stays open once, so that the player can make room on the disk.
quit_t keeper_quit(keeper_t *keeper, cr_error *error) {
    if (keeper_save(keeper, error)) return QUIT_SAVED;
    if (stop_signal || keeper->has_refused_to_quit) {
        error_prefix(error, "the latest changes were not saved");
        return QUIT_UNSAVED;
    }
    tell_player("%s; the game stays open so that nothing is lost. Mend that and quit again; "
                "quitting again without mending it drops your unsaved changes",
                error->message);
    keeper->has_refused_to_quit = keeper->save_is_failing = true;
    return QUIT_REFUSED;
}

void keeper_save_abruptly(keeper_t *keeper) {
    cr_error error;
    if (!keeper_save(keeper, &error))
        tell_player("the latest changes were not saved: %s", error.message);
}
