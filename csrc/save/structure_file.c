#include "save/structure_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "base/compress.h"
#include "save/structure_formats.h"

static bool has(nbt_t compound, const char *name) {
    return nbt_find(compound, name).type != NBT_END;
}

bool structure_read(nbt_t root, const upgrades_t *upgrades, structure_t *structure,
                    cr_error *error) {
    const nbt_t nested = nbt_find(root, "Schematic");
    if (nested.type == NBT_COMPOUND) root = nested;
    if (nbt_find(root, "Blocks").type == NBT_BYTE_ARRAY || has(root, "Materials"))
        return structure_schematic_read(root, structure, error);
    if (has(root, "Width") || has(root, "BlockData") || has(root, "Blocks"))
        return structure_schem_read(root, upgrades, structure, error);
    if (has(root, "size") || has(root, "blocks"))
        return structure_nbt_read(root, upgrades, structure, error);
    if (has(root, "Regions"))
        return fail(error, CR_UNSUPPORTED, "Litematica's files cannot be read; export a .schem");
    return fail(error, CR_DAMAGED, "it is NBT, but no .nbt, .schem or .schematic structure");
}

// Nearly all are gzip, but editors also save plain NBT.
static bool parse_file(const buffer_t *file, buffer_t *inflated, nbt_t *root, cr_error *error) {
    static const uint8_t GZIP_MAGIC[] = {0x1f, 0x8b};
    if (file->size == 0) return fail(error, CR_DAMAGED, "the file is empty");
    if (file->data[0] == NBT_COMPOUND) return nbt_parse(file->data, file->size, root, error);
    if (file->size < sizeof GZIP_MAGIC || memcmp(file->data, GZIP_MAGIC, sizeof GZIP_MAGIC) != 0)
        return fail(error, CR_DAMAGED, "it is no structure: it holds neither gzip nor NBT");
    return inflate_bytes(WRAPPING_GZIP, file->data, file->size, inflated, error) &&
           nbt_parse(inflated->data, inflated->size, root, error);
}

static structure_t *decode(const buffer_t *file, cr_error *error) {
    buffer_t inflated = {0};
    nbt_t root;
    upgrades_t *upgrades = parse_file(file, &inflated, &root, error) ? upgrades_load(error) : NULL;
    structure_t *structure = upgrades ? structure_create(error) : NULL;
    if (structure && !structure_read(root, upgrades, structure, error)) {
        structure_destroy(structure);
        structure = NULL;
    }
    upgrades_free(upgrades);
    buffer_free(&inflated);
    return structure;
}

structure_t *structure_load(const char *path, cr_error *error) {
    buffer_t file = {0};
    structure_t *structure = NULL;
    if (file_read_all(path, INFLATED_SIZE_LIMIT, &file, error)) {
        structure = decode(&file, error);
        if (!structure) error_prefix(error, "%s", path);
    }
    buffer_free(&file);
    return structure;
}

static bool ends_with(const char *path, const char *extension) {
    const char *own = strrchr(path, '.');
    return own && ascii_equals_any_case(own, extension);
}

// A copy of a world may hold names that no structure file could give back.
static bool check_spellings(const structure_t *structure, const structure_palette_t *palette,
                            cr_error *error) {
    for (int i = 0; i < palette->count; i++) {
        const state_name_t name = state_spell(structure->registry, palette->states[i]);
        if (!structure_check_spelling(&name, error)) return false;
    }
    return true;
}

static bool encode(const structure_t *structure, const char *path, buffer_t *file,
                   cr_error *error) {
    const bool is_schem = ends_with(path, ".schem");
    if (!is_schem && !ends_with(path, ".nbt"))
        return fail(error, CR_BAD_ARGUMENT, "a structure's file name must end in .schem or .nbt");
    structure_palette_t *palette = structure_palette(structure, error);
    buffer_t document = {0};
    const bool ok = palette && check_spellings(structure, palette, error) &&
                    (is_schem ? structure_schem_write(structure, palette, &document, error)
                              : structure_nbt_write(structure, palette, &document, error)) &&
                    (!document.failed || fail_no_memory(error)) &&
                    structure_check_file_size(document.size, error) &&
                    deflate_bytes(WRAPPING_GZIP, document.data, document.size, file, error);
    buffer_free(&document);
    free(palette);
    return ok;
}

bool structure_save(const structure_t *structure, const char *path, cr_error *error) {
    buffer_t file = {0};
    const bool ok = (encode(structure, path, &file, error) || fail_within(error, "%s", path)) &&
                    file_replace(path, file.data, file.size, error);
    buffer_free(&file);
    return ok;
}
