"""Plays against bots in the real window. Takes the program and the examples' folder. Prints TAP."""

import sys
import tempfile
from pathlib import Path

from desktop import run_tests, wait_for
from sandbox import HAS_SANDBOX

FIVE_LINES = Path(sys.argv[2]).resolve() / "five_lines.py"


def allow_without_sandbox(desktop):
    if not HAS_SANDBOX:
        desktop.click("Run Anyway…")
        desktop.read("could then read")
        desktop.press("alt+r")


def a_saved_bot_waits_for_consent_and_a_chosen_one_plays(desktop):
    desktop.read("wants to run a program")
    desktop.click("Run Bot")
    allow_without_sandbox(desktop)
    desktop.read("IndexError")
    desktop.read("By forfeit")

    desktop.press("ctrl+n")
    desktop.click("Choose…")
    desktop.choose_file("Choose a Bot", FIVE_LINES)
    desktop.read("five_lines.py")
    desktop.click("Start")
    desktop.click("D1")
    allow_without_sandbox(desktop)
    wait_for("the bot's disc", lambda: any("yellow disc" in node.description.lower() for node in desktop.walk()))


with tempfile.TemporaryDirectory() as folder:
    Path(folder, "bad.py").write_text("turn = input()\nprint(turn[10**6])\n")
    saved = Path(folder, "game.quadrille")
    saved.write_text(f"quadrille-games 1\n\ngame four\nplayer second bot:{folder}/bad.py\nmove 4\nend\n")
    run_tests((a_saved_bot_waits_for_consent_and_a_chosen_one_plays, saved))
