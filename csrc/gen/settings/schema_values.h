// The kinds of setting that hold no keys of their own.
#pragma once

#include "gen/settings/schema.h"

bool schema_read_value(const schema_reader_t *reader, const setting_t *setting,
                       const schema_key_t *key, void *target, cr_error *error);
