// World generators. A chunk is a pure function of the generator, its seed and the position.
#pragma once

#include "base/arena.h"
#include "world/column.h"

// Saved with each world, which goes on generating with the version that made it.
enum { GENERATOR_VERSION = 0 };

typedef struct generator generator_t;

// The names are "default", "flat" and "void".
bool generator_check_name(const char *name, cr_error *error);

generator_t *generator_create(const char *name, int64_t seed, extent_t extent, registry_t *registry,
                              cr_error *error);
void generator_destroy(generator_t *generator);

// Safe on any thread. NULL if memory ran out.
block_column_t *generator_run(const generator_t *generator, chunk_pos_t chunk, arena_t *scratch);

// A chunk near the origin that has dry land, if the generator makes any.
chunk_pos_t generator_spawn_chunk(const generator_t *generator);
