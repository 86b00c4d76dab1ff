// How a block is placed, supported, connected and used: the behaviour keys of its definition.
#pragma once

#include "base/suggest.h"
#include "content/block/behaviour/standard_properties.h"
#include "content/block/definition/inheritance.h"
#include "content/block/registry.h"

// The rules that only one family of blocks has.
typedef enum {
    KIND_PLAIN,
    KIND_STAIRS,
    KIND_SLAB,
    KIND_CONNECTING,
    KIND_WALL,
    KIND_GATE,
    KIND_DOOR,
    KIND_TRAPDOOR,
    KIND_TALL,
    KIND_BED,
    KIND_CHEST,
    KIND_RAIL,
    KIND_WIRE,
    KIND_SNOWY,
    KIND_COLUMN,
    KIND_SPIKE,
    KIND_SKIN,
    KIND_CAMPFIRE,
} kind_t;

typedef enum {
    ORIENT_NONE,
    ORIENT_LOOK,
    ORIENT_PLAYER,
    ORIENT_RIGHT,
    ORIENT_CLICKED_FACE,
    ORIENT_CLICKED_BLOCK,
} orient_t;

typedef enum {
    SUPPORT_NONE,
    SUPPORT_BELOW,
    SUPPORT_ABOVE,
    SUPPORT_BEHIND,
    SUPPORT_AHEAD,
    SUPPORT_ACROSS,
    SUPPORT_MOUNT,
    SUPPORT_MOUNT_AHEAD,
    SUPPORT_SIDES,
} support_t;

typedef enum { BESIDE_ANYTHING, BESIDE_WATER, BESIDE_NOTHING_SOLID } beside_t;
typedef enum { JOINED_ANYWHERE, JOINED_NOWHERE, JOINED_AT_ENDS, JOINED_AT_FLANKS } joined_t;

typedef enum { HAZARD_NONE, HAZARD_FIRE, HAZARD_HEAT, HAZARD_THORNS } hazard_t;

// How a block acts on what moves over or through it.
typedef enum {
    SURFACE_PLAIN,
    SURFACE_ICE,
    SURFACE_BLUE_ICE,
    SURFACE_SOUL_SAND,
    SURFACE_HONEY,
    SURFACE_SLIME,
    SURFACE_HAY,
    SURFACE_BED,
    SURFACE_WEB,
    SURFACE_KINDS,
} surface_t;

// Conditions that a neighbour can meet, other than having a name or a tag.
typedef enum {
    QUALITY_FULL_FACE,
    QUALITY_CENTRE,
    QUALITY_RIM,
    QUALITY_SOLID,
    QUALITY_ANY_BLOCK,
    QUALITY_STILL_WATER,
    QUALITY_ITSELF,
    QUALITY_ANYTHING,
} quality_t;

// Tags and blocks' names, as 64-bit hashes: a list may name a block that loads later.
typedef struct {
    const uint64_t *hashes;
    int count;
} tag_set_t;

// A neighbour passes if it meets any one of the conditions, or has any one of the tags.
typedef struct {
    unsigned qualities; // a bit for each quality_t
    tag_set_t tags;
} neighbour_test_t;

// A state, and which of its properties the player asked for, so that no rule may change them.
typedef struct {
    state_t state;
    uint16_t given; // a bit for each property
} state_choice_t;

typedef struct behaviour {
    kind_t kind;
    orient_t orient;
    support_t support;
    beside_t beside;
    joined_t joined_at;
    hazard_t hazard;
    surface_t surface;
    bool falls;
    bool dams;
    bool is_climbable;
    bool is_sturdy;
    bool raises_post;
    int stacks;            // a property, or NO_INDEX
    int use_cycles;        // likewise
    state_choice_t placed; // its state is an offset from the block's first
    tag_set_t tags;        // with the block's own name
    neighbour_test_t held_by;
    neighbour_test_t connects_to;

    // Other blocks' full names, or NULL.
    const char *wall_form;
    const char *picks_as;
    const char *hardens_into;
    const char *soaks_into;
    const char *dries_into;
    const char *column_tip;
    const char *column_body;

    property_binding_t property_bindings[STANDARD_PROPERTY_COUNT];
    const struct reference *references; // the names that its own definition uses, to be checked
} behaviour_t;

// Whether a definition's key is one of those that behaviour_read understands.
bool behaviour_has_key(text_t key);
void behaviour_suggest_keys(suggester_t *suggester);

// Sets block->behaviour. The block has its properties, and its states are numbered from 0.
bool behaviour_read(const inheritance_t *inheritance, arena_t *arena, block_t *block,
                    cr_error *error);

// Once every block is defined, warns of references to blocks and tags that do not exist.
bool behaviours_link(registry_t *registry, findings_t *findings, cr_error *error);

// Never NULL: an unknown block is a plain one.
const behaviour_t *behaviour_of(const block_t *block);

static inline bool test_accepts(neighbour_test_t test, quality_t quality) {
    return test.qualities >> quality & 1;
}

bool tags_contain(tag_set_t tags, uint64_t hash);
