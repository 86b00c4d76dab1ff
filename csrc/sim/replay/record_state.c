#include "sim/replay/record_state.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "base/numbers.h"
#include "content/block/state_name.h"

enum { COUNTER_LIMIT = 1 << 16, SPEED_LIMIT = 100 };

typedef enum { FIELD_FLAG, FIELD_COUNT, FIELD_REAL } field_type_t;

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
};

_Static_assert(sizeof(move_mode_t) == sizeof(int), "a mode is handled as a count");

static double get_field(const game_state_t *state, field_t field) {
    const void *place = (const char *)state + field.offset;
    if (field.type == FIELD_REAL) return *(const double *)place;
    return field.type == FIELD_FLAG ? *(const bool *)place : *(const int *)place;
}

static bool set_field(game_state_t *state, field_t field, double value) {
    if (!(fabs(value) <= field.limit) || (field.type != FIELD_REAL && value < 0)) return false;
    void *place = (char *)state + field.offset;
    if (field.type == FIELD_REAL) *(double *)place = value;
    else if (field.type == FIELD_FLAG) *(bool *)place = value != 0;
    else *(int *)place = (int)value;
    return true;
}

// Negative zero gives the bits of zero.
static uint64_t bits_of(double value) {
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
                          .is_harmless = world->save->level.harmless,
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
    world->save->level.harmless = state->is_harmless;
    simulation_store_player(simulation);
}

uint64_t record_state_hash(const simulation_t *simulation) {
    const registry_t *registry = simulation->world->registry;
    const game_state_t state = game_state_of(simulation, 0);
    uint64_t hash =
        hash_combine((uint64_t)state.time, state.is_harmless << 1 | !state.is_read_only);
    for (int i = 0; i < COUNT_OF(FIELDS); i++)
        hash = hash_combine(hash, (int64_t)bits_of(get_field(&state, FIELDS[i])));
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++)
        hash = hash_combine(hash, (int64_t)state_hash(registry, state.player.saved.hotbar[slot]));
    return hash;
}

uint64_t record_cell_hash(const registry_t *registry, block_pos_t at, state_t state) {
    const uint64_t place = hash_combine(hash_combine((uint64_t)at.x, at.y), at.z);
    return hash_mix(place ^ state_hash(registry, state));
}

uint32_t record_tick_checksum(const simulation_t *simulation, uint64_t cells_hash) {
    return (uint32_t)hash_combine(record_state_hash(simulation), (int64_t)cells_hash);
}

void record_put_block(buffer_t *nbt, const char *name, const registry_t *registry, state_t state) {
    buffer_t spelled = {0};
    state_format(registry, state, &spelled);
    const char *text = buffer_string(&spelled);
    if (text) nbt_put_string(nbt, name, text);
    else nbt->failed = true;
    buffer_free(&spelled);
}

void record_put_state(buffer_t *nbt, const registry_t *registry, const game_state_t *state) {
    const player_record_t *player = &state->player.saved;
    for (int i = 0; i < COUNT_OF(FIELDS); i++)
        nbt_put_double(nbt, FIELDS[i].name, get_field(state, FIELDS[i]));
    nbt_put_double(nbt, "Yaw", player->yaw);
    nbt_put_double(nbt, "Pitch", player->pitch);
    nbt_put_integer(nbt, "Time", NBT_LONG, state->time);
    nbt_put_integer(nbt, "Harmless", NBT_BYTE, state->is_harmless);
    nbt_put_integer(nbt, "ReadOnly", NBT_BYTE, state->is_read_only);
    nbt_begin_list(nbt, "Hotbar", NBT_STRING, HOTBAR_SLOTS);
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++)
        record_put_block(nbt, NULL, registry, player->hotbar[slot]);
}

static bool read_block(text_t name, registry_t *registry, state_t *state, cr_error *error) {
    if (state_parse(registry, name, UNKNOWN_KEPT, state, error)) return true;
    if (error->status == CR_BAD_ARGUMENT) error->status = CR_DAMAGED;
    return false;
}

static bool read_player(nbt_t root, registry_t *registry, player_t *player, cr_error *error) {
    nbt_cursor_t hotbar = nbt_children(nbt_find(root, "Hotbar"));
    nbt_t item;
    for (int slot = 0; slot < HOTBAR_SLOTS && nbt_next(&hotbar, &item); slot++)
        if (!read_block(nbt_string(item), registry, &player->saved.hotbar[slot], error))
            return false;
    player->saved.yaw = nbt_real(nbt_find(root, "Yaw"), NAN);
    player->saved.pitch = nbt_real(nbt_find(root, "Pitch"), NAN);
    memcpy(player->previous_position, player->saved.position, sizeof player->previous_position);
    player->previous_eye_drop = player->eye_drop;
    player_update(player, &player->saved);
    return true;
}

// What the compound does not hold is left as it is.
bool record_read_state(nbt_t compound, registry_t *registry, game_state_t *state, cr_error *error) {
    for (int i = 0; i < COUNT_OF(FIELDS); i++)
        if (!set_field(state, FIELDS[i], nbt_real(nbt_find(compound, FIELDS[i].name), NAN)))
            return fail(error, CR_DAMAGED, "its %s is missing or out of range", FIELDS[i].name);
    if (!read_player(compound, registry, &state->player, error)) return false;
    if (!player_record_is_valid(&state->player.saved) || !player_record_is_valid(&state->spawn))
        return fail(error, CR_DAMAGED, "the player's place or look is invalid");
    state->is_read_only = nbt_integer(nbt_find(compound, "ReadOnly"), 0) != 0;
    state->time = nbt_integer(nbt_find(compound, "Time"), 0);
    state->is_harmless = nbt_integer(nbt_find(compound, "Harmless"), 0) != 0;
    return true;
}

// In the order of their bits.
static const size_t BUTTONS[] = {
    offsetof(cr_input, jump),          offsetof(cr_input, sneak),      offsetof(cr_input, sprint),
    offsetof(cr_input, attack),        offsetof(cr_input, use),        offsetof(cr_input, pick),
    offsetof(cr_input, toggle_flight), offsetof(cr_input, cycle_mode), offsetof(cr_input, respawn),
    offsetof(cr_input, give),
};

enum { HAS_MOVE = 1 << 10, HAS_LOOK = 1 << 11, SLOT_SHIFT = 12 };

static void put_number(buffer_t *out, int size, uint64_t value) {
    uint8_t *bytes = buffer_extend(out, (size_t)size);
    if (bytes) store_big_endian(bytes, size, value);
}

static void put_pair(buffer_t *out, double first, double second) {
    put_number(out, sizeof first, bits_of(first));
    put_number(out, sizeof second, bits_of(second));
}

void record_put_tick(buffer_t *out, const registry_t *registry, const tick_record_t *tick) {
    const cr_input *input = &tick->input;
    const bool moves = input->forward != 0 || input->right != 0;
    int flags = moves * HAS_MOVE | input->has_look * HAS_LOOK | input->select_slot << SLOT_SHIFT;
    for (int i = 0; i < COUNT_OF(BUTTONS); i++)
        flags |= *(const bool *)((const char *)input + BUTTONS[i]) << i;
    put_number(out, sizeof(uint16_t), (uint64_t)flags);
    put_number(out, sizeof tick->checksum, tick->checksum);
    if (moves) put_pair(out, input->forward, input->right);
    if (input->has_look) put_pair(out, input->yaw, input->pitch);
    if (input->give) state_format(registry, input->given, out);
}

static bool take_number(record_t *rest, int size, uint64_t *value) {
    if (rest->size < (size_t)size) return false;
    *value = load_big_endian(rest->payload, size);
    rest->payload += size;
    rest->size -= (size_t)size;
    return true;
}

static bool take_pair(record_t *rest, double *first, double *second) {
    uint64_t bits[2];
    if (!take_number(rest, sizeof *first, &bits[0])) return false;
    if (!take_number(rest, sizeof *second, &bits[1])) return false;
    memcpy(first, &bits[0], sizeof *first);
    memcpy(second, &bits[1], sizeof *second);
    return true;
}

bool record_read_tick(record_t record, registry_t *registry, tick_record_t *tick, cr_error *error) {
    *tick = (tick_record_t){0};
    cr_input *input = &tick->input;
    uint64_t flags = 0;
    uint64_t checksum = 0;
    bool ok = take_number(&record, sizeof(uint16_t), &flags);
    if (ok) ok = take_number(&record, sizeof tick->checksum, &checksum);
    if (ok && flags & HAS_MOVE) ok = take_pair(&record, &input->forward, &input->right);
    if (ok && flags & HAS_LOOK) ok = take_pair(&record, &input->yaw, &input->pitch);
    if (!ok || !isfinite(input->yaw) || !(fabs(input->pitch) <= 90))
        return fail(error, CR_DAMAGED, "its input is too short, or its look is invalid");
    tick->checksum = (uint32_t)checksum;
    input->has_look = flags & HAS_LOOK;
    input->select_slot = (int32_t)(flags >> SLOT_SHIFT);
    for (int i = 0; i < COUNT_OF(BUTTONS); i++)
        *(bool *)((char *)input + BUTTONS[i]) = flags >> i & 1;
    if (!input->give) return true;
    const text_t name = {(const char *)record.payload, record.size};
    return read_block(name, registry, &input->given, error);
}
