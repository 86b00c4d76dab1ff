// Takes the whole of a world's level.dat into the save that it is converted to. One from before
// DATA_VERSION is upgraded to that version's form, since the new file is labelled with it.
#pragma once

#include "storage/ids/translator.h"
#include "storage/level/level.h"

#define ORIGINAL_LEVEL_NAME LEVEL_NAME "_original"

typedef struct {
    const char *source; // the world's folder
    const char *end;    // that of a Bukkit server's End, which has the dragon fight; or NULL
    const char *target;
    translator_t *translator;
    bool is_native; // the source is one of Craton's, whose level.dat Minecraft may have rewritten

    // The results. The caller frees the buffers.
    buffer_t storage;     // which the level's `stored` points into
    buffer_t left_behind; // what could not be upgraded, each followed by a newline
    bool adds_player;     // level.dat has a player who has no file in the target
} level_import_t;

// Call it once the players' files have been copied. If the file is upgraded, it is also kept in the
// target as it was. A level.dat that is missing or damaged has no settings.
bool level_import(level_import_t *import, level_t *level, cr_error *error);
