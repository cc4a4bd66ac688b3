"""Installs a build outside the checkout, and uses the programs and the library. Prints TAP."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tap import run_tap

HERE = Path(__file__).resolve().parent
RELEASED = (HERE / "released.abi").read_text()

# Why, and a change to the released interface after which today's library must not match it.
BREAKS = [
    ("a call is gone", r"qd_multiply\b", "qd_divide"),
    ("a struct's member moved", r"offset-in-bits='32'(?=>\s*<var-decl name='column')",
     "offset-in-bits='16'"),
    ("a struct's size changed", r"(?<=name='QdError' size-in-bits=')\d+", "8192"),
    ("an enum's value changed", r"(?<=name='QD_FORMAT_CSV' value=')1", "9"),
    ("an enum's name is gone", r"(?=<enumerator name='QD_YES')",
     "<enumerator name='QD_MAYBE' value='2'/>"),
]

# The same for changes after which it must still match.
ADDITIONS = [
    ("a call is new",
     r"(?s)<elf-symbol name='qd_multiply'.*?>|"
     r"<function-decl name='qd_multiply'.*?</function-decl>", ""),
    ("an enum has a new last name", r"<enumerator name='QD_FORMAT_MARKDOWN'.*", ""),
]


def run(*words):
    result = subprocess.run(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert result.returncode == 0, result.stdout
    return result.stdout.strip()


def installed(pattern):
    (path,) = Path.cwd().rglob(pattern)
    return path


def build_and_run(source):
    flags = run("pkg-config", "--cflags", "--libs", "quadrille").split()
    run("cc", "-std=c17", "-Wall", "-Wundef", "-Werror", HERE / source, *flags)
    return run("./a.out")


def compare_with(baseline):
    """What abidiff holds against the library, or "" where it only adds to the baseline."""
    library = installed("libquadrille.so")
    assert ".debug_info" in run("readelf", "--sections", library), "abidiff would see no types"
    Path("baseline.abi").write_text(baseline)
    result = subprocess.run(
        ["abidiff", "--no-default-suppression", "--no-architecture", "--no-added-syms",
         "--exported-interfaces-only", "baseline.abi", library], capture_output=True, text=True)
    assert result.returncode in (0, 4, 12), result.stderr  # the others mean that it could not run
    return result.stdout if result.returncode != 0 else ""


def edit_baseline(pattern, replacement):
    baseline, count = re.subn(pattern, replacement, RELEASED)
    assert count > 0, pattern
    return baseline


def terminal():
    assert run(installed("bin/quadrille-cli"), "queens", "count", "8") == "92"


def window():
    assert run(installed("bin/quadrille"), "--version").split()[0] == "quadrille"


def example():
    assert build_and_run("example.c") == "2 appears twice in column 1"


def no_glib():
    linked = run("ldd", installed("libquadrille.so"))
    assert "libgmp" in linked
    assert "glib" not in linked + run("pkg-config", "--static", "--libs", "quadrille")


def only_the_headers_are_exported():
    headers = "".join(path.read_text() for path in Path.cwd().rglob("*.h"))
    declared = set(re.findall(r"^QD_API[^(]*\b(qd_\w+)\(", headers, re.M))
    exported = run("nm", "-D", "--defined-only", "-j", installed("libquadrille.so"))
    assert "qd_read" in declared and declared == set(exported.split())


def the_games_are_left_out():
    names = run("nm", "-j", installed("libquadrille.so")).split()
    assert "qd_read" in names
    assert not [name for name in names if re.match("qd_(game|record|chess)_", name)]


def constants_and_version():
    assert build_and_run("constants.c") == run("pkg-config", "--modversion", "quadrille")


def the_released_interface_is_kept():
    differences = compare_with(RELEASED)
    assert not differences, differences


def a_break_is_noticed():
    for why, *change in BREAKS:
        assert compare_with(edit_baseline(*change)), why


def an_addition_is_no_break():
    for why, *change in ADDITIONS:
        assert not compare_with(edit_baseline(*change)), why


with tempfile.TemporaryDirectory(prefix="quadrille-") as root:
    run("meson", "install", "-C", sys.argv[1], "--no-rebuild", "--destdir", root)
    os.chdir(root)
    os.environ.update(
        PKG_CONFIG_PATH=str(installed("quadrille.pc").parent), PKG_CONFIG_SYSROOT_DIR=root,
        PKG_CONFIG_ALLOW_SYSTEM_CFLAGS="1", PKG_CONFIG_ALLOW_SYSTEM_LIBS="1",
        LD_LIBRARY_PATH=str(installed("libquadrille.so").parent))
    run_tap([
        terminal, window, example, no_glib, only_the_headers_are_exported, the_games_are_left_out,
        constants_and_version, the_released_interface_is_kept, a_break_is_noticed,
        an_addition_is_no_break,
    ])
