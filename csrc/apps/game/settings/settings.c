#include "apps/game/settings/settings.h"

#include "base/numbers.h"
#include "render/graphics.h"
#include "view/view.h"

enum { SOFTWARE_DISTANCE = 8, GPU_DISTANCE = 16 };

typedef struct {
    const char *name;
    size_t offset;
    int least, most; // 0 and 1 for a switch
} own_setting_t;

#define FIELD(name) #name, offsetof(settings_t, name)

static const own_setting_t OWN[] = {
    {FIELD(distance), 1, VIEW_DISTANCE_LIMIT},
    {FIELD(vsync), 0, 1},
    {FIELD(frame_cap), 0, 1000},
    {FIELD(fullscreen), 0, 1},
    {FIELD(sensitivity), 1, 1000},
    {FIELD(music_volume), 0, 100},
    {FIELD(effects_volume), 0, 100},
    {FIELD(interface_scale), 50, 200},
    {FIELD(invert_mouse), 0, 1},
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
    };
    settings.graphics.outline = true;
    if (is_software) graphics_use_preset(&settings.graphics, CR_PRESET_LOW);
    for (int control = 0; control < CONTROL_COUNT; control++)
        settings.buttons[control] = BINDINGS[control].usual_button;
    return settings;
}

static bool set_own(settings_t *settings, const own_setting_t *setting, text_t value,
                    cr_error *error) {
    int64_t number = text_equals(value, "on");
    if (setting->most == 1 && !number && !text_equals(value, "off"))
        return fail(error, CR_BAD_ARGUMENT, "the setting %s must be off or on, not '%.*s'",
                    setting->name, TEXT_ARGS(value));
    if (setting->most > 1 &&
        (!text_to_integer(value, 10, &number) || number < setting->least || number > setting->most))
        return fail(error, CR_BAD_ARGUMENT,
                    "the setting %s must be a whole number from %d to %d, not '%.*s'",
                    setting->name, setting->least, setting->most, TEXT_ARGS(value));
    *(int32_t *)((char *)settings + setting->offset) = (int32_t)number;
    return true;
}

static bool set_button(settings_t *settings, int control, text_t value, cr_error *error) {
    int button = NO_BUTTON;
    if (!button_find(value, &button))
        return fail(error, CR_BAD_ARGUMENT,
                    "the setting %s must be a key such as w, f5, left_shift, mouse_left or none, "
                    "not '%.*s'",
                    BINDINGS[control].setting, TEXT_ARGS(value));
    settings->buttons[control] = button;
    return true;
}

// The error lists the renderer's settings so far.
static bool refuse_name(text_t name, cr_error *error) {
    spelling_t spelling = spelling_start(name);
    for (int i = 0; i < COUNT_OF(OWN); i++) spelling_offer(&spelling, OWN[i].name);
    for (int i = 0; i < CONTROL_COUNT; i++) spelling_offer(&spelling, BINDINGS[i].setting);
    graphics_offer_names(&spelling);
    if (spelling.nearest)
        return fail(error, CR_BAD_ARGUMENT, "no setting '%.*s'%s", TEXT_ARGS(name),
                    spelling_hint(&spelling).text);
    path_t all = path_format("%s; and the game's", error->message);
    for (int i = 0; i < COUNT_OF(OWN); i++) all = path_format("%s %s,", all.text, OWN[i].name);
    return fail(error, CR_BAD_ARGUMENT, "%s and keys such as key_jump", all.text);
}

bool settings_set(settings_t *settings, setting_pair_t pair, cr_error *error) {
    for (int i = 0; i < COUNT_OF(OWN); i++)
        if (text_equals(pair.name, OWN[i].name))
            return set_own(settings, &OWN[i], pair.value, error);
    for (int control = 0; control < CONTROL_COUNT; control++)
        if (text_equals(pair.name, BINDINGS[control].setting))
            return set_button(settings, control, pair.value, error);
    return graphics_set(&settings->graphics, pair.name, pair.value, error) ||
           (!graphics_has_setting(pair.name) && refuse_name(pair.name, error));
}
