// Completes the states of worlds before 1.13, where an id and a data value did not say everything.
//
// id_table_join derives properties from neighbouring blocks, by the rules that placing a block
// uses. id_table_refine takes properties from the block's block entity. The first is also undone
// for writing: a state is looked up with its derived properties at their defaults.
#include "storage/ids/derived.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "content/block/behaviour/cell_ref.h"
#include "content/block/behaviour/connection.h"
#include "storage/ids/id_table.h"

#define SIDES "north south west east up down"

// Lists of properties, separated by spaces.
static const char *const DERIVED_BY_KIND[] = {
    [KIND_STAIRS] = "shape", [KIND_CONNECTING] = SIDES,   [KIND_WALL] = SIDES,
    [KIND_GATE] = "in_wall", [KIND_TRAPDOOR] = "powered", [KIND_CHEST] = "type",
    [KIND_WIRE] = SIDES,     [KIND_SNOWY] = "snowy",
};
static const char *const KEPT_BY_UPPER_DOOR = "hinge powered";
static const char *const KEPT_BY_LOWER_DOOR = "facing open";

static const struct {
    const char *block;
    const char *properties;
} DERIVED_BY_NAME[] = {
    {"minecraft:fire", SIDES},
    {"minecraft:vine", "up"},
    {"minecraft:repeater", "locked"},
    {"minecraft:piston_head", "short"},
    {"minecraft:note_block", "instrument powered"},
};

static const char *derived_properties(const block_t *block, state_t state) {
    const behaviour_t *behaviour = behaviour_of(block);
    if (behaviour->kind == KIND_DOOR)
        return binding_get(behaviour->property_bindings[STANDARD_HALF], block, state) == HALF_UPPER
                   ? KEPT_BY_LOWER_DOOR
                   : KEPT_BY_UPPER_DOOR;
    if ((int)behaviour->kind < COUNT_OF(DERIVED_BY_KIND) && DERIVED_BY_KIND[behaviour->kind])
        return DERIVED_BY_KIND[behaviour->kind];
    for (int i = 0; i < COUNT_OF(DERIVED_BY_NAME); i++)
        if (!strcmp(block->name, DERIVED_BY_NAME[i].block)) return DERIVED_BY_NAME[i].properties;
    return "distance"; // of leaves
}

// Gives `state` the listed properties of `source`, a state of the same block.
static state_t copy_properties(const block_t *block, state_t state, state_t source,
                               const char *list) {
    for (text_t rest = text_of(list); rest.length > 0;) {
        const int property = block_find_property(block, text_split(&rest, ' '));
        if (property == NO_INDEX) continue;
        state =
            block_with_value(block, state, property, block_value_index(block, source, property));
    }
    return state;
}

state_t id_without_derived(const registry_t *registry, state_t state) {
    const block_t *block = registry_block(registry, state);
    if (block->state_count == 1) return state;
    return copy_properties(block, state, block->default_state, derived_properties(block, state));
}

bool id_joins_sideways(const block_t *block) {
    switch (behaviour_of(block)->kind) {
    case KIND_STAIRS:
    case KIND_CONNECTING:
    case KIND_WALL:
    case KIND_GATE:
    case KIND_CHEST:
    case KIND_WIRE: return true;
    default: return false;
    }
}

bool id_needs_joining(const block_t *block) {
    switch (behaviour_of(block)->kind) {
    case KIND_DOOR:
    case KIND_TALL:
    case KIND_SNOWY: return true;
    default: return id_joins_sideways(block);
    }
}

typedef struct {
    state_t *states;
    int size[AXIS_COUNT];
} cells_t;

static state_t *cell_at(const cells_t *cells, const int at[AXIS_COUNT]) {
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (at[axis] < 0 || at[axis] >= cells->size[axis]) return NULL;
    const size_t row = (size_t)at[AXIS_Y] * (size_t)cells->size[AXIS_Z] + (size_t)at[AXIS_Z];
    return &cells->states[row * (size_t)cells->size[AXIS_X] + (size_t)at[AXIS_X]];
}

static state_t read_cell(void *cells, const int at[AXIS_COUNT]) {
    const state_t *cell = cell_at(cells, at);
    return cell ? *cell : STATE_AIR;
}

static state_t joined_door(cell_ref_t door) {
    const int half = cell_get(door, STANDARD_HALF);
    const cell_ref_t other = cell_neighbour(door, half == HALF_UPPER ? FACE_DOWN : FACE_UP);
    if (!cells_share_block(door, other) || cell_get(other, STANDARD_HALF) == half)
        return door.state;
    return copy_properties(cell_block(door), door.state, other.state,
                           derived_properties(cell_block(door), door.state));
}

// Only a tall plant's lower half stored which plant it was.
static state_t joined_plant(cell_ref_t plant) {
    const cell_ref_t below = cell_neighbour(plant, FACE_DOWN);
    const bool is_top = cell_get(plant, STANDARD_HALF) == HALF_UPPER &&
                        cell_behaviour(below)->kind == KIND_TALL &&
                        cell_get(below, STANDARD_HALF) == HALF_LOWER;
    return is_top ? cell_with(below, STANDARD_HALF, HALF_UPPER).state : plant.state;
}

// The first chest of a pair picks its partner. The second must react to that choice before it looks
// for a partner itself.
static state_t joined_chest(cell_ref_t chest) {
    for (int side = FACE_NORTH; side <= FACE_EAST; side++) update_for_neighbour(&chest, side);
    return connect_all(chest, cell_get(chest, STANDARD_HAND) != HAND_NEITHER).state;
}

static state_t joined(cell_ref_t site) {
    switch (cell_behaviour(site)->kind) {
    case KIND_DOOR: return joined_door(site);
    case KIND_TALL: return joined_plant(site);
    case KIND_CHEST: return joined_chest(site);
    default: return connect_all(site, false).state;
    }
}

// From the top down, since a wall follows the finished shape of the block above it.
void id_table_join(const id_table_t *table, const registry_t *registry, state_t *states, int size_x,
                   int size_y, int size_z) {
    cells_t cells = {states, {size_x, size_y, size_z}};
    const block_getter_t around = {registry, read_cell, &cells};
    const int plane = size_x * size_z;
    for (int y = size_y - 1; y >= 0; y--) {
        state_t *layer = states + (size_t)y * (size_t)plane;
        for (int i = 0; i < plane; i++)
            if (table->needs_joining[layer[i]])
                layer[i] = joined((cell_ref_t){&around, {i % size_x, y, i / size_x}, layer[i]});
    }
}

// The rest of this file is for the parts of a state that were kept in its block entity.

enum { COLOUR_COUNT = 16, NAME_SIZE = 128 };

// In the order of wool. Banners count from the other end, as dyes did.
static const char *const COLOURS[COLOUR_COUNT] = {
    "white",      "orange", "magenta", "light_blue", "yellow", "lime",  "pink", "gray",
    "light_gray", "cyan",   "purple",  "blue",       "brown",  "green", "red",  "black"};

static const struct {
    const char *owner;
    const char *part;
} SKULLS[] = {{"skeleton", "skull"}, {"wither_skeleton", "skull"}, {"zombie", "head"},
              {"player", "head"},    {"creeper", "head"},          {"dragon", "head"}};

// A pot names its plant by id in 1.7, and by that id's name from 1.8.
static const struct {
    const char *name;
    int id;
} POT_PLANTS[] = {{"sapling", 6},        {"tallgrass", 31},  {"deadbush", 32},
                  {"yellow_flower", 37}, {"red_flower", 38}, {"brown_mushroom", 39},
                  {"red_mushroom", 40},  {"cactus", 81}};

// The state with the same properties on the block named head + middle + tail, if there is one.
static state_t as_block(const registry_t *registry, state_t state, const char *head,
                        const char *middle, const char *tail) {
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "minecraft:%s%s%s", head, middle, tail);
    return choice_as_block(registry, (state_choice_t){state, UINT16_MAX}, name).state;
}

static state_t with_word(const registry_t *registry, state_t state, const char *key,
                         const char *word) {
    const block_t *block = registry_block(registry, state);
    const int property = block_find_property(block, text_of(key));
    const int value = block_find_value(block, property, text_of(word));
    return value == NO_INDEX ? state : block_with_value(block, state, property, value);
}

static state_t with_number(const registry_t *registry, state_t state, const char *key, nbt_t tag) {
    char word[NAME_SIZE];
    snprintf(word, sizeof word, "%lld", (long long)nbt_integer(tag, -1));
    return with_word(registry, state, key, word);
}

// The tag's number if it is below the limit; otherwise NO_INDEX.
static int index_in(nbt_t block_entity, const char *key, int limit) {
    const int64_t number = nbt_integer(nbt_find(block_entity, key), NO_INDEX);
    return number >= 0 && number < limit ? (int)number : NO_INDEX;
}

static state_t refine_bed(const registry_t *registry, state_t state, nbt_t bed) {
    const int colour = index_in(bed, "color", COLOUR_COUNT);
    return colour == NO_INDEX ? state : as_block(registry, state, COLOURS[colour], "_", "bed");
}

static state_t refine_banner(const registry_t *registry, state_t state, const char *infix,
                             nbt_t banner) {
    const int dye = index_in(banner, "Base", COLOUR_COUNT);
    if (dye == NO_INDEX) return state;
    return as_block(registry, state, COLOURS[COLOUR_COUNT - 1 - dye], infix, "banner");
}

static state_t refine_skull(const registry_t *registry, state_t state, const char *infix,
                            nbt_t skull) {
    const int kind = index_in(skull, "SkullType", COUNT_OF(SKULLS));
    if (kind != NO_INDEX)
        state = as_block(registry, state, SKULLS[kind].owner, infix, SKULLS[kind].part);
    return with_number(registry, state, "rotation", nbt_find(skull, "Rot"));
}

static state_t refine_note(const registry_t *registry, state_t state, nbt_t note) {
    if (nbt_integer(nbt_find(note, "powered"), 0))
        state = with_word(registry, state, "powered", "true");
    return with_number(registry, state, "note", nbt_find(note, "note"));
}

static state_t refine_pot(const id_table_t *table, const registry_t *registry, state_t state,
                          nbt_t pot) {
    const nbt_t item = nbt_find(pot, "Item");
    if (item.type == NBT_END) return state;
    text_t name = nbt_string(item);
    text_take_prefix(&name, "minecraft:");
    const int data = max_int(index_in(pot, "Data", DATA_VALUE_LIMIT), 0);
    const state_t empty = as_block(registry, state, "flower", "_", "pot");
    for (int i = 0; i < COUNT_OF(POT_PLANTS); i++) {
        if (!text_equals(name, POT_PLANTS[i].name) && nbt_integer(item, 0) != POT_PLANTS[i].id)
            continue;
        text_t plant =
            text_of(registry_block(registry, table->states[POT_PLANTS[i].id][data])->name);
        text_take_prefix(&plant, "minecraft:");
        return as_block(registry, empty, "potted", "_", plant.data);
    }
    return empty;
}

state_t id_table_refine(const id_table_t *table, registry_t *registry, state_t state,
                        nbt_t block_entity) {
    text_t name = text_of(registry_block(registry, state)->name);
    if (!text_take_prefix(&name, "minecraft:")) return state;
    const char *infix = strstr(name.data, "_wall_") ? "_wall_" : "_";
    if (text_take_suffix(&name, "_bed")) return refine_bed(registry, state, block_entity);
    if (text_take_suffix(&name, "_banner"))
        return refine_banner(registry, state, infix, block_entity);
    if (text_take_suffix(&name, "_skull"))
        return refine_skull(registry, state, infix, block_entity);
    if (text_equals(name, "note_block")) return refine_note(registry, state, block_entity);
    if (text_equals(name, "flower_pot") || text_take_prefix(&name, "potted_"))
        return refine_pot(table, registry, state, block_entity);
    return state;
}
