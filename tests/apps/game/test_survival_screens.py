"""Survival in the real window: menus, the recipe book, signs, beds, modes and rules."""

import subprocess
from contextlib import suppress

import nbtlib

import craton
from support import anvil, only_message, run_game, without_sanitizer
from support.window import (
    FLAT,
    Gamepad,
    look,
    playing,
    saved_items,
    saved_settings,
    stacks_by_slot,
    x_server,
)

AHEAD = ["--camera", "8.5,66.6,8.5,0,0"]
CURSOR, GRID, HEAD, OFF_HAND = 41, 42, 103, -106


def make_world(folder, items, blocks=None, **rules):
    """The items fill the hotbar in order. The block at (8, 66, 10) is straight ahead."""
    with craton.World.create(
        folder, generator="flat", game_mode="survival", rules={"simulation_distance": 2} | rules
    ) as world:
        for cell, block in (blocks or {}).items():
            world.set_block(*cell, block)
        game = craton.Game(world, distance=1)
        game.player.position = (8.5, 65, 8.5)
        for item, count in items:
            game.player.inventory.add(item, count)
        game.step()
    return folder


def expect_items(window, expected):
    seen = []

    def has_them():
        player = window.saved_player()
        seen.append(player and saved_items(player))
        return seen[-1] == expected

    with suppress(AssertionError):  # the next one says more
        window.wait_for(has_them)
    assert seen[-1] == expected


def totals(stacks):
    counts = {}
    for name, count in stacks:
        counts[name] = counts.get(name, 0) + count
    return counts


def carried(folder):
    return totals(saved_items(nbtlib.load(folder / "craton.dat")["Player"]).values())


def block_entity(folder, cell):
    entities = anvil.read_chunk(folder, 0, 0)["block_entities"]
    return next(entity for entity in entities if tuple(entity[axis] for axis in "xyz") == cell)


def stored(folder, cell):
    return stacks_by_slot(block_entity(folder, cell)["Items"])


def use(window, screen):
    window.do("click 3")
    window.wait_for_screen(screen)


def craft(window, name, keys):
    window.type(f"/{name}")
    window.press(f"Return {keys}")


def test_a_player_crafts_smelts_stores_writes_sleeps_quits_and_finds_it_all_again(
    display, tmp_path
):
    furnace, chest, sign = (6, 66, 8), (8, 66, 6), (10, 66, 8)
    blocks = {
        (8, 66, 10): "crafting_table",
        furnace: "furnace",
        chest: "chest",
        (11, 66, 8): "stone",
        (10, 65, 10): "red_bed[part=foot,facing=south]",
        (10, 65, 11): "red_bed[part=head,facing=south]",
    }
    items = [("raw_iron", 1), ("coal", 2), ("diamond", 5), ("oak_log", 2), ("stick", 1)]
    folder = make_world(tmp_path / "w", items, blocks)
    with playing(display, folder, folder, "--time", "18000", *AHEAD) as window:
        window.press("e", "inventory")
        craft(window, "oak planks", "shift+Return shift+Return")
        window.press("e", "")
        use(window, "crafting table")
        craft(window, "oak sign", "Return 7")
        window.press("Escape", "")

        look(window, 90, 0)
        use(window, "furnace")
        window.press("shift+Return Right shift+Return e", "")
        look(window, 179, 0)
        use(window, "storage")
        window.press("Right Right shift+Return e", "")

        window.press("7")
        look(window, -90, 0)
        use(window, "sign")
        window.type("Home %s o 1")
        window.press("Return q e Home x Delete Escape", "")

        window.wait_for(lambda: window.saved_player() and 2 in stored(folder, furnace))
        look(window, -45, 22)
        use(window, "asleep")
        window.wait_for_screen("")
        assert (window.quit(), window.process.stderr.read()) == (0, "")

    assert carried(folder) == {"oak_planks": 2, "oak_sign": 2}
    assert stored(folder, chest) == {0: ("diamond", 5)}
    assert stored(folder, furnace) == {1: ("coal", 1), 2: ("iron_ingot", 1)}
    assert nbtlib.load(folder / "craton.dat")["Player"]["Tags"]["SpawnZ"] == 11
    assert craton.World.open(folder).time % 36000 > 26000  # morning

    with playing(display, folder, folder, "--camera", "8.5,66.6,8.5,90,0") as window:
        window.wait_for_player(lambda player: player["Yaw"] == 90)
        use(window, "furnace")
        window.press("shift+Tab Right shift+Return e", "")
        look(window, 179, 0)
        use(window, "storage")
        window.press("Tab shift+Return e", "")
        look(window, -90, 0)
        use(window, "sign")
        window.type("!")
        window.close()  # with the editor open
        assert window.process.wait(60) == 0
    assert carried(folder) == {"oak_planks": 2, "oak_sign": 2, "iron_ingot": 1, "diamond": 5}
    lines = block_entity(folder, sign)["front_text"]["messages"]
    assert lines[:2] == ['"Home %s o 1!"', '"xe"']


def test_a_sign_is_edited_by_characters_and_its_lines_end(tmp_path):
    folder = make_world(tmp_path / "w", [("oak_sign", 1)], {(8, 66, 11): "stone"})
    with x_server() as (_, display):
        subprocess.run(
            ["setxkbmap", "-display", display, "fr"], env=without_sanitizer(), check=True
        )
        with playing(display, folder, folder, *AHEAD) as window:
            use(window, "sign")
            window.press("eacute egrave agrave ccedilla Left BackSpace Left Delete t Up")
            window.press("eacute " * 30 + "Return", "")
            window.close()
            assert window.process.wait(60) == 0
    lines = block_entity(folder, (8, 66, 10))["front_text"]["messages"]
    assert lines == ['"étç"', '""', '""', f'"{"é" * 24}"']


def put_block_entity(folder, snbt):
    chunk = anvil.read_chunk(folder, 0, 0)
    chunk["block_entities"] = nbtlib.List([nbtlib.parse_nbt(snbt)])
    anvil.append_chunk(folder, 0, 0, anvil.to_bytes(chunk).replace(b"BAD", b"\xff\xc0\xe2"))


def test_another_programs_odd_lines_do_not_cost_what_is_typed_on_a_sign(display, tmp_path):
    cell = (8, 66, 10)
    folder = make_world(tmp_path / "w", [], {cell: "oak_sign[rotation=8]", (8, 65, 10): "stone"})
    lines = ['"a\tb"', f'"{"x" * 2000}"', '"BAD"', f'{{"text":"{"y" * 60}","bold":true}}']
    messages = ", ".join(f"'{line}'" for line in lines)
    put_block_entity(
        folder,
        f"{{id: 'minecraft:sign', x: 8, y: 66, z: 10, front_text: {{messages: [{messages}]}}}}",
    )
    before = block_entity(folder, cell)["front_text"]["messages"]
    with playing(display, folder, folder, *AHEAD) as window:
        use(window, "sign")
        window.press("Left c d Escape", "")
        assert window.quit() == 0
    after = block_entity(folder, cell)["front_text"]["messages"]
    assert after == ['"acdb"', f'"{"x" * 45}"', *before[2:]]


def test_tooltips_list_enchantments_and_closing_the_window_keeps_the_rules(display, tmp_path):
    def violet_rows():
        red, green, blue = window.screenshot().transpose(2, 0, 1)
        return ((red > green + 12) & (blue > red + 25)).any(axis=1).sum()

    folder = make_world(tmp_path / "w", [], {(8, 66, 10): "chest"})
    components = [
        "",
        "'minecraft:enchantments': {levels: {'minecraft:sharpness': 5}, show_in_tooltip: 1b}",
        "'minecraft:stored_enchantments': {'minecraft:sharpness': 5, 'mod:sharpness': 255}",
    ]
    stacks = ", ".join(
        f"{{Slot: {slot}b, id: 'minecraft:stick', count: 1, components: {{{tags}}}}}"
        for slot, tags in enumerate(components)
    )
    put_block_entity(folder, f"{{id: 'minecraft:chest', x: 8, y: 66, z: 10, Items: [{stacks}]}}")
    with playing(display, folder, folder, *AHEAD, "--time", "0") as window:
        use(window, "storage")
        rows = []
        for key in ("Tab", "Right", "Right"):
            window.press(key)
            rows.append(violet_rows())
        assert rows[0] == 0
        assert 0 < 1.5 * rows[1] < rows[2]
        window.press("Escape", "")
        window.press("Escape Down Right Return", "rules")
        window.press("Down Down Return")
        window.close()
        assert window.process.wait(60) == 0
    assert craton.World.open(folder).rules["keep_inventory"]


def at(slot):
    """Where a slot of the player's is on a chest's screen, in a window of 480 x 360."""
    row, column = divmod(slot, 9)
    return f"mousemove {128 + 28 * column} {271 if row == 0 else 155 + 28 * row}"


def test_each_gesture_of_the_mouse_counts_and_in_order_even_within_one_frame(display, tmp_path):
    items = [("dirt", 60), ("stone", 8), ("apple", 3)]
    folder = make_world(tmp_path / "w", items, {(8, 66, 10): "chest"})
    recording = tmp_path / "a.rec"
    slow = ["--set", "frame_cap=3", "--record", recording]
    with playing(display, folder, folder, *AHEAD, *slow) as window:
        window.do("search --name Craton windowmove 0 0 windowfocus")
        use(window, "storage")
        window.do(
            f"{at(0)} click 3 {at(9)} mousedown 1 {at(10)} {at(1)} {at(11)} {at(12)} mouseup 1 "
            f"{at(18)} mousedown 3 {at(19)} {at(20)} mouseup 3 "
            f"{at(1)} click 1 {at(27)} click 3 {at(28)} click 1 key 9"
        )
        spread = {slot: ("dirt", 7) for slot in range(9, 13)} | {18: ("dirt", 1), 19: ("dirt", 1)}
        others = {2: ("apple", 3), 8: ("stone", 7), 27: ("stone", 1)}
        expect_items(window, {0: ("dirt", 30)} | spread | others)

        window.do(f"{at(9)} click --repeat 2 --delay 20 1")
        expect_items(window, {CURSOR: ("dirt", 60)} | others)
        window.do(
            f"mousemove 20 200 click 3 {at(0)} click 1 {at(2)} key q {at(27)} key f "
            f"{at(8)} keydown shift click 1 keyup shift {at(0)} click 3"
        )
        left = {0: ("dirt", 29), CURSOR: ("dirt", 30), 2: ("apple", 2), OFF_HAND: ("stone", 1)}
        expect_items(window, left)
        window.process.terminate()  # with a stack in the cursor
        assert window.process.wait(60) == 0
    assert stored(folder, (8, 66, 10)) == {0: ("stone", 7)}
    assert carried(folder) == {"dirt": 59, "apple": 2, "stone": 1}
    assert craton.Game.replay(recording).player.inventory[0] == ("minecraft:dirt", 59, 0)


def test_typing_in_the_search_is_only_typing_and_q_throws_in_play(display, tmp_path):
    folder = make_world(tmp_path / "w", [("iron_helmet", 1), ("dirt", 9), ("stone", 9)])
    with playing(display, folder, folder, "--camera", "8.5,66.6,8.5,0,-30") as window:
        window.press("e", "inventory")
        window.do("search --name Craton windowmove 0 0 windowfocus")
        window.do("mousemove 100 50 click 1 mousemove 240 285")  # the field, and then the dirt
        window.type("qe5 f")
        window.press("Escape Tab Tab shift+Return e", "")
        window.press("2 q 3 ctrl+q 1")
        expect_items(window, {HEAD: ("iron_helmet", 1), 1: ("dirt", 8)})


def test_a_gamepad_crafts_splits_and_moves(display, tmp_path):
    folder = make_world(tmp_path / "w", [("oak_log", 3)])
    pad = Gamepad(tmp_path / "pad")
    with playing(display, folder, folder, **pad.environment) as window:
        pad.press(window, "y", "inventory")
        pad.press(window, "x right a right_bumper a")
        expect_items(window, {1: ("oak_log", 2), GRID: ("oak_log", 1)})
        pad.press(window, "a right_bumper x right y")
        expect_items(window, {0: ("oak_planks", 1), CURSOR: ("oak_planks", 3), 9: ("oak_log", 2)})
        pad.press(window, "b", "")
        expect_items(window, {0: ("oak_planks", 4), 9: ("oak_log", 2)})
        pad.press(window, "left", "advancements")
        pad.press(window, "b", "")


def test_the_form_makes_survival_and_the_pause_menu_changes_the_mode_and_the_rules(display, home):
    folder = home / "saves" / "New world"
    with playing(display, folder, "--generator", "flat", screen="welcome") as window:
        window.press("Return", "new world")
        window.press("Tab " * 5 + "Return Down Down Return " + "Down " * 8 + "Left " * 5)
        window.press("Escape Return", "")
        window.press("e", "inventory")
        window.press("e Escape Down Right Return", "rules")
        rules = window.wait_for(
            lambda: window.saved_player() and nbtlib.load(folder / "craton.dat")["Rules"]
        )
        assert [rules[name] for name in ("game_mode", "keep_inventory", "simulation_distance")] == [
            "survival",
            1,
            3,
        ]
        window.press("Right Down Down Down Return Escape Escape", "")
        window.press("e", "blocks")
        window.type("ender pe")
        window.press("shift+Return", "")
        expect_items(window, {0: ("ender_pearl", 16)})
        window.press("e Tab Return", "inventory")
        window.press("Escape", "")
        assert window.quit() == 0
    world = craton.World.open(folder)
    assert (world.game_mode, world.rules["growth"], world.rules["fire"]) == (
        "creative",
        True,
        False,
    )


def test_the_command_line_sets_the_mode_of_a_new_world_and_checks_a_saved_ones(display, tmp_path):
    folder = tmp_path / "w"
    with playing(display, folder, folder, *FLAT, "--game-mode", "survival") as window:
        assert window.quit() == 0
    assert craton.World.open(folder).game_mode == "survival"
    message = only_message(run_game(folder, "--game-mode", "creative"))
    assert f"{folder}: the world's game mode is survival, not creative" in message


def test_a_death_closes_the_menu_and_the_hud_shows_the_way_back(display, tmp_path, home):
    def has_text_at_top_left():
        return (window.screenshot()[:60, :150].max(axis=2) < 150).mean() > 0.05

    folder = make_world(tmp_path / "w", [("diamond", 7)])
    view = ["--time", "0", "--camera", "40.5,500,8.5,0,-60"]
    with playing(display, folder, folder, *view) as window:
        window.press("e Return", "inventory")
        expect_items(window, {CURSOR: ("diamond", 7)})
        window.wait_for_screen("you died")
        window.press("Return", "")
        expect_items(window, {})
        window.press("Escape Down Return Right Return " + "Down " * 6 + "Return Escape Escape", "")
        assert has_text_at_top_left()
        assert window.quit() == 0
    assert saved_settings(home) == ["goals = off"]
    with playing(display, folder, folder, "--camera", "40.5,66.6,8.5,0,-60") as window:
        window.wait_for_player(
            lambda player: totals(saved_items(player).values()) == {"diamond": 7}
        )
        assert not has_text_at_top_left()


def test_a_key_that_the_settings_give_to_another_control_throws_nothing(display, tmp_path):
    folder = make_world(tmp_path / "w", [("sand", 1), ("clay", 1), ("dirt", 5)])
    with playing(display, folder, folder, "--set", "key_slot_3=q") as window:
        window.press("q")
        player = window.wait_for_player(lambda player: player["HeldSlot"] == 2)
        assert saved_items(player)[2] == ("dirt", 5)
