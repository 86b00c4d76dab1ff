// The screen that shows the tree of advancements, with parents to the left of their children.
#include "sim/player/advancements.h"

#include "apps/game/screens/screens.h"
#include "apps/game/ui/items.h"
#include "apps/game/ui/symbols.h"
#include "base/numbers.h"

#define LARGEST_STEP 66.0f
#define SMALLEST_STEP 36.0f // a taller tree scrolls
#define FRAME_HEIGHT (2 * MARGIN + ROW + DETAIL_HEIGHT + 2 * GAP)
#define DETAIL_HEIGHT 76.0f
#define LINK_WIDTH 2.0f

static const colour_t REACHED_SURFACE = {58, 104, 72, 255};
static const colour_t OPEN_SURFACE = {48, 56, 72, 255};

typedef struct {
    const advancement_table_t *table;
    int column[ADVANCEMENT_LIMIT], row[ADVANCEMENT_LIMIT];
    int free_row[ADVANCEMENT_LIMIT]; // by column
    int column_count, row_count;
} tree_t;

static int next_child(const advancement_table_t *table, int parent, int after) {
    for (int i = after + 1; i < table->count; i++)
        if (table->all[i].parent == parent) return i;
    return NO_INDEX;
}

// A node shares a row with its line of first children: the highest that is free for all of them.
static void place_children(tree_t *tree, int parent, int column, int parent_row) {
    const advancement_table_t *table = tree->table;
    for (int node = next_child(table, parent, parent); node != NO_INDEX;
         node = next_child(table, parent, node)) {
        int row = parent_row;
        int end = column;
        for (int heir = node; heir != NO_INDEX; heir = next_child(table, heir, heir))
            row = max_int(row, tree->free_row[end++]);
        tree->column[node] = column;
        tree->row[node] = row;
        tree->free_row[column] = row + 1;
        tree->column_count = max_int(tree->column_count, column + 1);
        tree->row_count = max_int(tree->row_count, row + 1);
        place_children(tree, node, column + 1, row);
    }
}

static rect_t node_box(const tree_t *tree, const ui_list_t *list, int node) {
    const rect_t row = ui_list_row(list, tree->row[node]);
    const float side = list->step * 0.76f;
    return (rect_t){row.x + (float)tree->column[node] * list->step + (list->step - side) / 2,
                    row.y + (row.height - side) / 2, side, side};
}

static void paint_within(painter_t *painter, rect_t line, rect_t window, colour_t colour) {
    const float bottom = fminf(line.y + line.height, window.y + window.height);
    line.y = fmaxf(line.y, window.y);
    line.height = bottom - line.y;
    paint_box(painter, line, 0, colour);
}

static void paint_link(painter_t *painter, rect_t parent, rect_t child, rect_t window,
                       colour_t colour) {
    const float start = parent.x + parent.width;
    const float bend = (start + child.x - LINK_WIDTH) / 2;
    const float top = parent.y + (parent.height - LINK_WIDTH) / 2;
    const float bottom = child.y + (child.height - LINK_WIDTH) / 2;
    paint_within(painter, (rect_t){start, top, bend - start, LINK_WIDTH}, window, colour);
    paint_within(painter, (rect_t){bend, top, LINK_WIDTH, bottom - top}, window, colour);
    paint_within(painter, (rect_t){bend, bottom, child.x - bend, LINK_WIDTH}, window, colour);
}

static void paint_node(painter_t *painter, const runner_t *runner, rect_t box, int node) {
    const player_t *player = runner_player(runner);
    const advancement_t *advancement = &advancements_all(&runner->simulation)->all[node];
    const item_stack_t icon = stack_of(advancement->icon, 1);
    if (advancement_is_reached(player, node)) {
        const rect_t corner = {box.x + box.width - 16, box.y + box.height - 16, 20, 20};
        paint_slot(painter, runner, box, icon, REACHED_SURFACE);
        paint_symbol(painter, SYMBOL_TICK, symbol_place_in(painter, corner), 1, BACKGROUND_COLOUR);
    } else if (node == advancements_next(&runner->simulation, player)) {
        paint_slot(painter, runner, box, icon, ACCENT);
    } else if (advancement->parent == NO_INDEX ||
               advancement_is_reached(player, advancement->parent)) {
        paint_slot(painter, runner, box, icon, OPEN_SURFACE);
    } else {
        paint_faint_slot(painter, runner, box, icon, INSET_COLOUR, 0.4);
    }
}

static void run_tree(game_t *game, ui_t *ui, const tree_t *tree, rect_t area, float step) {
    const runner_t *runner = &game->session.runner;
    ui_list_t list = {area, step, tree->row_count, .first_row = &game->form.first_row};
    ui_list_begin(ui, &list);
    for (int pass = 0; pass < 2; pass++) { // those that are reached lie on top
        for (int i = 0; i < tree->table->count; i++) {
            const int parent = tree->table->all[i].parent;
            if (parent == NO_INDEX || advancement_is_reached(runner_player(runner), i) != pass)
                continue;
            paint_link(ui->painter, node_box(tree, &list, parent), node_box(tree, &list, i), area,
                       pass ? GOOD : FOCUSED_SURFACE);
        }
    }
    for (int i = 0; i < tree->table->count; i++) {
        const rect_t box = node_box(tree, &list, i);
        const widget_t widget = ui_widget(ui, box);
        if (!widget.is_shown) continue;
        if (widget.has_focus)
            paint_outline(ui->painter, rect_inset(box, -3, -3), CORNER + 3, 2, TEXT_COLOUR);
        paint_node(ui->painter, runner, box, i);
    }
    ui_list_end(ui, &list);
}

static void paint_detail(painter_t *painter, const simulation_t *simulation, rect_t box, int node) {
    const player_t *player = simulation_first_player(simulation);
    const advancement_t *advancement = &advancements_all(simulation)->all[node];
    paint_box(painter, box, CORNER, INSET_COLOUR);
    rect_t words = rect_inset(box, 2 * GAP, GAP - 2);
    const rect_t heading = {words.x, words.y, words.width, MARGIN};
    paint_text(painter, heading, (text_style_t){TEXT, TEXT_COLOUR, .weight = WEIGHT_HEAVY},
               advancement->title);
    if (advancement_is_reached(player, node))
        paint_text(painter, heading, (text_style_t){SMALL_TEXT, GOOD, .align = ALIGN_RIGHT},
                   "Reached");
    else if (node == advancements_next(simulation, player))
        paint_text(painter, heading, (text_style_t){SMALL_TEXT, ACCENT, .align = ALIGN_RIGHT},
                   "Your next goal");
    words.y += MARGIN;
    paint_paragraph(painter, words, (text_style_t){SMALL_TEXT, TEXT_COLOUR, .align = ALIGN_LEFT},
                    advancement->text);
}

static path_t heading_for(const simulation_t *simulation) {
    const int count = advancements_all(simulation)->count;
    int reached = 0;
    for (int i = 0; i < count; i++)
        reached += advancement_is_reached(simulation_first_player(simulation), i);
    return path_format("Advancements: %d of %d", reached, count);
}

static float fitting_step(const painter_t *painter, const tree_t *tree) {
    const float across = (painter->width - 2 * (GAP + MARGIN)) / (float)tree->column_count;
    const float down = (painter->height - 2 * GAP - FRAME_HEIGHT) / (float)tree->row_count;
    return fminf(fminf(across, fmaxf(down, SMALLEST_STEP)), LARGEST_STEP);
}

void advancements_open(game_t *game) {
    const runner_t *runner = &game->session.runner;
    ui_set_focus(&game->ui,
                 max_int(advancements_next(&runner->simulation, runner_player(runner)), 0));
}

void advancements_screen(game_t *game, ui_t *ui) {
    const simulation_t *simulation = &game->session.runner.simulation;
    tree_t tree = {advancements_all(simulation), .column_count = 1, .row_count = 1};
    place_children(&tree, NO_INDEX, 0, 0);
    const float step = fitting_step(ui->painter, &tree);
    rect_t area = ui_panel(ui, NULL, fmaxf(step * (float)tree.column_count + 2 * MARGIN, 640),
                           FRAME_HEIGHT + step * (float)tree.row_count);
    rect_t heading = cut_top(&area, ROW);
    const rect_t button = cut_right(&heading, 2.5f * ROW);
    const rect_t detail = cut_bottom(&area, DETAIL_HEIGHT);
    paint_text(ui->painter, heading, (text_style_t){HEADING, TEXT_COLOUR, .weight = WEIGHT_HEAVY},
               heading_for(simulation).text);
    run_tree(game, ui, &tree, area, step);
    if (ui->focus < tree.table->count) paint_detail(ui->painter, simulation, detail, ui->focus);

    const bool presses_key =
        ui->event.kind == WINDOW_PRESS &&
        ui->event.button == game->preferences.now.buttons[CONTROL_ADVANCEMENTS];
    if (ui_button(ui, button, "Done", BUTTON_PLAIN) || ui_take_key(ui, MENU_BACK) || presses_key)
        screen_switch(game, game->form.opened_from);
}
