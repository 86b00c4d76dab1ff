// Choosing, making and deleting worlds.
#include <stdio.h>
#include <string.h>

#include "apps/game/screens/screens.h"
#include "base/numbers.h"
#include "storage/level/rules.h"

#define ENTRY_HEIGHT 60.0f
#define NOTE_HEIGHT 24.0f
#define DELETE_WIDTH 92.0f
#define BODY_STYLE ((text_style_t){TEXT, TEXT_COLOUR, .align = ALIGN_LEFT})
#define NOTE_STYLE ((text_style_t){SMALL_TEXT, FAINT_TEXT_COLOUR, .align = ALIGN_LEFT})

enum { CREATE_BUTTON = 4 }; // its id in the new world form

static const char *const GENERATORS[] = {"default", "flat", "void"};

static void ask_to_delete(game_t *game, int index) {
    const char *name = game->library.worlds.items[index].name;
    const char *dependant = library_find_dependant(&game->library, name);
    game->world_to_delete = index;
    if (!dependant) {
        screen_switch(game, SCREEN_DELETE);
        return;
    }
    cr_error refusal;
    error_set(
        &refusal, CR_REFUSED,
        "\xe2\x80\x9c%s\xe2\x80\x9d holds only your changes to \xe2\x80\x9c%s\xe2\x80\x9d, and "
        "would not open without it. To be rid of both, delete the changes first.",
        dependant, name);
    screen_show_error(game, &refusal);
}

static void run_world_row(game_t *game, ui_t *ui, rect_t box, int index) {
    const library_world_t *world = &game->library.worlds.items[index];
    const rect_t delete_box = cut_right(&box, DELETE_WIDTH);
    const widget_t widget = ui_row(ui, box, "", "");
    if (widget.is_shown) {
        const rect_t words = rect_inset(box, 2 * GAP, GAP);
        paint_text(ui->painter, (rect_t){words.x, words.y, words.width, words.height / 2},
                   (text_style_t){TEXT, TEXT_COLOUR, .weight = WEIGHT_HEAVY}, world->name);
        paint_text(ui->painter,
                   (rect_t){words.x, words.y + words.height / 2, words.width, words.height / 2},
                   NOTE_STYLE, world->summary);
    }
    if (widget.is_chosen)
        screen_open_world(game, path_format("%s/%s", game->library.saves_folder.text, world->name));
    if (ui_button(ui, delete_box, "Delete", BUTTON_PLAIN)) ask_to_delete(game, index);
}

void worlds_screen(game_t *game, ui_t *ui) {
    const int count = game->library.worlds.count;
    rect_t area = ui_panel(ui, "Worlds", 700,
                           2 * (MARGIN + ROW + GAP) + GAP + NOTE_HEIGHT +
                               (float)clamp_int(count, 2, 6) * (ENTRY_HEIGHT + GAP));
    const rect_t buttons = cut_bottom(&area, ROW);
    paint_text(ui->painter, cut_bottom(&area, NOTE_HEIGHT - GAP), NOTE_STYLE,
               path_format("To play a Minecraft world, copy its folder into %s",
                           game->library.saves_folder.text)
                   .text);
    ui_list_t list = {area, ENTRY_HEIGHT + GAP, count, .first_row = &game->form.first_row};
    ui_list_begin(ui, &list);
    for (int i = 0; i < count; i++) run_world_row(game, ui, ui_list_row(&list, i), i);
    ui_list_end(ui, &list);
    if (count == 0)
        paint_text(ui->painter, area,
                   (text_style_t){TEXT, FAINT_TEXT_COLOUR, .align = ALIGN_CENTRE},
                   "There are no worlds yet.");
    if (ui_button(ui, column_of(buttons, 0, 2), "New world", BUTTON_PRIMARY))
        screen_switch(game, SCREEN_NEW_WORLD);
    if (ui_button(ui, column_of(buttons, 1, 2), "Back", BUTTON_PLAIN) || ui_take_key(ui, MENU_BACK))
        screen_switch(game, SCREEN_TITLE);
}

void new_world_prefill(game_t *game) {
    const options_t *options = game->options;
    game->form.rules = options->has_game_mode ? options->rules : rules_default(CR_SURVIVAL);
    if (options->has_seed)
        snprintf(game->form.seed, sizeof game->form.seed, "%lld", (long long)options->world.seed);
    for (int i = 0; i < COUNT_OF(GENERATORS); i++)
        if (!strcmp(options->world.generator, GENERATORS[i])) game->form.generator = i;
}

static void create_world(game_t *game) {
    const form_t form = game->form;
    options_t *options = screen_open_world(game, library_new_folder(&game->library, form.name));
    options->has_seed = true;
    options->world.seed = seed_from_text(form.seed);
    options->world.generator = GENERATORS[form.generator];
    options->rules = form.rules;
}

void new_world_screen(game_t *game, ui_t *ui) {
    static const char *const GENERATOR_LABELS[COUNT_OF(GENERATORS)] = {"Mountains and seas", "Flat",
                                                                       "Void"};
    form_t *form = &game->form;
    if (form->shows_rules) {
        form->shows_rules = !run_rules_panel(game, ui);
        if (!form->shows_rules) ui_set_focus(ui, CREATE_BUTTON);
        return;
    }
    rect_t area = ui_panel(ui, "New world", 600, 3 * MARGIN + 6 * (ROW + GAP) + GAP);
    bool creates = ui_field(ui, cut_top(&area, ROW),
                            (field_t){"Name", "New world", form->name, .size = sizeof form->name});
    creates |= ui_field(ui, cut_top(&area, ROW),
                        (field_t){"Seed", "Any number or words; random if empty", form->seed,
                                  .size = sizeof form->seed});
    ui_choice(ui, cut_top(&area, ROW), "Land", GENERATOR_LABELS, COUNT_OF(GENERATOR_LABELS),
              &form->generator);
    run_game_mode_choice(ui, &area, &form->rules);
    const rect_t buttons = cut_bottom(&area, ROW);
    assert(ui->next == CREATE_BUTTON);
    creates |= ui_button(ui, column_of(buttons, 0, 3), "Create", BUTTON_PRIMARY);
    if (ui_button(ui, column_of(buttons, 1, 3), "Rules", BUTTON_PLAIN)) {
        form->shows_rules = true;
        ui_reset(ui);
    }
    if (ui_button(ui, column_of(buttons, 2, 3), "Back", BUTTON_PLAIN) || ui_take_key(ui, MENU_BACK))
        screen_switch(game, game->library.worlds.count > 0 ? SCREEN_WORLDS : SCREEN_TITLE);
    if (creates) create_world(game);
}

// A panel that is as tall as its message needs. Returns the row for its buttons.
static rect_t show_message(ui_t *ui, const char *heading, const char *message) {
    const float width = 560;
    const bool was_muted = ui->painter->is_muted;
    ui->painter->is_muted = true;
    const float height =
        paint_paragraph(ui->painter, (rect_t){.width = width - 2 * MARGIN}, BODY_STYLE, message);
    ui->painter->is_muted = was_muted;
    rect_t area = ui_panel(ui, heading, width, height + 2 * (MARGIN + ROW + GAP) + 2 * GAP);
    paint_paragraph(ui->painter, area, BODY_STYLE, message);
    return cut_bottom(&area, ROW);
}

// The focus starts on the button that keeps the world.
void delete_screen(game_t *game, ui_t *ui) {
    const char *name = game->library.worlds.items[game->world_to_delete].name;
    const rect_t buttons = show_message(
        ui, "Delete this world?",
        path_format("\xe2\x80\x9c%s\xe2\x80\x9d and everything built in it will be gone for good.",
                    name)
            .text);
    const bool keeps = ui_button(ui, column_of(buttons, 0, 2), "Keep it", BUTTON_PLAIN) ||
                       ui_take_key(ui, MENU_BACK);
    const bool deletes = ui_button(ui, column_of(buttons, 1, 2), "Delete it", BUTTON_DANGER);
    cr_error error;
    if (deletes && !library_delete(&game->library, name, &error)) screen_show_error(game, &error);
    else if (deletes || keeps) screen_switch(game, SCREEN_WORLDS);
}

void error_screen(game_t *game, ui_t *ui) {
    const rect_t buttons = show_message(ui, "That did not work", game->error.message);
    if (ui_button(ui, buttons, "Back", BUTTON_PLAIN) || ui_take_key(ui, MENU_BACK))
        screen_switch(game, SCREEN_WORLDS);
}
