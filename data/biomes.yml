# The climate that picks a biome's colours from a pack's colour maps. `grass`, `foliage`, `dry_foliage` and `water` fix
# a colour instead. The first biome is the default: it gives the others their water, and stands in for unknown ones.

plains: {temperature: 0.8, downfall: 0.4, water: "#3f76e4"}
sunflower_plains: {temperature: 0.8, downfall: 0.4}
snowy_plains: {temperature: 0, downfall: 0.5}
ice_spikes: {temperature: 0, downfall: 0.5}
desert: &arid {temperature: 2, downfall: 0}
savanna: *arid
savanna_plateau: *arid
windswept_savanna: *arid
badlands: &badlands {temperature: 2, downfall: 0, grass: "#90814d", foliage: "#9e814d"}
eroded_badlands: *badlands
wooded_badlands: *badlands
swamp: {temperature: 0.8, downfall: 0.9, grass: "#6a7039", foliage: "#6a7039", water: "#617b64"}
mangrove_swamp: {temperature: 0.8, downfall: 0.9, grass: "#6a7039", foliage: "#8db127", water: "#3a7a6a"}

forest: {temperature: 0.7, downfall: 0.8}
flower_forest: {temperature: 0.7, downfall: 0.8}
birch_forest: {temperature: 0.6, downfall: 0.6}
old_growth_birch_forest: {temperature: 0.6, downfall: 0.6}
dark_forest: {temperature: 0.7, downfall: 0.8, grass: "#507a32"}
pale_garden: {temperature: 0.7, downfall: 0.8, grass: "#778272", foliage: "#878d76", water: "#76889d"}
cherry_grove: {temperature: 0.5, downfall: 0.8, grass: "#b6db61", foliage: "#b6db61", water: "#5db7ef"}
taiga: {temperature: 0.25, downfall: 0.8}
old_growth_pine_taiga: {temperature: 0.3, downfall: 0.8}
old_growth_spruce_taiga: {temperature: 0.25, downfall: 0.8}
snowy_taiga: {temperature: -0.5, downfall: 0.4, water: "#3d57d6"}
jungle: {temperature: 0.95, downfall: 0.9}
bamboo_jungle: {temperature: 0.95, downfall: 0.9}
sparse_jungle: {temperature: 0.95, downfall: 0.8}
mushroom_fields: {temperature: 0.9, downfall: 1}

windswept_hills: &windswept {temperature: 0.2, downfall: 0.3}
windswept_gravelly_hills: *windswept
windswept_forest: *windswept
meadow: {temperature: 0.5, downfall: 0.8, water: "#0e4ecf"}
grove: {temperature: -0.2, downfall: 0.8}
snowy_slopes: {temperature: -0.3, downfall: 0.9}
frozen_peaks: {temperature: -0.7, downfall: 0.9}
jagged_peaks: {temperature: -0.7, downfall: 0.9}
stony_peaks: {temperature: 1, downfall: 0.3}

river: &mild {temperature: 0.5, downfall: 0.5}
frozen_river: &frozen {temperature: 0, downfall: 0.5, water: "#3938c9"}
beach: {temperature: 0.8, downfall: 0.4}
snowy_beach: {temperature: 0.05, downfall: 0.3, water: "#3d57d6"}
stony_shore: *windswept
ocean: *mild
deep_ocean: *mild
warm_ocean: {<<: *mild, water: "#43d5ee"}
lukewarm_ocean: {<<: *mild, water: "#45adf2"}
deep_lukewarm_ocean: {<<: *mild, water: "#45adf2"}
cold_ocean: {<<: *mild, water: "#3d57d6"}
deep_cold_ocean: {<<: *mild, water: "#3d57d6"}
frozen_ocean: *frozen
deep_frozen_ocean: {<<: *mild, water: "#3938c9"}

dripstone_caves: {temperature: 0.8, downfall: 0.4}
lush_caves: *mild
deep_dark: {temperature: 0.8, downfall: 0.4}

nether_wastes: *arid
warped_forest: *arid
crimson_forest: *arid
soul_sand_valley: *arid
basalt_deltas: *arid
the_end: *mild
end_highlands: *mild
end_midlands: *mild
small_end_islands: *mild
end_barrens: *mild
the_void: *mild
