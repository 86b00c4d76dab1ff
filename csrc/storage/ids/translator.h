// Translates the names and numbers of a stored chunk's blocks and biomes, in any version, to the
// registry's ids. The tables of old names are loaded when first needed. Safe on any thread.
#pragma once

#include "codec/nbt.h"
#include "storage/ids/forge.h"
#include "storage/ids/id_table.h"
#include "storage/ids/palette_cache.h"
#include "storage/upgrade/names.h"

typedef struct {
    registry_t *registry;
    const char *extra_id_table; // laid over Minecraft's numeric ids, or NULL
    forge_ids_t forge;          // filled as the world opens, and then only read
    palette_cache_t cache;

    pthread_mutex_t mutex; // guards the rest
    id_table_t *ids;
} translator_t;

translator_t *translator_create(registry_t *registry, cr_error *error);
void translator_destroy(translator_t *translator);

const id_table_t *translator_ids(translator_t *translator, cr_error *error);

typedef enum { ENTRY_STATE, ENTRY_BIOME, ENTRY_BIOME_NUMBER } entry_kind_t;

// Gives an id for each entry of a list of states, or of biomes.
bool translate_palette(translator_t *translator, entry_kind_t kind, int data_version, nbt_t entries,
                       uint16_t *ids, cr_error *error);

// A number that no version had, and that Forge does not list, is the default biome.
bool translate_biome_number(translator_t *translator, int number, biome_t *biome, cr_error *error);
