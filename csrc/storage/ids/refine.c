// The parts of a state that 1.12 and older kept in its block entity.
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "content/block/behaviour/site.h"
#include "storage/ids/id_table.h"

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

// The same properties on the block that the three parts name, if there is one.
static state_t as_block(const registry_t *registry, state_t state, const char *head,
                        const char *middle, const char *tail) {
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "minecraft:%s%s%s", head, middle, tail);
    return choice_as_block(registry, (choice_t){state, UINT16_MAX}, name).state;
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

static state_t refine_banner(const registry_t *registry, state_t state, const char *joint,
                             nbt_t banner) {
    const int dye = index_in(banner, "Base", COLOUR_COUNT);
    if (dye == NO_INDEX) return state;
    return as_block(registry, state, COLOURS[COLOUR_COUNT - 1 - dye], joint, "banner");
}

static state_t refine_skull(const registry_t *registry, state_t state, const char *joint,
                            nbt_t skull) {
    const int kind = index_in(skull, "SkullType", COUNT_OF(SKULLS));
    if (kind != NO_INDEX)
        state = as_block(registry, state, SKULLS[kind].owner, joint, SKULLS[kind].part);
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
    const char *joint = strstr(name.data, "_wall_") ? "_wall_" : "_";
    if (text_take_suffix(&name, "_bed")) return refine_bed(registry, state, block_entity);
    if (text_take_suffix(&name, "_banner"))
        return refine_banner(registry, state, joint, block_entity);
    if (text_take_suffix(&name, "_skull"))
        return refine_skull(registry, state, joint, block_entity);
    if (text_equals(name, "note_block")) return refine_note(registry, state, block_entity);
    if (text_equals(name, "flower_pot") || text_take_prefix(&name, "potted_"))
        return refine_pot(table, registry, state, block_entity);
    return state;
}
