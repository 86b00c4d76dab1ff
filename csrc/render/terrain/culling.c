// Frustum culling and cave (occlusion) culling of sections.
//
// A set of a chunk's sections is a 64-bit word with bit i for section i, so each step below handles
// a whole chunk at once.
//
// Frustum culling: within one chunk, a section's distance from a plane is linear in its index. Each
// plane therefore keeps the sections above or below some height, which takes one division to find.
//
// Cave culling: the mesher records for each section which of its six faces are connected through
// cells that are not opaque (mesh/visibility.h). A line of sight only moves away from the eye along
// each axis. So when chunks are visited nearest first, the neighbours through which sight can enter
// a chunk have already been visited. For each chunk, trace_sight() collects the sections that are
// entered from those neighbours, follows the visibility graph up and down the chunk, and stores the
// sections that are left by each face for the chunks beyond. A section that is never entered is
// hidden.
//
// Back-face culling: each listed section also gets a bit for each facing that can point towards the
// eye, so that the other buckets of quads are not drawn.
#include "render/terrain/culling.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { SIDE_PLANES = 4, ALL_FACINGS = (1 << BUCKETS_PER_GROUP) - 1 };

// The state of cave culling for one chunk.
typedef struct culling_cell {
    const scene_column_t *column; // NULL if the chunk has no mesh
    uint64_t inside;              // the sections in the frustum
    uint64_t exits[FACE_COUNT];   // the sections that sight leaves by each face
    // The sections in which sight may have entered solid rock, through a missing chunk or a model
    // with gaps. Rock has no faces inside it, so nothing can be culled beyond that point.
    uint64_t unbounded;
} culling_cell_t;

typedef struct {
    const frame_t *frame;
    const culling_grid_t *grid;
    vec4 planes[FACE_COUNT]; // of the frustum; the four side planes come first
    uint64_t all;            // every section of a chunk
    uint64_t upwards;        // the sections at or above the eye, in which sight may rise
    uint64_t downwards;      // those at or below it, in which sight may fall
    uint64_t from_above;     // the top section, if the eye is above the world
    uint64_t from_below;     // the bottom section, if the eye is below the world
} traversal_t;

// Nearest first. Ties are broken by position, since qsort() is not stable.
static int compare_offsets(const void *a, const void *b) {
    const chunk_pos_t *p = a;
    const chunk_pos_t *q = b;
    const int farther = p->x * p->x + p->z * p->z - q->x * q->x - q->z * q->z;
    if (farther) return farther;
    return p->x != q->x ? p->x - q->x : p->z - q->z;
}

void culling_grid_free(culling_grid_t *grid) {
    free(grid->cells);
    free(grid->offsets);
    *grid = (culling_grid_t){0};
}

static int cell_count(int radius) { return (2 * radius + 1) * (2 * radius + 1); }

static bool resize_grid(culling_grid_t *grid, int radius) {
    const int side = 2 * radius + 1;
    culling_grid_free(grid);
    grid->cells = malloc((size_t)cell_count(radius) * sizeof *grid->cells);
    grid->offsets = malloc((size_t)cell_count(radius) * sizeof *grid->offsets);
    if (!grid->cells || !grid->offsets) return false;
    for (int i = 0; i < cell_count(radius); i++)
        grid->offsets[i] = (chunk_pos_t){i % side - radius, i / side - radius};
    qsort(grid->offsets, (size_t)cell_count(radius), sizeof *grid->offsets, compare_offsets);
    grid->radius = radius;
    return true;
}

static culling_cell_t *cell_at(const culling_grid_t *grid, int dx, int dz) {
    assert(abs(dx) <= grid->radius && abs(dz) <= grid->radius);
    return &grid->cells[(dz + grid->radius) * (2 * grid->radius + 1) + dx + grid->radius];
}

// The scene is no longer in the CPU's cache by the next frame. Prefetching overlaps the misses.
static void prefetch(const void *start, size_t size) {
    for (size_t offset = 0; offset < size; offset += CACHE_LINE)
        __builtin_prefetch((const char *)start + offset);
}

static void lowest_corner(const frame_t *frame, chunk_pos_t chunk, int section, vec3 low) {
    const int y = frame->extent.min_y + section * SECTION_SIZE;
    frame_relative(frame, (block_pos_t){chunk.x * SECTION_SIZE, y, chunk.z * SECTION_SIZE}, low);
}

// The sections from 0 up to, but not including, `end`.
static uint64_t sections_below(float end) {
    return low_bits((int)glm_clamp(end, 0, SECTION_LIMIT));
}

// Moves each plane outwards, so that a section's lowest corner is inside it if any part of the
// section was.
static void widen_planes(vec4 *planes, int count) {
    const float half = SECTION_SIZE / 2.0f;
    for (int i = 0; i < count; i++)
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            planes[i][3] += planes[i][axis] * half + fabsf(planes[i][axis]) * (half + OVERHANG);
}

// Frustum culling: the sections of a chunk that are inside every widened plane. `low` is the
// chunk's lowest corner, relative to the eye.
static uint64_t sections_inside(vec4 *planes, int count, const vec3 low, int section_count) {
    uint64_t sections = low_bits(section_count);
    for (int i = 0; i < count; i++) {
        // How far the bottom and top sections reach inside the plane.
        const float bottom = glm_vec3_dot(planes[i], (float *)low) + planes[i][3];
        const float slope = planes[i][AXIS_Y] * SECTION_SIZE; // for each section higher
        const float top = bottom + slope * (float)(section_count - 1);
        if (bottom >= 0 && top >= 0) continue;
        if (bottom < 0 && top < 0) return 0;
        const uint64_t below = sections_below(-bottom / slope + 1);
        sections &= slope > 0 ? ~below : below;
    }
    return sections;
}

// The distance along one axis from the eye to a section that starts at `low`.
static float gap_along(float low) { return glm_max(glm_max(low, -low - SECTION_SIZE), 0); }

static bool is_beyond_fog(const frame_t *frame, const vec3 low) {
    const float x = gap_along(low[AXIS_X]);
    const float z = gap_along(low[AXIS_Z]);
    return sqrtf(x * x + z * z) > frame->fog_end + 2 * OVERHANG;
}

// A face is visible only from in front of its plane.
static int facings_towards_eye(const vec3 low) {
    int facings = 1 << FACE_NONE;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        facings |= (low[axis] < 0) << face_along(axis, true);
        facings |= (low[axis] + SECTION_SIZE > 0) << face_along(axis, false);
    }
    return facings;
}

// Appends a section to the list. If `facings` is 0, those that may face the eye are used.
static void list_section(visible_list_t *visible, const frame_t *frame,
                         const scene_column_t *column, int index, int facings) {
    assert(column->meshed >> index & 1);
    assert(visible->count < visible->capacity);
    const scene_section_t *section = column->sections[index];
    prefetch(section, sizeof *section);
    vec3 low;
    lowest_corner(frame, column->chunk, index, low);
    vec3 gap = {gap_along(low[AXIS_X]), gap_along(low[AXIS_Y]), gap_along(low[AXIS_Z])};
    if (!facings) facings = facings_towards_eye(low);
    visible->items[visible->count++] =
        (visible_section_t){section,
                            {low[AXIS_X], low[AXIS_Y], low[AXIS_Z]},
                            glm_vec3_norm(gap),
                            frame->def.graphics.culling ? (uint8_t)facings : ALL_FACINGS};
}

// The sections that sight enters when it leaves the given ones vertically, and goes on through
// every `passable` section that it meets.
static uint64_t spread_vertically(uint64_t leaving, uint64_t passable, bool upwards) {
    uint64_t entered = 0;
    while (leaving) {
        const uint64_t next = upwards ? leaving << 1 : leaving >> 1;
        entered |= next;
        leaving = next & passable;
    }
    return entered;
}

// The sections in which the visibility graph connects some entered face to the `exit` face.
static uint64_t leaving_by(const scene_column_t *column, const uint64_t entries[FACE_COUNT],
                           int exit) {
    uint64_t sections = 0;
    for (int entry = 0; entry < FACE_COUNT; entry++)
        sections |= entries[entry] & column->joins[entry][exit];
    return sections;
}

// Follows sight through a chunk: adds the vertical entries to `entries`, stores the chunk's exits,
// and returns the sections entered. Sight leaves the eye's own section by every face.
static uint64_t pass_through(const traversal_t *traversal, culling_cell_t *cell,
                             uint64_t entries[FACE_COUNT], uint64_t eye, uint64_t inside) {
    const scene_column_t *column = cell->column;
    const uint64_t through = column->joins[FACE_DOWN][FACE_UP] & inside;
    const uint64_t rising = (leaving_by(column, entries, FACE_UP) | eye) & traversal->upwards;
    const uint64_t sinking = (leaving_by(column, entries, FACE_DOWN) | eye) & traversal->downwards;
    entries[FACE_DOWN] |= spread_vertically(rising, through, true) & inside;
    entries[FACE_UP] |= spread_vertically(sinking, through, false) & inside;
    uint64_t entered = eye;
    for (int face = 0; face < FACE_COUNT; face++) {
        cell->exits[face] = leaving_by(column, entries, face) | eye;
        entered |= entries[face];
    }
    return entered;
}

// Fills `entries` for the side faces from the exits of the one or two neighbours that are nearer to
// the eye. Returns the sections that inherit `unbounded` from them.
static uint64_t enter_from_neighbours(const traversal_t *traversal, chunk_pos_t offset,
                                      uint64_t inside, uint64_t entries[FACE_COUNT]) {
    uint64_t unbounded = 0;
    for (int face = FACE_NORTH; face < FACE_COUNT; face++) {
        const int *step = FACE_NORMALS[face];
        const bool is_nearer = step[AXIS_X] * offset.x + step[AXIS_Z] * offset.z < 0;
        if (!is_nearer) continue;
        const culling_cell_t *nearer =
            cell_at(traversal->grid, offset.x + step[AXIS_X], offset.z + step[AXIS_Z]);
        entries[face] = nearer->exits[face_opposite(face)] & inside;
        unbounded |= nearer->unbounded & inside;
    }
    return unbounded;
}

// Cave culling for one chunk: the sections that may be seen, of those `inside` the frustum.
static uint64_t trace_sight(const traversal_t *traversal, chunk_pos_t offset, uint64_t inside) {
    culling_cell_t *cell = cell_at(traversal->grid, offset.x, offset.z);
    const uint64_t eye = offset.x || offset.z ? 0 : traversal->upwards & traversal->downwards;
    uint64_t entries[FACE_COUNT] = {
        [FACE_UP] = traversal->from_above & inside, [FACE_DOWN] = traversal->from_below & inside};
    uint64_t unbounded = enter_from_neighbours(traversal, offset, inside, entries);

    uint64_t entered = eye;
    if (cell->column) {
        entered = pass_through(traversal, cell, entries, eye, inside);
        unbounded |= entered & cell->column->leaking;
    } else {
        // A missing chunk has no faces to show where its neighbours' rock begins.
        for (int face = 0; face < FACE_COUNT; face++) entered |= entries[face];
        unbounded |= entered;
    }

    const uint64_t above = spread_vertically(unbounded & traversal->upwards, inside, true);
    const uint64_t below = spread_vertically(unbounded & traversal->downwards, inside, false);
    cell->unbounded = unbounded | ((above | below) & inside);
    return entered | cell->unbounded;
}

static traversal_t start_traversal(const frame_t *frame, const culling_grid_t *grid) {
    const int count = extent_sections(frame->extent);
    const int level = (frame->eye_block.y - frame->extent.min_y) >> SECTION_SHIFT;
    traversal_t traversal = {
        .frame = frame,
        .grid = grid,
        .all = low_bits(count),
        .upwards = low_bits(count) & ~low_bits(clamp_int(level, 0, count)),
        .downwards = low_bits(clamp_int(level + 1, 0, count)),
        .from_above = level >= count ? low_bits(count) ^ low_bits(count - 1) : 0,
        .from_below = level < 0,
    };
    glm_frustum_planes((vec4 *)frame->view_projection, traversal.planes);
    widen_planes(traversal.planes, SIDE_PLANES);
    return traversal;
}

static uint64_t sections_in_frustum(traversal_t *traversal, chunk_pos_t chunk) {
    const frame_t *frame = traversal->frame;
    if (!frame->def.graphics.culling) return traversal->all;
    vec3 low;
    lowest_corner(frame, chunk, 0, low);
    if (is_beyond_fog(frame, low)) return 0;
    return sections_inside(traversal->planes, SIDE_PLANES, low, extent_sections(frame->extent));
}

// Row by row, since neighbouring chunks then take the same branches.
static void fill_grid(traversal_t *traversal, const scene_t *scene, chunk_pos_t centre) {
    const culling_grid_t *grid = traversal->grid;
    memset(grid->cells, 0, (size_t)cell_count(grid->radius) * sizeof *grid->cells);
    for (int dz = -grid->radius; dz <= grid->radius; dz++)
        for (int dx = -grid->radius; dx <= grid->radius; dx++)
            cell_at(grid, dx, dz)->inside =
                sections_in_frustum(traversal, chunk_offset(centre, dx, dz));
    for (int i = 0; i < scene->columns.count; i++) {
        const scene_entry_t entry = scene->columns.items[i];
        const chunk_pos_t offset = chunk_offset(entry.chunk, -centre.x, -centre.z);
        if (max_int(abs(offset.x), abs(offset.z)) > grid->radius) continue;
        culling_cell_t *cell = cell_at(grid, offset.x, offset.z);
        cell->column = entry.column;
        if (cell->inside) prefetch(entry.column, scene_column_bytes(scene));
    }
}

// The facings that are lit by parallel rays from this direction.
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

// The orthographic view of a box shows every section, so nothing is culled. Without perspective,
// sorting equal cubes by depth puts them in front-to-back order.
static bool list_all_sections(const scene_t *scene, const frame_t *frame, visible_list_t *visible) {
    vec3 backwards;
    glm_vec3_negate_to((float *)frame->forward, backwards);
    for (int i = 0; i < scene->columns.count; i++) {
        const scene_column_t *column = scene->columns.items[i].column;
        if (!array_reserve(visible, SECTION_LIMIT)) return false;
        for (uint64_t todo = column->meshed; todo;) {
            const scene_section_t *section = column->sections[take_lowest_bit(&todo)];
            vec3 low;
            frame_relative(frame, section->origin, low);
            visible->items[visible->count++] =
                (visible_section_t){section,
                                    {low[AXIS_X], low[AXIS_Y], low[AXIS_Z]},
                                    frame->focus - glm_vec3_dot(low, backwards),
                                    (uint8_t)facings_towards(backwards)};
        }
    }
    if (visible->count > 0)
        qsort(visible->items, (size_t)visible->count, sizeof *visible->items, compare_distances);
    return true;
}

static void list_top_down(visible_list_t *visible, const frame_t *frame,
                          const scene_column_t *column, uint64_t sections, int facings) {
    while (sections) {
        const int highest = SECTION_LIMIT - 1 - __builtin_clzll(sections);
        list_section(visible, frame, column, highest, facings);
        sections &= low_bits(highest);
    }
}

// Lists a chunk's sections outwards from the eye's height: first upwards, then downwards.
static void list_column(visible_list_t *visible, const traversal_t *traversal,
                        const scene_column_t *column, uint64_t sections) {
    for (uint64_t todo = sections & traversal->upwards; todo;)
        list_section(visible, traversal->frame, column, take_lowest_bit(&todo), 0);
    list_top_down(visible, traversal->frame, column, sections & ~traversal->upwards, 0);
}

bool cull_for_camera(const scene_t *scene, const frame_t *frame, culling_grid_t *grid,
                     visible_list_t *visible) {
    // The view follows the player's feet from tick to tick, and the eye may be a chunk behind.
    const int radius = frame->def.distance + 1;
    const chunk_pos_t centre = chunk_at(frame->eye_block.x, frame->eye_block.z);
    visible->count = 0;
    if (frame->box_view) return list_all_sections(scene, frame, visible);
    if (grid->radius != radius && !resize_grid(grid, radius)) return false;
    traversal_t traversal = start_traversal(frame, grid);
    fill_grid(&traversal, scene, centre);
    // From inside rock, no face blocks the view.
    const bool culls_caves = frame->def.graphics.culling && !frame->is_in_wall;
    for (int i = 0; i < cell_count(radius); i++) {
        const chunk_pos_t offset = grid->offsets[i];
        const culling_cell_t *cell = cell_at(grid, offset.x, offset.z);
        if (!cell->inside) continue;
        const scene_column_t *column = cell->column;
        const uint64_t seen =
            culls_caves ? trace_sight(&traversal, offset, cell->inside) : cell->inside;
        if (!column || !(seen & column->meshed)) continue;
        if (!array_reserve(visible, SECTION_LIMIT)) return false;
        list_column(visible, &traversal, column, seen & column->meshed);
    }
    return true;
}

bool cull_for_shadows(const scene_t *scene, const frame_t *frame, mat4 transform,
                      visible_list_t *visible) {
    vec4 planes[FACE_COUNT];
    glm_frustum_planes(transform, planes);
    // Drop the near plane: anything towards the light can cast a shadow into the box.
    glm_vec4_copy(planes[GLM_FAR], planes[GLM_NEAR]);
    widen_planes(planes, SIDE_PLANES + 1);
    const int facings = facings_towards(frame->atmosphere.light);
    visible->count = 0;
    for (int i = 0; i < scene->columns.count; i++) {
        const scene_entry_t entry = scene->columns.items[i];
        vec3 low;
        lowest_corner(frame, entry.chunk, 0, low);
        uint64_t inside = UINT64_MAX;
        if (frame->def.graphics.culling)
            inside = sections_inside(planes, SIDE_PLANES + 1, low, extent_sections(frame->extent));
        if (!inside) continue;
        if (!array_reserve(visible, SECTION_LIMIT)) return false;
        list_top_down(visible, frame, entry.column, inside & entry.column->meshed, facings);
    }
    return true;
}
