// A patch is the chunks of a group of regions that touch, even at a corner. The main patch is the
// one with the most land, which means chunks that are not all air. The others are taken in order of
// their distance from it, and the map stops where it has the most land for its size. So a patch is
// never cut, a town far from the spawn point stays, and the few chunks around a teleport do not.
#include "bulk/map/land.h"

#include <math.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "storage/region/region.h"
#include "world/listing.h"
#include "world/progress.h"
#include "world/visit.h"

// A map may always have FREE_SIDE chunks a side, or FREE_GROWTH times the main patch's side. Beyond
// that, n times the land justifies n^LAND_EXPONENT times the side, up to GROWTH_LIMIT.
enum { FREE_SIDE = 64, FREE_GROWTH = 2, LAND_EXPONENT = 3, GROWTH_LIMIT = 64 };

// A sample with fewer than TRUSTED_HITS chunks of land says too little of how many a patch has.
enum { SAMPLED_CHUNKS = 32, TRUSTED_HITS = 4, PROBE_BATCH = 1024 };

#define EMPTY_CHUNK_WEIGHT 1e-4 // so that patches with no land at all can still be compared

typedef struct {
    int first, end; // in the survey's `grouped`
    cr_patch land;
    double weight; // its number of chunks that are not all air
    int distance;  // the side of the smallest map that has both it and the main patch
} patch_t;

typedef ARRAY_OF(patch_t) patch_list_t;

// A run of the list of chunks.
typedef struct {
    int first, end;
    bool is_claimed; // by a patch
} region_run_t;

typedef struct {
    world_t *world;
    chunk_list_t chunks; // region by region, with the unfinished ones
    ARRAY_OF(region_run_t) regions;
    map_t region_by_key;
    ARRAY_OF(int) grouped; // the regions' indices, patch by patch
    patch_list_t patches;
} survey_t;

static cr_patch join(cr_patch a, cr_patch b) {
    if (a.chunk_count == 0) return b;
    return (cr_patch){{min_int(a.low.x, b.low.x), min_int(a.low.z, b.low.z)},
                      {max_int(a.high.x, b.high.x), max_int(a.high.z, b.high.z)},
                      a.chunk_count + b.chunk_count};
}

static int side_of(cr_patch land) {
    return max_int(land.high.x - land.low.x, land.high.z - land.low.z) + 1;
}

static bool surrounds(cr_patch land, chunk_pos_t chunk) {
    if (land.chunk_count == 0) return false;
    if (chunk.x < land.low.x || chunk.x > land.high.x) return false;
    return chunk.z >= land.low.z && chunk.z <= land.high.z;
}

static bool index_regions(survey_t *survey) {
    for (int i = 0; i < survey->chunks.count; i++) {
        const uint64_t key = chunk_key(region_of(survey->chunks.items[i]));
        if (i == 0 || key != chunk_key(region_of(survey->chunks.items[i - 1]))) {
            if (!map_put(&survey->region_by_key, key, survey->regions.count)) return false;
            if (!array_push(&survey->regions, (region_run_t){i, i, false})) return false;
        }
        survey->regions.items[survey->regions.count - 1].end++;
    }
    return array_reserve(&survey->grouped, survey->regions.count);
}

static void claim(survey_t *survey, int region) {
    if (region == MAP_ABSENT || survey->regions.items[region].is_claimed) return;
    survey->regions.items[region].is_claimed = true;
    survey->grouped.items[survey->grouped.count++] = region;
}

// A flood fill, with the end of `grouped` as its queue.
static void flood_patch(survey_t *survey, int start) {
    int next = survey->grouped.count;
    claim(survey, start);
    for (; next < survey->grouped.count; next++) {
        const region_run_t *run = &survey->regions.items[survey->grouped.items[next]];
        const chunk_pos_t region = region_of(survey->chunks.items[run->first]);
        for (int i = 0; i < 9; i++) {
            const chunk_pos_t beside = chunk_offset(region, i % 3 - 1, i / 3 - 1);
            claim(survey, map_get(&survey->region_by_key, chunk_key(beside)));
        }
    }
}

// What some of a patch's chunks have shown.
typedef struct {
    cr_patch finished;
    bool counts_land;
    int land_count;
} tally_t;

static bool count_land(world_t *world, int slot, void *context, cr_error *error) {
    (void)error;
    const block_column_t *column = world->chunks.blocks[slot];
    bool has_land = false;
    for (int i = 0; column && i < column->section_count; i++)
        has_land |= column->sections[i] || column->uniform[i] != STATE_AIR;
    ((tally_t *)context)->land_count += has_land;
    return true;
}

static bool tally_batch(world_t *world, const chunk_pos_t *chunks, int count, tally_t *tally,
                        cr_error *error) {
    assert(count <= PROBE_BATCH);
    bool is_finished[PROBE_BATCH];
    chunk_pos_t finished[PROBE_BATCH];
    int finished_count = 0;
    if (!world_has_chunks(world, chunks, count, is_finished, error)) return false;
    for (int i = 0; i < count; i++) {
        if (!is_finished[i]) continue;
        const cr_chunk chunk = {chunks[i].x, chunks[i].z};
        tally->finished = join(tally->finished, (cr_patch){chunk, chunk, 1});
        finished[finished_count++] = chunks[i];
    }
    if (!tally->counts_land) return true;
    const visit_t visit = {STAGE_BLOCKS, .skips_damage = true, count_land, .context = tally};
    return world_visit_quietly(world, finished, finished_count, visit, error);
}

static bool tally_all(world_t *world, const chunk_list_t *chunks, tally_t *tally, cr_error *error) {
    for (int first = 0; first < chunks->count; first += PROBE_BATCH) {
        const int count = min_int(PROBE_BATCH, chunks->count - first);
        if (!tally_batch(world, &chunks->items[first], count, tally, error)) return false;
        if (chunks->count > PROBE_BATCH &&
            !world_report(world, first + count, chunks->count, error))
            return false;
    }
    return true;
}

// To read a chunk costs as much as to map it. So the weight comes from a sample if it can, and then
// only the chunks outside the sample's bounds are probed. The bounds are exact, but the count is
// not.
static bool weigh(world_t *world, chunk_list_t *chunks, patch_t *patch, cr_error *error) {
    tally_t tally = {.counts_land = true};
    if (chunks->count > SAMPLED_CHUNKS) {
        chunk_pos_t sample[SAMPLED_CHUNKS];
        uint64_t seed = 0;
        for (int i = 0; i < SAMPLED_CHUNKS; i++)
            sample[i] = chunks->items[random_below(&seed, chunks->count)];
        if (!tally_batch(world, sample, SAMPLED_CHUNKS, &tally, error)) return false;
    }
    if (tally.land_count < TRUSTED_HITS) {
        tally = (tally_t){.counts_land = true};
        if (!tally_all(world, chunks, &tally, error)) return false;
        patch->weight = tally.land_count + EMPTY_CHUNK_WEIGHT * (double)tally.finished.chunk_count;
    } else {
        patch->weight = (double)chunks->count * tally.land_count / SAMPLED_CHUNKS;
        int kept = 0;
        for (int i = 0; i < chunks->count; i++)
            if (!surrounds(tally.finished, chunks->items[i]))
                chunks->items[kept++] = chunks->items[i];
        chunks->count = kept;
        tally.counts_land = false;
        if (!tally_all(world, chunks, &tally, error)) return false;
    }
    patch->land = tally.finished;
    return true;
}

static bool count_exactly(world_t *world, chunk_list_t *chunks, patch_t *patch, cr_error *error) {
    tally_t tally = {0};
    if (!tally_all(world, chunks, &tally, error)) return false;
    patch->land = tally.finished;
    return true;
}

// It may change the list.
typedef bool measure_t(world_t *world, chunk_list_t *chunks, patch_t *patch, cr_error *error);

static bool measure_patch(const survey_t *survey, patch_t *patch, measure_t *measure,
                          cr_error *error) {
    chunk_list_t chunks = {0};
    bool ok = true;
    for (int i = patch->first; ok && i < patch->end; i++) {
        const region_run_t run = survey->regions.items[survey->grouped.items[i]];
        for (int k = run.first; ok && k < run.end; k++)
            if (!array_push(&chunks, survey->chunks.items[k])) ok = fail_no_memory(error);
    }
    if (ok) ok = measure(survey->world, &chunks, patch, error);
    free(chunks.items);
    return ok;
}

static bool find_patches(survey_t *survey, cr_error *error) {
    world_t *world = survey->world;
    if (!world_list_candidates(world, world->skips_damage, &survey->chunks, error)) return false;
    if (!index_regions(survey)) return fail_no_memory(error);
    for (int i = 0; i < survey->regions.count; i++) {
        if (survey->regions.items[i].is_claimed) continue;
        patch_t patch = {.first = survey->grouped.count};
        flood_patch(survey, i);
        patch.end = survey->grouped.count;
        if (!array_push(&survey->patches, patch)) return fail_no_memory(error);
    }
    return true;
}

// Drops the patches that have no finished chunk.
static bool weigh_patches(survey_t *survey, cr_error *error) {
    patch_list_t *patches = &survey->patches;
    int kept = 0;
    for (int i = 0; i < patches->count; i++) {
        if (!measure_patch(survey, &patches->items[i], weigh, error)) return false;
        if (patches->items[i].land.chunk_count > 0) patches->items[kept++] = patches->items[i];
    }
    patches->count = kept;
    return true;
}

static int compare_distances(const void *a, const void *b) {
    const patch_t *first = a;
    const patch_t *second = b;
    if (first->distance != second->distance) return first->distance - second->distance;
    return first->first - second->first;
}

// Of two patches that are as large, the one nearer the origin is more likely to be home.
static bool is_greater(const patch_t *a, const patch_t *b) {
    if (a->weight != b->weight) return a->weight > b->weight;
    const cr_patch origin = {.chunk_count = 1};
    return side_of(join(a->land, origin)) < side_of(join(b->land, origin));
}

// The main patch comes first.
static void sort_patches(patch_list_t *patches) {
    patch_t *largest = patches->items;
    for (int i = 1; i < patches->count; i++)
        if (is_greater(&patches->items[i], largest)) largest = &patches->items[i];
    for (int i = 0; i < patches->count; i++)
        patches->items[i].distance = side_of(join(largest->land, patches->items[i].land));
    largest->distance = 0;
    qsort(patches->items, (size_t)patches->count, sizeof *patches->items, compare_distances);
}

static cr_patch choose_land(const patch_list_t *patches) {
    const int main_side = side_of(patches->items[0].land);
    const int free_side = max_int(FREE_SIDE, FREE_GROWTH * main_side);
    cr_patch land = {0};
    cr_patch best = {0};
    double weight = 0;
    double best_worth = 0;
    for (int i = 0; i < patches->count; i++) {
        land = join(land, patches->items[i].land);
        weight += patches->items[i].weight;
        const int side = max_int(side_of(land), free_side);
        if (side > (int64_t)GROWTH_LIMIT * main_side) break;
        const double worth = pow(weight, LAND_EXPONENT) / side;
        if (worth < best_worth) continue;
        best = land;
        best_worth = worth;
    }
    return best;
}

static bool overlaps(cr_patch a, cr_patch b) {
    if (a.high.x < b.low.x || b.high.x < a.low.x) return false;
    return a.high.z >= b.low.z && b.high.z >= a.low.z;
}

// A patch that would show in part is shown whole.
static cr_patch widen_to_whole_patches(const patch_list_t *patches, cr_patch shown) {
    for (int i = 0; i < patches->count; i++)
        if (overlaps(shown, patches->items[i].land)) shown = join(shown, patches->items[i].land);
    return shown;
}

static bool is_within(cr_patch inner, cr_patch outer) {
    if (!surrounds(outer, (chunk_pos_t){inner.low.x, inner.low.z})) return false;
    return surrounds(outer, (chunk_pos_t){inner.high.x, inner.high.z});
}

static bool leave_out_far_land(survey_t *survey, cr_main_land *land, cr_error *error) {
    patch_list_t *patches = &survey->patches;
    if (!find_patches(survey, error)) return false;
    if (patches->count < 2) return true;
    if (!weigh_patches(survey, error)) return false;
    if (patches->count < 2) return true;
    sort_patches(patches);
    const cr_patch shown = widen_to_whole_patches(patches, choose_land(patches));
    land->bounds[0] = shown.low;
    land->bounds[1] = shown.high;
    land->left_out = allocated(calloc((size_t)patches->count, sizeof *land->left_out), error);
    if (!land->left_out) return false;
    for (patch_t *patch = patches->items; patch < patches->items + patches->count; patch++) {
        if (is_within(patch->land, shown)) continue;
        if (!measure_patch(survey, patch, count_exactly, error)) return false;
        land->left_out[land->left_out_count++] = patch->land;
    }
    return true;
}

bool world_find_main_land(world_t *world, cr_main_land *land, cr_error *error) {
    *land = (cr_main_land){0};
    chunk_pos_t low, high;
    if (!world_find_bounds(world, &land->has_chunks, &low, &high, error)) return false;
    land->bounds[0] = (cr_chunk){low.x, low.z};
    land->bounds[1] = (cr_chunk){high.x, high.z};
    if (side_of((cr_patch){land->bounds[0], land->bounds[1], 0}) <= FREE_SIDE) return true;

    survey_t survey = {.world = world};
    const bool ok = leave_out_far_land(&survey, land, error);
    free(survey.chunks.items);
    free(survey.regions.items);
    map_free(&survey.region_by_key);
    free(survey.grouped.items);
    free(survey.patches.items);
    if (ok) return true;
    free(land->left_out);
    *land = (cr_main_land){0};
    return false;
}
