// What the public functions share: the world's handle, and the checks on their arguments.
#pragma once

#include "content/block/state_name.h"
#include "craton/craton.h"
#include "craton/testing.h"
#include "render/offscreen/offscreen.h"
#include "sim/replay/recording.h"

struct cr_world {
    world_t *world;
    offscreen_renderer_t offscreen;
    replay_t *replay;         // if it is a recording's world
    simulation_t *simulation; // its game's, or NULL
};

_Static_assert(sizeof(cr_chunk) == sizeof(chunk_pos_t),
               "chunk lists are passed through as they are");
_Static_assert((int)CR_STATE_LIMIT == (int)STATE_LIMIT &&
                   (int)CR_PROPERTY_LIMIT == (int)PROPERTY_LIMIT,
               "the public limits are the real ones");

static inline cr_status status_of(bool ok, cr_error *error) {
    if (!ok) return error->status;
    error->message[0] = '\0';
    return error->status = CR_OK;
}

#define check_given(pointer, error) ((pointer) || fail(error, CR_BAD_ARGUMENT, #pointer " is NULL"))

// A forked child has the world's memory but none of its threads, and must not write its files.
bool is_own_world(const world_t *world);

#define check_world(handle, error) \
    (check_given(handle, error) && check_process((handle)->world, error))

bool check_process(const world_t *world, cr_error *error);
bool check_state(const world_t *world, cr_state state, cr_error *error);
bool check_box(const world_t *world, const cr_box *box, cr_error *error);
bool check_cells(const cr_world *world, const cr_cells *cells, cr_error *error);
bool check_chunks(const cr_chunk *chunks, int32_t count, cr_error *error);

// For a fault_reporter_t whose context is a cr_error.
void keep_first_fault(const cr_error *fault, void *first);

// Moves such a fault into `error`. True if there is none.
bool take_fault(cr_error *fault, cr_error *error);

// The buffer is used up.
cr_status hand_over_bytes(bool ok, buffer_t *buffer, cr_bytes *bytes, cr_error *error);

// The area, as a layer at the top of the world.
cr_box box_over(const world_t *world, const cr_area *area);

cr_status parse_state(registry_t *registry, const char *text, cr_state *state, cr_error *error);
cr_status declare_state(registry_t *registry, const char *text, int32_t data_version,
                        cr_state *state, cr_error *error);
void describe_state(const registry_t *registry, state_t state, cr_state_info *info);
