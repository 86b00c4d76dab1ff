#include "apps/game/effects.h"

#include <string.h>

#include "base/numbers.h"

enum { DEBRIS_COUNT = 28, DROP_COUNT = 16, CHIP_COUNT = 3, CRUMB_COUNT = 6, SHARD_COUNT = 14 };
enum { FURNACE_REACH = 12, FURNACE_SPAN = 2 * FURNACE_REACH + 1, CRUMB_TRIES = 32 };

#define FLIGHT_SECONDS 0.16
#define PICK_UP_REACH 3.0
#define FUSE_PUFFS_PER_SECOND 18.0f
#define FUSE_REACH 48.0
#define LAYERS_PER_SECOND 60.0

static const burst_t DEBRIS = {.spread = {0.4f, 0.4f, 0.4f},
                               .speed = 1.6f,
                               .lift = 2.7f,
                               .gravity = 20,
                               .size = 0.062f,
                               .seconds = 0.72f};
static const burst_t CRUMBS = {.spread = {0.07f, 0.04f, 0.07f},
                               .speed = 0.7f,
                               .lift = 1.1f,
                               .gravity = 12,
                               .size = 0.016f,
                               .seconds = 0.6f};
static const burst_t SPARKLES = {.shape = SHAPE_SPARKLE,
                                 .spread = {0.6f, 0.45f, 0.6f},
                                 .lift = 0.25f,
                                 .size = 0.085f,
                                 .seconds = 1.2f,
                                 .colour = 0x8cf06a,
                                 .glows = true};
static const burst_t SMOKE = {.shape = SHAPE_PUFF,
                              .spread = {0.05f, 0.02f, 0.05f},
                              .speed = 0.12f,
                              .lift = 0.5f,
                              .gravity = -0.6f,
                              .size = 0.055f,
                              .growth = 0.6f,
                              .seconds = 1.1f,
                              .colour = 0x5c5a58};
static const burst_t STEAM = {.shape = SHAPE_PUFF,
                              .spread = {0.4f, 0.3f, 0.4f},
                              .speed = 0.2f,
                              .lift = 1.1f,
                              .size = 0.12f,
                              .growth = 1,
                              .seconds = 1,
                              .colour = 0xdcdcdc};
static const burst_t FLAME = {.shape = SHAPE_FLAME,
                              .lift = 0.08f,
                              .size = 0.06f,
                              .seconds = 0.6f,
                              .colour = 0xff9628,
                              .glows = true};
static const burst_t SPARKS = {.spread = {0.03f, 0.03f, 0.03f},
                               .speed = 1.3f,
                               .lift = 2,
                               .gravity = 9,
                               .size = 0.018f,
                               .seconds = 0.4f,
                               .colour = 0xffd45a,
                               .glows = true};
static const burst_t FIREBALL = {.shape = SHAPE_PUFF,
                                 .spread = {0.9f, 0.9f, 0.9f},
                                 .speed = 7,
                                 .drag = 6,
                                 .size = 0.6f,
                                 .growth = 1.4f,
                                 .seconds = 0.33f,
                                 .colour = 0xffc864,
                                 .glows = true};
static const burst_t BLAST_SMOKE = {.shape = SHAPE_PUFF,
                                    .spread = {1.3f, 1.1f, 1.3f},
                                    .speed = 8,
                                    .lift = 1,
                                    .gravity = -2,
                                    .drag = 3.5f,
                                    .size = 0.36f,
                                    .growth = 0.6f,
                                    .seconds = 1.5f,
                                    .colour = 0xb4b0aa};
static const burst_t EMBERS = {.spread = {0.6f, 0.6f, 0.6f},
                               .speed = 11,
                               .lift = 4,
                               .gravity = 14,
                               .drag = 1,
                               .size = 0.04f,
                               .seconds = 0.9f,
                               .colour = 0xffa030,
                               .glows = true};

static void emit(effects_t *effects, const burst_t *burst, const double at[AXIS_COUNT], int count) {
    for (int i = 0; i < count; i++) particles_emit(&effects->particles, burst, at);
}

static void emit_debris(effects_t *effects, const world_t *world, const burst_t *burst,
                        const double at[AXIS_COUNT], state_t state, int count) {
    for (int i = 0; i < count; i++)
        particles_emit_debris(&effects->particles, world, burst, at, state);
}

// They come off the side of the block's shape that is being struck.
static void emit_chips(effects_t *effects, const effect_sources_t *sources,
                       const sim_event_t *event) {
    const shape_t shape = sources->world->registry->shape[event->state];
    if (shape.count == 0 || sources->player->mining.face >= FACE_COUNT) return;
    const shape_box_t *box = &shape.boxes[random_below(&effects->particles.random, shape.count)];
    burst_t chips = {.speed = 0.8f, .lift = 1.2f, .gravity = 16, .size = 0.035f, .seconds = 0.5f};
    double at[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const float half = (box->max[axis] - box->min[axis]) / 2;
        const int outwards = FACE_NORMALS[sources->player->mining.face][axis];
        at[axis] = floor(event->position[axis]) + box->min[axis] + half + outwards * (half + 0.06);
        chips.spread[axis] = outwards ? 0.01f : 0.8f * half;
    }
    emit_debris(effects, sources->world, &chips, at, event->state, CHIP_COUNT);
}

// The colour of one of the model's visible pixels. False if none was found.
static bool pick_colour(const item_model_t *model, uint64_t *random, uint32_t *colour) {
    const sprite_t *sprite = &model->atlas->sprites.items[model->quads.items[0].sprite];
    const mip_size_t size = sprite_cell(sprite);
    const uint8_t *pixels = sprite_level(sprite, 0, sprite->first_level);
    for (int i = 0; i < CRUMB_TRIES; i++) {
        const uint8_t *pixel =
            &pixels[random_below(random, size.width * size.height) * IMAGE_CHANNELS];
        *colour = (uint32_t)load_big_endian(pixel, IMAGE_ALPHA);
        if (pixel[IMAGE_ALPHA] > UINT8_MAX / 2) return true;
    }
    return false;
}

// In front of the player's mouth.
static void emit_crumbs(effects_t *effects, const effect_sources_t *sources, item_t item,
                        int count) {
    const item_model_t *model = item_cache_model(sources->items, stack_of(item, 1));
    if (!model) return;
    const player_t *player = sources->player;
    double at[AXIS_COUNT];
    double ahead[AXIS_COUNT];
    player_eye(player, 1, at);
    look_direction(player->saved.yaw, player->saved.pitch + 20, ahead);
    for (int axis = 0; axis < AXIS_COUNT; axis++) at[axis] += 0.55 * ahead[axis];
    burst_t crumbs = CRUMBS;
    for (int i = 0; i < count; i++)
        if (pick_colour(model, &effects->particles.random, &crumbs.colour))
            emit(effects, &crumbs, at, 1);
}

static double distance_between(const double a[AXIS_COUNT], const double b[AXIS_COUNT]) {
    return hypot(hypot(a[AXIS_X] - b[AXIS_X], a[AXIS_Z] - b[AXIS_Z]), a[AXIS_Y] - b[AXIS_Y]);
}

// The entity is gone by now, so this takes the nearest of its kind that the last frame showed.
static void start_flight(effects_t *effects, const effect_sources_t *sources,
                         const sim_event_t *event) {
    const entity_pose_t *nearest = NULL;
    double least = PICK_UP_REACH;
    for (int i = 0; i < sources->poses->count; i++) {
        const entity_pose_t *pose = &sources->poses->items[i];
        if (pose->kind != ENTITY_ITEM || pose->stack.item != event->item) continue;
        const double distance = distance_between(pose->position, event->position);
        if (distance >= least) continue;
        nearest = pose;
        least = distance;
    }
    if (nearest && effects->flying_count < FLYING_ITEM_LIMIT)
        effects->flying[effects->flying_count++] = (flying_item_t){*nearest, 0};
}

void effects_on_event(effects_t *effects, const effect_sources_t *sources,
                      const sim_event_t *event) {
    const world_t *world = sources->world;
    const double *at = event->position;
    switch (event->kind) {
    case CR_EVENT_BREAK:
        emit_debris(effects, world, &DEBRIS, at, event->state, DEBRIS_COUNT);
        break;
    case CR_EVENT_SPLASH: emit_debris(effects, world, &DEBRIS, at, event->state, DROP_COUNT); break;
    case CR_EVENT_HIT: emit_chips(effects, sources, event); break;
    case CR_EVENT_CHEW: emit_crumbs(effects, sources, event->item, CRUMB_COUNT); break;
    case CR_EVENT_WEAR_OUT: emit_crumbs(effects, sources, event->item, SHARD_COUNT); break;
    case CR_EVENT_PICK_UP: start_flight(effects, sources, event); break;
    case CR_EVENT_FERTILIZE: emit(effects, &SPARKLES, at, 14); break;
    case CR_EVENT_FIZZ: emit(effects, &STEAM, at, 6); break;
    case CR_EVENT_IGNITE: emit(effects, &SPARKS, at, 6); break;
    case CR_EVENT_EXPLODE:
        emit(effects, &BLAST_SMOKE, at, 48);
        emit(effects, &FIREBALL, at, 18);
        emit(effects, &EMBERS, at, 36);
        break;
    default: break;
    }
}

// What goes on by itself.

static void emit_from_fuses(effects_t *effects, const effect_sources_t *sources, double seconds) {
    for (int i = 0; i < sources->poses->count; i++) {
        const entity_pose_t *pose = &sources->poses->items[i];
        if (pose->kind != ENTITY_TNT) continue;
        if (distance_between(pose->position, sources->player->saved.position) > FUSE_REACH)
            continue;
        const double *base = pose->position;
        const double fuse[AXIS_COUNT] = {base[AXIS_X], base[AXIS_Y] + 1.05, base[AXIS_Z]};
        const int count =
            (int)(FUSE_PUFFS_PER_SECOND * seconds + particles_random(&effects->particles, 0, 1));
        emit(effects, &SMOKE, fuse, count);
        emit(effects, &SPARKS, fuse, count);
    }
}

static void emit_from_furnace(effects_t *effects, const registry_t *registry, state_t state,
                              block_pos_t cell) {
    const block_t *block = registry_block(registry, state);
    if (!strstr(block->name, "furnace") && !strstr(block->name, "smoker")) return;
    const char *facing = block_value(block, state, "facing");
    for (int face = FACE_NORTH; face < FACE_COUNT; face++) {
        if (strcmp(facing, FACE_NAMES[face]) != 0) continue;
        const int *out = FACE_NORMALS[face];
        const double along = particles_random(&effects->particles, -0.25f, 0.25f);
        const double height = particles_random(&effects->particles, 0.1f, 0.3f);
        const double mouth[AXIS_COUNT] = {cell.x + 0.5 + 0.55 * out[AXIS_X] + along * out[AXIS_Z],
                                          cell.y + height,
                                          cell.z + 0.5 + 0.55 * out[AXIS_Z] + along * out[AXIS_X]};
        emit(effects, &SMOKE, mouth, 1);
        emit(effects, &FLAME, mouth, 1);
    }
}

// The cells around the player are searched a layer at a time. A furnace gives light only when lit.
static void emit_from_furnaces(effects_t *effects, const effect_sources_t *sources,
                               double seconds) {
    const terrain_t terrain = world_terrain(sources->world);
    const block_pos_t middle = player_cell(sources->player, 0);
    effects->layers_due += seconds * LAYERS_PER_SECOND;
    while (effects->layers_due >= 1) {
        effects->layers_due--;
        effects->next_layer = (effects->next_layer + 1) % FURNACE_SPAN;
        for (int i = 0; i < FURNACE_SPAN * FURNACE_SPAN; i++) {
            const block_pos_t cell = {middle.x - FURNACE_REACH + i % FURNACE_SPAN,
                                      middle.y - FURNACE_REACH + effects->next_layer,
                                      middle.z - FURNACE_REACH + i / FURNACE_SPAN};
            const state_t state = terrain_state(&terrain, cell);
            if (terrain.registry->emission[state] > 0 && !terrain.registry->fluid[state])
                emit_from_furnace(effects, terrain.registry, state, cell);
        }
    }
}

void effects_advance(effects_t *effects, const effect_sources_t *sources, double seconds) {
    particles_advance(&effects->particles, sources->world, seconds);
    emit_from_fuses(effects, sources, seconds);
    emit_from_furnaces(effects, sources, seconds);
    for (int i = effects->flying_count - 1; i >= 0; i--) {
        effects->flying[i].seconds += seconds;
        if (effects->flying[i].seconds >= FLIGHT_SECONDS)
            effects->flying[i] = effects->flying[--effects->flying_count];
    }
}

void effects_add(const effects_t *effects, const entity_sink_t *sink, overlay_t *overlay) {
    particles_add(&effects->particles, &sink->terrain, sink->frame, overlay);
    const double *eye = sink->frame->def.eye;
    const double waist[AXIS_COUNT] = {eye[AXIS_X], eye[AXIS_Y] - 0.9, eye[AXIS_Z]};
    for (int i = 0; i < effects->flying_count; i++) {
        entity_pose_t pose = effects->flying[i].pose;
        const double share = effects->flying[i].seconds / FLIGHT_SECONDS;
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            pose.position[axis] += (waist[axis] - pose.position[axis]) * share * share;
        entity_add(sink, &pose);
    }
}
