#include "sim/home/signs.h"

#include "base/utf8.h"
#include "bulk/block_entity_edits.h"
#include "codec/modified_utf8.h"
#include "content/block/behaviour/cell_ref.h"
#include "sim/inventory/menu.h"
#include "storage/anvil/block_entities.h"
#include "storage/upgrade/names.h"
#include "storage/upgrade/plain_text.h"

// One side of a sign, as a player sees it.
typedef struct {
    bool is_sign;
    bool is_waxed;
    bool is_glowing;
    text_t colour; // it points into the chunk
    buffer_t text; // four lines of UTF-8
} sign_side_t;

static cell_ref_t lone_cell(const block_getter_t *getter, state_t state) {
    return (cell_ref_t){.around = getter, .state = state};
}

static bool find_if_sign(const world_t *world, block_pos_t at, bool *is_sign, cr_error *error) {
    const terrain_t terrain = world_terrain(world);
    const upgrades_t *upgrades = upgrades_get(error);
    if (!upgrades) return false;
    const block_t *block = registry_block(world->registry, terrain_state(&terrain, at));
    const block_entity_type_t *type = block_entity_type_of(upgrades, block->name);
    *is_sign = type && type->has_text;
    return true;
}

static bool put_lines(const nbt_t lines[SIGN_LINES], int version, buffer_t *out, cr_error *error) {
    buffer_t stored = {0};
    bool ok = true;
    for (int i = 0; ok && i < SIGN_LINES; i++) {
        if (i > 0) buffer_append(&stored, "\n", 1);
        ok = put_plain_line(lines[i], version, &stored, error);
    }
    buffer_t decoded = {0};
    if (ok && !stored.failed) {
        const text_t text = modified_utf8_decode(buffer_text(&stored), &decoded);
        if (!decoded.failed) buffer_append(out, text.data, text.length);
    }
    if (ok && (stored.failed || decoded.failed || out->failed)) ok = fail_no_memory(error);
    buffer_free(&stored);
    buffer_free(&decoded);
    return ok;
}

// The caller frees the text, even after a failure. A new sign has no block entity yet.
static bool read_side(const world_t *world, open_menu_t place, sign_side_t *side, cr_error *error) {
    *side = (sign_side_t){0};
    if (!find_if_sign(world, place.at, &side->is_sign, error)) return false;
    if (!side->is_sign) return true;
    const int slot = chunk_table_find(&world->chunks, chunk_at(place.at.x, place.at.z));
    const block_column_t *column = world->chunks.blocks[slot];
    const nbt_t sign = block_entity_at(column, place.at);
    const sign_tags_t tags = sign_find_tags(sign, place.is_back);
    side->is_waxed = nbt_integer(nbt_find(sign, "is_waxed"), 0) != 0;
    side->is_glowing = nbt_integer(tags.glow, 0) != 0;
    side->colour = tags.colour.type == NBT_STRING ? nbt_string(tags.colour) : text_of("black");
    return put_lines(tags.lines, column->tags_version, &side->text, error);
}

// Whether the player is behind the plane of the board.
static bool is_behind(const world_t *world, const player_t *player, block_pos_t at) {
    const terrain_t terrain = world_terrain(world);
    const block_getter_t getter = {.registry = world->registry};
    const cell_ref_t cell = lone_cell(&getter, terrain_state(&terrain, at));
    const int facing = cell_get(cell, STANDARD_FACING);
    double front[AXIS_COUNT];
    if (facing == NO_VALUE)
        look_direction(cell_get(cell, STANDARD_ROTATION) * 360.0 / ROTATION_STEPS, 0, front);
    else
        for (int axis = 0; axis < AXIS_COUNT; axis++) front[axis] = FACE_NORMALS[facing][axis];

    // A wall sign's board is at the back of its cell, and a player can stand in front of it there.
    const double board = cell_behaviour(cell)->support == SUPPORT_BEHIND ? -7.0 / 16 : 0;
    const double *feet = player->saved.position;
    const double ahead = (feet[AXIS_X] - (at.x + 0.5)) * front[AXIS_X] +
                         (feet[AXIS_Z] - (at.z + 0.5)) * front[AXIS_Z];
    return ahead < board;
}

static open_menu_t side_facing(const world_t *world, const player_t *player, block_pos_t at) {
    return (open_menu_t){CR_MENU_SIGN, at, is_behind(world, player, at)};
}

static bool open_side(simulation_t *simulation, player_t *player, open_menu_t place,
                      cr_error *error) {
    if (!menu_close(simulation, player, error)) return false;
    player->menu = place;
    return true;
}

bool sign_open(simulation_t *simulation, player_t *player, block_pos_t at, cr_error *error) {
    const open_menu_t place = side_facing(simulation->world, player, at);
    sign_side_t side;
    const bool ok = read_side(simulation->world, place, &side, error);
    buffer_free(&side.text);
    if (!ok || !side.is_sign || side.is_waxed) return ok;
    return open_side(simulation, player, place, error);
}

// "red" for minecraft:red_dye. It is empty for a pack's dye, whose colour Minecraft would not know.
static text_t colour_of_dye(const item_def_t *dye) {
    text_t name = text_of(dye->name);
    const bool is_known = text_take_prefix(&name, "minecraft:") && text_take_suffix(&name, "_dye");
    return is_known ? name : text_of("");
}

// False if the item would change nothing. Dye and ink take only on a side that has text.
static bool plan_coating(const item_def_t *item, const sign_side_t *side, sign_edit_t *edit) {
    const bool has_text = side->text.size > SIGN_LINES - 1;
    switch (item->use) {
    case USE_WAX: edit->waxes = true; return true;
    case USE_GLOW: edit->adds_glow = true; return has_text && !side->is_glowing;
    case USE_DIM: edit->removes_glow = true; return has_text && side->is_glowing;
    case USE_DYE:
        edit->colour = colour_of_dye(item);
        return has_text && edit->colour.length > 0 && text_compare(edit->colour, side->colour) != 0;
    default: return false;
    }
}

static bool use_side(use_t *use, open_menu_t place, const sign_side_t *side, cr_error *error) {
    if (side->is_waxed) {
        const sim_event_t event = {.kind = CR_EVENT_MESSAGE,
                                   .text = "This sign is waxed, so it cannot be changed."};
        report_by_player(use->simulation, use->player, event);
        return true;
    }
    sign_edit_t edit = {.is_back = place.is_back};
    if (!plan_coating(use_item(use), side, &edit))
        return open_side(use->simulation, use->player, place, error);
    if (!world_edit_sign(use->simulation->world, place.at, &edit, error)) return false;
    use_report(use, CR_EVENT_WORK, place.at, use->hit.state, use->hand->item);
    return use_spend(use, ITEM_NONE, error);
}

static bool hangs(const registry_t *registry, state_t state) {
    const support_t support = behaviour_of(registry_block(registry, state))->support;
    return support == SUPPORT_ABOVE || support == SUPPORT_ACROSS;
}

// A click on the underside of a hanging sign hangs the held block from it.
static bool extends_chain(const use_t *use) {
    const registry_t *registry = use->simulation->world->registry;
    const state_t held = stack_block(use->simulation->items, *use->hand);
    return use->hit.face == FACE_DOWN && hangs(registry, use->hit.state) && hangs(registry, held);
}

bool sign_use(use_t *use, cr_error *error) {
    if (extends_chain(use)) return true;
    const open_menu_t place = side_facing(use->simulation->world, use->player, use->hit.block);
    sign_side_t side;
    bool ok = read_side(use->simulation->world, place, &side, error);
    use->is_done = side.is_sign;
    if (ok && side.is_sign) ok = use_side(use, place, &side, error);
    buffer_free(&side.text);
    return ok;
}

static bool is_writable(text_t line) {
    if (!utf8_is_valid(line)) return false;
    for (int length = 1; line.length > 0; length++) {
        const uint32_t character = utf8_take(&line);
        const bool is_control = character < ' ' || (character >= 0x7f && character < 0xa0);
        if (is_control || length > SIGN_LINE_LIMIT) return false;
    }
    return true;
}

// Gives the edit the lines that differ from the old ones. False if the text is refused.
static bool plan_lines(text_t text, text_t old_text, sign_edit_t *edit, bool *has_changes) {
    for (int i = 0; i < SIGN_LINES; i++) {
        text_t line = text_split(&text, '\n');
        text_take_suffix(&line, "\r");
        if (text_compare(line, text_split(&old_text, '\n')) == 0) continue;
        if (!is_writable(line)) return false;
        edit->lines[i] = line.length > 0 ? line : text_of("");
        *has_changes = true;
    }
    return text.length == 0;
}

bool sign_write(simulation_t *simulation, player_t *player, const char *text, bool *done,
                cr_error *error) {
    *done = false;
    const open_menu_t place = player->menu;
    if (place.kind != CR_MENU_SIGN || !simulation_can_edit(simulation)) return true;
    sign_side_t side;
    sign_edit_t edit = {.is_back = place.is_back};
    bool has_changes = false;
    const bool ok = read_side(simulation->world, place, &side, error);
    const bool is_allowed =
        ok && side.is_sign && !side.is_waxed &&
        plan_lines(text_of(text ? text : ""), buffer_text(&side.text), &edit, &has_changes);
    buffer_free(&side.text);
    if (!is_allowed) return ok;
    if (has_changes && !world_edit_sign(simulation->world, place.at, &edit, error)) return false;
    *done = true;
    if (!has_changes) return true;
    const terrain_t terrain = world_terrain(simulation->world);
    const use_t use = {.simulation = simulation, .player = player};
    use_report(&use, CR_EVENT_WRITE, place.at, terrain_state(&terrain, place.at), ITEM_NONE);
    return true;
}

bool sign_read_open(const simulation_t *simulation, const player_t *player, buffer_t *text,
                    cr_error *error) {
    if (player->menu.kind != CR_MENU_SIGN) return true;
    sign_side_t side;
    bool ok = read_side(simulation->world, player->menu, &side, error);
    if (ok && side.is_sign) buffer_append(text, side.text.data, side.text.size);
    if (ok && text->failed) ok = fail_no_memory(error);
    buffer_free(&side.text);
    return ok;
}
