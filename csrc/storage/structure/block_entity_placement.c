#include "storage/structure/block_entity_placement.h"

#include "base/numbers.h"

static const char *const CELL_PATHS[] = {
    "flower_pos",  "bees/*/entity_data/flower_pos", "bees/*/entity_data/hive_pos", "cursors/*/pos",
    "exit_portal",
};

bool block_entity_has_spatial_tags(text_t id) {
    static const char *const IDS[] = {"beehive", "decorated_pot",  "end_gateway",
                                      "piston",  "sculk_catalyst", "structure_block"};
    text_take_prefix(&id, "minecraft:");
    return text_is_one_of(id, IDS, COUNT_OF(IDS));
}

typedef struct {
    point_t corner;
    const int *size;
    placement_t placement;
    bool has_placed;
} cell_placer_t;

static void place_if_inside(nbt_node_t *node, void *context) {
    cell_placer_t *placer = context;
    point_t cell;
    if (!node_read_cell(node, &cell)) return;
    const point_t at = point_subtract(cell, placer->corner);
    const int *size = placer->size;
    if (at.x < 0 || at.y < 0 || at.z < 0) return;
    if (at.x >= size[AXIS_X] || at.y >= size[AXIS_Y] || at.z >= size[AXIS_Z]) return;
    node_assign_cell(node, place_cell(placer->placement, cell));
    placer->has_placed = true;
}

bool block_entity_place_cells(nbt_node_t *entity, point_t corner, const int size[AXIS_COUNT],
                              placement_t placement) {
    cell_placer_t placer = {corner, size, placement, false};
    for (int i = 0; i < COUNT_OF(CELL_PATHS); i++)
        node_visit_path(entity, text_of(CELL_PATHS[i]), place_if_inside, &placer);
    return placer.has_placed;
}

// A structure block that loads has a mirror and a rotation of its own, about its offset.
static void transform_loader(nbt_node_t *entity, transform_t transform) {
    static const char *const ROTATIONS[QUARTER_TURNS] = {"NONE", "CLOCKWISE_90", "CLOCKWISE_180",
                                                         "COUNTERCLOCKWISE_90"};
    const text_t mirror = node_text(node_get(entity, "mirror"));
    transform_t own = {0};
    if (text_equals(mirror, "FRONT_BACK")) own = MIRROR_X;
    if (text_equals(mirror, "LEFT_RIGHT")) own = MIRROR_Z;
    for (int turns = 0; turns < QUARTER_TURNS; turns++)
        if (text_equals(node_text(node_get(entity, "rotation")), ROTATIONS[turns]))
            own = transform_then(own, (transform_t){false, turns});
    own = transform_then(own, transform);
    node_put_text(entity, "mirror", text_of(own.is_mirrored ? "FRONT_BACK" : "NONE"));
    node_put_text(entity, "rotation", text_of(ROTATIONS[own.quarter_turns]));
}

static void transform_structure_block(nbt_node_t *entity, transform_t transform) {
    static triple_t OFFSET = {"posX", "posY", "posZ"};
    static triple_t SIZE = {"sizeX", "sizeY", "sizeZ"};
    point_t offset;
    point_t size;
    if (!node_read_triple(entity, OFFSET, &offset)) return;
    offset = transform_vector(transform, offset);
    if (text_equals(node_text(node_get(entity, "mode")), "LOAD")) {
        transform_loader(entity, transform);
    } else if (node_read_triple(entity, SIZE, &size)) {
        // The offset is that of the box's lowest cell.
        size = transform_vector(transform, size);
        offset = point_add(offset, (point_t){fmin(size.x + 1, 0), 0, fmin(size.z + 1, 0)});
        node_assign_triple(entity, SIZE, (point_t){fabs(size.x), size.y, fabs(size.z)});
    }
    node_assign_triple(entity, OFFSET, offset);
}

// They are the back, left, right and front: a list until 26.3, and then named.
static void mirror_sherds(nbt_node_t *sherds) {
    enum { SIDES = 4 };
    if (node_is(sherds, NBT_COMPOUND)) {
        nbt_node_t *left = node_take(sherds, "left");
        node_rename(sherds, "right", "left");
        node_put(sherds, "right", left);
        return;
    }
    if (!node_is(node_first(sherds), NBT_STRING)) return;
    text_t sides[SIDES];
    for (int i = 0; i < SIDES; i++) {
        const nbt_node_t *side = node_remove(sherds, node_first(sherds));
        sides[i] = side ? node_text(side) : text_of("minecraft:brick");
    }
    static const int MIRRORED[SIDES] = {0, 2, 1, 3};
    for (int i = 0; i < SIDES; i++) node_put_text(sherds, "", sides[MIRRORED[i]]);
}

static void transform_direction_name(nbt_node_t *name, void *transform) {
    if (!node_is(name, NBT_STRING)) return;
    const property_pair_t facing = {text_of("facing"), node_text(name)};
    node_assign_text(name, property_transformed(facing, *(const transform_t *)transform).value);
}

void block_entity_transform(nbt_node_t *entity, transform_t transform) {
    if (transform_is_identity(transform)) return;
    transform_structure_block(entity, transform);
    if (transform.is_mirrored) mirror_sherds(node_get(entity, "sherds"));
    node_visit_path(entity, text_of("cursors/*/facings/*"), transform_direction_name, &transform);
    // A block that a piston is moving.
    node_transform_state(node_get(entity, "blockState"), transform);
    node_transform_face(node_get(entity, "facing"), transform);
}
