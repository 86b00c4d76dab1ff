#include "content/item/stack.h"

#include <xxhash.h>

#include "base/numbers.h"
#include "content/block/state_name.h"

#define DAMAGE "minecraft:damage"
#define CUSTOM_DATA "minecraft:custom_data"

// Minecraft's items have no place for a whole block state, but it carries any custom data.
#define CHOSEN_STATE "CratonState"

// Minecraft renamed chain to iron_chain, but the catalog has both. A chain is stored under the name
// that the world's version knows, with a tag that Minecraft ignores, so that it comes back as it
// was.
#define OLD_CHAIN "minecraft:chain"
#define NEW_CHAIN "minecraft:iron_chain"
#define RENAMED "CratonRenamed"
enum { NEW_CHAIN_VERSION = 4541 };

item_stack_t stack_of_state(const item_table_t *items, state_t state) {
    if (state == STATE_AIR) return (item_stack_t){0};
    const item_t item = catalog_item_of_state(items->catalog, items->registry, state);
    item_stack_t stack = stack_of(item == ITEM_NONE ? ITEM_BLOCK : item, 1);
    if (stack_block(items, stack) != state) stack.state = state;
    return stack;
}

static text_t key_of(const item_table_t *items, item_stack_t stack) {
    assert(stack.tags > 0 && (int)stack.tags <= items->tags.entries.count);
    return items->tags.entries.items[stack.tags - 1].name;
}

static nbt_t other_tags(const item_table_t *items, item_stack_t stack) {
    if (!stack.tags) return (nbt_t){0};
    const text_t key = key_of(items, stack);
    const uint8_t *start = (const uint8_t *)key.data;
    return (nbt_t){NBT_COMPOUND, {"", 0}, start + strlen(key.data) + 1, .end = start + key.length};
}

const char *stack_name(const item_table_t *items, item_stack_t stack) {
    if (stack_is_empty(stack)) return NULL;
    if (stack.item == ITEM_BLOCK) return registry_block(items->registry, stack.state)->name;
    if (stack.item == ITEM_UNKNOWN) return key_of(items, stack).data;
    return stack_def(items, stack)->name;
}

nbt_t stack_components(const item_table_t *items, item_stack_t stack) {
    return nbt_find(other_tags(items, stack), "components");
}

item_stack_t stack_take(item_stack_t *stack, int count) {
    assert(count >= 0);
    const item_stack_t taken = stack_with_count(*stack, min_int(count, stack->count));
    *stack = stack_with_count(*stack, stack->count - taken.count);
    return taken;
}

int stack_move(const item_table_t *items, item_stack_t *from, item_stack_t *to, int count) {
    assert(from != to);
    if (stack_is_empty(*from)) return 0;
    if (!stack_is_empty(*to) && !stacks_are_alike(*from, *to)) return 0;
    const int room = max_int(stack_def(items, *from)->max_count - to->count, 0);
    const item_stack_t moved = stack_take(from, min_int(count, room));
    if (!stack_is_empty(moved)) *to = stack_with_count(moved, to->count + moved.count);
    return moved.count;
}

uint64_t stack_hash(const item_table_t *items, item_stack_t stack) {
    if (stack_is_empty(stack)) return 0;
    const char *name = stack_name(items, stack);
    uint64_t hash = XXH3_64bits(name, strlen(name));
    if (stack.state) hash ^= state_hash(items->registry, stack.state);
    if (stack.tags) {
        const text_t key = key_of(items, stack);
        hash = XXH3_64bits_withSeed(key.data, key.length, hash);
    }
    return hash_combine(hash_combine(hash, stack.count), stack.damage);
}

static bool is_damage(nbt_t component) {
    return text_equals(component.name, DAMAGE) && component.type == NBT_INT &&
           nbt_integer(component, 0) >= 0;
}

static bool has_one_child(nbt_t compound, nbt_t *child) {
    nbt_cursor_t cursor = nbt_children(compound);
    nbt_t second;
    return nbt_next(&cursor, child) && !nbt_next(&cursor, &second);
}

// The state's name, if the components say nothing else.
static text_t find_chosen_state(nbt_t components) {
    nbt_t data, state;
    const bool is_chosen = has_one_child(components, &data) &&
                           text_equals(data.name, CUSTOM_DATA) && has_one_child(data, &state) &&
                           text_equals(state.name, CHOSEN_STATE);
    return is_chosen ? nbt_string(state) : text_of("");
}

// Appends all but the damage, unless nothing else is there.
static void put_other_components(buffer_t *out, nbt_t components) {
    bool has_begun = false;
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(components); nbt_next(&cursor, &tag);) {
        if (is_damage(tag)) continue;
        if (!has_begun) nbt_begin_compound(out, "components");
        has_begun = true;
        nbt_put_copy(out, tag);
    }
    if (has_begun) nbt_end_compound(out);
}

static bool intern_tags(item_table_t *items, text_t unknown_id, nbt_t compound, uint32_t *tags) {
    static const char *const READ[] = {"id", "count", "Slot", RENAMED};
    buffer_t key = {0};
    buffer_append(&key, unknown_id.data, unknown_id.length);
    buffer_append(&key, "", 1);
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(compound); nbt_next(&cursor, &tag);) {
        const bool is_components = tag.type == NBT_COMPOUND && text_equals(tag.name, "components");
        if (is_components) put_other_components(&key, tag);
        else if (!text_is_one_of(tag.name, READ, COUNT_OF(READ))) nbt_put_copy(&key, tag);
    }
    bool ok = !key.failed;
    *tags = 0;
    if (ok && key.size > 1) {
        int index = name_map_get(&items->tags, buffer_text(&key));
        if (index == MAP_ABSENT) {
            index = items->tags.entries.count;
            ok = name_map_put(&items->tags, buffer_text(&key), index);
        }
        *tags = (uint32_t)index + 1;
    }
    buffer_free(&key);
    return ok;
}

// `*state` is air if there is none. A name that cannot be parsed stays among the stack's tags.
static bool read_chosen_state(item_table_t *items, nbt_t components, state_t *state,
                              cr_error *error) {
    const text_t name = find_chosen_state(components);
    if (name.length > 0 && state_parse(items->registry, name, UNKNOWN_KEPT, state, error))
        return true;
    *state = STATE_AIR;
    return name.length == 0 || error->status != CR_NO_MEMORY;
}

static text_t read_id(nbt_t compound) {
    const text_t id = nbt_string(nbt_find(compound, "id"));
    const bool is_renamed =
        text_equals(id, NEW_CHAIN) && nbt_integer(nbt_find(compound, RENAMED), 0);
    return is_renamed ? text_of(OLD_CHAIN) : id;
}

bool stack_read(item_table_t *items, nbt_t compound, item_stack_t *stack, cr_error *error) {
    *stack = (item_stack_t){0};
    const text_t id = read_id(compound);
    const int64_t count = nbt_integer(nbt_find(compound, "count"), 1);
    const bool is_nothing = id.length == 0 || text_contains(id, '\0') ||
                            text_equals(id, "minecraft:air") || count <= 0 || count > INT32_MAX;
    if (is_nothing) return true;

    const nbt_t components = nbt_find(compound, "components");
    state_t state = STATE_AIR;
    if (!read_chosen_state(items, components, &state, error)) return false;
    if (state != STATE_AIR) {
        *stack = stack_with_count(stack_of_state(items, state), (int)count);
        return true;
    }

    const item_t item = catalog_find(items->catalog, id);
    item_stack_t read = stack_of(item == ITEM_NONE ? ITEM_UNKNOWN : item, (int)count);
    const nbt_t damage = nbt_find(components, DAMAGE);
    if (is_damage(damage)) read.damage = (int32_t)nbt_integer(damage, 0);
    if (!intern_tags(items, item == ITEM_NONE ? id : text_of(""), compound, &read.tags))
        return fail_no_memory(error);
    *stack = read;
    return true;
}

static void put_chosen_state(buffer_t *out, text_t state) {
    nbt_begin_compound(out, "components");
    nbt_begin_compound(out, CUSTOM_DATA);
    nbt_put_text(out, CHOSEN_STATE, state);
    nbt_end_compound(out);
    nbt_end_compound(out);
}

void stack_put_state_name(buffer_t *out, text_t block, text_t state) {
    nbt_put_text(out, "id", block);
    nbt_put_integer(out, "count", NBT_INT, 1);
    put_chosen_state(out, state);
}

static void put_id(buffer_t *out, const item_table_t *items, const char *name) {
    const bool is_renamed =
        items->data_version >= NEW_CHAIN_VERSION && strcmp(name, OLD_CHAIN) == 0;
    nbt_put_string(out, "id", is_renamed ? NEW_CHAIN : name);
    if (is_renamed) nbt_put_integer(out, RENAMED, NBT_BYTE, 1);
}

void stack_put(buffer_t *out, const item_table_t *items, item_stack_t stack) {
    assert(!stack_is_empty(stack));
    put_id(out, items, stack_name(items, stack));
    nbt_put_integer(out, "count", NBT_INT, stack.count);
    if (stack.state) {
        assert(!stack.tags && !stack.damage);
        buffer_t name = {0};
        state_format(items->registry, stack.state, &name);
        if (name.failed) out->failed = true;
        else put_chosen_state(out, buffer_text(&name));
        buffer_free(&name);
        return;
    }
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(other_tags(items, stack)); nbt_next(&cursor, &tag);)
        if (!text_equals(tag.name, "components")) nbt_put_copy(out, tag);

    const nbt_t components = stack_components(items, stack);
    if (components.type == NBT_END && !stack.damage) return;
    nbt_begin_compound(out, "components");
    for (nbt_cursor_t cursor = nbt_children(components); nbt_next(&cursor, &tag);)
        nbt_put_copy(out, tag);
    if (stack.damage) nbt_put_integer(out, DAMAGE, NBT_INT, stack.damage);
    nbt_end_compound(out);
}
