"""Whether quadrille-cli can make its sandbox on this machine."""

import subprocess

HAS_SANDBOX = "--no-sandbox" not in subprocess.run(["quadrille-cli", "best", "fox", "--level", "bot:true"],
                                                   capture_output=True, text=True).stderr
