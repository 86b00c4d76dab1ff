#include "apps/game/ui/hud.h"

#include <string.h>

#include "base/ascii.h"
#include "base/numbers.h"

#define SLOT 52.0f
#define SLOT_GAP 4.0f
#define BAR_WIDTH (HOTBAR_SLOTS * (SLOT + SLOT_GAP) - SLOT_GAP)
#define TITLE_SECONDS 2.0

enum { METER_STEPS = 10, SYMBOL_SIDE = 9, CROSSHAIR_ARM = 4 };

typedef const char *const symbol_t[SYMBOL_SIDE];

// '#' is the outline, 'o' the fill and '+' a highlight.
static symbol_t HEART = {" ### ### ", "#ooo#ooo#", "#o+ooooo#", "#ooooooo#", "#ooooooo#",
                         " #ooooo# ", "  #ooo#  ", "   #o#   ", "    #    "};
static symbol_t BUBBLE = {"   ###   ", " ##ooo## ", " #++ooo# ", "#o+ooooo#", "#ooooooo#",
                          "#ooooooo#", " #ooooo# ", " ##ooo## ", "   ###   "};

path_t block_display_name(const registry_t *registry, state_t state) {
    text_t name = text_of(registry_block(registry, state)->name);
    const text_t space = text_split(&name, ':');
    path_t title = text_equals(space, "minecraft")
                       ? path_format("%.*s", TEXT_ARGS(name))
                       : path_format("%.*s (%.*s)", TEXT_ARGS(name), TEXT_ARGS(space));
    for (char *c = title.text; *c; c++)
        if (*c == '_') *c = ' ';
    title.text[0] = ascii_upper(title.text[0]);
    return title;
}

static void paint_pixel_box(painter_t *painter, int x, int y, int width, int height,
                            colour_t colour) {
    const float scale = painter->scale;
    paint_box(
        painter,
        (rect_t){(float)x / scale, (float)y / scale, (float)width / scale, (float)height / scale},
        0, colour);
}

// The size of one pixel of pixel art, in whole screen pixels so that it stays crisp.
static int art_unit(const painter_t *painter) {
    return max_int((int)(2 * painter->scale + 0.35f), 1);
}

// It inverts what is behind it, so its three bars must not overlap.
static void paint_crosshair(painter_t *painter) {
    const colour_t white = {255, 255, 255, 255};
    const int unit = art_unit(painter);
    const int arm = CROSSHAIR_ARM * unit;
    const int x = (painter->pixel_width - unit) / 2;
    const int y = (painter->pixel_height - unit + 1) / 2;
    paint_pixel_box(painter, x - arm, y, 2 * arm + unit, unit, white);
    paint_pixel_box(painter, x, y + unit, unit, arm, white);
    paint_pixel_box(painter, x, y - arm, unit, arm, white);
}

// Draws a heart or a bubble, with 0, 1 or 2 `halves` filled from the left.
static void paint_symbol(painter_t *painter, symbol_t symbol, int x, int y, int halves,
                         colour_t body, colour_t outline) {
    const int unit = art_unit(painter);
    for (int row = 0; row < SYMBOL_SIDE; row++) {
        for (int column = 0; column < SYMBOL_SIDE; column++) {
            const char mark = symbol[row][column];
            const bool is_filled = halves >= (column <= SYMBOL_SIDE / 2 ? 1 : 2);
            const colour_t inside = !is_filled ? HUD_BACKGROUND : mark == '+' ? TEXT_COLOUR : body;
            if (mark != ' ')
                paint_pixel_box(painter, x + column * unit, y + row * unit, unit, unit,
                                mark == '#' ? outline : inside);
        }
    }
}

static void paint_meters(painter_t *painter, const player_t *player, rect_t bar) {
    const int unit = art_unit(painter);
    const int step = (SYMBOL_SIDE + 1) * unit;
    const int left = (int)(bar.x * painter->scale);
    const int right = (int)((bar.x + bar.width) * painter->scale);
    const int y = (int)((bar.y - GAP) * painter->scale) - SYMBOL_SIDE * unit;
    const colour_t outline = player->hurt_ticks / 6 % 2 ? TEXT_COLOUR : BACKGROUND_COLOUR;
    for (int i = 0; i < METER_STEPS; i++)
        paint_symbol(painter, HEART, left + i * step, y, player->saved.health - 2 * i,
                     (colour_t){226, 54, 62, 255}, outline);
    const int bubbles = (player->saved.air * METER_STEPS + AIR_MAX - 1) / AIR_MAX;
    if (!player->eye_in_water && player->saved.air >= AIR_MAX) return;
    for (int i = 0; i < METER_STEPS; i++)
        paint_symbol(painter, BUBBLE, right + unit - (i + 1) * step, y, 2 * (bubbles - i),
                     (colour_t){96, 182, 250, 255}, BACKGROUND_COLOUR);
}

void hud_paint_slot(painter_t *painter, const runner_t *runner, rect_t box, item_stack_t stack,
                    colour_t colour, bool is_held) {
    paint_box(painter, box, CORNER, colour);
    if (is_held) paint_outline(painter, box, CORNER, 3, ACCENT);
    paint_item(painter, runner_item_cache(runner), stack, rect_inset(box, 5, 5));
}

static void paint_damage_tint(painter_t *painter, const player_t *player) {
    const rect_t all = {0, 0, painter->width, painter->height};
    if (player->is_burning) paint_box(painter, all, 0, (colour_t){255, 120, 20, 60});
    if (player->hurt_ticks > 0)
        paint_box(
            painter, all, 0,
            colour_faded((colour_t){200, 20, 20, 80}, (double)player->hurt_ticks / HURT_TICKS));
}

bool hud_paint(painter_t *painter, const runner_t *runner, cr_error *error) {
    paint_crosshair(painter);
    if (!painter_flush(painter, true, error)) return false;
    const player_t *player = runner_player(runner);
    const world_t *world = runner->world;
    paint_damage_tint(painter, player);

    const rect_t bar = {(painter->width - BAR_WIDTH) / 2, painter->height - SLOT - GAP, BAR_WIDTH,
                        SLOT};
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++)
        hud_paint_slot(
            painter, runner, (rect_t){bar.x + (float)slot * (SLOT + SLOT_GAP), bar.y, SLOT, SLOT},
            player->inventory.slots[slot], HUD_BACKGROUND, slot == player->saved.held_slot);
    if (world->save->level.rules.damage && player->saved.mode == MODE_WALK)
        paint_meters(painter, player, bar);

    const double opacity = (TITLE_SECONDS - runner->bobbing.held_seconds) * 2;
    if (opacity > 0 && runner->bobbing.held != STATE_AIR)
        paint_text(painter, (rect_t){bar.x, bar.y - 1.8f * ROW, bar.width, ROW},
                   (text_style_t){TEXT, colour_faded(TEXT_COLOUR, opacity), ALIGN_CENTRE,
                                  .has_shadow = true},
                   block_display_name(world->registry, runner->bobbing.held).text);
    return true;
}
