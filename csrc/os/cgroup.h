// The limits that Linux's control groups, of version 1 or 2, put on this process: those of a
// container, a service or a batch job. Each is 0 if there is none.
#pragma once

#include <stdint.h>

int64_t cgroup_core_limit(void); // its quota of CPU time, rounded up to whole cores
int64_t cgroup_memory_limit(void);
