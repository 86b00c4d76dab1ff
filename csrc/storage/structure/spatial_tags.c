#include "storage/structure/spatial_tags.h"

#include "base/numbers.h"
#include "codec/nbt_values.h"
#include "storage/upgrade/steps.h"

static triple_t CELL_NAMES = {"X", "Y", "Z"};

static double number_of(nbt_t tag) {
    if (tag.type >= NBT_BYTE && tag.type <= NBT_LONG) return (double)nbt_integer(tag, 0);
    if (tag.type != NBT_FLOAT && tag.type != NBT_DOUBLE) return NAN;
    return nbt_take_real(&tag.payload, tag.type);
}

static bool make_point(const double values[AXIS_COUNT], point_t *point) {
    const point_t made = {values[AXIS_X], values[AXIS_Y], values[AXIS_Z]};
    if (!isfinite(made.x) || !isfinite(made.y) || !isfinite(made.z)) return false;
    *point = made;
    return true;
}

static int32_t saturated(double value) { return (int32_t)fmax(fmin(value, INT32_MAX), INT32_MIN); }

bool nbt_read_point(nbt_t tag, point_t *point) {
    if (nbt_count(tag) != AXIS_COUNT) return false;
    double values[AXIS_COUNT];
    nbt_cursor_t cursor = nbt_children(tag);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        nbt_t item;
        nbt_next(&cursor, &item);
        values[axis] = tag.type == NBT_INT_ARRAY ? nbt_int_at(tag, axis) : number_of(item);
    }
    return make_point(values, point);
}

bool node_read_point(nbt_node_t *node, point_t *point) {
    if (node_is(node, NBT_INT_ARRAY)) return nbt_read_point(node->tag, point);
    double values[AXIS_COUNT];
    return node_read_numbers(node, values, AXIS_COUNT) && make_point(values, point);
}

void nbt_put_point(buffer_t *out, const char *name, point_t point) {
    nbt_begin_list(out, name, NBT_DOUBLE, AXIS_COUNT);
    nbt_put_double(out, NULL, point.x);
    nbt_put_double(out, NULL, point.y);
    nbt_put_double(out, NULL, point.z);
}

void node_put_point(nbt_node_t *compound, const char *name, point_t point) {
    nbt_node_t *list = node_ensure(compound, name, NBT_LIST);
    node_assign(list, node_create(list, NBT_LIST));
    node_put_real(list, "", NBT_DOUBLE, point.x);
    node_put_real(list, "", NBT_DOUBLE, point.y);
    node_put_real(list, "", NBT_DOUBLE, point.z);
}

void node_assign_number(nbt_node_t *node, double value) {
    const double old = node_number(node, NAN);
    if (isnan(old) || old == value) return;
    nbt_node_t *scratch = node_create(node, NBT_LIST);
    const nbt_type_t type = node->tag.type;
    if (node_is_integer(node))
        node_assign(node, node_put_integer(scratch, "", type, saturated(value)));
    else node_assign(node, node_put_real(scratch, "", type, value));
}

bool node_read_numbers(nbt_node_t *list, double *values, int count) {
    if (!node_is(list, NBT_LIST)) return false;
    nbt_node_t *item = node_first(list);
    for (int i = 0; i < count; i++, item = item->next) {
        if (!item) return false;
        values[i] = node_number(item, NAN);
        if (!isfinite(values[i])) return false;
    }
    return item == NULL;
}

void node_assign_numbers(nbt_node_t *list, const double *values, int count) {
    nbt_node_t *item = node_first(list);
    for (int i = 0; i < count && item; i++, item = item->next) node_assign_number(item, values[i]);
}

void node_assign_point(nbt_node_t *node, point_t point) {
    if (!node_is(node, NBT_INT_ARRAY)) {
        node_assign_numbers(node, (const double[]){point.x, point.y, point.z}, AXIS_COUNT);
        return;
    }
    const int32_t values[AXIS_COUNT] = {saturated(point.x), saturated(point.y), saturated(point.z)};
    node_assign(node, node_put_ints(node_create(node, NBT_LIST), "", values, AXIS_COUNT));
}

bool node_read_triple(nbt_node_t *compound, triple_t names, point_t *point) {
    double values[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        values[axis] = node_number(node_get(compound, names[axis]), NAN);
        if (isnan(values[axis])) return false;
    }
    return make_point(values, point);
}

void node_assign_triple(nbt_node_t *compound, triple_t names, point_t point) {
    node_assign_number(node_get(compound, names[AXIS_X]), point.x);
    node_assign_number(node_get(compound, names[AXIS_Y]), point.y);
    node_assign_number(node_get(compound, names[AXIS_Z]), point.z);
}

bool node_read_cell(nbt_node_t *node, point_t *cell) {
    if (node_is(node, NBT_COMPOUND)) return node_read_triple(node, CELL_NAMES, cell);
    return node_read_point(node, cell);
}

void node_assign_cell(nbt_node_t *node, point_t cell) {
    if (node_is(node, NBT_COMPOUND)) node_assign_triple(node, CELL_NAMES, cell);
    else node_assign_point(node, cell);
}

void node_visit_path(nbt_node_t *node, text_t path, node_visitor_t *visitor, void *context) {
    if (!node) return;
    if (path.length == 0) {
        visitor(node, context);
        return;
    }
    const text_t name = text_split(&path, '/');
    if (!text_equals(name, "*")) {
        node_visit_path(node_find(node, name), path, visitor, context);
        return;
    }
    FOR_EACH_NODE (child, node) node_visit_path(child, path, visitor, context);
}

int face_transformed(int face, transform_t transform) {
    assert(face >= 0 && face < FACE_COUNT);
    if (face_axis(face) == AXIS_Y) return face;
    const int *normal = FACE_NORMALS[face];
    const point_t turned =
        transform_vector(transform, (point_t){normal[AXIS_X], 0, normal[AXIS_Z]});
    return turned.x != 0 ? face_along(AXIS_X, turned.x > 0) : face_along(AXIS_Z, turned.z > 0);
}

void node_transform_face(nbt_node_t *number, transform_t transform) {
    const int64_t face = node_integer(number, -1);
    if (face < 0 || face >= FACE_COUNT) return;
    node_assign_number(number, face_transformed((int)face, transform));
}

void node_transform_state(nbt_node_t *state, transform_t transform) {
    nbt_node_t *properties = node_get(state, "Properties");
    if (!properties) properties = node_get(state, "properties");
    FOR_EACH_NODE (property, properties) {
        if (!node_is(property, NBT_STRING)) continue;
        const property_pair_t pair = property_transformed(
            (property_pair_t){property->tag.name, node_text(property)}, transform);
        node_assign_text(property, pair.value);
        property->tag.name = pair.key;
    }
}
