#include "render/graphics.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "view/lod/terrain_lod.h"

enum { NARROWEST_FOV = 1, WIDEST_FOV = 170, FARTHEST = 1024, LIST_SIZE = 320 };

static const char *const SWITCH[] = {"off", "on"};
const char *const PRESET_NAMES[] = {"low", "medium", "high"};
const char *const REFLECTION_NAMES[] = {"off", "sky", "waves", "land"};
static const char *const DEBUG_VIEWS[DEBUG_VIEW_COUNT] = {"off", "chunks", "wireframe", "light",
                                                          "cascades"};

typedef struct {
    const char *name;
    size_t offset;
    const char *const *words; // the names of its values, or NULL for a number
    int least, most;
    int by_preset[COUNT_OF(PRESET_NAMES)];
} setting_t;

#define FIELD(name) #name, offsetof(cr_graphics, name)
#define ONE_OF(words) words, 0, COUNT_OF(words) - 1
#define NUMBER(least, most) NULL, least, most

static const setting_t SETTINGS[] = {
    {FIELD(preset), ONE_OF(PRESET_NAMES), {CR_PRESET_LOW, CR_PRESET_MEDIUM, CR_PRESET_HIGH}},
    {FIELD(shadows), ONE_OF(SWITCH), {false, true, true}},
    {FIELD(shadow_size), NUMBER(256, 8192), {1024, 1024, 2048}},
    {FIELD(shadow_distance), NUMBER(16, FARTHEST), {64, 128, 192}},
    {FIELD(leaf_distance), NUMBER(0, FARTHEST), {8, 48, 128}},
    {FIELD(detail_distance), NUMBER(0, FARTHEST), {16, 256, FARTHEST}},
    {FIELD(plant_distance), NUMBER(0, FARTHEST), {40, 96, 256}},
    {FIELD(far_distance), NUMBER(0, FAR_DISTANCE_LIMIT), {0, 2048, FAR_DISTANCE_LIMIT}},
    {FIELD(antialiasing), ONE_OF(SWITCH), {false, true, true}},
    {FIELD(smooth_mipmaps), ONE_OF(SWITCH), {false, true, true}},
    {FIELD(fine_sky), ONE_OF(SWITCH), {false, true, true}},
    {FIELD(clouds), ONE_OF(SWITCH), {true, true, true}},
    {FIELD(reflections),
     ONE_OF(REFLECTION_NAMES),
     {CR_REFLECT_SKY, CR_REFLECT_WAVES, CR_REFLECT_LAND}},
    {FIELD(stars), ONE_OF(SWITCH), {true, true, true}},
    {FIELD(distortion), ONE_OF(SWITCH), {false, true, true}},
    // Presets leave these alone.
    {FIELD(fog), ONE_OF(SWITCH), {0}},
    {FIELD(outline), ONE_OF(SWITCH), {0}},
    {FIELD(culling), ONE_OF(SWITCH), {0}},
    {FIELD(debug), ONE_OF(DEBUG_VIEWS), {0}},
};

static int32_t *field_of(cr_graphics *graphics, const setting_t *setting) {
    return (int32_t *)((char *)graphics + setting->offset);
}

static bool follows_presets(const setting_t *setting) {
    return setting->offset < offsetof(cr_graphics, fog) ||
           setting->offset == offsetof(cr_graphics, far_distance);
}

void graphics_use_preset(cr_graphics *graphics, int preset) {
    for (const setting_t *setting = SETTINGS; follows_presets(setting); setting++)
        *field_of(graphics, setting) = setting->by_preset[preset];
}

static const setting_t *find_setting(text_t name) {
    for (const setting_t *setting = SETTINGS; setting < SETTINGS + COUNT_OF(SETTINGS); setting++)
        if (text_equals(name, setting->name)) return setting;
    return NULL;
}

bool graphics_has_setting(text_t name) { return text_equals(name, "fov") || find_setting(name); }

bool graphics_preset_sets(text_t name) {
    const setting_t *setting = find_setting(name);
    return setting && follows_presets(setting);
}

cr_graphics graphics_default(void) {
    cr_graphics graphics = {.fog = true, .culling = true, .fov = 70};
    graphics_use_preset(&graphics, CR_PRESET_HIGH);
    return graphics;
}

static void add_to_list(char list[LIST_SIZE], const char *separator, const char *word) {
    const size_t length = strlen(list);
    snprintf(list + length, LIST_SIZE - length, "%s%s", length ? separator : "", word);
}

static bool refuse_name(text_t name, cr_error *error) {
    char names[LIST_SIZE] = "";
    for (int i = 0; i < COUNT_OF(SETTINGS); i++) add_to_list(names, ", ", SETTINGS[i].name);
    return fail(error, CR_BAD_ARGUMENT, "no setting '%.*s'; there are %s and fov", TEXT_ARGS(name),
                names);
}

static bool refuse_value(const setting_t *setting, text_t value, cr_error *error) {
    if (!setting->words)
        return fail(error, CR_BAD_ARGUMENT,
                    "the setting %s must be a whole number from %d to %d, not '%.*s'",
                    setting->name, setting->least, setting->most, TEXT_ARGS(value));
    char words[LIST_SIZE] = "";
    for (int i = 0; i <= setting->most; i++)
        add_to_list(words, i == setting->most ? " or " : ", ", setting->words[i]);
    return fail(error, CR_BAD_ARGUMENT, "the setting %s must be %s, not '%.*s'", setting->name,
                words, TEXT_ARGS(value));
}

static bool read_value(const setting_t *setting, text_t text, int64_t *value) {
    if (!setting->words) {
        if (!text_to_integer(text, 10, value)) return false;
        return *value >= setting->least && *value <= setting->most;
    }
    for (int i = 0; i <= setting->most; i++) {
        if (text_equals(text, setting->words[i])) {
            *value = i;
            return true;
        }
    }
    // For reflections, "on" means the highest level.
    *value = setting->most;
    return setting->words == REFLECTION_NAMES && text_equals(text, "on");
}

static bool is_fov(double degrees) { return degrees >= NARROWEST_FOV && degrees <= WIDEST_FOV; }

static bool set_fov(cr_graphics *graphics, text_t value, cr_error *error) {
    double degrees = 0;
    if (!text_to_double(value, &degrees) || !is_fov(degrees))
        return fail(error, CR_BAD_ARGUMENT,
                    "the setting fov must be from %d to %d degrees, not '%.*s'", NARROWEST_FOV,
                    WIDEST_FOV, TEXT_ARGS(value));
    graphics->fov = degrees;
    return true;
}

void graphics_offer_names(suggester_t *spelling) {
    for (int i = 0; i < COUNT_OF(SETTINGS); i++) suggester_add(spelling, SETTINGS[i].name);
    suggester_add(spelling, "fov");
}

bool graphics_set(cr_graphics *graphics, text_t name, text_t value, cr_error *error) {
    if (text_equals(name, "fov")) return set_fov(graphics, value, error);
    const setting_t *setting = find_setting(name);
    int64_t number = 0;
    if (!setting) return refuse_name(name, error);
    if (!read_value(setting, value, &number)) return refuse_value(setting, value, error);
    if (setting->words == PRESET_NAMES) graphics_use_preset(graphics, (int)number);
    else *field_of(graphics, setting) = (int32_t)number;
    return true;
}

bool graphics_check(const cr_graphics *graphics, cr_error *error) {
    cr_graphics copy = *graphics;
    for (const setting_t *setting = SETTINGS; setting < SETTINGS + COUNT_OF(SETTINGS); setting++) {
        const int value = *field_of(&copy, setting);
        if (value < setting->least || value > setting->most)
            return fail(error, CR_BAD_ARGUMENT, "the setting %s must be from %d to %d, not %d",
                        setting->name, setting->least, setting->most, value);
    }
    if (!is_fov(graphics->fov))
        return fail(error, CR_BAD_ARGUMENT, "the setting fov must be from %d to %d degrees, not %g",
                    NARROWEST_FOV, WIDEST_FOV, graphics->fov);
    return true;
}
