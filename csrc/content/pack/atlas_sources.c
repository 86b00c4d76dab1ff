#include "content/pack/atlas_sources.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/ascii.h"
#include "base/numbers.h"
#include "content/pack/json.h"

// Every directory and filter is tried for every texture, so there may be fewer of them.
enum { SPRITE_LIMIT = 200000, PATTERN_SOURCE_LIMIT = 4096 };

typedef struct {
    atlas_sources_t *sources;
    const pack_t *pack;
    int level;
    json_file_t file;
} reader_t;

typedef bool source_reader_t(reader_t *reader, const json_object *entry, cr_error *error);

static const char *keep(reader_t *reader, const char *text, cr_error *error) {
    char *copy = allocated(arena_string(&reader->sources->arena, text_of(text)), error);
    if (copy) ascii_make_lower(copy);
    return copy;
}

// Gives the full name for a value that was found under `key` of `owner`, or NULL on failure.
static const char *keep_name(reader_t *reader, const json_object *owner, const char *key,
                             json_object *value, cr_error *error) {
    resource_name_t name;
    if (!json_object_is_type(value, json_type_string))
        error_set(error, CR_DAMAGED, "'%.40s' must name a texture", key);
    else if (resource_name_parse(json_object_get_string(value), &name, error))
        return keep(reader, name.text, error);
    json_locate_error(&reader->file, owner, key, error);
    return NULL;
}

static const char *read_name(reader_t *reader, const json_object *owner, const char *key,
                             cr_error *error) {
    return keep_name(reader, owner, key, json_any(owner, key), error);
}

// `sprite` is NULL for a directory or a filter.
static bool add_source(reader_t *reader, const char *sprite, sprite_source_t source,
                       cr_error *error) {
    atlas_sources_t *sources = reader->sources;
    const int index = sources->list.count;
    if (index == SPRITE_LIMIT || sources->patterns.count == PATTERN_SOURCE_LIMIT)
        return fail(error, CR_UNSUPPORTED,
                    "the atlas is past the limit of %d sprites or %d directories", SPRITE_LIMIT,
                    PATTERN_SOURCE_LIMIT);
    source.level = reader->level;
    source.file = reader->file.index;
    source.previous = sprite ? name_map_get(&sources->by_sprite, text_of(sprite)) : MAP_ABSENT;
    if (!array_reserve(&sources->list, 1)) return fail_no_memory(error);
    const bool is_indexed = sprite ? name_map_put(&sources->by_sprite, text_of(sprite), index)
                                   : array_push(&sources->patterns, index);
    if (!is_indexed) return fail_no_memory(error);
    sources->list.items[sources->list.count++] = source;
    return true;
}

static bool read_single(reader_t *reader, const json_object *entry, cr_error *error) {
    const char *texture = read_name(reader, entry, "resource", error);
    if (!texture) return false;
    const char *sprite =
        json_any(entry, "sprite") ? read_name(reader, entry, "sprite", error) : texture;
    if (!sprite) return false;
    return add_source(reader, sprite, (sprite_source_t){.kind = SOURCE_SINGLE, .texture = texture},
                      error);
}

static bool read_directory(reader_t *reader, const json_object *entry, cr_error *error) {
    const char *folder = json_string(entry, "source");
    const char *prefix = json_string(entry, "prefix");
    if (!folder || !prefix)
        return json_fail(&reader->file, entry, "type", error,
                         "a directory needs a 'source' and a 'prefix'");
    sprite_source_t source = {.kind = SOURCE_DIRECTORY};
    source.folder = keep(reader, folder, error);
    source.prefix = keep(reader, prefix, error);
    if (!source.folder || !source.prefix) return false;
    return add_source(reader, NULL, source, error);
}

// Java has more kinds of regular expression, so one that cannot be compiled may still be valid.
static bool read_filter(reader_t *reader, const json_object *entry, cr_error *error) {
    const json_object *pattern = json_member(entry, "pattern", json_type_object);
    if (!pattern)
        return json_fail(&reader->file, entry, "pattern", error, "a filter needs a 'pattern'");
    if (reader->sources->filter_count == FILTER_LIMIT)
        return fail(error, CR_UNSUPPORTED, "the atlas is past the limit of %d filters",
                    FILTER_LIMIT);
    filter_t *filter = allocated(arena_alloc(&reader->sources->arena, sizeof *filter), error);
    if (!filter) return false;
    if (!filter_compile(filter, &reader->file, pattern, error)) {
        json_warn(&reader->file, entry, "pattern",
                  "this filter is ignored: only short, plain regular expressions are supported");
        return true;
    }
    if (!add_source(reader, NULL, (sprite_source_t){.kind = SOURCE_FILTER, .filter = filter},
                    error)) {
        filter_free(filter);
        return false;
    }
    reader->sources->filter_count++;
    return true;
}

static bool read_region(reader_t *reader, const json_object *entry, const json_object *region,
                        sprite_region_t *result, cr_error *error) {
    *result = (sprite_region_t){
        .corner = {json_number(region, "x", -1), json_number(region, "y", -1)},
        .size = {json_number(region, "width", 0), json_number(region, "height", 0)},
        .divisors = {json_number(entry, "divisor_x", 1), json_number(entry, "divisor_y", 1)},
    };
    for (int axis = 0; axis < 2; axis++)
        if (result->corner[axis] < 0 || result->size[axis] <= 0 || result->divisors[axis] <= 0)
            return json_fail(&reader->file, region, "sprite", error,
                             "a region needs an 'x' and a 'y' from 0, and a 'width', a 'height' "
                             "and divisors above 0");
    return true;
}

static bool read_unstitch(reader_t *reader, const json_object *entry, cr_error *error) {
    sprite_source_t source = {.kind = SOURCE_UNSTITCH,
                              .texture = read_name(reader, entry, "resource", error)};
    if (!source.texture) return false;
    const json_object *regions = json_expect(&reader->file, entry, "regions", json_type_array);
    for (int i = 0; i < json_length(regions); i++) {
        const json_object *region = json_item(regions, i);
        const char *sprite = read_name(reader, region, "sprite", error);
        if (!sprite) return false;
        if (!read_region(reader, entry, region, &source.region, error)) return false;
        if (!add_source(reader, sprite, source, error)) return false;
    }
    return true;
}

static bool add_permutations(reader_t *reader, const json_object *entry, sprite_source_t source,
                             cr_error *error) {
    const json_object *permutations =
        json_expect(&reader->file, entry, "permutations", json_type_object);
    const char *separator = json_string(entry, "separator") ? json_string(entry, "separator") : "_";
    JSON_FOR_EACH (permutation, permutations) {
        const char *suffix = json_entry_key(permutation);
        source.palette = read_name(reader, permutations, suffix, error);
        if (!source.palette) return false;
        resource_name_t sprite;
        if (!text_join(sprite.text, sizeof sprite.text, text_of(source.texture), separator,
                       text_of(suffix)))
            return json_fail(&reader->file, permutations, suffix, error,
                             "a sprite's name is longer than %d bytes", RESOURCE_NAME_SIZE - 1);
        ascii_make_lower(sprite.text);
        if (!add_source(reader, sprite.text, source, error)) return false;
    }
    return true;
}

static bool read_paletted(reader_t *reader, const json_object *entry, cr_error *error) {
    sprite_source_t source = {.kind = SOURCE_PALETTED};
    source.palette_key = read_name(reader, entry, "palette_key", error);
    if (!source.palette_key) return false;
    const json_object *textures = json_expect(&reader->file, entry, "textures", json_type_array);
    for (int i = 0; i < json_length(textures); i++) {
        source.texture = keep_name(reader, entry, "textures", json_item(textures, i), error);
        if (!source.texture) return false;
        if (!add_permutations(reader, entry, source, error)) return false;
    }
    return true;
}

static bool read_source(reader_t *reader, const json_object *entry, cr_error *error) {
    static const struct {
        const char *type;
        source_reader_t *read;
    } READERS[] = {{"single", read_single},
                   {"directory", read_directory},
                   {"filter", read_filter},
                   {"unstitch", read_unstitch},
                   {"paletted_permutations", read_paletted}};
    const char *written = json_string(entry, "type");
    if (!written) return json_fail(&reader->file, entry, "type", error, "a source needs a 'type'");
    text_t type = text_of(written);
    text_take_prefix(&type, "minecraft:");
    for (int i = 0; i < COUNT_OF(READERS); i++)
        if (text_equals(type, READERS[i].type)) return READERS[i].read(reader, entry, error);
    json_warn(&reader->file, entry, "type", "the source type '%.80s' is unknown", written);
    return true;
}

static bool read_sources(reader_t *reader, cr_error *error) {
    const json_object *entries =
        json_expect(&reader->file, reader->file.root, "sources", json_type_array);
    const pack_source_t *source = &reader->pack->source;
    for (int i = 0; i < json_length(entries); i++) {
        if (read_source(reader, json_item(entries, i), error)) continue;
        if (error->status != CR_DAMAGED) return false;
        findings_add_error(source->findings, source_path(source, reader->file.index).text, error);
    }
    return true;
}

bool atlas_sources_read(atlas_sources_t *sources, const pack_t *pack, int level, const char *path,
                        cr_error *error) {
    if (metadata_hides(&pack->metadata, "minecraft", path)) atlas_sources_free(sources);
    const int file = pack_find_file(pack, path_format("assets/minecraft/%s", path).text);
    if (file == MAP_ABSENT) return true;
    reader_t reader = {.sources = sources, .pack = pack, .level = level};
    bool ok = json_open(&reader.file, &pack->source, file, error);
    if (ok) ok = read_sources(&reader, error);
    json_close(&reader.file);
    if (ok) return true;
    return findings_add_error(pack->source.findings, source_path(&pack->source, file).text, error);
}

void atlas_sources_free(atlas_sources_t *sources) {
    for (int i = 0; i < sources->list.count; i++)
        if (sources->list.items[i].kind == SOURCE_FILTER)
            filter_free(sources->list.items[i].filter);
    free(sources->list.items);
    free(sources->patterns.items);
    name_map_free(&sources->by_sprite);
    arena_free(&sources->arena);
    *sources = (atlas_sources_t){0};
}

// A directory holds the textures of that folder in every namespace.
static bool find_in_directory(const sprite_source_t *source, const char *name_space, text_t path,
                              resource_name_t *texture) {
    if (!text_take_prefix(&path, source->prefix)) return false;
    const int length = snprintf(texture->text, sizeof texture->text, "%s:%s%s%.*s", name_space,
                                source->folder, source->folder[0] ? "/" : "", TEXT_ARGS(path));
    return length < (int)sizeof texture->text;
}

const sprite_source_t *atlas_sources_find(const atlas_sources_t *sources, const char *sprite,
                                          texture_test_t *exists, const void *context,
                                          resource_name_t *texture) {
    if (sources->list.count == 0) return NULL;
    int named = name_map_get(&sources->by_sprite, text_of(sprite));
    while (named != MAP_ABSENT && !exists(context, sources->list.items[named].texture))
        named = sources->list.items[named].previous;

    text_t path = text_of(sprite);
    char name_space[RESOURCE_NAME_SIZE];
    const text_t head = text_split(&path, ':');
    snprintf(name_space, sizeof name_space, "%.*s", TEXT_ARGS(head));
    for (int i = sources->patterns.count - 1; i >= 0 && sources->patterns.items[i] > named; i--) {
        const sprite_source_t *source = &sources->list.items[sources->patterns.items[i]];
        if (source->kind == SOURCE_FILTER) {
            if (filter_matches(source->filter, name_space, path.data)) return NULL;
        } else if (find_in_directory(source, name_space, path, texture)) {
            if (exists(context, texture->text)) return source;
        }
    }
    if (named == MAP_ABSENT) return NULL;
    snprintf(texture->text, sizeof texture->text, "%s", sources->list.items[named].texture);
    return &sources->list.items[named];
}
