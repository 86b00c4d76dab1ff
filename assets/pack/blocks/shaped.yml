oak_slab: {family: slab, texture: oak_planks}
birch_slab: {family: slab, texture: birch_planks}
spruce_slab: {family: slab, texture: spruce_planks}
jungle_slab: {family: slab, texture: jungle_planks}
cobblestone_slab: {family: slab, texture: cobblestone}
stone_brick_slab: {family: slab, texture: stone_bricks}
brick_slab: {family: slab, texture: bricks}
sandstone_slab: {family: slab, texture: sandstone, textures: {top: sandstone_top, bottom: sandstone_bottom}}
smooth_stone_slab: {family: slab, texture: smooth_stone, textures: {side: smooth_stone_slab_side}}
petrified_oak_slab: {family: slab, texture: oak_planks}
oak_stairs: {family: stairs, texture: oak_planks}
birch_stairs: {family: stairs, texture: birch_planks}
spruce_stairs: {family: stairs, texture: spruce_planks}
jungle_stairs: {family: stairs, texture: jungle_planks}
cobblestone_stairs: {family: stairs, texture: cobblestone}
stone_brick_stairs: {family: stairs, texture: stone_bricks}
brick_stairs: {family: stairs, texture: bricks}
sandstone_stairs: {family: stairs, texture: sandstone, textures: {top: sandstone_top, bottom: sandstone_bottom}}
oak_fence: {family: fence, texture: oak_planks}
birch_fence: {family: fence, texture: birch_planks}
spruce_fence: {family: fence, texture: spruce_planks}
jungle_fence: {family: fence, texture: jungle_planks}
oak_door: door
iron_door: door

stone_button: {family: button, texture: stone}
stone_pressure_plate: {family: pressure_plate, texture: stone}
oak_pressure_plate: {family: pressure_plate, texture: oak_planks}
