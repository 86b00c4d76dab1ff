"""Makes tests/sim/recordings/test_format_2.rec again, as is needed when the rules of play change.

Run it from tests/, as `python -m support.record_survival`.
"""

import craton
from support import REPOSITORY
from support.monkey import Monkey


def main():
    rules = {"simulation_distance": 2}
    with craton.World.create(generator="flat", game_mode="survival", rules=rules) as world:
        path = REPOSITORY / "tests/sim/recordings/test_format_2.rec"
        game = craton.Game(world, distance=1, record=path)
        monkey = Monkey(game, seed=2)
        monkey.equip()
        for move in ["walk", "mine", "use", "smelt", "menu", "drop", "blast", "wait", "die"]:
            getattr(monkey, move)()
        game.step(30, respawn=True)
        game.stop_recording()


if __name__ == "__main__":
    main()
