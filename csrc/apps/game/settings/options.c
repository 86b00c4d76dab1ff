#include "apps/game/settings/options.h"

#include <getopt.h>
#include <string.h>

#include "apps/game/benchmark.h"
#include "base/ascii.h"
#include "base/numbers.h"
#include "base/text.h"
#include "os/system.h"
#include "render/frame.h"
#include "storage/level/rules.h"
#include "view/view.h"

const char USAGE[] =
    "usage: craton [WORLD] [options]\n"
    "\n"
    "WORLD is a folder, created if missing. Without one, Craton shows its title screen.\n"
    "\n"
    "  --seed N                  for a new world (default: random)\n"
    "  --generator NAME          for a new world: default, flat or void\n"
    "  --game-mode MODE          for a new world: creative (the default) or survival\n"
    "  --dimension NAME          of WORLD: overworld, nether, end or namespace:name\n"
    "  --in-place                edit another program's world where it lies\n"
    "  --pack PATH               a resource pack; repeatable, later ones win\n"
    "  --distance CHUNKS         how far to see, 1 to 64\n"
    "  --threads N               how many workers load, light and mesh\n"
    "  --size WxH                of the window or screenshot (default: 1280x720)\n"
    "  --fullscreen\n"
    "  --set KEY=VALUE           a setting for this run, such as preset=low or shadows=off\n"
    "  --camera X,Y,Z,YAW,PITCH  the eye's place (default: the player's)\n"
    "  --time TICKS              0 is noon, and 18000 midnight\n"
    "  --screenshot FILE.png     write one picture and exit; needs no display and saves nothing\n"
    "  --benchmark[=SECONDS]     fly a fixed path and print its figures as JSON; needs no display\n"
    "  --record FILE             record this game, to be replayed or sent with a bug report\n"
    "  --replay FILE             play a recording; with --screenshot, take a picture of its end\n"
    "  --help, --version\n"
    "\n";

const char CONTROLS[] =
    "WASD move, Space jumps or rises, Shift sneaks or sinks, Ctrl sprints, F flies.\n"
    "The left button breaks, the right places, the middle picks; 1-9, the wheel and E choose "
    "blocks.\n"
    "In survival, E opens the inventory, Q throws an item, and L shows the advancements.\n"
    "Esc pauses, and leads to the settings, where all the keys are listed.\n";

const char *const GAME_MODE_NAMES[2] = {[CR_CREATIVE] = "creative", [CR_SURVIVAL] = "survival"};

enum {
    OPTION_SEED = 256,
    OPTION_GENERATOR,
    OPTION_GAME_MODE,
    OPTION_DIMENSION,
    OPTION_IN_PLACE,
    OPTION_PACK,
    OPTION_DISTANCE,
    OPTION_THREADS,
    OPTION_SIZE,
    OPTION_FULLSCREEN,
    OPTION_SET,
    OPTION_CAMERA,
    OPTION_TIME,
    OPTION_SCREENSHOT,
    OPTION_BENCHMARK,
    OPTION_RECORD,
    OPTION_REPLAY,
    OPTION_HELP,
    OPTION_VERSION,
};

enum { WORKER_LIMIT = 128, BENCHMARK_SECONDS_LIMIT = 3600 };

static const struct option OPTIONS[] = {
    {"seed", required_argument, NULL, OPTION_SEED},
    {"generator", required_argument, NULL, OPTION_GENERATOR},
    {"game-mode", required_argument, NULL, OPTION_GAME_MODE},
    {"dimension", required_argument, NULL, OPTION_DIMENSION},
    {"in-place", no_argument, NULL, OPTION_IN_PLACE},
    {"pack", required_argument, NULL, OPTION_PACK},
    {"distance", required_argument, NULL, OPTION_DISTANCE},
    {"threads", required_argument, NULL, OPTION_THREADS},
    {"size", required_argument, NULL, OPTION_SIZE},
    {"fullscreen", no_argument, NULL, OPTION_FULLSCREEN},
    {"set", required_argument, NULL, OPTION_SET},
    {"camera", required_argument, NULL, OPTION_CAMERA},
    {"time", required_argument, NULL, OPTION_TIME},
    {"screenshot", required_argument, NULL, OPTION_SCREENSHOT},
    {"benchmark", optional_argument, NULL, OPTION_BENCHMARK},
    {"record", required_argument, NULL, OPTION_RECORD},
    {"replay", required_argument, NULL, OPTION_REPLAY},
    {"help", no_argument, NULL, OPTION_HELP},
    {"version", no_argument, NULL, OPTION_VERSION},
    {0},
};

static bool parse_long(const char *name, const char *text, int64_t *value, cr_error *error) {
    if (text_to_integer(text_of(text), 10, value)) return true;
    return fail(error, CR_BAD_ARGUMENT, "%s needs a whole number of at most 64 bits, not '%s'",
                name, text);
}

static bool parse_count(const char *name, text_t text, int limit, int32_t *value, cr_error *error) {
    int64_t number = 0;
    const bool ok = text_to_integer(text, 10, &number) && number >= 1 && number <= limit;
    *value = (int32_t)number;
    if (!ok)
        return fail(error, CR_BAD_ARGUMENT, "%s needs a number from 1 to %d, not '%.*s'", name,
                    limit, TEXT_ARGS(text));
    return true;
}

static bool parse_size(const char *text, cr_render_def *picture, cr_error *error) {
    text_t rest = text_of(text);
    const text_t width = text_split(&rest, 'x');
    const bool has_width = parse_count("", width, INT32_MAX, &picture->width, error);
    const bool has_height = parse_count("", rest, INT32_MAX, &picture->height, error);
    if (has_width && has_height) return true;
    return fail(error, CR_BAD_ARGUMENT, "--size needs WIDTHxHEIGHT, such as 1280x720, not '%s'",
                text);
}

static bool parse_camera(const char *text, cr_render_def *picture, cr_error *error) {
    double *const fields[] = {&picture->eye[AXIS_X], &picture->eye[AXIS_Y], &picture->eye[AXIS_Z],
                              &picture->yaw, &picture->pitch};
    text_t rest = text_of(text);
    bool ok = true;
    for (int i = 0; ok && i < COUNT_OF(fields); i++)
        ok = text_to_double(text_split(&rest, ','), fields[i]);
    if (!(ok && rest.length == 0))
        return fail(error, CR_BAD_ARGUMENT,
                    "--camera needs five numbers, X,Y,Z,YAW,PITCH, not '%s'", text);
    return true;
}

static bool parse_game_mode(const char *text, cr_rules *rules, cr_error *error) {
    for (cr_game_mode mode = CR_CREATIVE; mode <= CR_SURVIVAL; mode++) {
        if (strcmp(text, GAME_MODE_NAMES[mode]) != 0) continue;
        *rules = rules_default(mode);
        return true;
    }
    return fail(error, CR_BAD_ARGUMENT, "--game-mode needs survival or creative, not '%s'", text);
}

// This also keeps a typing mistake from overwriting some other file with a picture.
static bool check_picture_name(const char *path, cr_error *error) {
    const char *extension = strrchr(path, '.');
    if (!(extension && ascii_equals_any_case(extension, ".png")))
        return fail(error, CR_BAD_ARGUMENT, "--screenshot needs a name that ends in .png, not '%s'",
                    path);
    return true;
}

static bool set_world(options_t *options, const char *path, cr_error *error) {
    if (options->world.path)
        return fail(
            error, CR_BAD_ARGUMENT,
            "only one WORLD can be given, but '%s' is a second; put a name with spaces in quotes",
            path);
    options->world.path = path;
    if (!path[0]) return fail(error, CR_BAD_ARGUMENT, "WORLD is empty");
    return true;
}

static bool add_setting(options_t *options, const char *pair, cr_error *error) {
    if (!strchr(pair, '='))
        return fail(error, CR_BAD_ARGUMENT, "--set needs KEY=VALUE, such as shadows=off, not '%s'",
                    pair);
    if (options->setting_count == SETTING_LIMIT)
        return fail(error, CR_BAD_ARGUMENT, "more than %d settings", SETTING_LIMIT);
    options->settings[options->setting_count++] = pair;
    return true;
}

bool options_apply_settings(const options_t *options, settings_t *settings, cr_error *error) {
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < options->setting_count; i++) {
            text_t value = text_of(options->settings[i]);
            const text_t name = text_split(&value, '=');
            const bool is_preset = text_equals(name, "preset");
            if (is_preset != (pass == 0)) continue;
            if (!settings_set(settings, (setting_pair_t){name, value}, error)) return false;
        }
    }
    if (options->has_distance) settings->distance = options->picture.distance;
    return true;
}

static bool set_action(options_t *options, action_t action, cr_error *error) {
    const bool clashes = options->action != ACTION_PLAY && options->action != action;
    options->action = action;
    if (clashes)
        return fail(error, CR_BAD_ARGUMENT,
                    "--screenshot and --benchmark cannot be given together");
    return true;
}

// The copy lasts as long as the process, like the argument that it stands for.
static bool expand_home(const char **path, cr_error *error) {
    static arena_t copies;
    if ((*path)[0] != '~') return true;
    *path = allocated(arena_string(&copies, text_of(system_expand_home(*path).text)), error);
    return *path != NULL;
}

static bool apply_option(options_t *options, int option, const char *value, cr_error *error) {
    const bool is_path = option == OPTION_PACK || option == OPTION_SCREENSHOT ||
                         option == OPTION_RECORD || option == OPTION_REPLAY;
    if (is_path && !expand_home(&value, error)) return false;
    switch (option) {
    case OPTION_SEED:
        options->has_seed = true;
        return parse_long("--seed", value, &options->world.seed, error);
    case OPTION_GENERATOR:
        options->has_generator = true;
        options->world.generator = value;
        return generator_check_name(value, error);
    case OPTION_GAME_MODE:
        options->has_game_mode = true;
        return parse_game_mode(value, &options->rules, error);
    case OPTION_DIMENSION: options->dimension = value; return true;
    case OPTION_IN_PLACE: options->in_place = true; return true;
    case OPTION_PACK:
        if (options->world.pack_count == PACK_LIMIT)
            return fail(error, CR_BAD_ARGUMENT, "more than %d packs", PACK_LIMIT);
        options->packs[options->world.pack_count++] = value;
        return true;
    case OPTION_DISTANCE:
        options->has_distance = true;
        return parse_count("--distance", text_of(value), VIEW_DISTANCE_LIMIT,
                           &options->picture.distance, error);
    case OPTION_THREADS:
        return parse_count("--threads", text_of(value), WORKER_LIMIT, &options->world.threads,
                           error);
    case OPTION_SIZE: return parse_size(value, &options->picture, error);
    case OPTION_FULLSCREEN: options->fullscreen = true; return true;
    case OPTION_SET: return add_setting(options, value, error);
    case OPTION_CAMERA:
        options->has_camera = true;
        return parse_camera(value, &options->picture, error);
    case OPTION_TIME:
        options->has_time = true;
        return parse_long("--time", value, &options->picture.time, error);
    case OPTION_SCREENSHOT:
        options->screenshot = value;
        if (!set_action(options, ACTION_SCREENSHOT, error)) return false;
        return check_picture_name(value, error);
    case OPTION_BENCHMARK:
        options->benchmark_seconds = LAP_SECONDS;
        if (!set_action(options, ACTION_BENCHMARK, error)) return false;
        if (!value) return true;
        return parse_count("--benchmark", text_of(value), BENCHMARK_SECONDS_LIMIT,
                           &options->benchmark_seconds, error);
    case OPTION_RECORD: options->record = value; return true;
    case OPTION_REPLAY: options->replay = value; return true;
    default: // a positional argument
        if (!expand_home(&value, error)) return false;
        return set_world(options, value, error);
    }
}

static bool check_recording(const options_t *options, cr_error *error) {
    if (options->record && (options->replay || options->action != ACTION_PLAY))
        return fail(error, CR_BAD_ARGUMENT, "--record is for a game that is played in the window");
    const bool chooses_world = options->world.path || options->has_seed || options->has_generator ||
                               options->has_game_mode || options->in_place;
    const bool sets_camera_or_time =
        options->action == ACTION_PLAY && (options->has_camera || options->has_time);
    if (options->replay &&
        (chooses_world || sets_camera_or_time || options->action == ACTION_BENCHMARK))
        return fail(error, CR_BAD_ARGUMENT, "--replay brings its own world, player and time");
    return true;
}

// A screenshot has its own defaults, and never reads the player's settings.
static bool set_up_screenshot(options_t *options, cr_error *error) {
    settings_t settings = {.graphics = options->picture.graphics,
                           .distance = options->picture.distance};
    if (!options_apply_settings(options, &settings, error)) return false;
    options->picture.graphics = settings.graphics;
    options->picture.distance = settings.distance;
    return frame_check_def(&options->picture, error);
}

bool options_parse(int argument_count, char **arguments, options_t *options, cr_error *error) {
    *options = (options_t){.world = cr_default_world_def(), .picture = cr_default_render_def()};
    options->world.packs = options->packs;
    options->rules = rules_default(CR_CREATIVE);
    // "-" hands over positional arguments in order, and ":" keeps getopt from printing.
    for (;;) {
        const int at = optind;
        const int option = getopt_long(argument_count, arguments, "-:h", OPTIONS, NULL);
        if (option == -1) break;
        if (option == 'h' || option == OPTION_HELP || option == OPTION_VERSION) {
            options->action = option == OPTION_VERSION ? ACTION_VERSION : ACTION_HELP;
            return true;
        }
        if (option == '?')
            return fail(error, CR_BAD_ARGUMENT, "unknown option '%s'", arguments[at]);
        if (option == ':') return fail(error, CR_BAD_ARGUMENT, "%s needs a value", arguments[at]);
        if (!apply_option(options, option, optarg, error)) return false;
    }
    for (int i = optind; i < argument_count; i++)
        if (!set_world(options, arguments[i], error)) return false;
    if (options->dimension && !options->world.path)
        return fail(error, CR_BAD_ARGUMENT, "--dimension needs a WORLD");
    if (!check_recording(options, error)) return false;
    return set_up_screenshot(options, error);
}
