#include "content/pack/source.h"

#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "base/ascii.h"
#include "os/walk.h"

enum { HELD_ZIP_LIMIT = 16 * 1024 * 1024 };

// Thousands of small files are read much faster from memory than by a seek for each.
static bool open_zip(pack_source_t *source, cr_error *error) {
    buffer_t *bytes = &source->zip_bytes;
    const bool is_held = file_read_all(source->location, HELD_ZIP_LIMIT, bytes, error);
    if (!is_held && error->status != CR_DAMAGED) return false;
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *input = is_held ? zip_source_buffer_create(bytes->data, bytes->size, 0, &cause)
                                  : zip_source_file_create(source->location, 0, -1, &cause);
    source->zip = input ? zip_open_from_source(input, ZIP_RDONLY, &cause) : NULL;
    if (!source->zip) {
        zip_source_free(input);
        error_set(error, CR_DAMAGED, "%s: not a pack: it is neither a folder nor a whole zip (%s)",
                  source->location, zip_error_strerror(&cause));
    }
    zip_error_fini(&cause);
    return source->zip != NULL;
}

bool source_open(pack_source_t *source, const char *location, findings_t *findings,
                 cr_error *error) {
    *source = (pack_source_t){.findings = findings};
    path_t absolute;
    if (!path_absolute(location, &absolute, error)) return false;
    const path_kind_t kind = path_kind(absolute.text);
    if (kind == PATH_MISSING) return fail(error, CR_NOT_FOUND, "%s: no such pack", location);
    if (kind == PATH_OTHER)
        return fail(error, CR_IO_FAILED, "%s: not a folder or file that can be read", location);
    source->location = allocated(arena_string(&source->arena, text_of(absolute.text)), error);
    source->budget = allocated(arena_zeroed(&source->arena, sizeof(budget_t)), error);
    return source->location && source->budget && (kind == PATH_FOLDER || open_zip(source, error));
}

bool source_open_one(pack_source_t *source, const char *top, const char *file, findings_t *findings,
                     cr_error *error) {
    const char *relative = file + strlen(top);
    return source_open(source, top, findings, error) &&
           source_add(source, relative + strspn(relative, "/"), NULL, error);
}

void source_close(pack_source_t *source) {
    if (source->zip) zip_discard(source->zip);
    buffer_free(&source->zip_bytes);
    free(source->files.items);
    arena_free(&source->arena);
    *source = (pack_source_t){0};
}

// A zip from Windows may have been unpacked into files with backslashes in their names.
static const char *key_for(arena_t *arena, const char *path) {
    path_t key = path_format("%s", path);
    if (!path_tidy(key.text)) key.text[0] = '\0';
    ascii_make_lower(key.text);
    return arena_string(arena, text_of(key.text));
}

bool source_add(pack_source_t *source, const char *path, const text_t *made, cr_error *error) {
    if (source->files.count == SOURCE_FILE_LIMIT)
        return fail(error, CR_UNSUPPORTED, "%s: more than the limit of %d files", source->location,
                    SOURCE_FILE_LIMIT);
    source_file_t file = {.path = arena_string(&source->arena, text_of(path)),
                          .key = key_for(&source->arena, path)};
    if (made) file.made = (text_t){arena_string(&source->arena, *made), made->length};
    return (file.path && file.key && (!made || file.made.data) &&
            array_push(&source->files, file)) ||
           fail_no_memory(error);
}

bool source_add_alias(pack_source_t *source, const char *path, int original, cr_error *error) {
    if (!source_add(source, path, NULL, error)) return false;
    source->files.items[source->files.count - 1].is_alias = true;
    source->files.items[source->files.count - 1].original = original;
    return true;
}

static const source_file_t *entry_of(const pack_source_t *source, int file) {
    const source_file_t *entry = &source->files.items[file];
    return entry->is_alias ? &source->files.items[entry->original] : entry;
}

static size_t load_little_endian(const uint8_t *bytes, int size) {
    size_t value = 0;
    while (size-- > 0) value = value << 8 | bytes[size];
    return value;
}

// Each file follows a local header: a signature, fixed fields, a name and extra fields.
static bool view_stored_files(pack_source_t *source, cr_error *error) {
    enum { METHOD_AT = 8, SIZE_AT = 18, NAME_SIZE_AT = 26, EXTRA_SIZE_AT = 28, HEADER_SIZE = 30 };
    const uint8_t *header = source->zip_bytes.data;
    size_t left = source->zip_bytes.size;
    while (left >= HEADER_SIZE && !memcmp(header, "PK\3\4", 4)) {
        const text_t name = {(const char *)header + HEADER_SIZE,
                             load_little_endian(header + NAME_SIZE_AT, 2)};
        const size_t start =
            HEADER_SIZE + name.length + load_little_endian(header + EXTRA_SIZE_AT, 2);
        const size_t size = load_little_endian(header + SIZE_AT, 4);
        if (start + size > left || load_little_endian(header + METHOD_AT, 2) != ZIP_CM_STORE) break;
        const char *path = arena_string(&source->arena, name);
        const source_file_t file = {
            .path = path, .key = path, .made = {(const char *)header + start, size}};
        if (!path || !array_push(&source->files, file)) return fail_no_memory(error);
        header += start + size;
        left -= start + size;
    }
    return (left >= HEADER_SIZE && !memcmp(header, "PK\1\2", 4)) ||
           fail(error, CR_DAMAGED, "%s: cut off, or not as it was built", source->location);
}

bool source_open_built_in(pack_source_t *source, const char *location, findings_t *findings,
                          cr_error *error) {
    *source = (pack_source_t){.findings = findings};
    source->location = allocated(arena_string(&source->arena, text_of(location)), error);
    return source->location && file_read_all(location, HELD_ZIP_LIMIT, &source->zip_bytes, error) &&
           view_stored_files(source, error);
}

static bool add_found(const char *path, const char *problem, void *context, cr_error *error) {
    pack_source_t *source = context;
    if (!problem) return source_add(source, path, NULL, error);
    findings_add(source->findings, FINDING_ERROR, path_format("%s/%s", source->location, path).text,
                 0, "%s", problem);
    return true;
}

static bool list_zip(pack_source_t *source, cr_error *error) {
    const zip_int64_t count = zip_get_num_entries(source->zip, 0);
    for (zip_int64_t i = 0; i < count; i++) {
        const char *name = zip_get_name(source->zip, (zip_uint64_t)i, ZIP_FL_ENC_GUESS);
        if (!name || !name[0] || strchr("/\\", name[strlen(name) - 1])) continue;
        path_t path;
        if (!text_join(path.text, sizeof path.text, text_of(name), "", text_of(""))) continue;
        const bool escapes = !path_tidy(path.text);
        if (!escapes && (path.text[0] == '.' || strstr(path.text, "/."))) continue;
        if (!add_found(escapes ? name : path.text, escapes ? WALK_ESCAPES : NULL, source, error))
            return false;
        if (!escapes) source->files.items[source->files.count - 1].zip_index = (uint64_t)i;
    }
    return true;
}

// Of a zip's entries with one path, the last comes first, and is the one that is used.
static int compare_files(const void *a, const void *b) {
    const source_file_t *first = a;
    const source_file_t *second = b;
    const int order = strcmp(first->path, second->path);
    return order ? order : first->zip_index > second->zip_index ? -1 : 1;
}

bool source_list(pack_source_t *source, const char *folder, cr_error *error) {
    const int first = source->files.count;
    if (!(source->zip ? list_zip(source, error)
                      : folder_walk(source->location, folder, add_found, source, error)))
        return false;
    if (source->files.count > first)
        qsort(source->files.items + first, (size_t)(source->files.count - first),
              sizeof(source_file_t), compare_files);
    return true;
}

path_t source_path(const pack_source_t *source, int file) {
    return path_format("%s/%s", source->location, entry_of(source, file)->path);
}

// Reads one byte more than the zip promises, which makes libzip check the length and the CRC.
static bool inflate_entry(const pack_source_t *source, uint64_t index, size_t size_limit,
                          buffer_t *contents, cr_error *error) {
    zip_t *zip = source->zip;
    zip_stat_t status;
    if (zip_stat_index(zip, index, 0, &status) != 0)
        return fail(error, CR_DAMAGED, "%s", zip_strerror(zip));
    if (status.size > size_limit)
        return fail(error, CR_DAMAGED, "larger than the limit of %zu bytes", size_limit);
    if (!budget_spend(source->budget, COST_READ, (int64_t)status.size, error)) return false;
    if (!buffer_extend(contents, status.size + 1)) return fail_no_memory(error);
    zip_file_t *entry = zip_fopen_index(zip, index, 0);
    if (!entry) return fail(error, CR_DAMAGED, "%s", zip_strerror(zip));
    char beyond = 0;
    contents->size = status.size;
    const bool ok = zip_fread(entry, contents->data, status.size) == (zip_int64_t)status.size &&
                    zip_fread(entry, &beyond, 1) == 0;
    zip_fclose(entry);
    return ok || fail(error, CR_DAMAGED, "the zip's data for it is cut off or corrupt");
}

bool source_spend(const pack_source_t *source, int file, cost_kind_t kind, int64_t amount,
                  cr_error *error) {
    return budget_spend(source->budget, kind, amount, error) ||
           fail_within(error, "%s", source_path(source, file).text);
}

void source_renew_budget(const pack_source_t *source) {
    if (source->budget) *source->budget = (budget_t){0};
}

bool source_read(const pack_source_t *source, int file, size_t size_limit, buffer_t *contents,
                 cr_error *error) {
    const source_file_t *entry = entry_of(source, file);
    contents->size = 0;
    if (entry->made.data) {
        buffer_append(contents, entry->made.data, entry->made.length);
        return !contents->failed || fail_no_memory(error);
    }
    if (!source->zip)
        return file_read_all(source_path(source, file).text, size_limit, contents, error) &&
               source_spend(source, file, COST_READ, (int64_t)contents->size, error);
    return inflate_entry(source, entry->zip_index, size_limit, contents, error) ||
           fail_within(error, "%s", source_path(source, file).text);
}
