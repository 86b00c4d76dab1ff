#include "bulk/paste/structure_entities.h"

#include "base/numbers.h"
#include "bulk/tables/rows.h"
#include "storage/structure/spatial_tags.h"

static const column_def_t COLUMNS[] = {{"id", CR_COLUMN_TEXT},
                                       {"x", CR_COLUMN_DOUBLE},
                                       {"y", CR_COLUMN_DOUBLE},
                                       {"z", CR_COLUMN_DOUBLE},
                                       {"nbt", CR_COLUMN_NBT}};

// `offset` is that of the entity's tags among the rows' NBT.
static void add_with_passengers(rows_t *rows, nbt_t entity, int64_t offset) {
    point_t at;
    if (!nbt_read_point(nbt_find(entity, "Pos"), &at)) return;
    const int id = rows_add_text(rows, nbt_string(nbt_find(entity, "id")));
    rows_add(rows, (field_t[]){{id}, {.real = at.x}, {.real = at.y}, {.real = at.z}, {offset}});
    nbt_t passenger;
    for (nbt_cursor_t cursor = nbt_children(nbt_find(entity, "Passengers"));
         nbt_next(&cursor, &passenger);)
        add_with_passengers(rows, passenger, nbt_offset_in(entity, offset, passenger));
}

bool table_of_structure_entities(const structure_t *structure, cr_table *table, cr_error *error) {
    rows_t rows = {.columns = COLUMNS, .column_count = COUNT_OF(COLUMNS)};
    for (int i = 0; i < structure->entities.count; i++) {
        const nbt_t tags = structure->entities.items[i].tags;
        add_with_passengers(&rows, tags, rows_add_nbt(&rows, tags));
    }
    rows_end_run(&rows, (chunk_pos_t){0, 0});
    bool ok = rows_check(&rows, error);
    if (ok) ok = rows_to_table(&rows, table, error);
    rows_free(&rows);
    return ok;
}
