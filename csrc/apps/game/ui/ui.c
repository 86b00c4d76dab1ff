#include "apps/game/ui/ui.h"

#include <stdlib.h>

#include "base/numbers.h"

#define BAR_WIDTH 6.0f
#define SIDEWAYS_COST 4.0f // keeps the focus in its row or column

void ui_free(ui_t *ui) { free(ui->boxes.items); }

void ui_reset(ui_t *ui) {
    ui->focus = 0;
    ui->held = NO_WIDGET;
    ui->is_pointing = !ui->uses_gamepad;
    ui->pointer[0] = ui->pointer[1] = -1;
    ui->focus_has_moved = false;
    ui->is_dragging_list = false;
    ui_take_event(ui);
}

static menu_key_t menu_key_of(window_event_t event) {
    if (!window_event_is_stroke(event)) return MENU_NONE;
    const bool is_first = event.kind == WINDOW_PRESS;
    switch (event.button) {
    case GLFW_KEY_UP:
    case PAD(DPAD_UP):
    case PAD_STICK_UP: return MENU_UP;
    case GLFW_KEY_DOWN:
    case PAD(DPAD_DOWN):
    case PAD_STICK_DOWN: return MENU_DOWN;
    case GLFW_KEY_LEFT:
    case PAD(DPAD_LEFT):
    case PAD_STICK_LEFT: return MENU_LEFT;
    case GLFW_KEY_RIGHT:
    case PAD(DPAD_RIGHT):
    case PAD_STICK_RIGHT: return MENU_RIGHT;
    case GLFW_KEY_TAB: return MENU_TAB;
    case GLFW_KEY_BACKSPACE: return MENU_ERASE;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER:
    case GLFW_KEY_SPACE:
    case PAD(A): return is_first ? MENU_ACCEPT : MENU_NONE;
    case GLFW_KEY_ESCAPE:
    case PAD(B):
    case PAD(START): return is_first ? MENU_BACK : MENU_NONE;
    default: return MENU_NONE;
    }
}

static bool is_mouse(const ui_t *ui, window_event_kind_t kind) {
    return ui->event.kind == kind &&
           (kind == WINDOW_CURSOR_MOVE || ui->event.button == MOUSE(LEFT));
}

void ui_begin(ui_t *ui, painter_t *painter, window_event_t event) {
    ui->painter = painter;
    ui->event = event;
    ui->key = menu_key_of(event);
    ui->next = 0;
    ui->boxes.count = 0;
    painter->is_muted = event.kind != WINDOW_NOTHING;
    ui->side_panel = 0;
    if (ui->uses_gamepad) ui->is_pointing = false;
    if (event.kind == WINDOW_CURSOR_MOVE || is_mouse_button(event.button)) {
        ui->is_pointing = true;
        ui->pointer[0] = (float)event.x / painter->scale;
        ui->pointer[1] = (float)event.y / painter->scale;
    }
}

void ui_take_event(ui_t *ui) {
    ui->event.kind = WINDOW_NOTHING;
    ui->key = MENU_NONE;
}

bool ui_take_key(ui_t *ui, menu_key_t key) {
    if (ui->key != key) return false;
    ui_take_event(ui);
    return true;
}

// The space between two spans, which is negative if they overlap.
static float gap_between(float start, float size, float other_start, float other_size) {
    return fmaxf(other_start - start - size, start - other_start - other_size);
}

// The cost of moving the focus from one widget to another with an arrow key. INFINITY unless `to`
// lies in that direction.
static float distance_towards(rect_t from, rect_t to, menu_key_t key) {
    const bool is_level = key == MENU_LEFT || key == MENU_RIGHT;
    const float across = gap_between(from.x, from.width, to.x, to.width);
    const float down = gap_between(from.y, from.height, to.y, to.height);
    const bool is_after = is_level ? to.x > from.x : to.y > from.y;
    if ((is_level ? across : down) < -1 || is_after != (key == MENU_RIGHT || key == MENU_DOWN))
        return INFINITY;
    const bool is_scrolled_away = to.height == 0;
    if (is_level) return down < 0 && !is_scrolled_away ? across : INFINITY;
    return down + SIDEWAYS_COST * fmaxf(across, 0) / ROW;
}

void ui_set_focus(ui_t *ui, int id) {
    ui->focus = id;
    ui->focus_has_moved = true;
    ui->is_pointing = false;
}

static void move_focus(ui_t *ui) {
    const int count = ui->boxes.count;
    const int from = ui->focus;
    const bool is_vertical = ui->key == MENU_UP || ui->key == MENU_DOWN;
    ui_set_focus(ui, from);
    if (ui->key == MENU_TAB) {
        ui->focus = (from + (ui->event.with_shift ? count - 1 : 1)) % count;
        return;
    }
    float nearest = INFINITY;
    for (int i = 0; i < count; i++) {
        if (is_vertical && (i < ui->side_panel) != (from < ui->side_panel)) continue;
        const float distance = distance_towards(ui->boxes.items[from], ui->boxes.items[i], ui->key);
        if (distance >= nearest) continue;
        nearest = distance;
        ui->focus = i;
    }
}

void ui_end(ui_t *ui) {
    if (is_mouse(ui, WINDOW_RELEASE)) {
        ui->held = NO_WIDGET;
        ui->is_dragging_list = false;
    }
    if (ui->boxes.count > 0 && ui->key >= MENU_UP && ui->key <= MENU_TAB) {
        ui->focus = clamp_int(ui->focus, 0, ui->boxes.count - 1);
        move_focus(ui);
    }
    ui->painter->is_muted = false;
}

bool ui_points_at(const ui_t *ui, rect_t box) {
    const float *point = ui->pointer;
    return point[0] >= box.x && point[0] < box.x + box.width && point[1] >= box.y &&
           point[1] < box.y + box.height;
}

// The box that keyboard navigation uses. Rows that are scrolled out of view are squeezed into a
// thin strip at the list's edge, so that they come before any widget beyond the list.
static rect_t navigation_box(const ui_t *ui, rect_t box, bool is_shown) {
    if (is_shown) return box;
    const ui_list_t *list = ui->list;
    const float end =
        list->box.y + floorf((list->box.height + GAP) / list->step) * list->step - GAP;
    const float edge = box.y < list->box.y ? list->box.y : end;
    return (rect_t){box.x, edge + (box.y - edge) / list->step / (float)list->row_count, box.width,
                    0};
}

// Scrolls the open list just far enough to show a row.
static void scroll_to(ui_t *ui, rect_t box) {
    const rect_t *window = &ui->list->box;
    const float overshoot =
        box.y < window->y ? box.y - window->y : box.y + box.height - window->y - window->height;
    *ui->list->first_row +=
        (int)copysignf(ceilf((fabsf(overshoot) - 1) / ui->list->step), overshoot);
}

widget_t ui_widget(ui_t *ui, rect_t box) {
    const int id = ui->next++;
    const rect_t *window = ui->list ? &ui->list->box : NULL;
    widget_t widget = {.is_shown =
                           !window || (box.y >= window->y - 1 &&
                                       box.y + box.height <= window->y + window->height + 1)};
    if (!array_push(&ui->boxes, navigation_box(ui, box, widget.is_shown))) return widget;
    const bool is_pointed = widget.is_shown && ui_points_at(ui, box);
    const bool is_free = ui->held == NO_WIDGET && !ui->is_dragging_list;
    if (is_pointed && is_mouse(ui, WINDOW_PRESS)) {
        ui->focus = id;
        ui->held = id;
    }
    if (is_pointed && is_free && is_mouse(ui, WINDOW_CURSOR_MOVE)) ui->focus = id;
    if (window && ui->focus == id && ui->focus_has_moved && !widget.is_shown) {
        scroll_to(ui, box);
        ui->focus_has_moved = false;
    }
    widget.has_focus = ui->focus == id;
    widget.is_held = ui->held == id;
    if (widget.is_held && is_pointed && is_mouse(ui, WINDOW_RELEASE)) widget.is_chosen = true;
    else if (widget.has_focus && widget.is_shown) widget.is_chosen = ui_take_key(ui, MENU_ACCEPT);
    ui->has_clicked |= widget.is_chosen;
    return widget;
}

static int shown_rows(const ui_list_t *list) {
    return max_int((int)((list->box.height + GAP + 1) / list->step), 1);
}

static rect_t track_of(const ui_list_t *list) {
    return (rect_t){list->box.x + list->box.width + GAP, list->box.y, BAR_WIDTH,
                    (float)shown_rows(list) * list->step - GAP};
}

void ui_list_begin(ui_t *ui, ui_list_t *list) {
    const rect_t track = track_of(list);
    int *first = list->first_row;
    if (ui->event.kind == WINDOW_WHEEL) {
        *first -= (int)ui->event.y;
        ui->focus_has_moved = false;
    }
    ui->is_dragging_list |=
        is_mouse(ui, WINDOW_PRESS) && ui_points_at(ui, rect_inset(track, -BAR_WIDTH, 0));
    if (ui->is_dragging_list)
        *first = (int)((ui->pointer[1] - track.y) / track.height * (float)list->row_count) -
                 shown_rows(list) / 2;
    *first = clamp_int(*first, 0, max_int(list->row_count - shown_rows(list), 0));
    list->top_row = *first;
    ui->list = list;
}

rect_t ui_list_row(const ui_list_t *list, int row) {
    return (rect_t){list->box.x, list->box.y + (float)(row - list->top_row) * list->step,
                    list->box.width, list->step - GAP};
}

void ui_list_end(ui_t *ui, const ui_list_t *list) {
    ui->list = NULL;
    if (list->row_count <= shown_rows(list)) return;
    const rect_t track = track_of(list);
    rect_t thumb = track;
    thumb.height = fmaxf(track.height * (float)shown_rows(list) / (float)list->row_count, MARGIN);
    thumb.y += (track.height - thumb.height) * (float)list->top_row /
               (float)(list->row_count - shown_rows(list));
    paint_box(ui->painter, track, BAR_WIDTH, INSET_COLOUR);
    paint_box(ui->painter, thumb, BAR_WIDTH, FAINT_TEXT_COLOUR);
}

rect_t cut_top(rect_t *area, float height) {
    const rect_t strip = {area->x, area->y, area->width, height};
    area->y += height + GAP;
    area->height -= height + GAP;
    return strip;
}

rect_t cut_bottom(rect_t *area, float height) {
    area->height -= height + GAP;
    return (rect_t){area->x, area->y + area->height + GAP, area->width, height};
}

rect_t cut_left(rect_t *area, float width) {
    const rect_t strip = {area->x, area->y, width, area->height};
    area->x += width + GAP;
    area->width -= width + GAP;
    return strip;
}

rect_t cut_right(rect_t *area, float width) {
    area->width -= width + GAP;
    return (rect_t){area->x + area->width + GAP, area->y, width, area->height};
}

rect_t column_of(rect_t row, int index, int count) {
    const float step = (row.width + GAP) / (float)count;
    return (rect_t){row.x + step * (float)index, row.y, step - GAP, row.height};
}
