#include "storage/structure/file.h"

#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "codec/compress.h"
#include "storage/structure/formats.h"

static bool has(nbt_t compound, const char *name) {
    return nbt_find(compound, name).type != NBT_END;
}

typedef enum {
    KIND_NONE,
    KIND_SCHEMATIC,
    KIND_SCHEM,
    KIND_NBT,
    KIND_LITEMATIC,
} structure_kind_t;

// Detects the format, and sets `root` to the compound that has the structure's tags.
static structure_kind_t recognise(nbt_t *root) {
    const nbt_t nested = nbt_find(*root, "Schematic");
    if (nested.type == NBT_COMPOUND) *root = nested;
    if (nbt_find(*root, "Blocks").type == NBT_BYTE_ARRAY || has(*root, "Materials"))
        return KIND_SCHEMATIC;
    if (has(*root, "Width") || has(*root, "BlockData") || has(*root, "Blocks")) return KIND_SCHEM;
    if (has(*root, "size") || has(*root, "blocks")) return KIND_NBT;
    return has(*root, "Regions") ? KIND_LITEMATIC : KIND_NONE;
}

static bool fail_as_unsupported(const char *format, cr_error *error) {
    return fail(error, CR_UNSUPPORTED,
                "it is %s, which Craton does not read; convert it to a .schem", format);
}

bool structure_read(nbt_t root, const upgrades_t *upgrades, structure_t *structure,
                    cr_error *error) {
    switch (recognise(&root)) {
    case KIND_SCHEMATIC: return structure_schematic_read(root, structure, error);
    case KIND_SCHEM: return structure_schem_read(root, upgrades, structure, error);
    case KIND_NBT: return structure_nbt_read(root, upgrades, structure, error);
    case KIND_LITEMATIC: return fail_as_unsupported("a Litematica .litematic", error);
    default:
        return fail(error, CR_DAMAGED, "it is NBT, but no .nbt, .schem or .schematic structure");
    }
}

static bool starts_with(const buffer_t *file, text_t signature) {
    return file->size >= signature.length && !memcmp(file->data, signature.data, signature.length);
}

// Bedrock's NBT is little-endian, so it cannot be parsed here. This looks for the header of a list
// that all its structures have.
static bool is_mcstructure(const buffer_t *file) {
    static const text_t TAG = TEXT_LITERAL("\x09\x0d\0block_indices");
    if (file->data[0] != NBT_COMPOUND) return false;
    for (size_t at = 0; at + TAG.length <= file->size; at++)
        if (!memcmp(file->data + at, TAG.data, TAG.length)) return true;
    return false;
}

// NULL unless the file is of another program's format.
static const char *other_format(const buffer_t *file) {
    if (starts_with(file, text_of("MTSM"))) return "a Luanti .mts schematic";
    if (starts_with(file, text_of("VOX "))) return "a MagicaVoxel .vox model";
    return is_mcstructure(file) ? "a Bedrock Edition .mcstructure" : NULL;
}

// Nearly all are gzip, but editors also save plain NBT.
static bool parse_file(const buffer_t *file, buffer_t *inflated, nbt_t *root, cr_error *error) {
    if (file->size == 0) return fail(error, CR_DAMAGED, "the file is empty");
    const char *other = other_format(file);
    if (other) return fail_as_unsupported(other, error);
    if (file->data[0] == NBT_COMPOUND) return nbt_parse(file->data, file->size, root, error);
    if (!starts_with(file, text_of("\x1f\x8b")))
        return fail(error, CR_DAMAGED, "it is no structure: it holds neither gzip nor NBT");
    if (!inflate_up_to(WRAPPING_GZIP, file->data, file->size, STRUCTURE_FILE_SIZE_LIMIT, inflated,
                       error))
        return false;
    return nbt_parse(inflated->data, inflated->size, root, error);
}

static structure_t *decode(const buffer_t *file, cr_error *error) {
    buffer_t inflated = {0};
    nbt_t root;
    const upgrades_t *upgrades = NULL;
    structure_t *structure = NULL;
    if (parse_file(file, &inflated, &root, error)) upgrades = upgrades_get(error);
    if (upgrades) structure = structure_create(error);
    if (structure && !structure_read(root, upgrades, structure, error)) {
        structure_destroy(structure);
        structure = NULL;
    }
    buffer_free(&inflated);
    return structure;
}

static bool remember_source(structure_t *structure, const char *path, cr_error *error) {
    path_t absolute;
    if (!path_absolute(path, &absolute, error)) return false;
    structure->source_path = allocated(strdup(absolute.text), error);
    return structure->source_path != NULL;
}

structure_t *structure_load(const char *path, cr_error *error) {
    buffer_t file = {0};
    structure_t *structure = NULL;
    if (file_read_all(path, STRUCTURE_FILE_SIZE_LIMIT, &file, error)) {
        structure = decode(&file, error);
        if (!structure) error_prefix(error, "%s", path);
    }
    buffer_free(&file);
    if (structure && !remember_source(structure, path, error)) {
        structure_destroy(structure);
        return NULL;
    }
    return structure;
}

// False only if memory ran out.
static bool holds_structure(const buffer_t *file, bool *is_structure, cr_error *error) {
    buffer_t inflated = {0};
    nbt_t root;
    const bool is_nbt = parse_file(file, &inflated, &root, error);
    const structure_kind_t kind = is_nbt ? recognise(&root) : KIND_NONE;
    *is_structure = kind != KIND_NONE && kind != KIND_LITEMATIC;
    buffer_free(&inflated);
    return is_nbt || is_tolerable(error);
}

// Saving may replace only a structure, since many other kinds of file are also named .nbt.
static bool check_replaceable(const char *path, cr_error *error) {
    path_kind_t kind = PATH_MISSING;
    if (!path_examine(path, &kind, error)) return false;
    if (kind == PATH_MISSING) return true;
    buffer_t file = {0};
    bool ok = true;
    if (kind == PATH_FILE) ok = file_read_all(path, STRUCTURE_FILE_SIZE_LIMIT, &file, error);
    bool is_replaceable = kind == PATH_FILE;
    if (ok && file.size > 0) ok = holds_structure(&file, &is_replaceable, error);
    buffer_free(&file);
    if (!ok || is_replaceable) return ok;
    return fail(error, CR_REFUSED,
                "%s: it exists and is not a structure; remove it, or give another name", path);
}

static bool check_source_loses_nothing(const structure_t *structure, const char *path,
                                       cr_error *error) {
    const structure_losses_t *dropped = &structure->dropped;
    const char *lost = NULL;
    if (dropped->entities) lost = "entities";
    else if (dropped->biomes) lost = "biomes";
    else if (dropped->palettes) lost = "other palettes";
    if (!lost || !structure->source_path) return true;
    if (!path_is_same(structure->source_path, path)) return true;
    return fail(error, CR_REFUSED,
                "%s: loading left out its %s, and saving over it would lose them; give another "
                "name",
                path, lost);
}

static bool ends_with(const char *path, const char *extension) {
    const char *own = strrchr(path, '.');
    return own && ascii_equals_any_case(own, extension);
}

// A copy from a world may have unknown states whose names would not read back from a structure
// file.
static bool check_spellings(const structure_writer_t *writer, cr_error *error) {
    for (int i = 0; i < writer->palette->count; i++) {
        const state_name_t name = structure_writer_name(writer, i);
        if (!structure_check_spelling(&name, error)) return false;
    }
    return true;
}

static bool encode(const structure_t *structure, bool is_schem, buffer_t *file, cr_error *error) {
    structure_writer_t writer;
    if (!structure_writer_open(&writer, structure, error)) return false;
    buffer_t document = {0};
    bool ok = check_spellings(&writer, error);
    if (ok && is_schem) ok = structure_schem_write(&writer, &document, error);
    else if (ok) ok = structure_nbt_write(&writer, &document, error);
    if (ok && document.failed) ok = fail_no_memory(error);
    if (ok) ok = structure_check_file_size(document.size, error);
    if (ok) ok = deflate_any_size(WRAPPING_GZIP, document.data, document.size, file, error);
    buffer_free(&document);
    free(writer.palette);
    return ok;
}

bool structure_save(const structure_t *structure, const char *path, cr_error *error) {
    const bool is_schem = ends_with(path, ".schem");
    if (!is_schem && !ends_with(path, ".nbt"))
        return fail(error, CR_BAD_ARGUMENT,
                    "%s: a structure's file name must end in .schem or .nbt", path);
    if (!check_source_loses_nothing(structure, path, error)) return false;
    if (!check_replaceable(path, error)) return false;
    buffer_t file = {0};
    bool ok = encode(structure, is_schem, &file, error);
    if (!ok) ok = fail_within(error, "%s", path);
    if (ok) ok = file_replace(path, file.data, file.size, error);
    buffer_free(&file);
    return ok;
}
