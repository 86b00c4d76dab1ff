#include "render/terrain/atlas_texture.h"

#include <stdlib.h>
#include <string.h>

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

// Assembles a whole mipmap level in memory, since one upload is far faster than thousands.
static void draw_level(const atlas_t *atlas, int level, uint8_t *pixels) {
    const size_t stride = (size_t)(atlas->size >> level) * IMAGE_CHANNELS;
    for (int i = 0; i < atlas->sprites.count; i++) {
        const sprite_t *sprite = &atlas->sprites.items[i];
        const mip_size_t cell = sprite_cell(sprite);
        if (level >= mip_level_count(cell)) continue;
        const uint8_t *from =
            sprite->frames + mip_offset(sprite->size, sprite->first_level + level);
        uint8_t *to = pixels + (size_t)(sprite->y >> level) * stride +
                      (size_t)(sprite->x >> level) * IMAGE_CHANNELS;
        const size_t width = (size_t)(cell.width >> level) * IMAGE_CHANNELS;
        for (int y = 0; y < cell.height >> level; y++, from += width, to += stride)
            memcpy(to, from, width);
    }
}

bool atlas_texture_open(atlas_texture_t *texture, const atlas_t *atlas, cr_error *error) {
    *texture = (atlas_texture_t){.atlas = atlas, .size = atlas->size};
    while (texture->size > gl_limits().texture_side) {
        texture->size /= 2;
        texture->first_level++;
    }
    const int first = texture->first_level;
    if (!make_room(texture)) return fail_no_memory(error);
    texture->texture = gl_create_texture(UNIT_ATLAS, GL_TEXTURE_2D, GL_NEAREST, GL_CLAMP_TO_EDGE);
    for (int level = first; level < atlas->level_count; level++) {
        const int size = atlas->size >> level;
        uint8_t *pixels = allocated(calloc((size_t)size * (size_t)size, IMAGE_CHANNELS), error);
        if (!pixels) return false;
        draw_level(atlas, level, pixels);
        glTexImage2D(GL_TEXTURE_2D, level - first, GL_RGBA8, size, size, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, pixels);
        free(pixels);
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, atlas->level_count - 1 - first);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_LINEAR);
    return gl_check("uploading the texture atlas", error);
}

void atlas_texture_close(atlas_texture_t *texture) {
    glDeleteTextures(1, &texture->texture);
    free(texture->shown);
    free(texture->chain);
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
    gl_bind_texture(UNIT_ATLAS, GL_TEXTURE_2D, texture->texture);
    for (int i = 0; i < texture->atlas->sprites.count; i++) {
        const sprite_t *sprite = &texture->atlas->sprites.items[i];
        frame_blend_t moment = animation_at(&sprite->animation, time);
        if (moment.blend == 0) moment.next_frame = 0;
        if (!memcmp(&moment, &texture->shown[i], sizeof moment)) continue;
        texture->shown[i] = moment;
        redraw(texture, sprite, moment);
    }
}
