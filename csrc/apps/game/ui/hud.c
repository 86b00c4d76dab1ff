#include "apps/game/ui/hud.h"

#include "apps/game/ui/items.h"
#include "apps/game/ui/symbols.h"
#include "base/numbers.h"
#include "sim/daylight.h"

#define SLOT 52.0f
#define SLOT_GAP 4.0f
#define BAR_WIDTH (HOTBAR_SLOTS * (SLOT + SLOT_GAP) - SLOT_GAP)
#define TITLE_SECONDS 2.0
#define MESSAGE_SECONDS 5.0
#define FADE_SECONDS 0.5
#define FALLING_ASLEEP_SECONDS 4.0
#define WAKING_SECONDS 1.0

enum { METER_STEPS = 10, CROSSHAIR_ARM = 4, LOW_FOOD = 6 };

static void follow_held_item(hud_t *hud, const player_t *player) {
    item_stack_t held = player->inventory.slots[player->saved.held_slot];
    held.damage = 0;
    if (stacks_are_alike(held, hud->held) && player->saved.held_slot == hud->held_slot) return;
    hud->held = stack_with_count(held, min_int(held.count, 1));
    hud->held_slot = player->saved.held_slot;
    hud->held_seconds = 0;
}

void hud_advance(hud_t *hud, const simulation_t *simulation, double seconds) {
    const player_t *player = simulation_first_player(simulation);
    hud->held_seconds += seconds;
    hud->message_seconds += seconds;
    follow_held_item(hud, player);
    if (player->sleep_ticks > 0)
        hud->darkness = fmin(player->sleep_ticks * TICK_SECONDS / FALLING_ASLEEP_SECONDS, 1);
    else hud->darkness = fmax(hud->darkness - seconds / WAKING_SECONDS, 0);
    for (int i = 0; i < simulation->events.count; i++) {
        const sim_event_t *event = &simulation->events.items[i];
        if (event->kind != CR_EVENT_MESSAGE) continue;
        hud->message = event->text;
        hud->message_seconds = 0;
    }
    guidance_advance(&hud->guidance, simulation, seconds);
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

// Ten symbols above one end of the hotbar, each of which stands for two points.
typedef struct {
    symbol_t symbol;
    int points;
    bool is_on_right;
    int row; // from the hotbar up
    colour_t outline;
} meter_t;

static void paint_meter(painter_t *painter, rect_t bar, meter_t meter) {
    const int unit = art_unit(painter);
    const int step = (SYMBOL_SIDE + 1) * unit;
    const int left = (int)(bar.x * painter->scale);
    const int right = (int)((bar.x + bar.width) * painter->scale);
    const int y = (int)((bar.y - GAP) * painter->scale) - SYMBOL_SIDE * unit - meter.row * step;
    for (int i = 0; i < METER_STEPS; i++) {
        const int x = meter.is_on_right ? right + unit - (i + 1) * step : left + i * step;
        paint_symbol(painter, meter.symbol, (symbol_place_t){x, y, unit},
                     clamp_int(meter.points - 2 * i, 0, 2) / 2.0, meter.outline);
    }
}

static void paint_meters(painter_t *painter, const simulation_t *simulation, rect_t bar) {
    const player_t *player = simulation_first_player(simulation);
    const bool has_hunger = is_survival(simulation);
    const int food = player->hunger.food;
    const int armour = player_armour_points(player, simulation->items);
    const int bubbles = (player->saved.air * METER_STEPS + AIR_MAX - 1) / AIR_MAX;
    const colour_t flash = player->hurt_ticks / 6 % 2 ? TEXT_COLOUR : BACKGROUND_COLOUR;
    paint_meter(painter, bar, (meter_t){SYMBOL_HEART, player->saved.health, false, 0, flash});
    if (armour > 0)
        paint_meter(painter, bar, (meter_t){SYMBOL_ARMOUR, armour, false, 1, BACKGROUND_COLOUR});
    if (has_hunger)
        paint_meter(
            painter, bar,
            (meter_t){SYMBOL_FOOD, food, true, 0, food <= LOW_FOOD ? DANGER : BACKGROUND_COLOUR});
    if (player->eye_in_water || player->saved.air < AIR_MAX)
        paint_meter(painter, bar,
                    (meter_t){SYMBOL_BUBBLE, 2 * bubbles, true, has_hunger, BACKGROUND_COLOUR});
}

static void paint_hotbar(painter_t *painter, const runner_t *runner, rect_t bar) {
    const player_t *player = runner_player(runner);
    const item_stack_t *slots = player->inventory.slots;
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++) {
        const rect_t box = {bar.x + (float)slot * (SLOT + SLOT_GAP), bar.y, SLOT, SLOT};
        paint_box(painter, box, CORNER, HUD_BACKGROUND);
        if (slot == player->saved.held_slot) paint_outline(painter, box, CORNER, 3, ACCENT);
        paint_stack(painter, runner, box, slots[slot]);
    }
    if (!stack_is_empty(slots[CR_SLOT_OFF_HAND]))
        paint_slot(painter, runner, (rect_t){bar.x - SLOT - 2 * GAP, bar.y, SLOT, SLOT},
                   slots[CR_SLOT_OFF_HAND], HUD_BACKGROUND);
}

static void paint_damage_tint(painter_t *painter, const player_t *player) {
    const rect_t all = {0, 0, painter->width, painter->height};
    if (player->is_burning) paint_box(painter, all, 0, (colour_t){255, 120, 20, 60});
    if (player->hurt_ticks > 0)
        paint_box(
            painter, all, 0,
            colour_faded((colour_t){200, 20, 20, 80}, (double)player->hurt_ticks / HURT_TICKS));
}

// A centred line on a dark strip, which fades in its last moments.
static void paint_caption(painter_t *painter, float y, const char *text, double seconds_left) {
    if (seconds_left <= 0) return;
    const double opacity = seconds_left / FADE_SECONDS;
    const text_style_t style = {TEXT, colour_faded(TEXT_COLOUR, opacity), .align = ALIGN_CENTRE};
    const float width =
        fminf(paint_measure(painter, style, text_of(text)), painter->width - 4 * GAP);
    const rect_t line = {(painter->width - width) / 2, y, width, ROW - GAP - 2};
    paint_box(painter, rect_inset(line, -GAP - 2, 0), CORNER,
              colour_faded(HUD_BACKGROUND, opacity));
    paint_text(painter, line, style, text);
}

bool hud_paint(painter_t *painter, const hud_t *hud, const runner_t *runner, cr_error *error) {
    paint_crosshair(painter);
    if (!painter_flush(painter, true, error)) return false;
    const simulation_t *simulation = &runner->simulation;
    const player_t *player = runner_player(runner);
    paint_damage_tint(painter, player);

    const rect_t bar = {(painter->width - BAR_WIDTH) / 2, painter->height - SLOT - GAP, BAR_WIDTH,
                        SLOT};
    paint_hotbar(painter, runner, bar);
    if (simulation_rules(simulation)->damage && player->saved.mode == MODE_WALK)
        paint_meters(painter, simulation, bar);

    const float y = bar.y - 2.25f * ROW;
    if (!stack_is_empty(hud->held))
        paint_caption(painter, y, stack_title(simulation->items, hud->held).text,
                      TITLE_SECONDS - hud->held_seconds);
    if (hud->message)
        paint_caption(painter, y - ROW, hud->message, MESSAGE_SECONDS - hud->message_seconds);
    return true;
}

void hud_paint_sleep(painter_t *painter, const hud_t *hud) {
    if (hud->darkness > 0)
        paint_box(painter, (rect_t){0, 0, painter->width, painter->height}, 0,
                  colour_faded((colour_t){4, 5, 10, 255}, hud->darkness));
}
