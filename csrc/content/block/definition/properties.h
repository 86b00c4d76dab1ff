// The parts of a block's YAML that name properties and their values.
#pragma once

#include "base/arena.h"
#include "codec/yml.h"
#include "content/block/block.h"

// `properties:`. Fills the block's list, sorted by name.
bool properties_read(yml_t mapping, arena_t *arena, block_t *block, cr_error *error);

// In these two, a mapping that is inherited from a class may name properties and values that the
// block lacks.

// `default_state:`, once the block's states are numbered.
bool properties_read_default(yml_t mapping, block_t *block, bool is_inherited, cr_error *error);

// `when:`, in which each property has a value or a list of them.
bool properties_read_test(yml_t mapping, const block_t *block, bool is_inherited,
                          state_test_t *test, cr_error *error);
