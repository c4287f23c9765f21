import inspect
import warnings


class TooLargeError(MemoryError, ValueError):
    """A map has too many cells, or a rescue too many people: a limit, and also bad input."""


def warn(message: str) -> None:
    """At the line that called the package, however deep in it the doubt arose."""
    frame, level = inspect.currentframe(), 1
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, stacklevel=level)
