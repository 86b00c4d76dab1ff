// Makes the engine's allocations fail, one place at a time. The program must be linked with --wrap
// for each function that famine.c wraps. The libraries' own allocations are not touched.
#pragma once

#include <stdbool.h>

// A place is the last `depth` calls that led to an allocation.
void famine_set_depth(int depth);

// The next allocation from a place that has yet to fail will do so, on whichever thread.
void famine_begin(void);

// Whether one did.
bool famine_end(void);

// Of the last that failed, to standard error.
void famine_print_place(void);
