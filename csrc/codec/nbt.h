// Minecraft's Named Binary Tags. Reading allocates nothing: nbt_parse checks the whole document
// once, and a tag is then a view of its bytes. Strings keep their bytes, whatever the encoding.
#pragma once

#include "base/arena.h"
#include "base/buffer.h"
#include "base/error.h"
#include "base/text.h"

typedef enum {
    NBT_END, // also the type of a tag that was not found
    NBT_BYTE,
    NBT_SHORT,
    NBT_INT,
    NBT_LONG,
    NBT_FLOAT,
    NBT_DOUBLE,
    NBT_BYTE_ARRAY,
    NBT_STRING,
    NBT_LIST,
    NBT_COMPOUND,
    NBT_INT_ARRAY,
    NBT_LONG_ARRAY,
} nbt_type_t;

// The sizes of the numbers that give the length of a list or an array, and of a string.
enum { NBT_COUNT_SIZE = 4, NBT_STRING_COUNT_SIZE = 2, NBT_STRING_LIMIT = UINT16_MAX };

// An index entry for a list or a compound. Entries are in the order in which the tags begin.
typedef struct {
    uint32_t size;             // of its payload
    uint32_t descendant_count; // how many of the entries that follow are nested in it
} nbt_span_t;

typedef struct {
    nbt_type_t type;
    text_t name;
    const uint8_t *payload;
    const uint8_t *end;
    const nbt_span_t *span; // if the document has an index
} nbt_t;

// Walks the children of a compound or a list. Any other tag has none.
typedef struct {
    const uint8_t *next;
    const uint8_t *end;
    nbt_type_t item_type;   // NBT_END in a compound
    const nbt_span_t *span; // of the next list or compound, or NULL
} nbt_cursor_t;

bool nbt_parse(const uint8_t *data, size_t size, nbt_t *root, cr_error *error);

// The same, with a limit on nesting that is lower than the format's 512.
bool nbt_parse_within(const uint8_t *data, size_t size, int depth_limit, nbt_t *root,
                      cr_error *error);

// With an index, skipping a list or a compound takes constant time. A document with too many of
// them is read without one. The document's tags point into the index.
typedef struct {
    nbt_span_t spans[4096];
} nbt_index_t;

bool nbt_parse_indexed(const uint8_t *data, size_t size, nbt_index_t *index, nbt_t *root,
                       cr_error *error);

// Whether nothing in a tag of a checked document lies more than `limit` levels below it.
bool nbt_nests_within(nbt_t tag, int limit);

// Reads a gzip file into `storage`, which the root then points into.
bool nbt_read_file(const char *path, buffer_t *storage, nbt_t *root, cr_error *error);

// Copies a tag, so that it outlasts its document.
bool nbt_keep(nbt_t tag, arena_t *arena, nbt_t *copy, cr_error *error);

nbt_cursor_t nbt_children(nbt_t tag);
bool nbt_next(nbt_cursor_t *cursor, nbt_t *child);
nbt_t nbt_find(nbt_t compound, const char *name);

// The same for several names, in one pass.
void nbt_find_each(nbt_t compound, const text_t *names, int count, nbt_t *tags);

// These accept a tag of any type. For the wrong type they return the fallback, or an empty value.
int64_t nbt_integer(nbt_t tag, int64_t fallback);
double nbt_real(nbt_t tag, double fallback);
text_t nbt_string(nbt_t tag);
int nbt_count(nbt_t list_or_array);
const uint8_t *nbt_array_bytes(nbt_t array); // big-endian elements

// The index must be within the array, which must be one of ints.
static inline int32_t nbt_int_at(nbt_t ints, int index) {
    return (int32_t)load_big_endian(nbt_array_bytes(ints) + (size_t)index * 4, 4);
}

// Writing appends to a buffer. An item of a list has no name: pass NULL.
void nbt_begin_compound(buffer_t *out, const char *name);
void nbt_end_compound(buffer_t *out);
void nbt_begin_list(buffer_t *out, const char *name, nbt_type_t item_type, int count);
void nbt_put_integer(buffer_t *out, const char *name, nbt_type_t type, int64_t value);
void nbt_put_float(buffer_t *out, const char *name, float value);
void nbt_put_double(buffer_t *out, const char *name, double value);
void nbt_put_string(buffer_t *out, const char *name, const char *value);
void nbt_put_text(buffer_t *out, const char *name, text_t value);
void nbt_put_ints(buffer_t *out, const char *name, const int32_t *values, int count);
void nbt_put_header(buffer_t *out, nbt_type_t type, text_t name); // the caller adds the payload
void nbt_put_copy(buffer_t *out, nbt_t named_tag);
void nbt_put_payload(buffer_t *out, nbt_t tag); // as an item of a list

// Whether the bytes from `start` to the buffer's end are the tag's payload.
bool nbt_was_put_whole(const buffer_t *out, size_t start, nbt_t tag);

// A view of a buffer that holds the payload of one compound.
static inline nbt_t nbt_compound_in(const buffer_t *payload) {
    return (nbt_t){NBT_COMPOUND, {"", 0}, payload->data, .end = payload->data + payload->size};
}

// Walks a buffer that holds the payloads of any number of them.
static inline nbt_cursor_t nbt_compounds_in(const buffer_t *payloads) {
    if (payloads->size == 0) return (nbt_cursor_t){0};
    return (nbt_cursor_t){payloads->data, payloads->data + payloads->size, NBT_COMPOUND, NULL};
}

// Writes a list whose items are in another buffer, for when their number is not known beforehand.
void nbt_put_compounds(buffer_t *out, const char *name, const buffer_t *items, int count);

// Appends the payload of a compound, with another value for its string called `name`.
void nbt_put_with_string(buffer_t *out, nbt_t compound, const char *name, text_t value);

// Returns the array's bytes for the caller to fill, or NULL.
uint8_t *nbt_put_array(buffer_t *out, const char *name, nbt_type_t type, int count);

// The size of a number, or of one element of a string or array; 0 for the other types.
static inline int nbt_element_size(nbt_type_t type) {
    static const int SIZES[] = {0, 1, 2, 4, 8, 4, 8, 1, 1, 0, 0, 4, 8};
    return SIZES[type];
}
