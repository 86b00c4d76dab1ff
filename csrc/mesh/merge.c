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
    int sprite;
    float depth;
} kind_t;

typedef struct {
    const packed_quad_t *quad;
    int sprite;
    float depth;
    int16_t sky, glow, occlusion;
} tile_t;

// The faces that look one way. Across them, `a` and `b` are the two axes that follow theirs.
typedef struct {
    const models_t *models;
    int facing;
    kind_t kinds[REMEMBERED_TEMPLATES];
    uint16_t rows[SECTION_SIZE][SECTION_SIZE]; // by plane and b, with a bit for each a
    tile_t tiles[SECTION_SIZE][SECTION_SIZE][SECTION_SIZE];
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

static int16_t sum_corners(uint32_t bytes, int shift, uint32_t mask) {
    return (int16_t)((bytes >> shift & mask * EACH_CORNER) * EACH_CORNER >> 24);
}

static const kind_t *kind_of(sheet_t *sheet, int index) {
    kind_t *kind = &sheet->kinds[index % REMEMBERED_TEMPLATES];
    if (kind->index == index) return kind;
    const geometry_t *shape = models_geometry(sheet->models, index);
    const int sprite = sheet->models->templates.items[index].sprite;
    *kind = (kind_t){index, can_tile(shape, &sheet->models->atlas.sprites.items[sprite]), sprite,
                     shape->position[0][face_axis(shape->facing)]};
    return kind;
}

// False if the quad must stay as it is.
static bool add_tile(sheet_t *sheet, const packed_quad_t *quad) {
    const kind_t *kind = kind_of(sheet, quad_template(*quad));
    if (sheet->facing == FACE_NONE || !kind->tiles) return false;
    const block_pos_t cell = cell_position((int)(quad->place % SECTION_CELLS));
    const int at[AXIS_COUNT] = {cell.x, cell.y, cell.z};
    const int axis = face_axis(sheet->facing);
    const int a = at[(axis + 1) % AXIS_COUNT];
    const int b = at[(axis + 2) % AXIS_COUNT];
    if (sheet->rows[at[axis]][b] >> a & 1) return false;
    sheet->rows[at[axis]][b] |= (uint16_t)(1 << a);
    sheet->tiles[at[axis]][b][a] = (tile_t){
        .quad = quad,
        .sprite = kind->sprite,
        .depth = kind->depth,
        .sky = sum_corners(quad->sky, 0, CORNER_LIGHT_MASK),
        .glow = sum_corners(quad->glow, 0, CORNER_LIGHT_MASK),
        .occlusion = sum_corners(quad->sky, CORNER_OCCLUSION_SHIFT, 3),
    };
    return true;
}

// How many of a row's tiles, from `a` on and up to `limit`, are like the first.
static int run_length(const sheet_t *sheet, int plane, int b, int a, const tile_t *first,
                      int limit) {
    int length = 0;
    for (; length < limit && sheet->rows[plane][b] >> (a + length) & 1; length++) {
        const tile_t *tile = &sheet->tiles[plane][b][a + length];
        if (tile->sprite != first->sprite || tile->depth != first->depth ||
            tile->quad->surface != first->quad->surface ||
            abs(tile->sky - first->sky) > SKY_TOLERANCE ||
            abs(tile->glow - first->glow) > GLOW_TOLERANCE ||
            abs(tile->occlusion - first->occlusion) > OCCLUSION_TOLERANCE)
            break;
    }
    return length;
}

// From four bytes to four fields of sixteen bits.
static uint64_t widen(uint64_t bytes) {
    bytes = (bytes | bytes << 16) & UINT64_C(0x0000ffff0000ffff);
    return (bytes | bytes << 8) & UINT64_C(0x00ff00ff00ff00ff);
}

// Each corner takes the mean of that corner in all the tiles, so a slope of light across a strip,
// as at the foot of a step, is kept.
static packed_quad_t join(const sheet_t *sheet, int plane, int b, int a, const int size[2]) {
    packed_quad_t joined = *sheet->tiles[plane][b][a].quad;
    const uint32_t count = (uint32_t)(size[0] * size[1]);
    if (count <= 1) return joined;
    const uint32_t extra = (uint32_t)((size[0] - 1) | (size[1] - 1) << SECTION_SHIFT);
    uint64_t skies = 0;
    uint64_t glows = 0;
    uint64_t occlusions = 0;
    for (int row = b; row < b + size[1]; row++) {
        for (int column = a; column < a + size[0]; column++) {
            const packed_quad_t *quad = sheet->tiles[plane][row][column].quad;
            skies += widen(quad->sky & CORNER_LIGHT_MASK * EACH_CORNER);
            glows += widen(quad->glow);
            occlusions += widen(quad->sky >> CORNER_OCCLUSION_SHIFT & 3 * EACH_CORNER);
        }
    }
    joined.sky = joined.glow = 0;
    for (int shift = 0; shift < 8 * QUAD_CORNERS; shift += 8) {
        const uint32_t sky = (uint16_t)(skies >> 2 * shift) + count / 2;
        const uint32_t glow = (uint16_t)(glows >> 2 * shift) + count / 2;
        const uint32_t occlusion = (uint16_t)(occlusions >> 2 * shift) + count / 2;
        joined.sky |= (sky / count | occlusion / count << CORNER_OCCLUSION_SHIFT) << shift;
        joined.glow |= (glow / count | (extra >> shift / 4 & 3) << CORNER_SIZE_SHIFT) << shift;
    }
    return joined;
}

// Greedily: as wide as it can be, and then as long.
static packed_quad_t *take_rectangles(sheet_t *sheet, int plane, packed_quad_t *end) {
    uint16_t *rows = sheet->rows[plane];
    for (int b = 0; b < SECTION_SIZE; b++) {
        while (rows[b]) {
            const int a = __builtin_ctz(rows[b]);
            const tile_t *first = &sheet->tiles[plane][b][a];
            int size[2] = {run_length(sheet, plane, b, a, first, SECTION_SIZE - a), 1};
            while (b + size[1] < SECTION_SIZE &&
                   run_length(sheet, plane, b + size[1], a, first, size[0]) == size[0])
                size[1]++;
            for (int row = b; row < b + size[1]; row++)
                rows[row] &= (uint16_t) ~(low_bits(size[0]) << a);
            *end++ = join(sheet, plane, b, a, size);
        }
    }
    return end;
}

// A bucket shows only to an eye in front of it, and is drawn last quad first. So its planes go from
// back to front.
static packed_quad_t *merge_facing(sheet_t *sheet, const section_mesh_t *mesh, packed_quad_t *end) {
    static const int GROUPS[] = {BUCKETS_SOLID, BUCKETS_LEAVES};
    for (int group = 0; group < COUNT_OF(GROUPS); group++) {
        const int *starts = &mesh->bucket_start[GROUPS[group] + sheet->facing];
        // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): realloc keeps the contents
        for (int i = starts[0]; i < starts[1]; i++)
            if (!add_tile(sheet, &mesh->quads[i])) *end++ = mesh->quads[i];
    }
    for (int i = 0; i < SECTION_SIZE; i++)
        end = take_rectangles(sheet, face_is_positive(sheet->facing) ? i : SECTION_MASK - i, end);
    return end;
}

static section_mesh_t *resized(section_mesh_t *mesh, int count) {
    return realloc(mesh, sizeof *mesh + (size_t)count * sizeof(packed_quad_t));
}

static bool merge_section(sheet_t *sheet, section_mesh_t **result) {
    const int count = section_mesh_count(*result);
    section_mesh_t *mesh = resized(*result, 2 * count);
    if (!mesh) return false;
    packed_quad_t *end = &mesh->quads[count];
    for (sheet->facing = 0; sheet->facing < BUCKETS_PER_GROUP; sheet->facing++) {
        end = merge_facing(sheet, mesh, end);
        mesh->bucket_start[BUCKETS_MERGED + sheet->facing + 1] = (int)(end - mesh->quads);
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
