#include "model/rows.h"

#include "base/numbers.h"
#include "model/tints.h"

enum { ENTRY_LIMIT = 1 << 23, SMALL_LOOK = 256 };

face_entry_t entry_for(const models_t *models, int template_index, tint_t tint,
                       bool samples_outside) {
    const template_t *quad = &models->templates.items[template_index];
    // Skipping a bucket is judged by the section's bounds, so its quads must lie within them.
    const float depth = template_depth(quad);
    const int facing = quad->aligned && depth >= 0 && depth <= 1 ? quad->facing : FACE_NONE;
    tint = quad->tinted ? tint_for(models, quad, tint) : NO_TINT;
    return (face_entry_t){
        .template_index = (uint32_t)template_index,
        .tint = tint == NO_TINT ? UINT16_MAX : pack_tint(tint_colour(models, tint)),
        .bucket =
            (uint8_t)(quad->layer == LAYER_TRANSLUCENT ? BUCKET_TRANSLUCENT
                                                       : quad->layer * BUCKETS_PER_LAYER + facing),
        .sampling =
            (uint8_t)(quad->facing | (samples_outside ? SAMPLE_OUTSIDE : 0) |
                      (quad->smooth ? 0 : SAMPLE_FLAT) | tint_kind(tint) << SAMPLE_TINT_SHIFT),
        .needs = quad->needs,
        .last_roll = LAST_ROLL,
    };
}

// There is no light inside an opaque cell, and nothing to see once it is covered.
static int slot_of(const template_t *quad, const look_t *look) {
    return look->is_opaque && quad->cull_face == FACE_NONE ? quad->facing : quad->cull_face;
}

static void count_slots(const parts_t *parts, const look_t *look, int counts[SLOTS_PER_ROW]) {
    for (const pick_t *pick = look->picks; pick < look->picks + look->pick_count; pick++) {
        const part_t *part = &parts->items.items[pick->part];
        for (int i = part->first; i < part->first + part->count; i++)
            counts[slot_of(&parts->models->templates.items[i], look)]++;
    }
}

static void fill_slots(const parts_t *parts, const look_t *look, model_row_t *row) {
    models_t *models = parts->models;
    for (const pick_t *pick = look->picks; pick < look->picks + look->pick_count; pick++) {
        const part_t *part = &parts->items.items[pick->part];
        row->is_weighted |= pick->first_roll > 0;
        for (int i = part->first; i < part->first + part->count; i++) {
            const template_t *quad = &models->templates.items[i];
            face_slot_t *slot = &row->slots[slot_of(quad, look)];
            const bool outside =
                look->is_opaque || (quad->cull_face != FACE_NONE && template_is_on_face(quad));
            face_entry_t *entry = &models->entries.items[slot->first + slot->count++];
            *entry = entry_for(models, i, look->tint, outside);
            entry->first_roll = pick->first_roll;
            entry->last_roll = pick->last_roll;
        }
    }
}

// Of a weighted list, only what all its models cover counts.
static cover_t cover_of(const parts_t *parts, const look_t *look, int face) {
    covers_t *covers = &parts->models->covers;
    cover_t all = COVER_NONE;
    cover_t shared = COVER_NONE;
    for (const pick_t *pick = look->picks; pick < look->picks + look->pick_count; pick++) {
        const cover_t own = parts->items.items[pick->part].covers[face];
        shared = pick->first_roll == 0 ? own : cover_intersection(covers, shared, own);
        if (pick->last_roll == LAST_ROLL) all = cover_union(covers, all, shared);
    }
    return all;
}

// A fluid's surface lies below the top of its cell, where no ceiling hides it.
static void finish_slots(const models_t *models, const look_t *look, model_row_t *row) {
    for (int face = 0; face < SLOTS_PER_ROW; face++) {
        face_slot_t *slot = &row->slots[face];
        slot->has_fluid = look->fluid_look != NO_FLUID_LOOK && face != FACE_UP &&
                          row->covers[face == FACE_NONE ? FACE_UP : face] != COVER_ALL;
        slot->is_plain = slot->count == 1 && !slot->has_fluid &&
                         models->entries.items[slot->first].first_roll == 0 &&
                         models->entries.items[slot->first].last_roll == LAST_ROLL;
    }
}

static bool add_row(const parts_t *parts, const look_t *look, cr_error *error) {
    models_t *models = parts->models;
    model_row_t row = {.fluid_look = (uint16_t)look->fluid_look,
                       .hides_own_faces = look->hides_own_faces};
    int counts[SLOTS_PER_ROW] = {0};
    int total = 0;
    count_slots(parts, look, counts);
    for (int face = 0; face < SLOTS_PER_ROW; total += counts[face++])
        row.slots[face].first = (uint32_t)(models->entries.count + total);
    // Small looks always fit, so that one greedy pack cannot crowd out the rest.
    if (total > STATE_QUAD_LIMIT ||
        (total > SMALL_LOOK && models->entries.count + total > ENTRY_LIMIT))
        return fail(error, CR_DAMAGED, "its states pass the limit of %d faces each, or %d in all",
                    STATE_QUAD_LIMIT, ENTRY_LIMIT);
    if (!array_reserve(&models->entries, total)) return fail_no_memory(error);
    models->entries.count += total;
    models->most_quads_per_state = max_int(models->most_quads_per_state, total + FACE_COUNT);
    fill_slots(parts, look, &row);
    for (int face = 0; face < FACE_COUNT; face++) row.covers[face] = cover_of(parts, look, face);
    finish_slots(models, look, &row);
    return array_push(&models->rows, row) || fail_no_memory(error);
}

bool rows_get(const parts_t *parts, name_map_t *known, const look_t *look, uint16_t *row,
              cr_error *error) {
    const text_t bytes = {(const char *)look,
                          offsetof(look_t, picks) + (size_t)look->pick_count * sizeof(pick_t)};
    int index = name_map_get(known, bytes);
    if (index == MAP_ABSENT) {
        index = parts->models->rows.count;
        if (!add_row(parts, look, error)) return false;
        if (!name_map_put(known, bytes, index)) return fail_no_memory(error);
    }
    *row = (uint16_t)index;
    return true;
}
