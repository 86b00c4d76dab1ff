#include "content/block/registry.h"

#include <assert.h>
#include <string.h>

static bool add_air(registry_t *registry, cr_error *error) {
    const block_t air = {.name = "minecraft:air", .state_count = 1};
    if (!registry_add_block(registry, air, error)) return false;
    if (!registry_set_attributes(registry, STATE_AIR, &(state_attributes_t){.replaceable = true}))
        return fail_no_memory(error);
    if (!name_map_put(&registry->block_by_name, text_of(air.name), 0)) return fail_no_memory(error);
    return true;
}

// Air comes first, so that zeroed memory is empty space.
registry_t *registry_create(cr_error *error) {
    memory_image_t image;
    if (!memory_image_create(&image, sizeof(registry_t), error)) return NULL;
    registry_t *registry = image.memory;
    registry->image = image;
    pthread_mutex_init(&registry->mutex, NULL);
    if (add_air(registry, error)) return registry;
    registry_destroy(registry);
    return NULL;
}

void registry_seal(registry_t *registry) { memory_image_seal(&registry->image); }

registry_t *registry_copy(const registry_t *original, cr_error *error) {
    assert(!original->original && original->unknown_by_text.entries.count == 0);
    registry_t *copy = allocated(memory_image_copy(&original->image), error);
    if (!copy) return NULL;
    copy->original = original;
    pthread_mutex_init(&copy->mutex, NULL);
    copy->unknown_by_text = (name_map_t){0};
    copy->biome_by_name = (name_map_t){0};
    copy->arena = (arena_t){0};
    return copy;
}

// The registry may be read-only, so these free copies of its fields.
static void free_names(name_map_t names) { name_map_free(&names); }
static void free_arena(arena_t arena) { arena_free(&arena); }

void registry_destroy(registry_t *registry) {
    if (!registry) return;
    free_names(registry->unknown_by_text);
    free_names(registry->biome_by_name);
    free_arena(registry->arena);
    if (registry->original) {
        pthread_mutex_destroy(&registry->mutex);
        memory_image_free_copy(registry, sizeof *registry);
        return;
    }
    free_names(registry->block_by_name);
    free_names(registry->shapes);
    memory_image_t image = registry->image;
    memory_image_destroy(&image);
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

static traits_t traits_of(const state_attributes_t *attributes) {
    const bool is_dim_emitter = attributes->emission > 0 && attributes->emission < LIGHT_MAX;
    return (traits_t)((attributes->light_filter == LIGHT_MAX) << TRAIT_STOPS_LIGHT |
                      (attributes->light_filter > 0) << TRAIT_DIMS_SKY |
                      (attributes->emission == LIGHT_MAX) << TRAIT_FULL_EMISSION |
                      (is_dim_emitter || attributes->closed_faces) << TRAIT_UNUSUAL_LIGHT |
                      (attributes->has_model || attributes->fluid != FLUID_NONE) << TRAIT_VISIBLE |
                      attributes->opaque << TRAIT_OPAQUE |
                      (attributes->fluid == FLUID_WATER && !attributes->has_model) << TRAIT_WATER |
                      (attributes->fluid == FLUID_LAVA && !attributes->has_model) << TRAIT_LAVA |
                      (attributes->fluid != FLUID_NONE) << TRAIT_WET);
}

static bool intern_shape(registry_t *registry, shape_t shape, shape_t *interned) {
    *interned = (shape_t){0};
    if (shape.count == 0) return true;
    name_map_t *shapes = &registry->shapes;
    const text_t bytes = {(const char *)shape.boxes, (size_t)shape.count * sizeof(shape_box_t)};
    int index = name_map_get(shapes, bytes);
    if (index == MAP_ABSENT) {
        assert(!registry->original); // a copy adds only cubes, and shares this map
        index = shapes->entries.count;
        if (!name_map_put(shapes, bytes, index)) return false;
    }
    *interned = (shape_t){shape.count, (const void *)shapes->entries.items[index].name.data};
    return true;
}

bool registry_set_attributes(registry_t *registry, state_t state,
                             const state_attributes_t *attributes) {
    registry->traits[state] = traits_of(attributes);
    registry->emission[state] = (uint8_t)attributes->emission;
    registry->light_filter[state] = (uint8_t)attributes->light_filter;
    registry->closed_faces[state] = attributes->closed_faces;
    registry->fluid[state] = (uint8_t)attributes->fluid;
    registry->fluid_level[state] = attributes->fluid_level;
    registry->tint[state] = attributes->tint;
    registry->height_class[state] = (uint8_t)attributes->height_class;
    registry->has_model[state] = attributes->has_model;
    registry->replaceable[state] = attributes->replaceable;
    registry->hides_own_faces[state] = attributes->hides_own_faces;
    if (!intern_shape(registry, attributes->shape, &registry->shape[state])) return false;
    return intern_shape(registry, attributes->collision, &registry->collision[state]);
}

void registry_copy_attributes(registry_t *registry, state_t to, state_t from, int count) {
    assert(from + count <= to && to + count <= STATE_LIMIT);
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
