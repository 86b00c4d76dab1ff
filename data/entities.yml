# The types of entity that the game simulates. Lengths are in blocks, and times in game ticks of
# 1/20 s. The figures are those of Minecraft 1.21.
#
# width, height  its box
# gravity        the speed that it gains downwards in each game tick
# drag           the part of its speed that it keeps in each game tick
# friction       a further factor on its horizontal speed, on plain ground
# floats         it rises in water and lava
# health         the damage that destroys it; without this, nothing does
# lifetime       until it despawns
# fuse, power    until it explodes, and how strongly

item: {width: 0.25, height: 0.25, gravity: 0.04, drag: 0.98, friction: 0.6, floats: true, health: 5, lifetime: 6000}
tnt: {width: 0.98, height: 0.98, gravity: 0.04, drag: 0.98, friction: 0.7, fuse: 80, power: 4}
