#include "content/pack/any_layout.h"

#include "base/utf8.h"
#include "content/pack/image.h"
#include "content/pack/mccpp.h"

enum { SNIFFED_SIZE = 16384 };

typedef enum { KIND_OTHER, KIND_IMAGE, KIND_BLOCK_FILE, KIND_NO_MEMORY } file_kind_t;

static file_kind_t classify(buffer_t *start) {
    if (png_has_signature(start->data, start->size)) return KIND_IMAGE;
    cr_error ignored;
    if (!utf8_prepare_file(start, &ignored)) return KIND_OTHER;
    return mccpp_is_block_text(buffer_text(start)) ? KIND_BLOCK_FILE : KIND_OTHER;
}

// Looks at the start of a file. One that cannot be read is left for pack_list to report.
static file_kind_t sniff(const char *path) {
    file_t file;
    cr_error ignored;
    if (path_kind(path) != PATH_FILE) return KIND_OTHER;
    if (!file_open(&file, path, FILE_READ, &ignored)) return KIND_OTHER;
    buffer_t start = {0};
    bool is_read = buffer_extend(&start, SNIFFED_SIZE);
    if (is_read) is_read = file_read_at(&file, 0, start.data, &start.size, &ignored);
    file_close(&file);
    file_kind_t kind = is_read ? classify(&start) : KIND_OTHER;
    if (start.failed) kind = KIND_NO_MEMORY;
    buffer_free(&start);
    return kind;
}

static bool list_any_layout(pack_t *pack, const char *location, findings_t *findings,
                            cr_error *error) {
    *pack = (pack_t){0};
    const file_kind_t kind = sniff(location);
    if (kind == KIND_NO_MEMORY) return fail_no_memory(error);
    if (kind == KIND_OTHER) return pack_list(pack, location, findings, error);
    if (kind == KIND_BLOCK_FILE) return mccpp_open_source(&pack->source, location, findings, error);
    path_t file;
    if (!path_absolute(location, &file, error)) return false;
    return source_open_one(&pack->source, path_parent(file.text).text, file.text, findings, error);
}

bool pack_open_any_layout(pack_t *pack, const char *location, const renames_t *renames,
                          findings_t *findings, cr_error *error) {
    if (!list_any_layout(pack, location, findings, error)) return false;
    if (pack_index(pack, renames, error)) return true;
    return error->status == CR_NOT_FOUND; // not laid out as a pack, which a converter can still use
}
