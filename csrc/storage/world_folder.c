#include "storage/world_folder.h"

#include <stdlib.h>

#include "base/ascii.h"
#include "base/numbers.h"
#include "storage/dimension.h"
#include "storage/level/craton_dat.h"
#include "storage/level/level.h"

enum { DIMENSION_DEPTH_LIMIT = 8 };

#define BEDROCK "Minecraft's Bedrock Edition"
#define LUANTI "Luanti (Minetest)"

typedef struct {
    const char *name, *format;
} format_marker_t;

// Names that identify a format which Craton does not read.
static const format_marker_t FILES_WITHIN[] = {
    {"db/CURRENT", BEDROCK},
    {"chunks.dat", "Minecraft's Pocket Edition"},
    {"world.mt", LUANTI},
    {"region3d", "the Cubic Chunks mod"},
};

static const format_marker_t EXTENSIONS[] = {
    {".mcworld", BEDROCK},
    {".mctemplate", BEDROCK},
    {".ldb", BEDROCK},
    {".mt", LUANTI},
    {".b_linear", "the Buffered Linear format"},
    {".slime", "the Slime format"},
    {".mclevel", "Minecraft Indev"},
    {".mine", "Minecraft Classic"},
};

// What games, servers and file managers leave in a world's folder.
static const char *const USUAL_NAMES[] = {
    LOCK_NAME,   "region",  "entities",     "poi",       "dimensions",   "data",
    "datapacks", "players", "playerdata",   "stats",     "advancements", "damaged",
    "icon.png",  "uid.dat", "serverconfig", ".DS_Store", "desktop.ini",  "Thumbs.db",
};
static const char *const USUAL_PREFIXES[] = {LEVEL_NAME, "craton.", "DIM"};

bool name_has_extension(text_t name, const char *extension) {
    const size_t length = strlen(extension);
    if (name.length <= length) return false;
    for (size_t i = 0; i < length; i++)
        if (ascii_lower(name.data[name.length - length + i]) != extension[i]) return false;
    return true;
}

// A letter, two numbers and an extension, with dots between them.
static bool is_numbered_name(const char *name, char letter, int base, const char *extension) {
    text_t rest = text_of(name);
    int64_t number = 0;
    const text_t first = text_split(&rest, '.');
    if (first.length != 1 || ascii_lower(first.data[0]) != letter) return false;
    for (int i = 0; i < 2; i++)
        if (!text_to_integer(text_split(&rest, '.'), base, &number)) return false;
    return rest.length + 1 == strlen(extension) && name_has_extension(text_of(name), extension);
}

bool is_linear_file_name(const char *name) { return is_numbered_name(name, 'r', 10, ".linear"); }

bool is_region_file_name(const char *name) {
    return is_numbered_name(name, 'r', 10, ".mca") || is_numbered_name(name, 'r', 10, ".mcr") ||
           is_linear_file_name(name);
}

// A dimension whose files cannot be read is still found, so that it is refused and not passed over.
static bool is_any_region_name(const char *name) {
    return is_region_file_name(name) || is_numbered_name(name, 'r', 10, ".b_linear");
}

static bool is_alpha_chunk_name(const char *name) {
    return is_numbered_name(name, 'c', 36, ".dat");
}

static bool is_alpha_folder_name(const char *name) {
    int64_t number = 0;
    return strlen(name) <= 2 && text_to_integer(text_of(name), 36, &number) && number >= 0 &&
           number < 64;
}

static bool is_luanti_map_name(const char *name) {
    return !strncmp(name, "map", 3) && name_has_extension(text_of(name), ".sqlite");
}

// Sets `*found` if any name matches, in the folder itself or `depth` levels of Alpha's folders
// below it.
static bool find_name(const char *folder, bool (*matches)(const char *name), int depth, bool *found,
                      cr_error *error) {
    arena_t arena = {0};
    name_list_t names = {0};
    bool ok = folder_list_if_any(folder, &arena, &names, error);
    for (int i = 0; ok && !*found && i < names.count; i++) {
        const char *name = names.items[i];
        if (depth == 0) *found = matches(name);
        else if (is_alpha_folder_name(name))
            ok = find_name(path_format("%s/%s", folder, name).text, matches, depth - 1, found,
                           error);
    }
    free(names.items);
    arena_free(&arena);
    return ok;
}

static bool has_entry(const char *folder, const char *name) {
    const path_kind_t kind = path_kind(path_format("%s/%s", folder, name).text);
    return kind == PATH_FILE || kind == PATH_FOLDER;
}

bool folder_has_level(const char *folder) {
    static const char *const NAMES[] = {LEVEL_NAME, LEVEL_NAME SPARE_SUFFIX, CRATON_DAT_NAME};
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (path_kind(path_format("%s/%s", folder, NAMES[i]).text) == PATH_FILE) return true;
    return false;
}

// Looks in region/ and in Alpha's folders, but not at region files in the folder itself.
static bool find_chunk_folders(const char *folder, bool *found, cr_error *error) {
    if (!find_name(path_format("%s/region", folder).text, is_any_region_name, 0, found, error))
        return false;
    if (*found) return true;
    return find_name(folder, is_alpha_chunk_name, 2, found, error);
}

bool folder_has_chunks(const char *folder, bool *has_chunks, cr_error *error) {
    *has_chunks = false;
    bool ok = find_chunk_folders(folder, has_chunks, error);
    if (ok && !*has_chunks) ok = find_name(folder, is_any_region_name, 0, has_chunks, error);
    if (ok) return true;
    *has_chunks = true;
    return is_tolerable(error);
}

typedef struct {
    const char *root;
    arena_t *arena;
    name_list_t *names;
} dimension_search_t;

static path_t folder_of(const dimension_search_t *search, const char *relative) {
    return path_format("%s%s%s", search->root, relative[0] ? "/" : "", relative);
}

static bool add_dimension(const dimension_search_t *search, const char *relative, cr_error *error) {
    dimension_t dimension;
    bool has_chunks = false;
    if (!dimension_of_folder(relative, &dimension)) return true;
    for (int i = 0; i < search->names->count; i++)
        if (!strcmp(search->names->items[i], dimension.name.text)) return true;
    if (!folder_has_chunks(folder_of(search, relative).text, &has_chunks, error)) return false;
    if (!has_chunks) return true;
    const char *name = arena_string(search->arena, text_of(dimension.name.text));
    if (!name) return fail_no_memory(error);
    if (!array_push(search->names, name)) return fail_no_memory(error);
    return true;
}

static bool may_lead_to_dimension(const char *name, int depth) {
    static const char *const CONTENTS[] = {"region", "entities", "poi", "data"};
    if (depth == 0) return !strncmp(name, "DIM", 3) || !strcmp(name, "dimensions");
    return depth < 3 || !text_is_one_of(text_of(name), CONTENTS, COUNT_OF(CONTENTS));
}

static bool search_dimensions(const dimension_search_t *search, const char *relative, int depth,
                              cr_error *error) {
    if (!add_dimension(search, relative, error)) return false;
    if (depth == DIMENSION_DEPTH_LIMIT || !strncmp(relative, "DIM", 3)) return true;
    arena_t arena = {0};
    name_list_t names = {0};
    const path_t folder = folder_of(search, relative);
    bool ok = folder_list_if_any(folder.text, &arena, &names, error);
    // A dimension that cannot be listed has just been added, and fails when it is opened. But
    // dimensions/ and its namespaces are no dimensions, so a failure there would hide some.
    const bool may_hide_dimensions = depth == 1 || depth == 2;
    if (!ok && !may_hide_dimensions) ok = is_tolerable(error);
    for (int i = 0; ok && i < names.count; i++) {
        if (!may_lead_to_dimension(names.items[i], depth)) continue;
        const path_t below = path_format("%s%s%s", relative, depth ? "/" : "", names.items[i]);
        ok = search_dimensions(search, below.text, depth + 1, error);
    }
    free(names.items);
    arena_free(&arena);
    return ok;
}

bool folder_list_dimensions(const char *folder, arena_t *arena, name_list_t *names,
                            cr_error *error) {
    return search_dimensions(&(dimension_search_t){folder, arena, names}, "", 0, error);
}

static bool is_usual_name(const char *name) {
    for (int i = 0; i < COUNT_OF(USUAL_PREFIXES); i++)
        if (!strncmp(name, USUAL_PREFIXES[i], strlen(USUAL_PREFIXES[i]))) return true;
    return text_is_one_of(text_of(name), USUAL_NAMES, COUNT_OF(USUAL_NAMES)) ||
           is_alpha_folder_name(name) || is_region_file_name(name);
}

// Which parts of a world a folder has, and whether it also has anything unusual.
typedef struct {
    bool has_chunk_folders;
    bool has_loose_regions;
    bool has_other_files;
    bool has_other_folders;
} contents_t;

static bool read_contents(const char *folder, contents_t *contents, cr_error *error) {
    arena_t arena = {0};
    name_list_t names = {0};
    bool ok = folder_list_if_any(folder, &arena, &names, error);
    if (ok) ok = find_chunk_folders(folder, &contents->has_chunk_folders, error);
    for (int i = 0; ok && i < names.count; i++) {
        const char *name = names.items[i];
        const path_t path = path_format("%s/%s", folder, name);
        contents->has_loose_regions |= is_region_file_name(name);
        if (!strncmp(name, "DIM", 3))
            ok = find_chunk_folders(path.text, &contents->has_chunk_folders, error);
        if (is_usual_name(name)) continue;
        if (path_kind(path.text) == PATH_FILE) contents->has_other_files = true;
        else contents->has_other_folders = true;
    }
    contents->has_chunk_folders |= has_entry(folder, "dimensions/minecraft/overworld/region");
    free(names.items);
    arena_free(&arena);
    return ok;
}

// Mods and people put all kinds of files in a world. So the stronger the evidence of a world, the
// more unusual names are allowed beside it.
bool folder_looks_like_world(const char *folder, bool *is_world, cr_error *error) {
    contents_t contents = {0};
    const bool has_level = folder_has_level(folder);
    *is_world = has_level && has_entry(folder, LOCK_NAME);
    if (*is_world) return true;
    if (!read_contents(folder, &contents, error)) return is_tolerable(error);
    if (contents.has_chunk_folders) *is_world = has_level || !contents.has_other_folders;
    else if (has_level || contents.has_loose_regions)
        *is_world = !contents.has_other_folders && !contents.has_other_files;
    return true;
}

// A part of a Bedrock world, or one that has lost its database. A Java world that was converted
// from Bedrock may still have levelname.txt.
static bool find_bedrock_part(const char *path, bool *found, cr_error *error) {
    const text_t name = path_name(path);
    *found = text_equals(name, "levelname.txt");
    if (text_equals(name, "db")) *found = has_entry(path, "CURRENT");
    if (!has_entry(path, "levelname.txt")) return true;
    contents_t contents = {0};
    if (!read_contents(path, &contents, error)) return false;
    const bool may_hold_world = contents.has_other_folders && !folder_has_level(path);
    *found = !contents.has_chunk_folders && !contents.has_loose_regions && !may_hold_world;
    return true;
}

bool path_find_unsupported_format(const char *path, const char **format, cr_error *error) {
    *format = NULL;
    const path_t name = path_format("%.*s", TEXT_ARGS(path_name(path)));
    if (path_kind(path) == PATH_FILE) {
        for (int i = 0; i < COUNT_OF(EXTENSIONS); i++)
            if (name_has_extension(text_of(name.text), EXTENSIONS[i].name))
                *format = EXTENSIONS[i].format;
        if (is_luanti_map_name(name.text)) *format = LUANTI;
    }
    for (int i = 0; i < COUNT_OF(FILES_WITHIN); i++)
        if (has_entry(path, FILES_WITHIN[i].name)) *format = FILES_WITHIN[i].format;
    bool is_bedrock = false;
    if (!find_bedrock_part(path, &is_bedrock, error)) return is_tolerable(error);
    if (is_bedrock) *format = BEDROCK;
    bool is_luanti = false;
    if (!find_name(path, is_luanti_map_name, 0, &is_luanti, error)) return is_tolerable(error);
    if (is_luanti) *format = LUANTI;
    return true;
}

// The usual spelling, if `name` is one of a world's own names in another case. Otherwise NULL.
static const char *usual_spelling(const char *name) {
    static const char *const NAMES[] = {LEVEL_NAME, CRATON_DAT_NAME, "region",
                                        "DIM-1",    "DIM1",          "dimensions"};
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (ascii_equals_any_case(name, NAMES[i]) && strcmp(name, NAMES[i]) != 0) return NAMES[i];
    return NULL;
}

// A folder of worlds may well have a world called "Region", which is no part of another.
static bool is_part_of_world(const char *folder, const char *name) {
    const path_t path = path_format("%s/%s", folder, name);
    if (path_kind(path.text) == PATH_FILE) return name_has_extension(text_of(name), ".dat");
    if (folder_has_level(path.text)) return false;
    if (folder_has_level(folder)) return true;
    bool has_regions = false;
    cr_error ignored;
    find_name(path.text, is_region_file_name, 0, &has_regions, &ignored);
    return has_regions;
}

static bool check_letter_case_within(const char *folder, cr_error *error) {
    arena_t arena = {0};
    name_list_t names = {0};
    bool ok = true;
    if (!folder_list_if_any(folder, &arena, &names, error)) ok = is_tolerable(error);
    for (int i = 0; ok && i < names.count; i++) {
        const char *name = names.items[i];
        const char *usual = usual_spelling(name);
        if (!usual || has_entry(folder, usual) || !is_part_of_world(folder, name)) continue;
        ok = fail(error, CR_UNSUPPORTED,
                  "%s: the letter case of the world's names has changed; rename %s to %s", folder,
                  name, usual);
    }
    free(names.items);
    arena_free(&arena);
    return ok;
}

bool folder_check_letter_case(const char *folder, cr_error *error) {
    static const char *const PLACES[] = {"", "/DIM-1", "/DIM1", ("/" OVERWORLD_FOLDER)};
    for (int i = 0; i < COUNT_OF(PLACES); i++)
        if (!check_letter_case_within(path_format("%s%s", folder, PLACES[i]).text, error))
            return false;
    return true;
}
