#include "content/pack/pack.h"

#include <string.h>

#include "base/ascii.h"
#include "base/numbers.h"
#include "content/pack/mccpp.h"

enum { WRAPPER_DEPTH_LIMIT = 3, LAST_LEGACY_FORMAT = 3 };

// A resource lies at <top>/<namespace>/<folder>/<path><extension>.
static const struct {
    const char *top, *folder, *extension;
    const char *legacy_table, *later_table; // in data/renames.yml
} KINDS[RESOURCE_KIND_COUNT] = {
    [RESOURCE_DEFINITION] = {"data", "block", ".yml", "", ""},
    [RESOURCE_BLOCKSTATE] = {"assets", "blockstates", ".json", "blocks_before_1_13", "blocks"},
    [RESOURCE_MODEL] = {"assets", "models", ".json", "models_before_1_13", "models"},
    [RESOURCE_TEXTURE] = {"assets", "textures", ".png", "textures_before_1_13", "textures"},
    [RESOURCE_ANIMATION] = {"assets", "textures", ".png.mcmeta", "textures_before_1_13",
                            "textures"},
};

static bool make_name(text_t name_space, const char *separator, text_t path,
                      resource_name_t *name) {
    return text_join(name->text, sizeof name->text, name_space, separator, path);
}

// Applies one table of renames. The tables list only Minecraft's own names, and list block models
// and textures without their folder. False for a name that no table can apply to.
static bool apply_rename_table(const renames_t *renames, const char *table, int format,
                               resource_kind_t kind, const char *old_folder, const char *name,
                               resource_name_t *renamed) {
    if (!renames->root.node) return false;
    text_t rest = text_of(name);
    if (!text_take_prefix(&rest, "minecraft:")) return false;
    const bool in_folder = kind >= RESOURCE_MODEL;
    if (in_folder && !text_take_prefix(&rest, old_folder)) return false;
    const path_t current = renames_apply(renames, table, format, rest);
    return make_name(text_of("minecraft"), in_folder ? ":block/" : ":", text_of(current.text),
                     renamed);
}

static bool apply_later_table(const renames_t *renames, int format, resource_kind_t kind,
                              const char *name, resource_name_t *renamed) {
    if (!apply_rename_table(renames, KINDS[kind].later_table, format, kind, "block/", name,
                            renamed))
        return false;
    return strcmp(renamed->text, name) != 0;
}

bool resource_renamed(const renames_t *renames, resource_kind_t kind, const char *name,
                      resource_name_t *renamed) {
    return apply_later_table(renames, FORMAT_UNDECLARED, kind, name, renamed);
}

bool pack_renamed(const pack_t *pack, const renames_t *renames, resource_kind_t kind,
                  const char *name, resource_name_t *renamed) {
    return apply_later_table(renames, pack->metadata.format, kind, name, renamed);
}

static void modernise_item_texture(const renames_t *renames, resource_name_t *name) {
    text_t rest = text_of(name->text);
    if (!renames->root.node || !text_take_prefix(&rest, "minecraft:items/")) return;
    const path_t current = renames_apply(renames, "items_before_1_13", FORMAT_UNDECLARED, rest);
    resource_name_t renamed;
    if (make_name(text_of("minecraft"), ":item/", text_of(current.text), &renamed)) *name = renamed;
}

// Updates a name from before 1.13. An old texture is recognised by its folder, blocks/, unless the
// pack declares a later format. Other kinds are renamed only in a legacy pack.
static void modernise(const pack_t *pack, const renames_t *renames, resource_kind_t kind,
                      resource_name_t *name) {
    const bool is_texture = kind >= RESOURCE_TEXTURE;
    const bool may_be_old =
        is_texture ? pack->metadata.format <= LAST_LEGACY_FORMAT : pack->is_legacy;
    if (!may_be_old) return;
    if (is_texture) modernise_item_texture(renames, name);
    const char *old_folder = is_texture ? "blocks/" : "block/";
    resource_name_t current;
    if (apply_rename_table(renames, KINDS[kind].legacy_table, FORMAT_UNDECLARED, kind, old_folder,
                           name->text, &current))
        *name = current;
}

const char *pack_full_model_name(const pack_t *pack, const char *written, path_t *storage) {
    if (!pack->is_legacy) return written;
    text_t path = text_of(written);
    const text_t name_space =
        text_contains(path, ':') ? text_split(&path, ':') : text_of("minecraft");
    text_take_prefix(&path, "block/");
    return text_join(storage->text, sizeof storage->text, name_space, ":block/", path)
               ? storage->text
               : written;
}

bool resource_name_parse(const char *written, resource_name_t *name, cr_error *error) {
    const char *colon = strchr(written, ':');
    const text_t name_space = colon && colon != written
                                  ? (text_t){written, (size_t)(colon - written)}
                                  : text_of("minecraft");
    if (!make_name(name_space, ":", text_of(colon ? colon + 1 : written), name))
        return fail(error, CR_DAMAGED, "the name '%.40s...' is longer than %d bytes", written,
                    RESOURCE_NAME_SIZE - 1);
    if (!path_normalise(name->text + name_space.length + 1) || text_contains(name_space, '/') ||
        text_equals(name_space, ".."))
        return fail(error, CR_DAMAGED, "the name '%s' leads out of the pack", written);
    ascii_make_lower(name->text);
    return true;
}

bool pack_resolve(const pack_t *pack, const renames_t *renames, resource_kind_t kind,
                  const char *written, resource_name_t *name, cr_error *error) {
    if (!resource_name_parse(written, name, error)) return false;
    modernise(pack, renames, kind, name);
    return true;
}

bool pack_hides(const pack_t *pack, resource_kind_t kind, const char *name) {
    if (pack->metadata.filter_count == 0 || kind == RESOURCE_DEFINITION) return false;
    text_t path = text_of(name);
    const text_t name_space = text_split(&path, ':');
    return metadata_hides(
        &pack->metadata, path_format("%.*s", TEXT_ARGS(name_space)).text,
        path_format("%s/%s%s", KINDS[kind].folder, path.data, KINDS[kind].extension).text);
}

static bool name_of_file(text_t path, resource_kind_t kind, resource_name_t *name) {
    if (!text_take_suffix(&path, KINDS[kind].extension)) return false;
    if (!text_equals(text_split(&path, '/'), KINDS[kind].top)) return false;
    const text_t name_space = text_split(&path, '/');
    if (!text_equals(text_split(&path, '/'), KINDS[kind].folder)) return false;
    return make_name(name_space, ":", path, name);
}

// Finds a file's kind and current resource name. False if it is not a resource.
static bool identify_resource(const pack_t *pack, const renames_t *renames, text_t path,
                              resource_kind_t *kind, resource_name_t *name) {
    for (*kind = 0; *kind < RESOURCE_KIND_COUNT; ++*kind) {
        if (!name_of_file(path, *kind, name)) continue;
        modernise(pack, renames, *kind, name);
        return true;
    }
    return false;
}

// The key of the folder that holds an overlay's assets, or with 0 the pack's own.
static path_t folder_of(const pack_t *pack, int overlay) {
    if (overlay == 0) return path_format("%s", pack->top);
    path_t folder = path_format("%s%s/", pack->top, pack->metadata.overlays[overlay - 1]);
    ascii_make_lower(folder.text);
    return folder;
}

int pack_find_file(const pack_t *pack, const char *key) {
    for (int overlay = pack->metadata.overlay_count; overlay >= 0; overlay--) {
        const path_t wanted = path_format("%s%s", folder_of(pack, overlay).text, key);
        for (int file = 0; file < pack->source.files.count; file++)
            if (!strcmp(pack->source.files.items[file].key, wanted.text)) return file;
    }
    return MAP_ABSENT;
}

pack_entry_t pack_identify(const pack_t *pack, const renames_t *renames, int file) {
    pack_entry_t entry = {.overlay = pack->metadata.overlay_count};
    text_t path = text_of(pack->source.files.items[file].key);
    while (!text_take_prefix(&path, folder_of(pack, entry.overlay).text)) {
        if (entry.overlay == 0) return (pack_entry_t){0};
        entry.overlay--;
    }
    entry.key = path.data;
    entry.is_resource = identify_resource(pack, renames, path, &entry.kind, &entry.name);
    entry.is_shadowed = entry.is_resource &&
                        name_map_get(&pack->by_name[entry.kind], text_of(entry.name.text)) != file;
    return entry;
}

static const char BLOCK_ADVICE[] = "a block is defined in data/<namespace>/block/<name>.yml";
static const char GENERATOR_ADVICE[] = "the generator is changed in data/<namespace>/generator.yml";

static const char CATALOG_ADVICE[] =
    "items are described in data/<namespace>/, by items.yml, tags.yml, crafting.yml, cooking.yml, "
    "mining.yml, loot.yml, growth.yml and words.yml";

bool is_catalog_table(text_t name) {
    static const char *const TABLES[] = {"words",  "items", "tags", "crafting", "cooking",
                                         "mining", "loot",  "uses", "growth",   "advancements"};
    return text_is_one_of(name, TABLES, COUNT_OF(TABLES));
}

static bool resembles_catalog_table(text_t name) {
    static const char *const NEAR_MISSES[] = {"item",       "tag",        "recipe", "recipes",
                                              "smelting",   "fuel",       "fuels",  "drops",
                                              "loot_table", "loot_tables"};
    return is_catalog_table(name) || text_is_one_of(name, NEAR_MISSES, COUNT_OF(NEAR_MISSES));
}

// Says where a misplaced definition belongs, or returns NULL. It matches only paths that were
// clearly meant for Craton, since a mod may have YAML of its own.
static const char *advice_if_misplaced(text_t path) {
    const bool is_yml = text_take_suffix(&path, ".yml");
    const bool is_yaml = is_yml || text_take_suffix(&path, ".yaml");
    if (!is_yaml && !text_take_suffix(&path, ".json")) return NULL;
    const bool is_data = text_take_prefix(&path, "data/");
    if (!is_data && !(is_yaml && text_take_prefix(&path, "assets/"))) return NULL;

    // The namespace's folder may have been left out, and then `name_space` is the next component.
    const text_t name_space = text_split(&path, '/');
    if (is_yaml && text_equals(path.length ? path : name_space, "generator")) {
        const bool is_right = is_yml && is_data && path.length > 0;
        return is_right ? NULL : GENERATOR_ADVICE;
    }
    if (is_yaml && is_data) {
        text_t rest = path.length ? path : name_space;
        const text_t table = text_split(&rest, '/');
        if (is_yml && path.length > 0 && is_catalog_table(table)) return NULL;
        if (resembles_catalog_table(table)) return CATALOG_ADVICE;
    }
    const bool has_namespace = text_contains(path, '/');
    const text_t folder = has_namespace ? text_split(&path, '/') : name_space;
    if (is_data && has_namespace && text_equals(folder, "block"))
        return is_yml ? NULL : BLOCK_ADVICE;
    const bool is_block_folder = text_equals(folder, "block") || text_equals(folder, "blocks");
    return is_yaml && is_block_folder ? BLOCK_ADVICE : NULL;
}

static void warn_if_misplaced(const pack_t *pack, int file, text_t path) {
    const char *advice = advice_if_misplaced(path);
    if (advice)
        findings_add(pack->source.findings, FINDING_WARNING, source_path(&pack->source, file).text,
                     0, "it is ignored: %s", advice);
}

static bool index_folder(pack_t *pack, const renames_t *renames, const char *folder) {
    // Backwards, so that where a pack has both, textures/block/ wins over the old textures/blocks/.
    for (int file = pack->source.files.count - 1; file >= 0; file--) {
        text_t path = text_of(pack->source.files.items[file].key);
        if (!text_take_prefix(&path, folder)) continue;
        warn_if_misplaced(pack, file, path);
        resource_kind_t kind = 0;
        resource_name_t name;
        if (!identify_resource(pack, renames, path, &kind, &name)) continue;
        if (!name_map_put(&pack->by_name[kind], text_of(name.text), file)) return false;
    }
    return true;
}

// A file also serves the name that the table leads to, unless the pack has a file of that name.
static bool index_other_names(pack_t *pack, const renames_t *renames, resource_kind_t kind,
                              const char *table) {
    name_map_t *names = &pack->by_name[kind];
    for (int i = names->entries.count - 1; i >= 0; i--) {
        const name_entry_t entry = names->entries.items[i];
        resource_name_t other;
        if (!apply_rename_table(renames, table, pack->metadata.format, kind, "block/",
                                entry.name.data, &other))
            continue;
        if (name_map_get(names, text_of(other.text)) != MAP_ABSENT) continue;
        if (!name_map_put(names, text_of(other.text), entry.value)) return false;
    }
    return true;
}

static bool index_later_names(pack_t *pack, const renames_t *renames) {
    for (resource_kind_t kind = 0; kind < RESOURCE_KIND_COUNT; kind++)
        if (!index_other_names(pack, renames, kind, KINDS[kind].later_table)) return false;
    // A pack that declares nothing may well be modern, and lack these models on purpose.
    if (pack->metadata.format == FORMAT_UNDECLARED && !pack->is_legacy) return true;
    return index_other_names(pack, renames, RESOURCE_MODEL, "split_models");
}

// Finds the folder of a path that holds assets/, data/, pack.mcmeta or a block file, and so is a
// pack's root. Sets `top` to it, with its slash, and returns its depth, or INT32_MAX for none.
static int find_root_in_path(const char *path, text_t *top) {
    text_t rest = text_of(path);
    for (int depth = 0; depth <= WRAPPER_DEPTH_LIMIT && rest.length > 0; depth++) {
        *top = (text_t){path, (size_t)(rest.data - path)};
        const text_t component = text_split(&rest, '/');
        if (text_equals(component, "__macosx")) break;
        const bool is_folder = rest.length > 0;
        if (is_folder && (text_equals(component, "assets") || text_equals(component, "data")))
            return depth;
        if (!is_folder && (text_equals(component, "pack.mcmeta") || mccpp_is_block_file(component)))
            return depth;
    }
    return INT32_MAX;
}

// Finds the pack's root. Packs are often zipped together with the folder that holds them, so it is
// the shallowest folder that looks like one.
static bool find_root(const pack_source_t *source, path_t *folder, cr_error *error) {
    int least_depth = INT32_MAX;
    bool is_one_of_several = false;
    const char *example = "";
    for (int file = 0; file < source->files.count; file++) {
        text_t top = {"", 0};
        const int depth = find_root_in_path(source->files.items[file].key, &top);
        if (depth > least_depth || depth == INT32_MAX) continue;
        if (depth == least_depth) {
            is_one_of_several |= !text_equals(top, folder->text);
            continue;
        }
        is_one_of_several = false;
        *folder = path_format("%.*s", TEXT_ARGS(top));
        example = source->files.items[file].path;
        least_depth = depth;
    }
    if (least_depth == INT32_MAX)
        return fail(error, CR_NOT_FOUND,
                    "%s: not a pack: it has no files in an assets or data folder. "
                    "`craton-pack convert` makes one of Luanti's textures or a terrain.png",
                    source->location);
    if (!is_one_of_several) return true;
    return fail(error, CR_BAD_ARGUMENT,
                "%s: it holds several packs; name one of them, such as %.*s", source->location,
                (int)strlen(folder->text), example);
}

// A mod's pack_format can be wrong or absent, so the name of its textures' folder decides first.
static bool looks_legacy(const pack_t *pack) {
    int old_count = 0;
    int new_count = 0;
    for (int file = 0; file < pack->source.files.count; file++) {
        const char *path = pack->source.files.items[file].key;
        old_count += strstr(path, "/textures/blocks/") != NULL;
        new_count += strstr(path, "/textures/block/") != NULL;
    }
    const int format = pack->metadata.format;
    if (format > LAST_LEGACY_FORMAT) return false;
    if (old_count != new_count) return old_count > new_count;
    return format > 0;
}

bool pack_list(pack_t *pack, const char *location, findings_t *findings, cr_error *error) {
    *pack = (pack_t){0};
    if (mccpp_is_block_file(text_of(location)) && path_kind(location) == PATH_FILE)
        return mccpp_open_source(&pack->source, location, findings, error);
    if (!source_open(&pack->source, location, findings, error)) return false;
    return source_list(&pack->source, "", error);
}

bool pack_index(pack_t *pack, const renames_t *renames, cr_error *error) {
    path_t top = {""};
    pack->top = "";
    if (!find_root(&pack->source, &top, error)) return false;
    pack->top = allocated(arena_string(&pack->source.arena, text_of(top.text)), error);
    if (!pack->top) return false;
    if (!metadata_read(&pack->metadata, &pack->source, top.text, error)) return false;
    pack->is_legacy = looks_legacy(pack);
    if (!mccpp_translate(&pack->source, top.text, renames, error)) return false;
    for (int overlay = 0; overlay <= pack->metadata.overlay_count; overlay++)
        if (!index_folder(pack, renames, folder_of(pack, overlay).text))
            return fail_no_memory(error);
    if (!index_later_names(pack, renames)) return fail_no_memory(error);
    return true;
}

bool pack_open(pack_t *pack, const char *location, const renames_t *renames, findings_t *findings,
               cr_error *error) {
    if (!pack_list(pack, location, findings, error)) return false;
    return pack_index(pack, renames, error);
}

bool pack_open_built_in(pack_t *pack, const char *location, findings_t *findings, cr_error *error) {
    static const renames_t NO_RENAMES;
    *pack = (pack_t){.top = ""};
    if (!source_open_built_in(&pack->source, location, findings, error)) return false;
    if (!index_folder(pack, &NO_RENAMES, "")) return fail_no_memory(error);
    return true;
}

void pack_close(pack_t *pack) {
    for (int kind = 0; kind < RESOURCE_KIND_COUNT; kind++) name_map_free(&pack->by_name[kind]);
    metadata_free(&pack->metadata);
    source_close(&pack->source);
}
