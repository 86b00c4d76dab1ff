// The scalar light kernel: copies the neighbourhood into one array, and flood fills it a cell at a
// time from every source. It is the reference for the vector kernel.
#include <assert.h>
#include <string.h>

#include "base/shared.h"
#include "light/light.h"
#include "light/rules.h"

// A ring of cells that are never lit surrounds the volume, so the flood needs no bounds checks.
enum { MARGIN = SECTION_SIZE, SIDE = SECTION_SIZE + 2 * MARGIN, LAYER = SIDE * SIDE };

static const int STEPS[FACE_COUNT] = {-LAYER, LAYER, -SIDE, SIDE, -1, 1};

typedef struct {
    const registry_t *registry;
    int height;
    int cell_count;
    state_t *states;
    uint8_t *light;
    bool *inside; // false for the ring, and for missing chunks
    bool *queued;
    int *queue; // a ring buffer, which holds each cell at most once
    int head, waiting;
} volume_t;

static int index_of(int x, int y, int z) {
    return (y + 1) * LAYER + (z + MARGIN) * SIDE + x + MARGIN;
}

static bool gather(const neighbourhood_t *around, arena_t *scratch, volume_t *volume) {
    const int height = light_active_height(around);
    const size_t count = (size_t)(height + 2) * LAYER;
    *volume = (volume_t){
        .registry = around->registry,
        .height = height,
        .cell_count = (int)count,
        .states = arena_zeroed(scratch, count * sizeof(state_t)),
        .light = arena_zeroed(scratch, count),
        .inside = arena_zeroed(scratch, count),
        .queued = arena_zeroed(scratch, count),
        .queue = arena_alloc(scratch, count * sizeof(int)),
    };
    if (!volume->states || !volume->light || !volume->inside || !volume->queued || !volume->queue)
        return false;
    for (int y = 0; y < height; y++) {
        for (int z = 1 - MARGIN; z < SECTION_SIZE + MARGIN - 1; z++) {
            for (int x = 1 - MARGIN; x < SECTION_SIZE + MARGIN - 1; x++) {
                volume->inside[index_of(x, y, z)] = around_has(around, (block_pos_t){x, y, z});
                volume->states[index_of(x, y, z)] = around_state(around, (block_pos_t){x, y, z});
            }
        }
    }
    return true;
}

static void raise_to(volume_t *volume, channel_t channel, int cell, int level) {
    if (level <= light_level(volume->light[cell], channel) || !volume->inside[cell]) return;
    volume->light[cell] = light_with_level(volume->light[cell], channel, level);
    if (volume->queued[cell]) return;
    volume->queued[cell] = true;
    assert(volume->waiting < volume->cell_count);
    volume->queue[(volume->head + volume->waiting) % volume->cell_count] = cell;
    volume->waiting++;
}

static void flood(volume_t *volume, channel_t channel) {
    const int top_layer = index_of(-MARGIN, volume->height - 1, -MARGIN);
    for (int cell = 0; cell < volume->cell_count; cell++)
        raise_to(
            volume, channel, cell,
            light_source_level(volume->registry, channel, volume->states[cell], cell >= top_layer));

    while (volume->waiting > 0) {
        const int cell = volume->queue[volume->head];
        volume->head = (volume->head + 1) % volume->cell_count;
        volume->waiting--;
        volume->queued[cell] = false;
        const int level = light_level(volume->light[cell], channel);
        for (int face = 0; face < FACE_COUNT; face++) {
            const int next = cell + STEPS[face];
            raise_to(volume, channel, next,
                     light_after_step(volume->registry, channel, level, volume->states[cell], face,
                                      volume->states[next]));
        }
    }
}

static bool store_section(const volume_t *volume, int section, light_column_t *column) {
    uint8_t cells[SECTION_CELLS];
    for (int cell = 0; cell < SECTION_CELLS; cell++) {
        const block_pos_t at = cell_position(cell);
        cells[cell] = volume->light[index_of(at.x, section * SECTION_SIZE + at.y, at.z)];
    }
    column->uniform[section] = cells[0];
    if (!memcmp(cells, cells + 1, SECTION_CELLS - 1)) return true;
    column->sections[section] = shared_copy(cells, sizeof cells);
    return column->sections[section] != NULL;
}

light_column_t *light_chunk_scalar(const neighbourhood_t *around, arena_t *scratch) {
    volume_t volume;
    if (!gather(around, scratch, &volume)) return NULL;
    if (!around->is_skyless) flood(&volume, CHANNEL_SKY);
    flood(&volume, CHANNEL_BLOCK);

    light_column_t *column =
        light_column_create(around->blocks[AROUND_MIDDLE]->section_count, around->is_skyless);
    if (!column) return NULL;
    for (int section = 0; section * SECTION_SIZE < volume.height; section++) {
        if (!store_section(&volume, section, column)) {
            light_column_release(column);
            return NULL;
        }
    }
    return column;
}
