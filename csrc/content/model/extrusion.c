// The front and the back are whole squares, which the texture's alpha cuts to shape. An edge is a
// strip along a run of visible pixels that all have an empty neighbour on the same side. It shows
// those pixels themselves, so an edge that only some frames of an animation have is cut away in the
// others.
#include "content/model/extrusion.h"

#include "base/numbers.h"

// A larger sprite takes its outline from a mipmap, which bounds the number of quads.
enum { FINEST_OUTLINE = 64, OUTLINED_FRAME_LIMIT = 32, FAINTEST_ALPHA = 10 };

#define UNITS 16.0f
#define LAYER_STEP 0.02f // in sixteenths of a block

typedef struct {
    const sprite_t *sprite;
    int level;
    int size[2]; // of a frame at that level, without its padding
} outline_t;

static element_face_t slab_face(int face, int layer) {
    const float half = 0.5f + LAYER_STEP * (float)layer;
    return (element_face_t){.from = {0, 0, UNITS / 2 - half},
                            .to = {UNITS, UNITS, UNITS / 2 + half},
                            .face = face,
                            .cull_face = FACE_NONE};
}

// The texture is projected straight through the slab. An edge takes the middle of its pixels.
static bool add_quad(item_model_t *model, const element_face_t *face, int sprite, uint32_t tint,
                     float half_pixel) {
    item_quad_t quad = {.geometry.shade_facing = FACE_NONE, .sprite = sprite, .tint = tint};
    geometry_place(&quad.geometry, face, (model_rotation_t){0});
    const int *normal = FACE_NORMALS[face->face];
    for (int corner = 0; corner < QUAD_CORNERS; corner++) {
        const float *point = quad.geometry.position[corner];
        quad.geometry.uv[corner][0] = point[AXIS_X] - (float)normal[AXIS_X] * half_pixel;
        quad.geometry.uv[corner][1] = 1 - point[AXIS_Y] + (float)normal[AXIS_Y] * half_pixel;
    }
    return array_push(&model->quads, quad);
}

bool extrusion_add_faces(item_model_t *model, int sprite, int layer, uint32_t tint) {
    const element_face_t front = slab_face(FACE_SOUTH, layer);
    const element_face_t back = slab_face(FACE_NORTH, layer);
    if (!add_quad(model, &front, sprite, tint, 0)) return false;
    return add_quad(model, &back, sprite, tint, 0);
}

// Here y counts upwards, as it does in the model.
static bool is_visible(const outline_t *outline, const uint8_t *pixels, int x, int y) {
    if (x < 0 || y < 0 || x >= outline->size[AXIS_X] || y >= outline->size[AXIS_Y]) return false;
    const int row = outline->size[AXIS_Y] - 1 - y;
    const int index = row * (outline->sprite->size.width >> outline->level) + x;
    return pixels[index * IMAGE_CHANNELS + IMAGE_ALPHA] > FAINTEST_ALPHA;
}

static bool is_edge(const outline_t *outline, const int pixel[2], int face) {
    const int x = pixel[AXIS_X];
    const int y = pixel[AXIS_Y];
    const int *normal = FACE_NORMALS[face];
    const int frames = min_int(outline->sprite->animation.frame_count, OUTLINED_FRAME_LIMIT);
    for (int frame = 0; frame < frames; frame++) {
        const uint8_t *pixels = sprite_level(outline->sprite, frame, outline->level);
        if (!is_visible(outline, pixels, x, y)) continue;
        if (!is_visible(outline, pixels, x + normal[AXIS_X], y + normal[AXIS_Y])) return true;
    }
    return false;
}

static bool add_edges_facing(item_model_t *model, const outline_t *outline, element_face_t face,
                             int sprite, uint32_t tint) {
    const int across = face_axis(face.face);
    const int along = across == AXIS_X ? AXIS_Y : AXIS_X;
    const float line_step = UNITS / (float)outline->size[across];
    const float run_step = UNITS / (float)outline->size[along];
    int pixel[2];
    for (pixel[across] = 0; pixel[across] < outline->size[across]; pixel[across]++) {
        face.from[across] = (float)pixel[across] * line_step;
        face.to[across] = face.from[across] + line_step;
        for (pixel[along] = 0; pixel[along] < outline->size[along]; pixel[along]++) {
            const int start = pixel[along];
            while (is_edge(outline, pixel, face.face)) pixel[along]++;
            if (pixel[along] == start) continue;
            face.from[along] = (float)start * run_step;
            face.to[along] = (float)pixel[along] * run_step;
            if (!add_quad(model, &face, sprite, tint, line_step / UNITS / 2)) return false;
            model->edge_count++;
        }
    }
    return true;
}

bool extrusion_add_edges(item_model_t *model, int sprite, int layer, uint32_t tint) {
    static const int SIDES[] = {FACE_DOWN, FACE_UP, FACE_WEST, FACE_EAST};
    const sprite_t *image = &model->atlas->sprites.items[sprite];
    const int level = max_int(image->first_level, sprite_level_within(image, FINEST_OUTLINE));
    const outline_t outline = {image,
                               level,
                               {max_int(image->animation.frame_width >> level, 1),
                                max_int(image->animation.frame_height >> level, 1)}};
    for (int i = 0; i < COUNT_OF(SIDES); i++)
        if (!add_edges_facing(model, &outline, slab_face(SIDES[i], layer), sprite, tint))
            return false;
    return true;
}
