"""Where tests get a browser. Run as a module, it installs Debian's Chromium if there is none."""

import os
import shutil
import subprocess
import sys

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
ADVICE = "The web table's tests need Chromium or Chrome. Put it on PATH, or name the program in CHROMIUM."


def chromium_path():
    return next(filter(None, map(shutil.which, (os.environ.get("CHROMIUM", ""), *NAMES))), None)


def _install():
    if not shutil.which("apt-get"):
        return
    print("Installing Chromium with apt-get", flush=True)
    apt = [*([] if os.geteuid() == 0 else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if shutil.which(apt[0]):
        subprocess.run([*apt, "update"], check=False)
        install = [*apt, "install", "--yes", "--no-install-recommends", "chromium"]
        subprocess.run(install, check=False, stdout=subprocess.DEVNULL)


if __name__ == "__main__":
    if not chromium_path():
        _install()
    print(f"Browser for the tests: {chromium_path() or sys.exit(ADVICE)}")
