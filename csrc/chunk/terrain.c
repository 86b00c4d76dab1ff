#include "chunk/terrain.h"

#include "base/numbers.h"

state_t terrain_state(const terrain_t *terrain, block_pos_t at) {
    if (!extent_contains(terrain->extent, at.y)) return STATE_AIR;
    const int slot = chunk_table_find(terrain->chunks, chunk_at(at.x, at.z));
    if (slot == NO_SLOT || !terrain->chunks->blocks[slot]) return STATE_AIR;
    return block_column_get(terrain->chunks->blocks[slot], at.x, at.y - terrain->extent.min_y,
                            at.z);
}

uint8_t terrain_light(const terrain_t *terrain, block_pos_t at) {
    const int slot = chunk_table_find(terrain->chunks, chunk_at(at.x, at.z));
    if (!extent_contains(terrain->extent, at.y) || slot == NO_SLOT || !terrain->chunks->light[slot])
        return outside_light(terrain->chunks->is_skyless);
    return light_column_get(terrain->chunks->light[slot], at.x, at.y - terrain->extent.min_y, at.z);
}

biome_t terrain_biome(const terrain_t *terrain, block_pos_t at) {
    const int slot = chunk_table_find(terrain->chunks, chunk_at(at.x, at.z));
    if (slot == NO_SLOT || !terrain->chunks->blocks[slot]) return BIOME_DEFAULT;
    const int y = clamp_int(at.y - terrain->extent.min_y, 0, terrain->extent.height - 1);
    return block_column_biome(terrain->chunks->blocks[slot], at.x, y, at.z);
}
