// Upgrades an entity from any version since Alpha to the form of 1.18.
#include "base/numbers.h"
#include "storage/upgrade/steps.h"

static text_t renamed_entity(const upgrade_t *upgrade, text_t name) {
    const text_t old = table_find(upgrade->tables, "old_entities", name);
    return old.length > 0 ? old : table_find(upgrade->tables, "renamed_entities", name);
}

// Before 1.11, a tag told a stray from a skeleton, and so on.
static text_t split_entity(upgrade_t *upgrade, nbt_node_t *entity, text_t name) {
    static const char *const TAGS[] = {"Elder", "IsVillager", "SkeletonType", "Type", "ZombieType"};
    text_t found = text_of("");
    for (int i = 0; i < COUNT_OF(TAGS); i++) {
        nbt_node_t *kind = node_get(entity, TAGS[i]);
        if (!node_is_integer(kind)) continue;
        const text_t prefix = nbt_tree_join(&upgrade->tree, "", name, "/");
        const text_t key = nbt_tree_join(&upgrade->tree, "", prefix, TAGS[i]);
        const text_t split =
            table_find_at(upgrade->tables, "split_entities", key, node_integer(kind, 0));
        if (split.length == 0) continue;
        node_remove(entity, kind);
        found = split;
    }
    return found;
}

void upgrade_entity_id(upgrade_t *upgrade, nbt_node_t *entity) {
    const text_t name = short_id_of(entity);
    const text_t split = split_entity(upgrade, entity, name);
    put_full_name(entity, "id", split.length > 0 ? split : renamed_entity(upgrade, name));
}

// Before 1.9, a rider's tags contained its mount. Since then, a mount's contain its passengers.
static void turn_riders_into_passengers(nbt_node_t *entity) {
    for (nbt_node_t *mount; (mount = take_typed(entity, "Riding", NBT_COMPOUND));) {
        nbt_node_t *rider = node_create(entity, NBT_COMPOUND);
        node_assign(rider, entity);
        node_assign(entity, mount);
        node_put(node_ensure(entity, "Passengers", NBT_LIST), "", rider);
    }
}

// Before 1.9, one list had the hand and then the armour. Returns the new list for the hands.
static nbt_node_t *split_slots(nbt_node_t *entity, const char *name, const char *hands_name,
                               const char *armour_name) {
    nbt_node_t *slots = take_typed(entity, name, NBT_LIST);
    if (!node_first(slots)) return NULL;
    nbt_node_t *hands = node_put_empty(entity, hands_name, NBT_LIST);
    node_put(hands, "", node_remove(slots, node_first(slots)));
    if (node_first(slots)) node_put(entity, armour_name, slots);
    return hands;
}

static void upgrade_equipment(nbt_node_t *entity) {
    nbt_node_t *hands = split_slots(entity, "Equipment", "HandItems", "ArmorItems");
    node_put_empty(hands, "", NBT_COMPOUND);
    nbt_node_t *chances = split_slots(entity, "DropChances", "HandDropChances", "ArmorDropChances");
    node_put_real(chances, "", NBT_FLOAT, USUAL_DROP_CHANCE);
    node_put(entity, "Item", take_typed(entity, "Potion", NBT_COMPOUND));
    if (!has_word("horse donkey mule skeleton_horse zombie_horse", short_id_of(entity))) return;
    if (!node_integer(node_take(entity, "Saddle"), 0) || node_get(entity, "SaddleItem")) return;
    nbt_node_t *saddle = put_stack(entity, "SaddleItem", "saddle");
    move_integer(saddle, "count", saddle, "Count", NBT_BYTE);
}

void upgrade_block_number(upgrade_t *upgrade, nbt_node_t *compound, const char *block_name,
                          const char *data_name, const char *state_name) {
    const nbt_node_t *block = node_get(compound, block_name);
    const text_t name = node_is_integer(block)
                            ? table_at(upgrade->tables, "item_numbers", node_integer(block, 0))
                            : short_name(node_text(block));
    if (name.length == 0) return;
    node_take(compound, block_name);
    int64_t data = node_integer(node_take(compound, data_name), 0);
    if (text_equals(name, "anvil")) data >>= 2; // the low bits are its facing
    put_full_name(node_put_empty(compound, state_name, NBT_COMPOUND), "Name",
                  flatten_item_name(upgrade->tables, name, data));
}

static void upgrade_blocks(upgrade_t *upgrade, nbt_node_t *entity) {
    static const char *const FALLING_TAGS[] = {"Block", "TileID", "Tile"};
    upgrade_block_number(upgrade, entity, "DisplayTile", "DisplayData", "DisplayState");
    upgrade_block_number(upgrade, entity, "carried", "carriedData", "carriedBlockState");
    upgrade_block_number(upgrade, entity, "inTile", "inData", "inBlockState");
    if (text_equals(node_text(node_get(node_get(entity, "carriedBlockState"), "Name")), MC "air"))
        node_take(entity, "carriedBlockState");
    if (!text_equals(short_id_of(entity), "falling_block")) return;
    for (int i = 0; i < COUNT_OF(FALLING_TAGS) && !node_get(entity, "BlockState"); i++)
        upgrade_block_number(upgrade, entity, FALLING_TAGS[i], "Data", "BlockState");
}

static void upgrade_uuids(nbt_node_t *entity) {
    static const char *const NAMES[][2] = {
        {"UUID", "UUID"},       {"Owner", "Owner"},
        {"OwnerUUID", "Owner"}, {"owner", "Owner"},
        {"Thrower", "Thrower"}, {"LoveCause", "LoveCause"},
        {"HurtBy", "AngryAt"},  {"ConversionPlayer", "ConversionPlayer"},
    };
    for (int i = 0; i < COUNT_OF(NAMES); i++) upgrade_uuid_tag(entity, NAMES[i][0], NAMES[i][1]);
    upgrade_uuid_tag(node_get(entity, "Leash"), "UUID", "UUID");
    FOR_EACH_NODE (gossip, node_get(entity, "Gossips"))
        upgrade_uuid_tag(gossip, "Target", "Target");
    FOR_EACH_NODE (player, node_rename(entity, "TrustedUUIDs", "Trusted")) {
        node_wrap(player, "UUID");
        upgrade_uuid_tag(player, "UUID", "UUID");
        node_assign(player, node_get(player, "UUID"));
    }
}

// Before 1.8, Tile was the block of the wall, and a framed item turned in quarters. Dir is older
// than Direction, and has north and south swapped.
static void move_off_wall(nbt_node_t *entity) {
    static const int STEPS[][2] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}}; // south, west, north, east
    const nbt_node_t *direction = take_integer(entity, "Direction");
    const nbt_node_t *older = take_integer(entity, "Dir");
    if (node_get(entity, "Facing") || (!direction && !older)) return;
    const int facing =
        (int)(direction ? node_integer(direction, 0) & 3 : (2 - (node_integer(older, 0) & 3)) & 3);
    node_put_integer(entity, "Facing", NBT_BYTE, facing);
    const int64_t x = (int32_t)node_integer(node_get(entity, "TileX"), 0);
    const int64_t z = (int32_t)node_integer(node_get(entity, "TileZ"), 0);
    node_put_integer(entity, "TileX", NBT_INT, x + STEPS[facing][0]);
    node_put_integer(entity, "TileZ", NBT_INT, z + STEPS[facing][1]);
    const nbt_node_t *turns = take_integer(entity, "ItemRotation");
    if (turns) node_put_integer(entity, "ItemRotation", NBT_BYTE, (node_integer(turns, 0) & 3) * 2);
}

// Since 1.13 a frame can face up or down too.
static void upgrade_frame(nbt_node_t *frame) {
    static const int FACES[] = {3, 4, 2, 5};
    move_off_wall(frame);
    const nbt_node_t *facing = take_integer(frame, "Facing");
    if (facing) node_put_integer(frame, "Facing", NBT_BYTE, FACES[node_integer(facing, 0) & 3]);
}

static void upgrade_painting(upgrade_t *upgrade, nbt_node_t *painting) {
    move_off_wall(painting);
    const text_t motive = node_text(node_get(painting, "Motive"));
    put_full_name(painting, "Motive", table_find(upgrade->tables, "old_paintings", motive));
}

static void upgrade_to_1_13(upgrade_t *upgrade, nbt_node_t *entity) {
    enum { PURPLE = 10, UNDYED = 16 };
    const text_t name = short_id_of(entity);
    quote_custom_name(entity);
    if (text_equals(name, "item_frame")) upgrade_frame(entity);
    if (text_equals(name, "painting")) upgrade_painting(upgrade, entity);
    if (text_equals(name, "wolf")) invert_colour(entity, "CollarColor");
    if (text_equals(name, "shulker") && node_integer(node_get(entity, "Color"), 0) == PURPLE)
        node_put_integer(entity, "Color", NBT_BYTE, UNDYED);
}

// 1.14 made each career a profession. A villager without the experience of its level would lose its
// profession and its trades.
static void upgrade_profession(upgrade_t *upgrade, nbt_node_t *villager) {
    static const int LEAST_EXPERIENCE[] = {0, 10, 70, 150, 250}; // by level, from 1
    node_rename(villager, "VillagerProfession", "Profession");
    if (node_get(villager, "VillagerData") || !node_is_integer(node_get(villager, "Profession")))
        return;
    const int64_t number = node_integer(node_take(villager, "Profession"), 0);
    const int64_t career = node_integer(node_take(villager, "Career"), 0);
    const text_t group = table_at(upgrade->tables, "old_professions", number);
    text_t profession = table_find_at(upgrade->tables, "careers", group, career);
    if (profession.length == 0) profession = group.length > 0 ? group : text_of("none");

    int offer_count = 0;
    FOR_EACH_NODE (offer, node_get(node_get(villager, "Offers"), "Recipes")) offer_count++;
    int level = (int)node_integer(node_take(villager, "CareerLevel"), 0);
    if (level <= 1) level = offer_count / 2;
    level = min_int(max_int(level, 1), COUNT_OF(LEAST_EXPERIENCE));
    nbt_node_t *data = node_put_empty(villager, "VillagerData", NBT_COMPOUND);
    put_full_name(data, "type", text_of("plains"));
    put_full_name(data, "profession", profession);
    node_put_integer(data, "level", NBT_INT, level);
    node_put_integer(villager, "Xp", NBT_INT,
                     max_int(LEAST_EXPERIENCE[level - 1], offer_count > 0));
}

// Before 1.14, a cat was a tamed ocelot.
static void split_cat(nbt_node_t *ocelot) {
    if (node_integer(node_get(ocelot, "CatType"), 0) > 0)
        put_full_name(ocelot, "id", text_of("cat"));
    else node_take(ocelot, "CatType");
}

// In 1.10, ZombieType told a villager's profession as well.
static void keep_zombie_profession(nbt_node_t *entity) {
    enum { LAST_VILLAGER_TYPE = 5 };
    const int64_t type = node_integer(node_get(entity, "ZombieType"), 0);
    if (type > 0 && type <= LAST_VILLAGER_TYPE)
        node_put_integer(entity, "Profession", NBT_INT, type - 1);
}

void upgrade_old_entity(upgrade_t *upgrade, nbt_node_t *entity) {
    turn_riders_into_passengers(entity);
    keep_zombie_profession(entity);
    upgrade_entity_id(upgrade, entity);
    upgrade_equipment(entity);
    upgrade_blocks(upgrade, entity);
    upgrade_spawner(upgrade, entity);
    node_rename(entity, "HealF", "Health");
    const text_t name = short_id_of(entity);
    if (has_word("villager zombie_villager", name)) upgrade_profession(upgrade, entity);
    if (text_equals(name, "ocelot")) split_cat(entity);
    if (upgrade->from < VERSION_1_13) upgrade_to_1_13(upgrade, entity);
    if (upgrade->from >= VERSION_1_18) return;
    upgrade_uuids(entity);
    FOR_EACH_NODE (memory, node_get(node_get(entity, "Brain"), "memories"))
        if (!node_get(memory, "value")) node_wrap(memory, "value");
}

// The entity's id stood beside its tags until 1.9, and they were not wrapped until 1.18.
static void upgrade_spawn_entry(nbt_node_t *holder, const char *id_name, const char *name) {
    nbt_node_t *id = take_typed(holder, id_name, NBT_STRING);
    if (id) node_put(node_ensure(holder, name, NBT_COMPOUND), "id", id);
    nbt_node_t *entry = node_get(holder, name);
    if (node_is(entry, NBT_COMPOUND) && !node_get(entry, "entity")) node_wrap(entry, "entity");
}

void upgrade_spawner(upgrade_t *upgrade, nbt_node_t *spawner) {
    (void)upgrade;
    upgrade_spawn_entry(spawner, "EntityId", "SpawnData");
    FOR_EACH_NODE (potential, node_get(spawner, "SpawnPotentials")) {
        node_rename(potential, "Properties", "data");
        node_rename(potential, "Entity", "data");
        upgrade_spawn_entry(potential, "Type", "data");
        move_integer(potential, "Weight", potential, "weight", NBT_INT);
        if (!node_get(potential, "weight")) node_put_integer(potential, "weight", NBT_INT, 1);
    }
}
