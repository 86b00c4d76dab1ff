#include "sim/replay/record_tick.h"

#include <math.h>
#include <string.h>

#include "base/numbers.h"
#include "content/block/state_name.h"
#include "sim/replay/record_state.h"

// In the order of their bits.
static const size_t BUTTONS[] = {
    offsetof(cr_input, jump),          offsetof(cr_input, sneak),      offsetof(cr_input, sprint),
    offsetof(cr_input, attack),        offsetof(cr_input, use),        offsetof(cr_input, pick),
    offsetof(cr_input, toggle_flight), offsetof(cr_input, cycle_mode), offsetof(cr_input, respawn),
    offsetof(cr_input, give),
};

enum { HAS_MOVE = 1 << 10, HAS_LOOK = 1 << 11, SLOT_SHIFT = 12 };
enum { IS_SECONDARY = 0x80, NO_TEXT = UINT16_MAX };

static void put_number(buffer_t *out, int size, uint64_t value) {
    uint8_t *bytes = buffer_extend(out, (size_t)size);
    if (bytes) store_big_endian(bytes, size, value);
}

static void put_pair(buffer_t *out, double first, double second) {
    put_number(out, sizeof first, record_bits_of(first));
    put_number(out, sizeof second, record_bits_of(second));
}

static void put_action(buffer_t *out, const cr_action *action) {
    put_number(out, 1, (uint64_t)action->kind | (action->is_secondary ? IS_SECONDARY : 0));
    if (action->kind == CR_ACTION_NONE) return;
    put_number(out, sizeof action->slot, (uint32_t)action->slot);
    put_number(out, sizeof action->amount, (uint32_t)action->amount);
    for (int i = 0; i < COUNT_OF(action->slots); i++)
        put_number(out, sizeof action->slots[i], action->slots[i]);
    put_number(out, sizeof(uint16_t), action->text ? strlen(action->text) : NO_TEXT);
    if (action->text) buffer_append_string(out, action->text);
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
    put_action(out, &input->action);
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

static bool take_action(record_t *rest, cr_action *action, char text[CR_ACTION_TEXT_LIMIT + 1]) {
    uint64_t kind = 0, slot = 0, amount = 0, length = 0;
    if (!take_number(rest, 1, &kind)) return false;
    action->is_secondary = kind & IS_SECONDARY;
    action->kind = (cr_action_kind)(kind & ~(uint64_t)IS_SECONDARY);
    if (action->kind == CR_ACTION_NONE) return true;
    if (!take_number(rest, sizeof action->slot, &slot)) return false;
    if (!take_number(rest, sizeof action->amount, &amount)) return false;
    action->slot = (int32_t)slot;
    action->amount = (int32_t)amount;
    for (int i = 0; i < COUNT_OF(action->slots); i++)
        if (!take_number(rest, sizeof action->slots[i], &action->slots[i])) return false;
    if (!take_number(rest, sizeof(uint16_t), &length)) return false;
    if (length == NO_TEXT) return true;
    if (length > CR_ACTION_TEXT_LIMIT || length > rest->size) return false;
    memcpy(text, rest->payload, length);
    text[length] = '\0';
    action->text = text;
    rest->payload += length;
    rest->size -= length;
    return true;
}

bool record_read_tick(record_t record, int version, registry_t *registry, tick_record_t *tick,
                      char text[CR_ACTION_TEXT_LIMIT + 1], cr_error *error) {
    *tick = (tick_record_t){0};
    cr_input *input = &tick->input;
    uint64_t flags = 0;
    uint64_t checksum = 0;
    bool ok = take_number(&record, sizeof(uint16_t), &flags);
    if (ok) ok = take_number(&record, sizeof tick->checksum, &checksum);
    if (ok && flags & HAS_MOVE) ok = take_pair(&record, &input->forward, &input->right);
    if (ok && flags & HAS_LOOK) ok = take_pair(&record, &input->yaw, &input->pitch);
    if (ok && version > 1) ok = take_action(&record, &input->action, text);
    if (!ok || !isfinite(input->yaw) || !(fabs(input->pitch) <= 90))
        return fail(error, CR_DAMAGED, "its input is too short, or its look is invalid");
    tick->checksum = (uint32_t)checksum;
    input->has_look = flags & HAS_LOOK;
    input->select_slot = (int32_t)(flags >> SLOT_SHIFT);
    for (int i = 0; i < COUNT_OF(BUTTONS); i++)
        *(bool *)((char *)input + BUTTONS[i]) = flags >> i & 1;
    if (!input->give) return true;
    const text_t name = {(const char *)record.payload, record.size};
    return record_read_block(name, registry, &input->given, error);
}
