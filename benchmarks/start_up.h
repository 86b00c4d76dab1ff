// How long a new world with the built-in pack takes to be ready.
#pragma once

// Prints the wall-clock time without models, and with all of them baked.
void time_start_up(void);
