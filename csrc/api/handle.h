// What the public functions share: the world's handle, and the checks on their arguments.
//
// Each public function first checks its arguments, and then calls the engine. A check_* function
// changes nothing but `error`, which it fills in when it returns false.
#pragma once

#include "content/block/state_name.h"
#include "craton/craton.h"
#include "craton/testing.h"
#include "render/offscreen/offscreen.h"
#include "sim/replay/recording.h"

struct cr_world {
    world_t *world;
    offscreen_renderer_t offscreen;
    replay_t *replay;         // NULL unless the world was opened from a recording
    simulation_t *simulation; // NULL unless the world has a game
};

_Static_assert(sizeof(cr_chunk) == sizeof(chunk_pos_t),
               "chunk lists are passed through as they are");
_Static_assert((int)CR_STATE_LIMIT == (int)STATE_LIMIT &&
                   (int)CR_PROPERTY_LIMIT == (int)PROPERTY_LIMIT,
               "the public limits must equal the engine's");

// Turns the engine's result into a public one. Success clears `error`.
static inline cr_status status_of(bool ok, cr_error *error) {
    if (!ok) return error->status;
    error->status = CR_OK;
    error->message[0] = '\0';
    return CR_OK;
}

#define check_not_null(pointer, error) \
    ((pointer) || fail(error, CR_BAD_ARGUMENT, #pointer " is NULL"))

// A forked child has the world's memory but none of its threads, and must not write its files.
bool belongs_to_this_process(const world_t *world);

#define check_world(handle, error) \
    (check_not_null(handle, error) && check_process((handle)->world, error))

bool check_process(const world_t *world, cr_error *error);
bool check_state(const world_t *world, cr_state state, cr_error *error);
bool check_box(const world_t *world, const cr_box *box, cr_error *error);
bool check_cells(const cr_world *world, const cr_cells *cells, cr_error *error);
bool check_chunks(const cr_chunk *chunks, int32_t count, cr_error *error);

// A callback for a fault_reporter_t whose context is a cr_error. It keeps only the first fault.
void keep_first_fault(const cr_error *fault, void *first);

// Moves a kept fault into `error`, and returns false. Returns true if there is none.
bool take_fault(cr_error *fault, cr_error *error);

// Gives the buffer's memory to the caller as `bytes` if `ok`, and otherwise frees it.
cr_status return_bytes(bool ok, buffer_t *buffer, cr_bytes *bytes, cr_error *error);

// The box, one block high, that covers the area at the top of the world.
cr_box top_layer_of(const world_t *world, const cr_area *area);

// Fills up to `capacity` findings, and sets `*count` to how many there are. Defined in packs.c.
bool copy_findings(const findings_t *all, cr_finding *findings, int32_t capacity, int32_t *count,
                   cr_error *error);

// These serve both worlds and structures, which each have a registry. Defined in states.c.
cr_status parse_state(registry_t *registry, const char *text, cr_state *state, cr_error *error);
cr_status declare_state(registry_t *registry, const char *text, int32_t data_version,
                        cr_state *state, cr_error *error);
cr_status list_defined_states(const registry_t *registry, cr_bytes *names, cr_error *error);
void describe_state(const registry_t *registry, state_t state, cr_state_info *info);
