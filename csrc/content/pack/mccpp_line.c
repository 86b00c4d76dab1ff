#include "content/pack/mccpp_line.h"

#include "base/ascii.h"
#include "base/numbers.h"

#define BIT(face) (1 << FACE_##face)

// Whatever their order on the line, later entries here win.
static const struct {
    const char *name;
    int faces;
} SIDES[] = {
    {"all", (1 << FACE_COUNT) - 1},
    {"sides", BIT(NORTH) | BIT(SOUTH) | BIT(WEST) | BIT(EAST)},
    {"x", BIT(WEST) | BIT(EAST)},
    {"y", BIT(DOWN) | BIT(UP)},
    {"z", BIT(NORTH) | BIT(SOUTH)},
    {"right", BIT(EAST)},
    {"left", BIT(WEST)},
    {"top", BIT(UP)},
    {"bottom", BIT(DOWN)},
    {"front", BIT(SOUTH)},
    {"back", BIT(NORTH)},
};

typedef struct {
    text_t name, model, same_as;
    text_t sides[COUNT_OF(SIDES)];
} fields_t;

// Removes and returns the text up to the first comma that is not in quotes.
static text_t take_field(text_t *rest) {
    size_t length = 0;
    bool is_quoted = false;
    for (; length < rest->length; length++) {
        if (rest->data[length] == ',' && !is_quoted) break;
        if (rest->data[length] == '"') is_quoted = !is_quoted;
    }
    const text_t field = {rest->data, length};
    if (length < rest->length) length++; // the comma
    *rest = (text_t){rest->data + length, rest->length - length};
    return text_trim(field);
}

static text_t *field_for_key(fields_t *fields, text_t key) {
    if (text_equals(key, "name")) return &fields->name;
    if (text_equals(key, "model")) return &fields->model;
    if (text_equals(key, "sameas")) return &fields->same_as;
    if (!text_take_prefix(&key, "texture.")) return NULL;
    for (int i = 0; i < COUNT_OF(SIDES); i++)
        if (text_equals(key, SIDES[i].name)) return &fields->sides[i];
    return NULL;
}

static bool read_field(text_t field, fields_t *fields, cr_error *error) {
    text_t key = {field.data, 0};
    while (key.length < field.length && !ascii_is_space(key.data[key.length])) key.length++;
    text_t *value = field_for_key(fields, key);
    if (!value) return fail(error, CR_DAMAGED, "'%.*s' is not a key", TEXT_ARGS(key));
    *value = text_trim((text_t){field.data + key.length, field.length - key.length});
    if (text_take_prefix(value, "\"") && !text_take_suffix(value, "\""))
        return fail(error, CR_DAMAGED, "a quote is not closed");
    if (value->length <= 0) return fail(error, CR_DAMAGED, "'%.*s' has no value", TEXT_ARGS(key));
    return true;
}

static bool read_id(text_t text, int *id, cr_error *error) {
    int64_t number = 0;
    if (!text_to_integer(text, 10, &number) || number < 1 || number >= MCCPP_ID_LIMIT)
        return fail(error, CR_DAMAGED, "expected a block's id, from 1 to %d, not '%.*s'",
                    MCCPP_ID_LIMIT - 1, min_int((int)text.length, 40), text.data);
    *id = (int)number;
    return true;
}

static void apply_fields(mccpp_block_t *block, fields_t fields) {
    text_take_prefix(&fields.model, "models.");
    if (fields.name.length) block->name = fields.name;
    if (fields.model.length) block->model = fields.model;
    for (int i = 0; i < COUNT_OF(SIDES); i++)
        for (int face = 0; fields.sides[i].length && face < FACE_COUNT; face++)
            if (SIDES[i].faces >> face & 1) block->textures[face] = fields.sides[i];
}

bool mccpp_read_line(text_t text, int line, mccpp_block_t blocks[MCCPP_ID_LIMIT], int *id,
                     cr_error *error) {
    fields_t fields = {0};
    if (!read_id(text_split(&text, ':'), id, error)) return false;
    if (blocks[*id].line)
        return fail(error, CR_DAMAGED, "id %d is defined already, on line %d", *id,
                    blocks[*id].line);
    while (text_trim(text).length > 0)
        if (!read_field(take_field(&text), &fields, error)) return false;

    mccpp_block_t block = {.name = text_of("block"), .model = text_of("cube")};
    if (fields.same_as.length) {
        int other = 0;
        if (!read_id(fields.same_as, &other, error)) return false;
        if (!blocks[other].line)
            return fail(error, CR_DAMAGED, "sameas %d: no earlier line defines it", other);
        block = blocks[other];
    }
    apply_fields(&block, fields);
    block.line = line;
    blocks[*id] = block;
    return true;
}
