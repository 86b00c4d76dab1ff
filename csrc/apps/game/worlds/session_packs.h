// Chooses a session's resource packs. The library's packs are those in the player's packs folder,
// which the settings switch on and off. The world's own packs, which it was saved with or which the
// command line names, go on top of them.
#pragma once

#include "apps/game/worlds/session.h"

// From the bottom of the stack to the top.
typedef struct {
    const char *paths[PACK_LIMIT];
    int count;
    int first_saved; // the packs from this index on are the world's own
} pack_list_t;

// Whether the pack is in the library, and so follows the settings instead of the world.
bool is_library_pack(const library_t *library, const char *path);

// Whether the pack can be opened. If not, the player is told why.
bool is_usable_pack(const char *path);

// `from_command_line` says that the world has just been opened with the command line's packs, which
// count as its own even if they are in the library. `dropped_packs` has a bit for each of the
// world's own packs to leave out.
pack_list_t session_choose_packs(session_t *session, const preferences_t *preferences,
                                 const library_t *library, bool from_command_line,
                                 uint64_t dropped_packs);

// Whether the world is open with exactly these packs.
bool has_exactly_packs(const world_t *world, const pack_list_t *list);

// Puts the list in the session's options, for when the world is next opened. A pack that cannot be
// opened is left out, since it must not lock the player out of the world.
void session_set_packs(session_t *session, const pack_list_t *list);

// Keeps the world's own packs that were left out in its saved list, since they may come back.
bool session_keep_skipped_packs(session_t *session, const pack_list_t *list, cr_error *error);
