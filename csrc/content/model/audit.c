#include "content/model/audit.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "content/model/blockstate.h"
#include "content/model/model_file.h"
#include "content/model/texture/sprite.h"

enum { FILES_PER_REPORT = 64 };

typedef struct {
    const registry_t *registry;
    pack_stack_t *packs;
    model_library_t library;
    name_map_t block_by_blockstate;
    bool has_warned_of_optifine;
    cr_pack_counts counts;
} auditor_t;

// Each gives false with the reason why the file cannot be understood.
typedef bool audit_t(auditor_t *self, resource_t file, const char *name, cr_error *error);

static void warn(resource_t file, const char *message) {
    findings_add(file.pack->source.findings, FINDING_WARNING, resource_path(file).text, 0, "%s",
                 message);
}

static bool is_in_folder(const char *name, const char *folder) {
    text_t path = text_of(name);
    text_split(&path, ':');
    return text_equals(text_split(&path, '/'), folder);
}

static bool audit_syntax(resource_t file, cr_error *error) {
    json_file_t json;
    const bool ok = json_open(&json, &file.pack->source, file.file, error);
    json_close(&json);
    return ok;
}

static bool index_blockstates(auditor_t *self, cr_error *error) {
    for (int i = 0; i < self->registry->defined_block_count; i++) {
        const block_t *block = &self->registry->blocks[i];
        resource_name_t written_name;
        const bool names_blockstate =
            block->blockstate &&
            pack_stack_resolve_defined(self->packs, RESOURCE_BLOCKSTATE, block->blockstate,
                                       &written_name, error);
        const text_t name = text_of(names_blockstate ? written_name.text : block->name);
        if (name_map_get(&self->block_by_blockstate, name) != MAP_ABSENT) continue;
        if (!name_map_put(&self->block_by_blockstate, name, i)) return fail_no_memory(error);
    }
    return true;
}

static const block_t *block_drawn_by(const auditor_t *self, const char *blockstate) {
    resource_name_t later;
    int index = name_map_get(&self->block_by_blockstate, text_of(blockstate));
    if (index == MAP_ABSENT &&
        resource_renamed(&self->packs->renames, RESOURCE_BLOCKSTATE, blockstate, &later))
        index = name_map_get(&self->block_by_blockstate, text_of(later.text));
    return index == MAP_ABSENT ? NULL : &self->registry->blocks[index];
}

// Item frames are entities, though Minecraft keeps their models with the blocks'.
static void warn_if_unused(const blockstate_t *blockstate, const block_t *block, const char *name,
                           bool is_defined) {
    const resource_t file = blockstate->resource;
    if (json_any(blockstate->file.root, "forge_marker"))
        warn(file, "it is in Forge's own format (forge_marker), which is unsupported");
    else if (file.pack->is_legacy && (!block || blockstate->has_unknown_values))
        warn(file, "it is for states from before 1.13, which only a converted pack draws");
    else if (!block && !is_defined && !strstr(name, "item_frame"))
        warn(file, "no block has this name, so it is not used");
}

static bool audit_blockstate(auditor_t *self, resource_t file, const char *name, cr_error *error) {
    static const block_t NO_BLOCK;
    const block_t *block = block_drawn_by(self, name);
    blockstate_t blockstate;
    bool ok = blockstate_read(&blockstate, file, block ? block : &NO_BLOCK, error);
    // If the block has a definition that failed to load, that has been reported already.
    const bool is_defined = pack_stack_find(self->packs, RESOURCE_DEFINITION, name).pack;
    if (ok) warn_if_unused(&blockstate, block, name, is_defined);
    for (int i = 0; ok && i < blockstate.options.count; i++) {
        const model_file_t *model = NULL;
        ok = model_library_get_referenced(&self->library, file.pack, &blockstate.file,
                                          blockstate.options.items[i].source, "model", &model,
                                          error);
    }
    blockstate_free(&blockstate);
    return ok;
}

// The base pack has only some of Minecraft's items, so what an item's model names is not looked
// for.
static bool audit_model(auditor_t *self, resource_t file, const char *name, cr_error *error) {
    if (is_in_folder(name, "item")) return audit_syntax(file, error);
    const model_file_t *model = NULL;
    if (!model_library_get(&self->library, name, &model, error)) return false;
    if (!model || model->resource.level != file.level) return true;
    JSON_FOR_EACH (entry, json_any(model->json.root, "textures")) {
        const texture_ref_t ref = model_file_texture(model, json_entry_key(entry));
        resource_name_t texture;
        if (ref.owner == model) texture_ref_resolve(ref, self->packs, &texture);
    }
    return true;
}

static bool audit_picture(resource_t file, cr_error *error) {
    image_t image;
    const bool ok = image_read(&file.pack->source, file.file, PICTURE_PIXEL_LIMIT, &image, error);
    image_free(&image);
    return ok;
}

static bool audit_texture(auditor_t *self, resource_t file, const char *name, cr_error *error) {
    if (!is_in_folder(name, "block") && !is_in_folder(name, "blocks"))
        return audit_picture(file, error);
    sprite_t sprite;
    arena_t arena = {0};
    const bool ok = sprite_load(&sprite, self->packs, file, name, NULL, &arena, error);
    free(sprite.frames);
    arena_free(&arena);
    return ok;
}

static bool audit_mcmeta(auditor_t *self, resource_t file, const char *name, cr_error *error) {
    static const char *const UNSUPPORTED_KEYS[] = {"mipmap_strategy", "alpha_cutoff_bias"};
    if (is_in_folder(name, "block") && !pack_stack_find(self->packs, RESOURCE_TEXTURE, name).pack)
        warn(file, "no pack has the texture that it describes");
    json_file_t json;
    const bool ok = json_open(&json, &file.pack->source, file.file, error);
    const json_object *texture = json_any(json.root, "texture");
    for (int i = 0; i < COUNT_OF(UNSUPPORTED_KEYS); i++)
        if (json_any(texture, UNSUPPORTED_KEYS[i]))
            json_warn(&json, texture, UNSUPPORTED_KEYS[i], "'%s' is unsupported",
                      UNSUPPORTED_KEYS[i]);
    json_close(&json);
    return ok;
}

static bool audit_other(auditor_t *self, resource_t file, const char *key) {
    text_t path = text_of(key);
    if (!text_take_prefix(&path, "assets/")) return true;
    text_split(&path, '/');
    const text_t folder = text_split(&path, '/');
    const bool is_optifine = text_equals(folder, "optifine") || text_equals(folder, "mcpatcher");
    if (is_optifine && !self->has_warned_of_optifine)
        warn(file, "it is OptiFine's, and all such files are unsupported");
    self->has_warned_of_optifine |= is_optifine;
    return true;
}

static bool audit_file(auditor_t *self, resource_t file, cr_error *error) {
    static audit_t *const AUDITS[RESOURCE_KIND_COUNT] = {[RESOURCE_BLOCKSTATE] = audit_blockstate,
                                                         [RESOURCE_MODEL] = audit_model,
                                                         [RESOURCE_TEXTURE] = audit_texture,
                                                         [RESOURCE_ANIMATION] = audit_mcmeta};
    const pack_entry_t entry = pack_identify(file.pack, &self->packs->renames, file.file);
    if (!entry.key || source_is_generated(&file.pack->source, file.file)) return true;
    if (!entry.is_resource) return audit_other(self, file, entry.key);
    if (!AUDITS[entry.kind]) return true; // definitions are all read when a world opens
    self->counts.blockstates += entry.kind == RESOURCE_BLOCKSTATE;
    self->counts.models += entry.kind == RESOURCE_MODEL;
    self->counts.textures += entry.kind == RESOURCE_TEXTURE;
    if (!entry.is_shadowed) return AUDITS[entry.kind](self, file, entry.name.text, error);
    return entry.kind == RESOURCE_TEXTURE ? audit_picture(file, error) : audit_syntax(file, error);
}

static bool report_progress(const cr_progress *progress, int done, int total, cr_error *error) {
    const bool is_due = done % FILES_PER_REPORT == 0 || done >= total;
    if (!progress->report || !is_due) return true;
    if (progress->report(progress->context, done, total)) return true;
    return fail(error, CR_REFUSED, "stopped by the caller");
}

// Baking has already charged the packs' quotas for these files, so they are reset for each file.
static bool audit_files(auditor_t *self, const cr_progress *progress, cr_error *error) {
    const int level = self->packs->count - 1;
    const pack_t *pack = &self->packs->packs[level];
    for (int index = 0; index < pack->source.files.count; index++) {
        const resource_t file = {pack, level, index};
        for (int i = 0; i <= level; i++) source_reset_quota(&self->packs->packs[i].source);
        const bool is_valid = audit_file(self, file, error);
        if (!is_valid && !resource_reject(file, error)) return false;
        if (!report_progress(progress, index + 1, pack->source.files.count, error)) return false;
    }
    return true;
}

bool audit_last_pack(const registry_t *registry, pack_stack_t *packs, const cr_progress *progress,
                     cr_pack_counts *counts, cr_error *error) {
    auditor_t self = {.registry = registry, .packs = packs, .library.packs = packs};
    bool ok = pack_stack_open_built_in(packs, error);
    if (ok) ok = index_blockstates(&self, error);
    if (ok) ok = audit_files(&self, progress, error);
    model_library_free(&self.library);
    name_map_free(&self.block_by_blockstate);
    pack_stack_close_built_in(packs);
    *counts = self.counts;
    return ok;
}
