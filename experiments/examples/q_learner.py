#!/usr/bin/env python3
"""A tabular Q-learner that plays through arguarena's protocol for outside agents."""

import json
import random
import sys
from collections import defaultdict
from typing import Any

ALPHA, GAMMA, EPSILON = 0.3, 0.9, 0.1

Move = tuple[str, str]
Key = tuple[str, frozenset[Move], Move, Move]  # Topic, moves played, last move, next move.


def as_move(move: dict[str, str]) -> Move:
    return move.get("kind", ""), move.get("argument") or move["statement"]


class Learner:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.values: dict[Key, float] = defaultdict(float)
        self.topic = ""
        self.training = False
        self.played: list[Move] = []
        self.waiting: dict[str, Key] = {}  # Each seat's last choice, until its value is known.

    def start(self, message: dict[str, Any]) -> None:
        self.topic = message["topic"]
        self.training = message["phase"] == "training"
        self.played = []
        self.waiting = {}

    def revise(self, player: str, target: float) -> None:
        if self.training and player in self.waiting:
            key = self.waiting[player]
            self.values[key] += ALPHA * (target - self.values[key])

    def choose(self, message: dict[str, Any]) -> int:
        self.played += map(as_move, message["played"])
        state = self.topic, frozenset(self.played), self.played[-1]
        keys = [(*state, as_move(move)) for move in message["legal"]]
        values = [self.values.get(key, 0.0) for key in keys]
        best = max(values)
        self.revise(message["player"], GAMMA * best)
        explores = self.training and self.random.random() < EPSILON
        places = [place for place, value in enumerate(values) if explores or value == best]
        choice = self.random.choice(places)
        self.waiting[message["player"]] = keys[choice]
        return choice


def main() -> None:
    learner = Learner(json.loads(sys.stdin.readline())["seed"])
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            learner.start(message)
        elif message["type"] == "turn":
            print(json.dumps({"choice": learner.choose(message)}), flush=True)
        elif message["type"] == "end":
            for player, reward in message["rewards"].items():
                learner.revise(player, reward)


if __name__ == "__main__":
    main()
