// A keyframe: what a few ticks of a recording looked like. A release whose rules differ from the
// recording's cannot repeat the ticks from their inputs, so it shows the keyframes instead.
#pragma once

#include "sim/entity/entities.h"
#include "sim/replay/record_state.h"
#include "world/edit.h"

// Increase it with any change that makes the same inputs give another result.
enum { RULES_VERSION = 1 };

enum { KEYFRAME_TICKS = 15 };

typedef ARRAY_OF(cell_change_t) cell_changes_t;

// What the recorder gathers for the next keyframe. All zeros is empty.
typedef struct {
    int tick_count;
    double path[KEYFRAME_TICKS][AXIS_COUNT]; // the player's feet after each tick
    cell_changes_t cells;                    // in the order in which they were set
    entity_poses_t poses;                    // scratch space
    bool has_failed;
} keyframe_t;

// Appends a document with those, the player's state and the entities nearby. Empties the keyframe.
void keyframe_put(buffer_t *nbt, keyframe_t *keyframe, const simulation_t *simulation);
void keyframe_free(keyframe_t *keyframe);

// The entities of the latest keyframe that was shown.
typedef struct shown_entities {
    entity_poses_t poses;
} shown_entities_t;

// Moves the player to where they were after one of the keyframe's ticks, and advances the clock.
void keyframe_show_tick(nbt_t root, int tick, const cr_input *input, simulation_t *simulation);

// Sets the cells, and lists the entities, as they were after its last tick.
bool keyframe_show_world(nbt_t root, simulation_t *simulation, cr_error *error);
