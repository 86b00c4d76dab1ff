#include "content/pack/loose.h"

#include "base/utf8.h"
#include "content/pack/image.h"
#include "content/pack/mccpp.h"

enum { SNIFFED_SIZE = 16384 };

typedef enum { LONE_NOTHING, LONE_IMAGE, LONE_BLOCK_FILE, LONE_NO_MEMORY } lone_kind_t;

// A file that cannot be read is left for pack_list to explain.
static lone_kind_t sniff(const char *path) {
    file_t file;
    cr_error ignored;
    if (path_kind(path) != PATH_FILE || !file_open(&file, path, FILE_READ, &ignored))
        return LONE_NOTHING;
    buffer_t start = {0};
    lone_kind_t kind = LONE_NOTHING;
    if (buffer_extend(&start, SNIFFED_SIZE) &&
        file_read_at(&file, 0, start.data, &start.size, &ignored)) {
        if (image_is_png(start.data, start.size)) kind = LONE_IMAGE;
        else if (utf8_convert_file(&start) &&
                 mccpp_is_block_text((text_t){(const char *)start.data, start.size}))
            kind = LONE_BLOCK_FILE;
    }
    if (start.failed) kind = LONE_NO_MEMORY;
    buffer_free(&start);
    file_close(&file);
    return kind;
}

static bool list_loosely(pack_t *pack, const char *location, findings_t *findings,
                         cr_error *error) {
    *pack = (pack_t){0};
    const lone_kind_t kind = sniff(location);
    if (kind == LONE_NO_MEMORY) return fail_no_memory(error);
    if (kind == LONE_NOTHING) return pack_list(pack, location, findings, error);
    if (kind == LONE_BLOCK_FILE) return mccpp_open_source(&pack->source, location, findings, error);
    path_t file;
    return path_absolute(location, &file, error) &&
           source_open_one(&pack->source, path_parent(file.text).text, file.text, findings, error);
}

bool pack_open_loosely(pack_t *pack, const char *location, const renames_t *renames,
                       findings_t *findings, cr_error *error) {
    return list_loosely(pack, location, findings, error) &&
           (pack_index(pack, renames, error) || error->status == CR_NOT_FOUND);
}
