// Between structure_file.c and the codec of each format.
#pragma once

#include "save/structure.h"
#include "save/upgrade.h"

// Each fills a structure that has no size yet. The first chooses among the rest.
bool structure_read(nbt_t root, const upgrades_t *upgrades, structure_t *structure,
                    cr_error *error);
bool structure_nbt_read(nbt_t root, const upgrades_t *upgrades, structure_t *structure,
                        cr_error *error);
bool structure_schem_read(nbt_t root, const upgrades_t *upgrades, structure_t *structure,
                          cr_error *error);
bool structure_schematic_read(nbt_t root, structure_t *structure, cr_error *error);

// Each appends a whole document, uncompressed.
bool structure_nbt_write(const structure_t *structure, const structure_palette_t *palette,
                         buffer_t *out, cr_error *error);
bool structure_schem_write(const structure_t *structure, const structure_palette_t *palette,
                           buffer_t *out, cr_error *error);

// Width, Height and Length, as .schem and .schematic have them.
bool structure_read_sides(nbt_t root, int64_t size[AXIS_COUNT], cr_error *error);

// As structure_check_size, but blames the file.
bool structure_check_stated_size(const int64_t size[AXIS_COUNT], cr_error *error);

// The DataVersion that a file's names are spelled by. Those from before 1.13 are refused.
bool structure_read_data_version(nbt_t root, int fallback, int *data_version, cr_error *error);

// Refuses a state that would not read back the same from the text of a .schem's palette.
bool structure_check_spelling(const state_name_t *name, cr_error *error);

// Three integers, in a list or an array. Anything else gives a place that no structure holds.
block_pos_t structure_read_position(nbt_t tag);

// Refuses a document that would be too large to load.
bool structure_check_file_size(size_t size, cr_error *error);

// Every upgrade after 1.14's is safe to try on a file that does not give its version.
enum { DATA_VERSION_1_13 = 1519, DATA_VERSION_1_14 = 1952 };
