// Chooses the particles for what happens in the game, and shows items flying to the player who
// picks them up. All of it is cosmetic, and not part of the simulation.
#pragma once

#include "apps/game/particles.h"
#include "render/entity/entities.h"

enum { FLYING_ITEM_LIMIT = 32 };

typedef struct {
    entity_pose_t pose; // where it lay
    double seconds;
} flying_item_t;

// Zeroed, it is empty.
typedef struct {
    particles_t particles;
    flying_item_t flying[FLYING_ITEM_LIMIT];
    int flying_count;
    double layers_due; // of the cells around the player, to be searched for furnaces
    int next_layer;
} effects_t;

// What the effects are made from.
typedef struct {
    const world_t *world;
    const player_t *player;
    item_cache_t *items;
    const entity_poses_t *poses; // as they were last drawn
} effect_sources_t;

void effects_on_event(effects_t *effects, const effect_sources_t *sources,
                      const sim_event_t *event);
void effects_advance(effects_t *effects, const effect_sources_t *sources, double seconds);
void effects_add(const effects_t *effects, const entity_sink_t *sink, overlay_t *overlay);
