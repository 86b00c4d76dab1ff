// The internals of contents.h.
//
// A block entity is upgraded as an editable tree of NBT, in two passes: one up to DATA_VERSION, and
// one beyond it. A pass has a step for each kind of node: block entities, entities, items,
// components and text. walk.c knows where Minecraft nests those in one another, and calls the steps
// from the top down. So a step changes only its own node, and never what is nested in it.
//
// A step recognises the old form by its tags, and leaves the new form alone. Chunks before 1.9
// state no version, and those of format 1 state a wrong one, so the version is relied on only where
// the two forms look alike.
#pragma once

#include "codec/nbt_tree.h"
#include "storage/upgrade/contents.h"
#include "storage/upgrade/signs.h"
#include "storage/upgrade/tables.h"
#include "storage/upgrade/versions.h"

#define MC "minecraft:"
#define OMINOUS_BANNER_KEY "\"block.minecraft.ominous_banner\""

typedef struct upgrade upgrade_t;
typedef void step_t(upgrade_t *upgrade, nbt_node_t *node);

typedef struct {
    step_t *block_entity, *entity, *item, *components, *text; // each may be NULL
} pass_t;

struct upgrade {
    nbt_tree_t tree;
    const contents_tables_t *tables;
    const upgrades_t *blocks;
    const pass_t *pass;
    int from, to;
};

// Runs the pass on a block entity, and on all that it holds.
void upgrade_walk(upgrade_t *upgrade, nbt_node_t *block_entity);

extern const pass_t PASS_TO_LATER_VERSIONS;

// Changes nothing, but raises `to` to the first version that has everything in the block entity.
extern const pass_t PASS_FINDING_LATER_VERSIONS;

// An id without its namespace if that is Minecraft's, and back again.
static inline text_t short_name(text_t id) {
    text_take_prefix(&id, MC);
    return id;
}

static inline text_t short_id_of(nbt_node_t *compound) {
    return short_name(node_text(node_get(compound, "id")));
}

static inline text_t full_name_in(nbt_tree_t *tree, text_t name) {
    return text_contains(name, ':') ? name : nbt_tree_join(tree, MC, name, "");
}

// Adds the full name, unless it is empty.
static inline nbt_node_t *put_full_name(nbt_node_t *parent, const char *key, text_t name) {
    if (!parent || name.length == 0) return NULL;
    return node_put_text(parent, key, full_name_in(parent->tree, name));
}

// A tag of another type than Minecraft expects is left where it is.
static inline nbt_node_t *take_typed(nbt_node_t *compound, const char *name, nbt_type_t type) {
    nbt_node_t *found = node_get(compound, name);
    return node_is(found, type) ? node_remove(compound, found) : NULL;
}

static inline nbt_node_t *take_integer(nbt_node_t *compound, const char *name) {
    nbt_node_t *found = node_get(compound, name);
    return node_is_integer(found) ? node_remove(compound, found) : NULL;
}

static inline void move_integer(nbt_node_t *from, const char *name, nbt_node_t *to,
                                const char *new_name, nbt_type_t type) {
    const nbt_node_t *value = take_integer(from, name);
    if (value) node_put_integer(to, new_name, type, node_integer(value, 0));
}

static inline void remove_if_empty(nbt_node_t *parent, nbt_node_t *child) {
    if (!node_first(child)) node_remove(parent, child);
}

// text.c. Text was plain, then JSON in a string, and since 1.21.5 is NBT.
bool is_json_text(nbt_node_t *string);
bool holds_text(const nbt_node_t *string, const char *part);
void quote_text(nbt_node_t *string);
step_t upgrade_text_to_json; // unless it is JSON already
step_t upgrade_text_to_nbt;

// values.c: what items, entities and block entities have in common.
void upgrade_position(nbt_node_t *compound, const char *name, const char *new_name);
bool take_uuid(nbt_node_t *compound, const char *name, int32_t uuid[4]);
void upgrade_effects(upgrade_t *upgrade, nbt_node_t *list);
void upgrade_attribute_name(upgrade_t *upgrade, nbt_node_t *string);
void upgrade_modifier(upgrade_t *upgrade, nbt_node_t *modifier);
nbt_node_t *modifiers_of(nbt_node_t *components);
void remove_empty_name(nbt_node_t *holder);
void upgrade_profile(nbt_node_t *owner);
void invert_banner_colours(nbt_node_t *banner);
void upgrade_banner_patterns(upgrade_t *upgrade, nbt_node_t *banner);

// items.c
step_t upgrade_item;
bool is_empty_item(nbt_node_t *item);
void remove_empty_items(nbt_node_t *list);

// The name in 1.21.1 for a short name and damage value from before 1.13.
text_t flatten_item_name(const upgrade_t *upgrade, text_t name, int64_t damage);
text_t renamed_item(const upgrade_t *upgrade, text_t name);

// entities.c
step_t upgrade_entity, upgrade_spawner;

// Replaces a block's id and data value with a state. It uses the table of items, so the state has
// no properties.
void upgrade_block_number(upgrade_t *upgrade, nbt_node_t *compound, const char *block_name,
                          const char *data_name, const char *state_name);

// block_entities.c
step_t upgrade_block_entity_tags;
