// A chunk that Minecraft 1.21.1 or later has finished and lit already is what a conversion would
// write. Such chunks are decoded only to check them, and their compressed records are copied.
#pragma once

#include "storage/region/region.h"
#include "world/world.h"

typedef ARRAY_OF(chunk_snapshot_t) snapshot_list_t;

// Whether any of the world's chunks may be copied in this way.
bool world_has_current_records(const world_t *world);

// Removes such chunks, and unfinished ones, from `chunks`, and counts them in the report. Appends
// the former to `taken`, with a `deflated` that the caller frees. Damaged chunks stay, so that
// loading them reports the damage.
bool take_current_records(world_t *world, chunk_pos_t *chunks, int *count, snapshot_list_t *taken,
                          cr_copy_report *report, cr_error *error);

// Replaces the contents of `stream` with the zlib stream of a record that has just been inflated to
// `nbt` and parsed to `root`. A record that is compressed in another way is compressed again.
bool record_to_zlib(const buffer_t *record, const buffer_t *nbt, nbt_t root, buffer_t *stream,
                    cr_error *error);
