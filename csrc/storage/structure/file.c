#include "storage/structure/file.h"

#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "codec/compress.h"
#include "codec/modified_utf8.h"
#include "storage/structure/schem.h"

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
    case KIND_SCHEMATIC: return structure_schematic_read(root, upgrades, structure, error);
    case KIND_SCHEM: return structure_schem_read(root, upgrades, structure, error);
    case KIND_NBT: return structure_nbt_read(root, upgrades, structure, error);
    case KIND_LITEMATIC: return structure_litematic_read(root, upgrades, structure, error);
    default:
        return fail(error, CR_DAMAGED,
                    "it is NBT, but no .nbt, .schem, .schematic or .litematic structure");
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
    *is_structure = is_nbt && recognise(&root) != KIND_NONE;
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

// One kind of thing that was lost, or NULL. A block entity with no block is of no use to anyone.
static const char *name_loss(const structure_losses_t *losses) {
    if (losses->entities) return "entities";
    if (losses->biomes) return "biomes";
    if (losses->palettes) return "other palettes";
    if (losses->blocks) return "overlapping blocks";
    return losses->ticks ? "pending ticks" : NULL;
}

static bool check_source_loses_nothing(const structure_t *structure, const char *path,
                                       const structure_losses_t *left_out, cr_error *error) {
    const char *dropped = name_loss(&structure->dropped);
    const char *unwritten = name_loss(left_out);
    if (!dropped && !unwritten) return true;
    if (!structure->source_path || !path_is_same(structure->source_path, path)) return true;
    return fail(error, CR_REFUSED,
                "%s: %s its %s, and saving over it would lose them; give another name", path,
                dropped ? "loading left out" : "that format cannot hold",
                dropped ? dropped : unwritten);
}

static bool ends_with(const char *path, const char *extension) {
    const char *own = strrchr(path, '.');
    return own && ascii_equals_any_case(own, extension);
}

// A copy from a world may have unknown states whose names would not read back from a structure
// file.
static bool check_spellings(const structure_writer_t *writer, cr_error *error) {
    for (int i = 0; i < writer->palette->count; i++) {
        const state_name_t name = structure_writer_spell(writer, writer->palette->states[i]);
        if (!structure_check_spelling(&name, error)) return false;
    }
    return true;
}

static bool encode(const structure_writer_t *writer, format_writer_t *write, buffer_t *file,
                   cr_error *error) {
    buffer_t document = {0};
    bool ok = check_spellings(writer, error);
    if (ok) ok = write(writer, &document, error);
    if (ok && document.failed) ok = fail_no_memory(error);
    if (ok) ok = structure_check_file_size(document.size, error);
    if (ok) ok = deflate_any_size(WRAPPING_GZIP, document.data, document.size, file, error);
    buffer_free(&document);
    return ok;
}

static format_writer_t *choose_format(const char *path, int schem_version, cr_error *error) {
    format_writer_t *write = NULL;
    if (ends_with(path, ".schem")) write = structure_schem_write;
    if (ends_with(path, ".nbt")) write = structure_nbt_write;
    if (ends_with(path, ".litematic")) write = structure_litematic_write;
    if (!write) {
        error_set(error, CR_BAD_ARGUMENT,
                  "%s: a structure's file name must end in .schem, .nbt or .litematic", path);
        return NULL;
    }
    if (schem_version == 0) return write;
    const bool is_written =
        schem_version >= USUAL_SCHEM_VERSION && schem_version <= NEWEST_SCHEM_VERSION;
    if (write == structure_schem_write && is_written) return write;
    error_set(error, CR_BAD_ARGUMENT, "%s: only a .schem takes a version, which is 2 or 3", path);
    return NULL;
}

// The file's name without its extension, as NBT's text.
static text_t stem_of(const char *path, buffer_t *storage) {
    text_t stem = path_name(path);
    stem.length -= strlen(strrchr(path, '.'));
    return modified_utf8_encode(stem, storage);
}

bool structure_save(const structure_t *structure, const char *path, int schem_version,
                    structure_losses_t *left_out, cr_error *error) {
    *left_out = (structure_losses_t){0};
    format_writer_t *write = choose_format(path, schem_version, error);
    if (!write || !check_replaceable(path, error)) return false;
    buffer_t name = {0};
    buffer_t file = {0};
    structure_writer_t writer;
    bool ok = structure_writer_open(&writer, structure, left_out, error);
    writer.schem_version = schem_version;
    const text_t stem = stem_of(path, &name);
    if (stem.length > 0) writer.name = stem;
    if (ok && name.failed) ok = fail_no_memory(error);
    if (ok) ok = encode(&writer, write, &file, error);
    structure_writer_close(&writer);
    if (!ok) ok = fail_within(error, "%s", path);
    if (ok) ok = check_source_loses_nothing(structure, path, left_out, error);
    if (ok) ok = file_replace(path, file.data, file.size, error);
    buffer_free(&name);
    buffer_free(&file);
    return ok;
}
