// The shapes of trees. Wood grows through foliage, foliage only into air, and neither into the
// land.
#include <stdlib.h>

#include "gen/canvas.h"

enum { DIRECTIONS = 8, LONGEST_VINE = 7 };

static const int COMPASS[DIRECTIONS][2] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                           {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

typedef struct {
    const canvas_t *canvas;
    const tree_t *tree;
    const tree_def_t *def;
    uint64_t random; // drawn from in the same order by every chunk
} grower_t;

// An ellipsoid of foliage, around a trunk that is `width` across. A dome has only its upper half.
typedef struct {
    block_pos_t middle;
    int radius, width;
    float depth;
    bool is_dome;
} crown_t;

static uint64_t hash_at(const grower_t *grower, block_pos_t at) {
    const tree_t *tree = grower->tree;
    return hash_place(tree->seed, at.x - tree->x, at.y - tree->y, at.z - tree->z);
}

static void put_wood(const grower_t *grower, block_pos_t at) {
    state_t *cell = canvas_cell(grower->canvas, at.x, at.y, at.z);
    if (cell && grower->canvas->generator->is_foliage[*cell])
        *cell = pick_block(&grower->def->trunk, roll_of(hash_at(grower, at), 1));
}

static bool crown_has(const grower_t *grower, const crown_t *crown, block_pos_t at) {
    const float centre = (float)(crown->width - 1) / 2;
    const float x = (float)(at.x - crown->middle.x) - centre;
    const float z = (float)(at.z - crown->middle.z) - centre;
    const float y = (float)(at.y - crown->middle.y) / (crown->depth + 0.4f);
    const float radius =
        (float)crown->radius + centre + (grower->def->shape == TREE_CONE ? 0.3f : 0.55f);
    const float distance = (x * x + z * z) / (radius * radius) + y * y;
    if (distance >= 1) return false;
    // Only the rim is ragged, so that what is left still hangs together.
    const float rim = (float)crown->radius / ((float)crown->radius + 1);
    const bool hides_trunk = x * x + z * z < (1.3f + centre) * (1.3f + centre);
    return distance < rim * rim || hides_trunk ||
           roll_of(hash_at(grower, at), 0) >= grower->def->raggedness * distance;
}

static void fill_crown(const grower_t *grower, const crown_t *crown, bool is_wood) {
    const block_pos_t middle = crown->middle;
    const int far = crown->radius + crown->width - 1;
    const int up = (int)(crown->depth + 0.4f);
    for (int y = middle.y - (crown->is_dome ? 0 : up); y <= middle.y + up; y++) {
        for (int z = max_int(middle.z - crown->radius, 0);
             z <= min_int(middle.z + far, SECTION_MASK); z++) {
            for (int x = max_int(middle.x - crown->radius, 0);
                 x <= min_int(middle.x + far, SECTION_MASK); x++) {
                if (!crown_has(grower, crown, (block_pos_t){x, y, z})) continue;
                if (is_wood) put_wood(grower, (block_pos_t){x, y, z});
                else canvas_replace(grower->canvas, x, y, z, STATE_AIR, grower->def->leaves);
            }
        }
    }
}

// From outside one row of the crown's widest layer, finds its first leaf and hangs a vine on that.
static void hang_vine(const grower_t *grower, const crown_t *crown, int side, int row) {
    const int *normal = FACE_NORMALS[side];
    const int start = crown->radius + (face_is_positive(side) ? crown->width - 1 : 0);
    block_pos_t at = {crown->middle.x + normal[AXIS_X] * start + abs(normal[AXIS_Z]) * row,
                      crown->middle.y,
                      crown->middle.z + normal[AXIS_Z] * start + abs(normal[AXIS_X]) * row};
    for (int left = start; !crown_has(grower, crown, at);
         at = block_beside(at, face_opposite(side)))
        if (left-- == 0) return;
    at = block_beside(at, side);
    const uint64_t hash = hash_at(grower, at);
    const state_t vine = grower->canvas->generator->materials.vines[face_opposite(side)];
    int length =
        roll_of(hash, 2) < grower->def->vines ? 2 + (int)(roll_of(hash, 3) * LONGEST_VINE) : 0;
    while (length-- > 0 && canvas_replace(grower->canvas, at.x, at.y, at.z, STATE_AIR, vine))
        at.y--;
}

static void grow_crown(const grower_t *grower, block_pos_t middle, int radius, int width) {
    const tree_def_t *def = grower->def;
    const float share = (float)radius / (float)def->radius.high;
    const crown_t crown = {middle, radius, width, max_float(def->depth * share, 1),
                           def->shape == TREE_DOME};
    fill_crown(grower, &crown, false);
    for (int side = FACE_NORTH; def->vines > 0 && side < FACE_COUNT; side++)
        for (int row = -radius + 1; row < radius; row++) hang_vine(grower, &crown, side, row);
}

// It climbs a block for each that it goes out, and ends in a smaller crown.
static void grow_branch(grower_t *grower, block_pos_t at, int direction, int radius) {
    const tree_def_t *def = grower->def;
    const int *way = COMPASS[direction % DIRECTIONS];
    const int room = TREE_REACH - radius - (def->vines > 0) - (def->width - 1);
    const int length =
        min_int(def->spread - random_below(&grower->random, 2) - (way[0] && way[1]), room);
    at.x += way[0] > 0 ? def->width - 1 : 0;
    at.z += way[1] > 0 ? def->width - 1 : 0;
    for (int step = 0; step < length; step++) {
        at = (block_pos_t){at.x + way[0], at.y + (step > 0 || def->shape == TREE_DOME),
                           at.z + way[1]};
        put_wood(grower, at);
    }
    grow_crown(grower, (block_pos_t){at.x, at.y + (def->shape != TREE_DOME), at.z}, radius, 1);
}

// Returns its top block. The upper part of a leaning one steps sideways.
static block_pos_t grow_trunk(const grower_t *grower, int height, int direction) {
    const tree_def_t *def = grower->def;
    block_pos_t at = {grower->tree->x, grower->tree->y, grower->tree->z};
    for (int step = 0; step < height; step++) {
        const bool leans = step > 1 && step >= height - def->lean;
        at.y = grower->tree->y + step;
        at.x += leans * COMPASS[direction][0];
        at.z += leans * COMPASS[direction][1];
        for (int i = 0; i < def->width * def->width; i++)
            put_wood(grower, (block_pos_t){at.x + i % def->width, at.y, at.z + i / def->width});
    }
    return at;
}

static void grow_broadleaf(grower_t *grower, int height, int radius) {
    const tree_t *tree = grower->tree;
    const int direction = random_below(&grower->random, DIRECTIONS);
    const int branches = random_within(&grower->random, grower->def->branches);
    grow_crown(grower, grow_trunk(grower, height, direction), radius, grower->def->width);
    const int straight = max_int(height - grower->def->lean - 1, 0);
    for (int i = 0; i < branches; i++) {
        const int fork = max_int(straight - random_below(&grower->random, height * 2 / 5 + 1),
                                 min_int(straight, 2));
        grow_branch(grower, (block_pos_t){tree->x, tree->y + fork, tree->z},
                    direction + DIRECTIONS / 2 + i * DIRECTIONS / branches,
                    max_int(radius - 1, min_int(radius, 2)));
    }
}

// Tiers widen downwards, and every other one is drawn in.
static void grow_conifer(grower_t *grower, int height, int radius) {
    const tree_t *tree = grower->tree;
    const int bare = height / 6 + 1 + random_below(&grower->random, 2);
    const int tiers = max_int(height - bare, 1);
    grow_trunk(grower, height, 0);
    for (int tier = -2; tier < tiers; tier++) {
        const int widest = tier < 0 ? 0 : 1 + (radius - 1) * (tier + 2) / (tiers + 1);
        const crown_t layer = {{tree->x, tree->y + height - 1 - tier, tree->z},
                               tier > 0 && tier % 2 ? max_int(widest - 1 - widest / 4, 1) : widest,
                               grower->def->width,
                               0,
                               true};
        fill_crown(grower, &layer, false);
    }
}

void grow_tree(const canvas_t *canvas, const tree_t *tree) {
    const tree_def_t *def = tree->def;
    grower_t grower = {canvas, tree, def, tree->seed};
    const int height = random_within(&grower.random, def->height);
    const int radius = random_within(&grower.random, def->radius);
    for (int i = 0; i < def->width * def->width; i++)
        canvas_set(canvas, tree->x + i % def->width, tree->y - 1, tree->z + i / def->width,
                   tree->soil);
    const crown_t boulder = {
        {tree->x, tree->y - 1, tree->z}, radius, def->width, (float)height, false};
    switch (def->shape) {
    case TREE_BOULDER: fill_crown(&grower, &boulder, true); break;
    case TREE_COLUMN: grow_trunk(&grower, height, 0); break;
    case TREE_CONE: grow_conifer(&grower, height, radius); break;
    default: grow_broadleaf(&grower, height, radius); break;
    }
}

// It draws the same height and radius as grow_tree does.
tree_outline_t tree_outline(const tree_def_t *def, uint64_t seed) {
    const float height = (float)random_within(&seed, def->height);
    const float radius = (float)random_within(&seed, def->radius);
    const float trunk = (float)def->width / 2;
    const float depth = max_float(def->depth * radius / (float)max_int(def->radius.high, 1), 1);
    const float boughs = def->branches.low > 0 ? (float)def->spread / 2 : 0;
    switch (def->shape) {
    case TREE_BOULDER: return (tree_outline_t){radius + trunk, height - 1, 0, false};
    case TREE_COLUMN: return (tree_outline_t){trunk, height - 1, height - 1, false};
    case TREE_CONE: return (tree_outline_t){radius + trunk - 0.2f, height + 1.5f, height / 4, true};
    default:
        return (tree_outline_t){radius + trunk + boughs - 0.2f, height - 0.5f + depth,
                                height - 1 - boughs, false};
    }
}
