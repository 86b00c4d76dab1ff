#include "gen/settings/schema.h"

#include <stdlib.h>
#include <string.h>

#include "gen/settings/schema_values.h"

enum { LIKE_DEPTH_LIMIT = 8, NAME_LIMIT = 64 };

static const schema_key_t *find_key(const schema_key_t *keys, const char *name) {
    while (keys->name && strcmp(keys->name, name) != 0) keys++;
    return keys->name ? keys : NULL;
}

static bool refuse_key(const setting_t *setting, const schema_key_t *keys, cr_error *error) {
    path_t known = path_format("%s", keys->name);
    while ((++keys)->name) known = path_format("%s, %s", known.text, keys->name);
    return setting_fail(setting, error, "no such setting; there are %s", known.text);
}

static bool list_keys(const setting_t *mapping, name_list_t *names, cr_error *error) {
    if (!yml_is_mapping(setting_value(mapping)))
        return setting_fail(mapping, error, "must be 'key: value' pairs");
    return setting_keys(mapping, names) || fail_no_memory(error);
}

static bool read_table(const schema_reader_t *reader, const setting_t *mapping,
                       const schema_key_t *key, table_t *table, cr_error *error);

// `*given` gains a bit for each key that is there.
static bool read_keys(const schema_reader_t *reader, const setting_t *mapping,
                      const schema_key_t *keys, bool may_be_like, void *target, uint64_t *given,
                      cr_error *error) {
    name_list_t names = {0};
    bool ok = list_keys(mapping, &names, error);
    for (int i = 0; ok && i < names.count; i++) {
        if (may_be_like && !strcmp(names.items[i], "like")) continue;
        const setting_t child = setting_child(mapping, names.items[i]);
        const schema_key_t *key = find_key(keys, child.key);
        void *place = (char *)target + (key ? key->offset : 0);
        ok = !key                     ? refuse_key(&child, keys, error)
             : key->kind == KEY_GROUP ? schema_read(reader, &child, key->keys, place, error)
             : key->kind == KEY_TABLE ? read_table(reader, &child, key, place, error)
                                      : schema_read_value(reader, &child, key, place, error);
        if (key) *given |= UINT64_C(1) << (key - keys);
    }
    free(names.items);
    return ok;
}

static bool check_required(const setting_t *mapping, const schema_key_t *keys, uint64_t given,
                           cr_error *error) {
    for (int i = 0; keys[i].name; i++)
        if (keys[i].is_required && !(given >> i & 1))
            return setting_fail(mapping, error, "it lacks '%s'", keys[i].name);
    return true;
}

bool schema_read(const schema_reader_t *reader, const setting_t *mapping, const schema_key_t *keys,
                 void *target, cr_error *error) {
    uint64_t given = 0;
    return read_keys(reader, mapping, keys, false, target, &given, error) &&
           check_required(mapping, keys, given, error);
}

// An entry starts as the one that it is like, and replaces whole each key that it has.
static bool read_entry(const schema_reader_t *reader, const setting_t *entry,
                       const schema_key_t *keys, int depth, void *target, uint64_t *given,
                       cr_error *error) {
    const setting_t like = setting_child(entry, "like");
    if (like.count > 0) {
        const setting_t other = setting_child(entry->parent, yml_text(setting_value(&like)).data);
        if (other.count == 0)
            return setting_fail(&like, error, "there is no '%.40s' in %s", other.key,
                                entry->parent->key);
        if (depth == LIKE_DEPTH_LIMIT)
            return setting_fail(&like, error, "it goes round in a circle, or more than %d deep",
                                depth);
        if (!read_entry(reader, &other, keys, depth + 1, target, given, error)) return false;
    }
    return read_keys(reader, entry, keys, true, target, given, error);
}

static bool is_sound_name(const char *name) {
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_:/.-");
    return length > 0 && length <= NAME_LIMIT && name[length] == '\0';
}

static bool read_entries(const schema_reader_t *reader, const setting_t *mapping,
                         const schema_key_t *key, const name_list_t *names, table_t *table,
                         cr_error *error) {
    if (names->count > key->high)
        return setting_fail(mapping, error, "it has more than %g entries", key->high);
    table->count = names->count;
    table->names = arena_alloc(reader->arena, (size_t)names->count * sizeof(char *));
    table->entries = arena_alloc(reader->arena, (size_t)names->count * key->entry_size);
    if (!table->names || !table->entries) return fail_no_memory(error);
    for (int i = 0; i < names->count; i++) {
        const setting_t entry = setting_child(mapping, names->items[i]);
        void *target = memcpy((char *)table->entries + (size_t)i * key->entry_size, key->defaults,
                              key->entry_size);
        uint64_t given = 0;
        if (!is_sound_name(entry.key))
            return setting_fail(&entry, error, "a name is up to %d small letters, digits and _:/.-",
                                NAME_LIMIT);
        table->names[i] = allocated(arena_string(reader->arena, text_of(entry.key)), error);
        if (!table->names[i] || !read_entry(reader, &entry, key->keys, 0, target, &given, error) ||
            !check_required(&entry, key->keys, given, error))
            return false;
    }
    return true;
}

static bool read_table(const schema_reader_t *reader, const setting_t *mapping,
                       const schema_key_t *key, table_t *table, cr_error *error) {
    name_list_t names = {0};
    const bool ok = list_keys(mapping, &names, error) &&
                    read_entries(reader, mapping, key, &names, table, error);
    free(names.items);
    return ok;
}
