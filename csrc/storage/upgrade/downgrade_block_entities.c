// Converts the tags of each kind of block entity to an earlier version.
#include "base/numbers.h"
#include "storage/upgrade/downgrade.h"

// Of what a block entity keeps from its item, only an ominous banner's name had a tag. The rest of
// its components follow from that.
static void downgrade_banner(upgrade_t *upgrade, nbt_node_t *banner) {
    if (!undoes(upgrade, VERSION_1_20_5)) return;
    downgrade_banner_patterns(upgrade, banner);
    nbt_node_t *components = node_get(banner, "components");
    if (!holds_text(node_get(components, MC "item_name"), OMINOUS_BANNER_KEY)) return;
    if (node_get(banner, "CustomName")) return;
    node_move(components, MC "item_name", banner, "CustomName");
    node_take(components, MC "hide_additional_tooltip");
    node_take(components, MC "rarity");
}

static void move_beacon_effect(upgrade_t *upgrade, nbt_node_t *beacon, const char *name,
                               const char *old_name) {
    const nbt_node_t *effect = node_take(beacon, name);
    if (effect)
        node_put_integer(beacon, old_name, NBT_INT, effect_number(upgrade, node_text(effect)));
}

static void downgrade_beacon(upgrade_t *upgrade, nbt_node_t *beacon) {
    if (!undoes(upgrade, VERSION_1_20_2)) return;
    move_beacon_effect(upgrade, beacon, "primary_effect", "Primary");
    move_beacon_effect(upgrade, beacon, "secondary_effect", "Secondary");
}

static void downgrade_hive(upgrade_t *upgrade, nbt_node_t *hive) {
    if (!undoes(upgrade, VERSION_1_20_5)) return;
    FOR_EACH_NODE (bee, node_rename(hive, "bees", "Bees")) {
        node_rename(bee, "entity_data", "EntityData");
        node_rename(bee, "ticks_in_hive", "TicksInHive");
        node_rename(bee, "min_ticks_in_hive", "MinOccupationTicks");
    }
}

static void downgrade_jukebox(upgrade_t *upgrade, nbt_node_t *jukebox) {
    if (!undoes(upgrade, VERSION_1_21) || !node_get(jukebox, "ticks_since_song_started")) return;
    move_integer(jukebox, "ticks_since_song_started", jukebox, "TickCount", NBT_LONG);
    node_put_integer(jukebox, "RecordStartTick", NBT_LONG, 0);
    node_put_integer(jukebox, "IsPlaying", NBT_BYTE, 1);
}

static void downgrade_pot(upgrade_t *upgrade, nbt_node_t *pot) {
    downgrade_sherds(upgrade, node_get(pot, "sherds"));
}

static void downgrade_skull(upgrade_t *upgrade, nbt_node_t *skull) {
    downgrade_profile(upgrade, node_get(skull, "profile"));
    if (undoes(upgrade, VERSION_1_20_5)) node_rename(skull, "profile", "SkullOwner");
}

void downgrade_spawner(upgrade_t *upgrade, nbt_node_t *spawner) {
    if (!undoes(upgrade, VERSION_1_20_5)) return;
    bool has_equipment = node_get(node_get(spawner, "SpawnData"), "equipment") != NULL;
    FOR_EACH_NODE (potential, node_get(spawner, "SpawnPotentials"))
        has_equipment |= node_get(node_get(potential, "data"), "equipment") != NULL;
    if (has_equipment) refuse_content(upgrade, "tag", text_of("equipment"));
}

// Since 1.21.2 a configuration can be the name of one in a data pack.
static void downgrade_trial_spawner(upgrade_t *upgrade, nbt_node_t *spawner) {
    if (!undoes(upgrade, VERSION_1_21_2)) return;
    FOR_EACH_NODE (tag, spawner)
        if (has_word("normal_config ominous_config", tag->tag.name) && node_is(tag, NBT_STRING))
            refuse_content(upgrade, "configuration", node_text(tag));
}

static const struct {
    const char *id;
    step_t *downgrade;
} KINDS[] = {
    {"banner", downgrade_banner},
    {"beacon", downgrade_beacon},
    {"beehive", downgrade_hive},
    {"decorated_pot", downgrade_pot},
    {"jukebox", downgrade_jukebox},
    {"mob_spawner", downgrade_spawner},
    {"sign", downgrade_sign},
    {"skull", downgrade_skull},
    {"trial_spawner", downgrade_trial_spawner},
};

void downgrade_block_entity(upgrade_t *upgrade, nbt_node_t *entity) {
    const text_t name = short_id_of(entity);
    require_name(upgrade, "added_block_entities", "block entity", name);
    downgrade_lock(upgrade, entity, "lock", "Lock");
    downgrade_renamed_tags(upgrade, entity);
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        if (text_equals(name, KINDS[i].id)) KINDS[i].downgrade(upgrade, entity);
    require_names_in_holder(upgrade, entity);
    nbt_node_t *components = node_get(entity, "components");
    if (upgrade->from >= VERSION_1_21_5 && !reaches(upgrade, VERSION_1_21_5))
        remove_if_empty(entity, components);
    const nbt_node_t *component = node_first(components);
    if (component && undoes(upgrade, VERSION_1_20_5))
        refuse_content(upgrade, "component", component->tag.name);
    remove_added_tags(upgrade, entity);
}
