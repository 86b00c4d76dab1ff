// The hand is posed in a space of its own, with x to the right, y up and z towards the eye, as for
// a field of view of 70 degrees. It is then shrunk towards the eye, which changes nothing on the
// screen, but gives it the shadows that fall on the player and not those of a wall that it is in.
#include "apps/game/ui/hand.h"

#include <stdlib.h>

#include "base/numbers.h"

#define LOWERING_SECONDS 0.11
#define EASING_RATE 14.0 // for each second
#define BITE_SECONDS 0.2
#define STRIDE_BLOCKS 1.9
#define HALF_VIEW 0.7f // the tangent of 35 degrees
#define USUAL_ASPECT (16.0f / 9)
#define SHRINKING 0.3f

// The arm lies along z, with its knuckles at 0. Sizes are in sixteenths of a block.
static const struct {
    vec3 from, to;
    uint32_t colour;
} ARM_BOXES[] = {
    {{-1.8f, -1.5f, 0}, {1.8f, 1.5f, 3.6f}, 0xd9a077},     // the fist
    {{-2.7f, -0.9f, 1}, {-1.8f, 0.7f, 3.2f}, 0xd2966c},    // the thumb
    {{-1.5f, -1.3f, 3.6f}, {1.5f, 1.3f, 5.4f}, 0xcf946b},  // the wrist
    {{-2.1f, -1.9f, 5.4f}, {2.1f, 1.9f, 7.2f}, 0xe6dcc3},  // the cuff
    {{-1.9f, -1.7f, 7.2f}, {1.9f, 1.7f, 22.2f}, 0xa8482f}, // the sleeve
};

void hand_free(hand_t *hand) {
    free(hand->arm.quads.items);
    *hand = (hand_t){0};
}

// A tool that wears, or a stack that shrinks, stays up.
static bool looks_alike(item_stack_t a, item_stack_t b) {
    return a.item == b.item && a.state == b.state && a.tags == b.tags;
}

void hand_advance(hand_t *hand, const terrain_t *terrain, const player_t *player, double seconds) {
    const item_stack_t held = player->inventory.slots[player->saved.held_slot];
    if (!hand->has_started || hand->lowered >= 1) hand->shown = held;
    const double step = seconds / LOWERING_SECONDS;
    hand->lowered =
        fmin(fmax(hand->lowered + (looks_alike(held, hand->shown) ? -step : step), 0), 1);

    const double ease = hand->has_started ? 1 - exp(-EASING_RATE * seconds) : 1;
    const uint8_t light =
        terrain_light(terrain, player_cell(player, EYE_HEIGHT - player->eye_drop));
    hand->light[0] += ((light >> SKY_SHIFT) - hand->light[0]) * ease;
    hand->light[1] += ((light & LIGHT_MAX) - hand->light[1]) * ease;
    hand->eating += ((player->eating_ticks > 0) - hand->eating) * ease;
    hand->seconds += seconds;
    hand->has_started = true;
}

// The arm.

static uint32_t mottled(uint32_t colour, uint64_t *random) {
    const colour_t shaded = colour_of_rgb(colour, 1 - 0.03f * (float)random_below(random, 4));
    return (uint32_t)(shaded.red << 16 | shaded.green << 8 | shaded.blue);
}

// A face is a grid of plain quads, which look like a texture's pixels.
static bool add_arm_face(item_model_t *arm, int box, int side, uint64_t *random) {
    const float *from = ARM_BOXES[box].from;
    const float *to = ARM_BOXES[box].to;
    const int *axes = FACE_TANGENTS[side];
    int cells[2];
    for (int i = 0; i < 2; i++) cells[i] = max_int((int)roundf(to[axes[i]] - from[axes[i]]), 1);
    for (int cell = 0; cell < cells[0] * cells[1]; cell++) {
        element_face_t face = {.face = side, .cull_face = FACE_NONE};
        glm_vec3_copy((float *)from, face.from);
        glm_vec3_copy((float *)to, face.to);
        const int index[2] = {cell % cells[0], cell / cells[0]};
        for (int i = 0; i < 2; i++) {
            const int axis = axes[i];
            face.from[axis] = glm_lerp(from[axis], to[axis], (float)index[i] / (float)cells[i]);
            face.to[axis] = glm_lerp(from[axis], to[axis], (float)(index[i] + 1) / (float)cells[i]);
        }
        item_quad_t quad = {
            {.shade_facing = FACE_NONE}, NO_SPRITE, mottled(ARM_BOXES[box].colour, random)};
        geometry_place(&quad.geometry, &face, (model_rotation_t){0});
        if (!array_push(&arm->quads, quad)) return false;
    }
    return true;
}

// NULL if memory ran out. It takes nothing from `atlas`, but every model is drawn with one.
static const item_model_t *find_arm(item_model_t *arm, const atlas_t *atlas) {
    if (arm->atlas) return arm;
    arm->quads.count = 0;
    uint64_t random = 0;
    for (int box = 0; box < COUNT_OF(ARM_BOXES); box++)
        for (int side = 0; side < FACE_COUNT; side++)
            if (!add_arm_face(arm, box, side, &random)) return NULL;
    vec4 *display = arm->display[DISPLAY_HAND];
    glm_translate_make(display, (vec3){0.04f, 0.22f, -0.42f});
    glm_rotate_y(display, glm_rad(14), display);
    glm_rotate_x(display, glm_rad(32), display);
    glm_rotate_z(display, glm_rad(-14), display);
    arm->atlas = atlas;
    return arm;
}

// Posing.

static void to_world(const frame_t *frame, mat4 transform) {
    const float aspect = (float)frame->def.width / (float)frame->def.height;
    glm_mat4_identity(transform);
    glm_vec3_scale((float *)frame->right, SHRINKING / (HALF_VIEW * aspect), transform[AXIS_X]);
    glm_vec3_scale((float *)frame->up, SHRINKING / HALF_VIEW, transform[AXIS_Y]);
    glm_vec3_scale((float *)frame->forward, -SHRINKING, transform[AXIS_Z]);
}

// It sways with each step, strikes quickly towards the crosshair and comes back slowly, and moves
// to the mouth to be eaten.
static void pose(const hand_t *hand, const view_bobbing_t *bobbing, const frame_t *frame,
                 mat4 transform) {
    const float aspect = (float)frame->def.width / (float)frame->def.height;
    const float side = 0.56f * fminf(aspect / USUAL_ASPECT, 1.2f);
    const double step = bobbing->stride / STRIDE_BLOCKS * PI;
    const float swung = bobbing->swing > 0 ? (float)(pow(1 - bobbing->swing, 0.65) * PI) : 0;
    const float strike = sinf(swung);
    const float eating = (float)hand->eating;
    const float bite = (float)fabs(sin(hand->seconds / BITE_SECONDS * PI));

    vec3 offset = {side, -0.52f - 0.75f * (float)(hand->lowered * hand->lowered), -0.72f};
    offset[AXIS_X] += 0.025f * (float)(sin(step) * bobbing->sway);
    offset[AXIS_Y] -= 0.025f * (float)(fabs(cos(step)) * bobbing->sway);
    glm_vec3_muladds((vec3){-0.4f * side, 0.14f, -0.18f}, strike, offset);
    offset[AXIS_Y] += 0.07f * sinf(2 * swung);
    glm_vec3_muladds((vec3){-0.88f * side, 0.045f * bite, 0.1f}, eating, offset);
    glm_translate(transform, offset);
    glm_rotate_y(transform, glm_rad(14 * strike + 38 * eating), transform);
    // An item chops, and the arm punches.
    const float chop = stack_is_empty(hand->shown) ? 14 : 42;
    glm_rotate_x(transform, glm_rad(-chop * strike), transform);
    glm_rotate_z(transform, glm_rad(12 * strike + 10 * eating), transform);
}

void hand_add(hand_t *hand, const view_bobbing_t *bobbing, bool has_arm,
              const entity_sink_t *sink) {
    const bool shows_arm = has_arm && stack_is_empty(hand->shown);
    const item_model_t *model = shows_arm ? find_arm(&hand->arm, sink->items->block_atlas)
                                          : item_cache_model(sink->items, hand->shown);
    if (!model) return;
    mat4 transform;
    to_world(sink->frame, transform);
    pose(hand, bobbing, sink->frame, transform);
    glm_mat4_mul(transform, (vec4 *)model->display[DISPLAY_HAND], transform);
    instance_t instance = instance_at(transform, 0);
    instance.sky_light = (uint8_t)lround(hand->light[0] * UINT8_MAX / LIGHT_MAX);
    instance.block_light = (uint8_t)lround(hand->light[1] * UINT8_MAX / LIGHT_MAX);
    batches_add(sink->batches, model, BATCH_HAND, &instance);
}
