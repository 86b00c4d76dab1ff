// Each region is written from the structure's cells as they are now. Whatever lies outside them
// all gets one more region, which in a structure that never had any is the whole box.
#include <stdlib.h>

#include "base/numbers.h"
#include "codec/nbt_values.h"
#include "storage/anvil/palette_entry.h"
#include "storage/structure/entities.h"
#include "storage/structure/litematic.h"
#include "storage/structure/ticks.h"

enum { SUB_VERSION = 1 };

typedef struct {
    structure_region_t region;
    compound_list_t entities, block_ticks, fluid_ticks;
} written_region_t;

typedef struct {
    const structure_writer_t *common;
    const structure_t *structure;
    ARRAY_OF(written_region_t) regions;
    buffer_t added_name;
    int last_owner;
    int64_t block_count;

    // Of the region that is being written. Air is always its first state, as Litematica expects.
    int state_count;
    state_t states[STATE_LIMIT];
    uint16_t index_of[STATE_LIMIT];
    bool has_block_entity[STATE_LIMIT]; // in some cell of the structure
} writer_t;

// The rows along z, which are adjacent in the structure.
#define FOR_EACH_REGION_ROW(at, region) \
    for (block_pos_t at = {0}; (at).x < (region)->box.size[AXIS_X]; (at).x++) \
        for ((at).y = 0; (at).y < (region)->box.size[AXIS_Y]; (at).y++)

// The box around the cells that are outside every region, and are no structure voids.
static bool find_uncovered(const structure_t *structure, cr_box *box, cr_error *error) {
    *box = (cr_box){0};
    const int count = structure_cell_count(structure);
    for (int i = 0; i < structure->regions.count; i++)
        if (region_volume(&structure->regions.items[i]) == count) return true;
    bool *is_covered = allocated(calloc((size_t)count, sizeof *is_covered), error);
    if (!is_covered) return false;
    for (int i = 0; i < structure->regions.count; i++) {
        const structure_region_t *region = &structure->regions.items[i];
        FOR_EACH_REGION_ROW (at, region)
            memset(&is_covered[litematic_cell(structure, region, at)], true,
                   (size_t)region->box.size[AXIS_Z]);
    }
    int low[AXIS_COUNT] = {INT32_MAX, INT32_MAX, INT32_MAX};
    int end[AXIS_COUNT] = {0};
    const int *size = structure->size;
    for (int cell = 0; cell < count; cell++) {
        if (structure->states[cell] == structure->void_state || is_covered[cell]) continue;
        const int row = cell / size[AXIS_Z];
        const int at[AXIS_COUNT] = {row / size[AXIS_Y], row % size[AXIS_Y], cell % size[AXIS_Z]};
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            low[axis] = min_int(low[axis], at[axis]);
            end[axis] = max_int(end[axis], at[axis] + 1);
        }
    }
    free(is_covered);
    for (int axis = 0; axis < AXIS_COUNT && end[axis] > 0; axis++) {
        box->min[axis] = low[axis];
        box->size[axis] = end[axis] - low[axis];
    }
    return true;
}

static bool has_region_named(const structure_t *structure, text_t name) {
    for (int i = 0; i < structure->regions.count; i++)
        if (!text_compare(structure->regions.items[i].name, name)) return true;
    return false;
}

static bool choose_regions(writer_t *writer, cr_error *error) {
    const structure_t *structure = writer->structure;
    for (int i = 0; i < structure->regions.count; i++)
        if (!array_push(&writer->regions,
                        (written_region_t){.region = structure->regions.items[i]}))
            return fail_no_memory(error);
    structure_region_t added = {structure_metadata_name(&structure->metadata, writer->common->name),
                                .box = structure_box(structure)};
    if (structure->regions.count > 0) {
        if (!find_uncovered(structure, &added.box, error)) return false;
        for (int number = structure->regions.count + 1; region_volume(&added) > 0; number++) {
            writer->added_name.size = 0;
            buffer_append_string(&writer->added_name, path_format("Region %d", number).text);
            if (writer->added_name.failed) return fail_no_memory(error);
            added.name = buffer_text(&writer->added_name);
            if (!has_region_named(structure, added.name)) break;
        }
    }
    if (region_volume(&added) == 0) return true;
    if (!structure_check_room_for_region(structure, &added, error)) return false;
    return array_push(&writer->regions, (written_region_t){.region = added}) ||
           fail_no_memory(error);
}

// A region that holds the point. Neighbours in a list mostly share one, so the search starts at the
// last that was found, and that also takes whatever lies in none.
static written_region_t *owner_of(writer_t *writer, point_t point) {
    for (int i = 0; i < writer->regions.count; i++) {
        const int index = (writer->last_owner + i) % writer->regions.count;
        if (!box_holds_point(writer->regions.items[index].region.box, point)) continue;
        writer->last_owner = index;
        break;
    }
    return &writer->regions.items[writer->last_owner];
}

static bool share_out_entities(writer_t *writer, cr_error *error) {
    const structure_t *structure = writer->structure;
    for (int i = 0; i < structure->entities.count; i++) {
        const structure_entity_t *entity = &structure->entities.items[i];
        written_region_t *owner = owner_of(writer, entity->position);
        const output_form_t form = {writer->common->data_version,
                                    placement_from(point_of(region_position(&owner->region)))};
        if (!structure_put_entity(entity, form, NULL, &owner->entities.payloads, error))
            return false;
        owner->entities.count++;
    }
    return true;
}

static void put_tick(const writer_t *writer, const structure_tick_t *tick, block_pos_t corner,
                     buffer_t *out) {
    const structure_t *structure = writer->structure;
    if (tick->fluid) {
        nbt_put_string(out, "Fluid", tick->fluid);
    } else {
        const state_t state = structure->states[structure_index(structure, tick->at)];
        nbt_put_text(out, "Block", structure_writer_spell(writer->common, state).block);
    }
    nbt_put_integer(out, "Priority", NBT_INT, tick->priority);
    nbt_put_integer(out, "SubTick", NBT_LONG, tick->order);
    nbt_put_integer(out, "Time", NBT_INT, tick->delay);
    nbt_put_integer(out, "x", NBT_INT, tick->at.x - corner.x);
    nbt_put_integer(out, "y", NBT_INT, tick->at.y - corner.y);
    nbt_put_integer(out, "z", NBT_INT, tick->at.z - corner.z);
    nbt_end_compound(out);
}

static void share_out_ticks(writer_t *writer) {
    const structure_t *structure = writer->structure;
    for (int i = 0; i < structure->ticks.count; i++) {
        const structure_tick_t *tick = &structure->ticks.items[i];
        if (!structure_tick_stands(structure, tick)) continue;
        written_region_t *owner = owner_of(writer, point_of(tick->at));
        compound_list_t *list = tick->fluid ? &owner->fluid_ticks : &owner->block_ticks;
        put_tick(writer, tick, box_corner(owner->region.box), &list->payloads);
        list->count++;
    }
}

static void add_state(writer_t *writer, state_t state) {
    writer->index_of[state] = (uint16_t)writer->state_count;
    writer->states[writer->state_count++] = state;
}

static void choose_palette(writer_t *writer, const structure_region_t *region) {
    const structure_t *structure = writer->structure;
    for (int i = 0; i < writer->state_count; i++) writer->index_of[writer->states[i]] = 0;
    writer->state_count = 0;
    add_state(writer, STATE_AIR);
    if (region_volume(region) == structure_cell_count(structure)) {
        const structure_palette_t *palette = writer->common->palette;
        for (int i = 0; i < palette->count; i++)
            if (palette->states[i] != STATE_AIR) add_state(writer, palette->states[i]);
        return;
    }
    FOR_EACH_REGION_ROW (at, region) {
        const state_t *row = &structure->states[litematic_cell(structure, region, at)];
        for (int z = 0; z < region->box.size[AXIS_Z]; z++)
            if (writer->index_of[row[z]] == 0 && row[z] != STATE_AIR) add_state(writer, row[z]);
    }
}

static void put_palette(const writer_t *writer, buffer_t *out) {
    nbt_begin_list(out, "BlockStatePalette", NBT_COMPOUND, writer->state_count);
    for (int i = 0; i < writer->state_count; i++) {
        const state_name_t name = structure_writer_spell(writer->common, writer->states[i]);
        palette_entry_put_name(out, &name, writer->common->data_version);
    }
}

typedef struct {
    uint8_t *next;
    uint64_t pending; // the bits of a long that is not full yet
    int pending_bits;
} bit_writer_t;

static void store_long(bit_writer_t *stream) {
    const uint64_t big_endian = htobe64(stream->pending);
    memcpy(stream->next, &big_endian, sizeof big_endian);
    stream->next += sizeof big_endian;
}

static bit_writer_t pack(bit_writer_t stream, const uint16_t *indices, int count, int bits) {
    for (int i = 0; i < count; i++) {
        const uint64_t index = indices[i];
        stream.pending |= index << stream.pending_bits;
        stream.pending_bits += bits;
        if (stream.pending_bits < LONG_BITS) continue;
        store_long(&stream);
        stream.pending_bits -= LONG_BITS;
        stream.pending = index >> (bits - stream.pending_bits);
    }
    return stream;
}

static void load_band(const writer_t *writer, const structure_region_t *region, block_pos_t at,
                      int row_count, uint16_t *band) {
    const int width = region->box.size[AXIS_X];
    for (; at.x < width; at.x++) {
        const state_t *cells =
            &writer->structure->states[litematic_cell(writer->structure, region, at)];
        for (int k = 0; k < row_count; k++) band[k * width + at.x] = writer->index_of[cells[k]];
    }
}

static bool put_cells(const writer_t *writer, const structure_region_t *region, buffer_t *out,
                      cr_error *error) {
    const int32_t *size = region->box.size;
    const int bits = litematic_bits(writer->state_count);
    const int long_count = litematic_long_count(region, bits);
    if (!structure_check_file_size(out->size + (size_t)long_count * sizeof(uint64_t), error))
        return false;
    bit_writer_t stream = {.next = nbt_put_array(out, "BlockStates", NBT_LONG_ARRAY, long_count)};
    if (!stream.next) return fail_no_memory(error);
    uint16_t *band = allocated(calloc((size_t)size[AXIS_X] * BAND_ROWS, sizeof *band), error);
    if (!band) return false;
    for (int y = 0; y < size[AXIS_Y]; y++) {
        for (int z = 0; z < size[AXIS_Z]; z += BAND_ROWS) {
            const int row_count = min_int(BAND_ROWS, size[AXIS_Z] - z);
            load_band(writer, region, (block_pos_t){0, y, z}, row_count, band);
            stream = pack(stream, band, row_count * size[AXIS_X], bits);
        }
    }
    if (stream.pending_bits > 0) store_long(&stream);
    free(band);
    return true;
}

static void count_blocks(writer_t *writer, const structure_region_t *region) {
    const structure_t *structure = writer->structure;
    const state_t void_state = structure->void_state;
    FOR_EACH_REGION_ROW (at, region) {
        const state_t *row = &structure->states[litematic_cell(structure, region, at)];
        int count = 0;
        for (int z = 0; z < region->box.size[AXIS_Z]; z++)
            count += row[z] != STATE_AIR && row[z] != void_state;
        writer->block_count += count;
    }
}

// One where regions overlap is written with each, so that each is whole when it is placed alone.
static bool list_block_entities(const writer_t *writer, const structure_region_t *region,
                                compound_list_t *list, cr_error *error) {
    const structure_t *structure = writer->structure;
    if (structure->block_entities.count == 0) return true;
    const output_form_t form = structure_writer_form(writer->common);
    FOR_EACH_REGION_ROW (at, region) {
        const int first = litematic_cell(structure, region, at);
        for (int z = 0; z < region->box.size[AXIS_Z]; z++) {
            if (!writer->has_block_entity[structure->states[first + z]]) continue;
            const structure_block_entity_t *entity =
                structure_block_entity_at(structure, first + z);
            if (!entity) continue;
            if (!structure_list_block_entity(structure, entity, (block_pos_t){at.x, at.y, z}, form,
                                             list, error))
                return false;
        }
    }
    return true;
}

static void put_list(buffer_t *out, const char *name, const compound_list_t *list) {
    nbt_put_compounds(out, name, &list->payloads, list->count);
}

static bool put_region(writer_t *writer, const written_region_t *written, block_pos_t corner,
                       buffer_t *out, cr_error *error) {
    const structure_region_t *region = &written->region;
    nbt_put_header(out, NBT_COMPOUND, region->name);
    region_put_box(region, corner, out);
    choose_palette(writer, region);
    put_palette(writer, out);
    if (!put_cells(writer, region, out, error)) return false;
    count_blocks(writer, region);
    compound_list_t block_entities = {0};
    const bool ok = list_block_entities(writer, region, &block_entities, error);
    put_list(out, "TileEntities", &block_entities);
    buffer_free(&block_entities.payloads);
    put_list(out, "Entities", &written->entities);
    put_list(out, "PendingBlockTicks", &written->block_ticks);
    put_list(out, "PendingFluidTicks", &written->fluid_ticks);
    buffer_append(out, region->extra_tags.data, region->extra_tags.length);
    nbt_end_compound(out);
    return ok;
}

static litematic_totals_t total_up(const writer_t *writer) {
    litematic_totals_t totals = {.region_count = writer->regions.count,
                                 .block_count = writer->block_count};
    for (int i = 0; i < writer->regions.count; i++)
        totals.volume += region_volume(&writer->regions.items[i].region);
    int sides[AXIS_COUNT] = {0};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        int low = INT32_MAX;
        int end = 0;
        for (int i = 0; i < writer->regions.count; i++) {
            const cr_box box = writer->regions.items[i].region.box;
            low = min_int(low, box.min[axis]);
            end = max_int(end, box.min[axis] + box.size[axis]);
        }
        sides[axis] = max_int(end - low, 0);
    }
    totals.size = (block_pos_t){sides[AXIS_X], sides[AXIS_Y], sides[AXIS_Z]};
    return totals;
}

static bool put_document(writer_t *writer, buffer_t *out, cr_error *error) {
    const structure_t *structure = writer->structure;
    if (!choose_regions(writer, error)) return false;
    if (writer->regions.count > 0) {
        if (!share_out_entities(writer, error)) return false;
        share_out_ticks(writer);
    } else {
        writer->common->left_out->entities += structure->entity_count;
    }
    for (int i = 0; i < structure->block_entities.count; i++) {
        const block_pos_t at = structure->block_entities.items[i].at;
        writer->has_block_entity[structure->states[structure_index(structure, at)]] = true;
    }
    nbt_begin_compound(out, "");
    nbt_put_integer(out, "Version", NBT_INT, LITEMATIC_VERSION);
    nbt_put_integer(out, "SubVersion", NBT_INT, SUB_VERSION);
    nbt_put_integer(out, "MinecraftDataVersion", NBT_INT, writer->common->data_version);
    const block_pos_t corner = structure_metadata_corner(&structure->metadata);
    nbt_begin_compound(out, "Regions");
    for (int i = 0; i < writer->regions.count; i++)
        if (!put_region(writer, &writer->regions.items[i], corner, out, error)) return false;
    nbt_end_compound(out);
    structure_metadata_put_litematic(&structure->metadata, writer->common->name, total_up(writer),
                                     out);
    nbt_end_compound(out);
    return true;
}

bool structure_litematic_write(const structure_writer_t *common, buffer_t *out, cr_error *error) {
    writer_t *writer = allocated(calloc(1, sizeof *writer), error);
    if (!writer) return false;
    writer->common = common;
    writer->structure = common->structure;
    common->left_out->biomes += common->biomes.used.count;
    const bool ok = put_document(writer, out, error);
    for (int i = 0; i < writer->regions.count; i++) {
        buffer_free(&writer->regions.items[i].entities.payloads);
        buffer_free(&writer->regions.items[i].block_ticks.payloads);
        buffer_free(&writer->regions.items[i].fluid_ticks.payloads);
    }
    free(writer->regions.items);
    buffer_free(&writer->added_name);
    free(writer);
    return ok;
}
