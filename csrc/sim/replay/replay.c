#include <stdlib.h>

#include "sim/entity/entities.h"
#include "sim/inventory/containers.h"
#include "sim/replay/record_chunk.h"
#include "sim/replay/record_state.h"
#include "sim/replay/record_tick.h"
#include "sim/replay/record_world.h"
#include "sim/replay/recording.h"
#include "world/edit.h"
#include "world/pipeline.h"

struct replay {
    listener_t listener;
    world_t *world;
    path_t path;
    record_reader_t reader;
    translator_t *translator;
    map_t gaps;          // the chunks that must be missing, whatever the generator makes
    buffer_t storage;    // of the latest record's NBT
    long long ticks;     // that have run
    uint64_t cells_hash; // of the cells that the latest tick set
    cr_error failure;    // which every later call repeats
};

static void on_before_read(listener_t *listener, chunk_pos_t chunk) {
    const replay_t *replay = (replay_t *)listener;
    if (map_get(&replay->gaps, chunk_key(chunk)) == MAP_ABSENT) return;
    const int slot = chunk_table_find(&replay->world->chunks, chunk);
    if (replay->world->chunks.blocks[slot]) world_replace_chunk(replay->world, slot, NULL);
}

static void on_block_set(listener_t *listener, block_pos_t at, state_t state) {
    replay_t *replay = (replay_t *)listener;
    replay->cells_hash += record_cell_hash(replay->world->registry, at, state);
}

static bool read_world(replay_t *replay, const cr_world_def *def, cr_error *error) {
    record_t record;
    nbt_t root;
    if (!record_peek(&replay->reader, &record) || record.kind != RECORD_WORLD)
        return fail(error, CR_DAMAGED, "it does not start with a world");
    record_skip(&replay->reader, record);
    record_t next;
    if (!record_peek(&replay->reader, &next) || next.kind != RECORD_STATE)
        return fail(error, CR_DAMAGED, "it has no player");
    if (!record_read_nbt(record, &replay->storage, &root, error)) return false;
    replay->world = record_read_world(root, def, error);
    if (!replay->world) return false;
    replay->listener = (listener_t){.before_read = on_before_read, .block_set = on_block_set};
    listeners_add(&replay->world->listeners, &replay->listener);
    replay->translator = translator_create(replay->world->registry, error);
    return replay->translator != NULL;
}

replay_t *replay_open(const char *path, const cr_world_def *def, world_t **world, cr_error *error) {
    *world = NULL;
    replay_t *replay = allocated(calloc(1, sizeof *replay), error);
    if (!replay) return NULL;
    replay->path = path_format("%s", path);
    if (record_reader_open(&replay->reader, path, error)) {
        if (read_world(replay, def, error)) {
            *world = replay->world;
            return replay;
        }
        error_prefix(error, "%s", path);
    }
    world_t *unwanted = replay->world;
    replay_close(replay);
    world_destroy(unwanted);
    return NULL;
}

void replay_close(replay_t *replay) {
    if (!replay) return;
    if (replay->world) listeners_remove(&replay->listener);
    translator_destroy(replay->translator);
    buffer_free(&replay->reader.contents);
    buffer_free(&replay->storage);
    map_free(&replay->gaps);
    free(replay);
}

static bool apply_chunk(replay_t *replay, simulation_t *simulation, bool is_gap, cr_error *error) {
    world_t *world = replay->world;
    if (!world_flush(world, error)) return false;
    containers_reset(simulation);
    entities_reset(simulation);
    chunk_pos_t chunk;
    block_column_t *column = NULL;
    if (!record_read_chunk(&replay->storage, world, replay->translator, &chunk,
                           is_gap ? NULL : &column, error))
        return false;
    if (!world_require(world, &chunk, 1, STAGE_BLOCKS, error)) {
        block_column_release(column);
        return false;
    }
    if (!is_gap) map_remove(&replay->gaps, chunk_key(chunk));
    else if (!map_put(&replay->gaps, chunk_key(chunk), 0)) return fail_no_memory(error);
    world_replace_chunk(world, chunk_table_find(&world->chunks, chunk), column);
    return true;
}

static bool apply_state(const replay_t *replay, nbt_t root, simulation_t *simulation,
                        cr_error *error) {
    game_state_t state = game_state_of(simulation, 0);
    if (!record_read_state(root, replay->reader.version, replay->world, &state, error))
        return false;
    game_state_apply(&state, simulation, 0);
    return true;
}

static bool apply(replay_t *replay, simulation_t *simulation, record_t record, cr_error *error) {
    if (record.kind != RECORD_STATE && record.kind != RECORD_CHUNK && record.kind != RECORD_GAP)
        return fail(error, CR_DAMAGED, "the record at byte %zu is of no known kind",
                    replay->reader.offset);
    nbt_t root;
    if (!record_read_nbt(record, &replay->storage, &root, error)) return false;
    return record.kind == RECORD_STATE
               ? apply_state(replay, root, simulation, error)
               : apply_chunk(replay, simulation, record.kind == RECORD_GAP, error);
}

// Applies all that comes before the next tick, or the end.
static bool apply_until_next_tick(replay_t *replay, simulation_t *simulation, cr_error *error) {
    for (record_t record; record_peek(&replay->reader, &record) && record.kind != RECORD_TICK;
         record_skip(&replay->reader, record))
        if (!apply(replay, simulation, record, error)) return false;
    return true;
}

static bool run_tick(replay_t *replay, simulation_t *simulation, record_t record, cr_error *error) {
    tick_record_t tick;
    char text[CR_ACTION_TEXT_LIMIT + 1];
    const int version = replay->reader.version;
    if (!record_read_tick(record, version, replay->world->registry, &tick, text, error))
        return false;
    replay->cells_hash = 0;
    if (!simulation_step(simulation, &tick.input, error)) return false;
    const uint64_t state_hash = record_state_hash(simulation, version);
    if (record_tick_checksum(simulation, version, state_hash, replay->cells_hash) != tick.checksum)
        return fail(
            error, CR_DAMAGED,
            "the replay diverged from what was recorded; the packs or Craton's release may differ");
    record_skip(&replay->reader, record);
    replay->ticks++;
    return true;
}

static replay_status_t fail_replay(replay_t *replay, cr_error *error) {
    error_prefix(error, "%s: tick %lld", replay->path.text, replay->ticks + 1);
    replay->failure = *error;
    return REPLAY_FAILED;
}

bool replay_begin(replay_t *replay, simulation_t *simulation, cr_error *error) {
    if (simulation->players.count > 1)
        return fail(error, CR_REFUSED, "%s: a recording holds one player, and the game has %d",
                    replay->path.text, simulation->players.count);
    simulation->is_replay = true;
    if (replay->failure.status != CR_OK) *error = replay->failure;
    else if (!apply_until_next_tick(replay, simulation, error)) fail_replay(replay, error);
    return replay->failure.status == CR_OK;
}

replay_status_t replay_tick(replay_t *replay, simulation_t *simulation, cr_error *error) {
    if (!replay_begin(replay, simulation, error)) return REPLAY_FAILED;
    record_t record;
    if (!record_peek(&replay->reader, &record)) return REPLAY_FINISHED;
    if (!simulation_can_step(simulation)) return REPLAY_WAITING;
    return run_tick(replay, simulation, record, error) ? REPLAY_TICKED : fail_replay(replay, error);
}
