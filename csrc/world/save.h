// A save: what a world's dimensions have in common. That is its packs, its table of states, its
// level (the seed, the time and the player), and the queue through which it is written. A world
// that lives in memory has a save too.
#pragma once

#include "content/content.h"
#include "content/item/stack.h"
#include "os/jobs.h"
#include "storage/level/level.h"

typedef struct {
    content_t *content;
    findings_t findings;    // what is wrong with the packs
    name_list_t pack_paths; // which the level borrows
    registry_t *registry;   // the content's states and biomes, and those that only this save names
    arena_t names;

    level_t level;
    level_t committed;  // of this, only the progress counts: it is as it was last saved
    item_table_t items; // empty until save_load_items

    bool is_copy_on_write; // its files are only read, and its edits stay in memory
    bool autosaves;        // edits may be stored at any time, and so cannot be rolled back
    job_queue_t *writer;
    cr_error failure; // how the last write ended
    int process_id;   // a forked child must not use it
} save_t;

// Its level is still empty. Its packs are those that are given, or else those that the world at
// `def->path` was saved with. A saved pack that is missing, or is replaced, becomes a finding.
save_t *save_create(const cr_world_def *def, bool is_new, cr_error *error);
void save_destroy(save_t *save);

// Adds a pack to the list that the next save records, without opening it.
bool save_list_pack(save_t *save, const char *pack, cr_error *error);

// The level as a rollback would leave it.
level_t save_committed_level(const save_t *save);
void save_commit_level(save_t *save, const level_t *level);
void save_roll_back_level(save_t *save);

// Replaces the player's tags with the named tags in a buffer.
bool save_set_player_tags(save_t *save, const buffer_t *tags, cr_error *error);

// Fills in `items`, unless that has been done.
bool save_load_items(save_t *save, cr_error *error);
