#include "apps/game/ui/tooltip.h"

#include <stdarg.h>
#include <stdio.h>

#include "apps/game/ui/items.h"
#include "base/numbers.h"
#include "content/item/recipes.h"

#define PADDING 10.0f
#define LINE 21.0f
#define WIDEST 360.0f

enum { SMELTING_GAME_TICKS = 200 };

static const colour_t ENCHANTMENT_COLOUR = {196, 166, 255, 255};

void tooltip_add(tooltip_t *tooltip, colour_t colour, const char *format, ...) {
    if (tooltip->count == TOOLTIP_LINES) return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(tooltip->lines[tooltip->count].text, sizeof tooltip->lines->text, format, arguments);
    va_end(arguments);
    tooltip->lines[tooltip->count++].colour = colour;
}

static void describe_furnace_uses(tooltip_t *tooltip, const catalog_t *catalog, item_t item) {
    const item_t cooked = cooking_recipe(catalog, COOKING_FURNACE, item).result;
    const int fuel = catalog_item(catalog, item)->fuel_game_ticks;
    if (cooked != ITEM_NONE)
        tooltip_add(tooltip, FAINT_TEXT_COLOUR, "In a furnace: %s",
                    display_name(catalog_item(catalog, cooked)->name).text);
    if (fuel > 0)
        tooltip_add(tooltip, FAINT_TEXT_COLOUR, "Fuel for %.3g %s",
                    (double)fuel / SMELTING_GAME_TICKS,
                    fuel == SMELTING_GAME_TICKS ? "item" : "items");
}

static path_t level_numeral(int64_t level) {
    static const char *const ROMAN[] = {"I",  "II",  "III",  "IV", "V",
                                        "VI", "VII", "VIII", "IX", "X"};
    if (level >= 1 && level <= COUNT_OF(ROMAN)) return path_format("%s", ROMAN[level - 1]);
    return path_format("%lld", (long long)level);
}

// Before 1.21.5 the levels are in a compound of their own.
static void list_enchantments(tooltip_t *tooltip, nbt_t component) {
    const nbt_t nested = nbt_find(component, "levels");
    const nbt_t levels = nested.type == NBT_COMPOUND ? nested : component;
    if (levels.type != NBT_COMPOUND) return;
    nbt_t level;
    for (nbt_cursor_t all = nbt_children(levels); nbt_next(&all, &level);) {
        if (text_equals(level.name, "show_in_tooltip")) continue;
        const path_t name = path_format("%.*s", TEXT_ARGS(level.name));
        tooltip_add(tooltip, ENCHANTMENT_COLOUR, "%s %s", display_name(name.text).text,
                    level_numeral(nbt_integer(level, 1)).text);
    }
}

void tooltip_describe(tooltip_t *tooltip, const item_table_t *items, item_stack_t stack) {
    const item_def_t *def = stack_def(items, stack);
    const path_t title = stack_title(items, stack);
    const path_t kind = stack_kind_title(items, stack);
    const bool is_named = strcmp(title.text, kind.text) != 0;
    tooltip_add(tooltip, is_named ? ACCENT : TEXT_COLOUR, "%s", title.text);
    if (is_named) tooltip_add(tooltip, FAINT_TEXT_COLOUR, "%s", kind.text);
    if (def->hunger > 0) tooltip_add(tooltip, GOOD, "+%d food", def->hunger);
    if (def->armour_points > 0) tooltip_add(tooltip, GOOD, "+%d armour", def->armour_points);
    if (def->toughness > 0) tooltip_add(tooltip, GOOD, "+%g toughness", def->toughness);
    if (def->durability > 0) {
        const int left = stack.damage < def->durability ? def->durability - stack.damage : 0;
        tooltip_add(tooltip, left <= def->durability / 10 ? WARNING_TEXT_COLOUR : FAINT_TEXT_COLOUR,
                    "Durability %d of %d", left, def->durability);
    }
    describe_furnace_uses(tooltip, items->catalog, stack.item);
    const nbt_t components = stack_components(items, stack);
    list_enchantments(tooltip, nbt_find(components, "minecraft:enchantments"));
    list_enchantments(tooltip, nbt_find(components, "minecraft:stored_enchantments"));
}

static text_style_t style_of_line(const tooltip_t *tooltip, int line) {
    return (text_style_t){line == 0 ? TEXT : SMALL_TEXT, tooltip->lines[line].colour,
                          .align = ALIGN_LEFT};
}

// To the right of the subject if there is room, or else to its left.
static rect_t place_beside(const painter_t *painter, rect_t subject, float width, float height) {
    rect_t box = {subject.x + subject.width + GAP, subject.y, width, height};
    if (box.x + width > painter->width - GAP) box.x = fmaxf(subject.x - GAP - width, GAP);
    box.y = fmaxf(fminf(box.y, painter->height - GAP - height), GAP);
    return box;
}

rect_t tooltip_paint(painter_t *painter, const tooltip_t *tooltip, rect_t subject) {
    if (tooltip->count == 0) return (rect_t){0};
    float width = tooltip->picture_width;
    for (int i = 0; i < tooltip->count; i++)
        width = fmaxf(width, paint_measure(painter, style_of_line(tooltip, i),
                                           text_of(tooltip->lines[i].text)));
    float height = (float)tooltip->count * LINE;
    if (tooltip->picture_height > 0) height += tooltip->picture_height + GAP;
    const rect_t box =
        place_beside(painter, subject, fminf(width, WIDEST) + 2 * PADDING, height + 2 * PADDING);
    paint_box(painter, box, CORNER, BACKGROUND_COLOUR);
    paint_outline(painter, box, CORNER, 1.5f, FOCUSED_SURFACE);
    rect_t area = rect_inset(box, PADDING, PADDING);
    for (int i = 0; i < tooltip->count; i++)
        paint_text(painter, (rect_t){area.x, area.y + (float)i * LINE, area.width, LINE},
                   style_of_line(tooltip, i), tooltip->lines[i].text);
    return cut_bottom(&area, tooltip->picture_height);
}
