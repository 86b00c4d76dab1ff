#include "apps/game/worlds/launch.h"

#include <string.h>

#include "apps/game/worlds/save_of_changes.h"
#include "base/numbers.h"
#include "os/system.h"
#include "storage/location.h"
#include "world/source.h"

enum { FINDINGS_SHOWN = 20 };

// A world counts its owner as one of its threads. The game's main thread never works on chunks, so
// one more is added.
static cr_world_def world_def_for(const options_t *options, const char *folder) {
    cr_world_def def = options->world;
    def.path = folder;
    def.rules = &options->rules;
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
    if (options->has_game_mode && options->rules.game_mode != level->rules.game_mode)
        return fail(error, CR_BAD_ARGUMENT,
                    "%s: the world's game mode is %s, not %s; leave out --game-mode, and change it "
                    "from the pause menu, or choose a new folder",
                    folder, GAME_MODE_NAMES[level->rules.game_mode],
                    GAME_MODE_NAMES[options->rules.game_mode]);
    return true;
}

// Errors come before warnings, and only the first few are shown.
static void report_findings(const findings_t *findings) {
    int shown = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < findings->list.count && shown < FINDINGS_SHOWN; i++) {
            const finding_t *finding = &findings->list.items[i];
            if (finding->severity != (pass ? FINDING_WARNING : FINDING_ERROR)) continue;
            if (finding->line)
                notify_player("%s:%d: %s", finding->file, finding->line, finding->message);
            else notify_player("%s: %s", finding->file, finding->message);
            shown++;
        }
    }
    if (shown < findings->list.count)
        notify_player("... and %d more faults in the packs", findings->list.count - shown);
}

static world_t *bake_or_destroy(world_t *world, cr_error *error) {
    if (!world) return NULL;
    if (!world_bake_models(world, error)) {
        world_destroy(world);
        return NULL;
    }
    report_findings(&world->save->findings);
    return world;
}

// `source` may be NULL.
static world_t *open_checked(const options_t *options, const char *folder, const char *source,
                             store_access_t access, cr_error *error) {
    cr_world_def def = world_def_for(options, folder);
    def.source = source;
    world_t *world = world_open(&def, access, true, error);
    if (!world) return NULL;
    const bool sets_generator =
        options->has_generator && !world->save->level.is_native && !world->save->level.has_player;
    bool ok = true;
    if (sets_generator) ok = world_set_edge(world, options->world.generator, error);
    if (ok) ok = check_same_world(options, &world->save->level, folder, error);
    if (ok) return world;
    world_destroy(world);
    return NULL;
}

world_t *launch_existing(const options_t *options, const char *folder, store_access_t access,
                         cr_error *error) {
    world_t *world = open_checked(options, folder, NULL, access, error);
    if (!world) return NULL;
    const bool needs_save_of_changes = !world->save->level.is_native || world->store->archive;
    if (!needs_save_of_changes || options->in_place) return bake_or_destroy(world, error);
    path_t changes;
    const bool ok = save_of_changes_find(world, &changes, error);
    if (ok && !changes.text[0]) return bake_or_destroy(world, error);
    world_destroy(world);
    if (!ok) return NULL;
    return bake_or_destroy(open_checked(options, changes.text, folder, access, error), error);
}

world_t *launch_new(const options_t *options, const char *folder, cr_error *error) {
    cr_world_def def = world_def_for(options, folder);
    if (!options->has_seed) def.seed = system_random_seed();
    return bake_or_destroy(world_create(&def, error), error);
}

bool launch_open_for_play(const options_t *options, world_t **world, cr_error *error) {
    const char *folder = options->world.path;
    *world = NULL;
    if (store_folder_is_free(folder) && !path_is_in_zip(folder)) return true;
    const store_access_t access = options->in_place ? ACCESS_WRITE : ACCESS_WRITE_IF_NATIVE;
    *world = launch_existing(options, folder, access, error);
    return *world != NULL;
}

// The WORLD argument is a path, which a player may mistake for a name from the menu.
static void warn_if_menu_has_name(const char *name) {
    path_t home;
    cr_error error;
    if (strchr(name, '/')) return;
    if (!system_home_folder(&home, &error)) return;
    const path_t in_menu = path_format("%s/saves/%s", home.text, name);
    if (!store_folder_is_free(in_menu.text))
        notify_player("./%s is a new world. The one in the menu is %s", name, in_menu.text);
}

static bool make_writable(world_t *world, cr_error *error) {
    if (world_is_writable(world)) return true;
    path_t folder;
    if (!save_of_changes_choose_folder(world, &folder, error)) return false;
    return world_start_save_of_changes(world, folder.text, error);
}

bool launch_finish_for_play(const options_t *options, world_t **opened, cr_error *error) {
    if (!*opened) {
        warn_if_menu_has_name(options->world.path);
        *opened = launch_new(options, options->world.path, error);
    }
    world_t *world = *opened;
    if (!world) return false;
    world->save->autosaves = true;
    if (!make_writable(world, error)) return false;
    if (world->store->base)
        notify_player(
            "%s is another program's world, and stays as it is; your changes are saved in %s",
            world->save->level.source.path, world->store->folder.text);
    return true;
}

replay_t *launch_replay(const options_t *options, world_t **world, cr_error *error) {
    const cr_world_def def = world_def_for(options, NULL);
    replay_t *replay = replay_open(options->replay, &def, world, error);
    if (!replay) return NULL;
    if (world_bake_models(*world, error)) {
        report_findings(&(*world)->save->findings);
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
