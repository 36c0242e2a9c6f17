"""Writes a search as a treeviz trace on standard output, for `treeviz check`."""

import json


def _write(**fields: object) -> None:
    # Flushed line by line, so that a crash loses nothing.
    print(json.dumps(fields), flush=True)


def start(**header: object) -> None:
    """Call once, first. Negamax passes view="mover"."""
    _write(format="treeviz-trace", version=1, **header)


def enter(child: int, turn: str, children: int, **more: object) -> None:
    """Call as a visit begins. child counts from 1, and is 0 for the root."""
    _write(event="enter", child=child, turn=turn, children=children, **more)


def leave(value: float) -> float:
    """Wrap every value that the search returns: `return leave(value)`."""
    _write(event="exit", value=value)
    return value
