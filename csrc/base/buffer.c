#include "base/buffer.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { SMALLEST_CAPACITY = 16 };

bool array_grow(void *items_address, int *capacity, int64_t needed, size_t item_size) {
    const int64_t grown = needed + needed / 2 + SMALLEST_CAPACITY;
    if (grown > INT_MAX) return false;
    void *items = NULL;
    memcpy(&items, items_address, sizeof items);
    items = realloc(items, (size_t)grown * item_size);
    if (!items) return false;
    memcpy(items_address, &items, sizeof items);
    *capacity = (int)grown;
    return true;
}

uint8_t *buffer_extend(buffer_t *buffer, size_t size) {
    if (buffer->failed) return NULL;
    if (!buffer->data || buffer->capacity - buffer->size < size) {
        const size_t capacity = buffer->size * 2 + size + SMALLEST_CAPACITY;
        uint8_t *data = realloc(buffer->data, capacity);
        buffer->failed = !data;
        if (!data) return NULL;
        buffer->data = data;
        buffer->capacity = capacity;
    }
    buffer->size += size;
    return buffer->data + buffer->size - size;
}

void buffer_append(buffer_t *buffer, const void *data, size_t size) {
    uint8_t *target = buffer_extend(buffer, size);
    if (target && size) memcpy(target, data, size);
}

void buffer_append_string(buffer_t *buffer, const char *string) {
    buffer_append(buffer, string, strlen(string));
}

void buffer_free(buffer_t *buffer) {
    free(buffer->data);
    *buffer = (buffer_t){0};
}

const char *buffer_string(buffer_t *buffer) {
    buffer_append(buffer, "", 1);
    if (buffer->failed) return NULL;
    buffer->size--;
    return (const char *)buffer->data;
}

// A surrogate pair becomes two three-byte sequences, which is enough for a comment or a title.
static void append_utf8(buffer_t *buffer, int unit) {
    const int extra = (unit >= 0x80) + (unit >= 0x800);
    static const int LEADS[] = {0, 0xc0, 0xe0};
    buffer_append(buffer, &(uint8_t){(uint8_t)(LEADS[extra] | unit >> 6 * extra)}, 1);
    for (int i = extra - 1; i >= 0; i--)
        buffer_append(buffer, &(uint8_t){(uint8_t)(0x80 | (unit >> 6 * i & 0x3f))}, 1);
}

static bool starts_with(const buffer_t *buffer, const char *mark) {
    return buffer->size >= strlen(mark) && !memcmp(buffer->data, mark, strlen(mark));
}

bool buffer_decode_text(buffer_t *buffer) {
    const bool is_little = starts_with(buffer, "\xff\xfe");
    if (is_little || starts_with(buffer, "\xfe\xff")) {
        buffer_t narrow = {0};
        for (size_t i = 2; i + 1 < buffer->size; i += 2)
            append_utf8(&narrow, buffer->data[i + is_little] << 8 | buffer->data[i + !is_little]);
        buffer_free(buffer);
        *buffer = narrow;
    } else if (starts_with(buffer, "\xef\xbb\xbf")) {
        buffer->size -= 3;
        memmove(buffer->data, buffer->data + 3, buffer->size);
    }
    return buffer_string(buffer) != NULL;
}
