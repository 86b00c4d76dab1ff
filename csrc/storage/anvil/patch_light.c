// A section need not have an array for a channel. Its block light is then 0. Its sky light repeats
// the lowest layer of the next array above, and is 15 if there is none.
#include <string.h>

#include "storage/anvil/patch.h"

static const uint8_t *cells_of(const light_column_t *light, int section,
                               uint8_t spare[SECTION_CELLS]) {
    if (light->sections[section]) return light->sections[section];
    return memset(spare, light->uniform[section], SECTION_CELLS);
}

// Writes the levels of `after` that differ from those of `before`, which may be NULL.
static void write_changes(const uint8_t *restrict before, const uint8_t *restrict after, int shift,
                          uint8_t *restrict nibbles) {
    for (int i = 0; i < LIGHT_ARRAY_SIZE; i++) {
        const int low = after[2 * i] >> shift & LIGHT_MAX;
        const int high = after[2 * i + 1] >> shift & LIGHT_MAX;
        const bool keeps_low = before && (before[2 * i] >> shift & LIGHT_MAX) == low;
        const bool keeps_high = before && (before[2 * i + 1] >> shift & LIGHT_MAX) == high;
        const int kept = (keeps_low ? 0x0f : 0) | (keeps_high ? 0xf0 : 0);
        nibbles[i] = (uint8_t)((nibbles[i] & kept) | ((low | high << 4) & ~kept));
    }
}

static bool channel_differs(const uint8_t *a, const uint8_t *b, int shift) {
    int difference = 0;
    for (int cell = 0; cell < SECTION_CELLS; cell++) difference |= a[cell] ^ b[cell];
    return (difference >> shift & LIGHT_MAX) != 0;
}

static bool repeats_layer(const uint8_t nibbles[LIGHT_ARRAY_SIZE], const uint8_t *layer) {
    for (int y = 0; y < SECTION_SIZE; y++)
        if (memcmp(&nibbles[y * PLANE_CELLS / 2], layer, PLANE_CELLS / 2) != 0) return false;
    return true;
}

static const uint8_t *stored_array(nbt_t section, const char *name) {
    const nbt_t array = nbt_find(section, name);
    if (array.type != NBT_BYTE_ARRAY || nbt_count(array) != LIGHT_ARRAY_SIZE) return NULL;
    return nbt_array_bytes(array);
}

void patch_light(const chunk_patch_t *patch, const nbt_t *sections, int shift,
                 light_patch_t *light) {
    const bool is_sky = shift == SKY_SHIFT;
    uint8_t implied[PLANE_CELLS / 2]; // each layer of a section that has no array
    memset(implied, is_sky ? UINT8_MAX : 0, sizeof implied);
    bool has_implied_changed = false;
    for (int section = patch->after->section_count - 1; section >= 0; section--) {
        uint8_t spare[2][SECTION_CELLS];
        const uint8_t *after = cells_of(patch->light_after, section, spare[0]);
        const uint8_t *before =
            patch->light_before ? cells_of(patch->light_before, section, spare[1]) : NULL;
        const bool has_changed = !before || channel_differs(before, after, shift);
        const uint8_t *stored = stored_array(sections[section], light->name);
        uint8_t *array = light->arrays[section];

        bool is_written = false;
        if (stored && has_changed) {
            write_changes(before, after, shift, memcpy(array, stored, LIGHT_ARRAY_SIZE));
            is_written = memcmp(array, stored, LIGHT_ARRAY_SIZE) != 0;
        } else if (!stored && (has_changed || has_implied_changed)) {
            write_changes(NULL, after, shift, memset(array, 0, LIGHT_ARRAY_SIZE));
            is_written = (before && has_changed) || !repeats_layer(array, implied);
        }
        light->sections |= (uint64_t)is_written << section;

        if (!is_sky || (!is_written && !stored)) continue;
        has_implied_changed = is_written && (!stored || memcmp(array, stored, sizeof implied) != 0);
        memcpy(implied, is_written ? array : stored, sizeof implied);
    }
}
