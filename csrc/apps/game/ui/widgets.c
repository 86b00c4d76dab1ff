#include "apps/game/ui/widgets.h"

#include <string.h>

#include "base/numbers.h"
#include "base/utf8.h"
#include "os/file.h"

#define PADDING 14.0f
#define FOCUS_LINE 2.0f
#define KNOB 16.0f
#define LABEL_SHARE 0.42f
#define VALUE_WIDTH 92.0f

static const colour_t DIMMING = {6, 9, 16, 110};

static text_style_t style_of(colour_t colour, align_t align) {
    return (text_style_t){TEXT, colour, .align = align};
}

void ui_dim_picture(ui_t *ui) {
    paint_box(ui->painter, (rect_t){0, 0, ui->painter->width, ui->painter->height}, 0, DIMMING);
}

rect_t ui_panel(ui_t *ui, const char *heading, float width, float height) {
    painter_t *painter = ui->painter;
    width = fminf(width, painter->width - 2 * GAP);
    height = fminf(height, painter->height - 2 * GAP);
    const rect_t panel = {(painter->width - width) / 2, (painter->height - height) / 2, width,
                          height};
    ui_dim_picture(ui);
    paint_box(painter, panel, 2 * CORNER, PANEL);
    rect_t room = rect_inset(panel, MARGIN, MARGIN);
    if (heading)
        paint_text(painter, cut_top(&room, ROW),
                   (text_style_t){HEADING, TEXT_COLOUR, .weight = WEIGHT_HEAVY}, heading);
    return room;
}

static void paint_surface(ui_t *ui, rect_t box, widget_t widget, colour_t colour, colour_t lit) {
    paint_box(ui->painter, box, CORNER, widget.has_focus ? lit : colour);
    if (widget.has_focus) paint_outline(ui->painter, box, CORNER, FOCUS_LINE, TEXT_COLOUR);
}

bool ui_button(ui_t *ui, rect_t box, const char *label, button_style_t style) {
    const widget_t widget = ui_widget(ui, box);
    if (!widget.is_shown) return false;
    text_style_t text = style_of(style == BUTTON_SELECTED ? ACCENT : TEXT_COLOUR, ALIGN_CENTRE);
    if (style == BUTTON_PRIMARY) {
        text = (text_style_t){TEXT, DARK_TEXT_COLOUR, ALIGN_CENTRE, .weight = WEIGHT_HEAVY};
        paint_surface(ui, box, widget, ACCENT, FOCUSED_ACCENT);
    } else {
        const bool is_danger = style == BUTTON_DANGER;
        paint_surface(ui, box, widget, is_danger ? DANGER : SURFACE,
                      is_danger ? DANGER : FOCUSED_SURFACE);
    }
    if (style == BUTTON_SELECTED)
        paint_box(ui->painter,
                  (rect_t){box.x + PADDING, box.y + box.height - 6, box.width - 2 * PADDING, 3},
                  CORNER, ACCENT);
    paint_text(ui->painter, rect_inset(box, GAP, 0), text, label);
    return widget.is_chosen;
}

widget_t ui_row(ui_t *ui, rect_t box, const char *label, const char *value) {
    const widget_t widget = ui_widget(ui, box);
    if (!widget.is_shown) return widget;
    paint_surface(ui, box, widget, SURFACE, FOCUSED_SURFACE);
    rect_t words = rect_inset(box, PADDING, 0);
    const text_style_t style = style_of(ACCENT, ALIGN_RIGHT);
    const float width =
        fminf(paint_measure(ui->painter, style, text_of(value)), words.width * 2 / 3);
    paint_text(ui->painter, cut_right(&words, width), style, value);
    paint_text(ui->painter, words, style_of(TEXT_COLOUR, ALIGN_LEFT), label);
    return widget;
}

static int take_step(ui_t *ui, widget_t widget) {
    if (!widget.has_focus) return 0;
    const int step = ui_take_key(ui, MENU_RIGHT) ? 1 : -ui_take_key(ui, MENU_LEFT);
    ui->has_clicked |= step != 0;
    return step;
}

bool ui_choice(ui_t *ui, rect_t box, const char *label, const char *const *words, int count,
               int *value) {
    path_t shown = path_format("\xe2\x80\xb9  %s  \xe2\x80\xba", words[*value]);
    char *first = &shown.text[strlen("\xe2\x80\xb9  ")];
    if (*first >= 'a' && *first <= 'z') *first += 'A' - 'a';
    const widget_t widget = ui_row(ui, box, label, shown.text);
    const float left_arrow =
        box.x + box.width - PADDING -
        paint_measure(ui->painter, style_of(TEXT_COLOUR, ALIGN_LEFT), text_of(shown.text));
    const bool is_on_left_arrow = widget.is_held && fabsf(ui->pointer[0] - left_arrow) < PADDING;
    const int step = widget.is_chosen ? 1 - 2 * is_on_left_arrow : take_step(ui, widget);
    *value = (*value + step + count) % count;
    return step != 0;
}

bool ui_switch(ui_t *ui, rect_t box, const char *label, bool *value) {
    const widget_t widget = ui_widget(ui, box);
    const bool flips = widget.is_chosen || take_step(ui, widget) == (*value ? -1 : 1);
    *value ^= flips;
    if (!widget.is_shown) return flips;
    paint_surface(ui, box, widget, SURFACE, FOCUSED_SURFACE);
    rect_t words = rect_inset(box, PADDING, 0);
    const rect_t track = rect_inset(cut_right(&words, 2.5f * KNOB), 0, (box.height - KNOB) / 2 - 3);
    const rect_t knob = {*value ? track.x + track.width - KNOB - 3 : track.x + 3, track.y + 3, KNOB,
                         KNOB};
    paint_text(ui->painter, words, style_of(TEXT_COLOUR, ALIGN_LEFT), label);
    paint_box(ui->painter, track, KNOB, *value ? ACCENT : INSET_COLOUR);
    paint_box(ui->painter, knob, KNOB, *value ? DARK_TEXT_COLOUR : FAINT_TEXT_COLOUR);
    return flips;
}

bool ui_slider(ui_t *ui, rect_t box, const char *label, range_t range, int *value) {
    const int before = *value;
    const path_t shown = before == 0 && range.zero ? path_format("%s", range.zero)
                                                   : path_format("%d%s", before, range.unit);
    const widget_t widget = ui_row(ui, box, label, shown.text);
    const float start = box.width * LABEL_SHARE;
    const float value_width = fminf(VALUE_WIDTH, box.width / 8);
    const rect_t track = {box.x + start, box.y + box.height / 2 - 3,
                          box.width - start - value_width - PADDING - KNOB, 6};
    const float span = (float)(range.most - range.least);
    const int step = take_step(ui, widget);
    if (step) *value = clamp_int(before + step * range.step, range.least, range.most);
    if (widget.is_held && ui->event.kind != WINDOW_NOTHING && ui->pointer[0] > track.x - 2 * KNOB) {
        const float steps = (ui->pointer[0] - track.x) / track.width * span / (float)range.step;
        *value = clamp_int(range.least + (int)roundf(steps) * range.step, range.least, range.most);
    }
    if (widget.is_shown) {
        const float filled = track.width * glm_clamp((float)(*value - range.least) / span, 0, 1);
        paint_box(ui->painter, track, CORNER, INSET_COLOUR);
        paint_box(ui->painter, (rect_t){track.x, track.y, filled, track.height}, CORNER, ACCENT);
        paint_box(ui->painter,
                  (rect_t){track.x + filled - KNOB / 2, track.y + 3 - KNOB / 2, KNOB, KNOB}, KNOB,
                  TEXT_COLOUR);
    }
    return *value != before;
}

// If the text is too long, its end is shown.
static void paint_field(ui_t *ui, rect_t input_box, field_t field, bool has_focus) {
    const text_style_t style = style_of(TEXT_COLOUR, ALIGN_LEFT);
    const rect_t words = rect_inset(input_box, PADDING, 0);
    text_t shown = text_of(field.text);
    while (shown.length > 0 && paint_measure(ui->painter, style, shown) > words.width)
        utf8_take(&shown);
    paint_box(ui->painter, input_box, CORNER, INSET_COLOUR);
    if (has_focus) paint_outline(ui->painter, input_box, CORNER, FOCUS_LINE, TEXT_COLOUR);
    if (field.text[0]) paint_text(ui->painter, words, style, shown.data);
    else
        paint_text(ui->painter, rect_inset(words, 4, 0), style_of(FAINT_TEXT_COLOUR, ALIGN_LEFT),
                   field.placeholder);
    const rect_t caret = {words.x + paint_measure(ui->painter, style, shown) + 1,
                          input_box.y + (input_box.height - TEXT) / 2, 2, TEXT};
    if ((has_focus && !field.is_idle) || field.takes_all_typing)
        paint_box(ui->painter, caret, 0, ACCENT);
}

bool ui_field(ui_t *ui, rect_t box, field_t field) {
    const bool is_typing =
        !field.is_idle && (ui->event.kind == WINDOW_TEXT || ui->key == MENU_ERASE);
    if (field.takes_all_typing && is_typing) ui->focus = ui->next;
    const bool takes_space = ui->focus == ui->next || field.takes_all_typing;
    if (takes_space && ui->key == MENU_ACCEPT && ui->event.button == GLFW_KEY_SPACE)
        ui_take_event(ui);
    const widget_t widget = ui_widget(ui, box);
    if (widget.has_focus && is_typing) {
        if (ui->key == MENU_ERASE) utf8_drop_last(field.text);
        else utf8_append(field.text, field.size, ui->event.codepoint);
        ui_take_event(ui);
    }
    rect_t input_box = box;
    if (field.label) {
        input_box = cut_right(&box, box.width * (1 - LABEL_SHARE / 2));
        paint_text(ui->painter, box, style_of(TEXT_COLOUR, ALIGN_LEFT), field.label);
    }
    paint_field(ui, input_box, field, widget.has_focus);
    return widget.is_chosen && !widget.is_held;
}

void paint_prompts(painter_t *painter, rect_t line, const prompt_t *prompts, int count) {
    const text_style_t button = {TINY_TEXT, ACCENT, ALIGN_CENTRE, .weight = WEIGHT_HEAVY};
    const text_style_t effect = {TINY_TEXT, TEXT_COLOUR, .align = ALIGN_LEFT};
    float width = 0;
    for (int i = 0; i < count; i++)
        width += paint_measure(painter, button, text_of(prompts[i].button)) +
                 paint_measure(painter, effect, text_of(prompts[i].effect)) + 3 * GAP;
    line = rect_inset(line, (line.width - width) / 2, 0);
    paint_box(painter, rect_inset(line, -GAP / 2, 0), CORNER, PANEL);
    cut_left(&line, 0);
    for (int i = 0; i < count; i++) {
        const float button_width = paint_measure(painter, button, text_of(prompts[i].button));
        const float effect_width = paint_measure(painter, effect, text_of(prompts[i].effect));
        paint_text(painter, cut_left(&line, button_width), button, prompts[i].button);
        paint_text(painter, cut_left(&line, effect_width + GAP), effect, prompts[i].effect);
    }
}
