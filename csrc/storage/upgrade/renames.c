// The tags of entities and block entities that a version renamed, and perhaps reshaped, with no
// change of meaning. One table serves both directions.
#include "base/numbers.h"
#include "storage/upgrade/downgrade.h"

typedef enum {
    SAME_VALUE,
    POSITION,    // {X, Y, Z} became an array
    COORDINATES, // three tags, whose names end in X, Y and Z, became an array
    WIDENED,     // a float became a double
} reshaping_t;

typedef struct {
    int version;
    reshaping_t reshaping;
    const char *ids; // that have the tag, or NULL for any
    const char *old_name, *name;
} rename_t;

static const rename_t RENAMES[] = {
    {VERSION_1_19, SAME_VALUE, "painting", "Facing", "facing"},
    {VERSION_1_19, SAME_VALUE, "painting", "Motive", "variant"},
    {VERSION_1_20_3, SAME_VALUE, "tnt", "Fuse", "fuse"},
    {VERSION_1_20_3, SAME_VALUE, "trident", "Trident", "item"},
    {VERSION_1_20_5, SAME_VALUE, "horse", "ArmorItem", "body_armor_item"},
    {VERSION_1_20_5, SAME_VALUE, "llama trader_llama", "DecorItem", "body_armor_item"},
    {VERSION_1_20_5, POSITION, "bee beehive", "FlowerPos", "flower_pos"},
    {VERSION_1_20_5, POSITION, "bee", "HivePos", "hive_pos"},
    {VERSION_1_20_5, POSITION, "end_crystal", "BeamTarget", "beam_target"},
    {VERSION_1_20_5, POSITION, "end_gateway", "ExitPortal", "exit_portal"},
    {VERSION_1_20_5, POSITION, "wandering_trader", "WanderTarget", "wander_target"},
    {VERSION_1_20_5, POSITION, NULL, "PatrolTarget", "patrol_target"},
    {VERSION_1_20_5, POSITION, NULL, "Leash", "leash"},
    {VERSION_1_21_4, SAME_VALUE, "furnace blast_furnace smoker", "BurnTime", "lit_time_remaining"},
    {VERSION_1_21_4, SAME_VALUE, "furnace blast_furnace smoker", "CookTime", "cooking_time_spent"},
    {VERSION_1_21_4, SAME_VALUE, "furnace blast_furnace smoker", "CookTimeTotal",
     "cooking_total_time"},
    {VERSION_1_21_4, SAME_VALUE, "tnt_minecart", "TNTFuse", "fuse"},
    {VERSION_1_21_5, WIDENED, NULL, "FallDistance", "fall_distance"},
    {VERSION_1_21_5, COORDINATES, NULL, "Sleeping", "sleeping_pos"},
    {VERSION_1_21_5, COORDINATES, "item_frame glow_item_frame painting leash_knot", "Tile",
     "block_pos"},
    {VERSION_1_21_5, COORDINATES, "phantom", "A", "anchor_pos"},
    {VERSION_1_21_5, SAME_VALUE, "phantom", "Size", "size"},
    {VERSION_1_21_5, COORDINATES, "turtle", "HomePos", "home_pos"},
    {VERSION_1_21_5, SAME_VALUE, "turtle", "HasEgg", "has_egg"},
    {VERSION_1_21_5, COORDINATES, "vex", "Bound", "bound_pos"},
    {VERSION_1_21_5, SAME_VALUE, "vex", "LifeTicks", "life_ticks"},
    {VERSION_1_21_6, SAME_VALUE, "area_effect_cloud", "Particle", "custom_particle"},
    {VERSION_1_21_11, SAME_VALUE, NULL, "AngryAt", "angry_at"},
};

static const char *const AXES[] = {"X", "Y", "Z"};

static const char *coordinate_name(nbt_node_t *holder, const rename_t *rename, int axis) {
    return nbt_tree_join(holder->tree, rename->old_name, text_of(AXES[axis]), "").data;
}

static void join_coordinates(nbt_node_t *holder, const rename_t *rename) {
    if (!node_get(holder, coordinate_name(holder, rename, 0))) return;
    nbt_node_t *position = node_put_empty(holder, rename->name, NBT_COMPOUND);
    for (int axis = 0; axis < COUNT_OF(AXES); axis++)
        node_move(holder, coordinate_name(holder, rename, axis), position, AXES[axis]);
    upgrade_position(holder, rename->name, rename->name);
}

static void split_coordinates(nbt_node_t *holder, const rename_t *rename) {
    downgrade_position(holder, rename->name, rename->name);
    nbt_node_t *position = take_typed(holder, rename->name, NBT_COMPOUND);
    for (int axis = 0; position && axis < COUNT_OF(AXES); axis++)
        node_move(position, AXES[axis], holder, coordinate_name(holder, rename, axis));
}

static void move_real(nbt_node_t *holder, const char *name, const char *new_name, nbt_type_t type) {
    const nbt_node_t *value = node_take(holder, name);
    if (value) node_put_real(holder, new_name, type, node_number(value, 0));
}

// A leash holds a position or an entity's UUID.
static void upgrade_tag(nbt_node_t *holder, const rename_t *rename) {
    if (rename->reshaping == COORDINATES) join_coordinates(holder, rename);
    else if (rename->reshaping == WIDENED)
        move_real(holder, rename->old_name, rename->name, NBT_DOUBLE);
    else if (rename->reshaping == POSITION && node_get(node_get(holder, rename->old_name), "X"))
        upgrade_position(holder, rename->old_name, rename->name);
    else node_rename(holder, rename->old_name, rename->name);
}

static void downgrade_tag(nbt_node_t *holder, const rename_t *rename) {
    if (rename->reshaping == COORDINATES) split_coordinates(holder, rename);
    else if (rename->reshaping == WIDENED)
        move_real(holder, rename->name, rename->old_name, NBT_FLOAT);
    else if (rename->reshaping == POSITION)
        downgrade_position(holder, rename->name, rename->old_name);
    else node_rename(holder, rename->name, rename->old_name);
}

static bool applies_to(const rename_t *rename, text_t id) {
    return !rename->ids || has_word(rename->ids, id);
}

void upgrade_renamed_tags(upgrade_t *upgrade, nbt_node_t *holder) {
    const text_t id = short_id_of(holder);
    for (int i = 0; i < COUNT_OF(RENAMES); i++)
        if (crosses(upgrade, RENAMES[i].version) && applies_to(&RENAMES[i], id))
            upgrade_tag(holder, &RENAMES[i]);
}

void downgrade_renamed_tags(upgrade_t *upgrade, nbt_node_t *holder) {
    const text_t id = short_id_of(holder);
    for (int i = 0; i < COUNT_OF(RENAMES); i++)
        if (undoes(upgrade, RENAMES[i].version) && applies_to(&RENAMES[i], id))
            downgrade_tag(holder, &RENAMES[i]);
}
