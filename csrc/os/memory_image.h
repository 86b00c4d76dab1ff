// Memory that is filled once, and then copied for next to nothing: the system shares the pages of
// all the copies, and duplicates a page only when a copy writes to it.
#pragma once

#include "base/error.h"

// All zeros is none.
typedef struct {
    void *memory;
    size_t size;
    int descriptor;
    uint64_t identity; // of the file behind the descriptor
} memory_image_t;

// The memory starts as zeros, which cost nothing until they are touched.
bool memory_image_create(memory_image_t *image, size_t size, cr_error *error);

// Its copies stay valid.
void memory_image_destroy(memory_image_t *image);

// Makes it read-only, as it must be before it is copied.
void memory_image_seal(memory_image_t *image);

// False once the program has closed the descriptor, as a daemon closes all of them.
bool memory_image_is_open(const memory_image_t *image);

// NULL if memory ran out.
void *memory_image_copy(const memory_image_t *image);
void memory_image_free_copy(void *copy, size_t size);
