#include "base/buffer.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { SMALLEST_CAPACITY = 16 };

bool array_grow(void *items_address, int *capacity, int64_t needed, size_t item_size) {
    const int64_t grown = needed + needed / 2 + SMALLEST_CAPACITY;
    if (grown > INT_MAX) return false;
    // The pointer may be of any type, so it is copied instead of being read through a void **.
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
