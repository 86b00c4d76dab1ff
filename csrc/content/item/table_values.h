// Values that several of the catalog's tables have.
#pragma once

#include "content/item/table.h"
#include "craton/game.h"

// One item or tag, or a list of them. The set is left as it is when the value is absent.
bool table_item_list(table_reader_t *reader, yml_t names, item_set_t *set, cr_error *error);

// An event, by the name that Python gives it. The kind is left as it is when the key is absent.
bool table_event(const table_reader_t *reader, yml_t mapping, const char *key, cr_event_kind *kind,
                 cr_error *error);

bool table_property(const block_t *block, yml_t name, int *property, cr_error *error);

// A mapping from the block's properties to a value or a list of them. The result is left as it is
// when that is absent.
bool table_state_test(table_reader_t *reader, const block_t *block, yml_t when,
                      const state_test_t **result, cr_error *error);
