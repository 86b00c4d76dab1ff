# Metals of fittings.
wrought: ["#191a22", "#434652", "#8d929c"]
brass: ["#5e3c14", "#c09232", "#ffe9a0"]
rail_steel: ["#34363e", "#80848e", "#e0e2e4"]

# Things that glow.
copper_flame: ["#14602a", "#34b040", "#8ce85a", "#d4ff9c", "#f8ffe8"]
lamplight: ["#8a4414", "#e08c28", "#ffcc5c", "#fff0b0", "#fffef0"]
cold_lamp: ["#20140e", "#5a3820", "#a07446"]
ender_glow: ["#0b3a34", "#22a884", "#b4ffdc"]
dead_redstone: ["#2c080c", "#5e1216", "#94302a"]
trial_glow: ["#8e2c0c", "#f58a1e", "#fff0a0"]
trial_glow_ominous: ["#0c4a7e", "#26bce6", "#d8ffff"]

# Bindings, duller than the dyes so that a wall of books is calm.
oxblood: ["#3e1418", "#8e302c", "#d0745a"]
navy: ["#18203e", "#36548a", "#80a4c8"]
olive: ["#1e2e16", "#4e7034", "#9cb468"]

beeswax: ["#9a7440", "#e4c88c", "#fff6d8"]
comb: ["#8a4410", "#e49a24", "#ffe680"]
clear_honey: ["#c86c10d0", "#f4a626b4", "#ffeea0d0"]
clear_slime: ["#3f8c38d0", "#74c45ea8", "#d4fcb0d0"]
dry_kelp: ["#161c12", "#36442a", "#6c7c4a"]
sponge_cake: ["#7a4420", "#c88c48", "#f4d08c"]
earthenware: ["#5a2c1e", "#a65e3e", "#e0a070"]
shell: ["#4c3058", "#946a9c", "#d8b4d4"]
twine: ["#8c8c88", "#c8c8c0", "#f4f4ec"]

command_case: ["#6e3c1e", "#c4824a", "#fcd09c"]
repeating_command_case: ["#34246e", "#6e56c0", "#c0b0fc"]
chain_command_case: ["#24543e", "#62a888", "#c0f4d8"]
