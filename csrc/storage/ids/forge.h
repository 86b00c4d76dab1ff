// Forge gives mods' blocks, items and biomes their numbers world by world, and lists them in
// level.dat. This reads the lists of 1.7 to 1.12.
#pragma once

#include "base/map.h"
#include "codec/nbt.h"

typedef enum {
    FORGE_BLOCKS,
    FORGE_ITEMS,
    FORGE_BIOMES,
    FORGE_ENCHANTMENTS,
    FORGE_KIND_COUNT
} forge_kind_t;

// All zeros is empty.
typedef struct {
    map_t by_number[FORGE_KIND_COUNT]; // into `names`
    ARRAY_OF(const char *) names;
    arena_t arena;
} forge_ids_t;

// `root` is that of level.dat.
bool forge_ids_read(forge_ids_t *ids, nbt_t root, cr_error *error);
void forge_ids_free(forge_ids_t *ids);

// Ignores a negative number or an empty name. False if memory ran out.
bool forge_ids_add(forge_ids_t *ids, forge_kind_t kind, text_t name, int64_t number);

// The name as that version spelled it, whether a mod's or Minecraft's. Empty if the number is not
// listed.
text_t forge_name(const forge_ids_t *ids, forge_kind_t kind, int number);

// The same, but empty for Minecraft's own.
text_t forge_mod_name(const forge_ids_t *ids, forge_kind_t kind, int number);

// When a world is upgraded, a new block of Minecraft's gets another id if a mod has its usual one.
// This gives the usual id, which for every other block is `number`.
int forge_standard_block_id(const forge_ids_t *ids, int number);
