#include "content/model/texture/animation.h"

#include <assert.h>

#include "base/numbers.h"

enum { TICKS_PER_MINECRAFT_TICK = 3, LONGEST_FRAME = 1000000 };

animation_t animation_still(const image_t *image) {
    return (animation_t){
        .frame_width = image->width, .frame_height = image->height, .frame_count = 1};
}

static bool read_count(const json_file_t *file, const json_object *object, const char *key,
                       int limit, int *count, cr_error *error) {
    if (!json_any(object, key)) return true;
    const double value = json_number(object, key, 0);
    if (value < 1 || value > limit)
        return json_fail(file, object, key, error, "'%s' must be from 1 to %d", key, limit);
    *count = (int)value;
    return true;
}

// With neither size given, a frame is a square of the image's shorter side.
static bool read_frame_size(const json_file_t *file, const json_object *source,
                            const image_t *image, animation_t *result, cr_error *error) {
    *result = animation_still(image);
    if (!json_any(source, "width") && !json_any(source, "height"))
        result->frame_width = result->frame_height = min_int(image->width, image->height);
    if (!read_count(file, source, "width", image->width, &result->frame_width, error)) return false;
    if (!read_count(file, source, "height", image->height, &result->frame_height, error))
        return false;
    result->frame_count =
        (image->width / result->frame_width) * (image->height / result->frame_height);
    const int listed_count = json_length(json_any(source, "frames"));
    if (max_int(result->frame_count, listed_count) <= FRAME_LIMIT) return true;
    return json_fail(file, source, "frames", error, "more than the limit of %d frames",
                     FRAME_LIMIT);
}

static void add_step(animation_t *animation, int frame, int ticks) {
    animation->steps[animation->step_count++] =
        (animation_step_t){frame, ticks * TICKS_PER_MINECRAFT_TICK};
    animation->period += ticks * TICKS_PER_MINECRAFT_TICK;
}

static bool read_steps(const json_file_t *file, const json_object *source, animation_t *result,
                       cr_error *error) {
    const json_object *listed = json_any(source, "frames");
    int default_ticks = 1;
    if (!read_count(file, source, "frametime", LONGEST_FRAME, &default_ticks, error)) return false;
    for (int i = 0; i < json_length(listed); i++) {
        const json_object *item = json_item(listed, i);
        const double frame =
            json_is_number(item) ? json_object_get_double(item) : json_number(item, "index", -1);
        int ticks = default_ticks;
        if (!read_count(file, item, "time", LONGEST_FRAME, &ticks, error)) return false;
        if (frame >= 0 && frame < result->frame_count) add_step(result, (int)frame, ticks);
        else
            json_warn(file, source, "frames", "frames past the image's %d are left out",
                      result->frame_count);
    }
    if (result->step_count == 0)
        for (int frame = 0; frame < result->frame_count; frame++)
            add_step(result, frame, default_ticks);
    return true;
}

bool animation_read(const json_file_t *file, const image_t *image, arena_t *arena,
                    animation_t *animation, cr_error *error) {
    const json_object *source = json_member(file->root, "animation", json_type_object);
    animation_t result;
    if (!source) return true;
    if (!read_frame_size(file, source, image, &result, error)) return false;
    const int most_steps = max_int(result.frame_count, json_length(json_any(source, "frames")));
    result.steps = allocated(arena_alloc(arena, (size_t)most_steps * sizeof *result.steps), error);
    if (!result.steps) return false;
    result.interpolates = json_flag(source, "interpolate", false);
    if (!read_steps(file, source, &result, error)) return false;
    *animation = result;
    return true;
}

frame_blend_t animation_at(const animation_t *animation, int64_t time) {
    if (animation->step_count == 0) return (frame_blend_t){0};
    assert(animation->period > 0);
    int64_t elapsed = (time % animation->period + animation->period) % animation->period;
    int index = 0;
    while (elapsed >= animation->steps[index].ticks) {
        elapsed -= animation->steps[index].ticks;
        index++;
    }
    assert(index < animation->step_count);
    const animation_step_t step = animation->steps[index];
    return (frame_blend_t){
        .frame = step.frame,
        .next_frame = animation->steps[(index + 1) % animation->step_count].frame,
        .blend = animation->interpolates ? (int)(elapsed * BLEND_UNITS / step.ticks) : 0,
    };
}
