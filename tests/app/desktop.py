"""A private desktop on which a program is used from outside, as a person would use it.

Widgets are found through the accessibility bus, and pressed with a real pointer and keyboard.
libatspi connects only once, so a Python process can have one Desktop. Without its own main loop it
caches nothing, so clearCache() is not needed; and that call can recurse until the stack is full.
"""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from gi.repository import GLib

T = TypeVar("T")
Node = Any  # an Atspi.Accessible

# Without a service directory the bus starts no portals.
BUS_CONFIGURATION = """<busconfig>
  <type>session</type>
  <listen>unix:dir={home}</listen>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>"""


def wait_for(what: str, probe: Callable[[], T | None], seconds: float = 30) -> T:
    """Returns the first true value of `probe`."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if value := probe():
                return value
        except GLib.Error:  # a widget went away while it was being looked at
            pass
        time.sleep(0.05)
    raise TimeoutError(f"gave up waiting for {what}")


def run(*words: object) -> str:
    return subprocess.check_output([str(word) for word in words], text=True, timeout=60).strip()


class Desktop:
    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="quadrille-", ignore_cleanup_errors=True)
        self._processes: list[subprocess.Popen[str]] = []
        self.home = Path(self._folder.name)

    def __enter__(self) -> Desktop:
        try:
            self._start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        for process in reversed(self._processes):
            self.stop(process)
        self._folder.cleanup()

    def _start(self) -> None:
        for name in ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "GTK_A11Y", "XDG_DATA_HOME"):
            os.environ.pop(name, None)
        os.environ.update(
            GDK_BACKEND="x11", GDK_DEBUG="gl-disable", GSK_RENDERER="cairo", GIO_USE_VFS="local",
            GSETTINGS_BACKEND="memory", LC_ALL="C.UTF-8", HOME=str(self.home),
            XDG_RUNTIME_DIR=str(self.home),
        )
        os.environ["DISPLAY"] = ":" + self._first_line(
            "Xvfb", "-screen", "0", "1280x1024x24", "-nolisten", "tcp", "-noreset", "-displayfd", "1"
        )
        configuration = self.home / "bus.conf"
        configuration.write_text(BUS_CONFIGURATION.format(home=self.home))
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = self._first_line(
            "dbus-daemon", "--nofork", "--print-address", "--config-file", str(configuration)
        )
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.launch("/usr/libexec/at-spi-bus-launcher", "--launch-immediately", **quiet)
        run("gdbus", "wait", "--session", "--timeout", "30", "org.a11y.Bus")
        self.launch("openbox", **quiet)

        import pyatspi  # it reads the environment when it is imported

        self._atspi = pyatspi
        self._root = pyatspi.Registry.getDesktop(0)
        len(self._root)  # starts the registry

    def _first_line(self, *words: str) -> str:
        output = self.launch(*words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL).stdout
        line = output.readline().strip() if output else ""
        if not line:
            raise RuntimeError(f"{words[0]} did not start")
        return line

    def launch(self, *words: str, **options: Any) -> subprocess.Popen[str]:
        self._processes.append(subprocess.Popen(words, start_new_session=True, text=True, **options))
        return self._processes[-1]

    def stop(self, process: subprocess.Popen[str]) -> None:
        """Ends a process that `launch` started, with the group that it leads."""
        for ending in (signal.SIGTERM, signal.SIGKILL):
            if process.poll() is None:
                os.killpg(process.pid, ending)
                try:
                    process.wait(5)
                except subprocess.TimeoutExpired:
                    pass

    def start_program(self, *files: Path) -> None:
        """Starts the program that the script was given."""
        # GTK's file chooser leaks. The tests from inside the process, which do not open it, look for leaks.
        environment = {**os.environ, "G_DEBUG": "fatal-warnings", "ASAN_OPTIONS": "detect_leaks=0"}
        self.program = self.launch(sys.argv[1], *map(str, files), env=environment)
        wait_for("the window", lambda: self.title() == "Quadrille")

    def kill_program(self) -> None:
        self.program.kill()
        self.program.wait()
        wait_for("the window to go", lambda: self.title() != "Quadrille")

    def walk(self, node: Node = None) -> Iterator[Node]:
        for child in self._root if node is None else node:
            if child is not None:
                yield child
                yield from self.walk(child)

    def _box(self, node: Node) -> Any:
        return node.queryComponent().getExtents(self._atspi.WINDOW_COORDS)

    def find(self, name: str, role: str | None = None) -> Node:
        """The widget of that name, once it has a place on the screen."""
        def probe() -> list[Node]:
            return [
                node for node in self.walk()
                if node.name == name and role in (None, node.getRoleName()) and self._box(node).width > 0
            ]
        return wait_for(f"“{name}”", probe)[0]

    def read(self, text: str) -> str:
        """The first label that contains `text`, once there is one."""
        def probe() -> str | None:
            labels = (node.name for node in self.walk() if node.getRoleName() == "label")
            return next((label for label in labels if text in label), None)
        return wait_for(f"a label with “{text}”", probe)

    def description(self, name: str) -> str:
        return self.find(name).description

    def _focused(self) -> list[Node]:
        return [node for node in self.walk() if node.getState().contains(self._atspi.STATE_FOCUSED)]

    def has_focus(self, name: str) -> bool:
        return any(node.name == name for node in self._focused())

    def move_focus(self, key: str) -> None:
        """Presses a key such as Tab, and waits until another widget has the focus."""
        before = wait_for("the focus", self._focused)
        self.press(key)
        wait_for("the focus to move", lambda: self._focused() not in ([], before))

    def edge_of(self, node: Node) -> str | None:
        """Whether a widget is nearer the "top" or the "bottom"; None unless all of it is in the window."""
        box, window = self._box(node), self._box(self.find("Quadrille", "frame"))
        if box.height <= 0 or box.y < 0 or box.y + box.height > window.height:
            return None
        return "top" if box.y < window.height // 2 else "bottom"

    def point(self, name: str, role: str | None = None) -> None:
        box = self._box(self.find(name, role))
        window = wait_for("a window", lambda: self._ask("getactivewindow"))
        run("xdotool", "mousemove", "--window", window, box.x + box.width // 2, box.y + box.height // 2)

    def click(self, name: str, role: str | None = None) -> None:
        self.point(name, role)
        run("xdotool", "click", 1)

    def drag(self, source: str, target: str) -> None:
        self.point(source)
        run("xdotool", "mousedown", 1, "mousemove_relative", 4, 4, "mousemove_relative", 4, 4)
        self.point(target)
        run("xdotool", "mouseup", 1)

    def press(self, *keys: str) -> None:
        run("xdotool", "key", *keys)

    def type(self, text: str) -> None:
        run("xdotool", "type", text)

    def _ask(self, *words: str) -> str:
        return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout.strip()

    def title(self) -> str:
        return self._ask("getactivewindow", "getwindowname")

    def _typed_texts(self) -> list[str]:
        texts = [node.queryText() for node in self.walk() if node.getRoleName() == "text"]
        return [text.getText(0, text.characterCount) for text in texts]

    def choose_file(self, title: str, path: Path) -> None:
        """Answers GTK's file chooser, which ignores a Return that comes too early."""
        wait_for(title, lambda: self.title() == title)
        self.press("ctrl+l", "ctrl+a")
        self.type(str(path))
        wait_for("the path", lambda: str(path) in self._typed_texts())
        for _ in range(10):
            self.press("Return")
            try:
                wait_for("the window", lambda: self.title() not in (title, ""), 3)
                return
            except TimeoutError:
                pass
        raise TimeoutError(f"{title} stayed open")

    def resize(self, width: int, height: int) -> None:
        run("xdotool", "getactivewindow", "windowsize", width, height)

    def screenshot(self, path: Path) -> None:
        """Waits until two in a row are the same, so that transitions have ended. Needs ImageMagick."""
        def take() -> str:
            run("import", "-window", self._ask("getactivewindow"), path)
            return run("identify", "-format", "%#", path)
        wait_for("the window to stand still", lambda: take() == take())


def run_tests(*tests: tuple[Any, ...]) -> None:
    """Each is a function and the files to open. Each gets a program of its own, which must quit."""
    from tap import run_tap  # on the path of the tests only; the benchmark uses this file too

    files = {test: paths for test, *paths in tests}

    def run_one(test: Callable[[Desktop], None]) -> None:
        shutil.rmtree(desktop.home / ".local" / "share" / "quadrille", ignore_errors=True)
        try:
            desktop.start_program(*files[test])
            test(desktop)
            wait_for("the window", lambda: desktop.title() == "Quadrille")
            desktop.press("ctrl+q")
            assert desktop.program.wait(30) == 0
        finally:
            desktop.kill_program()

    with Desktop() as desktop:
        run_tap(list(files), run_one)
