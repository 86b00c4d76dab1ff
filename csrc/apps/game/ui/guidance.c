#include "apps/game/ui/guidance.h"

#include "apps/game/ui/items.h"
#include "apps/game/ui/ui.h"
#include "base/numbers.h"
#include "sim/player/advancements.h"

#define CARD_WIDTH 350.0f
#define TOAST_WIDTH 270.0f
#define ICON 44.0f
#define TITLE_HEIGHT 20.0f
#define TOAST_SECONDS 4.0
#define SLIDE_SECONDS 0.25
#define ARRIVAL_DISTANCE 3.0

enum { GOALS_WITH_CONTROLS = 5 };

static const colour_t CARD_BACKGROUND = {14, 18, 26, 195};

static void offset_to_death(const player_t *player, double offset[AXIS_COUNT]) {
    offset[AXIS_X] = player->last_death.x + 0.5 - player->saved.position[AXIS_X];
    offset[AXIS_Y] = player->last_death.y - player->saved.position[AXIS_Y];
    offset[AXIS_Z] = player->last_death.z + 0.5 - player->saved.position[AXIS_Z];
}

static bool is_at_death(const player_t *player) {
    double offset[AXIS_COUNT];
    offset_to_death(player, offset);
    return hypot(hypot(offset[AXIS_X], offset[AXIS_Z]), offset[AXIS_Y]) < ARRIVAL_DISTANCE;
}

static void note_event(guidance_t *guidance, const simulation_t *simulation,
                       const sim_event_t *event) {
    const player_t *player = simulation_first_player(simulation);
    if (event->kind == CR_EVENT_DEATH)
        guidance->leads_to_death = !simulation_rules(simulation)->keep_inventory &&
                                   player->cause_of_death != DEATH_BY_VOID;
    if (event->kind != CR_EVENT_ADVANCEMENT || guidance->toast_count == ADVANCEMENT_LIMIT) return;
    const int index = advancement_find(advancements_all(simulation), text_of(event->text));
    assert(index != NO_INDEX);
    guidance->toasts[guidance->toast_count++] = index;
}

void guidance_advance(guidance_t *guidance, const simulation_t *simulation, double seconds) {
    const player_t *player = simulation_first_player(simulation);
    if (guidance->toast_count > 0) guidance->toast_seconds += fmin(seconds, LONGEST_FRAME_SECONDS);
    if (guidance->toast_seconds > TOAST_SECONDS) {
        guidance->toast_seconds = 0;
        guidance->toast_count--;
        memmove(guidance->toasts, guidance->toasts + 1,
                (size_t)guidance->toast_count * sizeof *guidance->toasts);
    }
    for (int i = 0; i < simulation->events.count; i++)
        note_event(guidance, simulation, &simulation->events.items[i]);
    if (player_is_alive(player) && is_at_death(player)) guidance->leads_to_death = false;
}

typedef struct {
    item_t icon;
    const char *title;
    const char *text;
    colour_t background;
} card_t;

// It is as tall as its text needs. Returns its box.
static rect_t paint_card(painter_t *painter, const runner_t *runner, rect_t box, card_t card) {
    const text_style_t style = {TINY_TEXT, TEXT_COLOUR, .align = ALIGN_LEFT};
    rect_t words = {box.x + ICON + GAP, box.y + GAP, box.width - ICON - 2 * GAP, TITLE_HEIGHT};
    painter->is_muted = true;
    box.height = paint_paragraph(painter, words, style, card.text) + TITLE_HEIGHT + 2 * GAP;
    painter->is_muted = false;
    paint_box(painter, box, CORNER, card.background);
    paint_icon(painter, runner,
               (rect_t){box.x + GAP / 2, box.y + (box.height - ICON) / 2, ICON, ICON},
               stack_of(card.icon, 1));
    paint_text(painter, words, (text_style_t){SMALL_TEXT, ACCENT, .weight = WEIGHT_HEAVY},
               card.title);
    words.y += TITLE_HEIGHT;
    paint_paragraph(painter, words, style, card.text);
    return box;
}

// The direction is from where the player looks, since the game has no compass.
static path_t describe_way_to_death(const player_t *player) {
    static const char *const DIRECTIONS[] = {
        "ahead",  "ahead on the right", "to the right", "behind on the right",
        "behind", "behind on the left", "to the left",  "ahead on the left"};
    double offset[AXIS_COUNT];
    offset_to_death(player, offset);
    const double yaw = atan2(-offset[AXIS_X], offset[AXIS_Z]) * 180 / PI;
    const int eighths = (int)lround(remainder(yaw - player->saved.yaw, 360) / 45);
    const double distance = hypot(offset[AXIS_X], offset[AXIS_Z]);
    const double rise = round(offset[AXIS_Y]);
    const char *vertical = rise > 0 ? "up" : "down";
    if (distance < 2) return path_format("%.0f blocks straight %s", fabs(rise), vertical);
    const path_t way = path_format("%.0f blocks %s", distance, DIRECTIONS[eighths & 7]);
    return fabs(rise) < 2 ? way : path_format("%s, and %.0f %s", way.text, fabs(rise), vertical);
}

static void paint_controls(painter_t *painter, rect_t card, const char *controls) {
    const text_style_t style = {TINY_TEXT, TEXT_COLOUR, .align = ALIGN_CENTRE};
    const float width =
        fmaxf(paint_measure(painter, style, text_of(controls)) + 2 * GAP, card.width);
    const rect_t box = {card.x, card.y + card.height + GAP / 2, width, TITLE_HEIGHT + GAP / 2};
    paint_box(painter, box, CORNER, CARD_BACKGROUND);
    paint_text(painter, box, style, controls);
}

void guidance_paint_goals(painter_t *painter, const guidance_t *guidance, const runner_t *runner,
                          bool shows_next_goal, const char *controls) {
    const simulation_t *simulation = &runner->simulation;
    const player_t *player = runner_player(runner);
    rect_t box = {GAP, GAP, CARD_WIDTH, 0};
    if (guidance->leads_to_death) {
        const block_pos_t at = player->last_death;
        const path_t title = path_format("You died at %d, %d, %d", at.x, at.y, at.z);
        const path_t way = describe_way_to_death(player);
        const item_t icon = catalog_find(simulation->items->catalog, text_of("chest"));
        box.y +=
            paint_card(painter, runner, box, (card_t){icon, title.text, way.text, CARD_BACKGROUND})
                .height +
            GAP;
    }
    if (!shows_next_goal || !is_survival(simulation)) return;
    const int next = advancements_next(simulation, player);
    if (next == NO_INDEX) return;
    const advancement_t *goal = &advancements_all(simulation)->all[next];
    const path_t title = path_format("Next: %s", goal->title);
    box = paint_card(painter, runner, box,
                     (card_t){goal->icon, title.text, goal->text, CARD_BACKGROUND});
    if (next < GOALS_WITH_CONTROLS) paint_controls(painter, box, controls);
}

// It slides in from the right.
void guidance_paint_toast(painter_t *painter, const guidance_t *guidance, const runner_t *runner) {
    if (guidance->toast_count == 0) return;
    const advancement_t *reached = &advancements_all(&runner->simulation)->all[guidance->toasts[0]];
    const double seconds = fmin(guidance->toast_seconds, TOAST_SECONDS - guidance->toast_seconds);
    const float hidden = (float)pow(fmax(1 - seconds / SLIDE_SECONDS, 0), 2);
    const rect_t box = {painter->width - (TOAST_WIDTH + GAP) * (1 - hidden), GAP, TOAST_WIDTH, 0};
    const card_t card = {reached->icon, reached->title, "Advancement reached", BACKGROUND_COLOUR};
    paint_outline(painter, paint_card(painter, runner, box, card), CORNER, 2, ACCENT);
}
