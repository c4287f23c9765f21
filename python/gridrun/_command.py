"""The `gridrun` command."""

import signal
import sys

from . import _native

# Python catches the first and ignores the second, which judged programs would inherit.
_SIGNALS_TO_RESET = ("SIGINT", "SIGXFSZ")


def main() -> int:
    """Run the command with `sys.argv`, and return its exit code."""
    arguments = sys.argv[1:]
    if not arguments:
        return _native.run_command(["gridrun"])
    if not _is_own_process(arguments):
        import subprocess

        return subprocess.call([sys.executable, "-m", "gridrun", *arguments])
    for name in _SIGNALS_TO_RESET:
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_DFL)
    return _native.run_command(["gridrun", *arguments])


def _is_own_process(arguments: list[str]) -> bool:
    """Whether Python was started for this command, and not for a notebook that says `%run -m gridrun`.

    The judge changes the limits of its process and ends its children, so it must not share one.
    """
    return sys.orig_argv[-len(arguments) :] == arguments and not sys.flags.inspect
