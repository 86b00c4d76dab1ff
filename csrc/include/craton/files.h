// The system calls through which the engine reads and writes worlds. Tests replace them, to see
// what a save does when the disk is full, fails, or loses power.
#pragma once

#include "craton/core.h"

#pragma GCC visibility push(default)

// Each returns what the POSIX call would, but on failure the negative of errno. They are called
// from several threads at once. Descriptors are the system's: locks and listings use them directly.
typedef struct cr_file_layer {
    int (*open)(const char *path, int flags);
    int64_t (*read)(int descriptor, void *data, size_t size, int64_t offset);
    int64_t (*write)(int descriptor, const void *data, size_t size, int64_t offset);
    int (*sync)(int descriptor);
    int (*rename)(const char *from, const char *to);
    int (*remove)(const char *path);
    int (*make_folder)(const char *path);
    int (*mode_of)(const char *path); // stat's st_mode
} cr_file_layer;

cr_file_layer cr_system_file_layer(void);

// For the whole process, and only while no world is at work. NULL goes back to the system's.
void cr_replace_file_layer(const cr_file_layer *layer);

#pragma GCC visibility pop
