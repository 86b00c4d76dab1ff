#include "bulk/box_mesh.h"

#include <stdlib.h>

#include "base/shared.h"
#include "bulk/cells.h"
#include "light/light.h"
#include "world/progress.h"

typedef struct {
    cr_cells cells;
    chunk_table_t pieces;
    block_column_t *air;
    arena_t scratch;
} cutter_t;

static void copy_section(void *from, const overlap_t *part, state_t states[SECTION_CELLS]) {
    FOR_EACH_ROW (row, part)
        for (int k = 0; k < row.count; k++)
            states[row_cell(row, k)] = block_column_get(from, row.x, row.y, row_z(row, k));
}

static bool cut_chunk(world_t *world, int slot, void *context, cr_error *error) {
    cutter_t *cutter = context;
    block_column_t *whole = world->chunks.blocks[slot];
    if (!whole) return true;
    const int own = chunk_table_begin_load(&cutter->pieces, world->chunks.position[slot]);
    block_column_t *piece = own == NO_SLOT ? NULL : block_column_create(whole->section_count);
    if (!piece) return fail_no_memory(error);
    chunk_table_finish_load(&cutter->pieces, own, piece, NULL, 0);
    piece->biomes = shared_retain(whole->biomes);
    const overlap_t part = overlap_at(world, slot, &cutter->cells);
    bool changed = false;
    return block_column_rewrite(piece, world->registry, &part, copy_section, whole, &changed) ||
           fail_no_memory(error);
}

// To light, a missing neighbour would be a wall.
static bool light_piece(const world_t *world, cutter_t *cutter, int slot) {
    neighbourhood_t around =
        chunk_table_around(&cutter->pieces, world->registry, cutter->pieces.position[slot]);
    for (int i = 0; i < AROUND_COUNT; i++)
        if (!around.blocks[i]) around.blocks[i] = cutter->air;
    arena_reset(&cutter->scratch);
    chunk_table_begin_light(&cutter->pieces, slot);
    chunk_table_finish_light(&cutter->pieces, slot, light_chunk(&around, &cutter->scratch));
    return cutter->pieces.light[slot] != NULL;
}

static bool mesh_piece(const world_t *world, cutter_t *cutter, int slot, box_mesh_t *mesh) {
    placed_mesh_t placed = {.chunk = cutter->pieces.position[slot]};
    const neighbourhood_t around =
        chunk_table_around(&cutter->pieces, world->registry, placed.chunk);
    if (!array_reserve(mesh, 1) ||
        !mesh_chunk(&around, world->models, UINT64_MAX, &cutter->scratch, &placed.mesh))
        return false;
    mesh->items[mesh->count++] = placed;
    return true;
}

static bool finish_pieces(const world_t *world, cutter_t *cutter, box_mesh_t *mesh,
                          cr_error *error) {
    const int count = cutter->pieces.count;
    for (int slot = 0; slot < count; slot++)
        if (!light_piece(world, cutter, slot)) return fail_no_memory(error);
    for (int slot = 0; slot < count; slot++) {
        if (!mesh_piece(world, cutter, slot, mesh)) return fail_no_memory(error);
        if ((slot + 1) % VISIT_BATCH == 0 && !world_report(world, slot + 1, count, error))
            return false;
    }
    return true;
}

bool world_mesh_box(world_t *world, cr_box box, box_mesh_t *mesh, cr_error *error) {
    if (box.size[AXIS_X] > CR_CUTOUT_SIDE_LIMIT || box.size[AXIS_Z] > CR_CUTOUT_SIDE_LIMIT)
        return fail(error, CR_BAD_ARGUMENT, "a box is meshed up to %d blocks a side, not %d by %d",
                    CR_CUTOUT_SIDE_LIMIT, box.size[AXIS_X], box.size[AXIS_Z]);
    cutter_t cutter = {.cells = cells_of_box(box),
                       .air =
                           allocated(block_column_create(extent_sections(world->extent)), error)};
    const bool ok = cutter.air && world_bake_models(world, error) &&
                    world_visit_cells(world, &cutter.cells,
                                      scanning(world, STAGE_BLOCKS, cut_chunk, &cutter), error) &&
                    finish_pieces(world, &cutter, mesh, error);
    block_column_release(cutter.air);
    chunk_table_free(&cutter.pieces);
    arena_free(&cutter.scratch);
    return ok;
}

void box_mesh_free(box_mesh_t *mesh) {
    for (int i = 0; i < mesh->count; i++) chunk_mesh_free(&mesh->items[i].mesh);
    free(mesh->items);
    *mesh = (box_mesh_t){0};
}
