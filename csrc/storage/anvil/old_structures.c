#include "storage/anvil/old_structures.h"

#include "base/ascii.h"
#include "base/numbers.h"

enum { VARIANT_LIMIT = 7, NAME_SIZE = 64 };

// Tells the variant from a start's first piece, as an index into the kind's ids.
typedef int variant_finder_t(nbt_t piece);

typedef struct {
    const char *old_name; // in lower case, as since 1.16
    const char *ids[VARIANT_LIMIT];
    variant_finder_t *find_variant; // NULL if there is only one
} structure_kind_t;

// Until 1.13 a piece has a number for its village's style. Since then its template tells.
static int village_variant(nbt_t piece) {
    static const char *const STYLES[] = {"plains", "desert", "savanna", "taiga", "snowy"};
    text_t template = nbt_string(nbt_find(nbt_find(piece, "pool_element"), "location"));
    text_split(&template, '/');
    const text_t style = text_split(&template, '/');
    for (int i = 0; i < COUNT_OF(STYLES); i++)
        if (text_equals(style, STYLES[i])) return i;
    const int64_t number = nbt_integer(nbt_find(piece, "Type"), 0);
    return number >= 0 && number < COUNT_OF(STYLES) ? (int)number : 0;
}

static int mineshaft_variant(nbt_t piece) { return nbt_integer(nbt_find(piece, "MST"), 0) == 1; }

static int shipwreck_variant(nbt_t piece) {
    return nbt_integer(nbt_find(piece, "isBeached"), 0) != 0;
}

static int ocean_ruin_variant(nbt_t piece) {
    return text_equals(nbt_string(nbt_find(piece, "BiomeType")), "WARM");
}

static int ruined_portal_variant(nbt_t piece) {
    enum { STANDARD, DESERT, JUNGLE, SWAMP, MOUNTAIN, OCEAN, NETHER };
    const text_t placement = nbt_string(nbt_find(piece, "VerticalPlacement"));
    const bool has_vines = nbt_integer(nbt_find(nbt_find(piece, "Properties"), "vines"), 0) != 0;
    if (text_equals(placement, "in_nether")) return NETHER;
    if (text_equals(placement, "in_mountain")) return MOUNTAIN;
    if (text_equals(placement, "partly_buried")) return DESERT;
    if (text_equals(placement, "on_ocean_floor")) return has_vines ? SWAMP : OCEAN;
    return has_vines ? JUNGLE : STANDARD;
}

static const structure_kind_t KINDS[] = {
    {"village",
     {"village_plains", "village_desert", "village_savanna", "village_taiga", "village_snowy"},
     village_variant},
    {"mineshaft", {"mineshaft", "mineshaft_mesa"}, mineshaft_variant},
    {"shipwreck", {"shipwreck", "shipwreck_beached"}, shipwreck_variant},
    {"ocean_ruin", {"ocean_ruin_cold", "ocean_ruin_warm"}, ocean_ruin_variant},
    {"ruined_portal",
     {"ruined_portal", "ruined_portal_desert", "ruined_portal_jungle", "ruined_portal_swamp",
      "ruined_portal_mountain", "ruined_portal_ocean", "ruined_portal_nether"},
     ruined_portal_variant},
    {"endcity", {"end_city"}, NULL},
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

static text_t start_id(nbt_t start, char storage[NAME_SIZE]) {
    const text_t name = full_name(nbt_string(nbt_find(start, "id")), storage);
    const structure_kind_t *kind = find_kind(name);
    if (!kind) return name;
    nbt_t piece = {0};
    nbt_cursor_t pieces = nbt_children(nbt_find(start, "Children"));
    const bool has_variant = kind->find_variant && nbt_next(&pieces, &piece);
    return full_name(text_of(kind->ids[has_variant ? kind->find_variant(piece) : 0]), storage);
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

static void put_start(buffer_t *out, nbt_t start) {
    char storage[NAME_SIZE];
    const text_t id = start_id(start, storage);
    nbt_put_header(out, NBT_COMPOUND, id);
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(start); nbt_next(&cursor, &tag);) {
        if (text_equals(tag.name, "id")) nbt_put_text(out, "id", id);
        else if (text_equals(tag.name, "Children")) put_pieces(out, tag);
        else nbt_put_copy(out, tag);
    }
    nbt_end_compound(out);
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

void old_structures_put(buffer_t *out, const stored_chunk_t *chunk) {
    const nbt_t structures = nbt_find(chunk->body, chunk->is_wrapped ? "Structures" : "structures");
    if (structures.type != NBT_COMPOUND) return;
    nbt_t tag;
    nbt_begin_compound(out, "structures");
    nbt_begin_compound(out, "starts");
    const nbt_t starts = nbt_find(structures, chunk->is_wrapped ? "Starts" : "starts");
    for (nbt_cursor_t cursor = nbt_children(starts); nbt_next(&cursor, &tag);)
        if (is_valid_start(tag)) put_start(out, tag);
    nbt_end_compound(out);
    nbt_begin_compound(out, "References");
    for (nbt_cursor_t cursor = nbt_children(nbt_find(structures, "References"));
         nbt_next(&cursor, &tag);)
        if (tag.type == NBT_LONG_ARRAY && nbt_count(tag) > 0) put_references(out, tag);
    nbt_end_compound(out);
    nbt_end_compound(out);
}
