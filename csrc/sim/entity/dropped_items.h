// What only dropped items do: they burn, merge and are picked up.
#pragma once

#include "sim/entity/motion.h"

// Returns whether what it touches hurts it.
bool item_suffer_contact(entities_t *entities, entity_chunk_t *chunk, int index,
                         const entity_contact_t *contact);
void item_suffer_blast(entities_t *entities, entity_chunk_t *chunk, int index, int damage);

// Joins alike items that lie close together in the ticking area.
bool items_merge(entities_t *entities, cr_error *error);

void items_pick_up(entities_t *entities, player_t *player);
