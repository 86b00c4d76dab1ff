// The public functions that load, save, copy and paste structures.
#include "api/handle.h"
#include "bulk/copy.h"
#include "bulk/paste.h"
#include "content/block/selector.h"
#include "storage/structure/file.h"

enum { QUARTER_TURN_DEGREES = 90 };

_Static_assert((int)CR_STRUCTURE_SIDE_LIMIT == (int)STRUCTURE_SIDE_LIMIT &&
                   (int)CR_STRUCTURE_CELL_LIMIT == (int)STRUCTURE_CELL_LIMIT,
               "the public limits must equal the engine's");

static cr_status return_structure(structure_t *created, cr_structure **structure, cr_error *error) {
    *structure = created;
    return status_of(created != NULL, error);
}

cr_status cr_structure_create(const int32_t *size, cr_structure **structure, cr_error *error) {
    if (!check_not_null(size, error) || !check_not_null(structure, error)) return error->status;
    const int64_t sides[AXIS_COUNT] = {size[AXIS_X], size[AXIS_Y], size[AXIS_Z]};
    structure_t *created = structure_create_plain(error);
    if (created && !structure_set_size(created, sides, STATE_AIR, error)) {
        structure_destroy(created);
        created = NULL;
    }
    return return_structure(created, structure, error);
}

cr_status cr_structure_load(const char *path, cr_structure **structure, cr_error *error) {
    if (!check_not_null(path, error) || !check_not_null(structure, error)) return error->status;
    return return_structure(structure_load(path, error), structure, error);
}

cr_status cr_structure_save(const cr_structure *structure, const char *path, cr_error *error) {
    if (!check_not_null(structure, error) || !check_not_null(path, error)) return error->status;
    return status_of(structure_save(structure, path, error), error);
}

void cr_structure_destroy(cr_structure *structure) { structure_destroy(structure); }

cr_status cr_structure_describe(const cr_structure *structure, cr_structure_info *info,
                                cr_error *error) {
    if (!check_not_null(structure, error) || !check_not_null(info, error)) return error->status;
    const block_pos_t offset = structure->metadata.offset;
    *info = (cr_structure_info){
        .size = {structure->size[AXIS_X], structure->size[AXIS_Y], structure->size[AXIS_Z]},
        .blocks = structure->states,
        .state_count = structure->registry->state_count,
        .dropped_entities = structure->dropped.entities,
        .dropped_block_entities = structure->dropped.block_entities,
        .dropped_biomes = structure->dropped.biomes,
        .dropped_palettes = structure->dropped.palettes,
        .offset = {offset.x, offset.y, offset.z},
    };
    for (int i = 0; i < structure->block_entities.count; i++)
        info->block_entity_count +=
            structure_entity_stands(structure, &structure->block_entities.items[i]);
    return status_of(true, error);
}

cr_status cr_structure_metadata(const cr_structure *structure, cr_bytes *nbt, cr_error *error) {
    if (!check_not_null(structure, error) || !check_not_null(nbt, error)) return error->status;
    buffer_t buffer = {0};
    structure_metadata_put_tags(&structure->metadata, "", &buffer);
    bool ok = true;
    if (buffer.failed) ok = fail_no_memory(error);
    return return_bytes(ok, &buffer, nbt, error);
}

cr_status cr_structure_parse_state(const cr_structure *structure, const char *text, cr_state *state,
                                   cr_error *error) {
    if (!check_not_null(structure, error)) return error->status;
    return parse_state(structure->registry, text, state, error);
}

cr_status cr_structure_declare_state(const cr_structure *structure, const char *text,
                                     cr_state *state, cr_error *error) {
    return cr_structure_declare_state_as_of(structure, text, 0, state, error);
}

cr_status cr_structure_declare_state_as_of(const cr_structure *structure, const char *text,
                                           int32_t data_version, cr_state *state, cr_error *error) {
    if (!check_not_null(structure, error)) return error->status;
    // The structure is const because its cells do not change, but its table of states grows.
    if (!structure_own_registry((structure_t *)structure, error)) return error->status;
    return declare_state(structure->registry, text, data_version, state, error);
}

cr_status cr_structure_select_states(const cr_structure *structure, const cr_selection *selection,
                                     bool *selected, cr_error *error) {
    if (!check_not_null(structure, error) || !check_not_null(selection, error) ||
        !check_not_null(selected, error))
        return error->status;
    return status_of(select_states(structure->registry, selection, selected, error), error);
}

cr_status cr_structure_defined_state_names(const cr_structure *structure, cr_bytes *names,
                                           cr_error *error) {
    if (!check_not_null(structure, error)) return error->status;
    return list_defined_states(structure->registry, names, error);
}

cr_status cr_structure_describe_state(const cr_structure *structure, cr_state state,
                                      cr_state_info *info, cr_error *error) {
    if (!check_not_null(structure, error) || !check_not_null(info, error)) return error->status;
    const int count = structure->registry->state_count;
    if (state >= count)
        return status_of(fail(error, CR_BAD_ARGUMENT,
                              "no state has the id %d; this structure has %d", state, count),
                         error);
    describe_state(structure->registry, state, info);
    return status_of(true, error);
}

static bool convert_paste(const cr_paste *given, paste_t *paste, cr_error *error) {
    const int turns = given->rotation / QUARTER_TURN_DEGREES % QUARTER_TURNS;
    *paste = (paste_t){
        .corner = {given->corner[AXIS_X], given->corner[AXIS_Y], given->corner[AXIS_Z]},
        .quarter_turns = (turns + QUARTER_TURNS) % QUARTER_TURNS,
        .skips_air = given->skip_air,
    };
    if (given->rotation % QUARTER_TURN_DEGREES == 0) return true;
    return fail(error, CR_BAD_ARGUMENT, "rotation must be a multiple of 90 degrees, not %d",
                given->rotation);
}

cr_status cr_world_paste(cr_world *world, const cr_structure *structure, const cr_paste *paste,
                         cr_error *error) {
    paste_t converted;
    if (!check_world(world, error) || !check_not_null(structure, error) ||
        !check_not_null(paste, error))
        return error->status;
    if (!convert_paste(paste, &converted, error)) return error->status;
    const cr_box box = paste_box(structure, converted);
    if (!world_check_writable(world->world, error) || !check_box(world->world, &box, error))
        return error->status;
    return status_of(world_paste(world->world, structure, converted, error), error);
}

cr_status cr_world_copy(cr_world *world, const cr_box *box, cr_structure **structure,
                        cr_error *error) {
    if (!check_world(world, error) || !check_box(world->world, box, error) ||
        !check_not_null(structure, error))
        return error->status;
    return return_structure(world_copy(world->world, *box, error), structure, error);
}
