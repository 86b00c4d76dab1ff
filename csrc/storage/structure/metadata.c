// WorldEdit pastes relative to an origin, where the player stood, and each format has its own way
// to say where the lowest corner was:
//
//                  in the world                          from the origin
//   .schematic     WEOriginX, Y, Z                       WEOffsetX, Y, Z
//   .schem 1, 2    Offset                                Metadata.WEOffsetX, Y, Z
//   .schem 3       Metadata.WorldEdit.Origin + Offset    Offset
#include "storage/structure/metadata.h"

#include "base/numbers.h"
#include "storage/structure/formats.h"

static const char *const FROM_ORIGIN[AXIS_COUNT] = {"WEOffsetX", "WEOffsetY", "WEOffsetZ"};

static const char *const DEFINED_TAGS[] = {
    "BiomeData",     "BiomePalette", "BiomePaletteMax", "Biomes",       "BlockData",
    "BlockEntities", "Blocks",       "DataVersion",     "Entities",     "Height",
    "Length",        "Materials",    "Metadata",        "Offset",       "Palette",
    "PaletteMax",    "Regions",      "Schematic",       "TileEntities", "Version",
    "Width",         "author",       "blocks",          "entities",     "palette",
    "palettes",      "size",         "version",         FINAL_NAMES};

void structure_metadata_free(structure_metadata_t *metadata) {
    buffer_free(&metadata->tags);
    buffer_free(&metadata->extra);
}

static bool check_memory(const structure_metadata_t *metadata, cr_error *error) {
    if (metadata->tags.failed || metadata->extra.failed) return fail_no_memory(error);
    return true;
}

static block_pos_t position_or_zero(nbt_t tag) {
    if (nbt_count(tag) != AXIS_COUNT) return (block_pos_t){0, 0, 0};
    return structure_read_position(tag);
}

static nbt_t find_compound(nbt_t parent, const char *name) {
    const nbt_t tag = nbt_find(parent, name);
    return tag.type == NBT_COMPOUND ? tag : (nbt_t){0};
}

static void read_shared_tags(structure_metadata_t *metadata, nbt_t root) {
    metadata->offset = position_or_zero(nbt_find(root, "Offset"));
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(find_compound(root, "Metadata"));
         nbt_next(&cursor, &tag);)
        nbt_put_copy(&metadata->tags, tag);
    for (nbt_cursor_t cursor = nbt_children(root); nbt_next(&cursor, &tag);)
        if (!text_is_one_of(tag.name, DEFINED_TAGS, COUNT_OF(DEFINED_TAGS)))
            nbt_put_copy(&metadata->extra, tag);
}

static int32_t wrapping_sum(int32_t a, int32_t b) { return (int32_t)((uint32_t)a + (uint32_t)b); }

static void convert_offset_of_version_3(structure_metadata_t *metadata, nbt_t tags) {
    // Some writers go on with the older form.
    if (nbt_find(tags, FROM_ORIGIN[AXIS_X]).type != NBT_END) return;
    const block_pos_t offset = metadata->offset;
    nbt_put_integer(&metadata->tags, FROM_ORIGIN[AXIS_X], NBT_INT, offset.x);
    nbt_put_integer(&metadata->tags, FROM_ORIGIN[AXIS_Y], NBT_INT, offset.y);
    nbt_put_integer(&metadata->tags, FROM_ORIGIN[AXIS_Z], NBT_INT, offset.z);
    const block_pos_t origin = position_or_zero(nbt_find(nbt_find(tags, "WorldEdit"), "Origin"));
    metadata->offset =
        (block_pos_t){wrapping_sum(origin.x, offset.x), wrapping_sum(origin.y, offset.y),
                      wrapping_sum(origin.z, offset.z)};
}

bool structure_metadata_read_schem(structure_metadata_t *metadata, nbt_t root, int version,
                                   cr_error *error) {
    read_shared_tags(metadata, root);
    if (version == 3) convert_offset_of_version_3(metadata, nbt_find(root, "Metadata"));
    return check_memory(metadata, error);
}

bool structure_metadata_read_nbt(structure_metadata_t *metadata, nbt_t root, cr_error *error) {
    read_shared_tags(metadata, root);
    const nbt_t author = nbt_find(root, "author");
    const bool has_author = nbt_find(nbt_find(root, "Metadata"), "Author").type != NBT_END;
    if (author.type == NBT_STRING && !has_author)
        nbt_put_text(&metadata->tags, "Author", nbt_string(author));
    return check_memory(metadata, error);
}

bool structure_metadata_read_schematic(structure_metadata_t *metadata, nbt_t root,
                                       cr_error *error) {
    metadata->offset = (block_pos_t){(int32_t)nbt_integer(nbt_find(root, "WEOriginX"), 0),
                                     (int32_t)nbt_integer(nbt_find(root, "WEOriginY"), 0),
                                     (int32_t)nbt_integer(nbt_find(root, "WEOriginZ"), 0)};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const nbt_t tag = nbt_find(root, FROM_ORIGIN[axis]);
        if (tag.type != NBT_END) nbt_put_copy(&metadata->tags, tag);
    }
    return check_memory(metadata, error);
}

void structure_metadata_put_tags(const structure_metadata_t *metadata, const char *name,
                                 buffer_t *out) {
    nbt_begin_compound(out, name);
    buffer_append(out, metadata->tags.data, metadata->tags.size);
    nbt_end_compound(out);
}

static void put_metadata_and_extra(const structure_metadata_t *metadata, buffer_t *out) {
    if (metadata->tags.size > 0) structure_metadata_put_tags(metadata, "Metadata", out);
    buffer_append(out, metadata->extra.data, metadata->extra.size);
}

void structure_metadata_put_schem(const structure_metadata_t *metadata, buffer_t *out) {
    structure_put_position(out, "Offset", metadata->offset);
    put_metadata_and_extra(metadata, out);
}

// The format has a place for the author alone. Minecraft passes over the other tags.
void structure_metadata_put_nbt(const structure_metadata_t *metadata, buffer_t *out) {
    const block_pos_t offset = metadata->offset;
    if (offset.x || offset.y || offset.z) structure_put_position(out, "Offset", offset);
    put_metadata_and_extra(metadata, out);
    if (metadata->tags.size == 0) return;
    const uint8_t *tags = metadata->tags.data;
    const nbt_t compound = {NBT_COMPOUND, .payload = tags, .end = tags + metadata->tags.size};
    const nbt_t author = nbt_find(compound, "Author");
    if (author.type == NBT_STRING) nbt_put_text(out, "author", nbt_string(author));
}
