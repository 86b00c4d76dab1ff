// A structure's entities. Every position in their tags counts from its lowest corner.
#pragma once

#include "storage/structure/block_entities.h"
#include "storage/structure/uuids.h"

// Upgrades and keeps an entity at this position, whatever its own Pos says. It may lie outside the
// box. One that has no id, cannot be upgraded, or is further off than any world reaches is counted
// as dropped.
bool structure_add_entity(structure_t *structure, point_t position, stored_tags_t stored,
                          cr_error *error);

// These find where the structure's corner is in the coordinates of an entity's tags: from its own
// Pos, if that is still as in its world, or from the cell that it hangs in. They leave `origin`
// alone if the tags do not show it.
void entity_origin_by_pos(nbt_t tags, point_t position, point_t *origin);
bool entity_origin_by_hanging(nbt_t tags, point_t position, point_t *origin, bool *is_found,
                              cr_error *error);

// Appends the payload of its compound. With `renewal`, it gets new UUIDs.
bool structure_put_entity(const structure_entity_t *entity, output_form_t form,
                          uuid_renewal_t *renewal, buffer_t *out, cr_error *error);
