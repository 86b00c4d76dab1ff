// A face list holds a state's quads, sorted into seven slots: one for each neighbour that can cull
// a quad, and one for quads that are always drawn. The mesher finds the uncovered sides of a cell
// with bit operations, and then copies just those slots' entries. Each entry is already laid out as
// a packed quad, with its template, tint and draw bucket filled in.
//
// Weighted models are all in the list, and each entry has the range of the cell's random number for
// which it is drawn. The list also records how much of each side the state covers, for culling its
// neighbours, and flags the slots that are simple enough for the mesher's fast paths.
#include "content/model/face_lists.h"

#include <assert.h>

#include "base/numbers.h"
#include "content/model/tints.h"

enum { ENTRY_LIMIT = 1 << 23, SMALL_MODEL_QUADS = 256 };

static uint8_t bucket_for(layer_t layer, int facing) {
    if (layer == LAYER_TRANSLUCENT) return BUCKET_TRANSLUCENT;
    return (uint8_t)((layer == LAYER_CUTOUT ? BUCKETS_CUTOUT : BUCKETS_SOLID) + facing);
}

face_entry_t face_entry_for(const models_t *models, int template_index, tint_t tint,
                            bool samples_outside) {
    const template_t *face = &models->templates.items[template_index];
    const geometry_t *quad = models_geometry(models, template_index);
    // The renderer skips a facing's bucket by testing the section's bounds, so a quad that lies
    // outside its cell cannot go in one.
    const float depth = geometry_depth(quad);
    const int facing = quad->aligned && depth >= 0 && depth <= 1 ? quad->facing : FACE_NONE;
    tint = quad->tinted ? tint_for(models, face->sprite, tint) : NO_TINT;
    return (face_entry_t){
        .template_index = (uint32_t)template_index,
        .tint = tint == NO_TINT ? UINT16_MAX : pack_tint(tint_colour(models, tint)),
        .bucket = bucket_for((layer_t)face->layer, facing),
        .sampling =
            (uint8_t)(quad->facing | (samples_outside ? SAMPLE_OUTSIDE : 0) |
                      (face->smooth ? 0 : SAMPLE_FLAT) | tint_kind(tint) << SAMPLE_TINT_SHIFT),
        .needs = quad->needs,
        .random_max = CELL_RANDOM_MAX,
    };
}

// In an opaque block, a quad with no cullface is culled by the neighbour that it faces, since
// nothing inside the cell is lit or visible.
static int slot_of(const geometry_t *quad, const baked_model_t *baked) {
    return baked->is_opaque && quad->cull_face == FACE_NONE ? quad->facing : quad->cull_face;
}

static void count_slots(const parts_t *parts, const baked_model_t *baked,
                        int counts[FACE_SLOT_COUNT]) {
    for (const weighted_part_t *weighted = baked->parts;
         weighted < baked->parts + baked->part_count; weighted++) {
        const part_t *part = &parts->items.items[weighted->part];
        for (int i = part->first; i < part->first + part->count; i++)
            counts[slot_of(models_geometry(parts->models, i), baked)]++;
    }
}

// Moves foliage to the buckets that the renderer can drop at a distance: the full cut-out sides of
// leaves, and the diagonal cut-out quads of plants.
static uint8_t foliage_bucket(const baked_model_t *baked, const geometry_t *quad, uint8_t bucket) {
    if (baked->foliage == FOLIAGE_LEAVES && bucket == BUCKETS_CUTOUT + quad->facing &&
        quad->cull_face == quad->facing && quad->needs == COVERAGE_FULL &&
        geometry_is_on_face(quad))
        return BUCKETS_LEAVES + quad->facing;
    const bool is_diagonal = bucket == BUCKETS_CUTOUT + FACE_NONE && !quad->aligned;
    return baked->foliage == FOLIAGE_PLANT && is_diagonal ? BUCKET_PLANTS : bucket;
}

static void fill_slots(const parts_t *parts, const baked_model_t *baked, face_list_t *list) {
    models_t *models = parts->models;
    for (const weighted_part_t *weighted = baked->parts;
         weighted < baked->parts + baked->part_count; weighted++) {
        const part_t *part = &parts->items.items[weighted->part];
        for (int i = part->first; i < part->first + part->count; i++) {
            const geometry_t *quad = models_geometry(models, i);
            face_slot_t *slot = &list->slots[slot_of(quad, baked)];
            const bool outside =
                baked->is_opaque || (quad->cull_face != FACE_NONE && geometry_is_on_face(quad));
            face_entry_t *entry = &models->entries.items[slot->first + slot->count++];
            *entry = face_entry_for(models, i, baked->tint, outside);
            entry->bucket = foliage_bucket(baked, quad, entry->bucket);
            entry->random_min = weighted->random_min;
            entry->random_max = weighted->random_max;
        }
    }
}

static coverage_t coverage_of_all_layers(models_t *models, const part_t *part, int face) {
    coverage_t cover = COVERAGE_NONE;
    for (int i = part->first; i < part->first + part->count; i++) {
        const geometry_t *quad = models_geometry(models, i);
        if (quad->facing == face)
            cover = coverage_union(&models->coverage_masks, cover, quad->gives);
    }
    return cover;
}

// How much of one side the model covers: the union over its weighted lists of what every model in
// the list covers. With `includes_transparent`, cut-out and translucent quads count too.
static coverage_t side_coverage(const parts_t *parts, const baked_model_t *baked, int face,
                                bool includes_transparent) {
    coverage_table_t *covers = &parts->models->coverage_masks;
    coverage_t all = COVERAGE_NONE;
    coverage_t shared = COVERAGE_NONE;
    for (const weighted_part_t *weighted = baked->parts;
         weighted < baked->parts + baked->part_count; weighted++) {
        const part_t *part = &parts->items.items[weighted->part];
        const coverage_t own = includes_transparent
                                   ? coverage_of_all_layers(parts->models, part, face)
                                   : part->covers[face];
        shared = weighted->random_min == 0 ? own : coverage_intersection(covers, shared, own);
        if (weighted->random_max == CELL_RANDOM_MAX) all = coverage_union(covers, all, shared);
    }
    return all;
}

// What the state covers of a neighbour that is the same block, as glass does. A side that the
// block's shape fills counts as fully covered, whatever a pack draws there.
static same_block_coverage_t find_same_block_coverage(const parts_t *parts,
                                                      const baked_model_t *baked) {
    same_block_coverage_t result = {0};
    for (int face = 0; baked->hides_own_faces && face < FACE_COUNT; face++)
        result.faces[face] =
            baked->full_faces >> face & 1 ? COVERAGE_FULL : side_coverage(parts, baked, face, true);
    return result;
}

// Sets the flags that face_slot_t describes. The first entry's range of random numbers gives the
// number of variants, and every other entry must then have the range that its index implies.
static void mark_fast_paths(const face_entry_t *entries, int face, face_slot_t *slot) {
    const int span = slot->count ? entries[0].random_max + 1 : CELL_RANDOM_MAX + 1;
    const int variant_count = (CELL_RANDOM_MAX + 1) / span;
    const int entries_each = slot->count / variant_count;
    bool has_equal_variants =
        span * variant_count == CELL_RANDOM_MAX + 1 && entries_each * variant_count == slot->count;
    for (int i = 0; has_equal_variants && i < slot->count; i++) {
        const int random_min = variant_count == 1 ? 0 : i / entries_each * span;
        has_equal_variants =
            entries[i].random_min == random_min && entries[i].random_max == random_min + span - 1;
    }
    const int group = slot->count ? face_plain_group(entries, face) : NOT_PLAIN;
    for (int i = 0; has_equal_variants && i < slot->count; i += entries_each)
        has_equal_variants = face_plain_group(&entries[i], face) == group;
    slot->has_equal_variants = has_equal_variants;
    slot->variant_shift = (uint8_t)__builtin_ctz((unsigned)span);
    slot->group = (uint8_t)group;
    slot->is_single = has_equal_variants && entries_each == 1 && group != NOT_PLAIN;
}

static bool add_face_list(const parts_t *parts, const baked_model_t *baked, cr_error *error) {
    models_t *models = parts->models;
    face_list_t list = {.hides_own_faces = baked->hides_own_faces,
                        .is_leaves = baked->foliage == FOLIAGE_LEAVES};
    int counts[FACE_SLOT_COUNT] = {0};
    int total = 0;
    for (int i = 0; i < baked->part_count; i++)
        total += parts->items.items[baked->parts[i].part].count;
    // Small models always fit, so that one very large pack cannot crowd out the rest.
    if (total > STATE_QUAD_LIMIT ||
        (total > SMALL_MODEL_QUADS && models->entries.count + total > ENTRY_LIMIT))
        return fail(error, CR_DAMAGED, "its states pass the limit of %d faces each, or %d in all",
                    STATE_QUAD_LIMIT, ENTRY_LIMIT);
    if (!array_reserve(&models->entries, total)) return fail_no_memory(error);
    count_slots(parts, baked, counts);
    for (int face = 0; face < FACE_SLOT_COUNT; face++) {
        list.slots[face].first = (uint32_t)models->entries.count;
        models->entries.count += counts[face];
    }
    assert(models->entries.count <= models->entries.capacity);
    models->max_quads_per_state = max_int(models->max_quads_per_state, total + FACE_COUNT);
    fill_slots(parts, baked, &list);
    for (int face = 0; face < FACE_COUNT; face++) {
        list.covers[face] = side_coverage(parts, baked, face, false);
        list.leaks |= baked->is_opaque && list.covers[face] != COVERAGE_FULL;
    }
    models->has_leaks |= list.leaks;
    for (int face = 0; face < FACE_SLOT_COUNT; face++)
        mark_fast_paths(&models->entries.items[list.slots[face].first], face, &list.slots[face]);
    if (!array_push(&models->same_block_coverage, find_same_block_coverage(parts, baked)))
        return fail_no_memory(error);
    if (!array_push(&models->face_lists, list)) return fail_no_memory(error);
    assert(models->same_block_coverage.count == models->face_lists.count);
    return true;
}

static bool find_face_list(face_list_cache_t *cache, const baked_model_t *baked, int *list,
                           cr_error *error) {
    const text_t bytes = {(const char *)baked,
                          offsetof(baked_model_t, parts) +
                              (size_t)baked->part_count * sizeof(weighted_part_t)};
    *list = name_map_get(&cache->by_model, bytes);
    if (*list != MAP_ABSENT) return true;
    *list = cache->parts->models->face_lists.count;
    if (!add_face_list(cache->parts, baked, error)) return false;
    if (!name_map_put(&cache->by_model, bytes, *list)) return fail_no_memory(error);
    return true;
}

// Replaces `*list` with a list that shares its entries, and also draws a fluid on every side that
// the model does not cover. The fluid's surface is below the cell's top, so no ceiling culls it.
static bool find_face_list_with_fluid(face_list_cache_t *cache, int fluid_model, int *list) {
    models_t *models = cache->parts->models;
    const uint64_t key = (uint64_t)*list << 32 | (uint32_t)fluid_model;
    face_list_t with_fluid = models->face_lists.items[*list];
    const same_block_coverage_t coverage = models->same_block_coverage.items[*list];
    *list = map_get(&cache->with_fluid, key);
    if (*list != MAP_ABSENT) return true;
    with_fluid.fluid_model = (uint16_t)fluid_model;
    for (int face = 0; face < FACE_SLOT_COUNT; face++) {
        face_slot_t *slot = &with_fluid.slots[face];
        slot->has_fluid = face != FACE_UP &&
                          with_fluid.covers[face == FACE_NONE ? FACE_UP : face] != COVERAGE_FULL;
        slot->is_single &= !slot->has_fluid;
    }
    *list = models->face_lists.count;
    if (!array_push(&models->same_block_coverage, coverage)) return false;
    if (!array_push(&models->face_lists, with_fluid)) return false;
    return map_put(&cache->with_fluid, key, *list);
}

bool face_list_cache_get(face_list_cache_t *cache, const baked_model_t *baked, int fluid_model,
                         int *list, cr_error *error) {
    int found = 0;
    if (!find_face_list(cache, baked, &found, error)) return false;
    if (fluid_model != NO_FLUID_MODEL && !find_face_list_with_fluid(cache, fluid_model, &found))
        return fail_no_memory(error);
    *list = found;
    return true;
}

void face_list_cache_free(face_list_cache_t *cache) {
    name_map_free(&cache->by_model);
    map_free(&cache->with_fluid);
}
