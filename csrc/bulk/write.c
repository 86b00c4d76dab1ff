#include "bulk/write.h"

#include "bulk/block_entities.h"
#include "content/block/selector.h"
#include "storage/anvil/block_entity_transfer.h"
#include "world/edit.h"

typedef struct {
    const cr_cells *cells;
    rewriter_t *rewrite;
    void *context;
    bool keeps_contents; // a replaced block passes its block entity's contents to the new one
} bulk_edit_t;

// Ending the edit drops the block entities of the changed cells, so these are put back after it.
static bool end_edit_keeping_contents(world_t *world, chunk_edit_t *edit, cr_error *error) {
    const placed_column_t before = {edit->before, world->registry, world->extent};
    buffer_t payloads = {0};
    block_entity_list_t kept = {.payloads = &payloads, .version = edit->before->tags_version};
    bool ok = block_entities_transfer(before, edit->blocks, &payloads, &kept.count, error);
    if (!world_end_edit(world, edit)) ok = fail_no_memory(error);
    if (ok) ok = world_add_block_entities(world, edit->blocks, kept, error);
    buffer_free(&payloads);
    return ok;
}

static bool rewrite_chunk(world_t *world, int slot, void *context, cr_error *error) {
    const bulk_edit_t *bulk = context;
    const overlap_t part = overlap_at(world, slot, bulk->cells);
    bool changed = false;
    chunk_edit_t edit;
    bool ok = world_begin_edit(world, slot, &edit);
    if (ok)
        ok = block_column_rewrite(edit.blocks, world->registry, &part, bulk->rewrite, bulk->context,
                                  &changed);
    if (ok && changed && bulk->keeps_contents && edit.before) {
        ok = end_edit_keeping_contents(world, &edit, error);
    } else {
        ok &= world_end_edit(world, &edit);
        if (!ok) ok = fail_no_memory(error);
    }
    if (changed) world_note_bulk_edit(world, slot);
    return ok;
}

static bool apply_edit(world_t *world, bulk_edit_t *bulk, cr_error *error) {
    const visit_t visit = {.visitor = rewrite_chunk, .context = bulk};
    return world_edit_cells(world, bulk->cells, visit, error);
}

static void write_section(void *context, const overlap_t *part, state_t states[SECTION_CELLS]) {
    const cr_writing *writing = context;
    FOR_EACH_ROW (row, part) {
        for (int k = 0; k < row.count; k++) {
            const size_t index = row.index + (size_t)k;
            if (!writing->mask || writing->mask[index])
                states[row_cell(row, k)] =
                    writing->states ? writing->states[index] : writing->state;
        }
    }
}

// Checks that the world's format can store each state that will be written.
static bool check_states_storable(const world_t *world, size_t count, const cr_writing *writing,
                                  cr_error *error) {
    if (!writing->states) return world_check_holds(world, writing->state, error);
    state_t checked = STATE_AIR; // the latest one, so that a run of a state is checked once
    for (size_t i = 0; i < count; i++) {
        if (writing->states[i] == checked || (writing->mask && !writing->mask[i])) continue;
        checked = writing->states[i];
        if (!world_check_holds(world, checked, error)) return false;
    }
    return true;
}

bool world_write(world_t *world, const cr_cells *cells, const cr_writing *writing,
                 cr_error *error) {
    if (world_has_narrow_format(world) &&
        !check_states_storable(world, cells_total(cells), writing, error))
        return false;
    bulk_edit_t bulk = {.cells = cells, .rewrite = write_section, .context = (void *)writing};
    return apply_edit(world, &bulk, error);
}

typedef struct {
    const cr_replacement *replacement;
    selector_t *selector;
    int64_t changed;
} replacer_t;

// `state`, with the old state's value for each property that both blocks have.
static state_t with_properties_of(const registry_t *registry, state_t state, state_t old) {
    const block_t *block = registry_block(registry, state);
    const block_t *old_block = registry_block(registry, old);
    for (int i = 0; i < block->property_count; i++) {
        const char *kept = block_value(old_block, old, block->properties[i].name);
        const int value = block_find_value(block, i, text_of(kept));
        if (value != NO_INDEX) state = block_with_value(block, state, i, value);
    }
    return state;
}

// A state that is not selected stays as it is.
static state_t replacement_for(const replacer_t *replacer, state_t old) {
    const cr_replacement *replacement = replacer->replacement;
    if (!selector_has(replacer->selector, old)) return old;
    return replacement->keeps_properties
               ? with_properties_of(replacer->selector->registry, replacement->state, old)
               : replacement->state;
}

static void replace_in_section(void *context, const overlap_t *part,
                               state_t states[SECTION_CELLS]) {
    replacer_t *replacer = context;
    FOR_EACH_ROW (row, part) {
        for (int k = 0; k < row.count; k++) {
            state_t *cell = &states[row_cell(row, k)];
            const state_t state = replacement_for(replacer, *cell);
            replacer->changed += state != *cell;
            *cell = state;
        }
    }
}

static bool check_replacements_storable(world_t *world, int slot, void *context, cr_error *error) {
    const bulk_edit_t *bulk = context;
    const overlap_t part = overlap_at(world, slot, bulk->cells);
    FOR_EACH_ROW (row, &part) {
        for (int k = 0; k < row.count; k++) {
            const state_t old =
                block_column_get(world->chunks.blocks[slot], row.x, row.y, row_z(row, k));
            const state_t state = replacement_for(bulk->context, old);
            if (state != old && !world_check_holds(world, state, error)) return false;
        }
    }
    return true;
}

bool world_replace(world_t *world, const cr_cells *cells, const cr_replacement *replacement,
                   int64_t *changed, cr_error *error) {
    *changed = 0;
    replacer_t replacer = {.replacement = replacement};
    replacer.selector = selector_create(world->registry, &replacement->old_states, error);
    if (!replacer.selector) return false;
    bulk_edit_t bulk = {.cells = cells,
                        .rewrite = replace_in_section,
                        .context = &replacer,
                        .keeps_contents = replacement->keeps_properties};
    bool ok = true;
    if (world_has_narrow_format(world)) {
        const visit_t check = {.visitor = check_replacements_storable, .context = &bulk};
        ok = world_visit_cells(world, cells, check, error);
    }
    if (ok) ok = apply_edit(world, &bulk, error);
    selector_destroy(replacer.selector);
    *changed = replacer.changed;
    return ok;
}
