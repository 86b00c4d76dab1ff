// Translates between today's block entity ids and those before 1.11, such as "minecraft:dispenser"
// and "Trap". An id with no counterpart is returned as it is.
#pragma once

#include "base/text.h"

text_t block_entity_new_id(text_t id);
text_t block_entity_old_id(text_t id);
