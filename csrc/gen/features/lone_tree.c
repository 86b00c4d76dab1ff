#include "gen/features/lone_tree.h"

#include <string.h>

#include "gen/proto_chunk.h"

_Static_assert((int)LONE_TREE_TRUNK_AT == TREE_REACH && (int)LONE_TREE_HEIGHT > TALLEST_TREE,
               "every tree must fit");

bool lone_tree_build(const generator_t *generator, const char *name, uint64_t seed,
                     lone_tree_t *tree) {
    const table_t *trees = &generator->settings.trees;
    int index = 0;
    while (index < trees->count && strcmp(trees->names[index], name) != 0) index++;
    if (index == trees->count) return false;
    memset(tree, 0, sizeof *tree);
    const proto_chunk_t proto = {
        .generator = generator, .top = LONE_TREE_HEIGHT, .cells = (state_t *)tree->cells};
    grow_tree(&proto, &(tree_t){.def = (const tree_def_t *)trees->entries + index,
                                .x = LONE_TREE_TRUNK_AT,
                                .z = LONE_TREE_TRUNK_AT,
                                .seed = seed});
    return true;
}
