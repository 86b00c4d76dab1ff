#include "simd/dispatch.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { UNDECIDED, SCALAR, VECTOR };

static atomic_int choice;

#ifdef __aarch64__
#define VECTOR_NAME "neon"
#else
#define VECTOR_NAME "avx2"
#endif

static bool can_run_vector(void) {
#if defined CRATON_HAS_VECTOR && defined __aarch64__
    return true;
#elif defined CRATON_HAS_VECTOR
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}

static int parse_choice(const char *name) {
    if (!strcmp(name, "scalar")) return SCALAR;
    return !strcmp(name, VECTOR_NAME) && can_run_vector() ? VECTOR : UNDECIDED;
}

static bool check_name(const char *name, cr_error *error) {
    if (parse_choice(name) == UNDECIDED)
        return fail(error, CR_BAD_ARGUMENT, "no '%s' kernels on this machine: it runs scalar%s",
                    name, can_run_vector() ? " and " VECTOR_NAME : " only");
    return true;
}

static const char *requested_name(void) {
    const char *name = getenv("CRATON_SIMD");
    if (name && name[0]) return name;
    return can_run_vector() ? VECTOR_NAME : "scalar";
}

bool cpu_uses_vector(void) {
    if (choice == UNDECIDED) choice = parse_choice(requested_name()) == VECTOR ? VECTOR : SCALAR;
    return choice == VECTOR;
}

const char *cpu_kernel_name(void) { return cpu_uses_vector() ? VECTOR_NAME : "scalar"; }

bool cpu_select_kernels(const char *name, cr_error *error) {
    if (!check_name(name, error)) return false;
    choice = parse_choice(name);
    return true;
}

bool cpu_check_environment(cr_error *error) {
    if (!check_name(requested_name(), error)) return fail_within(error, "CRATON_SIMD");
    return true;
}
