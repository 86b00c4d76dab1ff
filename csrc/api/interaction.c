// The public functions that place, break and use blocks as a player does.
#include "api/handle.h"
#include "content/block/state_name.h"
#include "sim/blocks/building.h"
#include "world/visit.h"

_Static_assert((int)CR_DOWN == FACE_DOWN && (int)CR_UP == FACE_UP && (int)CR_NORTH == FACE_NORTH &&
                   (int)CR_SOUTH == FACE_SOUTH && (int)CR_WEST == FACE_WEST &&
                   (int)CR_EAST == FACE_EAST,
               "faces are passed through as they are");

static bool check_cell(cr_world *world, block_pos_t at, const bool *done, cr_error *error) {
    return check_world(world, error) && check_not_null(done, error) &&
           check_box(world->world, &(cr_box){{at.x, at.y, at.z}, {1, 1, 1}}, error) &&
           world_check_writable(world->world, error);
}

static bool load_chunk_at(world_t *world, block_pos_t at, cr_error *error) {
    const chunk_pos_t chunk = chunk_at(at.x, at.z);
    return world_visit(world, &chunk, 1, (visit_t){.stage = STAGE_BLOCKS}, error);
}

static bool convert_click(const cr_click *click, click_context_t *context, cr_error *error) {
    static const int QUARTERS_FROM_SOUTH[FACE_COUNT] = {
        [FACE_WEST] = 1, [FACE_NORTH] = 2, [FACE_EAST] = 3};
    if (!check_not_null(click, error)) return false;
    if ((unsigned)click->look >= FACE_COUNT || (unsigned)click->face >= FACE_COUNT)
        return fail(error, CR_BAD_ARGUMENT, "look and face must each be one of the six faces");
    if (!(click->hit_y >= 0 && click->hit_y <= 1))
        return fail(error, CR_BAD_ARGUMENT, "hit_y must be from 0 to 1, not %g", click->hit_y);
    const int horizontal_look =
        face_is_horizontal((int)click->look) ? (int)click->look : FACE_NORTH;
    *context = (click_context_t){
        .look = (int)click->look,
        .horizontal_look = horizontal_look,
        .rotation = QUARTERS_FROM_SOUTH[horizontal_look] * ROTATION_STEPS / QUARTER_TURNS,
        .face = (int)click->face,
        .hit = {0.5, click->hit_y, 0.5},
    };
    return true;
}

// Parses a state's name, and notes which properties it spells out. Those override the placement
// rules.
static bool parse_state_choice(registry_t *registry, const char *name, state_choice_t *choice,
                               cr_error *error) {
    if (!check_not_null(name, error)) return false;
    if (!state_parse(registry, text_of(name), UNKNOWN_REFUSED, &choice->state, error)) return false;
    // The name is known to be well formed by now.
    text_t pairs = text_of(name);
    text_split(&pairs, '[');
    while (text_contains(pairs, '=')) {
        const text_t key = text_trim(text_split(&pairs, '='));
        const int property = block_find_property(registry_block(registry, choice->state), key);
        if (property != NO_INDEX) choice->given |= (uint16_t)(1 << property);
        text_split(&pairs, ',');
    }
    return true;
}

cr_status cr_world_place_block(cr_world *world, int32_t x, int32_t y, int32_t z, const char *name,
                               const cr_click *click, bool *done, cr_error *error) {
    place_request_t request = {.at = {x, y, z}};
    if (!check_cell(world, request.at, done, error)) return error->status;
    if (!convert_click(click, &request.click, error)) return error->status;
    if (!parse_state_choice(world->world->registry, name, &request.held, error))
        return error->status;
    if (!load_chunk_at(world->world, request.at, error)) return error->status;
    return status_of(building_place(world->world, &request, NULL, done, error), error);
}

cr_status cr_world_break_block(cr_world *world, int32_t x, int32_t y, int32_t z, bool *done,
                               cr_error *error) {
    const block_pos_t at = {x, y, z};
    if (!check_cell(world, at, done, error)) return error->status;
    if (!load_chunk_at(world->world, at, error)) return error->status;
    return status_of(building_break(world->world, at, NULL, done, error), error);
}

cr_status cr_world_use_block(cr_world *world, int32_t x, int32_t y, int32_t z, bool *done,
                             cr_error *error) {
    const block_pos_t at = {x, y, z};
    if (!check_cell(world, at, done, error)) return error->status;
    if (!load_chunk_at(world->world, at, error)) return error->status;
    return status_of(building_use(world->world, at, FACE_NONE, NULL, done, error), error);
}
