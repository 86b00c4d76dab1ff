#include "render/terrain/lod_terrain.h"

#include <stdlib.h>

enum {
    WINDOW = LOD_WINDOW_TILES * LOD_TILE_SIDE,
    TILES_PER_FRAME = 48,
    TEXEL_BYTES = sizeof(uint16_t) + 3 * 4,
    FINE_INDEX_COUNT = 6 * LOD_PATCH_SIDE * LOD_PATCH_SIDE,
};

_Static_assert(WINDOW == 640 && WINDOW <= 1024,
               "must match the shaders, and fit the smallest textures of GL 3.3");

static GLuint create_layers(unit_t unit, int count, bool are_heights) {
    const GLuint texture = gl_create_texture(unit, GL_TEXTURE_2D_ARRAY,
                                             are_heights ? GL_NEAREST : GL_LINEAR, GL_REPEAT);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, are_heights ? GL_R16UI : GL_RGBA8, WINDOW, WINDOW, count,
                 0, are_heights ? GL_RED_INTEGER : GL_RGBA,
                 are_heights ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE, NULL);
    return texture;
}

// The shader derives a vertex's position from its index, so a patch needs only an index buffer.
static void fill_grid(GLushort *index, int stride) {
    const int row = (LOD_PATCH_SIDE + 1) * stride;
    for (int z = 0; z < LOD_PATCH_SIDE; z += stride) {
        for (int x = 0; x < LOD_PATCH_SIDE; x += stride) {
            const int first = z * (LOD_PATCH_SIDE + 1) + x;
            const int corners[] = {0, row, row + stride, 0, row + stride, stride};
            for (int i = 0; i < 6; i++) *index++ = (GLushort)(first + corners[i]);
        }
    }
}

static void create_grids(lod_renderer_t *terrain) {
    GLushort indices[LOD_COARSEST + 1][FINE_INDEX_COUNT] = {0};
    for (int i = 0; i <= LOD_COARSEST; i++) fill_grid(indices[i], 1 << i);
    glGenVertexArrays(1, &terrain->vertex_array);
    glBindVertexArray(terrain->vertex_array);
    glGenBuffers(1, &terrain->indices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, terrain->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    glGenBuffers(1, &terrain->patches);
    glBindBuffer(GL_ARRAY_BUFFER, terrain->patches);
    glVertexAttribIPointer(0, 3, GL_INT, sizeof(lod_patch_t), NULL);
    glVertexAttribDivisor(0, 1);
    glEnableVertexAttribArray(0);
    glBindVertexArray(0);
}

bool lod_renderer_resize(lod_renderer_t *terrain, world_t *world, int distance, cr_error *error) {
    if (distance == terrain->distance) return true;
    lod_renderer_close(terrain);
    if (distance == 0) return true;
    terrain->lod = terrain_lod_open(world, distance, error);
    if (!terrain->lod) return false;
    const int count = lod_top_level(distance) + 1;
    terrain->distance = distance;
    terrain->heights = create_layers(UNIT_LOD_HEIGHTS, count, true);
    terrain->tops = create_layers(UNIT_LOD_TOPS, count, false);
    terrain->sides = create_layers(UNIT_LOD_SIDES, count, false);
    terrain->steps = create_layers(UNIT_LOD_STEPS, count, false);
    create_grids(terrain);
    return gl_check("making room for distant land", error);
}

void lod_renderer_close(lod_renderer_t *terrain) {
    if (!terrain->lod) return;
    terrain_lod_close(terrain->lod);
    glDeleteTextures(4,
                     (GLuint[]){terrain->heights, terrain->tops, terrain->sides, terrain->steps});
    glDeleteBuffers(2, (GLuint[]){terrain->indices, terrain->patches});
    glDeleteVertexArrays(1, &terrain->vertex_array);
    free(terrain->selected.items);
    *terrain = (lod_renderer_t){0};
}

static void bind_layers(const lod_renderer_t *terrain) {
    gl_bind_texture(UNIT_LOD_HEIGHTS, GL_TEXTURE_2D_ARRAY, terrain->heights);
    gl_bind_texture(UNIT_LOD_TOPS, GL_TEXTURE_2D_ARRAY, terrain->tops);
    gl_bind_texture(UNIT_LOD_SIDES, GL_TEXTURE_2D_ARRAY, terrain->sides);
    gl_bind_texture(UNIT_LOD_STEPS, GL_TEXTURE_2D_ARRAY, terrain->steps);
}

static void upload_array(unit_t unit, const lod_tile_t *tile, const void *texels) {
    const bool are_heights = unit == UNIT_LOD_HEIGHTS;
    glActiveTexture(GL_TEXTURE0 + unit);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, (tile->x % WINDOW + WINDOW) % WINDOW,
                    (tile->z % WINDOW + WINDOW) % WINDOW, tile->level, tile->side, tile->side, 1,
                    are_heights ? GL_RED_INTEGER : GL_RGBA,
                    are_heights ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE, texels);
}

static void upload_tiles(lod_renderer_t *terrain, int limit) {
    gl_enter_driver();
    bind_layers(terrain);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, LOD_TILE_SIDE);
    for (int i = 0; i < limit; i++) {
        lod_tile_t *tile = terrain_lod_take(terrain->lod);
        if (!tile) break;
        upload_array(UNIT_LOD_HEIGHTS, tile, tile->heights);
        upload_array(UNIT_LOD_TOPS, tile, tile->tops);
        upload_array(UNIT_LOD_SIDES, tile, tile->sides);
        upload_array(UNIT_LOD_STEPS, tile, tile->steps);
        free(tile);
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    gl_leave_driver();
}

bool lod_renderer_stream(lod_renderer_t *terrain, const double eye[AXIS_COUNT], double seconds) {
    if (!terrain->lod) return false;
    terrain_lod_advance(terrain->lod, eye);
    const bool is_loading = !terrain_lod_is_complete(terrain->lod);
    if (is_loading) upload_tiles(terrain, TILES_PER_FRAME);
    const bool has_grown =
        lod_radii_update(&terrain->reach, terrain->lod, terrain->distance, eye, seconds);
    return has_grown || is_loading;
}

void lod_renderer_upload(lod_renderer_t *terrain) { upload_tiles(terrain, INT32_MAX); }

bool lod_renderer_is_complete(lod_renderer_t *terrain, const double eye[AXIS_COUNT]) {
    if (!terrain->lod) return true;
    terrain_lod_advance(terrain->lod, eye);
    if (!terrain_lod_is_complete(terrain->lod)) return false;
    lod_radii_update(&terrain->reach, terrain->lod, terrain->distance, eye, INFINITY);
    return true;
}

int64_t lod_renderer_draw(lod_renderer_t *terrain, int coarseness) {
    const int count = FINE_INDEX_COUNT >> 2 * coarseness;
    bind_layers(terrain);
    glBindVertexArray(terrain->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, terrain->patches);
    glBufferData(GL_ARRAY_BUFFER, terrain->selected.count * (GLsizeiptr)sizeof(lod_patch_t),
                 terrain->selected.items, GL_STREAM_DRAW);
    glDrawElementsInstanced(
        GL_TRIANGLES, count, GL_UNSIGNED_SHORT,
        (const void *)((size_t)coarseness * FINE_INDEX_COUNT * sizeof(GLushort)),
        terrain->selected.count);
    return (int64_t)terrain->selected.count * count / 6;
}

int64_t lod_renderer_bytes(const lod_renderer_t *terrain) {
    return terrain->lod
               ? (int64_t)WINDOW * WINDOW * TEXEL_BYTES * (lod_top_level(terrain->distance) + 1)
               : 0;
}
