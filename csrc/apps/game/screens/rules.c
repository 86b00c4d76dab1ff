// Choosing the game mode and the rules, for a new world or for the one that is being played.
#include "storage/level/rules.h"

#include "apps/game/screens/screens.h"
#include "base/numbers.h"
#include "sim/daylight.h"

enum { TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND, MAX_ROWS = 10, SLIDER_COUNT = 2 };

#define RULE(name) offsetof(cr_rules, name)

static const struct {
    const char *label;
    size_t offset;
} SWITCHES[] = {
    {"You can be hurt, and grow hungry in survival", RULE(damage)},
    {"You keep your items when you die", RULE(keep_inventory)},
    {"Plants grow, and leaves decay", RULE(growth)},
    {"Fire spreads and burns out", RULE(fire)},
    {"Ice slides, soul sand slows, and slime bounces", RULE(surfaces)},
    {"Chests, furnaces, beds, signs and TNT work", RULE(interactions)},
    {"You always respawn on safe ground", RULE(safe_respawn)},
    {"Falling out of the world kills you", RULE(void_damage)},
};

void run_game_mode_choice(ui_t *ui, rect_t *area, cr_rules *rules) {
    static const char *const NOTES[] = {
        [CR_CREATIVE] = "Build freely, with every block and item. You can fly.",
        [CR_SURVIVAL] =
            "Start with empty hands. Gather, craft tools, grow your food and build a home.",
    };
    int mode = (int)rules->game_mode;
    if (ui_choice(ui, cut_top(area, ROW), "Game mode", GAME_MODE_NAMES, COUNT_OF(GAME_MODE_NAMES),
                  &mode))
        *rules = rules_with_mode(*rules, (cr_game_mode)mode);
    paint_text(ui->painter, rect_inset(cut_top(area, MARGIN), GAP, 0),
               (text_style_t){SMALL_TEXT, FAINT_TEXT_COLOUR, .align = ALIGN_LEFT}, NOTES[mode]);
}

// A length that is no whole number of minutes stays as it is until the slider is moved.
static void run_day_length(ui_t *ui, rect_t box, cr_rules *rules) {
    int minutes = (int)ceil((double)rules->day_length / TICKS_PER_MINUTE);
    if (ui_slider(ui, box, "Length of a day", (range_t){0, 60, 1, " min", "Endless"}, &minutes))
        rules->day_length = minutes * TICKS_PER_MINUTE;
}

bool run_rules_panel(game_t *game, ui_t *ui) {
    cr_rules *rules = &game->form.rules;
    const float frame_height = 3 * MARGIN + 3 * ROW + 3 * GAP;
    const int rows =
        clamp_int((int)((ui->painter->height - frame_height - 2 * GAP) / (ROW + GAP)), 1, MAX_ROWS);
    rect_t area = ui_panel(ui, "Mode and rules", 640, frame_height + (float)rows * (ROW + GAP));
    const rect_t done = cut_bottom(&area, ROW);
    run_game_mode_choice(ui, &area, rules);
    ui_list_t list = {area, ROW + GAP, COUNT_OF(SWITCHES) + SLIDER_COUNT,
                      .first_row = &game->form.first_row};
    ui_list_begin(ui, &list);
    int row = 0;
    for (; row < COUNT_OF(SWITCHES); row++)
        ui_switch(ui, ui_list_row(&list, row), SWITCHES[row].label,
                  (bool *)((char *)rules + SWITCHES[row].offset));
    run_day_length(ui, ui_list_row(&list, row++), rules);
    const range_t distances = {CR_SIMULATION_DISTANCE_MIN, CR_SIMULATION_DISTANCE_MAX, 1, " chunks",
                               NULL};
    ui_slider(ui, ui_list_row(&list, row), "Things happen within", distances,
              &rules->simulation_distance);
    ui_list_end(ui, &list);
    return ui_button(ui, done, "Done", BUTTON_PRIMARY) || ui_take_key(ui, MENU_BACK);
}

void rules_screen_leave(game_t *game) {
    assert(game->screen == SCREEN_RULES);
    simulation_t *simulation = &game->session.runner.simulation;
    simulation_set_rules(simulation, &game->form.rules);
    if (is_survival(simulation) && game->screen_to_resume == SCREEN_BLOCKS)
        game->screen_to_resume = SCREEN_PLAYING;
    screen_switch(game, SCREEN_PAUSED);
}

// The rules apply on leaving, so that trying the other mode and going back changes nothing.
void rules_screen(game_t *game, ui_t *ui) {
    if (run_rules_panel(game, ui)) rules_screen_leave(game);
}
