#include <stdlib.h>
#include <string.h>

#include "api/findings.h"
#include "content/pack/any_layout.h"
#include "content/pack/image.h"
#include "content/pack/json.h"
#include "os/system.h"

enum { FILE_SIZE_LIMIT = 256 * 1024 * 1024 };

struct cr_pack {
    pack_t pack;
    renames_t renames;
    findings_t findings;
    pack_quota_t budget; // for the bytes that have been handed out, which the caller may be keeping
    buffer_t latest;
};

_Static_assert((int)CR_NO_RESOURCE == (int)RESOURCE_KIND_COUNT &&
                   (int)CR_TEXTURE_METADATA == (int)RESOURCE_ANIMATION &&
                   (int)CR_RESOURCE_NAME_SIZE == (int)RESOURCE_NAME_SIZE,
               "the public kinds and names are the real ones");

static bool open_reader(cr_pack *self, const char *path, cr_error *error) {
    path_t assets;
    if (!system_asset_folder(&assets, error)) return false;
    if (!path)
        return pack_open_built_in(&self->pack, path_format("%s/pack.zip", assets.text).text,
                                  &self->findings, error);
    return renames_open(&self->renames, assets.text, error) &&
           pack_open_any_layout(&self->pack, path, &self->renames, &self->findings, error);
}

cr_status cr_pack_open(const char *path, cr_pack **pack, cr_error *error) {
    if (!check_given(pack, error)) return error->status;
    *pack = allocated(calloc(1, sizeof **pack), error);
    if (*pack && open_reader(*pack, path, error)) return status_of(true, error);
    cr_pack_close(*pack);
    *pack = NULL;
    return error->status;
}

void cr_pack_close(cr_pack *pack) {
    if (!pack) return;
    pack_close(&pack->pack);
    renames_close(&pack->renames);
    findings_free(&pack->findings);
    buffer_free(&pack->latest);
    free(pack);
}

cr_status cr_pack_describe(const cr_pack *pack, cr_pack_info *info, cr_error *error) {
    if (!check_given(pack, error) || !check_given(info, error)) return error->status;
    *info = (cr_pack_info){.location = pack->pack.source.location,
                           .file_count = pack->pack.source.files.count,
                           .format = pack->pack.metadata.format_read_as,
                           .is_legacy = pack->pack.is_legacy};
    return status_of(true, error);
}

cr_status cr_pack_findings(const cr_pack *pack, cr_finding *findings, int32_t capacity,
                           int32_t *count, cr_error *error) {
    return status_of(check_given(pack, error) &&
                         copy_findings(&pack->findings, findings, capacity, count, error),
                     error);
}

static bool check_file(const cr_pack *pack, int32_t file, cr_error *error) {
    if (!check_given(pack, error)) return false;
    const int count = pack->pack.source.files.count;
    return (file >= 0 && file < count) ||
           fail(error, CR_OUT_OF_RANGE, "there is no file %d; the pack has %d", file, count);
}

static void publish_name(const cr_pack *pack, resource_kind_t kind, const resource_name_t *name,
                         cr_resource_name *result) {
    resource_name_t later;
    *result = (cr_resource_name){0};
    memcpy(result->text, name->text, strlen(name->text));
    if (resource_renamed(&pack->renames, kind, name->text, &later))
        memcpy(result->later, later.text, strlen(later.text));
}

cr_status cr_pack_describe_file(const cr_pack *pack, int32_t file, cr_pack_file *info,
                                cr_error *error) {
    if (!check_file(pack, file, error) || !check_given(info, error)) return error->status;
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
    if (entry.is_resource) publish_name(pack, entry.kind, &entry.name, &info->name);
    return status_of(true, error);
}

cr_status cr_pack_resolve(const cr_pack *pack, cr_resource_kind kind, const char *written,
                          bool by_blockstate, cr_resource_name *name, cr_error *error) {
    if (!check_given(pack, error) || !check_given(written, error) || !check_given(name, error))
        return error->status;
    if ((unsigned)kind >= CR_NO_RESOURCE)
        return status_of(fail(error, CR_BAD_ARGUMENT, "%d is no kind of resource", (int)kind),
                         error);
    path_t room;
    resource_name_t today;
    if (by_blockstate) written = pack_full_model_name(&pack->pack, written, &room);
    const bool ok =
        pack_resolve(&pack->pack, &pack->renames, (resource_kind_t)kind, written, &today, error);
    if (ok) publish_name(pack, (resource_kind_t)kind, &today, name);
    return status_of(ok, error);
}

// Each file has a whole budget, so that a pack which is too large for a world can be shrunk.
static bool start_read(cr_pack *pack, int32_t file, cr_contents *contents, cr_error *error) {
    if (!check_file(pack, file, error) || !check_given(contents, error)) return false;
    source_reset_quota(&pack->pack.source);
    buffer_free(&pack->latest);
    *contents = (cr_contents){0};
    return true;
}

static bool hand_out(const cr_pack *pack, cr_contents *contents, cr_error *error) {
    contents->data = pack->latest.data;
    contents->size = (int64_t)pack->latest.size;
    return !pack->latest.failed || fail_no_memory(error);
}

static bool charge(cr_pack *pack, int32_t file, cr_error *error) {
    return quota_charge(&pack->budget, COST_READ, (int64_t)pack->latest.size, error) ||
           fail_within(error, "%s", source_path(&pack->pack.source, file).text);
}

cr_status cr_pack_read(cr_pack *pack, int32_t file, cr_contents *contents, cr_error *error) {
    return status_of(
        start_read(pack, file, contents, error) &&
            source_read(&pack->pack.source, file, FILE_SIZE_LIMIT, &pack->latest, error) &&
            charge(pack, file, error) && hand_out(pack, contents, error),
        error);
}

cr_status cr_pack_read_json(cr_pack *pack, int32_t file, cr_contents *contents, cr_error *error) {
    if (!start_read(pack, file, contents, error)) return error->status;
    json_file_t json;
    const bool is_read = json_open(&json, &pack->pack.source, file, error);
    const char *text = is_read ? json_strict_text(&json) : NULL;
    if (text) buffer_append_string(&pack->latest, text);
    json_close(&json);
    return status_of(is_read && (text || fail_no_memory(error)) && charge(pack, file, error) &&
                         hand_out(pack, contents, error),
                     error);
}

cr_status cr_pack_read_image(cr_pack *pack, int32_t file, cr_contents *contents, cr_error *error) {
    image_t image;
    if (!start_read(pack, file, contents, error) ||
        !image_read(&pack->pack.source, file, PICTURE_PIXEL_LIMIT, &image, error))
        return error->status;
    contents->width = image.width;
    contents->height = image.height;
    buffer_append(&pack->latest, image.pixels,
                  (size_t)image.width * (size_t)image.height * IMAGE_CHANNELS);
    image_free(&image);
    return status_of(hand_out(pack, contents, error), error);
}
