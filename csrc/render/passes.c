#include "render/passes.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "render/gl/programs.h"

enum {
    SAMPLES = 4,
    SKY_CELLS = 12,                     // along each side of the sky's grid; must match sky.vert
    MULTISAMPLED_PIXEL_LIMIT = 1 << 25, // a gigabyte of samples
};

static bool draw(const renderer_t *renderer, const draw_list_t *list, int features,
                 cr_error *error) {
    if (list->calls.count == 0) return true;
    if (!program_use(SHADER_TERRAIN, features, error)) return false;
    draw_list_submit(list, &renderer->scene);
    // llvmpipe rasterises nothing until a flush. Flushing now lets it work while this thread
    // processes more vertices.
    if (gl_is_software()) glFlush();
    return true;
}

static bool draw_screen(renderer_t *renderer, shader_t shader, int features, int first_triangle,
                        int triangles, cr_error *error) {
    if (triangles == 0) return true;
    if (!program_use(shader, features, error)) return false;
    glBindVertexArray(renderer->indices.vertex_array);
    glDrawElements(GL_TRIANGLES, 3 * triangles, GL_UNSIGNED_SHORT,
                   (const void *)((size_t)first_triangle * 3 * sizeof(GLushort)));
    renderer->queue.counts.draw_calls++;
    return true;
}

static void start_opaque_state(void) {
    glDisable(GL_BLEND);
    glEnable(GL_CULL_FACE);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
}

static bool draw_casters(renderer_t *renderer, int cascade, cr_error *error) {
    static const int FEATURES[CAST_COUNT] = {
        [CAST_CUTOUT] = WITH_CUTOUT, [CAST_PLANTS] = WITH_CUTOUT | WITH_PLANT_FADE};
    shadow_maps_begin(&renderer->shadow_maps, cascade);
    for (int kind = 0; kind < CAST_COUNT; kind++) {
        const draw_list_t *list = &renderer->queue.casters[cascade][kind];
        if (list->calls.count == 0) continue;
        const GLuint program = program_use(SHADER_CASTER, FEATURES[kind], error);
        if (!program) return false;
        glUniform1i(glGetUniformLocation(program, "u_cascade"), cascade);
        draw_list_submit(list, &renderer->scene);
    }
    render_queue_t *queue = &renderer->queue;
    const bool ok =
        batches_draw_casters(&renderer->batches, &queue->cascades, cascade, &queue->counts, error);
    glBindVertexArray(renderer->indices.vertex_array);
    return ok;
}

// Depth clamping keeps the casters that lie between the light and a cascade's near plane.
bool pass_shadows(renderer_t *renderer, const frame_t *frame, cr_error *error) {
    if (!frame->def.graphics.shadows) return true;
    if (!shadow_maps_fit(&renderer->shadow_maps, renderer->queue.cascades.size, CASCADE_COUNT,
                         error))
        return false;
    start_opaque_state();
    glEnable(GL_DEPTH_CLAMP);
    bool ok = true;
    for (int i = 0; ok && i < renderer->queue.cascades.count; i++)
        ok = draw_casters(renderer, i, error);
    glDisable(GL_DEPTH_CLAMP);
    gl_bind_texture(UNIT_SHADOWS, GL_TEXTURE_2D_ARRAY, renderer->shadow_maps.texture);
    return ok;
}

// A window that is larger than the driver's textures is drawn smaller, and stretched.
static bool start_canvas(renderer_t *renderer, const frame_t *frame, cr_error *error) {
    const cr_render_def *def = &frame->def;
    const gl_limits_t limits = gl_limits();
    const int width = min_int(def->width, limits.picture_side);
    const int height = min_int(def->height, limits.picture_side);
    const bool is_multisampled =
        def->graphics.antialiasing && (int64_t)width * height <= MULTISAMPLED_PIXEL_LIMIT;
    if (!target_fit(&renderer->canvas, width, height,
                    is_multisampled ? clamp_int(limits.samples, 1, SAMPLES) : 1, error))
        return false;
    start_opaque_state();
    glViewport(0, 0, width, height);
    gl_clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (!frame->box_view) return true;
    GLfloat background[] = {0, 0, 0, 1};
    for (int i = 0; i < 3; i++) background[i] = (float)frame->box_view->background[i] / UINT8_MAX;
    glClearBufferfv(GL_COLOR, 0, background);
    return true;
}

// Copies the canvas into textures that shaders can read, and binds them.
static bool copy_canvas(renderer_t *renderer, GLbitfield buffers, cr_error *error) {
    const target_t *canvas = &renderer->canvas;
    if (!target_fit(&renderer->copy, canvas->width, canvas->height, 1, error)) return false;
    target_copy(canvas, &renderer->copy, buffers);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->framebuffer);
    gl_bind_texture(UNIT_SCENE, GL_TEXTURE_2D, renderer->copy.colour);
    gl_bind_texture(UNIT_SCENE_DEPTH, GL_TEXTURE_2D, renderer->copy.depth);
    return true;
}

static int terrain_features(const frame_t *frame) {
    const cr_graphics *graphics = &frame->def.graphics;
    return (graphics->smooth_mipmaps ? WITH_SMOOTH_MIPMAPS : 0) |
           (graphics->shadows ? WITH_SHADOWS : 0) |
           (frame->medium != FLUID_NONE ? WITH_SUBMERGED : 0) |
           (graphics->debug >= CR_DEBUG_WIREFRAME ? WITH_DEBUG : 0);
}

static int sky_features(const frame_t *frame) {
    const cr_graphics *graphics = &frame->def.graphics;
    return (graphics->clouds ? WITH_CLOUDS : 0) | (graphics->fine_sky ? WITH_FINE_SKY : 0) |
           (graphics->stars && frame->atmosphere.star_brightness > 0 ? WITH_STARS : 0);
}

static int lod_features(const frame_t *frame) { return frame->has_lod ? WITH_LOD : 0; }

static int water_features(const frame_t *frame) {
    const int reflections = frame->def.graphics.reflections;
    if (reflections < CR_REFLECT_WAVES) return reflections ? WITH_SKY_REFLECTION : 0;
    const bool shows_land = reflections == CR_REFLECT_LAND && frame->medium == FLUID_NONE;
    return WITH_WAVES | (sky_features(frame) & ~WITH_STARS) |
           (shows_land ? WITH_LAND_REFLECTION | lod_features(frame) : 0);
}

bool pass_lod(renderer_t *renderer, const frame_t *frame, cr_error *error) {
    if (!frame->has_lod) return true;
    const int features = water_features(frame) & ~(WITH_LAND_REFLECTION | WITH_LOD);
    const target_t *canvas = &renderer->canvas;
    if (!start_canvas(renderer, frame, error)) return false;
    if (!program_use(SHADER_LOD, features, error)) return false;
    cr_render_counts *counts = &renderer->queue.counts;
    counts->far_quads =
        lod_renderer_draw(&renderer->lod_renderer, lod_coarseness(&frame->def.graphics));
    counts->quads += counts->far_quads;
    counts->draw_calls++;
    if (!target_fit(&renderer->backdrop, canvas->width, canvas->height, 1, error)) return false;
    target_copy(canvas, &renderer->backdrop,
                GL_COLOR_BUFFER_BIT | (renderer->keeps_depth ? GL_DEPTH_BUFFER_BIT : 0));
    gl_bind_texture(UNIT_LOD_BACKDROP, GL_TEXTURE_2D, renderer->backdrop.colour);
    glBindVertexArray(renderer->indices.vertex_array);
    return true;
}

// Where a model has one face exactly over another, the later face must win. Solid quads are drawn
// in reverse order, so they use GL_LESS. Cut-outs are drawn in order, and use GL_LEQUAL.
static bool draw_zone(const renderer_t *renderer, zone_t zone, int features, cr_error *error) {
    const draw_list_t *lists = renderer->queue.opaque[zone];
    glDepthFunc(GL_LESS);
    if (!draw(renderer, &lists[PASS_LEAVES], features | WITH_CUTOUT, error)) return false;
    if (!draw(renderer, &lists[PASS_FILLED_LEAVES], features | WITH_FILLED_HOLES, error))
        return false;
    if (!draw(renderer, &lists[PASS_SOLID], features, error)) return false;

    // Merged quads are pushed back. They do not share corners with the cut-out overlays on them,
    // and would fight with those for depth.
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(0.25f, 4);
    const bool ok =
        draw(renderer, &lists[PASS_MERGED], features | WITH_FILLED_HOLES | WITH_MERGED, error);
    glDisable(GL_POLYGON_OFFSET_FILL);
    if (!ok) return false;

    glDepthFunc(GL_LEQUAL);
    if (!draw(renderer, &lists[PASS_CUTOUT], features | WITH_CUTOUT, error)) return false;
    return draw(renderer, &lists[PASS_PLANTS], features | WITH_CUTOUT | WITH_PLANT_FADE, error);
}

bool pass_opaque(renderer_t *renderer, const frame_t *frame, cr_error *error) {
    const int features = terrain_features(frame);
    if (!start_canvas(renderer, frame, error)) return false;
    if (!draw_zone(renderer, ZONE_SHADOW_MAPS, features, error)) return false;
    return draw_zone(renderer, ZONE_BEYOND, (features & ~WITH_SHADOWS) | WITH_BEYOND_SHADOWS,
                     error);
}

static bool draw_batches(renderer_t *renderer, const frame_t *frame, batch_kind_t kind,
                         int features, cr_error *error) {
    features |= terrain_features(frame) & (WITH_SHADOWS | WITH_SUBMERGED);
    const bool ok =
        batches_draw(&renderer->batches, kind, features, &renderer->queue.counts, error);
    glBindVertexArray(renderer->indices.vertex_array);
    return ok;
}

bool pass_entities(renderer_t *renderer, const frame_t *frame, cr_error *error) {
    if (!draw_batches(renderer, frame, BATCH_NEAR, WITH_CUTOUT, error)) return false;
    return draw_batches(renderer, frame, BATCH_FAR, WITH_CUTOUT, error);
}

// How many rows of the sky's grid need no sun, moon, stars or clouds: those below the horizon, or
// all of them when the eye is in a fluid.
static int plain_sky_rows(const frame_t *frame) {
    if (frame->medium != FLUID_NONE) return SKY_CELLS;
    const float below = -0.04f / frame_corner_cosine(frame);
    for (int rows = 0; rows < SKY_CELLS; rows++) {
        const float top = 2 * (float)(rows + 1) / SKY_CELLS - 1;
        if (frame->forward[AXIS_Y] + top * frame->up[AXIS_Y] > below) return rows;
    }
    return SKY_CELLS;
}

bool pass_sky(renderer_t *renderer, const frame_t *frame, cr_error *error) {
    // Water reflects a copy of the terrain made before the sky is drawn, and computes its own sky.
    const bool reflects_terrain =
        water_features(frame) & WITH_LAND_REFLECTION && renderer->queue.translucent.quad_count > 0;
    if (reflects_terrain) {
        if (!copy_canvas(renderer, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, error)) return false;
    }
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    if (frame->box_view) return true;
    glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
    const int features = sky_features(frame) | lod_features(frame);
    const int plain =
        (features & (WITH_FINE_SKY | WITH_LOD)) | (terrain_features(frame) & WITH_SUBMERGED);
    const int low = 2 * SKY_CELLS * plain_sky_rows(frame);
    if (!draw_screen(renderer, SHADER_SKY, plain, 0, low, error)) return false;
    return draw_screen(renderer, SHADER_SKY, features | WITH_CELESTIAL_BODIES, low,
                       2 * SKY_CELLS * SKY_CELLS - low, error);
}

// Items write their depth, or water that is behind them would be drawn over them.
bool pass_blended_entities(renderer_t *renderer, const frame_t *frame, cr_error *error) {
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    if (!draw_batches(renderer, frame, BATCH_GLYPHS, WITH_GLYPHS, error)) return false;
    glDepthMask(GL_TRUE);
    const bool ok = draw_batches(renderer, frame, BATCH_BLENDED, 0, error);
    glDepthMask(GL_FALSE);
    return ok;
}

// A fluid is visible from both sides, so back faces are culled by the shader instead of by GL.
bool pass_translucent(renderer_t *renderer, const frame_t *frame, cr_error *error) {
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_CULL_FACE);
    return draw(renderer, &renderer->queue.translucent,
                terrain_features(frame) | WITH_TRANSLUCENT | water_features(frame), error);
}

bool pass_cracks(renderer_t *renderer, const frame_t *frame, cr_error *error) {
    if (!batches_have(&renderer->batches, BATCH_CRACKS)) return true;
    glBlendFuncSeparate(GL_DST_COLOR, GL_SRC_COLOR, GL_ZERO, GL_ONE);
    glEnable(GL_CULL_FACE);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1, -16);
    const bool ok = draw_batches(renderer, frame, BATCH_CRACKS, WITH_CRACKS, error);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_CULL_FACE);
    return ok;
}

bool pass_overlay(renderer_t *renderer, const frame_t *frame, cr_error *error) {
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    return overlay_flush(&renderer->overlay, (vec4 *)frame->view_projection, error);
}

bool pass_hand(renderer_t *renderer, const frame_t *frame, cr_error *error) {
    if (!batches_have(&renderer->batches, BATCH_HAND)) return true;
    glDepthMask(GL_TRUE);
    gl_clear(GL_DEPTH_BUFFER_BIT);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_CULL_FACE);
    const bool ok = draw_batches(renderer, frame, BATCH_HAND, 0, error);
    glDisable(GL_CULL_FACE);
    return ok;
}

bool pass_translucent_depth(renderer_t *renderer, cr_error *error) {
    if (!renderer->keeps_depth) return true;
    start_opaque_state();
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glBindVertexArray(renderer->indices.vertex_array);
    const bool ok =
        draw(renderer, &renderer->queue.translucent, WITH_TRANSLUCENT | WITH_DEPTH_ONLY, error);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    return ok;
}

bool pass_post(renderer_t *renderer, const frame_t *frame, GLuint framebuffer, cr_error *error) {
    const target_t output = {framebuffer, .width = frame->def.width, .height = frame->def.height};
    const bool is_multisampled = renderer->canvas.samples > 1;
    const target_t *picture = is_multisampled ? &renderer->copy : &renderer->canvas;
    if (is_multisampled && !copy_canvas(renderer, GL_COLOR_BUFFER_BIT, error)) return false;
    if (frame->medium == FLUID_NONE) target_copy(picture, &output, GL_COLOR_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, output.width, output.height);
    if (frame->medium == FLUID_NONE) return true;
    glDisable(GL_BLEND);
    glDisable(GL_DEPTH_TEST);
    gl_bind_texture(UNIT_SCENE, GL_TEXTURE_2D, picture->colour);
    return draw_screen(renderer, SHADER_POST, 0, 0, 1, error);
}

// Reads a target's depth buffer, and converts it to distances in blocks.
static void read_target(const target_t *target, double near, double far, float *depths) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    gl_read_depths(target->width, target->height, depths);
    for (size_t i = 0; i < (size_t)target->width * (size_t)target->height; i++)
        depths[i] =
            depths[i] < 1 ? (float)(near * far / (far - depths[i] * (far - near))) : INFINITY;
}

bool read_depths(renderer_t *renderer, const frame_t *frame, float *depths, cr_error *error) {
    glDepthMask(GL_TRUE);
    if (!copy_canvas(renderer, GL_DEPTH_BUFFER_BIT, error)) return false;
    read_target(&renderer->copy, NEAR_PLANE, frame->far_plane, depths);
    if (!frame->has_lod) return true;
    const size_t count = (size_t)frame->def.width * (size_t)frame->def.height;
    float *behind = allocated(calloc(count, sizeof *behind), error);
    if (!behind) return false;
    read_target(&renderer->backdrop, LOD_NEAR_PLANE, frame->lod_far_plane, behind);
    for (size_t i = 0; i < count; i++)
        if (isinf(depths[i])) depths[i] = behind[i];
    free(behind);
    return true;
}
