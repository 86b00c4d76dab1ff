#include "sim/player/advancements.h"

_Static_assert((int)ADVANCEMENT_WORDS == (int)ADVANCEMENT_SET_WORDS, "each needs a bit");

int advancements_next(const simulation_t *simulation, const player_t *player) {
    for (int i = 0; i < advancements_all(simulation)->count; i++)
        if (!advancement_is_reached(player, i)) return i;
    return NO_INDEX;
}

static void mark_reached(player_t *player, int index) {
    player->advancements.reached[index / 64] |= UINT64_C(1) << index % 64;
}

static void reach(simulation_t *simulation, player_t *player, int index) {
    const advancement_t *advancement = &advancements_all(simulation)->all[index];
    mark_reached(player, index);
    const sim_event_t event = {
        .kind = CR_EVENT_ADVANCEMENT, .item = advancement->icon, .text = advancement->name};
    report_by_player(simulation, player, event);
}

void advancements_note(simulation_t *simulation, player_t *player, const sim_event_t *event) {
    if (!is_survival(simulation)) return;
    const advancement_table_t *table = advancements_all(simulation);
    for (int i = 0; i < table->count; i++) {
        const advancement_t *advancement = &table->all[i];
        if (advancement->goal != GOAL_EVENT || advancement->event != event->kind) continue;
        if (advancement_is_reached(player, i)) continue;
        if (!advancement->needs_item || item_set_contains(advancement->items, event->item))
            reach(simulation, player, i);
    }
}

static bool is_met(const advancement_t *advancement, const player_t *player) {
    if (advancement->goal == GOAL_DEPTH) return player->saved.position[AXIS_Y] < advancement->depth;
    const bool is_worn = advancement->goal == GOAL_WEAR;
    const int end = is_worn ? CR_SLOT_OFF_HAND : PLAYER_SLOTS;
    int64_t count = 0;
    for (int slot = is_worn ? CR_SLOT_ARMOUR : 0; slot < end; slot++) {
        const item_stack_t stack = player->inventory.slots[slot];
        if (!stack_is_empty(stack) && item_set_contains(advancement->items, stack.item))
            count += stack.count;
    }
    return count >= advancement->count;
}

void advancements_advance(simulation_t *simulation, player_t *player) {
    if (!is_survival(simulation) || !player_is_alive(player)) return;
    const advancement_table_t *table = advancements_all(simulation);
    for (int word = 0; word * 64 < table->count; word++) {
        uint64_t candidates = table->by_depth.words[word];
        for (int slot = 0; slot < PLAYER_SLOTS; slot++)
            candidates |= table->by_item[player->inventory.slots[slot].item].words[word];
        candidates &= ~player->advancements.reached[word];
        for (; candidates; candidates &= candidates - 1) {
            const int index = word * 64 + __builtin_ctzll(candidates);
            if (is_met(&table->all[index], player)) reach(simulation, player, index);
        }
    }
}

// A player is a plain value, so the names that nothing defines are interned among the tags of the
// save's stacks: as the key of a known item, whose compound has one list.
static const char UNKNOWN_NAMES[] = "CratonAdvancements";

static nbt_t unknown_names(const item_table_t *items, const player_t *player) {
    if (!player->advancements.unknown) return (nbt_t){0};
    const text_t key = items->tags.entries.items[player->advancements.unknown - 1].name;
    const uint8_t *start = (const uint8_t *)key.data;
    return nbt_find((nbt_t){NBT_COMPOUND, {"", 0}, start + 1, .end = start + key.length},
                    UNKNOWN_NAMES);
}

static bool intern_names(item_table_t *items, const buffer_t *names, int count, uint32_t *number) {
    buffer_t key = {0};
    buffer_append(&key, "", 1);
    nbt_begin_list(&key, UNKNOWN_NAMES, NBT_STRING, count);
    buffer_append(&key, names->data, names->size);
    nbt_end_compound(&key);
    bool ok = !key.failed;
    int index = ok ? name_map_get(&items->tags, buffer_text(&key)) : MAP_ABSENT;
    if (ok && index == MAP_ABSENT) {
        index = items->tags.entries.count;
        ok = name_map_put(&items->tags, buffer_text(&key), index);
    }
    if (ok) *number = (uint32_t)index + 1;
    buffer_free(&key);
    return ok;
}

void advancements_put(buffer_t *out, const char *name, const world_t *world,
                      const player_t *player) {
    const item_table_t *items = &world->save->items;
    const advancement_table_t *table = items->catalog->advancements;
    const nbt_t unknown = unknown_names(items, player);
    int count = nbt_count(unknown);
    for (int i = 0; i < table->count; i++) count += advancement_is_reached(player, i);
    if (count == 0) return;
    nbt_begin_list(out, name, NBT_STRING, count);
    for (int i = 0; i < table->count; i++)
        if (advancement_is_reached(player, i)) nbt_put_string(out, NULL, table->all[i].name);
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(unknown); nbt_next(&cursor, &tag);)
        nbt_put_payload(out, tag);
}

bool advancements_read(nbt_t list, world_t *world, player_t *player, cr_error *error) {
    item_table_t *items = &world->save->items;
    player->advancements = (advancements_t){0};
    buffer_t unknown = {0};
    int unknown_count = 0;
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(list); nbt_next(&cursor, &tag);) {
        if (tag.type != NBT_STRING) continue;
        const int index = advancement_find(items->catalog->advancements, nbt_string(tag));
        if (index != NO_INDEX) {
            mark_reached(player, index);
        } else {
            nbt_put_payload(&unknown, tag);
            unknown_count++;
        }
    }
    bool ok = !unknown.failed;
    if (ok && unknown_count > 0)
        ok = intern_names(items, &unknown, unknown_count, &player->advancements.unknown);
    buffer_free(&unknown);
    if (!ok) return fail_no_memory(error);
    return true;
}
