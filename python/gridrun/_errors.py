class TooLargeError(MemoryError, ValueError):
    """A map has too many cells, or a rescue too many people: a limit, and also bad input."""
