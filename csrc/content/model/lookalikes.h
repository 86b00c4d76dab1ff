// Finds the built-in block whose name is most like an unknown block's, so that a map can colour a
// mod's blocks with no pack. data/lookalikes.yml adds words that the built-in names lack.
#pragma once

#include "content/block/registry.h"

typedef struct lookalikes lookalikes_t;

// The result is constant, and serves every copy of the registry.
lookalikes_t *lookalikes_load(const registry_t *registry, const char *assets, cr_error *error);
void lookalikes_free(lookalikes_t *lookalikes);

// The state itself if a definition covers its block, or if its name is like no other.
state_t lookalike_of(const lookalikes_t *lookalikes, const registry_t *registry, state_t state);
