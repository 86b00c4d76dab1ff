#include <stdlib.h>
#include <string.h>

#include "sim/entity/entities.h"
#include "sim/inventory/containers.h"
#include "sim/replay/keyframe.h"
#include "sim/replay/record_tick.h"
#include "sim/replay/record_world.h"
#include "sim/replay/recording.h"
#include "storage/anvil/whole_chunk.h"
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

    // For a recording that was made under other rules, and so can only be shown.
    bool is_checked;
    buffer_t keyframe_storage;
    nbt_t keyframe;     // the next, once one of its ticks has been shown
    int keyframe_ticks; // that have been shown
    shown_entities_t shown;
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
    const int64_t rules_version = nbt_integer(nbt_find(root, "RulesVersion"), 0);
    replay->is_checked = replay->reader.version == 1 || rules_version == RULES_VERSION;
    if (!replay->is_checked)
        findings_add(&replay->world->save->findings, FINDING_WARNING, replay->path.text, 0,
                     "it was recorded under another release's rules, so it is shown unchecked");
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
    buffer_free(&replay->keyframe_storage);
    free(replay->shown.poses.items);
    map_free(&replay->gaps);
    free(replay);
}

static bool apply_chunk(replay_t *replay, nbt_t root, simulation_t *simulation, bool is_gap,
                        cr_error *error) {
    world_t *world = replay->world;
    if (!world_flush(world, error)) return false;
    containers_reset(simulation);
    entities_reset(simulation);
    chunk_pos_t chunk;
    block_column_t *column = NULL;
    if (!whole_chunk_read(&replay->storage, world->extent, replay->translator, &chunk,
                          is_gap ? NULL : &column, error))
        return false;
    if (!world_require(world, &chunk, 1, STAGE_BLOCKS, error)) {
        block_column_release(column);
        return false;
    }
    if (!is_gap) map_remove(&replay->gaps, chunk_key(chunk));
    else if (!map_put(&replay->gaps, chunk_key(chunk), 0)) return fail_no_memory(error);
    const int slot = chunk_table_find(&world->chunks, chunk);
    world_replace_chunk(world, slot, column);
    if (column && nbt_integer(nbt_find(root, "CratonUntouched"), 0))
        chunk_table_mark_untouched(&world->chunks, slot);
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

// The player goes on moving smoothly from where the last tick put them.
static bool apply_keyframe(replay_t *replay, simulation_t *simulation, record_t record,
                           cr_error *error) {
    if (replay->is_checked) return true;
    player_t *player = simulation_first_player(simulation);
    const player_t before = *player;
    nbt_t root;
    replay->keyframe_ticks = 0;
    if (!record_read_nbt(record, &replay->storage, &root, error)) return false;
    if (!apply_state(replay, root, simulation, error)) return false;
    memcpy(player->previous_position, before.previous_position, sizeof before.previous_position);
    return keyframe_show_world(root, simulation, error);
}

static bool apply(replay_t *replay, simulation_t *simulation, record_t record, cr_error *error) {
    if (record.kind == RECORD_KEYFRAME) return apply_keyframe(replay, simulation, record, error);
    if (record.kind != RECORD_STATE && record.kind != RECORD_CHUNK && record.kind != RECORD_GAP)
        return fail(error, CR_DAMAGED, "the record at byte %zu is of no known kind",
                    replay->reader.offset);
    nbt_t root;
    if (!record_read_nbt(record, &replay->storage, &root, error)) return false;
    return record.kind == RECORD_STATE
               ? apply_state(replay, root, simulation, error)
               : apply_chunk(replay, root, simulation, record.kind == RECORD_GAP, error);
}

// Applies all that comes before the next tick, or the end.
static bool apply_until_next_tick(replay_t *replay, simulation_t *simulation, cr_error *error) {
    for (record_t record; record_peek(&replay->reader, &record) && record.kind != RECORD_TICK;
         record_skip(&replay->reader, record))
        if (!apply(replay, simulation, record, error)) return false;
    return true;
}

static bool check_tick(replay_t *replay, simulation_t *simulation, const tick_record_t *tick,
                       cr_error *error) {
    const int version = replay->reader.version;
    replay->cells_hash = 0;
    if (!simulation_step(simulation, &tick->input, error)) return false;
    const uint64_t state_hash = record_state_hash(simulation, version);
    if (record_tick_checksum(simulation, version, state_hash, replay->cells_hash) == tick->checksum)
        return true;
    return fail(
        error, CR_DAMAGED,
        "the replay diverged from what was recorded; the packs or Craton's release may differ");
}

// A recording that a crash cut short may lack its last keyframe.
static bool read_next_keyframe(replay_t *replay, cr_error *error) {
    record_reader_t ahead = replay->reader;
    replay->keyframe = (nbt_t){0};
    for (record_t record; record_peek(&ahead, &record); record_skip(&ahead, record))
        if (record.kind == RECORD_KEYFRAME)
            return record_read_nbt(record, &replay->keyframe_storage, &replay->keyframe, error);
    return true;
}

static bool show_tick(replay_t *replay, simulation_t *simulation, const tick_record_t *tick,
                      cr_error *error) {
    if (replay->keyframe_ticks == 0 && !read_next_keyframe(replay, error)) return false;
    keyframe_show_tick(replay->keyframe, replay->keyframe_ticks++, &tick->input, simulation);
    return true;
}

static bool run_tick(replay_t *replay, simulation_t *simulation, record_t record, cr_error *error) {
    tick_record_t tick;
    char text[CR_ACTION_TEXT_LIMIT + 1];
    if (!record_read_tick(record, replay->reader.version, replay->world->registry, &tick, text,
                          error))
        return false;
    if (!(replay->is_checked ? check_tick : show_tick)(replay, simulation, &tick, error))
        return false;
    record_skip(&replay->reader, record);
    replay->ticks++;
    return true;
}

bool replay_is_checked(const replay_t *replay) { return replay->is_checked; }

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
    simulation->shown = replay->is_checked ? NULL : &replay->shown;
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
