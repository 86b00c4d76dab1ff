#include "pack/stack.h"

#include <stdlib.h>
#include <string.h>

#include "base/system.h"

static bool add_root(pack_stack_t *stack, const char *pack, cr_error *error) {
    path_t root;
    if (!path_absolute(pack, &root, error)) return false;
    const path_kind_t kind = path_kind(root.text);
    if (kind == PATH_MISSING) return fail(error, CR_NOT_FOUND, "%s: no such pack", pack);
    if (kind != PATH_FOLDER)
        return fail(error, CR_UNSUPPORTED, "%s: a pack must be a folder; unzip it first", pack);
    if (path_kind(path_format("%s/assets", root.text).text) != PATH_FOLDER &&
        path_kind(path_format("%s/data", root.text).text) != PATH_FOLDER)
        return fail(error, CR_NOT_FOUND, "%s: not a pack: it has no assets or data folder", pack);
    const char *copy = arena_string(&stack->arena, text_of(root.text));
    return (copy && array_push(&stack->roots, copy)) || fail_no_memory(error);
}

bool pack_stack_open(pack_stack_t *stack, const char *const *packs, int pack_count,
                     cr_error *error) {
    *stack = (pack_stack_t){0};
    path_t assets;
    if (!system_asset_folder(&assets, error)) return false;
    stack->assets = allocated(arena_string(&stack->arena, text_of(assets.text)), error);
    bool ok = stack->assets && add_root(stack, path_format("%s/pack", assets.text).text, error);
    for (int i = 0; ok && i < pack_count; i++) ok = add_root(stack, packs[i], error);
    if (!ok) pack_stack_close(stack);
    return ok;
}

void pack_stack_close(pack_stack_t *stack) {
    free(stack->roots.items);
    arena_free(&stack->arena);
    *stack = (pack_stack_t){0};
}

bool pack_stack_find(const pack_stack_t *stack, const char *kind, const char *name,
                     const char *extension, path_t *path, cr_error *error) {
    if (strstr(name, ".."))
        return fail(error, CR_DAMAGED, "the name '%s' leads out of the pack", name);
    text_t rest = text_of(name);
    const text_t space = text_contains(rest, ':') ? text_split(&rest, ':') : text_of("minecraft");
    const path_t relative =
        path_format("assets/%.*s/%s/%.*s.%s", TEXT_ARGS(space), kind, TEXT_ARGS(rest), extension);
    for (int i = stack->roots.count - 1; i >= 0; i--) {
        *path = path_format("%s/%s", stack->roots.items[i], relative.text);
        if (path_kind(path->text) == PATH_FILE) return true;
    }
    return fail(error, CR_NOT_FOUND, "no pack has %s", relative.text);
}
