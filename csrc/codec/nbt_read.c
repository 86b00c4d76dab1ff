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
#include "codec/nbt.h"
#include "os/file.h"

enum { COUNT_SIZE = NBT_COUNT_SIZE, STRING_COUNT_SIZE = NBT_STRING_COUNT_SIZE };
enum { DEPTH_LIMIT = 512, LIST_HEADER_SIZE = 5 };

static const char TOO_DEEP[] = "nests too deep";

typedef struct {
    const uint8_t *at;
    const uint8_t *end;
    const char *problem; // set by the first step that fails
    nbt_index_t *index;  // optional
    size_t span_count;
} reader_t;

static bool skip_container(reader_t *reader, nbt_type_t type, int depth);

static bool reject(reader_t *reader, const char *problem) {
    reader->problem = problem;
    return false;
}

ALWAYS_INLINE bool skip_bytes(reader_t *reader, uint64_t size) {
    if (size > (uint64_t)(reader->end - reader->at)) return reject(reader, "is cut off");
    reader->at += size;
    return true;
}

ALWAYS_INLINE bool read_unsigned(reader_t *reader, int size, uint64_t *value) {
    if (!skip_bytes(reader, (uint64_t)size)) return false;
    *value = load_big_endian(reader->at - size, size);
    return true;
}

ALWAYS_INLINE bool read_type(reader_t *reader, nbt_type_t *type) {
    uint64_t number = 0;
    if (!read_unsigned(reader, 1, &number)) return false;
    *type = (nbt_type_t)number;
    if (number > NBT_LONG_ARRAY) return reject(reader, "has a tag of unknown type");
    return true;
}

ALWAYS_INLINE bool skip_counted(reader_t *reader, int count_size, int element_size) {
    uint64_t count = 0;
    if (!read_unsigned(reader, count_size, &count)) return false;
    return skip_bytes(reader, count * (uint64_t)element_size);
}

static bool is_container(nbt_type_t type) { return type == NBT_COMPOUND || type == NBT_LIST; }

ALWAYS_INLINE bool skip_payload(reader_t *reader, nbt_type_t type, int depth) {
    if (depth > DEPTH_LIMIT) return reject(reader, TOO_DEEP);
    if (type == NBT_STRING) return skip_counted(reader, STRING_COUNT_SIZE, 1);
    if (is_container(type)) return skip_container(reader, type, depth);
    if (type <= NBT_DOUBLE) return skip_bytes(reader, (uint64_t)nbt_element_size(type));
    return skip_counted(reader, COUNT_SIZE, nbt_element_size(type));
}

static bool skip_list(reader_t *reader, int depth) {
    nbt_type_t type = NBT_END;
    uint64_t count = 0;
    if (!read_type(reader, &type)) return false;
    if (!read_unsigned(reader, COUNT_SIZE, &count)) return false;
    if (count > 0 && type == NBT_END) return reject(reader, "has a list with no item type");
    for (; count > 0; count--)
        if (!skip_payload(reader, type, depth + 1)) return false;
    return true;
}

// Reads a type, and unless that ends the compound, a name and a payload.
ALWAYS_INLINE bool read_named(reader_t *reader, int depth, nbt_t *tag) {
    *tag = (nbt_t){0};
    if (!read_type(reader, &tag->type)) return false;
    if (tag->type == NBT_END) return true;
    const uint8_t *name = reader->at + STRING_COUNT_SIZE;
    if (!skip_counted(reader, STRING_COUNT_SIZE, 1)) return false;
    tag->name = (text_t){(const char *)name, (size_t)(reader->at - name)};
    tag->payload = reader->at;
    if (!skip_payload(reader, tag->type, depth)) return false;
    tag->end = reader->at;
    return true;
}

static bool skip_compound(reader_t *reader, int depth) {
    nbt_t child;
    do {
        if (!read_named(reader, depth + 1, &child)) return false;
    } while (child.type != NBT_END);
    return true;
}

static bool skip_container(reader_t *reader, nbt_type_t type, int depth) {
    const uint8_t *start = reader->at;
    const size_t span_index = reader->span_count++;
    const bool ok = type == NBT_COMPOUND ? skip_compound(reader, depth) : skip_list(reader, depth);
    if (!ok) return false;
    if (reader->index && span_index < COUNT_OF(reader->index->spans))
        reader->index->spans[span_index] = (nbt_span_t){
            (uint32_t)(reader->at - start), (uint32_t)(reader->span_count - span_index - 1)};
    return true;
}

static bool parse(const uint8_t *data, size_t size, nbt_index_t *index, int depth_limit,
                  nbt_t *root, cr_error *error) {
    assert(depth_limit <= DEPTH_LIMIT);
    reader_t reader = {.at = data, .end = data + size, .index = size < UINT32_MAX ? index : NULL};
    if (!read_named(&reader, DEPTH_LIMIT - depth_limit, root)) {
        const ptrdiff_t offset = reader.at - data;
        if (reader.problem == TOO_DEEP)
            return fail(error, CR_DAMAGED, "the NBT nests more than %d deep at byte %td",
                        depth_limit, offset);
        return fail(error, CR_DAMAGED, "the NBT %s at byte %td", reader.problem, offset);
    }
    if (reader.index && reader.span_count <= COUNT_OF(index->spans)) root->span = index->spans;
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
    reader_t reader = {.at = tag.payload, .end = tag.end};
    return skip_payload(&reader, tag.type, DEPTH_LIMIT - limit);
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

nbt_cursor_t nbt_children(nbt_t tag) {
    if (!is_container(tag.type)) return (nbt_cursor_t){0};
    const nbt_span_t *first = tag.span ? tag.span + 1 : NULL;
    if (tag.type == NBT_COMPOUND) return (nbt_cursor_t){tag.payload, tag.end, NBT_END, first};
    return (nbt_cursor_t){tag.payload + LIST_HEADER_SIZE, tag.end, (nbt_type_t)tag.payload[0],
                          first};
}

// The document has been checked, so nothing here can fail.
ALWAYS_INLINE nbt_t take_child(nbt_cursor_t *cursor) {
    if (cursor->next == cursor->end) return (nbt_t){0};
    nbt_t child = {.type = cursor->item_type};
    if (child.type == NBT_END) {
        child.type = (nbt_type_t)*cursor->next++;
        if (child.type == NBT_END) return child;
        child.name = (text_t){(const char *)cursor->next + STRING_COUNT_SIZE,
                              load_big_endian(cursor->next, STRING_COUNT_SIZE)};
        cursor->next += STRING_COUNT_SIZE + child.name.length;
    }
    child.payload = cursor->next;
    if (cursor->span && is_container(child.type)) {
        child.span = cursor->span;
        cursor->next += child.span->size;
        cursor->span += 1 + child.span->descendant_count;
    } else {
        reader_t reader = {.at = cursor->next, .end = cursor->end};
        skip_payload(&reader, child.type, 0);
        cursor->next = reader.at;
    }
    assert(cursor->next <= cursor->end);
    child.end = cursor->next;
    return child;
}

bool nbt_next(nbt_cursor_t *cursor, nbt_t *child) {
    *child = take_child(cursor);
    return child->type != NBT_END;
}

// Most names differ in their length or their first letter, so memcmp is rarely called.
ALWAYS_INLINE bool is_named(text_t name, text_t wanted) {
    return name.length == wanted.length &&
           (!name.length || (name.data[0] == wanted.data[0] &&
                             (name.length == 1 || !memcmp(name.data, wanted.data, name.length))));
}

nbt_t nbt_find(nbt_t compound, const char *name) {
    if (compound.type != NBT_COMPOUND) return (nbt_t){0};
    const text_t wanted = text_of(name);
    for (nbt_cursor_t cursor = nbt_children(compound);;) {
        const nbt_t child = take_child(&cursor);
        if (child.type == NBT_END || is_named(child.name, wanted)) return child;
    }
}

void nbt_find_each(nbt_t compound, const text_t *names, int count, nbt_t *tags) {
    for (int i = 0; i < count; i++) tags[i] = (nbt_t){0};
    for (nbt_cursor_t cursor = nbt_children(compound); compound.type == NBT_COMPOUND;) {
        const nbt_t child = take_child(&cursor);
        if (child.type == NBT_END) return;
        int i = 0;
        while (i < count && !is_named(child.name, names[i])) i++;
        if (i < count && tags[i].type == NBT_END) tags[i] = child;
    }
}

int64_t nbt_integer(nbt_t tag, int64_t fallback) {
    if (tag.type < NBT_BYTE || tag.type > NBT_LONG) return fallback;
    if (tag.type == NBT_INT) return (int32_t)load_big_endian(tag.payload, sizeof(int32_t));
    const int size = nbt_element_size(tag.type);
    const int unused_bits = 64 - 8 * size;
    return (int64_t)(load_big_endian(tag.payload, size) << unused_bits) >> unused_bits;
}

double nbt_real(nbt_t tag, double fallback) {
    if (tag.type != NBT_DOUBLE) return fallback;
    const uint64_t bits = load_big_endian(tag.payload, sizeof bits);
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

text_t nbt_string(nbt_t tag) {
    if (tag.type != NBT_STRING) return text_of("");
    const uint8_t *text = tag.payload + STRING_COUNT_SIZE;
    return (text_t){(const char *)text, (size_t)(tag.end - text)};
}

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
