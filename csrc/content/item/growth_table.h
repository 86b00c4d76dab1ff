// Which blocks grow, spread, melt, decay and burn, from the table "growth". sim/growth/ has the
// mechanisms, and docs/growth.md describes the keys.
#pragma once

#include "content/item/catalog.h"

typedef enum {
    ACTS_NEVER,
    ACTS_AS_CROP,
    ACTS_AS_STEM,
    ACTS_AS_ATTACHED_STEM,
    ACTS_AS_BUSH,
    ACTS_AS_CANE,
    ACTS_AS_BAMBOO,
    ACTS_AS_VINE,
    ACTS_AS_SAPLING,
    ACTS_AS_FARMLAND,
    ACTS_AS_TURF,
    ACTS_AS_BARE,
    ACTS_AS_ICE,
    ACTS_AS_FIRE,
    ACTS_AS_LAVA,
    ACTS_AS_LEAVES,
    ACTS_AS_LOG,
    ACTS_KINDS,
} acts_t;

typedef struct {
    const char *const *names;
    int count;
} tree_names_t;

typedef struct {
    const state_t *states;
    int count;
} sprouts_t;

// States are air where their keys are absent.
typedef struct {
    acts_t acts;
    int age;       // the property that counts its growth: `age`, `stage` or `moisture`; or NO_INDEX
    double chance; // that a random tick does anything
    int light;     // the least that it needs
    int height;
    state_t becomes;
    state_t fruit;
    tree_names_t trees, giant_trees;
    bool is_soil; // fruit can lie on it

    int bone_meal_steps[2]; // the least and the most
    double bone_meal_chance;
    state_t bone_meal_gives;
    sprouts_t sprouts;

    int catches, burns; // Minecraft's odds that fire starts beside it, and that fire consumes it
    bool explodes;
    state_t flame; // the fire that burns on it for ever
} block_growth_t;

typedef struct growth_table {
    block_growth_t *blocks;    // by the index of a defined block
    uint8_t acts[STATE_LIMIT]; // by state
    state_t fire;
} growth_table_t;

// A state that no definition covers does nothing.
static inline const block_growth_t *block_growth(const growth_table_t *table,
                                                 const registry_t *registry, state_t state) {
    return &table->blocks[registry->block_of[state < registry->defined_state_count ? state
                                                                                   : STATE_AIR]];
}
