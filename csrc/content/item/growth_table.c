#include "content/item/growth_table.h"

#include <string.h>

#include "content/item/table.h"

enum { CHOICE_LIMIT = 64, STEP_LIMIT = 16, TALLEST_PLANT = 32, ODDS_LIMIT = 300 };

// clang-format off
static const char *const ACTS_NAMES[ACTS_KINDS + 1] = {
    "nothing", "crop", "stem", "attached_stem", "bush", "cane", "bamboo", "vine", "sapling",
    "farmland", "turf", "bare", "ice", "fire", "lava", "leaves", "log", NULL};
static const char *const KEYS[] = {
    "acts_as", "chance", "light", "height", "becomes", "fruit", "trees", "giant_trees", "soil",
    "bone_meal", "bone_meal_chance", "bone_meal_gives", "sprouts", "catches", "burns", "explodes",
    "flame", "also", NULL};
// clang-format on

static bool read_state(const table_reader_t *reader, yml_t value, state_t *state, cr_error *error) {
    if (!value.node) return true;
    resource_name_t name;
    const block_t *block = NULL;
    if (!table_text(reader, value, &name, error)) return false;
    if (!table_block(reader, name.text, value, &block, error)) return false;
    *state = block->default_state;
    return true;
}

// Returns room for the list's items.
static void *allocate_list(table_reader_t *reader, yml_t list, size_t item_size, cr_error *error) {
    if (listed_count(list) <= CHOICE_LIMIT)
        return allocated(arena_alloc(&reader->catalog->arena, CHOICE_LIMIT * item_size), error);
    (void)yml_fail(list, error, "this list can have at most %d names", CHOICE_LIMIT);
    return NULL;
}

static bool read_trees(table_reader_t *reader, yml_t list, tree_names_t *trees, cr_error *error) {
    if (!list.node) return true;
    const char **names = (const char **)allocate_list(reader, list, sizeof *names, error);
    if (!names) return false;
    for (int i = 0; i < listed_count(list); i++) {
        resource_name_t name;
        if (!table_text(reader, listed_item(list, i), &name, error)) return false;
        names[i] = arena_string(&reader->catalog->arena, text_of(name.text));
        if (!names[i]) return fail_no_memory(error);
    }
    *trees = (tree_names_t){names, listed_count(list)};
    return true;
}

static bool read_sprouts(table_reader_t *reader, yml_t list, sprouts_t *sprouts, cr_error *error) {
    if (!list.node) return true;
    state_t *states = allocate_list(reader, list, sizeof *states, error);
    if (!states) return false;
    for (int i = 0; i < listed_count(list); i++)
        if (!read_state(reader, listed_item(list, i), &states[i], error)) return false;
    *sprouts = (sprouts_t){states, listed_count(list)};
    return true;
}

static bool read_steps(yml_t value, int steps[2], cr_error *error) {
    if (!value.node) return true;
    const int count = listed_count(value);
    double low = -1;
    double high = -1;
    const bool is_read = (count == 1 || count == 2) &&
                         text_to_double(yml_text(listed_item(value, 0)), &low) &&
                         text_to_double(yml_text(listed_item(value, count - 1)), &high);
    if (!is_read || !(low >= 0 && low <= high && high <= STEP_LIMIT))
        return yml_fail(value, error, "bone_meal must be a count up to %d, or [least, most]",
                        STEP_LIMIT);
    steps[0] = (int)low;
    steps[1] = (int)high;
    return true;
}

static bool read_growing(table_reader_t *reader, yml_t keys, block_growth_t *block,
                         cr_error *error) {
    int acts = (int)block->acts;
    if (!table_choice(reader, keys, "acts_as", ACTS_NAMES, &acts, error)) return false;
    block->acts = (acts_t)acts;
    if (!table_number(keys, "chance", 0, 1, &block->chance, error)) return false;
    if (!yml_read_int(keys, "light", 0, LIGHT_MAX, &block->light, error)) return false;
    if (!yml_read_int(keys, "height", 1, TALLEST_PLANT, &block->height, error)) return false;
    if (!yml_read_flag(keys, "soil", &block->is_soil, error)) return false;
    if (!read_state(reader, yml_find(keys, "becomes"), &block->becomes, error)) return false;
    if (!read_state(reader, yml_find(keys, "fruit"), &block->fruit, error)) return false;
    if (!read_trees(reader, yml_find(keys, "trees"), &block->trees, error)) return false;
    return read_trees(reader, yml_find(keys, "giant_trees"), &block->giant_trees, error);
}

static bool read_bone_meal(table_reader_t *reader, yml_t keys, block_growth_t *block,
                           cr_error *error) {
    if (!read_steps(yml_find(keys, "bone_meal"), block->bone_meal_steps, error)) return false;
    if (!table_number(keys, "bone_meal_chance", 0, 1, &block->bone_meal_chance, error))
        return false;
    if (!read_state(reader, yml_find(keys, "bone_meal_gives"), &block->bone_meal_gives, error))
        return false;
    return read_sprouts(reader, yml_find(keys, "sprouts"), &block->sprouts, error);
}

static bool read_burning(table_reader_t *reader, yml_t keys, block_growth_t *block,
                         cr_error *error) {
    if (!yml_read_int(keys, "catches", 0, ODDS_LIMIT, &block->catches, error)) return false;
    if (!yml_read_int(keys, "burns", 0, ODDS_LIMIT, &block->burns, error)) return false;
    if (!yml_read_flag(keys, "explodes", &block->explodes, error)) return false;
    return read_state(reader, yml_find(keys, "flame"), &block->flame, error);
}

// Sets the property that the mechanism counts with, and checks that it has all that it needs.
static bool complete(table_entry_t entry, const block_t *block, block_growth_t *growth,
                     cr_error *error) {
    const acts_t acts = growth->acts;
    const bool has_stage = acts == ACTS_AS_SAPLING || acts == ACTS_AS_BAMBOO;
    const char *counter = acts == ACTS_AS_FARMLAND ? "moisture" : has_stage ? "stage" : "age";
    growth->age = block_find_property(block, text_of(counter));
    const bool counts = acts == ACTS_AS_CROP || acts == ACTS_AS_STEM || acts == ACTS_AS_BUSH ||
                        acts == ACTS_AS_CANE || acts == ACTS_AS_VINE || acts == ACTS_AS_FARMLAND ||
                        acts == ACTS_AS_FIRE;
    if (counts && growth->age == NO_INDEX)
        return yml_fail(entry.key, error, "%s needs the property '%s' to act as %s", block->name,
                        counter, ACTS_NAMES[acts]);
    const bool is_stem = acts == ACTS_AS_STEM || acts == ACTS_AS_ATTACHED_STEM;
    const bool changes = is_stem || acts == ACTS_AS_FARMLAND || acts == ACTS_AS_TURF;
    const char *missing = NULL;
    if (changes && growth->becomes == STATE_AIR) missing = "becomes";
    if (is_stem && growth->fruit == STATE_AIR) missing = "fruit";
    if (acts == ACTS_AS_SAPLING && growth->trees.count + growth->giant_trees.count == 0)
        missing = "trees";
    if (!missing) return true;
    return yml_fail(entry.key, error, "%s needs the key '%s' to act as %s", block->name, missing,
                    ACTS_NAMES[acts]);
}

// An entry changes only the keys that it has.
static bool read_block(table_reader_t *reader, table_entry_t entry, cr_error *error) {
    const block_t *block = NULL;
    if (!table_block(reader, entry.name, entry.key, &block, error)) return false;
    if (block->first_state == STATE_AIR)
        return yml_fail(entry.key, error, "air can neither grow nor burn");
    if (!table_check_keys(entry.value, KEYS, error)) return false;
    block_growth_t *kept = &reader->catalog->growth->blocks[block - reader->registry->blocks];
    block_growth_t changed = *kept;
    if (!read_growing(reader, entry.value, &changed, error)) return false;
    if (!read_bone_meal(reader, entry.value, &changed, error)) return false;
    if (!read_burning(reader, entry.value, &changed, error)) return false;
    if (!complete(entry, block, &changed, error)) return false;
    *kept = changed;
    return true;
}

bool growth_table_load(table_reader_t *reader, cr_error *error) {
    const registry_t *registry = reader->registry;
    const int count = registry->defined_block_count;
    growth_table_t *table = arena_alloc(&reader->catalog->arena, sizeof *table);
    block_growth_t *blocks = arena_alloc(&reader->catalog->arena, (size_t)count * sizeof *blocks);
    if (!table || !blocks) return fail_no_memory(error);
    *table = (growth_table_t){.blocks = blocks};
    reader->catalog->growth = table;
    for (int i = 0; i < count; i++)
        blocks[i] =
            (block_growth_t){.age = NO_INDEX, .chance = 1, .height = 3, .bone_meal_chance = 1};
    if (!table_read(reader, "growth", read_block, error)) return false;
    for (int i = 0; i < count; i++) {
        const block_t *block = &registry->blocks[i];
        memset(&table->acts[block->first_state], blocks[i].acts, (size_t)block->state_count);
        if (blocks[i].acts == ACTS_AS_FIRE && table->fire == STATE_AIR)
            table->fire = block->default_state;
    }
    return true;
}
