"""Runs bots, good and bad, through quadrille-cli. Takes the examples' folder and the one in C. Prints TAP."""

import json
import os
import shutil
import sys
from pathlib import Path

from running import GAMES, in_own_folder, rows, run
from sandbox import HAS_SANDBOX
from tap import run_tap

EXAMPLES, IN_C = Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve()
# So much time that a busy machine makes no bot late.
CALM = " --time 100000" + ("" if HAS_SANDBOX else " --no-sandbox")
FIRST_MOVE = "import json, sys\nfor line in sys.stdin:\n    print(json.loads(line)['moves'][0])\n"


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text)


def the_examples_play_every_game():
    for game in GAMES:
        cube = " --cube on" * (game == "backgammon")
        table = rows(f"tournament {game} bot:{EXAMPLES}/five_lines.py bot:{IN_C} --games 1" + cube + CALM)
        assert [(row["games"], row["forfeits"]) for row in table] == [(1, 0)] * 2, game


def one_ply_wins_and_blocks():
    for columns, move in (("121212", "1"), ("12121", "1")):
        assert rows(f"best four --after {columns} --level bot:{EXAMPLES}/one_ply.py" + CALM)[0]["move"] == move


def a_pass_is_not_asked_for():
    assert rows(f"best reversi --position 'OX{'-' * 62} X' --level bot:false" + CALM)[0]["move"] == "pass"


def the_manual_shows_the_examples():
    manual = (EXAMPLES.parents[1] / "docs" / "bots.md").read_text()
    assert all((EXAMPLES / name).read_text() in manual for name in ("five_lines.py", "one_ply.py"))


def the_question_is_as_documented():
    write("echo.py", "import sys\nsys.stderr.write(input())\nprint('22-18')")
    done = run("best checkers --after 11-15 --level 'bot:python3 echo.py'" + CALM)
    turn = json.loads(done.stderr.removeprefix("  | "))
    listed = rows("moves checkers --after 11-15")[0]
    assert turn.pop("moves") == [each["move"] for each in listed["moves"]]
    assert ["".join(cell or "." for cell in row) for row in turn.pop("board")] == [
        ".b.b.b.b", "b.b.b.b.", ".b.b...b", "....b...", "........", "w.w.w.w.", ".w.w.w.w", "w.w.w.w."]
    assert turn == {"game": "checkers", "side": "second", "position": listed["position"], "last": "11-15",
                    "time_ms": 100000}


def a_bot_that_breaks_down_forfeits():
    for code, reason in (("1 / 0", "ended with status 1\n  | so long\n  | Traceback"),
                         ("print('9')", "answered “9”"), ("print('\\x1b[2J')", "answered “\\x1b[2J”"),
                         ("import os; os.abort()", "crashed"), ("print('4' * 10**6)", "line without end"),
                         ("bytearray(2 << 30)", "MemoryError"), ("print(4)", "ended with status 0")):
        write("bad.py", "import sys\ninput()\nprint('so long', file=sys.stderr)\n" + code)
        done = run("tournament four bot:bad.py easy --opening 0 --save games --restart" + CALM)
        table = [json.loads(line) for line in done.stdout.splitlines()]
        assert [(row["wins"], row["forfeits"]) for row in table] == [(2, 0), (0, 2)], code
        assert done.stderr.count(reason) == 2 and "\x1b" not in done.stderr, done.stderr
        assert rows("standings games") == table


def every_command_reports_a_forfeit():
    write("bad.py", "raise SystemExit('so long')")
    for line, status, result in (("play chess --second bot:bad.py --save a.pgn", 0, "White wins: by forfeit"),
                                 ("play chess --load a.pgn", 0, "White wins: by forfeit"),
                                 ("match chess --first bot:bad.py --second easy --games 2", 0, '"second":2'),
                                 ("best chess --level bot:bad.py", 2, '"error"')):
        done = run(line + CALM, status, typed="e4\n" * ("--second bot" in line))
        assert result in done.stdout and ("so long" in done.stderr) == ("bad.py" in line), (line, done)


def only_the_first_move_has_extra_time():
    write("slow.sh", "read turn; sleep 0.3; echo 4; read turn; sleep 1000")
    line = "match four --first 'bot:sh slow.sh' --second easy" + CALM + " --time 20 --bot-start-time "
    assert "a move took over 20 ms" in run(line + "100000").stderr
    assert "first move took over 21 ms" in run(line + "1").stderr


def a_bot_lives_for_one_game():
    write("count.sh", "echo start >> log; sed -u 's/.*\"moves\":..\\(.\\).*/\\1/'; echo end >> log")
    run("match four --first 'bot:sh count.sh' --second easy --games 3 --no-sandbox" + CALM)
    assert Path("log").read_text().split().count("start") == 3


def a_changed_bot_plays_again():
    line = "tournament fox bot:mine.py random --save games" + CALM
    write("mine.py", FIRST_MOVE)
    run(line)
    assert "2 of the 2 games are already" in run(line).stderr
    write("mine.py", FIRST_MOVE.replace("[0]", "[-1]"))
    assert "already" not in run(line).stderr


def a_saved_game_runs_nothing():
    saved = "quadrille-games 1\n\ngame four\nplayer second bot:touch ran\nmove 4\nend\n"
    write("game.quadrille", saved)
    os.makedirs("data/quadrille/terminal")
    write("data/quadrille/terminal/four.quadrille", saved)
    run("play four --load game.quadrille --no-sandbox")
    assert "names the bot “touch ran”" in run("play four --resume --no-sandbox", status=2).stderr
    assert not Path("ran").exists()


def without_bubblewrap_nothing_is_run():
    os.mkdir("bin")
    os.symlink(shutil.which("quadrille-cli"), "bin/quadrille-cli")
    bare = {**os.environ, "PATH": os.path.abspath("bin")}
    assert "add --no-sandbox" in run(f"tournament fox bot:{IN_C} easy", status=2, env=bare).stderr
    run(f"tournament fox bot:{IN_C} easy --no-sandbox", env=bare)


def a_bot_sees_only_what_is_its_own():
    if not HAS_SANDBOX:
        return
    for name in ("class/rival.py", "class/third/bot.py", "class/third/book", "class/words/book", "diary",
                 "class/.quadrille-DRAFT1"):
        write(name, FIRST_MOVE)
    os.symlink("../diary", "class/link")
    write("class/mine.py", "import glob, os\nraise SystemExit((sorted(glob.glob('**', recursive=True)), "
                           "os.access('class', os.W_OK) or os.path.exists('class/.quadrille-DRAFT1'), "
                           "os.access('class/mine.py', os.W_OK)))")
    done = run("tournament fox bot:class/mine.py bot:class/rival.py bot:class/third/bot.py --games 1 "
               "--save class/games" + CALM)
    own = "(['class', 'class/mine.py', 'class/words', 'class/words/book'], False, False)"
    assert done.stderr.count(own) == 2, done.stderr
    write("class/old.quadrille", "")
    seen = run("best stratego --level bot:class/mine.py" + CALM, status=2).stderr
    assert "class/words/book" in seen and "old.quadrille" not in seen


def bad_bots_are_explained():
    write("mine.c", "")
    for bot, reason in (("bot:", "followed by a command"), ("bot:./none", "no program"), ("bot:mine.c", "compile"),
                        ("\"bot:a '\"", "quote")):
        assert reason in run(f"tournament four easy {bot}" + CALM, status=2).stderr


def the_help_names_the_choices():
    assert "fox, reversi, four" in run("--help").stdout
    for command in ("play", "best", "match", "tournament"):
        text = run(command + " --help").stdout
        assert "uci:COMMAND, bot:COMMAND" in text and "(backgammon): off, on" in text and "barrage" in text


run_tap([the_examples_play_every_game, one_ply_wins_and_blocks, the_question_is_as_documented,
         a_bot_that_breaks_down_forfeits, every_command_reports_a_forfeit, only_the_first_move_has_extra_time,
         a_bot_lives_for_one_game, a_changed_bot_plays_again, a_saved_game_runs_nothing,
         without_bubblewrap_nothing_is_run, a_bot_sees_only_what_is_its_own, bad_bots_are_explained,
         a_pass_is_not_asked_for, the_manual_shows_the_examples, the_help_names_the_choices], in_own_folder)
