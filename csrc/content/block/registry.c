#include "content/block/registry.h"

#include <string.h>

#include "os/system.h"

// Air comes first, so that zeroed memory is empty space.
registry_t *registry_create(cr_error *error) {
    registry_t *registry = allocated(system_map_zeros(sizeof *registry), error);
    if (!registry) return NULL;
    pthread_mutex_init(&registry->mutex, NULL);
    const block_t air = {.name = "minecraft:air", .state_count = 1};
    if (registry_add_block(registry, air, error) &&
        registry_set_facts(registry, STATE_AIR, &(state_facts_t){.replaceable = true}) &&
        name_map_put(&registry->block_by_name, text_of(air.name), 0))
        return registry;
    registry_destroy(registry);
    return allocated(NULL, error);
}

void registry_destroy(registry_t *registry) {
    if (!registry) return;
    name_map_free(&registry->block_by_name);
    name_map_free(&registry->shapes);
    name_map_free(&registry->unknown_by_text);
    name_map_free(&registry->biome_by_name);
    arena_free(&registry->arena);
    pthread_mutex_destroy(&registry->mutex);
    system_unmap(registry, sizeof *registry);
}

block_t *registry_add_block(registry_t *registry, block_t block, cr_error *error) {
    const int first = registry->state_count;
    if (first + block.state_count > STATE_LIMIT) {
        error_set(error, CR_UNSUPPORTED, "%s takes the world past its limit of %d block states",
                  block.name, STATE_LIMIT);
        return NULL;
    }
    block.first_state = (state_t)first;
    block.default_state = (state_t)(block.default_state + first);
    const int index = registry->block_count++;
    registry->blocks[index] = block;
    for (int i = 0; i < block.state_count; i++) registry->block_of[first + i] = (uint16_t)index;
    registry->state_count += block.state_count;
    return &registry->blocks[index];
}

static traits_t traits_of(const state_facts_t *facts) {
    const bool is_dim_emitter = facts->emission > 0 && facts->emission < LIGHT_MAX;
    return (traits_t)((facts->light_filter == LIGHT_MAX) << TRAIT_STOPS_LIGHT |
                      (facts->light_filter > 0) << TRAIT_DIMS_SKY |
                      (facts->emission == LIGHT_MAX) << TRAIT_FULL_EMISSION |
                      (is_dim_emitter || facts->closed_faces) << TRAIT_UNUSUAL_LIGHT |
                      (facts->has_model || facts->fluid != FLUID_NONE) << TRAIT_VISIBLE |
                      facts->opaque << TRAIT_OPAQUE |
                      (facts->fluid == FLUID_WATER && !facts->has_model) << TRAIT_WATER |
                      (facts->fluid == FLUID_LAVA && !facts->has_model) << TRAIT_LAVA |
                      (facts->fluid != FLUID_NONE) << TRAIT_WET);
}

static bool keep_shape(registry_t *registry, shape_t shape, shape_t *kept) {
    *kept = (shape_t){0};
    if (shape.count == 0) return true;
    name_map_t *shapes = &registry->shapes;
    const text_t bytes = {(const char *)shape.boxes, (size_t)shape.count * sizeof(shape_box_t)};
    int index = name_map_get(shapes, bytes);
    if (index == MAP_ABSENT) {
        index = shapes->entries.count;
        if (!name_map_put(shapes, bytes, index)) return false;
    }
    *kept = (shape_t){shape.count, (const void *)shapes->entries.items[index].name.data};
    return true;
}

bool registry_set_facts(registry_t *registry, state_t state, const state_facts_t *facts) {
    registry->traits[state] = traits_of(facts);
    registry->emission[state] = (uint8_t)facts->emission;
    registry->light_filter[state] = (uint8_t)facts->light_filter;
    registry->closed_faces[state] = facts->closed_faces;
    registry->fluid[state] = (uint8_t)facts->fluid;
    registry->fluid_level[state] = facts->fluid_level;
    registry->tint[state] = facts->tint;
    registry->height_class[state] = (uint8_t)facts->height_class;
    registry->has_model[state] = facts->has_model;
    registry->replaceable[state] = facts->replaceable;
    registry->hides_own_faces[state] = facts->hides_own_faces;
    return keep_shape(registry, facts->shape, &registry->shape[state]) &&
           keep_shape(registry, facts->collision, &registry->collision[state]);
}

void registry_copy_facts(registry_t *registry, state_t to, state_t from, int count) {
#define COPY(table) \
    memcpy(&registry->table[to], &registry->table[from], (size_t)count * sizeof *registry->table)
    COPY(traits);
    COPY(emission);
    COPY(light_filter);
    COPY(closed_faces);
    COPY(fluid);
    COPY(fluid_level);
    COPY(tint);
    COPY(height_class);
    COPY(has_model);
    COPY(replaceable);
    COPY(hides_own_faces);
    COPY(shape);
    COPY(collision);
#undef COPY
}
