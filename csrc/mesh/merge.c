// For each facing, the quads that can be merged are entered into a grid of 16 planes, where each
// row is a 16-bit mask. Rectangles are then taken from each plane greedily: start at the first set
// bit, extend along the row while the faces are similar, and then add rows for as long as the whole
// span matches. Taking a rectangle clears its bits, so the grid ends up empty.
#include "mesh/merge.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

// How much the light of two merged faces may differ, summed over their four corners.
enum { SKY_TOLERANCE = 40, BLOCK_LIGHT_TOLERANCE = 16, OCCLUSION_TOLERANCE = 5 };

#define EACH_CORNER 0x01010101u

enum { TEMPLATE_CACHE_SIZE = 256 };

// What merging needs to know of a template. A chunk uses few, so a small direct-mapped cache holds
// them.
typedef struct {
    int index;
    bool tiles;        // whether it can be merged
    uint64_t material; // the sprite, and the face's depth in its cell; must be equal to merge
} template_info_t;

// A face that can be merged. Its light is summed over its four corners.
typedef struct {
    uint64_t material;
    const packed_quad_t *quad;
    uint32_t surface;
    uint8_t sky, block_light, occlusion;
} tile_t;

// The faces of one facing. `a` and `b` are the two axes that follow the facing's axis.
typedef struct {
    const models_t *models;
    template_info_t template_cache[TEMPLATE_CACHE_SIZE];
    uint64_t used_rows[PLANE_CELLS / 64]; // a bit for each row that is not empty
    uint16_t rows[PLANE_CELLS];           // by plane and then b, with a bit for each a
    uint16_t tile_at[PLANE_CELLS][SECTION_SIZE];
    int tile_count;
    tile_t tiles[SECTION_CELLS];
} face_grid_t;

static bool is_zero_or_one(float value) { return value == 0 || value == 1; }

// Whether a face fills its cell's square with the whole of its sprite, and so can repeat.
static bool can_tile(const geometry_t *shape, const sprite_t *sprite) {
    if (!shape->aligned || shape->is_fluid || shape->emission) return false;
    if (shape->shade_facing != FACE_NONE) return false;
    if (sprite->animation.frame_width != sprite->size.width) return false;
    if (sprite->animation.frame_height != sprite->size.height) return false;
    for (int i = 0; i < 2; i++) {
        const int axis = FACE_TANGENTS[shape->facing][i];
        const bool fills_cell = shape->position[0][axis] == 0 && shape->position[2][axis] == 1;
        const bool fills_sprite =
            is_zero_or_one(shape->uv[0][i]) && shape->uv[0][i] + shape->uv[2][i] == 1;
        if (!fills_cell || !fills_sprite) return false;
    }
    return true;
}

static uint8_t sum_corners(uint32_t bytes, int shift, uint32_t mask) {
    return (uint8_t)((bytes >> shift & mask * EACH_CORNER) * EACH_CORNER >> 24);
}

static void describe_template(const models_t *models, int index, template_info_t *info) {
    const geometry_t *shape = models_geometry(models, index);
    const int sprite = models->templates.items[index].sprite;
    const float depth = shape->position[0][face_axis(shape->facing)] + 0.0f; // never -0
    uint32_t depth_bits = 0;
    memcpy(&depth_bits, &depth, sizeof depth);
    *info = (template_info_t){index, can_tile(shape, &models->atlas.sprites.items[sprite]),
                              (uint64_t)sprite << 32 | depth_bits};
}

// Enters a quad into the grid. Returns false if it cannot be merged, or if its place is taken.
ALWAYS_INLINE bool add_tile(face_grid_t *grid, int axis, const packed_quad_t *quad) {
    const int index = quad_template(*quad);
    template_info_t *info = &grid->template_cache[index % TEMPLATE_CACHE_SIZE];
    if (info->index != index) describe_template(grid->models, index, info);
    const block_pos_t cell = cell_position((int)(quad->place % SECTION_CELLS));
    const int at[AXIS_COUNT] = {cell.x, cell.y, cell.z};
    const int a = at[(axis + 1) % AXIS_COUNT];
    const unsigned row = (unsigned)(at[axis] * SECTION_SIZE + at[(axis + 2) % AXIS_COUNT]);
    if (!info->tiles || grid->rows[row] >> a & 1) return false;
    assert(grid->tile_count < SECTION_CELLS);
    grid->rows[row] |= (uint16_t)(1 << a);
    grid->used_rows[row / 64] |= UINT64_C(1) << row % 64;
    grid->tile_at[row][a] = (uint16_t)grid->tile_count;
    grid->tiles[grid->tile_count++] = (tile_t){
        .material = info->material,
        .quad = quad,
        .surface = quad->surface,
        .sky = sum_corners(quad->sky, 0, CORNER_LIGHT_MASK),
        .block_light = sum_corners(quad->block_light, 0, CORNER_LIGHT_MASK),
        .occlusion = sum_corners(quad->sky, CORNER_OCCLUSION_SHIFT, 3),
    };
    return true;
}

ALWAYS_INLINE const tile_t *tile_of(const face_grid_t *grid, int row, int a) {
    return &grid->tiles[grid->tile_at[row][a]];
}

ALWAYS_INLINE bool is_near(int a, int b, int tolerance) {
    return (unsigned)(a - b + tolerance) <= 2u * (unsigned)tolerance;
}

// The five tests are summed into one branch, since each alone is unpredictable.
ALWAYS_INLINE bool is_similar(const tile_t *tile, const tile_t *first) {
    const int same = (tile->material == first->material) + (tile->surface == first->surface) +
                     is_near(tile->sky, first->sky, SKY_TOLERANCE) +
                     is_near(tile->block_light, first->block_light, BLOCK_LIGHT_TOLERANCE) +
                     is_near(tile->occlusion, first->occlusion, OCCLUSION_TOLERANCE);
    return same == 5;
}

// The end of the run of tiles from `a` that are similar to `first`, or `end` if that comes sooner.
ALWAYS_INLINE int run_end(const face_grid_t *grid, int row, int a, int end, const tile_t *first) {
    while (a < end && is_similar(tile_of(grid, row, a), first)) a++;
    return a;
}

// Spreads four bytes into four 16-bit fields, so that they can be summed at once.
static uint64_t widen(uint64_t bytes) {
    bytes = (bytes | bytes << 16) & UINT64_C(0x0000ffff0000ffff);
    return (bytes | bytes << 8) & UINT64_C(0x00ff00ff00ff00ff);
}

// Divides four 16-bit sums by `count`, rounds them, and packs them into bytes. The reciprocal is
// exact for counts up to 256.
ALWAYS_INLINE uint32_t means_of(uint64_t sums, uint32_t count) {
    assert(count > 0 && count <= PLANE_CELLS);
    const uint32_t reciprocal = (1u << 24) / count + 1;
    uint32_t bytes = 0;
    for (int i = 0; i < QUAD_CORNERS; i++)
        bytes |= ((uint16_t)(sums >> 16 * i) + count / 2) * reciprocal >> 24 << 8 * i;
    return bytes;
}

// Merges a rectangle of tiles into one quad. Each corner gets the mean of that corner over all the
// tiles, which keeps a gradient across a strip, as at the foot of a step.
static packed_quad_t merge_tiles(const face_grid_t *grid, int first_row, int a, const int size[2]) {
    packed_quad_t merged = *tile_of(grid, first_row, a)->quad;
    const uint32_t count = (uint32_t)(size[0] * size[1]);
    const uint32_t extra = (uint32_t)((size[0] - 1) | (size[1] - 1) << SECTION_SHIFT);
    uint64_t sky_lights = 0;
    uint64_t block_lights = 0;
    uint64_t occlusions = 0;
    for (int row = first_row; row < first_row + size[1]; row++) {
        for (int column = a; column < a + size[0]; column++) {
            const packed_quad_t *quad = tile_of(grid, row, column)->quad;
            sky_lights += widen(quad->sky & CORNER_LIGHT_MASK * EACH_CORNER);
            block_lights += widen(quad->block_light);
            occlusions += widen(quad->sky >> CORNER_OCCLUSION_SHIFT & 3 * EACH_CORNER);
        }
    }
    const uint32_t size_bits = (extra | extra << 6 | extra << 12 | extra << 18) & 3 * EACH_CORNER;
    merged.sky = means_of(sky_lights, count) | means_of(occlusions, count)
                                                   << CORNER_OCCLUSION_SHIFT;
    merged.block_light = means_of(block_lights, count) | size_bits << CORNER_SIZE_SHIFT;
    return merged;
}

// Takes every rectangle that starts in this row: first as wide as possible, and then as long.
static packed_quad_t *take_rectangles(face_grid_t *grid, int row, packed_quad_t *end) {
    uint16_t *rows = &grid->rows[row];
    const int rows_left = SECTION_SIZE - row % SECTION_SIZE;
    while (*rows) {
        const int a = __builtin_ctz(*rows);
        const tile_t *first = tile_of(grid, row, a);
        const int past = run_end(grid, row, a + 1, a + __builtin_ctz(~(*rows >> a)), first);
        const uint16_t span = (uint16_t)((1 << past) - (1 << a));
        int length = 1;
        *rows ^= span;
        while (length < rows_left && (rows[length] & span) == span &&
               run_end(grid, row + length, a, past, first) == past)
            rows[length++] ^= span;
        const bool is_alone = (past - a) * length == 1;
        *end++ = is_alone ? *first->quad : merge_tiles(grid, row, a, (int[]){past - a, length});
    }
    return end;
}

// A bucket is seen only from its front, and is drawn last quad first. Storing its planes back to
// front therefore draws them front to back.
static packed_quad_t *take_planes(face_grid_t *grid, int facing, packed_quad_t *end) {
    for (int i = 0; grid->tile_count && i < SECTION_SIZE; i++) {
        const int first = (face_is_positive(facing) ? i : SECTION_MASK - i) * SECTION_SIZE;
        for (uint64_t rows = (uint16_t)(grid->used_rows[first / 64] >> first % 64); rows;)
            end = take_rectangles(grid, first + take_lowest_bit(&rows), end);
    }
    return end;
}

ALWAYS_INLINE packed_quad_t *merge_facing(face_grid_t *grid, const section_mesh_t *mesh, int facing,
                                          packed_quad_t *end) {
    static const int GROUPS[] = {BUCKETS_SOLID, BUCKETS_LEAVES};
    grid->tile_count = 0;
    memset(grid->used_rows, 0, sizeof grid->used_rows);
    for (int group = 0; group < COUNT_OF(GROUPS); group++) {
        const int *starts = &mesh->bucket_start[GROUPS[group] + facing];
        // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): realloc keeps the contents
        for (int i = starts[0], past = starts[1]; i < past; i++) {
            const bool is_tile =
                facing != FACE_NONE && add_tile(grid, face_axis(facing), &mesh->quads[i]);
            if (!is_tile) *end++ = mesh->quads[i];
        }
    }
    return take_planes(grid, facing, end);
}

static section_mesh_t *resized(section_mesh_t *mesh, int count) {
    return realloc(mesh, sizeof *mesh + (size_t)count * sizeof(packed_quad_t));
}

static bool merge_section(face_grid_t *grid, section_mesh_t **result) {
    const int count = section_mesh_count(*result);
    section_mesh_t *mesh = resized(*result, 2 * count);
    if (!mesh) return false;
    packed_quad_t *end = &mesh->quads[count];
#pragma GCC unroll 7
    for (int facing = 0; facing < BUCKETS_PER_GROUP; facing++) {
        end = merge_facing(grid, mesh, facing, end);
        mesh->bucket_start[BUCKETS_MERGED + facing + 1] = (int)(end - mesh->quads);
    }
    assert(end <= &mesh->quads[2 * count]);
    section_mesh_t *trimmed = resized(mesh, (int)(end - mesh->quads));
    *result = trimmed ? trimmed : mesh;
    return true;
}

bool chunk_mesh_merge(const models_t *models, chunk_mesh_t *mesh) {
    face_grid_t *grid = malloc(sizeof *grid);
    bool ok = grid != NULL;
    if (ok) {
        grid->models = models;
        for (int i = 0; i < TEMPLATE_CACHE_SIZE; i++) grid->template_cache[i].index = -1;
        memset(grid->rows, 0, sizeof grid->rows); // once only: each merge leaves them empty
    }
    for (int section = 0; ok && section < SECTION_LIMIT; section++)
        if (mesh->meshes[section]) ok = merge_section(grid, &mesh->meshes[section]);
    free(grid);
    if (!ok) chunk_mesh_free(mesh);
    return ok;
}
