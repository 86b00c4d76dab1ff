// Which sections, and which of their facings, a frame may show.
#pragma once

#include "render/frame.h"
#include "render/scene.h"

typedef struct {
    const scene_section_t *section;
    float distance_squared;
    uint8_t facings; // a bit for each of a layer's buckets
} visible_section_t;

typedef ARRAY_OF(visible_section_t) visible_list_t;

// Replaces the list's contents, nearest first. False if memory ran out.
bool cull_sections(const scene_t *scene, frame_t *frame, visible_list_t *visible);
