// The block picker.
#include <stdlib.h>
#include <string.h>

#include "apps/game/screens/screens.h"
#include "apps/game/ui/hud.h"
#include "base/ascii.h"
#include "base/numbers.h"
#include "content/block/behaviour/placement.h"

#define CELL 52.0f
#define STEP (CELL + GAP)

enum { MAX_COLUMNS = 13, MAX_ROWS = 7 };

typedef ARRAY_OF(state_t) state_list_t;

// A wall torch is placed by holding a torch, so only that is offered.
static bool can_be_held(const registry_t *registry, state_t state) {
    return state_has(registry, state, TRAIT_VISIBLE) &&
           placement_held_form(registry, state) == state;
}

static path_t normalise(const char *text) {
    path_t words = path_format("%.*s", TEXT_ARGS(text_trim(text_of(text))));
    for (char *c = words.text; *c; c++) *c = (char)(*c == '_' || *c == ':' ? ' ' : ascii_lower(*c));
    return words;
}

typedef enum { MATCH_WHOLE, MATCH_START, MATCH_WORD_STARTS, MATCH_ANYWHERE, MATCH_NONE } match_t;

static match_t match(const char *block, const char *query) {
    text_t short_name = text_of(block);
    text_take_prefix(&short_name, "minecraft:");
    const path_t name = normalise(short_name.data);
    if (!strncmp(name.text, query, strlen(query)))
        return name.text[strlen(query)] ? MATCH_START : MATCH_WHOLE;
    match_t worst = MATCH_WORD_STARTS;
    for (text_t rest = text_of(query); rest.length > 0;) {
        const text_t word = text_split(&rest, ' ');
        const char *found = memmem(name.text, strlen(name.text), word.data, word.length);
        if (!found) return MATCH_NONE;
        if (found > name.text && found[-1] != ' ') worst = MATCH_ANYWHERE;
    }
    return worst;
}

// The best matches first, and among equals a pack's blocks.
static void find_blocks(const registry_t *registry, const char *search, state_list_t *found) {
    const path_t query = normalise(search);
    state_list_t ranks[MATCH_NONE][2] = {0};
    for (int i = 0; i < registry->defined_block_count; i++) {
        const block_t *block = &registry->blocks[i];
        const match_t how = query.text[0] ? match(block->name, query.text) : MATCH_WHOLE;
        const bool is_built_in = text_take_prefix((text_t[]){text_of(block->name)}, "minecraft:");
        if (how == MATCH_NONE || !can_be_held(registry, block->default_state)) continue;
        if (!array_push(&ranks[how][is_built_in], block->default_state)) break;
    }
    for (int rank = 0; rank < 2 * MATCH_NONE; rank++) {
        state_list_t *list = &ranks[rank / 2][rank % 2];
        for (int i = 0; i < list->count; i++)
            if (!array_push(found, list->items[i])) break;
        free(list->items);
    }
}

// A click leaves the picker open, so that several slots can be filled. Enter closes it.
static void put_in_hotbar(game_t *game, state_t state, bool closes) {
    cr_input *input = &game->session.controls.from_menus;
    input->give = true;
    input->given = state;
    if (closes) screen_switch(game, SCREEN_PLAYING);
}

// Returns the block that has the focus, or air.
static state_t run_grid(game_t *game, ui_t *ui, rect_t box, int columns,
                        const state_list_t *blocks) {
    state_t focused = STATE_AIR;
    ui_list_t list = {box, STEP, (blocks->count + columns - 1) / columns,
                      .first_row = &game->form.first_row};
    ui_list_begin(ui, &list);
    for (int i = 0; i < blocks->count; i++) {
        const rect_t cell = column_of(ui_list_row(&list, i / columns), i % columns, columns);
        const widget_t widget = ui_widget(ui, cell);
        if (widget.has_focus) focused = blocks->items[i];
        if (widget.is_chosen) put_in_hotbar(game, blocks->items[i], !widget.is_held);
        if (!widget.is_shown) continue;
        hud_paint_slot(ui->painter, &game->session.runner, cell,
                       stack_of_state(game->session.runner.simulation.items, blocks->items[i]),
                       widget.has_focus ? FOCUSED_SURFACE : SURFACE, false);
        if (widget.has_focus) paint_outline(ui->painter, cell, CORNER, 2, TEXT_COLOUR);
    }
    ui_list_end(ui, &list);
    return focused;
}

static void run_hotbar(game_t *game, ui_t *ui, rect_t row) {
    const player_t *player = runner_player(&game->session.runner);
    row = rect_inset(row, (row.width - HOTBAR_SLOTS * STEP + GAP) / 2, 0);
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++) {
        const rect_t cell = column_of(row, slot, HOTBAR_SLOTS);
        const widget_t widget = ui_widget(ui, cell);
        if (widget.is_chosen) game->session.controls.from_menus.select_slot = slot + 1;
        hud_paint_slot(ui->painter, &game->session.runner, cell, player->inventory.slots[slot],
                       widget.has_focus ? FOCUSED_SURFACE : INSET_COLOUR,
                       slot == player->saved.held_slot);
    }
}

// Until something is typed, the digits choose a slot, as they do in play.
static void take_shortcuts(game_t *game, ui_t *ui) {
    const window_event_t event = ui->event;
    const int held = runner_player(&game->session.runner)->saved.held_slot;
    int32_t *slot = &game->session.controls.from_menus.select_slot;
    const bool is_press = event.kind == WINDOW_PRESS;
    if (is_press && (event.button == PAD(LEFT_BUMPER) || event.button == PAD(RIGHT_BUMPER)))
        *slot =
            (held + HOTBAR_SLOTS + (event.button == PAD(RIGHT_BUMPER) ? 1 : -1)) % HOTBAR_SLOTS + 1;
    if (event.kind == WINDOW_TEXT && !game->form.search[0] && event.codepoint >= '1' &&
        event.codepoint <= '9') {
        *slot = (int32_t)event.codepoint - '0';
        ui_take_event(ui);
    }
    if (ui->event.kind == WINDOW_TEXT || ui->key == MENU_ERASE) game->form.first_row = 0;
}

void block_picker_screen(game_t *game, ui_t *ui) {
    const registry_t *registry = game->session.world->registry;
    const float frame_height = 2 * MARGIN + 2 * ROW + STEP;
    const int columns =
        clamp_int((int)((ui->painter->width - 2 * MARGIN - GAP) / STEP), HOTBAR_SLOTS, MAX_COLUMNS);
    const int rows =
        clamp_int((int)((ui->painter->height - frame_height - 2 * GAP) / STEP), 1, MAX_ROWS);
    rect_t area = ui_panel(ui, NULL, (float)columns * STEP - GAP + 2 * MARGIN,
                           frame_height + (float)rows * STEP);
    take_shortcuts(game, ui);
    const bool takes_first = ui_field(ui, cut_top(&area, ROW),
                                      (field_t){NULL, "Type to search the blocks",
                                                game->form.search, sizeof game->form.search, true});
    const rect_t hotbar = cut_bottom(&area, CELL);
    const rect_t caption = cut_bottom(&area, ROW - 2 * GAP);

    state_list_t blocks = {0};
    find_blocks(registry, game->form.search, &blocks);
    state_t highlighted = run_grid(game, ui, area, columns, &blocks);
    if (highlighted == STATE_AIR && game->form.search[0] && blocks.count > 0)
        highlighted = blocks.items[0];
    const char *note = blocks.count > 0
                           ? "Click a block to put it in the marked slot. Esc goes back."
                           : "No block has such a name.";
    paint_text(ui->painter, caption,
               (text_style_t){highlighted ? TEXT : SMALL_TEXT,
                              highlighted ? TEXT_COLOUR : FAINT_TEXT_COLOUR, .align = ALIGN_CENTRE},
               highlighted ? block_display_name(registry, highlighted).text : note);
    run_hotbar(game, ui, hotbar);
    if (takes_first && highlighted != STATE_AIR) put_in_hotbar(game, highlighted, true);
    if (ui_take_key(ui, MENU_BACK)) screen_switch(game, SCREEN_PLAYING);
    free(blocks.items);
}
