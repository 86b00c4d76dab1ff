// A structure's entities as a table, with the columns of a world's.
#pragma once

#include "craton/tables.h"
#include "storage/structure/structure.h"

bool table_of_structure_entities(const structure_t *structure, cr_table *table, cr_error *error);
