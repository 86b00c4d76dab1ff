// Loads and saves structure files: Minecraft's .nbt, Sponge's .schem and MCEdit's .schematic.
#pragma once

#include "storage/structure/structure.h"

// Finds the format by what the file holds, whatever it is called.
structure_t *structure_load(const char *path, cr_error *error);

// Durable and atomic. The name must end in .schem or .nbt, which chooses the format.
bool structure_save(const structure_t *structure, const char *path, cr_error *error);
