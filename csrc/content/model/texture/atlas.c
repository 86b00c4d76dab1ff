#include "content/model/texture/atlas.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "base/numbers.h"

// At thumbnail detail, sprites are halved until they fit an atlas of this size, but never to less
// than a thumbnail's side. They are not all cut to that at once, since a face may show only a small
// part of its sprite.
enum { THUMBNAIL_ATLAS_SIZE = 4096, THUMBNAIL_SIDE = 128 };

// The highest pack that has a say in a sprite's pixels. Minecraft's own atlas lists whole folders,
// so a source that only lists a texture under its own name changes nothing.
static int level_of(const pack_stack_t *packs, const sprite_origin_t *origin, resource_t png,
                    const char *name) {
    const sprite_source_t *source = origin->source;
    if (!source_derives_image(source) && !strcmp(name, origin->texture.text)) return png.level;
    const int level = max_int(png.level, source->level);
    if (source->kind != SOURCE_PALETTED) return level;
    return max_int(level, pack_stack_find(packs, RESOURCE_TEXTURE, source->palette).level);
}

static bool drop_levels_over_limit(atlas_t *atlas, sprite_t *sprite, cr_error *error) {
    const int level = sprite_level_within(sprite, atlas->side_limit);
    atlas->kept_area += (int64_t)(sprite->size.width >> level) * (sprite->size.height >> level);
    return sprite_drop_levels(sprite, level, error);
}

static bool halve_side_limit(atlas_t *atlas, cr_error *error) {
    atlas->side_limit /= 2;
    atlas->kept_area = 0;
    for (int i = 0; i < atlas->sprites.count; i++)
        if (!drop_levels_over_limit(atlas, &atlas->sprites.items[i], error)) return false;
    return true;
}

static bool shrink_for_thumbnails(atlas_t *atlas, sprite_t *added, cr_error *error) {
    const int64_t area_limit = (int64_t)THUMBNAIL_ATLAS_SIZE * THUMBNAIL_ATLAS_SIZE;
    if (!drop_levels_over_limit(atlas, added, error)) return false;
    while (atlas->kept_area > area_limit && atlas->side_limit > THUMBNAIL_SIDE)
        if (!halve_side_limit(atlas, error)) return false;
    return true;
}

static bool load(atlas_t *atlas, const pack_stack_t *packs, const sprite_origin_t *origin,
                 resource_t png, const char *name, cr_error *error) {
    const char *kept_name = arena_string(&atlas->arena, text_of(name));
    if (!kept_name || !array_reserve(&atlas->sprites, 1)) return fail_no_memory(error);
    const int level = level_of(packs, origin, png, name);
    // The built-in pack is small, and must still load once another has used up the quota.
    pack_quota_t *quota = level == LEVEL_BUILT_IN ? NULL : &atlas->quota;
    sprite_t *sprite = &atlas->sprites.items[atlas->sprites.count];
    const bool ok =
        source_derives_image(origin->source)
            ? sprite_derive(sprite, packs, origin->source, png, quota, &atlas->sheets, error)
            : sprite_load(sprite, packs, png, origin->texture.text, quota, &atlas->arena, error);
    if (!ok) return false;
    sprite->name = kept_name;
    sprite->pack_level = level;
    atlas->sprites.count++;
    return atlas->detail == DETAIL_FULL || shrink_for_thumbnails(atlas, sprite, error);
}

bool atlas_start(atlas_t *atlas, const pack_stack_t *packs, texture_detail_t detail,
                 cr_error *error) {
    static const sprite_origin_t ORIGIN = {.texture = {"minecraft:block/placeholder"}};
    const char *name = ORIGIN.texture.text;
    *atlas = (atlas_t){.detail = detail, .side_limit = THUMBNAIL_ATLAS_SIZE};
    const pack_t *pack = &packs->packs[LEVEL_BUILT_IN];
    const int file = name_map_get(&pack->by_name[RESOURCE_TEXTURE], text_of(name));
    if (file == MAP_ABSENT)
        return fail(error, CR_NOT_FOUND, "%s lacks the texture %s", pack->source.location, name);
    return load(atlas, packs, &ORIGIN, (resource_t){pack, LEVEL_BUILT_IN, file}, name, error);
}

void atlas_free(atlas_t *atlas) {
    for (int i = 0; i < atlas->sprites.count; i++) free(atlas->sprites.items[i].frames);
    free(atlas->sprites.items);
    name_map_free(&atlas->by_name);
    image_cache_free(&atlas->sheets);
    arena_free(&atlas->arena);
}

bool atlas_add(atlas_t *atlas, const pack_stack_t *packs, const char *name, int *sprite,
               cr_error *error) {
    *sprite = name_map_get(&atlas->by_name, text_of(name));
    if (*sprite != MAP_ABSENT) return true;
    *sprite = NO_SPRITE;
    sprite_origin_t origin;
    if (!pack_stack_find_sprite(packs, name, &origin)) return true;
    FOR_EACH_RESOURCE(png, packs, RESOURCE_TEXTURE, origin.texture.text) {
        const bool is_valid = load(atlas, packs, &origin, png, name, error);
        *sprite = is_valid ? atlas->sprites.count - 1 : SPRITE_PLACEHOLDER;
        if (is_valid) break;
        if (!resource_reject(png, error)) return false;
    }
    if (!name_map_put(&atlas->by_name, text_of(name), *sprite)) return fail_no_memory(error);
    return true;
}

// Shelf packing. Cells are sorted by height and then by width, largest first, and laid left to
// right, with a new shelf when the height changes or the shelf is full. Every side is a power of
// two, and all earlier cells are at least as large, so each cell lands on a multiple of its own
// size. The atlas doubles until everything fits. If it does not fit at the size limit, the largest
// sprites drop their first mipmap level, and packing starts again.
static bool try_shelves(atlas_t *atlas, sprite_t **sorted) {
    int x = 0;
    int y = 0;
    int shelf_height = 0;
    for (int i = 0; i < atlas->sprites.count; i++) {
        const mip_size_t cell = sprite_cell(sorted[i]);
        assert(cell.width > 0 && cell.height > 0);
        if (cell.height != shelf_height || x + cell.width > atlas->size) {
            x = 0;
            y += shelf_height;
            shelf_height = cell.height;
        }
        if (cell.width > atlas->size || y + cell.height > atlas->size) return false;
        assert(x % cell.width == 0 && y % cell.height == 0);
        sorted[i]->x = x;
        sorted[i]->y = y;
        x += cell.width;
    }
    return true;
}

static int compare_cells(const void *a, const void *b) {
    const sprite_t *sprites[2] = {*(sprite_t *const *)a, *(sprite_t *const *)b};
    const mip_size_t first = sprite_cell(sprites[0]);
    const mip_size_t second = sprite_cell(sprites[1]);
    if (first.height != second.height) return second.height - first.height;
    if (first.width != second.width) return second.width - first.width;
    return (int)(sprites[0] - sprites[1]);
}

static bool place_sprites(atlas_t *atlas, sprite_t **sorted) {
    qsort(sorted, (size_t)atlas->sprites.count, sizeof(sprite_t *), compare_cells);
    for (atlas->size = 2 * SMALLEST_CELL; atlas->size <= ATLAS_SIZE_LIMIT; atlas->size *= 2)
        if (try_shelves(atlas, sorted)) return true;
    return false;
}

static void halve_sprites_over(atlas_t *atlas, int side) {
    for (int i = 0; i < atlas->sprites.count; i++) {
        sprite_t *sprite = &atlas->sprites.items[i];
        sprite->first_level = max_int(sprite->first_level, sprite_level_within(sprite, side));
    }
}

static bool fail_to_fit(cr_error *error) {
    return fail(error, CR_UNSUPPORTED, "the packs' textures do not fit in %d by %d pixels",
                ATLAS_SIZE_LIMIT, ATLAS_SIZE_LIMIT);
}

// The findings are about the sprites at full detail, whatever the atlas's own detail is.
static bool place_at_full_detail(atlas_t *atlas, sprite_t **sorted, pack_stack_t *packs,
                                 cr_error *error) {
    int side = 2 * ATLAS_SIZE_LIMIT;
    while (!place_sprites(atlas, sorted)) {
        side /= 2;
        if (side < SMALLEST_CELL) return fail_to_fit(error);
        halve_sprites_over(atlas, side);
    }
    for (int i = 0; i < atlas->sprites.count; i++) {
        const sprite_t *sprite = &atlas->sprites.items[i];
        if (sprite->first_level == 0) continue;
        findings_add(&packs->findings, FINDING_WARNING,
                     packs->packs[sprite->pack_level].source.location, 0,
                     "textures are shrunk to %d pixels a side, to fit in the atlas", side);
    }
    return true;
}

// Shelves have gaps, so sprites whose area fits may still have to be halved.
static bool place_for_thumbnails(atlas_t *atlas, sprite_t **sorted, cr_error *error) {
    for (int side = atlas->side_limit; side >= SMALLEST_CELL; side /= 2) {
        halve_sprites_over(atlas, side);
        if (!place_sprites(atlas, sorted)) continue;
        if (atlas->size <= THUMBNAIL_ATLAS_SIZE || side <= THUMBNAIL_SIDE) return true;
    }
    return fail_to_fit(error);
}

bool atlas_pack(atlas_t *atlas, pack_stack_t *packs, cr_error *error) {
    image_cache_free(&atlas->sheets);
    sprite_t **sorted = allocated(calloc((size_t)atlas->sprites.count, sizeof(sprite_t *)), error);
    if (!sorted) return false;
    for (int i = 0; i < atlas->sprites.count; i++) sorted[i] = &atlas->sprites.items[i];
    bool ok = place_at_full_detail(atlas, sorted, packs, error);
    if (ok && atlas->detail == DETAIL_THUMBNAIL) ok = place_for_thumbnails(atlas, sorted, error);
    free(sorted);
    for (int i = 0; i < atlas->sprites.count; i++) {
        const mip_size_t cell = sprite_cell(&atlas->sprites.items[i]);
        atlas->level_count = max_int(atlas->level_count, mip_level_count(cell));
    }
    return ok;
}

// Every other bit of a Morton code.
static int even_bits(int64_t code) {
    int result = 0;
    for (int bit = 0; code >> 2 * bit; bit++) result |= (int)(code >> 2 * bit & 1) << bit;
    return result;
}

// Sprites follow each other along a Z-order curve, each in a square that starts at a multiple of
// its area. So each is aligned to its size, and the atlas can double around those that it has.
bool atlas_place_last(atlas_t *atlas, int *sprite, cr_error *error) {
    enum { LARGEST_SIDE = 256, CROWDED_SIDE = 64, FIRST_SIZE = 128 };
    const int64_t capacity = (int64_t)ATLAS_SIZE_LIMIT * ATLAS_SIZE_LIMIT;
    sprite_t *added = &atlas->sprites.items[atlas->sprites.count - 1];
    const bool is_crowded = atlas->kept_area > capacity / 8;
    added->first_level = sprite_level_within(added, is_crowded ? CROWDED_SIDE : LARGEST_SIDE);
    const mip_size_t cell = sprite_cell(added);
    const int64_t side = max_int(cell.width, cell.height);
    const int64_t start = (atlas->kept_area + side * side - 1) / (side * side) * (side * side);
    if (start + side * side > capacity) {
        *sprite = SPRITE_PLACEHOLDER;
        free(added->frames);
        atlas->sprites.count--;
        return name_map_put(&atlas->by_name, text_of(added->name), *sprite) ||
               fail_no_memory(error);
    }
    added->x = even_bits(start);
    added->y = even_bits(start >> 1);
    atlas->kept_area = start + side * side;
    atlas->size = max_int(atlas->size, FIRST_SIZE);
    while ((int64_t)atlas->size * atlas->size < atlas->kept_area) atlas->size *= 2;
    atlas->level_count = max_int(atlas->level_count, mip_level_count(cell));
    return sprite_drop_levels(added, added->first_level, error);
}

// The result is slightly inset, so that rounding at a quad's edge cannot sample the next sprite.
void atlas_coordinates(const atlas_t *atlas, int sprite, const float within[2], float result[2]) {
    const sprite_t *cell = &atlas->sprites.items[sprite];
    for (int i = 0; i < 2; i++) {
        const int pixels = i ? cell->animation.frame_height : cell->animation.frame_width;
        const float size = (float)pixels / (float)(1 << cell->first_level);
        const float inset = fminf(fmaxf(size / 1024, (float)atlas->size / UINT16_MAX), size / 2);
        result[i] = ((float)(i ? cell->y : cell->x) + inset + within[i] * (size - 2 * inset)) /
                    (float)atlas->size;
    }
}
