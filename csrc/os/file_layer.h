// The replaceable calls beneath os/file.h.
#pragma once

#include "craton/files.h"

extern const cr_file_layer SYSTEM_FILE_LAYER;

const cr_file_layer *file_layer(void);
void file_layer_replace(const cr_file_layer *layer);
