#include "sim/replay/record_state.h"

#include <math.h>
#include <string.h>

#include "base/numbers.h"
#include "content/block/state_name.h"

enum { COUNTER_LIMIT = 1 << 16, SPEED_LIMIT = 100 };

typedef enum { FIELD_FLAG, FIELD_COUNT, FIELD_REAL } field_type_t;

// One table serves to write, to read and to hash, so that the three cannot drift apart.
typedef struct {
    const char *name;
    size_t offset; // in a simulation_t
    field_type_t type;
    double limit; // of its magnitude
} field_t;

#define FIELD(name, member, type, limit) \
    { name, offsetof(simulation_t, member), type, limit }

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
    FIELD("Fallen", player.fallen, FIELD_REAL, 2.0 * WORLD_RADIUS),
    FIELD("Stride", player.stride, FIELD_REAL, SPEED_LIMIT),
    FIELD("OnGround", player.on_ground, FIELD_FLAG, 1),
    FIELD("Pushing", player.is_pushing, FIELD_FLAG, 1),
    FIELD("Sprinting", player.is_sprinting, FIELD_FLAG, 1),
    FIELD("Immersed", player.is_immersed, FIELD_FLAG, 1),
    FIELD("EyeInWater", player.eye_in_water, FIELD_FLAG, 1),
    FIELD("Burning", player.is_burning, FIELD_FLAG, 1),
    FIELD("BurnTicks", player.burn_ticks, FIELD_COUNT, COUNTER_LIMIT),
    FIELD("HurtTicks", player.hurt_ticks, FIELD_COUNT, HURT_TICKS),
    FIELD("RestedTicks", player.rested_ticks, FIELD_COUNT, COUNTER_LIMIT),
    FIELD("BreathlessTicks", player.breathless_ticks, FIELD_COUNT, COUNTER_LIMIT),
    FIELD("SpawnX", spawn.position[AXIS_X], FIELD_REAL, WORLD_RADIUS + 1),
    FIELD("SpawnY", spawn.position[AXIS_Y], FIELD_REAL, WORLD_RADIUS),
    FIELD("SpawnZ", spawn.position[AXIS_Z], FIELD_REAL, WORLD_RADIUS + 1),
    FIELD("SpawnYaw", spawn.yaw, FIELD_REAL, 360),
    FIELD("SpawnPitch", spawn.pitch, FIELD_REAL, 90),
    FIELD("SpawnMode", spawn.mode, FIELD_COUNT, MODE_COUNT - 1),
    FIELD("SeeksFooting", seeks_footing, FIELD_FLAG, 1),
    FIELD("RepeatTicks", repeat_ticks, FIELD_COUNT, COUNTER_LIMIT),
    FIELD("PulseTicks", game_tick_phase, FIELD_COUNT, COUNTER_LIMIT),
};

_Static_assert(sizeof(move_mode_t) == sizeof(int), "a mode is handled as a count");

static double get_field(const simulation_t *simulation, field_t field) {
    const void *place = (const char *)simulation + field.offset;
    if (field.type == FIELD_REAL) return *(const double *)place;
    return field.type == FIELD_FLAG ? *(const bool *)place : *(const int *)place;
}

static bool set_field(simulation_t *simulation, field_t field, double value) {
    if (!(fabs(value) <= field.limit) || (field.type != FIELD_REAL && value < 0)) return false;
    void *place = (char *)simulation + field.offset;
    if (field.type == FIELD_REAL) *(double *)place = value;
    else if (field.type == FIELD_FLAG) *(bool *)place = value != 0;
    else *(int *)place = (int)value;
    return true;
}

// Both zeros count as one.
static uint64_t bits_of(double value) {
    const double number = value == 0 ? 0 : value;
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

uint64_t record_fingerprint(const simulation_t *simulation) {
    const world_t *world = simulation->world;
    uint64_t hash = hash_combine((uint64_t)world->level.time,
                                 world->level.harmless << 1 | simulation_can_edit(simulation));
    for (int i = 0; i < COUNT_OF(FIELDS); i++)
        hash = hash_combine(hash, (int64_t)bits_of(get_field(simulation, FIELDS[i])));
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++)
        hash = hash_combine(
            hash, (int64_t)state_hash(world->registry, simulation->player.saved.hotbar[slot]));
    return hash;
}

uint32_t record_outcome(const simulation_t *simulation, uint64_t digest) {
    return (uint32_t)hash_combine(record_fingerprint(simulation), (int64_t)digest);
}

void record_put_block(buffer_t *nbt, const char *name, const registry_t *registry, state_t state) {
    buffer_t spelled = {0};
    state_format(registry, state, &spelled);
    const char *text = buffer_string(&spelled);
    if (text) nbt_put_string(nbt, name, text);
    else nbt->failed = true;
    buffer_free(&spelled);
}

void record_put_state(buffer_t *nbt, const simulation_t *simulation) {
    const world_t *world = simulation->world;
    const player_record_t *player = &simulation->player.saved;
    nbt_begin_compound(nbt, "");
    for (int i = 0; i < COUNT_OF(FIELDS); i++)
        nbt_put_double(nbt, FIELDS[i].name, get_field(simulation, FIELDS[i]));
    nbt_put_double(nbt, "Yaw", player->yaw);
    nbt_put_double(nbt, "Pitch", player->pitch);
    nbt_put_integer(nbt, "Time", NBT_LONG, world->level.time);
    nbt_put_integer(nbt, "Harmless", NBT_BYTE, world->level.harmless);
    nbt_put_integer(nbt, "ReadOnly", NBT_BYTE, !simulation_can_edit(simulation));
    nbt_begin_list(nbt, "Hotbar", NBT_STRING, HOTBAR_SLOTS);
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++)
        record_put_block(nbt, NULL, world->registry, player->hotbar[slot]);
    nbt_end_compound(nbt);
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

bool record_read_state(nbt_t root, simulation_t *simulation, cr_error *error) {
    simulation_t read = *simulation;
    for (int i = 0; i < COUNT_OF(FIELDS); i++)
        if (!set_field(&read, FIELDS[i], nbt_real(nbt_find(root, FIELDS[i].name), NAN)))
            return fail(error, CR_DAMAGED, "its %s is missing or out of range", FIELDS[i].name);
    if (!read_player(root, read.world->registry, &read.player, error)) return false;
    if (!player_record_is_valid(&read.player.saved) || !player_record_is_valid(&read.spawn))
        return fail(error, CR_DAMAGED, "the player's place or look is invalid");
    read.is_read_only = nbt_integer(nbt_find(root, "ReadOnly"), 0) != 0;
    *simulation = read;
    simulation->world->level.time = nbt_integer(nbt_find(root, "Time"), 0);
    simulation->world->level.harmless = nbt_integer(nbt_find(root, "Harmless"), 0) != 0;
    simulation_record_player(simulation);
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
    int flags = moves * HAS_MOVE | tick->has_look * HAS_LOOK | input->select_slot << SLOT_SHIFT;
    for (int i = 0; i < COUNT_OF(BUTTONS); i++)
        flags |= *(const bool *)((const char *)input + BUTTONS[i]) << i;
    put_number(out, sizeof(uint16_t), (uint64_t)flags);
    put_number(out, sizeof tick->outcome, tick->outcome);
    if (moves) put_pair(out, input->forward, input->right);
    if (tick->has_look) put_pair(out, tick->yaw, tick->pitch);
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
    if (!take_number(rest, sizeof *first, &bits[0]) || !take_number(rest, sizeof *second, &bits[1]))
        return false;
    memcpy(first, &bits[0], sizeof *first);
    memcpy(second, &bits[1], sizeof *second);
    return true;
}

bool record_read_tick(record_t record, registry_t *registry, tick_record_t *tick, cr_error *error) {
    *tick = (tick_record_t){0};
    cr_input *input = &tick->input;
    uint64_t flags = 0;
    uint64_t outcome = 0;
    if (!take_number(&record, sizeof(uint16_t), &flags) ||
        !take_number(&record, sizeof tick->outcome, &outcome) ||
        (flags & HAS_MOVE && !take_pair(&record, &input->forward, &input->right)) ||
        (flags & HAS_LOOK && !take_pair(&record, &tick->yaw, &tick->pitch)) ||
        !isfinite(tick->yaw) || !(fabs(tick->pitch) <= 90))
        return fail(error, CR_DAMAGED, "its input is too short, or its look is invalid");
    tick->outcome = (uint32_t)outcome;
    tick->has_look = flags & HAS_LOOK;
    input->select_slot = (int32_t)(flags >> SLOT_SHIFT);
    for (int i = 0; i < COUNT_OF(BUTTONS); i++)
        *(bool *)((char *)input + BUTTONS[i]) = flags >> i & 1;
    const text_t name = {(const char *)record.payload, record.size};
    return !input->give || read_block(name, registry, &input->given, error);
}
