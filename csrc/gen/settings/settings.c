#include "gen/settings/settings.h"

#include <stddef.h>

#include "chunk/coordinates.h"

// The schema of the settings. OWNER is the struct that the following keys are read into.
#define KEY(name_, member, kind_, ...) \
    { .name = (name_), .offset = offsetof(OWNER, member), .kind = KEY_##kind_, __VA_ARGS__ }
#define REQUIRED(...) KEY(__VA_ARGS__, .is_required = true)
#define WITHIN(low_, high_) .low = (low_), .high = (high_)
#define ANY_Y WITHIN(-Y_LIMIT, Y_LIMIT)
#define SHARE WITHIN(0, 1)
#define ENTRIES(keys_, defaults_, most) \
    .keys = (keys_), .defaults = &(defaults_), .entry_size = sizeof(defaults_), .high = (most)

#define OWNER field_def_t
static const schema_key_t FIELD_KEYS[] = {
    REQUIRED("wavelength", wavelength, NUMBER, WITHIN(2, 1e6)),
    KEY("vertical_wavelength", vertical_wavelength, NUMBER, WITHIN(2, 1e6)),
    KEY("octaves", octaves, INTEGER, WITHIN(1, OCTAVE_LIMIT)),
    KEY("persistence", persistence, NUMBER, SHARE),
    {0},
};
#undef OWNER

#define OWNER gen_settings_t
#define FIELD(name_, id) REQUIRED(name_, fields[FIELD_##id], GROUP, .keys = FIELD_KEYS)
static const schema_key_t NOISE_KEYS[] = {
    FIELD("continents", CONTINENTS),
    FIELD("erosion", EROSION),
    FIELD("ridges", RIDGES),
    FIELD("hills", HILLS),
    FIELD("rivers", RIVERS),
    FIELD("cliffs", CLIFFS),
    FIELD("temperature", TEMPERATURE),
    FIELD("humidity", HUMIDITY),
    FIELD("woods", WOODS),
    FIELD("patches", PATCHES),
    FIELD("detail", DETAIL),
    FIELD("lean_x", LEAN_X),
    FIELD("lean_z", LEAN_Z),
    FIELD("tunnels_a", TUNNELS_A),
    FIELD("tunnels_b", TUNNELS_B),
    FIELD("caverns", CAVERNS),
    FIELD("cave_walls", CAVE_WALLS),
    {0},
};
#undef OWNER

#define OWNER terrain_def_t
static const schema_key_t TERRAIN_KEYS[] = {
    REQUIRED("sea_level", sea_level, INTEGER, ANY_Y),
    REQUIRED("elevation", elevation, CURVE, ANY_Y),
    REQUIRED("inland", inland, CURVE, SHARE),
    REQUIRED("mountains", mountains, CURVE, SHARE),
    REQUIRED("ridges", ridges, CURVE, WITHIN(0, HEIGHT_LIMIT)),
    REQUIRED("mountain_overhangs", mountain_overhangs, CURVE, SHARE),
    REQUIRED("rivers", rivers, CURVE, SHARE),
    REQUIRED("river_reach", river_reach, CURVE, SHARE),
    REQUIRED("river_depth", river_depth, NUMBER, WITHIN(0, 64)),
    REQUIRED("rugged", rugged, CURVE, SHARE),
    REQUIRED("cliffs", cliffs, CURVE, WITHIN(0, 256)),
    REQUIRED("cliff_overhangs", cliff_overhangs, CURVE, SHARE),
    REQUIRED("woods", woods, CURVE, WITHIN(0, 4)),
    REQUIRED("detail", detail, NUMBER, WITHIN(0, 16)),
    REQUIRED("blend", blend, NUMBER, WITHIN(0.001, 10)),
    REQUIRED("coast", coast, NUMBER, WITHIN(-10, 10)),
    REQUIRED("deep_ocean_below", deep_ocean_below, INTEGER, ANY_Y),
    REQUIRED("slopes_above", slopes_above, INTEGER, ANY_Y),
    REQUIRED("peaks_above", peaks_above, INTEGER, ANY_Y),
    REQUIRED("rock", rock, BLOCK),
    REQUIRED("deep_rock", deep_rock, BLOCK),
    REQUIRED("deep_rock_below", deep_rock_below, INTEGER, ANY_Y),
    REQUIRED("bedrock", bedrock, BLOCK),
    REQUIRED("water", water, BLOCK),
    {0},
};
#undef OWNER

#define OWNER caves_def_t
static const schema_key_t CAVES_KEYS[] = {
    REQUIRED("tunnel_width", tunnel_width, NUMBER, SHARE),
    REQUIRED("roughness", roughness, NUMBER, WITHIN(0, 4)),
    REQUIRED("caverns", caverns, CURVE, WITHIN(-10, 10)),
    REQUIRED("highest", highest, INTEGER, ANY_Y),
    REQUIRED("lava_depth", lava_depth, INTEGER, WITHIN(0, HEIGHT_LIMIT)),
    REQUIRED("lava", lava, BLOCK),
    {0},
};
#undef OWNER

#define OWNER biome_def_t
static const char *const ZONES[] = {"land",  "deep_ocean", "ocean", "river",
                                    "beach", "slopes",     "peaks", NULL};
static const biome_def_t BIOME_DEFAULTS = {
    .hills = 8, .steepest = 2, .colours = {-1, -1, -1, -1, -1}};
static const schema_key_t BIOME_KEYS[] = {
    KEY("zone", zone, WORD, .words = ZONES),
    REQUIRED("temperature", temperature, NUMBER, WITHIN(-10, 10)),
    KEY("humidity", humidity, NUMBER, WITHIN(-10, 10)),
    KEY("lift", lift, NUMBER, WITHIN(-256, 256)),
    KEY("hills", hills, NUMBER, WITHIN(0, 256)),
    REQUIRED("ground", ground, BLOCK_LIST),
    KEY("shore", shore, BLOCK_LIST),
    KEY("bed", bed, BLOCK_LIST),
    KEY("cliff", cliff, BLOCK_LIST),
    KEY("steepest", steepest, INTEGER, WITHIN(1, 256)),
    KEY("patch", patch, BLOCK),
    KEY("patch_cover", patch_cover, NUMBER, SHARE),
    KEY("snowy", is_snowy, FLAG),
    KEY("frozen", is_frozen, FLAG),
    KEY("spawn", suits_spawning, FLAG),
    KEY("trees", trees, CHANCES, .table = "trees"),
    KEY("structures", structures, CHANCES, .table = "structures"),
    KEY("cave_life", cave_life, CHANCES, .table = "cave_life"),
    KEY("plants", plants, CHANCES),
    KEY("water_plants", water_plants, CHANCES),
    KEY("flowers", flowers, BLOCK_LIST),
    KEY("flower_cover", flower_cover, NUMBER, SHARE),
    KEY("reeds", reeds, NUMBER, SHARE),
    KEY("grass_colour", colours[TINT_GRASS], COLOUR),
    KEY("foliage_colour", colours[TINT_FOLIAGE], COLOUR),
    KEY("water_colour", colours[TINT_WATER], COLOUR),
    {0},
};
#undef OWNER

#define OWNER tree_def_t
static const char *const SHAPES[] = {"round", "dome", "cone", "column", "boulder", NULL};
static const tree_def_t TREE_DEFAULTS = {
    .radius = {2, 2}, .depth = 2, .raggedness = 0.35f, .width = 1, .spread = 3, .spacing = 2};
static const schema_key_t TREE_KEYS[] = {
    REQUIRED("shape", shape, WORD, .words = SHAPES),
    REQUIRED("trunk", trunk, BLOCK_LIST),
    KEY("leaves", leaves, BLOCK),
    REQUIRED("height", height, SPAN, WITHIN(1, TALLEST_TREE - 8)),
    KEY("radius", radius, SPAN, WITHIN(1, TREE_REACH - 1)),
    KEY("depth", depth, NUMBER, WITHIN(0.5, 6)),
    KEY("raggedness", raggedness, NUMBER, SHARE),
    KEY("branches", branches, SPAN, WITHIN(0, 8)),
    KEY("spread", spread, INTEGER, WITHIN(1, TREE_REACH - 2)),
    KEY("lean", lean, INTEGER, WITHIN(0, 3)),
    KEY("width", width, INTEGER, WITHIN(1, 2)),
    KEY("vines", vines, NUMBER, SHARE),
    KEY("spacing", spacing, INTEGER, WITHIN(1, TREE_SPACING_LIMIT)),
    {0},
};
#undef OWNER

#define OWNER ore_def_t
static const ore_def_t ORE_DEFAULTS = {.steps = 8};
static const schema_key_t ORE_KEYS[] = {
    REQUIRED("block", block, BLOCK),
    KEY("deep_block", deep_block, BLOCK),
    REQUIRED("y", y, SPAN, ANY_Y),
    REQUIRED("per_section", per_section, NUMBER, WITHIN(0, ORES_PER_SECTION_LIMIT)),
    KEY("steps", steps, INTEGER, WITHIN(1, VEIN_STEP_LIMIT)),
    KEY("radius", radius, INTEGER, WITHIN(0, 8)),
    {0},
};
#undef OWNER

#define OWNER cave_life_def_t
static const cave_life_def_t CAVE_LIFE_DEFAULTS = {.density = 0.2f};
static const schema_key_t CAVE_LIFE_KEYS[] = {
    KEY("floor", floor, BLOCK),
    KEY("ceiling", ceiling, BLOCK),
    KEY("rising", rising, BLOCK_LIST),
    KEY("hanging", hanging, BLOCK_LIST),
    KEY("density", density, NUMBER, SHARE),
    {0},
};
#undef OWNER

#define OWNER structure_def_t
static const char *const PLANS[] = {"ruin", "tower", "dungeon", NULL};
static const structure_def_t STRUCTURE_DEFAULTS = {.unevenness = 5};
static const schema_key_t STRUCTURE_KEYS[] = {
    REQUIRED("plan", plan, WORD, .words = PLANS),
    REQUIRED("walls", walls, BLOCK_LIST),
    REQUIRED("floors", floors, BLOCK_LIST),
    REQUIRED("timber", timber, BLOCK),
    REQUIRED("light", light, BLOCK),
    KEY("unevenness", unevenness, INTEGER, WITHIN(0, 12)),
    {0},
};
#undef OWNER

#define OWNER gen_settings_t
static const schema_key_t SETTINGS_KEYS[] = {
    REQUIRED("noise", fields, GROUP, .keys = NOISE_KEYS),
    REQUIRED("terrain", terrain, GROUP, .keys = TERRAIN_KEYS),
    REQUIRED("caves", caves, GROUP, .keys = CAVES_KEYS),
    REQUIRED("structure_spacing", structure_spacing, INTEGER, WITHIN(5, 1024)),
    REQUIRED("biomes", biomes, TABLE, ENTRIES(BIOME_KEYS, BIOME_DEFAULTS, BIOME_KIND_LIMIT)),
    KEY("trees", trees, TABLE, ENTRIES(TREE_KEYS, TREE_DEFAULTS, 256)),
    KEY("ores", ores, TABLE, ENTRIES(ORE_KEYS, ORE_DEFAULTS, 64)),
    KEY("cave_life", cave_life, TABLE, ENTRIES(CAVE_LIFE_KEYS, CAVE_LIFE_DEFAULTS, 64)),
    KEY("structures", structures, TABLE, ENTRIES(STRUCTURE_KEYS, STRUCTURE_DEFAULTS, 64)),
    {0},
};
#undef OWNER

_Static_assert(offsetof(gen_settings_t, fields) == 0,
               "the offsets of the noise keys are from the start of the settings");

static bool check_land(const schema_reader_t *reader, const gen_settings_t *settings,
                       cr_error *error) {
    for (int i = 0; i < settings->biomes.count; i++)
        if (gen_settings_biome(settings, i)->zone == ZONE_LAND) return true;
    const setting_t biomes = setting_child(reader->root, "biomes");
    return setting_fail(&biomes, error, "at least one must have the zone land");
}

// A chunk looks only TREE_REACH blocks beyond its edges for trees that reach into it.
static bool check_trees(const schema_reader_t *reader, const gen_settings_t *settings,
                        cr_error *error) {
    const setting_t trees = setting_child(reader->root, "trees");
    for (int i = 0; i < settings->trees.count; i++) {
        const tree_def_t *tree = (const tree_def_t *)settings->trees.entries + i;
        const int reach = tree->radius.high + (tree->vines > 0) + tree->width - 1 + tree->lean;
        if (reach <= TREE_REACH) continue;
        const setting_t entry = setting_child(&trees, settings->trees.names[i]);
        return setting_fail(&entry, error,
                            "its radius, lean, width and vines reach %d blocks; the limit is %d",
                            reach, TREE_REACH);
    }
    return true;
}

bool gen_settings_read(const schema_reader_t *reader, gen_settings_t *settings, cr_error *error) {
    *settings = (gen_settings_t){0};
    for (int i = 0; i < FIELD_COUNT; i++)
        settings->fields[i] =
            (field_def_t){.octaves = 1, .persistence = 0.5f, .is_ridged = i == FIELD_RIDGES};
    if (!schema_read(reader, reader->root, SETTINGS_KEYS, settings, error)) return false;
    if (!check_land(reader, settings, error)) return false;
    return check_trees(reader, settings, error);
}
