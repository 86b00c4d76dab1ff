// Brings the names that any release of Minecraft since 1.13 wrote to those of 1.21.1, by the rules
// in data/upgrades.yml. Once loaded, all of it is safe on any thread.
#pragma once

#include "block/state_name.h"

typedef struct upgrades upgrades_t;

upgrades_t *upgrades_load(cr_error *error);
void upgrades_free(upgrades_t *upgrades);

// `name` is as that DataVersion wrote it. Omitted properties take
// their defaults. Unknown blocks, and unknown properties or values of known ones, are kept.
bool upgrade_state_name(const upgrades_t *upgrades, registry_t *registry, int data_version,
                        const state_name_t *name, state_t *out, cr_error *error);

// Today's full name, or the name itself if it has not changed.
text_t upgrade_biome_name(const upgrades_t *upgrades, int data_version, text_t name);

// Today's full name for an id from before 1.18; empty if it is unknown.
text_t upgrade_biome_number(const upgrades_t *upgrades, int number);
