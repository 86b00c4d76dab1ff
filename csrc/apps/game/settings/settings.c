#include "apps/game/settings/settings.h"

#include "base/numbers.h"
#include "render/graphics.h"
#include "view/view.h"

enum { SOFTWARE_DISTANCE = 8, GPU_DISTANCE = 16 };

typedef struct {
    const char *name;
    size_t offset;
    int min, max; // 0 and 1 for a switch
} game_setting_t;

#define FIELD(name) #name, offsetof(settings_t, name)

static const game_setting_t GAME_SETTINGS[] = {
    {FIELD(distance), 1, VIEW_DISTANCE_LIMIT},
    {FIELD(vsync), 0, 1},
    {FIELD(frame_cap), 0, 1000},
    {FIELD(fullscreen), 0, 1},
    {FIELD(sensitivity), 1, 1000},
    {FIELD(music_volume), 0, 100},
    {FIELD(effects_volume), 0, 100},
    {FIELD(interface_scale), 50, 200},
    {FIELD(invert_mouse), 0, 1},
    {FIELD(goals), 0, 1},
};

settings_t settings_default(bool is_software) {
    settings_t settings = {
        .graphics = graphics_default(),
        .distance = is_software ? SOFTWARE_DISTANCE : GPU_DISTANCE,
        .vsync = true,
        .sensitivity = 100,
        .music_volume = 50,
        .effects_volume = 80,
        .interface_scale = 100,
        .goals = true,
    };
    settings.graphics.outline = true;
    if (is_software) graphics_use_preset(&settings.graphics, CR_PRESET_LOW);
    for (int control = 0; control < CONTROL_COUNT; control++)
        settings.buttons[control] = BINDINGS[control].default_button;
    return settings;
}

static bool set_game_setting(settings_t *settings, const game_setting_t *setting, text_t value,
                             cr_error *error) {
    int32_t *field = (int32_t *)((char *)settings + setting->offset);
    const bool is_switch = setting->max == 1;
    if (is_switch) {
        if (!text_equals(value, "on") && !text_equals(value, "off"))
            return fail(error, CR_BAD_ARGUMENT, "the setting %s must be off or on, not '%.*s'",
                        setting->name, TEXT_ARGS(value));
        *field = text_equals(value, "on");
        return true;
    }
    int64_t number = 0;
    if (!text_to_integer(value, 10, &number) || number < setting->min || number > setting->max)
        return fail(error, CR_BAD_ARGUMENT,
                    "the setting %s must be a whole number from %d to %d, not '%.*s'",
                    setting->name, setting->min, setting->max, TEXT_ARGS(value));
    *field = (int32_t)number;
    return true;
}

static bool set_button(settings_t *settings, int control, text_t value, cr_error *error) {
    int button = NO_BUTTON;
    if (!button_find(value, &button))
        return fail(error, CR_BAD_ARGUMENT,
                    "the setting %s must be a key such as w, f5, left_shift, mouse_left or none, "
                    "not '%.*s'",
                    BINDINGS[control].setting, TEXT_ARGS(value));
    // A key that the player gives to another control must not also throw items or open a screen.
    if (settings->buttons[CONTROL_DROP] == button) settings->buttons[CONTROL_DROP] = NO_BUTTON;
    if (settings->buttons[CONTROL_ADVANCEMENTS] == button)
        settings->buttons[CONTROL_ADVANCEMENTS] = NO_BUTTON;
    settings->buttons[control] = button;
    return true;
}

// On entry, the error's message lists the renderer's settings.
static bool fail_unknown_name(text_t name, cr_error *error) {
    suggester_t spelling = suggester_start(name);
    for (int i = 0; i < COUNT_OF(GAME_SETTINGS); i++)
        suggester_add(&spelling, GAME_SETTINGS[i].name);
    for (int i = 0; i < CONTROL_COUNT; i++) suggester_add(&spelling, BINDINGS[i].setting);
    graphics_offer_names(&spelling);
    if (spelling.nearest)
        return fail(error, CR_BAD_ARGUMENT, "no setting '%.*s'%s", TEXT_ARGS(name),
                    suggester_message(&spelling).text);
    path_t all = path_format("%s; and the game's", error->message);
    for (int i = 0; i < COUNT_OF(GAME_SETTINGS); i++)
        all = path_format("%s %s,", all.text, GAME_SETTINGS[i].name);
    return fail(error, CR_BAD_ARGUMENT, "%s and keys such as key_jump", all.text);
}

bool settings_set(settings_t *settings, setting_pair_t pair, cr_error *error) {
    for (int i = 0; i < COUNT_OF(GAME_SETTINGS); i++)
        if (text_equals(pair.name, GAME_SETTINGS[i].name))
            return set_game_setting(settings, &GAME_SETTINGS[i], pair.value, error);
    for (int control = 0; control < CONTROL_COUNT; control++)
        if (text_equals(pair.name, BINDINGS[control].setting))
            return set_button(settings, control, pair.value, error);
    if (graphics_set(&settings->graphics, pair.name, pair.value, error)) return true;
    if (graphics_has_setting(pair.name)) return false; // the value is wrong, as the error says
    return fail_unknown_name(pair.name, error);
}
