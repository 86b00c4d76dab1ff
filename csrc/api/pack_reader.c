// The public functions that read one pack without a world, for tools.
#include <stdlib.h>
#include <string.h>

#include "api/handle.h"
#include "base/utf8.h"
#include "content/pack/any_layout.h"
#include "content/pack/image.h"
#include "content/pack/image_batch.h"
#include "content/pack/json.h"
#include "os/system.h"

enum { FILE_SIZE_LIMIT = 256 * 1024 * 1024, TREE_SIZE_LIMIT = 64 * 1024 * 1024 };

struct cr_pack {
    pack_t pack;
    renames_t renames;
    findings_t findings;
    pack_quota_t quota; // limits the total bytes returned, since the caller may keep them all
    buffer_t last_read; // what the latest cr_contents points into
};

_Static_assert((int)CR_NO_RESOURCE == (int)RESOURCE_KIND_COUNT &&
                   (int)CR_TEXTURE_METADATA == (int)RESOURCE_ANIMATION &&
                   (int)CR_RESOURCE_NAME_SIZE == (int)RESOURCE_NAME_SIZE,
               "the public kinds and sizes must equal the engine's");

static bool open_reader(cr_pack *self, const char *path, cr_error *error) {
    path_t assets;
    if (!system_asset_folder(&assets, error)) return false;
    if (!path)
        return pack_open_built_in(&self->pack, path_format("%s/pack.zip", assets.text).text,
                                  &self->findings, error);
    if (!renames_open(&self->renames, assets.text, error)) return false;
    return pack_open_any_layout(&self->pack, path, &self->renames, &self->findings, error);
}

cr_status cr_pack_open(const char *path, cr_pack **pack, cr_error *error) {
    if (!check_not_null(pack, error)) return error->status;
    *pack = allocated(calloc(1, sizeof **pack), error);
    if (!*pack) return error->status;
    if (open_reader(*pack, path, error)) return status_of(true, error);
    cr_pack_close(*pack);
    *pack = NULL;
    return error->status;
}

void cr_pack_close(cr_pack *pack) {
    if (!pack) return;
    pack_close(&pack->pack);
    renames_close(&pack->renames);
    findings_free(&pack->findings);
    buffer_free(&pack->last_read);
    free(pack);
}

cr_status cr_pack_describe(const cr_pack *pack, cr_pack_info *info, cr_error *error) {
    if (!check_not_null(pack, error) || !check_not_null(info, error)) return error->status;
    *info = (cr_pack_info){.location = pack->pack.source.location,
                           .file_count = pack->pack.source.files.count,
                           .format = pack->pack.metadata.format_read_as,
                           .is_legacy = pack->pack.is_legacy};
    return status_of(true, error);
}

cr_status cr_pack_findings(const cr_pack *pack, cr_finding *findings, int32_t capacity,
                           int32_t *count, cr_error *error) {
    if (!check_not_null(pack, error)) return error->status;
    return status_of(copy_findings(&pack->findings, findings, capacity, count, error), error);
}

static bool check_file(const cr_pack *pack, int32_t file, cr_error *error) {
    if (!check_not_null(pack, error)) return false;
    const int count = pack->pack.source.files.count;
    if (file >= 0 && file < count) return true;
    return fail(error, CR_OUT_OF_RANGE, "there is no file %d; the pack has %d", file, count);
}

static void export_name(const cr_pack *pack, resource_kind_t kind, const resource_name_t *name,
                        cr_resource_name *result) {
    resource_name_t later;
    *result = (cr_resource_name){0};
    memcpy(result->text, name->text, strlen(name->text));
    if (pack_renamed(&pack->pack, &pack->renames, kind, name->text, &later))
        memcpy(result->later, later.text, strlen(later.text));
}

cr_status cr_pack_describe_file(const cr_pack *pack, int32_t file, cr_pack_file *info,
                                cr_error *error) {
    if (!check_file(pack, file, error) || !check_not_null(info, error)) return error->status;
    const source_file_t *stored = &pack->pack.source.files.items[file];
    const pack_entry_t entry = pack_identify(&pack->pack, &pack->renames, file);
    *info = (cr_pack_file){
        .path = stored->path,
        .key = entry.key,
        .overlay = entry.overlay,
        .original = stored->is_alias ? stored->original : file,
        .is_made = source_is_generated(&pack->pack.source, file),
        .is_shadowed = entry.is_shadowed,
        .kind = entry.is_resource ? (cr_resource_kind)entry.kind : CR_NO_RESOURCE,
    };
    if (entry.is_resource) export_name(pack, entry.kind, &entry.name, &info->name);
    return status_of(true, error);
}

cr_status cr_pack_resolve(const cr_pack *pack, cr_resource_kind kind, const char *written,
                          bool by_blockstate, cr_resource_name *name, cr_error *error) {
    if (!check_not_null(pack, error) || !check_not_null(written, error) ||
        !check_not_null(name, error))
        return error->status;
    if ((unsigned)kind >= CR_NO_RESOURCE)
        return status_of(fail(error, CR_BAD_ARGUMENT, "%d is no kind of resource", (int)kind),
                         error);
    path_t scratch;
    resource_name_t resolved;
    if (by_blockstate) written = pack_full_model_name(&pack->pack, written, &scratch);
    const bool ok =
        pack_resolve(&pack->pack, &pack->renames, (resource_kind_t)kind, written, &resolved, error);
    if (ok) export_name(pack, (resource_kind_t)kind, &resolved, name);
    return status_of(ok, error);
}

// Resets the source's own quota for each file, so that a tool can read, and shrink, a pack that is
// too large for a world.
static bool start_read(cr_pack *pack, int32_t file, cr_contents *contents, cr_error *error) {
    if (!check_file(pack, file, error) || !check_not_null(contents, error)) return false;
    source_reset_quota(&pack->pack.source);
    buffer_free(&pack->last_read);
    *contents = (cr_contents){0};
    return true;
}

static bool return_contents(const cr_pack *pack, cr_contents *contents, cr_error *error) {
    contents->data = pack->last_read.data;
    contents->size = (int64_t)pack->last_read.size;
    if (!pack->last_read.failed) return true;
    return fail_no_memory(error);
}

static bool charge_quota(cr_pack *pack, int32_t file, cr_error *error) {
    if (quota_charge(&pack->quota, COST_READ, (int64_t)pack->last_read.size, error)) return true;
    return fail_within(error, "%s", source_path(&pack->pack.source, file).text);
}

cr_status cr_pack_read(cr_pack *pack, int32_t file, cr_contents *contents, cr_error *error) {
    if (!start_read(pack, file, contents, error)) return error->status;
    if (!source_read(&pack->pack.source, file, FILE_SIZE_LIMIT, &pack->last_read, error))
        return error->status;
    if (!charge_quota(pack, file, error)) return error->status;
    return status_of(return_contents(pack, contents, error), error);
}

cr_status cr_pack_read_json(cr_pack *pack, int32_t file, cr_contents *contents, cr_error *error) {
    if (!start_read(pack, file, contents, error)) return error->status;
    json_file_t json;
    const bool is_read = json_open_object_or_list(&json, &pack->pack.source, file, error);
    const char *text = is_read ? json_strict_text(&json) : NULL;
    if (text) buffer_append_string(&pack->last_read, text);
    json_close(&json);
    if (!is_read) return error->status;
    if (!text) return status_of(fail_no_memory(error), error);
    if (!charge_quota(pack, file, error)) return error->status;
    return status_of(return_contents(pack, contents, error), error);
}

cr_status cr_pack_read_image(cr_pack *pack, int32_t file, cr_contents *contents, cr_error *error) {
    image_t image;
    if (!start_read(pack, file, contents, error)) return error->status;
    if (!image_read(&pack->pack.source, file, PICTURE_PIXEL_LIMIT, &image, error))
        return error->status;
    contents->width = image.width;
    contents->height = image.height;
    buffer_append(&pack->last_read, image.pixels,
                  (size_t)image.width * (size_t)image.height * IMAGE_CHANNELS);
    image_free(&image);
    return status_of(return_contents(pack, contents, error), error);
}

static bool is_stored_with_backslash(const pack_source_t *source, const source_file_t *file) {
    if (!source->zip.archive) return false;
    const char *name = zip_reader_file_name(&source->zip, file->zip_index);
    return name && strchr(name, '\\');
}

cr_status cr_pack_list(cr_pack *pack, cr_pack_listing *listing, cr_error *error) {
    if (!check_not_null(pack, error) || !check_not_null(listing, error)) return error->status;
    const pack_source_t *source = &pack->pack.source;
    *listing = (cr_pack_listing){.root = pack->pack.top ? pack->pack.top : ""};
    buffer_free(&pack->last_read);
    for (int i = 0; i < source->files.count; i++) {
        const source_file_t *file = &source->files.items[i];
        const bool is_stored =
            !file->is_alias && !(source->quota && source_is_generated(source, i));
        const char *path = is_stored ? file->path : "";
        buffer_append(&pack->last_read, path, strlen(path) + 1);
        if (is_stored) listing->has_backslashes |= is_stored_with_backslash(source, file);
    }
    return status_of(return_contents(pack, &listing->paths, error), error);
}

static bool check_files(const cr_pack *pack, const int32_t *files, int32_t count,
                        const int32_t *sizes, cr_error *error) {
    if (!check_not_null(pack, error)) return false;
    if (!check_not_null(files, error) || !check_not_null(sizes, error)) return false;
    for (int i = 0; i < count; i++)
        if (!check_file(pack, files[i], error)) return false;
    return true;
}

// Appends the start of a file to the latest read. The result is its size, or -1.
static int32_t append_file(cr_pack *pack, int32_t file, size_t length, buffer_t *scratch) {
    cr_error ignored;
    source_reset_quota(&pack->pack.source);
    if (!source_read(&pack->pack.source, file, FILE_SIZE_LIMIT, scratch, &ignored)) return -1;
    const size_t size = scratch->size < length ? scratch->size : length;
    if (!quota_charge(&pack->quota, COST_READ, (int64_t)size, &ignored)) return -1;
    buffer_append(&pack->last_read, scratch->data, size);
    return (int32_t)size;
}

cr_status cr_pack_read_many(cr_pack *pack, const int32_t *files, int32_t count, int32_t length,
                            int32_t *sizes, cr_contents *contents, cr_error *error) {
    if (!check_files(pack, files, count, sizes, error)) return error->status;
    if (!check_not_null(contents, error)) return error->status;
    if (length < 0) return status_of(fail(error, CR_BAD_ARGUMENT, "the length is negative"), error);
    buffer_free(&pack->last_read);
    *contents = (cr_contents){0};
    buffer_t scratch = {0};
    for (int i = 0; i < count; i++)
        sizes[i] = append_file(pack, files[i], (size_t)length, &scratch);
    buffer_free(&scratch);
    return status_of(return_contents(pack, contents, error), error);
}

cr_status cr_pack_verify_images(cr_pack *pack, const int32_t *files, int32_t count, int32_t *sizes,
                                cr_error *error) {
    if (!check_files(pack, files, count, sizes, error)) return error->status;
    const bool ok =
        image_batch_verify(&pack->pack.source, files, count, (int32_t(*)[2])sizes, error);
    return status_of(ok, error);
}

static int find_line(const char *text, const char *pointer, const char *key) {
    text_t parsed;
    cr_error ignored;
    json_object *root = json_parse_object(text, &parsed, &ignored);
    json_object *value = NULL;
    const bool is_found = root && json_pointer_get(root, pointer, &value) == 0 && value;
    const int line = is_found ? json_find_line(text, root, value, key) : 0;
    json_object_put(root);
    return line;
}

cr_status cr_pack_find_line(cr_pack *pack, int32_t file, const char *pointer, const char *key,
                            int32_t *line, cr_error *error) {
    cr_contents unused;
    if (!check_not_null(pointer, error) || !check_not_null(key, error)) return error->status;
    if (!check_not_null(line, error) || !start_read(pack, file, &unused, error))
        return error->status;
    buffer_t *text = &pack->last_read;
    if (!source_read(&pack->pack.source, file, JSON_SIZE_LIMIT, text, error)) return error->status;
    if (!utf8_prepare_file(text, error)) return error->status;
    const char *string = (const char *)text->data;
    const bool is_too_large = json_estimate_tree_size(string) > TREE_SIZE_LIMIT;
    *line = is_too_large ? 0 : find_line(string, pointer, key);
    return status_of(true, error);
}
