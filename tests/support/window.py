"""The real window, under Xvfb, played with xdotool."""

import os
import struct
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import nbtlib
import numpy as np
from PIL import Image
from Xlib.display import Display
from Xlib.protocol.event import ClientMessage

import craton
from support import NATIVE, without_sanitizer

PATIENCE_SECONDS = 60
DEGREES_PER_COUNT = 0.12
FLAT = ["--generator", "flat", "--time", "0", "--camera", "0.5,66.6,0.5,0,40"]


@contextmanager
def x_server(size="480x360"):
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-noreset",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        f"{size}x24",
    ]
    with subprocess.Popen(
        command, env=without_sanitizer(), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        try:
            yield server, f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class Window:
    def __init__(self, process, folder, display):
        self.process, self.folder = process, folder
        self.environment = without_sanitizer() | {"DISPLAY": display}

    def do(self, command):
        subprocess.run(["xdotool", *command.split()], env=self.environment, check=True)

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (result := condition()):
            assert self.process.poll() is None, self.process.stderr.read()
            assert time.monotonic() < deadline, "the game never got there"
            time.sleep(0.05)
        return result

    def has_title(self, pattern):
        command = ["xdotool", "search", "--onlyvisible", "--name", pattern]
        return subprocess.run(command, env=self.environment, capture_output=True).returncode == 0

    def wait_for_screen(self, name):
        """The window's title names it. In play there is none."""
        self.wait_for(lambda: self.has_title(f"^Craton - {name}$" if name else "^Craton$"))

    def press(self, keys, screen=None):
        self.do(f"key {keys}")
        if screen is not None:
            self.wait_for_screen(screen)

    def type(self, text):
        subprocess.run(["xdotool", "type", "--", text], env=self.environment, check=True)

    def screenshot(self):
        folder = Path(os.environ["CRATON_HOME"]) / "screenshots"
        path = folder / f"{len(list(folder.glob('*.png'))) + 1:04}.png"
        self.do("key F2")
        self.wait_for(lambda: path.exists() and path.read_bytes()[-8:-4] == b"IEND")
        return np.asarray(Image.open(path), int)

    def saved_player(self):
        """Asks for a save, and gives the player of the last one that finished."""
        self.do("key o")
        level = self.folder / "craton.dat"
        return level.exists() and nbtlib.load(level).get("Player")

    def turn(self, x, y):
        """The game ignores the mouse for three frames after taking it, and a save takes a frame."""
        level = self.folder / "craton.dat"
        self.wait_for(self.saved_player)
        for _ in range(3):
            before = level.stat().st_mtime_ns
            self.wait_for(lambda t=before: self.do("key o") or level.stat().st_mtime_ns != t)
        self.do(f"mousemove_relative -- {x} {y}")

    def wait_for_player(self, condition):
        return self.wait_for(
            lambda: (player := self.saved_player()) and condition(player) and player
        )

    def wait_for_count(self, name, count):
        def count_is_saved():
            self.do("key o")
            return (
                craton.World.open(self.folder).count_blocks().get(f"minecraft:{name}", 0) == count
            )

        self.wait_for(count_is_saved)

    def close(self):
        """Asks as a window manager does. Debian 12's xdotool can only destroy a window."""
        command = ["xdotool", "search", "--onlyvisible", "--name", "^Craton"]
        window = int(subprocess.check_output(command, env=self.environment))
        with closing(Display(self.environment["DISPLAY"])) as x:
            request = [x.intern_atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]
            kind = x.intern_atom("WM_PROTOCOLS")
            x.send_event(window, ClientMessage(window=window, client_type=kind, data=(32, request)))
            x.sync()

    def pause(self):
        self.wait_for(lambda: self.has_title("paused") or self.do("key Escape sleep 0.5"))

    def quit(self):
        self.pause()
        self.do("key q")
        return self.process.wait(PATIENCE_SECONDS)


@contextmanager
def playing(display, folder, *arguments, screen="", game=NATIVE / "craton", **environment):
    command = [game, "--size", "480x360", "--distance", "2", *arguments]
    with subprocess.Popen(
        command,
        env=os.environ | {"DISPLAY": display} | environment,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        window = Window(process, folder, display)
        try:
            window.wait_for_screen(screen)
            yield window
        finally:
            # A game that ends by itself is checked by the sanitizers, and counted in the coverage.
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(PATIENCE_SECONDS / 10)
            process.kill()


def saved_settings(home):
    path = home / "settings.txt"
    return (
        [line for line in path.read_text().splitlines() if line[:1] != "#"] if path.exists() else []
    )


def saved_items(player):
    """A saved player's slots, by Minecraft's numbers. The cursor is 41, and the grid follows it."""
    tags = player["Tags"]
    return stacks_by_slot([*tags["Inventory"], *tags["CratonMenuItems"]])


def stacks_by_slot(stacks):
    return {
        int(stack["Slot"]): (str(stack["id"]).removeprefix("minecraft:"), int(stack["count"]))
        for stack in stacks
    }


def held_item(player):
    name, _ = saved_items(player).get(int(player["HeldSlot"]), ("air", 0))
    return name if ":" in name else f"minecraft:{name}"


def take(window, search, name):
    window.press("e", "blocks")
    window.type(search)
    window.press("Return", "")
    window.wait_for_player(lambda player: held_item(player) == name)


def look(window, yaw, pitch):
    player = window.wait_for_player(lambda player: True)
    turn = [
        round(angle / DEGREES_PER_COUNT) for angle in (yaw - player["Yaw"], pitch - player["Pitch"])
    ]
    window.turn(*turn)
    window.wait_for_player(
        lambda player: abs(player["Yaw"] - yaw) + abs(player["Pitch"] - pitch) < 1
    )


class Gamepad:
    BUTTONS = (
        "a b x y left_bumper right_bumper back start guide "
        "left_stick right_stick up right down left"
    )

    def __init__(self, path):
        self.path, self.once = path, path.with_suffix(".once")
        preload = f"{os.environ.get('LD_PRELOAD', '')} {NATIVE / 'libfake_gamepad.so'}"
        self.environment = {
            "LD_PRELOAD": preload,
            "FAKE_GAMEPAD": path,
            "FAKE_GAMEPAD_ONCE": self.once,
        }
        self.hold()

    def hold(self, *names, move=(0, 0), look=(0, 0), triggers=(-1, -1), once=False):
        buttons = [name in names for name in self.BUTTONS.split()]
        self.path.with_suffix(".new").write_bytes(
            struct.pack("15B6f", *buttons, *move, *look, *triggers)
        )
        self.path.with_suffix(".new").rename(self.once if once else self.path)

    def press(self, window, names, screen=None):
        for name in names.split():
            for state in ([name], []):
                self.hold(*state, once=True)
                window.wait_for(lambda: not self.once.exists())
        if screen is not None:
            window.wait_for_screen(screen)
