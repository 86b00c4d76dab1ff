#include "content/pack/mccpp.h"

#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "content/pack/mccpp_line.h"
#include "os/system.h"

enum { FILE_SIZE_LIMIT = 1024 * 1024, WORD_LIMIT = 80 };

static const char *const TEXTURE_FOLDERS[] = {"assets/textures", "textures"};

typedef struct {
    pack_source_t *source;
    const char *top;
    const renames_t *renames;
    path_t path;         // of the block file
    yml_t rules;         // data/mccpp.yml
    name_map_t files;    // by key
    name_map_t names;    // the block names in use
    name_map_t textures; // the texture names seen so far
    int missing_textures;
    mccpp_block_t blocks[MCCPP_ID_LIMIT];
} translator_t;

bool mccpp_is_block_file(text_t path) { return text_take_suffix(&path, ".mccpp"); }

bool mccpp_is_block_text(text_t start) {
    while (start.length > 0) {
        text_t line = text_trim(text_split(&start, '\n'));
        if (line.length == 0 || line.data[0] == '#') continue;
        int64_t id = 0;
        return text_to_integer(text_split(&line, ':'), 10, &id) && line.length > 0;
    }
    return false;
}

bool mccpp_open_source(pack_source_t *source, const char *path, findings_t *findings,
                       cr_error *error) {
    path_t file;
    if (!path_absolute(path, &file, error)) return false;
    path_t top = path_parent(file.text);
    if (text_take_suffix(&(text_t){top.text, strlen(top.text)}, "/data"))
        top = path_parent(top.text);
    if (!source_open_one(source, top.text, file.text, findings, error)) return false;
    const bool needs_alias = !mccpp_is_block_file(text_of(source->files.items[0].key));
    if (needs_alias && !source_add_alias(source, "blocks.mccpp", 0, error)) return false;
    for (int i = 0; i < COUNT_OF(TEXTURE_FOLDERS); i++) {
        const path_t folder = path_format("%s/%s", top.text, TEXTURE_FOLDERS[i]);
        if (path_kind(folder.text) != PATH_FOLDER) continue;
        if (!source_list(source, TEXTURE_FOLDERS[i], error)) return false;
    }
    return true;
}

// "Redstone Torch (Off)" becomes redstone_torch_off.
static path_t to_identifier(text_t text) {
    path_t identifier = {""};
    size_t length = 0;
    for (size_t i = 0; i < text.length && length < WORD_LIMIT; i++) {
        const char letter = text.data[i];
        if (ascii_is_letter_or_digit(letter)) identifier.text[length++] = ascii_lower(letter);
        else if (length > 0 && identifier.text[length - 1] != '_') identifier.text[length++] = '_';
    }
    if (length > 0 && identifier.text[length - 1] == '_') identifier.text[length - 1] = '\0';
    return identifier;
}

static bool add_file(translator_t *self, const char *folder, const char *name,
                     const char *extension, text_t contents, cr_error *error) {
    return source_add(self->source,
                      path_format("%s%s/%s.%s", self->top, folder, name, extension).text, &contents,
                      error);
}

// MAP_ABSENT if the pack lacks the texture.
static int find_texture_file(const translator_t *self, text_t stem) {
    for (int i = 0; i < COUNT_OF(TEXTURE_FOLDERS); i++) {
        path_t path = path_format("%s%s/%.*s.png", self->top, TEXTURE_FOLDERS[i], TEXT_ARGS(stem));
        ascii_make_lower(path.text);
        const int file = name_map_get(&self->files, text_of(path.text));
        if (file != MAP_ABSENT) return file;
    }
    return MAP_ABSENT;
}

// Gives the resource name of a texture. If the pack lacks the file, it is the built-in equivalent.
static bool resolve_texture(translator_t *self, text_t stem, path_t *name, cr_error *error) {
    if (stem.length == 0) {
        *name = path_format("block/placeholder");
        return true;
    }
    const path_t identifier = to_identifier(stem);
    const bool is_new = name_map_get(&self->textures, stem) == MAP_ABSENT;
    if (is_new && !name_map_put(&self->textures, stem, 0)) return fail_no_memory(error);

    const int file = find_texture_file(self, stem);
    if (file == MAP_ABSENT) {
        const path_t built_in = renames_apply(self->renames, "mccpp_textures", FORMAT_UNDECLARED,
                                              text_of(identifier.text));
        *name = path_format("block/%s", built_in.text);
        self->missing_textures += is_new;
        return true;
    }
    *name = path_format("mccpp:block/%s", identifier.text);
    if (!is_new) return true;
    const path_t alias =
        path_format("%sassets/mccpp/textures/block/%s.png", self->top, identifier.text);
    return source_add_alias(self->source, alias.text, file, error);
}

static bool add_model(translator_t *self, const mccpp_block_t *block, const char *name,
                      const char *parent, cr_error *error) {
    path_t model = path_format("{\"parent\": \"block/%s\", \"textures\": {", parent);
    for (int face = 0; face < FACE_COUNT; face++) {
        path_t texture;
        if (!resolve_texture(self, block->textures[face], &texture, error)) return false;
        model = path_format("%s\"%s\": \"%s\", ", model.text, FACE_NAMES[face], texture.text);
    }
    model = path_format("%s\"particle\": \"#up\"}}", model.text);
    return add_file(self, "assets/mccpp/models/block", name, "json", text_of(model.text), error);
}

static bool add_definition(translator_t *self, int id, const char *name, yml_t kind,
                           cr_error *error) {
    const yml_t overrides = yml_find(yml_find(self->rules, "ids"), path_format("%d", id).text);
    const path_t definition =
        path_format("{model: \"mccpp:block/%s\", numeric_id: %d, %s <<: {%s}}", name, id,
                    overrides.node ? path_format("%s,", yml_text(overrides).data).text : "",
                    yml_text(yml_find(kind, "definition")).data);
    return add_file(self, "data/mccpp/block", name, "yml", text_of(definition.text), error);
}

static bool translate_line(translator_t *self, text_t text, int line, cr_error *error) {
    int id = 0;
    if (!mccpp_read_line(text, line, self->blocks, &id, error)) return false;
    const mccpp_block_t *block = &self->blocks[id];
    const path_t model = path_format("%.*s", TEXT_ARGS(block->model));
    const yml_t kind = yml_find(yml_find(self->rules, "models"), model.text);
    if (!kind.node) return fail(error, CR_DAMAGED, "MC-CPP has no model '%.80s'", model.text);
    path_t name = to_identifier(block->name);
    if (!name.text[0] || name_map_get(&self->names, text_of(name.text)) != MAP_ABSENT)
        name = path_format("%s_%d", name.text[0] ? name.text : "block", id);
    if (!name_map_put(&self->names, text_of(name.text), id)) return fail_no_memory(error);
    const char *parent = yml_text(yml_find(kind, "parent")).data;
    if (!add_model(self, block, name.text, parent, error)) return false;
    return add_definition(self, id, name.text, kind, error);
}

static bool translate_text(translator_t *self, buffer_t *contents, cr_error *error) {
    findings_t *findings = self->source->findings;
    if (!utf8_prepare_file(contents, error)) {
        error_prefix(error, "%s", self->path.text);
        return findings_add_error(findings, self->path.text, error);
    }
    utf8_replace_no_break_spaces(contents);
    text_t rest = buffer_text(contents);
    if (!utf8_is_valid(rest))
        findings_add(findings, FINDING_WARNING, self->path.text, 0, NOT_UTF8_MESSAGE);
    for (int file = 0; file < self->source->files.count; file++)
        if (!name_map_put(&self->files, text_of(self->source->files.items[file].key), file))
            return fail_no_memory(error);
    for (int line = 1; rest.length > 0; line++) {
        const text_t text = text_trim(text_split(&rest, '\n'));
        if (text.length == 0 || text.data[0] == '#') continue;
        if (translate_line(self, text, line, error)) continue;
        if (error->status == CR_NO_MEMORY) return false;
        findings_add(findings, FINDING_ERROR, self->path.text, line, "%s", error->message);
    }
    if (self->names.entries.count == 0)
        findings_add(findings, FINDING_WARNING, self->path.text, 0, "it defines no block");
    if (self->missing_textures > 0)
        findings_add(findings, FINDING_WARNING, self->path.text, 0,
                     "assets/textures lacks %d of its textures; built-in ones stand in",
                     self->missing_textures);
    return true;
}

static bool translate_file(translator_t *self, int file, cr_error *error) {
    path_t assets;
    yml_file_t rules;
    if (!system_asset_folder(&assets, error)) return false;
    if (!yml_open(&rules, path_format("%s/data/mccpp.yml", assets.text).text, &self->rules, error))
        return false;
    buffer_t text = {0};
    self->path = source_path(self->source, file);
    const bool ok = source_read(self->source, file, FILE_SIZE_LIMIT, &text, error)
                        ? translate_text(self, &text, error)
                        : findings_add_error(self->source->findings, self->path.text, error);
    buffer_free(&text);
    yml_close(&rules);
    return ok;
}

bool mccpp_translate(pack_source_t *source, const char *top, const renames_t *renames,
                     cr_error *error) {
    int file = 0;
    while (file < source->files.count &&
           !mccpp_is_block_file(text_of(source->files.items[file].key)))
        file++;
    if (file == source->files.count) return true;
    translator_t *self = allocated(calloc(1, sizeof *self), error);
    if (!self) return false;
    self->source = source;
    self->top = top;
    self->renames = renames;
    const bool ok = translate_file(self, file, error);
    name_map_free(&self->files);
    name_map_free(&self->names);
    name_map_free(&self->textures);
    free(self);
    return ok;
}
