#include "render/terrain/atlas_texture.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { BAND_ROWS = 256, NOT_SHOWN = -1 };

static bool make_room(atlas_texture_t *texture) {
    const atlas_t *atlas = texture->atlas;
    size_t largest = IMAGE_CHANNELS;
    for (int i = 0; i < atlas->sprites.count; i++) {
        const mip_size_t cell = sprite_cell(&atlas->sprites.items[i]);
        const size_t size = mip_offset(cell, mip_level_count(cell));
        if (size > largest) largest = size;
    }
    texture->chain = malloc(largest);
    texture->shown = calloc((size_t)atlas->sprites.count + 1, sizeof(frame_blend_t));
    return texture->chain && texture->shown;
}

// Assembles the rows of one mipmap level from `top` up to `bottom`.
static void draw_band(const atlas_t *atlas, int level, int top, int bottom, uint8_t *pixels) {
    const size_t stride = (size_t)(atlas->size >> level) * IMAGE_CHANNELS;
    memset(pixels, 0, stride * (size_t)(bottom - top));
    for (int i = 0; i < atlas->sprites.count; i++) {
        const sprite_t *sprite = &atlas->sprites.items[i];
        const mip_size_t cell = sprite_cell(sprite);
        const int first_row = sprite->y >> level;
        const int start = max_int(top, first_row);
        const int end = min_int(bottom, first_row + (cell.height >> level));
        if (start >= end || level >= mip_level_count(cell)) continue;
        const uint8_t *from = sprite_level(sprite, 0, sprite->first_level + level);
        uint8_t *to = pixels + (size_t)(sprite->x >> level) * IMAGE_CHANNELS;
        const size_t width = (size_t)(cell.width >> level) * IMAGE_CHANNELS;
        for (int y = start; y < end; y++)
            memcpy(to + (size_t)(y - top) * stride, from + (size_t)(y - first_row) * width, width);
    }
}

// A few large uploads are far faster than one for each sprite, but a whole level can take 256 MiB.
static bool upload_level(const atlas_texture_t *texture, int level, cr_error *error) {
    const int size = texture->atlas->size >> level;
    const int rows = min_int(size, BAND_ROWS);
    const int gl_level = level - texture->first_level;
    uint8_t *pixels = allocated(malloc((size_t)size * (size_t)rows * IMAGE_CHANNELS), error);
    if (!pixels) return false;
    glTexImage2D(GL_TEXTURE_2D, gl_level, GL_RGBA8, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    for (int top = 0; top < size; top += rows) {
        draw_band(texture->atlas, level, top, top + rows, pixels);
        glTexSubImage2D(GL_TEXTURE_2D, gl_level, 0, top, size, rows, GL_RGBA, GL_UNSIGNED_BYTE,
                        pixels);
    }
    free(pixels);
    return true;
}

bool atlas_texture_open(atlas_texture_t *texture, const atlas_t *atlas, unit_t unit,
                        cr_error *error) {
    *texture = (atlas_texture_t){.atlas = atlas,
                                 .size = atlas->size,
                                 .unit = unit,
                                 .sprite_count = atlas->sprites.count,
                                 .level_count = atlas->level_count};
    while (texture->size > gl_limits().texture_side) {
        texture->size /= 2;
        texture->first_level++;
    }
    const int first = texture->first_level;
    if (!make_room(texture)) return fail_no_memory(error);
    texture->texture = gl_create_texture(unit, GL_TEXTURE_2D, GL_NEAREST, GL_CLAMP_TO_EDGE);
    // With these set first, the driver allocates all levels at once, and copies none of them.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, atlas->level_count - 1 - first);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_LINEAR);
    for (int level = first; level < atlas->level_count; level++)
        if (!upload_level(texture, level, error)) return false;
    return gl_check("uploading the texture atlas", error);
}

void atlas_texture_close(atlas_texture_t *texture) {
    glDeleteTextures(1, &texture->texture);
    free(texture->shown);
    free(texture->chain);
    *texture = (atlas_texture_t){0};
}

static bool mark_new_sprites(atlas_texture_t *texture, cr_error *error) {
    const atlas_t *atlas = texture->atlas;
    free(texture->shown);
    free(texture->chain);
    if (!make_room(texture)) return fail_no_memory(error);
    for (int i = 0; i < atlas->sprites.count; i++) {
        const bool is_animated = atlas->sprites.items[i].animation.step_count > 0;
        if (is_animated || i >= texture->sprite_count) texture->shown[i].frame = NOT_SHOWN;
    }
    texture->sprite_count = atlas->sprites.count;
    return true;
}

bool atlas_texture_extend(atlas_texture_t *texture, const atlas_t *atlas, unit_t unit,
                          cr_error *error) {
    const bool fits = texture->size << texture->first_level == atlas->size &&
                      texture->level_count == atlas->level_count;
    if (!fits) atlas_texture_close(texture);
    const bool ok =
        fits ? mark_new_sprites(texture, error) : atlas_texture_open(texture, atlas, unit, error);
    if (!ok) atlas_texture_close(texture);
    return ok;
}

static void redraw(atlas_texture_t *texture, const sprite_t *sprite, frame_blend_t moment) {
    const mip_size_t cell = sprite_cell(sprite);
    sprite_draw(sprite, moment, texture->chain);
    gl_enter_driver();
    for (int level = texture->first_level; level < mip_level_count(cell); level++)
        glTexSubImage2D(GL_TEXTURE_2D, level - texture->first_level, sprite->x >> level,
                        sprite->y >> level, cell.width >> level, cell.height >> level, GL_RGBA,
                        GL_UNSIGNED_BYTE, texture->chain + mip_offset(cell, level));
    gl_leave_driver();
}

void atlas_texture_animate(atlas_texture_t *texture, int64_t time) {
    gl_bind_texture(texture->unit, GL_TEXTURE_2D, texture->texture);
    for (int i = 0; i < texture->sprite_count; i++) {
        const sprite_t *sprite = &texture->atlas->sprites.items[i];
        frame_blend_t moment = animation_at(&sprite->animation, time);
        if (moment.blend == 0) moment.next_frame = 0;
        if (!memcmp(&moment, &texture->shown[i], sizeof moment)) continue;
        texture->shown[i] = moment;
        redraw(texture, sprite, moment);
    }
}
