// The title screen.
#include "apps/game/screens/screens.h"
#include "base/numbers.h"

#define WIDTH 320.0f
#define BUTTON_HEIGHT 46.0f
#define LOGO_SIZE 84.0f

enum { VOLUME_STEP = 5 };

// The left and right keys work the volume wherever the focus is.
static void run_volume(game_t *game, ui_t *ui, rect_t box) {
    const int before = game->preferences.now.music_volume;
    const int step =
        ui_take_key(ui, MENU_RIGHT) ? VOLUME_STEP : -VOLUME_STEP * ui_take_key(ui, MENU_LEFT);
    int volume = clamp_int(before + step, 0, 100);
    ui_slider(ui, box, "Music", (range_t){0, 100, VOLUME_STEP, "%", "Off"}, &volume);
    if (volume != before)
        preferences_change(&game->preferences, "music_volume", path_format("%d", volume).text);
}

void title_screen(game_t *game, ui_t *ui) {
    painter_t *painter = ui->painter;
    const library_t *library = &game->library;
    const float height = LOGO_SIZE + MARGIN + 5 * (BUTTON_HEIGHT + GAP) + 2 * GAP;
    const rect_t band = {fminf(painter->width / 14, 2 * ROW), 0, WIDTH + 2 * MARGIN,
                         painter->height};
    rect_t area = {band.x + MARGIN, (painter->height - height) / 2 - GAP, WIDTH, height};
    paint_box(painter, band, 0, colour_faded(PANEL, 0.72));
    paint_text(painter, cut_top(&area, LOGO_SIZE + MARGIN),
               (text_style_t){LOGO_SIZE, TEXT_COLOUR, ALIGN_CENTRE, WEIGHT_HEAVY, true}, "Craton");

    const char *latest = library->worlds.count > 0 ? library->worlds.items[0].name : NULL;
    if (ui_button(ui, cut_top(&area, BUTTON_HEIGHT),
                  latest ? path_format("Play %s", latest).text : "New world", BUTTON_PRIMARY)) {
        if (latest)
            screen_open_world(game, path_format("%s/%s", library->saves_folder.text, latest));
        else screen_switch(game, SCREEN_NEW_WORLD);
    }
    if (ui_button(ui, cut_top(&area, BUTTON_HEIGHT), "Worlds", BUTTON_PLAIN))
        screen_switch(game, SCREEN_WORLDS);
    if (ui_button(ui, cut_top(&area, BUTTON_HEIGHT), "Settings", BUTTON_PLAIN))
        screen_switch(game, SCREEN_SETTINGS);
    if (ui_button(ui, cut_top(&area, BUTTON_HEIGHT), "Quit", BUTTON_PLAIN))
        game->pending_action = PENDING_QUIT;
    cut_top(&area, GAP);
    run_volume(game, ui, cut_top(&area, ROW));
    paint_text(painter, (rect_t){area.x, painter->height - ROW, WIDTH, ROW},
               (text_style_t){SMALL_TEXT, FAINT_TEXT_COLOUR, .align = ALIGN_CENTRE},
               path_format("Version %s", cr_version()).text);
}
