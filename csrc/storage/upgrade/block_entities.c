// Upgrades the tags of each kind of block entity as far as DATA_VERSION.
#include <stdio.h>

#include "base/numbers.h"
#include "storage/upgrade/block_entity_ids.h"
#include "storage/upgrade/steps.h"

enum { TAG_NAME_SIZE = 32 };

static nbt_node_t *take_numbered(nbt_node_t *compound, const char *prefix, int number) {
    char name[TAG_NAME_SIZE];
    snprintf(name, sizeof name, "%s%d", prefix, number);
    return node_take(compound, name);
}

static void upgrade_banner(upgrade_t *upgrade, nbt_node_t *banner) {
    if (reaches(upgrade, VERSION_1_20_5)) upgrade_banner_patterns(upgrade, banner);
}

static void upgrade_bed(upgrade_t *upgrade, nbt_node_t *bed) {
    (void)upgrade;
    node_take(bed, "color");
}

static void upgrade_skull(upgrade_t *upgrade, nbt_node_t *skull) {
    node_take(skull, "SkullType");
    node_take(skull, "Rot");
    nbt_node_t *owner = node_take(skull, "ExtraType");
    if (node_text(owner).length > 0 && !node_get(skull, "Owner") && !node_get(skull, "SkullOwner"))
        node_put(skull, "Owner", owner);
    node_rename(skull, "Owner", "SkullOwner");
    if (reaches(upgrade, VERSION_1_20_5)) {
        upgrade_profile(node_rename(skull, "SkullOwner", "profile"));
        return;
    }
    owner = node_get(skull, "SkullOwner");
    if (node_is(owner, NBT_STRING)) node_wrap(owner, "Name");
    upgrade_uuid_tag(owner, "Id", "Id");
}

static void upgrade_beacon(upgrade_t *upgrade, nbt_node_t *beacon) {
    if (!reaches(upgrade, VERSION_1_20_2)) return;
    const int64_t primary = node_integer(node_take(beacon, "Primary"), 0);
    const int64_t secondary = node_integer(node_take(beacon, "Secondary"), 0);
    put_full_name(beacon, "primary_effect", table_at(upgrade->tables, "effects", primary));
    put_full_name(beacon, "secondary_effect", table_at(upgrade->tables, "effects", secondary));
}

static void upgrade_hive(upgrade_t *upgrade, nbt_node_t *hive) {
    if (!reaches(upgrade, VERSION_1_20_5)) return;
    FOR_EACH_NODE (bee, node_rename(hive, "Bees", "bees")) {
        nbt_node_t *data = node_rename(bee, "EntityData", "entity_data");
        if (!node_get(data, "id")) put_full_name(data, "id", text_of("bee"));
        const int64_t ticks = node_integer(node_take(bee, "TicksInHive"), 0);
        const int64_t least = node_integer(node_take(bee, "MinOccupationTicks"), 0);
        node_put_integer(bee, "ticks_in_hive", NBT_INT, ticks);
        node_put_integer(bee, "min_ticks_in_hive", NBT_INT, least);
    }
}

static void upgrade_conduit(upgrade_t *upgrade, nbt_node_t *conduit) {
    (void)upgrade;
    int32_t uuid[4];
    if (take_uuid(conduit, "target_uuid", uuid))
        node_put_ints(conduit, "Target", uuid, COUNT_OF(uuid));
}

// RecipesUsed decides how much experience the furnace will give.
static void upgrade_furnace(upgrade_t *upgrade, nbt_node_t *furnace) {
    if (!node_take(furnace, "RecipesUsedSize")) return;
    nbt_node_t *used = node_ensure(furnace, "RecipesUsed", NBT_COMPOUND);
    for (int i = 0;; i++) {
        const text_t recipe = node_text(take_numbered(furnace, "RecipeLocation", i));
        if (recipe.length == 0) return;
        node_put_as(used, full_name_in(&upgrade->tree, recipe),
                    take_numbered(furnace, "RecipeAmount", i));
    }
}

static void upgrade_jukebox(upgrade_t *upgrade, nbt_node_t *jukebox) {
    const int64_t number = node_integer(node_take(jukebox, "Record"), 0);
    if (number > 0 && !node_get(jukebox, "RecordItem")) {
        nbt_node_t *disc = node_put_empty(jukebox, "RecordItem", NBT_COMPOUND);
        node_put_integer(disc, "id", NBT_INT, number);
        node_put_integer(disc, "Count", NBT_BYTE, 1);
    }
    if (!reaches(upgrade, VERSION_1_21)) return;
    const int64_t now = node_integer(node_take(jukebox, "TickCount"), 0);
    const int64_t start = node_integer(node_take(jukebox, "RecordStartTick"), 0);
    if (node_integer(node_take(jukebox, "IsPlaying"), 0) && start >= 0 && now >= start)
        node_put_integer(jukebox, "ticks_since_song_started", NBT_LONG, now - start);
}

static void upgrade_pot(upgrade_t *upgrade, nbt_node_t *pot) {
    FOR_EACH_NODE (sherd, node_rename(pot, "shards", "sherds")) {
        const text_t name = renamed_item(upgrade, short_name(node_text(sherd)));
        node_assign_text(sherd, full_name_in(&upgrade->tree, name));
    }
}

static void upgrade_suspicious_sand(upgrade_t *upgrade, nbt_node_t *sand) {
    (void)upgrade;
    node_assign_text(node_get(sand, "id"), text_of(MC "brushable_block"));
    node_rename(sand, "loot_table", "LootTable");
    node_rename(sand, "loot_table_seed", "LootTableSeed");
}

static void upgrade_jigsaw(upgrade_t *upgrade, nbt_node_t *jigsaw) {
    (void)upgrade;
    node_rename(jigsaw, "target_pool", "pool");
    node_rename(jigsaw, "attachement_type", "attachment_type"); // Minecraft's spelling
    const nbt_node_t *name = node_rename(jigsaw, "attachment_type", "name");
    if (name) node_put_text(jigsaw, "target", node_text(name));
}

static void upgrade_piston(upgrade_t *upgrade, nbt_node_t *piston) {
    upgrade_block_number(upgrade, piston, "blockId", "blockData", "blockState");
}

static const struct {
    const char *id;
    step_t *upgrade;
} KINDS[] = {
    {"banner", upgrade_banner},
    {"beacon", upgrade_beacon},
    {"bed", upgrade_bed},
    {"beehive", upgrade_hive},
    {"blast_furnace", upgrade_furnace},
    {"brushable_block", upgrade_suspicious_sand},
    {"conduit", upgrade_conduit},
    {"decorated_pot", upgrade_pot},
    {"furnace", upgrade_furnace},
    {"hanging_sign", upgrade_sign},
    {"jigsaw", upgrade_jigsaw},
    {"jukebox", upgrade_jukebox},
    {"mob_spawner", upgrade_spawner},
    {"piston", upgrade_piston},
    {"sign", upgrade_sign},
    {"skull", upgrade_skull},
    {"smoker", upgrade_furnace},
    {"suspicious_sand", upgrade_suspicious_sand},
};

void upgrade_block_entity_tags(upgrade_t *upgrade, nbt_node_t *entity) {
    nbt_node_t *id = node_get(entity, "id");
    if (node_is(id, NBT_STRING)) node_assign_text(id, block_entity_new_id(node_text(id)));
    remove_empty_name(entity);
    remove_empty_items(node_get(entity, "Items"));
    upgrade_renamed_tags(upgrade, entity);
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        if (text_equals(short_name(node_text(id)), KINDS[i].id)) KINDS[i].upgrade(upgrade, entity);
}
