#include "content/entity/types.h"

#include "content/item/table.h"
#include "os/system.h"

const char *entity_kind_name(entity_kind_t kind) {
    static const char *const NAMES[ENTITY_KINDS] = {"minecraft:item", "minecraft:tnt"};
    return NAMES[kind];
}

static text_t short_name_of(entity_kind_t kind) {
    return catalog_short_name(text_of(entity_kind_name(kind)));
}

bool entity_kind_find(text_t name, entity_kind_t *kind) {
    for (int each = 0; each < ENTITY_KINDS; each++) {
        *kind = (entity_kind_t)each;
        if (text_compare(catalog_short_name(name), short_name_of(*kind)) == 0) return true;
    }
    return false;
}

static bool read_type(yml_t keys, entity_type_t *type, cr_error *error) {
    *type = (entity_type_t){0};
    if (!table_number(keys, "width", 0.01, 4, &type->width, error)) return false;
    if (!table_number(keys, "height", 0.01, 4, &type->height, error)) return false;
    if (!table_number(keys, "gravity", 0, 1, &type->gravity, error)) return false;
    if (!table_number(keys, "drag", 0, 1, &type->drag, error)) return false;
    if (!table_number(keys, "friction", 0, 1, &type->friction, error)) return false;
    if (!yml_read_flag(keys, "floats", &type->floats, error)) return false;
    if (!yml_read_int(keys, "health", 0, INT16_MAX, &type->health, error)) return false;
    if (!yml_read_int(keys, "lifetime", 0, INT16_MAX, &type->lifetime, error)) return false;
    if (!yml_read_int(keys, "fuse", 0, INT16_MAX, &type->fuse, error)) return false;
    return table_number(keys, "power", 0, EXPLOSION_POWER_LIMIT, &type->power, error);
}

bool entity_types_load(entity_type_t types[ENTITY_KINDS], cr_error *error) {
    path_t assets;
    if (!system_asset_folder(&assets, error)) return false;
    yml_file_t file;
    yml_t root;
    if (!yml_open(&file, path_format("%s/data/entities.yml", assets.text).text, &root, error))
        return false;
    bool ok = true;
    for (int kind = 0; ok && kind < ENTITY_KINDS; kind++) {
        const char *name = short_name_of((entity_kind_t)kind).data;
        const yml_t keys = yml_find(root, name);
        if (yml_is_mapping(keys)) ok = read_type(keys, &types[kind], error);
        else ok = yml_fail(root, error, "the type %s is missing", name);
    }
    yml_close(&file);
    return ok;
}
