#include "sim/player/interaction.h"

#include <math.h>

#include "base/numbers.h"
#include "sim/blocks/building.h"
#include "sim/growth/growth.h"
#include "sim/home/block_uses.h"
#include "sim/home/buckets.h"
#include "sim/home/signs.h"
#include "sim/home/sleep.h"
#include "sim/home/sponges.h"
#include "sim/inventory/containers.h"
#include "sim/inventory/menu.h"
#include "sim/player/advancements.h"
#include "sim/player/hunger.h"

#define DEGREES_PER_TURN 360.0

static void find_view_ray(const player_t *player, double eye[AXIS_COUNT],
                          double direction[AXIS_COUNT]) {
    player_eye(player, 1, eye);
    look_direction(player->saved.yaw, player->saved.pitch, direction);
}

ray_hit_t interact_aim(const world_t *world, const player_t *player) {
    const terrain_t terrain = world_terrain(world);
    double eye[AXIS_COUNT], direction[AXIS_COUNT];
    find_view_ray(player, eye, direction);
    return terrain_raycast(&terrain, eye, direction, PLAYER_REACH);
}

// The nearest of `steps` directions, counted clockwise from south.
static int nearest_step(double yaw, int steps) {
    const int step = (int)floor(fmod(yaw, DEGREES_PER_TURN) * steps / DEGREES_PER_TURN + 0.5);
    return (step + steps) % steps;
}

static click_context_t click_context_of(const use_t *use, int face) {
    const double rise = use->direction[AXIS_Y];
    const bool is_steep = fabs(rise) > fabs(use->direction[face_axis(use->horizontal_look)]);
    return (click_context_t){
        .look = is_steep ? face_along(AXIS_Y, rise > 0) : use->horizontal_look,
        .horizontal_look = use->horizontal_look,
        .rotation = nearest_step(use->player->saved.yaw, ROTATION_STEPS),
        .face = face,
        .sneaking = use->is_sneaking,
    };
}

static bool is_water(const registry_t *registry, state_t state) {
    return registry->fluid[state] == FLUID_WATER;
}

// A lily pad is placed on the first water along the ray.
static ray_hit_t aim_placement(const use_t *use, state_t held) {
    const block_t *block = registry_block(use->simulation->world->registry, held);
    if (!test_accepts(behaviour_of(block)->held_by, QUALITY_STILL_WATER)) return use->hit;
    const ray_hit_t water = use_find_fluid(use, is_water);
    if (!water.found) return use->hit;
    return (ray_hit_t){true, block_beside(water.block, FACE_UP), FACE_UP, water.distance,
                       STATE_AIR};
}

// The building rules know of no player. Their event is the first that they add.
static void credit_player(const use_t *use, int event_index, cr_event_kind kind, item_t item) {
    simulation_t *simulation = use->simulation;
    if (event_index < simulation->events.count)
        simulation->events.items[event_index].player =
            (int)(use->player - simulation->players.items) + 1;
    advancements_note(simulation, use->player, &(sim_event_t){.kind = kind, .item = item});
}

static bool finish_placement(use_t *use, block_pos_t at, cr_error *error) {
    simulation_t *simulation = use->simulation;
    if (!container_place(simulation, at, *use->hand, error)) {
        // The contents are still in the hand, so the block must not stay as well.
        bool removed = false;
        cr_error ignored;
        building_break(simulation->world, at, NULL, &removed, &ignored);
        return false;
    }
    if (!use_spend(use, use_item(use)->remainder, error)) return false;
    if (!simulation_rules(simulation)->interactions) return true;
    if (!sponge_settle(simulation, at, error)) return false;
    return sign_open(simulation, use->player, at, error);
}

static bool place_block(use_t *use, cr_error *error) {
    simulation_t *simulation = use->simulation;
    const registry_t *registry = simulation->world->registry;
    const state_t held = stack_block(simulation->items, *use->hand);
    if (held == STATE_AIR) return true;
    const ray_hit_t hit = aim_placement(use, held);
    if (!hit.found) return true;

    place_request_t request = {.at = hit.block,
                               .held = placement_held_choice(registry, held),
                               .click = click_context_of(use, hit.face),
                               .bodies = simulation_bodies(simulation, use->player)};
    if (!placement_fills_clicked(registry, hit.state, held, &request.click))
        request.at = block_beside(hit.block, hit.face);
    const int corner[AXIS_COUNT] = {request.at.x, request.at.y, request.at.z};
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        request.click.hit[axis] =
            use->eye[axis] + use->direction[axis] * hit.distance - corner[axis];
    const int event_index = simulation->events.count;
    if (!building_place(simulation->world, &request, simulation, &use->is_done, error))
        return false;
    if (!use->is_done) return true;
    credit_player(use, event_index, CR_EVENT_PLACE, use->hand->item);
    return finish_placement(use, request.at, error);
}

static bool open_menu(use_t *use, cr_error *error) {
    return menu_open(use->simulation, use->player, use->hit.block, &use->is_done, error);
}

// A door, a lever or the like.
static bool cycle_block(use_t *use, cr_error *error) {
    simulation_t *simulation = use->simulation;
    const int event_index = simulation->events.count;
    if (!building_use(simulation->world, use->hit.block, use->horizontal_look, simulation,
                      &use->is_done, error))
        return false;
    if (use->is_done) credit_player(use, event_index, CR_EVENT_USE, ITEM_NONE);
    return true;
}

static bool start_fire(use_t *use, cr_error *error) {
    if (use_item(use)->use != USE_IGNITE) return true;
    const block_pos_t at = block_beside(use->hit.block, use->hit.face);
    if (!growth_start_fire(use->simulation, at, &use->is_done, error)) return false;
    if (!use->is_done) return true;
    const terrain_t terrain = world_terrain(use->simulation->world);
    use_report(use, CR_EVENT_IGNITE, at, terrain_state(&terrain, at), use->hand->item);
    return use_spend(use, use_item(use)->remainder, error);
}

static bool fertilize(use_t *use, cr_error *error) {
    if (use_item(use)->use != USE_FERTILIZE) return true;
    if (!growth_fertilize(use->simulation, use->hit.block, &use->is_done, error)) return false;
    if (!use->is_done) return true;
    use_report(use, CR_EVENT_FERTILIZE, use->hit.block, use->hit.state, use->hand->item);
    return use_spend(use, use_item(use)->remainder, error);
}

static bool eat(use_t *use, cr_error *error) {
    (void)error;
    use->is_done = eating_begin(use->simulation, use->player, use->hand);
    return true;
}

// Heads and pumpkins are placed instead.
static bool put_on_armour(use_t *use, cr_error *error) {
    (void)error;
    const item_def_t *item = use_item(use);
    if (item->armour == ARMOUR_NONE || item->block != STATE_AIR) return true;
    item_stack_t *worn = &use->player->inventory.slots[CR_SLOT_ARMOUR + item->armour - ARMOUR_FEET];
    if (use->hand->count > 1 && !stack_is_empty(*worn)) return true;
    const item_stack_t taken_off = *worn;
    *worn = stack_take(use->hand, 1);
    if (!stack_is_empty(taken_off)) *use->hand = taken_off;
    report_by_player(use->simulation, use->player,
                     (sim_event_t){.kind = CR_EVENT_EQUIP, .item = worn->item});
    use->is_done = true;
    return true;
}

// What must hold for a meaning of the button to be tried.
enum {
    NEEDS_RULE = 1,      // `interactions` is on
    NEEDS_BLOCK = 2,     // a block is aimed at
    NEEDS_BLOCK_USE = 4, // and the player is not sneaking to get past its own use
    NEEDS_MAIN_HAND = 8,
    OWN_USE = NEEDS_BLOCK | NEEDS_BLOCK_USE | NEEDS_MAIN_HAND,
};

// In Minecraft's order: the block's own use, the item's on the block, and then the item's alone.
static const struct {
    use_handler_t *handler;
    unsigned needs;
} MEANINGS[] = {
    {open_menu, NEEDS_RULE | OWN_USE},
    {bed_use, NEEDS_RULE | OWN_USE},
    {sign_use, NEEDS_RULE | OWN_USE},
    {block_own_use, NEEDS_RULE | NEEDS_BLOCK | NEEDS_BLOCK_USE},
    {cycle_block, OWN_USE},
    {block_item_use, NEEDS_RULE | NEEDS_BLOCK},
    {start_fire, NEEDS_RULE | NEEDS_BLOCK},
    {fertilize, NEEDS_RULE | NEEDS_BLOCK},
    {bucket_use, NEEDS_RULE},
    {place_block, 0},
    {put_on_armour, NEEDS_RULE},
    {eat, 0},
};

static bool try_meanings(use_t *use, unsigned met, cr_error *error) {
    for (int i = 0; i < COUNT_OF(MEANINGS) && !use->is_done; i++)
        if (!(MEANINGS[i].needs & ~met) && !MEANINGS[i].handler(use, error)) return false;
    return true;
}

bool interact_use(simulation_t *simulation, player_t *player, ray_hit_t hit, bool is_sneaking,
                  cr_error *error) {
    static const int CLOCKWISE[QUARTER_TURNS] = {FACE_SOUTH, FACE_WEST, FACE_NORTH, FACE_EAST};
    use_t use = {.simulation = simulation,
                 .player = player,
                 .hand = player_held(player),
                 .is_sneaking = is_sneaking,
                 .horizontal_look = CLOCKWISE[nearest_step(player->saved.yaw, QUARTER_TURNS)],
                 .hit = hit};
    find_view_ray(player, use.eye, use.direction);
    item_stack_t *off_hand = &player->inventory.slots[CR_SLOT_OFF_HAND];
    const bool has_rule = simulation_rules(simulation)->interactions;
    const bool has_free_hands = stack_is_empty(*use.hand) && stack_is_empty(*off_hand);
    unsigned met = 0;
    if (has_rule) met |= NEEDS_RULE;
    if (hit.found) met |= NEEDS_BLOCK;
    if (!is_sneaking || (has_rule && has_free_hands)) met |= NEEDS_BLOCK_USE;

    if (!try_meanings(&use, met | NEEDS_MAIN_HAND, error)) return false;
    if (!has_rule || stack_is_empty(*off_hand)) return true;
    use.hand = off_hand;
    return try_meanings(&use, met, error);
}

bool interact_attack(simulation_t *simulation, ray_hit_t hit, cr_error *error) {
    if (!hit.found) return true;
    bool broken = false;
    return building_break(simulation->world, hit.block, simulation, &broken, error);
}

static void select_slot(player_t *player, int slot) {
    player->saved.held_slot = slot;
    player->eating_ticks = 0;
}

static void pick_from_inventory(player_t *player, item_t item) {
    const item_stack_t *slots = player->inventory.slots;
    if (item == ITEM_NONE || player_held(player)->item == item) return;
    for (int slot = 0; slot < CR_MAIN_SLOTS; slot++) {
        if (slots[slot].item != item) continue;
        select_slot(player,
                    inventory_bring_to_hotbar(&player->inventory, slot, player->saved.held_slot));
        return;
    }
}

// A lone plain block is replaced, since it can be picked again. Any other stack moves aside.
static void pick_new_block(const item_table_t *items, player_t *player, state_t state) {
    for (int slot = HOTBAR_SLOTS - 1; slot >= 0; slot--) {
        if (stack_block(items, player->inventory.slots[slot]) != state) continue;
        select_slot(player, slot);
        return;
    }
    item_stack_t replaced = *player_held(player);
    *player_held(player) = stack_of_state(items, state);
    if (stack_block(items, replaced) == STATE_AIR || replaced.count > 1 || replaced.tags)
        inventory_add(items, &player->inventory, &replaced);
}

void interact_pick(const simulation_t *simulation, player_t *player, ray_hit_t hit) {
    if (!hit.found) return;
    const item_table_t *items = simulation->items;
    if (is_survival(simulation))
        pick_from_inventory(player,
                            catalog_item_of_state(items->catalog, items->registry, hit.state));
    else pick_new_block(items, player, placement_held_form(items->registry, hit.state));
}
