// A world has one biome for each 4 x 4 x 4 cells, and a paste seldom lines up with those. Such a
// cube takes the structure's biome if blocks are pasted in at least half of its 16 columns. So a
// lawn that is one block thick brings its colours, and a lamp post leaves the land as it is.
#include <stdlib.h>

#include "base/numbers.h"
#include "bulk/paste/paster.h"
#include "content/block/biome.h"
#include "storage/structure/biomes.h"

enum { CUBE_SIDE = 1 << WORLD_BIOME_SHIFT, COLUMNS_NEEDED = CUBE_SIDE * CUBE_SIDE / 2 };

bool prepare_biomes(world_t *world, paster_t *paster, cr_error *error) {
    const structure_t *structure = paster->structure;
    biome_palette_t palette;
    bool ok = biome_palette_create(structure, &palette, error);
    if (ok && palette.used.count > 0) {
        const size_t known = (size_t)structure->registry->biome_count;
        paster->world_biome = allocated(calloc(known, sizeof *paster->world_biome), error);
        ok = paster->world_biome != NULL;
    }
    for (int i = 0; ok && i < palette.used.count; i++) {
        const biome_t own = palette.used.items[i];
        ok = biome_intern(world->registry, text_of(structure->registry->biome_names[own]),
                          &paster->world_biome[own], error);
    }
    biome_palette_free(&palette);
    return ok;
}

// The cells from `low` up to `end`, in the world.
typedef struct {
    block_pos_t low, end;
} span_t;

static span_t clip(cr_box box, block_pos_t corner, block_pos_t size) {
    return (span_t){{max_int(corner.x, box.min[AXIS_X]), max_int(corner.y, box.min[AXIS_Y]),
                     max_int(corner.z, box.min[AXIS_Z])},
                    {min_int(corner.x + size.x, box.min[AXIS_X] + box.size[AXIS_X]),
                     min_int(corner.y + size.y, box.min[AXIS_Y] + box.size[AXIS_Y]),
                     min_int(corner.z + size.z, box.min[AXIS_Z] + box.size[AXIS_Z])}};
}

static bool is_column_pasted(const paster_t *paster, block_pos_t at, int end_y) {
    for (; at.y < end_y; at.y++)
        if (paster->is_pasted[paster_state(paster, paster_source(paster, at))]) return true;
    return false;
}

static bool is_covered(const paster_t *paster, span_t cube) {
    int count = 0;
    for (int x = cube.low.x; x < cube.end.x && count < COLUMNS_NEEDED; x++)
        for (int z = cube.low.z; z < cube.end.z; z++)
            count += is_column_pasted(paster, (block_pos_t){x, cube.low.y, z}, cube.end.y);
    return count >= COLUMNS_NEEDED;
}

static bool paste_cube(const paster_t *paster, block_pos_t corner, block_column_t *column,
                       bool *changed) {
    const span_t cube = clip(paster->box, corner, (block_pos_t){CUBE_SIDE, CUBE_SIDE, CUBE_SIDE});
    const block_pos_t middle = {(cube.low.x + cube.end.x) >> 1, (cube.low.y + cube.end.y) >> 1,
                                (cube.low.z + cube.end.z) >> 1};
    const biome_t own = structure_biome_at(paster->structure, paster_source(paster, middle));
    const biome_t biome = paster->world_biome[own];
    const int y = corner.y - paster->min_y;
    if (biome == block_column_biome(column, corner.x, y, corner.z)) return true;
    if (!is_covered(paster, cube)) return true;
    biome_t *biomes = block_column_writable_biomes(column, y >> SECTION_SHIFT);
    if (!biomes) return false;
    biomes[column_biome_index(corner.x, y & SECTION_MASK, corner.z)] = biome;
    *changed = true;
    return true;
}

bool paste_biomes(const paster_t *paster, chunk_pos_t chunk, block_column_t *column, bool *changed,
                  cr_error *error) {
    if (!paster->world_biome) return true;
    const block_pos_t corner = {chunk.x * SECTION_SIZE, paster->min_y, chunk.z * SECTION_SIZE};
    const span_t part =
        clip(paster->box, corner, (block_pos_t){SECTION_SIZE, HEIGHT_LIMIT, SECTION_SIZE});
    for (int y = part.low.y & -CUBE_SIDE; y < part.end.y; y += CUBE_SIDE)
        for (int z = part.low.z & -CUBE_SIDE; z < part.end.z; z += CUBE_SIDE)
            for (int x = part.low.x & -CUBE_SIDE; x < part.end.x; x += CUBE_SIDE)
                if (!paste_cube(paster, (block_pos_t){x, y, z}, column, changed))
                    return fail_no_memory(error);
    return true;
}
