#include "bulk/biomes.h"

#include <string.h>

#include "base/suggest.h"
#include "content/block/biome.h"
#include "storage/upgrade/names.h"
#include "world/edit.h"

enum { GROUP_SHIFT = 2, GROUP_SIDE = 1 << GROUP_SHIFT, GROUP_LIMIT = HEIGHT_LIMIT / GROUP_SIDE };

// Along one axis, the deciding cell of each group that is written.
typedef struct {
    int count;
    int coordinates[GROUP_LIMIT];
    size_t offsets[GROUP_LIMIT]; // in the caller's array
} axis_samples_t;

static void sample_axis(const overlap_t *overlap, int axis, axis_samples_t *samples) {
    samples->count = 0;
    for (int i = 0; i < overlap->count[axis]; i++) {
        const int coordinate = overlap->low[axis] + i * overlap->step[axis];
        const int next = coordinate + overlap->step[axis];
        const bool is_last = i == overlap->count[axis] - 1;
        if (!is_last && next >> GROUP_SHIFT == coordinate >> GROUP_SHIFT) continue;
        samples->coordinates[samples->count] = coordinate;
        samples->offsets[samples->count++] = (size_t)i * overlap->strides[axis];
    }
}

static void sample_whole_height(extent_t extent, axis_samples_t *samples) {
    samples->count = extent.height / GROUP_SIDE;
    for (int i = 0; i < samples->count; i++) {
        samples->coordinates[i] = i * GROUP_SIDE;
        samples->offsets[i] = 0;
    }
}

// False if memory ran out.
static bool write_groups(block_column_t *column, const axis_samples_t axes[AXIS_COUNT],
                         size_t first, const cr_biome_writing *writing, bool *changed) {
    biome_t *biomes = block_column_writable_biomes(column, 0);
    if (!biomes) return false;
    const axis_samples_t *xs = &axes[AXIS_X];
    const axis_samples_t *ys = &axes[AXIS_Y];
    const axis_samples_t *zs = &axes[AXIS_Z];
    for (int j = 0; j < ys->count; j++) {
        for (int k = 0; k < zs->count; k++) {
            for (int i = 0; i < xs->count; i++) {
                const size_t index = first + xs->offsets[i] + ys->offsets[j] + zs->offsets[k];
                const biome_t biome = writing->biomes ? writing->biomes[index] : writing->biome;
                const int group =
                    column_biome_index(xs->coordinates[i], ys->coordinates[j], zs->coordinates[k]);
                *changed |= biomes[group] != biome;
                biomes[group] = biome;
            }
        }
    }
    return true;
}

typedef struct {
    const cr_cells *cells;
    const cr_biome_writing *writing;
} biome_writer_t;

static bool write_chunk(world_t *world, int slot, void *context, cr_error *error) {
    const biome_writer_t *writer = context;
    const overlap_t overlap = overlap_at(world, slot, writer->cells);
    axis_samples_t axes[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++) sample_axis(&overlap, axis, &axes[axis]);
    if (writer->writing->whole_height) sample_whole_height(world->extent, &axes[AXIS_Y]);

    bool changed = false;
    chunk_edit_t edit;
    bool ok = world_begin_edit(world, slot, &edit, error);
    if (ok && !write_groups(edit.blocks, axes, overlap.first, writer->writing, &changed))
        ok = fail_no_memory(error);
    ok &= world_end_edit(world, &edit, error);
    if (changed) world_note_bulk_edit(world, slot);
    return ok;
}

bool world_write_biomes(world_t *world, const cr_cells *cells, const cr_biome_writing *writing,
                        cr_error *error) {
    if (!world_holds_biomes(world))
        return fail(error, CR_REFUSED, "%s: %s world cannot hold biomes", world->store->folder.text,
                    world->store->format_name);
    biome_writer_t writer = {cells, writing};
    return world_edit_cells(world, cells, (visit_t){.visitor = write_chunk, .context = &writer},
                            error);
}

static bool is_resource_name(const char *name) {
    const char *const characters = "abcdefghijklmnopqrstuvwxyz0123456789_-./";
    const size_t space_length = strspn(name, characters);
    if (space_length == 0 || name[space_length] != ':') return false;
    const char *path = &name[space_length + 1];
    return path[0] && path[strspn(path, characters)] == '\0';
}

bool biome_parse(registry_t *registry, text_t name, biome_t *biome, cr_error *error) {
    enum { NAME_SIZE = 256 };
    char full[NAME_SIZE];
    const char *space = text_contains(name, ':') ? "" : "minecraft:";
    if (!text_join(full, sizeof full, text_of(""), space, name))
        return fail(error, CR_BAD_ARGUMENT, "a biome's name may have at most %d bytes",
                    NAME_SIZE - 1);
    text_t typed = text_of(full);
    const bool is_minecrafts = text_take_prefix(&typed, "minecraft:");
    suggester_t suggester = suggester_start(typed);
    for (*biome = 0; *biome < registry->biome_count; ++*biome) {
        text_t known = text_of(registry->biome_names[*biome]);
        if (text_equals(known, full)) return true;
        text_take_prefix(&known, "minecraft:");
        suggester_add(&suggester, known.data);
    }
    const upgrades_t *upgrades = upgrades_get(error);
    if (!upgrades) return false;
    const bool is_of_later_release = biome_first_version(upgrades, full) > DATA_VERSION;
    if (is_minecrafts ? !is_of_later_release : !is_resource_name(full))
        return fail(error, CR_BAD_ARGUMENT, "no biome '%.*s'%s", TEXT_ARGS(name),
                    suggester_message(&suggester).text);
    return biome_intern(registry, text_of(full), biome, error);
}
