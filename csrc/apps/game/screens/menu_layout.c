#include "apps/game/screens/menu_layout.h"

#include "apps/game/screens/recipe_book.h"
#include "apps/game/ui/items.h"
#include "apps/game/ui/symbols.h"
#include "apps/game/ui/widgets.h"
#include "base/numbers.h"

#define LARGEST_PITCH 56.0f
#define SLOT_GAP 4.0f
#define SECTION_GAP 16.0f
#define BOOK_FRAME (2 * MENU_PADDING + GAP) // with room for its scroll bar

enum { COLUMNS = HOTBAR_SLOTS, MAIN_ROWS = CR_MAIN_SLOTS / COLUMNS, ARMOUR_SLOTS = 4 };

// The rows above the player's own slots.
static int top_rows(const menu_view_t *view) {
    if (view->kind == CR_MENU_CHEST) return (view->container_slots + COLUMNS - 1) / COLUMNS;
    return view->kind == CR_MENU_INVENTORY ? ARMOUR_SLOTS : GRID_SIDE;
}

static rect_t cell(const menu_context_t *menu, float column, float row) {
    return (rect_t){menu->panel.x + MENU_PADDING + column * menu->pitch,
                    menu->panel.y + MENU_PADDING + MENU_HEADING + GAP + row * menu->pitch,
                    menu->pitch - SLOT_GAP, menu->pitch - SLOT_GAP};
}

static void place_panels(menu_context_t *menu) {
    const painter_t *painter = menu->ui->painter;
    const bool has_book = menu->view.grid_side > 0;
    const float rows = (float)(top_rows(&menu->view) + MAIN_ROWS);
    const float columns = (float)(COLUMNS + has_book * BOOK_COLUMNS);
    const float frame_height = 2 * MENU_PADDING + MENU_HEADING + 2 * GAP + SECTION_GAP - SLOT_GAP;
    const float frame_width = 2 * MENU_PADDING - SLOT_GAP + (has_book ? BOOK_FRAME + GAP : 0);
    const float room = painter->height - PROMPT_HEIGHT - GAP;
    const float fitted = fminf((painter->width - 2 * GAP - frame_width) / columns,
                               (room - 2 * GAP - frame_height) / rows);
    // In whole pixels, so that all gaps are equal.
    menu->pitch = fmaxf(floorf(fminf(fitted, LARGEST_PITCH) * painter->scale), 1) / painter->scale;
    const float width = frame_width + columns * menu->pitch;
    const float height = frame_height + rows * menu->pitch;
    menu->panel = (rect_t){(painter->width - width) / 2, (room - height) / 2, width, height};
    if (has_book)
        menu->book_panel = cut_left(&menu->panel, BOOK_FRAME + BOOK_COLUMNS * menu->pitch);
}

static void place_rows(menu_context_t *menu, int first_slot, int count, int columns, rect_t first) {
    for (int i = 0; i < count; i++) {
        const int row = i / columns;
        rect_t *box = &menu->boxes[first_slot + i];
        *box = first;
        box->x += (float)(i % columns) * menu->pitch;
        box->y += (float)row * menu->pitch;
    }
}

static void place_inventory(menu_context_t *menu) {
    for (int i = 0; i < ARMOUR_SLOTS; i++)
        menu->boxes[CR_SLOT_ARMOUR + i] = cell(menu, 0, (float)(ARMOUR_SLOTS - 1 - i));
    menu->boxes[CR_SLOT_OFF_HAND] = cell(menu, 1, 3);
    place_rows(menu, CR_SLOT_GRID, 2, 2, cell(menu, 5, 1));
    place_rows(menu, CR_SLOT_GRID + GRID_SIDE, 2, 2, cell(menu, 5, 2));
    menu->boxes[CR_SLOT_RESULT] = cell(menu, 8, 1.5f);
}

static void place_top(menu_context_t *menu) {
    const int count = menu->view.container_slots;
    switch (menu->view.kind) {
    case CR_MENU_INVENTORY: place_inventory(menu); break;
    case CR_MENU_CRAFTING_TABLE:
        place_rows(menu, CR_SLOT_GRID, GRID_CELLS, GRID_SIDE, cell(menu, 2, 0));
        menu->boxes[CR_SLOT_RESULT] = cell(menu, 6, 1);
        break;
    case CR_MENU_CHEST:
        place_rows(menu, CR_SLOT_CONTAINER, count, COLUMNS,
                   cell(menu, (float)max_int(COLUMNS - count, 0) / 2, 0));
        break;
    case CR_MENU_FURNACE:
        menu->boxes[INPUT_SLOT] = cell(menu, 3, 0);
        menu->boxes[FUEL_SLOT] = cell(menu, 3, 2);
        menu->boxes[OUTPUT_SLOT] = cell(menu, 6, 1);
        break;
    case CR_MENU_SIGN: break;
    }
}

int menu_lay_out(menu_context_t *menu) {
    place_panels(menu);
    place_top(menu);
    rect_t first = cell(menu, 0, (float)top_rows(&menu->view));
    first.y += SECTION_GAP;
    place_rows(menu, HOTBAR_SLOTS, CR_MAIN_SLOTS - HOTBAR_SLOTS, COLUMNS, first);
    first.y += (MAIN_ROWS - 1) * menu->pitch + GAP;
    place_rows(menu, 0, HOTBAR_SLOTS, COLUMNS, first);
    int count = 0;
    for (int slot = 0; slot < CR_SLOT_LIMIT; slot++)
        menu->ids[slot] = menu->boxes[slot].width > 0 ? count++ : NO_WIDGET;
    return count;
}

static void paint_label(const menu_context_t *menu, rect_t first_cell, float columns, align_t align,
                        const char *text) {
    first_cell.width += (columns - 1) * menu->pitch;
    paint_text(menu->ui->painter, rect_inset(first_cell, SLOT_GAP, 0),
               (text_style_t){SMALL_TEXT, FAINT_TEXT_COLOUR, .align = align}, text);
}

static void paint_gauge(const menu_context_t *menu, rect_t box, symbol_t symbol, double fill) {
    painter_t *painter = menu->ui->painter;
    paint_symbol(painter, symbol, symbol_place_in(painter, rect_inset(box, 5, 5)), fill, SURFACE);
}

static void paint_figure(const menu_context_t *menu, float row, symbol_t symbol, const char *name,
                         int value) {
    painter_t *painter = menu->ui->painter;
    rect_t box = cell(menu, 1, row);
    paint_symbol(painter, symbol, symbol_place_in(painter, rect_inset(box, box.width / 2 - 12, 0)),
                 1, BACKGROUND_COLOUR);
    box.x += box.width - GAP;
    paint_label(menu, box, 3, ALIGN_LEFT, path_format("%s %d", name, value).text);
}

// The HUD is hidden meanwhile, so its figures are here.
static void paint_inventory_background(const menu_context_t *menu) {
    const player_t *player = menu->player;
    paint_figure(menu, 0, SYMBOL_ARMOUR, "Armour",
                 player_armour_points(player, menu->simulation->items));
    paint_figure(menu, 0.75f, SYMBOL_HEART, "Health", player->saved.health);
    if (is_survival(menu->simulation))
        paint_figure(menu, 1.5f, SYMBOL_FOOD, "Food", player->hunger.food);
    paint_label(menu, cell(menu, 2, 3), 3, ALIGN_LEFT, "Off hand");
    paint_label(menu, cell(menu, 5, 0.25f), 4, ALIGN_LEFT, "Crafting");
}

static void paint_furnace_background(const menu_context_t *menu) {
    paint_gauge(menu, cell(menu, 3, 1), SYMBOL_FLAME, menu->view.fuel);
    paint_gauge(menu, cell(menu, 4.5f, 1), SYMBOL_ARROW, menu->view.cooking);
    paint_label(menu, cell(menu, 0, 0), 3, ALIGN_RIGHT, "To smelt or cook");
    paint_label(menu, cell(menu, 0, 2), 3, ALIGN_RIGHT, "Fuel");
}

static path_t heading_of(const menu_context_t *menu) {
    const menu_view_t *view = &menu->view;
    if (view->custom_name.length > 0)
        return path_format("%.*s", (int)fmin((double)view->custom_name.length, 1024),
                           view->custom_name.data);
    if (view->kind == CR_MENU_INVENTORY) return path_format("Inventory");
    return display_name(registry_block(menu->simulation->world->registry, view->block)->name);
}

void menu_paint_background(const menu_context_t *menu) {
    painter_t *painter = menu->ui->painter;
    ui_dim_picture(menu->ui);
    paint_box(painter, menu->panel, 2 * CORNER, PANEL);
    paint_box(painter, menu->book_panel, 2 * CORNER, PANEL);
    rect_t area = rect_inset(menu->panel, MENU_PADDING, MENU_PADDING);
    paint_text(painter, cut_top(&area, MENU_HEADING),
               (text_style_t){TEXT + 4, TEXT_COLOUR, .weight = WEIGHT_HEAVY},
               heading_of(menu).text);
    const float divider = menu->boxes[HOTBAR_SLOTS].y - (SECTION_GAP + SLOT_GAP) / 2;
    paint_box(painter, (rect_t){area.x, divider - 1, area.width, 2}, 0, SURFACE);
    if (menu->view.kind == CR_MENU_INVENTORY) paint_inventory_background(menu);
    if (menu->view.kind == CR_MENU_FURNACE) paint_furnace_background(menu);
    if (menu->view.grid_side == 0) return;
    rect_t arrow = menu->boxes[CR_SLOT_RESULT];
    arrow.x -= menu->pitch;
    paint_gauge(menu, arrow, SYMBOL_ARROW, !stack_is_empty(menu->view.slots[CR_SLOT_RESULT]));
}
