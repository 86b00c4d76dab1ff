// Measures, wraps and draws text for the painter.
#include "base/numbers.h"
#include "base/utf8.h"
#include "render/ui/painter.h"

#define ELLIPSIS "\xe2\x80\xa6"
#define CAPITAL_HEIGHT 0.72f // of the size
#define LINE_HEIGHT 1.35f

static int pixel_size(const painter_t *painter, text_style_t style) {
    return max_int((int)roundf(style.size * painter->scale), 1);
}

static void add_glyph(painter_t *painter, glyph_t glyph, float x, float y, colour_t colour) {
    const float side = (float)painter->font.side;
    const float width = (float)glyph.width;
    const float height = (float)glyph.height;
    if (glyph.width > 0)
        paint_pixels(
            painter, (rect_t){x + (float)glyph.left, y + (float)glyph.top, width, height},
            (rect_t){(float)glyph.x / side, (float)glyph.y / side, width / side, height / side},
            (vec4){0, 0, SOURCE_GLYPHS, 0}, colour);
}

// Draws text from `origin`, or only measures it if that is NULL. Returns its width in pixels.
static float lay_out_text(painter_t *painter, text_style_t style, text_t text,
                          const float *origin) {
    const int size = pixel_size(painter, style);
    float pen = 0;
    for (uint32_t last = 0; text.length > 0;) {
        const uint32_t codepoint = utf8_take(&text);
        const glyph_t glyph = font_glyph(&painter->font, style.weight, size, codepoint);
        // Kerning is slow to look up, and shows only in large type. It would close up spaces.
        if (style.weight == WEIGHT_HEAVY && last > ' ' && codepoint > ' ')
            pen += font_kerning(&painter->font, style.weight, size, last, codepoint);
        if (origin)
            add_glyph(painter, glyph, roundf(origin[0] + pen), roundf(origin[1]), style.colour);
        pen += glyph.advance;
        last = codepoint;
    }
    return pen;
}

float paint_measure(painter_t *painter, text_style_t style, text_t text) {
    return lay_out_text(painter, style, text, NULL) / painter->scale;
}

// The longest prefix of the text that fits the width.
static text_t fitting_prefix(painter_t *painter, text_style_t style, text_t text, float width) {
    text_t fit = {text.data, 0};
    while (text.length > 0) {
        const char *start = text.data;
        utf8_take(&text);
        width -= paint_measure(painter, style, (text_t){start, (size_t)(text.data - start)});
        if (width < 0) break;
        fit.length = (size_t)(text.data - fit.data);
    }
    return fit;
}

static void add_line(painter_t *painter, rect_t box, text_style_t style, text_t text, text_t tail) {
    const float head_width = paint_measure(painter, style, text);
    const float spare = box.width - head_width - paint_measure(painter, style, tail);
    const float x = (box.x + spare * (float)style.align / 2) * painter->scale;
    const float y = (box.y + (box.height + style.size * CAPITAL_HEIGHT) / 2) * painter->scale;
    for (int is_shadow = style.has_shadow; is_shadow >= 0; is_shadow--) {
        text_style_t layer = style;
        if (is_shadow) layer.colour = (colour_t){0, 0, 0, (uint8_t)(style.colour.alpha / 2)};
        const float drop = is_shadow ? fmaxf(style.size * painter->scale / 20, 1) : 0;
        lay_out_text(painter, layer, text, (float[]){x + drop, y + drop});
        lay_out_text(painter, layer, tail,
                     (float[]){x + drop + head_width * painter->scale, y + drop});
    }
}

void paint_text(painter_t *painter, rect_t box, text_style_t style, const char *text) {
    if (painter->is_muted) return;
    text_t shown = text_of(text);
    text_t tail = text_of("");
    if (paint_measure(painter, style, shown) > box.width + 1) {
        tail = text_of(ELLIPSIS);
        shown =
            fitting_prefix(painter, style, shown, box.width - paint_measure(painter, style, tail));
    }
    add_line(painter, box, style, shown, tail);
}

// Takes the next line of a paragraph, breaking at a space if there is one.
static text_t take_line(painter_t *painter, text_style_t style, text_t *rest, float width) {
    text_t line = fitting_prefix(painter, style, *rest, width);
    size_t end = line.length;
    while (end > 0 && end < rest->length && rest->data[end] != ' ') end--;
    if (end > 0) line.length = end;
    if (line.length == 0) utf8_take(rest);
    *rest = text_trim((text_t){rest->data + line.length, rest->length - line.length});
    return line;
}

float paint_paragraph(painter_t *painter, rect_t box, text_style_t style, const char *text) {
    rect_t row = {box.x, box.y, box.width, style.size * LINE_HEIGHT};
    text_t rest = text_of(text);
    while (rest.length > 0) {
        add_line(painter, row, style, take_line(painter, style, &rest, box.width), text_of(""));
        row.y += row.height;
    }
    return row.y - box.y;
}
