#include "sim/replay/record_state.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "base/numbers.h"
#include "content/block/state_name.h"
#include "sim/entity/entities.h"
#include "sim/player/player_tags.h"
#include "storage/level/rules.h"

enum { COUNTER_LIMIT = 1 << 16, SPEED_LIMIT = 100 };

typedef enum { FIELD_FLAG, FIELD_COUNT, FIELD_INTEGER, FIELD_REAL } field_type_t;

// One table serves to write, to read and to hash, so that the three cannot drift apart.
typedef struct {
    const char *name;
    size_t offset; // in a game_state_t
    field_type_t type;
    double limit; // of its magnitude
} field_t;

#define FIELD(name, member, type, limit) \
    { name, offsetof(game_state_t, member), type, limit }

static const field_t FIELDS[] = {
    FIELD("X", player.saved.position[AXIS_X], FIELD_REAL, WORLD_RADIUS + 1),
    FIELD("Y", player.saved.position[AXIS_Y], FIELD_REAL, WORLD_RADIUS),
    FIELD("Z", player.saved.position[AXIS_Z], FIELD_REAL, WORLD_RADIUS + 1),
    FIELD("Mode", player.saved.mode, FIELD_COUNT, MODE_COUNT - 1),
    FIELD("HeldSlot", player.saved.held_slot, FIELD_COUNT, HOTBAR_SLOTS - 1),
    FIELD("Health", player.saved.health, FIELD_COUNT, HEALTH_MAX),
    FIELD("Air", player.saved.air, FIELD_COUNT, AIR_MAX),
    FIELD("VelocityX", player.velocity[AXIS_X], FIELD_REAL, SPEED_LIMIT),
    FIELD("VelocityY", player.velocity[AXIS_Y], FIELD_REAL, SPEED_LIMIT),
    FIELD("VelocityZ", player.velocity[AXIS_Z], FIELD_REAL, SPEED_LIMIT),
    FIELD("EyeDrop", player.eye_drop, FIELD_REAL, PLAYER_HEIGHT),
    FIELD("Fallen", player.fall_distance, FIELD_REAL, 2.0 * WORLD_RADIUS),
    FIELD("Stride", player.step_distance, FIELD_REAL, SPEED_LIMIT),
    FIELD("OnGround", player.on_ground, FIELD_FLAG, 1),
    FIELD("Pushing", player.is_pushing_wall, FIELD_FLAG, 1),
    FIELD("Sprinting", player.is_sprinting, FIELD_FLAG, 1),
    FIELD("Immersed", player.is_in_fluid, FIELD_FLAG, 1),
    FIELD("EyeInWater", player.eye_in_water, FIELD_FLAG, 1),
    FIELD("Burning", player.is_burning, FIELD_FLAG, 1),
    FIELD("BurnTicks", player.burn_ticks, FIELD_COUNT, COUNTER_LIMIT),
    FIELD("HurtTicks", player.hurt_ticks, FIELD_COUNT, HURT_TICKS),
    FIELD("RestedTicks", player.regeneration_ticks, FIELD_COUNT, COUNTER_LIMIT),
    FIELD("BreathlessTicks", player.drowning_ticks, FIELD_COUNT, COUNTER_LIMIT),
    FIELD("SpawnX", spawn.position[AXIS_X], FIELD_REAL, WORLD_RADIUS + 1),
    FIELD("SpawnY", spawn.position[AXIS_Y], FIELD_REAL, WORLD_RADIUS),
    FIELD("SpawnZ", spawn.position[AXIS_Z], FIELD_REAL, WORLD_RADIUS + 1),
    FIELD("SpawnYaw", spawn.yaw, FIELD_REAL, 360),
    FIELD("SpawnPitch", spawn.pitch, FIELD_REAL, 90),
    FIELD("SpawnMode", spawn.mode, FIELD_COUNT, MODE_COUNT - 1),
    FIELD("SeeksFooting", player.needs_ground, FIELD_FLAG, 1),
    FIELD("RepeatTicks", player.repeat_ticks, FIELD_COUNT, COUNTER_LIMIT),
    FIELD("PulseTicks", game_tick_phase, FIELD_COUNT, COUNTER_LIMIT),

    // Format 1 has only those above.
    FIELD("UnpaidDamage", player.unpaid_damage, FIELD_REAL, 1),
    FIELD("CauseOfDeath", player.cause_of_death, FIELD_COUNT, DEATH_CAUSES - 1),
    FIELD("DeathHandled", player.is_death_handled, FIELD_FLAG, 1),
    FIELD("MiningX", player.mining.at.x, FIELD_INTEGER, 2 * WORLD_RADIUS),
    FIELD("MiningY", player.mining.at.y, FIELD_INTEGER, 2 * WORLD_RADIUS),
    FIELD("MiningZ", player.mining.at.z, FIELD_INTEGER, 2 * WORLD_RADIUS),
    FIELD("MiningFace", player.mining.face, FIELD_INTEGER, FACE_COUNT),
    FIELD("MiningTicks", player.mining.ticks, FIELD_COUNT, INT32_MAX - 1),
    FIELD("MiningProgress", player.mining.progress, FIELD_REAL, 1),
    FIELD("MiningPause", player.mining.pause_ticks, FIELD_COUNT, COUNTER_LIMIT),
    FIELD("EatingTicks", player.eating_ticks, FIELD_COUNT, INT32_MAX - 1),
    FIELD("SleepTicks", player.sleep_ticks, FIELD_COUNT, INT32_MAX - 1),
    FIELD("Menu", player.menu.kind, FIELD_COUNT, CR_MENU_SIGN),
    FIELD("MenuX", player.menu.at.x, FIELD_INTEGER, 2 * WORLD_RADIUS),
    FIELD("MenuY", player.menu.at.y, FIELD_INTEGER, 2 * WORLD_RADIUS),
    FIELD("MenuZ", player.menu.at.z, FIELD_INTEGER, 2 * WORLD_RADIUS),
    FIELD("MenuBack", player.menu.is_back, FIELD_FLAG, 1),
};

enum { FORMAT_1_FIELD_COUNT = 32 };

static int field_count(int version) {
    return version == 1 ? FORMAT_1_FIELD_COUNT : COUNT_OF(FIELDS);
}

_Static_assert(sizeof(move_mode_t) == sizeof(int), "an enum is handled as a count");

static double get_field(const game_state_t *state, field_t field) {
    const void *place = (const char *)state + field.offset;
    if (field.type == FIELD_REAL) return *(const double *)place;
    return field.type == FIELD_FLAG ? *(const bool *)place : *(const int *)place;
}

static bool set_field(game_state_t *state, field_t field, double value) {
    const bool is_signed = field.type == FIELD_REAL || field.type == FIELD_INTEGER;
    if (!(fabs(value) <= field.limit) || (!is_signed && value < 0)) return false;
    void *place = (char *)state + field.offset;
    if (field.type == FIELD_REAL) *(double *)place = value;
    else if (field.type == FIELD_FLAG) *(bool *)place = value != 0;
    else *(int *)place = (int)value;
    return true;
}

uint64_t record_bits_of(double value) {
    const double number = value == 0 ? 0 : value;
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

game_state_t game_state_of(const simulation_t *simulation, int player) {
    assert(player >= 0 && player < simulation->players.count);
    const world_t *world = simulation->world;
    return (game_state_t){.player = simulation->players.items[player],
                          .spawn = simulation->spawn,
                          .time = world->save->level.time,
                          .game_tick_phase = world->game_tick_phase,
                          .age = world->save->level.age,
                          .rules = world->save->level.rules,
                          .is_read_only = !simulation_can_edit(simulation)};
}

void game_state_apply(const game_state_t *state, simulation_t *simulation, int player) {
    assert(player >= 0 && player < simulation->players.count);
    world_t *world = simulation->world;
    simulation->players.items[player] = state->player;
    simulation->spawn = state->spawn;
    simulation->is_read_only = state->is_read_only;
    world->save->level.time = state->time;
    world->game_tick_phase = state->game_tick_phase;
    world->save->level.age = state->age;
    world->save->level.rules = state->rules;
    simulation_store_player(simulation);
}

static uint64_t hash_position(uint64_t hash, block_pos_t at) {
    return hash_combine(hash_combine(hash_combine(hash, at.x), at.y), at.z);
}

// Covers what player_put_tags writes.
static uint64_t hash_belongings(uint64_t hash, const item_table_t *items, const player_t *player) {
    for (int slot = 0; slot < PLAYER_SLOTS; slot++) {
        const item_stack_t stack = player->inventory.slots[slot];
        if (!stack_is_empty(stack)) hash = hash_combine(hash ^ stack_hash(items, stack), slot);
    }
    const hunger_t *hunger = &player->hunger;
    hash = hash_combine(hash_combine(hash, hunger->food), hunger->game_ticks);
    hash = hash_combine(hash, (int64_t)record_bits_of(hunger->saturation));
    hash = hash_combine(hash, (int64_t)record_bits_of(hunger->exhaustion));
    if (player->has_bed) hash = hash_position(hash, player->bed);
    if (player->has_died) hash = hash_position(~hash, player->last_death);
    for (int i = 0; i < ADVANCEMENT_WORDS; i++)
        hash = hash_combine(hash, __builtin_popcountll(player->advancements.reached[i]));
    return hash;
}

uint64_t record_state_hash(const simulation_t *simulation, int version) {
    const game_state_t state = game_state_of(simulation, 0);
    uint64_t hash =
        hash_combine((uint64_t)state.time, !state.rules.damage << 1 | !state.is_read_only);
    for (int i = 0; i < field_count(version); i++)
        hash = hash_combine(hash, (int64_t)record_bits_of(get_field(&state, FIELDS[i])));
    if (version > 1) {
        hash = hash_combine(hash ^ rules_hash(&state.rules), state.age);
        return hash_belongings(hash, simulation->items, &state.player);
    }
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++) {
        const state_t held = stack_block(simulation->items, state.player.inventory.slots[slot]);
        hash = hash_combine(hash, (int64_t)state_hash(simulation->world->registry, held));
    }
    return hash;
}

uint64_t record_cell_hash(const registry_t *registry, block_pos_t at, state_t state) {
    const uint64_t place = hash_combine(hash_combine((uint64_t)at.x, at.y), at.z);
    return hash_mix(place ^ state_hash(registry, state));
}

uint32_t record_tick_checksum(const simulation_t *simulation, int version, uint64_t state_hash,
                              uint64_t cells_hash) {
    if (version > 1) state_hash = hash_combine(state_hash, (int64_t)entities_hash(simulation));
    return (uint32_t)hash_combine(state_hash, (int64_t)cells_hash);
}

void record_put_block(buffer_t *nbt, const char *name, const registry_t *registry, state_t state) {
    buffer_t spelled = {0};
    state_format(registry, state, &spelled);
    const char *text = buffer_string(&spelled);
    if (text) nbt_put_string(nbt, name, text);
    else nbt->failed = true;
    buffer_free(&spelled);
}

bool record_read_block(text_t name, registry_t *registry, state_t *state, cr_error *error) {
    if (state_parse(registry, name, UNKNOWN_KEPT, state, error)) return true;
    if (error->status == CR_BAD_ARGUMENT) error->status = CR_DAMAGED;
    return false;
}

void record_put_state(buffer_t *nbt, const world_t *world, const game_state_t *state) {
    for (int i = 0; i < COUNT_OF(FIELDS); i++)
        nbt_put_double(nbt, FIELDS[i].name, get_field(state, FIELDS[i]));
    nbt_put_double(nbt, "Yaw", state->player.saved.yaw);
    nbt_put_double(nbt, "Pitch", state->player.saved.pitch);
    nbt_put_integer(nbt, "Time", NBT_LONG, state->time);
    nbt_put_integer(nbt, "Age", NBT_LONG, state->age);
    nbt_put_integer(nbt, "ReadOnly", NBT_BYTE, state->is_read_only);
    rules_put(nbt, "Rules", &state->rules);
    nbt_begin_compound(nbt, "Player");
    player_put_tags(nbt, world, &state->player);
    nbt_end_compound(nbt);
}

static bool read_format_1(nbt_t root, world_t *world, game_state_t *state, cr_error *error) {
    state->rules = rules_of_format_1(nbt_integer(nbt_find(root, "Harmless"), 0) == 0);
    nbt_cursor_t hotbar = nbt_children(nbt_find(root, "Hotbar"));
    nbt_t item;
    for (int slot = 0; slot < HOTBAR_SLOTS && nbt_next(&hotbar, &item); slot++) {
        state_t held = STATE_AIR;
        if (!record_read_block(nbt_string(item), world->registry, &held, error)) return false;
        state->player.inventory.slots[slot] = stack_of_state(&world->save->items, held);
    }
    return true;
}

static bool read_format_2(nbt_t root, world_t *world, game_state_t *state, cr_error *error) {
    state->age = nbt_integer(nbt_find(root, "Age"), -1);
    if (state->age < 0) return fail(error, CR_DAMAGED, "its Age is missing or negative");
    if (!rules_from_nbt(nbt_find(root, "Rules"), &state->rules, error)) return false;
    return player_read_tags(nbt_find(root, "Player"), world, &state->player, error);
}

// What the compound does not hold is left as it is.
bool record_read_state(nbt_t compound, int version, world_t *world, game_state_t *state,
                       cr_error *error) {
    for (int i = 0; i < field_count(version); i++)
        if (!set_field(state, FIELDS[i], nbt_real(nbt_find(compound, FIELDS[i].name), NAN)))
            return fail(error, CR_DAMAGED, "its %s is missing or out of range", FIELDS[i].name);
    if (!(version == 1 ? read_format_1 : read_format_2)(compound, world, state, error))
        return false;
    player_t *player = &state->player;
    player->saved.yaw = nbt_real(nbt_find(compound, "Yaw"), NAN);
    player->saved.pitch = nbt_real(nbt_find(compound, "Pitch"), NAN);
    memcpy(player->previous_position, player->saved.position, sizeof player->previous_position);
    player->previous_eye_drop = player->eye_drop;
    player_update(player, &player->saved);
    if (!player_record_is_valid(&player->saved) || !player_record_is_valid(&state->spawn))
        return fail(error, CR_DAMAGED, "the player's place or look is invalid");
    state->is_read_only = nbt_integer(nbt_find(compound, "ReadOnly"), 0) != 0;
    state->time = nbt_integer(nbt_find(compound, "Time"), 0);
    return true;
}
