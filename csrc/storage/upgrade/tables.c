#include "storage/upgrade/tables.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/map.h"
#include "codec/yml.h"
#include "os/system.h"

enum { KEY_SIZE = 128 };

// The YAML is flattened into one map. The key "table/path" gives a value, and "table=value" gives
// its path.
struct contents_tables {
    name_map_t index_by_key;
    ARRAY_OF(const char *) texts;
    arena_t arena;
};

static bool add(contents_tables_t *tables, const char *key, text_t value) {
    if (name_map_get(&tables->index_by_key, text_of(key)) != MAP_ABSENT) return true;
    const char *copy = arena_string(&tables->arena, value);
    if (!copy) return false;
    if (!array_push(&tables->texts, copy)) return false;
    return name_map_put(&tables->index_by_key, text_of(key), tables->texts.count - 1);
}

static bool add_value(contents_tables_t *tables, const char *path, text_t value) {
    text_t rest = text_of(path);
    const text_t table = text_split(&rest, '/');
    char reverse[KEY_SIZE];
    snprintf(reverse, sizeof reverse, "%.*s=%.*s", TEXT_ARGS(table), TEXT_ARGS(value));
    if (!add(tables, path, value)) return false;
    return add(tables, reverse, rest);
}

static bool add_all(contents_tables_t *tables, text_t path, yml_t node) {
    if (yml_is_scalar(node)) return add_value(tables, path.data, yml_text(node));
    for (int i = 0; i < yml_count(node); i++) {
        char inner[KEY_SIZE];
        if (yml_is_list(node)) snprintf(inner, sizeof inner, "%.*s/%d", TEXT_ARGS(path), i);
        else text_join(inner, sizeof inner, path, "/", yml_text(yml_key(node, i)));
        if (!add_all(tables, text_of(inner), yml_item(node, i))) return false;
    }
    return true;
}

static bool read_file(contents_tables_t *tables, cr_error *error) {
    path_t assets;
    if (!system_asset_folder(&assets, error)) return false;
    yml_file_t file;
    yml_t root;
    if (!yml_open(&file, path_format("%s/data/contents.yml", assets.text).text, &root, error))
        return false;
    bool ok = true;
    for (int i = 0; ok && i < yml_count(root); i++)
        ok = add_all(tables, yml_text(yml_key(root, i)), yml_item(root, i));
    yml_close(&file);
    if (!ok) return fail_no_memory(error);
    return true;
}

static void free_tables(contents_tables_t *tables) {
    name_map_free(&tables->index_by_key);
    free(tables->texts.items);
    arena_free(&tables->arena);
    free(tables);
}

const contents_tables_t *contents_tables_get(cr_error *error) {
    static contents_tables_t *_Atomic shared;
    contents_tables_t *winner = shared;
    if (winner) return winner;
    contents_tables_t *loaded = allocated(calloc(1, sizeof *loaded), error);
    if (!loaded) return NULL;
    if (!read_file(loaded, error)) {
        free_tables(loaded);
        return NULL;
    }
    if (atomic_compare_exchange_strong(&shared, &winner, loaded)) return loaded;
    free_tables(loaded);
    return winner;
}

static text_t look_up(const contents_tables_t *tables, const char *table, const char *separator,
                      text_t rest) {
    char key[KEY_SIZE];
    if (!text_join(key, sizeof key, text_of(table), separator, rest)) return text_of("");
    const text_t whole = {key, strlen(table) + strlen(separator) + rest.length};
    const int index = name_map_get(&tables->index_by_key, whole);
    return text_of(index == MAP_ABSENT ? "" : tables->texts.items[index]);
}

text_t table_find(const contents_tables_t *tables, const char *table, text_t key) {
    return look_up(tables, table, "/", key);
}

// snprintf would take longer than the rest of the lookup. No key is negative.
text_t table_at(const contents_tables_t *tables, const char *table, int64_t number) {
    if (number < 0) return text_of("");
    char digits[sizeof "9223372036854775807"];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    return table_find(tables, table, (text_t){&digits[first], sizeof digits - first});
}

text_t table_find_at(const contents_tables_t *tables, const char *table, text_t key,
                     int64_t number) {
    char inner[KEY_SIZE];
    if (!text_join(inner, sizeof inner, text_of(table), "/", key)) return text_of("");
    return table_at(tables, inner, number);
}

text_t table_path_to(const contents_tables_t *tables, const char *table, text_t value) {
    return look_up(tables, table, "=", value);
}
