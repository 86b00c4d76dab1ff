#include "storage/anvil/poi.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "storage/level/level.h"

typedef struct {
    const char *block; // without its namespace; one that starts with "_" is a suffix
    const char *type;
    int tickets; // how many villagers can claim it
} poi_kind_t;

static const poi_kind_t KINDS[] = {
    {"_bed", "minecraft:home", 1},
    {"_cauldron", "minecraft:leatherworker", 1},
    {"_lightning_rod", "minecraft:lightning_rod", 0},
    {"barrel", "minecraft:fisherman", 1},
    {"bee_nest", "minecraft:bee_nest", 0},
    {"beehive", "minecraft:beehive", 0},
    {"bell", "minecraft:meeting", 32},
    {"blast_furnace", "minecraft:armorer", 1},
    {"brewing_stand", "minecraft:cleric", 1},
    {"cartography_table", "minecraft:cartographer", 1},
    {"cauldron", "minecraft:leatherworker", 1},
    {"composter", "minecraft:farmer", 1},
    {"fletching_table", "minecraft:fletcher", 1},
    {"grindstone", "minecraft:weaponsmith", 1},
    {"lectern", "minecraft:librarian", 1},
    {"lightning_rod", "minecraft:lightning_rod", 0},
    {"lodestone", "minecraft:lodestone", 0},
    {"loom", "minecraft:shepherd", 1},
    {"nether_portal", "minecraft:nether_portal", 0},
    {"smithing_table", "minecraft:toolsmith", 1},
    {"smoker", "minecraft:butcher", 1},
    {"stonecutter", "minecraft:mason", 1},
    {"test_instance_block", "minecraft:test_instance", 0},
};

// NULL if the state is no point of interest. Of a bed's two halves, only the head is one.
static const poi_kind_t *kind_of_state(const registry_t *registry, state_t state) {
    const block_t *block = registry_block(registry, state);
    text_t name = text_of(block->name);
    if (!text_take_prefix(&name, "minecraft:")) return NULL;
    if (!strcmp(block_value(block, state, "part"), "foot")) return NULL;
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        text_t rest = name;
        const bool is_suffix = KINDS[i].block[0] == '_';
        if (is_suffix ? text_take_suffix(&rest, KINDS[i].block) : text_equals(name, KINDS[i].block))
            return &KINDS[i];
    }
    return NULL;
}

static bool is_known_type(text_t type) {
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        if (text_equals(type, KINDS[i].type)) return true;
    return false;
}

// One section's list, as it is being rebuilt.
typedef struct {
    block_pos_t corner;
    const state_t *states;
    const poi_kind_t *unlisted[SECTION_CELLS]; // by cell: the points that have no entry yet
    buffer_t entries;
    int count;
    bool has_changed;
    bool is_in_doubt; // it involves a mod's blocks, which only the game can judge
} section_list_t;

static void find_points(section_list_t *list, const registry_t *registry) {
    enum { CACHE_SIZE = 256 };
    struct {
        int state_plus_one;
        const poi_kind_t *kind;
    } cache[CACHE_SIZE] = {0};
    for (int cell = 0; cell < SECTION_CELLS; cell++) {
        const state_t state = list->states[cell];
        const int slot = state % CACHE_SIZE;
        if (cache[slot].state_plus_one != state + 1) {
            cache[slot].state_plus_one = state + 1;
            cache[slot].kind = kind_of_state(registry, state);
            list->is_in_doubt |= state >= registry->defined_state_count;
        }
        list->unlisted[cell] = cache[slot].kind;
    }
}

// An entry that still fits its block is kept whole, since it says whether a villager has claimed
// it.
static void keep_if_current(section_list_t *list, nbt_t entry) {
    const nbt_t position = nbt_find(entry, "pos");
    if (position.type != NBT_INT_ARRAY || nbt_count(position) != AXIS_COUNT) return;
    const int cell = cell_index(nbt_int_at(position, AXIS_X), nbt_int_at(position, AXIS_Y),
                                nbt_int_at(position, AXIS_Z));
    const text_t type = nbt_string(nbt_find(entry, "type"));
    const poi_kind_t *kind = list->unlisted[cell];
    const bool is_mods = !is_known_type(type);
    const bool is_current =
        is_mods ? list->states[cell] != STATE_AIR : kind && text_equals(type, kind->type);
    list->is_in_doubt |= is_mods;
    list->has_changed |= !is_current;
    if (!is_current) return;
    list->unlisted[cell] = NULL;
    nbt_put_payload(&list->entries, entry);
    list->count++;
}

static void add_unlisted(section_list_t *list) {
    for (int cell = 0; cell < SECTION_CELLS; cell++) {
        const poi_kind_t *kind = list->unlisted[cell];
        if (!kind) continue;
        const block_pos_t offset = cell_position(cell);
        const int32_t at[AXIS_COUNT] = {list->corner.x + offset.x, list->corner.y + offset.y,
                                        list->corner.z + offset.z};
        nbt_put_ints(&list->entries, "pos", at, AXIS_COUNT);
        nbt_put_string(&list->entries, "type", kind->type);
        nbt_put_integer(&list->entries, "free_tickets", NBT_INT, kind->tickets);
        nbt_end_compound(&list->entries);
        list->count++;
        list->has_changed = true;
    }
}

// Appends the section's tag, if it must change. It is marked as not valid, which makes Minecraft
// check it against the blocks. So it comes right even if a crash keeps the chunk from being saved.
static bool put_section(buffer_t *out, nbt_t old_sections, placed_column_t placed,
                        chunk_pos_t chunk, int section) {
    const int bottom = placed.extent.min_y + section * SECTION_SIZE;
    char name[sizeof "-2147483648"];
    snprintf(name, sizeof name, "%d", bottom >> SECTION_SHIFT);
    const nbt_t old = nbt_find(old_sections, name);

    state_t spare[SECTION_CELLS];
    section_list_t list = {.corner = {chunk.x * SECTION_SIZE, bottom, chunk.z * SECTION_SIZE},
                           .states = block_column_states(placed.column, section, spare)};
    find_points(&list, placed.registry);
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(nbt_find(old, "Records")); nbt_next(&cursor, &tag);)
        keep_if_current(&list, tag);
    add_unlisted(&list);

    const bool was_valid = nbt_integer(nbt_find(old, "Valid"), 0) != 0;
    const bool must_change = list.has_changed || (list.is_in_doubt && was_valid);
    if (must_change) {
        nbt_begin_compound(out, name);
        nbt_put_integer(out, "Valid", NBT_BYTE, 0);
        nbt_put_compounds(out, "Records", &list.entries, list.count);
        nbt_end_compound(out);
    }
    buffer_free(&list.entries);
    return must_change;
}

// 0 for a section outside the world.
static uint64_t section_bit(nbt_t tag, extent_t extent) {
    int64_t y = 0;
    if (!text_to_integer(tag.name, 10, &y)) return 0;
    const int lowest = extent.min_y >> SECTION_SHIFT;
    if (y < lowest || y >= lowest + extent_sections(extent)) return 0;
    return UINT64_C(1) << (y - lowest);
}

uint64_t poi_sections(nbt_t record, extent_t extent) {
    uint64_t sections = 0;
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(nbt_find(record, "Sections")); nbt_next(&cursor, &tag);)
        sections |= section_bit(tag, extent);
    return sections;
}

void poi_put_empty(buffer_t *out) {
    nbt_begin_compound(out, "");
    nbt_put_integer(out, "DataVersion", NBT_INT, DATA_VERSION);
    nbt_begin_compound(out, "Sections");
    nbt_end_compound(out);
    nbt_end_compound(out);
}

void poi_put_updated(buffer_t *out, nbt_t record, placed_column_t placed, chunk_pos_t chunk,
                     uint64_t sections, int version) {
    const size_t start = out->size;
    nbt_begin_compound(out, "");
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(record); nbt_next(&cursor, &tag);)
        if (!text_equals(tag.name, "Sections")) nbt_put_copy(out, tag);
    if (record.type == NBT_END) nbt_put_integer(out, "DataVersion", NBT_INT, version);

    nbt_t old = nbt_find(record, "Sections");
    if (old.type != NBT_COMPOUND) old = (nbt_t){0};
    uint64_t rewritten = 0;
    nbt_begin_compound(out, "Sections");
    while (sections) {
        const int section = take_lowest_bit(&sections);
        if (put_section(out, old, placed, chunk, section)) rewritten |= UINT64_C(1) << section;
    }
    for (nbt_cursor_t cursor = nbt_children(old); nbt_next(&cursor, &tag);)
        if (!(section_bit(tag, placed.extent) & rewritten)) nbt_put_copy(out, tag);
    nbt_end_compound(out);
    nbt_end_compound(out);
    if (rewritten == 0) out->size = start;
}
