rail: rail
${switched_rail}: switched_rail
redstone_wire: redstone_wire
lever: lever
tripwire_hook: tripwire_hook
tripwire: tripwire
daylight_detector: daylight_detector
repeater: repeater
comparator: comparator

piston: {family: piston, texture: piston_top}
sticky_piston: {family: piston, texture: piston_top_sticky}
piston_head: piston_head
dispenser: dispenser
dropper: dispenser
observer: observer
hopper: hopper
crafter: crafter

slime_block: modelled
honey_block: modelled
note_block: cube
jukebox: {family: capped_cube, textures: {side: jukebox_side, bottom: jukebox_side}}
tnt: {family: capped_cube, textures: {side: tnt_side, bottom: tnt_bottom}}
target: {family: capped_cube, textures: {side: target_side}}
${command}command_block: command_block
jigsaw: jigsaw
