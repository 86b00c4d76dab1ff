// World generators. A chunk is a pure function of the generator, its settings, its seed and the
// position.
#pragma once

#include "base/shared.h"
#include "chunk/column.h"
#include "content/pack/stack.h"

// Saved with each world, which goes on generating with the version that made it.
enum { GENERATOR_VERSION = 1 };

typedef struct generator generator_t;

typedef struct {
    const char *name; // "default", "flat" or "void"
    int64_t seed;
    extent_t extent;
    registry_t *registry; // which gains the generator's biomes
    const pack_stack_t *packs;
    findings_t *findings;
    text_t settings;      // YAML or JSON, to lay over those of the engine and the packs
    bool is_saved;        // so that the settings are whole, and stand alone
    shared_slot_t *cache; // of settings that were read with the same packs and `is_saved`; or NULL
} generator_def_t;

bool generator_check_name(const char *name, cr_error *error);

generator_t *generator_create(const generator_def_t *def, cr_error *error);

// One that can only build lone trees (gen/features/lone_tree.h). It ignores the name, the seed and
// the extent, and leaves the registry's biomes alone.
generator_t *generator_create_for_trees(const generator_def_t *def, cr_error *error);
void generator_destroy(generator_t *generator);

// All of them, as JSON.
const char *generator_settings(const generator_t *generator);

// Safe on any thread. NULL if memory ran out.
block_column_t *generator_run(const generator_t *generator, chunk_pos_t chunk, arena_t *scratch);

// A chunk near the origin that has dry, open land, if the generator makes any.
chunk_pos_t generator_spawn_chunk(const generator_t *generator);
