#include "storage/upgrade/block_entity_ids.h"

#include "base/numbers.h"

enum { OLD_ID, NEW_ID };

static const char *const IDS[][2] = {
    {"Airportal", "minecraft:end_portal"},
    {"Banner", "minecraft:banner"},
    {"Beacon", "minecraft:beacon"},
    {"Cauldron", "minecraft:brewing_stand"},
    {"Chest", "minecraft:chest"},
    {"Comparator", "minecraft:comparator"},
    {"Control", "minecraft:command_block"},
    {"DLDetector", "minecraft:daylight_detector"},
    {"Dropper", "minecraft:dropper"},
    {"EnchantTable", "minecraft:enchanting_table"},
    {"EndGateway", "minecraft:end_gateway"},
    {"EnderChest", "minecraft:ender_chest"},
    {"FlowerPot", "minecraft:flower_pot"},
    {"Furnace", "minecraft:furnace"},
    {"Hopper", "minecraft:hopper"},
    {"MobSpawner", "minecraft:mob_spawner"},
    {"Music", "minecraft:noteblock"},
    {"Piston", "minecraft:piston"},
    {"RecordPlayer", "minecraft:jukebox"},
    {"Sign", "minecraft:sign"},
    {"Skull", "minecraft:skull"},
    {"Structure", "minecraft:structure_block"},
    {"Trap", "minecraft:dispenser"},
};

static text_t translate_id(text_t id, int from, int to) {
    for (int i = 0; i < COUNT_OF(IDS); i++)
        if (text_equals(id, IDS[i][from])) return text_of(IDS[i][to]);
    return id;
}

text_t block_entity_new_id(text_t id) { return translate_id(id, OLD_ID, NEW_ID); }

text_t block_entity_old_id(text_t id) { return translate_id(id, NEW_ID, OLD_ID); }
