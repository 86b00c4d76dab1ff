// Reading NBT has two phases. nbt_parse walks the whole document once with a bounds-checked reader,
// skipping over every payload, and so proves that all types and lengths are valid and that nesting
// is bounded. After that an nbt_t is only a pointer into the bytes, and cursors and accessors read
// them with no checks and no allocation.
//
// A container does not store its size, so skipping one means walking all of it. The first phase can
// therefore record each container's size in an index, in pre-order. A cursor then skips a container
// by adding its size to the byte pointer, and its descendant count to the index pointer.
#include <assert.h>
#include <string.h>

#include "base/numbers.h"
#include "codec/compress.h"
#include "codec/nbt_inline.h"
#include "os/file.h"

enum { COUNT_SIZE = NBT_COUNT_SIZE, STRING_COUNT_SIZE = NBT_STRING_COUNT_SIZE };
enum { DEPTH_LIMIT = 512 };

static const char TOO_DEEP[] = "nests too deep";

typedef struct {
    const uint8_t *end;
    const char *problem; // set by the step that fails
    const uint8_t *problem_at;
    nbt_span_t *spans;
    size_t span_capacity; // 0 if there is no index
    size_t span_count;
} reader_t;

// Each step takes a position and returns the next, so that it stays in a register. NULL is failure.
static const uint8_t *skip_container(reader_t *reader, const uint8_t *at, nbt_type_t type,
                                     int depth);

static const uint8_t *reject(reader_t *reader, const uint8_t *at, const char *problem) {
    reader->problem = problem;
    reader->problem_at = at;
    return NULL;
}

ALWAYS_INLINE const uint8_t *skip_bytes(reader_t *reader, const uint8_t *at, uint64_t size) {
    if (size > (uint64_t)(reader->end - at)) return reject(reader, at, "is cut off");
    return at + size;
}

ALWAYS_INLINE const uint8_t *skip_type(reader_t *reader, const uint8_t *at) {
    if (at == reader->end) return reject(reader, at, "is cut off");
    if (*at > NBT_LONG_ARRAY) return reject(reader, at + 1, "has a tag of unknown type");
    return at + 1;
}

ALWAYS_INLINE const uint8_t *skip_counted(reader_t *reader, const uint8_t *at, int count_size,
                                          int element_size) {
    const uint8_t *elements = skip_bytes(reader, at, (uint64_t)count_size);
    if (!elements) return NULL;
    return skip_bytes(reader, elements, load_big_endian(at, count_size) * (uint64_t)element_size);
}

ALWAYS_INLINE const uint8_t *skip_string(reader_t *reader, const uint8_t *at) {
    return skip_counted(reader, at, STRING_COUNT_SIZE, 1);
}

ALWAYS_INLINE const uint8_t *skip_payload(reader_t *reader, const uint8_t *at, nbt_type_t type,
                                          int depth) {
    if (depth > DEPTH_LIMIT) return reject(reader, at, TOO_DEEP);
    if (type == NBT_STRING) return skip_string(reader, at);
    if (nbt_is_container(type)) return skip_container(reader, at, type, depth);
    if (type <= NBT_DOUBLE) return skip_bytes(reader, at, (uint64_t)nbt_element_size(type));
    return skip_counted(reader, at, COUNT_SIZE, nbt_element_size(type));
}

ALWAYS_INLINE const uint8_t *skip_compound(reader_t *reader, const uint8_t *at, int depth) {
    for (;;) {
        const uint8_t *name = skip_type(reader, at);
        if (!name || *at == NBT_END) return name;
        const uint8_t *payload = skip_string(reader, name);
        if (!payload) return NULL;
        at = skip_payload(reader, payload, (nbt_type_t)*at, depth + 1);
        if (!at) return NULL;
    }
}

ALWAYS_INLINE void record_span(reader_t *reader, size_t index, ptrdiff_t size) {
    if (index >= reader->span_capacity) return;
    reader->spans[index] = (nbt_span_t){(uint32_t)size, (uint32_t)(reader->span_count - index - 1)};
}

// Palettes are most of a chunk's tags, so a list's compounds are skipped without a call for each.
ALWAYS_INLINE const uint8_t *skip_item(reader_t *reader, const uint8_t *at, nbt_type_t type,
                                       int depth) {
    if (type != NBT_COMPOUND || depth > DEPTH_LIMIT) return skip_payload(reader, at, type, depth);
    const size_t span_index = reader->span_count++;
    const uint8_t *end = skip_compound(reader, at, depth);
    if (end) record_span(reader, span_index, end - at);
    return end;
}

ALWAYS_INLINE const uint8_t *skip_list(reader_t *reader, const uint8_t *at, int depth) {
    if (!skip_type(reader, at)) return NULL;
    const nbt_type_t type = (nbt_type_t)*at;
    const uint8_t *item = skip_bytes(reader, at + 1, COUNT_SIZE);
    if (!item) return NULL;
    uint64_t count = load_big_endian(at + 1, COUNT_SIZE);
    if (count > 0 && type == NBT_END) return reject(reader, item, "has a list with no item type");
    for (; item && count > 0; count--) item = skip_item(reader, item, type, depth + 1);
    return item;
}

static const uint8_t *skip_container(reader_t *reader, const uint8_t *at, nbt_type_t type,
                                     int depth) {
    const size_t span_index = reader->span_count++;
    const uint8_t *end =
        type == NBT_COMPOUND ? skip_compound(reader, at, depth) : skip_list(reader, at, depth);
    if (end) record_span(reader, span_index, end - at);
    return end;
}

static bool read_root(reader_t *reader, const uint8_t *data, int depth, nbt_t *root) {
    *root = (nbt_t){0};
    const uint8_t *name = skip_type(reader, data);
    if (!name) return false;
    root->type = (nbt_type_t)*data;
    if (root->type == NBT_END) return true;
    root->payload = skip_string(reader, name);
    if (!root->payload) return false;
    name += STRING_COUNT_SIZE;
    root->name = (text_t){(const char *)name, (size_t)(root->payload - name)};
    root->end = skip_payload(reader, root->payload, root->type, depth);
    return root->end != NULL;
}

static bool parse(const uint8_t *data, size_t size, nbt_index_t *index, int depth_limit,
                  nbt_t *root, cr_error *error) {
    assert(depth_limit <= DEPTH_LIMIT);
    reader_t reader = {.end = data + size};
    if (index && size < UINT32_MAX) {
        reader.spans = index->spans;
        reader.span_capacity = COUNT_OF(index->spans);
    }
    if (!read_root(&reader, data, DEPTH_LIMIT - depth_limit, root)) {
        const ptrdiff_t offset = reader.problem_at - data;
        if (reader.problem == TOO_DEEP)
            return fail(error, CR_DAMAGED, "the NBT nests more than %d deep at byte %td",
                        depth_limit, offset);
        return fail(error, CR_DAMAGED, "the NBT %s at byte %td", reader.problem, offset);
    }
    if (reader.span_count <= reader.span_capacity) root->span = reader.spans;
    if (root->type != NBT_COMPOUND)
        return fail(error, CR_DAMAGED, "the NBT does not start with a compound");
    return true;
}

bool nbt_parse(const uint8_t *data, size_t size, nbt_t *root, cr_error *error) {
    return parse(data, size, NULL, DEPTH_LIMIT, root, error);
}

bool nbt_parse_within(const uint8_t *data, size_t size, int depth_limit, nbt_t *root,
                      cr_error *error) {
    return parse(data, size, NULL, depth_limit, root, error);
}

bool nbt_parse_indexed(const uint8_t *data, size_t size, nbt_index_t *index, nbt_t *root,
                       cr_error *error) {
    return parse(data, size, index, DEPTH_LIMIT, root, error);
}

bool nbt_nests_within(nbt_t tag, int limit) {
    reader_t reader = {.end = tag.end};
    return tag.type == NBT_END ||
           skip_payload(&reader, tag.payload, tag.type, DEPTH_LIMIT - limit) != NULL;
}

static bool parse_gzip(const buffer_t *file, buffer_t *storage, nbt_t *root, cr_error *error) {
    if (!inflate_bytes(WRAPPING_GZIP, file->data, file->size, storage, error)) return false;
    return nbt_parse(storage->data, storage->size, root, error);
}

bool nbt_read_file(const char *path, buffer_t *storage, nbt_t *root, cr_error *error) {
    buffer_t file = {0};
    bool ok = file_read_all(path, INFLATED_SIZE_LIMIT, &file, error);
    if (ok && !parse_gzip(&file, storage, root, error)) ok = fail_within(error, "%s", path);
    buffer_free(&file);
    return ok;
}

const uint8_t *nbt_end_of_container(const uint8_t *payload, nbt_type_t type, const uint8_t *limit) {
    return skip_container(&(reader_t){.end = limit}, payload, type, 0);
}

nbt_cursor_t nbt_children(nbt_t tag) { return nbt_children_inline(tag); }

bool nbt_next(nbt_cursor_t *cursor, nbt_t *child) {
    *child = nbt_take_child(cursor);
    return child->type != NBT_END;
}

nbt_t nbt_find(nbt_t compound, const char *name) {
    if (compound.type != NBT_COMPOUND) return (nbt_t){0};
    const text_t wanted = text_of(name);
    for (nbt_cursor_t cursor = nbt_children(compound);;) {
        const nbt_t child = nbt_take_child(&cursor);
        if (child.type == NBT_END || nbt_is_named(child.name, wanted)) return child;
    }
}

void nbt_find_each(nbt_t compound, const text_t *names, int count, nbt_t *tags) {
    nbt_find_each_inline(compound, names, count, tags);
}

int64_t nbt_integer(nbt_t tag, int64_t fallback) { return nbt_integer_inline(tag, fallback); }

double nbt_real(nbt_t tag, double fallback) {
    if (tag.type != NBT_DOUBLE) return fallback;
    const uint64_t bits = load_big_endian(tag.payload, sizeof bits);
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

text_t nbt_string(nbt_t tag) { return nbt_string_inline(tag); }

static bool is_array(nbt_t tag) {
    return tag.type == NBT_BYTE_ARRAY || tag.type == NBT_INT_ARRAY || tag.type == NBT_LONG_ARRAY;
}

int nbt_count(nbt_t list_or_array) {
    const nbt_t tag = list_or_array;
    if (tag.type == NBT_LIST) return (int)load_big_endian(tag.payload + 1, COUNT_SIZE);
    return is_array(tag) ? (int)load_big_endian(tag.payload, COUNT_SIZE) : 0;
}

const uint8_t *nbt_array_bytes(nbt_t array) {
    return is_array(array) ? array.payload + COUNT_SIZE : NULL;
}

bool nbt_keep(nbt_t tag, arena_t *arena, nbt_t *copy, cr_error *error) {
    *copy = (nbt_t){0};
    if (tag.type == NBT_END) return true;
    const size_t size = (size_t)(tag.end - tag.payload);
    uint8_t *payload = allocated(arena_alloc(arena, size), error);
    if (!payload) return false;
    memcpy(payload, tag.payload, size);
    *copy = (nbt_t){.type = tag.type, .payload = payload, .end = payload + size};
    return true;
}
