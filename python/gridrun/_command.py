"""The `gridrun` command."""

import os
import signal
import sys
import traceback

from . import _native


def main() -> int:
    """Run the command with `sys.argv`, and return its exit code."""
    arguments = sys.argv[1:]
    if not _is_own_process():
        import subprocess

        plain = {**os.environ, "PYTHONINSPECT": ""}
        return subprocess.call([sys.executable, "-m", "gridrun", *arguments], env=plain)
    _undo_pythons_signals()
    return _native.run_command(["gridrun", *arguments])


def _is_own_process() -> bool:
    """Whether Python was started for this command, and not for a notebook that says `%run -m gridrun`.

    The judge changes the limits of its process and ends its children, so it must not share one.
    """
    modules = [frame.f_globals.get("__name__") for frame, _ in traceback.walk_stack(sys._getframe())]
    callers = [module for module in modules if module not in (__name__, "runpy")]
    return len(callers) == 1 and not sys.flags.inspect


def _undo_pythons_signals() -> None:
    """Python catches the first and ignores the second, which judged programs would inherit."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(signal, "SIGXFSZ"):
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
