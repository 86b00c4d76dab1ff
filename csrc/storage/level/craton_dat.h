// Reads and writes craton.dat, the part of the level that is Craton's own. docs/saves.md lists its
// tags, which are called the metadata here. Format 1 kept them in level.dat.
//
// craton.dat is the overworld's. Every other dimension has a file of the same form beside it, so
// that no writer touches another's. They are not in the dimensions' folders, which Minecraft moves.
#pragma once

#include "storage/level/foreign_edits.h"
#include "storage/level/level.h"

// The name of a dimension's file: craton.dat, craton.nether.dat or craton.pack%3Asky.dat.
path_t craton_dat_name(const char *dimension);

// Whether a file in a world's folder is one of these, or a spare or temporary copy of one.
bool is_craton_dat_name(const char *name);

#define JOURNAL_SUFFIX "-journal" // added to that name; see world/journal.h

// The metadata in the root of a craton.dat, or of a file of format 1. NBT_END if it has none.
nbt_t craton_dat_metadata(nbt_t root);

// Refuses a format that is newer than this release's.
bool craton_dat_check_version(nbt_t metadata, int *version, cr_error *error);

// Sets the level's fields from the metadata, except for the packs. On failure the level is partly
// set.
bool craton_dat_parse(nbt_t metadata, registry_t *registry, level_t *level, cr_error *error);
bool craton_dat_read(const char *path, registry_t *registry, level_t *level, cr_error *error);

// Finds a world's metadata without opening the world, in the first of its files that can be read.
// `*metadata` points into `storage`, and is NBT_END if there is none.
bool craton_dat_peek(const char *folder, buffer_t *storage, nbt_t *metadata, cr_error *error);

// A dimension with no file of its own has the overworld's packs.
bool craton_dat_read_packs(const char *folder, const char *dimension, arena_t *arena,
                           name_list_t *packs, cr_error *error);

// Appends the named tags of the file's root.
void craton_dat_put(buffer_t *out, const level_t *level, const region_records_t *regions);

// `regions` may be NULL. See level_file_write for the rest.
bool craton_dat_write(const char *folder, bool with_spare, const level_t *level,
                      const region_records_t *regions, cr_error *error);
bool craton_dat_write_as(const char *folder, const char *name, bool with_spare,
                         const level_t *level, const region_records_t *regions, cr_error *error);
