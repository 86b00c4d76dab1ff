// A tick in a recording: its input, and a checksum of its result.
#pragma once

#include "content/block/registry.h"
#include "craton/game.h"
#include "sim/replay/record_file.h"

typedef struct {
    cr_input input; // with no turn, and with a look only if that has changed
    uint32_t checksum;
} tick_record_t;

void record_put_tick(buffer_t *out, const registry_t *registry, const tick_record_t *tick);

// `version` is the recording's format. The action's text is put in `text`.
bool record_read_tick(record_t record, int version, registry_t *registry, tick_record_t *tick,
                      char text[CR_ACTION_TEXT_LIMIT + 1], cr_error *error);
