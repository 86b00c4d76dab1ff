// What the engine asks of the operating system, besides files and threads.
#pragma once

#include "os/file.h"

double system_seconds(void);        // monotonic
double system_thread_seconds(void); // of CPU time that the calling thread has used
size_t system_memory_bytes(void);   // resident now
size_t system_peak_memory_bytes(void);
uint64_t system_memory_limit(void); // of the machine, the container or the process
int64_t system_unix_seconds(void);
int64_t system_unix_microseconds(void);
int system_core_count(void); // that the process may use, within its quota of CPU time
int system_process_id(void);
int64_t system_random_seed(void);

// From now on, the calling thread gets little but the time that no other wants.
void system_make_thread_idle(void);

// Stops `free` from tidying the heap in bursts, which can cost a frame milliseconds. It affects the
// whole process, so the library leaves it to the game.
void system_steady_heap(void);

// The folder of shaders, data and the built-in pack: "assets" beside the binary that holds this
// code, be that the game or the library.
bool system_asset_folder(path_t *folder, cr_error *error);

// A leading ~ becomes the user's home folder. A shell leaves it as it is in quotes or after an =.
path_t system_expand_home(const char *path);

// Where the player's saves and screenshots live: CRATON_HOME, or the XDG data folder.
bool system_home_folder(path_t *folder, cr_error *error);
