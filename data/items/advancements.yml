# The goals of a survival player, in the order in which a newcomer is led through them. docs/advancements.md has the
# keys. Saves store the names, so those must not change. Each can be reached in a world of the default generator.

first_log:
  title: Timber
  text: Hold the break button on a tree trunk until it breaks, then walk over the log.
  icon: oak_log
  have: "#logs"
planks:
  title: Cut to Size
  text: Open your inventory and put a log in the crafting grid to make planks.
  icon: oak_planks
  parent: first_log
  have: "#planks"
crafting_table:
  title: A Place to Work
  text: Craft four planks into a crafting table, then place it with the use button.
  icon: crafting_table
  parent: planks
  event: place
  item: crafting_table
sticks:
  title: Something to Hold
  text: Craft sticks from two planks, one above the other.
  icon: stick
  parent: planks
  have: stick
wooden_pickaxe:
  title: First Tool
  text: Use the crafting table, and make a pickaxe from three planks above two sticks.
  icon: wooden_pickaxe
  parent: crafting_table
  have: [wooden_pickaxe, stone_pickaxe, iron_pickaxe, golden_pickaxe, diamond_pickaxe, netherite_pickaxe]
cobblestone:
  title: Under the Turf
  text: Dig down through the dirt, and mine stone with your pickaxe to get cobblestone.
  icon: cobblestone
  parent: wooden_pickaxe
  have: "#stone_tool_materials"
stone_pickaxe:
  title: A Harder Edge
  text: Make a stone pickaxe from three cobblestone above two sticks.
  icon: stone_pickaxe
  parent: cobblestone
  have: [stone_pickaxe, iron_pickaxe, diamond_pickaxe, netherite_pickaxe]
furnace:
  title: Hearth
  text: Make a furnace from a ring of eight cobblestone, and place it.
  icon: furnace
  parent: cobblestone
  event: place
  item: furnace
coal:
  title: Slow Burner
  text: Mine stone with black specks for coal, or smelt a log in a furnace, with planks as fuel, for charcoal.
  icon: coal
  parent: furnace
  have: "#coals"
torch:
  title: Against the Dark
  text: Craft torches from coal above a stick, and place one.
  icon: torch
  parent: coal
  event: place
  item: torch
chest:
  title: Safe Keeping
  text: Make a chest from a ring of eight planks, and place it to store what you gather.
  icon: chest
  parent: crafting_table
  event: place
  item: [chest, barrel]

seeds:
  title: Small Beginnings
  text: Break tufts of grass until they drop wheat seeds.
  icon: wheat_seeds
  parent: first_log
  have: wheat_seeds
till:
  title: Broken Ground
  text: Make a hoe from two planks and two sticks, and use it on grass or dirt within four blocks of water.
  icon: wooden_hoe
  parent: seeds
  event: work
  item: [wooden_hoe, stone_hoe, iron_hoe, golden_hoe, diamond_hoe, netherite_hoe]
sow:
  title: Sown
  text: Use seeds, a carrot or a potato on the farmland that you tilled.
  icon: farmland
  parent: till
  event: place
  item: [wheat_seeds, beetroot_seeds, pumpkin_seeds, melon_seeds, carrot, potato]
wool:
  title: Homespun
  text: Break tufts of grass, of which one in ten drops string, and craft four string into wool.
  icon: white_wool
  parent: seeds
  have: "#wool"
bed:
  title: A Bed of Your Own
  text: Make a bed from three wool above three planks, and place it.
  icon: white_bed
  parent: wool
  event: place
  item: "#beds"
door:
  title: Shut the Door
  text: Build a shelter, make doors from two columns of three planks, and place one.
  icon: oak_door
  parent: crafting_table
  event: place
  item: <wood>_door
sign:
  title: Your Name Here
  text: Make a sign from six planks above a stick, place it, and write on it.
  icon: oak_sign
  parent: door
  event: write
sapling:
  title: One for the Future
  text: Break leaves until a sapling drops, and plant it on grass or dirt.
  icon: oak_sapling
  parent: first_log
  event: place
  item: "#saplings"
sleep:
  title: Good Morning
  text: Use your bed at night, and lie still until the morning.
  icon: red_bed
  parent: bed
  event: sleep

raw_iron:
  title: Rust in the Rock
  text: Look in caves for stone with tan specks, and mine it with a stone pickaxe to get raw iron.
  icon: raw_iron
  parent: stone_pickaxe
  have: [raw_iron, iron_ingot]
iron_ingot:
  title: Smelted
  text: Put raw iron in the top of a furnace and fuel below it, then take the ingot.
  icon: iron_ingot
  parent: raw_iron
  have: iron_ingot
eat:
  title: A Bite to Eat
  text: When you are hungry, hold the use button with food in hand, such as a carrot from grass or an apple from oak leaves.
  icon: apple
  parent: seeds
  event: eat
iron_pickaxe:
  title: Iron in Hand
  text: Make an iron pickaxe from three iron ingots above two sticks.
  icon: iron_pickaxe
  parent: iron_ingot
  have: [iron_pickaxe, diamond_pickaxe, netherite_pickaxe]
bone_meal:
  title: Nothing Wasted
  text: Make a composter from seven wooden slabs, fill it with seeds or saplings, and use its bone meal on a crop.
  icon: bone_meal
  parent: sow
  event: fertilize
wheat:
  title: Harvest
  text: Wait until your wheat has turned golden, then break it.
  icon: wheat
  parent: sow
  have: wheat
bread:
  title: Daily Bread
  text: Craft bread from a row of three wheat.
  icon: bread
  parent: wheat
  have: bread
water_bucket:
  title: Fetch a Pail
  text: Make a bucket from three iron ingots in a V, and use it on still water.
  icon: water_bucket
  parent: iron_ingot
  have: water_bucket
ignite:
  title: A Spark
  text: Dig gravel until it drops flint, craft that with an iron ingot, and use the flint and steel away from your home.
  icon: flint_and_steel
  parent: iron_ingot
  event: ignite
armour:
  title: Dressed for Work
  text: Make boots from four iron ingots, or any other armour, and use it to put it on.
  icon: iron_chestplate
  parent: iron_ingot
  wear: <armour_material>_<armour>
deep:
  title: A Long Way Down
  text: Take torches and food, and follow caves or dig a staircase down to the dark deepslate, below height 16.
  icon: deepslate
  parent: iron_pickaxe
  below: 16
diamond:
  title: A Glint of Blue
  text: Search the deepslate for pale blue specks, and mine them with an iron pickaxe to get a diamond.
  icon: diamond
  parent: deep
  have: diamond
diamond_pickaxe:
  title: Built to Last
  text: Make a diamond pickaxe from three diamonds above two sticks.
  icon: diamond_pickaxe
  parent: diamond
  have: [diamond_pickaxe, netherite_pickaxe]
obsidian:
  title: Fire and Water
  text: Pour water over a pool of lava in the deepest caves, and mine the obsidian with a diamond pickaxe.
  icon: obsidian
  parent: diamond_pickaxe
  have: obsidian
diamond_armour:
  title: Head to Toe
  text: Make a helmet, a chestplate, leggings and boots from 24 diamonds, and wear all four.
  icon: diamond_chestplate
  parent: diamond
  wear: [diamond_<armour>, netherite_<armour>]
  count: 4
