// The public functions that load, save, copy and paste structures.
#include "api/handle.h"
#include "bulk/paste/copy.h"
#include "bulk/paste/paste.h"
#include "bulk/paste/structure_entities.h"
#include "content/block/selector.h"
#include "storage/structure/biomes.h"
#include "storage/structure/entities.h"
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

static void report_left_out(structure_losses_t losses, cr_left_out *left_out) {
    if (left_out) *left_out = (cr_left_out){losses.entities, losses.biomes, losses.ticks};
}

cr_status cr_structure_save(const cr_structure *structure, const char *path, cr_error *error) {
    return cr_structure_save_as(structure, path, 0, NULL, error);
}

cr_status cr_structure_save_as(const cr_structure *structure, const char *path,
                               int32_t schem_version, cr_left_out *left_out, cr_error *error) {
    if (!check_not_null(structure, error) || !check_not_null(path, error)) return error->status;
    structure_losses_t losses;
    const bool ok = structure_save(structure, path, schem_version, &losses, error);
    report_left_out(losses, left_out);
    return status_of(ok, error);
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
        .entity_count = structure->entity_count,
        .region_count = structure->regions.count,
        .has_biomes = structure->biomes.ids != NULL,
        .dropped_blocks = structure->dropped.blocks,
        .dropped_ticks = structure->dropped.ticks,
    };
    for (int i = 0; i < structure->block_entities.count; i++)
        info->block_entity_count +=
            structure_block_entity_stands(structure, &structure->block_entities.items[i]);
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

cr_status cr_structure_block_entities(const cr_structure *structure, cr_bytes *nbt,
                                      cr_error *error) {
    if (!check_not_null(structure, error) || !check_not_null(nbt, error)) return error->status;
    compound_list_t list = {0};
    bool ok = true;
    for (int i = 0; ok && i < structure->block_entities.count; i++) {
        const structure_block_entity_t *entity = &structure->block_entities.items[i];
        if (!structure_block_entity_stands(structure, entity)) continue;
        const output_form_t form = {.version = entity->version};
        ok = structure_list_block_entity(structure, entity, entity->at, form, &list, error);
    }
    buffer_t buffer = {0};
    nbt_begin_compound(&buffer, "");
    nbt_put_compounds(&buffer, "block_entities", &list.payloads, list.count);
    nbt_end_compound(&buffer);
    buffer_free(&list.payloads);
    if (ok && buffer.failed) ok = fail_no_memory(error);
    return return_bytes(ok, &buffer, nbt, error);
}

cr_status cr_structure_entities(const cr_structure *structure, cr_table *table, cr_error *error) {
    if (!check_not_null(table, error)) return error->status;
    *table = (cr_table){0};
    if (!check_not_null(structure, error)) return error->status;
    return status_of(table_of_structure_entities(structure, table, error), error);
}

cr_status cr_structure_describe_region(const cr_structure *structure, int32_t index,
                                       cr_structure_region *region, cr_error *error) {
    if (!check_not_null(structure, error) || !check_not_null(region, error)) return error->status;
    if (index < 0 || index >= structure->regions.count)
        return status_of(fail(error, CR_BAD_ARGUMENT,
                              "no region has the index %d; this structure has %d", index,
                              structure->regions.count),
                         error);
    const structure_region_t *own = &structure->regions.items[index];
    *region = (cr_structure_region){own->utf8_name, own->box};
    return status_of(true, error);
}

cr_status cr_structure_read_biomes(const cr_structure *structure, cr_biome *ids, cr_error *error) {
    if (!check_not_null(structure, error) || !check_not_null(ids, error)) return error->status;
    if (!structure->biomes.ids)
        return status_of(fail(error, CR_BAD_ARGUMENT, "this structure has no biomes"), error);
    structure_read_biomes(structure, ids);
    return status_of(true, error);
}

const char *cr_structure_biome_name(const cr_structure *structure, cr_biome biome) {
    if (!structure || biome >= structure->registry->biome_count) return NULL;
    return structure->registry->biome_names[biome];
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
    if (given->mirror != CR_MIRROR_NONE && given->mirror != CR_MIRROR_X &&
        given->mirror != CR_MIRROR_Z)
        return fail(error, CR_BAD_ARGUMENT, "mirror must be a cr_mirror, not %d", given->mirror);
    transform_t mirror = {0};
    if (given->mirror != CR_MIRROR_NONE)
        mirror = given->mirror == CR_MIRROR_X ? MIRROR_X : MIRROR_Z;
    const int turns = given->rotation / QUARTER_TURN_DEGREES % QUARTER_TURNS;
    const transform_t rotation = {.quarter_turns = (turns + QUARTER_TURNS) % QUARTER_TURNS};
    *paste = (paste_t){
        .corner = {given->corner[AXIS_X], given->corner[AXIS_Y], given->corner[AXIS_Z]},
        .transform = transform_then(mirror, rotation),
        .skips_air = given->skip_air,
        .skips_entities = given->skip_entities,
        .skips_biomes = given->skip_biomes,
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
    if (!world_flush(world->world, error)) return error->status;
    structure_losses_t losses;
    const bool ok = world_paste(world->world, structure, converted, &losses, error);
    report_left_out(losses, paste->left_out);
    return status_of(ok, error);
}

cr_status cr_world_copy(cr_world *world, const cr_box *box, cr_structure **structure,
                        cr_error *error) {
    return cr_world_copy_with(world, box, &(cr_copy){0}, structure, error);
}

cr_status cr_world_copy_with(cr_world *world, const cr_box *box, const cr_copy *options,
                             cr_structure **structure, cr_error *error) {
    if (!check_world(world, error) || !check_box(world->world, box, error) ||
        !check_not_null(options, error) || !check_not_null(structure, error))
        return error->status;
    if (!world_flush(world->world, error)) return error->status;
    return return_structure(world_copy(world->world, *box, *options, error), structure, error);
}
