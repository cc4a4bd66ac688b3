"""Runs every example of quadrille-cli in the manual, a page at a time, and checks the output that it shows.

An example is a block of commands, or a transcript in which they follow “$ ”. “…” stands for lines left out.
"""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from sandbox import HAS_SANDBOX
from tap import run_tap

TOP = Path(__file__).resolve().parents[2]
PROGRAM = shutil.which("quadrille-cli")
BOT = TOP / "resources/bots/five_lines.py"

# Less work than the manual asks for, and what its reader would do by hand.
CHANGES = {
    "count 18": "count 9",
    "count 22": "count 9",
    "--games 100": "--games 2 --time 100000",
    "--games 20 --time 200": "--games 2 --time 100000",
    "--games 60 --time 100": "--games 2 --time 2",
    "--level bot:mine.py": "--level bot:mine.py --time 100000",
    "R R . .\n6\n": "R R . .\n",  # a random move
    "# a starter file; now write the function": "&& cp class/ann.py hw8.py",
    "$ quadrille-cli neighbour": "$ printf 'r\\nk\\nr\\n' | quadrille-cli neighbour",
    "left)? r\n": "left)?\n",
    "/autograder/": "autograder/",
    "docs/examples/": f"{TOP}/docs/examples/",
    "all:\n\t@": "",
}

ROWS_ONLY = """def isLatinSquare(a):
    return all(len(row) == len(set(row)) == len(a) and set(row) == set(a[0]) for row in a)
"""
FILES = {
    "a.csv": "1,2\n3,4\n",
    "b.csv": "0,1\n1,0\n",
    "plan.csv": "1,2\n2,1\n",
    "class/ann.txt": "2 1\n4 3\n",
    "class/ann.py": ROWS_ONLY,
    "hw8.py": ROWS_ONLY,
    "autograder/submission/hw8.py": ROWS_ONLY,
    "autograder/results/results.json": "",
    "entries/ann/bot.py": BOT.read_text(),
    "entries/bob/bot.py": BOT.read_text(),
    "games.pdn": "1. 11-15 24-19 *\n",
    "games.ggf": "(;GM[Othello]TY[8]BO[8 ---------------------------O*------*O--------------------------- *]B[f5];)\n",
    "match.mat": (TOP / "tests/data/games/opening.mat").read_text(),
    # Status 1 is a “no”, and 141 a pipe that was closed. A pipeline would hide any other.
    "bin/quadrille-cli": f"""#!/bin/sh
case "{HAS_SANDBOX} $*" in *--no-sandbox*) ;; False*bot:*|'False grade'*) set -- "$@" --no-sandbox; esac
'{PROGRAM}' "$@"
status=$?
case $status in 0|1|141) ;; *) echo "$status: $*" >> "$HOME/failures"; esac
exit $status
""",
}


def run_example(block, folder):
    for old, new in CHANGES.items():
        block = block.replace(old, new)
    lines = block.replace("\\\n", " ").splitlines()
    is_transcript = block.startswith("$ ")
    script = "\n".join(line[2:] for line in lines if line.startswith("$ ")) if is_transcript else block
    environment = {**os.environ, "PATH": f"{folder}/bin:{os.environ['PATH']}:/usr/games", "HOME": str(folder),
                   "XDG_DATA_HOME": f"{folder}/data", "SLURM_ARRAY_TASK_ID": "1", "NO_COLOR": "1", "SHELL": "/bin/sh"}
    # Only a terminal gets text; a pipe gets JSON.
    done = subprocess.run(["script", "-qec", f"exec < /dev/null\n{script}", "/dev/null"], cwd=folder, env=environment,
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True, timeout=500)
    failures = folder / "failures"
    assert done.returncode <= 1 and not failures.exists(), (script, done.stdout[-2000:])

    rest = done.stdout
    for line in lines if is_transcript else []:
        if line != "…" and not line.startswith("$ "):
            assert line in rest, (line, done.stdout)
            rest = rest[rest.index(line) + len(line):]


def is_example(block):
    return re.search(r"quadrille-cli [a-z]", block) is not None


def list_blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def test_of(page):
    def test():
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            for file, text in FILES.items():
                (folder / file).parent.mkdir(parents=True, exist_ok=True)
                (folder / file).write_text(text)
            (folder / "bin/quadrille-cli").chmod(0o755)
            for language, block in list_blocks(page):
                if language == "python":
                    (folder / "mine.py").write_text(block)
                elif is_example(block):
                    run_example(block, folder)

    test.__name__ = str(page.relative_to(TOP))
    return test


run_tap([test_of(page) for page in sorted(TOP.glob("docs/**/*.md"))
         if any(is_example(block) for _, block in list_blocks(page))])
