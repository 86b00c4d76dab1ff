torch: torch
soul_torch: torch
copper_torch: torch
wall_torch: {family: wall_torch, texture: torch}
soul_wall_torch: {family: wall_torch, texture: soul_torch}
copper_wall_torch: {family: wall_torch, texture: copper_torch}
redstone_torch: redstone_torch
redstone_wall_torch: redstone_wall_torch

lantern: lantern
soul_lantern: lantern
${patina}copper_lantern: lantern
waxed_${patina}copper_lantern: {same_as: "${patina}copper_lantern"}
chain: chain
iron_chain: chain
${patina}copper_chain: chain
waxed_${patina}copper_chain: {same_as: "${patina}copper_chain"}

candle: candle
${dye}_candle: candle
candle_cake: {family: candle_cake, texture: candle}
${dye}_candle_cake: {family: candle_cake, texture: "${dye}_candle"}
campfire: campfire
soul_campfire: campfire

redstone_lamp: redstone_lamp
${patina}copper_bulb: copper_bulb
waxed_${patina}copper_bulb: {same_as: "${patina}copper_bulb"}
end_rod: end_rod
${patina}lightning_rod: lightning_rod
waxed_${patina}lightning_rod: {same_as: "${patina}lightning_rod"}
beacon: modelled
conduit: {family: {model: conduit_shell}}
