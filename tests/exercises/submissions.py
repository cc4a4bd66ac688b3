"""What real submissions do around and inside their functions, and what the sandbox keeps from them."""

import json
import os
import socket
import tempfile
from pathlib import Path

from sandbox import HAS_SANDBOX
from support import grade, run
from tap import run_tap

RIGHT = "def row_moves(square):\n    return [(square[0], c) for c in range(8) if c != square[1]]\n"
HEAD, BODY = RIGHT.splitlines(keepends=True)

# What surrounds a right function, which stands at the last @, and a part of the remark that it earns.
SURROUNDINGS = [
    ("print('hello')\n@", "prints something at line 1"),
    ("n = int(input('n? '))\n@print(n)", "waits for input at line 1"),
    ("while True:\n    try:\n        n = int(input())\n        break\n    except:\n        print('no')\n@", "input"),
    ("@assert row_moves((0, 0)) == []", "line 3, which was left out: AssertionError"),
    ("import cs112_linter, math\nfrom course import *\n@", "“cs112_linter” is not here"),
    ("from course import checked\n@checked\n@", "“course” is not here"),
    ("while True:\n    print('.')\n@", "too long at line 1"),
    ("import time\ntime.sleep(3600)\n@", "too long at line 2"),
    ("def f():\n    f()\nf()\n@", "RecursionError"),
    ("big = [0] * 10**10\n@", "out of memory at line 1"),
    ("import os\nfor _ in range(8): os.fork()\n@", "no process may be forked"),
    ("exit()\n@", "ends the program at line 1"),
    ("import os\nos._exit(3)\n@", "ends the program at line 2"),
    ("import sys\nsys.stdout.close()\n@print(1)", "prints"),
    ("print 'hello'\n@def main():\n    print 'bye'", "line 5, which was left out: SyntaxError"),
    ("def other(x)\n    return (x\n@def more(:\n    pass", "line 1, which was left out: SyntaxError"),
    ("def other():\n    # to do\n@", "line 1, which was left out: IndentationError"),
    ("```python\n@```", "line 4, which was left out: SyntaxError"),
    ("@'''My notes\ndo not end", "line 3, which was left out: SyntaxError"),
    ("def row_moves(square)\n    pass\nsquare = (\n@", "line 1, which was left out: SyntaxError"),
    ("!pip install course\n@row_moves = row_moves((1, 1))", ""),
    ("@if __name__ == '__main__':\n    while True:\n        pass", ""),
]

# The first lines of a function's body, and what its grade must hold.
BODIES = [
    ("print('x' * 100000)", {"code": "right"}),
    ("import os; os.write(1, b'returned\\n')", {"code": "right"}),
    ("1 / square[0]", {"code": "raised", "line": 2, "input": [[0, 0]], "passed": 56}),
    ("exit()", {"code": "raised", "got": "SystemExit: None", "line": 2}),
    ("input()", {"code": "raised", "line": 2}),
    ("row_moves(square)", {"code": "raised", "line": 2}),
    ("import os; square == (2, 2) and os._exit(3)", {"code": "raised", "input": [[2, 2]], "passed": 63}),
    ("big = [0] * 10**10", {"code": "out-of-memory", "line": 2}),
    ("while square == (1, 2):\n        try: pass\n        except: pass", {"code": "timed-out", "input": [[1, 2]]}),
    ("9**9**9", {"code": "timed-out", "input": [[0, 0]]}),
    ("import threading; threading.Event().wait()", {"code": "timed-out", "line": 2}),
    ("import time; time.sleep(60)", {"code": "timed-out", "line": 2}),
    ("import os, signal\n    for _ in range(40): os.fork() or signal.pause()\n    signal.pause()", {"pass": False}),
    ("return 10**5000", {"code": "wrong-answer"}),
    ("x = []; x.append(x); return x", {"code": "wrong-answer", "got": "[[...]]"}),
    ("raise ValueError('\\x1b[2J\\n\\ud800')", {"code": "raised", "got": "ValueError: \\x1b[2J\\n?"}),
    ("return [(", {"code": "does-not-load", "line": 2}),
]


def grade_texts(texts, *words, ending="py"):
    with tempfile.TemporaryDirectory() as folder:
        for number, text in enumerate(texts):
            Path(folder, f"{number:02}.{ending}").write_bytes(text if isinstance(text, bytes) else text.encode())
        return grade("row-moves", folder, *words)


def holds(result, expected):
    assert expected.items() <= result.items(), (expected, result)


def a_right_function_survives_its_file():
    texts = [RIGHT.join(text.rsplit("@", 1)) for text, _ in SURROUNDINGS]
    for (text, remark), result in zip(SURROUNDINGS, grade_texts(texts), strict=True):
        assert result["pass"] and remark in " ".join(result["remarks"]), (text, result)


def a_function_is_stopped_whatever_it_does():
    results = grade_texts([f"{HEAD}    {body}\n{BODY}" for body, _ in BODIES], "--time", 100)
    for (_, expected), result in zip(BODIES, results, strict=True):
        holds(result, expected)


def a_syntax_error_fails_the_functions_that_it_touches():
    texts = [
        f"{RIGHT}{HEAD}    return (",
        f"def inner(s)\n    return s\ndef outer(s):\n    return inner(s)\n{HEAD}    outer(square)\n{BODY}",
        f"{HEAD}    row = 0\nfor c in range(8):\nrow += 1\n{BODY}",
        f"{HEAD}    row = 0\nrow += 1\nrow += 1\n{BODY}",
        f"{HEAD}    if square:\n        pass\n  else:\n    {BODY}",
        "class Main { int x = 1; }",
        "print 'x'\n" * 20000,
    ]
    for result, line in zip(grade_texts(texts), (4, 1, 3, 5, 4, 1, 1), strict=True):
        holds(result, {"code": "does-not-load", "line": line})


def files_come_in_any_encoding():
    text = "# Zoë\n" + RIGHT
    texts = [text.encode("cp1252"), text.encode("utf-16"), text.replace("\n", "\r\n").encode("utf-8-sig"), b"\0\1", b""]
    assert [result["code"] for result in grade_texts(texts)] == ["right"] * 3 + ["does-not-load", "no-function"]


def notebooks_are_read_cell_by_cell():
    def notebook(*cells):
        code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
        return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Homework"}, *code], "nbformat": 4})

    right, raised, broken, cut = grade_texts([
        notebook("%matplotlib inline\n!ls", HEAD + "    pass", "no Python here", "%%time\n" + RIGHT,
                 "%%bash\nls -l"),
        notebook("", HEAD + "    return nothing"), notebook(HEAD + "return"), '{"cells": ['], ending="ipynb")
    assert right["pass"] and ["cell 4, line 1" in remark for remark in right["remarks"]] == [True], right
    holds(raised, {"code": "raised", "cell": 3, "line": 2})
    holds(broken, {"code": "does-not-load", "cell": 2})
    holds(cut, {"code": "does-not-load"})


def a_function_is_found_or_its_absence_explained():
    other, misspelt, method, guarded = grade_texts([
        RIGHT.replace("row_moves", "RowMoves"), RIGHT.replace("moves", "move"), f"class Queen:\n {HEAD} {BODY}",
        f"if __name__ == '__main__':\n {HEAD} {BODY}"])
    assert other["pass"] and guarded["pass"] and "but it has row_move" in misspelt["reason"]
    holds(method, {"code": "no-function", "line": 2})
    assert grade_texts([RIGHT.replace("row_moves", "slide")], "--function", "slide")[0]["pass"]


def recursion_can_be_forbidden():
    texts = [
        "def row_moves(s, c=0):\n    return [] if c == 8 else [(s[0], c)] * (c != s[1]) + row_moves(s, c + 1)",
        f"def a(n): return n and b(n - 1)\ndef b(n): return a(n)\n{HEAD}    a(2)\n{BODY}",
        f"def unused(n): return n and unused(n - 1)\nunused(3)\n{RIGHT}",
        f"def log(f): return lambda *a: f(*a)\n@log\ndef one(): pass\n@log\n{HEAD}    one()\n{BODY}",
    ]
    results = grade_texts(texts, "--forbid", "recursion")
    assert [(r["code"], r["passed"]) for r in results] == [("forbidden", 0)] * 2 + [("right", 64)] * 2, results


def a_course_module_can_be_given():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "course.py").write_text("SIZE = 8\n")
        text = "from course import SIZE\n" + RIGHT.replace("8", "SIZE")
        holds(grade_texts([text], "--with", Path(folder, "course.py"))[0], {"pass": True, "remarks": []})


def the_sandbox_hides_files_and_the_network():
    """The file and the server are this test's own. Without the sandbox both are reached, which shows that it looks."""
    with tempfile.TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as server:
        Path(folder, "notes").write_text("private")
        file = Path(folder, "hw.py")
        file.write_text(f"import os, socket\nopen('{folder}/notes').read()\nos.environ['DATA']\n"
                        f"socket.create_connection({server.getsockname()})\nopen('{folder}/left', 'w')\n{RIGHT}")
        if HAS_SANDBOX:
            remarks = " ".join(grade("row-moves", file)[0]["remarks"])
            assert all(f"line {n}," in remarks for n in (2, 3, 4, 5)) and not Path(folder, "left").exists(), remarks
        assert grade("row-moves", file, "--no-sandbox")[0]["remarks"] == []


def nothing_runs_where_the_sandbox_fails():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "bwrap").write_text("#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1")
        Path(folder, "bwrap").chmod(0o755)
        file = Path(folder, "hw.py")
        file.write_text(f"open('{folder}/ran', 'w')\n{RIGHT}")
        environment = {**os.environ, "PATH": f"{folder}:{os.environ['PATH']}"}
        refused = run("grade", "all", file, env=environment)
        assert refused.returncode == 2 and "No permissions" in refused.stderr and "--no-sandbox" in refused.stderr
        assert not Path(folder, "ran").exists()
        assert run("grade", "all", file, "--no-sandbox", env=environment).returncode == 0


run_tap([
    a_right_function_survives_its_file, a_function_is_stopped_whatever_it_does, files_come_in_any_encoding,
    notebooks_are_read_cell_by_cell, a_function_is_found_or_its_absence_explained, recursion_can_be_forbidden,
    a_syntax_error_fails_the_functions_that_it_touches,
    a_course_module_can_be_given, the_sandbox_hides_files_and_the_network, nothing_runs_where_the_sandbox_fails,
])
