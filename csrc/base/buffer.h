// Growable arrays and byte buffers, and big-endian loads and stores.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/text.h"

// A growable array of any type. All zeros is empty; release it with free(array.items).
#define ARRAY_OF(type) \
    struct { \
        type *items; \
        int count; \
        int capacity; \
    }

// Makes room for `extra` more items. False if memory ran out, with the array unchanged.
#define array_reserve(array, extra) \
    ((array)->capacity - (array)->count >= (extra) || \
     array_grow(&(array)->items, &(array)->capacity, (int64_t)(array)->count + (extra), \
                sizeof(__typeof__(*(array)->items))))

// Appends one item. False if memory ran out.
#define array_push(array, ...) \
    (array_reserve(array, 1) && ((array)->items[(array)->count++] = (__VA_ARGS__), true))

bool array_grow(void *items_address, int *capacity, int64_t needed, size_t item_size);

// Growable bytes. A failed append is remembered, so that a writer checks once, at its end.
typedef struct {
    uint8_t *data;
    size_t size;
    size_t capacity;
    bool failed;
} buffer_t;

// Adds `size` uninitialised bytes and returns them, or NULL if memory ran out.
uint8_t *buffer_extend(buffer_t *buffer, size_t size);
void buffer_append(buffer_t *buffer, const void *data, size_t size);
void buffer_append_string(buffer_t *buffer, const char *string);
void buffer_free(buffer_t *buffer);

// The contents as a string, with a NUL that does not count towards the size; NULL after a failure.
const char *buffer_string(buffer_t *buffer);

static inline text_t buffer_text(const buffer_t *buffer) {
    return (text_t){(const char *)buffer->data, buffer->size};
}

static inline uint64_t load_big_endian(const uint8_t *bytes, int size) {
    uint64_t value = 0;
    for (int i = 0; i < size; i++) value = value << 8 | bytes[i];
    return value;
}

static inline void store_big_endian(uint8_t *bytes, int size, uint64_t value) {
    for (int i = 0; i < size; i++) bytes[i] = (uint8_t)(value >> 8 * (size - 1 - i));
}
