// The internals of convert.h and contents.h.
//
// An entity or a block entity is converted as an editable tree of NBT, in up to three passes: one
// up as far as DATA_VERSION, one up beyond it, and one down. A pass has a step for each kind of
// node: block entities, entities, items, components, text and block states. walk.c knows where
// Minecraft nests those in one another. Going up it calls the steps from the top down, and going
// down from the bottom up. So a step changes only its own node, and never what is nested in it.
//
// A step makes only the changes that the target version needs. It recognises the other form by its
// tags, and leaves the target's form alone. Chunks before 1.9 state no version, those of format 1
// state a wrong one, and a user's tags have none, so the source's version is relied on only where
// two forms look alike.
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
    step_t *block_entity, *entity, *item, *components, *text, *state; // each may be NULL
    bool is_bottom_up;
} pass_t;

struct upgrade {
    nbt_tree_t tree;
    const contents_tables_t *tables;
    const upgrades_t *blocks;
    const pass_t *pass;
    int from, to;
    bool is_unlabelled; // `from` is a guess, and the tags may have any version's form
    nbt_t present;      // in the target's form already; what it names is never lacking
    text_t holder;      // the id of the innermost item, entity or block entity being walked
    cr_error refusal;   // the first, or CR_OK
};

// ITEM_OR_ID may be a bare id since 26.1. A PAGE is text, or a compound of raw and filtered text.
typedef enum { BLOCK_ENTITY, ENTITY, ITEM, ITEM_OR_ID, COMPONENTS, TEXT, PAGE, STATE } node_kind_t;

// Runs the pass on a node, and on all that it holds.
void upgrade_walk(upgrade_t *upgrade, const pass_t *pass, nbt_node_t *node, node_kind_t kind);

// Calls the visitor on each node at the path, in which * is each child of a list or compound.
typedef void visitor_t(upgrade_t *upgrade, nbt_node_t *node, const void *context);
void visit_path(upgrade_t *upgrade, nbt_node_t *node, text_t path, visitor_t *visitor,
                const void *context);

// Whether the target has the change that this version made.
static inline bool reaches(const upgrade_t *upgrade, int version) { return upgrade->to >= version; }

// Whether the target has it, and the source may not.
static inline bool crosses(const upgrade_t *upgrade, int version) {
    return reaches(upgrade, version) && (upgrade->from < version || upgrade->is_unlabelled);
}

// Whether the source may have it, and the target does not.
static inline bool undoes(const upgrade_t *upgrade, int version) {
    return !reaches(upgrade, version) && (upgrade->from >= version || upgrade->is_unlabelled);
}

extern const pass_t PASS_TO_LATER_VERSIONS;

// convert.c
bool load_tables(upgrade_t *upgrade, cr_error *error);
bool is_minecrafts_block_entity(nbt_t entity);

// detect.c. Finds the first version, from DATA_VERSION up, that has all of a block entity.
bool find_later_version(nbt_t entity, bool is_hand_written, int *version, cr_error *error);

// Whether a list of words with spaces between them has this one.
static inline bool has_word(const char *words, text_t word) {
    for (text_t rest = text_of(words); rest.length > 0;)
        if (!text_compare(text_split(&rest, ' '), word)) return true;
    return false;
}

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

// limits.c. The first version that has a name, by one of the added_* tables, or 0.
int first_version_in(const upgrade_t *upgrade, const char *table, text_t name);

// renames.c: the tags of entities and block entities that changed their name or shape.
step_t upgrade_renamed_tags;

// states.c
step_t convert_block_state;

// text.c. Text was plain, then JSON in a string, and since 1.21.5 is NBT.
bool is_json_text(nbt_node_t *string);
bool holds_text(const nbt_node_t *string, const char *part);
void quote_text(nbt_node_t *string);
step_t upgrade_text_to_json; // unless it is JSON already
step_t upgrade_text_to_nbt;

// signs.c
step_t upgrade_sign;

// values.c: what items, entities and block entities have in common.
double node_number(const nbt_node_t *node, double fallback); // of any type
void upgrade_position(nbt_node_t *compound, const char *name, const char *new_name);
bool take_uuid(nbt_node_t *compound, const char *name, int32_t uuid[4]);
text_t format_uuid(nbt_tree_t *tree, const int32_t uuid[4]);
void upgrade_uuid_tag(nbt_node_t *compound, const char *name, const char *new_name);
void find_modifier_uuid(text_t id, int32_t uuid[4]);
step_t upgrade_effects;        // a list
step_t upgrade_custom_effects; // of a potion's tag or an arrow
step_t upgrade_stew_effect, upgrade_attribute_name;
step_t upgrade_legacy_modifier; // as far as the last form that had an Amount
step_t upgrade_modifier;
void move_potion_tags(nbt_node_t *from, const char *colour, const char *effects, nbt_node_t *to,
                      const char *name);
nbt_node_t *modifiers_of(nbt_node_t *components);
void remove_empty_name(nbt_node_t *holder);
void quote_custom_name(nbt_node_t *holder);
void upgrade_profile(nbt_node_t *owner);
void invert_colour(nbt_node_t *compound, const char *name);
void invert_banner_colours(nbt_node_t *banner);
void upgrade_banner_patterns(upgrade_t *upgrade, nbt_node_t *banner);

// items.c
enum {
    HIDES_ENCHANTMENTS = 1,
    HIDES_MODIFIERS = 2,
    HIDES_UNBREAKABLE = 4,
    HIDES_CAN_BREAK = 8,
    HIDES_CAN_PLACE = 16,
    HIDES_ADDITIONAL = 32,
    HIDES_DYE = 64,
    HIDES_TRIM = 128,
};

step_t upgrade_item, move_tag_to_components;
step_t qualify_components; // people leave out the namespace
bool is_empty_item(nbt_node_t *item);
void remove_empty_items(nbt_node_t *list);
bool is_built_in_name(text_t item, const nbt_node_t *name);

// Whether this kind of item had a tag of its own for the component. Both names are short.
bool has_tag_for(text_t item, text_t component);

// The name in 1.21.1 for a short name and damage value from before 1.13.
text_t flatten_item_name(const contents_tables_t *tables, text_t name, int64_t damage);
text_t renamed_item(const upgrade_t *upgrade, text_t name);
step_t flatten_item_id; // for a lookup: it leaves the item's other tags half upgraded

// later.c. Until 1.21.5, these components could have a show_in_tooltip flag beside their value.
typedef struct {
    const char *component;
    const char *value; // its name in the compound, or NULL if it has several parts or none
} tooltip_wrapper_t;

enum { TOOLTIP_WRAPPER_COUNT = 9, HAND_SLOTS = 2, EQUIPMENT_SLOT_COUNT = 6 };
extern const tooltip_wrapper_t TOOLTIP_WRAPPERS[TOOLTIP_WRAPPER_COUNT];
extern const char *const EQUIPMENT_SLOTS[EQUIPMENT_SLOT_COUNT]; // the hands come first
extern const char *const POT_SIDES[4];

// Its patterns are a tag of its own, and become a component only when it is broken.
static inline bool is_placed_banner(const upgrade_t *upgrade) {
    return text_equals(short_name(upgrade->holder), "banner");
}

// entities.c and old_entities.c
#define USUAL_DROP_CHANCE 0.085
#define CERTAIN_DROP_CHANCE 2.0
nbt_node_t *put_stack(nbt_node_t *holder, const char *name, const char *item); // of one
step_t upgrade_entity, upgrade_entity_id, upgrade_old_entity, upgrade_spawner;
void shift_chest_slots(nbt_node_t *entity, int distance);
enum { HORSE_CHEST_START = 2 }; // before 1.20.5, after the saddle and the armour

// Replaces a block's id and data value with a state. It uses the table of items, so the state has
// no properties.
void upgrade_block_number(upgrade_t *upgrade, nbt_node_t *compound, const char *block_name,
                          const char *data_name, const char *state_name);

// block_entities.c
step_t upgrade_block_entity_tags;
