// A mod keeps its blocks' definitions in code. This guesses one from the blockstate, by the hints
// of data/inference.yml.
#pragma once

#include "content/block/definition/inheritance.h"
#include "content/pack/stack.h"

// Appends the YAML of a definition, or nothing for a format that is not supported.
bool infer_definition(resource_t blockstate, const char *name, yml_t hints,
                      const classes_t *classes, buffer_t *yaml, cr_error *error);
