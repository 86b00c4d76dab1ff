#include "apps/game/worlds/launch.h"

#include <string.h>

#include "apps/game/worlds/own_save.h"
#include "base/numbers.h"
#include "os/system.h"

enum { FINDINGS_SHOWN = 20 };

// The frame thread never stops to work on chunks, so it comes on top of the workers.
static cr_world_def def_for(const options_t *options, const char *folder) {
    cr_world_def def = options->world;
    def.path = folder;
    if (options->action == ACTION_PLAY)
        def.threads = 1 + (def.threads ? def.threads : clamp_int(system_core_count() - 1, 1, 16));
    return def;
}

static bool check_same_world(const options_t *options, const level_t *level, const char *folder,
                             cr_error *error) {
    if (options->has_seed && options->world.seed != level->seed)
        return fail(
            error, CR_BAD_ARGUMENT,
            "%s: the world has the seed %lld, not %lld; leave out --seed, or choose a new folder",
            folder, (long long)level->seed, (long long)options->world.seed);
    if (options->has_generator && level->generator[0] &&
        strcmp(options->world.generator, level->generator) != 0)
        return fail(error, CR_BAD_ARGUMENT,
                    "%s: the world was not made by the generator '%s'; leave out --generator, or "
                    "choose a new folder",
                    folder, options->world.generator);
    return true;
}

// Errors come first, and a flood is cut short.
static void tell_of_findings(const findings_t *findings) {
    int told = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < findings->list.count && told < FINDINGS_SHOWN; i++) {
            const finding_t *finding = &findings->list.items[i];
            if (finding->severity != (pass ? FINDING_WARNING : FINDING_ERROR)) continue;
            if (finding->line)
                notify_player("%s:%d: %s", finding->file, finding->line, finding->message);
            else notify_player("%s: %s", finding->file, finding->message);
            told++;
        }
    }
    if (told < findings->list.count)
        notify_player("... and %d more faults in the packs", findings->list.count - told);
}

static world_t *with_models(world_t *world, cr_error *error) {
    if (world && !world_bake_models(world, error)) {
        world_destroy(world);
        return NULL;
    }
    if (world) tell_of_findings(&world->save->findings);
    return world;
}

// `source` may be NULL.
static world_t *open_checked(const options_t *options, const char *folder, const char *source,
                             store_access_t access, cr_error *error) {
    cr_world_def def = def_for(options, folder);
    def.source = source;
    world_t *world = world_open(&def, access, true, error);
    if (!world) return NULL;
    const bool chooses_edge =
        options->has_generator && !world->save->level.is_native && !world->save->level.has_player;
    if ((!chooses_edge || world_set_edge(world, options->world.generator, error)) &&
        check_same_world(options, &world->save->level, folder, error))
        return world;
    world_destroy(world);
    return NULL;
}

world_t *launch_existing(const options_t *options, const char *folder, store_access_t access,
                         cr_error *error) {
    world_t *world = open_checked(options, folder, NULL, access, error);
    if (!world) return NULL;
    const bool needs_own_save = !world->save->level.is_native || world->store->archive;
    if (!needs_own_save || options->in_place) return with_models(world, error);
    path_t own;
    const bool ok = own_save_find(world, &own, error);
    if (ok && !own.text[0]) return with_models(world, error);
    world_destroy(world);
    if (!ok) return NULL;
    return with_models(open_checked(options, own.text, folder, access, error), error);
}

world_t *launch_new(const options_t *options, const char *folder, cr_error *error) {
    cr_world_def def = def_for(options, folder);
    if (!options->has_seed) def.seed = system_random_seed();
    return with_models(world_create(&def, error), error);
}

replay_t *launch_replay(const options_t *options, world_t **world, cr_error *error) {
    const cr_world_def def = def_for(options, NULL);
    replay_t *replay = replay_open(options->replay, &def, world, error);
    if (!replay || world_bake_models(*world, error)) {
        if (replay) tell_of_findings(&(*world)->save->findings);
        return replay;
    }
    replay_close(replay);
    world_destroy(*world);
    *world = NULL;
    return NULL;
}

bool launch_choose_dimension(options_t *options, path_t *path, cr_error *error) {
    cr_world_def def = cr_default_world_def();
    def.path = options->world.path;
    def.dimension = options->dimension;
    def.threads = 1;
    def.forgets_packs = true;
    world_t *world = world_open(&def, ACCESS_READ, false, error);
    if (!world) return false;
    const store_t *store = world->store;
    const bool is_overworld = !strcmp(store->dimension.text, "overworld");
    const bool is_part = strcmp(store->origin.text, store->folder.text) != 0;
    *path = is_overworld || is_part ? store->origin : path_parent(store->chunk_folder.text);
    options->world.path = path->text;
    world_destroy(world);
    return true;
}
