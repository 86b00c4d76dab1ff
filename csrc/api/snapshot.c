// The public functions that take, restore and serialize snapshots of a game.
#include "api/game.h"
#include "sim/replay/snapshot_bytes.h"

cr_status cr_game_snapshot(cr_game *game, cr_snapshot **snapshot, cr_error *error) {
    if (!check_game(game, error) || !check_not_null(snapshot, error)) return error->status;
    *snapshot = snapshot_take(&game->simulation, error);
    return status_of(*snapshot != NULL, error);
}

cr_status cr_game_restore(cr_game *game, cr_snapshot *snapshot, cr_error *error) {
    if (!check_game(game, error) || !check_not_null(snapshot, error)) return error->status;
    if (snapshot->world != game->simulation.world)
        return status_of(fail(error, CR_BAD_ARGUMENT, "the snapshot belongs to another world"),
                         error);
    game->simulation.events.count = 0;
    return status_of(snapshot_restore(snapshot, &game->simulation, error), error);
}

void cr_snapshot_destroy(cr_snapshot *snapshot) {
    if (snapshot && belongs_to_this_process(snapshot->world)) snapshot_destroy(snapshot);
}

cr_status cr_snapshot_to_bytes(cr_snapshot *snapshot, cr_bytes *bytes, cr_error *error) {
    if (!check_not_null(snapshot, error) || !check_process(snapshot->world, error) ||
        !check_not_null(bytes, error))
        return error->status;
    buffer_t buffer = {0};
    return return_bytes(snapshot_to_bytes(snapshot, &buffer, error), &buffer, bytes, error);
}

cr_status cr_snapshot_from_bytes(cr_world *world, const uint8_t *bytes, size_t size,
                                 cr_snapshot **snapshot, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(bytes, error) ||
        !check_not_null(snapshot, error))
        return error->status;
    *snapshot = snapshot_from_bytes(world->world, bytes, size, error);
    return status_of(*snapshot != NULL, error);
}
