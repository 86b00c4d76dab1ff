// A dimension either refers to its type by id, or defines the type inline. The dimension is
// declared in level.dat, or since 26.1 in world_gen_settings.dat, and a data pack can override
// that. An id refers to a data pack's type, or else to one of Minecraft's own.
#include "storage/level/dimension_type.h"

#include <stdlib.h>

#include "content/pack/json.h"
#include "os/archive.h"

typedef struct {
    const char *root;
    nbt_t enabled_packs; // later ones win
    path_t type_id;      // "" if the type is defined inline
    dimension_type_t *type;
    bool has_terrain;
} search_t;

static void set_inline_type(search_t *search, bool has_sky, double min_y, double height) {
    dimension_type_t *type = search->type;
    search->type_id = path_format("%s", "");
    *type = (dimension_type_t){.has_sky = has_sky};
    if (min_y < -Y_LIMIT || height < SECTION_SIZE || min_y + height > Y_LIMIT) return;
    type->extent = (extent_t){(int)min_y, (int)height};
    type->has_extent = (int)min_y % SECTION_SIZE == 0 && (int)height % SECTION_SIZE == 0;
}

static void set_type_id(search_t *search, text_t id) {
    const char *space = text_contains(id, ':') ? "" : "minecraft:";
    search->type_id = path_format("%s%.*s", space, TEXT_ARGS(id));
    const bool is_nether = !strcmp(search->type_id.text, "minecraft:the_nether");
    const bool is_end = !strcmp(search->type_id.text, "minecraft:the_end");
    const bool is_caves = !strcmp(search->type_id.text, "minecraft:overworld_caves");
    *search->type =
        (dimension_type_t){.has_sky = !is_nether && !is_end, .has_ceiling = is_nether || is_caves};
}

static bool generates_terrain(nbt_t generator) {
    if (!text_equals(nbt_string(nbt_find(generator, "type")), "minecraft:flat")) return true;
    const nbt_t layers = nbt_find(nbt_find(generator, "settings"), "layers");
    nbt_t layer;
    for (nbt_cursor_t cursor = nbt_children(layers); nbt_next(&cursor, &layer);)
        if (!text_equals(nbt_string(nbt_find(layer, "block")), "minecraft:air")) return true;
    return false;
}

static void read_settings(search_t *search, nbt_t settings, const char *id) {
    const nbt_t dimension = nbt_find(nbt_find(settings, "dimensions"), id);
    const nbt_t generator = nbt_find(dimension, "generator");
    if (generator.type == NBT_COMPOUND) search->has_terrain = generates_terrain(generator);
    const nbt_t type = nbt_find(dimension, "type");
    if (type.type == NBT_STRING) set_type_id(search, nbt_string(type));
    if (type.type != NBT_COMPOUND) return;
    set_inline_type(search, nbt_integer(nbt_find(type, "has_skylight"), 1) != 0,
                    (double)nbt_integer(nbt_find(type, "min_y"), 0),
                    (double)nbt_integer(nbt_find(type, "height"), 0));
    search->type->has_ceiling = nbt_integer(nbt_find(type, "has_ceiling"), 0) != 0;
}

static bool read_settings_file(search_t *search, const char *id, cr_error *error) {
    const path_t path = path_format("%s/data/minecraft/world_gen_settings.dat", search->root);
    buffer_t storage = {0};
    nbt_t root;
    const bool is_read = nbt_read_file(path.text, &storage, &root, error);
    if (is_read) read_settings(search, nbt_find(root, "data"), id);
    buffer_free(&storage);
    return is_read || is_tolerable(error);
}

static void read_type_json(search_t *search, const json_object *type) {
    set_inline_type(search, json_flag(type, "has_skylight", true), json_number(type, "min_y", 0),
                    json_number(type, "height", 0));
    search->type->has_ceiling = json_flag(type, "has_ceiling", false);
}

static void read_dimension_json(search_t *search, const json_object *dimension) {
    const char *id = json_string(dimension, "type");
    const json_object *type = json_member(dimension, "type", json_type_object);
    if (id) set_type_id(search, text_of(id));
    if (type) read_type_json(search, type);
}

typedef void json_reader_t(search_t *search, const json_object *root);

static bool read_json(search_t *search, const char *path, json_reader_t *read, cr_error *error) {
    if (path_kind(path) != PATH_FILE) return true;
    findings_t findings = {0};
    pack_source_t source;
    json_file_t file = {0};
    bool is_read = source_open_one(&source, path_parent(path).text, path, &findings, error);
    if (is_read) is_read = json_open(&file, &source, 0, error);
    if (is_read) read(search, file.root);
    json_close(&file);
    source_close(&source);
    findings_free(&findings);
    return is_read || is_tolerable(error);
}

static bool read_from_pack(search_t *search, text_t name, const char *file, json_reader_t *read,
                           cr_error *error) {
    const path_t pack = path_format("%s/datapacks/%.*s", search->root, TEXT_ARGS(name));
    archive_t *archive = NULL;
    if (path_kind(pack.text) == PATH_FILE) {
        archive = archive_mount(pack.text, error);
        if (!archive) return is_tolerable(error);
    }
    const bool ok = read_json(search, path_format("%s/%s", pack.text, file).text, read, error);
    archive_unmount(archive);
    return ok;
}

// Where the level has no list of packs, all that are there count.
static bool read_from_all_packs(search_t *search, const char *file, json_reader_t *read,
                                cr_error *error) {
    arena_t arena = {0};
    name_list_t names = {0};
    const path_t folder = path_format("%s/datapacks", search->root);
    bool ok = folder_list_if_any(folder.text, &arena, &names, error);
    if (!ok) ok = is_tolerable(error);
    for (int i = 0; ok && i < names.count; i++)
        ok = read_from_pack(search, text_of(names.items[i]), file, read, error);
    free(names.items);
    arena_free(&arena);
    return ok;
}

static bool read_from_packs(search_t *search, const char *kind, const char *id, json_reader_t *read,
                            cr_error *error) {
    if (!id[0] || strstr(id, "..")) return true;
    text_t rest = text_of(id);
    const text_t space = text_split(&rest, ':');
    const path_t file =
        path_format("data/%.*s/%s/%.*s.json", TEXT_ARGS(space), kind, TEXT_ARGS(rest));
    if (search->enabled_packs.type != NBT_LIST)
        return read_from_all_packs(search, file.text, read, error);
    nbt_t item;
    for (nbt_cursor_t cursor = nbt_children(search->enabled_packs); nbt_next(&cursor, &item);) {
        text_t name = nbt_string(item);
        if (!text_take_prefix(&name, "file/") || text_contains(name, '/')) continue;
        if (!read_from_pack(search, name, file.text, read, error)) return false;
    }
    return true;
}

bool dimension_type_find(const char *root, nbt_t data, const dimension_t *dimension,
                         dimension_type_t *type, cr_error *error) {
    const char *id = dimension->id.text;
    search_t search = {root, nbt_find(nbt_find(data, "DataPacks"), "Enabled"), .type = type};
    search.has_terrain = !dimension->is_overworld;
    set_type_id(&search, text_of(id));
    const nbt_t settings = nbt_find(data, "WorldGenSettings");
    if (settings.type == NBT_COMPOUND) read_settings(&search, settings, id);
    else if (!read_settings_file(&search, id, error)) return false;
    if (!read_from_packs(&search, "dimension", id, read_dimension_json, error)) return false;
    if (!read_from_packs(&search, "dimension_type", search.type_id.text, read_type_json, error))
        return false;
    type->has_terrain = search.has_terrain;
    return true;
}
