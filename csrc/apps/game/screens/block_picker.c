// The picker of creative mode, which offers every block and item.
#include <stdlib.h>
#include <string.h>

#include "apps/game/screens/screens.h"
#include "apps/game/ui/items.h"
#include "apps/game/ui/name_search.h"
#include "base/numbers.h"
#include "content/block/behaviour/placement.h"

#define CELL 52.0f
#define STEP (CELL + GAP)
#define BUTTON_WIDTH (2 * STEP - GAP)

enum { MAX_COLUMNS = 13, MAX_ROWS = 7 };

typedef ARRAY_OF(item_stack_t) stack_list_t;

// A wall torch is placed by holding a torch, so only that is offered.
static bool can_be_held(const registry_t *registry, state_t state) {
    return state_has(registry, state, TRAIT_VISIBLE) &&
           placement_held_form(registry, state) == state;
}

typedef struct {
    const item_table_t *items;
    search_query_t query;
    stack_list_t ranks[MATCH_NONE][2]; // a pack's, and then the built-in ones
} picker_search_t;

// Redstone is found by the name of its item, and by that of its wire.
static void offer(picker_search_t *search, item_stack_t stack, const char *name) {
    match_t match = search_match(&search->query, name);
    if (!stack.state) {
        const match_t as_item = search_match(&search->query, stack_name(search->items, stack));
        if (as_item < match) match = as_item;
    }
    const bool is_built_in = text_take_prefix((text_t[]){text_of(name)}, "minecraft:");
    if (match != MATCH_NONE) (void)array_push(&search->ranks[match][is_built_in], stack);
}

// The best matches first. Among equals a pack's come first, and blocks before other items.
static void find_stacks(const item_table_t *items, const char *text, stack_list_t *found) {
    const registry_t *registry = items->registry;
    picker_search_t search = {items, .query = search_query(text)};
    for (int i = 0; i < registry->defined_block_count; i++) {
        const block_t *block = &registry->blocks[i];
        if (can_be_held(registry, block->default_state))
            offer(&search, stack_of_state(items, block->default_state), block->name);
    }
    for (int item = FIRST_NAMED_ITEM; item < items->catalog->item_count; item++) {
        const item_def_t *def = catalog_item(items->catalog, (item_t)item);
        const bool is_offered =
            can_be_held(registry, def->block) && stack_of_state(items, def->block).item == item;
        if (!is_offered) offer(&search, stack_of((item_t)item, 1), def->name);
    }
    for (int rank = 0; rank < 2 * MATCH_NONE; rank++) {
        stack_list_t *list = &search.ranks[rank / 2][rank % 2];
        for (int i = 0; i < list->count; i++)
            if (!array_push(found, list->items[i])) break;
        free(list->items);
    }
}

// A click leaves the picker open, so that several slots can be filled. Enter closes it.
static void put_in_hotbar(game_t *game, item_stack_t stack, bool is_whole_stack, bool closes) {
    controls_t *controls = &game->session.controls;
    const item_def_t *def = stack_def(game->session.runner.simulation.items, stack);
    if (stack.state) {
        controls->from_menus.give = true;
        controls->from_menus.given = stack.state;
    } else {
        const int amount = is_whole_stack ? def->max_count : 1;
        controls_queue_action(controls,
                              (cr_action){CR_ACTION_CREATE, HELD_SLOT, amount, .text = def->name});
    }
    if (closes) screen_switch(game, SCREEN_PLAYING);
}

// Returns the stack that has the focus, or an empty one.
static item_stack_t run_grid(game_t *game, ui_t *ui, rect_t box, int columns,
                             const stack_list_t *stacks) {
    item_stack_t focused = {0};
    ui_list_t list = {box, STEP, (stacks->count + columns - 1) / columns,
                      .first_row = &game->form.first_row};
    ui_list_begin(ui, &list);
    for (int i = 0; i < stacks->count; i++) {
        const item_stack_t stack = stacks->items[i];
        const rect_t cell = column_of(ui_list_row(&list, i / columns), i % columns, columns);
        const widget_t widget = ui_widget(ui, cell);
        if (widget.has_focus) focused = stack;
        if (widget.is_chosen) put_in_hotbar(game, stack, ui->event.with_shift, !widget.is_held);
        if (!widget.is_shown) continue;
        paint_slot(ui->painter, &game->session.runner, cell, stack,
                   widget.has_focus ? FOCUSED_SURFACE : SURFACE);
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
        paint_slot(ui->painter, &game->session.runner, cell, player->inventory.slots[slot],
                   widget.has_focus ? FOCUSED_SURFACE : INSET_COLOUR);
        if (slot == player->saved.held_slot) paint_outline(ui->painter, cell, CORNER, 3, ACCENT);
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
    const item_table_t *items = game->session.runner.simulation.items;
    const float frame_height = 2 * MARGIN + 2 * ROW + STEP;
    const int columns =
        clamp_int((int)((ui->painter->width - 2 * MARGIN - GAP) / STEP), HOTBAR_SLOTS, MAX_COLUMNS);
    const int rows =
        clamp_int((int)((ui->painter->height - frame_height - 2 * GAP) / STEP), 1, MAX_ROWS);
    rect_t area = ui_panel(ui, NULL, (float)columns * STEP - GAP + 2 * MARGIN,
                           frame_height + (float)rows * STEP);
    take_shortcuts(game, ui);
    rect_t top = cut_top(&area, ROW);
    const rect_t button = cut_right(&top, BUTTON_WIDTH);
    const bool takes_first =
        ui_field(ui, top,
                 (field_t){NULL, "Type to search the blocks and items", game->form.search,
                           sizeof game->form.search, .takes_all_typing = true});
    const bool wants_inventory = ui_button(ui, button, "Inventory", BUTTON_PLAIN);
    const rect_t hotbar = cut_bottom(&area, CELL);
    const rect_t caption = cut_bottom(&area, ROW - 2 * GAP);

    stack_list_t stacks = {0};
    find_stacks(items, game->form.search, &stacks);
    item_stack_t highlighted = run_grid(game, ui, area, columns, &stacks);
    if (stack_is_empty(highlighted) && game->form.search[0] && stacks.count > 0)
        highlighted = stacks.items[0];
    const char *note =
        stacks.count > 0
            ? "Click one to put it in the marked slot, with Shift for a stack. Esc goes back."
            : "Nothing has such a name.";
    if (stack_is_empty(highlighted))
        paint_text(ui->painter, caption,
                   (text_style_t){SMALL_TEXT, FAINT_TEXT_COLOUR, .align = ALIGN_CENTRE}, note);
    else
        paint_text(ui->painter, caption, (text_style_t){TEXT, TEXT_COLOUR, .align = ALIGN_CENTRE},
                   stack_title(items, highlighted).text);
    run_hotbar(game, ui, hotbar);
    if (takes_first && !stack_is_empty(highlighted))
        put_in_hotbar(game, highlighted, ui->event.with_shift, true);
    if (wants_inventory) screen_switch(game, SCREEN_INVENTORY);
    if (ui_take_key(ui, MENU_BACK)) screen_switch(game, SCREEN_PLAYING);
    free(stacks.items);
}
