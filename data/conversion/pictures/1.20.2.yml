# The interface's sheets were cut into gui/sprites. See README.md.
# The trading screen takes back the name that it lost in 1.14, so a pack's stale one must go.
- {drop: gui/container/villager, size: [256, 256], what: the old trading screen}
- {add: map/map_icons, size: [128, 128], box: [88, 8, 40, 8], what: the icons of villages}
- {add: map/map_icons, size: [128, 128], box: [0, 16, 16, 8], what: the icons of temples and huts}
- cut: gui/accessibility
  size: [32, 64]
  only: down
  into: gui/sprites/
  under:
    widget/button: {size: [200, 20], pieces: [[0, 0, 10, 20, 0, 0], [10, 0, 10, 20, 190, 0]]}
    widget/button_highlighted: {size: [200, 20], pieces: [[0, 20, 10, 20, 0, 0], [10, 20, 10, 20, 190, 0]]}
  over:
    icon/accessibility: {size: [15, 15], pieces: [[2, 2, 15, 15, 0, 0], [2, 22, 15, 15, 0, 0]]}
- cut: gui/advancements/tabs
  size: [256, 256]
  into: gui/sprites/advancements/
  sprites:
    tab_above_left: [0, 0, 28, 32]
    tab_above_middle: [28, 0, 28, 32]
    tab_above_right: [56, 0, 28, 32]
    tab_below_left: [84, 0, 28, 32]
    tab_below_middle: [112, 0, 28, 32]
    tab_below_right: [140, 0, 28, 32]
    tab_above_left_selected: [0, 32, 28, 32]
    tab_above_middle_selected: [28, 32, 28, 32]
    tab_above_right_selected: [56, 32, 28, 32]
    tab_below_left_selected: [84, 32, 28, 32]
    tab_below_middle_selected: [112, 32, 28, 32]
    tab_below_right_selected: [140, 32, 28, 32]
    tab_left_top: [0, 64, 32, 28]
    tab_left_middle: [32, 64, 32, 28]
    tab_left_bottom: [64, 64, 32, 28]
    tab_right_top: [96, 64, 32, 28]
    tab_right_middle: [128, 64, 32, 28]
    tab_right_bottom: [160, 64, 32, 28]
    tab_left_top_selected: [0, 92, 32, 28]
    tab_left_middle_selected: [32, 92, 32, 28]
    tab_left_bottom_selected: [64, 92, 32, 28]
    tab_right_top_selected: [96, 92, 32, 28]
    tab_right_middle_selected: [128, 92, 32, 28]
    tab_right_bottom_selected: [160, 92, 32, 28]
- cut: gui/advancements/widgets
  size: [256, 256]
  into: gui/sprites/advancements/
  sprites:
    box_obtained: [0, 0, 200, 26]
    box_unobtained: [0, 26, 200, 26]
    title_box: {box: [0, 52, 200, 26], border: 10}
    task_frame_obtained: [0, 128, 26, 26]
    challenge_frame_obtained: [26, 128, 26, 26]
    goal_frame_obtained: [52, 128, 26, 26]
    task_frame_unobtained: [0, 154, 26, 26]
    challenge_frame_unobtained: [26, 154, 26, 26]
    goal_frame_unobtained: [52, 154, 26, 26]
- cut: gui/bars
  size: [256, 256]
  into: gui/sprites/boss_bar/
  sprites:
    pink_background: [0, 0, 182, 5]
    pink_progress: [0, 5, 182, 5]
    blue_background: [0, 10, 182, 5]
    blue_progress: [0, 15, 182, 5]
    red_background: [0, 20, 182, 5]
    red_progress: [0, 25, 182, 5]
    green_background: [0, 30, 182, 5]
    green_progress: [0, 35, 182, 5]
    yellow_background: [0, 40, 182, 5]
    yellow_progress: [0, 45, 182, 5]
    purple_background: [0, 50, 182, 5]
    purple_progress: [0, 55, 182, 5]
    white_background: [0, 60, 182, 5]
    white_progress: [0, 65, 182, 5]
    notched_6_background: [0, 80, 182, 5]
    notched_6_progress: [0, 85, 182, 5]
    notched_10_background: [0, 90, 182, 5]
    notched_10_progress: [0, 95, 182, 5]
    notched_12_background: [0, 100, 182, 5]
    notched_12_progress: [0, 105, 182, 5]
    notched_20_background: [0, 110, 182, 5]
    notched_20_progress: [0, 115, 182, 5]
- cut: gui/book
  size: [256, 256]
  kept: true
  into: gui/sprites/widget/
  sprites:
    page_forward: [0, 192, 23, 13]
    page_forward_highlighted: [23, 192, 23, 13]
    page_backward: [0, 205, 23, 13]
    page_backward_highlighted: [23, 205, 23, 13]
- cut: gui/chat_tags
  size: [32, 32]
  into: gui/sprites/icon/
  sprites:
    chat_modified: [0, 0, 9, 9]
- cut: gui/checkbox
  size: [64, 64]
  into: gui/sprites/widget/
  sprites:
    checkbox: [0, 0, 20, 20]
    checkbox_highlighted: {box: [20, 0, 20, 20], since: "1.16"}
    checkbox_selected: [0, 20, 20, 20]
    checkbox_selected_highlighted: {box: [20, 20, 20, 20], since: "1.16"}
- cut: gui/container/anvil
  size: [256, 256]
  kept: true
  into: gui/sprites/container/anvil/
  sprites:
    error: [176, 0, 28, 21]
    text_field: [0, 166, 110, 16]
    text_field_disabled: [0, 182, 110, 16]
- cut: gui/container/beacon
  size: [256, 256]
  kept: true
  into: gui/sprites/container/beacon/
  sprites:
    button: [0, 219, 22, 22]
    button_selected: [22, 219, 22, 22]
    button_disabled: [44, 219, 22, 22]
    button_highlighted: [66, 219, 22, 22]
    confirm: [90, 220, 18, 18]
    cancel: [112, 220, 18, 18]
- cut: gui/container/blast_furnace
  size: [256, 256]
  kept: true
  into: gui/sprites/container/blast_furnace/
  sprites:
    lit_progress: [176, 0, 14, 14]
    burn_progress: [176, 14, 24, 16]
- cut: gui/container/brewing_stand
  size: [256, 256]
  kept: true
  into: gui/sprites/container/brewing_stand/
  sprites:
    brew_progress: [176, 0, 9, 28]
    bubbles: [185, 0, 12, 29]
    fuel_length: {box: [176, 29, 18, 4], since: "1.9", reused: true}
- cut: gui/container/bundle
  size: [128, 128]
  only: up  # the older tooltip also needs borders, which have no sprites
  into: gui/sprites/container/bundle/
  sprites:
    slot: [0, 0, 18, 20]
    blocked_slot: [0, 40, 18, 20]
- cut: gui/container/cartography_table
  size: [256, 256]
  kept: true
  into: gui/sprites/container/cartography_table/
  sprites:
    map: [176, 0, 66, 66]
    scaled_map: [176, 66, 66, 66]
    duplicated_map: [176, 132, 50, 66]
    error: [226, 132, 28, 21]
    locked: [52, 214, 10, 14]
- cut: gui/container/creative_inventory/tabs
  size: [256, 256]
  into: gui/sprites/container/creative_inventory/
  sprites:
    tab_top_unselected_1: [0, 0, 26, 32]
    tab_top_unselected_2: [26, 0, 26, 32]
    tab_top_unselected_3: [52, 0, 26, 32]
    tab_top_unselected_4: [78, 0, 26, 32]
    tab_top_unselected_5: [104, 0, 26, 32]
    tab_top_unselected_6: {box: [130, 0, 26, 32], since: "1.19.3"}
    tab_top_unselected_7: [156, 0, 26, 32]
    scroller: [232, 0, 12, 15]
    scroller_disabled: [244, 0, 12, 15]
    tab_top_selected_1: [0, 32, 26, 32]
    tab_top_selected_2: [26, 32, 26, 32]
    tab_top_selected_3: [52, 32, 26, 32]
    tab_top_selected_4: [78, 32, 26, 32]
    tab_top_selected_5: [104, 32, 26, 32]
    tab_top_selected_6: {box: [130, 32, 26, 32], since: "1.19.3"}
    tab_top_selected_7: [156, 32, 26, 32]
    tab_bottom_unselected_1: [0, 64, 26, 32]
    tab_bottom_unselected_2: [26, 64, 26, 32]
    tab_bottom_unselected_3: [52, 64, 26, 32]
    tab_bottom_unselected_4: [78, 64, 26, 32]
    tab_bottom_unselected_5: [104, 64, 26, 32]
    tab_bottom_unselected_6: {box: [130, 64, 26, 32], since: "1.19.3"}
    tab_bottom_unselected_7: [156, 64, 26, 32]
    tab_bottom_selected_1: [0, 96, 26, 32]
    tab_bottom_selected_2: [26, 96, 26, 32]
    tab_bottom_selected_3: [52, 96, 26, 32]
    tab_bottom_selected_4: [78, 96, 26, 32]
    tab_bottom_selected_5: [104, 96, 26, 32]
    tab_bottom_selected_6: {box: [130, 96, 26, 32], since: "1.19.3"}
    tab_bottom_selected_7: [156, 96, 26, 32]
- cut: gui/container/enchanting_table
  size: [256, 256]
  kept: true
  into: gui/sprites/container/enchanting_table/
  sprites:
    enchantment_slot: [0, 166, 108, 19]
    enchantment_slot_disabled: [0, 185, 108, 19]
    enchantment_slot_highlighted: [0, 204, 108, 19]
    level_1: {box: [0, 223, 16, 16], since: "1.8"}
    level_2: {box: [16, 223, 16, 16], since: "1.8"}
    level_3: {box: [32, 223, 16, 16], since: "1.8"}
    level_1_disabled: {box: [0, 239, 16, 16], since: "1.8"}
    level_2_disabled: {box: [16, 239, 16, 16], since: "1.8"}
    level_3_disabled: {box: [32, 239, 16, 16], since: "1.8"}
- cut: gui/container/furnace
  size: [256, 256]
  kept: true
  into: gui/sprites/container/furnace/
  sprites:
    lit_progress: [176, 0, 14, 14]
    burn_progress: [176, 14, 24, 16]
- cut: gui/container/gamemode_switcher
  size: [128, 128]
  kept: true
  into: gui/sprites/gamemode_switcher/
  sprites:
    slot: [0, 75, 26, 26]
    selection: [26, 75, 26, 26]
- cut: gui/container/grindstone
  size: [256, 256]
  kept: true
  into: gui/sprites/container/grindstone/
  sprites:
    error: [176, 0, 28, 21]
- cut: gui/container/horse
  size: [256, 256]
  kept: true
  into: gui/sprites/container/horse/
  sprites:
    chest_slots: [0, 166, 90, 54]
    armor_slot: [0, 220, 18, 18]
    saddle_slot: [18, 220, 18, 18]
    llama_armor_slot: {box: [36, 220, 18, 18], since: "1.11", reused: true}
- cut: gui/container/inventory
  size: [256, 256]
  kept: true
  into: gui/sprites/
  sprites:
    container/inventory/effect_background_large: [0, 166, 120, 32]
    hud/effect_background: {box: [141, 166, 24, 24], since: "1.9"}
    hud/effect_background_ambient: {box: [165, 166, 24, 24], since: "1.9"}
    container/inventory/effect_background_small: {box: [0, 198, 32, 32], since: "1.18", reused: true}
- cut: gui/container/loom
  size: [256, 256]
  kept: true
  into: gui/sprites/container/loom/
  sprites:
    banner_slot: [176, 0, 16, 16]
    dye_slot: [192, 0, 16, 16]
    pattern_slot: [208, 0, 16, 16]
    scroller: [232, 0, 12, 15]
    scroller_disabled: [244, 0, 12, 15]
    error: {size: [26, 26], pieces: [[176, 17, 17, 16, 3, 4]]}
    pattern: [0, 166, 14, 14]
    pattern_selected: [0, 180, 14, 14]
    pattern_highlighted: [0, 194, 14, 14]
- cut: gui/container/smithing
  size: [256, 256]
  kept: true
  into: gui/sprites/container/smithing/
  sprites:
    error: [176, 0, 28, 21]
- cut: gui/container/smoker
  size: [256, 256]
  kept: true
  into: gui/sprites/container/smoker/
  sprites:
    lit_progress: [176, 0, 14, 14]
    burn_progress: [176, 14, 24, 16]
- cut: gui/container/stats_icons
  size: [128, 128]
  into: gui/sprites/
  sprites:
    container/slot: [0, 0, 18, 18]
    statistics/sort_down: [18, 0, 18, 18]
    statistics/sort_up: [36, 0, 18, 18]
    statistics/header: [0, 18, 18, 18]
    statistics/item_crafted: [18, 18, 18, 18]
    statistics/item_used: [36, 18, 18, 18]
    statistics/block_mined: [54, 18, 18, 18]
    statistics/item_broken: [72, 18, 18, 18]
    statistics/item_picked_up: {box: [90, 18, 18, 18], since: "1.9"}
    statistics/item_dropped: {box: [108, 18, 18, 18], since: "1.9"}
- cut: gui/container/stonecutter
  size: [256, 256]
  kept: true
  into: gui/sprites/container/stonecutter/
  sprites:
    scroller: [176, 0, 12, 15]
    scroller_disabled: [188, 0, 12, 15]
    recipe: [0, 166, 16, 18]
    recipe_selected: [0, 184, 16, 18]
    recipe_highlighted: [0, 202, 16, 18]
- cut: gui/container/villager2
  size: [512, 256]
  kept: true
  into: gui/sprites/container/villager/
  sprites:
    out_of_stock: [311, 0, 28, 21]
    trade_arrow: [15, 171, 10, 9]
    trade_arrow_out_of_stock: [25, 171, 10, 9]
    discount_strikethrough: [0, 176, 9, 2]
    experience_bar_result: [0, 181, 102, 5]
    experience_bar_background: [0, 186, 102, 5]
    experience_bar_current: [0, 191, 102, 5]
    scroller: [0, 199, 6, 27]
    scroller_disabled: [6, 199, 6, 27]
- cut: gui/icons
  size: [256, 256]
  into: gui/sprites/
  sprites:
    hud/crosshair: [0, 0, 15, 15]
    hud/heart/container: [16, 0, 9, 9]
    hud/heart/container_blinking: [25, 0, 9, 9]
    hud/heart/full: [52, 0, 9, 9]
    hud/heart/half: [61, 0, 9, 9]
    hud/heart/full_blinking: [70, 0, 9, 9]
    hud/heart/half_blinking: [79, 0, 9, 9]
    hud/heart/poisoned_full: [88, 0, 9, 9]
    hud/heart/poisoned_half: [97, 0, 9, 9]
    hud/heart/poisoned_full_blinking: [106, 0, 9, 9]
    hud/heart/poisoned_half_blinking: [115, 0, 9, 9]
    hud/heart/withered_full: [124, 0, 9, 9]
    hud/heart/withered_half: [133, 0, 9, 9]
    hud/heart/withered_full_blinking: [142, 0, 9, 9]
    hud/heart/withered_half_blinking: [151, 0, 9, 9]
    hud/heart/absorbing_full: [160, 0, 9, 9]
    hud/heart/absorbing_full_blinking: [160, 0, 9, 9]
    hud/heart/absorbing_half: [169, 0, 9, 9]
    hud/heart/absorbing_half_blinking: [169, 0, 9, 9]
    hud/heart/frozen_full: {box: [178, 0, 9, 9], since: "1.17", reused: true}
    hud/heart/frozen_full_blinking: {box: [178, 0, 9, 9], since: "1.17", reused: true}
    hud/heart/frozen_half: {box: [187, 0, 9, 9], since: "1.17", reused: true}
    hud/heart/frozen_half_blinking: {box: [187, 0, 9, 9], since: "1.17", reused: true}
    hud/armor_empty: [16, 9, 9, 9]
    hud/armor_half: [25, 9, 9, 9]
    hud/armor_full: [34, 9, 9, 9]
    hud/heart/vehicle_container: [52, 9, 9, 9]
    hud/heart/vehicle_full: [88, 9, 9, 9]
    hud/heart/vehicle_half: [97, 9, 9, 9]
    hud/air: [16, 18, 9, 9]
    hud/air_bursting: [25, 18, 9, 9]
    hud/food_empty: [16, 27, 9, 9]
    hud/food_full: [52, 27, 9, 9]
    hud/food_half: [61, 27, 9, 9]
    hud/food_full_hunger: [88, 27, 9, 9]
    hud/food_half_hunger: [97, 27, 9, 9]
    hud/food_empty_hunger: [133, 27, 9, 9]
    hud/heart/container_hardcore: [16, 45, 9, 9]
    hud/heart/container_hardcore_blinking: [25, 45, 9, 9]
    hud/heart/hardcore_full: [52, 45, 9, 9]
    hud/heart/hardcore_half: [61, 45, 9, 9]
    hud/heart/hardcore_full_blinking: [70, 45, 9, 9]
    hud/heart/hardcore_half_blinking: [79, 45, 9, 9]
    hud/heart/poisoned_hardcore_full: [88, 45, 9, 9]
    hud/heart/poisoned_hardcore_half: [97, 45, 9, 9]
    hud/heart/poisoned_hardcore_full_blinking: [106, 45, 9, 9]
    hud/heart/poisoned_hardcore_half_blinking: [115, 45, 9, 9]
    hud/heart/withered_hardcore_full: [124, 45, 9, 9]
    hud/heart/withered_hardcore_half: [133, 45, 9, 9]
    hud/heart/withered_hardcore_full_blinking: [142, 45, 9, 9]
    hud/heart/withered_hardcore_half_blinking: [151, 45, 9, 9]
    hud/heart/absorbing_hardcore_full: [160, 45, 9, 9]
    hud/heart/absorbing_hardcore_full_blinking: [160, 45, 9, 9]
    hud/heart/absorbing_hardcore_half: [169, 45, 9, 9]
    hud/heart/absorbing_hardcore_half_blinking: [169, 45, 9, 9]
    hud/heart/frozen_hardcore_full: {box: [178, 45, 9, 9], since: "1.17", reused: true}
    hud/heart/frozen_hardcore_full_blinking: {box: [178, 45, 9, 9], since: "1.17", reused: true}
    hud/heart/frozen_hardcore_half: {box: [187, 45, 9, 9], since: "1.17", reused: true}
    hud/heart/frozen_hardcore_half_blinking: {box: [187, 45, 9, 9], since: "1.17", reused: true}
    hud/experience_bar_background: [0, 64, 182, 5]
    hud/experience_bar_progress: [0, 69, 182, 5]
    hud/jump_bar_cooldown: {box: [0, 74, 182, 5], since: "1.19.3", reused: true}
    hud/jump_bar_background: [0, 84, 182, 5]
    hud/jump_bar_progress: [0, 89, 182, 5]
    hud/hotbar_attack_indicator_background: {box: [0, 94, 18, 18], since: "1.9"}
    hud/hotbar_attack_indicator_progress: {box: [18, 94, 18, 18], since: "1.9"}
    hud/crosshair_attack_indicator_background: {box: [36, 94, 16, 4], since: "1.9"}
    hud/crosshair_attack_indicator_progress: {box: [52, 94, 16, 4], since: "1.9"}
    hud/crosshair_attack_indicator_full: {box: [68, 94, 16, 16], since: "1.11", reused: true}
    icon/ping_5: [0, 176, 10, 8]
    server_list/ping_5: [0, 176, 10, 8]
    server_list/pinging_1: [10, 176, 10, 8]
    icon/ping_4: [0, 184, 10, 8]
    server_list/ping_4: [0, 184, 10, 8]
    server_list/pinging_2: [10, 184, 10, 8]
    icon/ping_3: [0, 192, 10, 8]
    server_list/ping_3: [0, 192, 10, 8]
    server_list/pinging_3: [10, 192, 10, 8]
    icon/ping_2: [0, 200, 10, 8]
    server_list/ping_2: [0, 200, 10, 8]
    server_list/pinging_4: [10, 200, 10, 8]
    icon/ping_1: [0, 208, 10, 8]
    server_list/ping_1: [0, 208, 10, 8]
    server_list/pinging_5: [10, 208, 10, 8]
    icon/ping_unknown: [0, 216, 10, 8]
    server_list/incompatible: [0, 216, 10, 8]
    server_list/unreachable: [0, 216, 10, 8]
- cut: gui/recipe_book
  size: [256, 256]
  kept: true
  into: gui/sprites/recipe_book/
  sprites:
    tab: [153, 2, 35, 27]
    tab_selected: [188, 2, 35, 27]
    filter_disabled: [152, 41, 26, 16]
    filter_enabled: [180, 41, 26, 16]
    filter_disabled_highlighted: [152, 59, 26, 16]
    filter_enabled_highlighted: [180, 59, 26, 16]
    crafting_overlay: [152, 78, 24, 24]
    crafting_overlay_disabled: [178, 78, 24, 24]
    crafting_overlay_highlighted: [152, 104, 24, 24]
    crafting_overlay_disabled_highlighted: [178, 104, 24, 24]
    furnace_overlay: {box: [152, 130, 24, 24], since: "1.13", reused: true}
    furnace_overlay_disabled: {box: [178, 130, 24, 24], since: "1.13", reused: true}
    furnace_overlay_highlighted: {box: [152, 156, 24, 24], since: "1.13", reused: true}
    furnace_overlay_disabled_highlighted: {box: [178, 156, 24, 24], since: "1.13", reused: true}
    furnace_filter_disabled: {box: [152, 182, 26, 16], since: "1.13", reused: true}
    furnace_filter_enabled: {box: [180, 182, 26, 16], since: "1.13", reused: true}
    furnace_filter_disabled_highlighted: {box: [152, 200, 26, 16], since: "1.13", reused: true}
    furnace_filter_enabled_highlighted: {box: [180, 200, 26, 16], since: "1.13", reused: true}
    slot_craftable: [29, 206, 25, 25]
    slot_uncraftable: [54, 206, 25, 25]
    page_forward: [1, 208, 12, 17]
    page_backward: [14, 208, 12, 17]
    overlay_recipe: {box: [82, 208, 32, 32], border: 4}
    page_forward_highlighted: [1, 226, 12, 17]
    page_backward_highlighted: [14, 226, 12, 17]
    slot_many_craftable: [29, 231, 25, 25]
    slot_many_uncraftable: [54, 231, 25, 25]
- cut: gui/recipe_button
  size: [256, 256]
  into: gui/sprites/recipe_book/
  sprites:
    button: [0, 0, 20, 18]
    button_highlighted: [0, 19, 20, 18]
- cut: gui/report_button
  size: [64, 64]
  into: gui/sprites/social_interactions/
  sprites:
    report_button: [0, 0, 20, 20]
    report_button_highlighted: [0, 20, 20, 20]
    report_button_disabled: [0, 40, 20, 20]
- cut: gui/resource_packs
  size: [256, 256]
  into: gui/sprites/transferable_list/
  sprites:
    select: [0, 0, 32, 32]
    unselect: [32, 0, 32, 32]
    move_down: [64, 0, 32, 32]
    move_up: [96, 0, 32, 32]
    select_highlighted: [0, 32, 32, 32]
    unselect_highlighted: [32, 32, 32, 32]
    move_down_highlighted: [64, 32, 32, 32]
    move_up_highlighted: [96, 32, 32, 32]
- cut: gui/server_selection
  size: [256, 256]
  into: gui/sprites/server_list/
  sprites:
    join: [0, 0, 32, 32]
    move_down: [64, 0, 32, 32]
    move_up: [96, 0, 32, 32]
    join_highlighted: [0, 32, 32, 32]
    move_down_highlighted: [64, 32, 32, 32]
    move_up_highlighted: [96, 32, 32, 32]
- cut: gui/slider
  size: [256, 256]
  into: gui/sprites/widget/
  sprites:
    slider: {box: [0, 0, 200, 20], border: [20, 4, 20, 4]}
    slider_highlighted: {box: [0, 20, 200, 20], border: [20, 4, 20, 4]}
    slider_handle: {size: [8, 20], pieces: [[0, 40, 4, 20, 0, 0], [196, 40, 4, 20, 4, 0]], border: [2, 2, 2, 3]}
    slider_handle_highlighted: {size: [8, 20], pieces: [[0, 60, 4, 20, 0, 0], [196, 60, 4, 20, 4, 0]], border: [2, 2, 2, 3]}
- cut: gui/social_interactions
  size: [256, 256]
  into: gui/sprites/
  sprites:
    social_interactions/background: {box: [1, 1, 236, 34], border: 8}
    icon/search: [243, 1, 12, 12]
    social_interactions/mute_button: [0, 38, 20, 20]
    social_interactions/unmute_button: [20, 38, 20, 20]
    social_interactions/mute_button_highlighted: [0, 58, 20, 20]
    social_interactions/unmute_button_highlighted: [20, 58, 20, 20]
- cut: gui/spectator_widgets
  size: [256, 256]
  into: gui/sprites/spectator/
  sprites:
    teleport_to_player: [0, 0, 16, 16]
    teleport_to_team: [16, 0, 16, 16]
    close: [128, 0, 16, 16]
    scroll_left: [144, 0, 16, 16]
    scroll_right: [160, 0, 16, 16]
- cut: gui/tab_button
  size: [256, 256]
  into: gui/sprites/widget/
  sprites:
    tab_selected: {box: [0, 0, 130, 24], border: [2, 2, 2, 0]}
    tab_selected_highlighted: {box: [0, 24, 130, 24], border: [2, 2, 2, 0]}
    tab: {box: [0, 48, 130, 24], border: [2, 2, 2, 0]}
    tab_highlighted: {box: [0, 72, 130, 24], border: [2, 2, 2, 0]}
- cut: gui/toasts
  size: [256, 256]
  into: gui/sprites/toast/
  sprites:
    advancement: [0, 0, 160, 32]
    movement_keys: [176, 0, 20, 20]
    mouse: [196, 0, 20, 20]
    tree: [216, 0, 20, 20]
    recipe_book: [176, 20, 20, 20]
    wooden_planks: [196, 20, 20, 20]
    social_interactions: {box: [216, 20, 20, 20], since: "1.16.2", reused: true}
    right_click: {box: [236, 20, 20, 20], since: "1.17", reused: true}
    recipe: [0, 32, 160, 32]
    system: [0, 64, 160, 32]
    tutorial: [0, 96, 160, 32]
- cut: gui/widgets
  size: [256, 256]
  into: gui/sprites/
  sprites:
    hud/hotbar: [0, 0, 182, 22]
    hud/hotbar_selection: [0, 22, 24, 23]
    hud/hotbar_offhand_left: {box: [24, 22, 29, 24], since: "1.9"}
    hud/hotbar_offhand_right: {box: [53, 22, 29, 24], since: "1.9"}
    icon/draft_report: {box: [182, 24, 15, 15], since: "1.19.3"}
    widget/button_disabled: {box: [0, 46, 200, 20], border: [20, 4, 20, 4]}
    widget/button: {box: [0, 66, 200, 20], border: [20, 4, 20, 4]}
    widget/button_highlighted: {box: [0, 86, 200, 20], border: [20, 4, 20, 4]}
    widget/locked_button: {box: [0, 146, 20, 20], since: "1.8"}
    widget/unlocked_button: {box: [20, 146, 20, 20], since: "1.8"}
    widget/locked_button_highlighted: {box: [0, 166, 20, 20], since: "1.8"}
    widget/unlocked_button_highlighted: {box: [20, 166, 20, 20], since: "1.8"}
    widget/locked_button_disabled: {box: [0, 186, 20, 20], since: "1.8"}
    widget/unlocked_button_disabled: {box: [20, 186, 20, 20], since: "1.8"}
  under:
    widget/button: {size: [200, 20], pieces: [[0, 106, 10, 20, 0, 0], [10, 106, 10, 20, 190, 0]]}
    widget/button_highlighted: {size: [200, 20], pieces: [[0, 126, 10, 20, 0, 0], [10, 126, 10, 20, 190, 0]]}
  over:
    icon/language: {size: [15, 15], pieces: [[2, 108, 15, 15, 0, 0], [2, 128, 15, 15, 0, 0]]}
- cut: gui/world_selection
  size: [256, 256]
  into: gui/sprites/world_list/
  sprites:
    join: [0, 0, 32, 32]
    marked_join: [32, 0, 32, 32]
    warning: [64, 0, 32, 32]
    error: [96, 0, 32, 32]
    join_highlighted: [0, 32, 32, 32]
    marked_join_highlighted: [32, 32, 32, 32]
    warning_highlighted: [64, 32, 32, 32]
    error_highlighted: [96, 32, 32, 32]
- cut: realms:gui/realms/accept_icon
  size: [37, 18]
  into: gui/sprites/pending_invite/
  sprites:
    accept: [0, 0, 18, 18]
    accept_highlighted: [19, 0, 18, 18]
- cut: realms:gui/realms/cross_icon
  size: [14, 28]
  into: gui/sprites/widget/
  sprites:
    cross_button: [0, 0, 14, 14]
    cross_button_highlighted: [0, 14, 14, 14]
- cut: realms:gui/realms/cross_player_icon
  size: [8, 14]
  into: gui/sprites/player_list/
  sprites:
    remove_player: [0, 0, 8, 7]
    remove_player_highlighted: [0, 7, 8, 7]
  under: {remove_player: [0, 7, 8, 7]}  # 1.20.5 dropped the highlighted sprite
- cut: realms:gui/realms/invitation_icons
  size: [48, 16]
  into: gui/sprites/notification/
  sprites:
    "1": [0, 0, 8, 8]
    "2": [8, 0, 8, 8]
    "3": [16, 0, 8, 8]
    "4": [24, 0, 8, 8]
    "5": [32, 0, 8, 8]
    more: [40, 0, 8, 8]
- cut: realms:gui/realms/link_icons
  size: [30, 15]
  into: gui/sprites/icon/
  sprites:
    link: [0, 0, 15, 15]
    link_highlighted: [15, 0, 15, 15]
- cut: realms:gui/realms/op_icon
  size: [8, 14]
  into: gui/sprites/player_list/
  sprites:
    remove_operator: [0, 0, 8, 7]
    remove_operator_highlighted: [0, 7, 8, 7]
  under: {remove_operator: [0, 7, 8, 7]}  # 1.20.5 dropped the highlighted sprite
- cut: realms:gui/realms/plus_icon
  size: [9, 18]
  into: gui/sprites/backup/
  sprites:
    changes: [0, 0, 9, 9]
    changes_highlighted: [0, 9, 9, 9]
- cut: realms:gui/realms/reject_icon
  size: [37, 18]
  into: gui/sprites/pending_invite/
  sprites:
    reject: [0, 0, 18, 18]
    reject_highlighted: [19, 0, 18, 18]
- cut: realms:gui/realms/restore_icon
  size: [17, 20]
  into: gui/sprites/backup/
  sprites:
    restore: [0, 0, 17, 10]
    restore_highlighted: [0, 10, 17, 10]
- cut: realms:gui/realms/trailer_icons
  size: [30, 15]
  into: gui/sprites/icon/
  sprites:
    video_link: [0, 0, 15, 15]
    video_link_highlighted: [15, 0, 15, 15]
- cut: realms:gui/realms/user_icon
  size: [8, 14]
  into: gui/sprites/player_list/
  sprites:
    make_operator: [0, 0, 8, 7]
    make_operator_highlighted: [0, 7, 8, 7]
  under: {make_operator: [0, 7, 8, 7]}  # 1.20.5 dropped the highlighted sprite
- lose: gui/sprites/container/bundle/background
  only: down
  new_names: [gui/sprites/container/bundle/slot, gui/sprites/container/bundle/blocked_slot]
  what: the bundle's tooltip
