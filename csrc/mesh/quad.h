// The packed record that a mesh is made of. assets/shaders/quad.glsl reads the same layout.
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

// The four corners are those of the cell's face, in the order of FACE_TANGENTS, a byte each. A
// template that covers less than the face blends them.
typedef struct {
    uint32_t place; // the cell, and above it the template
    uint32_t sky;   // sky light, and above it how many of the three cells around are opaque
    // Block light. In a merged quad, the two bits above each corner's together hold how many more
    // cells it spans, in four bits for each of the two axes that follow its facing's.
    uint32_t glow;
    // The tint, and above it how many sixteenths a fluid's surface lies below the cell's top, at
    // the north-west, north-east, south-west and south-east corners.
    uint32_t surface;
} packed_quad_t;

// One allocation, released with free().
typedef struct {
    int bucket_start[BUCKET_COUNT + 1];
    packed_quad_t quads[];
} section_mesh_t;

static inline int section_mesh_count(const section_mesh_t *mesh) {
    return mesh ? mesh->bucket_start[BUCKET_COUNT] : 0;
}

// A corner of a quad, as the vertex shader works it out.
typedef struct {
    float position[AXIS_COUNT]; // within the section
    float uv[2];
    float sky, glow; // 0 to 15
    float occlusion; // 0 to 3
} quad_vertex_t;

static inline int quad_template(packed_quad_t quad) {
    return (int)(quad.place >> QUAD_TEMPLATE_SHIFT);
}

quad_vertex_t quad_vertex(const models_t *models, packed_quad_t quad, int corner);
