from . import _native


def solve(text: str | bytes, problem: str | int | None = None) -> str:
    """What `gridrun solve` prints for a contest input, line ends included.

    `problem` is a name such as `"3055"` or `"flood"`. Without one, it is told from the input.

    >>> solve("1 3\\nS.D\\n", problem="3055")
    '2\\n'
    """
    if not isinstance(text, str | bytes):
        raise TypeError(f"the input is a str or bytes, not {type(text).__name__}")
    data = text.encode() if isinstance(text, str) else text
    return _native.solve(data, None if problem is None else str(problem))
