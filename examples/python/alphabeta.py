"""Alpha-beta on nested lists: python3 alphabeta.py '[[3,12,8],[2,4,6]]' | treeviz check -"""

from __future__ import annotations

import json
import sys
from math import inf

import tracer


def alphabeta(node: list | float, turn: str, alpha: float, beta: float, child: int = 0) -> float:
    children = node if isinstance(node, list) else []
    tracer.enter(child, turn, len(children), alpha=alpha, beta=beta)
    if not isinstance(node, list):
        return tracer.leave(node)
    best = -inf if turn == "max" else inf
    for number, subtree in enumerate(children, start=1):
        if turn == "max":
            best = max(best, alphabeta(subtree, "min", alpha, beta, number))
            alpha = max(alpha, best)
        else:
            best = min(best, alphabeta(subtree, "max", alpha, beta, number))
            beta = min(beta, best)
        if alpha >= beta:
            break
    return tracer.leave(best)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    tracer.start()
    alphabeta(json.loads(sys.argv[1]), "max", -inf, inf)
