#include "block/behaviour.h"

bool behaviour_has_key(text_t key) { return text_equals(key, "behaviour"); }

bool behaviour_read(const lineage_t *lineage, arena_t *arena, block_t *block, cr_error *error) {
    (void)lineage, (void)arena, (void)error;
    block->behaviour = NULL;
    return true;
}

bool behaviours_link(registry_t *registry, findings_t *findings, cr_error *error) {
    (void)registry, (void)findings, (void)error;
    return true;
}
