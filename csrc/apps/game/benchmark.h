// --benchmark: a fixed flight with no display, reported as JSON on the standard output.
#pragma once

#include "apps/game/settings/options.h"

enum { LAP_SECONDS = 20 };

bool run_benchmark(const options_t *options, cr_error *error);
