#include "apps/game/settings/preferences.h"

#include <stdlib.h>
#include <string.h>

#include "apps/game/ui/notices.h"
#include "base/ascii.h"
#include "base/utf8.h"
#include "os/system.h"
#include "render/graphics.h"

#define PACK_SETTING "pack"

enum { FILE_SIZE_LIMIT = 256 * 1024, FAULTS_TOLD = 20 };

// Points into `scratch`, where all but a pack's name is in lower case. A comment has no name.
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
    if (!copy || !array_push(list, copy)) tell_player("out of memory: a setting is lost");
}

static bool apply(preferences_t *preferences, setting_pair_t pair, cr_error *error) {
    if (!text_equals(pair.name, PACK_SETTING)) return settings_set(&preferences->now, pair, error);
    if (pair.value.length == 0 || text_contains(pair.value, '/'))
        return fail(error, CR_BAD_ARGUMENT, "a pack is a name within the folder packs, not '%.*s'",
                    TEXT_ARGS(pair.value));
    append(preferences, &preferences->packs, pair.value);
    return true;
}

// A preset comes first, wherever its line is.
static void apply_lines(preferences_t *preferences, const name_list_t *lines, int faults_to_tell) {
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < lines->count; i++) {
            path_t scratch;
            cr_error error;
            const setting_pair_t pair = split_line(lines->items[i], &scratch);
            if (pair.name.length == 0 || text_equals(pair.name, "preset") != (pass == 0) ||
                apply(preferences, pair, &error))
                continue;
            if (faults_to_tell-- > 0)
                tell_player("%s:%d: %s; the line is skipped", preferences->path.text, i + 1,
                            error.message);
        }
    }
}

static void work_out(preferences_t *preferences, int faults_to_tell) {
    preferences->now = settings_default(preferences->is_software);
    preferences->packs.count = 0;
    preferences->revision++;
    apply_lines(preferences, &preferences->lines, faults_to_tell);
    apply_lines(preferences, &preferences->overrides, 0);
}

static bool read_text(const char *path, buffer_t *file, cr_error *error) {
    if (!file_read_all(path, FILE_SIZE_LIMIT, file, error)) return false;
    if (!utf8_prepare_file(file, error)) return fail_within(error, "%s", path);
    // The stray bytes may be in a comment or a pack's file name, so the settings still apply.
    if (!utf8_is_valid(buffer_text(file))) tell_player("%s: " NOT_UTF8_MESSAGE, path);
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
        for (text_t rest = {(const char *)file.data, file.size}; rest.length > 0;) {
            text_t line = text_split(&rest, '\n');
            text_take_suffix(&line, "\r");
            append(preferences, &preferences->lines, line);
        }
    } else if (error.status == CR_NOT_FOUND) {
        append(preferences, &preferences->lines,
               text_of("# Craton's settings: one name = value to a line."));
    } else {
        tell_player("%s; the settings are the defaults, and changes will not be kept",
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
    work_out(preferences, FAULTS_TOLD);
}

void preferences_free(preferences_t *preferences) {
    free(preferences->lines.items);
    free(preferences->overrides.items);
    free(preferences->packs.items);
    arena_free(&preferences->arena);
}

// With a value, only the lines that have it. Returns where the last of them was.
static int remove_lines(name_list_t *lines, const char *name, const char *value) {
    int kept = 0;
    int place = -1;
    for (int i = 0; i < lines->count; i++) {
        path_t scratch;
        const setting_pair_t pair = split_line(lines->items[i], &scratch);
        const bool is_named = text_equals(pair.name, name) ||
                              (!strcmp(name, "preset") && graphics_preset_sets(pair.name));
        if (is_named && (!value || text_equals(pair.value, value))) place = kept;
        else lines->items[kept++] = lines->items[i];
    }
    lines->count = kept;
    return place < 0 ? kept : place;
}

static void insert_line(preferences_t *preferences, int place, const char *name,
                        const char *value) {
    name_list_t *lines = &preferences->lines;
    append(preferences, lines, text_of(path_format("%s = %s", name, value).text));
    if (place >= lines->count) return;
    const char *line = lines->items[lines->count - 1];
    memmove(&lines->items[place + 1], &lines->items[place],
            (size_t)(lines->count - 1 - place) * sizeof line);
    lines->items[place] = line;
}

// A preset on the command line would hide what the player chooses now, so it is spelled out first.
static void drop_override(preferences_t *preferences, const char *name, const char *value) {
    remove_lines(&preferences->overrides, name, NULL);
    if (value && graphics_preset_sets(text_of(name)))
        append(preferences, &preferences->overrides,
               text_of(path_format("%s=%s", name, value).text));
}

void preferences_change(preferences_t *preferences, const char *name, const char *value) {
    drop_override(preferences, name, value);
    const int place = remove_lines(&preferences->lines, name, NULL);
    if (value) insert_line(preferences, place, name, value);
    preferences->is_unsaved = true;
    work_out(preferences, 0);
}

void preferences_switch_pack(preferences_t *preferences, const char *name, bool is_on) {
    remove_lines(&preferences->lines, PACK_SETTING, name);
    if (is_on) insert_line(preferences, preferences->lines.count, PACK_SETTING, name);
    preferences->is_unsaved = true;
    work_out(preferences, 0);
}

void preferences_save(preferences_t *preferences) {
    if (!preferences->is_unsaved || !preferences->path.text[0]) return;
    preferences->is_unsaved = false;
    buffer_t file = {0};
    for (int i = 0; i < preferences->lines.count; i++) {
        buffer_append_string(&file, preferences->lines.items[i]);
        buffer_append_string(&file, "\n");
    }
    cr_error error;
    if ((file.failed && !fail_no_memory(&error)) ||
        !folder_make(path_parent(preferences->path.text).text, &error) ||
        !file_replace(preferences->path.text, file.data, file.size, &error))
        tell_player("the settings were not saved: %s", error.message);
    buffer_free(&file);
}
