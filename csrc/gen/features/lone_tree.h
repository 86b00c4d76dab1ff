// One of the generator's trees, built by itself, as a sapling needs it.
#pragma once

#include "gen/generator.h"

enum { LONE_TREE_HEIGHT = 64, LONE_TREE_TRUNK_AT = 7 };

// The trunk's lowest block is at y 0, with x and z at LONE_TREE_TRUNK_AT. A wide trunk extends
// towards greater x and z.
typedef struct {
    state_t cells[LONE_TREE_HEIGHT][SECTION_SIZE][SECTION_SIZE]; // by y, z and x
} lone_tree_t;

// False if the settings have no tree of that name.
bool lone_tree_build(const generator_t *generator, const char *name, uint64_t seed,
                     lone_tree_t *tree);
