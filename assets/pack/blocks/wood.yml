oak_log: pillar
oak_wood: {family: wood, texture: oak_log}
oak_sapling: cross
oak_leaves: leaves
birch_log: pillar
birch_wood: {family: wood, texture: birch_log}
birch_sapling: cross
birch_leaves: leaves
spruce_log: pillar
spruce_wood: {family: wood, texture: spruce_log}
spruce_sapling: cross
spruce_leaves: leaves
jungle_log: pillar
jungle_wood: {family: wood, texture: jungle_log}
jungle_sapling: cross
jungle_leaves: leaves
acacia_log: pillar
acacia_wood: {family: wood, texture: acacia_log}
acacia_sapling: cross
acacia_leaves: leaves
dark_oak_log: pillar
dark_oak_wood: {family: wood, texture: dark_oak_log}
dark_oak_sapling: cross
dark_oak_leaves: leaves
