// The public functions that move generated chunks between processes.
#include "bulk/chunk_transfer.h"

#include "api/handle.h"

cr_status cr_world_pack_chunks(cr_world *world, const cr_chunk *chunks, int32_t count,
                               cr_bytes *parcel, cr_error *error) {
    if (!check_world(world, error) || !check_chunks(chunks, count, error) ||
        !check_not_null(parcel, error))
        return error->status;
    buffer_t buffer = {0};
    const bool ok =
        world_pack_chunks(world->world, (const chunk_pos_t *)chunks, count, &buffer, error);
    return return_bytes(ok, &buffer, parcel, error);
}

cr_status cr_world_store_parcel(cr_world *world, const uint8_t *parcel, size_t size,
                                int32_t *stored_count, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(parcel, error) ||
        !check_not_null(stored_count, error))
        return error->status;
    return status_of(world_store_packed_chunks(world->world, parcel, size, stored_count, error),
                     error);
}
