#include "mesh/merge.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

// How far two faces may differ, in sums over their four corners.
enum { SKY_TOLERANCE = 40, GLOW_TOLERANCE = 16, OCCLUSION_TOLERANCE = 5 };

#define EACH_CORNER 0x01010101u

enum { REMEMBERED_TEMPLATES = 256 };

// What merging asks of a template. A chunk has few, so each is worked out about once.
typedef struct {
    int index;
    bool tiles;
    uint64_t look; // its sprite and its depth
} kind_t;

// Its light is summed over its four corners.
typedef struct {
    uint64_t look;
    const packed_quad_t *quad;
    uint32_t surface;
    uint8_t sky, glow, occlusion;
} tile_t;

// The faces that look one way. Across them, `a` and `b` are the two axes that follow theirs.
typedef struct {
    const models_t *models;
    kind_t kinds[REMEMBERED_TEMPLATES];
    uint64_t used_rows[PLANE_CELLS / 64];
    uint16_t rows[PLANE_CELLS]; // by plane and then b, with a bit for each a
    uint16_t tile_at[PLANE_CELLS][SECTION_SIZE];
    int tile_count;
    tile_t tiles[SECTION_CELLS];
} sheet_t;

static bool is_zero_or_one(float value) { return value == 0 || value == 1; }

// Whether a face fills its cell's square with the whole of its sprite, and so can repeat.
static bool can_tile(const geometry_t *shape, const sprite_t *sprite) {
    bool tiles = shape->aligned && !shape->is_fluid && !shape->emission &&
                 shape->shade_facing == FACE_NONE &&
                 sprite->animation.frame_width == sprite->size.width &&
                 sprite->animation.frame_height == sprite->size.height;
    for (int i = 0; tiles && i < 2; i++) {
        const int axis = FACE_TANGENTS[shape->facing][i];
        tiles = shape->position[0][axis] == 0 && shape->position[2][axis] == 1 &&
                is_zero_or_one(shape->uv[0][i]) && shape->uv[0][i] + shape->uv[2][i] == 1;
    }
    return tiles;
}

static uint8_t sum_corners(uint32_t bytes, int shift, uint32_t mask) {
    return (uint8_t)((bytes >> shift & mask * EACH_CORNER) * EACH_CORNER >> 24);
}

static void learn_kind(const models_t *models, int index, kind_t *kind) {
    const geometry_t *shape = models_geometry(models, index);
    const int sprite = models->templates.items[index].sprite;
    const float depth = shape->position[0][face_axis(shape->facing)] + 0.0f; // never -0
    uint32_t depth_bits = 0;
    memcpy(&depth_bits, &depth, sizeof depth);
    *kind = (kind_t){index, can_tile(shape, &models->atlas.sprites.items[sprite]),
                     (uint64_t)sprite << 32 | depth_bits};
}

// False if the quad must stay as it is.
ALWAYS_INLINE bool add_tile(sheet_t *sheet, int axis, const packed_quad_t *quad) {
    const int index = quad_template(*quad);
    kind_t *kind = &sheet->kinds[index % REMEMBERED_TEMPLATES];
    if (kind->index != index) learn_kind(sheet->models, index, kind);
    const block_pos_t cell = cell_position((int)(quad->place % SECTION_CELLS));
    const int at[AXIS_COUNT] = {cell.x, cell.y, cell.z};
    const int a = at[(axis + 1) % AXIS_COUNT];
    const unsigned row = (unsigned)(at[axis] * SECTION_SIZE + at[(axis + 2) % AXIS_COUNT]);
    if (!kind->tiles || sheet->rows[row] >> a & 1) return false;
    sheet->rows[row] |= (uint16_t)(1 << a);
    sheet->used_rows[row / 64] |= UINT64_C(1) << row % 64;
    sheet->tile_at[row][a] = (uint16_t)sheet->tile_count;
    sheet->tiles[sheet->tile_count++] = (tile_t){
        .look = kind->look,
        .quad = quad,
        .surface = quad->surface,
        .sky = sum_corners(quad->sky, 0, CORNER_LIGHT_MASK),
        .glow = sum_corners(quad->glow, 0, CORNER_LIGHT_MASK),
        .occlusion = sum_corners(quad->sky, CORNER_OCCLUSION_SHIFT, 3),
    };
    return true;
}

ALWAYS_INLINE const tile_t *tile_of(const sheet_t *sheet, int row, int a) {
    return &sheet->tiles[sheet->tile_at[row][a]];
}

ALWAYS_INLINE bool is_near(int a, int b, int tolerance) {
    return (unsigned)(a - b + tolerance) <= 2u * (unsigned)tolerance;
}

// With one branch for all five, since each alone cannot be predicted.
ALWAYS_INLINE bool is_like(const tile_t *tile, const tile_t *first) {
    const int same = (tile->look == first->look) + (tile->surface == first->surface) +
                     is_near(tile->sky, first->sky, SKY_TOLERANCE) +
                     is_near(tile->glow, first->glow, GLOW_TOLERANCE) +
                     is_near(tile->occlusion, first->occlusion, OCCLUSION_TOLERANCE);
    return same == 5;
}

// The `a` past a run of tiles that are like the first, up to `end`.
ALWAYS_INLINE int run_end(const sheet_t *sheet, int row, int a, int end, const tile_t *first) {
    while (a < end && is_like(tile_of(sheet, row, a), first)) a++;
    return a;
}

// From four bytes to four fields of sixteen bits.
static uint64_t widen(uint64_t bytes) {
    bytes = (bytes | bytes << 16) & UINT64_C(0x0000ffff0000ffff);
    return (bytes | bytes << 8) & UINT64_C(0x00ff00ff00ff00ff);
}

// And back, divided by a count and rounded. The reciprocal is exact for sums of 256 corners.
ALWAYS_INLINE uint32_t means_of(uint64_t sums, uint32_t count) {
    const uint32_t reciprocal = (1u << 24) / count + 1;
    uint32_t bytes = 0;
    for (int i = 0; i < QUAD_CORNERS; i++)
        bytes |= ((uint16_t)(sums >> 16 * i) + count / 2) * reciprocal >> 24 << 8 * i;
    return bytes;
}

// Each corner takes the mean of that corner in all the tiles, so a slope of light across a strip,
// as at the foot of a step, is kept.
static packed_quad_t join(const sheet_t *sheet, int first_row, int a, const int size[2]) {
    packed_quad_t joined = *tile_of(sheet, first_row, a)->quad;
    const uint32_t count = (uint32_t)(size[0] * size[1]);
    const uint32_t extra = (uint32_t)((size[0] - 1) | (size[1] - 1) << SECTION_SHIFT);
    uint64_t skies = 0;
    uint64_t glows = 0;
    uint64_t occlusions = 0;
    for (int row = first_row; row < first_row + size[1]; row++) {
        for (int column = a; column < a + size[0]; column++) {
            const packed_quad_t *quad = tile_of(sheet, row, column)->quad;
            skies += widen(quad->sky & CORNER_LIGHT_MASK * EACH_CORNER);
            glows += widen(quad->glow);
            occlusions += widen(quad->sky >> CORNER_OCCLUSION_SHIFT & 3 * EACH_CORNER);
        }
    }
    const uint32_t size_bits = (extra | extra << 6 | extra << 12 | extra << 18) & 3 * EACH_CORNER;
    joined.sky = means_of(skies, count) | means_of(occlusions, count) << CORNER_OCCLUSION_SHIFT;
    joined.glow = means_of(glows, count) | size_bits << CORNER_SIZE_SHIFT;
    return joined;
}

// Greedily: as wide as it can be, and then as long.
static packed_quad_t *take_rectangles(sheet_t *sheet, int row, packed_quad_t *end) {
    uint16_t *rows = &sheet->rows[row];
    const int rows_left = SECTION_SIZE - row % SECTION_SIZE;
    while (*rows) {
        const int a = __builtin_ctz(*rows);
        const tile_t *first = tile_of(sheet, row, a);
        const int past = run_end(sheet, row, a + 1, a + __builtin_ctz(~(*rows >> a)), first);
        const uint16_t span = (uint16_t)((1 << past) - (1 << a));
        int length = 1;
        *rows ^= span;
        while (length < rows_left && (rows[length] & span) == span &&
               run_end(sheet, row + length, a, past, first) == past)
            rows[length++] ^= span;
        const bool is_alone = (past - a) * length == 1;
        *end++ = is_alone ? *first->quad : join(sheet, row, a, (int[]){past - a, length});
    }
    return end;
}

// A bucket shows only to an eye in front of it, and is drawn last quad first. So its planes go from
// back to front.
static packed_quad_t *take_planes(sheet_t *sheet, int facing, packed_quad_t *end) {
    for (int i = 0; sheet->tile_count && i < SECTION_SIZE; i++) {
        const int first = (face_is_positive(facing) ? i : SECTION_MASK - i) * SECTION_SIZE;
        for (uint64_t rows = (uint16_t)(sheet->used_rows[first / 64] >> first % 64); rows;)
            end = take_rectangles(sheet, first + take_lowest_bit(&rows), end);
    }
    return end;
}

ALWAYS_INLINE packed_quad_t *merge_facing(sheet_t *sheet, const section_mesh_t *mesh, int facing,
                                          packed_quad_t *end) {
    static const int GROUPS[] = {BUCKETS_SOLID, BUCKETS_LEAVES};
    sheet->tile_count = 0;
    memset(sheet->used_rows, 0, sizeof sheet->used_rows);
    for (int group = 0; group < COUNT_OF(GROUPS); group++) {
        const int *starts = &mesh->bucket_start[GROUPS[group] + facing];
        // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): realloc keeps the contents
        for (int i = starts[0], past = starts[1]; i < past; i++)
            if (facing == FACE_NONE || !add_tile(sheet, face_axis(facing), &mesh->quads[i]))
                *end++ = mesh->quads[i];
    }
    return take_planes(sheet, facing, end);
}

static section_mesh_t *resized(section_mesh_t *mesh, int count) {
    return realloc(mesh, sizeof *mesh + (size_t)count * sizeof(packed_quad_t));
}

static bool merge_section(sheet_t *sheet, section_mesh_t **result) {
    const int count = section_mesh_count(*result);
    section_mesh_t *mesh = resized(*result, 2 * count);
    if (!mesh) return false;
    packed_quad_t *end = &mesh->quads[count];
#pragma GCC unroll 7
    for (int facing = 0; facing < BUCKETS_PER_GROUP; facing++) {
        end = merge_facing(sheet, mesh, facing, end);
        mesh->bucket_start[BUCKETS_MERGED + facing + 1] = (int)(end - mesh->quads);
    }
    section_mesh_t *trimmed = resized(mesh, (int)(end - mesh->quads));
    *result = trimmed ? trimmed : mesh;
    return true;
}

bool chunk_mesh_merge(const models_t *models, chunk_mesh_t *mesh) {
    sheet_t *sheet = malloc(sizeof *sheet);
    bool ok = sheet != NULL;
    if (ok) {
        sheet->models = models;
        for (int i = 0; i < REMEMBERED_TEMPLATES; i++) sheet->kinds[i].index = -1;
        memset(sheet->rows, 0, sizeof sheet->rows); // and each merge leaves them so
    }
    for (int section = 0; ok && section < SECTION_LIMIT; section++)
        ok = !mesh->meshes[section] || merge_section(sheet, &mesh->meshes[section]);
    free(sheet);
    if (!ok) chunk_mesh_free(mesh);
    return ok;
}
