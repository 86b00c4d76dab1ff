// A column's scheduled block ticks: the cells that will flow, fall or otherwise act after a delay.
//
// They are sorted by cell, lowest first. So the order in which they run does not depend on when
// they were scheduled, or on whether the chunk has been saved and loaded since.
#pragma once

#include "chunk/column.h"

// A fluid's kind has the same number as its fluid_t. The numbers are saved.
typedef enum {
    TICK_FALL,
    TICK_WATER = FLUID_WATER,
    TICK_LAVA = FLUID_LAVA,
    TICK_BUTTON, // it springs back
    TICK_FIRE,
    TICK_LEAVES,       // a log that they hung from has gone
    TICK_STRAY_LEAVES, // a log or a leaf that touched them, if only at a corner, has gone
    TICK_KINDS,
} tick_kind_t;

static inline bool tick_is_fluid(tick_kind_t kind) {
    return kind == TICK_WATER || kind == TICK_LAVA;
}

// Eight bytes, since a flood has thousands.
typedef struct pending_tick {
    uint8_t x, z;
    uint16_t y;    // from the bottom of the world
    uint16_t kind; // a tick_kind_t
    int16_t delay; // in game ticks of 1/20 s, as in Minecraft; due at 0 or less
} pending_tick_t;

// For a cell in world coordinates.
static inline pending_tick_t pending_tick(extent_t extent, block_pos_t at, tick_kind_t kind,
                                          int delay) {
    return (pending_tick_t){at.x & SECTION_MASK, at.z & SECTION_MASK,
                            (uint16_t)(at.y - extent.min_y), (uint16_t)kind, (int16_t)delay};
}

static inline block_pos_t tick_position(extent_t extent, chunk_pos_t chunk, pending_tick_t tick) {
    return (block_pos_t){chunk.x * SECTION_SIZE + tick.x, extent.min_y + tick.y,
                         chunk.z * SECTION_SIZE + tick.z};
}

// Whether the cell has one of that kind, whatever its delay.
bool ticks_contain(const block_column_t *column, pending_tick_t tick);

bool ticks_any_due(const block_column_t *column);

// The rest need a column that is safe to write. False means that memory ran out.

// If the cell already has a tick of that kind, it keeps its delay.
bool ticks_add(block_column_t *column, pending_tick_t tick);
bool ticks_count_down(block_column_t *column);

// Moves up to `*count` due ticks into `due`, and sets `*count` to how many it moved.
bool ticks_take_due(block_column_t *column, pending_tick_t *due, int *count);
