// Blockstate resolution. Several packs may have a blockstate file for one block, and each file is a
// layer. A state tries the layers from the highest pack down, and takes the first that draws it
// completely: a variant matches, or the file has a multipart, and every matching case has a model
// that exists. So a pack that covers only some states, or was made for another version, falls back
// state by state. Layers are parsed, and their models baked, only when a state reaches them.
//
// If no layer is complete, the state keeps whatever the last one drew. Failing that it uses the
// model that the block's definition names; then the block's outline boxes in the particle texture
// of a model with no elements, which is what mods supply for blocks that their own code draws; and
// last the placeholder cube.
//
// Minecraft draws a bell's body, and the books on lecterns and enchanting tables, in code, so no
// pack's model has them. The built-in pack has them in blockstates/entity/, and they are added to
// the models of whichever layer is taken.
#include "content/model/blockstate_resolver.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PART_NOT_BAKED = -2 };

// Resolves a model or blockstate that the block's definition names, or reports why it cannot.
static bool resolve_definition_name(const blockstate_resolver_t *resolver, resource_kind_t kind,
                                    const char *written, resource_name_t *name) {
    const pack_stack_t *packs = resolver->library->packs;
    cr_error problem;
    if (pack_stack_resolve_defined(packs, kind, written, name, &problem)) {
        if (pack_stack_find(packs, kind, name->text).pack) return true;
        error_set(&problem, CR_NOT_FOUND, "no pack has the %s '%s'",
                  kind == RESOURCE_MODEL ? "model" : "blockstate", name->text);
    }
    const resource_t definition =
        pack_stack_find(packs, RESOURCE_DEFINITION, resolver->block->name);
    if (definition.pack) resource_reject(definition, &problem);
    return false;
}

static bool reserve_parts(resolver_layer_t *layer, cr_error *error) {
    const int count = layer->blockstate.options.count;
    layer->parts = calloc((size_t)count + 1, sizeof(int));
    if (!layer->parts) return fail_no_memory(error);
    for (int i = 0; i < count; i++) layer->parts[i] = PART_NOT_BAKED;
    return true;
}

static void free_layer(resolver_layer_t *layer) {
    blockstate_free(&layer->blockstate);
    free(layer->parts);
    *layer = (resolver_layer_t){0};
}

// False only if memory ran out.
static bool check_if_blank(resource_t png, bool *is_blank, cr_error *error) {
    image_t image;
    *is_blank = false;
    if (!png.pack) return true;
    if (!image_read(&png.pack->source, png.file, PICTURE_PIXEL_LIMIT, &image, error))
        return resource_reject(png, error);
    const size_t size = (size_t)image.width * (size_t)image.height * IMAGE_CHANNELS;
    *is_blank = true;
    for (size_t i = IMAGE_ALPHA; i < size; i += IMAGE_CHANNELS) *is_blank &= image.pixels[i] == 0;
    image_free(&image);
    return true;
}

// A pack that models such a part itself hides Minecraft's by making the entity's texture blank.
static bool read_entity_layer(blockstate_resolver_t *resolver, cr_error *error) {
    const pack_stack_t *packs = resolver->library->packs;
    resolver_layer_t *layer = &resolver->entity_layer;
    text_t path = text_of(resolver->name.text);
    resource_name_t name;
    if (!text_take_prefix(&path, "minecraft:")) return true;
    if (!text_join(name.text, sizeof name.text, text_of("minecraft:entity"), "/", path))
        return true;
    const resource_t file =
        pack_stack_find_below(packs, RESOURCE_BLOCKSTATE, name.text, LEVEL_BUILT_IN + 1);
    if (!file.pack) return true;
    if (!blockstate_read(&layer->blockstate, file, resolver->block, error)) return false;

    const json_object *textures = json_any(layer->blockstate.file.root, "entity_textures");
    bool is_blank = false;
    for (int i = 0; !is_blank && i < json_length(textures); i++) {
        if (!resource_name_parse(json_object_get_string(json_item(textures, i)), &name, error))
            return false;
        if (!check_if_blank(pack_stack_find(packs, RESOURCE_TEXTURE, name.text), &is_blank, error))
            return false;
    }
    if (!is_blank) return reserve_parts(layer, error);
    free_layer(layer);
    return true;
}

bool resolver_open(blockstate_resolver_t *resolver, model_library_t *library, parts_t *parts,
                   const block_t *block, cr_error *error) {
    resolver->library = library;
    resolver->parts = parts;
    resolver->block = block;
    resolver->layer_count = 0;
    resolver->entity_layer = (resolver_layer_t){0};
    resolver->next_level = library->packs->count;
    resolver->plain_model = NULL;
    if (!block->blockstate ||
        !resolve_definition_name(resolver, RESOURCE_BLOCKSTATE, block->blockstate, &resolver->name))
        snprintf(resolver->name.text, sizeof resolver->name.text, "%s", block->name);
    if (!read_entity_layer(resolver, error)) return false;
    resource_name_t model;
    if (!block->model) return true;
    if (!resolve_definition_name(resolver, RESOURCE_MODEL, block->model, &model)) return true;
    return model_library_get(library, model.text, &resolver->plain_model, error);
}

void resolver_close(blockstate_resolver_t *resolver) {
    for (int i = 0; i < resolver->layer_count; i++) free_layer(&resolver->layers[i]);
    free_layer(&resolver->entity_layer);
}

static resource_t next_file(const blockstate_resolver_t *resolver) {
    if (resolver->next_level == 0) return (resource_t){0};
    return pack_stack_find_below(resolver->library->packs, RESOURCE_BLOCKSTATE, resolver->name.text,
                                 resolver->next_level);
}

// Adds a file as the next layer, unless it is unusable.
static bool read_layer(blockstate_resolver_t *resolver, resource_t file, cr_error *error) {
    assert(resolver->layer_count <= PACK_LIMIT);
    resolver_layer_t *layer = &resolver->layers[resolver->layer_count];
    blockstate_t *blockstate = &layer->blockstate;
    resolver->next_level = file.level;
    if (!blockstate_read(blockstate, file, resolver->block, error)) {
        blockstate_free(blockstate);
        return resource_reject(file, error);
    }
    // A multipart for another version's properties would draw half a block.
    if (blockstate->multipart_has_unknown_values && next_file(resolver).pack) {
        if (blockstate->variant_count == 0) {
            blockstate_free(blockstate);
            return true;
        }
        blockstate->cases.count = blockstate->variant_count;
        blockstate->has_multipart = false;
    }
    resolver->layer_count++;
    return reserve_parts(layer, error);
}

// Lower packs' files are read only if a state needs them. `*layer` is NULL past the last.
static bool layer_at(blockstate_resolver_t *resolver, int index, resolver_layer_t **layer,
                     cr_error *error) {
    while (index == resolver->layer_count && next_file(resolver).pack)
        if (!read_layer(resolver, next_file(resolver), error)) return false;
    *layer = index < resolver->layer_count ? &resolver->layers[index] : NULL;
    return true;
}

static bool load_option_model(blockstate_resolver_t *resolver, const blockstate_t *blockstate,
                              int index, const model_file_t **model, cr_error *error) {
    return model_library_get_referenced(resolver->library, blockstate->resource.pack,
                                        &blockstate->file, blockstate->options.items[index].source,
                                        "model", model, error);
}

static bool bake_option(blockstate_resolver_t *resolver, resolver_layer_t *layer, int index,
                        cr_error *error) {
    if (layer->parts[index] != PART_NOT_BAKED) return true;
    const model_file_t *model = NULL;
    layer->parts[index] = NO_PART;
    if (!load_option_model(resolver, &layer->blockstate, index, &model, error)) return false;
    if (!model) return true;
    const model_rotation_t rotation = layer->blockstate.options.items[index].rotation;
    return parts_get(resolver->parts, model, rotation, &layer->parts[index], error);
}

// Adds the case's models that exist, if any. Every cell has a 16-bit random number, and each model
// gets a share of that range in proportion to its weight.
static bool add_weighted_parts(blockstate_resolver_t *resolver, resolver_layer_t *layer,
                               blockstate_case_t chosen, baked_model_t *baked, cr_error *error) {
    const weighted_model_t *options = layer->blockstate.options.items;
    const int end = chosen.first_option + chosen.option_count;
    int64_t total_weight = 0;
    for (int i = chosen.first_option; i < end; i++) {
        if (!bake_option(resolver, layer, i, error)) return false;
        if (layer->parts[i] != NO_PART) total_weight += options[i].weight;
    }
    if (total_weight == 0) return true;
    if (baked->part_count + chosen.option_count > WEIGHTED_PART_LIMIT)
        return fail(error, CR_DAMAGED, "a state passes the limit of %d models",
                    WEIGHTED_PART_LIMIT);
    int64_t cumulative_weight = 0;
    for (int i = chosen.first_option, random_min = 0; i < end; i++) {
        if (layer->parts[i] == NO_PART) continue;
        cumulative_weight += options[i].weight;
        const int random_end = (int)(cumulative_weight * (CELL_RANDOM_MAX + 1) / total_weight);
        if (random_end > random_min)
            baked->parts[baked->part_count++] = (weighted_part_t){
                layer->parts[i], (uint16_t)random_min, (uint16_t)(random_end - 1)};
        random_min = random_end;
    }
    assert(baked->parts[baked->part_count - 1].random_max == CELL_RANDOM_MAX);
    return true;
}

// Replaces the baked model's parts with this layer's. A multipart with no matching case is
// complete, and draws nothing.
static bool try_layer(blockstate_resolver_t *resolver, resolver_layer_t *layer,
                      const state_values_t *values, baked_model_t *baked, bool *is_complete,
                      cr_error *error) {
    const blockstate_t *blockstate = &layer->blockstate;
    int index = blockstate_next_case(blockstate, values, 0);
    baked->part_count = 0;
    *is_complete = index != NO_INDEX || blockstate->has_multipart;
    while (index != NO_INDEX) {
        const int before = baked->part_count;
        if (!add_weighted_parts(resolver, layer, blockstate->cases.items[index], baked, error)) {
            baked->part_count = 0;
            *is_complete = false;
            return resource_reject(blockstate->resource, error);
        }
        *is_complete &= baked->part_count > before;
        if (index < blockstate->variant_count) break;
        index = blockstate_next_case(blockstate, values, index + 1);
    }
    return true;
}

// Gives the definition's model, or else the outline's boxes, or else NO_PART.
static bool find_fallback(blockstate_resolver_t *resolver, shape_t shape, int *part,
                          cr_error *error) {
    *part = NO_PART;
    if (resolver->plain_model &&
        !parts_get(resolver->parts, resolver->plain_model, (model_rotation_t){0}, part, error))
        return false;
    const model_file_t *model = NULL;
    if (!resolver_first_model(resolver, &model, error)) return false;
    if (*part != NO_PART) return true;

    const texture_ref_t particle = model_file_texture(model, "particle");
    if (!particle.owner || model_file_shape(model) || shape.count == 0) return true;
    int sprite = 0;
    if (!parts_find_sprite(resolver->parts, particle, &sprite, error)) return false;
    return parts_get_boxes(resolver->parts, shape, sprite, part, error);
}

static bool pick_block_models(blockstate_resolver_t *resolver, const state_values_t *values,
                              shape_t shape, baked_model_t *baked, cr_error *error) {
    baked->part_count = 0;
    for (int i = 0;; i++) {
        resolver_layer_t *layer = NULL;
        bool is_complete = false;
        if (!layer_at(resolver, i, &layer, error)) return false;
        if (!layer) break;
        if (!try_layer(resolver, layer, values, baked, &is_complete, error)) return false;
        if (is_complete) return true;
    }
    if (baked->part_count > 0) return true;
    int part = NO_PART;
    if (!find_fallback(resolver, shape, &part, error)) return false;
    baked->parts[baked->part_count++] =
        (weighted_part_t){part == NO_PART ? PART_PLACEHOLDER : part, 0, CELL_RANDOM_MAX};
    return true;
}

bool resolver_pick_models(blockstate_resolver_t *resolver, const state_values_t *values,
                          shape_t shape, baked_model_t *baked, cr_error *error) {
    if (!pick_block_models(resolver, values, shape, baked, error)) return false;
    resolver_layer_t *layer = &resolver->entity_layer;
    if (!layer->parts) return true;
    const int index = blockstate_next_case(&layer->blockstate, values, 0);
    if (index == NO_INDEX) return true;
    if (add_weighted_parts(resolver, layer, layer->blockstate.cases.items[index], baked, error))
        return true;
    return resource_reject(layer->blockstate.resource, error);
}

bool resolver_first_model(blockstate_resolver_t *resolver, const model_file_t **model,
                          cr_error *error) {
    resolver_layer_t *layer = NULL;
    *model = resolver->plain_model;
    if (!layer_at(resolver, 0, &layer, error)) return false;
    if (!layer || layer->blockstate.options.count == 0) return true;
    return load_option_model(resolver, &layer->blockstate, 0, model, error);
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
