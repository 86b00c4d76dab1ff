#include "gen/settings/schema_values.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"

#define CURVE_REACH 1000.0 // of a curve's inputs
#define SMALLEST_STEP 1e-4f
#define ROUNDING 1e-4f

static bool read_number(yml_t value, double low, double high, double *number, cr_error *error) {
    return (text_to_double(yml_text(value), number) && *number >= low && *number <= high) ||
           fail(error, CR_BAD_ARGUMENT, "must be a number from %g to %g, not '%.40s'", low, high,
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
    return *result || ascii_equals_any_case(yml_text(value).data, "false") ||
           fail(error, CR_BAD_ARGUMENT, "must be true or false, not '%.40s'", yml_text(value).data);
}

static bool read_word(yml_t value, const char *const *words, int *result, cr_error *error) {
    for (*result = 0; words[*result]; ++*result)
        if (text_equals(yml_text(value), words[*result])) return true;
    path_t choices = path_format("%s", words[0]);
    for (int i = 1; words[i]; i++) choices = path_format("%s, %s", choices.text, words[i]);
    return fail(error, CR_BAD_ARGUMENT, "must be one of %s, not '%.40s'", choices.text,
                yml_text(value).data);
}

static bool is_pair(yml_t value) { return yml_is_list(value) && yml_count(value) == 2; }

static bool read_span(yml_t value, const schema_key_t *key, span_t *span, cr_error *error) {
    return read_integer(is_pair(value) ? yml_item(value, 0) : value, key, &span->low, error) &&
           read_integer(is_pair(value) ? yml_item(value, 1) : value, key, &span->high, error) &&
           (span->low <= span->high || fail(error, CR_BAD_ARGUMENT, "must be [lowest, highest]"));
}

// One number is a level curve.
static bool read_curve(yml_t value, const schema_key_t *key, curve_t *curve, cr_error *error) {
    *curve = (curve_t){.count = yml_is_scalar(value) ? 1 : yml_count(value)};
    if (yml_is_scalar(value)) return read_float(value, key->low, key->high, &curve->y[0], error);
    bool is_sound = yml_is_list(value) && curve->count >= 1 && curve->count <= CURVE_POINT_LIMIT;
    for (int i = 0; is_sound && i < curve->count; i++) {
        const yml_t point = yml_item(value, i);
        if (is_pair(point) &&
            (!read_float(yml_item(point, 0), -CURVE_REACH, CURVE_REACH, &curve->x[i], error) ||
             !read_float(yml_item(point, 1), key->low, key->high, &curve->y[i], error)))
            return false;
        is_sound = is_pair(point) && (i == 0 || curve->x[i] >= curve->x[i - 1] + SMALLEST_STEP);
    }
    return is_sound ||
           fail(error, CR_BAD_ARGUMENT,
                "must be 1 to %d [input, output] points, with rising inputs", CURVE_POINT_LIMIT);
}

static bool read_colour(yml_t value, tint_t *colour, cr_error *error) {
    return (tint_read(value, colour, error) && tint_kind(*colour) == TINT_FIXED) ||
           fail(error, CR_BAD_ARGUMENT, "must be a colour in quotes, such as \"#79c05a\"");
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
    for (*entry = 0; *entry < names.count && strcmp(names.items[*entry], name) != 0;) ++*entry;
    free(names.items);
    if (!is_listed) return fail_no_memory(error);
    return *entry < names.count ||
           fail(error, CR_BAD_ARGUMENT, "there is none of that name in %s", table);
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
        if (!find_entry(reader, table, item.key, &chances->entries[chances->count], error) ||
            !read_float(setting_value(&item), 0, 1, &chance, error)) {
            setting_locate_error(&item, error);
            return false;
        }
        chances->ends[chances->count] = total += chance;
    }
    return total <= 1 + ROUNDING ||
           setting_fail(setting, error, "its chances add up to more than 1");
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

bool schema_read_value(const schema_reader_t *reader, const setting_t *setting,
                       const schema_key_t *key, void *target, cr_error *error) {
    if (key->kind == KEY_CHANCES) {
        name_list_t names = {0};
        const bool ok = (setting_keys(setting, &names) || fail_no_memory(error)) &&
                        read_chances(reader, setting, key->table, &names, target, error);
        free(names.items);
        return ok;
    }
    if (read_simple(reader, setting_value(setting), key, target, error)) return true;
    setting_locate_error(setting, error);
    return false;
}
