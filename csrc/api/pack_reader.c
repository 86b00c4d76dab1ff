// The public functions that read one pack without a world, for tools.
#include <stdlib.h>
#include <string.h>

#include "api/handle.h"
#include "content/pack/any_layout.h"
#include "content/pack/image.h"
#include "content/pack/json.h"
#include "os/system.h"

enum { FILE_SIZE_LIMIT = 256 * 1024 * 1024 };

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
    const bool is_read = json_open(&json, &pack->pack.source, file, error);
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
