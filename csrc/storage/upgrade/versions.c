#include "storage/upgrade/versions.h"

#include "base/numbers.h"

#define RELEASE(version, name) \
    { version, name, name " (a snapshot)" }

static const struct {
    int version;
    const char *name, *snapshot_name;
} RELEASES[] = {
    RELEASE(169, "1.9"),     RELEASE(175, "1.9.1"),    RELEASE(176, "1.9.2"),
    RELEASE(183, "1.9.3"),   RELEASE(184, "1.9.4"),    RELEASE(510, "1.10"),
    RELEASE(511, "1.10.1"),  RELEASE(512, "1.10.2"),   RELEASE(819, "1.11"),
    RELEASE(921, "1.11.1"),  RELEASE(922, "1.11.2"),   RELEASE(1139, "1.12"),
    RELEASE(1241, "1.12.1"), RELEASE(1343, "1.12.2"),  RELEASE(1519, "1.13"),
    RELEASE(1628, "1.13.1"), RELEASE(1631, "1.13.2"),  RELEASE(1952, "1.14"),
    RELEASE(1957, "1.14.1"), RELEASE(1963, "1.14.2"),  RELEASE(1968, "1.14.3"),
    RELEASE(1976, "1.14.4"), RELEASE(2225, "1.15"),    RELEASE(2227, "1.15.1"),
    RELEASE(2230, "1.15.2"), RELEASE(2566, "1.16"),    RELEASE(2567, "1.16.1"),
    RELEASE(2578, "1.16.2"), RELEASE(2580, "1.16.3"),  RELEASE(2584, "1.16.4"),
    RELEASE(2586, "1.16.5"), RELEASE(2724, "1.17"),    RELEASE(2730, "1.17.1"),
    RELEASE(2860, "1.18"),   RELEASE(2865, "1.18.1"),  RELEASE(2975, "1.18.2"),
    RELEASE(3105, "1.19"),   RELEASE(3117, "1.19.1"),  RELEASE(3120, "1.19.2"),
    RELEASE(3218, "1.19.3"), RELEASE(3337, "1.19.4"),  RELEASE(3463, "1.20"),
    RELEASE(3465, "1.20.1"), RELEASE(3578, "1.20.2"),  RELEASE(3698, "1.20.3"),
    RELEASE(3700, "1.20.4"), RELEASE(3837, "1.20.5"),  RELEASE(3839, "1.20.6"),
    RELEASE(3953, "1.21"),   RELEASE(3955, "1.21.1"),  RELEASE(4080, "1.21.2"),
    RELEASE(4082, "1.21.3"), RELEASE(4189, "1.21.4"),  RELEASE(4325, "1.21.5"),
    RELEASE(4435, "1.21.6"), RELEASE(4438, "1.21.7"),  RELEASE(4440, "1.21.8"),
    RELEASE(4554, "1.21.9"), RELEASE(4556, "1.21.10"), RELEASE(4671, "1.21.11"),
    RELEASE(4786, "26.1"),   RELEASE(4788, "26.1.1"),  RELEASE(4790, "26.1.2"),
    RELEASE(4903, "26.2"),   RELEASE(5023, "26.3"),
};

const char *release_name(int data_version) {
    if (data_version <= 0) return "1.8 or earlier";
    for (int i = 0; i < COUNT_OF(RELEASES); i++) {
        if (data_version == RELEASES[i].version) return RELEASES[i].name;
        if (data_version < RELEASES[i].version) return RELEASES[i].snapshot_name;
    }
    return "after 26.3";
}
