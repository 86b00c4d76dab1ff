#include "bulk/stacks.h"

#include "base/numbers.h"

enum { SLOT_LIMIT = UINT8_MAX + 1, STACK_LIMIT = 99 };

typedef struct {
    int slot_count;
    int64_t count_limit;
    bool is_taken[SLOT_LIMIT];
} container_t;

// Minecraft reads a byte as unsigned.
static int64_t slot_number(nbt_t slot) {
    const int64_t number = nbt_integer(slot, -1);
    return slot.type == NBT_BYTE ? (uint8_t)number : number;
}

// An older version's Count has its own limit, which converting checks.
static int64_t count_of(nbt_t stack) { return nbt_integer(nbt_find(stack, "count"), 1); }

static void grow_to_fit(container_t *container, nbt_t items) {
    nbt_t stack;
    for (nbt_cursor_t cursor = nbt_children(items); nbt_next(&cursor, &stack);) {
        const int64_t slot = slot_number(nbt_find(stack, "Slot"));
        if (slot >= container->slot_count && slot < SLOT_LIMIT)
            container->slot_count = (int)slot + 1;
        if (count_of(stack) > container->count_limit) container->count_limit = count_of(stack);
    }
}

static bool check_stack(container_t *container, nbt_t stack, cr_error *error) {
    if (stack.type != NBT_COMPOUND)
        return fail(error, CR_BAD_ARGUMENT, "each of its Items must be a compound");
    if (count_of(stack) > container->count_limit)
        return fail(error, CR_BAD_ARGUMENT, "a stack holds at most %lld items, not %lld",
                    (long long)container->count_limit, (long long)count_of(stack));
    const nbt_t tag = nbt_find(stack, "Slot");
    if (tag.type == NBT_END) return true;
    const int64_t slot = slot_number(tag);
    if (slot < 0 || slot >= container->slot_count)
        return fail(error, CR_BAD_ARGUMENT, "a Slot must be a whole number from 0 to %d",
                    container->slot_count - 1);
    if (container->is_taken[slot])
        return fail(error, CR_BAD_ARGUMENT, "two stacks are in slot %d", (int)slot);
    container->is_taken[slot] = true;
    return true;
}

static int take_free_slot(container_t *container) {
    int slot = 0;
    while (container->is_taken[slot]) slot++;
    container->is_taken[slot] = true;
    return slot;
}

static void put_stack(container_t *container, nbt_t stack, buffer_t *out) {
    if (nbt_find(stack, "Slot").type == NBT_END)
        nbt_put_integer(out, "Slot", NBT_BYTE, take_free_slot(container));
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(stack); nbt_next(&cursor, &tag);) {
        if (text_equals(tag.name, "Slot")) nbt_put_integer(out, "Slot", NBT_BYTE, slot_number(tag));
        else nbt_put_copy(out, tag);
    }
    nbt_end_compound(out);
}

bool stacks_put_checked(nbt_t items, nbt_t present, int slot_count, buffer_t *out,
                        cr_error *error) {
    container_t container = {min_int(slot_count, SLOT_LIMIT), STACK_LIMIT, {false}};
    grow_to_fit(&container, present);
    if (items.type != NBT_LIST) return fail(error, CR_BAD_ARGUMENT, "its Items must be a list");
    const int count = nbt_count(items);
    if (count > container.slot_count)
        return fail(error, CR_BAD_ARGUMENT, "%d stacks do not fit in its %d slots", count,
                    container.slot_count);
    nbt_t stack;
    for (nbt_cursor_t cursor = nbt_children(items); nbt_next(&cursor, &stack);)
        if (!check_stack(&container, stack, error)) return false;
    nbt_begin_list(out, "Items", count > 0 ? NBT_COMPOUND : NBT_END, count);
    for (nbt_cursor_t cursor = nbt_children(items); nbt_next(&cursor, &stack);)
        put_stack(&container, stack, out);
    return true;
}
