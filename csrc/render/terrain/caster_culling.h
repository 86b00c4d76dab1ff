// Drops the shadow casters whose shadows fall on nothing that the camera sees.
#pragma once

#include "render/terrain/cascades.h"
#include "render/terrain/culling.h"

// Keeps, in order, the casters that lie between the light and some receiver within the cascade's
// reach.
void cull_casters(const cascade_t *cascade, const visible_list_t *receivers,
                  visible_list_t *casters);
