// A recording holds each tick's input and checksum, and only the chunks that a replay could not
// generate. A chunk is written just before a tick first reads it, if it differs from the
// generator's or was changed between ticks. The player's state is written whenever it changed
// between ticks. Keyframes are for releases whose rules differ.
#include "sim/replay/recorder.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "sim/replay/keyframe.h"
#include "sim/replay/record_tick.h"
#include "sim/replay/record_world.h"
#include "sim/replay/recording.h"
#include "storage/anvil/block_entities.h"
#include "storage/anvil/whole_chunk.h"
#include "world/entities.h"

// Whether a replay's copy of a chunk will match the world's. A chunk with no status has not been
// read or changed yet.
typedef enum { COPY_CURRENT, COPY_OUTDATED } copy_status_t;

struct recorder {
    listener_t listener;
    const simulation_t *simulation;
    world_t *world;
    record_writer_t writer;
    map_t copies; // by chunk
    bool is_in_tick;
    bool is_noting_change;
    bool has_outdated_chunks; // since the last tick
    uint64_t state_hash;      // of the state that a replay will be in
    double yaw, pitch;        // likewise
    tick_record_t tick;
    uint64_t cells_hash; // of the cells that the tick has set
    keyframe_t keyframe;
    arena_t scratch;
};

static void set_copy_status(recorder_t *recorder, chunk_pos_t chunk, copy_status_t copy) {
    if (!map_put(&recorder->copies, chunk_key(chunk), (int)copy))
        allocated(NULL, &recorder->writer.failure);
}

static bool is_as_generated(recorder_t *recorder, int slot) {
    const world_t *world = recorder->world;
    const block_column_t *column = world->chunks.blocks[slot];
    if (!column || !record_has_generator(world) || column->tick_count > 0) return false;
    if (nbt_count(block_entities_of(column)) > 0) return false;
    if (column->is_awake) return false;
    if (!(world->chunks.flags[slot] & CHUNK_LISTED)) return true;
    block_column_t *generated =
        generator_run(world->generator, world->chunks.position[slot], &recorder->scratch);
    const bool is_same = generated && columns_differing_sections(column, generated) == 0;
    block_column_release(generated);
    arena_reset(&recorder->scratch);
    return is_same;
}

static void note_failure(recorder_t *recorder, const cr_error *error) {
    if (recorder->writer.failure.status == CR_OK) recorder->writer.failure = *error;
}

static void mark_untouched(buffer_t *chunk) {
    chunk->size--; // the end of the root
    nbt_put_integer(chunk, "CratonUntouched", NBT_BYTE, 1);
    nbt_end_compound(chunk);
}

static void write_chunk(recorder_t *recorder, int slot, entity_list_t entities) {
    const world_t *world = recorder->world;
    const store_t layout = world_chunk_layout(world);
    const chunk_snapshot_t chunk = {.position = world->chunks.position[slot],
                                    .blocks = world->chunks.blocks[slot]};
    buffer_t nbt = {0};
    cr_error error;
    if (!whole_chunk_put(&nbt, &layout, &chunk, &entities, &recorder->scratch, &error))
        note_failure(recorder, &error);
    else if (world->chunks.flags[slot] & CHUNK_UNTOUCHED) mark_untouched(&nbt);
    record_write_nbt(&recorder->writer, chunk.blocks ? RECORD_CHUNK : RECORD_GAP, &nbt);
}

static void record_chunk_if_needed(recorder_t *recorder, chunk_pos_t chunk) {
    const chunk_table_t *chunks = &recorder->world->chunks;
    const int copy = map_get(&recorder->copies, chunk_key(chunk));
    if (copy == COPY_CURRENT || !chunk_is_in_world(chunk)) return;
    const int slot = chunk_table_find(chunks, chunk);
    if (slot == NO_SLOT || chunks->flags[slot] & CHUNK_LOADING) return;
    buffer_t storage = {0};
    entity_list_t entities;
    cr_error error;
    if (!world_read_entities(recorder->world, slot, &storage, &entities, &error)) {
        entities = (entity_list_t){0}; // those that are damaged are not simulated either
        if (!is_tolerable(&error)) note_failure(recorder, &error);
    }
    if (copy == COPY_OUTDATED || nbt_count(entities.list) > 0 || !is_as_generated(recorder, slot))
        write_chunk(recorder, slot, entities);
    buffer_free(&storage);
    set_copy_status(recorder, chunk, COPY_CURRENT);
}

static void on_before_read(listener_t *listener, chunk_pos_t chunk) {
    recorder_t *recorder = (recorder_t *)listener;
    if (recorder->is_in_tick) record_chunk_if_needed(recorder, chunk);
}

// A replay repeats the changes made during a tick, so only the others need recording. A flush
// usually writes only what earlier ticks did.
static void on_chunk_changed(listener_t *listener, chunk_pos_t chunk, chunk_change_t change) {
    (void)change;
    recorder_t *recorder = (recorder_t *)listener;
    if (recorder->is_in_tick) return;
    if (recorder->simulation->is_flushing && !recorder->is_noting_change) return;
    set_copy_status(recorder, chunk, COPY_OUTDATED);
    recorder->has_outdated_chunks = true;
}

static void on_block_set(listener_t *listener, block_pos_t at, state_t state) {
    recorder_t *recorder = (recorder_t *)listener;
    recorder->cells_hash += record_cell_hash(recorder->world->registry, at, state);
    keyframe_t *keyframe = &recorder->keyframe;
    if (recorder->is_in_tick)
        keyframe->has_failed |= !array_push(&keyframe->cells, (cell_change_t){at, state});
}

static void remember_state(const simulation_t *simulation) {
    recorder_t *recorder = simulation->recorder;
    const player_record_t *player = &simulation_first_player(simulation)->saved;
    recorder->state_hash = record_state_hash(simulation, RECORDING_VERSION);
    recorder->yaw = player->yaw;
    recorder->pitch = player->pitch;
}

static void write_keyframe(const simulation_t *simulation) {
    recorder_t *recorder = simulation->recorder;
    if (recorder->keyframe.tick_count == 0) return;
    buffer_t nbt = {0};
    keyframe_put(&nbt, &recorder->keyframe, simulation);
    record_write_nbt(&recorder->writer, RECORD_KEYFRAME, &nbt);
}

static void write_state(const simulation_t *simulation) {
    const game_state_t state = game_state_of(simulation, 0);
    buffer_t nbt = {0};
    nbt_begin_compound(&nbt, "");
    record_put_state(&nbt, simulation->world, &state);
    nbt_end_compound(&nbt);
    record_write_nbt(&simulation->recorder->writer, RECORD_STATE, &nbt);
    remember_state(simulation);
}

bool recording_start(simulation_t *simulation, const char *path, cr_error *error) {
    world_t *world = simulation->world;
    if (simulation->recorder || simulation->is_replay)
        return fail(error, CR_REFUSED, "%s: this world is already being recorded or replayed",
                    path);
    if (simulation->players.count > 1)
        return fail(error, CR_REFUSED, "%s: a recording holds one player, and the game has %d",
                    path, simulation->players.count);
    if (!world_flush(world, error)) return false;
    recorder_t *recorder = allocated(calloc(1, sizeof *recorder), error);
    if (!recorder) return false;
    if (!record_writer_open(&recorder->writer, path, error)) {
        free(recorder);
        return false;
    }
    recorder->listener = (listener_t){.before_read = on_before_read,
                                      .chunk_changed = on_chunk_changed,
                                      .block_set = on_block_set};
    recorder->simulation = simulation;
    recorder->world = world;
    listeners_add(&world->listeners, &recorder->listener);
    simulation->recorder = recorder;
    buffer_t nbt = {0};
    record_put_world(&nbt, world);
    record_write_nbt(&recorder->writer, RECORD_WORLD, &nbt);
    write_state(simulation);
    if (recorder->writer.failure.status == CR_OK) return true;
    return recording_finish(simulation, error);
}

bool recorder_note_change(simulation_t *simulation, cr_error *error) {
    recorder_t *recorder = simulation->recorder;
    if (!recorder) return true;
    recorder->is_noting_change = true;
    const bool ok = world_flush(simulation->world, error);
    recorder->is_noting_change = false;
    return ok;
}

bool recorder_begin_tick(simulation_t *simulation, cr_input input, cr_error *error) {
    recorder_t *recorder = simulation->recorder;
    if (!recorder) return true;
    assert(simulation->players.count == 1);
    // A chunk that is written again must have its entities as they are now.
    if (recorder->has_outdated_chunks && !world_flush(simulation->world, error)) return false;
    if (recorder->has_outdated_chunks) write_keyframe(simulation); // its cells are older
    recorder->has_outdated_chunks = false;
    if (record_state_hash(simulation, RECORDING_VERSION) != recorder->state_hash)
        write_state(simulation);
    const player_record_t *player = &simulation_first_player(simulation)->saved;
    cr_input *recorded = &recorder->tick.input;
    *recorded = input;
    recorded->has_look = player->yaw != recorder->yaw || player->pitch != recorder->pitch;
    recorded->yaw = player->yaw;
    recorded->pitch = player->pitch;
    recorder->cells_hash = 0;
    recorder->is_in_tick = true;
    return true;
}

// The chunks that the tick read have been written by now, so a replay applies them before the tick.
void recorder_end_tick(simulation_t *simulation) {
    recorder_t *recorder = simulation->recorder;
    if (!recorder) return;
    recorder->is_in_tick = false;
    remember_state(simulation);
    recorder->tick.checksum = record_tick_checksum(simulation, RECORDING_VERSION,
                                                   recorder->state_hash, recorder->cells_hash);
    buffer_t payload = {0};
    record_put_tick(&payload, recorder->world->registry, &recorder->tick);
    record_write(&recorder->writer, RECORD_TICK, &payload);

    keyframe_t *keyframe = &recorder->keyframe;
    const double *feet = simulation_first_player(simulation)->saved.position;
    memcpy(keyframe->path[keyframe->tick_count++], feet, sizeof *keyframe->path);
    if (keyframe->tick_count == KEYFRAME_TICKS) write_keyframe(simulation);
}

// Changes made after the last tick are recorded too, so that a replay ends in the same state.
bool recording_finish(simulation_t *simulation, cr_error *error) {
    recorder_t *recorder = simulation->recorder;
    if (!recorder) return true;
    write_keyframe(simulation);
    write_state(simulation);
    cr_error failure;
    if (!world_flush(simulation->world, &failure)) note_failure(recorder, &failure);
    const ticket_t *ticket = simulation->tickets.items[0].ticking;
    for (int i = 0; i < ticket->offsets.count; i++)
        record_chunk_if_needed(recorder, ticket_chunk(ticket, i));
    const bool ok = record_writer_close(&recorder->writer, error);
    listeners_remove(&recorder->listener);
    simulation->recorder = NULL;
    map_free(&recorder->copies);
    keyframe_free(&recorder->keyframe);
    arena_free(&recorder->scratch);
    free(recorder);
    return ok;
}
