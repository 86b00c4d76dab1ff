// Meshes and pictures of a world, made as the game makes them. Neither needs a display.
#pragma once

#include "craton/world.h"

#pragma GCC visibility push(default)

// It stays valid after its world is destroyed.
typedef struct cr_mesh cr_mesh;

// Meshes the chunks afresh, without GL.
cr_status cr_world_mesh(cr_world *world, const cr_chunk *chunks, int32_t count, cr_mesh **mesh,
                        cr_error *error);
void cr_mesh_destroy(cr_mesh *mesh);
int64_t cr_mesh_quad_count(const cr_mesh *mesh);

// Arrays with a row for each quad, of which any may be NULL. Corners run counter-clockwise.
typedef struct cr_mesh_arrays {
    double *positions; // [4][3], in world coordinates
    float *uvs;        // [4][2], from 0 to 1 across the quad's texture
    float *sky_light;  // [4], from 0 to 15
    float *block_light;
    float *occlusion;  // [4], from 0 to 3 opaque neighbours
    uint8_t *facings;  // down, up, north, south, west, east
    uint8_t *layers;   // solid, cut-out, translucent
    int32_t *textures; // for cr_mesh_texture_name
    float *tints; // [3]: the red, green and blue that the texture is multiplied by, from 0 to 1
} cr_mesh_arrays;

// Such as "minecraft:block/stone", or NULL past the last. It lasts as long as the mesh.
const char *cr_mesh_texture_name(const cr_mesh *mesh, int32_t texture);

cr_status cr_mesh_unpack(const cr_mesh *mesh, const cr_mesh_arrays *arrays, cr_error *error);

// Start from cr_default_render_def.
typedef struct cr_render_def {
    double eye[3];
    double yaw;   // in degrees: 0 looks south and 90 west
    double pitch; // positive looks down
    int32_t width;
    int32_t height;
    int32_t distance; // in chunks
    int64_t time;
    double fov;   // vertical, in degrees
    bool fog;     // hides the edge of the view
    bool culling; // off, everything is drawn, and the picture should be the same
} cr_render_def;

cr_render_def cr_default_render_def(void);

// Fills width * height RGB pixels, top row first, through EGL.
cr_status cr_world_render(cr_world *world, const cr_render_def *def, uint8_t *pixels,
                          cr_error *error);

#pragma GCC visibility pop
