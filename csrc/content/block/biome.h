// Biome ids, and the climates in data/biomes.yml that decide the colours of grass, leaves and
// water.
#pragma once

#include "content/block/registry.h"

// The file's first biome is BIOME_DEFAULT.
bool biomes_load(registry_t *registry, const char *path, cr_error *error);

// Gives a biome's id. A new name is added, with the default biome's climate. Safe on any thread.
bool biome_intern(registry_t *registry, text_t name, biome_t *biome, cr_error *error);
