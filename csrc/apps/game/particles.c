#include "apps/game/particles.h"

#include "base/numbers.h"
#include "content/model/tints.h"

enum { PATCHES = 4, RANDOM_STEPS = 1024 };

#define SHRINKING_SECONDS 0.25f
#define GROUND_DRAG 10.0f

float particles_random(particles_t *particles, float low, float high) {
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
    const vec2 start = {particles_random(particles, 0, 1 - 1.0f / PATCHES),
                        particles_random(particles, 0, 1 - 1.0f / PATCHES)};
    for (int corner = 0; corner < 2; corner++) {
        vec2 within;
        for (int i = 0; i < 2; i++)
            within[i] =
                glm_lerp(quad->uv[0][i], quad->uv[2][i], start[i] + (float)corner / PATCHES);
        atlas_coordinates(&models->atlas, models->templates.items[face->template_index].sprite,
                          within, particle->uv[corner]);
    }
}

static uint32_t tint_at(const world_t *world, const face_entry_t *face, block_pos_t at) {
    const int kind = face->sampling >> SAMPLE_TINT_SHIFT;
    if (kind == TINT_FIXED) return unpack_tint(face->tint);
    const terrain_t terrain = world_terrain(world);
    return biome_colour(world->models, kind, terrain_biome(&terrain, at));
}

particle_t *particles_emit(particles_t *particles, const burst_t *burst,
                           const double at[AXIS_COUNT]) {
    if (particles->count == PARTICLE_LIMIT) return NULL;
    particle_t *particle = &particles->items[particles->count++];
    *particle = (particle_t){.gravity = burst->gravity,
                             .drag = burst->drag,
                             .growth = burst->growth,
                             .colour = burst->colour,
                             .glows = burst->glows};
    particle->seconds = burst->seconds * particles_random(particles, 0.62f, 1.38f);
    particle->seconds_left = particle->seconds;
    particle->size = burst->size * particles_random(particles, 0.65f, 1.35f);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const float offset = particles_random(particles, -1, 1);
        particle->position[axis] = at[axis] + offset * burst->spread[axis];
        particle->velocity[axis] = offset * burst->speed * particles_random(particles, 0.5f, 1.5f);
    }
    particle->velocity[AXIS_Y] += burst->lift * particles_random(particles, 0.55f, 1.45f);
    overlay_shape_uvs(burst->shape, particle->uv);
    return particle;
}

void particles_emit_debris(particles_t *particles, const world_t *world, const burst_t *burst,
                           const double at[AXIS_COUNT], state_t state) {
    const face_entry_t *face = random_face(particles, world, state);
    particle_t *particle = face ? particles_emit(particles, burst, at) : NULL;
    if (!particle) return;
    particle->colour = tint_at(world, face, block_containing(at));
    choose_patch(particles, world->models, face, particle);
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
    particle->velocity[AXIS_Y] -= particle->gravity * seconds;
    glm_vec3_scale(particle->velocity, expf(-particle->drag * seconds), particle->velocity);
    particle->size *= expf(particle->growth * seconds);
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

static colour_t colour_of(const particle_t *particle, const terrain_t *terrain,
                          const frame_t *frame) {
    const float light =
        particle->glows
            ? 1
            : 0.85f * frame_brightness(frame, terrain, block_containing(particle->position));
    colour_t colour = colour_of_rgb(particle->colour, light);
    const float life = particle->seconds_left / particle->seconds;
    if (particle->growth > 0) colour.alpha = (uint8_t)(UINT8_MAX * fminf(1.5f * life, 0.9f));
    return colour;
}

void particles_add(const particles_t *particles, const terrain_t *terrain, const frame_t *frame,
                   overlay_t *overlay) {
    vec3 right;
    vec3 up;
    glm_vec3_normalize_to((float *)frame->right, right);
    glm_vec3_normalize_to((float *)frame->up, up);
    for (const particle_t *particle = particles->items;
         particle < particles->items + particles->count; particle++) {
        const float shrunk = fminf(particle->seconds_left / SHRINKING_SECONDS, 1);
        const float size = particle->size * (particle->growth > 0 ? 1 : shrunk);
        // What falls stands on its position, so that it does not sink into the ground.
        const float bottom = particle->gravity > 0 ? 0 : -size;
        const colour_t colour = colour_of(particle, terrain, frame);
        overlay_vertex_t corners[4];
        for (int i = 0; i < 4; i++) {
            const int across = i == 1 || i == 2;
            corners[i] = (overlay_vertex_t){.uv = {particle->uv[across][0], particle->uv[i < 2][1]},
                                            .colour = colour};
            for (int axis = 0; axis < AXIS_COUNT; axis++)
                corners[i].position[axis] =
                    (float)(particle->position[axis] - frame->def.eye[axis]) +
                    right[axis] * (across ? size : -size) +
                    up[axis] * (bottom + (i < 2 ? 0 : 2 * size));
        }
        overlay_quad(overlay, corners);
    }
}
