// The 16-byte quad that every mesh is made of. assets/shaders/quad.glsl reads the same layout.
//
// A quad stores only what depends on its place in the world. Its shape and texture coordinates are
// in a baked template (content/model/models.h), which the vertex shader looks up.
#pragma once

#include "chunk/coordinates.h"
#include "content/model/models.h"

enum {
    QUAD_TEMPLATE_SHIFT = 12,
    CORNER_LIGHT_MASK = 63, // a corner's light is the sum of four cells' levels: 0 to 60
    CORNER_OCCLUSION_SHIFT = 6,
    CORNER_SIZE_SHIFT = 6,
    QUAD_DROPS_SHIFT = 16,
    DROP_BITS = 4,
};

#define EACH_CORNER 0x01010101u // a one in each corner's byte of a word

// `sky` and `block_light` have a byte for each corner of the cell's face, in the order of
// FACE_TANGENTS. A template that is smaller than the face interpolates between them.
typedef struct {
    // Bits 0-11: the cell's index in its section. Bits 12-31: the template's index.
    uint32_t place;
    // In each byte, bits 0-5: sky light. Bits 6-7: ambient occlusion, as the number of opaque
    // cells among the three around the corner.
    uint32_t sky;
    // In each byte, bits 0-5: block light. In a merged quad, bits 6-7 of the four bytes together
    // make two 4-bit numbers: its size less one along the two axes that follow its facing's axis.
    uint32_t block_light;
    // Bits 0-15: the tint, as RGB 5:6:5. Bits 16-31: how far a fluid's surface lies below the top
    // of the cell, in sixteenths, with four bits each for the north-west, north-east, south-west
    // and south-east corners.
    uint32_t surface;
} packed_quad_t;

// A section's quads, grouped by bucket. It is one allocation, released with free().
typedef struct {
    int bucket_start[BUCKET_COUNT + 1];
    packed_quad_t quads[];
} section_mesh_t;

static inline int section_mesh_count(const section_mesh_t *mesh) {
    return mesh ? mesh->bucket_start[BUCKET_COUNT] : 0;
}

static inline int quad_template(packed_quad_t quad) {
    return (int)(quad.place >> QUAD_TEMPLATE_SHIFT);
}

static inline int quad_cell(packed_quad_t quad) { return (int)(quad.place % SECTION_CELLS); }
static inline uint32_t quad_drops(packed_quad_t quad) { return quad.surface >> QUAD_DROPS_SHIFT; }

// Light runs from 0 to 15, and occlusion from 0 to 3.
typedef enum { CHANNEL_SKY, CHANNEL_BLOCK_LIGHT, CHANNEL_OCCLUSION } quad_channel_t;

// These unpack each corner of each quad, in the same way as the vertex shader. They write three
// numbers, two and one for a corner. `origin` is the lowest corner of the quads' section.
void quads_unpack_positions(const models_t *models, const packed_quad_t *quads, int count,
                            block_pos_t origin, double *restrict positions);
void quads_unpack_uvs(const models_t *models, const packed_quad_t *quads, int count,
                      float *restrict uvs);
void quads_unpack_channel(const models_t *models, const packed_quad_t *quads, int count,
                          quad_channel_t channel, float *restrict values);
