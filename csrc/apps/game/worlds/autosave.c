#include "apps/game/worlds/autosave.h"

#include <signal.h>
#include <stdlib.h>

#include "apps/game/worlds/launch.h"
#include "apps/game/worlds/own_save.h"
#include "base/numbers.h"
#include "os/system.h"
#include "storage/location.h"
#include "world/saving.h"
#include "world/source.h"

enum { AUTOSAVE_SECONDS = 30 };

static volatile sig_atomic_t stop_signal;
static autosave_t *watching_autosave;

static void note_signal(int signal_number) { stop_signal = signal_number; }

bool autosave_is_told_to_stop(void) { return stop_signal != 0; }

// Xlib calls exit by itself when the display goes away.
static void save_at_exit(void) {
    if (watching_autosave) autosave_save_abruptly(watching_autosave);
}

void autosave_catch_signals(void) {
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
        notify_player("./%s is a new world. The one in the menu is %s", name, namesake.text);
}

bool autosave_open_existing(autosave_t *autosave, const options_t *options, cr_error *error) {
    if (store_folder_is_free(options->world.path) && !path_is_in_zip(options->world.path))
        return true;
    autosave->world =
        launch_existing(options, options->world.path,
                        options->in_place ? ACCESS_WRITE : ACCESS_WRITE_IF_NATIVE, error);
    return autosave->world != NULL;
}

bool autosave_finish_opening(autosave_t *autosave, const options_t *options, cr_error *error) {
    if (!autosave->world) {
        note_namesake(options->world.path);
        autosave->world = launch_new(options, options->world.path, error);
    }
    if (!autosave->world) return false;
    world_t *world = autosave->world;
    world->save->autosaves = true;
    path_t own;
    if (!world_is_writable(world) && (!own_save_choose_folder(world, &own, error) ||
                                      !world_start_own_save(world, own.text, error)))
        return false;
    if (world->store->base)
        notify_player(
            "%s is another program's world, and stays as it is; your changes are saved in %s",
            world->save->level.source.path, world->store->folder.text);
    return true;
}

void autosave_watch(autosave_t *autosave, simulation_t *simulation) {
    autosave->simulation = simulation;
    autosave->last_save_time = system_seconds();
    watching_autosave = autosave;
}

void autosave_close(autosave_t *autosave) {
    watching_autosave = NULL;
    world_destroy(autosave->world);
    *autosave = (autosave_t){0};
}

void autosave_request_save(autosave_t *autosave) { autosave->wants_save = true; }

void autosave_ask_to_save(autosave_t *autosave) {
    autosave->wants_save = autosave->confirms_save = true;
}

void autosave_update(autosave_t *autosave, double now) {
    world_t *world = autosave->world;
    const bool is_due = autosave->wants_save || now - autosave->last_save_time > AUTOSAVE_SECONDS;
    if (is_due && job_queue_pending(world->save->writer) == 0) {
        simulation_store_player(autosave->simulation);
        world_begin_save(world);
        autosave->wants_save = false;
        autosave->last_save_time = now;
    }
    if (autosave->confirms_save && !autosave->wants_save &&
        job_queue_pending(world->save->writer) == 0) {
        show_hint(world->save->failure.status == CR_OK ? "Saved" : "Saving failed");
        autosave->confirms_save = false;
    }
    if (autosave->save_is_failing == (world->save->failure.status != CR_OK)) return;
    autosave->save_is_failing = !autosave->save_is_failing;
    autosave->has_refused_to_quit = false;
    if (autosave->save_is_failing)
        notify_player("%s; your changes are kept in memory, and saving will be tried again",
                      world->save->failure.message);
    else notify_player("saving works again");
}

const char *autosave_status(const autosave_t *autosave) {
    return autosave->save_is_failing ? " - SAVING FAILED" : "";
}

bool autosave_save(autosave_t *autosave, cr_error *error) {
    simulation_store_player(autosave->simulation);
    return world_save(autosave->world, error);
}

// If the last save fails, the game stays open once, so that the player can make room on the disk.
quit_t autosave_quit(autosave_t *autosave, cr_error *error) {
    if (autosave_save(autosave, error)) return QUIT_SAVED;
    if (stop_signal || autosave->has_refused_to_quit) {
        error_prefix(error, "the latest changes were not saved");
        return QUIT_UNSAVED;
    }
    notify_player("%s; the game stays open so that nothing is lost. Mend that and quit again; "
                  "quitting again without mending it drops your unsaved changes",
                  error->message);
    autosave->has_refused_to_quit = autosave->save_is_failing = true;
    return QUIT_REFUSED;
}

void autosave_save_abruptly(autosave_t *autosave) {
    cr_error error;
    if (!autosave_save(autosave, &error))
        notify_player("the latest changes were not saved: %s", error.message);
}
