"""Deals Dou Dizhu by the manual's steps: "Streams" and "Dou Dizhu" in docs/generators.md.

python3 deal.py BOMBS SEED... prints each deal as a line of JSON. Seeds are in canonical form.
"""

import hashlib
import json
import struct
import sys
from math import comb, factorial

RANKS = "3456789TJQKA2"
DECK = [rank + suit for rank in RANKS for suit in "DCHS"] + ["B", "R"]
WORD = 2**32 - 1


def rotate(word, by):
    return (word << by | word >> 32 - by) & WORD


class Stream:
    def __init__(self, *parts):
        self.state = struct.unpack(">4I", hashlib.sha256("\n".join(parts).encode()).digest()[:16])

    def output(self):
        """xoshiro128**"""
        a, b, c, d = self.state
        self.state = (a ^ d ^ b, b ^ c ^ a, c ^ a ^ (b << 9 & WORD), rotate(d ^ b, 11))
        return rotate(b * 5 & WORD, 7) * 9 & WORD

    def below(self, n):
        while n > 1:
            number = self.output() >> 32 - (n - 1).bit_length()
            if number < n:
                return number
        return 0

    def shuffled(self, items):
        items = list(items)
        for i in range(len(items) - 1, 0, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]
        return items


def w(s):
    return factorial(4) * factorial(17) // (factorial(s) * factorial(17 - 4 * s))


def draw_sharing(stream, k):
    sharings = [(a, b, c) for a in range(5) for b in range(5) for c in range(5) if a + b + c == k]
    weights = [w(a) * w(b) * w(c) for a, b, c in sharings]
    ticket = total = sum(weights)
    m = total.bit_length()
    while ticket >= total:
        joined = b"".join(stream.output().to_bytes(4, "big") for _ in range((m + 31) // 32))
        ticket = int.from_bytes(joined, "big") % 2**m
    return next(sharing for i, sharing in enumerate(sharings) if sum(weights[: i + 1]) > ticket)


def deal(seed, k):
    stream = Stream("doudizhu", "1", seed, "deal")
    for _ in range(256):
        sharing = draw_sharing(stream, k)
        ranks = iter(stream.shuffled(RANKS))
        bombs = [[next(ranks) for _ in range(share)] for share in sharing]
        hands = [[card for card in DECK if card[0] in own] for own in bombs]
        rest = stream.shuffled(card for card in DECK if not any(card in hand for hand in hands))
        for hand in hands:
            while len(hand) < 17:
                hand.append(rest.pop(0))
        n = sum([card[0] for card in hand].count(rank) == 4 for hand in hands for rank in RANKS)
        if stream.below(comb(n, k)) == 0:
            break
    return {"hands": [sorted(hand, key=DECK.index) for hand in hands], "kitty": sorted(rest, key=DECK.index)}


if __name__ == "__main__":
    for seed in sys.argv[2:]:
        print(json.dumps(deal(seed, int(sys.argv[1]))))
