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

// Looks at the folders afresh. A failure is told to the player.
void library_scan(library_t *library);
void library_free(library_t *library);

// A free folder that is as near to the name as a folder's can be.
path_t library_new_folder(const library_t *library, const char *name);

// A save that holds only changes to this world, and so would not open without it; or NULL.
const char *library_find_dependant(const library_t *library, const char *name);

// Refuses a world that is open for writing, or that has another inside.
bool library_delete(const library_t *library, const char *name, cr_error *error);

// A number is itself, other text is hashed, and none is random.
int64_t seed_from_text(const char *text);
