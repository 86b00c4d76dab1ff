// The tables have every version's names. Positions inside items, such as a lodestone compass's,
// are left alone.
#include "storage/structure/entity_placement.h"

#include <cglm/quat.h>

#include "base/numbers.h"
#include "storage/structure/hanging.h"
#include "storage/upgrade/steps.h"

enum { QUARTER_TURN_DEGREES = 90, FULL_TURN_DEGREES = 360, PASSENGER_REACH = 8 };

static const char *const CELL_PATHS[] = {
    "anchor_pos", "beam_target", "block_pos", "bound_pos", "flower_pos", "hive_pos", "home_pos",
    "leash", "patrol_target", "sleeping_pos", "wander_target",
    // Before 1.20.5.
    "BeamTarget", "FlowerPos", "HivePos", "Leash", "PatrolTarget", "WanderTarget",
    // A shulker bullet's.
    "Target",
    // A memory is a cell, or a cell with its dimension, or a list of either.
    "Brain/memories/*/value", "Brain/memories/*/value/*", "Brain/memories/*/value/*/pos"};

#define TRIPLE(prefix) \
    { prefix "X", prefix "Y", prefix "Z" }

static triple_t SLEEPING = TRIPLE("Sleeping");

// Before 1.21.5.
static triple_t CELL_TRIPLES[] = {
    TRIPLE("A"),         TRIPLE("AP"),          TRIPLE("Bound"),
    TRIPLE("HomePos"),   TRIPLE("Sleeping"),    TRIPLE("Tile"),
    TRIPLE("TravelPos"), TRIPLE("TreasurePos"), {"xTile", "yTile", "zTile"}};

static const char *const VECTORS[] = {"Motion", "direction", "power"};
static triple_t VECTOR_TRIPLES[] = {{"TXD", "TYD", "TZD"}};

static void place_cell_node(nbt_node_t *node, void *placement) {
    point_t cell;
    if (!node_read_cell(node, &cell)) return;
    node_assign_cell(node, place_cell(*(const placement_t *)placement, cell));
}

static void place_cells(nbt_node_t *entity, placement_t placement) {
    for (int i = 0; i < COUNT_OF(CELL_PATHS); i++)
        node_visit_path(entity, text_of(CELL_PATHS[i]), place_cell_node, &placement);
    point_t cell;
    for (int i = 0; i < COUNT_OF(CELL_TRIPLES); i++)
        if (node_read_triple(entity, CELL_TRIPLES[i], &cell))
            node_assign_triple(entity, CELL_TRIPLES[i], place_cell(placement, cell));
}

static void transform_vectors(nbt_node_t *entity, transform_t transform) {
    point_t vector;
    for (int i = 0; i < COUNT_OF(VECTORS); i++) {
        nbt_node_t *node = node_get(entity, VECTORS[i]);
        if (node_read_point(node, &vector))
            node_assign_point(node, transform_vector(transform, vector));
    }
    for (int i = 0; i < COUNT_OF(VECTOR_TRIPLES); i++)
        if (node_read_triple(entity, VECTOR_TRIPLES[i], &vector))
            node_assign_triple(entity, VECTOR_TRIPLES[i], transform_vector(transform, vector));

    // A furnace minecart's.
    nbt_node_t *push_x = node_get(entity, "PushX");
    nbt_node_t *push_z = node_get(entity, "PushZ");
    if (!push_x || !push_z) return;
    vector = transform_vector(transform,
                              (point_t){node_number(push_x, NAN), 0, node_number(push_z, NAN)});
    if (!isfinite(vector.x) || !isfinite(vector.z)) return;
    node_assign_number(push_x, vector.x);
    node_assign_number(push_z, vector.z);
}

// A yaw is in degrees, clockwise from south, but an arrow's runs the other way. An entity that
// states none faces south.
static void transform_yaw(nbt_node_t *entity, transform_t transform) {
    nbt_node_t *rotation = node_ensure(entity, "Rotation", NBT_LIST);
    if (!node_first(rotation)) {
        node_put_real(rotation, "", NBT_FLOAT, 0);
        node_put_real(rotation, "", NBT_FLOAT, 0);
    }
    double yaw = node_number(node_first(rotation), NAN);
    if (!isfinite(yaw)) return;
    if (transform.is_mirrored) yaw = -yaw;
    const int sense = node_get(entity, "inGround") ? -1 : 1;
    yaw += sense * transform.quarter_turns * QUARTER_TURN_DEGREES;
    node_assign_number(node_first(rotation),
                       yaw - FULL_TURN_DEGREES * floor(yaw / FULL_TURN_DEGREES));
}

// Mirrors a quaternion, and gives it. False if the tag is none.
static bool mirror_quaternion(nbt_node_t *node, versor mirrored) {
    double values[4];
    if (!node_read_numbers(node, values, COUNT_OF(values))) return false;
    values[AXIS_Y] = 0 - values[AXIS_Y];
    values[AXIS_Z] = 0 - values[AXIS_Z];
    node_assign_numbers(node, values, COUNT_OF(values));
    for (int i = 0; i < COUNT_OF(values); i++) mirrored[i] = (float)values[i];
    return true;
}

// A display entity's transformation is in its own frame, which its yaw turns, so only a mirror
// changes it. It applies a rotation, a scale, another rotation and a translation.
static void mirror_display(nbt_node_t *entity) {
    nbt_node_t *transformation = node_get(entity, "transformation");
    nbt_node_t *block = node_get(entity, "block_state");
    node_transform_state(block, MIRROR_X);
    point_t translation;
    point_t scale;
    versor left = GLM_QUAT_IDENTITY_INIT;
    versor right = GLM_QUAT_IDENTITY_INIT;
    if (!node_read_point(node_get(transformation, "translation"), &translation)) return;
    if (!node_read_point(node_get(transformation, "scale"), &scale)) return;
    mirror_quaternion(node_get(transformation, "left_rotation"), left);
    mirror_quaternion(node_get(transformation, "right_rotation"), right);
    translation = transform_vector(MIRROR_X, translation);
    if (block) {
        // A block reaches from its origin along x, so the mirrored one starts a block further back.
        vec3 back = {-1, 0, 0};
        glm_quat_rotatev(right, back, back);
        glm_vec3_mul(back, (vec3){(float)scale.x, (float)scale.y, (float)scale.z}, back);
        glm_quat_rotatev(left, back, back);
        translation = point_add(translation, (point_t){back[AXIS_X], back[AXIS_Y], back[AXIS_Z]});
    }
    node_assign_point(node_get(transformation, "translation"), translation);
}

static void transform_directions(nbt_node_t *entity, transform_t transform) {
    transform_vectors(entity, transform);
    if (entity_is_hanging(entity)) {
        hanging_transform(entity, transform);
        return;
    }
    transform_yaw(entity, transform);
    node_transform_state(node_get(entity, "BlockState"), transform);
    node_transform_face(node_get(entity, "AttachFace"), transform);
    if (node_get(entity, "TXD")) node_transform_face(node_get(entity, "Dir"), transform);
    if (transform.is_mirrored) mirror_display(entity);
}

void entity_place(nbt_node_t *entity, placement_t placement) {
    if (!node_is(entity, NBT_COMPOUND)) return;
    point_t position;
    if (node_read_point(node_get(entity, "Pos"), &position))
        node_put_point(entity, "Pos", place_point(placement, position));
    place_cells(entity, placement);
    if (!transform_is_identity(placement.transform))
        transform_directions(entity, placement.transform);
    if (placement.transform.is_mirrored) hanging_align(entity);
    FOR_EACH_NODE (passenger, node_get(entity, "Passengers")) entity_place(passenger, placement);
}

void entity_set_position(nbt_node_t *entity, point_t position) {
    if (!node_is(entity, NBT_COMPOUND)) return;
    node_put_point(entity, "Pos", position);
    // Some mods store the bounding box, and would trust it over Pos.
    node_take(entity, "AABB");
    hanging_align(entity);
    node_assign_triple(entity, SLEEPING, point_floor(position));
    node_assign_point(node_get(entity, "sleeping_pos"), point_floor(position));
    FOR_EACH_NODE (passenger, node_get(entity, "Passengers")) {
        point_t seat;
        const bool is_near = node_read_point(node_get(passenger, "Pos"), &seat) &&
                             point_is_within(point_subtract(seat, position), PASSENGER_REACH);
        entity_set_position(passenger, is_near ? seat : position);
    }
}
