#include "storage/level/level_import.h"

#include "base/numbers.h"
#include "storage/level/generator_upgrade.h"
#include "storage/level/host_player.h"
#include "storage/upgrade/steps.h"

enum { UUID_INTS = 4 };

static void upgrade_uuid(nbt_node_t *compound, const char *name, const char *new_name) {
    int32_t uuid[UUID_INTS];
    if (take_uuid(compound, name, uuid)) node_put_ints(compound, new_name, uuid, UUID_INTS);
}

// Until 1.16 it was among the End's own data.
static void upgrade_dragon_fight(nbt_node_t *data) {
    nbt_node_t *dimensions = node_get(data, "DimensionData");
    nbt_node_t *end = node_get(dimensions, "1");
    node_move(end, "DragonFight", data, "DragonFight");
    if (!node_first(end)) node_remove(dimensions, end);
    if (!node_first(dimensions)) node_remove(data, dimensions);

    nbt_node_t *fight = node_get(data, "DragonFight");
    upgrade_uuid(fight, "DragonUUID", "Dragon");
    upgrade_position(fight, "ExitPortalLocation", "ExitPortalLocation");
}

static void upgrade_boss_bar(nbt_node_t *bar) {
    nbt_node_t *players = node_take(bar, "Players");
    nbt_node_t *upgraded = players ? node_put_empty(bar, "Players", NBT_LIST) : NULL;
    nbt_node_t *holder = node_create(bar, NBT_COMPOUND);
    FOR_EACH_NODE (player, players) {
        node_put(holder, "UUID", node_remove(players, player));
        int32_t uuid[UUID_INTS];
        if (take_uuid(holder, "UUID", uuid)) node_put_ints(upgraded, "", uuid, UUID_INTS);
    }
}

// These experiments have become part of the game.
static void remove_finished_experiments(nbt_node_t *list) {
    static const char *const FINISHED[] = {"update_1_20", "update_1_21"};
    FOR_EACH_NODE (item, list) {
        text_t name = node_text(item);
        text_take_prefix(&name, "minecraft:");
        if (text_is_one_of(name, FINISHED, COUNT_OF(FINISHED))) node_remove(list, item);
    }
}

// What Minecraft assumes of a file from before these settings. Craton's own default is peaceful,
// in which Minecraft would remove every monster that was carried.
static void add_implied_settings(nbt_node_t *data) {
    enum { SURVIVAL = 0, CREATIVE = 1, NORMAL = 2 };
    const int64_t mode = node_integer(node_get(data, "GameType"), SURVIVAL);
    if (!node_get(data, "GameType")) node_put_integer(data, "GameType", NBT_INT, mode);
    if (!node_get(data, "allowCommands"))
        node_put_integer(data, "allowCommands", NBT_BYTE, mode == CREATIVE);
    if (!node_get(data, "Difficulty")) node_put_integer(data, "Difficulty", NBT_BYTE, NORMAL);
}

static bool upgrade_data(level_import_t *import, nbt_node_t *data, cr_error *error) {
    const int version = (int)node_integer(node_get(data, "DataVersion"), 0);
    if (!host_player_upgrade(node_get(data, "Player"), version, error)) return false;
    if (!upgrade_generator_settings(data, import->translator, &import->left_behind, error))
        return false;
    upgrade_dragon_fight(data);
    upgrade_uuid(data, "WanderingTraderId", "WanderingTraderId");
    FOR_EACH_NODE (bar, node_get(data, "CustomBossEvents")) upgrade_boss_bar(bar);
    remove_finished_experiments(node_get(data, "enabled_features"));
    remove_finished_experiments(node_get(node_get(data, "DataPacks"), "Enabled"));
    remove_finished_experiments(node_get(node_get(data, "DataPacks"), "Disabled"));
    if (!node_get(data, "DayTime") && node_get(data, "Time"))
        node_put_integer(data, "DayTime", NBT_LONG, node_integer(node_get(data, "Time"), 0));
    node_take(data, "SizeOnDisk");
    add_implied_settings(data);
    node_put_integer(data, "DataVersion", NBT_INT, DATA_VERSION);
    return true;
}

// `end` is the Data of the End's own level.dat, or NBT_END.
static void take_dragon_fight(nbt_node_t *data, nbt_t end) {
    static const char *const NAMES[] = {"DragonFight", "DimensionData"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const nbt_t tag = nbt_find(end, NAMES[i]);
        if (tag.type == NBT_COMPOUND) node_put_view(data, NAMES[i], tag);
    }
}

// The Craton tag marks the file as Craton's own, so that level_write fills in the rest of it.
static bool put_level(level_import_t *import, nbt_t root, nbt_t end, bool is_old, cr_error *error) {
    nbt_tree_t tree;
    nbt_node_t *top = nbt_tree_open(&tree, root);
    nbt_node_t *data = node_get(top, "Data");
    take_dragon_fight(data, end);
    bool ok = true;
    if (data && is_old) ok = upgrade_data(import, data, error);
    if (!import->is_native) node_put_empty(data, "Craton", NBT_COMPOUND);
    nbt_begin_compound(&import->storage, "");
    if (ok) ok = nbt_tree_write(&tree, top, &import->storage, error);
    nbt_tree_free(&tree);
    if (!ok) return fail_within(error, "%s/" LEVEL_NAME, import->source);
    if (import->storage.failed || import->left_behind.failed) return fail_no_memory(error);
    return true;
}

// The source may have had a file of that name, which has been copied.
static bool keep_original(const char *folder, const buffer_t *file, cr_error *error) {
    path_t name = path_format(ORIGINAL_LEVEL_NAME);
    for (int i = 2; path_kind(path_format("%s/%s", folder, name.text).text) == PATH_FILE; i++)
        name = path_format(ORIGINAL_LEVEL_NAME "%d", i);
    return level_file_write(folder, name.text, false, file, error);
}

static bool import_file(level_import_t *import, const buffer_t *file, nbt_t root, nbt_t end,
                        level_t *level, cr_error *error) {
    const nbt_t data = nbt_find(root, "Data");
    if (data.type != NBT_COMPOUND) return true;
    import->adds_player = host_player_is_only_copy(import->target, data);
    const bool is_old = nbt_integer(nbt_find(data, "DataVersion"), 0) < DATA_VERSION;
    if (is_old && !keep_original(import->target, file, error)) return false;
    if (!put_level(import, root, end, is_old, error)) return false;
    return nbt_parse(import->storage.data, import->storage.size, &level->stored, error);
}

bool level_import(level_import_t *import, level_t *level, cr_error *error) {
    buffer_t file = {0};
    buffer_t end_file = {0};
    nbt_t root;
    nbt_t end = {0};
    bool ok = level_read_tags(import->source, &file, &root, error);
    if (ok && import->end) ok = level_read_tags(import->end, &end_file, &end, error);
    if (ok) ok = import_file(import, &file, root, nbt_find(end, "Data"), level, error);
    buffer_free(&end_file);
    buffer_free(&file);
    return ok;
}
