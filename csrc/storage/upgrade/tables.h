// The tables of data/contents.yml. An entry is found by the path of keys that leads to it, in which
// a list's items are numbered from 0. Safe on any thread.
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef struct contents_tables contents_tables_t;

// Shared by the whole process, like upgrades_get's.
const contents_tables_t *contents_tables_get(cr_error *error);

// These return empty text for an entry that is absent. The text always ends with a NUL.
text_t table_find(const contents_tables_t *tables, const char *table, text_t key);
text_t table_at(const contents_tables_t *tables, const char *table, int64_t number);
text_t table_find_at(const contents_tables_t *tables, const char *table, text_t key,
                     int64_t number);

// The reverse: the rest of the path to the table's first entry with this value, such as "wool/14".
text_t table_path_to(const contents_tables_t *tables, const char *table, text_t value);
