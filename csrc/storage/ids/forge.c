#include "storage/ids/forge.h"

#include <stdlib.h>

// Each registry's name since 1.9, and its name in 1.8.
static const char *const REGISTRIES[FORGE_KIND_COUNT][2] = {
    [FORGE_BLOCKS] = {"minecraft:blocks", "fml:blocks"},
    [FORGE_ITEMS] = {"minecraft:items", "fml:items"},
    [FORGE_BIOMES] = {"minecraft:biomes", "fml:biomes"},
    [FORGE_ENCHANTMENTS] = {"minecraft:enchantments", "fml:enchantments"},
};

bool forge_ids_add(forge_ids_t *ids, forge_kind_t kind, text_t name, int64_t number) {
    if (number < 0 || name.length == 0) return true;
    const char *copy = arena_string(&ids->arena, name);
    if (!copy) return false;
    if (!array_push(&ids->names, copy)) return false;
    return map_put(&ids->by_number[kind], (uint64_t)number, ids->names.count - 1);
}

// Minecraft's blocks from this id on, as 1.12 named them. Blocks with lower ids are older than
// Forge's lists, so their ids never moved.
enum { FIRST_MOVABLE_ID = 165 };
static const char MOVABLE_BLOCKS[] =
    "slime barrier iron_trapdoor prismarine sea_lantern hay_block carpet hardened_clay coal_block "
    "packed_ice double_plant standing_banner wall_banner daylight_detector_inverted red_sandstone "
    "red_sandstone_stairs double_stone_slab2 stone_slab2 spruce_fence_gate birch_fence_gate "
    "jungle_fence_gate dark_oak_fence_gate acacia_fence_gate spruce_fence birch_fence "
    "jungle_fence dark_oak_fence acacia_fence spruce_door birch_door jungle_door acacia_door "
    "dark_oak_door end_rod chorus_plant chorus_flower purpur_block purpur_pillar purpur_stairs "
    "purpur_double_slab purpur_slab end_bricks beetroots grass_path end_gateway "
    "repeating_command_block chain_command_block frosted_ice magma nether_wart_block "
    "red_nether_brick bone_block structure_void observer white_shulker_box orange_shulker_box "
    "magenta_shulker_box light_blue_shulker_box yellow_shulker_box lime_shulker_box "
    "pink_shulker_box gray_shulker_box silver_shulker_box cyan_shulker_box purple_shulker_box "
    "blue_shulker_box brown_shulker_box green_shulker_box red_shulker_box black_shulker_box "
    "white_glazed_terracotta orange_glazed_terracotta magenta_glazed_terracotta "
    "light_blue_glazed_terracotta yellow_glazed_terracotta lime_glazed_terracotta "
    "pink_glazed_terracotta gray_glazed_terracotta silver_glazed_terracotta "
    "cyan_glazed_terracotta purple_glazed_terracotta blue_glazed_terracotta "
    "brown_glazed_terracotta green_glazed_terracotta red_glazed_terracotta "
    "black_glazed_terracotta concrete concrete_powder - - structure_block";

static bool add_entry(forge_ids_t *ids, forge_kind_t kind, text_t name, nbt_t entry) {
    return forge_ids_add(ids, kind, name, nbt_integer(nbt_find(entry, "V"), -1));
}

static bool read_registry(forge_ids_t *ids, forge_kind_t kind, nbt_t registry) {
    nbt_t entry;
    for (nbt_cursor_t cursor = nbt_children(nbt_find(registry, "ids")); nbt_next(&cursor, &entry);)
        if (!add_entry(ids, kind, nbt_string(nbt_find(entry, "K")), entry)) return false;
    return true;
}

// 1.7 has one list, in which a name's first byte tells a block from an item.
static bool read_item_data(forge_ids_t *ids, nbt_t list) {
    nbt_t entry;
    for (nbt_cursor_t cursor = nbt_children(list); nbt_next(&cursor, &entry);) {
        text_t name = nbt_string(nbt_find(entry, "K"));
        const bool is_block = text_take_prefix(&name, "\1");
        if (!is_block && !text_take_prefix(&name, "\2")) continue;
        if (!add_entry(ids, is_block ? FORGE_BLOCKS : FORGE_ITEMS, name, entry)) return false;
    }
    return true;
}

bool forge_ids_read(forge_ids_t *ids, nbt_t root, cr_error *error) {
    const nbt_t forge = nbt_find(root, "FML");
    if (!read_item_data(ids, nbt_find(forge, "ItemData"))) return fail_no_memory(error);
    const nbt_t registries = nbt_find(forge, "Registries");
    for (forge_kind_t kind = 0; kind < FORGE_KIND_COUNT; kind++) {
        nbt_t registry = nbt_find(registries, REGISTRIES[kind][0]);
        if (registry.type == NBT_END) registry = nbt_find(registries, REGISTRIES[kind][1]);
        if (!read_registry(ids, kind, registry)) return fail_no_memory(error);
    }
    return true;
}

void forge_ids_free(forge_ids_t *ids) {
    for (int kind = 0; kind < FORGE_KIND_COUNT; kind++) map_free(&ids->by_number[kind]);
    free(ids->names.items);
    arena_free(&ids->arena);
}

text_t forge_name(const forge_ids_t *ids, forge_kind_t kind, int number) {
    const int index = map_get(&ids->by_number[kind], (uint64_t)number);
    return text_of(index == MAP_ABSENT ? "" : ids->names.items[index]);
}

// Some mods of 1.7 have names such as minecraft:tile.crate. Minecraft's own names have no dot.
text_t forge_mod_name(const forge_ids_t *ids, forge_kind_t kind, int number) {
    const text_t name = forge_name(ids, kind, number);
    text_t path = name;
    const bool is_minecrafts = text_take_prefix(&path, "minecraft:") && !text_contains(path, '.');
    return is_minecrafts ? text_of("") : name;
}

int forge_standard_block_id(const forge_ids_t *ids, int number) {
    text_t name = forge_name(ids, FORGE_BLOCKS, number);
    if (!text_take_prefix(&name, "minecraft:")) return number;
    int id = FIRST_MOVABLE_ID;
    for (text_t rest = text_of(MOVABLE_BLOCKS); rest.length > 0; id++)
        if (text_compare(text_split(&rest, ' '), name) == 0) return id;
    return number;
}
