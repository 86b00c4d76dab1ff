// Instanced drawing of whatever is not terrain: entities, the text of signs, cracks and the hand.
//
// A model's quads are uploaded once. In each frame, its instances are gathered into one batch for
// each pass, and a batch is one draw call.
#pragma once

#include "content/model/item_models.h"
#include "render/terrain/cascades.h"
#include "render/terrain/draw_list.h"
#include "render/ui/overlay.h"

typedef enum {
    BATCH_NEAR,    // opaque, and casts a shadow
    BATCH_FAR,     // opaque, and a sprite has no edges
    BATCH_BLENDED, // a translucent model
    BATCH_GLYPHS,
    BATCH_CRACKS,
    BATCH_HAND,
    BATCH_KINDS,
} batch_kind_t;

typedef struct {
    float rows[AXIS_COUNT][4];                // of its transform, to a position relative to the eye
    float uv_window[4];                       // an offset and a scale for the model's UVs
    colour_t colour;                          // of a glyph
    uint8_t sky_light, block_light, emission; // where 255 is the highest level
    uint8_t flash;                            // how white it is
} instance_t;

typedef struct {
    const item_model_t *model; // NULL for glyphs, which are unit squares
    batch_kind_t kind;
    int first_vertex, quad_count;
    ARRAY_OF(instance_t) instances;
    int first_instance;      // in the buffer
    float nearest, farthest; // of the instances, from the eye
} batch_t;

typedef struct {
    float position[AXIS_COUNT];
    float normal[AXIS_COUNT];
    float uv[2];
    colour_t tint;
} model_vertex_t;

// Zeroed, it is empty. Its GL objects are made when it first has something to draw.
typedef struct {
    ARRAY_OF(model_vertex_t) vertices;
    int uploaded_vertex_count;
    map_t first_vertex_by_model;
    ARRAY_OF(batch_t) batches;
    map_t batch_by_key;
    ARRAY_OF(int) used; // in this frame, in the order of first use

    GLuint vertex_array, vertex_buffer, instance_buffer;
    const atlas_t *item_atlas;
    int glyph_texture_size;
} batches_t;

void batches_free(batches_t *batches);

// An instance with a cell's light (chunk/column.h), and a model's own UVs.
instance_t instance_at(mat4 transform, uint8_t light);

// The model must last as long as the batches do. If memory runs out, the instance is left out.
void batches_add(batches_t *batches, const item_model_t *model, batch_kind_t kind,
                 const instance_t *instance);

// Call this after the frame's last batches_add, and batches_clear after its last draw.
void batches_upload(batches_t *batches, const quad_indices_t *indices);
void batches_clear(batches_t *batches);

bool batches_have(const batches_t *batches, batch_kind_t kind);

// These leave their own vertex array bound.
bool batches_draw(const batches_t *batches, batch_kind_t kind, int features,
                  cr_render_counts *counts, cr_error *error);
bool batches_draw_casters(const batches_t *batches, const cascades_t *cascades, int cascade,
                          cr_render_counts *counts, cr_error *error);
