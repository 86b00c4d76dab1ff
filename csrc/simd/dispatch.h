// The run-time choice among each kernel's versions: the scalar one, and the vector one as it is
// compiled for each instruction set.
//
//   add.h         typedef int add_t(int a, int b);
//                 add_t KERNEL_VERSIONS(add);
//   add_scalar.c  int add_scalar(int a, int b) {...}
//   add_vector.c  int VECTOR(add)(int a, int b) {...}
//   a caller      PICK_KERNEL(add)(1, 2)
#pragma once

#include "base/error.h"

// From slowest to fastest. CMakeLists.txt and dispatch.c list the same instruction sets.
#if defined __x86_64__
#define KERNEL_VERSIONS(name) name##_scalar, name##_sse41, name##_avx2, name##_avx512
#elif defined __aarch64__
#define KERNEL_VERSIONS(name) name##_scalar, name##_neon
#else
#define KERNEL_VERSIONS(name) name##_scalar
#endif

#define PICK_KERNEL(name) \
    ((__typeof__(name##_scalar) *const[]){KERNEL_VERSIONS(name)})[cpu_kernel_version()]

// The name of an external function of a *_vector.c file. The build compiles each such file once for
// each instruction set, which it names in INSTRUCTION_SET.
#define VECTOR(name) VECTOR_FOR(name, INSTRUCTION_SET)
#define VECTOR_FOR(name, set) VECTOR_PASTE(name, set)
#define VECTOR_PASTE(name, set) name##_##set

// An index into KERNEL_VERSIONS.
int cpu_kernel_version(void);
const char *cpu_kernel_name(void);
bool cpu_uses_vector(void);

// The name of each version that this processor can run, from slowest to fastest, and then NULL.
const char *cpu_runnable_kernels(int version);

bool cpu_select_kernels(const char *name, cr_error *error);

// Fails if CRATON_SIMD asks for kernels that cannot run here.
bool cpu_check_environment(cr_error *error);
