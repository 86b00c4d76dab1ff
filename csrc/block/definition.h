// Expands one block's YAML into its states. data/README.md describes the keys.
#pragma once

#include "block/registry.h"
#include "pack/yml.h"

// Does nothing if a block of that name is defined already.
bool definition_load(registry_t *registry, const char *name, yml_t definition, cr_error *error);
