// Changes one tag of a document, and leaves the document well formed.
#include <math.h>
#include <string.h>

#include "base/numbers.h"
#include "fuzz.h"

enum { GROWTH = 64, LONGEST_NAME = 255 };

typedef enum { ALTER, ALTER_AGAIN, DROP, REPEAT, RETYPE, RENAME, CHANGE_COUNT } change_t;

typedef struct {
    uint64_t random;
    byte_mutator_t *mutate_bytes;
    buffer_t *out;
} mutation_t;

static void put_number(buffer_t *out, int size, uint64_t value) {
    uint8_t *bytes = buffer_extend(out, (size_t)size);
    if (bytes) store_big_endian(bytes, size, value);
}

static void put_head(buffer_t *out, nbt_type_t type, text_t name) {
    put_number(out, 1, type);
    put_number(out, 2, name.length);
    buffer_append(out, name.data, name.length);
}

static int64_t odd_integer(mutation_t *mutation, int64_t old) {
    const int64_t power = INT64_C(1) << random_below(&mutation->random, 63);
    const int64_t small = random_below(&mutation->random, 33) - 16;
    const int64_t choices[] = {
        small,  (int64_t)((uint64_t)old + (uint64_t)small), power,     power - 1,
        -power, random_below(&mutation->random, 5000),      INT64_MIN, INT64_MAX};
    return choices[random_below(&mutation->random, COUNT_OF(choices))];
}

static void put_odd_real(mutation_t *mutation, nbt_t tag) {
    const double choices[] = {NAN, INFINITY, 3e38, -3e38, 1e-30, (double)odd_integer(mutation, 0)};
    const union {
        double value;
        uint64_t bits;
    } wide = {choices[random_below(&mutation->random, COUNT_OF(choices))]};
    const union {
        float value;
        uint32_t bits;
    } narrow = {(float)wide.value};
    put_number(mutation->out, nbt_element_size(tag.type),
               tag.type == NBT_DOUBLE ? wide.bits : narrow.bits);
}

// Of a string or an array. An array mostly keeps its length, which its readers check first.
static void put_odd_elements(mutation_t *mutation, nbt_t tag) {
    const bool is_string = tag.type == NBT_STRING;
    const size_t each = (size_t)nbt_element_size(tag.type);
    const size_t old = is_string ? nbt_string(tag).length : (size_t)nbt_count(tag) * each;
    buffer_t bytes = {0};
    buffer_append(&bytes, is_string ? (const void *)nbt_string(tag).data : nbt_array_bytes(tag),
                  old);
    expect(buffer_extend(&bytes, GROWTH), "there is memory");
    memset(bytes.data + old, 0, GROWTH);
    size_t size = mutation->mutate_bytes(bytes.data, old, bytes.size);
    if (!is_string && random_below(&mutation->random, 2)) size = old;
    const size_t count = is_string ? (uint16_t)size : size / each;
    put_number(mutation->out, is_string ? 2 : 4, count);
    buffer_append(mutation->out, bytes.data, count * each);
    buffer_free(&bytes);
}

static void put_empty(mutation_t *mutation, nbt_type_t type) {
    static const int SIZES[] = {0, 1, 2, 4, 8, 4, 8, 4, 2, 5, 1, 4, 4};
    put_number(mutation->out, SIZES[type], 0);
}

static void put_altered(mutation_t *mutation, nbt_t tag);

// Gives the number of tags that it became. An item of a list has no head.
static int put_changed(mutation_t *mutation, nbt_t tag, bool has_head) {
    const bool is_branch = tag.type == NBT_LIST || tag.type == NBT_COMPOUND;
    change_t change = random_below(&mutation->random, CHANGE_COUNT);
    if ((is_branch && random_below(&mutation->random, 4)) || (!has_head && change >= RETYPE))
        change = ALTER;
    const int copies = change == DROP ? 0 : change == REPEAT ? 2 : 1;
    char name[LONGEST_NAME];
    if (change == RENAME && tag.name.length < sizeof name) {
        memcpy(name, tag.name.data, tag.name.length);
        tag.name =
            (text_t){name, mutation->mutate_bytes((uint8_t *)name, tag.name.length, sizeof name)};
    }
    if (change == RETYPE) tag.type = 1 + random_below(&mutation->random, NBT_LONG_ARRAY);
    for (int i = 0; i < copies; i++) {
        if (has_head) put_head(mutation->out, tag.type, tag.name);
        if (change == RETYPE) put_empty(mutation, tag.type);
        else if (change <= ALTER_AGAIN) put_altered(mutation, tag);
        else nbt_put_payload(mutation->out, tag);
    }
    return copies;
}

static void put_altered_children(mutation_t *mutation, nbt_t parent) {
    buffer_t *out = mutation->out;
    const bool is_list = parent.type == NBT_LIST;
    int count = 0;
    nbt_t child;
    for (nbt_cursor_t cursor = nbt_children(parent); nbt_next(&cursor, &child);) count++;
    const int chosen = random_below(&mutation->random, count);
    const size_t count_at = out->size + 1;
    if (is_list) buffer_append(out, parent.payload, 1 + sizeof(uint32_t));
    int index = 0;
    for (nbt_cursor_t cursor = nbt_children(parent); nbt_next(&cursor, &child); index++) {
        if (index == chosen) count += put_changed(mutation, child, !is_list) - 1;
        else if (is_list) nbt_put_payload(out, child);
        else nbt_put_copy(out, child);
    }
    if (is_list) store_big_endian(out->data + count_at, sizeof(uint32_t), (uint64_t)count);
    else nbt_end_compound(out);
}

static void put_altered(mutation_t *mutation, nbt_t tag) {
    if (tag.type <= NBT_LONG)
        put_number(mutation->out, nbt_element_size(tag.type),
                   (uint64_t)odd_integer(mutation, nbt_integer(tag, 0)));
    else if (tag.type <= NBT_DOUBLE) put_odd_real(mutation, tag);
    else if (tag.type == NBT_LIST || tag.type == NBT_COMPOUND) put_altered_children(mutation, tag);
    else put_odd_elements(mutation, tag);
}

void mutate_nbt(nbt_t root, uint64_t seed, byte_mutator_t *mutate_bytes, buffer_t *out) {
    put_head(out, root.type, root.name);
    put_altered(&(mutation_t){hash_mix(seed), mutate_bytes, out}, root);
}
