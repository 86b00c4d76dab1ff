// A player's UUID, as the name of the player's file spells it.
#pragma once

#include "codec/nbt.h"

#define NIL_UUID "00000000-0000-0000-0000-000000000000"

typedef struct {
    char text[sizeof NIL_UUID];
} uuid_text_t;

// From the tags of any version. A player from before UUIDs gets the nil one.
uuid_text_t player_uuid(nbt_t player);
