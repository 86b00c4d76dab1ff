#include "storage/level/host_player.h"

#include "base/numbers.h"
#include "storage/level/own_player.h"
#include "storage/player_uuid.h"
#include "storage/upgrade/convert.h"
#include "storage/upgrade/steps.h"

bool host_player_is_only_copy(const char *folder, nbt_t data) {
    const nbt_t player = nbt_find(data, "Player");
    if (player.type != NBT_COMPOUND || is_own_player(player)) return false;
    const path_t path = path_format("%s/playerdata/%s.dat", folder, player_uuid(player).text);
    return path_kind(path.text) == PATH_MISSING;
}

// One with no id, such as the entity of an empty shoulder, is left as it is.
static bool upgrade_as_entity(nbt_node_t *entity, int version, cr_error *error) {
    if (!node_get(entity, "id")) return true;
    buffer_t before = {0};
    buffer_t after = {0};
    nbt_begin_compound(&before, "");
    nbt_begin_compound(&after, "");
    nbt_t tag;
    bool ok = nbt_tree_write(entity->tree, entity, &before, error);
    if (ok) ok = nbt_parse(before.data, before.size, &tag, error);
    if (ok) ok = convert_entity(tag, (version_change_t){version, DATA_VERSION}, &after, error);
    if (ok) ok = nbt_parse(after.data, after.size, &tag, error);
    if (ok) ok = nbt_keep(tag, &entity->tree->arena, &tag, error);
    if (ok) node_assign(entity, node_put_view(node_create(entity, NBT_COMPOUND), "entity", tag));
    buffer_free(&after);
    buffer_free(&before);
    return ok;
}

// The stored player has no id, which an entity needs.
static bool upgrade_as_player(nbt_node_t *player, int version, cr_error *error) {
    node_put_text(player, "id", text_of("minecraft:player"));
    if (!upgrade_as_entity(player, version, error)) return false;
    node_take(player, "id");
    return true;
}

// No entity has an ender chest, so its items are upgraded as a second inventory.
static bool upgrade_ender_items(nbt_node_t *player, int version, cr_error *error) {
    nbt_node_t *holder = node_create(player, NBT_COMPOUND);
    if (!node_move(player, "EnderItems", holder, "Inventory")) return true;
    if (!upgrade_as_player(holder, version, error)) return false;
    node_move(holder, "Inventory", player, "EnderItems");
    return true;
}

// Before 1.9 the mount was in Riding. Attach names the entity that the player sits on.
static bool upgrade_vehicle(nbt_node_t *player, int version, cr_error *error) {
    nbt_node_t *mount = node_take(player, "Riding");
    if (node_is(mount, NBT_COMPOUND)) {
        nbt_node_t *vehicle = node_put_empty(player, "RootVehicle", NBT_COMPOUND);
        node_put(vehicle, "Entity", mount);
        const int64_t most = node_integer(node_get(mount, "UUIDMost"), 0);
        const int64_t least = node_integer(node_get(mount, "UUIDLeast"), 0);
        node_put_integer(vehicle, "AttachMost", NBT_LONG, most);
        node_put_integer(vehicle, "AttachLeast", NBT_LONG, least);
    }
    nbt_node_t *vehicle = node_get(player, "RootVehicle");
    upgrade_uuid_tag(vehicle, "Attach", "Attach");
    return upgrade_as_entity(node_get(vehicle, "Entity"), version, error);
}

// It was a number before 1.16. A mod's dimension has no known id, and keeps its number.
static void upgrade_dimension(nbt_node_t *player) {
    const nbt_node_t *tag = node_get(player, "Dimension");
    if (!node_is_integer(tag)) return;
    static const char *const IDS[] = {"minecraft:the_nether", "minecraft:overworld",
                                      "minecraft:the_end"};
    const int64_t number = node_integer(tag, 0);
    if (number >= -1 && number <= 1) node_put_text(player, "Dimension", text_of(IDS[number + 1]));
}

bool host_player_upgrade(nbt_node_t *player, int version, cr_error *error) {
    if (!node_is(player, NBT_COMPOUND)) return true;
    node_take(player, "SelectedItem"); // a copy of the held stack, which Minecraft never read
    upgrade_dimension(player);
    node_put_integer(player, "DataVersion", NBT_INT, DATA_VERSION);
    if (!upgrade_vehicle(player, version, error)) return false;
    if (!upgrade_as_entity(node_get(player, "ShoulderEntityLeft"), version, error)) return false;
    if (!upgrade_as_entity(node_get(player, "ShoulderEntityRight"), version, error)) return false;
    if (!upgrade_ender_items(player, version, error)) return false;
    return upgrade_as_player(player, version, error);
}
