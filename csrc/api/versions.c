// The test hooks for converting between Minecraft's versions.
#include "api/handle.h"
#include "storage/upgrade/convert.h"

static bool convert(cr_conversion conversion, nbt_t root, const char *block,
                    version_change_t change, buffer_t *out, cr_error *error) {
    if (conversion == CR_CONVERT_ENTITY) return convert_entity(root, change, out, error);
    if (conversion == CR_CONVERT_UNLABELLED)
        return block_entity_take_form(root, (nbt_t){0}, block, change.to, out, error);
    return convert_block_entity(root, block, change, out, error);
}

cr_status cr_convert_tags(cr_conversion conversion, const uint8_t *nbt, size_t size,
                          const char *block, int32_t from, int32_t to, cr_bytes *payload,
                          cr_error *error) {
    if (!check_not_null(nbt, error) || !check_not_null(payload, error)) return error->status;
    nbt_t root;
    if (!nbt_parse(nbt, size, &root, error)) return error->status;
    buffer_t out = {0};
    const bool ok = convert(conversion, root, block, (version_change_t){from, to}, &out, error);
    return return_bytes(ok, &out, payload, error);
}

cr_status cr_default_block_entity(const char *block, int32_t version, cr_bytes *payload,
                                  cr_error *error) {
    if (!check_not_null(block, error) || !check_not_null(payload, error)) return error->status;
    const upgrades_t *upgrades = upgrades_get(error);
    if (!upgrades) return error->status;
    buffer_t out = {0};
    if (block_entity_put_default(upgrades, block, version, &out)) nbt_end_compound(&out);
    return return_bytes(true, &out, payload, error);
}

cr_status cr_sign_with_lines(const uint8_t *nbt, size_t size, bool is_back,
                             const char *const lines[4], int32_t version, cr_bytes *payload,
                             cr_error *error) {
    if (!check_not_null(nbt, error) || !check_not_null(lines, error)) return error->status;
    if (!check_not_null(payload, error)) return error->status;
    sign_edit_t edit = {.is_back = is_back};
    for (int i = 0; i < SIGN_LINES; i++) edit.lines[i] = text_of(lines[i] ? lines[i] : "");
    nbt_t root;
    if (!nbt_parse(nbt, size, &root, error)) return error->status;
    buffer_t out = {0};
    const bool ok = sign_put_edited(root, &edit, version, &out, error);
    return return_bytes(ok, &out, payload, error);
}

cr_status cr_spell_states(cr_world *world, const cr_state *states, int32_t count, int32_t version,
                          cr_bytes *lines, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(states, error)) return error->status;
    if (!check_not_null(lines, error)) return error->status;
    for (int i = 0; i < count; i++)
        if (!check_state(world->world, states[i], error)) return error->status;
    const upgrades_t *upgrades = upgrades_get(error);
    if (!upgrades) return error->status;
    const registry_t *registry = world->world->registry;
    buffer_t out = {0};
    for (int i = 0; i < count; i++) {
        const state_name_t name = state_spell_for(upgrades, registry, states[i], version);
        if (state_exists_in(upgrades, registry, states[i], version)) state_name_format(&name, &out);
        buffer_append_string(&out, "\n");
    }
    return return_bytes(true, &out, lines, error);
}

cr_status cr_spell_biome(const char *name, int32_t version, cr_bytes *spelling, cr_error *error) {
    if (!check_not_null(name, error) || !check_not_null(spelling, error)) return error->status;
    const upgrades_t *upgrades = upgrades_get(error);
    if (!upgrades) return error->status;
    buffer_t out = {0};
    if (biome_exists_in(upgrades, name, version))
        buffer_append_string(&out, biome_spell_for(upgrades, name, version));
    return return_bytes(true, &out, spelling, error);
}
