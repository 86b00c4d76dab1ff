#include "content/item/table.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/suggest.h"

enum { FILE_SIZE_LIMIT = 256 * 1024 };

// What a pack's quota of parsed bytes is charged. An error is dear because of its suggestion.
enum { CHARACTER_COST = 64, NAME_COST = 1024, ERROR_COST = 256 * 1024 };

// A pack's data/<namespace>/<table>.yml or data/<namespace>/<table>/<part>.yml.
typedef struct {
    int file;
    int overlay;
    text_t name_space;
    text_t table;
    text_t part;
} table_file_t;

static bool split_table_path(text_t path, table_file_t *found) {
    if (!text_take_prefix(&path, "data/")) return false;
    found->name_space = text_split(&path, '/');
    found->table = text_split(&path, '/');
    found->part = path;
    return is_catalog_table(found->table);
}

static bool identify_file(const pack_stack_t *packs, const pack_t *pack, int file,
                          table_file_t *found) {
    text_t path = text_of(pack->source.files.items[file].key);
    if (!text_take_suffix(&path, ".yml")) return false;
    const pack_entry_t entry = pack_identify(pack, &packs->renames, file);
    if (!entry.key) return false;
    *found = (table_file_t){.file = file, .overlay = entry.overlay};
    path = text_of(entry.key);
    text_take_suffix(&path, ".yml");
    return split_table_path(path, found);
}

bool tables_are_in_packs(const pack_stack_t *packs) {
    for (int level = LEVEL_BUILT_IN + 1; level < packs->count; level++) {
        const pack_t *pack = &packs->packs[level];
        table_file_t found;
        for (int file = 0; file < pack->source.files.count; file++)
            if (identify_file(packs, pack, file, &found)) return true;
    }
    return false;
}

bool table_charge(table_reader_t *reader, int64_t amount, cr_error *error) {
    if (!reader->source || quota_charge(reader->source->quota, COST_PARSED, amount, error))
        return true;
    reader->is_over_quota = true;
    return false;
}

// Makes a finding of an entry's error. False if the rest of the file must be left out as well.
static bool report(table_reader_t *reader, yml_t place, cr_error *error) {
    if (reader->is_over_quota) return false;
    if (!findings_add_error(&reader->packs->findings, place.file->path.text, error)) return false;
    return table_charge(reader, ERROR_COST, error);
}

// The first <list> in a name, with its brackets, or an empty text.
static text_t find_placeholder(const char *name) {
    const char *open = strchr(name, '<');
    const char *close = open ? strchr(open, '>') : NULL;
    return close ? (text_t){open, (size_t)(close + 1 - open)} : (text_t){name, 0};
}

static bool replace(const char *name, text_t part, const char *word, yml_t place,
                    resource_name_t *result, cr_error *error) {
    const text_t head = {name, (size_t)(part.data - name)};
    if (text_join(result->text, sizeof result->text, head, word, text_of(part.data + part.length)))
        return true;
    return yml_fail(place, error, "the name '%.40s...' is longer than %d bytes", name,
                    RESOURCE_NAME_SIZE - 1);
}

static suggestion_t suggest_key(const name_map_t *map, text_t typed) {
    suggester_t suggester = suggester_start(typed);
    for (int i = 0; i < map->entries.count; i++)
        suggester_add(&suggester, map->entries.items[i].name.data);
    return suggester_message(&suggester);
}

// Calls `read` for each name that the entry's name stands for.
static bool expand(table_reader_t *reader, table_entry_t entry, bool is_outermost,
                   table_entry_reader_t *read, cr_error *error) {
    if (!table_charge(reader, NAME_COST, error)) return false;
    const text_t placeholder = find_placeholder(entry.name);
    if (placeholder.length == 0) return read(reader, entry, error);

    const text_t list_name = {placeholder.data + 1, placeholder.length - 2};
    const int index = name_map_get(&reader->list_by_name, list_name);
    if (index == MAP_ABSENT)
        return yml_fail(entry.key, error, "no list of words is named '%.*s'%s",
                        TEXT_ARGS(list_name), suggest_key(&reader->list_by_name, list_name).text);
    const word_list_t list = reader->lists.items[index];
    for (int i = 0; i < list.count; i++) {
        resource_name_t name;
        if (!replace(entry.name, placeholder, list.words[i].word, entry.key, &name, error))
            return false;
        if (is_outermost) {
            reader->placeholder = placeholder;
            reader->replacement = list.words[i].value;
        }
        const table_entry_t expanded = {name.text, entry.key, entry.value};
        if (!expand(reader, expanded, false, read, error) && !report(reader, entry.key, error))
            return false;
    }
    return true;
}

bool table_text(const table_reader_t *reader, yml_t value, resource_name_t *text, cr_error *error) {
    const text_t written = yml_text(value);
    if (!yml_is_scalar(value)) return yml_fail(value, error, "expected one name here");
    if (written.length == 0)
        return yml_fail(value, error, "a name is missing; a tag needs quotes, as in \"#planks\"");
    const text_t found = find_placeholder(written.data);
    if (found.length > 0 && text_compare(found, reader->placeholder) == 0)
        return replace(written.data, found, reader->replacement, value, text, error);
    return replace(written.data, (text_t){written.data, 0}, "", value, text, error);
}

bool table_read_names(table_reader_t *reader, yml_t names, yml_t value, table_entry_reader_t *read,
                      cr_error *error) {
    // These names may be in an entry's value, and then its placeholder holds for them too.
    const text_t placeholder = reader->placeholder;
    const char *replacement = reader->replacement;
    for (int i = 0; i < listed_count(names); i++) {
        const yml_t key = listed_item(names, i);
        resource_name_t name;
        bool ok = table_text(reader, key, &name, error);
        if (ok) ok = expand(reader, (table_entry_t){name.text, key, value}, true, read, error);
        reader->placeholder = placeholder;
        reader->replacement = replacement;
        if (!ok && !report(reader, key, error)) return false;
    }
    return true;
}

bool table_read_mapping(table_reader_t *reader, yml_t mapping, table_entry_reader_t *read,
                        cr_error *error) {
    for (int i = 0; i < yml_count(mapping); i++) {
        const yml_t key = yml_key(mapping, i);
        const yml_t value = yml_item(mapping, i);
        if (yml_text(key).data[0] == '.') continue; // it only holds anchors
        if (!table_read_names(reader, key, value, read, error)) return false;
        if (!table_read_names(reader, yml_find(value, "also"), value, read, error)) return false;
    }
    return true;
}

static bool read_built_in_file(table_reader_t *reader, const char *table,
                               table_entry_reader_t *read, cr_error *error) {
    reader->source = NULL;
    reader->name_space = text_of("minecraft");
    reader->is_over_quota = false;
    const path_t path = path_format("%s/data/items/%s.yml", reader->packs->assets.text, table);
    yml_file_t file;
    yml_t root;
    if (!yml_open(&file, path.text, &root, error)) return false;
    const bool ok = table_read_mapping(reader, root, read, error);
    yml_close(&file);
    return ok;
}

static bool parse_pack_file(const pack_source_t *source, int file, yml_file_t *yml, yml_t *root,
                            cr_error *error) {
    buffer_t text = {0};
    bool ok = source_read(source, file, FILE_SIZE_LIMIT, &text, error);
    if (ok)
        ok = source_charge(source, file, COST_PARSED, (int64_t)text.size * CHARACTER_COST, error);
    if (ok) ok = yml_parse(yml, source_path(source, file).text, buffer_text(&text), root, error);
    buffer_free(&text);
    return ok;
}

static bool read_pack_file(table_reader_t *reader, int file, table_entry_reader_t *read,
                           cr_error *error) {
    yml_file_t yml;
    yml_t root;
    reader->is_over_quota = false;
    if (!parse_pack_file(reader->source, file, &yml, &root, error)) return false;
    yml_warn_of_second_document(&yml, &reader->packs->findings);
    const bool ok = table_read_mapping(reader, root, read, error);
    yml_close(&yml);
    return ok;
}

// The part comes before the namespace, so that a merged pack can keep its packs' order.
static int compare_files(const void *first, const void *second) {
    const table_file_t *a = first;
    const table_file_t *b = second;
    if (a->overlay != b->overlay) return a->overlay - b->overlay;
    const int order = text_compare(a->part, b->part);
    return order ? order : a->file - b->file;
}

static bool read_pack(table_reader_t *reader, const pack_t *pack, const char *table,
                      table_entry_reader_t *read, cr_error *error) {
    ARRAY_OF(table_file_t) files = {0};
    bool ok = true;
    for (int file = 0; ok && file < pack->source.files.count; file++) {
        table_file_t found;
        if (identify_file(reader->packs, pack, file, &found) && text_equals(found.table, table))
            ok = array_push(&files, found) || fail_no_memory(error);
    }
    if (files.count > 0)
        qsort(files.items, (size_t)files.count, sizeof *files.items, compare_files);
    reader->source = &pack->source;
    for (int i = 0; ok && i < files.count; i++) {
        const int file = files.items[i].file;
        reader->name_space = files.items[i].name_space;
        if (!read_pack_file(reader, file, read, error))
            ok = resource_reject((resource_t){.pack = pack, .file = file}, error);
    }
    free(files.items);
    return ok;
}

bool table_read(table_reader_t *reader, const char *table, table_entry_reader_t *read,
                cr_error *error) {
    assert(is_catalog_table(text_of(table)));
    if (!read_built_in_file(reader, table, read, error)) return false;
    for (int level = LEVEL_BUILT_IN + 1; level < reader->packs->count; level++)
        if (!read_pack(reader, &reader->packs->packs[level], table, read, error)) return false;
    return true;
}

static bool copy_word(table_reader_t *reader, yml_t value, const char **word, cr_error *error) {
    const text_t text = yml_text(value);
    if (!yml_is_scalar(value) || strpbrk(text.data, "<>") || text.length >= RESOURCE_NAME_SIZE)
        return yml_fail(value, error, "a word must be a part of a name, with no < or >");
    *word = allocated(arena_string(&reader->scratch, text), error);
    return *word != NULL;
}

static bool read_word_list(table_reader_t *reader, table_entry_t entry, cr_error *error) {
    const int count = yml_count(entry.value);
    if (count == 0) return yml_fail(entry.key, error, "%s must be a list of words", entry.name);
    if (!table_charge(reader, (int64_t)count * NAME_COST, error)) return false;
    list_word_t *words = arena_alloc(&reader->scratch, (size_t)count * sizeof *words);
    if (!words) return fail_no_memory(error);
    for (int i = 0; i < count; i++) {
        const yml_t value = yml_item(entry.value, i);
        const yml_t word = yml_is_mapping(entry.value) ? yml_key(entry.value, i) : value;
        if (!copy_word(reader, word, &words[i].word, error)) return false;
        if (!copy_word(reader, value, &words[i].value, error)) return false;
    }
    if (!array_push(&reader->lists, (word_list_t){words, count})) return fail_no_memory(error);
    if (!name_map_put(&reader->list_by_name, text_of(entry.name), reader->lists.count - 1))
        return fail_no_memory(error);
    return true;
}

bool table_read_words(table_reader_t *reader, cr_error *error) {
    return table_read(reader, "words", read_word_list, error);
}

void table_reader_free(table_reader_t *reader) {
    name_map_free(&reader->list_by_name);
    free(reader->lists.items);
    arena_free(&reader->scratch);
}

static int index_among(const char *word, const char *const *choices) {
    for (int i = 0; choices[i]; i++)
        if (!strcmp(word, choices[i])) return i;
    return NO_INDEX;
}

// For the end of a message: the closest choice, or else all of them.
static suggestion_t suggest_choice(const char *typed, const char *const *choices) {
    suggester_t suggester = suggester_start(text_of(typed));
    for (int i = 0; choices[i]; i++) suggester_add(&suggester, choices[i]);
    suggestion_t message = suggester_message(&suggester);
    if (suggester.nearest) return message;
    for (int i = 0; choices[i]; i++) {
        const size_t length = strlen(message.text);
        snprintf(message.text + length, sizeof message.text - length, "%s%s",
                 i == 0 ? "; expected one of " : ", ", choices[i]);
    }
    return message;
}

bool table_check_key(yml_t key, const char *const *keys, cr_error *error) {
    const char *name = yml_text(key).data;
    if (index_among(name, keys) != NO_INDEX || !strcmp(name, "<<")) return true;
    return yml_fail(key, error, "unknown key '%s'%s", name, suggest_choice(name, keys).text);
}

bool table_check_keys(yml_t mapping, const char *const *keys, cr_error *error) {
    if (!yml_is_mapping(mapping))
        return yml_fail(mapping, error, "expected keys and values, such as {%s: ...}", keys[0]);
    for (int i = 0; i < yml_count(mapping); i++)
        if (!table_check_key(yml_key(mapping, i), keys, error)) return false;
    return true;
}

bool table_number(yml_t mapping, const char *key, double low, double high, double *result,
                  cr_error *error) {
    const yml_t value = yml_find(mapping, key);
    if (!value.node) return true;
    double number = 0;
    if (!text_to_double(yml_text(value), &number) || number < low || number > high)
        return yml_fail(value, error, "%s must be a number from %.9g to %.9g, not '%s'", key, low,
                        high, yml_text(value).data);
    *result = number;
    return true;
}

bool table_choice(const table_reader_t *reader, yml_t mapping, const char *key,
                  const char *const *choices, int *result, cr_error *error) {
    const yml_t value = yml_find(mapping, key);
    if (!value.node) return true;
    resource_name_t word;
    if (!table_text(reader, value, &word, error)) return false;
    const int index = index_among(word.text, choices);
    if (index == NO_INDEX)
        return yml_fail(value, error, "unknown %s '%s'%s", key, word.text,
                        suggest_choice(word.text, choices).text);
    *result = index;
    return true;
}

bool table_own_name(const table_reader_t *reader, const char *name, resource_name_t *full) {
    if (strchr(name, ':'))
        return text_join(full->text, sizeof full->text, text_of(name), "", text_of(""));
    return text_join(full->text, sizeof full->text, reader->name_space, ":", text_of(name));
}

// The keys of the catalog's own maps leave out Minecraft's namespace.
static int find_in_catalog(const table_reader_t *reader, const name_map_t *map, const char *name) {
    resource_name_t own;
    int found = MAP_ABSENT;
    if (reader->source && table_own_name(reader, name, &own))
        found = name_map_get(map, catalog_short_name(text_of(own.text)));
    return found != MAP_ABSENT ? found : name_map_get(map, catalog_short_name(text_of(name)));
}

item_t table_find_item(const table_reader_t *reader, const char *name) {
    const int found = find_in_catalog(reader, &reader->catalog->item_by_name, name);
    return found == MAP_ABSENT ? ITEM_NONE : (item_t)found;
}

int table_find_tag(const table_reader_t *reader, const char *name) {
    return find_in_catalog(reader, &reader->catalog->tag_by_name, name);
}

const block_t *table_find_block(const table_reader_t *reader, const char *name) {
    const name_map_t *blocks = &reader->registry->block_by_name;
    resource_name_t full;
    int found = MAP_ABSENT;
    if (table_own_name(reader, name, &full)) found = name_map_get(blocks, text_of(full.text));
    if (found == MAP_ABSENT &&
        text_join(full.text, sizeof full.text, text_of("minecraft"), ":", text_of(name)))
        found = name_map_get(blocks, text_of(full.text));
    return found == MAP_ABSENT ? NULL : &reader->registry->blocks[found];
}

// Names are compared as the file could have written them. A built-in file gets no suggestion: it
// lacks names only where data/blocks has been cut down, and then it lacks thousands.
static bool fail_unknown(const table_reader_t *reader, const name_map_t *map, const char *kind,
                         const char *name, yml_t place, cr_error *error) {
    const path_t own = path_format("%.*s:", TEXT_ARGS(reader->name_space));
    const text_t typed = catalog_short_name(text_of(name));
    suggester_t suggester = suggester_start(typed);
    for (int i = 0; reader->source && i < map->entries.count; i++) {
        text_t known = catalog_short_name(map->entries.items[i].name);
        if (!strchr(name, ':')) text_take_prefix(&known, own.text);
        suggester_add(&suggester, known.data);
    }
    return yml_fail(place, error, "no %s is named '%s'%s", kind, name,
                    suggester_message(&suggester).text);
}

bool table_item(const table_reader_t *reader, const char *name, yml_t place, item_t *item,
                cr_error *error) {
    *item = table_find_item(reader, name);
    if (*item != ITEM_NONE) return true;
    if (name[0] == '#') return yml_fail(place, error, "expected an item, not the tag '%s'", name);
    return fail_unknown(reader, &reader->catalog->item_by_name, "item", name, place, error);
}

bool table_item_value(const table_reader_t *reader, yml_t value, item_t *item, cr_error *error) {
    resource_name_t name;
    if (!table_text(reader, value, &name, error)) return false;
    return table_item(reader, name.text, value, item, error);
}

bool table_block(const table_reader_t *reader, const char *name, yml_t place, const block_t **block,
                 cr_error *error) {
    *block = table_find_block(reader, name);
    if (*block) return true;
    fail_unknown(reader, &reader->registry->block_by_name, "block", name, place, error);
    return false;
}

bool table_item_set(table_reader_t *reader, const char *name, yml_t place, item_set_t *set,
                    cr_error *error) {
    if (name[0] != '#') {
        item_t item = ITEM_NONE;
        if (!table_item(reader, name, place, &item, error)) return false;
        return table_make_set(reader, &item, 1, set, error);
    }
    const int tag = table_find_tag(reader, name + 1);
    if (tag == MAP_ABSENT)
        return fail_unknown(reader, &reader->catalog->tag_by_name, "tag", name + 1, place, error);
    *set = reader->catalog->tags[tag];
    return table_charge(reader, (int64_t)set->count * CHARACTER_COST, error);
}

static int compare_items(const void *a, const void *b) {
    return *(const item_t *)a - *(const item_t *)b;
}

bool table_make_set(table_reader_t *reader, item_t *items, int count, item_set_t *set,
                    cr_error *error) {
    *set = (item_set_t){0};
    if (count == 0) return true;
    qsort(items, (size_t)count, sizeof *items, compare_items);
    item_t *copy = arena_alloc(&reader->catalog->arena, (size_t)count * sizeof *copy);
    if (!copy) return fail_no_memory(error);
    for (int i = 0; i < count; i++)
        if (i == 0 || items[i] != items[i - 1]) copy[set->count++] = items[i];
    set->items = copy;
    return true;
}
