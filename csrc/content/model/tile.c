#include "content/model/tile.h"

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
    rgba_t *pixels;
    float nearness[TILE_PIXELS];
} framebuffer_t;

// A quad's corner in the picture, and on its texture. All five vary linearly across the quad.
enum { ACROSS, DOWN, NEARNESS, TEXTURE_U, TEXTURE_V, ATTRIBUTE_COUNT };
typedef float vertex_t[ATTRIBUTE_COUNT];

rgba_t rgba_scaled(rgba_t colour, float factor) {
    for (int i = 0; i < IMAGE_CHANNELS; i++) colour.channels[i] *= factor;
    return colour;
}

void rgba_to_bytes(rgba_t colour, uint8_t bytes[IMAGE_CHANNELS]) {
    const float alpha = colour.channels[IMAGE_ALPHA];
    for (int i = 0; i < IMAGE_CHANNELS; i++) {
        const float share = i == IMAGE_ALPHA || alpha == 0 ? alpha : colour.channels[i] / alpha;
        const float scaled = (share < 1 ? share : 1) * UINT8_MAX;
        bytes[i] = (uint8_t)(((int)(2 * scaled) + 1) / 2); // as lroundf, without the call
    }
}

static float towards(const float position[AXIS_COUNT], int face) {
    const float along = position[face_axis(face)];
    return face_is_positive(face) ? along : 1 - along;
}

static void project(const geometry_t *quad, int index, int side, vertex_t corner) {
    corner[ACROSS] = towards(quad->position[index], RIGHTWARDS[side]);
    corner[DOWN] = towards(quad->position[index], DOWNWARDS[side]);
    corner[NEARNESS] = towards(quad->position[index], side);
    corner[TEXTURE_U] = quad->uv[index][0];
    corner[TEXTURE_V] = quad->uv[index][1];
}

// What is the same for all of a quad's fragments.
typedef struct {
    const sprite_t *sprite;
    int level;             // the mipmap that is nearest the tile's size
    const uint8_t *texels; // of the first frame, at that level
    int layer;
    float tint[IMAGE_ALPHA];
} material_t;

static material_t material_of(const tile_def_t *def, const face_entry_t *entry) {
    const models_t *models = def->models;
    const template_t *face = &models->templates.items[entry->template_index];
    const sprite_t *sprite = &models->atlas.sprites.items[face->sprite];
    int level = sprite->dropped_levels;
    while (min_int(sprite->size.width, sprite->size.height) >> level > TILE_SIDE) level++;
    material_t material = {sprite, level, sprite_level(sprite, 0, level), .layer = face->layer};
    const int kind = entry->sampling >> SAMPLE_TINT_SHIFT;
    const uint16_t tint =
        kind == TINT_FIXED ? entry->tint : pack_tint(biome_colour(models, kind, def->biome));
    for (int i = 0; i < IMAGE_ALPHA; i++) material.tint[i] = tint_channel(tint, i);
    return material;
}

static const uint8_t *texel_at(const material_t *material, float u, float v) {
    const sprite_t *sprite = material->sprite;
    const int level = material->level;
    const int width = sprite->animation.frame_width;
    const int height = sprite->animation.frame_height;
    const int x = clamp_int((int)(u * (float)width), 0, width - 1) >> level;
    const int y = clamp_int((int)(v * (float)height), 0, height - 1) >> level;
    return material->texels + (size_t)(y * (sprite->size.width >> level) + x) * IMAGE_CHANNELS;
}

static rgba_t shade_fragment(const material_t *material, const vertex_t point) {
    const uint8_t *texel = texel_at(material, point[TEXTURE_U], point[TEXTURE_V]);
    rgba_t colour;
    for (int i = 0; i < IMAGE_CHANNELS; i++) colour.channels[i] = (float)texel[i] / UINT8_MAX;
    float alpha = colour.channels[IMAGE_ALPHA];
    if (material->layer == LAYER_SOLID) alpha = 1;
    else if (material->layer == LAYER_CUTOUT) alpha = alpha < 0.5f ? 0 : 1;
    for (int i = 0; i < IMAGE_ALPHA; i++)
        colour.channels[i] = colour.channels[i] * material->tint[i] * alpha;
    colour.channels[IMAGE_ALPHA] = alpha;
    return colour;
}

// Blends a fragment in front of the pixel, or behind it, by the depth buffer.
static void blend_fragment(framebuffer_t *framebuffer, int pixel, rgba_t colour, float nearness) {
    const bool is_in_front = nearness > framebuffer->nearness[pixel] - SAME_DEPTH;
    if (colour.channels[IMAGE_ALPHA] == 0) return;
    framebuffer->pixels[pixel] = is_in_front ? rgba_over(colour, framebuffer->pixels[pixel])
                                             : rgba_over(framebuffer->pixels[pixel], colour);
    if (is_in_front) framebuffer->nearness[pixel] = nearness;
}

// A quad is a parallelogram, spanned by the two edges from its first corner. Each pixel's centre is
// solved for its coordinates (s, t) along those edges, which then interpolate the attributes.
static void draw_quad(framebuffer_t *framebuffer, const face_entry_t *entry) {
    const geometry_t *quad = models_geometry(framebuffer->def->models, (int)entry->template_index);
    vertex_t origin, edge_s, edge_t;
    project(quad, 0, framebuffer->def->side, origin);
    project(quad, 1, framebuffer->def->side, edge_s);
    project(quad, QUAD_CORNERS - 1, framebuffer->def->side, edge_t);
    for (int i = 0; i < ATTRIBUTE_COUNT; i++) {
        edge_s[i] -= origin[i];
        edge_t[i] -= origin[i];
    }
    const float area = edge_s[ACROSS] * edge_t[DOWN] - edge_s[DOWN] * edge_t[ACROSS];
    if (area > -EDGE_ON) return; // back-facing: with y downwards, a front face has negative area
    const material_t material = material_of(framebuffer->def, entry);
    for (int pixel = 0; pixel < TILE_PIXELS; pixel++) {
        const int row = pixel / TILE_SIDE;
        const float x = ((float)(pixel % TILE_SIDE) + 0.5f) / TILE_SIDE - origin[ACROSS];
        const float y = ((float)row + 0.5f) / TILE_SIDE - origin[DOWN];
        const float s = (x * edge_t[DOWN] - y * edge_t[ACROSS]) / area;
        const float t = (y * edge_s[ACROSS] - x * edge_s[DOWN]) / area;
        if (s < 0 || s >= 1 || t < 0 || t >= 1) continue;
        vertex_t point;
        for (int i = 0; i < ATTRIBUTE_COUNT; i++)
            point[i] = origin[i] + s * edge_s[i] + t * edge_t[i];
        blend_fragment(framebuffer, pixel, shade_fragment(&material, point), point[NEARNESS]);
    }
}

void tile_draw(const tile_def_t *def, rgba_t pixels[TILE_PIXELS]) {
    const models_t *models = def->models;
    const face_list_t *faces = models_face_list(models, def->registry, def->state);
    framebuffer_t framebuffer = {def, pixels, {0}};
    for (int i = 0; i < TILE_PIXELS; i++) pixels[i] = (rgba_t){0};
    if (!state_has(def->registry, def->state, TRAIT_VISIBLE)) return;
    for (const face_slot_t *slot = faces->slots; slot < faces->slots + FACE_SLOT_COUNT; slot++) {
        for (uint32_t i = slot->first; i < slot->first + slot->count; i++)
            if (models->entries.items[i].random_min == 0)
                draw_quad(&framebuffer, &models->entries.items[i]);
    }
    if (def->registry->fluid[def->state] != FLUID_NONE)
        draw_quad(&framebuffer, &models->fluid_models.items[faces->fluid_model].faces[def->side]);
}

rgba_t tile_mean(const tile_def_t *def) {
    rgba_t pixels[TILE_PIXELS];
    rgba_t sum = {0};
    tile_draw(def, pixels);
    for (int pixel = 0; pixel < TILE_PIXELS; pixel++)
        for (int i = 0; i < IMAGE_CHANNELS; i++) sum.channels[i] += pixels[pixel].channels[i];
    return rgba_scaled(sum, 1.0f / TILE_PIXELS);
}
