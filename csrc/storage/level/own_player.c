#include "storage/level/own_player.h"

#include <math.h>

enum { MINECRAFT_AIR_MAX = 300 };

void own_player_put(buffer_t *out, const player_record_t *player, const level_t *level) {
    nbt_put_integer(out, "Craton", NBT_BYTE, true);
    nbt_begin_list(out, "Pos", NBT_DOUBLE, AXIS_COUNT);
    for (int axis = 0; axis < AXIS_COUNT; axis++) nbt_put_double(out, NULL, player->position[axis]);
    nbt_begin_list(out, "Rotation", NBT_FLOAT, 2);
    nbt_put_float(out, NULL, (float)fmod(player->yaw, 360));
    nbt_put_float(out, NULL, (float)player->pitch);
    nbt_put_float(out, "Health", (float)player->health);
    nbt_put_integer(out, "Air", NBT_SHORT, player->air * MINECRAFT_AIR_MAX / AIR_MAX);
    nbt_put_integer(out, "SelectedItemSlot", NBT_INT, player->held_slot);
    nbt_put_integer(out, "playerGameType", NBT_INT, level->rules.game_mode == CR_CREATIVE);
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(level->player_tags); nbt_next(&cursor, &tag);)
        nbt_put_copy(out, tag);
}
