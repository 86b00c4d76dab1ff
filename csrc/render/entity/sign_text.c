#include "render/entity/sign_text.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { FONT_SIZE = 36, ROTATIONS = 16 };

#define SIGN_RADIUS 1.0f
#define PARALLEL 0.95f      // the cosine within which a face counts as facing forward
#define LIFT 0.004f         // from the board, in blocks
#define FILLED_SHARE 0.92f  // of the board's width and height
#define WIDEST_LINE 0.14f   // the height of a line, as a share of the board's width
#define BASELINE 0.78f      // below the top of a line, as a share of its height
#define MOST_CONDENSED 0.7f // a line that is still too long is made lower as well
#define FADING_SHARE 0.2f   // of the distance

void sign_renderer_free(sign_renderer_t *signs) {
    sign_cache_free(&signs->cache);
    font_close(&signs->font);
    free(signs->boards.items);
    map_free(&signs->board_by_side);
}

// Boards.

// False if the block faces no way.
static bool find_front(const registry_t *registry, state_t state, vec3 front) {
    const block_t *block = registry_block(registry, state);
    int64_t rotation = 0;
    if (text_to_integer(text_of(block_value(block, state, "rotation")), 10, &rotation)) {
        const float angle = (float)(2 * PI) * (float)rotation / ROTATIONS;
        glm_vec3_copy((vec3){-sinf(angle), 0, cosf(angle)}, front);
        return true;
    }
    for (int face = FACE_NORTH; face < FACE_COUNT; face++) {
        if (strcmp(block_value(block, state, "facing"), FACE_NAMES[face]) != 0) continue;
        for (int axis = 0; axis < AXIS_COUNT; axis++) front[axis] = (float)FACE_NORMALS[face][axis];
        return true;
    }
    return false;
}

// A board is upright. Seen from in front of it, this points to the right.
static void right_of(const board_t *board, vec3 right) {
    glm_vec3_copy((vec3){board->normal[AXIS_Z], 0, -board->normal[AXIS_X]}, right);
}

static board_t board_of_quad(const geometry_t *quad) {
    board_t board = {0};
    vec3 right;
    geometry_normal(quad, board.normal);
    right_of(&board, right);
    glm_vec3_center((float *)quad->position[0], (float *)quad->position[2], board.centre);
    vec3 diagonal;
    glm_vec3_sub((float *)quad->position[2], (float *)quad->position[0], diagonal);
    board.width = fabsf(glm_vec3_dot(diagonal, right));
    board.height = fabsf(diagonal[AXIS_Y]);
    return board;
}

// The largest face that looks that way, so that the text fits a pack's own model too.
static board_t largest_face(const item_model_t *model, vec3 direction) {
    board_t largest = {0};
    for (int i = 0; i < model->quads.count; i++) {
        board_t board = board_of_quad(&model->quads.items[i].geometry);
        if (glm_vec3_dot(board.normal, direction) < PARALLEL) continue;
        if (board.width * board.height > largest.width * largest.height) largest = board;
    }
    return largest;
}

static board_t find_board(sign_renderer_t *signs, const entity_sink_t *sink,
                          const sign_text_t *text) {
    const registry_t *registry = sink->terrain.registry;
    state_t state = terrain_state(&sink->terrain, text->at);
    if (state >= registry->defined_state_count) state = registry->fallback_state[state];
    const uint64_t key = (uint64_t)state << 1 | text->is_back;
    const int known = map_get(&signs->board_by_side, key);
    if (known != MAP_ABSENT) return signs->boards.items[known];

    board_t board = {0};
    vec3 direction;
    if (find_front(registry, state, direction)) {
        const item_model_t *model = item_model_of_state(sink->items->models, state);
        if (!model) return board;
        if (text->is_back) glm_vec3_negate(direction);
        board = largest_face(model, direction);
    }
    if (array_push(&signs->boards, board))
        map_put(&signs->board_by_side, key, signs->boards.count - 1);
    return board;
}

// Text.

typedef struct {
    font_t *font;
    batches_t *batches;
    board_t board;       // its centre is relative to the eye
    instance_t instance; // the light and colour of every glyph
} layout_t;

// `box` is the glyph's left, bottom, width and height, in blocks from the board's centre.
static void add_glyph(layout_t *layout, glyph_t glyph, const vec4 box) {
    const board_t *board = &layout->board;
    instance_t *instance = &layout->instance;
    vec3 right;
    right_of(board, right);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const float up = axis == AXIS_Y ? 1.0f : 0.0f;
        instance->rows[axis][0] = right[axis] * box[2];
        instance->rows[axis][1] = up * box[3];
        instance->rows[axis][2] = board->normal[axis];
        instance->rows[axis][3] =
            board->centre[axis] + board->normal[axis] * LIFT + right[axis] * box[0] + up * box[1];
    }
    // Half a pixel in from each side, so that filtering reads nothing beyond the glyph.
    instance->uv_window[0] = (float)glyph.x + 0.5f;
    instance->uv_window[1] = (float)glyph.y + 0.5f;
    instance->uv_window[2] = (float)glyph.width - 1;
    instance->uv_window[3] = (float)glyph.height - 1;
    batches_add(layout->batches, NULL, BATCH_GLYPHS, instance);
}

static void add_line(layout_t *layout, const uint32_t *codepoints, int count, int row) {
    const board_t *board = &layout->board;
    const float line_height =
        fminf(board->height * FILLED_SHARE / SIGN_LINES, board->width * WIDEST_LINE);
    float length = 0;
    for (int i = 0; i < count; i++)
        length += font_glyph(layout->font, WEIGHT_HEAVY, FONT_SIZE, codepoints[i]).advance;
    const float natural = line_height / FONT_SIZE;
    const float across = fminf(natural, board->width * FILLED_SHARE / fmaxf(length, 1));
    const float up = fminf(natural, across / MOST_CONDENSED);
    const float middle = line_height * ((SIGN_LINES - 1) / 2.0f - (float)row);
    const float baseline = middle + (0.5f - BASELINE) * up * FONT_SIZE;

    float pen = -length / 2;
    for (int i = 0; i < count; i++) {
        const glyph_t glyph = font_glyph(layout->font, WEIGHT_HEAVY, FONT_SIZE, codepoints[i]);
        const vec4 box = {(pen + (float)glyph.left + 0.5f) * across,
                          baseline - ((float)(glyph.top + glyph.height) - 0.5f) * up,
                          (float)(glyph.width - 1) * across, (float)(glyph.height - 1) * up};
        if (glyph.width > 0) add_glyph(layout, glyph, box);
        pen += glyph.advance;
    }
}

static bool is_in_picture(const frame_t *frame, block_pos_t at, vec3 corner) {
    if (!frame->box_view) {
        vec3 middle;
        glm_vec3_adds(corner, 0.5f, middle);
        return frame_sees_sphere(frame, middle, SIGN_RADIUS);
    }
    const cr_box *box = &frame->box_view->box;
    const int cell[AXIS_COUNT] = {at.x, at.y, at.z};
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (cell[axis] < box->min[axis] || cell[axis] >= box->min[axis] + box->size[axis])
            return false;
    return true;
}

static bool open_font(font_t *font, cr_error *error) {
    if (font->texture || font_open(font, GLYPHS_AS_DISTANCES, error)) return true;
    font_close(font);
    *font = (font_t){0};
    return false;
}

static bool add_text(sign_renderer_t *signs, const entity_sink_t *sink, const chunk_signs_t *chunk,
                     const sign_text_t *text, cr_error *error) {
    const frame_t *frame = sink->frame;
    vec3 corner;
    frame_relative(frame, text->at, corner);
    const float opacity = (1 - glm_vec3_norm(corner) / sign_text_distance(frame)) / FADING_SHARE;
    if (opacity <= 0 || !is_in_picture(frame, text->at, corner)) return true;
    layout_t layout = {&signs->font, sink->batches, .board = find_board(signs, sink, text)};
    glm_vec3_add(layout.board.centre, corner, layout.board.centre);
    if (glm_vec3_dot(layout.board.normal, layout.board.centre) >= 0) return true;
    if (!open_font(&signs->font, error)) return false;

    // A box is lit as if it stood alone under the sky.
    const uint8_t light = frame->box_view ? OPEN_SKY : terrain_light(&sink->terrain, text->at);
    layout.instance = instance_at(GLM_MAT4_IDENTITY, light);
    layout.instance.colour = colour_of_rgb(text->colour, 1);
    layout.instance.colour.alpha = (uint8_t)(UINT8_MAX * fminf(opacity, 1));
    layout.instance.emission = text->is_glowing ? UINT8_MAX : 0;
    for (int row = 0; row < SIGN_LINES; row++)
        add_line(&layout, &chunk->codepoints.items[text->line_start[row]],
                 text->line_start[row + 1] - text->line_start[row], row);
    return true;
}

bool sign_renderer_add(sign_renderer_t *signs, const entity_sink_t *sink, cr_error *error) {
    if (!sign_cache_update(&signs->cache, &sink->terrain, sink->frame, error)) return false;
    font_reset_if_full(&signs->font);
    for (int i = 0; i < signs->cache.chunks.count; i++) {
        const chunk_signs_t *chunk = &signs->cache.chunks.items[i];
        for (int j = 0; j < chunk->texts.count; j++)
            if (!add_text(signs, sink, chunk, &chunk->texts.items[j], error)) return false;
    }
    if (signs->font.texture) gl_bind_texture(UNIT_GLYPHS, GL_TEXTURE_2D, signs->font.texture);
    sink->batches->glyph_texture_size = signs->font.side;
    return true;
}
