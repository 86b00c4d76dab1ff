#include "content/model/face_lists.h"

#include "base/numbers.h"
#include "content/model/tints.h"

enum { ENTRY_LIMIT = 1 << 23, SMALL_LOOK = 256 };

face_entry_t entry_for(const models_t *models, int template_index, tint_t tint,
                       bool samples_outside) {
    const template_t *face = &models->templates.items[template_index];
    const geometry_t *quad = models_geometry(models, template_index);
    // Skipping a bucket is judged by the section's bounds, so its quads must lie within them.
    const float depth = geometry_depth(quad);
    const int facing = quad->aligned && depth >= 0 && depth <= 1 ? quad->facing : FACE_NONE;
    tint = quad->tinted ? tint_for(models, face->sprite, tint) : NO_TINT;
    return (face_entry_t){
        .template_index = (uint32_t)template_index,
        .tint = tint == NO_TINT ? UINT16_MAX : pack_tint(tint_colour(models, tint)),
        .bucket = (uint8_t)(face->layer == LAYER_TRANSLUCENT ? BUCKET_TRANSLUCENT
                            : face->layer == LAYER_CUTOUT    ? BUCKETS_CUTOUT + facing
                                                             : BUCKETS_SOLID + facing),
        .sampling =
            (uint8_t)(quad->facing | (samples_outside ? SAMPLE_OUTSIDE : 0) |
                      (face->smooth ? 0 : SAMPLE_FLAT) | tint_kind(tint) << SAMPLE_TINT_SHIFT),
        .needs = quad->needs,
        .last_roll = LAST_ROLL,
    };
}

// There is no light inside an opaque cell, and nothing to see once it is covered.
static int slot_of(const geometry_t *quad, const baked_model_t *look) {
    return look->is_opaque && quad->cull_face == FACE_NONE ? quad->facing : quad->cull_face;
}

static void count_slots(const parts_t *parts, const baked_model_t *look,
                        int counts[SLOTS_PER_ROW]) {
    for (const pick_t *pick = look->picks; pick < look->picks + look->pick_count; pick++) {
        const part_t *part = &parts->items.items[pick->part];
        for (int i = part->first; i < part->first + part->count; i++)
            counts[slot_of(models_geometry(parts->models, i), look)]++;
    }
}

// Leaves are the cut-out sides of a cube of foliage, and a plant is cut-outs that stand askew.
static uint8_t foliage_bucket(const baked_model_t *look, const geometry_t *quad, uint8_t bucket) {
    if (look->foliage == FOLIAGE_LEAVES && bucket == BUCKETS_CUTOUT + quad->facing &&
        quad->cull_face == quad->facing && quad->needs == COVER_ALL && geometry_is_on_face(quad))
        return BUCKETS_LEAVES + quad->facing;
    const bool is_askew = bucket == BUCKETS_CUTOUT + FACE_NONE && !quad->aligned;
    return look->foliage == FOLIAGE_PLANT && is_askew ? BUCKET_PLANTS : bucket;
}

static void fill_slots(const parts_t *parts, const baked_model_t *look, model_row_t *row) {
    models_t *models = parts->models;
    for (const pick_t *pick = look->picks; pick < look->picks + look->pick_count; pick++) {
        const part_t *part = &parts->items.items[pick->part];
        for (int i = part->first; i < part->first + part->count; i++) {
            const geometry_t *quad = models_geometry(models, i);
            face_slot_t *slot = &row->slots[slot_of(quad, look)];
            const bool outside =
                look->is_opaque || (quad->cull_face != FACE_NONE && geometry_is_on_face(quad));
            face_entry_t *entry = &models->entries.items[slot->first + slot->count++];
            *entry = entry_for(models, i, look->tint, outside);
            entry->bucket = foliage_bucket(look, quad, entry->bucket);
            entry->first_roll = pick->first_roll;
            entry->last_roll = pick->last_roll;
        }
    }
}

static cover_t cover_of_any_layer(models_t *models, const part_t *part, int face) {
    cover_t cover = COVER_NONE;
    for (int i = part->first; i < part->first + part->count; i++) {
        const geometry_t *quad = models_geometry(models, i);
        if (quad->facing == face) cover = cover_union(&models->covers, cover, quad->gives);
    }
    return cover;
}

// Of a weighted list, only what all its models cover counts.
static cover_t cover_of(const parts_t *parts, const baked_model_t *look, int face,
                        bool counts_clear) {
    covers_t *covers = &parts->models->covers;
    cover_t all = COVER_NONE;
    cover_t shared = COVER_NONE;
    for (const pick_t *pick = look->picks; pick < look->picks + look->pick_count; pick++) {
        const part_t *part = &parts->items.items[pick->part];
        const cover_t own =
            counts_clear ? cover_of_any_layer(parts->models, part, face) : part->covers[face];
        shared = pick->first_roll == 0 ? own : cover_intersection(covers, shared, own);
        if (pick->last_roll == LAST_ROLL) all = cover_union(covers, all, shared);
    }
    return all;
}

// A face that the block's shape fills counts as whole, whatever a pack has drawn there.
static kin_cover_t kin_cover_of(const parts_t *parts, const baked_model_t *look) {
    kin_cover_t result = {0};
    for (int face = 0; look->hides_own_faces && face < FACE_COUNT; face++)
        result.faces[face] =
            look->whole_faces >> face & 1 ? COVER_ALL : cover_of(parts, look, face, true);
    return result;
}

static void find_short_cuts(const face_entry_t *entries, int face, face_slot_t *slot) {
    const int span = slot->count ? entries[0].last_roll + 1 : LAST_ROLL + 1;
    const int choices = (LAST_ROLL + 1) / span;
    const int each = slot->count / choices;
    bool is_even = span * choices == LAST_ROLL + 1 && each * choices == slot->count;
    for (int i = 0; is_even && i < slot->count; i++) {
        const int first_roll = choices == 1 ? 0 : i / each * span;
        is_even =
            entries[i].first_roll == first_roll && entries[i].last_roll == first_roll + span - 1;
    }
    slot->is_even = is_even;
    slot->roll_shift = (uint8_t)__builtin_ctz((unsigned)span);
    int plain_count = 0;
    for (int i = 0; i < slot->count; i++) plain_count += face_is_plain(&entries[i], face);
    slot->is_plain = is_even && each == 1 && plain_count == slot->count;
    slot->is_single = is_even && each == 1 && plain_count == 0;
}

static bool add_row(const parts_t *parts, const baked_model_t *look, cr_error *error) {
    models_t *models = parts->models;
    model_row_t row = {.hides_own_faces = look->hides_own_faces,
                       .is_leaves = look->foliage == FOLIAGE_LEAVES};
    int counts[SLOTS_PER_ROW] = {0};
    int total = 0;
    for (int i = 0; i < look->pick_count; i++)
        total += parts->items.items[look->picks[i].part].count;
    // Small looks always fit, so that one greedy pack cannot crowd out the rest.
    if (total > STATE_QUAD_LIMIT ||
        (total > SMALL_LOOK && models->entries.count + total > ENTRY_LIMIT))
        return fail(error, CR_DAMAGED, "its states pass the limit of %d faces each, or %d in all",
                    STATE_QUAD_LIMIT, ENTRY_LIMIT);
    if (!array_reserve(&models->entries, total)) return fail_no_memory(error);
    count_slots(parts, look, counts);
    for (int face = 0; face < SLOTS_PER_ROW; models->entries.count += counts[face++])
        row.slots[face].first = (uint32_t)models->entries.count;
    models->most_quads_per_state = max_int(models->most_quads_per_state, total + FACE_COUNT);
    fill_slots(parts, look, &row);
    for (int face = 0; face < FACE_COUNT; face++) {
        row.covers[face] = cover_of(parts, look, face, false);
        row.leaks |= look->is_opaque && row.covers[face] != COVER_ALL;
    }
    models->has_leaks |= row.leaks;
    for (int face = 0; face < SLOTS_PER_ROW; face++)
        find_short_cuts(&models->entries.items[row.slots[face].first], face, &row.slots[face]);
    return (array_push(&models->kin_covers, kin_cover_of(parts, look)) &&
            array_push(&models->rows, row)) ||
           fail_no_memory(error);
}

static bool find_dry_row(rows_t *rows, const baked_model_t *look, int *row, cr_error *error) {
    const text_t bytes = {(const char *)look, offsetof(baked_model_t, picks) +
                                                  (size_t)look->pick_count * sizeof(pick_t)};
    *row = name_map_get(&rows->by_look, bytes);
    if (*row != MAP_ABSENT) return true;
    *row = rows->parts->models->rows.count;
    return add_row(rows->parts, look, error) &&
           (name_map_put(&rows->by_look, bytes, *row) || fail_no_memory(error));
}

// It shares the dry row's entries. A fluid's surface lies below the top of its cell, where no
// ceiling hides it.
static bool find_wet_row(rows_t *rows, int fluid_model, int *row) {
    models_t *models = rows->parts->models;
    const uint64_t key = (uint64_t)*row << 32 | (uint32_t)fluid_model;
    model_row_t wet = models->rows.items[*row];
    const kin_cover_t kin_cover = models->kin_covers.items[*row];
    *row = map_get(&rows->wet, key);
    if (*row != MAP_ABSENT) return true;
    wet.fluid_model = (uint16_t)fluid_model;
    for (int face = 0; face < SLOTS_PER_ROW; face++) {
        face_slot_t *slot = &wet.slots[face];
        slot->has_fluid =
            face != FACE_UP && wet.covers[face == FACE_NONE ? FACE_UP : face] != COVER_ALL;
        slot->is_plain &= !slot->has_fluid;
        slot->is_single &= !slot->has_fluid;
    }
    *row = models->rows.count;
    return array_push(&models->kin_covers, kin_cover) && array_push(&models->rows, wet) &&
           map_put(&rows->wet, key, *row);
}

bool rows_get(rows_t *rows, const baked_model_t *look, int fluid_model, int *row, cr_error *error) {
    int found = 0;
    if (!find_dry_row(rows, look, &found, error)) return false;
    if (fluid_model != NO_FLUID_MODEL && !find_wet_row(rows, fluid_model, &found))
        return fail_no_memory(error);
    *row = found;
    return true;
}

void rows_free(rows_t *rows) {
    name_map_free(&rows->by_look);
    map_free(&rows->wet);
}
