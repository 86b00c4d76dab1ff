// The advancements: a tree of goals that teaches the game. They are a table of the catalog.
#pragma once

#include "content/item/catalog.h"
#include "craton/game.h"

enum { ADVANCEMENT_LIMIT = 256, ADVANCEMENT_SET_WORDS = ADVANCEMENT_LIMIT / 64 };

typedef enum {
    GOAL_HAVE,  // `count` of the items, in all slots
    GOAL_WEAR,  // the same, in the armour slots
    GOAL_EVENT, // with one of the items, if it `needs_item`
    GOAL_DEPTH, // the feet are below `depth`
} goal_kind_t;

typedef struct {
    const char *name; // with its namespace, unless it is built in
    const char *title;
    const char *text; // one sentence that says how to reach it
    item_t icon;
    int parent; // the index of an earlier one, or NO_INDEX

    goal_kind_t goal;
    item_set_t items;
    bool needs_item;
    int count;
    cr_event_kind event;
    int depth;
} advancement_t;

// A bit for each advancement.
typedef struct {
    uint64_t words[ADVANCEMENT_SET_WORDS];
} advancement_set_t;

typedef struct advancement_table {
    advancement_t all[ADVANCEMENT_LIMIT]; // in the order of their files
    int count;

    // So that a tick tests only the goals that could have been met.
    const advancement_set_t *by_item; // those of having or wearing the item
    advancement_set_t by_depth;
} advancement_table_t;

// NO_INDEX if none has that name.
int advancement_find(const advancement_table_t *table, text_t name);
