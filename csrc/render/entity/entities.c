#include "render/entity/entities.h"

#include "base/numbers.h"
#include "sim/daylight.h"

enum { FLASH_TICKS = 15, SWELLING_TICKS = 30, FLASH_WHITENESS = 170, JITTER_STEPS = 256 };

#define ITEM_RADIUS 0.4f
#define TNT_RADIUS 1.1f
#define SHADOW_MARGIN 1.0f // an entity this far out of view may still cast a shadow into it
#define DETAIL_PIXELS 7.0f // an item of a smaller radius has no edges and no shadow
#define COPIES_PIXELS 3.0f
#define TURN_TICKS (6.0 * TICKS_PER_SECOND)
#define BOB_TICKS (3.0 * TICKS_PER_SECOND)
#define BOB_HEIGHT 0.06f
#define SPRITE_SPACING 0.042f
#define SWELLING 0.25f

// A position in the bottom of an opaque cell, as on soul sand, takes the light above it.
static uint8_t light_around(const terrain_t *terrain, const double position[AXIS_COUNT],
                            double height) {
    block_pos_t at =
        block_containing((double[]){position[AXIS_X], position[AXIS_Y] + height, position[AXIS_Z]});
    if (state_has(terrain->registry, terrain_state(terrain, at), TRAIT_STOPS_LIGHT)) at.y++;
    return terrain_light(terrain, at);
}

// As many as players expect: 2 from two items on, and one more for every sixteen.
static int copies_of(int count) { return count == 1 ? 1 : min_int(2 + (count - 1) / 16, 5); }

static float jitter(uint64_t *random, float reach) {
    return reach * (2 * (float)random_below(random, JITTER_STEPS) / JITTER_STEPS - 1);
}

static float angle_at(double ticks, double period, uint32_t seed) {
    const double turns = ticks / period + (double)(hash_mix(seed) % JITTER_STEPS) / JITTER_STEPS;
    return (float)(2 * PI * (turns - floor(turns)));
}

// Sprites are stacked like cards, and blocks are heaped.
static void offset_of_copy(const item_model_t *model, int copy, int copies, uint64_t *random,
                           vec3 offset) {
    const float reach = copy == 0 ? 0 : model->is_flat ? 0.06f : 0.11f;
    offset[AXIS_X] = jitter(random, reach);
    offset[AXIS_Y] = fabsf(jitter(random, reach)) + 0.002f * (float)copy;
    offset[AXIS_Z] = model->is_flat ? ((float)copy - (float)(copies - 1) / 2) * SPRITE_SPACING
                                    : jitter(random, reach);
}

static void add_item(const entity_sink_t *sink, const entity_pose_t *pose, vec3 position) {
    const frame_t *frame = sink->frame;
    const float pixels = ITEM_RADIUS * frame_pixels_per_block(frame, position);
    if (pixels < 1 || !frame_sees_sphere(frame, position, ITEM_RADIUS + SHADOW_MARGIN)) return;
    const item_model_t *model = item_cache_model(sink->items, pose->stack);
    if (!model) return;
    const batch_kind_t opaque = pixels < DETAIL_PIXELS ? BATCH_FAR : BATCH_NEAR;
    const uint8_t light = light_around(&sink->terrain, pose->position, ITEM_RADIUS / 2);

    position[AXIS_Y] += BOB_HEIGHT * (1.3f + sinf(angle_at(pose->age, BOB_TICKS, ~pose->seed)));
    mat4 turned;
    glm_translate_make(turned, position);
    glm_rotate_y(turned, angle_at(pose->age, TURN_TICKS, pose->seed), turned);
    const int copies = pixels < COPIES_PIXELS ? 1 : copies_of(pose->stack.count);
    uint64_t random = pose->seed;
    for (int copy = 0; copy < copies; copy++) {
        vec3 offset;
        mat4 transform;
        offset_of_copy(model, copy, copies, &random, offset);
        glm_translate_to(turned, offset, transform);
        glm_mat4_mul(transform, (vec4 *)model->display[DISPLAY_GROUND], transform);
        const instance_t instance = instance_at(transform, light);
        batches_add(sink->batches, model, model->is_translucent ? BATCH_BLENDED : opaque,
                    &instance);
    }
}

static void add_tnt(const entity_sink_t *sink, const entity_pose_t *pose, vec3 position) {
    position[AXIS_Y] += 0.5f;
    if (!frame_sees_sphere(sink->frame, position, TNT_RADIUS + SHADOW_MARGIN)) return;
    const registry_t *registry = sink->terrain.registry;
    const int block = name_map_get(&registry->block_by_name, text_of("minecraft:tnt"));
    const state_t state = block == MAP_ABSENT ? STATE_AIR : registry->blocks[block].default_state;
    const item_model_t *model = item_model_of_state(sink->items->models, state);
    if (!model) return;

    // At rest it is a little smaller than a block, so that it does not fight its neighbours' faces.
    const float swollen = glm_clamp_zo(1 - (float)pose->fuse / SWELLING_TICKS);
    mat4 transform;
    glm_translate_make(transform, position);
    glm_scale_uni(transform, 0.98f + SWELLING * swollen * swollen * swollen);
    glm_translate(transform, (vec3){-0.5f, -0.5f, -0.5f});
    instance_t instance = instance_at(transform, light_around(&sink->terrain, pose->position, 0.5));
    if (fmod(pose->fuse, 2 * FLASH_TICKS) < FLASH_TICKS) instance.flash = FLASH_WHITENESS;
    batches_add(sink->batches, model, BATCH_NEAR, &instance);
}

void entity_add(const entity_sink_t *sink, const entity_pose_t *pose) {
    vec3 position;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        position[axis] = (float)(pose->position[axis] - sink->frame->def.eye[axis]);
    switch (pose->kind) {
    case ENTITY_ITEM: add_item(sink, pose, position); break;
    case ENTITY_TNT: add_tnt(sink, pose, position); break;
    }
}

void cracks_add(const entity_sink_t *sink, const mining_progress_t *mining) {
    if (mining->ticks == 0 || mining->progress <= 0) return;
    const state_t state = terrain_state(&sink->terrain, mining->at);
    if (!sink->terrain.registry->has_model[state]) return;
    const int stage = min_int((int)(mining->progress * CRACK_STAGES), CRACK_STAGES - 1);
    const item_model_t *model = item_model_of_cracks(sink->items->models, state, stage);
    if (!model || model->quads.count == 0) return;
    vec3 corner;
    mat4 transform;
    frame_relative(sink->frame, mining->at, corner);
    glm_translate_make(transform, corner);
    const instance_t instance = instance_at(transform, OPEN_SKY);
    batches_add(sink->batches, model, BATCH_CRACKS, &instance);
}
