#include "storage/level/rules.h"

#include "base/numbers.h"

enum { TEN_MINUTES = 36000, SHORTEST_DAY = 60 }; // in ticks

static const struct {
    const char *name;
    size_t offset;
} SWITCHES[] = {
    {"damage", offsetof(cr_rules, damage)},
    {"creatures", offsetof(cr_rules, creatures)},
    {"growth", offsetof(cr_rules, growth)},
    {"weather", offsetof(cr_rules, weather)},
    {"fire", offsetof(cr_rules, fire)},
    {"surfaces", offsetof(cr_rules, surfaces)},
    {"interactions", offsetof(cr_rules, interactions)},
    {"safe_respawn", offsetof(cr_rules, safe_respawn)},
    {"void_damage", offsetof(cr_rules, void_damage)},
    {"keep_inventory", offsetof(cr_rules, keep_inventory)},
};

static bool get_switch(const cr_rules *rules, int index) {
    return *(const bool *)((const char *)rules + SWITCHES[index].offset);
}

static void set_switch(cr_rules *rules, int index, bool value) {
    *(bool *)((char *)rules + SWITCHES[index].offset) = value;
}

cr_rules rules_default(cr_game_mode game_mode) {
    const bool is_survival = game_mode == CR_SURVIVAL;
    return (cr_rules){
        .game_mode = game_mode,
        .damage = true,
        .creatures = is_survival,
        .growth = is_survival,
        .weather = is_survival,
        .fire = is_survival,
        .surfaces = is_survival,
        .interactions = true,
        .safe_respawn = true,
        .void_damage = is_survival,
        .keep_inventory = !is_survival,
        .simulation_distance = is_survival ? 8 : 4,
        .day_length = is_survival ? 2 * TEN_MINUTES : TEN_MINUTES,
    };
}

cr_rules rules_with_mode(cr_rules rules, cr_game_mode game_mode) {
    const cr_rules before = rules_default(rules.game_mode);
    const cr_rules after = rules_default(game_mode);
    rules.game_mode = game_mode;
    for (int i = 0; i < COUNT_OF(SWITCHES); i++)
        if (get_switch(&rules, i) == get_switch(&before, i))
            set_switch(&rules, i, get_switch(&after, i));
    if (rules.simulation_distance == before.simulation_distance)
        rules.simulation_distance = after.simulation_distance;
    if (rules.day_length == before.day_length) rules.day_length = after.day_length;
    return rules;
}

cr_rules rules_of_format_1(bool has_damage) {
    return (cr_rules){.game_mode = CR_CREATIVE,
                      .damage = has_damage,
                      .keep_inventory = true,
                      .simulation_distance = 2,
                      .day_length = TEN_MINUTES};
}

bool rules_check(const cr_rules *rules, cr_error *error) {
    if (rules->game_mode != CR_CREATIVE && rules->game_mode != CR_SURVIVAL)
        return fail(error, CR_BAD_ARGUMENT, "the game mode must be creative or survival");
    if (rules->simulation_distance < CR_SIMULATION_DISTANCE_MIN ||
        rules->simulation_distance > CR_SIMULATION_DISTANCE_MAX)
        return fail(
            error, CR_BAD_ARGUMENT, "simulation_distance must be from %d to %d chunks, not %d",
            CR_SIMULATION_DISTANCE_MIN, CR_SIMULATION_DISTANCE_MAX, rules->simulation_distance);
    if (rules->day_length != 0 && rules->day_length < SHORTEST_DAY)
        return fail(error, CR_BAD_ARGUMENT,
                    "day_length must be at least %d ticks, or 0 to stop the clock, not %d",
                    SHORTEST_DAY, rules->day_length);
    return true;
}

uint64_t rules_hash(const cr_rules *rules) {
    int64_t bits = rules->game_mode;
    for (int i = 0; i < COUNT_OF(SWITCHES); i++) bits = bits << 1 | get_switch(rules, i);
    const uint64_t hash = hash_combine((uint64_t)bits, rules->simulation_distance);
    return hash_combine(hash, rules->day_length);
}

void rules_put(buffer_t *out, const char *name, const cr_rules *rules) {
    nbt_begin_compound(out, name);
    nbt_put_string(out, "game_mode", rules->game_mode == CR_SURVIVAL ? "survival" : "creative");
    for (int i = 0; i < COUNT_OF(SWITCHES); i++)
        nbt_put_integer(out, SWITCHES[i].name, NBT_BYTE, get_switch(rules, i));
    nbt_put_integer(out, "simulation_distance", NBT_INT, rules->simulation_distance);
    nbt_put_integer(out, "day_length", NBT_INT, rules->day_length);
    nbt_end_compound(out);
}

bool rules_from_nbt(nbt_t compound, cr_rules *rules, cr_error *error) {
    const bool is_survival = text_equals(nbt_string(nbt_find(compound, "game_mode")), "survival");
    *rules = rules_default(is_survival ? CR_SURVIVAL : CR_CREATIVE);
    for (int i = 0; i < COUNT_OF(SWITCHES); i++)
        set_switch(rules, i,
                   nbt_integer(nbt_find(compound, SWITCHES[i].name), get_switch(rules, i)));
    rules->simulation_distance =
        (int32_t)nbt_integer(nbt_find(compound, "simulation_distance"), rules->simulation_distance);
    rules->day_length = (int32_t)nbt_integer(nbt_find(compound, "day_length"), rules->day_length);
    if (rules_check(rules, error)) return true;
    error->status = CR_DAMAGED;
    return false;
}

void level_set_rules(level_t *level, const cr_rules *rules) {
    if (rules->game_mode == CR_SURVIVAL && level->rules.game_mode != CR_SURVIVAL)
        level->player.mode = MODE_WALK;
    level->rules = *rules;
}
