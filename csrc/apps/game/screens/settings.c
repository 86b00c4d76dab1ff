// The settings screen. Each change goes through the preferences as text, like a line of the
// settings file.
#include <string.h>

#include "apps/game/screens/screens.h"
#include "apps/game/worlds/session_packs.h"
#include "base/numbers.h"
#include "render/graphics.h"

enum { TAB_GRAPHICS, TAB_GENERAL, TAB_KEYS, TAB_PACKS, TAB_COUNT, MAX_ROWS = 10 };

typedef struct {
    const char *label;
    const char *name;
    size_t offset;
    range_t range;            // of a slider
    const char *const *words; // of a choice; with neither, it is a switch
    int word_count;
} setting_row_t;

#define SETTING(name) #name, offsetof(settings_t, name)
#define GRAPHICS(name) #name, offsetof(settings_t, graphics.name)
#define ONE_OF(list) .words = (list), .word_count = COUNT_OF(list)
#define SWITCH .words = NULL

static const setting_row_t GRAPHICS_ROWS[] = {
    {"View distance", SETTING(distance), .range = {2, VIEW_DISTANCE_LIMIT, 1, " chunks", NULL}},
    {"Field of view", GRAPHICS(fov), .range = {40, 120, 1, "\xc2\xb0", NULL}},
    {"Quality", GRAPHICS(preset), ONE_OF(PRESET_NAMES)},
    {"Distant land, in blocks", GRAPHICS(far_distance),
     .range = {0, FAR_DISTANCE_LIMIT, 512, "", "Off"}},
    {"Shadows", GRAPHICS(shadows), SWITCH},
    {"Water reflects", GRAPHICS(reflections), ONE_OF(REFLECTION_NAMES)},
    {"Clouds", GRAPHICS(clouds), SWITCH},
    {"Smooth edges", GRAPHICS(antialiasing), SWITCH},
    {"Full screen", SETTING(fullscreen), SWITCH},
    {"Vsync", SETTING(vsync), SWITCH},
    {"Frame cap", SETTING(frame_cap), .range = {0, 240, 10, " fps", "None"}},
};

static const setting_row_t GENERAL_ROWS[] = {
    {"Music", SETTING(music_volume), .range = {0, 100, 5, "%", "Off"}},
    {"Sounds", SETTING(effects_volume), .range = {0, 100, 5, "%", "Off"}},
    {"Sensitivity", SETTING(sensitivity), .range = {10, 300, 5, "%", NULL}},
    {"Invert looking up and down", SETTING(invert_mouse), SWITCH},
};

static const setting_row_t GOALS_ROW = {"Show the next goal in survival", SETTING(goals), SWITCH};

static int value_of(const settings_t *settings, const setting_row_t *row) {
    if (row->offset == offsetof(settings_t, graphics.fov))
        return (int)lround(settings->graphics.fov);
    return *(const int32_t *)((const char *)settings + row->offset);
}

static void run_row(preferences_t *preferences, ui_t *ui, rect_t box, const setting_row_t *row) {
    int value = value_of(&preferences->now, row);
    bool is_on = value;
    if (row->range.step) {
        if (ui_slider(ui, box, row->label, row->range, &value))
            preferences_change(preferences, row->name, path_format("%d", value).text);
    } else if (row->words) {
        if (ui_choice(ui, box, row->label, row->words, row->word_count, &value))
            preferences_change(preferences, row->name, row->words[value]);
    } else if (ui_switch(ui, box, row->label, &is_on)) {
        preferences_change(preferences, row->name, is_on ? "on" : "off");
    }
}

// This is a choice and not a slider, since a slider would be rescaled from under the cursor as it
// was dragged.
static void run_interface_scale(preferences_t *preferences, ui_t *ui, rect_t box) {
    static const char *const SIZES[] = {"50%", "75%", "100%", "125%", "150%"};
    int index = clamp_int((preferences->now.interface_scale - 38) / 25, 0, COUNT_OF(SIZES) - 1);
    if (ui_choice(ui, box, "Interface size", SIZES, COUNT_OF(SIZES), &index))
        preferences_change(preferences, "interface_scale", path_format("%d", 50 + 25 * index).text);
}

// If another control had the button, the two swap, so that no control is left unbound.
static void rebind(preferences_t *preferences, control_t control, int button) {
    const int old = preferences->now.buttons[control];
    for (control_t other = 0; other < CONTROL_COUNT; other++) {
        if (other == control || preferences->now.buttons[other] != button) continue;
        preferences_change(preferences, BINDINGS[other].setting, button_name(old).text);
        show_hint("%s is now on %s", BINDINGS[other].label, button_label(old).text);
    }
    preferences_change(preferences, BINDINGS[control].setting, button_name(button).text);
}

static void await_button(game_t *game, ui_t *ui) {
    const window_event_t event = ui->event;
    if (event.kind == WINDOW_PRESS && (ui->key == MENU_BACK || button_name(event.button).text[0])) {
        if (ui->key != MENU_BACK)
            rebind(&game->preferences, game->form.rebinding - 1, event.button);
        game->form.rebinding = 0;
    }
    ui_take_event(ui);
}

static void run_keys(game_t *game, ui_t *ui, const ui_list_t *list) {
    for (int control = 0; control < CONTROL_COUNT; control++) {
        const button_name_t key = button_label(game->preferences.now.buttons[control]);
        const char *shown = game->form.rebinding == control + 1 ? "Press a key, or Esc" : key.text;
        if (ui_row(ui, ui_list_row(list, control), BINDINGS[control].label, shown).is_chosen)
            game->form.rebinding = control + 1;
    }
    if (!ui_button(ui, ui_list_row(list, CONTROL_COUNT), "Go back to the usual keys", BUTTON_PLAIN))
        return;
    for (int control = 0; control < CONTROL_COUNT; control++)
        preferences_change(&game->preferences, BINDINGS[control].setting, NULL);
}

// With no list, the rows are only counted. The world's own packs come after the library's.
static int run_packs(game_t *game, ui_t *ui, const ui_list_t *list) {
    preferences_t *preferences = &game->preferences;
    int rows = 0;
    for (; rows < game->library.packs.count; rows++) {
        const char *name = game->library.packs.items[rows];
        bool is_on = false;
        for (int i = 0; i < preferences->packs.count; i++)
            is_on |= !strcmp(name, preferences->packs.items[i]);
        if (list && ui_switch(ui, ui_list_row(list, rows), name, &is_on) &&
            (!is_on ||
             is_usable_pack(path_format("%s/%s", game->library.packs_folder.text, name).text))) {
            preferences_switch_pack(preferences, name, is_on);
            game->has_new_packs = true;
        }
    }
    const name_list_t *own = game->session.kind == SESSION_PLAY
                                 ? &game->session.world->save->pack_paths
                                 : &(name_list_t){0};
    for (int i = 0; i < min_int(own->count, PACK_LIMIT); i++) {
        if (is_library_pack(&game->library, own->items[i])) continue;
        bool is_on = true;
        const path_t label =
            path_format("%.*s, of this world", TEXT_ARGS(path_name(own->items[i])));
        if (list && ui_switch(ui, ui_list_row(list, rows), label.text, &is_on))
            game->dropped_packs |= UINT64_C(1) << i;
        rows++;
    }
    return rows;
}

static void run_tab(game_t *game, ui_t *ui, rect_t area) {
    const int tab = game->form.tab;
    if (tab == TAB_PACKS) {
        const path_t note = path_format("Put resource packs, as folders or zips, in %s. The one "
                                        "that was switched on last wins.",
                                        game->library.packs_folder.text);
        cut_top(&area,
                paint_paragraph(ui->painter, area,
                                (text_style_t){SMALL_TEXT, FAINT_TEXT_COLOUR, .align = ALIGN_LEFT},
                                note.text));
    }
    const int counts[TAB_COUNT] = {COUNT_OF(GRAPHICS_ROWS), COUNT_OF(GENERAL_ROWS) + 2,
                                   CONTROL_COUNT + 1, run_packs(game, ui, NULL)};
    ui_list_t list = {area, ROW + GAP, counts[tab], .first_row = &game->form.first_row};
    ui_list_begin(ui, &list);
    for (int i = 0; tab == TAB_GRAPHICS && i < COUNT_OF(GRAPHICS_ROWS); i++)
        run_row(&game->preferences, ui, ui_list_row(&list, i), &GRAPHICS_ROWS[i]);
    for (int i = 0; tab == TAB_GENERAL && i < COUNT_OF(GENERAL_ROWS); i++)
        run_row(&game->preferences, ui, ui_list_row(&list, i), &GENERAL_ROWS[i]);
    if (tab == TAB_GENERAL) {
        run_interface_scale(&game->preferences, ui, ui_list_row(&list, COUNT_OF(GENERAL_ROWS)));
        run_row(&game->preferences, ui, ui_list_row(&list, COUNT_OF(GENERAL_ROWS) + 1), &GOALS_ROW);
    }
    if (tab == TAB_KEYS) run_keys(game, ui, &list);
    if (tab == TAB_PACKS) run_packs(game, ui, &list);
    ui_list_end(ui, &list);
}

void settings_screen(game_t *game, ui_t *ui) {
    static const char *const TABS[TAB_COUNT] = {"Graphics", "General", "Keys", "Packs"};
    if (game->form.rebinding) await_button(game, ui);
    const float frame_height = 2 * MARGIN + 3 * ROW + 4 * GAP;
    const int rows =
        clamp_int((int)((ui->painter->height - frame_height - 2 * GAP) / (ROW + GAP)), 1, MAX_ROWS);
    rect_t area = ui_panel(ui, "Settings", 640, frame_height + (float)rows * (ROW + GAP));
    const rect_t tabs = cut_top(&area, ROW);
    cut_top(&area, 0);
    const rect_t done = cut_bottom(&area, ROW);
    for (int tab = 0; tab < TAB_COUNT; tab++) {
        if (!ui_button(ui, column_of(tabs, tab, TAB_COUNT), TABS[tab],
                       tab == game->form.tab ? BUTTON_SELECTED : BUTTON_PLAIN))
            continue;
        game->form.tab = tab;
        game->form.first_row = 0;
        library_scan(&game->library);
        cr_error ignored; // the player can make it too
        if (tab == TAB_PACKS) folder_make(game->library.packs_folder.text, &ignored);
    }
    run_tab(game, ui, area);
    if (ui_button(ui, done, "Done", BUTTON_PRIMARY) || ui_take_key(ui, MENU_BACK))
        screen_switch(game, game->session.kind >= SESSION_PLAY ? SCREEN_PAUSED : SCREEN_TITLE);
}
