// What the look of a block needs to know of biomes: data/biomes.yml.
#pragma once

#include "content/block/registry.h"

// The file's first biome is BIOME_DEFAULT.
bool biomes_load(registry_t *registry, const char *path, cr_error *error);

// The id of a biome. One that is new is added, with the default's climate. Safe on any thread.
bool biome_intern(registry_t *registry, text_t name, biome_t *biome, cr_error *error);
