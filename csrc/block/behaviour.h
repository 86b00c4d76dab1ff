// How a block is placed, and how it reacts to its neighbours.
#pragma once

#include "block/lineage.h"
#include "block/registry.h"

// Whether a definition's key is one of those that behaviour_read understands.
bool behaviour_has_key(text_t key);

// Sets block->behaviour. The block has its properties, and its states are numbered from 0.
bool behaviour_read(const lineage_t *lineage, arena_t *arena, block_t *block, cr_error *error);

// Runs once every block is defined and has its ids.
bool behaviours_link(registry_t *registry, findings_t *findings, cr_error *error);
