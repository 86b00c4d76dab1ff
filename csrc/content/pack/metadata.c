#include "content/pack/metadata.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { PATTERN_LIMIT = 200, ANCHOR_LIMIT = 4, REPEATED_GROUP_LIMIT = 2 };

typedef struct {
    int low, high;
} format_range_t;

// A number, or [major, minor].
static int format_of(const json_object *value, int fallback) {
    if (json_length(value) > 0) value = json_item(value, 0);
    return json_is_number(value) ? (int)fmin(fmax(json_object_get_double(value), 0), INT16_MAX)
                                 : fallback;
}

// Reads a range from `key`, as a number, a pair or {min_inclusive, max_inclusive}. Without that key
// it reads min_format and max_format.
static format_range_t read_formats(const json_object *owner, const char *key,
                                   format_range_t fallback) {
    const json_object *range = json_any(owner, key);
    const json_object *low = range;
    const json_object *high = json_length(range) == 2 ? json_item(range, 1) : range;
    if (json_object_is_type(range, json_type_object)) {
        low = json_any(range, "min_inclusive");
        high = json_any(range, "max_inclusive");
    }
    return (format_range_t){
        format_of(low, format_of(json_any(owner, "min_format"), fallback.low)),
        format_of(high, format_of(json_any(owner, "max_format"), fallback.high))};
}

static int nearest_format(const json_object *pack, format_range_t fallback) {
    const format_range_t range = read_formats(pack, "supported_formats", fallback);
    return clamp_int(PACK_FORMAT, range.low, max_int(range.low, range.high));
}

// The pack is read as the version nearest to the engine's own that it was made for.
static void read_format(metadata_t *metadata, const json_file_t *file) {
    const json_object *pack = json_any(file->root, "pack");
    const int format = format_of(json_any(pack, "pack_format"), 0);
    metadata->format = nearest_format(pack, (format_range_t){format, format});
    metadata->format_read_as = nearest_format(pack, (format_range_t){format, PACK_FORMAT});
}

static bool read_overlays(metadata_t *metadata, const json_file_t *file, arena_t *arena,
                          cr_error *error) {
    const int format = metadata->format_read_as;
    const json_object *entries = json_any(json_any(file->root, "overlays"), "entries");
    for (int i = 0; i < json_length(entries); i++) {
        const json_object *entry = json_item(entries, i);
        const format_range_t range = read_formats(entry, "formats", (format_range_t){0, INT16_MAX});
        const char *folder = json_string(entry, "directory");
        if (!folder || strpbrk(folder, "/\\") || !strcmp(folder, ".."))
            return json_fail(file, entry, "directory", error,
                             "an overlay's directory must be the name of a folder in the pack");
        if (format < range.low || format > range.high) continue;
        if (metadata->overlay_count == OVERLAY_LIMIT)
            return json_fail(file, entry, "directory", error, "more than %d overlays apply",
                             OVERLAY_LIMIT);
        const char *copy = allocated(arena_string(arena, text_of(folder)), error);
        if (!copy) return false;
        metadata->overlays[metadata->overlay_count++] = copy;
    }
    return true;
}

// Counted repeats, back-references, and many anchors or repeated groups can make regcomp and
// regexec take unbounded time and memory. Most of Java's letter escapes mean something else to
// them.
static bool is_safe_pattern(const char *pattern) {
    for (const char *escape = pattern; (escape = strchr(escape, '\\')); escape += 2)
        if (!escape[1] || !strchr(".-_/\\w", escape[1])) return false;
    int anchors = 0;
    int repeated_groups = 0;
    for (const char *next = pattern; *next; next++) {
        anchors += *next == '$' || (*next == '^' && (next == pattern || next[-1] != '['));
        repeated_groups += strchr(")?*+", next[0]) && (next[1] == '*' || next[1] == '+');
    }
    return strlen(pattern) <= PATTERN_LIMIT && !strchr(pattern, '{') && anchors <= ANCHOR_LIMIT &&
           repeated_groups <= REPEATED_GROUP_LIMIT;
}

static bool compile(const json_file_t *file, const json_object *entry, const char *key,
                    regex_t *result, cr_error *error) {
    const char *pattern = json_string(entry, key) ? json_string(entry, key) : "^";
    if (is_safe_pattern(pattern) && regcomp(result, pattern, REG_EXTENDED | REG_NOSUB) == 0)
        return true;
    return json_fail(file, entry, key, error,
                     "the filter '%.80s' is not a short, plain regular expression", pattern);
}

bool filter_compile(filter_t *filter, const json_file_t *file, const json_object *entry,
                    cr_error *error) {
    if (!compile(file, entry, "namespace", &filter->space, error)) return false;
    if (compile(file, entry, "path", &filter->path, error)) return true;
    regfree(&filter->space);
    return false;
}

void filter_free(filter_t *filter) {
    regfree(&filter->space);
    regfree(&filter->path);
}

bool filter_matches(const filter_t *filter, const char *space, const char *path) {
    return !regexec(&filter->space, space, 0, NULL, 0) && !regexec(&filter->path, path, 0, NULL, 0);
}

static bool read_filters(metadata_t *metadata, const json_file_t *file, arena_t *arena,
                         cr_error *error) {
    const json_object *entries = json_any(json_any(file->root, "filter"), "block");
    if (json_length(entries) > FILTER_LIMIT)
        return json_fail(file, file->root, "filter", error, "more than %d filters", FILTER_LIMIT);
    metadata->filters = arena_alloc(arena, (size_t)json_length(entries) * sizeof(filter_t));
    if (!metadata->filters) return fail_no_memory(error);
    for (; metadata->filter_count < json_length(entries); metadata->filter_count++) {
        const json_object *entry = json_item(entries, metadata->filter_count);
        filter_t *filter = &metadata->filters[metadata->filter_count];
        if (!filter_compile(filter, file, entry, error)) return false;
    }
    return true;
}

bool metadata_read(metadata_t *metadata, pack_source_t *source, const char *top, cr_error *error) {
    const path_t wanted = path_format("%spack.mcmeta", top);
    for (int index = 0; index < source->files.count; index++) {
        if (strcmp(source->files.items[index].key, wanted.text) != 0) continue;
        json_file_t file;
        bool ok = json_open(&file, source, index, error);
        if (ok) read_format(metadata, &file);
        if (ok) ok = read_overlays(metadata, &file, &source->arena, error);
        if (ok) ok = read_filters(metadata, &file, &source->arena, error);
        json_close(&file);
        if (ok) return true;
        return findings_add_error(source->findings, source_path(source, index).text, error);
    }
    return true;
}

void metadata_free(metadata_t *metadata) {
    for (int i = 0; i < metadata->filter_count; i++) filter_free(&metadata->filters[i]);
    metadata->filter_count = 0;
}

// As in Minecraft, the entry that matches the namespace need not be the one that matches the path.
bool metadata_hides(const metadata_t *metadata, const char *space, const char *path) {
    bool hides_space = false;
    bool hides_path = false;
    for (int i = 0; i < metadata->filter_count; i++) {
        hides_space = hides_space || !regexec(&metadata->filters[i].space, space, 0, NULL, 0);
        hides_path = hides_path || !regexec(&metadata->filters[i].path, path, 0, NULL, 0);
    }
    return hides_space && hides_path;
}
