// The generator's land as it shows from afar, with no chunks built. Both are safe on any thread.
#pragma once

#include "chunk/lod_sample.h"
#include "gen/generator.h"

// Each tree stands where the chunk has it. There are no overhangs, cave mouths or buildings.
void generator_sample_chunk(const generator_t *generator, chunk_pos_t chunk,
                            lod_samples_t *samples);

// Points that are `step` apart, a multiple of 4, from x and z on. Woods are as thick as the real
// ones, but their trees are others.
void generator_sample_area(const generator_t *generator, int32_t x, int32_t z, int step,
                           lod_samples_t *samples);
