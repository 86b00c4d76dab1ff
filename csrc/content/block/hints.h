// What someone who mistyped a state may have meant.
#pragma once

#include "content/block/registry.h"

// The block whose name is nearest, without "minecraft:", or NULL if none is near.
const char *hint_block(registry_t *registry, text_t typed);

// These end an error's message with the choices that there were.
void hint_properties(const block_t *block, cr_error *error);
void hint_values(const property_t *property, cr_error *error);
