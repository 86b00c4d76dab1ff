#include "storage/damage.h"

#include <stdlib.h>

bool damages_add(damages_t *damages, const char *file, const chunk_pos_t *chunk,
                 const cr_error *cause) {
    if (!is_tolerable(cause)) return false;
    const text_t message = text_of(cause->message);
    if (name_map_get(&damages->seen, message) != MAP_ABSENT) return true;
    const damage_t damage = {
        .file = arena_string(&damages->arena, text_of(file)),
        .message = arena_string(&damages->arena, message),
        .status = cause->status,
        .has_chunk = chunk != NULL,
        .chunk = chunk ? *chunk : (chunk_pos_t){0},
    };
    if (!damage.file) return false;
    if (!damage.message) return false;
    if (!array_push(&damages->list, damage)) return false;
    return name_map_put(&damages->seen, message, 0);
}

void damages_free(damages_t *damages) {
    free(damages->list.items);
    name_map_free(&damages->seen);
    arena_free(&damages->arena);
    *damages = (damages_t){0};
}
