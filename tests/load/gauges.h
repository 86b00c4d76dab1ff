// What the programs of this folder share.
#pragma once

#include "craton/core.h"

// Exits with the error's message.
void must(bool ok, const cr_error *error);

// One line of JSON: the bytes on the heap and resident, the open files, the threads, and these.
void print_gauges(int gl_objects, int gl_programs);
