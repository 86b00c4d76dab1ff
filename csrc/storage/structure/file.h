// Loads and saves structure files: Minecraft's .nbt, Sponge's .schem, MCEdit's .schematic and
// Litematica's .litematic.
#pragma once

#include "storage/structure/structure.h"

// Finds the format by what the file holds, whatever it is called.
structure_t *structure_load(const char *path, cr_error *error);

// Durable and atomic. The name must end in .schem, .nbt or .litematic, which chooses the format.
// `schem_version` is 2 or 3, or 0 for 2. Sets `left_out` to what the format could not hold.
bool structure_save(const structure_t *structure, const char *path, int schem_version,
                    structure_losses_t *left_out, cr_error *error);
