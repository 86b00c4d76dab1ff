#include <math.h>

#include "gen/features/pocket.h"

void place_pocket_scalar(const ore_placer_t *placer, const pocket_t *pocket) {
    for (int dy = -pocket->radius_y; dy <= pocket->radius_y; dy++) {
        for (int dz = -pocket->radius_z; dz <= pocket->radius_z; dz++) {
            const int y = pocket->middle.y + dy;
            const int z = pocket->middle.z + dz;
            if (y < 0 || y >= placer->height || z < 0 || z >= SECTION_SIZE) continue;
            const float up = (float)dy / ((float)pocket->radius_y + 0.5f);
            const float across = (float)dz / ((float)pocket->radius_z + 0.5f);
            const float left = 1 - up * up - across * across;
            if (left <= 0) continue;
            const int half = (int)(sqrtf(left) * ((float)pocket->radius_x + 0.5f));
            const int room = pocket->reach - half;
            const int middle =
                pocket->middle.x + clamp_int((int)(pocket->tilt * (float)(dy + dz)), -room, room);
            state_t *row = &placer->cells[y * PLANE_CELLS + z * SECTION_SIZE];
            for (int x = max_int(middle - half, 0); x <= min_int(middle + half, SECTION_MASK); x++)
                row[x] = ore_for(placer, row[x]);
        }
    }
}
