"""Run the tests: `python tests/run.py [--quick] [pytest's arguments]`.

It keeps an environment of its own in .venv, and finds or installs Chromium. With --prepare it
stops after that. With --quick it runs only the tests that need no browser.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
REQUIREMENTS = ROOT / "tests" / "requirements.txt"
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def succeeds(*command):
    return subprocess.run(list(map(str, command)), cwd=ROOT).returncode == 0


def prepare_environment():
    installed = ENVIRONMENT / "requirements.txt"
    if PYTHON.exists() and installed.exists() and installed.read_text() == REQUIREMENTS.read_text():
        return
    print(f"Installing the test tools into {ENVIRONMENT}", flush=True)
    if not succeeds(sys.executable, "-m", "venv", ENVIRONMENT):
        sys.exit("Python could not make an environment. On Debian, install python3-venv.")
    quietly = ["--quiet", "--disable-pip-version-check", "--no-compile"]
    if not succeeds(PYTHON, "-m", "pip", "install", *quietly, "--requirement", REQUIREMENTS):
        sys.exit("pip could not install the test tools. Check that it reaches its registry.")
    shutil.copy(REQUIREMENTS, installed)


def prepare_browser():
    from tests.browser.support.hosting import installed_chromium

    if installed_chromium():
        return
    print("No Chromium or Chrome was found: installing one", flush=True)
    can_use_apt = shutil.which("apt-get") and os.geteuid() == 0
    if can_use_apt and succeeds("apt-get", "update", "-qq"):
        succeeds("apt-get", "install", "-qq", "--yes", "--no-install-recommends", "chromium")
    if not installed_chromium() and not succeeds(PYTHON, "-m", "playwright", "install", "chromium"):
        sys.exit("Install Chromium or Chrome, or set GLOAMING_BROWSER to the path of one.")


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036 (an older Python should get this message)
        sys.exit("The tests need Python 3.11 or newer.")
    sys.path[:0] = [str(ROOT / "py"), str(ROOT)]
    from sitebuild import BuildError, site

    prepare_environment()
    if "--quick" in arguments:
        arguments = ["--ignore=tests/browser", *(word for word in arguments if word != "--quick")]
    else:
        prepare_browser()
    if arguments == ["--prepare"]:
        return 0
    try:
        site.assemble(site.read_sources())  # fills the build's cache once, not in every worker
    except BuildError as error:
        sys.exit(str(error))
    parallel = ["--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal"]
    return subprocess.run([PYTHON, "-m", "pytest", *parallel, *arguments], cwd=ROOT).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
