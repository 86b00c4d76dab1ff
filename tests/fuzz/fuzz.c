// libFuzzer's entry points. CRATON_FUZZ names the target. In a build without libFuzzer, the program
// runs the files that are its arguments.
#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "light/light.h"
#include "mesh/merge.h"

static const struct {
    const char *name;
    target_t *run;
} TARGETS[] = {
    {"nbt", fuzz_nbt},           {"region", fuzz_region},       {"linear", fuzz_linear},
    {"chunk", fuzz_chunk},       {"level", fuzz_level},         {"structure", fuzz_structure},
    {"models", fuzz_models},     {"blocks", fuzz_blocks},       {"mccpp", fuzz_mccpp},
    {"png", fuzz_png},           {"state", fuzz_state},         {"generator", fuzz_generator},
    {"settings", fuzz_settings}, {"recording", fuzz_recording}, {"items", fuzz_items},
};

static int refusal_count;
static world_t *shared;
static bool is_retired;

void break_promise(const char *promise) {
    printf("broken: %s\n", promise);
    fflush(stdout);
    abort();
}

bool is_accepted(bool ok, const cr_error *error, const char *file) {
    if (ok) return true;
    refusal_count++;
    expect(error->status != CR_OK && error->message[0], "a refusal has a message");
    expect(error->status != CR_NO_MEMORY, "only a lack of memory is called so");
    expect(!file || strstr(error->message, file), error->message);
    return false;
}

void put_file(const char *path, const void *data, size_t size) {
    cr_error error;
    expect(folder_make(path_parent(path).text, &error) && file_write_all(path, data, size, &error),
           error.message);
}

// Registries are mapped, not allocated, so the leak check must be told to look inside live ones.
// libFuzzer may run that check after any input.
#ifdef CRATON_LIBFUZZER
#include <sanitizer/lsan_interface.h>

static void set_leak_check_roots(const world_t *world, bool is_live) {
    const registry_t *registries[] = {world->registry, world->registry->original,
                                      content_shared_registry(world->save->content)};
    for (int i = 0; i < COUNT_OF(registries); i++) {
        if (is_live) __lsan_register_root_region(registries[i], sizeof(registry_t));
        else __lsan_unregister_root_region(registries[i], sizeof(registry_t));
    }
}
#else
#define set_leak_check_roots(world, is_live) (void)(world)
#endif

static void destroy_shared_world(void) {
    if (!shared) return;
    set_leak_check_roots(shared, false);
    world_destroy(shared);
}

void retire_shared_world(void) { is_retired = true; }

world_t *shared_world(void) {
    enum { SPARE_STATES = 20000 };
    world_t *world = shared;
    if (!world) atexit(destroy_shared_world);
    if (world && !is_retired && world->registry->state_count < STATE_LIMIT - SPARE_STATES &&
        world->registry->biome_count < BIOME_LIMIT)
        return world;
    destroy_shared_world();
    is_retired = false;
    cr_world_def def = cr_default_world_def();
    def.generator = "void";
    def.threads = 1;
    cr_error error;
    world = shared = world_create(&def, &error);
    expect(world, error.message);
    set_leak_check_roots(world, true);
    return world;
}

void draw_column(world_t *world, const block_column_t *column) {
    neighbourhood_t around = {.registry = world->registry, .blocks[AROUND_MIDDLE] = column};
    arena_t scratch = {0};
    chunk_mesh_t mesh;
    cr_error error;
    around.light[AROUND_MIDDLE] = light_chunk(&around, &scratch);
    expect(around.light[AROUND_MIDDLE] && world_bake_models(world, &error) &&
               mesh_chunk(&around, world->models, UINT64_MAX, &scratch, &mesh) &&
               chunk_mesh_merge(world->models, &scratch, &mesh),
           "any chunk can be drawn");
    chunk_mesh_free(&mesh);
    light_column_release(around.light[AROUND_MIDDLE]);
    arena_free(&scratch);
}

static target_t *chosen_target(void) {
    const char *name = getenv("CRATON_FUZZ");
    for (int i = 0; name && i < COUNT_OF(TARGETS); i++)
        if (!strcmp(TARGETS[i].name, name)) return TARGETS[i].run;
    expect(false, "CRATON_FUZZ names a target");
    return NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static target_t *target;
    if (!target) target = chosen_target();
    target(data, size);
    content_clear_cache(); // so that no input depends on an earlier one
    return 0;
}

#ifdef CRATON_LIBFUZZER

byte_mutator_t LLVMFuzzerMutate;
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

// Most changes to the bytes of NBT would get no further than its parser.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    nbt_t root;
    cr_error error;
    buffer_t out = {0};
    if (seed % 8 && nbt_parse(data, size, &root, &error))
        mutate_nbt(root, seed, LLVMFuzzerMutate, &out);
    if (out.size > 0 && out.size <= room) memcpy(data, out.data, size = out.size);
    else size = LLVMFuzzerMutate(data, size, room);
    buffer_free(&out);
    return size;
}

#else

int main(int count, char **arguments) {
    buffer_t input = {0};
    for (int i = 1; i < count; i++) {
        cr_error error;
        expect(file_read_all(arguments[i], SIZE_MAX / 2, &input, &error), error.message);
        LLVMFuzzerTestOneInput(input.data, input.size);
    }
    buffer_free(&input);
    printf("%d inputs, %d refusals\n", count - 1, refusal_count);
    return EXIT_SUCCESS;
}

#endif
