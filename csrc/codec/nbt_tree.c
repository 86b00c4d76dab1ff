#include "codec/nbt_tree.h"

#include <assert.h>
#include <string.h>

enum {
    MEMORY_LIMIT = 128 * 1024 * 1024,
    STEPS_FOR_EACH_BYTE = 256,
    STEPS_FOR_ANY_SIZE = 65536,
    WRITTEN_DEPTH_LIMIT = 500, // which leaves room for the chunk or file around it
};

static void record_failure(nbt_tree_t *tree, cr_status status, const char *fault) {
    if (tree->status != CR_OK) return;
    tree->status = status;
    tree->fault = fault;
}

void nbt_tree_note_no_memory(nbt_tree_t *tree) {
    record_failure(tree, CR_NO_MEMORY, "out of memory");
}

bool nbt_tree_check(const nbt_tree_t *tree, cr_error *error) {
    if (tree->status != CR_OK) return fail(error, tree->status, "%s", tree->fault);
    return true;
}

static bool charge_steps(nbt_tree_t *tree, int64_t steps) {
    tree->steps_left -= steps;
    if (tree->steps_left < 0)
        record_failure(tree, CR_UNSUPPORTED, "its tags are too many to upgrade");
    return tree->status == CR_OK;
}

static void *allocate(nbt_tree_t *tree, size_t size) {
    tree->bytes += size;
    if (tree->bytes > MEMORY_LIMIT)
        record_failure(tree, CR_UNSUPPORTED, "upgrading its tags would take over 128 MiB");
    if (tree->status != CR_OK) return NULL;
    void *memory = arena_alloc(&tree->arena, size);
    if (!memory) nbt_tree_note_no_memory(tree);
    return memory;
}

static nbt_node_t *create(nbt_tree_t *tree, nbt_t tag) {
    nbt_node_t *node = allocate(tree, sizeof *node);
    if (node) *node = (nbt_node_t){.tag = tag, .tree = tree};
    return node;
}

nbt_node_t *nbt_tree_open(nbt_tree_t *tree, nbt_t compound) {
    const int64_t size = compound.end - compound.payload;
    *tree = (nbt_tree_t){.steps_left = STEPS_FOR_ANY_SIZE + STEPS_FOR_EACH_BYTE * size};
    return create(tree, compound);
}

void nbt_tree_free(nbt_tree_t *tree) { arena_free(&tree->arena); }

text_t nbt_tree_join(nbt_tree_t *tree, const char *head, text_t middle, const char *tail) {
    const size_t length = strlen(head) + middle.length + strlen(tail);
    char *joined = allocate(tree, length + 1);
    if (!joined) return text_of("");
    memcpy(joined, head, strlen(head) + 1);
    if (middle.length > 0) memcpy(joined + strlen(head), middle.data, middle.length);
    memcpy(joined + length - strlen(tail), tail, strlen(tail) + 1);
    return (text_t){joined, length};
}

static void append(nbt_node_t *parent, nbt_node_t *child) {
    child->previous = parent->last;
    child->next = NULL;
    if (parent->last) parent->last->next = child;
    else parent->first = child;
    parent->last = child;
}

// Creates the child nodes of a list or a compound, unless it has them. False for any other node.
static bool expand(nbt_node_t *node) {
    if (!node_is(node, NBT_LIST) && !node_is(node, NBT_COMPOUND)) return false;
    const nbt_t whole = node->tag;
    if (!whole.payload) return true;
    if (!charge_steps(node->tree, (whole.end - whole.payload) / 4)) return false;
    node->tag = (nbt_t){.type = whole.type, .name = whole.name};
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(whole); nbt_next(&cursor, &tag);) {
        nbt_node_t *child = create(node->tree, tag);
        if (!child) return false;
        append(node, child);
    }
    return true;
}

nbt_node_t *node_first(nbt_node_t *list_or_compound) {
    return expand(list_or_compound) ? list_or_compound->first : NULL;
}

nbt_node_t *node_find(nbt_node_t *compound, text_t name) {
    if (!node_is(compound, NBT_COMPOUND)) return NULL;
    for (nbt_node_t *child = node_first(compound); child; child = child->next) {
        if (!charge_steps(compound->tree, 1)) return NULL;
        if (child->tag.name.length == name.length && !text_compare(child->tag.name, name))
            return child;
    }
    return NULL;
}

int64_t node_integer(const nbt_node_t *node, int64_t fallback) {
    return node ? nbt_integer(node->tag, fallback) : fallback;
}

text_t node_text(const nbt_node_t *node) { return node ? nbt_string(node->tag) : text_of(""); }

nbt_node_t *node_remove(nbt_node_t *parent, nbt_node_t *child) {
    if (!parent || !child) return NULL;
    assert(child->previous || parent->first == child);
    if (child->previous) child->previous->next = child->next;
    else parent->first = child->next;
    if (child->next) child->next->previous = child->previous;
    else parent->last = child->previous;
    child->previous = child->next = NULL;
    return child;
}

nbt_node_t *node_take(nbt_node_t *compound, const char *name) {
    return node_remove(compound, node_get(compound, name));
}

nbt_node_t *node_put_as(nbt_node_t *parent, text_t name, nbt_node_t *detached) {
    if (!detached || !expand(parent)) return NULL;
    node_remove(parent, node_find(parent, name));
    detached->tag.name = name;
    append(parent, detached);
    return detached;
}

nbt_node_t *node_create(const nbt_node_t *relative, nbt_type_t list_or_compound) {
    assert(list_or_compound == NBT_LIST || list_or_compound == NBT_COMPOUND);
    return relative ? create(relative->tree, (nbt_t){.type = list_or_compound}) : NULL;
}

nbt_node_t *node_put_empty(nbt_node_t *parent, const char *name, nbt_type_t list_or_compound) {
    return node_put(parent, name, node_create(parent, list_or_compound));
}

nbt_node_t *node_ensure(nbt_node_t *compound, const char *name, nbt_type_t type) {
    nbt_node_t *found = node_get(compound, name);
    return node_is(found, type) ? found : node_put_empty(compound, name, type);
}

// A detached node of `size` bytes, of which the first `head_size` are a big-endian number.
static nbt_node_t *create_value(const nbt_node_t *relative, nbt_type_t type, size_t size,
                                int head_size, uint64_t head) {
    uint8_t *bytes = relative ? allocate(relative->tree, size) : NULL;
    if (!bytes) return NULL;
    store_big_endian(bytes, head_size, head);
    return create(relative->tree, (nbt_t){.type = type, .payload = bytes, .end = bytes + size});
}

nbt_node_t *node_put_integer(nbt_node_t *parent, const char *name, nbt_type_t type, int64_t value) {
    const int size = nbt_element_size(type);
    return node_put(parent, name, create_value(parent, type, (size_t)size, size, (uint64_t)value));
}

nbt_node_t *node_put_real(nbt_node_t *parent, const char *name, nbt_type_t type, double value) {
    int64_t wide_bits = 0;
    memcpy(&wide_bits, &value, sizeof wide_bits);
    if (type == NBT_DOUBLE) return node_put_integer(parent, name, type, wide_bits);
    const float narrow = (float)value;
    int32_t bits = 0;
    memcpy(&bits, &narrow, sizeof bits);
    return node_put_integer(parent, name, type, bits);
}

static nbt_node_t *create_text(const nbt_node_t *relative, text_t value) {
    if (relative && value.length > UINT16_MAX)
        record_failure(relative->tree, CR_UNSUPPORTED, "upgraded, a text would pass 65,535 bytes");
    const int head = sizeof(uint16_t);
    nbt_node_t *node = create_value(relative, NBT_STRING, head + value.length, head, value.length);
    if (node && value.length > 0)
        memcpy((uint8_t *)node->tag.payload + head, value.data, value.length);
    return node;
}

nbt_node_t *node_put_view(nbt_node_t *parent, const char *name, nbt_t tag) {
    return parent ? node_put(parent, name, create(parent->tree, tag)) : NULL;
}

nbt_node_t *node_put_text(nbt_node_t *parent, const char *name, text_t value) {
    return node_put(parent, name, create_text(parent, value));
}

nbt_node_t *node_put_ints(nbt_node_t *parent, const char *name, const int32_t *values, int count) {
    const int size = sizeof *values;
    nbt_node_t *node =
        create_value(parent, NBT_INT_ARRAY, (size_t)size * (count + 1), size, (uint64_t)count);
    for (int i = 0; node && i < count; i++)
        store_big_endian((uint8_t *)node->tag.payload + size * (i + 1), size, (uint32_t)values[i]);
    return node_put(parent, name, node);
}

void node_assign(nbt_node_t *node, const nbt_node_t *value) {
    if (!node || !value) return;
    const text_t name = node->tag.name;
    node->tag = value->tag;
    node->tag.name = name;
    node->first = value->first;
    node->last = value->last;
}

void node_assign_text(nbt_node_t *node, text_t value) {
    node_assign(node, create_text(node, value));
}

void node_wrap(nbt_node_t *node, const char *child_name) {
    nbt_node_t *child = node_create(node, NBT_COMPOUND);
    node_assign(child, node);
    node_assign(node, node_create(node, NBT_COMPOUND));
    node_put(node, child_name, child);
}

static void write_payload(const nbt_node_t *node, buffer_t *out);

static void write_named(const nbt_node_t *node, text_t name, buffer_t *out) {
    nbt_put_header(out, node->tag.type, name);
    write_payload(node, out);
}

static void write_list(const nbt_node_t *list, buffer_t *out) {
    nbt_type_t type = list->first ? list->first->tag.type : NBT_END;
    int count = 0;
    for (const nbt_node_t *item = list->first; item; item = item->next, count++)
        if (item->tag.type != type) type = NBT_COMPOUND;
    nbt_begin_list(out, NULL, type, count);
    for (const nbt_node_t *item = list->first; item; item = item->next) {
        if (item->tag.type == type) {
            write_payload(item, out);
        } else {
            write_named(item, text_of(""), out);
            nbt_end_compound(out);
        }
    }
}

static void write_payload(const nbt_node_t *node, buffer_t *out) {
    if (node->tag.payload) {
        nbt_put_payload(out, node->tag);
    } else if (node->tag.type == NBT_LIST) {
        write_list(node, out);
    } else {
        for (const nbt_node_t *child = node->first; child; child = child->next)
            write_named(child, child->tag.name, out);
        nbt_end_compound(out);
    }
}

bool nbt_tree_write(const nbt_tree_t *tree, const nbt_node_t *node, buffer_t *out,
                    cr_error *error) {
    if (!nbt_tree_check(tree, error)) return false;
    const size_t start = out->size;
    write_payload(node, out);
    if (out->failed) return fail_no_memory(error);
    const nbt_t written = {node->tag.type, .payload = out->data + start,
                           .end = out->data + out->size};
    if (!nbt_nests_within(written, WRITTEN_DEPTH_LIMIT))
        return fail(error, CR_UNSUPPORTED, "upgraded, its tags would nest more than %d deep",
                    WRITTEN_DEPTH_LIMIT);
    return true;
}
