#include "content/pack/source.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "codec/nbt.h"
#include "os/walk.h"

enum { BUNDLE_SIZE_LIMIT = 16 * 1024 * 1024 };

bool source_open(pack_source_t *source, const char *location, findings_t *findings,
                 cr_error *error) {
    *source = (pack_source_t){.findings = findings};
    path_t absolute;
    if (!path_absolute(location, &absolute, error)) return false;
    const path_kind_t kind = path_kind(absolute.text);
    if (kind == PATH_MISSING) return fail(error, CR_NOT_FOUND, "%s: no such pack", location);
    if (kind == PATH_OTHER)
        return fail(error, CR_IO_FAILED, "%s: not a folder or file that can be read", location);
    source->location = arena_string(&source->arena, text_of(absolute.text));
    source->quota = arena_zeroed(&source->arena, sizeof(pack_quota_t));
    if (!source->location || !source->quota) return fail_no_memory(error);
    if (kind == PATH_FOLDER) return true;
    return zip_reader_open(&source->zip, source->location, error);
}

bool source_open_one(pack_source_t *source, const char *top, const char *file, findings_t *findings,
                     cr_error *error) {
    const char *relative = file + strlen(top);
    if (!source_open(source, top, findings, error)) return false;
    return source_add(source, relative + strspn(relative, "/"), NULL, error);
}

void source_close(pack_source_t *source) {
    zip_reader_close(&source->zip);
    buffer_free(&source->bytes);
    free(source->files.items);
    arena_free(&source->arena);
    *source = (pack_source_t){0};
}

// A zip from Windows may have been unpacked into files with backslashes in their names.
static const char *key_for(arena_t *arena, const char *path) {
    path_t key = path_format("%s", path);
    if (!path_normalise(key.text)) key.text[0] = '\0';
    ascii_make_lower(key.text);
    return arena_string(arena, text_of(key.text));
}

bool source_add(pack_source_t *source, const char *path, const text_t *contents, cr_error *error) {
    if (source->files.count == SOURCE_FILE_LIMIT)
        return fail(error, CR_UNSUPPORTED, "%s: more than the limit of %d files", source->location,
                    SOURCE_FILE_LIMIT);
    source_file_t file = {.path = arena_string(&source->arena, text_of(path)),
                          .key = key_for(&source->arena, path)};
    if (!file.path || !file.key) return fail_no_memory(error);
    if (contents) {
        file.contents = (text_t){arena_string(&source->arena, *contents), contents->length};
        if (!file.contents.data) return fail_no_memory(error);
    }
    if (!array_push(&source->files, file)) return fail_no_memory(error);
    return true;
}

bool source_add_alias(pack_source_t *source, const char *path, int original, cr_error *error) {
    if (!source_add(source, path, NULL, error)) return false;
    source->files.items[source->files.count - 1].is_alias = true;
    source->files.items[source->files.count - 1].original = original;
    return true;
}

static const source_file_t *resolve_alias(const pack_source_t *source, int file) {
    assert(file >= 0 && file < source->files.count);
    const source_file_t *entry = &source->files.items[file];
    return entry->is_alias ? &source->files.items[entry->original] : entry;
}

bool source_open_built_in(pack_source_t *source, const char *location, findings_t *findings,
                          cr_error *error) {
    *source = (pack_source_t){.findings = findings};
    source->location = arena_string(&source->arena, text_of(location));
    if (!source->location) return fail_no_memory(error);

    const path_t path = path_format("%s/pack.nbt", path_parent(location).text);
    if (!file_read_all(path.text, BUNDLE_SIZE_LIMIT, &source->bytes, error)) return false;
    nbt_t bundle;
    if (!nbt_parse(source->bytes.data, source->bytes.size, &bundle, error))
        return fail_within(error, "%s", path.text);

    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(bundle); nbt_next(&cursor, &tag);) {
        if (tag.type != NBT_BYTE_ARRAY)
            return fail(error, CR_DAMAGED, "%s: not as it was built", path.text);
        const char *name = arena_string(&source->arena, tag.name);
        if (!name) return fail_no_memory(error);
        const text_t contents = {(const char *)nbt_array_bytes(tag), (size_t)nbt_count(tag)};
        const source_file_t file = {.path = name, .key = name, .contents = contents};
        if (!array_push(&source->files, file)) return fail_no_memory(error);
    }
    return true;
}

static bool add_listed_file(const char *path, const char *problem, void *context, cr_error *error) {
    pack_source_t *source = context;
    if (!problem) return source_add(source, path, NULL, error);
    findings_add(source->findings, FINDING_ERROR, path_format("%s/%s", source->location, path).text,
                 0, "%s", problem);
    return true;
}

static bool add_zip_entry(pack_source_t *source, uint64_t index, cr_error *error) {
    const char *name = zip_reader_file_name(&source->zip, index);
    path_t path;
    if (!name || !text_join(path.text, sizeof path.text, text_of(name), "", text_of("")))
        return true;
    if (!path_normalise(path.text)) return add_listed_file(name, WALK_ESCAPES, source, error);
    const bool is_hidden = path.text[0] == '.' || strstr(path.text, "/.");
    if (is_hidden) return true;
    if (!source_add(source, path.text, NULL, error)) return false;
    source->files.items[source->files.count - 1].zip_index = index;
    return true;
}

static bool list_zip(pack_source_t *source, cr_error *error) {
    const int64_t count = zip_reader_count(&source->zip);
    for (int64_t i = 0; i < count; i++)
        if (!add_zip_entry(source, (uint64_t)i, error)) return false;
    return true;
}

// Of a zip's entries with one path, the last comes first, and is the one that is used.
static int compare_files(const void *a, const void *b) {
    const source_file_t *first = a;
    const source_file_t *second = b;
    const int order = strcmp(first->path, second->path);
    if (order != 0) return order;
    return first->zip_index > second->zip_index ? -1 : 1;
}

bool source_list(pack_source_t *source, const char *folder, cr_error *error) {
    const int first = source->files.count;
    const bool is_listed =
        source->zip.archive ? list_zip(source, error)
                            : folder_walk(source->location, folder, add_listed_file, source, error);
    if (!is_listed) return false;
    if (source->files.count > first)
        qsort(source->files.items + first, (size_t)(source->files.count - first),
              sizeof(source_file_t), compare_files);
    return true;
}

path_t source_path(const pack_source_t *source, int file) {
    return path_format("%s/%s", source->location, resolve_alias(source, file)->path);
}

static bool read_zip_entry(const pack_source_t *source, int file, size_t size_limit,
                           buffer_t *contents, cr_error *error) {
    const uint64_t index = resolve_alias(source, file)->zip_index;
    bool is_intact = true;
    if (!zip_reader_read(&source->zip, index, size_limit, source->quota, contents, &is_intact,
                         error))
        return fail_within(error, "%s", source_path(source, file).text);
    if (!is_intact)
        findings_add(source->findings, FINDING_WARNING, source_path(source, file).text, 0,
                     "the zip's checksum for it is wrong, so it may be damaged");
    return true;
}

bool source_charge(const pack_source_t *source, int file, cost_kind_t kind, int64_t amount,
                   cr_error *error) {
    if (!quota_charge(source->quota, kind, amount, error))
        return fail_within(error, "%s", source_path(source, file).text);
    return true;
}

void source_reset_quota(const pack_source_t *source) {
    if (source->quota) *source->quota = (pack_quota_t){0};
}

bool source_read(const pack_source_t *source, int file, size_t size_limit, buffer_t *contents,
                 cr_error *error) {
    const source_file_t *entry = resolve_alias(source, file);
    contents->size = 0;
    if (entry->contents.data) {
        buffer_append(contents, entry->contents.data, entry->contents.length);
        if (contents->failed) return fail_no_memory(error);
        return true;
    }
    if (!source->zip.archive) {
        if (!file_read_all(source_path(source, file).text, size_limit, contents, error)) {
            if (error->status == CR_NOT_FOUND) error->status = CR_IO_FAILED; // it was there before
            return false;
        }
        return source_charge(source, file, COST_READ, (int64_t)contents->size, error);
    }
    return read_zip_entry(source, file, size_limit, contents, error);
}

void yml_warn_of_second_document(const yml_file_t *file, findings_t *findings) {
    if (file->unread_line)
        findings_add(findings, FINDING_WARNING, file->path.text, file->unread_line,
                     "this is ignored: only the first YAML document of a file is read");
}
