#include "sim/player/player_tags.h"

#include <math.h>

#include "base/numbers.h"
#include "sim/player/advancements.h"
#include "storage/upgrade/convert.h"

// Minecraft's numbers for the slots beyond the main ones. It drops the cursor and the grid when it
// saves, so those have a list of their own.
enum { STORED_ARMOUR = 100, STORED_OFF_HAND = -106, NO_STORED_SLOT = -1 };

static int stored_number(int slot) {
    if (slot < CR_SLOT_ARMOUR || slot >= CR_SLOT_CURSOR) return slot;
    return slot == CR_SLOT_OFF_HAND ? STORED_OFF_HAND : STORED_ARMOUR + slot - CR_SLOT_ARMOUR;
}

static int slot_of_number(int64_t number) {
    for (int slot = 0; slot < PLAYER_SLOTS; slot++)
        if (stored_number(slot) == number) return slot;
    return NO_STORED_SLOT;
}

static void put_slots(buffer_t *out, const char *name, const item_table_t *items,
                      const inventory_t *inventory, int first, int end) {
    int count = 0;
    for (int slot = first; slot < end; slot++) count += !stack_is_empty(inventory->slots[slot]);
    nbt_begin_list(out, name, NBT_COMPOUND, count);
    for (int slot = first; slot < end; slot++) {
        if (stack_is_empty(inventory->slots[slot])) continue;
        nbt_put_integer(out, "Slot", NBT_BYTE, stored_number(slot));
        stack_put(out, items, inventory->slots[slot]);
        nbt_end_compound(out);
    }
}

// The world may have been raised to a later version since the player was saved. Only whole entities
// are converted, so the stack goes through that as a dropped item.
static bool read_stack(nbt_t tag, int version, item_table_t *items, item_stack_t *stack,
                       cr_error *error) {
    if (version >= items->data_version) return stack_read(items, tag, stack, error);
    buffer_t before = {0};
    buffer_t after = {0};
    nbt_put_string(&before, "id", "minecraft:item");
    nbt_put_header(&before, NBT_COMPOUND, text_of("Item"));
    nbt_put_payload(&before, tag);
    nbt_end_compound(&before);
    const version_change_t change = {version, items->data_version};
    bool ok = !before.failed || fail_no_memory(error);
    if (ok) ok = convert_entity(nbt_compound_in(&before), change, &after, error);
    if (ok && after.failed) ok = fail_no_memory(error);
    if (ok) ok = stack_read(items, nbt_find(nbt_compound_in(&after), "Item"), stack, error);
    buffer_free(&after);
    buffer_free(&before);
    return ok;
}

// A stack whose slot is taken or unknown goes into the first that is free.
static bool read_slots(nbt_t list, int version, item_table_t *items, inventory_t *inventory,
                       cr_error *error) {
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(list); nbt_next(&cursor, &tag);) {
        item_stack_t stack;
        if (!read_stack(tag, version, items, &stack, error)) return false;
        if (stack_is_empty(stack)) continue;
        const int slot = slot_of_number(nbt_integer(nbt_find(tag, "Slot"), NO_STORED_SLOT));
        if (slot != NO_STORED_SLOT && stack_is_empty(inventory->slots[slot]))
            inventory->slots[slot] = stack;
        else inventory_add(items, inventory, &stack);
    }
    return true;
}

static float read_float(nbt_t compound, const char *name, float fallback, float limit) {
    const nbt_t tag = nbt_find(compound, name);
    if (tag.type != NBT_FLOAT) return fallback;
    const uint32_t bits = (uint32_t)load_big_endian(tag.payload, sizeof(float));
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value >= 0 && value <= limit ? value : fallback;
}

static int read_count(nbt_t compound, const char *name, int fallback, int limit) {
    const int64_t value = nbt_integer(nbt_find(compound, name), fallback);
    return value >= 0 && value <= limit ? (int)value : fallback;
}

static void put_places(buffer_t *out, const player_t *player) {
    if (player->has_bed) {
        nbt_put_integer(out, "SpawnX", NBT_INT, player->bed.x);
        nbt_put_integer(out, "SpawnY", NBT_INT, player->bed.y);
        nbt_put_integer(out, "SpawnZ", NBT_INT, player->bed.z);
    }
    if (!player->has_died) return;
    const block_pos_t at = player->last_death;
    nbt_begin_compound(out, "LastDeathLocation");
    nbt_put_string(out, "dimension", "minecraft:overworld");
    nbt_put_ints(out, "pos", (const int32_t[]){at.x, at.y, at.z}, AXIS_COUNT);
    nbt_end_compound(out);
}

static bool is_in_world(block_pos_t at) {
    return within_world_radius(at.x, at.z) && within_world_radius(at.y, 0);
}

static void read_places(nbt_t compound, player_t *player) {
    player->bed = (block_pos_t){(int32_t)nbt_integer(nbt_find(compound, "SpawnX"), INT32_MAX),
                                (int32_t)nbt_integer(nbt_find(compound, "SpawnY"), INT32_MAX),
                                (int32_t)nbt_integer(nbt_find(compound, "SpawnZ"), INT32_MAX)};
    player->has_bed = is_in_world(player->bed);
    if (!player->has_bed) player->bed = (block_pos_t){0};

    const nbt_t ints = nbt_find(nbt_find(compound, "LastDeathLocation"), "pos");
    player->has_died = ints.type == NBT_INT_ARRAY && nbt_count(ints) == AXIS_COUNT;
    player->last_death = (block_pos_t){0};
    if (player->has_died)
        player->last_death =
            (block_pos_t){nbt_int_at(ints, 0), nbt_int_at(ints, 1), nbt_int_at(ints, 2)};
}

void player_put_tags(buffer_t *out, const world_t *world, const player_t *player) {
    const item_table_t *items = &world->save->items;
    nbt_put_integer(out, "DataVersion", NBT_INT, items->data_version);
    put_slots(out, "Inventory", items, &player->inventory, 0, CR_SLOT_CURSOR);
    put_slots(out, "CratonMenuItems", items, &player->inventory, CR_SLOT_CURSOR, PLAYER_SLOTS);
    nbt_put_integer(out, "foodLevel", NBT_INT, player->hunger.food);
    nbt_put_integer(out, "foodTickTimer", NBT_INT, player->hunger.game_ticks);
    nbt_put_float(out, "foodSaturationLevel", player->hunger.saturation);
    nbt_put_float(out, "foodExhaustionLevel", player->hunger.exhaustion);
    put_places(out, player);
    advancements_put(out, "CratonAdvancements", world, player);
}

bool player_read_tags(nbt_t compound, world_t *world, player_t *player, cr_error *error) {
    item_table_t *items = &world->save->items;
    const int version = (int)nbt_integer(nbt_find(compound, "DataVersion"), items->data_version);
    player->inventory = (inventory_t){0};
    if (!read_slots(nbt_find(compound, "Inventory"), version, items, &player->inventory, error))
        return false;
    if (!read_slots(nbt_find(compound, "CratonMenuItems"), version, items, &player->inventory,
                    error))
        return false;
    player->hunger = (hunger_t){
        .food = read_count(compound, "foodLevel", NEW_HUNGER.food, CR_FOOD_MAX),
        .saturation =
            read_float(compound, "foodSaturationLevel", NEW_HUNGER.saturation, CR_FOOD_MAX),
        .exhaustion = read_float(compound, "foodExhaustionLevel", 0, EXHAUSTION_LIMIT),
        .game_ticks = read_count(compound, "foodTickTimer", 0, INT16_MAX),
    };
    read_places(compound, player);
    return advancements_read(nbt_find(compound, "CratonAdvancements"), world, player, error);
}

void player_put_spawn(buffer_t *out, const player_record_t *spawn) {
    nbt_begin_compound(out, "CratonSpawn");
    nbt_put_double(out, "X", spawn->position[AXIS_X]);
    nbt_put_double(out, "Y", spawn->position[AXIS_Y]);
    nbt_put_double(out, "Z", spawn->position[AXIS_Z]);
    nbt_put_double(out, "Yaw", spawn->yaw);
    nbt_end_compound(out);
}

void player_read_spawn(nbt_t compound, player_record_t *spawn) {
    const nbt_t tags = nbt_find(compound, "CratonSpawn");
    player_record_t read = *spawn;
    read.position[AXIS_X] = nbt_real(nbt_find(tags, "X"), NAN);
    read.position[AXIS_Y] = nbt_real(nbt_find(tags, "Y"), NAN);
    read.position[AXIS_Z] = nbt_real(nbt_find(tags, "Z"), NAN);
    read.yaw = nbt_real(nbt_find(tags, "Yaw"), NAN);
    if (player_record_is_valid(&read) && fabs(read.yaw) <= 360) *spawn = read;
}
