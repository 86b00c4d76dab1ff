#include "gen/settings/schema.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"

enum { LIKE_DEPTH_LIMIT = 8, NAME_LIMIT = 64 };

#define CURVE_INPUT_LIMIT 1000.0 // of a curve's inputs
#define SMALLEST_STEP 1e-4f
#define ROUNDING 1e-4f

static bool read_number(yml_t value, double low, double high, double *number, cr_error *error) {
    const bool is_number = text_to_double(yml_text(value), number);
    if (is_number && *number >= low && *number <= high) return true;
    return fail(error, CR_BAD_ARGUMENT, "must be a number from %g to %g, not '%.40s'", low, high,
                yml_text(value).data);
}

static bool read_float(yml_t value, double low, double high, float *result, cr_error *error) {
    double number = 0;
    if (!read_number(value, low, high, &number, error)) return false;
    *result = (float)number;
    return true;
}

static bool read_integer(yml_t value, const schema_key_t *key, int *result, cr_error *error) {
    double number = 0;
    if (!read_number(value, key->low, key->high, &number, error) || number != floor(number))
        return fail(error, CR_BAD_ARGUMENT, "must be a whole number from %g to %g, not '%.40s'",
                    key->low, key->high, yml_text(value).data);
    *result = (int)number;
    return true;
}

static bool read_flag(yml_t value, bool *result, cr_error *error) {
    *result = ascii_equals_any_case(yml_text(value).data, "true");
    if (*result || ascii_equals_any_case(yml_text(value).data, "false")) return true;
    return fail(error, CR_BAD_ARGUMENT, "must be true or false, not '%.40s'", yml_text(value).data);
}

static bool read_word(yml_t value, const char *const *words, int *result, cr_error *error) {
    for (int i = 0; words[i]; i++) {
        if (text_equals(yml_text(value), words[i])) {
            *result = i;
            return true;
        }
    }
    path_t choices = path_format("%s", words[0]);
    for (int i = 1; words[i]; i++) choices = path_format("%s, %s", choices.text, words[i]);
    return fail(error, CR_BAD_ARGUMENT, "must be one of %s, not '%.40s'", choices.text,
                yml_text(value).data);
}

static bool is_pair(yml_t value) { return yml_is_list(value) && yml_count(value) == 2; }

static bool read_span(yml_t value, const schema_key_t *key, span_t *span, cr_error *error) {
    const yml_t low = is_pair(value) ? yml_item(value, 0) : value;
    const yml_t high = is_pair(value) ? yml_item(value, 1) : value;
    if (!read_integer(low, key, &span->low, error)) return false;
    if (!read_integer(high, key, &span->high, error)) return false;
    if (span->low > span->high) return fail(error, CR_BAD_ARGUMENT, "must be [lowest, highest]");
    return true;
}

static bool refuse_curve(cr_error *error) {
    return fail(error, CR_BAD_ARGUMENT,
                "must be 1 to %d [input, output] points, with rising inputs", CURVE_POINT_LIMIT);
}

// A single number means a constant curve.
static bool read_curve(yml_t value, const schema_key_t *key, curve_t *curve, cr_error *error) {
    *curve = (curve_t){.count = yml_is_scalar(value) ? 1 : yml_count(value)};
    if (yml_is_scalar(value)) return read_float(value, key->low, key->high, &curve->y[0], error);
    if (!yml_is_list(value) || curve->count < 1 || curve->count > CURVE_POINT_LIMIT)
        return refuse_curve(error);
    for (int i = 0; i < curve->count; i++) {
        const yml_t point = yml_item(value, i);
        if (!is_pair(point)) return refuse_curve(error);
        if (!read_float(yml_item(point, 0), -CURVE_INPUT_LIMIT, CURVE_INPUT_LIMIT, &curve->x[i],
                        error))
            return false;
        if (!read_float(yml_item(point, 1), key->low, key->high, &curve->y[i], error)) return false;
        if (i > 0 && curve->x[i] < curve->x[i - 1] + SMALLEST_STEP) return refuse_curve(error);
    }
    return true;
}

static bool read_colour(yml_t value, tint_t *colour, cr_error *error) {
    const bool is_tint = tint_read(value, colour, error);
    if (is_tint && tint_kind(*colour) == TINT_FIXED) return true;
    return fail(error, CR_BAD_ARGUMENT, "must be a colour in quotes, such as \"#79c05a\"");
}

static bool read_block(const schema_reader_t *reader, text_t name, state_t *state,
                       cr_error *error) {
    if (name.length == 0) return fail(error, CR_BAD_ARGUMENT, "must name a block");
    return state_parse(reader->registry, name, reader->policy, state, error);
}

static bool read_block_list(const schema_reader_t *reader, yml_t value, block_list_t *list,
                            cr_error *error) {
    list->count = yml_is_list(value) ? yml_count(value) : 1;
    if (list->count > BLOCK_LIST_LIMIT || list->count == 0)
        return fail(error, CR_BAD_ARGUMENT, "must be 1 to %d blocks", BLOCK_LIST_LIMIT);
    for (int i = 0; i < list->count; i++)
        if (!read_block(reader, yml_text(yml_is_list(value) ? yml_item(value, i) : value),
                        &list->states[i], error))
            return false;
    return true;
}

// Looks a name up in a top-level table, or with no table, as a block.
static bool find_entry(const schema_reader_t *reader, const char *table, const char *name,
                       int *entry, cr_error *error) {
    state_t state = STATE_AIR;
    if (!table) {
        const bool ok = read_block(reader, text_of(name), &state, error);
        *entry = state;
        return ok;
    }
    const setting_t entries = setting_child(reader->root, table);
    name_list_t names = {0};
    const bool is_listed = setting_keys(&entries, &names);
    int index = 0;
    while (index < names.count && strcmp(names.items[index], name) != 0) index++;
    free(names.items);
    if (!is_listed) return fail_no_memory(error);
    if (index == names.count)
        return fail(error, CR_BAD_ARGUMENT, "there is none of that name in %s", table);
    *entry = index;
    return true;
}

static bool read_chances(const schema_reader_t *reader, const setting_t *setting, const char *table,
                         const name_list_t *names, chances_t *chances, cr_error *error) {
    if (!yml_is_mapping(setting_value(setting)) || names->count > CHANCE_LIMIT)
        return setting_fail(setting, error, "must map up to %d names to their chances",
                            CHANCE_LIMIT);
    float total = 0;
    for (chances->count = 0; chances->count < names->count; chances->count++) {
        const setting_t item = setting_child(setting, names->items[chances->count]);
        float chance = 0;
        bool ok = find_entry(reader, table, item.key, &chances->entries[chances->count], error);
        if (ok) ok = read_float(setting_value(&item), 0, 1, &chance, error);
        if (!ok) {
            setting_locate_error(&item, error);
            return false;
        }
        total += chance;
        chances->ends[chances->count] = total;
    }
    if (total > 1 + ROUNDING)
        return setting_fail(setting, error, "its chances add up to more than 1");
    return true;
}

static bool read_simple(const schema_reader_t *reader, yml_t value, const schema_key_t *key,
                        void *target, cr_error *error) {
    switch (key->kind) {
    case KEY_NUMBER: return read_float(value, key->low, key->high, target, error);
    case KEY_INTEGER: return read_integer(value, key, target, error);
    case KEY_FLAG: return read_flag(value, target, error);
    case KEY_WORD: return read_word(value, key->words, target, error);
    case KEY_SPAN: return read_span(value, key, target, error);
    case KEY_CURVE: return read_curve(value, key, target, error);
    case KEY_COLOUR: return read_colour(value, target, error);
    case KEY_BLOCK: return read_block(reader, yml_text(value), target, error);
    default: return read_block_list(reader, value, target, error);
    }
}

// Reads any kind of setting that has no schema of its own.
static bool schema_read_value(const schema_reader_t *reader, const setting_t *setting,
                              const schema_key_t *key, void *target, cr_error *error) {
    if (key->kind == KEY_CHANCES) {
        name_list_t names = {0};
        const bool ok = setting_keys(setting, &names)
                            ? read_chances(reader, setting, key->table, &names, target, error)
                            : fail_no_memory(error);
        free(names.items);
        return ok;
    }
    if (read_simple(reader, setting_value(setting), key, target, error)) return true;
    setting_locate_error(setting, error);
    return false;
}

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
    if (!setting_keys(mapping, names)) return fail_no_memory(error);
    return true;
}

static bool read_table(const schema_reader_t *reader, const setting_t *mapping,
                       const schema_key_t *key, table_t *table, cr_error *error);

static bool read_key(const schema_reader_t *reader, const setting_t *setting,
                     const schema_key_t *key, void *target, cr_error *error) {
    void *field = (char *)target + key->offset;
    if (key->kind == KEY_GROUP) return schema_read(reader, setting, key->keys, field, error);
    if (key->kind == KEY_TABLE) return read_table(reader, setting, key, field, error);
    return schema_read_value(reader, setting, key, field, error);
}

// Reads every key of a mapping, and sets its bit in `*given`.
static bool read_keys(const schema_reader_t *reader, const setting_t *mapping,
                      const schema_key_t *keys, bool may_be_like, void *target, uint64_t *given,
                      cr_error *error) {
    name_list_t names = {0};
    bool ok = list_keys(mapping, &names, error);
    for (int i = 0; ok && i < names.count; i++) {
        if (may_be_like && !strcmp(names.items[i], "like")) continue;
        const setting_t child = setting_child(mapping, names.items[i]);
        const schema_key_t *key = find_key(keys, child.key);
        if (!key) {
            ok = refuse_key(&child, keys, error);
            break;
        }
        assert(key - keys < 64);
        *given |= UINT64_C(1) << (key - keys);
        ok = read_key(reader, &child, key, target, error);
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
    if (!read_keys(reader, mapping, keys, false, target, &given, error)) return false;
    return check_required(mapping, keys, given, error);
}

// An entry with `like: other` inherits from that entry. Each key of its own then replaces the
// inherited value whole.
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

static bool is_valid_name(const char *name) {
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
        if (!is_valid_name(entry.key))
            return setting_fail(&entry, error, "a name is up to %d small letters, digits and _:/.-",
                                NAME_LIMIT);
        table->names[i] = allocated(arena_string(reader->arena, text_of(entry.key)), error);
        if (!table->names[i]) return false;
        if (!read_entry(reader, &entry, key->keys, 0, target, &given, error)) return false;
        if (!check_required(&entry, key->keys, given, error)) return false;
    }
    return true;
}

static bool read_table(const schema_reader_t *reader, const setting_t *mapping,
                       const schema_key_t *key, table_t *table, cr_error *error) {
    name_list_t names = {0};
    bool ok = list_keys(mapping, &names, error);
    if (ok) ok = read_entries(reader, mapping, key, &names, table, error);
    free(names.items);
    return ok;
}
