// A dimension is copied by a full scan, which collects each batch of lit chunks and writes it to
// the target store. For an Alpha target, each chunk is first downgraded to Alpha's height and
// blocks. The entities and points of interest follow.
#include "bulk/convert/dimension.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/shared.h"
#include "bulk/convert/records.h"
#include "bulk/convert/side_files.h"
#include "bulk/full_scan.h"
#include "content/block/state_name.h"
#include "storage/alpha/contents.h"
#include "storage/alpha/encode.h"
#include "storage/anvil/block_entities.h"
#include "storage/anvil/entities.h"
#include "storage/anvil/foreign_tags.h"
#include "storage/level/settings.h"
#include "storage/level/world_gen_settings.h"
#include "storage/upgrade/versions.h"
#include "world/compression.h"

typedef enum { STORABLE_UNKNOWN, STORABLE_YES, STORABLE_NO } storable_t;

typedef struct {
    world_t *world;
    const cr_copy_def *def;
    cr_copy_report *report;
    store_t *target;
    const level_t *level;
    map_t with_entities; // the keys of the chunks whose columns held their entities
    snapshot_list_t batch;
    state_t stone;
    uint8_t storable[STATE_LIMIT]; // a storable_t: caches whether Alpha has each state
} conversion_t;

static bool refuse(const conversion_t *conversion, state_t state, chunk_pos_t chunk, int section_y,
                   int cell, const char *reason, cr_error *error) {
    const block_pos_t at = cell_position(cell);
    buffer_t name = {0};
    state_format(conversion->world->registry, state, &name);
    const char *text = buffer_string(&name);
    error_set(error, CR_REFUSED, "an Alpha world cannot hold %s at (%d, %d, %d)%s",
              text ? text : "", chunk.x * SECTION_SIZE + at.x, section_y * SECTION_SIZE + at.y,
              chunk.z * SECTION_SIZE + at.z, reason);
    buffer_free(&name);
    return false;
}

static bool is_storable(conversion_t *conversion, state_t state) {
    uint8_t *cached = &conversion->storable[state];
    if (*cached == STORABLE_UNKNOWN)
        *cached = alpha_holds(conversion->target, state) ? STORABLE_YES : STORABLE_NO;
    return *cached == STORABLE_YES;
}

// Replaces a block that Alpha lacks: a solid one with stone, a waterlogged one with water, and any
// other with air.
static state_t substitute(const conversion_t *conversion, state_t state) {
    const registry_t *registry = conversion->world->registry;
    if (conversion->def->replaced) conversion->def->replaced[state]++;
    if (registry->collision[state].count > 0) return conversion->stone;
    const id_table_t *ids = conversion->target->translator->ids;
    const int still_water = 9;
    return registry->fluid[state] == FLUID_WATER ? ids->states[still_water][0] : STATE_AIR;
}

// Copies the section at height `y`, with only Alpha's states. Every kind of air becomes plain air.
// A block that Alpha cannot store is an error, unless the conversion is lossy.
static bool downgrade_section(conversion_t *conversion, chunk_pos_t chunk, int y,
                              const state_t *from, state_t *to, cr_error *error) {
    const bool is_within = extent_contains(conversion->target->extent, y * SECTION_SIZE);
    for (int cell = 0; cell < SECTION_CELLS; cell++) {
        const bool is_air =
            conversion->world->registry->height_class[from[cell]] == HEIGHT_CLASS_AIR;
        to[cell] = is_air ? STATE_AIR : from[cell];
        if (is_air || (is_within && is_storable(conversion, from[cell]))) continue;
        if (!conversion->def->lossy)
            return refuse(conversion, from[cell], chunk, y, cell,
                          is_within ? "" : ": it reaches from y 0 to 127", error);
        if (is_within) to[cell] = substitute(conversion, from[cell]);
        else conversion->report->blocks_beyond_height++;
    }
    return true;
}

// Alpha can keep a block entity only if it keeps its block.
static bool can_alpha_keep(conversion_t *conversion, const block_column_t *column, nbt_t entity) {
    const extent_t extent = conversion->world->extent;
    block_pos_t at;
    if (!block_entity_position(entity, &at)) return false;
    if (!extent_contains(conversion->target->extent, at.y) || !extent_contains(extent, at.y))
        return false;
    return is_storable(conversion, block_column_get(column, at.x, at.y - extent.min_y, at.z));
}

static bool downgrade_block_entities(conversion_t *conversion, const block_column_t *from,
                                     block_column_t *to, cr_error *error) {
    buffer_t payloads = {0};
    int count = 0;
    bool ok = true;
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(block_entities_of(from));
         ok && nbt_next(&cursor, &entity);) {
        const size_t size = payloads.size;
        lost_name_t lost = {0};
        if (can_alpha_keep(conversion, from, entity))
            ok = alpha_put_block_entity(entity, from->tags_version, &payloads, &lost, error);
        const bool is_kept = payloads.size > size;
        count += is_kept;
        conversion->report->block_entities_dropped += !is_kept;
        conversion->report->block_entities_cut += is_kept && lost.text[0];
    }
    if (ok && !block_entities_set(to, &payloads, count)) ok = fail_no_memory(error);
    buffer_free(&payloads);
    return ok;
}

// Replaces the snapshot's columns with ones of Alpha's height, which hold only Alpha's blocks.
static bool downgrade_chunk(conversion_t *conversion, chunk_snapshot_t *snapshot, cr_error *error) {
    const chunk_snapshot_t original = *snapshot;
    const int sections = extent_sections(conversion->target->extent);
    block_column_t *blocks = block_column_create(sections);
    light_column_t *light = light_column_create(sections, conversion->level->is_skyless);
    *snapshot = (chunk_snapshot_t){.position = original.position, .blocks = blocks, .light = light};
    bool ok = true;
    if (!blocks || !light) ok = fail_no_memory(error);
    if (ok) ok = downgrade_block_entities(conversion, original.blocks, blocks, error);
    for (int section = 0; ok && section < original.blocks->section_count; section++) {
        const int y = section + (conversion->world->extent.min_y >> SECTION_SHIFT);
        state_t scratch[SECTION_CELLS];
        state_t states[SECTION_CELLS];
        ok = downgrade_section(conversion, original.position, y,
                               block_column_states(original.blocks, section, scratch), states,
                               error);
        if (!ok || y < 0 || y >= sections) continue;
        light->sections[y] = shared_retain(original.light->sections[section]);
        light->uniform[y] = original.light->uniform[section];
        if (!block_column_set_section(blocks, conversion->world->registry, y, states))
            ok = fail_no_memory(error);
    }
    const nbt_t tags = foreign_tags_of(original.blocks);
    conversion->report->ticks_dropped += original.blocks->tick_count +
                                         nbt_count(nbt_find(tags, BLOCK_TICKS)) +
                                         nbt_count(nbt_find(tags, FLUID_TICKS));
    block_column_release(original.blocks);
    light_column_release(original.light);
    return ok;
}

static int64_t *entity_count(const conversion_t *conversion) {
    cr_copy_report *report = conversion->report;
    return conversion->target->format == FORMAT_CRATON ? &report->entities_copied
                                                       : &report->entities;
}

// Format 1 stored a changed chunk without the entities that lie inside the original's copy of it.
// Damage does not fail it: that of the entities' folders is met again as they are copied.
static bool adopt_entities(const store_t *store, chunk_snapshot_t *snapshot, cr_error *error) {
    buffer_t nbt = {0};
    entity_list_t entities = {0};
    bool ok = store->read(store, snapshot->position, &nbt, error);
    if (ok && nbt.size > 0)
        ok = side_files_read_entities(store, snapshot->position, &nbt, &entities, error);
    if (!ok) {
        ok = error->status == CR_DAMAGED || error->status == CR_UNSUPPORTED;
    } else if (nbt_count(entities.list) > 0) {
        block_column_t *column = (block_column_t *)snapshot->blocks;
        ok = block_column_make_unique(&column) && entities_set(column, entities);
        snapshot->blocks = column;
        if (!ok) ok = fail_no_memory(error);
    }
    buffer_free(&nbt);
    return ok;
}

static bool add_to_batch(world_t *world, int slot, void *context, cr_error *error) {
    conversion_t *conversion = context;
    const chunk_table_t *chunks = &world->chunks;
    if (!(chunks->flags[slot] & CHUNK_LISTED)) {
        conversion->report->unfinished_chunks += !chunks->damage[slot];
        return true;
    }
    if (!array_reserve(&conversion->batch, 1)) return fail_no_memory(error);
    chunk_snapshot_t *snapshot = &conversion->batch.items[conversion->batch.count++];
    *snapshot = (chunk_snapshot_t){.position = chunks->position[slot],
                                   .blocks = shared_retain(chunks->blocks[slot]),
                                   .light = shared_retain(chunks->light[slot])};
    conversion->report->chunks++;
    const bool may_lack_entities =
        world->store && world->store->base && !snapshot->blocks->entities;
    if (may_lack_entities && !adopt_entities(world->store, snapshot, error)) return false;
    if (snapshot->blocks->entities) {
        *entity_count(conversion) += count_entities(entities_of(snapshot->blocks).list);
        if (!map_put(&conversion->with_entities, chunk_key(snapshot->position), 0))
            return fail_no_memory(error);
    }
    if (conversion->target->holds && !downgrade_chunk(conversion, snapshot, error)) return false;
    conversion->report->block_entities += nbt_count(block_entities_of(snapshot->blocks));
    return true;
}

static bool add_records_to_batch(world_t *world, chunk_pos_t *chunks, int *count, void *context,
                                 cr_error *error) {
    conversion_t *conversion = context;
    return take_current_records(world, chunks, count, &conversion->batch, conversion->report,
                                error);
}

static void release_batch(conversion_t *conversion) {
    for (int i = 0; i < conversion->batch.count; i++) {
        block_column_release(conversion->batch.items[i].blocks);
        light_column_release(conversion->batch.items[i].light);
        free((void *)conversion->batch.items[i].deflated);
    }
    conversion->batch.count = 0;
}

static bool write_batch(void *context, cr_error *error) {
    conversion_t *conversion = context;
    store_t *target = conversion->target;
    chunk_snapshot_t *chunks = conversion->batch.items;
    world_compress_chunks(conversion->world, target, chunks, conversion->batch.count);
    const bool ok =
        target->write(target, conversion->level, chunks, conversion->batch.count, error);
    release_batch(conversion);
    return ok;
}

static bool copy_sides(world_t *world, conversion_t *conversion, cr_error *error) {
    cr_copy_report *report = conversion->report;
    const store_t *target = conversion->target->format == FORMAT_CRATON ? conversion->target : NULL;
    const side_copy_t entities = {SIDE_ENTITIES, target, &conversion->with_entities};
    if (!world_copy_side(world, entities, entity_count(conversion), error)) return false;
    int64_t *points = target ? &report->points_of_interest : &report->points_of_interest_dropped;
    return world_copy_side(world, (side_copy_t){SIDE_POI, target, NULL}, points, error);
}

bool world_copy_dimension(world_t *world, const cr_copy_def *def, store_t *target,
                          const level_t *level, bool keeps_type, cr_copy_report *report,
                          cr_error *error) {
    conversion_t *conversion = allocated(calloc(1, sizeof *conversion), error);
    if (!conversion) return false;
    conversion->world = world;
    conversion->def = def;
    conversion->report = report;
    conversion->target = target;
    conversion->level = level;
    // Craton's format stores no light where there is no sky.
    const bool needs_light = target->format != FORMAT_CRATON || !level->is_skyless;
    full_scan_t scan = {
        .visit = scanning(world, needs_light ? STAGE_LIT : STAGE_BLOCKS, add_to_batch, conversion),
        .end_batch = write_batch};
    if (keeps_type && world_has_current_records(world)) {
        scan.visit.bypass = add_records_to_batch;
        scan.visit.bypass_context = conversion;
    }
    bool ok =
        state_parse(world->registry, text_of("stone"), UNKNOWN_REFUSED, &conversion->stone, error);
    if (ok) ok = world_full_scan(world, &scan, error);
    if (ok && world->store) ok = copy_sides(world, conversion, error);
    release_batch(conversion);
    free(conversion->batch.items);
    map_free(&conversion->with_entities);
    free(conversion);
    return ok;
}

level_t level_for_copy(const world_t *world, store_format_t format) {
    level_t level = world->save->level;
    level.source.path = NULL;
    level.is_native = format == FORMAT_CRATON;
    level.has_player &= level.is_native;
    if (!level.generator[0]) {
        snprintf(level.generator, sizeof level.generator, "%s", world_edge_generator(world));
        level.generator_version = GENERATOR_VERSION;
    }
    return level;
}

// A world that Craton made keeps its whole level.dat if it stays in that format. Any other's may
// refer to data packs and dimensions, which are left behind.
static bool import_settings(const world_t *world, level_t *level, buffer_t *storage,
                            cr_copy_report *report, cr_error *error) {
    const store_t *origin = world->store;
    if (!origin) return true;
    if (origin->base) origin = origin->base;
    if (origin->format == FORMAT_CRATON && level->is_native && !level->is_imported) return true;
    buffer_t names = {0};
    const bool ok = level_import_settings(level, origin->folder.text, !world_has_own_time(world),
                                          storage, &names, error);
    const size_t room = sizeof report->settings_left_behind - sizeof "...";
    const bool fits = names.size <= room;
    if (names.size > 0)
        snprintf(report->settings_left_behind, sizeof report->settings_left_behind, "%.*s%s",
                 (int)(fits ? names.size : room), (const char *)names.data, fits ? "" : "...");
    buffer_free(&names);
    return ok;
}

bool world_convert(world_t *world, const cr_copy_def *def, cr_copy_report *report,
                   cr_error *error) {
    *report = (cr_copy_report){0};
    const bool is_alpha = !strcmp(def->format, "alpha");
    if (!is_alpha && strcmp(def->format, "anvil") != 0)
        return fail(error, CR_BAD_ARGUMENT, "no format '%s': choose anvil or alpha", def->format);
    const store_format_t format = is_alpha ? FORMAT_ALPHA : FORMAT_CRATON;
    level_t level = level_for_copy(world, format);
    // The chunks raise the version as they are written. Only 26.1 and later is kept from the
    // source, because it decides the layout of the folders, which must be chosen now.
    if (level.data_version < VERSION_26_1 && level.stored.type == NBT_END)
        level.data_version = DATA_VERSION;
    buffer_t settings = {0};
    store_t *target = NULL;
    if (import_settings(world, &level, &settings, report, error))
        target = store_create(def->path, format, world->registry, &level, error);
    const bool keeps_type =
        !is_alpha && !level.is_skyless && extent_equals(level.extent, MINECRAFT_EXTENT);
    const bool ok =
        target && world_copy_dimension(world, def, target, &level, keeps_type, report, error);
    store_close(target);
    buffer_free(&settings);
    return ok;
}
