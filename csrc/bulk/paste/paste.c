#include "bulk/paste/paste.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "bulk/block_entities.h"
#include "bulk/paste/paster.h"
#include "storage/anvil/block_entities.h"
#include "storage/side_files.h"
#include "storage/structure/biomes.h"
#include "storage/structure/entities.h"
#include "storage/structure/ticks.h"
#include "world/edit.h"
#include "world/rollback.h"

cr_box paste_box(const structure_t *structure, paste_t paste) {
    const int *size = structure->size;
    const bool is_across = paste.transform.quarter_turns & 1;
    return (cr_box){
        {paste.corner.x, paste.corner.y, paste.corner.z},
        {size[is_across ? AXIS_Z : AXIS_X], size[AXIS_Y], size[is_across ? AXIS_X : AXIS_Z]}};
}

// The index in the structure of the cell that goes to a place in the world.
static int source_index(const paster_t *paster, block_pos_t at) {
    return structure_index(paster->structure, paster_source(paster, at));
}

// A pack's block that has no state for the new direction stays as it is.
static bool resolve_turned(registry_t *registry, const state_name_t *name, transform_t transform,
                           state_t *state, cr_error *error) {
    const state_name_t turned = state_name_transformed(*name, transform);
    if (state_resolve(registry, &turned, UNKNOWN_REFUSED, state, error)) return true;
    const bool is_known = state_resolve(registry, name, UNKNOWN_REFUSED, state, error);
    if (is_known && *state < registry->defined_state_count) return true;
    return state_resolve(registry, &turned, UNKNOWN_KEPT, state, error);
}

static bool choose_states(world_t *world, bool skips_air, paster_t *paster, cr_error *error) {
    const structure_t *structure = paster->structure;
    structure_palette_t *palette = structure_palette(structure, error);
    bool ok = palette != NULL;
    for (int i = 0; ok && i < palette->count; i++) {
        const state_t state = palette->states[i];
        const bool is_air = structure->registry->height_class[state] == HEIGHT_CLASS_AIR;
        if (state == structure->void_state || (skips_air && is_air)) continue;
        const state_name_t name = state_name_of(structure->registry, state);
        paster->is_pasted[state] = true;
        ok = resolve_turned(world->registry, &name, paster->placement.transform,
                            &paster->world_state[state], error);
        if (ok) ok = world_check_holds(world, paster->world_state[state], error);
    }
    free(palette);
    return ok;
}

static void paste_section(void *context, const overlap_t *part, state_t states[SECTION_CELLS]) {
    const paster_t *paster = context;
    const block_pos_t low = {part->low[AXIS_X], part->low[AXIS_Y] + paster->min_y,
                             part->low[AXIS_Z]};
    const int first = source_index(paster, low);
    const int step_x = source_index(paster, block_beside(low, FACE_EAST)) - first;
    const int step_y = source_index(paster, block_beside(low, FACE_UP)) - first;
    const int step_z = source_index(paster, block_beside(low, FACE_SOUTH)) - first;
    // The inner loop follows the structure's z, along which its cells are adjacent.
    const bool is_across = paster->placement.transform.quarter_turns & 1;
    const int inner_count = part->count[is_across ? AXIS_X : AXIS_Z];
    const int outer_count = part->count[is_across ? AXIS_Z : AXIS_X];
    const int inner_step = is_across ? step_x : step_z;
    const int outer_step = is_across ? step_z : step_x;
    const int inner_cells = is_across ? 1 : SECTION_SIZE;
    const int outer_cells = is_across ? SECTION_SIZE : 1;
    const state_t *sources = &paster->structure->states[first];
    state_t *corner = &states[cell_index(low.x, part->low[AXIS_Y], low.z)];
    for (int i = 0; i < outer_count; i++) {
        for (int j = 0; j < part->count[AXIS_Y]; j++) {
            const state_t *from = &sources[i * outer_step + j * step_y];
            state_t *to = &corner[i * outer_cells + j * PLANE_CELLS];
            for (int k = 0; k < inner_count; k++) {
                const state_t source = from[k * inner_step];
                if (paster->is_pasted[source]) to[k * inner_cells] = paster->world_state[source];
            }
        }
    }
}

static bool prepare_block_entities(paster_t *paster, cr_error *error) {
    const structure_t *structure = paster->structure;
    for (int i = structure->block_entities.count - 1; i >= 0; i--) {
        const structure_block_entity_t *entity = &structure->block_entities.items[i];
        if (!structure_block_entity_stands(structure, entity)) continue;
        if (!chunk_groups_add(&paster->block_entities, i, paster_target(paster, entity->at)))
            return fail_no_memory(error);
    }
    return true;
}

static bool is_pasted_over(const void *context, block_pos_t at) {
    const paster_t *paster = context;
    const int32_t place[AXIS_COUNT] = {at.x, at.y, at.z};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const int64_t within = (int64_t)place[axis] - paster->box.min[axis];
        if (within < 0 || within >= paster->box.size[axis]) return false;
    }
    return paster->is_pasted[paster->structure->states[source_index(paster, at)]];
}

static bool list_block_entities(const paster_t *paster, chunk_pos_t chunk, int version,
                                compound_list_t *list, cr_error *error) {
    const structure_t *structure = paster->structure;
    const output_form_t form = {version, paster->placement};
    FOR_EACH_IN_CHUNK (i, &paster->block_entities, chunk) {
        const structure_block_entity_t *entity = &structure->block_entities.items[i];
        if (!structure_list_block_entity(structure, entity, paster_target(paster, entity->at), form,
                                         list, error))
            return false;
    }
    uuid_update_references(&paster->uuids, &list->payloads);
    return true;
}

// A pasted block has the structure's block entity or none, so an empty chest stays empty.
static bool paste_block_entities(const world_t *world, const paster_t *paster, chunk_pos_t chunk,
                                 block_column_t *column, bool *changed, cr_error *error) {
    const int count_before = nbt_count(block_entities_of(column));
    if (!block_entities_remove_if(column, is_pasted_over, paster)) return fail_no_memory(error);
    *changed |= nbt_count(block_entities_of(column)) != count_before;

    int version = 0;
    FOR_EACH_IN_CHUNK (i, &paster->block_entities, chunk)
        version = max_int(version, paster->structure->block_entities.items[i].version);
    compound_list_t list = {0};
    bool ok = list_block_entities(paster, chunk, version, &list, error);
    *changed |= list.count > 0;
    const block_entity_list_t added = {&list.payloads, list.count, version};
    if (ok) ok = world_add_block_entities(world, column, added, error);
    buffer_free(&list.payloads);
    return ok;
}

static bool paste_chunk(world_t *world, int slot, void *context, cr_error *error) {
    paster_t *paster = context;
    const chunk_pos_t chunk = world->chunks.position[slot];
    const cr_cells cells = cells_of_box(paster->box);
    const overlap_t part = overlap_at(world, slot, &cells);
    bool changed = false;
    chunk_edit_t edit;
    bool ok = world_begin_edit(world, slot, &edit, error);
    if (ok &&
        !block_column_rewrite(edit.blocks, world->registry, &part, paste_section, paster, &changed))
        ok = fail_no_memory(error);
    if (ok) ok = paste_biomes(paster, chunk, edit.blocks, &changed, error);
    if (ok) ok = paste_entities(world, paster, slot, &changed, error);
    // Ending the edit drops the block entities of the changed cells, so the new ones come after.
    ok &= world_end_edit(world, &edit, error);
    if (ok) ok = paste_block_entities(world, paster, chunk, edit.blocks, &changed, error);
    if (ok) ok = paste_ticks(world, paster, chunk, edit.blocks, &changed, error);
    if (changed) world_note_bulk_edit(world, slot);
    return ok;
}

static bool paste_only_entities(world_t *world, int slot, void *paster, cr_error *error) {
    bool changed = false;
    chunk_edit_t edit;
    bool ok = world_begin_edit(world, slot, &edit, error);
    if (ok) ok = paste_entities(world, paster, slot, &changed, error);
    ok &= world_end_edit(world, &edit, error);
    if (changed) world_note_contents_edit(world, slot);
    return ok;
}

// An entity may lie outside the structure's box, and so in a chunk that has none of its cells.
static bool paste_outlying_entities(world_t *world, paster_t *paster, cr_error *error) {
    const cr_cells cells = cells_of_box(paster->box);
    chunk_pos_t *chunks = paster->entities.chunks.items;
    int count = 0;
    for (int i = 0; i < paster->entities.chunks.count; i++) {
        const overlap_t part = overlap_of(&cells, world->extent, chunks[i]);
        if (overlap_is_empty(&part)) chunks[count++] = chunks[i];
    }
    paster->entities.chunks.count = count;
    const visit_t pasting = {.visitor = paste_only_entities, .context = paster};
    return count == 0 || world_visit_quietly(world, chunks, count, pasting, error);
}

static void set_geometry(paster_t *paster, paste_t paste) {
    paster->box = paste_box(paster->structure, paste);
    paster->placement =
        placement_of_box(paster->structure->size, paste.transform, point_of(paste.corner));
    const placement_t back = placement_inverse(paster->placement);
    paster->first_cell = point_cell(place_cell(back, point_of(paste.corner)));
    paster->step_x = point_cell(transform_vector(back.transform, (point_t){1, 0, 0}));
    paster->step_z = point_cell(transform_vector(back.transform, (point_t){0, 0, 1}));
}

static bool count_biomes(const structure_t *structure, int *count, cr_error *error) {
    biome_palette_t palette;
    const bool ok = biome_palette_create(structure, &palette, error);
    *count = palette.used.count;
    biome_palette_free(&palette);
    return ok;
}

// An Alpha world takes only blocks and block entities.
static bool prepare_contents(world_t *world, paste_t paste, paster_t *paster,
                             structure_losses_t *left_out, cr_error *error) {
    const structure_t *structure = paster->structure;
    const bool is_saved = world_has_folder_to_save(world);
    if (is_saved && !store_has_regions(world->store)) {
        left_out->ticks = structure_count_ticks(structure);
        if (!paste.skips_biomes && !count_biomes(structure, &left_out->biomes, error)) return false;
    } else {
        if (!prepare_ticks(paster, error)) return false;
        if (!paste.skips_biomes && !prepare_biomes(world, paster, error)) return false;
    }
    if (paste.skips_entities) return true;
    if (!is_saved || store_has_side_folders(world->store))
        return prepare_entities(world, paster, error);
    left_out->entities = structure->entity_count;
    return true;
}

static void destroy_paster(paster_t *paster) {
    free(paster->world_biome);
    chunk_groups_free(&paster->block_entities);
    chunk_groups_free(&paster->ticks);
    chunk_groups_free(&paster->entities);
    buffer_free(&paster->entity_payloads);
    free(paster->entity_starts);
    uuid_renewal_free(&paster->uuids);
    free(paster);
}

static bool paste_chunks(world_t *world, paster_t *paster, cr_error *error) {
    const cr_cells cells = cells_of_box(paster->box);
    const visit_t pasting = {.visitor = paste_chunk, .context = paster};
    undo_log_t log;
    undo_log_begin(world, &log);
    bool ok = world_visit_cells(world, &cells, pasting, error);
    if (ok) ok = paste_outlying_entities(world, paster, error);
    undo_log_end(world, !ok);
    return ok;
}

bool world_paste(world_t *world, const structure_t *structure, paste_t paste,
                 structure_losses_t *left_out, cr_error *error) {
    assert(paste.transform.quarter_turns >= 0 && paste.transform.quarter_turns < QUARTER_TURNS);
    *left_out = (structure_losses_t){0};
    paster_t *paster = allocated(calloc(1, sizeof *paster), error);
    if (!paster) return false;
    paster->structure = structure;
    paster->min_y = world->extent.min_y;
    set_geometry(paster, paste);
    bool ok = choose_states(world, paste.skips_air, paster, error);
    if (ok) ok = prepare_block_entities(paster, error);
    if (ok) ok = prepare_contents(world, paste, paster, left_out, error);
    if (ok) ok = paste_chunks(world, paster, error);
    destroy_paster(paster);
    return ok;
}
