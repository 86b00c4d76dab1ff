#include "storage/anvil/old_structures.h"

#include "base/ascii.h"
#include "base/numbers.h"
#include "storage/upgrade/lookup.h"
#include "storage/upgrade/versions.h"

enum { VARIANT_LIMIT = 7, NAME_SIZE = 64 };

// The structures whose old name is not the id of their only variant.
typedef struct {
    const char *old_name; // in lower case, as since 1.16
    const char *ids[VARIANT_LIMIT];
} structure_kind_t;

static const structure_kind_t KINDS[] = {
    {"village",
     {"village_plains", "village_desert", "village_savanna", "village_taiga", "village_snowy"}},
    {"mineshaft", {"mineshaft", "mineshaft_mesa"}},
    {"shipwreck", {"shipwreck", "shipwreck_beached"}},
    {"ocean_ruin", {"ocean_ruin_cold", "ocean_ruin_warm"}},
    {"ruined_portal",
     {"ruined_portal", "ruined_portal_desert", "ruined_portal_jungle", "ruined_portal_swamp",
      "ruined_portal_mountain", "ruined_portal_ocean", "ruined_portal_nether"}},
    {"endcity", {"end_city"}},
};

// A name with no namespace is Minecraft's, and had capitals until 1.16.
static text_t full_name(text_t name, char storage[NAME_SIZE]) {
    if (text_contains(name, ':') || !text_join(storage, NAME_SIZE, text_of(""), "minecraft:", name))
        return name;
    for (char *c = storage; *c; c++) *c = ascii_lower(*c);
    return text_of(storage);
}

static const structure_kind_t *find_kind(text_t name) {
    if (!text_take_prefix(&name, "minecraft:")) return NULL;
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        if (text_equals(name, KINDS[i].old_name)) return &KINDS[i];
    return NULL;
}

static bool is_valid_start(nbt_t start) {
    const text_t id = nbt_string(nbt_find(start, "id"));
    return id.length > 0 && !text_equals(id, "INVALID");
}

// All the structures that are built from templates now share one kind of piece.
static void put_pieces(buffer_t *out, nbt_t pieces) {
    static const char *const JIGSAWS[] = {"minecraft:nvi", "minecraft:pcp", "minecraft:runtime",
                                          "minecraft:bastionremnant"};
    buffer_t items = {0};
    int count = 0;
    nbt_t piece;
    for (nbt_cursor_t cursor = nbt_children(pieces); nbt_next(&cursor, &piece);) {
        if (piece.type != NBT_COMPOUND) continue;
        char storage[NAME_SIZE];
        text_t id = full_name(nbt_string(nbt_find(piece, "id")), storage);
        if (text_is_one_of(id, JIGSAWS, COUNT_OF(JIGSAWS))) id = text_of("minecraft:jigsaw");
        nbt_put_with_string(&items, piece, "id", id);
        count++;
    }
    nbt_put_compounds(out, "Children", &items, count);
    buffer_free(&items);
}

static void put_start(buffer_t *out, nbt_t start, text_t id) {
    nbt_put_header(out, NBT_COMPOUND, id);
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(start); nbt_next(&cursor, &tag);) {
        if (text_equals(tag.name, "id")) nbt_put_text(out, "id", id);
        else if (text_equals(tag.name, "Children")) put_pieces(out, tag);
        else nbt_put_copy(out, tag);
    }
    nbt_end_compound(out);
}

static bool put_starts(buffer_t *out, nbt_t starts, int version, cr_error *error) {
    buffer_t id = {0};
    bool ok = true;
    nbt_begin_compound(out, "starts");
    nbt_t start;
    for (nbt_cursor_t cursor = nbt_children(starts); ok && nbt_next(&cursor, &start);) {
        if (!is_valid_start(start)) continue;
        ok = look_up_structure_id(start, version, &id, error);
        // An id that is too long for NBT with a namespace can be no structure's.
        if (ok && id.size <= NBT_STRING_LIMIT) put_start(out, start, buffer_text(&id));
    }
    nbt_end_compound(out);
    buffer_free(&id);
    return ok;
}

// A reference names the chunk that has the start, and only that chunk knows the variant. So it is
// listed under each. Minecraft skips those that lead to no start.
static void put_references(buffer_t *out, nbt_t chunks) {
    char storage[NAME_SIZE];
    chunks.name = full_name(chunks.name, storage);
    const structure_kind_t *kind = find_kind(chunks.name);
    if (!kind) nbt_put_copy(out, chunks);
    for (int i = 0; kind && i < VARIANT_LIMIT && kind->ids[i]; i++) {
        chunks.name = full_name(text_of(kind->ids[i]), storage);
        nbt_put_copy(out, chunks);
    }
}

bool old_structures_put(buffer_t *out, const stored_chunk_t *chunk, cr_error *error) {
    const nbt_t structures = nbt_find(chunk->body, chunk->is_wrapped ? "Structures" : "structures");
    if (chunk->data_version >= VERSION_1_18_2 || structures.type != NBT_COMPOUND) return true;
    nbt_begin_compound(out, "structures");
    const nbt_t starts = nbt_find(structures, chunk->is_wrapped ? "Starts" : "starts");
    if (!put_starts(out, starts, chunk->data_version, error)) return false;
    nbt_begin_compound(out, "References");
    nbt_cursor_t references = nbt_children(nbt_find(structures, "References"));
    for (nbt_t chunks; nbt_next(&references, &chunks);)
        if (chunks.type == NBT_LONG_ARRAY && nbt_count(chunks) > 0) put_references(out, chunks);
    nbt_end_compound(out);
    nbt_end_compound(out);
    return true;
}
