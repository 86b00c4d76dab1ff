// Each quad that could repeat is a tile, in a list for its cell. The cells are visited in order.
// A tile that is still free there grows along its first edge for as long as the next cell has its
// like, and then along its second edge for as long as the whole row does.
#include "bulk/face_repeats.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/map.h"

enum { NO_TILE = -1, NO_AXIS = -1 };

static const int EDGE_ENDS[2] = {1, 3}; // both edges start at corner 0
static const int CELL_STEPS[AXIS_COUNT] = {
    [AXIS_X] = 1, [AXIS_Y] = PLANE_CELLS, [AXIS_Z] = SECTION_SIZE};

// What merging needs to know of a template.
typedef struct {
    int look;       // equal for templates that may be merged
    int8_t axes[2]; // along which each edge can repeat, or NO_AXIS
} pattern_t;

typedef struct {
    int next; // in the same cell
    int look;
    uint32_t surface;
    uint32_t occlusion;
    int8_t axes[2];
} tile_t;

struct face_merger {
    const models_t *models;
    map_t turned_from; // for a template that is another one turned at random, that one
    map_t pattern_of;  // by template
    ARRAY_OF(pattern_t) patterns;
    ARRAY_OF(tile_t) tiles; // by quad
    ARRAY_OF(float) occlusions;
    int first_tile[SECTION_CELLS];
};

// A quad can repeat along an edge that crosses its whole cell and its whole texture, if the
// opposite edge is the same. Returns the axis of that edge.
static int8_t repeating_axis(const geometry_t *shape, int edge) {
    const int end = EDGE_ENDS[edge];
    const int opposite = EDGE_ENDS[1 - edge];
    for (int i = 0; i < 2; i++) {
        const float change = shape->uv[end][i] - shape->uv[0][i];
        if (change != 0 && fabsf(change) != 1) return NO_AXIS;
        if (shape->uv[2][i] - shape->uv[opposite][i] != change) return NO_AXIS;
    }
    int8_t result = NO_AXIS;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const float change = shape->position[end][axis] - shape->position[0][axis];
        if (shape->position[2][axis] - shape->position[opposite][axis] != change) return NO_AXIS;
        if (change == 0) continue;
        if (change != 1 || result != NO_AXIS) return NO_AXIS;
        result = (int8_t)axis;
    }
    return result;
}

static bool is_whole_face(const geometry_t *shape) {
    return repeating_axis(shape, 0) != NO_AXIS && repeating_axis(shape, 1) != NO_AXIS;
}

// Whether two templates show the whole of one texture on the same square.
static bool differ_only_by_turn(const models_t *models, int first, int second) {
    const template_t *templates = models->templates.items;
    if (templates[first].sprite != templates[second].sprite) return false;
    if (templates[first].layer != templates[second].layer) return false;
    const geometry_t *a = models_geometry(models, first);
    const geometry_t *b = models_geometry(models, second);
    for (int corner = 0; corner < QUAD_CORNERS; corner++)
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            if (a->position[corner][axis] != b->position[corner][axis]) return false;
    return is_whole_face(a) && is_whole_face(b);
}

// Maps each of a slot's random alternatives to the lowest template that it is a turn of.
static bool note_random_turns(face_merger_t *merger, face_slot_t slot) {
    const face_entry_t *entries = &merger->models->entries.items[slot.first];
    for (const face_entry_t *entry = entries; entry < entries + slot.count; entry++) {
        if (entry->random_min == 0 && entry->random_max == CELL_RANDOM_MAX) continue;
        const int known = map_get(&merger->turned_from, entry->template_index);
        int lowest = known == MAP_ABSENT ? (int)entry->template_index : known;
        for (const face_entry_t *other = entries; other < entries + slot.count; other++) {
            const bool is_alternative = other->random_min != entry->random_min;
            if (!is_alternative || (int)other->template_index >= lowest) continue;
            if (differ_only_by_turn(merger->models, entry->template_index, other->template_index))
                lowest = other->template_index;
        }
        if (!map_put(&merger->turned_from, entry->template_index, lowest)) return false;
    }
    return true;
}

face_merger_t *face_merger_create(const models_t *models) {
    face_merger_t *merger = calloc(1, sizeof *merger);
    if (!merger) return NULL;
    merger->models = models;
    for (int list = 0; list < models->face_lists.count; list++) {
        for (int slot = 0; slot < FACE_SLOT_COUNT; slot++) {
            if (note_random_turns(merger, models->face_lists.items[list].slots[slot])) continue;
            face_merger_destroy(merger);
            return NULL;
        }
    }
    return merger;
}

void face_merger_destroy(face_merger_t *merger) {
    if (!merger) return;
    map_free(&merger->turned_from);
    map_free(&merger->pattern_of);
    free(merger->patterns.items);
    free(merger->tiles.items);
    free(merger->occlusions.items);
    free(merger);
}

static const pattern_t *pattern_for(face_merger_t *merger, int template_index) {
    const uint64_t key = (uint64_t)template_index;
    const int known = map_get(&merger->pattern_of, key);
    if (known != MAP_ABSENT) return &merger->patterns.items[known];
    if (!array_reserve(&merger->patterns, 1)) return NULL;
    if (!map_put(&merger->pattern_of, key, merger->patterns.count)) return NULL;
    const geometry_t *shape = models_geometry(merger->models, template_index);
    const int original = map_get(&merger->turned_from, key);
    pattern_t *pattern = &merger->patterns.items[merger->patterns.count++];
    *pattern = (pattern_t){original == MAP_ABSENT ? template_index : original,
                           {repeating_axis(shape, 0), repeating_axis(shape, 1)}};
    return pattern;
}

// A quad repeats only along an edge on which neither its occlusion nor a fluid's height changes.
static tile_t tile_for(packed_quad_t quad, const pattern_t *pattern,
                       const float occlusion[QUAD_CORNERS]) {
    const uint32_t drops = quad_drops(quad);
    const bool is_level = drops == (drops & 15) * 0x1111;
    tile_t tile = {.look = pattern->look,
                   .surface = quad.surface,
                   .occlusion = quad.sky & ~(CORNER_LIGHT_MASK * EACH_CORNER)};
    for (int edge = 0; edge < 2; edge++) {
        const bool is_even = occlusion[0] == occlusion[EDGE_ENDS[edge]] &&
                             occlusion[2] == occlusion[EDGE_ENDS[1 - edge]];
        const bool is_whole = drops == 0 || (is_level && pattern->axes[edge] != AXIS_Y);
        tile.axes[edge] = NO_AXIS;
        if (is_even && is_whole) tile.axes[edge] = pattern->axes[edge];
    }
    return tile;
}

static bool list_tiles(face_merger_t *merger, const packed_quad_t *quads, int count) {
    if (!array_reserve(&merger->tiles, count)) return false;
    if (!array_reserve(&merger->occlusions, count * QUAD_CORNERS)) return false;
    quads_unpack_channel(merger->models, quads, count, CHANNEL_OCCLUSION, merger->occlusions.items);
    for (int cell = 0; cell < SECTION_CELLS; cell++) merger->first_tile[cell] = NO_TILE;
    for (int i = 0; i < count; i++) {
        const pattern_t *pattern = pattern_for(merger, quad_template(quads[i]));
        if (!pattern) return false;
        tile_t *tile = &merger->tiles.items[i];
        *tile = tile_for(quads[i], pattern, &merger->occlusions.items[(size_t)i * QUAD_CORNERS]);
        if (tile->axes[0] == NO_AXIS && tile->axes[1] == NO_AXIS) continue;
        tile->next = merger->first_tile[quad_cell(quads[i])];
        merger->first_tile[quad_cell(quads[i])] = i;
    }
    return true;
}

// The link to a tile like this one in the cell's list, or NULL.
static int *find_like(face_merger_t *merger, int cell, const tile_t *like) {
    for (int *link = &merger->first_tile[cell]; *link != NO_TILE;) {
        tile_t *tile = &merger->tiles.items[*link];
        if (tile->look == like->look && tile->surface == like->surface &&
            tile->occlusion == like->occlusion)
            return link;
        link = &tile->next;
    }
    return NULL;
}

// Takes a tile like this one from each cell of a row, if all of them have one.
static bool take_row(face_merger_t *merger, const tile_t *like, int cell, int length,
                     uint8_t (*repeats)[2]) {
    assert(length == 1 || like->axes[0] != NO_AXIS);
    const int step = length > 1 ? CELL_STEPS[like->axes[0]] : 0;
    int *links[SECTION_SIZE];
    for (int i = 0; i < length; i++) {
        links[i] = find_like(merger, cell + i * step, like);
        if (!links[i]) return false;
    }
    for (int i = 0; i < length; i++) {
        const int taken = *links[i];
        repeats[taken][0] = 0;
        repeats[taken][1] = 0;
        *links[i] = merger->tiles.items[taken].next;
    }
    return true;
}

static void grow(face_merger_t *merger, int cell, int index, uint8_t (*repeats)[2]) {
    const tile_t *tile = &merger->tiles.items[index];
    uint8_t *size = repeats[index];
    for (int edge = 0; edge < 2; edge++) {
        if (tile->axes[edge] == NO_AXIS) continue;
        const int step = CELL_STEPS[tile->axes[edge]];
        const int room = SECTION_SIZE - cell / step % SECTION_SIZE;
        const int length = edge == 0 ? 1 : size[0];
        while (size[edge] < room &&
               take_row(merger, tile, cell + size[edge] * step, length, repeats))
            size[edge]++;
    }
}

bool face_merger_run(face_merger_t *merger, const packed_quad_t *quads, int count,
                     uint8_t (*repeats)[2]) {
    if (count == 0) return true;
    if (!list_tiles(merger, quads, count)) return false;
    memset(repeats, 1, (size_t)count * sizeof *repeats);
    for (int cell = 0; cell < SECTION_CELLS; cell++)
        for (int i = merger->first_tile[cell]; i != NO_TILE; i = merger->tiles.items[i].next)
            grow(merger, cell, i, repeats);
    return true;
}
