// The screen on which a sign is written.
#include <stdio.h>

#include "apps/game/screens/screens.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "sim/home/signs.h"

#define BOARD_WIDTH 440.0f
#define BOARD_FRAME 12.0f
#define LINE_HEIGHT 44.0f
#define LINE_STYLE ((text_style_t){HEADING, DARK_TEXT_COLOUR, .align = ALIGN_CENTRE})

enum { LINE_CHARACTERS = 24 }; // that can be typed; a longer line that was there stays

static const colour_t BOARD = {198, 160, 102, 255};
static const colour_t BOARD_EDGE = {140, 104, 58, 255};

static void go_to_line(sign_editor_t *editor, int line) {
    editor->line = line;
    editor->caret = strlen(editor->lines[line]);
}

static bool is_control(uint32_t codepoint) {
    return codepoint < ' ' || (codepoint >= 0x7f && codepoint < 0xa0);
}

// Another program may have written a line that cannot be written back once it has changed. The
// simulation would then refuse all four.
static void copy_writable(text_t line, char result[SIGN_LINE_SIZE]) {
    result[0] = '\0';
    for (int count = 0; count < SIGN_LINE_LIMIT && line.length > 0;) {
        const uint32_t codepoint = utf8_take(&line);
        if (is_control(codepoint)) continue;
        utf8_append(result, SIGN_LINE_SIZE, codepoint);
        count++;
    }
}

// A line that is handed back byte for byte stays as it was, with its formatting.
static void load_line(text_t line, char result[SIGN_LINE_SIZE]) {
    if (line.length >= SIGN_LINE_SIZE || text_contains(line, '\0')) copy_writable(line, result);
    else snprintf(result, SIGN_LINE_SIZE, "%.*s", TEXT_ARGS(line));
}

void sign_editor_open(game_t *game) {
    sign_editor_t *editor = &game->sign;
    const runner_t *runner = &game->session.runner;
    *editor = (sign_editor_t){0};
    buffer_t text = {0};
    cr_error error;
    if (!sign_read_open(&runner->simulation, runner_player(runner), &text, &error))
        notify_player("%s", error.message);
    text_t rest = buffer_text(&text);
    for (int i = 0; i < SIGN_LINES && rest.length > 0; i++)
        load_line(text_split(&rest, '\n'), editor->lines[i]);
    buffer_free(&text);
    go_to_line(editor, 0);
}

cr_action sign_editor_result(sign_editor_t *editor) {
    snprintf(editor->text, sizeof editor->text, "%s\n%s\n%s\n%s", editor->lines[0],
             editor->lines[1], editor->lines[2], editor->lines[3]);
    return (cr_action){CR_ACTION_WRITE, .text = editor->text};
}

static bool continues_character(char byte) { return ((unsigned char)byte & 0xc0) == 0x80; }

static size_t previous_character(const char *line, size_t at) {
    while (at > 0 && continues_character(line[--at])) continue;
    return at;
}

static size_t next_character(const char *line, size_t at) {
    while (line[at] && continues_character(line[++at])) continue;
    return at;
}

static size_t size_of_characters(const char *line, int count) {
    size_t size = 0;
    for (int i = 0; i < count; i++) size = next_character(line, size);
    return size;
}

// Replaces some bytes of the current line, and puts the caret after the new ones.
static void replace(sign_editor_t *editor, size_t start, size_t end, const char *text) {
    char *line = editor->lines[editor->line];
    char edited[2 * SIGN_LINE_SIZE];
    snprintf(edited, sizeof edited, "%.*s%s%s", (int)start, line, text, line + end);
    copy_writable((text_t){edited, start + strlen(text)}, line);
    editor->caret = strlen(line);
    copy_writable(text_of(edited), line);
    editor->has_changed = true;
}

static void erase(sign_editor_t *editor, size_t start, size_t end) {
    if (start < end) replace(editor, start, end, "");
}

static void insert(sign_editor_t *editor, uint32_t codepoint) {
    const char *line = editor->lines[editor->line];
    const bool is_full = line[size_of_characters(line, LINE_CHARACTERS - 1)] != '\0';
    if (is_control(codepoint) || is_full) return;
    char character[8] = "";
    utf8_append(character, sizeof character, codepoint);
    replace(editor, editor->caret, editor->caret, character);
}

// Returns true when Enter is pressed on the last line.
static bool take_editing_key(sign_editor_t *editor, ui_t *ui) {
    const char *line = editor->lines[editor->line];
    const size_t caret = editor->caret;
    if (ui->event.kind == WINDOW_TEXT) insert(editor, ui->event.codepoint);
    if (!window_event_is_stroke(ui->event)) return false;
    switch (ui->event.button) {
    case GLFW_KEY_BACKSPACE: erase(editor, previous_character(line, caret), caret); break;
    case GLFW_KEY_DELETE: erase(editor, caret, next_character(line, caret)); break;
    case GLFW_KEY_LEFT: editor->caret = previous_character(line, caret); break;
    case GLFW_KEY_RIGHT: editor->caret = next_character(line, caret); break;
    case GLFW_KEY_HOME: editor->caret = 0; break;
    case GLFW_KEY_END: editor->caret = strlen(line); break;
    case GLFW_KEY_UP: go_to_line(editor, (editor->line + SIGN_LINES - 1) % SIGN_LINES); break;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER:
        if (editor->line == SIGN_LINES - 1) return true;
        go_to_line(editor, editor->line + 1);
        break;
    case GLFW_KEY_TAB:
    case GLFW_KEY_DOWN: go_to_line(editor, (editor->line + 1) % SIGN_LINES); break;
    case GLFW_KEY_SPACE: break;
    default: return false;
    }
    ui_take_event(ui);
    return false;
}

// A line that is too wide is set in smaller type.
static void run_line(sign_editor_t *editor, ui_t *ui, rect_t box, int index) {
    painter_t *painter = ui->painter;
    const char *line = editor->lines[index];
    if (ui->event.kind == WINDOW_PRESS && ui->event.button == MOUSE(LEFT) && ui_points_at(ui, box))
        go_to_line(editor, index);
    text_style_t style = LINE_STYLE;
    while (style.size > TINY_TEXT && paint_measure(painter, style, text_of(line)) > box.width)
        style.size -= 2;
    if (index == editor->line) paint_box(painter, box, CORNER, colour_faded(TEXT_COLOUR, 0.25));
    else
        paint_box(painter, (rect_t){box.x, box.y + box.height - 4, box.width, 2}, 0,
                  colour_faded(BOARD_EDGE, 0.4));
    paint_text(painter, box, style, line);
    if (index != editor->line) return;
    const float start = fmaxf(box.width - paint_measure(painter, style, text_of(line)), 0) / 2;
    const float caret = start + paint_measure(painter, style, (text_t){line, editor->caret});
    paint_box(painter,
              (rect_t){box.x + fminf(caret, box.width), box.y + GAP, 2, box.height - 2 * GAP}, 0,
              DARK_TEXT_COLOUR);
}

void sign_screen(game_t *game, ui_t *ui) {
    const float board_height = SIGN_LINES * LINE_HEIGHT + 2 * BOARD_FRAME;
    bool is_done = take_editing_key(&game->sign, ui);
    rect_t area = ui_panel(ui, "Write on the sign", BOARD_WIDTH + 2 * MARGIN,
                           2 * MARGIN + 2 * ROW + board_height + MARGIN + 3 * GAP);
    const rect_t board = cut_top(&area, board_height);
    paint_box(ui->painter, board, CORNER, BOARD);
    paint_outline(ui->painter, board, CORNER, 4, BOARD_EDGE);
    rect_t line = rect_inset(board, BOARD_FRAME, BOARD_FRAME);
    line.height = LINE_HEIGHT;
    for (int i = 0; i < SIGN_LINES; i++) {
        run_line(&game->sign, ui, line, i);
        line.y += LINE_HEIGHT;
    }
    paint_text(ui->painter, cut_top(&area, MARGIN),
               (text_style_t){SMALL_TEXT, FAINT_TEXT_COLOUR, .align = ALIGN_CENTRE},
               ui->uses_gamepad ? "Typing needs a keyboard."
                                : "Enter goes to the next line. Esc finishes.");
    is_done |= ui_button(ui, cut_top(&area, ROW), "Done", BUTTON_PRIMARY);
    if (is_done || ui_take_key(ui, MENU_BACK)) screen_close_menu(game);
}
