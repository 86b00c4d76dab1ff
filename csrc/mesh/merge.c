// The faces of one facing are merged in two passes. The first joins faces into *strips* along one
// axis, and the second joins strips of equal length into rectangles along the other.
//
// Both passes are the same sweep. Faces come in the order of their cells, so those on one line come
// in order along it. For each line, a table holds the group that was last added to, and the key
// that the next item must have to join it. A key is everything that must be equal, with the item's
// position along the line in its low bits. So a step is one comparison, with no branch to
// mispredict. An item that comes out of order only starts a new group.
#include "mesh/merge.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

// The fields of a key. Bits 27, 30 to 31 and 61 to 63 hold light_band().
enum {
    KEY_POSITION_MASK = 31, // it has room for 16, which follows the end of a line
    KEY_LENGTH_SHIFT = 5,
    KEY_TINT_SHIFT = 9,
    KEY_TILING_SHIFT = 32,
};

_Static_assert(KEY_TILING_SHIFT + TILING_BITS <= 61, "the fields of a key do not overlap");

// A quad's four bytes of `sky` and then its four of `block_light`, or sums of those.
typedef uint8_t light_bytes_t __attribute__((vector_size(8)));
typedef uint16_t light_sums_t __attribute__((vector_size(16)));

// A strip or a rectangle.
typedef struct {
    light_sums_t bytes;     // the sums of the whole bytes
    light_sums_t occlusion; // the sums of their top two bits
    uint64_t key;
    const packed_quad_t *first;
    uint32_t last; // the position of its last item; that of its first is in `key`
} group_t;

typedef struct {
    uint64_t next_key[PLANE_CELLS];
    uint32_t group[PLANE_CELLS];
} open_groups_t;

typedef struct {
    const template_t *templates;
    open_groups_t open_strips, open_rectangles;
    group_t *strips, *rectangles;
} merger_t;

// Where the facing's own axis, and then the two that follow it, lie in a cell's index.
typedef struct {
    int plane, along[2];
} shifts_t;

ALWAYS_INLINE shifts_t shifts_of(int facing) {
    static const int SHIFTS[AXIS_COUNT] = {
        [AXIS_X] = 0, [AXIS_Y] = 2 * SECTION_SHIFT, [AXIS_Z] = SECTION_SHIFT};
    const int axis = face_axis(facing);
    return (shifts_t){SHIFTS[axis],
                      {SHIFTS[(axis + 1) % AXIS_COUNT], SHIFTS[(axis + 2) % AXIS_COUNT]}};
}

ALWAYS_INLINE uint32_t coordinate(const packed_quad_t *quad, int shift) {
    return quad->place >> shift & SECTION_MASK;
}

// Numbers the 256 lines that run along one axis.
ALWAYS_INLINE uint32_t line_of(const packed_quad_t *quad, int shift) {
    const uint32_t below = (uint32_t)low_bits(shift);
    return (quad->place & below) | (quad->place >> SECTION_SHIFT & (PLANE_CELLS - 1) & ~below);
}

// Faces merge only if their light, summed over their corners, is in the same band. Sky light has
// four bands, block light has eight, and occlusion has two. Multiplying by EACH_CORNER sums each
// word's bytes into its top byte.
ALWAYS_INLINE uint64_t light_band(const packed_quad_t *quad) {
    const uint64_t bytes = quad->sky | (uint64_t)quad->block_light << 32;
    const uint64_t levels =
        (bytes & CORNER_LIGHT_MASK * UINT64_C(0x0101010101010101)) * EACH_CORNER;
    const uint32_t occlusion =
        (quad->sky >> CORNER_OCCLUSION_SHIFT & 3 * EACH_CORNER) * EACH_CORNER;
    return (levels & UINT64_C(0xe0000000c0000000)) | (occlusion & 0x08000000);
}

// One step of a sweep. Returns the group that the item joins, or a new one, whose sums are zero.
ALWAYS_INLINE group_t *join(open_groups_t *open, uint32_t line, uint64_t key,
                            const packed_quad_t *first, group_t *groups, uint32_t *count) {
    group_t *unused = &groups[*count];
    unused->bytes = (light_sums_t){0};
    unused->occlusion = (light_sums_t){0};
    unused->key = key;
    unused->first = first;

    const uint32_t is_new = open->next_key[line] != key;
    const uint32_t index = (*count & -is_new) | (open->group[line] & (is_new - 1));
    *count += is_new;
    open->next_key[line] = key + 1;
    open->group[line] = index;
    return &groups[index];
}

// How many items a group has beyond its first.
ALWAYS_INLINE uint32_t extra_items(const group_t *group) {
    return group->last - (uint32_t)(group->key & KEY_POSITION_MASK);
}

// Adds a bucket's faces to the strips. Those that cannot repeat are copied to `*end` as they are.
ALWAYS_INLINE uint32_t join_faces(merger_t *merger, const section_mesh_t *mesh, int bucket,
                                  shifts_t shifts, uint32_t count, packed_quad_t **end) {
    const template_t *templates = merger->templates;
    group_t *strips = merger->strips;
    const packed_quad_t *past = &mesh->quads[mesh->bucket_start[bucket + 1]];
    for (const packed_quad_t *quad = &mesh->quads[mesh->bucket_start[bucket]]; quad < past;
         quad++) {
        const uint64_t tiling = templates[quad_template(*quad)].tiling;
        if (__builtin_expect(tiling == NO_TILING, false)) {
            *(*end)++ = *quad;
            continue;
        }
        const uint32_t position = coordinate(quad, shifts.along[0]);
        const uint64_t key = tiling << KEY_TILING_SHIFT | light_band(quad) |
                             (uint64_t)(uint16_t)quad->surface << KEY_TINT_SHIFT | position;
        light_bytes_t bytes;
        memcpy(&bytes, &quad->sky, sizeof bytes);
        const light_sums_t light = __builtin_convertvector(bytes, light_sums_t);

        group_t *strip =
            join(&merger->open_strips, line_of(quad, shifts.along[0]), key, quad, strips, &count);
        strip->bytes += light;
        strip->occlusion += light >> CORNER_OCCLUSION_SHIFT;
        strip->last = position;
    }
    return count;
}

ALWAYS_INLINE uint32_t join_strips(merger_t *merger, uint32_t strip_count, shifts_t shifts) {
    group_t *rectangles = merger->rectangles;
    uint32_t count = 0;
    for (const group_t *strip = merger->strips, *past = strip + strip_count; strip < past;
         strip++) {
        const packed_quad_t *first = strip->first;
        const uint32_t position = coordinate(first, shifts.along[1]);
        const uint64_t length = extra_items(strip);
        const uint64_t key =
            (strip->key & ~(uint64_t)KEY_POSITION_MASK) | length << KEY_LENGTH_SHIFT | position;
        group_t *rectangle = join(&merger->open_rectangles, line_of(first, shifts.along[1]), key,
                                  first, rectangles, &count);
        rectangle->bytes += strip->bytes;
        rectangle->occlusion += strip->occlusion;
        rectangle->last = position;
    }
    return count;
}

// Divides by `count`, and rounds. The 16-bit reciprocal may round a large rectangle's mean up
// instead of down, but leaves a whole number as it is.
ALWAYS_INLINE light_sums_t means_of(light_sums_t sums, uint16_t count) {
    assert(count > 0 && count <= PLANE_CELLS);
    const uint16_t reciprocal = (uint16_t)(32768.0f / (float)count + 1);
    const light_sums_t doubled = sums + sums + count;
    uint16_t lanes[2 * QUAD_CORNERS];
    memcpy(lanes, &doubled, sizeof lanes);
#pragma GCC unroll 1 // as a loop, it compiles to one instruction
    for (int i = 0; i < COUNT_OF(lanes); i++)
        lanes[i] = (uint16_t)((uint32_t)lanes[i] * reciprocal >> 16);
    memcpy(&sums, lanes, sizeof sums);
    return sums;
}

// Each corner gets the mean of that corner over all the faces, which keeps a gradient across a
// strip, as at the foot of a step.
ALWAYS_INLINE packed_quad_t merged_quad(const group_t *rectangle) {
    const uint32_t extra[2] = {rectangle->key >> KEY_LENGTH_SHIFT & SECTION_MASK,
                               extra_items(rectangle)};
    const uint16_t count = (uint16_t)((extra[0] + 1) * (extra[1] + 1));
    const light_sums_t levels = rectangle->bytes - (rectangle->occlusion << CORNER_OCCLUSION_SHIFT);
    const light_sums_t means = means_of(levels, count) | means_of(rectangle->occlusion, count)
                                                             << CORNER_OCCLUSION_SHIFT;
    const light_bytes_t bytes = __builtin_convertvector(means, light_bytes_t);
    uint32_t words[2];
    memcpy(words, &bytes, sizeof words);
    const uint32_t size = extra[0] | extra[1] << 2 * CHAR_BIT;
    const uint32_t size_bits = (size | size << 6) & 3 * EACH_CORNER;
    return (packed_quad_t){rectangle->first->place, words[0],
                           words[1] | size_bits << CORNER_SIZE_SHIFT, rectangle->first->surface};
}

// A bucket is seen only from its front, and is drawn last quad first. Storing its planes back to
// front therefore draws them front to back.
ALWAYS_INLINE void write_rectangles(const group_t *rectangles, uint32_t count, int facing,
                                    packed_quad_t *quads) {
    const int shift = shifts_of(facing).plane;
    uint32_t cursors[SECTION_SIZE] = {0};
    for (uint32_t i = 0; i < count; i++) cursors[coordinate(rectangles[i].first, shift)]++;
    uint32_t start = 0;
    for (int i = 0; i < SECTION_SIZE; i++) {
        uint32_t *cursor = &cursors[face_is_positive(facing) ? i : SECTION_MASK - i];
        start += *cursor;
        *cursor = start - *cursor;
    }
    for (uint32_t i = 0; i < count; i++)
        quads[cursors[coordinate(rectangles[i].first, shift)]++] = merged_quad(&rectangles[i]);
}

ALWAYS_INLINE packed_quad_t *merge_facing(merger_t *merger, const section_mesh_t *mesh, int facing,
                                          packed_quad_t *end) {
    const shifts_t shifts = shifts_of(facing);
    uint32_t count = join_faces(merger, mesh, BUCKETS_SOLID + facing, shifts, 0, &end);
    count = join_faces(merger, mesh, BUCKETS_LEAVES + facing, shifts, count, &end);
    count = join_strips(merger, count, shifts);
    write_rectangles(merger->rectangles, count, facing, end);
    return end + count;
}

static int bucket_size(const section_mesh_t *mesh, int bucket) {
    return mesh->bucket_start[bucket + 1] - mesh->bucket_start[bucket];
}

static packed_quad_t *copy_bucket(const section_mesh_t *mesh, int bucket, packed_quad_t *end) {
    const int count = bucket_size(mesh, bucket);
    memcpy(end, &mesh->quads[mesh->bucket_start[bucket]], (size_t)count * sizeof *end);
    return end + count;
}

static section_mesh_t *resized(section_mesh_t *mesh, int count) {
    return realloc(mesh, sizeof *mesh + (size_t)count * sizeof(packed_quad_t));
}

static bool merge_section(merger_t *merger, section_mesh_t **result) {
    const int count = section_mesh_count(*result);
    section_mesh_t *mesh = resized(*result, 2 * count);
    if (!mesh) return false;
    // A tiling implies a facing, so what one facing leaves here never matches the next one's keys.
    memset(merger->open_strips.next_key, 0, sizeof merger->open_strips.next_key);
    memset(merger->open_rectangles.next_key, 0, sizeof merger->open_rectangles.next_key);
    packed_quad_t *end = &mesh->quads[count];
#pragma GCC unroll 6
    for (int facing = 0; facing < FACE_COUNT; facing++) {
        end = merge_facing(merger, mesh, facing, end);
        mesh->bucket_start[BUCKETS_MERGED + facing + 1] = (int)(end - mesh->quads);
    }
    assert(bucket_size(mesh, BUCKETS_LEAVES + FACE_NONE) == 0);
    end = copy_bucket(mesh, BUCKETS_SOLID + FACE_NONE, end);
    assert(end <= &mesh->quads[2 * count]);
    mesh->bucket_start[BUCKET_COUNT] = (int)(end - mesh->quads);
    section_mesh_t *trimmed = resized(mesh, (int)(end - mesh->quads));
    *result = trimmed ? trimmed : mesh;
    return true;
}

// The most faces that any section has to merge in one facing.
static size_t most_faces(const chunk_mesh_t *mesh) {
    int most = 0;
    for (uint64_t todo = mesh->sections; todo;) {
        const section_mesh_t *section = mesh->meshes[take_lowest_bit(&todo)];
        for (int facing = 0; section && facing < FACE_COUNT; facing++)
            most = max_int(most, bucket_size(section, BUCKETS_SOLID + facing) +
                                     bucket_size(section, BUCKETS_LEAVES + facing));
    }
    return (size_t)most;
}

bool chunk_mesh_merge(const models_t *models, arena_t *scratch, chunk_mesh_t *mesh) {
    const size_t size = (most_faces(mesh) + 1) * sizeof(group_t);
    merger_t merger = {.templates = models->templates.items,
                       .strips = arena_alloc(scratch, size),
                       .rectangles = arena_alloc(scratch, size)};
    bool ok = merger.strips && merger.rectangles;
    for (uint64_t todo = mesh->sections; ok && todo;) {
        section_mesh_t **section = &mesh->meshes[take_lowest_bit(&todo)];
        if (*section) ok = merge_section(&merger, section);
    }
    arena_reset(scratch);
    if (!ok) chunk_mesh_free(mesh);
    return ok;
}
