// The worlds and the packs in the player's own folder.
#pragma once

#include "os/file.h"

enum { WORLD_NAME_SIZE = 128 };

typedef struct {
    const char *name;    // of its folder
    const char *summary; // when it was played, and what it is
    const char *source;  // the world that it holds changes to, or ""
    int64_t last_played; // in Unix milliseconds, or 0
} library_world_t;

// All zeros is empty.
typedef struct {
    path_t saves_folder, packs_folder;
    ARRAY_OF(library_world_t) worlds; // the latest first
    name_list_t packs;
    arena_t arena;
} library_t;

// Rescans the folders. A failure is shown to the player.
void library_scan(library_t *library);
void library_free(library_t *library);

// An unused folder for a world of this name, with illegal characters replaced and a number added if
// need be.
path_t library_new_folder(const library_t *library, const char *name);

// The name of a save of changes whose source is this world, and which would not open without it; or
// NULL.
const char *library_find_dependant(const library_t *library, const char *name);

// Refuses a world that is open for writing, or that has another inside.
bool library_delete(const library_t *library, const char *name, cr_error *error);

// A number is used as it is, other text is hashed, and empty text gives a random seed.
int64_t seed_from_text(const char *text);
