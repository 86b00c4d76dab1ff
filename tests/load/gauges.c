#include "gauges.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

#include "os/system.h"

void must(bool ok, const cr_error *error) {
    if (ok) return;
    fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

static int entries_in(const char *folder) {
    arena_t arena = {0};
    name_list_t names = {0};
    cr_error error;
    must(folder_list(folder, &arena, &names, &error), &error);
    free(names.items);
    arena_free(&arena);
    return names.count;
}

void print_gauges(int gl_objects, int gl_programs) {
    malloc_trim(0); // the game has malloc keep freed pages, which are no leak
    const struct mallinfo2 heap = mallinfo2();
    printf("{\"heap\": %zu, \"resident\": %zu, \"files\": %d, \"threads\": %d, \"gl\": %d, "
           "\"programs\": %d}\n",
           heap.uordblks + heap.hblkhd, system_memory_bytes(), entries_in("/proc/self/fd"),
           entries_in("/proc/self/task"), gl_objects, gl_programs);
    fflush(stdout);
}
