// Samples the generator's terrain for the terrain LOD, without building chunks. Both functions are
// safe on any thread.
#pragma once

#include "chunk/lod_sample.h"
#include "gen/generator.h"

// Samples every column of a chunk. Trees are in their real places. Overhangs, cave openings and
// structures are left out.
void generator_sample_chunk(const generator_t *generator, chunk_pos_t chunk,
                            lod_samples_t *samples);

// Samples 16 x 16 points from x and z, `step` blocks apart, which must be a multiple of 4. Forests
// have their real density, but not their real trees.
void generator_sample_area(const generator_t *generator, int32_t x, int32_t z, int step,
                           lod_samples_t *samples);
