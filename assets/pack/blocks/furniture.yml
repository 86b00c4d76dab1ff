${dye}_bed: bed
ladder: modelled_facing
cake: cake
${patina}copper_golem_statue: {family: statue, texture: "${patina}copper_statue"}
waxed_${patina}copper_golem_statue: {same_as: "${patina}copper_golem_statue"}

${tree}_sign: {family: rotating, shape: sign, textures: {board: "${tree}_planks", post: "${tree}_log"}}
${fungus}_sign: {family: rotating, shape: sign, textures: {board: "${fungus}_planks", post: "${fungus}_stem"}}
bamboo_sign: {family: rotating, shape: sign, textures: {board: bamboo_planks, post: bamboo_block}}
${timber}_wall_sign: {family: wall_hung, shape: sign, textures: &planks {board: "${timber}_planks"}}
${timber}_hanging_sign: {family: hanging_sign, shape: hanging_sign, textures: *planks}
${timber}_wall_hanging_sign: {family: wall_hung, shape: hanging_sign, textures: *planks}

${dye}_banner: {family: rotating, shape: banner, textures: &cloth {upper: "${dye}_banner_upper", lower: "${dye}_banner_lower"}}
${dye}_wall_banner: {family: wall_hung, shape: banner, textures: *cloth}

skeleton_skull: {family: rotating, shape: head, textures: {texture: bone_head}}
skeleton_wall_skull: {family: wall_head, shape: head, textures: {texture: bone_head}}
wither_skeleton_skull: {family: rotating, shape: head, textures: {texture: charred_head}}
wither_skeleton_wall_skull: {family: wall_head, shape: head, textures: {texture: charred_head}}
zombie_head: {family: rotating, shape: head, textures: {texture: mossy_head}}
zombie_wall_head: {family: wall_head, shape: head, textures: {texture: mossy_head}}
player_head: {family: rotating, shape: head, textures: {texture: wooden_head}}
player_wall_head: {family: wall_head, shape: head, textures: {texture: wooden_head}}
creeper_head: {family: rotating, shape: head, textures: {texture: jade_head}}
creeper_wall_head: {family: wall_head, shape: head, textures: {texture: jade_head}}
dragon_head: {family: rotating, shape: beast, textures: {texture: obsidian_head}}
dragon_wall_head: {family: wall_head, shape: beast, textures: {texture: obsidian_head}}
piglin_head: {family: rotating, shape: beast, textures: {texture: clay_head}}
piglin_wall_head: {family: wall_head, shape: beast, textures: {texture: clay_head}}
