#include "bulk/box_mesh.h"

#include <assert.h>
#include <stdlib.h>

#include "base/shared.h"
#include "bulk/cells.h"
#include "light/light.h"
#include "world/progress.h"

// The box is copied into a temporary chunk table, where every cell outside it is air. The usual
// light and mesh kernels then run on that table.
typedef struct {
    cr_cells cells;
    chunk_table_t chunks;
    block_column_t *air; // stands in for the chunks around the box
    arena_t scratch;
} box_mesher_t;

static void copy_section(void *from, const overlap_t *part, state_t states[SECTION_CELLS]) {
    FOR_EACH_ROW (row, part)
        for (int k = 0; k < row.count; k++)
            states[row_cell(row, k)] = block_column_get(from, row.x, row.y, row_z(row, k));
}

static bool copy_chunk(world_t *world, int slot, void *context, cr_error *error) {
    box_mesher_t *mesher = context;
    block_column_t *source = world->chunks.blocks[slot];
    if (!source) return true;
    const int copy_slot = chunk_table_begin_load(&mesher->chunks, world->chunks.position[slot]);
    block_column_t *copy = copy_slot == NO_SLOT ? NULL : block_column_create(source->section_count);
    if (!copy) return fail_no_memory(error);
    chunk_table_finish_load(&mesher->chunks, copy_slot, copy, NULL, 0);
    copy->biomes = shared_retain(source->biomes);
    const overlap_t part = overlap_at(world, slot, &mesher->cells);
    bool changed = false;
    if (!block_column_rewrite(copy, world->registry, &part, copy_section, source, &changed))
        return fail_no_memory(error);
    return true;
}

// Missing neighbours are replaced with air, since the light kernel would treat them as walls.
static bool light_copy(const world_t *world, box_mesher_t *mesher, int slot) {
    neighbourhood_t around =
        chunk_table_around(&mesher->chunks, world->registry, mesher->chunks.position[slot]);
    for (int i = 0; i < AROUND_COUNT; i++)
        if (!around.blocks[i]) around.blocks[i] = mesher->air;
    arena_reset(&mesher->scratch);
    chunk_table_begin_light(&mesher->chunks, slot);
    chunk_table_finish_light(&mesher->chunks, slot, light_chunk(&around, &mesher->scratch));
    return mesher->chunks.light[slot] != NULL;
}

static bool mesh_copy(const world_t *world, box_mesher_t *mesher, int slot, box_mesh_t *mesh) {
    assert(mesher->chunks.light[slot]);
    placed_mesh_t placed = {.chunk = mesher->chunks.position[slot]};
    const neighbourhood_t around =
        chunk_table_around(&mesher->chunks, world->registry, placed.chunk);
    if (!array_reserve(mesh, 1)) return false;
    if (!mesh_chunk(&around, world->models, UINT64_MAX, &mesher->scratch, &placed.mesh))
        return false;
    mesh->items[mesh->count++] = placed;
    return true;
}

static bool light_and_mesh(const world_t *world, box_mesher_t *mesher, box_mesh_t *mesh,
                           cr_error *error) {
    const int count = mesher->chunks.count;
    for (int slot = 0; slot < count; slot++)
        if (!light_copy(world, mesher, slot)) return fail_no_memory(error);
    for (int slot = 0; slot < count; slot++) {
        if (!mesh_copy(world, mesher, slot, mesh)) return fail_no_memory(error);
        if ((slot + 1) % VISIT_BATCH == 0 && !world_report(world, slot + 1, count, error))
            return false;
    }
    return true;
}

bool world_mesh_box(world_t *world, cr_box box, box_mesh_t *mesh, cr_error *error) {
    if (box.size[AXIS_X] > CR_CUTOUT_SIDE_LIMIT || box.size[AXIS_Z] > CR_CUTOUT_SIDE_LIMIT)
        return fail(error, CR_BAD_ARGUMENT, "a box is meshed up to %d blocks a side, not %d by %d",
                    CR_CUTOUT_SIDE_LIMIT, box.size[AXIS_X], box.size[AXIS_Z]);
    box_mesher_t mesher = {.cells = cells_of_box(box)};
    mesher.air = allocated(block_column_create(extent_sections(world->extent)), error);
    if (!mesher.air) return false;
    const visit_t visit = scanning(world, STAGE_BLOCKS, copy_chunk, &mesher);
    bool ok = world_bake_models(world, error);
    if (ok) ok = world_visit_cells(world, &mesher.cells, visit, error);
    if (ok) ok = light_and_mesh(world, &mesher, mesh, error);
    block_column_release(mesher.air);
    chunk_table_free(&mesher.chunks);
    arena_free(&mesher.scratch);
    return ok;
}

void box_mesh_free(box_mesh_t *mesh) {
    for (int i = 0; i < mesh->count; i++) chunk_mesh_free(&mesh->items[i].mesh);
    free(mesh->items);
    *mesh = (box_mesh_t){0};
}
