#include "storage/anvil/column_survey.h"

#include "base/numbers.h"
#include "storage/anvil/block_entities.h"
#include "storage/level/level.h"
#include "storage/upgrade/contents.h"

static bool set_has(const state_set_t set, state_t state) {
    return set[state / 64] >> state % 64 & 1;
}

static void set_add(state_set_t set, state_t state) {
    set[state / 64] |= UINT64_C(1) << state % 64;
}

static void look_up_state(column_survey_t *survey, state_t state) {
    set_add(survey->is_seen, state);
    const int version = state_first_version(survey->upgrades, survey->registry, state);
    survey->version = max_int(survey->version, version);
    if (block_entity_type_of(survey->upgrades, registry_block(survey->registry, state)->name))
        set_add(survey->has_entity, state);
}

static void survey_states(column_survey_t *survey, int section, const state_t *states, int count) {
    for (int i = 0; i < count; i++) {
        if (i > 0 && states[i] == states[i - 1]) continue;
        if (!set_has(survey->is_seen, states[i])) look_up_state(survey, states[i]);
        survey->entity_sections |= (uint64_t)set_has(survey->has_entity, states[i]) << section;
    }
}

static void survey_biomes(column_survey_t *survey) {
    const biome_t *biomes = survey->column->biomes;
    _Static_assert((int)BIOME_LIMIT <= (int)STATE_LIMIT, "a set of states can hold biomes");
    state_set_t is_seen = {0};
    for (int i = 0; biomes && i < survey->column->section_count * SECTION_BIOMES; i++) {
        if (set_has(is_seen, biomes[i])) continue;
        set_add(is_seen, biomes[i]);
        const char *name = survey->registry->biome_names[biomes[i]];
        survey->version = max_int(survey->version, biome_first_version(survey->upgrades, name));
    }
}

bool column_survey(column_survey_t *survey, const registry_t *registry,
                   const block_column_t *column, cr_error *error) {
    *survey = (column_survey_t){.upgrades = upgrades_get(error),
                                .registry = registry,
                                .column = column,
                                .version = max_int(column->tags_version, DATA_VERSION)};
    if (!survey->upgrades) return false;
    for (int i = 0; i < column->section_count; i++) {
        const block_section_t *section = column->sections[i];
        if (!section) survey_states(survey, i, &column->uniform[i], 1);
        else if (section->form == SECTION_FLAT)
            survey_states(survey, i, section_flat_states(section), SECTION_CELLS);
        else survey_states(survey, i, section->palette.states, section->palette.size);
    }
    survey_biomes(survey);
    return true;
}

static bool put_default(const column_survey_t *survey, state_t state, block_pos_t at,
                        buffer_t *out) {
    const char *block = registry_block(survey->registry, state)->name;
    if (!block_entity_put_default(survey->upgrades, block, survey->version, out)) return false;
    nbt_put_integer(out, "x", NBT_INT, at.x);
    nbt_put_integer(out, "y", NBT_INT, at.y);
    nbt_put_integer(out, "z", NBT_INT, at.z);
    nbt_end_compound(out);
    return true;
}

void column_put_missing_entities(const column_survey_t *survey, chunk_pos_t chunk, extent_t extent,
                                 buffer_t *payloads, int *count) {
    if (!survey->entity_sections) return;
    map_t taken = {0};
    payloads->failed |=
        !block_entities_note_cells(nbt_children(block_entities_of(survey->column)), &taken);
    for (uint64_t sections = survey->entity_sections; sections;) {
        const int section = take_lowest_bit(&sections);
        state_t spare[SECTION_CELLS];
        const state_t *states = block_column_states(survey->column, section, spare);
        for (int cell = 0; cell < SECTION_CELLS; cell++) {
            if (!set_has(survey->has_entity, states[cell])) continue;
            const block_pos_t offset = cell_position(cell);
            const block_pos_t at = {chunk.x * SECTION_SIZE + offset.x,
                                    extent.min_y + section * SECTION_SIZE + offset.y,
                                    chunk.z * SECTION_SIZE + offset.z};
            if (map_get(&taken, column_cell_key(at)) == MAP_ABSENT)
                *count += put_default(survey, states[cell], at, payloads);
        }
    }
    map_free(&taken);
}
