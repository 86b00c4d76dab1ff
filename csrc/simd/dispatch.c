#include "simd/dispatch.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { UNDECIDED = -1, SCALAR };

// Each version needs all that the one before it does, so a processor runs the first so many.
#if defined __x86_64__
static const char *const NAMES[] = {"scalar", "sse4.1", "avx2", "avx512"};

#define HAS(feature) (__builtin_cpu_supports(feature) != 0)

// The first processors with AVX-512 lack VBMI2, and slow their clock for the rest. They use AVX2.
static int runnable_count(void) {
    const bool has_sse41 = HAS("sse4.1");
    const bool has_avx2 = has_sse41 && HAS("avx2") && HAS("bmi") && HAS("bmi2") && HAS("popcnt");
    const bool has_avx512 = has_avx2 && HAS("avx512vl") && HAS("avx512bw") && HAS("avx512dq") &&
                            HAS("avx512vbmi") && HAS("avx512vbmi2");
    return 1 + has_sse41 + has_avx2 + has_avx512;
}
#elif defined __aarch64__
static const char *const NAMES[] = {"scalar", "neon"};
static int runnable_count(void) { return COUNT_OF(NAMES); }
#else
static const char *const NAMES[] = {"scalar"};
static int runnable_count(void) { return COUNT_OF(NAMES); }
#endif

static atomic_int choice = UNDECIDED;

const char *cpu_runnable_kernels(int version) {
    assert(version >= 0);
    return version < runnable_count() ? NAMES[version] : NULL;
}

// UNDECIDED if there is no such version here.
static int find_version(const char *name) {
    for (int version = 0; version < runnable_count(); version++)
        if (!strcmp(name, NAMES[version])) return version;
    return UNDECIDED;
}

static bool check_name(const char *name, cr_error *error) {
    if (find_version(name) != UNDECIDED) return true;
    char list[64] = "";
    for (int version = 0; version < runnable_count(); version++) {
        const size_t used = strlen(list);
        (void)snprintf(list + used, sizeof list - used, "%s%s", used ? ", " : "", NAMES[version]);
    }
    return fail(error, CR_BAD_ARGUMENT, "no '%s' kernels on this machine: it runs %s", name, list);
}

static const char *requested_name(void) {
    const char *name = getenv("CRATON_SIMD");
    return name && name[0] ? name : NAMES[runnable_count() - 1];
}

int cpu_kernel_version(void) {
    if (choice == UNDECIDED) choice = max_int(find_version(requested_name()), SCALAR);
    return choice;
}

const char *cpu_kernel_name(void) { return NAMES[cpu_kernel_version()]; }

bool cpu_uses_vector(void) { return cpu_kernel_version() != SCALAR; }

bool cpu_select_kernels(const char *name, cr_error *error) {
    if (!check_name(name, error)) return false;
    choice = find_version(name);
    return true;
}

bool cpu_check_environment(cr_error *error) {
    if (!check_name(requested_name(), error)) return fail_within(error, "CRATON_SIMD");
    return true;
}
