#include "apps/game/particles.h"

#include "base/numbers.h"

enum { DEBRIS_COUNT = 28, DROP_COUNT = 16, PATCHES = 4, RANDOM_STEPS = 1024 };

#define GRAVITY 20.0f
#define SHRINKING_SECONDS 0.25f
#define GROUND_DRAG 10.0f

static float random_between(particles_t *particles, float low, float high) {
    return low +
           (high - low) * (float)random_below(&particles->random, RANDOM_STEPS) / RANDOM_STEPS;
}

// Picks one of the block's faces at random, so that grass gives both green and brown particles.
static const face_entry_t *random_face(particles_t *particles, const world_t *world,
                                       state_t state) {
    const models_t *models = world->models;
    const face_list_t *faces = models_face_list(models, world->registry, state);
    const int first = random_below(&particles->random, FACE_SLOT_COUNT);
    for (int i = 0; i < FACE_SLOT_COUNT; i++) {
        const face_slot_t *slot = &faces->slots[(first + i) % FACE_SLOT_COUNT];
        if (slot->count > 0)
            return &models->entries.items[slot->first +
                                          (uint32_t)random_below(&particles->random, slot->count)];
        if (slot->has_fluid && !world->registry->has_model[state])
            return &models->fluid_models.items[faces->fluid_model].faces[FACE_UP];
    }
    return NULL;
}

// Picks a small patch within the face's own part of the texture, which for a torch is a thin strip.
static void choose_patch(particles_t *particles, const models_t *models, const face_entry_t *face,
                         particle_t *particle) {
    const geometry_t *quad = models_geometry(models, (int)face->template_index);
    const vec2 start = {random_between(particles, 0, 1 - 1.0f / PATCHES),
                        random_between(particles, 0, 1 - 1.0f / PATCHES)};
    for (int corner = 0; corner < 2; corner++) {
        vec2 within;
        for (int i = 0; i < 2; i++)
            within[i] =
                glm_lerp(quad->uv[0][i], quad->uv[2][i], start[i] + (float)corner / PATCHES);
        atlas_coordinates(&models->atlas, models->templates.items[face->template_index].sprite,
                          within, particle->uv[corner]);
    }
}

static uint16_t tint_at(const world_t *world, const face_entry_t *face, block_pos_t at) {
    const int kind = face->sampling >> SAMPLE_TINT_SHIFT;
    if (kind == TINT_FIXED) return face->tint;
    const terrain_t terrain = world_terrain(world);
    return pack_tint(biome_colour(world->models, kind, terrain_biome(&terrain, at)));
}

void particles_spawn(particles_t *particles, const world_t *world, const sim_event_t *event) {
    const int count = event->kind == CR_EVENT_BREAK    ? DEBRIS_COUNT
                      : event->kind == CR_EVENT_SPLASH ? DROP_COUNT
                                                       : 0;
    for (int i = 0; i < count && particles->count < PARTICLE_LIMIT; i++) {
        const face_entry_t *face = random_face(particles, world, event->state);
        if (!face) return;
        particle_t *particle = &particles->items[particles->count++];
        *particle = (particle_t){.seconds_left = random_between(particles, 0.45f, 1.0f),
                                 .size = random_between(particles, 0.04f, 0.085f),
                                 .tint = tint_at(world, face, block_containing(event->position))};
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            const float offset = random_between(particles, -0.4f, 0.4f);
            particle->position[axis] = event->position[axis] + offset;
            particle->velocity[axis] = offset * random_between(particles, 2, 6);
        }
        particle->velocity[AXIS_Y] += random_between(particles, 1.5f, 4);
        choose_patch(particles, world->models, face, particle);
    }
}

static bool is_inside_block(const terrain_t *terrain, const double position[AXIS_COUNT]) {
    const shape_t shape =
        terrain->registry->collision[terrain_state(terrain, block_containing(position))];
    for (int i = 0; i < shape.count; i++) {
        bool is_inside = true;
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            const double within = position[axis] - floor(position[axis]);
            is_inside &= within >= shape.boxes[i].min[axis] && within < shape.boxes[i].max[axis];
        }
        if (is_inside) return true;
    }
    return false;
}

static void move(particle_t *particle, const terrain_t *terrain, float seconds) {
    particle->velocity[AXIS_Y] -= GRAVITY * seconds;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const double before = particle->position[axis];
        particle->position[axis] += particle->velocity[axis] * seconds;
        if (!is_inside_block(terrain, particle->position)) continue;
        particle->position[axis] = before;
        particle->velocity[axis] = 0;
        if (axis == AXIS_Y)
            glm_vec3_scale(particle->velocity, expf(-GROUND_DRAG * seconds), particle->velocity);
    }
}

void particles_advance(particles_t *particles, const world_t *world, double seconds) {
    const terrain_t terrain = world_terrain(world);
    for (int i = particles->count - 1; i >= 0; i--) {
        particle_t *particle = &particles->items[i];
        particle->seconds_left -= (float)seconds;
        if (particle->seconds_left > 0) move(particle, &terrain, (float)seconds);
        else *particle = particles->items[--particles->count];
    }
}

void particles_add(const particles_t *particles, const world_t *world, const frame_t *frame,
                   overlay_t *overlay) {
    const terrain_t terrain = world_terrain(world);
    vec3 right;
    vec3 up;
    glm_vec3_normalize_to((float *)frame->right, right);
    glm_vec3_normalize_to((float *)frame->up, up);
    for (const particle_t *particle = particles->items;
         particle < particles->items + particles->count; particle++) {
        const float size = particle->size * fminf(particle->seconds_left / SHRINKING_SECONDS, 1);
        const float light =
            frame_brightness(frame, &terrain, block_containing(particle->position)) * 0.85f *
            UINT8_MAX;
        overlay_vertex_t corners[4];
        for (int i = 0; i < 4; i++) {
            const int across = i == 1 || i == 2;
            corners[i] = (overlay_vertex_t){
                .uv = {particle->uv[across][0], particle->uv[i < 2][1]},
                .colour = {(uint8_t)(light * tint_channel(particle->tint, 0)),
                           (uint8_t)(light * tint_channel(particle->tint, 1)),
                           (uint8_t)(light * tint_channel(particle->tint, 2)), UINT8_MAX}};
            for (int axis = 0; axis < AXIS_COUNT; axis++)
                corners[i].position[axis] =
                    (float)(particle->position[axis] - frame->def.eye[axis]) +
                    right[axis] * (across ? size : -size) + up[axis] * (i < 2 ? 0 : 2 * size);
        }
        overlay_quad(overlay, corners);
    }
}
