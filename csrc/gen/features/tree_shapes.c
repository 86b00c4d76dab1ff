// Builds a tree's blocks. Wood replaces foliage and air, and leaves replace only air, so a tree
// never cuts into the terrain.
#include <stdlib.h>

#include "gen/proto_chunk.h"

enum { DIRECTIONS = 8, LONGEST_VINE = 7 };

static const int COMPASS[DIRECTIONS][2] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                           {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

typedef struct {
    const proto_chunk_t *proto;
    const tree_t *tree;
    const tree_def_t *def;
    uint64_t random; // every chunk that builds this tree draws the same sequence
} tree_builder_t;

// An ellipsoid of foliage, around a trunk that is `width` across. A dome has only its upper half.
typedef struct {
    block_pos_t middle;
    int radius, width;
    float depth;
    bool is_dome;
} crown_t;

static uint64_t hash_at(const tree_builder_t *builder, block_pos_t at) {
    const tree_t *tree = builder->tree;
    return hash_position(tree->seed, at.x - tree->x, at.y - tree->y, at.z - tree->z);
}

static void put_wood(const tree_builder_t *builder, block_pos_t at) {
    state_t *cell = proto_chunk_cell(builder->proto, at.x, at.y, at.z);
    if (cell && builder->proto->generator->is_foliage[*cell])
        *cell = pick_block(&builder->def->trunk, hash_fraction(hash_at(builder, at), 1));
}

// It has no branches, since their outcomes would be random.
ALWAYS_INLINE bool crown_has(const tree_builder_t *builder, const crown_t *crown, block_pos_t at) {
    const float centre = (float)(crown->width - 1) / 2;
    const float x = (float)(at.x - crown->middle.x) - centre;
    const float z = (float)(at.z - crown->middle.z) - centre;
    const float y = (float)(at.y - crown->middle.y) / (crown->depth + 0.4f);
    const float radius =
        (float)crown->radius + centre + (builder->def->shape == TREE_CONE ? 0.3f : 0.55f);
    const float distance = (x * x + z * z) / (radius * radius) + y * y;
    // Only the outer leaves are removed at random, so that the rest stay connected.
    const float rim = (float)crown->radius / ((float)crown->radius + 1);
    const bool hides_trunk = x * x + z * z < (1.3f + centre) * (1.3f + centre);
    const bool is_kept =
        hash_fraction(hash_at(builder, at), 0) >= builder->def->raggedness * distance;
    return (distance < 1) & ((distance < rim * rim) | hides_trunk | is_kept);
}

ALWAYS_INLINE void fill_crown(const tree_builder_t *builder, const crown_t *crown, bool is_wood) {
    const block_pos_t middle = crown->middle;
    const int far = crown->radius + crown->width - 1;
    const int up = (int)(crown->depth + 0.4f);
    const span_t along_x = {max_int(middle.x - crown->radius, 0),
                            min_int(middle.x + far, SECTION_MASK)};
    const span_t along_z = {max_int(middle.z - crown->radius, 0),
                            min_int(middle.z + far, SECTION_MASK)};
    const state_t leaves = builder->def->leaves;
    for (int y = middle.y - (crown->is_dome ? 0 : up); y <= middle.y + up; y++) {
        state_t *plane = proto_chunk_cell(builder->proto, 0, y, 0);
        if (!plane) continue;
        for (int z = along_z.low; z <= along_z.high; z++) {
            state_t *row = &plane[z * SECTION_SIZE];
            for (int x = along_x.low; x <= along_x.high; x++) {
                const bool is_inside = crown_has(builder, crown, (block_pos_t){x, y, z});
                if (!is_wood) row[x] |= (state_t)(leaves * (is_inside & (row[x] == STATE_AIR)));
                else if (is_inside) put_wood(builder, (block_pos_t){x, y, z});
            }
        }
    }
}

// Walks inwards along one row of the crown's widest layer to the first leaf, and may hang a vine
// from it.
static void hang_vine(const tree_builder_t *builder, const crown_t *crown, int side, int row) {
    const int *normal = FACE_NORMALS[side];
    const int start = crown->radius + (face_is_positive(side) ? crown->width - 1 : 0);
    block_pos_t at = {crown->middle.x + normal[AXIS_X] * start + abs(normal[AXIS_Z]) * row,
                      crown->middle.y,
                      crown->middle.z + normal[AXIS_Z] * start + abs(normal[AXIS_X]) * row};
    for (int left = start; !crown_has(builder, crown, at); left--) {
        if (left == 0) return;
        at = block_beside(at, face_opposite(side));
    }
    at = block_beside(at, side);
    const uint64_t hash = hash_at(builder, at);
    const state_t vine = builder->proto->generator->materials.vines[face_opposite(side)];
    if (hash_fraction(hash, 2) >= builder->def->vines) return;
    const int length = 2 + (int)(hash_fraction(hash, 3) * LONGEST_VINE);
    for (int i = 0; i < length; i++)
        if (!proto_chunk_replace(builder->proto, at.x, at.y - i, at.z, STATE_AIR, vine)) return;
}

static void grow_crown(const tree_builder_t *builder, block_pos_t middle, int radius, int width) {
    const tree_def_t *def = builder->def;
    const float share = (float)radius / (float)def->radius.high;
    const crown_t crown = {middle, radius, width, max_float(def->depth * share, 1),
                           def->shape == TREE_DOME};
    fill_crown(builder, &crown, false);
    if (def->vines <= 0) return;
    for (int side = FACE_NORTH; side < FACE_COUNT; side++)
        for (int row = -radius + 1; row < radius; row++) hang_vine(builder, &crown, side, row);
}

// A branch rises one block for each block outwards, and ends in a smaller crown.
static void grow_branch(tree_builder_t *builder, block_pos_t at, int direction, int radius) {
    const tree_def_t *def = builder->def;
    const int *way = COMPASS[direction % DIRECTIONS];
    const int room = TREE_REACH - radius - (def->vines > 0) - (def->width - 1);
    const int length =
        min_int(def->spread - random_below(&builder->random, 2) - (way[0] && way[1]), room);
    at.x += way[0] > 0 ? def->width - 1 : 0;
    at.z += way[1] > 0 ? def->width - 1 : 0;
    for (int step = 0; step < length; step++) {
        at = (block_pos_t){at.x + way[0], at.y + (step > 0 || def->shape == TREE_DOME),
                           at.z + way[1]};
        put_wood(builder, at);
    }
    grow_crown(builder, (block_pos_t){at.x, at.y + (def->shape != TREE_DOME), at.z}, radius, 1);
}

// Returns the trunk's top block. The upper part of a leaning trunk steps sideways.
static block_pos_t grow_trunk(const tree_builder_t *builder, int height, int direction) {
    const tree_def_t *def = builder->def;
    block_pos_t at = {builder->tree->x, builder->tree->y, builder->tree->z};
    for (int step = 0; step < height; step++) {
        const bool leans = step > 1 && step >= height - def->lean;
        at.y = builder->tree->y + step;
        at.x += leans * COMPASS[direction][0];
        at.z += leans * COMPASS[direction][1];
        for (int i = 0; i < def->width * def->width; i++)
            put_wood(builder, (block_pos_t){at.x + i % def->width, at.y, at.z + i / def->width});
    }
    return at;
}

static void grow_broadleaf(tree_builder_t *builder, int height, int radius) {
    const tree_t *tree = builder->tree;
    const int direction = random_below(&builder->random, DIRECTIONS);
    const int branches = random_within(&builder->random, builder->def->branches);
    grow_crown(builder, grow_trunk(builder, height, direction), radius, builder->def->width);
    const int straight = max_int(height - builder->def->lean - 1, 0);
    for (int i = 0; i < branches; i++) {
        const int fork = max_int(straight - random_below(&builder->random, height * 2 / 5 + 1),
                                 min_int(straight, 2));
        grow_branch(builder, (block_pos_t){tree->x, tree->y + fork, tree->z},
                    direction + DIRECTIONS / 2 + i * DIRECTIONS / branches,
                    max_int(radius - 1, min_int(radius, 2)));
    }
}

// The tiers widen downwards, and every second one is narrower.
static void grow_conifer(tree_builder_t *builder, int height, int radius) {
    const tree_t *tree = builder->tree;
    const int bare = height / 6 + 1 + random_below(&builder->random, 2);
    const int tiers = max_int(height - bare, 1);
    grow_trunk(builder, height, 0);
    for (int tier = -2; tier < tiers; tier++) {
        const int widest = tier < 0 ? 0 : 1 + (radius - 1) * (tier + 2) / (tiers + 1);
        const crown_t layer = {{tree->x, tree->y + height - 1 - tier, tree->z},
                               tier > 0 && tier % 2 ? max_int(widest - 1 - widest / 4, 1) : widest,
                               builder->def->width,
                               0,
                               true};
        fill_crown(builder, &layer, false);
    }
}

void grow_tree(const proto_chunk_t *proto, const tree_t *tree) {
    const tree_def_t *def = tree->def;
    tree_builder_t builder = {proto, tree, def, tree->seed};
    const int height = random_within(&builder.random, def->height);
    const int radius = random_within(&builder.random, def->radius);
    for (int i = 0; i < def->width * def->width; i++)
        proto_chunk_set(proto, tree->x + i % def->width, tree->y - 1, tree->z + i / def->width,
                        tree->soil);
    const crown_t boulder = {
        {tree->x, tree->y - 1, tree->z}, radius, def->width, (float)height, false};
    switch (def->shape) {
    case TREE_BOULDER: fill_crown(&builder, &boulder, true); break;
    case TREE_COLUMN: grow_trunk(&builder, height, 0); break;
    case TREE_CONE: grow_conifer(&builder, height, radius); break;
    default: grow_broadleaf(&builder, height, radius); break;
    }
}

// Draws the height and the radius in the same order as grow_tree(), so that they match.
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
