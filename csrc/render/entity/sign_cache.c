#include "render/entity/sign_cache.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "base/shared.h"
#include "base/utf8.h"
#include "codec/modified_utf8.h"
#include "storage/anvil/block_entities.h"
#include "storage/upgrade/plain_text.h"

enum { LINE_LIMIT = 96, UNDYED = 0x16110c };

#define SMALLEST_LINE_PIXELS 1.5f
#define USUAL_LINE_HEIGHT 0.11f // in blocks
#define FARTHEST_TEXT 96.0f

static const struct {
    const char *name;
    uint32_t colour;
} DYES[] = {
    {"white", 0xffffff},  {"light_gray", 0xc8c8c8}, {"gray", 0x74787c},       {"brown", 0x7a4016},
    {"red", 0xe8241c},    {"orange", 0xff8418},     {"yellow", 0xffe628},     {"lime", 0xa0f028},
    {"green", 0x28a028},  {"cyan", 0x20d0d0},       {"light_blue", 0x84c8ff}, {"blue", 0x2840e8},
    {"purple", 0x9430e0}, {"magenta", 0xf040e0},    {"pink", 0xff96c0},
};

static uint32_t colour_of_dye(text_t name) {
    for (int i = 0; i < COUNT_OF(DYES); i++)
        if (text_equals(name, DYES[i].name)) return DYES[i].colour;
    return UNDYED;
}

static bool add_codepoints(chunk_signs_t *chunk, text_t line) {
    if (!array_reserve(&chunk->codepoints, LINE_LIMIT)) return false;
    const int end = chunk->codepoints.count + LINE_LIMIT;
    while (line.length > 0 && chunk->codepoints.count < end) {
        const uint32_t codepoint = utf8_take(&line);
        if (codepoint >= ' ') chunk->codepoints.items[chunk->codepoints.count++] = codepoint;
    }
    return true;
}

static bool read_line(chunk_signs_t *chunk, nbt_t line, cr_error *error) {
    buffer_t stored = {0};
    buffer_t decoded = {0};
    bool ok = put_plain_line(line, chunk->tags_version, &stored, error);
    if (ok && stored.size > 0) {
        const text_t text = modified_utf8_decode(buffer_text(&stored), &decoded);
        if (decoded.failed || !add_codepoints(chunk, text)) ok = fail_no_memory(error);
    }
    if (ok && stored.failed) ok = fail_no_memory(error);
    buffer_free(&stored);
    buffer_free(&decoded);
    return ok;
}

static bool read_side(chunk_signs_t *chunk, nbt_t entity, bool is_back, cr_error *error) {
    const sign_tags_t tags = sign_find_tags(entity, is_back);
    sign_text_t text = {.is_back = is_back,
                        .is_glowing = nbt_integer(tags.glow, 0) != 0,
                        .colour = colour_of_dye(nbt_string(tags.colour)),
                        .line_start = {chunk->codepoints.count}};
    for (int i = 0; i < SIGN_LINES; i++) {
        if (tags.lines[i].type != NBT_END && !read_line(chunk, tags.lines[i], error)) return false;
        text.line_start[i + 1] = chunk->codepoints.count;
    }
    const bool is_blank = text.line_start[0] == text.line_start[SIGN_LINES];
    if (is_blank || !block_entity_position(entity, &text.at)) return true;
    return array_push(&chunk->texts, text) || fail_no_memory(error);
}

static void free_chunk(chunk_signs_t *chunk) {
    shared_release(chunk->tags, NULL);
    free(chunk->texts.items);
    free(chunk->codepoints.items);
}

static bool read_chunk(chunk_signs_t *chunk, chunk_pos_t position, const block_column_t *column,
                       cr_error *error) {
    *chunk = (chunk_signs_t){position, shared_retain(column->foreign_tags),
                             .tags_version = column->tags_version};
    nbt_t entity;
    for (nbt_cursor_t all = nbt_children(block_entities_of(column)); nbt_next(&all, &entity);) {
        if (read_side(chunk, entity, false, error) && read_side(chunk, entity, true, error))
            continue;
        free_chunk(chunk);
        return false;
    }
    return true;
}

float sign_text_distance(const frame_t *frame) {
    const float pixels = frame_pixels_per_block(frame, (vec3){0, 0, 1});
    const float legible = USUAL_LINE_HEIGHT * pixels / SMALLEST_LINE_PIXELS;
    return frame->box_view ? legible : fminf(legible, fminf(FARTHEST_TEXT, frame_reach(frame)));
}

// The first chunk and the last.
static void find_range(const frame_t *frame, chunk_pos_t range[2]) {
    const int reach = (int)sign_text_distance(frame) + 1;
    const block_pos_t eye = frame->eye_block;
    range[0] = chunk_at(eye.x - reach, eye.z - reach);
    range[1] = chunk_at(eye.x + reach, eye.z + reach);
    if (!frame->box_view) return;
    const cr_box *box = &frame->box_view->box;
    range[0] = chunk_at(box->min[AXIS_X], box->min[AXIS_Z]);
    range[1] = chunk_at(box->min[AXIS_X] + box->size[AXIS_X] - 1,
                        box->min[AXIS_Z] + box->size[AXIS_Z] - 1);
}

static bool is_before(chunk_pos_t a, chunk_pos_t b) { return a.z != b.z ? a.z < b.z : a.x < b.x; }

static void drop_chunk(sign_cache_t *cache, chunk_signs_t *chunk) {
    cache->revision += chunk->texts.count > 0;
    free_chunk(chunk);
}

// Both lists are in the same order, so one pass over the last frame's finds each chunk again.
static bool carry_over(sign_cache_t *cache, int *next_old, chunk_pos_t position,
                       const block_column_t *column, cr_error *error) {
    if (!array_reserve(&cache->chunks, 1)) return fail_no_memory(error);
    chunk_signs_t *chunk = &cache->chunks.items[cache->chunks.count];
    while (*next_old < cache->spare.count) {
        chunk_signs_t *old = &cache->spare.items[*next_old];
        if (is_before(position, old->position)) break;
        ++*next_old;
        if (old->tags == column->foreign_tags && chunk_equals(old->position, position)) {
            *chunk = *old;
            cache->chunks.count++;
            return true;
        }
        drop_chunk(cache, old);
    }
    if (!read_chunk(chunk, position, column, error)) return false;
    cache->chunks.count++;
    cache->revision += chunk->texts.count > 0;
    return true;
}

bool sign_cache_update(sign_cache_t *cache, const terrain_t *terrain, const frame_t *frame,
                       cr_error *error) {
    const chunk_signs_list_t old = cache->chunks;
    cache->chunks = cache->spare;
    cache->spare = old;
    chunk_pos_t range[2];
    find_range(frame, range);
    int next_old = 0;
    bool ok = true;
    for (chunk_pos_t at = range[0]; ok && at.z <= range[1].z; at.z++) {
        for (at.x = range[0].x; ok && at.x <= range[1].x; at.x++) {
            const int slot = chunk_table_find(terrain->chunks, at);
            const block_column_t *column = slot == NO_SLOT ? NULL : terrain->chunks->blocks[slot];
            if (column && column->foreign_tags)
                ok = carry_over(cache, &next_old, at, column, error);
        }
    }
    while (next_old < old.count) drop_chunk(cache, &old.items[next_old++]);
    cache->spare.count = 0;
    return ok;
}

void sign_cache_free(sign_cache_t *cache) {
    for (int i = 0; i < cache->chunks.count; i++) free_chunk(&cache->chunks.items[i]);
    free(cache->chunks.items);
    free(cache->spare.items);
    *cache = (sign_cache_t){0};
}
