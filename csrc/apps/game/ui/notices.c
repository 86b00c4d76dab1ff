#include "apps/game/ui/notices.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "apps/game/ui/theme.h"
#include "base/utf8.h"
#include "os/system.h"

enum { HINT, FIRST_MESSAGE, NOTICE_COUNT = 4 };

#define MESSAGE_SECONDS 4.0
#define HINT_SECONDS 1.5 // plus the time that it takes to read
#define LETTERS_PER_SECOND 12.0
#define FADE_SECONDS 0.5
#define WIDEST 440.0f
#define PADDING 10.0f

typedef struct {
    char text[2 * CR_MESSAGE_SIZE];
    double end_time;
} notice_t;

static notice_t notices[NOTICE_COUNT];

static void post(notice_t *notice, double seconds, const char *format, va_list arguments) {
    vsnprintf(notice->text, sizeof notice->text, format, arguments);
    notice->end_time =
        system_seconds() + seconds + (double)strlen(notice->text) / LETTERS_PER_SECOND;
}

void print_message(const char *message) {
    char line[4 * sizeof notices->text]; // an escape takes four bytes
    utf8_make_printable(line, sizeof line, message);
    fprintf(stderr, "craton: %s\n", line);
}

void notify_player(const char *format, ...) {
    notice_t *newest = &notices[NOTICE_COUNT - 1];
    memmove(&notices[FIRST_MESSAGE], &notices[FIRST_MESSAGE + 1],
            (size_t)(newest - &notices[FIRST_MESSAGE]) * sizeof *notices);
    va_list arguments;
    va_start(arguments, format);
    post(newest, MESSAGE_SECONDS, format, arguments);
    va_end(arguments);
    print_message(newest->text);
}

void show_hint(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    post(&notices[HINT], HINT_SECONDS, format, arguments);
    va_end(arguments);
}

void notices_paint(painter_t *painter) {
    float y = PADDING;
    for (const notice_t *notice = notices; notice < notices + NOTICE_COUNT; notice++) {
        const double opacity = (notice->end_time - system_seconds()) / FADE_SECONDS;
        if (opacity <= 0) continue;
        const text_style_t style = {SMALL_TEXT, colour_faded(TEXT_COLOUR, opacity),
                                    .align = ALIGN_LEFT};
        const float width = fminf(paint_measure(painter, style, text_of(notice->text)) + 1, WIDEST);
        rect_t words = {painter->width - width - 2 * PADDING, y + PADDING / 2, width, 0};
        painter->is_muted = true;
        words.height = paint_paragraph(painter, words, style, notice->text);
        painter->is_muted = false;
        paint_box(painter, rect_inset(words, -PADDING, -PADDING / 2), CORNER,
                  colour_faded(PANEL, opacity));
        paint_paragraph(painter, words, style, notice->text);
        y += words.height + PADDING * 1.5f;
    }
}

// A refused block shows a hint every time, since the player is evidently trying again.
void notify_of_damage(const cr_error *damage, void *log) {
    damage_log_t *seen = log;
    const bool is_refusal = damage->status == CR_REFUSED;
    if (name_map_get(&seen->reported, text_of(damage->message)) != MAP_ABSENT) {
        if (is_refusal) show_hint("This world's format cannot hold that block");
        return;
    }
    name_map_put(&seen->reported, text_of(damage->message), seen->count++);
    notify_player("%s%s", damage->message, is_refusal ? "" : " (left out, and left as it is)");
}
