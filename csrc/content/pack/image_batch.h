// Verifying many of a pack's PNG files at once, on the scheduler's threads.
#pragma once

#include "content/pack/source.h"

// Decodes each file, and keeps only its width and height, in `sizes`. Both are 0 for a file with
// any fault, which image_read can then explain.
bool image_batch_verify(const pack_source_t *source, const int32_t *files, int count,
                        int32_t (*sizes)[2], cr_error *error);
