#include "content/model/blockstate_resolver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PART_UNSOUGHT = -2 };

// Finds what the block's definition names under a key, or notes why it cannot.
static bool resolve_own(const blockstate_resolver_t *resolver, resource_kind_t kind,
                        const char *written, resource_name_t *name) {
    const pack_stack_t *packs = resolver->library->packs;
    cr_error fault;
    const bool ok = pack_stack_resolve_own(packs, kind, written, name, &fault) &&
                    (pack_stack_find(packs, kind, name->text).pack ||
                     fail(&fault, CR_NOT_FOUND, "no pack has the %s '%s'",
                          kind == RESOURCE_MODEL ? "model" : "blockstate", name->text));
    const resource_t definition =
        pack_stack_find(packs, RESOURCE_DEFINITION, resolver->block->name);
    if (!ok && definition.pack) resource_reject(definition, &fault);
    return ok;
}

bool resolver_open(blockstate_resolver_t *resolver, model_library_t *library, parts_t *parts,
                   const block_t *block, cr_error *error) {
    resolver->library = library;
    resolver->parts = parts;
    resolver->block = block;
    resolver->layer_count = 0;
    resolver->next_level = library->packs->count;
    resolver->plain_model = NULL;
    if (!block->blockstate ||
        !resolve_own(resolver, RESOURCE_BLOCKSTATE, block->blockstate, &resolver->name))
        snprintf(resolver->name.text, sizeof resolver->name.text, "%s", block->name);
    resource_name_t model;
    return !block->model || !resolve_own(resolver, RESOURCE_MODEL, block->model, &model) ||
           model_library_get(library, model.text, &resolver->plain_model, error);
}

void resolver_close(blockstate_resolver_t *resolver) {
    for (int i = 0; i < resolver->layer_count; i++) {
        blockstate_free(&resolver->layers[i].blockstate);
        free(resolver->layers[i].parts);
    }
}

static resource_t next_file(const blockstate_resolver_t *resolver) {
    if (resolver->next_level == 0) return (resource_t){0};
    return pack_stack_find_below(resolver->library->packs, RESOURCE_BLOCKSTATE, resolver->name.text,
                                 resolver->next_level);
}

// A multipart for another version's properties would draw half a block, so it gives way.
static bool read_layer(blockstate_resolver_t *resolver, resource_t file, cr_error *error) {
    resolver_layer_t *layer = &resolver->layers[resolver->layer_count];
    const blockstate_t *blockstate = &layer->blockstate;
    resolver->next_level = file.level;
    const bool is_read = blockstate_read(&layer->blockstate, file, resolver->block, error);
    if (!is_read ||
        (blockstate->is_multipart && blockstate->is_foreign && next_file(resolver).pack)) {
        blockstate_free(&layer->blockstate);
        return is_read || resource_reject(file, error);
    }
    resolver->layer_count++;
    layer->parts = allocated(calloc((size_t)blockstate->options.count + 1, sizeof(int)), error);
    for (int i = 0; layer->parts && i < blockstate->options.count; i++)
        layer->parts[i] = PART_UNSOUGHT;
    return layer->parts != NULL;
}

// Lower packs' files are read only if a state needs them. `*layer` is NULL past the last.
static bool layer_at(blockstate_resolver_t *resolver, int index, resolver_layer_t **layer,
                     cr_error *error) {
    while (index == resolver->layer_count && next_file(resolver).pack)
        if (!read_layer(resolver, next_file(resolver), error)) return false;
    *layer = index < resolver->layer_count ? &resolver->layers[index] : NULL;
    return true;
}

static bool follow_option(blockstate_resolver_t *resolver, const blockstate_t *blockstate,
                          int index, const model_file_t **model, cr_error *error) {
    return model_library_follow(resolver->library, blockstate->resource.pack, &blockstate->file,
                                blockstate->options.items[index].source, "model", model, error);
}

static bool find_part(blockstate_resolver_t *resolver, resolver_layer_t *layer, int index,
                      cr_error *error) {
    if (layer->parts[index] != PART_UNSOUGHT) return true;
    const model_file_t *model = NULL;
    layer->parts[index] = NO_PART;
    return follow_option(resolver, &layer->blockstate, index, &model, error) &&
           (!model ||
            parts_get(resolver->parts, model, layer->blockstate.options.items[index].placement,
                      &layer->parts[index], error));
}

// Shares the rolls out by weight among the case's models that exist. None may be added.
static bool add_picks(blockstate_resolver_t *resolver, resolver_layer_t *layer, case_t chosen,
                      baked_model_t *look, cr_error *error) {
    const option_t *options = layer->blockstate.options.items;
    const int end = chosen.first_option + chosen.option_count;
    int64_t total = 0;
    for (int i = chosen.first_option; i < end; i++) {
        if (!find_part(resolver, layer, i, error)) return false;
        if (layer->parts[i] != NO_PART) total += options[i].weight;
    }
    if (total == 0) return true;
    if (look->pick_count + chosen.option_count > PICK_LIMIT)
        return fail(error, CR_DAMAGED, "a state passes the limit of %d models", PICK_LIMIT);
    int64_t so_far = 0;
    for (int i = chosen.first_option, first_roll = 0; i < end; i++) {
        if (layer->parts[i] == NO_PART) continue;
        so_far += options[i].weight;
        const int end_roll = (int)(so_far * (LAST_ROLL + 1) / total);
        if (end_roll > first_roll)
            look->picks[look->pick_count++] =
                (pick_t){layer->parts[i], (uint16_t)first_roll, (uint16_t)(end_roll - 1)};
        first_roll = end_roll;
    }
    return true;
}

// A multipart may rightly draw nothing.
static bool try_layer(blockstate_resolver_t *resolver, resolver_layer_t *layer,
                      const state_values_t *values, baked_model_t *look, bool *is_whole,
                      cr_error *error) {
    const blockstate_t *blockstate = &layer->blockstate;
    int index = blockstate_next_case(blockstate, values, 0);
    look->pick_count = 0;
    *is_whole = index != NO_INDEX || blockstate->is_multipart;
    while (index != NO_INDEX) {
        const int before = look->pick_count;
        if (!add_picks(resolver, layer, blockstate->cases.items[index], look, error)) {
            look->pick_count = 0;
            *is_whole = false;
            return resource_reject(blockstate->resource, error);
        }
        *is_whole &= look->pick_count > before;
        index = blockstate->is_multipart ? blockstate_next_case(blockstate, values, index + 1)
                                         : NO_INDEX;
    }
    return true;
}

static bool find_last_resort(blockstate_resolver_t *resolver, shape_t shape, int *part,
                             cr_error *error) {
    const model_file_t *model = NULL;
    *part = NO_PART;
    if ((resolver->plain_model &&
         !parts_get(resolver->parts, resolver->plain_model, (placement_t){0}, part, error)) ||
        !resolver_first_model(resolver, &model, error))
        return false;
    const texture_use_t use = model_file_texture(model, "particle");
    if (*part != NO_PART || !use.owner || model_file_shape(model) || shape.count == 0) return true;
    int sprite = 0;
    return parts_find_sprite(resolver->parts, use, &sprite, error) &&
           parts_get_boxes(resolver->parts, shape, sprite, part, error);
}

bool resolver_pick_models(blockstate_resolver_t *resolver, const state_values_t *values,
                          shape_t shape, baked_model_t *look, cr_error *error) {
    look->pick_count = 0;
    for (int i = 0;; i++) {
        resolver_layer_t *layer = NULL;
        bool is_whole = false;
        if (!layer_at(resolver, i, &layer, error)) return false;
        if (!layer) break;
        if (!try_layer(resolver, layer, values, look, &is_whole, error)) return false;
        if (is_whole) return true;
    }
    if (look->pick_count > 0) return true;
    int part = NO_PART;
    if (!find_last_resort(resolver, shape, &part, error)) return false;
    look->picks[look->pick_count++] =
        (pick_t){part == NO_PART ? PART_PLACEHOLDER : part, 0, LAST_ROLL};
    return true;
}

bool resolver_first_model(blockstate_resolver_t *resolver, const model_file_t **model,
                          cr_error *error) {
    resolver_layer_t *layer = NULL;
    *model = resolver->plain_model;
    return layer_at(resolver, 0, &layer, error) &&
           (!layer || layer->blockstate.options.count == 0 ||
            follow_option(resolver, &layer->blockstate, 0, model, error));
}

void resolver_report(const blockstate_resolver_t *resolver, severity_t severity,
                     const char *message) {
    const pack_stack_t *packs = resolver->library->packs;
    resource_t file = pack_stack_find(packs, RESOURCE_BLOCKSTATE, resolver->name.text);
    if (!file.pack) file = pack_stack_find(packs, RESOURCE_DEFINITION, resolver->block->name);
    for (int level = 0; !file.pack && level < packs->count; level++)
        if (pack_hides(&packs->packs[level], RESOURCE_BLOCKSTATE, resolver->name.text))
            file.level = level;
    const pack_source_t *source = &packs->packs[file.level].source;
    findings_add(source->findings, severity,
                 file.pack ? resource_path(file).text : source->location, 0, "%s: %s",
                 resolver->block->name, message);
}

bool resolver_explain_placeholder(blockstate_resolver_t *resolver, const char *state,
                                  cr_error *error) {
    const model_file_t *model = NULL;
    if (!resolver_first_model(resolver, &model, error)) return false;
    if (model && !model_file_shape(model))
        json_warn(&model->json, model->json.root, "parent",
                  "neither it nor a parent has 'elements', so a placeholder is drawn");
    else
        resolver_report(
            resolver, FINDING_WARNING,
            path_format("no blockstate gives a model for %s, so a placeholder is drawn", state)
                .text);
    return true;
}
