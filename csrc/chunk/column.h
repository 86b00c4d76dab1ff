// A chunk's blocks and its light. A column and each of its arrays is reference-counted
// (base/shared.h) and copied on write, so a job's snapshot of a chunk costs one increment.
//
// Here x and z are taken modulo 16, and y counts from the bottom of the world.
#pragma once

#include "chunk/section.h"

enum { SECTION_BIOMES = 4 * 4 * 4 };

typedef struct {
    int section_count;
    block_section_t *sections[SECTION_LIMIT]; // NULL where every cell holds `uniform`
    state_t uniform[SECTION_LIMIT];
    biome_t *biomes;            // SECTION_BIOMES for each section, or NULL if all are BIOME_DEFAULT
    uint8_t *foreign_tags;      // NBT of the stored chunk that the engine keeps but does not read
    int tags_version;           // the DataVersion that those follow
    struct pending_tick *ticks; // chunk/ticks.h
    int tick_count;
    uint8_t *entities;    // storage/anvil/entities.h
    bool is_unfinished;   // Minecraft has more to generate in it
    bool may_be_built_on; // it may hold work that Minecraft's count of inhabited time has missed
    bool is_awake;        // a player or a program has changed its blocks, so it gets random ticks
    bool is_outdated;     // save format 1 stored it in a form from which Minecraft would lose data
} block_column_t;

// A light byte has sky light in its high nibble and block light in its low one.
enum { SKY_SHIFT = 4, BLOCK_LIGHT_SHIFT = 0, OPEN_SKY = LIGHT_MAX << SKY_SHIFT };

// The light of the air above all blocks.
static inline uint8_t outside_light(bool is_skyless) { return is_skyless ? 0 : OPEN_SKY; }

typedef struct {
    int section_count;
    uint8_t *sections[SECTION_LIMIT]; // NULL where every cell holds `uniform`
    uint8_t uniform[SECTION_LIMIT];
} light_column_t;

// Throughout, NULL or false means that memory ran out.

block_column_t *block_column_create(int section_count); // all air
void block_column_release(const block_column_t *column);
size_t block_column_bytes(const block_column_t *column);

// Makes `*column` safe to write, copying it if a snapshot shares it. Arrays are copied on demand.
bool block_column_make_unique(block_column_t **column);

// These need a column that is safe to write.
bool block_column_set(block_column_t *column, const registry_t *registry, int x, int y, int z,
                      state_t state);
bool block_column_set_section(block_column_t *column, const registry_t *registry, int section,
                              const state_t states[SECTION_CELLS]);
bool block_column_set_indexed(block_column_t *column, const registry_t *registry, int section,
                              const state_palette_t *palette, const uint8_t indices[SECTION_CELLS]);
void block_column_set_uniform(block_column_t *column, int section, state_t state);

// Adds sections of air below and above, with the nearest biomes. The column must have no ticks.
bool block_column_extend(block_column_t *column, extent_t from, extent_t to);

// Converts the section to the flat form, unless it has it.
bool block_column_flatten(block_column_t *column, const registry_t *registry, int section);

// The section's states, which are unpacked into `spare` unless it is flat.
const state_t *block_column_states(const block_column_t *column, int section,
                                   state_t spare[SECTION_CELLS]);

// The 256 rows of a trait's mask. A missing column, or a section outside the world, is air.
static inline const uint16_t *block_column_mask(const block_column_t *column,
                                                const registry_t *registry, int section,
                                                trait_t trait) {
    if (!column || section < 0 || section >= column->section_count) return EMPTY_MASK;
    if (column->sections[section]) return section_mask(column->sections[section], trait);
    return state_has(registry, column->uniform[section], trait) ? FULL_MASK : EMPTY_MASK;
}

// One more than the highest y with the trait, or 0.
int block_column_top(const block_column_t *column, const registry_t *registry, int x, int z,
                     trait_t trait);

static inline state_t block_column_get(const block_column_t *column, int x, int y, int z) {
    const block_section_t *section = column->sections[y >> SECTION_SHIFT];
    return section ? section_get(section, cell_index(x, y, z))
                   : column->uniform[y >> SECTION_SHIFT];
}

// A biome is kept for each 4 x 4 x 4 cells.
static inline int column_biome_index(int x, int y, int z) {
    return (y >> 2) * 16 + ((z & SECTION_MASK) >> 2) * 4 + ((x & SECTION_MASK) >> 2);
}

static inline biome_t block_column_biome(const block_column_t *column, int x, int y, int z) {
    return column->biomes ? column->biomes[column_biome_index(x, y, z)] : BIOME_DEFAULT;
}

// Whether it may have a state that no definition covers.
bool block_column_has_unknown_states(const block_column_t *column, const registry_t *registry);

// These compare two columns of one height. A mask has a bit for each section.
uint64_t columns_differing_sections(const block_column_t *a, const block_column_t *b);
uint64_t columns_differing_biomes(const block_column_t *a, const block_column_t *b);
bool columns_hold_same_entities(const block_column_t *a, const block_column_t *b);
bool columns_have_same_ticks(const block_column_t *a, const block_column_t *b);

// The biomes of one section.
const biome_t *block_column_biomes(const block_column_t *column, int section);

// The same, for writing. The column must be safe to write.
biome_t *block_column_writable_biomes(block_column_t *column, int section);

light_column_t *light_column_create(int section_count, bool is_skyless); // all open air
void light_column_release(const light_column_t *column);
size_t light_column_bytes(const light_column_t *column);
bool light_column_make_unique(light_column_t **column);
bool light_column_set(light_column_t *column, int x, int y, int z, uint8_t light);

static inline uint8_t light_column_get(const light_column_t *column, int x, int y, int z) {
    const uint8_t *section = column->sections[y >> SECTION_SHIFT];
    return section ? section[cell_index(x, y, z)] : column->uniform[y >> SECTION_SHIFT];
}
