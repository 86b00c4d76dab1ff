#include "apps/game/worlds/autosave.h"

#include <assert.h>
#include <signal.h>
#include <stdlib.h>

#include "apps/game/ui/notices.h"
#include "base/numbers.h"
#include "os/system.h"
#include "world/saving.h"

enum { AUTOSAVE_SECONDS = 30 };

static volatile sig_atomic_t stop_signal;
static autosave_t *active_autosave;

static void on_stop_signal(int signal_number) { stop_signal = signal_number; }

bool autosave_got_stop_signal(void) { return stop_signal != 0; }

// Xlib calls exit by itself when the display goes away.
static void save_at_exit(void) {
    if (active_autosave) autosave_emergency_save(active_autosave);
}

void autosave_catch_signals(void) {
    static const int STOP_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(STOP_SIGNALS); i++) signal(STOP_SIGNALS[i], on_stop_signal);
    atexit(save_at_exit);
}

void autosave_start(autosave_t *autosave, simulation_t *simulation) {
    autosave->simulation = simulation;
    autosave->last_save_time = system_seconds();
    active_autosave = autosave;
}

void autosave_stop(autosave_t *autosave) {
    active_autosave = NULL;

    *autosave = (autosave_t){0};
}

void autosave_request_save(autosave_t *autosave) { autosave->wants_save = true; }

void autosave_request_confirmed_save(autosave_t *autosave) {
    autosave->wants_save = true;
    autosave->confirms_save = true;
}

void autosave_update(autosave_t *autosave, double now) {
    assert(autosave == active_autosave);
    world_t *world = autosave->simulation->world;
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
    const bool is_failing = world->save->failure.status != CR_OK;
    if (is_failing == autosave->save_is_failing) return;
    autosave->save_is_failing = is_failing;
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
    return world_save(autosave->simulation->world, error);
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

void autosave_emergency_save(autosave_t *autosave) {
    cr_error error;
    if (!autosave_save(autosave, &error))
        notify_player("the latest changes were not saved: %s", error.message);
}
