// Editable NBT. A tree starts as a view of checked bytes. A list or compound is expanded into nodes
// only when something looks inside it, so whatever is untouched is written back as one copy.
//
// NULL stands for an absent tag: every function accepts it, and treats a node of the wrong type
// like it. The first failure is remembered, and reported when the tree is checked or written.
#pragma once

#include "base/arena.h"
#include "codec/nbt.h"

typedef struct {
    arena_t arena;
    size_t bytes;
    int64_t steps_left; // so that the time taken grows no faster than the input
    cr_status status;
    const char *fault;
} nbt_tree_t;

typedef struct nbt_node nbt_node_t;

struct nbt_node {
    nbt_t tag; // its payload is NULL once it has been expanded
    nbt_tree_t *tree;
    nbt_node_t *first, *last;
    nbt_node_t *previous, *next;
};

// The tree points into the compound. Free it even if this gives NULL.
nbt_node_t *nbt_tree_open(nbt_tree_t *tree, nbt_t compound);
void nbt_tree_free(nbt_tree_t *tree);
void nbt_tree_note_no_memory(nbt_tree_t *tree);

// False if anything has failed since the tree was opened.
bool nbt_tree_check(const nbt_tree_t *tree, cr_error *error);

// Appends the node's payload. In a list of several types, each item that is not a compound is
// wrapped in one, under an empty name, as Minecraft does since 1.21.5.
bool nbt_tree_write(const nbt_tree_t *tree, const nbt_node_t *node, buffer_t *out, cr_error *error);

// Text that lasts as long as the tree. It is empty after a failure.
text_t nbt_tree_join(nbt_tree_t *tree, const char *head, text_t middle, const char *tail);

static inline bool node_is(const nbt_node_t *node, nbt_type_t type) {
    return node && node->tag.type == type;
}

static inline bool node_is_integer(const nbt_node_t *node) {
    return node && node->tag.type >= NBT_BYTE && node->tag.type <= NBT_LONG;
}

nbt_node_t *node_first(nbt_node_t *list_or_compound);
nbt_node_t *node_find(nbt_node_t *compound, text_t name);
int64_t node_integer(const nbt_node_t *node, int64_t fallback);
text_t node_text(const nbt_node_t *node);

static inline nbt_node_t *node_get(nbt_node_t *compound, const char *name) {
    return node_find(compound, text_of(name));
}

// The body may remove the child, or move it elsewhere.
#define FOR_EACH_NODE(child, parent) \
    for (nbt_node_t * (child) = node_first(parent), *child##_next = NULL; \
         (child) && (child##_next = (child)->next, true); (child) = child##_next)

// These detach a child, and return it.
nbt_node_t *node_remove(nbt_node_t *parent, nbt_node_t *child);
nbt_node_t *node_take(nbt_node_t *compound, const char *name);

// The rest add a child, and return it. In a compound it replaces any other of its name. In a list
// it comes last, and the name is ignored. Names are not copied.
nbt_node_t *node_put_as(nbt_node_t *parent, text_t name, nbt_node_t *detached);

static inline nbt_node_t *node_put(nbt_node_t *parent, const char *name, nbt_node_t *detached) {
    return node_put_as(parent, text_of(name), detached);
}

nbt_node_t *node_put_empty(nbt_node_t *parent, const char *name, nbt_type_t list_or_compound);
nbt_node_t *node_put_view(nbt_node_t *parent, const char *name, nbt_t tag); // points into the tag
nbt_node_t *node_put_integer(nbt_node_t *parent, const char *name, nbt_type_t type, int64_t value);
nbt_node_t *node_put_real(nbt_node_t *parent, const char *name, nbt_type_t type, double value);
nbt_node_t *node_put_text(nbt_node_t *parent, const char *name, text_t value);
nbt_node_t *node_put_ints(nbt_node_t *parent, const char *name, const int32_t *values, int count);

// The list or compound of that name, which is added if there is none.
nbt_node_t *node_ensure(nbt_node_t *compound, const char *name, nbt_type_t type);

static inline nbt_node_t *node_move(nbt_node_t *from, const char *name, nbt_node_t *to,
                                    const char *new_name) {
    return node_put(to, new_name, node_take(from, name));
}

static inline nbt_node_t *node_rename(nbt_node_t *compound, const char *name,
                                      const char *new_name) {
    return node_move(compound, name, compound, new_name);
}

// A detached list or compound in the same tree as another node.
nbt_node_t *node_create(const nbt_node_t *relative, nbt_type_t list_or_compound);

// These change a node's value, and leave its name and place. `value` must not be used afterwards.
void node_assign(nbt_node_t *node, const nbt_node_t *value);
void node_assign_text(nbt_node_t *node, text_t value);

// Makes the node a compound, whose one child has the value that it had.
void node_wrap(nbt_node_t *node, const char *child_name);
