#include "apps/game/ui/items.h"

#include <stdio.h>

#include "base/ascii.h"
#include "base/utf8.h"
#include "codec/modified_utf8.h"
#include "render/ui/paint_item.h"
#include "storage/upgrade/plain_text.h"

enum { NAME_LIMIT = 200 }; // in bytes; more than the screen has room for

path_t display_name(const char *name) {
    text_t rest = catalog_short_name(text_of(name));
    path_t title = path_format("%.*s", TEXT_ARGS(rest));
    if (text_contains(rest, ':')) {
        const text_t space = text_split(&rest, ':');
        title = path_format("%.*s (%.*s)", TEXT_ARGS(rest), TEXT_ARGS(space));
    }
    for (char *c = title.text; *c; c++)
        if (*c == '_') *c = ' ';
    title.text[0] = ascii_upper(title.text[0]);
    return title;
}

path_t stack_kind_title(const item_table_t *items, item_stack_t stack) {
    if (stack_is_empty(stack)) return (path_t){""};
    if (stack.state) return display_name(registry_block(items->registry, stack.state)->name);
    return display_name(stack_name(items, stack));
}

static path_t custom_name(const item_table_t *items, item_stack_t stack) {
    const nbt_t tag = nbt_find(stack_components(items, stack), "minecraft:custom_name");
    path_t name = {""};
    buffer_t line = {0};
    buffer_t storage = {0};
    cr_error ignored; // the item's own name will do
    if (tag.type != NBT_END && put_plain_line(tag, items->data_version, &line, &ignored)) {
        text_t rest = modified_utf8_decode(buffer_text(&line), &storage);
        for (int i = 0; i < NAME_LIMIT && rest.length > 0; i++)
            utf8_append(name.text, NAME_LIMIT, utf8_take(&rest));
    }
    buffer_free(&storage);
    buffer_free(&line);
    return name;
}

path_t stack_title(const item_table_t *items, item_stack_t stack) {
    const path_t name = custom_name(items, stack);
    return name.text[0] ? name : stack_kind_title(items, stack);
}

void paint_icon(painter_t *painter, const runner_t *runner, rect_t box, item_stack_t stack) {
    const float margin = box.width / 10;
    paint_item(painter, runner_item_cache(runner), stack, rect_inset(box, margin, margin));
}

// The bar goes from green through yellow to red.
static void paint_wear(painter_t *painter, rect_t box, float left) {
    const rect_t track = {box.x + box.width * 0.14f, box.y + box.height * 0.82f, box.width * 0.72f,
                          box.height * 0.08f};
    const colour_t colour = {(uint8_t)(240 * fminf(2 - 2 * left, 1)),
                             (uint8_t)(40 + 180 * fminf(2 * left, 1)), 50, 255};
    paint_box(painter, track, 0, BACKGROUND_COLOUR);
    paint_box(painter, (rect_t){track.x, track.y, fmaxf(track.width * left, 2), track.height}, 0,
              colour);
}

static void paint_count(painter_t *painter, rect_t box, int count) {
    char digits[16];
    snprintf(digits, sizeof digits, "%d", count);
    const float size = fmaxf(box.height * 0.34f, TINY_TEXT);
    const rect_t corner = {box.x, box.y + box.height - size - 2, box.width - 4, size};
    const float pixel = fmaxf(1, roundf(painter->scale)) / painter->scale;
    text_style_t style = {size, BACKGROUND_COLOUR, ALIGN_RIGHT, .weight = WEIGHT_HEAVY};
    // A dark edge all round keeps it readable on snow or wool.
    static const float EDGES[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {1, 1}};
    for (int i = 0; i < 4; i++)
        paint_text(painter,
                   (rect_t){corner.x + EDGES[i][0] * pixel, corner.y + EDGES[i][1] * pixel,
                            corner.width, corner.height},
                   style, digits);
    style.colour = TEXT_COLOUR;
    paint_text(painter, corner, style, digits);
}

void paint_stack(painter_t *painter, const runner_t *runner, rect_t box, item_stack_t stack) {
    const int durability = stack_def(runner->simulation.items, stack)->durability;
    paint_icon(painter, runner, box, stack);
    if (stack.damage > 0 && durability > 0)
        paint_wear(painter, box, fmaxf(1 - (float)stack.damage / (float)durability, 0));
    if (stack.count > 1) paint_count(painter, box, stack.count);
}

void paint_slot(painter_t *painter, const runner_t *runner, rect_t box, item_stack_t stack,
                colour_t colour) {
    paint_box(painter, box, CORNER, colour);
    paint_stack(painter, runner, box, stack);
}

void paint_faint_slot(painter_t *painter, const runner_t *runner, rect_t box, item_stack_t stack,
                      colour_t colour, double strength) {
    paint_slot(painter, runner, box, stack, colour);
    paint_box(painter, box, CORNER, colour_faded(colour, 1 - strength));
}
