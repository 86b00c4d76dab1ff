// A model takes its elements from its nearest ancestor that has any, and its textures from the
// whole chain of parents. The two halves are baked and cached apart. Geometry depends only on that
// ancestor and the rotation, so all stairs share it. Materials, a sprite and a render layer for
// each face, depend only on the model, so all its rotations share them. A part pairs them face by
// face into templates, and leaves out faces with no area or no texture.
#include "content/model/parts.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { CELL = 16, BY_ALPHA = -1 };

// The texture and render layer that a model gives to one face of its elements.
typedef struct material {
    int sprite; // NO_SPRITE if the face is left out
    layer_t layer;
} material_t;

bool parts_find_sprite(parts_t *parts, texture_ref_t texture, int *sprite, cr_error *error) {
    resource_name_t name;
    *sprite = SPRITE_PLACEHOLDER;
    if (!texture_ref_resolve(texture, parts->packs, &name)) return true;
    return atlas_add(&parts->models->atlas, parts->packs, name.text, sprite, error);
}

// The layer that Forge's `render_type` asks for, or BY_ALPHA.
static int declared_layer(const model_file_t *model) {
    const char *type = json_string(model_file_owner(model, "render_type"), "render_type");
    if (!type) return BY_ALPHA;
    if (strstr(type, "translucent") || strstr(type, "tripwire")) return LAYER_TRANSLUCENT;
    if (strstr(type, "cutout")) return LAYER_CUTOUT;
    if (strstr(type, "solid")) return LAYER_SOLID;
    return BY_ALPHA;
}

// The texture for a face whose variable is undefined. A pack may replace the parent of a built-in
// model with one that uses other variables. That is no mistake, so any of the model's textures is
// used, with no warning.
static texture_ref_t fallback_texture(const model_file_t *model, const model_face_t *face,
                                      const char *undefined) {
    const bool is_own = model->faces.items != NULL;
    if (model->resource.level == LEVEL_BUILT_IN &&
        model_file_shape(model)->resource.level > LEVEL_BUILT_IN) {
        JSON_FOR_EACH (entry, json_any(model->json.root, "textures")) {
            const texture_ref_t texture = model_file_texture(model, json_entry_key(entry));
            if (texture.owner) return texture;
        }
    }
    json_warn(&model->json, is_own ? face->source : model->json.root,
              is_own ? "texture" : "textures", "the texture variable '#%.80s' is not defined",
              undefined);
    return model_file_texture(model, "particle");
}

// Modelling tools write "#missing" on faces that were never meant to be seen.
static bool resolve_material(parts_t *parts, const model_file_t *model, const model_face_t *face,
                             material_t *material, cr_error *error) {
    texture_ref_t texture = model_file_texture(model, face->variable);
    const bool is_unseen = !texture.owner && !strcmp(face->variable, "missing");
    *material = (material_t){is_unseen ? NO_SPRITE : SPRITE_PLACEHOLDER, LAYER_SOLID};
    if (!texture.owner && !is_unseen) texture = fallback_texture(model, face, texture.variable);
    if (!texture.owner) return true;
    if (!parts_find_sprite(parts, texture, &material->sprite, error)) return false;
    material->layer = parts->models->atlas.sprites.items[material->sprite].layer;
    const int declared = declared_layer(model);
    if (texture.force_translucent) material->layer = LAYER_TRANSLUCENT;
    else if (declared != BY_ALPHA && material->layer != LAYER_SOLID)
        material->layer = (layer_t)declared;
    return true;
}

// Gives the index of the first of the model's materials. A model has few texture variables for its
// many faces, so each variable is resolved once.
static bool resolve_materials(parts_t *parts, const model_file_t *model, model_faces_t faces,
                              int *first, cr_error *error) {
    *first = map_get(&parts->first_material, (uint64_t)model->id);
    if (*first != MAP_ABSENT) return true;
    *first = parts->materials.count;
    if (!array_reserve(&parts->materials, faces.count)) return fail_no_memory(error);
    if (!map_put(&parts->first_material, (uint64_t)model->id, *first)) return fail_no_memory(error);
    for (int i = 0; i < faces.count; i++) {
        material_t *material = &parts->materials.items[parts->materials.count++];
        const text_t variable = text_of(faces.items[i].variable);
        const int same = name_map_get(&parts->latest_material, variable);
        if (same >= *first) { // an earlier face of this model has the same variable
            *material = parts->materials.items[same];
            continue;
        }
        if (!name_map_put(&parts->latest_material, variable, *first + i))
            return fail_no_memory(error);
        if (!resolve_material(parts, model, &faces.items[i], material, error)) return false;
    }
    return true;
}

static bool place_face(coverage_table_t *covers, const model_face_t *face,
                       model_rotation_t rotation, geometry_t *quad) {
    *quad = (geometry_t){
        .emission = face->emission, .shade_facing = face->shade_facing, .tinted = face->tinted};
    quad->has_area = geometry_place(quad, &face->shape, rotation);
    if (!quad->has_area) return false;
    quad->needs = coverage_needed_by(covers, quad);
    quad->gives = coverage_given_by(covers, quad);
    return true;
}

static uint64_t key_of(const model_file_t *model, model_rotation_t rotation) {
    uint32_t bytes = 0;
    memcpy(&bytes, &rotation, sizeof rotation);
    return (uint64_t)model->id << 32 | bytes;
}

static bool find_geometry(parts_t *parts, const model_file_t *shape, model_rotation_t rotation,
                          int *first) {
    *first = map_get(&parts->by_shape, key_of(shape, rotation));
    if (*first != MAP_ABSENT) return true;
    *first = parts->models->geometry.count;
    if (!array_reserve(&parts->models->geometry, shape->faces.count)) return false;
    for (int i = 0; i < shape->faces.count; i++) {
        geometry_t *quad = &parts->models->geometry.items[parts->models->geometry.count++];
        place_face(&parts->models->coverage_masks, &shape->faces.items[i], rotation, quad);
    }
    return map_put(&parts->by_shape, key_of(shape, rotation), *first);
}

static bool add_template(models_t *models, part_t *part, template_t added) {
    const geometry_t *quad = &models->geometry.items[added.geometry];
    part->count++;
    part->pack_level =
        max_int(part->pack_level, models->atlas.sprites.items[added.sprite].pack_level);
    if (added.layer == LAYER_SOLID)
        part->covers[quad->facing] =
            coverage_union(&models->coverage_masks, part->covers[quad->facing], quad->gives);
    return array_push(&models->templates, added);
}

static bool is_cube(model_faces_t faces) {
    for (int i = 0; i < faces.count; i++)
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            if (faces.items[i].shape.from[axis] != 0 || faces.items[i].shape.to[axis] != CELL)
                return false;
    return true;
}

static bool bake(parts_t *parts, const model_file_t *model, const model_file_t *shape,
                 model_rotation_t rotation, cr_error *error) {
    const bool smooth =
        json_flag(model_file_owner(model, "ambientocclusion"), "ambientocclusion", true);
    int materials = 0;
    int geometry = 0;
    if (!resolve_materials(parts, model, shape->faces, &materials, error)) return false;
    if (!find_geometry(parts, shape, rotation, &geometry)) return fail_no_memory(error);
    // A pack that has its own copy of the plain cube has not thereby changed every block.
    const int shape_level = is_cube(shape->faces) ? LEVEL_BUILT_IN : shape->resource.level;
    const int model_level = max_int(model->resource.level, shape_level);
    part_t part = {.first = parts->models->templates.count, .pack_level = model_level};
    for (int i = 0; i < shape->faces.count; i++) {
        const material_t material = parts->materials.items[materials + i];
        if (!parts->models->geometry.items[geometry + i].has_area || material.sprite == NO_SPRITE)
            continue;
        const template_t added = {.geometry = geometry + i,
                                  .sprite = material.sprite,
                                  .layer = (uint8_t)material.layer,
                                  .smooth = smooth,
                                  .model_level = (uint8_t)model_level,
                                  .model = model->id + 1};
        if (!add_template(parts->models, &part, added)) return fail_no_memory(error);
    }
    assert(part.first + part.count == parts->models->templates.count);
    if (!array_push(&parts->items, part)) return fail_no_memory(error);
    return true;
}

bool parts_get(parts_t *parts, const model_file_t *model, model_rotation_t rotation, int *part,
               cr_error *error) {
    *part = map_get(&parts->by_model, key_of(model, rotation));
    if (*part != MAP_ABSENT) return true;
    *part = NO_PART;
    const model_file_t *shape = model_file_shape(model);
    if (!shape) return true;

    const bool is_built_in =
        model->resource.level == LEVEL_BUILT_IN && shape->resource.level == LEVEL_BUILT_IN;
    const int used = max_int(parts->models->templates.count, parts->materials.count);
    if (max_int(used, parts->models->geometry.count) + shape->faces.count >
        TEMPLATE_LIMIT - (is_built_in ? FLUID_TEMPLATE_ROOM : BUILT_IN_TEMPLATE_ROOM)) {
        error_set(error, CR_DAMAGED, "it takes the packs past their limit of %d faces",
                  TEMPLATE_LIMIT - BUILT_IN_TEMPLATE_ROOM);
        return resource_reject(model->resource, error);
    }
    *part = parts->items.count;
    if (!bake(parts, model, shape, rotation, error)) return false;
    if (!map_put(&parts->by_model, key_of(model, rotation), *part)) return fail_no_memory(error);
    return true;
}

static bool add_box(models_t *models, const shape_box_t *box, int sprite, part_t *part) {
    model_face_t face = {.shade_facing = FACE_NONE};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        face.shape.from[axis] = box->min[axis] * CELL;
        face.shape.to[axis] = box->max[axis] * CELL;
    }
    for (int side = 0; side < FACE_COUNT; side++) {
        geometry_t quad;
        face.shape.face = face.shape.cull_face = side;
        if (!place_face(&models->coverage_masks, &face, (model_rotation_t){0}, &quad)) continue;
        if (!geometry_is_on_face(&quad)) quad.cull_face = FACE_NONE;
        const template_t added = {.geometry = models->geometry.count,
                                  .sprite = sprite,
                                  .layer = (uint8_t)models->atlas.sprites.items[sprite].layer,
                                  .smooth = true};
        if (!array_push(&models->geometry, quad)) return false;
        if (!add_template(models, part, added)) return false;
    }
    return true;
}

bool parts_get_boxes(parts_t *parts, shape_t shape, int sprite, int *part, cr_error *error) {
    const uintptr_t key[] = {(uintptr_t)shape.boxes, (uintptr_t)sprite};
    const text_t bytes = {(const char *)key, sizeof key};
    *part = name_map_get(&parts->by_boxes, bytes);
    if (*part != MAP_ABSENT) return true;
    *part = NO_PART;
    part_t added = {.first = parts->models->templates.count};
    if (added.first + shape.count * FACE_COUNT > TEMPLATE_LIMIT - BUILT_IN_TEMPLATE_ROOM)
        return true;
    for (int i = 0; i < shape.count; i++)
        if (!add_box(parts->models, &shape.boxes[i], sprite, &added)) return fail_no_memory(error);
    *part = parts->items.count;
    if (!array_push(&parts->items, added)) return fail_no_memory(error);
    if (!name_map_put(&parts->by_boxes, bytes, *part)) return fail_no_memory(error);
    return true;
}

bool parts_start(parts_t *parts, models_t *models, const pack_stack_t *packs, cr_error *error) {
    *parts = (parts_t){.models = models, .packs = packs};
    int placeholder = 0;
    if (!parts_get_boxes(parts, SHAPE_CUBE, SPRITE_PLACEHOLDER, &placeholder, error)) return false;
    assert(placeholder == PART_PLACEHOLDER);
    return true;
}

void parts_free(parts_t *parts) {
    free(parts->items.items);
    free(parts->materials.items);
    name_map_free(&parts->latest_material);
    map_free(&parts->by_model);
    map_free(&parts->by_shape);
    map_free(&parts->first_material);
    name_map_free(&parts->by_boxes);
}
