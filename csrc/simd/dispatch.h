// The run-time choice between each kernel's scalar and vector versions.
#pragma once

#include "base/error.h"

// Files named *_vector.c are built, for AVX2 or NEON, only where CRATON_HAS_VECTOR is defined.
#ifdef CRATON_HAS_VECTOR
#define PICK_KERNEL(name) (cpu_uses_vector() ? name##_vector : name##_scalar)
#else
#define PICK_KERNEL(name) name##_scalar
#endif

bool cpu_uses_vector(void);
const char *cpu_kernel_name(void);
bool cpu_select_kernels(const char *name, cr_error *error);

// Fails if CRATON_SIMD asks for kernels that cannot run here.
bool cpu_check_environment(cr_error *error);
