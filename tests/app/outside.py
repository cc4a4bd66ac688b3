"""Uses the program from outside its process, by mouse and by keyboard alone. Prints TAP."""

import os
import shutil
from pathlib import Path
from unittest import mock

from desktop import run_tests, wait_for

GRIDS = Path(os.environ["DATA"]) / "grids"
UNPLAYED = GRIDS.parent / "games" / "unplayed.pgn"


def by_mouse(desktop):
    desktop.click("B5")
    desktop.click("D3")
    desktop.read("B5 and D3 share a diagonal")
    assert desktop.find("B5").description.startswith("Queen")

    desktop.click("Neighbour")
    for number in range(1, 5):
        desktop.click("Play Round", "push button")
        desktop.read(f"Round {number}: row")
    desktop.find("Play Again", "push button")

    desktop.click("Grids")
    desktop.click("Open Grid", "push button")
    desktop.choose_file("Open Grid", GRIDS / "latin-aligned.txt")
    desktop.read("A Latin square of order 5")


def by_keyboard(desktop):
    desktop.find("A8")
    desktop.press("Right", "space", "Down", "Right", "space")
    desktop.read("B8 and C7 share a diagonal")
    desktop.press("ctrl+z")
    desktop.read("1 of 8 queens")

    desktop.press("alt+2")
    desktop.read("in 4 rounds")
    desktop.press("Return")
    desktop.read("Round 1 of 4")

    desktop.press("ctrl+o")
    desktop.choose_file("Open Grid", GRIDS / "latin-hole.csv")
    desktop.read("The cell at row 2, column 2 is empty")
    for _ in range(12):
        if desktop.has_focus("Row 2, column 2"):
            break
        desktop.move_focus("shift+Tab")
    desktop.type("9\t9")
    desktop.press("Escape", "Left")
    desktop.type("3\n")
    desktop.read("A Latin square of order 3")
    desktop.press("ctrl+s")
    desktop.choose_file("Save Grid", desktop.home / "mended.csv")
    wait_for("the saved file", (desktop.home / "mended.csv").exists)
    assert (desktop.home / "mended.csv").read_text() == "1,2,3\n2,3,1\n3,1,2\n"
    desktop.read("Grid saved")


def from_the_command_line(desktop):
    desktop.read("An open knight’s tour of the 5×5 board")


def chess_by_mouse(desktop):
    for source, target in ("E2", "E4"), ("E7", "E5"), ("F1", "C4"), ("B8", "C6"):
        desktop.drag(source, target)
        desktop.read(f"from {source} to {target}")
    for square in "D1", "H5", "G8", "F6", "H5", "F7":
        desktop.click(square)
    desktop.read("White wins")


def chess_by_keyboard(desktop):
    desktop.find("A8")
    at = "e2"
    for square in "f2 f3 e7 e5 g2 g4 d8 h4".split():
        across, up = ord(square[0]) - ord(at[0]), int(square[1]) - int(at[1])
        desktop.press(*["Right"] * across, *["Left"] * -across, *["Up"] * up, *["Down"] * -up, "space")
        at = square
    desktop.read("Black wins")


def promoting(desktop):
    desktop.find("A8")
    desktop.press("ctrl+l")
    for move in "a4 b5 axb5 a6 bxa6 Bb7 axb7 Nc6".split():
        desktop.type(move)
        desktop.press("Return")
    desktop.read("knight from B8 to C6")
    desktop.click("B7")
    desktop.click("A8")
    desktop.find("White rook", "push button")
    desktop.press("Return")
    desktop.read("bxa8=Q")
    desktop.click("D8")
    desktop.click("A8")
    desktop.read("Qxa8")


def killed_in_mid_game(desktop):
    desktop.find("A8")
    desktop.press("ctrl+l")
    for move in "e4", "e5", "Nf3":
        desktop.type(move)
        desktop.press("Return")
    desktop.read("knight from G1 to F3")
    desktop.click("Undo", "push button")
    desktop.read("pawn from E7 to E5")

    desktop.kill_program()
    desktop.start_program()
    desktop.find("A8")
    desktop.press("alt+5")
    desktop.read("pawn from E7 to E5")
    desktop.click("Redo", "push button")
    desktop.read("knight from G1 to F3")
    desktop.press("ctrl+z", "ctrl+z", "ctrl+z")
    wait_for("the start", lambda: desktop.description("E2").startswith("White pawn"))


def after_an_upgrade(desktop):
    """Version 0.1.0 wrote this data folder and these settings, and showed what is expected here."""
    kept = GRIDS.parent / "version-0.1.0"
    desktop.kill_program()
    shutil.copytree(kept / "quadrille", desktop.home / ".local/share/quadrille", dirs_exist_ok=True)
    settings = desktop.home / ".config/glib-2.0/settings"
    settings.mkdir(parents=True)
    shutil.copy(kept / "keyfile", settings)
    with mock.patch.dict(os.environ, GSETTINGS_BACKEND="keyfile"):
        desktop.start_program()

    desktop.read("Round 2: row 5, column 3 scores 485")
    desktop.read("Blue Team")
    desktop.press("alt+1")
    desktop.read("B5 and D3 share a diagonal")
    desktop.read("3 of 8 queens")
    desktop.press("alt+5")
    desktop.click("Back", "push button")  # from whichever game was saved last
    desktop.click("Checkers")
    desktop.read("22-18")


def menus(desktop):
    """They are built when first opened."""
    desktop.click("Position Menu")
    desktop.find("Copy Board", "menu item")
    desktop.press("Escape")
    wait_for("the menu to close", lambda: desktop.has_focus("Position Menu"))
    desktop.press("F10")
    desktop.find("About Quadrille", "menu item")
    desktop.press("Escape")
    wait_for("the menu to close", lambda: desktop.has_focus("Main Menu"))


def saving_into_a_collection(desktop):
    club = desktop.home / "club.pgn"
    others = '[Event "a"]\n1.d4 1-0\n\n[Event "b"]\n1.c4 0-1\n'
    club.write_text(others)
    desktop.click("E2")
    desktop.click("E4")
    desktop.read("1. e4")
    desktop.press("ctrl+s")
    desktop.choose_file("Save Game", club)
    desktop.read("holds 2 games")
    wait_for("the question", lambda: desktop.title() == "Add to the Collection?")
    desktop.press("alt+a")
    desktop.read("Game saved")
    assert club.read_text().startswith(others) and club.read_text().endswith("1. e4 *\n\n")


def takes_width(desktop, width):
    """Whether the views' bar is in its place. A window that has just opened may undo a resize."""
    desktop.resize(width, 640)
    tabs = [node for node in desktop.walk() if node.getRoleName() == "page tab"]
    return len(tabs) == 5 and all(desktop.edge_of(tab) == ("bottom" if width == 360 else "top") for tab in tabs)


def narrow(desktop):
    """The views are offered once: below in a narrow window, and above again in a wide one."""
    for width, view, part in (360, "Neighbour", "Play Round"), (1000, "Grids", "Open Grid"):
        wait_for("the bar to slide", lambda: takes_width(desktop, width))
        desktop.click(view, "page tab")
        desktop.find(part)
        assert sum(node.getRoleName() == "page tab" for node in desktop.walk()) == 5


run_tests(
    (by_mouse,),
    (menus,),
    (narrow,),
    (by_keyboard,),
    (from_the_command_line, GRIDS / "tour-moves.txt"),
    (chess_by_mouse, UNPLAYED),
    (chess_by_keyboard, UNPLAYED),
    (promoting, UNPLAYED),
    (saving_into_a_collection, UNPLAYED),
    (killed_in_mid_game, UNPLAYED),
    (after_an_upgrade,),
)
