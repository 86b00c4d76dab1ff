// Sight only ever moves away from the eye along each axis. So a walk over chunks, nearest first,
// knows every way into a chunk by the time that it gets there, and follows the mesher's passages to
// the ways out. It works on a chunk's sections all at once, as the bits of a word.
#include "render/terrain/culling.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

#define OVERHANG 1.0f // a model may reach a block beyond its cell

enum { SIDE_PLANES = 4, ALL_FACINGS = (1 << BUCKETS_PER_GROUP) - 1 };

typedef struct sight_cell {
    const scene_column_t *column;
    uint64_t exits[FACE_COUNT]; // the sections that sight leaves by each face
    // Those in which sight may be inside rock. It meets no face there, so nothing is known to stop
    // it from then on.
    uint64_t unbounded;
} sight_cell_t;

typedef struct {
    const frame_t *frame;
    const sight_grid_t *grid;
    vec4 planes[FACE_COUNT];
    uint64_t all;
    uint64_t upwards, downwards;     // the sections that sight may leave that way
    uint64_t from_above, from_below; // the section that an eye outside the world looks into
} walk_t;

static int compare_offsets(const void *a, const void *b) {
    const chunk_pos_t *p = a;
    const chunk_pos_t *q = b;
    const int farther = p->x * p->x + p->z * p->z - q->x * q->x - q->z * q->z;
    return farther ? farther : p->x != q->x ? p->x - q->x : p->z - q->z;
}

void sight_grid_free(sight_grid_t *grid) {
    free(grid->cells);
    free(grid->offsets);
    *grid = (sight_grid_t){0};
}

static int cell_count(int radius) { return (2 * radius + 1) * (2 * radius + 1); }

static bool resize_grid(sight_grid_t *grid, int radius) {
    const int side = 2 * radius + 1;
    sight_grid_free(grid);
    grid->cells = malloc((size_t)cell_count(radius) * sizeof *grid->cells);
    grid->offsets = malloc((size_t)cell_count(radius) * sizeof *grid->offsets);
    if (!grid->cells || !grid->offsets) return false;
    for (int i = 0; i < cell_count(radius); i++)
        grid->offsets[i] = (chunk_pos_t){i % side - radius, i / side - radius};
    qsort(grid->offsets, (size_t)cell_count(radius), sizeof *grid->offsets, compare_offsets);
    grid->radius = radius;
    return true;
}

static sight_cell_t *cell_at(const sight_grid_t *grid, int dx, int dz) {
    return &grid->cells[(dz + grid->radius) * (2 * grid->radius + 1) + dx + grid->radius];
}

// The scene has left the cache by the next frame, so its misses are made to overlap.
static void prefetch(const void *start, size_t size) {
    for (size_t offset = 0; offset < size; offset += CACHE_LINE)
        __builtin_prefetch((const char *)start + offset);
}

static void fill_grid(sight_grid_t *grid, const scene_t *scene, chunk_pos_t centre) {
    memset(grid->cells, 0, (size_t)cell_count(grid->radius) * sizeof *grid->cells);
    for (int i = 0; i < scene->columns.count; i++) {
        const scene_column_t *column = scene->columns.items[i];
        prefetch(column, scene_column_bytes(scene));
        const chunk_pos_t offset = chunk_offset(column->chunk, -centre.x, -centre.z);
        if (max_int(abs(offset.x), abs(offset.z)) <= grid->radius)
            cell_at(grid, offset.x, offset.z)->column = column;
    }
}

static void lowest_corner(const frame_t *frame, chunk_pos_t chunk, int section, vec3 low) {
    const int y = frame->extent.min_y + section * SECTION_SIZE;
    frame_relative(frame, (block_pos_t){chunk.x * SECTION_SIZE, y, chunk.z * SECTION_SIZE}, low);
}

// Those from 0 up to, but not including, `end`.
static uint64_t sections_below(float end) {
    return low_bits((int)glm_clamp(end, 0, SECTION_LIMIT));
}

// The sections of a chunk that reach the inner side of every plane. Each plane bounds their height.
static uint64_t sections_inside(vec4 *planes, int count, const vec3 low) {
    const float half = SECTION_SIZE / 2.0f;
    uint64_t sections = UINT64_MAX;
    for (int i = 0; sections && i < count; i++) {
        float margin = planes[i][3]; // by which the lowest section is inside
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            margin +=
                planes[i][axis] * (low[axis] + half) + fabsf(planes[i][axis]) * (half + OVERHANG);
        const float gain = planes[i][AXIS_Y] * SECTION_SIZE;
        if (gain > 0) sections &= ~sections_below(ceilf(-margin / gain));
        else if (gain < 0) sections &= sections_below(floorf(-margin / gain) + 1);
        else if (margin < 0) sections = 0;
    }
    return sections;
}

static float gap_along(float low) { return fmaxf(fmaxf(low, -low - SECTION_SIZE), 0); }

static bool is_lost_in_fog(const frame_t *frame, const vec3 low) {
    const float x = gap_along(low[AXIS_X]);
    const float z = gap_along(low[AXIS_Z]);
    return sqrtf(x * x + z * z) > frame->fog_end + 2 * OVERHANG;
}

// A face shows only to an eye that is in front of its plane.
static int facings_towards_eye(const vec3 low) {
    int facings = 1 << FACE_NONE;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        facings |= (low[axis] < 0) << face_along(axis, true);
        facings |= (low[axis] + SECTION_SIZE > 0) << face_along(axis, false);
    }
    return facings;
}

// With no `facings`, those that may face the eye.
static void list_section(visible_list_t *visible, const frame_t *frame,
                         const scene_column_t *column, int index, int facings) {
    const scene_section_t *section = column->sections[index];
    prefetch(section, sizeof *section);
    vec3 low;
    lowest_corner(frame, column->chunk, index, low);
    vec3 gap = {gap_along(low[AXIS_X]), gap_along(low[AXIS_Y]), gap_along(low[AXIS_Z])};
    if (!facings) facings = facings_towards_eye(low);
    visible->items[visible->count++] = (visible_section_t){
        section, glm_vec3_norm(gap), frame->def.graphics.culling ? (uint8_t)facings : ALL_FACINGS};
}

// The sections that can be reached from these, straight up or down, while they are `passable`.
static uint64_t climb(uint64_t leaving, uint64_t passable, bool upwards) {
    uint64_t entered = 0;
    for (; leaving; leaving &= passable) entered |= leaving = upwards ? leaving << 1 : leaving >> 1;
    return entered;
}

static uint64_t leaving_by(const scene_column_t *column, const uint64_t entries[FACE_COUNT],
                           int exit) {
    uint64_t sections = 0;
    for (int entry = 0; entry < FACE_COUNT; entry++)
        sections |= entries[entry] & column->joins[entry][exit];
    return sections;
}

// Follows sight through a chunk, and gives the sections that it enters.
static uint64_t pass_through(const walk_t *walk, sight_cell_t *cell, uint64_t entries[FACE_COUNT],
                             uint64_t eye, uint64_t inside) {
    const scene_column_t *column = cell->column;
    const uint64_t through = column->joins[FACE_DOWN][FACE_UP] & inside;
    const uint64_t rising = (leaving_by(column, entries, FACE_UP) | eye) & walk->upwards;
    const uint64_t sinking = (leaving_by(column, entries, FACE_DOWN) | eye) & walk->downwards;
    entries[FACE_DOWN] |= climb(rising, through, true) & inside;
    entries[FACE_UP] |= climb(sinking, through, false) & inside;
    uint64_t entered = eye;
    for (int face = 0; face < FACE_COUNT; face++) {
        cell->exits[face] = leaving_by(column, entries, face) | eye;
        entered |= entries[face];
    }
    return entered;
}

static uint64_t trace_sight(const walk_t *walk, chunk_pos_t offset, uint64_t inside) {
    sight_cell_t *cell = cell_at(walk->grid, offset.x, offset.z);
    uint64_t entries[FACE_COUNT] = {
        [FACE_UP] = walk->from_above & inside, [FACE_DOWN] = walk->from_below & inside};
    uint64_t entered = entries[FACE_UP] | entries[FACE_DOWN];
    uint64_t unbounded = 0;
    for (int face = FACE_NORTH; face < FACE_COUNT; face++) {
        const int *step = FACE_NORMALS[face];
        if (step[AXIS_X] * offset.x + step[AXIS_Z] * offset.z >= 0) continue;
        const sight_cell_t *nearer =
            cell_at(walk->grid, offset.x + step[AXIS_X], offset.z + step[AXIS_Z]);
        entered |= entries[face] = nearer->exits[face_opposite(face)] & inside;
        unbounded |= nearer->unbounded & inside;
    }
    const uint64_t eye = offset.x || offset.z ? 0 : walk->upwards & walk->downwards;
    entered = cell->column ? pass_through(walk, cell, entries, eye, inside) : entered | eye;
    // A chunk that is not here has no faces to show where its neighbours' rock begins.
    unbounded |= cell->column ? entered & cell->column->leaking : entered;
    unbounded |= (climb(unbounded & walk->upwards, inside, true) |
                  climb(unbounded & walk->downwards, inside, false)) &
                 inside;
    cell->unbounded = unbounded;
    return entered | unbounded;
}

static walk_t start_walk(const frame_t *frame, const sight_grid_t *grid) {
    const int count = extent_sections(frame->extent);
    const int level = (frame->eye_block.y - frame->extent.min_y) >> SECTION_SHIFT;
    walk_t walk = {
        .frame = frame,
        .grid = grid,
        .all = low_bits(count),
        .upwards = low_bits(count) & ~low_bits(clamp_int(level, 0, count)),
        .downwards = low_bits(clamp_int(level + 1, 0, count)),
        .from_above = level >= count ? low_bits(count) ^ low_bits(count - 1) : 0,
        .from_below = level < 0,
    };
    glm_frustum_planes((vec4 *)frame->view_projection, walk.planes);
    return walk;
}

static uint64_t sections_in_sight(walk_t *walk, chunk_pos_t centre, chunk_pos_t offset) {
    const frame_t *frame = walk->frame;
    if (!frame->def.graphics.culling) return walk->all;
    vec3 low;
    lowest_corner(frame, chunk_offset(centre, offset.x, offset.z), 0, low);
    const uint64_t inside = walk->all & sections_inside(walk->planes, SIDE_PLANES, low);
    if (!inside || is_lost_in_fog(frame, low)) return 0;
    return frame->is_in_wall ? inside : trace_sight(walk, offset, inside);
}

// The buckets that a parallel beam meets, if it comes from this direction.
static int facings_towards(const vec3 direction) {
    int facings = 1 << FACE_NONE;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        facings |= 1 << face_along(axis, direction[axis] > 0);
    return facings;
}

static int compare_distances(const void *a, const void *b) {
    const float first = ((const visible_section_t *)a)->distance;
    const float second = ((const visible_section_t *)b)->distance;
    return (first > second) - (first < second);
}

// All of it is in the picture. With no perspective, equal cubes are in order by their depth.
static bool list_box_view(const scene_t *scene, const frame_t *frame, visible_list_t *visible) {
    vec3 backwards;
    glm_vec3_negate_to((float *)frame->forward, backwards);
    for (int i = 0; i < scene->columns.count; i++) {
        const scene_column_t *column = scene->columns.items[i];
        if (!array_reserve(visible, SECTION_LIMIT)) return false;
        for (uint64_t todo = column->meshed; todo;) {
            const scene_section_t *section = column->sections[take_lowest_bit(&todo)];
            vec3 low;
            frame_relative(frame, section->origin, low);
            visible->items[visible->count++] =
                (visible_section_t){section, frame->focus - glm_vec3_dot(low, backwards),
                                    (uint8_t)facings_towards(backwards)};
        }
    }
    if (visible->count > 0)
        qsort(visible->items, (size_t)visible->count, sizeof *visible->items, compare_distances);
    return true;
}

bool cull_for_eye(const scene_t *scene, const frame_t *frame, sight_grid_t *grid,
                  visible_list_t *visible) {
    // The view follows the player's feet from tick to tick, and the eye may be a chunk behind.
    const int radius = frame->def.distance + 1;
    const chunk_pos_t centre = chunk_at(frame->eye_block.x, frame->eye_block.z);
    visible->count = 0;
    if (frame->box_view) return list_box_view(scene, frame, visible);
    if (grid->radius != radius && !resize_grid(grid, radius)) return false;
    fill_grid(grid, scene, centre);
    walk_t walk = start_walk(frame, grid);
    for (int i = 0; i < cell_count(radius); i++) {
        const chunk_pos_t offset = grid->offsets[i];
        const scene_column_t *column = cell_at(grid, offset.x, offset.z)->column;
        const uint64_t seen = sections_in_sight(&walk, centre, offset);
        if (!column || !(seen & column->meshed)) continue;
        if (!array_reserve(visible, SECTION_LIMIT)) return false;
        for (uint64_t todo = seen & column->meshed & walk.upwards; todo;)
            list_section(visible, frame, column, take_lowest_bit(&todo), 0);
        for (uint64_t todo = seen & column->meshed & ~walk.upwards; todo;) {
            const int highest = SECTION_LIMIT - 1 - __builtin_clzll(todo);
            list_section(visible, frame, column, highest, 0);
            todo &= low_bits(highest);
        }
    }
    return true;
}

bool cull_for_light(const scene_t *scene, const frame_t *frame, mat4 transform,
                    visible_list_t *visible) {
    vec4 planes[FACE_COUNT];
    glm_frustum_planes(transform, planes);
    // Whatever lies towards the light casts into the box, however far off.
    glm_vec4_copy(planes[GLM_FAR], planes[GLM_NEAR]);
    const int facings = facings_towards(frame->air.light);
    visible->count = 0;
    for (int i = 0; i < scene->columns.count; i++) {
        const scene_column_t *column = scene->columns.items[i];
        vec3 low;
        lowest_corner(frame, column->chunk, 0, low);
        uint64_t todo = column->meshed;
        if (frame->def.graphics.culling) todo &= sections_inside(planes, SIDE_PLANES + 1, low);
        if (!array_reserve(visible, SECTION_LIMIT)) return false;
        while (todo) list_section(visible, frame, column, take_lowest_bit(&todo), facings);
    }
    return true;
}
