#include "sim/player/items.h"

#include "sim/entity/entities.h"

void player_wear_out(simulation_t *simulation, player_t *player, item_stack_t *stack, int uses) {
    const int durability = stack_def(simulation->items, *stack)->durability;
    if (!is_survival(simulation) || durability == 0) return;
    const nbt_t components = stack_components(simulation->items, *stack);
    if (nbt_find(components, "minecraft:unbreakable").type != NBT_END) return;
    if (stack->damage < durability - uses) {
        stack->damage += uses;
        return;
    }
    report_by_player(simulation, player,
                     (sim_event_t){.kind = CR_EVENT_WEAR_OUT, .item = stack->item});
    stack->damage = 0;
    stack_take(stack, 1);
}

bool player_give(simulation_t *simulation, player_t *player, item_stack_t *stack, cr_error *error) {
    inventory_add(simulation->items, &player->inventory, stack);
    return stack_is_empty(*stack) || entities_throw(simulation, player, stack, error);
}

bool player_consume(simulation_t *simulation, player_t *player, item_stack_t *held,
                    item_t remainder, cr_error *error) {
    if (!is_survival(simulation)) return true;
    item_stack_t left = stack_of(remainder, 1);
    stack_take(held, 1);
    if (!stack_is_empty(*held)) return player_give(simulation, player, &left, error);
    *held = left;
    return true;
}
