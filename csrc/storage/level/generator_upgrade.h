// Brings the generator settings of an old level.dat to the form of DATA_VERSION, so that Minecraft
// goes on generating the same kind of land around a converted world.
#pragma once

#include "codec/nbt_tree.h"
#include "storage/ids/translator.h"

// `data` is the Data of a level.dat from before DATA_VERSION. A generator that has no such form is
// replaced: by the standard one in the Nether and the End, and elsewhere by one of air. Each such
// loss is appended to `left_behind`, followed by a newline.
bool upgrade_generator_settings(nbt_node_t *data, translator_t *translator, buffer_t *left_behind,
                                cr_error *error);
