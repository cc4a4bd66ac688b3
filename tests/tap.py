"""Runs the tests of a Python script, and prints their results as TAP for Meson."""

import traceback


def run_tap(tests, run=lambda test: test()):
    """Each test is a function, which `run` calls. One that raises has failed."""
    print(f"1..{len(tests)}", flush=True)
    for number, test in enumerate(tests, 1):
        try:
            run(test)
            print(f"ok {number} {test.__name__}", flush=True)
        except Exception:
            traceback.print_exc()
            print(f"not ok {number} {test.__name__}", flush=True)
