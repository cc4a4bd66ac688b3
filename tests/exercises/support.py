"""Running quadrille-cli for the tests of exercises, in the sandbox wherever this machine has one."""

import json
import subprocess

from sandbox import HAS_SANDBOX

SANDBOX = [] if HAS_SANDBOX else ["--no-sandbox"]


def run(*words, **options):
    return subprocess.run(["quadrille-cli", *map(str, words)], capture_output=True, text=True, **options)


def grade(*words, **options):
    """The lines of JSON, after checking that the exit status agrees with them."""
    done = run("grade", *words, "--json", *SANDBOX, **options)
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == (0 if all(result["pass"] for result in results) else 1), done
    return results
