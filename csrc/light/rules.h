// The rules of light propagation, for one step between two cells. The scalar kernel and the update
// after an edit apply them directly; the vector kernel must give the same result.
#pragma once

#include "chunk/neighbourhood.h"

// A channel's value is its shift in the light byte.
typedef enum { CHANNEL_BLOCK = BLOCK_LIGHT_SHIFT, CHANNEL_SKY = SKY_SHIFT } channel_t;

static inline int light_level(uint8_t light, channel_t channel) {
    return light >> channel & LIGHT_MAX;
}

static inline uint8_t light_with_level(uint8_t light, channel_t channel, int level) {
    return (uint8_t)((light & ~(LIGHT_MAX << channel)) | level << channel);
}

// Only full sky light falls without loss.
static inline bool light_falls_freely(channel_t channel, int level, int face) {
    return channel == CHANNEL_SKY && level == LIGHT_MAX && face == FACE_DOWN;
}

// What is left of `level` after it leaves one cell through `face` and enters the next.
static inline int light_after_step(const registry_t *registry, channel_t channel, int level,
                                   state_t from, int face, state_t to) {
    if (registry->closed_faces[from] >> face & 1 ||
        registry->closed_faces[to] >> face_opposite(face) & 1)
        return 0;
    const int filter = registry->light_filter[to];
    const int loss = filter == 0 && !light_falls_freely(channel, level, face) ? 1 : filter;
    return level > loss ? level - loss : 0;
}

// The light that a cell has whatever its neighbours: its emission, or the sky over the world's top.
static inline int light_source_level(const registry_t *registry, channel_t channel, state_t state,
                                     bool at_top) {
    if (channel == CHANNEL_BLOCK) return registry->emission[state];
    return at_top ? light_after_step(registry, channel, LIGHT_MAX, STATE_AIR, FACE_DOWN, state) : 0;
}

// The height to which light must be computed: one section above the highest that is not plain air.
// Above it, every cell is under open sky and out of reach of block light.
static inline int light_active_height(const neighbourhood_t *around) {
    const int section_count = around->blocks[AROUND_MIDDLE]->section_count;
    int used = 0;
    for (int i = 0; i < AROUND_COUNT; i++) {
        const block_column_t *column = around->blocks[i];
        for (int section = used; column && section < section_count; section++)
            if (column->sections[section] || column->uniform[section] != STATE_AIR)
                used = section + 1;
    }
    return (used < section_count ? used + 1 : used) * SECTION_SIZE;
}
