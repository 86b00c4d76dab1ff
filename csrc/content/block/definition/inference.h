// Infers a block definition from a blockstate file, for mods, which define their blocks in code.
// data/inference.yml has the hints.
#pragma once

#include "content/block/definition/inheritance.h"
#include "content/pack/stack.h"

// Appends the YAML of a definition, or nothing for a format that is not supported.
bool infer_definition(resource_t blockstate, const char *name, yml_t hints,
                      const classes_t *classes, buffer_t *yaml, cr_error *error);
