// The screen of the inventory, a crafting table, a chest or a furnace. It changes nothing itself:
// it shows the player's menu, and queues actions for the simulation.
#include "apps/game/screens/menu_layout.h"
#include "apps/game/screens/screens.h"
#include "apps/game/ui/items.h"
#include "apps/game/ui/tooltip.h"
#include "base/numbers.h"

#define PICKER_BUTTON_WIDTH 120.0f

// What belongs in a slot that takes only some items.
typedef struct {
    const char *item;
    const char *words;
} slot_hint_t;

static slot_hint_t hint_for(const menu_view_t *view, int slot) {
    static const slot_hint_t ARMOUR[] = {{"iron_boots", "Boots"},
                                         {"iron_leggings", "Leggings"},
                                         {"iron_chestplate", "Chestplate"},
                                         {"iron_helmet", "Helmet"}};
    if (slot >= CR_SLOT_ARMOUR && slot < CR_SLOT_OFF_HAND) return ARMOUR[slot - CR_SLOT_ARMOUR];
    if (view->kind == CR_MENU_FURNACE && slot == FUEL_SLOT)
        return (slot_hint_t){"charcoal", "Fuel, such as coal or wood"};
    return (slot_hint_t){0};
}

// Tab and the bumpers go round the hotbar, the recipe book, and the result or the container.
static void take_section_keys(game_t *game, menu_context_t *menu) {
    ui_t *ui = menu->ui;
    const int button = ui->event.kind == WINDOW_PRESS ? ui->event.button : NO_BUTTON;
    const bool goes_back =
        button == PAD(LEFT_BUMPER) || (ui->key == MENU_TAB && ui->event.with_shift);
    if (!goes_back && button != PAD(RIGHT_BUMPER) && ui->key != MENU_TAB) return;
    const bool has_book = menu->view.grid_side > 0;
    const int entrances[] = {menu->ids[menu->player->saved.held_slot],
                             menu->ids[has_book ? CR_SLOT_RESULT : CR_SLOT_CONTAINER],
                             recipe_book_entrance(&game->book, menu)};
    const int count = 2 + has_book;
    const int section = (ui->focus >= CR_MAIN_SLOTS) + (ui->focus >= ui->side_panel);
    ui_set_focus(ui, entrances[(section + (goes_back ? 1 : count - 1)) % count]);
    ui_take_event(ui);
}

// A gamepad's button for the inventory moves a stack here.
static bool take_close_key(const menu_context_t *menu) {
    const window_event_t event = menu->ui->event;
    if (ui_take_key(menu->ui, MENU_BACK)) return true;
    return event.kind == WINDOW_PRESS && event.button == menu->settings->buttons[CONTROL_BLOCKS];
}

// An output is as tall as the grid for the arrow keys, so that Right reaches it from every row.
static void add_slot_widgets(const menu_context_t *menu) {
    for (int slot = 0; slot < CR_SLOT_LIMIT; slot++) {
        if (menu->ids[slot] == NO_WIDGET) continue;
        const bool is_output =
            slot == CR_SLOT_RESULT || (menu->view.kind == CR_MENU_FURNACE && slot == OUTPUT_SLOT);
        ui_widget(menu->ui, rect_inset(menu->boxes[slot], 0, is_output ? -menu->pitch / 2 : 0));
    }
}

static void paint_slots(const menu_context_t *menu, const gestures_t *gestures) {
    painter_t *painter = menu->ui->painter;
    const runner_t *runner = menu->runner;
    for (int slot = 0; slot < CR_SLOT_LIMIT; slot++) {
        if (menu->ids[slot] == NO_WIDGET) continue;
        const item_stack_t stack = menu->view.slots[slot];
        const slot_hint_t hint = hint_for(&menu->view, slot);
        const rect_t box = menu->boxes[slot];
        if (stack_is_empty(stack) && hint.item) {
            const item_t item = catalog_find(menu->simulation->items->catalog, text_of(hint.item));
            paint_faint_slot(painter, runner, box, stack_of(item, 1), SURFACE, 0.1);
        } else {
            paint_slot(painter, runner, box, stack, SURFACE);
        }
        if (gestures_drag_covers(gestures, slot)) paint_outline(painter, box, CORNER, 2, ACCENT);
    }
    const rect_t held = menu->boxes[menu->player->saved.held_slot];
    paint_box(painter, (rect_t){held.x + GAP, held.y + held.height + 3, held.width - 2 * GAP, 3},
              CORNER, ACCENT);
}

// Without a pointer, the stack hovers at the corner of the focus.
static void paint_cursor_stack(const menu_context_t *menu) {
    const ui_t *ui = menu->ui;
    rect_t box = menu->boxes[0];
    if (ui->is_pointing || ui->focus >= ui->boxes.count) {
        box.x = ui->pointer[0] - box.width / 2;
        box.y = ui->pointer[1] - box.height / 2;
    } else {
        const int slot = gestures_target(menu);
        const rect_t focus = slot == NO_MENU_SLOT ? ui->boxes.items[ui->focus] : menu->boxes[slot];
        box.x = focus.x + box.width / 3;
        box.y = focus.y - box.height / 3;
    }
    paint_stack(ui->painter, menu->runner, box, menu->view.slots[CR_SLOT_CURSOR]);
}

static void paint_slot_tooltip(const menu_context_t *menu, int slot) {
    const item_stack_t stack = menu->view.slots[slot];
    const char *hint = hint_for(&menu->view, slot).words;
    tooltip_t tooltip = {0};
    if (!stack_is_empty(stack)) tooltip_describe(&tooltip, menu->simulation->items, stack);
    else if (hint) tooltip_add(&tooltip, FAINT_TEXT_COLOUR, "%s", hint);
    tooltip_paint(menu->ui->painter, &tooltip, menu->boxes[slot]);
}

static void paint_menu_prompts(const menu_context_t *menu, const recipe_book_t *book) {
    const ui_t *ui = menu->ui;
    const button_name_t drop = button_label(menu->settings->buttons[CONTROL_DROP]);
    const button_name_t close = button_label(menu->settings->buttons[CONTROL_BLOCKS]);
    const char *take = stack_is_empty(menu->view.slots[CR_SLOT_CURSOR]) ? "Take" : "Put down";
    const char *split = stack_is_empty(menu->view.slots[CR_SLOT_CURSOR]) ? "Take half" : "Put one";
    const prompt_t on_slots[][6] = {
        {{"Click", take},
         {"Right click", split},
         {"Shift-click", "Move"},
         {drop.text, "Throw"},
         {close.text, "Close"}},
        {{"Enter", take},
         {"Space", split},
         {"Shift+Enter", "Move"},
         {drop.text, "Throw"},
         {"Tab", "Section"},
         {close.text, "Close"}},
        {{"A", take},
         {"X", split},
         {"Y", "Move"},
         {"Right stick", "Throw"},
         {"LB RB", "Section"},
         {"B", "Close"}},
    };
    const prompt_t on_book[][6] = {
        {{"Click", "Fill the grid"}, {"Shift-click", "As many as fit"}, {close.text, "Close"}},
        {{"Enter", "Fill the grid"},
         {"Shift+Enter", "As many as fit"},
         {"Tab", "Section"},
         {close.text, "Close"}},
        {{"A", "Fill the grid"},
         {"Y", "As many as fit"},
         {"X", "Filter"},
         {"LB RB", "Section"},
         {"B", "Close"}},
    };
    const prompt_t typing[6] = {{"Enter", "Go to the recipes"}};
    const int device = ui->uses_gamepad ? 2 : !ui->is_pointing;
    const bool is_in_book =
        ui->is_pointing ? ui_points_at(ui, menu->book_panel) : ui->focus >= ui->side_panel;
    const prompt_t *prompts = is_in_book ? on_book[device] : on_slots[device];
    if (book->is_typing) prompts = typing;
    int count = 0;
    while (count < COUNT_OF(typing) && prompts[count].button) count++;
    const rect_t line = {0, menu->panel.y + menu->panel.height + GAP, ui->painter->width,
                         PROMPT_HEIGHT};
    paint_prompts(ui->painter, line, prompts, count);
}

static void paint_foreground(const game_t *game, const menu_context_t *menu) {
    const int slot = gestures_target(menu);
    recipe_book_paint_ghost(&game->book, menu);
    if (slot != NO_MENU_SLOT)
        paint_outline(menu->ui->painter, menu->boxes[slot], CORNER, 2, TEXT_COLOUR);
    paint_menu_prompts(menu, &game->book);
    const bool carries = !stack_is_empty(menu->player->inventory.slots[CR_SLOT_CURSOR]);
    if (slot != NO_MENU_SLOT && !carries) paint_slot_tooltip(menu, slot);
    recipe_book_paint_tooltip(&game->book, menu);
    paint_cursor_stack(menu);
}

// In creative, the inventory leads back to the picker.
static bool run_picker_button(const menu_context_t *menu) {
    rect_t area = rect_inset(menu->panel, MENU_PADDING, MENU_PADDING);
    rect_t heading = cut_top(&area, MENU_HEADING);
    return ui_button(menu->ui, cut_right(&heading, PICKER_BUTTON_WIDTH), "All items", BUTTON_PLAIN);
}

void menu_screen(game_t *game, ui_t *ui) {
    simulation_t *simulation = &game->session.runner.simulation;
    menu_context_t menu = {ui,
                           &game->preferences.now,
                           &game->session.controls,
                           &game->session.runner,
                           simulation,
                           .player = simulation_first_player(simulation)};
    cr_error error;
    if (!menu_view(simulation, menu.player, &menu.view, &error)) {
        show_hint("%s", error.message);
        if (!controls_await_tick(menu.controls)) screen_close_menu(game);
        return;
    }
    const bool has_book = menu.view.grid_side > 0;
    const bool has_button = menu.view.kind == CR_MENU_INVENTORY && !is_survival(simulation);
    ui->side_panel = menu_lay_out(&menu) + has_button;

    gestures_t *gestures = &game->form.gestures;
    if (has_book) recipe_book_take_typing(&game->book, &menu);
    if (take_close_key(&menu)) {
        screen_close_menu(game);
        return;
    }
    take_section_keys(game, &menu);
    gestures_handle(gestures, &menu);

    if (gestures->drag_slot_count > 1) menu_preview_drag(simulation, &menu.view, &gestures->drag);
    menu_paint_background(&menu);
    add_slot_widgets(&menu);
    paint_slots(&menu, gestures);
    const bool wants_picker = has_button && run_picker_button(&menu);
    rect_t book_area = rect_inset(menu.book_panel, MENU_PADDING, MENU_PADDING);
    book_area.width -= GAP;
    if (has_book) recipe_book_run(&game->book, &menu, book_area);
    if (!ui->painter->is_muted) paint_foreground(game, &menu);
    if (!wants_picker) return;
    screen_close_menu(game);
    screen_switch(game, SCREEN_BLOCKS);
}
