// The catalog: every kind of item, and the tables that refer to items. Those are the recipes, how
// blocks are mined and what they drop. It is read from data/ and from the packs on first use
// (content_catalog), and then never changes.
#pragma once

#include "content/block/registry.h"

// An index into the catalog. Only names are ever stored, since packs change the numbers.
typedef uint16_t item_t;

// These three come first. They have definitions, but no names that can be found.
enum {
    ITEM_NONE,    // an empty slot, or a bare hand
    ITEM_BLOCK,   // a block that no item places, such as water, as a creative player holds it
    ITEM_UNKNOWN, // one that a save names and nothing defines
    FIRST_NAMED_ITEM,
};

enum { STACK_LIMIT = 64 };

typedef enum {
    TOOL_NONE,
    TOOL_PICKAXE,
    TOOL_AXE,
    TOOL_SHOVEL,
    TOOL_HOE,
    TOOL_SWORD,
    TOOL_SHEARS,
} tool_t;

// In the order of their slots.
typedef enum { ARMOUR_NONE, ARMOUR_FEET, ARMOUR_LEGS, ARMOUR_CHEST, ARMOUR_HEAD } armour_t;

// What the use button does with an item, besides placing, eating and wearing it, and a tool's work.
typedef enum {
    USE_NONE,
    USE_FILL,      // an empty bucket
    USE_POUR,      // a full one
    USE_IGNITE,    // flint and steel, or a fire charge
    USE_FERTILIZE, // bone meal
    USE_DYE,       // colours a sign's text
    USE_GLOW,      // makes it glow
    USE_DIM,       // stops that
    USE_WAX,       // keeps it from being changed
} item_use_t;

typedef struct {
    const char *name; // with its namespace
    int max_count;    // in one slot
    int durability;   // in uses; 0 if it does not wear
    state_t block;    // the default state of the block that it places, or air

    tool_t tool;
    int tier;            // a block drops nothing for a tool below the tier that it needs
    double mining_speed; // on the blocks that suit the tool

    armour_t armour;
    int armour_points;
    double toughness;

    int hunger; // the points of food that it restores; 0 if it is not food
    double saturation;
    int eating_game_ticks;
    bool is_always_edible;

    item_use_t use;
    fluid_t fluid;       // in a full bucket
    int fuel_game_ticks; // how long it burns in a furnace
    item_t remainder;    // what eating, burning, pouring or crafting leaves, such as a bowl
    bool is_fireproof;   // when it lies in fire or lava
} item_def_t;

enum { TIER_LIMIT = 100 };

// A set of items, such as a tag's or those that a recipe accepts in one cell. It is sorted.
typedef struct {
    const item_t *items;
    int count;
} item_set_t;

typedef struct catalog {
    const item_def_t *items;
    int item_count;
    name_map_t item_by_name;     // by catalog_short_name
    const item_t *item_of_block; // by the index of a defined block
    const item_set_t *tags;
    name_map_t tag_by_name;

    const struct recipes *recipes;                // content/item/recipes.h
    const struct mining *mining;                  // content/item/mining.h
    const struct loot *loot;                      // content/item/loot.h
    const struct block_uses *uses;                // content/item/uses.h
    const struct advancement_table *advancements; // content/advancement/advancement.h
    struct growth_table *growth;                  // content/item/growth_table.h
    arena_t arena;
} catalog_t;

// What data/items/ calls each tool_t, armour_t and item_use_t. Each list ends with NULL.
extern const char *const TOOL_NAMES[];
extern const char *const ARMOUR_NAMES[];
extern const char *const USE_NAMES[];

// A name without Minecraft's namespace, if it has that.
text_t catalog_short_name(text_t name);

static inline const item_def_t *catalog_item(const catalog_t *catalog, item_t item) {
    return &catalog->items[item];
}

// The namespace "minecraft:" may be left out. ITEM_NONE if there is no such item.
item_t catalog_find(const catalog_t *catalog, text_t name);

// The same for a name that a user typed. The error suggests a similar one.
bool catalog_parse(const catalog_t *catalog, text_t name, item_t *item, cr_error *error);

// The item that places the state's block, such as seeds for wheat and a torch for a wall torch.
// ITEM_NONE if there is none. The state may be one that only a save names.
item_t catalog_item_of_state(const catalog_t *catalog, const registry_t *registry, state_t state);

bool item_set_contains(item_set_t set, item_t item);

// The items of a tag such as "logs". It is empty if there is no such tag.
item_set_t catalog_tag(const catalog_t *catalog, text_t name);

// The index of the defined block that a state belongs to or looks like, or else NO_INDEX.
static inline int defined_block_index(const registry_t *registry, state_t state) {
    if (state < registry->defined_state_count) return registry->block_of[state];
    const state_t fallback = registry->fallback_state[state];
    return fallback == STATE_AIR ? NO_INDEX : registry->block_of[fallback];
}
