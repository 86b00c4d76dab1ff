// The table of entities, from wherever a chunk's are kept: see storage/anvil/entities.h.
#include "bulk/tables/entities.h"

#include "base/numbers.h"
#include "bulk/tables/scan.h"
#include "bulk/tables/tables.h"
#include "codec/nbt_values.h"
#include "storage/upgrade/lookup.h"

// A passenger is stored with its vehicle, and may sit over the border of their chunk.
enum { PASSENGER_MARGIN = 4 };

static const column_def_t COLUMNS[] = {{"id", CR_COLUMN_TEXT},
                                       {"x", CR_COLUMN_DOUBLE},
                                       {"y", CR_COLUMN_DOUBLE},
                                       {"z", CR_COLUMN_DOUBLE},
                                       {"nbt", CR_COLUMN_NBT}};

void read_entity_position(nbt_t list, double position[AXIS_COUNT]) {
    if (list.type != NBT_LIST || nbt_count(list) != AXIS_COUNT) return;
    nbt_cursor_t cursor = nbt_children(list);
    nbt_t number;
    for (int axis = 0; nbt_next(&cursor, &number); axis++) {
        const uint8_t *at = number.payload;
        if (number.type == NBT_DOUBLE || number.type == NBT_FLOAT)
            position[axis] = nbt_take_real(&at, number.type);
    }
}

// An entity at the top of a chunk's list, with all that ride it or that it rides.
typedef struct {
    scanner_t *scanner;
    int version;
    nbt_t outermost;
    int64_t offset; // of its copy among the rows' NBT, or -1 until a row needs that
} entity_stack_t;

static bool find_id(scanner_t *scanner, nbt_t entity, text_t id, int version, int *index,
                    cr_error *error) {
    int uncached = NO_TEXT;
    int *text = entity_id_depends_on_tags(id) ? &uncached : scanner_cached_text(scanner, id);
    if (!text) return fail_no_memory(error);
    if (*text == NO_TEXT) {
        if (!look_up_entity_id(entity, version, &scanner->scratch, error)) return false;
        *text = rows_add_text(&scanner->rows, buffer_text(&scanner->scratch));
    }
    *index = *text;
    return true;
}

// One with no position of its own is where its vehicle or rider is.
static bool add_entity(entity_stack_t *stack, nbt_t entity, const double around[AXIS_COUNT],
                       cr_error *error) {
    enum { TAG_ID, TAG_POSITION, TAG_PASSENGERS, TAG_MOUNT, TAG_COUNT };
    static const text_t NAMES[TAG_COUNT] = {TEXT_LITERAL("id"), TEXT_LITERAL("Pos"),
                                            TEXT_LITERAL("Passengers"), TEXT_LITERAL("Riding")};
    nbt_t tags[TAG_COUNT];
    nbt_find_each(entity, NAMES, TAG_COUNT, tags);
    const text_t id = nbt_string(tags[TAG_ID]);
    if (id.length == 0) return true;
    double at[AXIS_COUNT] = {around[AXIS_X], around[AXIS_Y], around[AXIS_Z]};
    read_entity_position(tags[TAG_POSITION], at);

    scanner_t *scanner = stack->scanner;
    if (scan_contains(scanner, at)) {
        int name = 0;
        if (!find_id(scanner, entity, id, stack->version, &name, error)) return false;
        if (stack->offset < 0) stack->offset = rows_add_nbt(&scanner->rows, stack->outermost);
        const int64_t offset = nbt_offset_in(stack->outermost, stack->offset, entity);
        rows_add(&scanner->rows, (field_t[]){{name},
                                             {.real = at[AXIS_X]},
                                             {.real = at[AXIS_Y]},
                                             {.real = at[AXIS_Z]},
                                             {offset}});
    }
    nbt_t passenger;
    for (nbt_cursor_t cursor = nbt_children(tags[TAG_PASSENGERS]); nbt_next(&cursor, &passenger);)
        if (!add_entity(stack, passenger, at, error)) return false;
    // Before 1.9, a rider's tags contained its mount.
    return tags[TAG_MOUNT].type != NBT_COMPOUND || add_entity(stack, tags[TAG_MOUNT], at, error);
}

static bool add_list(scanner_t *scanner, entity_list_t entities, cr_error *error) {
    static const double NOWHERE[AXIS_COUNT] = {NAN, NAN, NAN};
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(entities.list); nbt_next(&cursor, &entity);) {
        entity_stack_t stack = {scanner, entities.version, entity, .offset = -1};
        if (!add_entity(&stack, entity, NOWHERE, error)) return false;
    }
    return true;
}

// An entity that is in both lists gets one row.
static bool add_union(scanner_t *scanner, entity_list_t beside, entity_list_t inside,
                      cr_error *error) {
    if (nbt_count(inside.list) == 0) return add_list(scanner, beside, error);
    if (nbt_count(beside.list) == 0) return add_list(scanner, inside, error);
    block_column_t *holder = allocated(block_column_create(1), error);
    if (!holder) return false;
    const int version = entities_common_version(beside, inside);
    bool ok = entities_set_union(holder, beside, inside, version, error);
    if (ok) ok = add_list(scanner, entities_of(holder), error);
    block_column_release(holder);
    return ok;
}

// The original may have them in its entities/ folder, or inside its own copy of the chunk.
static bool read_from_original(chunk_reader_t *reader, chunk_pos_t chunk, entity_list_t *entities,
                               cr_error *error) {
    const store_t *original = reader->store->base;
    nbt_t root;
    // This is only so that damage is blamed on the right file.
    if (!chunk_reader_read_side(reader, original, SIDE_ENTITIES, chunk, &root, error)) return false;
    if (side_files_read_entities(reader->store, chunk, &reader->side_nbt, entities, error))
        return true;
    reader->faulty_file = original->file_of(original, chunk);
    return false;
}

static bool read_beside(scanner_t *scanner, const scanned_chunk_t *chunk, entity_list_t *entities,
                        cr_error *error) {
    chunk_reader_t *reader = &scanner->reader;
    const store_t *layer = chunk->layer ? chunk->layer : reader->store;
    *entities = (entity_list_t){0};
    if (!layer) return true;
    nbt_t root;
    if (!chunk_reader_read_side(reader, layer, SIDE_ENTITIES, chunk->position, &root, error))
        return false;
    if (root.type == NBT_END && layer->base)
        return read_from_original(reader, chunk->position, entities, error);
    *entities = entities_in_record(root);
    return true;
}

static bool read_entities(scanner_t *scanner, const scanned_chunk_t *chunk, cr_error *error) {
    if (chunk->column && chunk->column->entities)
        return add_list(scanner, entities_of(chunk->column), error);
    entity_list_t beside;
    if (!read_beside(scanner, chunk, &beside, error)) return false;
    const entity_list_t inside = {stored_chunk_entities(&chunk->stored),
                                  chunk->stored.data_version};
    return add_union(scanner, beside, inside, error);
}

bool table_of_entities(world_t *world, const cr_cells *cells, cr_table *table, cr_error *error) {
    const table_def_t def = {COLUMNS, COUNT_OF(COLUMNS), PASSENGER_MARGIN,
                             .is_of_side_records = true, .read = read_entities};
    return scan_table(world, cells, &def, table, error);
}
