#include "bulk/write.h"

#include "bulk/block_entities.h"
#include "chunk/cell_mask.h"
#include "chunk/overlap_copy.h"
#include "content/block/selector.h"
#include "storage/anvil/block_entity_transfer.h"
#include "world/edit.h"

// Ending the edit drops the block entities of the changed cells, so these are put back after it.
static bool end_edit_keeping_contents(world_t *world, chunk_edit_t *edit, cr_error *error) {
    const placed_column_t before = {edit->before, world->registry, world->extent};
    buffer_t payloads = {0};
    block_entity_list_t kept = {.payloads = &payloads, .version = edit->before->tags_version};
    bool ok = block_entities_transfer(before, edit->blocks, &payloads, &kept.count, error);
    ok &= world_end_edit(world, edit, error);
    if (ok) ok = world_add_block_entities(world, edit->blocks, kept, error);
    buffer_free(&payloads);
    return ok;
}

// Changes the states of an overlap in a column that is safe to write. Sets `*changed` if it changes
// any. False if memory ran out.
typedef bool column_editor_t(void *context, block_column_t *column, const overlap_t *overlap,
                             bool *changed);

typedef struct {
    const cr_cells *cells;
    column_editor_t *edit;
    void *context;
    bool keeps_contents; // a replaced block passes its block entity's contents to the new one
} bulk_edit_t;

static bool edit_chunk(world_t *world, int slot, void *context, cr_error *error) {
    const bulk_edit_t *bulk = context;
    const overlap_t overlap = overlap_at(world, slot, bulk->cells);
    bool changed = false;
    chunk_edit_t edit;
    bool ok = world_begin_edit(world, slot, &edit, error);
    if (ok && !bulk->edit(bulk->context, edit.blocks, &overlap, &changed))
        ok = fail_no_memory(error);
    if (ok && changed && bulk->keeps_contents && edit.before)
        ok = end_edit_keeping_contents(world, &edit, error);
    else ok &= world_end_edit(world, &edit, error);
    if (changed) world_note_bulk_edit(world, slot);
    return ok;
}

typedef struct {
    const registry_t *registry;
    const cr_writing *writing;
} writer_t;

// Inlined with constants for whole rows, so that the compiler can vectorize those.
ALWAYS_INLINE void write_row(cr_writing writing, size_t index, int count, int step,
                             state_t *restrict cells) {
    const uint8_t *mask = (const uint8_t *)writing.mask;
    for (int k = 0; k < count; k++) {
        const state_t state = writing.states ? writing.states[index + (size_t)k] : writing.state;
        const bool is_written = !mask || mask[index + (size_t)k];
        cells[k * step] = is_written ? state : cells[k * step];
    }
}

static void write_section(void *context, const overlap_t *part, state_t states[SECTION_CELLS]) {
    const cr_writing writing = *(const cr_writing *)context;
    const bool covers_planes = part->count[AXIS_X] * part->count[AXIS_Z] == PLANE_CELLS;
    if (writing.mask || !covers_planes) overlap_transpose(part, states); // else none is kept
    FOR_EACH_ROW (row, part) {
        state_t *cells = &states[row_start_transposed(row)];
        if (row.count == SECTION_SIZE) write_row(writing, row.index, SECTION_SIZE, 1, cells);
        else write_row(writing, row.index, row.count, row.step, cells);
    }
    overlap_transpose(part, states);
}

static bool is_other_state(void *state, state_t other) { return other != *(const state_t *)state; }

static bool write_column(void *context, block_column_t *column, const overlap_t *overlap,
                         bool *changed) {
    const writer_t *writer = context;
    cr_writing writing = *writer->writing;
    FOR_EACH_SECTION (part, overlap) {
        const int cell_count = part.count[AXIS_X] * part.count[AXIS_Y] * part.count[AXIS_Z];
        cell_mask_t mask;
        if (writing.states || writing.mask || cell_count < SECTION_CELLS) {
            if (!block_column_rewrite(column, writer->registry, &part, write_section, &writing,
                                      changed))
                return false;
        } else if (block_column_select(column, &part, is_other_state, &writing.state, &mask)) {
            block_column_set_uniform(column, overlap_section(&part), writing.state);
            *changed = true;
        }
    }
    return true;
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
    writer_t writer = {world->registry, writing};
    bulk_edit_t bulk = {.cells = cells, .edit = write_column, .context = &writer};
    return world_edit_cells(world, cells, (visit_t){.visitor = edit_chunk, .context = &bulk},
                            error);
}

typedef struct {
    const cr_replacement *replacement;
    selector_t *selector;
    state_t latest_old, latest_new; // the result of replacement_for(), once `has_latest`
    bool has_latest;
    cell_mask_t mask; // the cells to change in the current section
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

// The new state for one that is selected.
static inline state_t replacement_for(replacer_t *replacer, state_t old) {
    const cr_replacement *replacement = replacer->replacement;
    if (!replacement->keeps_properties) return replacement->state;
    if (!replacer->has_latest || replacer->latest_old != old) {
        replacer->has_latest = true;
        replacer->latest_old = old;
        replacer->latest_new =
            with_properties_of(replacer->selector->registry, replacement->state, old);
    }
    return replacer->latest_new;
}

static inline bool is_replaced(void *context, state_t old) {
    replacer_t *replacer = context;
    return selector_has(replacer->selector, old) && replacement_for(replacer, old) != old;
}

// Sets the replacer's mask to the part's cells that must change. False if there are none.
static bool select_replaced(replacer_t *replacer, const block_column_t *column,
                            const overlap_t *part) {
    return block_column_select(column, part, is_replaced, replacer, &replacer->mask);
}

static void replace_selected(void *context, const overlap_t *part, state_t states[SECTION_CELLS]) {
    (void)part;
    replacer_t *replacer = context;
    uint16_t cells[SECTION_CELLS];
    const int count = cell_mask_list(&replacer->mask, cells);
    for (int i = 0; i < count; i++) states[cells[i]] = replacement_for(replacer, states[cells[i]]);
    replacer->changed += count;
}

static bool replace_in_column(void *context, block_column_t *column, const overlap_t *overlap,
                              bool *changed) {
    replacer_t *replacer = context;
    FOR_EACH_SECTION (part, overlap) {
        if (!select_replaced(replacer, column, &part)) continue;
        if (!block_column_rewrite(column, replacer->selector->registry, &part, replace_selected,
                                  replacer, changed))
            return false;
    }
    return true;
}

// An edit is begun only for a chunk that will change, since snapshots then copy the chunk.
static bool replace_in_chunk(world_t *world, int slot, void *context, cr_error *error) {
    bulk_edit_t *bulk = context;
    const overlap_t overlap = overlap_at(world, slot, bulk->cells);
    FOR_EACH_SECTION (part, &overlap)
        if (select_replaced(bulk->context, world->chunks.blocks[slot], &part))
            return edit_chunk(world, slot, bulk, error);
    return true;
}

static bool check_replacements_storable(world_t *world, int slot, void *context, cr_error *error) {
    const bulk_edit_t *bulk = context;
    replacer_t *replacer = bulk->context;
    const block_column_t *column = world->chunks.blocks[slot];
    const overlap_t overlap = overlap_at(world, slot, bulk->cells);
    FOR_EACH_SECTION (part, &overlap) {
        if (!select_replaced(replacer, column, &part)) continue;
        uint16_t cells[SECTION_CELLS];
        const int count = cell_mask_list(&replacer->mask, cells);
        for (int i = 0; i < count; i++) {
            const block_pos_t at = cell_position(cells[i]);
            const int y = overlap_section(&part) * SECTION_SIZE + at.y;
            const state_t old = column ? block_column_get(column, at.x, y, at.z) : STATE_AIR;
            if (!world_check_holds(world, replacement_for(replacer, old), error)) return false;
        }
    }
    return true;
}

bool world_replace(world_t *world, const cr_cells *cells, const cr_replacement *replacement,
                   int64_t *changed, cr_error *error) {
    *changed = 0;
    if (replacement->keeps_properties && !world_flush(world, error)) return false;
    replacer_t replacer = {.replacement = replacement};
    replacer.selector = selector_create(world->registry, &replacement->old_states, error);
    if (!replacer.selector) return false;
    bulk_edit_t bulk = {.cells = cells,
                        .edit = replace_in_column,
                        .context = &replacer,
                        .keeps_contents = replacement->keeps_properties};
    const bool may_be_refused =
        world_has_narrow_format(world) &&
        (replacement->keeps_properties || !world_holds(world, replacement->state));
    const visit_t checking = {.visitor = check_replacements_storable, .context = &bulk};
    const visit_t replacing = {.visitor = replace_in_chunk, .context = &bulk};
    bool ok = !may_be_refused || world_visit_cells(world, cells, checking, error);
    if (ok) ok = world_edit_cells(world, cells, replacing, error);
    selector_destroy(replacer.selector);
    *changed = replacer.changed;
    return ok;
}
