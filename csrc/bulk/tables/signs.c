// The table of signs, with their text made plain.
#include "storage/upgrade/signs.h"
#include "base/numbers.h"
#include "bulk/tables/scan.h"
#include "bulk/tables/tables.h"
#include "codec/nbt_inline.h"
#include "storage/anvil/block_entities.h"
#include "storage/anvil/column_survey.h"
#include "storage/upgrade/plain_text.h"
#include "storage/upgrade/versions.h"

static const column_def_t COLUMNS[] = {{"x", CR_COLUMN_INT32},
                                       {"y", CR_COLUMN_INT32},
                                       {"z", CR_COLUMN_INT32},
                                       {"front", CR_COLUMN_TEXT},
                                       {"back", CR_COLUMN_TEXT}};

static bool add_text(scanner_t *scanner, const nbt_t lines[SIGN_LINES], int version, int *index,
                     cr_error *error) {
    buffer_t *text = &scanner->scratch;
    text->size = 0;
    for (int i = 0; i < SIGN_LINES; i++) {
        if (i > 0) buffer_append(text, "\n", 1);
        if (!put_plain_line(lines[i], version, text, error)) return false;
    }
    if (text->failed) return fail_no_memory(error);
    *index = rows_add_text(&scanner->rows, buffer_text(text));
    return true;
}

// Since 1.20, each side has a list of messages. Most repeat an earlier side, if only a blank one,
// so those in JSON are cached under their bytes.
ALWAYS_INLINE bool add_side(scanner_t *scanner, nbt_t side, int version, int *index,
                            cr_error *error) {
    int uncached = NO_TEXT;
    int *text = &uncached;
    if (side.type == NBT_COMPOUND && version < VERSION_1_21_5) {
        const text_t bytes = {(const char *)side.payload, (size_t)(side.end - side.payload)};
        text = allocated(scanner_cached_text(scanner, bytes), error);
        if (!text) return false;
    }
    if (*text == NO_TEXT) {
        nbt_t lines[SIGN_LINES];
        nbt_cursor_t cursor = nbt_children(nbt_find(side, "messages"));
        for (int i = 0; i < SIGN_LINES; i++) nbt_next(&cursor, &lines[i]);
        if (!add_text(scanner, lines, version, text, error)) return false;
    }
    *index = *text;
    return true;
}

static bool is_sign_id(text_t id) {
    text_take_prefix(&id, "minecraft:");
    return text_equals(id, "sign") || text_equals(id, "hanging_sign") || text_equals(id, "Sign");
}

// A mod's sign is known by its tags.
ALWAYS_INLINE bool add_sign(scanner_t *scanner, const scanned_chunk_t *chunk, nbt_t entity,
                            int version, cr_error *error) {
    enum {
        TAG_ID = AXIS_COUNT,
        TAG_FRONT,
        TAG_BACK,
        TAG_LINES,
        TAG_COUNT = TAG_LINES + SIGN_LINES
    };
    static const text_t NAMES[TAG_COUNT] = {TEXT_LITERAL("x"),          TEXT_LITERAL("y"),
                                            TEXT_LITERAL("z"),          TEXT_LITERAL("id"),
                                            TEXT_LITERAL("front_text"), TEXT_LITERAL("back_text"),
                                            TEXT_LITERAL("Text1"),      TEXT_LITERAL("Text2"),
                                            TEXT_LITERAL("Text3"),      TEXT_LITERAL("Text4")};
    nbt_t tags[TAG_COUNT];
    nbt_find_each_inline(entity, NAMES, TAG_COUNT, tags);
    const bool has_text = tags[TAG_FRONT].type || tags[TAG_LINES].type;
    if (!has_text && !is_sign_id(nbt_string_inline(tags[TAG_ID]))) return true;
    block_pos_t at;
    if (!position_from_tags(tags, &at) || !scan_contains_block(scanner, chunk, at)) return true;

    int front = 0;
    int back = 0;
    const bool has_front = tags[TAG_FRONT].type
                               ? add_side(scanner, tags[TAG_FRONT], version, &front, error)
                               : add_text(scanner, &tags[TAG_LINES], version, &front, error);
    if (!has_front || !add_side(scanner, tags[TAG_BACK], version, &back, error)) return false;
    rows_add(&scanner->rows, (field_t[]){{at.x}, {at.y}, {at.z}, {front}, {back}});
    return true;
}

static bool add_signs(scanner_t *scanner, const scanned_chunk_t *chunk, nbt_cursor_t entities,
                      int version, cr_error *error) {
    for (;;) {
        const nbt_t entity = nbt_take_child(&entities);
        if (entity.type == NBT_END) return true;
        if (!add_sign(scanner, chunk, entity, version, error)) return false;
    }
}

// A sign that has just been placed gets its block entity only when it is saved.
static bool add_new_signs(scanner_t *scanner, const scanned_chunk_t *chunk, cr_error *error) {
    column_survey_t survey;
    if (!column_survey(&survey, scanner->world->registry, chunk->column, error)) return false;
    buffer_t missing = {0};
    int count = 0;
    column_put_missing_entities(&survey, chunk->position, scanner->world->extent, &missing, &count);
    const bool ok = missing.failed ? fail_no_memory(error)
                                   : add_signs(scanner, chunk, nbt_compounds_in(&missing),
                                               survey.version, error);
    buffer_free(&missing);
    return ok;
}

static bool read_signs(scanner_t *scanner, const scanned_chunk_t *chunk, cr_error *error) {
    int version = 0;
    const nbt_t entities = scanned_block_entities(chunk, &version);
    if (!add_signs(scanner, chunk, nbt_children(entities), version, error)) return false;
    return !chunk->column || add_new_signs(scanner, chunk, error);
}

bool table_of_signs(world_t *world, const cr_cells *cells, cr_table *table, cr_error *error) {
    const table_def_t def = {COLUMNS, COUNT_OF(COLUMNS), .read = read_signs};
    return scan_table(world, cells, &def, table, error);
}
