// Coordinates of blocks, cells, sections and chunks, and conversions between them. Those use shifts
// and masks, which round down, so they are right for negative coordinates too.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/face.h"

enum {
    SECTION_SHIFT = 4,
    SECTION_SIZE = 1 << SECTION_SHIFT,
    SECTION_MASK = SECTION_SIZE - 1,
    PLANE_CELLS = SECTION_SIZE * SECTION_SIZE,
    SECTION_CELLS = PLANE_CELLS * SECTION_SIZE,
    SECTION_LIMIT = 64, // in a chunk, so that a set of them is one word
    HEIGHT_LIMIT = SECTION_LIMIT * SECTION_SIZE,
    Y_LIMIT = 2032,          // the save format numbers sections with a byte
    WORLD_RADIUS = 30000000, // x and z lie within this, inclusive
    CHUNK_RADIUS = WORLD_RADIUS / SECTION_SIZE,
};

typedef struct {
    int32_t x, y, z;
} block_pos_t;

typedef struct {
    int32_t x, z;
} chunk_pos_t;

// A world's vertical extent. Both are multiples of the section size.
typedef struct {
    int min_y;
    int height;
} extent_t;

static inline int extent_sections(extent_t extent) { return extent.height >> SECTION_SHIFT; }

static inline bool extent_is_valid(extent_t extent) {
    return extent.min_y % SECTION_SIZE == 0 && extent.height % SECTION_SIZE == 0 &&
           extent.height > 0 && extent.height <= HEIGHT_LIMIT && extent.min_y >= -Y_LIMIT &&
           extent.min_y <= Y_LIMIT - extent.height;
}

static inline bool extent_equals(extent_t a, extent_t b) {
    return a.min_y == b.min_y && a.height == b.height;
}

// The smallest extent that contains both. It may be too tall to be valid.
static inline extent_t extent_union(extent_t a, extent_t b) {
    const int low = a.min_y < b.min_y ? a.min_y : b.min_y;
    const int end_of_a = a.min_y + a.height;
    const int end_of_b = b.min_y + b.height;
    return (extent_t){low, (end_of_a > end_of_b ? end_of_a : end_of_b) - low};
}

static inline bool extent_contains(extent_t extent, int y) {
    return y >= extent.min_y && y < extent.min_y + extent.height;
}

static inline bool within_world_radius(double x, double z) {
    return x >= -WORLD_RADIUS && x < WORLD_RADIUS + 1 && z >= -WORLD_RADIUS && z < WORLD_RADIUS + 1;
}

static inline bool chunk_is_in_world(chunk_pos_t chunk) {
    return chunk.x >= -CHUNK_RADIUS && chunk.x <= CHUNK_RADIUS && chunk.z >= -CHUNK_RADIUS &&
           chunk.z <= CHUNK_RADIUS;
}

static inline chunk_pos_t chunk_at(int32_t x, int32_t z) {
    return (chunk_pos_t){x >> SECTION_SHIFT, z >> SECTION_SHIFT};
}

static inline chunk_pos_t chunk_offset(chunk_pos_t chunk, int dx, int dz) {
    return (chunk_pos_t){chunk.x + dx, chunk.z + dz};
}

static inline bool chunk_equals(chunk_pos_t a, chunk_pos_t b) { return a.x == b.x && a.z == b.z; }

static inline uint64_t chunk_key(chunk_pos_t chunk) {
    // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): it misses the casts
    return (uint64_t)(uint32_t)chunk.x << 32 | (uint32_t)chunk.z;
}

static inline chunk_pos_t chunk_from_key(uint64_t key) {
    return (chunk_pos_t){(int32_t)(key >> 32), (int32_t)key};
}

static inline block_pos_t block_containing(const double point[AXIS_COUNT]) {
    return (block_pos_t){(int32_t)floor(point[AXIS_X]), (int32_t)floor(point[AXIS_Y]),
                         (int32_t)floor(point[AXIS_Z])};
}

// The horizontal distance from a point to the nearest point of a square, in a grid of squares of
// this size.
static inline double distance_to_square(const double point[AXIS_COUNT], chunk_pos_t square,
                                        double size) {
    const double x = fmax(fabs((square.x + 0.5) * size - point[AXIS_X]) - size / 2, 0);
    const double z = fmax(fabs((square.z + 0.5) * size - point[AXIS_Z]) - size / 2, 0);
    return sqrt(x * x + z * z);
}

static inline block_pos_t block_beside(block_pos_t block, int face) {
    const int *normal = FACE_NORMALS[face];
    return (block_pos_t){block.x + normal[AXIS_X], block.y + normal[AXIS_Y],
                         block.z + normal[AXIS_Z]};
}

// A cell's index in its section: x varies fastest, then z, then y.
static inline int cell_index(int x, int y, int z) {
    return (y & SECTION_MASK) * PLANE_CELLS + (z & SECTION_MASK) * SECTION_SIZE +
           (x & SECTION_MASK);
}

static inline block_pos_t cell_position(int cell) {
    return (block_pos_t){cell & SECTION_MASK, cell >> 2 * SECTION_SHIFT,
                         cell >> SECTION_SHIFT & SECTION_MASK};
}
