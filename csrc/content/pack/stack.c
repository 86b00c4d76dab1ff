#include "content/pack/stack.h"

#include <assert.h>
#include <stdlib.h>

#include "os/system.h"

static bool open_level(pack_stack_t *stack, int level, const char *location, cr_error *error) {
    static const char *const ATLAS_FILES[ATLAS_FILE_COUNT] = {"atlases/blocks.json",
                                                              "atlases/items.json"};
    pack_t *pack = &stack->packs[level];
    if (!pack_open(pack, location, &stack->renames, &stack->findings, error)) return false;
    for (int i = 0; i < ATLAS_FILE_COUNT; i++)
        if (!atlas_sources_read(&stack->atlases[i], pack, level, ATLAS_FILES[i], error))
            return false;
    return true;
}

bool pack_stack_open(pack_stack_t *stack, const char *const *packs, int pack_count,
                     cr_error *error) {
    *stack = (pack_stack_t){0};
    if (pack_count < 0 || pack_count > PACK_LIMIT)
        return fail(error, CR_BAD_ARGUMENT, "a world takes at most %d packs", PACK_LIMIT);
    stack->packs = allocated(calloc((size_t)pack_count + 1, sizeof *stack->packs), error);
    if (!stack->packs) return false;
    stack->count = pack_count + 1;
    if (!system_asset_folder(&stack->assets, error)) return false;
    if (pack_count == 0)
        return true; // the built-in pack has only current names, and needs no renames
    if (!renames_open(&stack->renames, stack->assets.text, error)) return false;
    for (int i = 0; i < pack_count; i++)
        if (!open_level(stack, i + 1, packs[i], error)) return false;
    return true;
}

bool pack_stack_open_built_in(pack_stack_t *stack, cr_error *error) {
    return pack_open_built_in(&stack->packs[LEVEL_BUILT_IN],
                              path_format("%s/pack.zip", stack->assets.text).text, &stack->findings,
                              error);
}

void pack_stack_close_built_in(pack_stack_t *stack) { pack_close(&stack->packs[LEVEL_BUILT_IN]); }

void pack_stack_close(pack_stack_t *stack) {
    for (int i = 0; i < stack->count; i++) pack_close(&stack->packs[i]);
    free(stack->packs);
    for (int i = 0; i < ATLAS_FILE_COUNT; i++) atlas_sources_free(&stack->atlases[i]);
    renames_close(&stack->renames);
    findings_free(&stack->findings);
    *stack = (pack_stack_t){0};
}

resource_t pack_stack_find_below(const pack_stack_t *stack, resource_kind_t kind, const char *name,
                                 int level) {
    assert(level >= 0 && level <= stack->count);
    for (int i = stack->count - 1; i >= 0; i--) {
        const pack_t *pack = &stack->packs[i];
        const int file = i < level ? name_map_get(&pack->by_name[kind], text_of(name)) : MAP_ABSENT;
        if (file != MAP_ABSENT) return (resource_t){pack, i, file};
        if (pack_hides(pack, kind, name)) break;
    }
    return (resource_t){0};
}

static bool has_texture(const void *stack, const char *name) {
    return pack_stack_find(stack, RESOURCE_TEXTURE, name).pack != NULL;
}

bool pack_stack_find_sprite(const pack_stack_t *stack, const char *name, sprite_origin_t *origin) {
    for (int i = 0; i < ATLAS_FILE_COUNT; i++) {
        origin->source =
            atlas_sources_find(&stack->atlases[i], name, has_texture, stack, &origin->texture);
        if (origin->source) return true;
    }
    if (!text_join(origin->texture.text, sizeof origin->texture.text, text_of(name), "",
                   text_of("")))
        return false;
    return has_texture(stack, name);
}

bool pack_stack_resolve_defined(const pack_stack_t *stack, resource_kind_t kind,
                                const char *written, resource_name_t *name, cr_error *error) {
    text_t path = text_of(written);
    const text_t name_space =
        text_contains(path, ':') ? text_split(&path, ':') : text_of("minecraft");
    text_take_prefix(&path, kind == RESOURCE_MODEL ? "models/" : "blockstates/");
    text_take_suffix(&path, ".json");
    return pack_stack_resolve(stack, &stack->packs[LEVEL_BUILT_IN], kind,
                              path_format("%.*s:%.*s", TEXT_ARGS(name_space), TEXT_ARGS(path)).text,
                              name, error);
}

bool pack_stack_resolve(const pack_stack_t *stack, const pack_t *from, resource_kind_t kind,
                        const char *written, resource_name_t *name, cr_error *error) {
    if (!pack_resolve(from, &stack->renames, kind, written, name, error)) return false;
    const bool has_user_packs = stack->count > LEVEL_BUILT_IN + 1;
    if (!has_user_packs || pack_stack_find(stack, kind, name->text).pack) return true;
    sprite_origin_t origin;
    if (kind == RESOURCE_TEXTURE && pack_stack_find_sprite(stack, name->text, &origin)) return true;
    resource_name_t current;
    if (pack_renamed(from, &stack->renames, kind, name->text, &current)) *name = current;
    return true;
}
