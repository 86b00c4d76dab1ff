// How long a new world with the built-in pack takes to be ready.
#pragma once

// Prints the wall-clock time without models, with all of them baked, and of a survey.
void time_start_up(void);
