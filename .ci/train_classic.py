"""Fit the networks of Classic Whist's expert, and write them to its weights.json.

DDS's values for the true deal are an unbiased sample of what each card is worth from one seat's
view, so a least-squares fit to them approaches a player who solves endless redeals. DDS never
chooses a card here, as the play would then tell of hidden cards in ways that real play does not.

It needs the `peers` extra. Run it from the root of the checkout, with any empty folder:

    python .ci/train_classic.py label FOLDER --seed 100000 --deals 1000 --player steady
    python .ci/train_classic.py fit FOLDER
    python .ci/train_classic.py label FOLDER --seed 200000 --deals 6000 --player network
    python .ci/train_classic.py fit FOLDER
"""

import argparse
import json
import sys
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.benchmarks.dds_peer import FRESH_TABLE, SAME_TABLE, dds_values
from whist_core import ClassicWhist
from whist_core.games.classic.features import Features
from whist_core.games.classic.network import SCALE, WEIGHTS
from whist_core.games.classic.whereabouts import Whereabouts
from whist_core.games.two_sided.players import CLOSE_TO_THE_LESSON, SidedPlayers
from whist_core.strategy.search.certainties import distinct, lowest_twin

PLAYERS = SidedPlayers.of("classic")
NETWORKS = ("leading", "following")
FIRST_LABELLED = (13, 11, 11, 12, 10, 11, 12, 11, 10, 11, 12)
"""By turns, the hand size at which a deal's labels start. Trick 1 costs four times all the rest."""
DEALS_A_FILE = 100
HELD_BACK = 10
"""One deal in so many is kept out of the fit, to judge it."""
HIDDEN_UNITS = (48, 16)
EPOCHS, BATCH, RATE, DECAY = 12, 256, 0.004, 0.15


def label(folder, first, deals, player):
    """Stores each free choice: its deal, the lesson's card, and each card's features and value."""
    folder.mkdir(parents=True, exist_ok=True)
    networks = stored_networks() if player == "network" else None
    for start in range(first, first + deals, DEALS_A_FILE):
        found = {name: [] for name in NETWORKS}
        for seed in range(start, start + DEALS_A_FILE):
            for name, choice in labelled_deal(seed, networks):
                found[name].append((seed, *choice))
        for name, choices in found.items():
            seeds, taught, rows, values = zip(*choices, strict=True)
            np.savez(
                folder / f"{name}-{start}",
                seeds=seeds,
                taught=taught,
                sizes=list(map(len, rows)),
                rows=np.concatenate(rows).astype(np.float16),
                values=np.concatenate(values).astype(np.int8),
            )


def labelled_deal(seed, networks):
    """Leads are few and matter most, so two more seats are asked what they would lead."""
    round_, rng, mode = ClassicWhist.new(seed=seed).round, Random(seed), FRESH_TABLE
    first = FIRST_LABELLED[seed % len(FIRST_LABELLED)]
    while (left := len(round_.hands[round_.to_act])) > (1 if first > 11 else 4):
        name = NETWORKS[bool(round_.trick)]
        for step in (2, 1, 0) if not round_.trick and 4 < left <= min(first, 11) else (0,):
            at = replace(round_, to_act=(round_.to_act + step) % 4)
            view = at.view(at.to_act)
            if len(cards := distinct(view)) == 1:
                move = cards[0]
                continue
            move = lowest_twin(view, PLAYERS.advice(view).card)
            features = Features(view, Whereabouts(view), move)
            rows = np.array([features.of(card) for card in cards], np.float32)
            if left <= first:
                values, mode = dds_values(at, mode), SAME_TABLE
                yield name, (cards.index(move), rows, [values[card] for card in cards])
            if networks:
                scores = forward(networks[name], rows)[-1][:, 0]
                scores[cards.index(move)] += CLOSE_TO_THE_LESSON
                move = cards[scores.argmax()]
        round_ = round_.play(rng.choice(cards) if rng.random() < 1 / 14 else move)


def stored_networks():
    stored = json.loads(WEIGHTS.read_bytes())
    return {name: [np.float32(layer).T / SCALE for layer in stored[name]] for name in NETWORKS}


def forward(layers, rows):
    """The input and each layer's output. A layer's last row is its biases."""
    outputs = [rows]
    for layer in layers:
        sums = outputs[-1] @ layer[:-1] + layer[-1]
        outputs.append(sums if layer is layers[-1] else np.maximum(sums, 0))
    return outputs


class Batch:
    """Some choices, with their cards' rows end to end."""

    def __init__(self, corpus, chosen):
        self.sizes, self.taught = corpus["sizes"][chosen], corpus["taught"][chosen]
        self.starts = np.cumsum(self.sizes) - self.sizes
        at = np.repeat(corpus["starts"][chosen] - self.starts, self.sizes)
        at += np.arange(len(at))
        self.rows, self.values = np.float32(corpus["rows"][at]), np.float32(corpus["values"][at])

    def by_choice(self, operation, figures):
        """For each card, the sum or maximum over all the cards of its choice."""
        return np.repeat(operation.reduceat(figures, self.starts), self.sizes)

    def gradients(self, layers):
        """Of the squared error in the differences between cards. Those near the best count most."""
        outputs = forward(layers, self.rows)
        scores = outputs[-1][:, 0]
        weights = 0.15 + np.exp((scores - self.by_choice(np.maximum, scores)) / 0.2)
        errors = scores - self.values
        errors -= self.by_choice(np.add, weights * errors) / self.by_choice(np.add, weights)
        slope, found = (weights * errors / len(self.sizes))[:, None], []
        for layer, given in zip(layers[::-1], outputs[-2::-1], strict=True):
            found.append(np.vstack([given.T @ slope, slope.sum(0)]))
            if layer is not layers[0]:
                slope = (slope @ layer[:-1].T) * (given > 0)
        return found[::-1]

    def given_away(self, layers):
        """The mean tricks that a choice loses: the network's, and the lesson's."""
        scores, taught = forward(layers, self.rows)[-1][:, 0], self.starts + self.taught
        scores[taught] += CLOSE_TO_THE_LESSON
        lost = self.by_choice(np.maximum, self.values) - self.values
        return lost[scores == self.by_choice(np.maximum, scores)].mean(), lost[taught].mean()


def fitted(batches, rng):
    """AdamW, at a rate that falls to nothing."""
    widths = batches[0].rows.shape[1], *HIDDEN_UNITS, 1
    layers = [np.float32(rng.normal(0, 0.7 / n**0.5, (n + 1, m))) for n, m in pairwise(widths)]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    order = np.concatenate([rng.permutation(len(batches)) for _ in range(EPOCHS)])
    for step, batch in enumerate(order, 1):
        rate = RATE * min(step / 100, 1 - step / len(order))
        slopes = batches[batch].gradients(layers)
        for layer, mean, square, slope in zip(layers, means, squares, slopes, strict=True):
            mean += 0.1 * (slope - mean)
            # The floor keeps a dead unit's figures from becoming subnormal, which is very slow.
            square += 0.01 * (slope * slope + 1e-12 - square)
            mean[abs(mean) < 1e-20] = 0
            layer -= rate * (mean / np.sqrt(square / (1 - 0.99**step)) + DECAY * layer)
    return layers


def read(folder, name, rng):
    """The batches to fit, and one of the deals that are held back."""
    files = [dict(np.load(path)) for path in sorted(folder.glob(f"{name}-*.npz"))]
    corpus = {key: np.concatenate([file[key] for file in files]) for key in files[0]}
    corpus["starts"] = np.cumsum(corpus["sizes"]) - corpus["sizes"]
    held = corpus["seeds"] % HELD_BACK == 0
    used = rng.permutation(np.flatnonzero(~held))
    batches = [Batch(corpus, chosen) for chosen in np.array_split(used, len(used) // BATCH)]
    return batches, Batch(corpus, np.flatnonzero(held))


def fit(folder):
    networks, rng = {}, np.random.default_rng(1)
    for name in NETWORKS:
        batches, held = read(folder, name, rng)
        layers = fitted(batches, rng)
        networks[name] = [np.rint(layer.T * SCALE).astype(int).tolist() for layer in layers]
        ours, lessons = held.given_away(layers)
        print(
            f"{name}, fitted to {sum(len(batch.sizes) for batch in batches):,} choices: "
            f"a held-back choice gives away {ours:.4f} tricks, and steady's {lessons:.4f}"
        )
    WEIGHTS.write_text(json.dumps(networks, separators=(",", ":")) + "\n", encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("step", choices=["label", "fit"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=100_000)
    parser.add_argument("--deals", type=int, default=1_000)
    parser.add_argument("--player", choices=["steady", "network"], default="steady")
    given = parser.parse_args()
    if given.step == "label":
        label(given.folder, given.seed, given.deals, given.player)
    else:
        fit(given.folder)


if __name__ == "__main__":
    main()
