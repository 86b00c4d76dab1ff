#include "apps/game/screens/recipe_book.h"

#include <stdlib.h>

#include "apps/game/ui/items.h"
#include "apps/game/ui/symbols.h"
#include "apps/game/ui/tooltip.h"
#include "apps/game/ui/widgets.h"
#include "base/numbers.h"
#include "os/system.h"

#define FIELD_HEIGHT 34.0f
#define FILTER_HEIGHT 28.0f
#define PICTURE_PITCH 36.0f

// The book's widgets, counted from its first.
enum { SEARCH_WIDGET, FIRST_FILTER_WIDGET, FIRST_ENTRY_WIDGET = 1 + FILTER_COUNT };

static const colour_t READY_SURFACE = {58, 104, 72, 235};
static const colour_t MISSING_SURFACE = {116, 44, 44, 245};

void recipe_book_reset(recipe_book_t *book) {
    *book = (recipe_book_t){.filter = book->filter, .entries = book->entries, .target = -1};
    book->entries.count = 0;
}

void recipe_book_free(recipe_book_t *book) { free(book->entries.items); }

// A search looks through every recipe, unless only those that are ready are wanted.
static void update_entries(recipe_book_t *book, const menu_context_t *menu) {
    const inventory_t *inventory = &menu->player->inventory;
    if (book->entries_are_current && !memcmp(&book->inventory, inventory, sizeof *inventory))
        return;
    book_query_t query = {book->search, RECIPE_FAR, menu->view.grid_side};
    if (book->filter == FILTER_AT_HAND && !book->search[0]) query.worst = RECIPE_AT_HAND;
    if (book->filter == FILTER_READY) query.worst = RECIPE_READY;
    recipe_list_find(menu->simulation, menu->player, query, &book->entries);
    book->inventory = *inventory;
    book->entries_are_current = true;
}

static void start_again(recipe_book_t *book) {
    book->entries_are_current = false;
    book->first_row = book->last_entry = 0;
}

int recipe_book_entrance(const recipe_book_t *book, const menu_context_t *menu) {
    if (book->entries.count == 0) return menu->ui->side_panel + FIRST_FILTER_WIDGET;
    return menu->ui->side_panel + FIRST_ENTRY_WIDGET +
           min_int(book->last_entry, book->entries.count - 1);
}

void recipe_book_take_typing(recipe_book_t *book, menu_context_t *menu) {
    ui_t *ui = menu->ui;
    const window_event_t event = ui->event;
    if (!book->is_typing) {
        if (event.kind != WINDOW_TEXT || event.codepoint != '/') return;
        book->is_typing = true;
        book->search[0] = '\0';
        start_again(book);
        ui_set_focus(ui, ui->side_panel + SEARCH_WIDGET);
        ui_take_event(ui);
        return;
    }
    const bool accepts = ui->key == MENU_ACCEPT && event.button != GLFW_KEY_SPACE;
    if (accepts || ui->key == MENU_DOWN || ui->key == MENU_BACK) {
        book->is_typing = false;
        update_entries(book, menu);
        ui_set_focus(ui, recipe_book_entrance(book, menu));
        ui_take_event(ui);
    } else if (event.kind == WINDOW_PRESS &&
               (event.button >= FIRST_MOUSE_BUTTON || ui->key == MENU_TAB)) {
        book->is_typing = false;
    } else if (window_event_is_stroke(event) && ui->key != MENU_ERASE) {
        ui_take_event(ui); // only its letter counts
    }
}

static void run_search(recipe_book_t *book, ui_t *ui, rect_t box) {
    const size_t length = strlen(book->search);
    const field_t field = {NULL,
                           book->is_typing ? "Type a name" : "Search recipes  ( / )",
                           book->search,
                           sizeof book->search,
                           .takes_all_typing = book->is_typing,
                           .is_idle = !book->is_typing};
    const bool is_clicked = ui->event.kind == WINDOW_PRESS && is_mouse_button(ui->event.button) &&
                            ui_points_at(ui, box);
    if (ui_field(ui, box, field) || is_clicked) book->is_typing = true;
    if (strlen(book->search) != length) start_again(book);
}

static void run_filters(recipe_book_t *book, ui_t *ui, rect_t row) {
    static const char *const LABELS[FILTER_COUNT] = {"At hand", "Can make", "All"};
    for (book_filter_t filter = 0; filter < FILTER_COUNT; filter++) {
        const rect_t box =
            rect_inset(column_of(rect_inset(row, 2, 0), (int)filter, FILTER_COUNT), -2, 0);
        const widget_t widget = ui_widget(ui, box);
        const bool is_on = filter == book->filter;
        paint_box(ui->painter, box, CORNER, is_on ? ACCENT : SURFACE);
        if (widget.has_focus) paint_outline(ui->painter, box, CORNER, 2, TEXT_COLOUR);
        paint_text(ui->painter, box,
                   (text_style_t){TINY_TEXT, is_on ? DARK_TEXT_COLOUR : TEXT_COLOUR,
                                  .align = ALIGN_CENTRE},
                   LABELS[filter]);
        if (!widget.is_chosen) continue;
        book->filter = filter;
        start_again(book);
    }
}

static void fill_grid(recipe_book_t *book, menu_context_t *menu, const recipe_t *recipe,
                      bool fills_all) {
    const char *name = catalog_item(menu->simulation->items->catalog, recipe->result)->name;
    controls_queue_action(
        menu->controls, (cr_action){CR_ACTION_FILL_GRID, .is_secondary = fills_all, .text = name});
    book->ghost = NULL;
    if (!menu->ui->is_pointing) ui_set_focus(menu->ui, menu->ids[CR_SLOT_RESULT]);
}

static void show_ghost(recipe_book_t *book, menu_context_t *menu, const recipe_t *recipe) {
    for (int slot = CR_SLOT_GRID; slot < CR_SLOT_RESULT; slot++)
        if (!stack_is_empty(menu->view.slots[slot]))
            controls_queue_action(menu->controls, (cr_action){CR_ACTION_QUICK_MOVE, .slot = slot});
    book->ghost = recipe;
}

static void choose(recipe_book_t *book, menu_context_t *menu, book_entry_t entry, bool fills_all) {
    if (entry.status == RECIPE_READY) fill_grid(book, menu, entry.recipe, fills_all);
    else if (recipe_fits(entry.recipe, menu->view.grid_side)) show_ghost(book, menu, entry.recipe);
}

// A recipe that needs a table has a small one in its corner.
static void paint_entry(const menu_context_t *menu, rect_t box, book_entry_t entry,
                        bool is_target) {
    painter_t *painter = menu->ui->painter;
    const runner_t *runner = menu->runner;
    const item_stack_t result = stack_of(entry.recipe->result, 1);
    if (entry.status == RECIPE_READY) paint_slot(painter, runner, box, result, READY_SURFACE);
    else if (entry.status == RECIPE_NEEDS_TABLE) paint_slot(painter, runner, box, result, SURFACE);
    else paint_faint_slot(painter, runner, box, result, INSET_COLOUR, 0.55);
    if (entry.status == RECIPE_NEEDS_TABLE) {
        const item_t table =
            catalog_find(menu->simulation->items->catalog, text_of("crafting_table"));
        paint_icon(
            painter, runner,
            (rect_t){box.x + box.width / 2, box.y + box.height / 2, box.width / 2, box.height / 2},
            stack_of(table, 1));
    }
    if (is_target) paint_outline(painter, box, CORNER, 2, TEXT_COLOUR);
}

static void run_entries(recipe_book_t *book, menu_context_t *menu, rect_t area) {
    ui_t *ui = menu->ui;
    const int count = book->entries.count;
    const bool presses_y = ui->event.kind == WINDOW_PRESS && ui->event.button == PAD(Y);
    ui_list_t list = {area, (area.width + GAP) / BOOK_COLUMNS,
                      (count + BOOK_COLUMNS - 1) / BOOK_COLUMNS, .first_row = &book->first_row};
    book->target = -1;
    ui_list_begin(ui, &list);
    for (int i = 0; i < count; i++) {
        const rect_t cell =
            column_of(ui_list_row(&list, i / BOOK_COLUMNS), i % BOOK_COLUMNS, BOOK_COLUMNS);
        const widget_t widget = ui_widget(ui, cell);
        if (widget.has_focus) book->last_entry = i;
        if (!widget.is_shown) continue;
        const bool is_target = ui->is_pointing ? ui_points_at(ui, cell) : widget.has_focus;
        if (is_target) book->target = i;
        paint_entry(menu, rect_inset(cell, -2, -2), book->entries.items[i], is_target);
        if (is_target && (widget.is_chosen || presses_y))
            choose(book, menu, book->entries.items[i], presses_y || ui->event.with_shift);
    }
    ui_list_end(ui, &list);
}

static const char *why_empty(const recipe_book_t *book) {
    if (book->filter == FILTER_READY) return "Nothing here can be made with what you carry.";
    if (book->search[0]) return "No recipe has such a name.";
    return "Recipes appear here when you carry an ingredient. Start with a log from a tree.";
}

void recipe_book_run(recipe_book_t *book, menu_context_t *menu, rect_t area) {
    ui_t *ui = menu->ui;
    assert(ui->next == ui->side_panel);
    const bool grid_is_settled = !controls_await_tick(menu->controls);
    if (grid_is_settled && book->ghost &&
        menu->view.slots[CR_SLOT_RESULT].item == book->ghost->result)
        book->ghost = NULL;
    if (ui->event.kind == WINDOW_PRESS && ui->event.button == PAD(X)) {
        book->filter = (book->filter + 1) % FILTER_COUNT;
        start_again(book);
        update_entries(book, menu);
        ui_set_focus(ui, recipe_book_entrance(book, menu));
    }
    run_search(book, ui, cut_top(&area, FIELD_HEIGHT));
    run_filters(book, ui, cut_top(&area, FILTER_HEIGHT));
    update_entries(book, menu);
    run_entries(book, menu, rect_inset(area, 2, 2));
    if (!ui->is_pointing && ui->focus >= ui->next)
        ui_set_focus(ui, recipe_book_entrance(book, menu));
    if (book->entries.count == 0)
        paint_paragraph(ui->painter, rect_inset(area, GAP, GAP),
                        (text_style_t){SMALL_TEXT, FAINT_TEXT_COLOUR, .align = ALIGN_LEFT},
                        why_empty(book));
}

static recipe_plan_t plan_now(const menu_context_t *menu, const recipe_t *recipe) {
    return recipe_plan(menu->player, recipe, (int)fmod(system_seconds(), INT16_MAX));
}

void recipe_book_paint_ghost(const recipe_book_t *book, const menu_context_t *menu) {
    if (!book->ghost) return;
    painter_t *painter = menu->ui->painter;
    const runner_t *runner = menu->runner;
    const recipe_plan_t plan = plan_now(menu, book->ghost);
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        const int slot = CR_SLOT_GRID + cell;
        if (plan.items[cell] == ITEM_NONE || !stack_is_empty(menu->view.slots[slot])) continue;
        paint_faint_slot(painter, runner, menu->boxes[slot], stack_of(plan.items[cell], 1),
                         plan.is_missing[cell] ? MISSING_SURFACE : SURFACE, 0.6);
    }
    if (stack_is_empty(menu->view.slots[CR_SLOT_RESULT]))
        paint_faint_slot(painter, runner, menu->boxes[CR_SLOT_RESULT],
                         stack_of(book->ghost->result, book->ghost->count), SURFACE, 0.45);
}

// One line for each kind of item, with how many of it are missing.
static void list_ingredients(tooltip_t *tooltip, const catalog_t *catalog, recipe_plan_t plan) {
    for (int first = 0; first < GRID_CELLS; first++) {
        const item_t item = plan.items[first];
        if (item == ITEM_NONE) continue;
        int count = 0;
        int missing = 0;
        for (int cell = first; cell < GRID_CELLS; cell++) {
            if (plan.items[cell] != item) continue;
            count++;
            missing += plan.is_missing[cell];
            plan.items[cell] = ITEM_NONE;
        }
        const path_t name = display_name(catalog_item(catalog, item)->name);
        const char *choice = missing > 0 && plan.has_choice[first] ? " or the like" : "";
        const path_t lack = missing > 0 ? path_format("  (%d missing)", missing) : (path_t){""};
        tooltip_add(tooltip, missing > 0 ? WARNING_TEXT_COLOUR : FAINT_TEXT_COLOUR,
                    "%d \xc3\x97 %s%s%s", count, name.text, choice, lack.text);
    }
}

static void paint_layout(const menu_context_t *menu, rect_t picture, const recipe_t *recipe,
                         const recipe_plan_t *plan, int side) {
    painter_t *painter = menu->ui->painter;
    const runner_t *runner = menu->runner;
    rect_t box = {.width = PICTURE_PITCH - 3, .height = PICTURE_PITCH - 3};
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            const int cell = row * GRID_SIDE + column;
            box.x = picture.x + (float)column * PICTURE_PITCH;
            box.y = picture.y + (float)row * PICTURE_PITCH;
            paint_slot(painter, runner, box, stack_of(plan->items[cell], 1),
                       plan->is_missing[cell] ? MISSING_SURFACE : SURFACE);
        }
    }
    box.x += PICTURE_PITCH;
    box.y = picture.y + (picture.height - PICTURE_PITCH) / 2;
    paint_symbol(painter, SYMBOL_ARROW, symbol_place_in(painter, rect_inset(box, 4, 4)), 1,
                 SURFACE);
    box.x += PICTURE_PITCH;
    paint_slot(painter, runner, box, stack_of(recipe->result, recipe->count), SURFACE);
}

void recipe_book_paint_tooltip(const recipe_book_t *book, const menu_context_t *menu) {
    if (book->target < 0) return;
    const item_table_t *items = menu->simulation->items;
    const recipe_t *recipe = book->entries.items[book->target].recipe;
    const recipe_plan_t plan = plan_now(menu, recipe);
    const int side = recipe_fits(recipe, 2) ? 2 : GRID_SIDE;
    tooltip_t tooltip = {.picture_width = (float)(side + 2) * PICTURE_PITCH,
                         .picture_height = (float)side * PICTURE_PITCH};
    tooltip_add(&tooltip, TEXT_COLOUR, "%s", stack_title(items, stack_of(recipe->result, 1)).text);
    if (side > menu->view.grid_side) tooltip_add(&tooltip, ACCENT, "Needs a crafting table");
    list_ingredients(&tooltip, items->catalog, plan);

    // It lies beside the book and below the grid, so that it hides neither.
    const rect_t subject = {menu->book_panel.x, menu->boxes[HOTBAR_SLOTS].y - GAP,
                            menu->book_panel.width + GAP, 0};
    paint_layout(menu, tooltip_paint(menu->ui->painter, &tooltip, subject), recipe, &plan, side);
}
