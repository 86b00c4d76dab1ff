// A world's game mode and rules: their defaults, their limits, and their form as NBT.
#pragma once

#include "codec/nbt.h"
#include "craton/rules.h"
#include "storage/level/level.h"

cr_rules rules_default(cr_game_mode game_mode);
cr_rules rules_with_mode(cr_rules rules, cr_game_mode game_mode);

// Those under which a recording of format 1 was made.
cr_rules rules_of_format_1(bool has_damage);

bool rules_check(const cr_rules *rules, cr_error *error);
uint64_t rules_hash(const cr_rules *rules);

void rules_put(buffer_t *out, const char *name, const cr_rules *rules);

// A rule that the compound lacks has its default.
bool rules_from_nbt(nbt_t compound, cr_rules *rules, cr_error *error);

// The level's player stops flying when survival begins.
void level_set_rules(level_t *level, const cr_rules *rules);
