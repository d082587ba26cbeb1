"""A Dalmuti bot that sheds whole sets, worst first, and saves its Jesters.

Try it: dalmuti tournament "python3 bot.py" easy medium
"""

import json
import sys

JESTER = 13


def worth(move, view):
    hand = view["hand"]
    cards = move.get("cards", [])
    if move["type"] == "revolution":
        return -1 if view["order"].index(view["me"]) < 2 else 1
    if move["type"] == "tax":  # Give high numbers of which we hold few.
        return sum(card - 3 * hand.count(card) for card in cards if card != JESTER)
    if not cards:  # Pass, or keep quiet.
        return 0
    if len(cards) == len(hand):
        return 100
    is_whole_set = len(cards) == hand.count(cards[0]) and JESTER not in cards
    return cards[0] if is_whole_set else cards[0] - 20


for line in sys.stdin:
    view = json.loads(line)
    best = max(view["legalMoves"], key=lambda move: worth(move, view))
    # Standard output is for answers: print anything else with file=sys.stderr.
    print(json.dumps(best), flush=True)
