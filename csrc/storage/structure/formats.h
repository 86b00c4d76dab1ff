// The reader and writer of each structure format, and the helpers that they share. file.c chooses
// among them.
#pragma once

#include "storage/ids/id_table.h"
#include "storage/ids/old_states.h"
#include "storage/structure/biomes.h"
#include "storage/structure/block_entities.h"
#include "storage/upgrade/names.h"

// In a .schem's root: the palette indices whose names must not be upgraded when it is loaded. This
// does for a .schem what CratonFinalName does for a palette entry (storage/anvil/palette_entry.c).
#define FINAL_NAMES "CratonFinalNames"

// In the root of a version 2 .schem, for what that version cannot say: biomes that change with
// height, in the form of version 3, and that the entities' positions are those in the world.
#define CELL_BIOMES "CratonBiomes"
#define WORLD_POSITIONS "CratonWorldPositions"

// Each fills a structure that has no size yet. The first detects the format, and calls one of the
// others.
bool structure_read(nbt_t root, const upgrades_t *upgrades, structure_t *structure,
                    cr_error *error);
bool structure_nbt_read(nbt_t root, const upgrades_t *upgrades, structure_t *structure,
                        cr_error *error);
bool structure_schem_read(nbt_t root, const upgrades_t *upgrades, structure_t *structure,
                          cr_error *error);
bool structure_schematic_read(nbt_t root, const upgrades_t *upgrades, structure_t *structure,
                              cr_error *error);
bool structure_litematic_read(nbt_t root, const upgrades_t *upgrades, structure_t *structure,
                              cr_error *error);

// What the writers share.
typedef struct {
    const structure_t *structure;
    const upgrades_t *upgrades;
    structure_palette_t *palette;
    biome_palette_t biomes;
    int data_version;             // the lowest that all its contents can follow
    structure_losses_t *left_out; // each writer adds what its format cannot hold

    // The caller may set these.
    text_t name;       // for a format that needs one, if the structure has none
    int schem_version; // or 0 for the usual one
} structure_writer_t;

// It must be closed, even after a failure.
bool structure_writer_open(structure_writer_t *writer, const structure_t *structure,
                           structure_losses_t *left_out, cr_error *error);
void structure_writer_close(structure_writer_t *writer);

// The name of a state in that version.
state_name_t structure_writer_spell(const structure_writer_t *writer, state_t state);

// Positions inside tags are written as they were in the world, which is what WorldEdit expects.
static inline output_form_t structure_writer_form(const structure_writer_t *writer) {
    return (output_form_t){writer->data_version,
                           placement_at(point_of(writer->structure->metadata.offset))};
}

// Each appends a whole document, uncompressed.
typedef bool format_writer_t(const structure_writer_t *writer, buffer_t *out, cr_error *error);
format_writer_t structure_nbt_write, structure_schem_write, structure_litematic_write;

// In a .schematic and a version 2 .schem, WorldEdit gives the entities' Pos in the world, and other
// programs give it from the structure's corner. This returns what to subtract: the offset, if that
// brings some of them into the box and no fewer than are there without it.
point_t structure_guess_entity_origin(const structure_t *structure, nbt_t entities);

// A file has x varying fastest and a structure z, so cells are transposed this many rows at a time,
// which fills a cache line.
enum { BAND_ROWS = 32 };

// Width, Height and Length, as .schem and .schematic have them.
bool structure_read_sides(nbt_t root, int64_t size[AXIS_COUNT], cr_error *error);

// As structure_check_size, but reports a bad size as a fault of the file.
bool structure_check_stated_size(const int64_t size[AXIS_COUNT], cr_error *error);

// Refuses a state that would not read back the same from the text of a .schem's palette.
bool structure_check_spelling(const state_name_t *name, cr_error *error);

// Reads three integers, from a list or an array. Anything else gives a position outside every
// structure.
block_pos_t structure_read_position(nbt_t tag);

// Writes it as an int array.
void structure_put_position(buffer_t *out, const char *name, block_pos_t at);

// Before compression. It leaves room for the largest structure, at two bytes a cell in a .schem.
enum { STRUCTURE_FILE_SIZE_LIMIT = 1 << 30 };

// Refuses a document that would be too large to load.
bool structure_check_file_size(size_t size, cr_error *error);

// Assumed for a file that does not state its version. Every upgrade after 1.14's is safe to try on
// such a file.
enum { DATA_VERSION_1_10 = 500, DATA_VERSION_1_13 = 1519, DATA_VERSION_1_14 = 1952 };

// What the readers of formats with names share: names and block entities follow the file's
// DataVersion, which may be from before 1.13.

typedef struct {
    structure_t *structure;
    const upgrades_t *upgrades;
    int data_version;

    // Before 1.13 only.
    id_table_t *old_ids;
    old_states_t old_states;
} structure_reader_t;

// `fallback` is the version of a file that states none. A reader that has been opened must be
// closed, and must not move.
bool structure_reader_open(structure_reader_t *reader, nbt_t stated_version, int fallback,
                           cr_error *error);
void structure_reader_close(structure_reader_t *reader);

bool structure_reader_resolve(const structure_reader_t *reader, const state_name_t *name,
                              state_t *state, cr_error *error);

typedef ARRAY_OF(state_t) state_list_t;

// Appends the states of a list of palette entries.
bool structure_reader_read_palette(const structure_reader_t *reader, nbt_t list,
                                   state_list_t *states, cr_error *error);

bool structure_reader_add_block_entity(const structure_reader_t *reader, block_pos_t at, text_t id,
                                       nbt_t tags, cr_error *error);

// Call this once the cells are read. Before 1.13, it derives properties from each block's
// neighbours.
bool structure_reader_finish(const structure_reader_t *reader, cr_error *error);

// id_table_refine and id_table_join for a structure, as any format from before 1.13 needs.
void structure_refine_old_block(structure_t *structure, const id_table_t *ids, block_pos_t at,
                                nbt_t block_entity);
bool structure_join_old_blocks(structure_t *structure, const id_table_t *ids, cr_error *error);
