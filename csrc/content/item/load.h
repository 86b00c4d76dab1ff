// Makes the catalog from data/items/ and the packs.
#pragma once

#include "content/item/table.h"

// Problems in the files are added to the stack's findings.
catalog_t *catalog_load(pack_stack_t *packs, const registry_t *registry, cr_error *error);
void catalog_destroy(catalog_t *catalog);
