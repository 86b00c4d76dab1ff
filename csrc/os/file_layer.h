// The table of system calls beneath os/file.h. Tests replace it to inject faults.
#pragma once

#include "craton/testing.h"

extern const cr_file_layer SYSTEM_FILE_LAYER;

const cr_file_layer *file_layer(void);
void file_layer_replace(const cr_file_layer *layer);
