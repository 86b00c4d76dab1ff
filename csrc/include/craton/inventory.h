// A player's items, and the menus in which they move them. `player` is a player's number, and
// craton/actions.h numbers the slots.
#pragma once

#include "craton/game.h"

#pragma GCC visibility push(default)

typedef struct cr_stack {
    const char *item; // its full name, which lasts as long as the world; NULL in an empty slot
    int32_t count;
    int32_t damage;      // the uses that a tool has had
    bool has_components; // such as a name or enchantments; ignored in a stack that is passed in
} cr_stack;

// `slot` is any below CR_SLOT_LIMIT. One that the player's menu lacks is empty.
cr_status cr_game_get_slot(cr_game *game, int32_t player, int32_t slot, cr_stack *stack,
                           cr_error *error);

// The stack's components other than its damage, as an uncompressed NBT document. They have the form
// of Minecraft 1.21.1, or of the world's version if that is later.
cr_status cr_game_get_components(cr_game *game, int32_t player, int32_t slot, cr_bytes *nbt,
                                 cr_error *error);

// `slot` is one of the player's own, below CR_SLOT_RESULT, and must be able to hold the stack. A
// count of 0 empties it. `components` is NULL, or a document as above.
cr_status cr_game_set_slot(cr_game *game, int32_t player, int32_t slot, const cr_stack *stack,
                           const uint8_t *components, size_t size, cr_error *error);

// Adds items as if they were picked up. `*added` is how many there was room for.
cr_status cr_game_add_items(cr_game *game, int32_t player, const cr_stack *stack, int32_t *added,
                            cr_error *error);

// In all of the player's own slots. The item may be one that only the save names.
cr_status cr_game_count_items(cr_game *game, int32_t player, const char *item, int64_t *count,
                              cr_error *error);

// Makes a stack of the item the held one, moving it to the hotbar if need be. `*found` is false if
// the main slots have none.
cr_status cr_game_select_item(cr_game *game, int32_t player, const char *item, bool *found,
                              cr_error *error);

typedef struct cr_menu {
    cr_menu_kind kind;
    int32_t cell[3];         // of its block, unless it is the inventory
    const char *name;        // a container's own, or NULL; valid until the next call on the game
    int32_t grid_side;       // 2, 3, or 0 with no grid
    int32_t container_slots; // from CR_SLOT_CONTAINER
    double cooking, fuel;    // a furnace's progress and the fuel that is left, from 0 to 1
} cr_menu;

cr_status cr_game_get_menu(cr_game *game, int32_t player, cr_menu *menu, cr_error *error);

#pragma GCC visibility pop
