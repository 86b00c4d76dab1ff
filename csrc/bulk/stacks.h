// Checks a container's list of Items, as a user wrote it, for what Minecraft would silently drop.
#pragma once

#include "codec/nbt.h"

// Appends the list. A stack with no Slot gets the first free one. Servers can enlarge containers
// and stacks, so the limits grow to fit `present`, the list that this one replaces.
bool stacks_put_checked(nbt_t items, nbt_t present, int slot_count, buffer_t *out, cr_error *error);
