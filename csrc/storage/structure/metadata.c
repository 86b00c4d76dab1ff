// WorldEdit pastes relative to an origin, where the player stood, and each format has its own way
// to say where the lowest corner was:
//
//                  in the world                          from the origin
//   .schematic     WEOriginX, Y, Z                       WEOffsetX, Y, Z
//   .schem 1, 2    Offset                                Metadata.WEOffsetX, Y, Z
//   .schem 3       Metadata.WorldEdit.Origin + Offset    Offset
//   .litematic     (Offset, which Craton adds)           the lowest corner of its regions
#include "storage/structure/metadata.h"

#include "base/numbers.h"
#include "os/system.h"
#include "storage/structure/formats.h"
#include "storage/structure/regions.h"

static const char *const FROM_ORIGIN[AXIS_COUNT] = {"WEOffsetX", "WEOffsetY", "WEOffsetZ"};

static const char *const DEFINED_TAGS[] = {"BiomeData",    "BiomePalette",  "BiomePaletteMax",
                                           "Biomes",       "BlockData",     "BlockEntities",
                                           "Blocks",       "DataVersion",   "Entities",
                                           "Height",       "Length",        "Materials",
                                           "Metadata",     "Offset",        "Palette",
                                           "PaletteMax",   "Regions",       "Schematic",
                                           "TileEntities", "Version",       "Width",
                                           "author",       "blocks",        "entities",
                                           "palette",      "palettes",      "size",
                                           "version",      FINAL_NAMES,     KEPT_REGIONS,
                                           CELL_BIOMES,    WORLD_POSITIONS, "MinecraftDataVersion",
                                           "SubVersion"};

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

static block_pos_t add_positions(block_pos_t a, block_pos_t b) {
    return (block_pos_t){wrapping_sum(a.x, b.x), wrapping_sum(a.y, b.y), wrapping_sum(a.z, b.z)};
}

static bool positions_equal(block_pos_t a, block_pos_t b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static void set_corner(structure_metadata_t *metadata, block_pos_t corner) {
    nbt_put_integer(&metadata->tags, FROM_ORIGIN[AXIS_X], NBT_INT, corner.x);
    nbt_put_integer(&metadata->tags, FROM_ORIGIN[AXIS_Y], NBT_INT, corner.y);
    nbt_put_integer(&metadata->tags, FROM_ORIGIN[AXIS_Z], NBT_INT, corner.z);
}

static nbt_t view_tags(const structure_metadata_t *metadata) {
    return metadata->tags.size > 0 ? nbt_compound_in(&metadata->tags) : (nbt_t){0};
}

// For a format that has its own way to say some of them.
static void put_tags_except(nbt_t compound, const char *const *names, int count, buffer_t *out) {
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(compound); nbt_next(&cursor, &tag);) {
        if (text_is_one_of(tag.name, FROM_ORIGIN, AXIS_COUNT)) continue;
        if (!text_is_one_of(tag.name, names, count)) nbt_put_copy(out, tag);
    }
}

static void convert_offset_of_version_3(structure_metadata_t *metadata, nbt_t tags) {
    // Some writers go on with the older form.
    if (nbt_find(tags, FROM_ORIGIN[AXIS_X]).type != NBT_END) return;
    set_corner(metadata, metadata->offset);
    const block_pos_t origin = position_or_zero(nbt_find(nbt_find(tags, "WorldEdit"), "Origin"));
    metadata->offset = add_positions(origin, metadata->offset);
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

bool structure_metadata_read_litematic(structure_metadata_t *metadata, nbt_t root,
                                       block_pos_t corner, cr_error *error) {
    read_shared_tags(metadata, root);
    metadata->tags.size = 0;
    put_tags_except(find_compound(root, "Metadata"), NULL, 0, &metadata->tags);
    if (!positions_equal(corner, (block_pos_t){0, 0, 0})) set_corner(metadata, corner);
    if (nbt_find(root, "Offset").type == NBT_END) metadata->offset = corner;
    return check_memory(metadata, error);
}

block_pos_t structure_metadata_corner(const structure_metadata_t *metadata) {
    int32_t corner[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const int64_t value = nbt_integer(nbt_find(view_tags(metadata), FROM_ORIGIN[axis]), 0);
        corner[axis] = value >= -POSITION_LIMIT && value <= POSITION_LIMIT ? (int32_t)value : 0;
    }
    return (block_pos_t){corner[AXIS_X], corner[AXIS_Y], corner[AXIS_Z]};
}

text_t structure_metadata_name(const structure_metadata_t *metadata, text_t fallback) {
    const text_t name = nbt_string(nbt_find(view_tags(metadata), "Name"));
    return name.length > 0 ? name : fallback;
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

static void put_for_version_3(const structure_metadata_t *metadata, buffer_t *out) {
    const block_pos_t corner = structure_metadata_corner(metadata);
    const block_pos_t back = {-corner.x, -corner.y, -corner.z};
    structure_put_position(out, "Offset", corner);
    nbt_begin_compound(out, "Metadata");
    put_tags_except(view_tags(metadata), (const char *[]){"WorldEdit"}, 1, out);
    nbt_begin_compound(out, "WorldEdit");
    put_tags_except(find_compound(view_tags(metadata), "WorldEdit"), (const char *[]){"Origin"}, 1,
                    out);
    structure_put_position(out, "Origin", add_positions(metadata->offset, back));
    nbt_end_compound(out);
    nbt_end_compound(out);
    buffer_append(out, metadata->extra.data, metadata->extra.size);
}

void structure_metadata_put_schem(const structure_metadata_t *metadata, int version,
                                  buffer_t *out) {
    if (version == 3) {
        put_for_version_3(metadata, out);
        return;
    }
    structure_put_position(out, "Offset", metadata->offset);
    put_metadata_and_extra(metadata, out);
}

// Readers of the format expect every one of these tags.
void structure_metadata_put_litematic(const structure_metadata_t *metadata, text_t default_name,
                                      litematic_totals_t totals, buffer_t *out) {
    static const char *const WRITTEN[] = {"Author",       "Description", "EnclosingSize",
                                          "Name",         "RegionCount", "TimeCreated",
                                          "TimeModified", "TotalBlocks", "TotalVolume"};
    const nbt_t tags = view_tags(metadata);
    const int64_t date_ms = nbt_integer(nbt_find(tags, "Date"), system_unix_microseconds() / 1000);
    const int64_t created_ms = nbt_integer(nbt_find(tags, "TimeCreated"), date_ms);
    nbt_begin_compound(out, "Metadata");
    nbt_put_text(out, "Name", structure_metadata_name(metadata, default_name));
    nbt_put_text(out, "Author", nbt_string(nbt_find(tags, "Author")));
    nbt_put_text(out, "Description", nbt_string(nbt_find(tags, "Description")));
    nbt_put_integer(out, "TimeCreated", NBT_LONG, created_ms);
    nbt_put_integer(out, "TimeModified", NBT_LONG,
                    nbt_integer(nbt_find(tags, "TimeModified"), created_ms));
    put_xyz(out, "EnclosingSize", totals.size);
    nbt_put_integer(out, "RegionCount", NBT_INT, totals.region_count);
    nbt_put_integer(out, "TotalVolume", NBT_INT, totals.volume);
    nbt_put_integer(out, "TotalBlocks", NBT_INT, totals.block_count);
    put_tags_except(tags, WRITTEN, COUNT_OF(WRITTEN), out);
    nbt_end_compound(out);
    if (!positions_equal(metadata->offset, structure_metadata_corner(metadata)))
        structure_put_position(out, "Offset", metadata->offset);
    buffer_append(out, metadata->extra.data, metadata->extra.size);
}

// The format has a place for the author alone. Minecraft passes over the other tags.
void structure_metadata_put_nbt(const structure_metadata_t *metadata, buffer_t *out) {
    const block_pos_t offset = metadata->offset;
    if (offset.x || offset.y || offset.z) structure_put_position(out, "Offset", offset);
    put_metadata_and_extra(metadata, out);
    const nbt_t author = nbt_find(view_tags(metadata), "Author");
    if (author.type == NBT_STRING) nbt_put_text(out, "author", nbt_string(author));
}
