#include "api/handle.h"

#include "os/system.h"

bool belongs_to_this_process(const world_t *world) {
    return world->save->process_id == system_process_id();
}

bool check_process(const world_t *world, cr_error *error) {
    if (belongs_to_this_process(world)) return true;
    return fail(error, CR_REFUSED, "this world belongs to the parent process; open it again here");
}

bool check_state(const world_t *world, cr_state state, cr_error *error) {
    const int count = world->registry->state_count;
    if (state < count) return true;
    return fail(error, CR_BAD_ARGUMENT, "no state has the id %d; this world has %d", state, count);
}

// Checks that the `count` cells first, first + step, ... lie within the world along one axis.
static bool check_span(const world_t *world, int axis, int64_t first, int32_t count, int32_t step,
                       cr_error *error) {
    const extent_t extent = world->extent;
    const int64_t lowest = axis == AXIS_Y ? extent.min_y : -WORLD_RADIUS;
    const int64_t highest = axis == AXIS_Y ? extent.min_y + extent.height - 1 : WORLD_RADIUS;
    const int64_t last = count > 0 ? first + (int64_t)(count - 1) * step : first - 1;
    if (count < 0) return fail(error, CR_BAD_ARGUMENT, "a box's size cannot be negative");
    if (step < 1 || step > 2 * WORLD_RADIUS)
        return fail(error, CR_BAD_ARGUMENT, "a step must be from 1 to %d", 2 * WORLD_RADIUS);
    if (first >= lowest && last <= highest) return true;
    return fail(error, CR_OUT_OF_RANGE,
                "%c = %lld is outside the world, which runs from %lld to %lld", "xyz"[axis],
                (long long)(first < lowest ? first : last), (long long)lowest, (long long)highest);
}

bool check_box(const world_t *world, const cr_box *box, cr_error *error) {
    if (!check_not_null(box, error)) return false;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (!check_span(world, axis, box->min[axis], box->size[axis], 1, error)) return false;
    return true;
}

bool check_cells(const cr_world *world, const cr_cells *cells, cr_error *error) {
    if (!check_world(world, error) || !check_not_null(cells, error)) return false;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (!check_span(world->world, axis, cells->min[axis], cells->count[axis], cells->step[axis],
                        error))
            return false;
    return true;
}

bool check_chunks(const cr_chunk *chunks, int32_t count, cr_error *error) {
    if (count < 0) return fail(error, CR_BAD_ARGUMENT, "the count of chunks cannot be negative");
    if (count > 0 && !check_not_null(chunks, error)) return false;
    for (int i = 0; i < count; i++)
        if (!chunk_is_in_world((chunk_pos_t){chunks[i].x, chunks[i].z}))
            return fail(error, CR_OUT_OF_RANGE,
                        "chunk (%d, %d) is outside the world, which ends %d chunks from the origin",
                        chunks[i].x, chunks[i].z, CHUNK_RADIUS);
    return true;
}

void keep_first_fault(const cr_error *fault, void *first) {
    cr_error *kept = first;
    if (kept->status == CR_OK) *kept = *fault;
}

bool take_fault(cr_error *fault, cr_error *error) {
    if (fault->status == CR_OK) return true;
    *error = *fault;
    fault->status = CR_OK;
    return false;
}

cr_status return_bytes(bool ok, buffer_t *buffer, cr_bytes *bytes, cr_error *error) {
    *bytes = ok ? (cr_bytes){buffer->data, buffer->size} : (cr_bytes){0};
    if (!ok) buffer_free(buffer);
    return status_of(ok, error);
}

cr_box top_layer_of(const world_t *world, const cr_area *area) {
    const extent_t extent = world->extent;
    return (cr_box){{area->min[0], extent.min_y + extent.height - 1, area->min[1]},
                    {area->size[0], 1, area->size[1]}};
}
