#include "render/terrain/lod_terrain.h"

#include <stdlib.h>

enum {
    WINDOW = LOD_WINDOW_TILES * LOD_TILE_SIDE,
    TILES_PER_FRAME = 48,
    TEXEL_BYTES = sizeof(uint16_t) + 3 * 4,
    FINE_INDEX_COUNT = 6 * FAR_PATCH_SIDE * FAR_PATCH_SIDE,
};

_Static_assert(WINDOW == 640 && WINDOW <= 1024, "the shaders agree, and GL 3.3 promises that much");

static GLuint create_layers(unit_t unit, int count, bool are_heights) {
    const GLuint texture = gl_create_texture(unit, GL_TEXTURE_2D_ARRAY,
                                             are_heights ? GL_NEAREST : GL_LINEAR, GL_REPEAT);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, are_heights ? GL_R16UI : GL_RGBA8, WINDOW, WINDOW, count,
                 0, are_heights ? GL_RED_INTEGER : GL_RGBA,
                 are_heights ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE, NULL);
    return texture;
}

// A vertex's number is its place in the patch, so there are no vertices to store.
static void fill_grid(GLushort *index, int stride) {
    const int row = (FAR_PATCH_SIDE + 1) * stride;
    for (int z = 0; z < FAR_PATCH_SIDE; z += stride) {
        for (int x = 0; x < FAR_PATCH_SIDE; x += stride) {
            const int first = z * (FAR_PATCH_SIDE + 1) + x;
            const int corners[] = {0, row, row + stride, 0, row + stride, stride};
            for (int i = 0; i < 6; i++) *index++ = (GLushort)(first + corners[i]);
        }
    }
}

static void create_grids(far_land_t *land) {
    GLushort indices[FAR_COARSEST + 1][FINE_INDEX_COUNT] = {0};
    for (int i = 0; i <= FAR_COARSEST; i++) fill_grid(indices[i], 1 << i);
    glGenVertexArrays(1, &land->vertex_array);
    glBindVertexArray(land->vertex_array);
    glGenBuffers(1, &land->indices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, land->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    glGenBuffers(1, &land->patches);
    glBindBuffer(GL_ARRAY_BUFFER, land->patches);
    glVertexAttribIPointer(0, 3, GL_INT, sizeof(far_patch_t), NULL);
    glVertexAttribDivisor(0, 1);
    glEnableVertexAttribArray(0);
    glBindVertexArray(0);
}

bool far_land_fit(far_land_t *land, world_t *world, int distance, cr_error *error) {
    if (distance == land->distance) return true;
    far_land_close(land);
    if (distance == 0) return true;
    land->lod = terrain_lod_open(world, distance, error);
    if (!land->lod) return false;
    const int count = lod_top_level(distance) + 1;
    land->distance = distance;
    land->heights = create_layers(UNIT_FAR_HEIGHTS, count, true);
    land->tops = create_layers(UNIT_FAR_TOPS, count, false);
    land->sides = create_layers(UNIT_FAR_SIDES, count, false);
    land->steps = create_layers(UNIT_FAR_STEPS, count, false);
    create_grids(land);
    return gl_check("making room for distant land", error);
}

void far_land_close(far_land_t *land) {
    if (!land->lod) return;
    terrain_lod_close(land->lod);
    glDeleteTextures(4, (GLuint[]){land->heights, land->tops, land->sides, land->steps});
    glDeleteBuffers(2, (GLuint[]){land->indices, land->patches});
    glDeleteVertexArrays(1, &land->vertex_array);
    free(land->plan.items);
    *land = (far_land_t){0};
}

static void bind_layers(const far_land_t *land) {
    gl_bind_texture(UNIT_FAR_HEIGHTS, GL_TEXTURE_2D_ARRAY, land->heights);
    gl_bind_texture(UNIT_FAR_TOPS, GL_TEXTURE_2D_ARRAY, land->tops);
    gl_bind_texture(UNIT_FAR_SIDES, GL_TEXTURE_2D_ARRAY, land->sides);
    gl_bind_texture(UNIT_FAR_STEPS, GL_TEXTURE_2D_ARRAY, land->steps);
}

static void upload_array(unit_t unit, const lod_tile_t *tile, const void *texels) {
    const bool are_heights = unit == UNIT_FAR_HEIGHTS;
    glActiveTexture(GL_TEXTURE0 + unit);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, (tile->x % WINDOW + WINDOW) % WINDOW,
                    (tile->z % WINDOW + WINDOW) % WINDOW, tile->level, tile->side, tile->side, 1,
                    are_heights ? GL_RED_INTEGER : GL_RGBA,
                    are_heights ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE, texels);
}

static void upload_tiles(far_land_t *land, int limit) {
    gl_enter_driver();
    bind_layers(land);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, LOD_TILE_SIDE);
    for (lod_tile_t *tile = NULL; limit-- > 0 && (tile = terrain_lod_take(land->lod)); free(tile)) {
        upload_array(UNIT_FAR_HEIGHTS, tile, tile->heights);
        upload_array(UNIT_FAR_TOPS, tile, tile->tops);
        upload_array(UNIT_FAR_SIDES, tile, tile->sides);
        upload_array(UNIT_FAR_STEPS, tile, tile->steps);
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    gl_leave_driver();
}

bool far_land_stream(far_land_t *land, const double eye[AXIS_COUNT], double seconds) {
    if (!land->lod) return false;
    terrain_lod_advance(land->lod, eye);
    const bool has_news = !terrain_lod_is_complete(land->lod);
    if (has_news) upload_tiles(land, TILES_PER_FRAME);
    return far_reach_spread(&land->reach, land->lod, land->distance, eye, seconds) || has_news;
}

void far_land_upload(far_land_t *land) { upload_tiles(land, INT32_MAX); }

bool far_land_is_settled(far_land_t *land, const double eye[AXIS_COUNT]) {
    if (!land->lod) return true;
    terrain_lod_advance(land->lod, eye);
    if (!terrain_lod_is_complete(land->lod)) return false;
    far_reach_spread(&land->reach, land->lod, land->distance, eye, INFINITY);
    return true;
}

int64_t far_land_draw(far_land_t *land, int coarseness) {
    const int count = FINE_INDEX_COUNT >> 2 * coarseness;
    bind_layers(land);
    glBindVertexArray(land->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, land->patches);
    glBufferData(GL_ARRAY_BUFFER, land->plan.count * (GLsizeiptr)sizeof(far_patch_t),
                 land->plan.items, GL_STREAM_DRAW);
    glDrawElementsInstanced(
        GL_TRIANGLES, count, GL_UNSIGNED_SHORT,
        (const void *)((size_t)coarseness * FINE_INDEX_COUNT * sizeof(GLushort)), land->plan.count);
    return (int64_t)land->plan.count * count / 6;
}

int64_t far_land_bytes(const far_land_t *land) {
    return land->lod ? (int64_t)WINDOW * WINDOW * TEXEL_BYTES * (lod_top_level(land->distance) + 1)
                     : 0;
}
