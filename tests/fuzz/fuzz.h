// What the fuzzer's targets share. Each gives some bytes to one parser, and then uses the result as
// the engine would. It aborts if a promise is broken; the sanitizers watch for the rest.
#pragma once

#include "world/world.h"

typedef void target_t(const uint8_t *data, size_t size);

target_t fuzz_nbt, fuzz_region, fuzz_linear, fuzz_chunk, fuzz_level, fuzz_structure;
target_t fuzz_models, fuzz_blocks, fuzz_items, fuzz_mccpp, fuzz_png;
target_t fuzz_state, fuzz_generator, fuzz_settings, fuzz_recording;

_Noreturn void break_promise(const char *promise);

static inline void expect(bool is_kept, const char *promise) {
    if (!is_kept) break_promise(promise);
}

// Passes `ok` through, and checks that a refusal says why, and names the file if there is one.
bool is_accepted(bool ok, const cr_error *error, const char *file);

// Writes a file below the working folder.
void put_file(const char *path, const void *data, size_t size);

// A void world that lasts for many inputs, until they have added too much to its registry.
world_t *shared_world(void);
void retire_shared_world(void);

// Lights, meshes and merges it.
void draw_column(world_t *world, const block_column_t *column);

// Appends a document with one tag changed. `mutate_bytes` is libFuzzer's own mutator.
typedef size_t byte_mutator_t(uint8_t *data, size_t size, size_t room);
void mutate_nbt(nbt_t root, uint64_t seed, byte_mutator_t *mutate_bytes, buffer_t *out);
