// The table of the item stacks in block entities, and optionally of those inside other stacks.
#include "base/numbers.h"
#include "bulk/tables/scan.h"
#include "bulk/tables/tables.h"
#include "bulk/tables/whole_save.h"
#include "codec/nbt_inline.h"
#include "storage/anvil/block_entities.h"
#include "storage/upgrade/lookup.h"
#include "storage/upgrade/versions.h"

// The table of outermost stacks has all but the last.
static const column_def_t COLUMNS[] = {
    {"x", CR_COLUMN_INT32},     {"y", CR_COLUMN_INT32},    {"z", CR_COLUMN_INT32},
    {"holder", CR_COLUMN_TEXT}, {"slot", CR_COLUMN_INT32}, {"id", CR_COLUMN_TEXT},
    {"count", CR_COLUMN_INT32}, {"nbt", CR_COLUMN_NBT},    {"depth", CR_COLUMN_INT32},
};

// The tags of a block entity that hold a stack or a list of them. The last three are mods'.
static const text_t HOLDING_TAGS[] = {
    TEXT_LITERAL("Items"),     TEXT_LITERAL("item"),       TEXT_LITERAL("Book"),
    TEXT_LITERAL("Record"),    TEXT_LITERAL("RecordItem"), TEXT_LITERAL("items"),
    TEXT_LITERAL("Inventory"), TEXT_LITERAL("inventory"),
};
enum { HOLDING_RECORD = 3, HOLDING_RECORD_ITEM = 4, HOLDING_TAG_COUNT = COUNT_OF(HOLDING_TAGS) };

// A block entity or a stack, whose contents are being added.
typedef struct {
    scanner_t *scanner;
    int version;
    block_pos_t at;
    int name; // the index of its id among the texts
    int depth;
    nbt_t outermost; // the stack whose copy has this one's NBT in it, or NBT_END
    int64_t offset;  // of that copy
} holder_t;

enum {
    TAG_ID,
    TAG_COUNT,
    TAG_OLD_COUNT,
    TAG_SLOT,
    TAG_DAMAGE,
    TAG_TAG,
    TAG_COMPONENTS,
    STACK_TAGS
};

static bool add_contents(const holder_t *holder, nbt_t contents, cr_error *error);

static bool includes_nested(const scanner_t *scanner) { return *(const bool *)scanner->context; }

// Most stacks repeat an earlier one's id, so it is cached under all that the lookup depends on.
// Returns `uncached` for a stack that has no such key, and NULL if memory ran out.
static int *cache_entry_for(scanner_t *scanner, const stored_item_t *item, int *uncached) {
    enum { KEY_ID_SIZE = 112 };
    struct {
        int32_t version, id_type;
        int64_t damage;
        char id[KEY_ID_SIZE];
    } key;
    const size_t id_size = (size_t)(item->id.end - item->id.payload);
    if (id_size > sizeof key.id || item_id_depends_on_tag(item)) return uncached;
    key.version = item->version;
    key.id_type = (int32_t)item->id.type;
    key.damage = nbt_integer_inline(item->damage, INT64_MIN);
    memcpy(key.id, item->id.payload, id_size);
    const size_t key_size = sizeof key - sizeof key.id + id_size;
    return scanner_cached_text(scanner, (text_t){(const char *)&key, key_size});
}

static bool look_up_id(scanner_t *scanner, const stored_item_t *item, int *index, cr_error *error) {
    int uncached = NO_TEXT;
    int *text = allocated(cache_entry_for(scanner, item, &uncached), error);
    if (!text) return false;
    if (*text == NO_TEXT) {
        const store_t *store = scanner->world->store;
        const forge_ids_t *forge = store ? &original_store(store)->translator->forge : NULL;
        if (!look_up_item_id(item, forge, &scanner->scratch, error)) return false;
        *text = rows_add_text(&scanner->rows, buffer_text(&scanner->scratch));
    }
    *index = *text;
    return true;
}

static bool add_holding_tags(const holder_t *holder, const nbt_t tags[HOLDING_TAG_COUNT],
                             cr_error *error) {
    for (int i = 0; i < HOLDING_TAG_COUNT; i++)
        if (tags[i].type && !add_contents(holder, tags[i], error)) return false;
    return true;
}

// An item such as a shulker box keeps the tags of its block entity.
static bool add_block_entity_data(const holder_t *holder, nbt_t entity, cr_error *error) {
    nbt_t tags[HOLDING_TAG_COUNT];
    nbt_find_each(entity, HOLDING_TAGS, HOLDING_TAG_COUNT, tags);
    return add_holding_tags(holder, tags, error);
}

// Stacks were in an item's `tag` until 1.20.5, and have been in its components since.
static bool add_nested(const holder_t *holder, const nbt_t tags[STACK_TAGS], cr_error *error) {
    const nbt_t groups[] = {tags[TAG_TAG], tags[TAG_COMPONENTS]};
    for (int i = 0; i < COUNT_OF(groups); i++) {
        nbt_t tag;
        for (nbt_cursor_t cursor = nbt_children(groups[i]); nbt_next(&cursor, &tag);) {
            text_t name = tag.name;
            text_take_prefix(&name, "minecraft:");
            bool ok = true;
            if (text_equals(name, "BlockEntityTag") || text_equals(name, "block_entity_data"))
                ok = add_block_entity_data(holder, tag, error);
            if (text_equals(name, "Items") || text_equals(name, "container") ||
                text_equals(name, "bundle_contents"))
                ok = add_contents(holder, tag, error);
            if (!ok) return false;
        }
    }
    return true;
}

ALWAYS_INLINE bool is_air(nbt_t id) {
    if (id.type != NBT_STRING) return nbt_integer_inline(id, 0) == 0;
    const text_t name = nbt_string_inline(id);
    return name.length == 0 || text_equals(name, "minecraft:air") || text_equals(name, "air");
}

// `slot` counts unless the stack states its own.
ALWAYS_INLINE bool add_stack_inline(const holder_t *holder, nbt_t stack, int64_t slot,
                                    cr_error *error) {
    static const text_t NAMES[STACK_TAGS] = {TEXT_LITERAL("id"),        TEXT_LITERAL("count"),
                                             TEXT_LITERAL("Count"),     TEXT_LITERAL("Slot"),
                                             TEXT_LITERAL("Damage"),    TEXT_LITERAL("tag"),
                                             TEXT_LITERAL("components")};
    nbt_t tags[STACK_TAGS];
    nbt_find_each_inline(stack, NAMES, STACK_TAGS, tags);
    const int64_t count =
        nbt_integer_inline(tags[TAG_COUNT], nbt_integer_inline(tags[TAG_OLD_COUNT], 1));
    if (is_air(tags[TAG_ID]) || count == 0) return true;
    slot = nbt_integer_inline(tags[TAG_SLOT], slot);
    if (tags[TAG_SLOT].type == NBT_BYTE) slot &= UINT8_MAX;

    rows_t *rows = &holder->scanner->rows;
    holder_t inner = *holder;
    inner.depth++;
    const text_t id = nbt_string_inline(tags[TAG_ID]);
    if (tags[TAG_DAMAGE].type == NBT_END && item_id_is_current(id, holder->version)) {
        inner.name = rows_add_text(rows, id);
    } else {
        const stored_item_t item = {tags[TAG_ID], tags[TAG_DAMAGE], tags[TAG_TAG], holder->version};
        if (!look_up_id(holder->scanner, &item, &inner.name, error)) return false;
    }
    if (holder->outermost.type == NBT_END) {
        inner.outermost = stack;
        inner.offset = rows_add_nbt(rows, stack);
    }
    const block_pos_t at = holder->at;
    const int64_t offset = nbt_offset_in(inner.outermost, inner.offset, stack);
    rows_add(rows, (field_t[]){{at.x},
                               {at.y},
                               {at.z},
                               {holder->name},
                               {slot},
                               {inner.name},
                               {count},
                               {offset},
                               {holder->depth}});
    const bool may_hold_any = tags[TAG_TAG].type || tags[TAG_COMPONENTS].type;
    if (!may_hold_any || !includes_nested(holder->scanner)) return true;
    return add_nested(&inner, tags, error);
}

static bool add_stack(const holder_t *holder, nbt_t stack, int64_t slot, cr_error *error) {
    return add_stack_inline(holder, stack, slot, error);
}

// A stack of one may be given by its id alone: a number in an old jukebox, or a string since 26.1.
static bool add_bare_id(const holder_t *holder, nbt_t id, int64_t slot, cr_error *error) {
    buffer_t stack = {0};
    nbt_put_header(&stack, id.type, text_of("id"));
    nbt_put_payload(&stack, id);
    nbt_end_compound(&stack);
    holder_t apart = *holder;
    apart.outermost = (nbt_t){0};
    const bool ok = stack.failed ? fail_no_memory(error)
                                 : add_stack(&apart, nbt_compound_in(&stack), slot, error);
    buffer_free(&stack);
    return ok;
}

// The entries of a component's list may be wrapped: as {slot, item}, or, where strings and
// compounds are mixed, under an empty name.
static bool add_component_entry(const holder_t *holder, nbt_t entry, int index, cr_error *error) {
    static const text_t NAMES[] = {TEXT_LITERAL("item"), TEXT_LITERAL(""), TEXT_LITERAL("slot")};
    nbt_t tags[COUNT_OF(NAMES)];
    nbt_find_each(entry, NAMES, COUNT_OF(NAMES), tags);
    const nbt_t stack = tags[0].type ? tags[0] : tags[1].type ? tags[1] : entry;
    const int64_t slot = nbt_integer(tags[2], index);
    if (stack.type == NBT_STRING) return add_bare_id(holder, stack, slot, error);
    return add_stack(holder, stack, slot, error);
}

// Takes one stack, a list of them, or the compound in which Forge wraps such a list.
static bool add_contents(const holder_t *holder, nbt_t contents, cr_error *error) {
    if (contents.type == NBT_COMPOUND) {
        const nbt_t wrapped = nbt_find(contents, "Items");
        if (wrapped.type != NBT_LIST) return add_stack(holder, contents, 0, error);
        contents = wrapped;
    }
    nbt_cursor_t cursor = nbt_children_inline(contents);
    for (int index = 0;; index++) {
        const nbt_t entry = nbt_take_child(&cursor);
        if (entry.type == NBT_END) return true;
        const bool ok = holder->depth > 0 ? add_component_entry(holder, entry, index, error)
                                          : add_stack_inline(holder, entry, index, error);
        if (!ok) return false;
    }
}

// Before 1.13, only its block told a trapped chest from another.
static bool is_trapped_chest(const scanner_t *scanner, const scanned_chunk_t *chunk,
                             block_pos_t at) {
    enum { TRAPPED_CHEST_NUMBER = 146 };
    const world_t *world = scanner->world;
    if (chunk->column) {
        if (!extent_contains(world->extent, at.y)) return false;
        const state_t state =
            block_column_get(chunk->column, at.x, at.y - world->extent.min_y, at.z);
        return !strcmp(registry_block(world->registry, state)->name, "minecraft:trapped_chest");
    }
    nbt_t section;
    for (nbt_cursor_t cursor = nbt_children(chunk->stored.sections); nbt_next(&cursor, &section);) {
        if (nbt_integer(nbt_find(section, "Y"), INT64_MAX) != at.y >> SECTION_SHIFT) continue;
        const nbt_t numbers = nbt_find(section, "Blocks");
        return nbt_count(numbers) == SECTION_CELLS && numbers.type == NBT_BYTE_ARRAY &&
               nbt_array_bytes(numbers)[cell_index(at.x, at.y, at.z)] == TRAPPED_CHEST_NUMBER;
    }
    return false;
}

static bool name_holder(holder_t *holder, const scanned_chunk_t *chunk, nbt_t entity,
                        cr_error *error) {
    scanner_t *scanner = holder->scanner;
    if (!look_up_block_entity_id(entity, &scanner->scratch, error)) return false;
    text_t name = buffer_text(&scanner->scratch);
    if (holder->version < VERSION_1_13 && text_equals(name, "minecraft:chest") &&
        is_trapped_chest(scanner, chunk, holder->at))
        name = text_of("minecraft:trapped_chest");
    holder->name = rows_add_text(&scanner->rows, name);
    return true;
}

static bool add_block_entity(scanner_t *scanner, const scanned_chunk_t *chunk, nbt_t entity,
                             int version, cr_error *error) {
    nbt_t tags[HOLDING_TAG_COUNT];
    nbt_find_each_inline(entity, HOLDING_TAGS, HOLDING_TAG_COUNT, tags);
    const bool has_bare_record = nbt_integer_inline(tags[HOLDING_RECORD], 0) > 0 &&
                                 tags[HOLDING_RECORD_ITEM].type == NBT_END;
    bool may_hold_any = has_bare_record;
    for (int i = 0; i < HOLDING_TAG_COUNT; i++)
        may_hold_any |= tags[i].type == NBT_COMPOUND || (tags[i].type && nbt_count(tags[i]) > 0);
    if (!may_hold_any) return true;

    holder_t holder = {.scanner = scanner, .version = version};
    if (!block_entity_position(entity, &holder.at)) return true;
    if (!scan_contains_block(scanner, chunk, holder.at)) return true;
    if (!name_holder(&holder, chunk, entity, error)) return false;
    if (has_bare_record && !add_bare_id(&holder, tags[HOLDING_RECORD], 0, error)) return false;
    return add_holding_tags(&holder, tags, error);
}

static bool read_items(scanner_t *scanner, const scanned_chunk_t *chunk, cr_error *error) {
    int version = 0;
    const nbt_t entities = scanned_block_entities(chunk, &version);
    for (nbt_cursor_t cursor = nbt_children_inline(entities);;) {
        const nbt_t entity = nbt_take_child(&cursor);
        if (entity.type == NBT_END) return true;
        if (!add_block_entity(scanner, chunk, entity, version, error)) return false;
    }
}

static bool scan_items(world_t *world, const cr_cells *cells, bool nested, cr_table *table,
                       cr_error *error) {
    const int column_count = nested ? COUNT_OF(COLUMNS) : COUNT_OF(COLUMNS) - 1;
    const table_def_t def = {COLUMNS, column_count, .read = read_items, .context = &nested};
    return scan_table(world, cells, &def, table, error);
}

bool table_of_items(world_t *world, const cr_cells *cells, cr_table *table, cr_error *error) {
    return scan_items(world, cells, false, table, error);
}

bool table_of_nested_items(world_t *world, const cr_cells *cells, cr_table *table,
                           cr_error *error) {
    return scan_items(world, cells, true, table, error);
}
