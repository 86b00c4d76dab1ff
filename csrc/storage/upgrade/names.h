// Translates block and biome names between the registry and any Minecraft release from 1.13 on, by
// the rules in data/upgrades.yml. The registry has the names of 1.21.1, and of the blocks added
// since. Safe on any thread.
#pragma once

#include "content/block/state_name.h"

typedef struct upgrades upgrades_t;

// The tables are constant, so all of a process's worlds share them. The first call loads them, and
// they are never freed.
const upgrades_t *upgrades_get(cr_error *error);

// `name` is as that DataVersion wrote it. Omitted properties take their defaults. Unknown blocks,
// and unknown properties or values of known ones, are kept.
bool upgrade_state_name(const upgrades_t *upgrades, registry_t *registry, int data_version,
                        const state_name_t *name, state_t *out, cr_error *error);

// Today's full name, or the name itself if it has not changed.
text_t upgrade_biome_name(const upgrades_t *upgrades, int data_version, text_t name);

// Today's full name for an id from before 1.18; empty if it is unknown.
text_t upgrade_biome_number(const upgrades_t *upgrades, int number);

// The lowest DataVersion, from DATA_VERSION up, that has the state. A file's label must be at least
// that of each of its states and block entities.
int state_first_version(const upgrades_t *upgrades, const registry_t *registry, state_t state);

// The same for the full name of a block, whatever its state, and of a biome.
int block_first_version(const upgrades_t *upgrades, const char *name);
int biome_first_version(const upgrades_t *upgrades, const char *name);

// Whether a DataVersion from 1.18 on has it. What was only an experiment there counts as lacking. A
// name that the tables do not know, such as a mod's, counts as existing. Names are full ones.
bool state_exists_in(const upgrades_t *upgrades, const registry_t *registry, state_t state,
                     int data_version);
bool block_exists_in(const upgrades_t *upgrades, const char *name, int data_version);
bool biome_exists_in(const upgrades_t *upgrades, const char *name, int data_version);

// As state_name_of, but as a DataVersion from 1.18 on spells it: grass for short_grass, iron_chain
// for chain, and without the properties that came later.
state_name_t state_spell_for(const upgrades_t *upgrades, const registry_t *registry, state_t state,
                             int data_version);

// No biome has been renamed since 1.18, so this changes only the names that 1.18 replaced.
const char *biome_spell_for(const upgrades_t *upgrades, const char *name, int data_version);

// Respells a state from one DataVersion to another, with no registry. A changed name may lose its
// namespace, and parts need not end with a NUL. False if `to` lacks the state.
bool state_name_convert(const upgrades_t *upgrades, state_name_t *name, int from, int to);

typedef struct {
    const char *id; // with its namespace
    int slots;      // for items, or 0
    bool has_text;  // as signs have
    int before;     // from this DataVersion on, its blocks need none
} block_entity_type_t;

// The block entity that Minecraft expects the block with this full name to have, or NULL.
const block_entity_type_t *block_entity_type_of(const upgrades_t *upgrades, const char *block);
