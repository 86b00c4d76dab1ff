#include "api/handle.h"
#include "bulk/copy.h"
#include "bulk/paste.h"
#include "content/block/selector.h"
#include "storage/structure/file.h"

enum { QUARTER_TURN_DEGREES = 90 };

_Static_assert((int)CR_STRUCTURE_SIDE_LIMIT == (int)STRUCTURE_SIDE_LIMIT &&
                   (int)CR_STRUCTURE_CELL_LIMIT == (int)STRUCTURE_CELL_LIMIT,
               "the public limits are the real ones");

static cr_status hand_over(structure_t *made, cr_structure **structure, cr_error *error) {
    *structure = made;
    return status_of(made != NULL, error);
}

cr_status cr_structure_create(const int32_t *size, cr_structure **structure, cr_error *error) {
    if (!check_given(size, error) || !check_given(structure, error)) return error->status;
    const int64_t sides[AXIS_COUNT] = {size[AXIS_X], size[AXIS_Y], size[AXIS_Z]};
    structure_t *made = structure_create_plain(error);
    if (made && !structure_set_size(made, sides, STATE_AIR, error)) {
        structure_destroy(made);
        made = NULL;
    }
    return hand_over(made, structure, error);
}

cr_status cr_structure_load(const char *path, cr_structure **structure, cr_error *error) {
    if (!check_given(path, error) || !check_given(structure, error)) return error->status;
    return hand_over(structure_load(path, error), structure, error);
}

cr_status cr_structure_save(const cr_structure *structure, const char *path, cr_error *error) {
    return status_of(check_given(structure, error) && check_given(path, error) &&
                         structure_save(structure, path, error),
                     error);
}

void cr_structure_destroy(cr_structure *structure) { structure_destroy(structure); }

cr_status cr_structure_describe(const cr_structure *structure, cr_structure_info *info,
                                cr_error *error) {
    if (!check_given(structure, error) || !check_given(info, error)) return error->status;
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
    if (!check_given(structure, error) || !check_given(nbt, error)) return error->status;
    buffer_t buffer = {0};
    structure_metadata_put_tags(&structure->metadata, "", &buffer);
    return hand_over_bytes(!buffer.failed || fail_no_memory(error), &buffer, nbt, error);
}

cr_status cr_structure_parse_state(const cr_structure *structure, const char *text, cr_state *state,
                                   cr_error *error) {
    if (!check_given(structure, error)) return error->status;
    return parse_state(structure->registry, text, state, error);
}

cr_status cr_structure_declare_state(const cr_structure *structure, const char *text,
                                     cr_state *state, cr_error *error) {
    return cr_structure_declare_state_as_of(structure, text, 0, state, error);
}

cr_status cr_structure_declare_state_as_of(const cr_structure *structure, const char *text,
                                           int32_t data_version, cr_state *state, cr_error *error) {
    if (!check_given(structure, error)) return error->status;
    // Its cells stay as they are, but its table of states grows.
    if (!structure_own_registry((structure_t *)structure, error)) return error->status;
    return declare_state(structure->registry, text, data_version, state, error);
}

cr_status cr_structure_select_states(const cr_structure *structure, const cr_selection *selection,
                                     bool *selected, cr_error *error) {
    return status_of(check_given(structure, error) && check_given(selection, error) &&
                         check_given(selected, error) &&
                         select_states(structure->registry, selection, selected, error),
                     error);
}

cr_status cr_structure_describe_state(const cr_structure *structure, cr_state state,
                                      cr_state_info *info, cr_error *error) {
    if (!check_given(structure, error) || !check_given(info, error)) return error->status;
    const int count = structure->registry->state_count;
    const bool ok =
        state < count ||
        fail(error, CR_BAD_ARGUMENT, "no state has the id %d; this structure has %d", state, count);
    if (ok) describe_state(structure->registry, state, info);
    return status_of(ok, error);
}

static bool read_paste(const cr_paste *given, paste_t *paste, cr_error *error) {
    const int turns = given->rotation / QUARTER_TURN_DEGREES % QUARTER_TURNS;
    *paste = (paste_t){
        .corner = {given->corner[AXIS_X], given->corner[AXIS_Y], given->corner[AXIS_Z]},
        .quarter_turns = (turns + QUARTER_TURNS) % QUARTER_TURNS,
        .skips_air = given->skip_air,
    };
    return given->rotation % QUARTER_TURN_DEGREES == 0 ||
           fail(error, CR_BAD_ARGUMENT, "rotation must be a multiple of 90 degrees, not %d",
                given->rotation);
}

cr_status cr_world_paste(cr_world *world, const cr_structure *structure, const cr_paste *paste,
                         cr_error *error) {
    paste_t how;
    if (!check_world(world, error) || !check_given(structure, error) ||
        !check_given(paste, error) || !read_paste(paste, &how, error))
        return error->status;
    const cr_box box = paste_box(structure, how);
    return status_of(world_check_writable(world->world, error) &&
                         check_box(world->world, &box, error) &&
                         world_paste(world->world, structure, how, error),
                     error);
}

cr_status cr_world_copy(cr_world *world, const cr_box *box, cr_structure **structure,
                        cr_error *error) {
    if (!check_world(world, error) || !check_box(world->world, box, error) ||
        !check_given(structure, error))
        return error->status;
    return hand_over(world_copy(world->world, *box, error), structure, error);
}
