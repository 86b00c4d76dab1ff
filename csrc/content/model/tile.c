#include "content/model/tile.h"

#include <math.h>

#include "base/numbers.h"

// The world's directions that run to the right and downwards in a picture of each side.
static const int RIGHTWARDS[FACE_COUNT] = {FACE_EAST, FACE_EAST,  FACE_WEST,
                                           FACE_EAST, FACE_SOUTH, FACE_NORTH};
static const int DOWNWARDS[FACE_COUNT] = {FACE_NORTH, FACE_SOUTH, FACE_DOWN,
                                          FACE_DOWN,  FACE_DOWN,  FACE_DOWN};

#define EDGE_ON 1e-4f
#define SAME_DEPTH 1e-3f

typedef struct {
    const tile_def_t *def;
    paint_t *pixels;
    float nearness[TILE_PIXELS];
} easel_t;

// A quad's corner in the picture, and on its texture. All five vary linearly across the quad.
enum { ACROSS, DOWN, NEARNESS, TEXTURE_U, TEXTURE_V, MEASURE_COUNT };
typedef float corner_t[MEASURE_COUNT];

paint_t paint_scaled(paint_t paint, float factor) {
    for (int i = 0; i < IMAGE_CHANNELS; i++) paint.channels[i] *= factor;
    return paint;
}

void paint_store(paint_t paint, uint8_t bytes[IMAGE_CHANNELS]) {
    const float alpha = paint.channels[IMAGE_ALPHA];
    for (int i = 0; i < IMAGE_CHANNELS; i++) {
        const float share = i == IMAGE_ALPHA || alpha == 0 ? alpha : paint.channels[i] / alpha;
        bytes[i] = (uint8_t)lroundf(fminf(share, 1) * UINT8_MAX);
    }
}

static float towards(const float position[AXIS_COUNT], int face) {
    const float along = position[face_axis(face)];
    return face_is_positive(face) ? along : 1 - along;
}

static void project(const geometry_t *quad, int index, int side, corner_t corner) {
    corner[ACROSS] = towards(quad->position[index], RIGHTWARDS[side]);
    corner[DOWN] = towards(quad->position[index], DOWNWARDS[side]);
    corner[NEARNESS] = towards(quad->position[index], side);
    corner[TEXTURE_U] = quad->uv[index][0];
    corner[TEXTURE_V] = quad->uv[index][1];
}

// From the first frame, in the mipmap that is nearest the tile's size.
static const uint8_t *texel_at(const sprite_t *sprite, float u, float v) {
    int level = 0;
    while (min_int(sprite->size.width, sprite->size.height) >> level > TILE_SIDE) level++;
    const int width = sprite->animation.frame_width;
    const int height = sprite->animation.frame_height;
    const int x = clamp_int((int)(u * (float)width), 0, width - 1) >> level;
    const int y = clamp_int((int)(v * (float)height), 0, height - 1) >> level;
    return sprite->frames + chain_offset(sprite->size, level) +
           (size_t)(y * (sprite->size.width >> level) + x) * IMAGE_CHANNELS;
}

static paint_t paint_of(const tile_def_t *def, const face_entry_t *entry, const corner_t point) {
    const models_t *models = def->models;
    const template_t *face = &models->templates.items[entry->template_index];
    const uint8_t *texel =
        texel_at(&models->atlas.sprites.items[face->sprite], point[TEXTURE_U], point[TEXTURE_V]);
    const int kind = entry->sampling >> SAMPLE_TINT_SHIFT;
    const uint16_t tint =
        kind == TINT_FIXED ? entry->tint : pack_tint(biome_colour(models, kind, def->biome));
    const float given = (float)texel[IMAGE_ALPHA] / UINT8_MAX;
    const float alpha = face->layer == LAYER_SOLID    ? 1
                        : face->layer == LAYER_CUTOUT ? roundf(given)
                                                      : given;
    paint_t paint = {.channels[IMAGE_ALPHA] = alpha};
    for (int i = 0; i < IMAGE_ALPHA; i++)
        paint.channels[i] = (float)texel[i] / UINT8_MAX * tint_channel(tint, i) * alpha;
    return paint;
}

static void dab(easel_t *easel, int pixel, paint_t paint, float nearness) {
    const bool is_in_front = nearness > easel->nearness[pixel] - SAME_DEPTH;
    if (paint.channels[IMAGE_ALPHA] == 0) return;
    easel->pixels[pixel] = is_in_front ? paint_over(paint, easel->pixels[pixel])
                                       : paint_over(easel->pixels[pixel], paint);
    if (is_in_front) easel->nearness[pixel] = nearness;
}

// A quad is a parallelogram, spanned by the two edges from its first corner.
static void draw_quad(easel_t *easel, const face_entry_t *entry) {
    const geometry_t *quad = models_geometry(easel->def->models, (int)entry->template_index);
    corner_t origin, one, other;
    project(quad, 0, easel->def->side, origin);
    project(quad, 1, easel->def->side, one);
    project(quad, QUAD_CORNERS - 1, easel->def->side, other);
    for (int i = 0; i < MEASURE_COUNT; i++) {
        one[i] -= origin[i];
        other[i] -= origin[i];
    }
    const float area = one[ACROSS] * other[DOWN] - one[DOWN] * other[ACROSS];
    if (area > -EDGE_ON) return; // with y downwards, a face that looks at the viewer is negative
    for (int pixel = 0; pixel < TILE_PIXELS; pixel++) {
        const int row = pixel / TILE_SIDE;
        const float x = ((float)(pixel % TILE_SIDE) + 0.5f) / TILE_SIDE - origin[ACROSS];
        const float y = ((float)row + 0.5f) / TILE_SIDE - origin[DOWN];
        const float s = (x * other[DOWN] - y * other[ACROSS]) / area;
        const float t = (y * one[ACROSS] - x * one[DOWN]) / area;
        if (s < 0 || s >= 1 || t < 0 || t >= 1) continue;
        corner_t point;
        for (int i = 0; i < MEASURE_COUNT; i++) point[i] = origin[i] + s * one[i] + t * other[i];
        dab(easel, pixel, paint_of(easel->def, entry, point), point[NEARNESS]);
    }
}

void tile_draw(const tile_def_t *def, paint_t pixels[TILE_PIXELS]) {
    const models_t *models = def->models;
    const model_row_t *row = models_row(models, def->registry, def->state);
    easel_t easel = {def, pixels, {0}};
    for (int i = 0; i < TILE_PIXELS; i++) pixels[i] = (paint_t){0};
    if (!state_has(def->registry, def->state, TRAIT_VISIBLE)) return;
    for (const face_slot_t *slot = row->slots; slot < row->slots + SLOTS_PER_ROW; slot++) {
        for (uint32_t i = slot->first; i < slot->first + slot->count; i++)
            if (models->entries.items[i].first_roll == 0)
                draw_quad(&easel, &models->entries.items[i]);
    }
    if (def->registry->fluid[def->state] != FLUID_NONE)
        draw_quad(&easel, &models->fluid_models.items[row->fluid_model].faces[def->side]);
}

paint_t tile_mean(const tile_def_t *def) {
    paint_t pixels[TILE_PIXELS];
    paint_t sum = {0};
    tile_draw(def, pixels);
    for (int pixel = 0; pixel < TILE_PIXELS; pixel++)
        for (int i = 0; i < IMAGE_CHANNELS; i++) sum.channels[i] += pixels[pixel].channels[i];
    return paint_scaled(sum, 1.0f / TILE_PIXELS);
}
