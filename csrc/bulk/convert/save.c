// Each dimension is opened as a world of its own, and converted into the same folder. The overworld
// comes last, because it writes level.dat, which needs the highest version of all the dimensions
// and the data packs that were copied.
#include "bulk/convert/save.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "bulk/convert/dimension.h"
#include "bulk/convert/files.h"
#include "os/staging.h"
#include "storage/level/level_import.h"
#include "storage/level/settings.h"
#include "storage/location.h"
#include "storage/region/native_store.h"
#include "storage/upgrade/versions.h"

// The public report, with the memory that it points into.
typedef struct {
    cr_convert_report public;
    ARRAY_OF(cr_converted_dimension) dimensions;
    ARRAY_OF(cr_replaced_block) replaced;
    ARRAY_OF(cr_damage) damage;
    name_list_t left_behind;
    damages_t damages;
    findings_t findings;
    arena_t arena;
} report_t;

// A dimension besides the first, and the path that it is opened by.
typedef struct {
    const char *name;
    const char *path;
} other_dimension_t;

typedef struct {
    const cr_convert_def *def;
    report_t *report;
    world_t *first; // the dimension that the source opens with. It keeps a zip mounted
    ARRAY_OF(other_dimension_t) others;
    bool is_part; // the source is one dimension's folder or region file
    staging_t staging;
    save_layout_t layout;
    bool has_dimensions_folder; // the target is laid out as since 26.1
    int data_version;           // the highest that has been written
    int64_t time;
    path_t bukkit_end; // the folder of a world that holds only the End, or ""
} conversion_t;

static bool leave_behind(report_t *report, const char *kind, text_t name, cr_error *error) {
    const path_t line = path_format("%s%.*s", kind, TEXT_ARGS(name));
    const char *copy = arena_string(&report->arena, text_of(line.text));
    return (copy && array_push(&report->left_behind, copy)) || fail_no_memory(error);
}

static bool leave_each_behind(report_t *report, const char *kind, text_t names, char separator,
                              cr_error *error) {
    while (names.length > 0)
        if (!leave_behind(report, kind, text_split(&names, separator), error)) return false;
    return true;
}

static bool leave_dimension_behind(conversion_t *conversion, const char *name, cr_error *error) {
    if (!save_layout_skip_dimension(&conversion->layout, name, error)) return false;
    return leave_behind(conversion->report, "the dimension ", text_of(name), error);
}

static bool take_faults(report_t *report, const world_t *world, cr_error *error) {
    findings_add_all(&report->findings, &world->save->findings);
    for (int i = 0; i < world->damages.list.count; i++) {
        const damage_t *damage = &world->damages.list.items[i];
        cr_error cause;
        error_set(&cause, damage->status, "%s", damage->message);
        const chunk_pos_t *chunk = damage->has_chunk ? &damage->chunk : NULL;
        if (!damages_add(&report->damages, damage->file, chunk, &cause))
            return fail_no_memory(error);
    }
    return true;
}

// The overworld is converted last, but is listed first.
static bool report_dimension(report_t *report, const store_t *store, const cr_copy_report *copied,
                             bool is_first, cr_error *error) {
    const char *name = arena_string(&report->arena, text_of(store->dimension.text));
    if (!name || !array_reserve(&report->dimensions, 1)) return fail_no_memory(error);
    cr_converted_dimension *items = report->dimensions.items;
    const int count = report->dimensions.count++;
    if (is_first) memmove(&items[1], &items[0], (size_t)count * sizeof *items);
    items[is_first ? 0 : count] = (cr_converted_dimension){name, *copied};
    return true;
}

// The world whose level.dat has the settings: for a save of changes, its original.
static const store_t *origin_of(const world_t *world) {
    return world->store->base ? world->store->base : world->store;
}

static world_t *open_dimension(const conversion_t *conversion, const char *path, const char *name,
                               cr_error *error) {
    cr_world_def def = conversion->def->source;
    def.path = path;
    def.dimension = name;
    def.skips_damage = conversion->def->lossy;
    def.copy_on_write = false;
    if (path != conversion->def->source.path) def.source = NULL;
    world_t *world = world_open(&def, ACCESS_READ, false, error);
    if (world) world->progress = conversion->def->progress;
    return world;
}

static bool is_overworld(const store_t *store) {
    return !strcmp(store->dimension.text, "overworld");
}

static bool is_known(const conversion_t *conversion, const char *name) {
    for (int i = 0; i < conversion->others.count; i++)
        if (!strcmp(conversion->others.items[i].name, name)) return true;
    return !strcmp(name, origin_of(conversion->first)->dimension.text);
}

static bool list_dimensions(conversion_t *conversion, const char *path, cr_error *error) {
    location_t location;
    name_list_t names = {0};
    bool ok = location_find(path, &location, error);
    if (ok) ok = location_list_dimensions(&location, &conversion->report->arena, &names, error);
    conversion->is_part |= location.is_one_dimension;
    location_close(&location);
    for (int i = 0; ok && i < names.count; i++) {
        // A save of changes keeps whichever dimension it is of in the overworld's place.
        const bool is_changes = conversion->first->store->base &&
                                !strcmp(names.items[i], "overworld") &&
                                path == conversion->def->source.path;
        if (is_changes || is_known(conversion, names.items[i])) continue;
        if (!array_push(&conversion->others, (other_dimension_t){names.items[i], path}))
            ok = fail_no_memory(error);
    }
    free(names.items);
    return ok;
}

static bool find_other_dimensions(conversion_t *conversion, cr_error *error) {
    const store_t *base = conversion->first->store->base;
    if (!list_dimensions(conversion, conversion->def->source.path, error)) return false;
    if (!base) return true;
    conversion->is_part |= !is_overworld(base);
    return list_dimensions(conversion, base->folder.text, error);
}

static bool add_worlds_to_layout(conversion_t *conversion, cr_error *error) {
    const store_t *store = conversion->first->store;
    if (!save_layout_add_world(&conversion->layout, origin_of(conversion->first)->folder.text,
                               error))
        return false;
    return save_layout_add_world(&conversion->layout, store->folder.text, error);
}

static bool add_to_layout(conversion_t *conversion, const world_t *world, const char *to,
                          cr_error *error) {
    for (const store_t *layer = world->store; layer; layer = layer->base)
        if (!save_layout_add_dimension(&conversion->layout, layer, to, error)) return false;
    return true;
}

static bool handle_files(conversion_t *conversion, const char *target, cr_error *error) {
    report_t *report = conversion->report;
    buffer_t names = {0};
    file_copy_t copy = {.world = conversion->first, .target = target, .left_behind = &names};
    bool ok = copy_other_files(&conversion->layout, &copy, error);
    if (ok && names.failed) ok = fail_no_memory(error);
    if (ok) ok = leave_each_behind(report, "", buffer_text(&names), '\0', error);
    report->public.files = copy.file_count;
    report->public.players = copy.player_count;
    buffer_free(&names);
    return ok;
}

// One dimension, which becomes the overworld of the new world.

static bool report_replaced(report_t *report, const registry_t *registry, const uint64_t *counts,
                            cr_error *error) {
    for (int i = 0; i < registry->state_count; i++) {
        if (counts[i] == 0) continue;
        const text_t block = text_of(registry_block(registry, (state_t)i)->name);
        int known = 0;
        while (known < report->replaced.count &&
               !text_equals(block, report->replaced.items[known].name))
            known++;
        if (known == report->replaced.count) {
            const cr_replaced_block added = {.name = arena_string(&report->arena, block)};
            if (!added.name || !array_push(&report->replaced, added)) return fail_no_memory(error);
        }
        report->replaced.items[known].count += counts[i];
    }
    return true;
}

static bool report_rest_of_save(conversion_t *conversion, const cr_copy_report *copied,
                                cr_error *error) {
    report_t *report = conversion->report;
    const store_t *store = conversion->first->store;
    if (!leave_each_behind(report, "level.dat's ", text_of(copied->settings_left_behind), '\n',
                           error))
        return false;
    if (!add_worlds_to_layout(conversion, error)) return false;
    for (int i = 0; i < conversion->others.count; i++)
        if (!leave_dimension_behind(conversion, conversion->others.items[i].name, error))
            return false;
    if (!add_to_layout(conversion, conversion->first, "", error)) return false;
    if (!handle_files(conversion, NULL, error)) return false;
    if (strcmp(conversion->def->format, "alpha") != 0) return true;
    if (copied->points_of_interest_dropped > 0 && !leave_behind(report, "", text_of("poi/"), error))
        return false;
    const bool has_biomes = store->format == FORMAT_CRATON || store->format == FORMAT_ANVIL;
    return !has_biomes || leave_behind(report, "", text_of("biomes"), error);
}

static bool convert_one_dimension(conversion_t *conversion, cr_error *error) {
    world_t *world = conversion->first;
    const cr_copy_def def = {
        .path = conversion->staging.folder.text,
        .format = conversion->def->format,
        .lossy = conversion->def->lossy,
        .replaced = allocated(calloc(STATE_LIMIT, sizeof(uint64_t)), error),
    };
    if (!def.replaced) return false;
    cr_copy_report copied;
    bool ok = world_convert(world, &def, &copied, error);
    if (ok) ok = report_replaced(conversion->report, world->registry, def.replaced, error);
    free(def.replaced);
    if (!ok) return false;
    if (!report_dimension(conversion->report, origin_of(world), &copied, true, error)) return false;
    return report_rest_of_save(conversion, &copied, error);
}

// The whole save.

static path_t folder_in_target(const conversion_t *conversion, const char *name) {
    dimension_t dimension;
    cr_error ignored; // a store has been opened by this name
    dimension_find(name, &dimension, &ignored);
    return dimension_folder(&dimension, conversion->has_dimensions_folder);
}

// The other files follow level.dat's own version, and so must the layout. The overworld's folder
// tells the stores which it is.
static bool choose_layout(conversion_t *conversion, cr_error *error) {
    level_t level = conversion->first->save->level;
    buffer_t storage = {0};
    nbt_t root;
    const bool is_read =
        level_read_tags(origin_of(conversion->first)->folder.text, &storage, &root, error);
    if (is_read) {
        const nbt_t data = nbt_find(root, "Data");
        const int64_t label = nbt_integer(nbt_find(data, "DataVersion"), level.data_version);
        conversion->has_dimensions_folder = label >= VERSION_26_1;
        conversion->data_version = (int)nbt_integer(nbt_find(data, "DataVersion"), 0);
        if (conversion->has_dimensions_folder) conversion->data_version = (int)label;
        level_take_time(&level, data);
        conversion->time = level.time;
    }
    buffer_free(&storage);
    if (!is_read) return false;
    const path_t overworld = folder_in_target(conversion, "overworld");
    return folder_make(
        path_format("%s%s/region", conversion->staging.folder.text, overworld.text).text, error);
}

static level_t level_for(const conversion_t *conversion, const world_t *world) {
    level_t level = level_for_copy(world, FORMAT_CRATON);
    level.data_version = max_int(conversion->data_version, DATA_VERSION);
    if (!world_has_own_time(world)) level.time = conversion->time;
    return level;
}

static bool write_dimension(conversion_t *conversion, world_t *world, const level_t *level,
                            cr_error *error) {
    store_t *target =
        store_add_dimension(conversion->staging.folder.text, world->store->dimension.text,
                            world->registry, level, error);
    if (!target) return false;
    cr_copy_report copied = {0};
    const bool ok =
        world_copy_dimension(world, &(cr_copy_def){0}, target, level, true, &copied, error);
    conversion->data_version = max_int(conversion->data_version, native_store_data_version(target));
    store_close(target);
    if (!ok) return false;
    return report_dimension(conversion->report, world->store, &copied, world == conversion->first,
                            error);
}

static bool convert_dimension(conversion_t *conversion, world_t *world, cr_error *error) {
    const store_t *store = world->store;
    const bool is_apart =
        strcmp(store->folder.text, origin_of(conversion->first)->folder.text) != 0;
    if (is_apart && !strcmp(store->dimension.text, "end")) conversion->bukkit_end = store->folder;
    const path_t folder = folder_in_target(conversion, store->dimension.text);
    if (!add_to_layout(conversion, world, folder.text, error)) return false;
    const level_t level = level_for(conversion, world);
    return write_dimension(conversion, world, &level, error);
}

static bool convert_other(conversion_t *conversion, other_dimension_t other, cr_error *error) {
    report_t *report = conversion->report;
    world_t *world = open_dimension(conversion, other.path, other.name, error);
    if (!world) {
        if (!conversion->def->lossy) return false;
        if (!damages_add(&report->damages, other.path, NULL, error)) return fail_no_memory(error);
        return leave_dimension_behind(conversion, other.name, error);
    }
    bool ok = convert_dimension(conversion, world, error);
    if (ok) ok = take_faults(report, world, error);
    world_destroy(world);
    return ok;
}

// A save with no overworld, such as a server's world_nether, gets an empty one.
static bool write_empty_overworld(conversion_t *conversion, level_t level, cr_error *error) {
    level.is_skyless = false;
    level.has_player = false;
    store_t *store = store_add_dimension(conversion->staging.folder.text, "overworld",
                                         conversion->first->registry, &level, error);
    store_close(store);
    return store != NULL;
}

static bool write_overworld(conversion_t *conversion, cr_error *error) {
    world_t *world = conversion->first;
    const store_t *origin = origin_of(world);
    level_t level = level_for(conversion, world);
    level_import_t import = {
        .source = origin->folder.text,
        .end = conversion->bukkit_end.text[0] ? conversion->bukkit_end.text : NULL,
        .target = conversion->staging.folder.text,
        .translator = origin->translator,
        .is_native = origin->format == FORMAT_CRATON,
    };
    report_t *report = conversion->report;
    bool ok = level_import(&import, &level, error);
    if (ok)
        ok = leave_each_behind(report, "level.dat's ", buffer_text(&import.left_behind), '\n',
                               error);
    report->public.players += import.adds_player;
    if (ok && is_overworld(origin)) ok = write_dimension(conversion, world, &level, error);
    else if (ok) ok = write_empty_overworld(conversion, level, error);
    buffer_free(&import.storage);
    buffer_free(&import.left_behind);
    return ok;
}

static bool convert_whole_save(conversion_t *conversion, cr_error *error) {
    world_t *first = conversion->first;
    if (!choose_layout(conversion, error)) return false;
    if (!add_worlds_to_layout(conversion, error)) return false;
    const path_t overworld = folder_in_target(conversion, "overworld");
    const bool ok = is_overworld(first->store)
                        ? add_to_layout(conversion, first, overworld.text, error)
                        : convert_dimension(conversion, first, error);
    if (!ok) return false;
    for (int i = 0; i < conversion->others.count; i++)
        if (!convert_other(conversion, conversion->others.items[i], error)) return false;
    if (!handle_files(conversion, conversion->staging.folder.text, error)) return false;
    return write_overworld(conversion, error);
}

static bool publish(report_t *report, cr_error *error) {
    for (int i = 0; i < report->damages.list.count; i++)
        if (!array_push(&report->damage, damage_describe(&report->damages.list.items[i])))
            return fail_no_memory(error);
    cr_convert_report *public = &report->public;
    public->dimensions = report->dimensions.items;
    public->dimension_count = report->dimensions.count;
    public->replaced = report->replaced.items;
    public->replaced_count = report->replaced.count;
    public->left_behind = report->left_behind.items;
    public->left_behind_count = report->left_behind.count;
    public->damage = report->damage.items;
    public->damage_count = report->damage.count;
    return true;
}

static bool fill_target(conversion_t *conversion, cr_error *error) {
    const cr_convert_def *def = conversion->def;
    const bool is_whole =
        !def->source.dimension && !conversion->is_part && !strcmp(def->format, "anvil");
    if (!(is_whole ? convert_whole_save : convert_one_dimension)(conversion, error)) return false;
    if (!store_check_in_place(conversion->first->store, error)) return false;
    if (!take_faults(conversion->report, conversion->first, error)) return false;
    return publish(conversion->report, error);
}

static bool run(conversion_t *conversion, cr_error *error) {
    const cr_convert_def *def = conversion->def;
    conversion->first = open_dimension(conversion, def->source.path, def->source.dimension, error);
    if (!conversion->first) return false;
    if (!find_other_dimensions(conversion, error)) return false;
    bool ok = staging_begin(&conversion->staging, def->target, error);
    if (ok) ok = fill_target(conversion, error);
    if (ok) ok = staging_commit(&conversion->staging, error);
    staging_end(&conversion->staging);
    return ok;
}

cr_convert_report *convert_save(const cr_convert_def *def, cr_error *error) {
    report_t *report = allocated(calloc(1, sizeof *report), error);
    if (!report) return NULL;
    conversion_t conversion = {.def = def, .report = report};
    const bool ok = run(&conversion, error);
    world_destroy(conversion.first);
    save_layout_free(&conversion.layout);
    free(conversion.others.items);
    if (ok) return &report->public;
    convert_report_destroy(&report->public);
    return NULL;
}

const findings_t *convert_report_findings(const cr_convert_report *report) {
    return &((const report_t *)report)->findings;
}

void convert_report_destroy(cr_convert_report *report) {
    report_t *whole = (report_t *)report;
    if (!whole) return;
    free(whole->dimensions.items);
    free(whole->replaced.items);
    free(whole->damage.items);
    free(whole->left_behind.items);
    findings_free(&whole->findings);
    damages_free(&whole->damages);
    arena_free(&whole->arena);
    free(whole);
}
