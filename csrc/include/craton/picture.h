// Meshes and pictures of a world, made as the game makes them. Neither needs a display.
#pragma once

#include "craton/world.h"

#pragma GCC visibility push(default)

// A mesh stays valid after its world is destroyed.
typedef struct cr_mesh cr_mesh;

// Builds new meshes of the chunks. It does not use OpenGL.
cr_status cr_world_mesh(cr_world *world, const cr_chunk *chunks, int32_t count, cr_mesh **mesh,
                        cr_error *error);

// Meshes a box as if there were only air around it, so its cut sides have faces and are lit by the
// sky. Its size along x and z is at most CR_CUTOUT_SIDE_LIMIT.
enum { CR_CUTOUT_SIDE_LIMIT = 2048 };
cr_status cr_world_mesh_box(cr_world *world, const cr_box *box, cr_mesh **mesh, cr_error *error);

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

// A texture's name, such as "minecraft:block/stone", or NULL if no texture has the index. The
// string lasts as long as the mesh.
const char *cr_mesh_texture_name(const cr_mesh *mesh, int32_t texture);

// Sets `size` to a texture's width and height, and, unless `pixels` is NULL, fills in the RGBA of
// its first frame, top row first.
cr_status cr_mesh_texture(const cr_mesh *mesh, int32_t texture, int32_t size[2], uint8_t *pixels,
                          cr_error *error);

cr_status cr_mesh_unpack(const cr_mesh *mesh, const cr_mesh_arrays *arrays, cr_error *error);

// Finds rectangles of faces that differ only in their light, or by a texture's random turn. Fills
// two numbers for each quad: how many cells to stretch it over, with its texture repeating, along
// its edge from corner 0 to corner 1, and from corner 0 to corner 3. Both are 0 for a quad that
// another then covers.
cr_status cr_mesh_merge_faces(const cr_mesh *mesh, uint8_t *repeats, cr_error *error);

enum { CR_TILE_SIDE = 16 };

// Draws a state straight on from one side, a cr_face, with the biome's tints and no lighting. It
// does not use OpenGL. Fills CR_TILE_SIDE * CR_TILE_SIDE RGBA pixels, top row first. From above,
// north is at the top. A mod's block that no pack defines looks like a built-in one, as on a map.
cr_status cr_state_draw(cr_world *world, cr_state state, int32_t biome, int32_t side,
                        uint8_t *pixels, cr_error *error);

enum { CR_PRESET_LOW, CR_PRESET_MEDIUM, CR_PRESET_HIGH };
enum { CR_REFLECT_OFF, CR_REFLECT_SKY, CR_REFLECT_WAVES, CR_REFLECT_LAND };
enum { CR_DEBUG_OFF, CR_DEBUG_CHUNKS, CR_DEBUG_WIREFRAME, CR_DEBUG_LIGHT, CR_DEBUG_CASCADES };

// The settings of docs/rendering.md. A switch is 0 or 1, and distances are in blocks.
typedef struct cr_graphics {
    int32_t preset; // the preset that last set the fields from here to `distortion`
    int32_t shadows;
    int32_t shadow_size;
    int32_t shadow_distance;
    int32_t leaf_distance;
    int32_t detail_distance;
    int32_t plant_distance;
    int32_t antialiasing;
    int32_t smooth_mipmaps;
    int32_t fine_sky;
    int32_t clouds;
    int32_t reflections;
    int32_t stars;
    int32_t distortion;

    int32_t fog;
    int32_t outline;
    int32_t culling;
    int32_t debug;
    double fov; // vertical, in degrees

    int32_t far_distance; // of terrain LOD, or 0 for none; a preset sets this too
} cr_graphics;

// Changes one setting by its name, as `craton --set` does. Set "preset" first: it replaces others.
cr_status cr_graphics_set(cr_graphics *graphics, const char *name, const char *value,
                          cr_error *error);

// Start from cr_default_render_def.
typedef struct cr_render_def {
    double eye[3];
    double yaw;   // in degrees: 0 looks south and 90 west
    double pitch; // positive looks down
    int32_t width;
    int32_t height;
    int32_t distance; // in chunks
    int64_t time;
    cr_graphics graphics;
} cr_render_def;

cr_render_def cr_default_render_def(void);

// Fills width * height RGB pixels, top row first, through EGL.
cr_status cr_world_render(cr_world *world, const cr_render_def *def, uint8_t *pixels,
                          cr_error *error);

// Also fills width * height depths. A depth is the distance in blocks, along the camera's forward
// axis, to the first surface that is not translucent. It is infinity if there is none.
cr_status cr_world_render_depth(cr_world *world, const cr_render_def *def, uint8_t *pixels,
                                float *depths, cr_error *error);

// Draws the box of cr_world_mesh_box with no perspective, as large as fits, on an RGB background.
// The eye and the distance of `def` are not used.
cr_status cr_world_render_box(cr_world *world, const cr_render_def *def, const cr_box *box,
                              const uint8_t background[3], uint8_t *pixels, cr_error *error);

// What it took to draw a picture.
typedef struct cr_render_counts {
    int64_t quads;        // submitted for the picture itself
    int64_t shadow_quads; // and for the shadow maps
    int64_t draw_calls;
    int64_t mesh_bytes;   // on the GPU
    int64_t copied_bytes; // of the copies that the CPU keeps for sorting
    int64_t far_quads;    // of terrain LOD; `quads` includes these
} cr_render_counts;

// Gives the counts for the world's latest picture.
cr_status cr_world_render_counts(const cr_world *world, cr_render_counts *counts, cr_error *error);

#pragma GCC visibility pop
