#include "storage/structure/hanging.h"

#include "base/numbers.h"

enum { ITEM_ROTATIONS = 8, QUARTER_TURN_DEGREES = 90 };

static triple_t TILE_NAMES = {"TileX", "TileY", "TileZ"};

// A painting numbers its four directions like this, and a yaw counts quarter turns alike.
static const int HORIZONTAL_FACES[QUARTER_TURNS] = {FACE_SOUTH, FACE_WEST, FACE_NORTH, FACE_EAST};

static const char *const EVEN_WIDTHS[] = {
    "baroque",  "burning_skull", "bust",    "changing", "courbet",
    "creebet",  "donkey_kong",   "earth",   "fighters", "finding",
    "fire",     "humble",        "lowmist", "match",    "orb",
    "passage",  "pigscene",      "pointer", "pool",     "sea",
    "skeleton", "stage",         "sunset",  "unpacked", "skull_and_roses",
    "void",     "water",         "wind",    "wither"};
static const char *const EVEN_HEIGHTS[] = {
    "backyard", "baroque",  "burning_skull", "bust",   "changing",        "earth", "fighters",
    "finding",  "fire",     "graham",        "humble", "lowmist",         "match", "orb",
    "passage",  "pigscene", "pointer",       "pond",   "skull_and_roses", "stage", "unpacked",
    "void",     "wanderer", "water",         "wind",   "prairie_ride",    "wither"};

static text_t short_text(const nbt_node_t *node) {
    text_t text = node_text(node);
    text_take_prefix(&text, "minecraft:");
    return text;
}

static bool is_painting(nbt_node_t *entity) {
    return text_equals(short_text(node_get(entity, "id")), "painting");
}

bool entity_is_hanging(nbt_node_t *entity) {
    static const char *const IDS[] = {"painting", "item_frame", "glow_item_frame"};
    return text_is_one_of(short_text(node_get(entity, "id")), IDS, COUNT_OF(IDS));
}

static nbt_node_t *facing_of(nbt_node_t *entity) {
    nbt_node_t *facing = node_get(entity, "Facing");
    return facing ? facing : node_get(entity, "facing");
}

// FACE_NONE if it states none.
static int face_of(nbt_node_t *entity) {
    const int64_t facing = node_integer(facing_of(entity), -1);
    if (facing < 0 || !entity_is_hanging(entity)) return FACE_NONE;
    if (is_painting(entity)) return HORIZONTAL_FACES[facing % QUARTER_TURNS];
    return facing < FACE_COUNT ? (int)facing : FACE_NONE;
}

static point_t along(int face, double distance) {
    assert(face >= 0 && face < FACE_COUNT);
    const int *normal = FACE_NORMALS[face];
    return (point_t){normal[AXIS_X] * distance, normal[AXIS_Y] * distance,
                     normal[AXIS_Z] * distance};
}

// As someone who looks at the painting sees it.
static int right_of(int face) { return face_transformed(face, (transform_t){.quarter_turns = 3}); }

static bool is_whole(double value) { return value == floor(value); }

bool hanging_derived_cell(nbt_node_t *entity, point_t *cell) {
    const int face = face_of(entity);
    point_t centre;
    if (face == FACE_NONE || !node_read_point(node_get(entity, "Pos"), &centre)) return false;
    // WorldEdit stores the cell in place of the centre, which never has three whole numbers.
    const bool is_cell = is_whole(centre.x) && is_whole(centre.y) && is_whole(centre.z);
    if (is_painting(entity) && !is_cell)
        centre = point_add(centre, point_add(along(right_of(face), -0.25), along(FACE_UP, -0.25)));
    *cell = point_floor(centre);
    return true;
}

bool hanging_stated_cell(nbt_node_t *entity, point_t *cell) {
    if (!entity_is_hanging(entity)) return false;
    return node_read_point(node_get(entity, "block_pos"), cell) ||
           node_read_triple(entity, TILE_NAMES, cell);
}

// An item turns in eighths, clockwise as seen from the front, and a map in quarters.
static void transform_framed_item(nbt_node_t *frame, int face, transform_t transform) {
    nbt_node_t *item = node_get(frame, "Item");
    if (!item) return;
    const int step = text_equals(short_text(node_get(item, "id")), "filled_map") ? 1 : 2;
    int rotation = (int)(node_integer(node_get(frame, "ItemRotation"), 0) % ITEM_ROTATIONS);
    if (transform.is_mirrored) rotation = -rotation;
    if (face == FACE_UP) rotation += step * transform.quarter_turns;
    if (face == FACE_DOWN) rotation -= step * transform.quarter_turns;
    // Four quarter turns of a map are four steps, which would not give back the same number.
    const int count = step * QUARTER_TURNS;
    if (rotation == node_integer(node_get(frame, "ItemRotation"), 0)) return;
    node_put_integer(frame, "ItemRotation", NBT_BYTE, (rotation % count + count) % count);
}

void hanging_transform(nbt_node_t *entity, transform_t transform) {
    const int old_face = face_of(entity);
    if (old_face == FACE_NONE) return;
    transform_framed_item(entity, old_face, transform);
    const int face = face_transformed(old_face, transform);
    for (int turns = 0; turns < QUARTER_TURNS; turns++) {
        if (HORIZONTAL_FACES[turns] != face) continue;
        node_assign_number(facing_of(entity), is_painting(entity) ? turns : face);
        node_assign_number(node_first(node_get(entity, "Rotation")), turns * QUARTER_TURN_DEGREES);
    }
}

// From the centre of its cell to its own. A data pack's painting shows by its Pos which of its
// sides are even.
static point_t painting_offset(nbt_node_t *painting, int face, point_t given) {
    const text_t variant = short_text(node_get(painting, "variant"));
    const bool is_along_x = face_axis(face) == AXIS_Z;
    const bool is_centre = !is_whole(is_along_x ? given.z : given.x);
    const bool is_even_width = text_is_one_of(variant, EVEN_WIDTHS, COUNT_OF(EVEN_WIDTHS)) ||
                               (is_centre && is_whole(is_along_x ? given.x : given.z));
    const bool is_even_height = text_is_one_of(variant, EVEN_HEIGHTS, COUNT_OF(EVEN_HEIGHTS)) ||
                                (is_centre && is_whole(given.y));
    return point_add(along(right_of(face), is_even_width ? 0.5 : 0),
                     along(FACE_UP, is_even_height ? 0.5 : 0));
}

void hanging_align(nbt_node_t *entity) {
    const double distance_to_wall = 0.5 - 1.0 / 32; // it is a sixteenth thick
    point_t given;
    point_t cell;
    if (!node_read_point(node_get(entity, "Pos"), &given)) return;
    if (!hanging_derived_cell(entity, &cell)) return;
    node_assign_triple(entity, TILE_NAMES, cell);
    node_assign_point(node_get(entity, "block_pos"), cell);
    const int face = face_of(entity);
    point_t centre = point_add(cell, (point_t){0.5, 0.5, 0.5});
    centre = point_add(centre, along(face, -distance_to_wall));
    if (is_painting(entity)) centre = point_add(centre, painting_offset(entity, face, given));
    node_put_point(entity, "Pos", centre);
}
