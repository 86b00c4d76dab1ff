#include "apps/game/settings/preferences.h"

#include <stdlib.h>
#include <string.h>

#include "apps/game/ui/notices.h"
#include "base/ascii.h"
#include "base/utf8.h"
#include "os/system.h"
#include "render/graphics.h"

#define PACK_SETTING "pack"

enum { FILE_SIZE_LIMIT = 256 * 1024, REPORTED_ERROR_LIMIT = 20 };

// Splits "name = value". The result points into `scratch`, and is in lower case except for a pack's
// name. A comment or a blank line gives an empty name.
static setting_pair_t split_line(const char *line, path_t *scratch) {
    *scratch = path_format("%s", line);
    text_t rest = text_trim(text_of(scratch->text));
    if (rest.length == 0 || rest.data[0] == '#') return (setting_pair_t){text_of(""), text_of("")};
    char *c = scratch->text;
    for (; *c && *c != '='; c++) *c = ascii_lower(*c);
    const text_t name = text_trim(text_split(&rest, '='));
    if (text_equals(name, PACK_SETTING)) return (setting_pair_t){name, text_trim(rest)};
    ascii_make_lower(c);
    return (setting_pair_t){name.length ? name : text_of("="), text_trim(text_split(&rest, '#'))};
}

static void append(preferences_t *preferences, name_list_t *list, text_t text) {
    const char *copy = arena_string(&preferences->arena, text);
    if (!copy || !array_push(list, copy)) notify_player("out of memory: a setting is lost");
}

static bool apply(preferences_t *preferences, setting_pair_t pair, cr_error *error) {
    if (!text_equals(pair.name, PACK_SETTING)) return settings_set(&preferences->now, pair, error);
    if (pair.value.length == 0 || text_contains(pair.value, '/'))
        return fail(error, CR_BAD_ARGUMENT, "a pack is a name within the folder packs, not '%.*s'",
                    TEXT_ARGS(pair.value));
    append(preferences, &preferences->packs, pair.value);
    return true;
}

// The first pass applies any preset, so that the other lines override it wherever they are.
static void apply_lines(preferences_t *preferences, const name_list_t *lines,
                        int errors_to_report) {
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < lines->count; i++) {
            path_t scratch;
            const setting_pair_t pair = split_line(lines->items[i], &scratch);
            const bool is_preset = text_equals(pair.name, "preset");
            if (pair.name.length == 0 || is_preset != (pass == 0)) continue;
            cr_error error;
            if (apply(preferences, pair, &error) || errors_to_report == 0) continue;
            errors_to_report--;
            notify_player("%s:%d: %s; the line is skipped", preferences->path.text, i + 1,
                          error.message);
        }
    }
}

static void recompute(preferences_t *preferences, int errors_to_report) {
    preferences->now = settings_default(preferences->is_software);
    preferences->packs.count = 0;
    preferences->revision++;
    apply_lines(preferences, &preferences->lines, errors_to_report);
    apply_lines(preferences, &preferences->overrides, 0);
}

static bool read_text(const char *path, buffer_t *file, cr_error *error) {
    if (!file_read_all(path, FILE_SIZE_LIMIT, file, error)) return false;
    if (!utf8_prepare_file(file, error)) return fail_within(error, "%s", path);
    // The stray bytes may be in a comment or a pack's file name, so the settings still apply.
    if (!utf8_is_valid(buffer_text(file))) notify_player("%s: " NOT_UTF8_MESSAGE, path);
    return true;
}

// A file that is there but cannot be read is never written over.
static void read_lines(preferences_t *preferences) {
    path_t home;
    buffer_t file = {0};
    cr_error error;
    if (!system_home_folder(&home, &error)) return;
    preferences->path = path_format("%s/settings.txt", home.text);
    if (read_text(preferences->path.text, &file, &error)) {
        for (text_t rest = buffer_text(&file); rest.length > 0;) {
            text_t line = text_split(&rest, '\n');
            text_take_suffix(&line, "\r");
            append(preferences, &preferences->lines, line);
        }
    } else if (error.status == CR_NOT_FOUND) {
        append(preferences, &preferences->lines,
               text_of("# Craton's settings: one name = value to a line."));
    } else {
        notify_player("%s; the settings are the defaults, and changes will not be kept",
                      error.message);
        preferences->path = (path_t){""};
    }
    buffer_free(&file);
}

void preferences_load(preferences_t *preferences, const options_t *options, bool is_software) {
    *preferences = (preferences_t){.is_software = is_software};
    read_lines(preferences);
    for (int i = 0; i < options->setting_count; i++)
        append(preferences, &preferences->overrides, text_of(options->settings[i]));
    if (options->has_distance)
        append(preferences, &preferences->overrides,
               text_of(path_format("distance=%d", options->picture.distance).text));
    if (options->fullscreen) append(preferences, &preferences->overrides, text_of("fullscreen=on"));
    recompute(preferences, REPORTED_ERROR_LIMIT);
}

void preferences_free(preferences_t *preferences) {
    free(preferences->lines.items);
    free(preferences->overrides.items);
    free(preferences->packs.items);
    arena_free(&preferences->arena);
}

// Removes a setting's lines, or only those with `value` if it is given. Returns the index where the
// last of them was, or else the end.
static int remove_lines(name_list_t *lines, const char *name, const char *value) {
    int kept = 0;
    int position = -1;
    for (int i = 0; i < lines->count; i++) {
        path_t scratch;
        const setting_pair_t pair = split_line(lines->items[i], &scratch);
        const bool is_named = text_equals(pair.name, name) ||
                              (!strcmp(name, "preset") && graphics_preset_sets(pair.name));
        if (is_named && (!value || text_equals(pair.value, value))) position = kept;
        else lines->items[kept++] = lines->items[i];
    }
    lines->count = kept;
    return position < 0 ? kept : position;
}

static void insert_line(preferences_t *preferences, int position, const char *name,
                        const char *value) {
    name_list_t *lines = &preferences->lines;
    append(preferences, lines, text_of(path_format("%s = %s", name, value).text));
    if (position >= lines->count) return;
    const char *line = lines->items[lines->count - 1];
    memmove(&lines->items[position + 1], &lines->items[position],
            (size_t)(lines->count - 1 - position) * sizeof line);
    lines->items[position] = line;
}

// Removes the command line's value for a setting. A preset there would still override the player's
// choice, so that choice is also added after the preset.
static void drop_override(preferences_t *preferences, const char *name, const char *value) {
    remove_lines(&preferences->overrides, name, NULL);
    if (value && graphics_preset_sets(text_of(name)))
        append(preferences, &preferences->overrides,
               text_of(path_format("%s=%s", name, value).text));
}

void preferences_change(preferences_t *preferences, const char *name, const char *value) {
    drop_override(preferences, name, value);
    const int position = remove_lines(&preferences->lines, name, NULL);
    if (value) insert_line(preferences, position, name, value);
    preferences->is_unsaved = true;
    recompute(preferences, 0);
}

void preferences_switch_pack(preferences_t *preferences, const char *name, bool is_on) {
    remove_lines(&preferences->lines, PACK_SETTING, name);
    if (is_on) insert_line(preferences, preferences->lines.count, PACK_SETTING, name);
    preferences->is_unsaved = true;
    recompute(preferences, 0);
}

static bool write_lines(const preferences_t *preferences, cr_error *error) {
    if (!folder_make(path_parent(preferences->path.text).text, error)) return false;
    buffer_t file = {0};
    for (int i = 0; i < preferences->lines.count; i++) {
        buffer_append_string(&file, preferences->lines.items[i]);
        buffer_append_string(&file, "\n");
    }
    const bool ok = file.failed ? fail_no_memory(error)
                                : file_replace(preferences->path.text, file.data, file.size, error);
    buffer_free(&file);
    return ok;
}

void preferences_save(preferences_t *preferences) {
    if (!preferences->is_unsaved || !preferences->path.text[0]) return;
    preferences->is_unsaved = false;
    cr_error error;
    if (!write_lines(preferences, &error))
        notify_player("the settings were not saved: %s", error.message);
}
