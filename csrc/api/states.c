// The public functions that parse, select, describe and draw block states.
#include "api/handle.h"
#include "content/block/selector.h"
#include "content/model/lookalikes.h"
#include "content/model/tile.h"
#include "world/stored_names.h"

_Static_assert((int)CR_TILE_SIDE == (int)TILE_SIDE, "the public size must equal the engine's");

cr_status parse_state(registry_t *registry, const char *text, cr_state *state, cr_error *error) {
    if (!check_not_null(text, error) || !check_not_null(state, error)) return error->status;
    return status_of(state_parse(registry, text_of(text), UNKNOWN_REFUSED, state, error), error);
}

cr_status declare_state(registry_t *registry, const char *text, int32_t data_version,
                        cr_state *state, cr_error *error) {
    if (!check_not_null(text, error) || !check_not_null(state, error)) return error->status;
    state_name_t name;
    if (!state_split(text_of(text), &name, error)) return error->status;
    name.data_version = data_version;
    return status_of(state_resolve(registry, &name, UNKNOWN_KEPT, state, error), error);
}

cr_status cr_state_parse(cr_world *world, const char *text, cr_state *state, cr_error *error) {
    if (!check_world(world, error)) return error->status;
    registry_t *registry = world->world->registry;
    if (parse_state(registry, text, state, error) == CR_OK) return CR_OK;
    if (!text || !state) return error->status;
    // The state may be one that only the save names, in a chunk that has not been decoded yet.
    if (!world_find_state(world->world, text_of(text), error)) return error->status;
    return parse_state(registry, text, state, error);
}

cr_status cr_state_declare(cr_world *world, const char *text, cr_state *state, cr_error *error) {
    return cr_state_declare_as_of(world, text, 0, state, error);
}

cr_status cr_state_declare_as_of(cr_world *world, const char *text, int32_t data_version,
                                 cr_state *state, cr_error *error) {
    if (!check_world(world, error)) return error->status;
    return declare_state(world->world->registry, text, data_version, state, error);
}

cr_status cr_state_select_known(cr_world *world, const cr_selection *selection, bool *selected,
                                cr_error *error) {
    if (!check_world(world, error) || !check_not_null(selection, error) ||
        !check_not_null(selected, error))
        return error->status;
    if (!world_find_selection(world->world, selection, error)) return error->status;
    return status_of(select_states(world->world->registry, selection, selected, error), error);
}

cr_status cr_state_select(cr_world *world, const cr_selection *selection, bool *selected,
                          cr_error *error) {
    if (!check_world(world, error)) return error->status;
    const registry_t *registry = world->world->registry;
    const int known_count = registry->state_count;
    // This first pass refuses a malformed pattern before the whole save is read.
    if (cr_state_select_known(world, selection, selected, error) != CR_OK) return error->status;
    if (!world_find_all_names(world->world, error)) return error->status;
    if (registry->state_count == known_count) return status_of(true, error);
    return status_of(select_states(world->world->registry, selection, selected, error), error);
}

cr_status cr_world_export_ids(cr_world *world, cr_bytes *ids, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(ids, error)) return error->status;
    buffer_t nbt = {0};
    const bool ok = world_export_names(world->world, &nbt, error);
    return return_bytes(ok, &nbt, ids, error);
}

cr_status cr_world_import_ids(cr_world *world, const uint8_t *ids, size_t size, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(ids, error)) return error->status;
    return status_of(world_import_names(world->world, ids, size, error), error);
}

cr_status list_defined_states(const registry_t *registry, cr_bytes *names, cr_error *error) {
    if (!check_not_null(names, error)) return error->status;
    buffer_t lines = {0};
    for (int i = 0; i < registry->defined_block_count; i++) {
        if (i > 0) buffer_append_string(&lines, "\n");
        block_format_states(&registry->blocks[i], &lines);
    }
    return return_bytes(!lines.failed || fail_no_memory(error), &lines, names, error);
}

cr_status cr_state_defined_names(cr_world *world, cr_bytes *names, cr_error *error) {
    if (!check_world(world, error)) return error->status;
    return list_defined_states(world->world->registry, names, error);
}

void describe_state(const registry_t *registry, state_t state, cr_state_info *info) {
    const block_t *block = registry_block(registry, state);
    *info = (cr_state_info){
        .name = block->name,
        .property_count = block->property_count,
        .data_version = block->data_version,
        .emission = registry->emission[state],
        .light_filter = registry->light_filter[state],
        .closed_faces = registry->closed_faces[state],
        .opaque = state_has(registry, state, TRAIT_OPAQUE),
        .shape = {registry->shape[state].count, (const float *)registry->shape[state].boxes},
        .collision = {registry->collision[state].count,
                      (const float *)registry->collision[state].boxes},
    };
    for (int i = 0; i < block->property_count; i++) {
        info->property_names[i] = block->properties[i].name;
        info->property_values[i] = block->properties[i].values[block_value_index(block, state, i)];
    }
}

cr_status cr_state_describe(cr_world *world, cr_state state, cr_state_info *info, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(info, error)) return error->status;
    // Under the lock, since a worker may be part of the way through adding this very state.
    registry_t *registry = world->world->registry;
    pthread_mutex_lock(&registry->mutex);
    const bool ok = check_state(world->world, state, error);
    if (ok) describe_state(registry, state, info);
    pthread_mutex_unlock(&registry->mutex);
    return status_of(ok, error);
}

static bool check_biome_and_side(int32_t biome, int32_t side, cr_error *error) {
    if (biome < 0 || biome >= BIOME_LIMIT)
        return fail(error, CR_BAD_ARGUMENT, "no biome has the id %d", biome);
    if (side >= 0 && side < FACE_COUNT) return true;
    return fail(error, CR_BAD_ARGUMENT, "no side %d", side);
}

cr_status cr_state_draw(cr_world *world, cr_state state, int32_t biome, int32_t side,
                        uint8_t *pixels, cr_error *error) {
    if (!check_world(world, error) || !check_state(world->world, state, error) ||
        !check_biome_and_side(biome, side, error) || !check_not_null(pixels, error))
        return error->status;
    if (!world_bake_models(world->world, error)) return error->status;
    const models_t *models = world->world->models;
    const registry_t *registry = world->world->registry;
    const state_t drawn = lookalike_of(models->lookalikes, registry, state);
    const tile_def_t def = {models, registry, drawn, (biome_t)biome, side};
    rgba_t colours[TILE_PIXELS];
    tile_draw(&def, colours);
    for (int i = 0; i < TILE_PIXELS; i++) rgba_to_bytes(colours[i], &pixels[i * IMAGE_CHANNELS]);
    return status_of(true, error);
}
