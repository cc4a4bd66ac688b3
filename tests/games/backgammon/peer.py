"""Our rules and records against GNU Backgammon's. Prints TAP."""

import os
import random
import re
import subprocess
import tempfile

from judge import ask, find_disagreements, quadrille
from tap import run_tap


def assert_replays_as(path, games):
    ours = [(game["plies"], game["result"]) for game in quadrille("replay", path)]
    assert ours == [(game["plies"], game["result"]) for game in games], (ours, games)


def test_legal_plays_agree():
    disagreements = find_disagreements(300, seed=1)
    assert not disagreements, disagreements


def random_xgid(chance):
    board = ["-"] * 26
    points = chance.sample(range(1, 25), 8)
    for point in points[:4] + [25] * chance.randint(0, 1):
        board[point] = chance.choice("ABC")
    for point in points[4:] + [0] * chance.randint(0, 1):
        board[point] = chance.choice("abc")
    turn = chance.choice([1, -1])
    length = chance.choice([0, 7, 25])
    scores = [chance.randrange(length - 1) if length else 0 for _ in range(2)]
    cube, owner = chance.choice([(0, 0), (1, 1), (2, -1)])
    rules = 0 if length else chance.randrange(4)
    dice = chance.choice(["00", "52", "66", "41"])  # it steps back from a double that is offered
    if length and chance.random() < 0.3:
        scores[chance.randrange(2)], rules, cube, owner, dice = length - 1, 1, 0, 0, "63"
    fields = ["".join(board), cube, owner, turn, dice, *scores, rules, length, 10]
    return "XGID=" + ":".join(map(str, fields))


def start_of(position):
    subprocess.run(["quadrille-cli", "play", "backgammon", "--position", position, "--own-dice",
                    "--save", "start.quadrille"],
                   stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True)
    with open("start.quadrille") as file:
        start = re.search("^start (.*)", file.read(), re.M)[1]
    os.remove("start.quadrille")
    return start


def test_ids_agree():
    chance = random.Random(1)
    xgids = [random_xgid(chance) for _ in range(80)]
    for xgid, theirs in zip(xgids, ask("translate", xgids), strict=True):
        ours = start_of(xgid)
        assert ours == start_of(theirs), (xgid, ours, theirs)

        # The last character holds the Jacoby rule, which in a match is left over from before.
        assert ours[:-1] == theirs[:-1] and (ours == theirs or not xgid.endswith(":0:10")), xgid


def test_it_imports_our_single_games():
    quadrille("match", "backgammon", "--first", "random", "--second", "easy", "--games", "10",
              "--seed", "1", "--save", "singles.mat")
    assert_replays_as("singles.mat", ask("load", "singles.mat", False))


def test_it_imports_our_cube_actions():
    quadrille("match", "backgammon", "--first", "easy", "--second", "easy", "--games", "20",
              "--cube", "on", "--seed", "1", "--save", "cube.mat")
    with open("cube.mat") as file:
        written = re.findall("double|take|drop", file.read().lower())
    games = ask("load", "cube.mat", True)
    assert [word for game in games for word in game["cube"]] == written
    assert_replays_as("cube.mat", games)


def test_we_replay_its_money_session():
    games = ask("export", "session.mat", 0, 12, 1)
    assert len(games) == 12
    assert_replays_as("session.mat", games)


def test_its_match_comes_back_from_us_unchanged():
    games = ask("export", "theirs.mat", 11, 0, 2)
    assert_replays_as("theirs.mat", games)
    subprocess.run(["quadrille-cli", "play", "backgammon", "--load", "theirs.mat"],
                   input=b"save ours.mat\nquit\n", stdout=subprocess.DEVNULL, check=True)
    with open("ours.mat") as file:
        text = file.read()
    assert all(word in text for word in ("Doubles", "Takes", "Drops"))
    assert ask("load", "ours.mat", True) == games


def main():
    tests = [test for name, test in globals().items() if name.startswith("test_")]
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        run_tap(tests)


if __name__ == "__main__":
    main()
