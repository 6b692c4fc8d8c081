"""An evening that is told only trick counts and cuts agrees with games played card by card."""

import json
import re
from functools import reduce
from pathlib import Path
from random import Random

import pytest

from tests.games.trio.rules import TRIO
from whist_core import Game
from whist_core.activities.real_cards.announcing import announce, points
from whist_core.activities.real_cards.evening import MOST_ENTRIES, Evening
from whist_core.games.knockout.rules.house import DOGS_LIFE
from whist_core.rules.errors import WhistError
from whist_core.rules.registry import GAMES
from whist_core.table.copies import Copies

SAMPLE = Path(__file__).parents[2] / "formats" / "samples" / "evening-1.json"
FAMILY = dict(enumerate(["Gran", "Bob", "Ann", "Raj", "Mum", "Dad", "Kit"], start=0xE000))
ONE_DOG = "dealer 3, trumps H, counts 4 0 2 1, next, trumps S"
QUICK_WIN = "trumps H, counts 7 0"


def after(entries, game="knockout", players=4, **options):
    return reduce(Evening.add, entries.split(", "), Evening.new(game, players, options))


def aloud(lines):
    return " / ".join(lines).translate(FAMILY)


def played(game, players, options, seed):
    rng = Random(seed)
    game = GAMES[game].game.started(players, seed, options, dealer=seed % players)
    while game.to_act is not None:
        game = game.play(rng.choice(game.legal_moves()))
    return game


def start_of(round_):
    deal = round_.deal
    lives = getattr(deal, "lives", None)
    return deal.dealer, [*map(len, deal.hands)], round_.dogs, round_.caller, deal.leader, lives


def result_of(outcome):
    fields = ["survivors", "knocked_out", "new_dogs", "points", "score", "winner"]
    return {name: getattr(outcome, name) for name in fields if hasattr(outcome, name)}


def enter(evening, entry):
    """Adds an entry, and checks that it can be announced and undone."""
    added = evening.add(entry)
    assert added.undone() is evening
    said = aloud([added.last_entry, *announce(added), *points(added)])
    assert added.last_entry
    assert not re.search(r"[♠♥♦♣]|seat|None", said)
    assert not re.search("spades|hearts|diamonds|clubs", aloud(announce(added)))
    return added


def follow(game, by_taps):
    """Enters a finished game as people who watched it would, and compares at every round."""
    first, rounds = game.rounds[0], game.rounds
    evening = Evening.new(first.game, len(game.players), game.options)
    evening = enter(evening, f"dealer {first.deal.dealer}")
    for number, (round_, outcome) in enumerate(zip(rounds, game.outcomes, strict=True), start=1):
        assert (evening.stage, evening.round_number) == ("trumps", number)
        assert start_of(evening.round) == start_of(round_)
        evening = enter(evening, f"trumps {round_.trumps[0].upper()}")
        counts = tuple(map(round_.won_by, evening.sides))
        taps = [f"trick {trick.winner}" for trick in round_.tricks[-sum(counts) :]]
        assert (evening.trumps, evening.tricks_left) == (round_.trumps, len(taps))
        totals = [f"counts {' '.join(map(str, counts))}"]
        evening = reduce(enter, taps if by_taps else totals, evening)
        for prize, cut in cuts_in(outcome).items():
            assert evening.cutting == (tuple(seat for seat, _ in cut[0]), prize)
            winner = outcome.new_dogs[0] if prize == "life" else rounds[number].caller
            evening = enter(evening, f"cut {winner}")
        assert evening.counts == counts
        assert result_of(evening.game.outcomes[-1]) == result_of(outcome)
        if outcome.winner is None:
            evening = enter(evening, "next")
    assert evening.stage == "game-over"
    assert set(evening.winners) == set(evening.champions) == game.round.side(game.winner)
    assert Evening.from_json(json.loads(json.dumps(evening.as_json()))) == evening


def cuts_in(outcome):
    cuts = {"life": getattr(outcome, "dog_cut", ()), "call": getattr(outcome, "call_cut", ())}
    return {prize: cut for prize, cut in cuts.items() if cut}


@pytest.mark.parametrize("rule", DOGS_LIFE)
def test_it_agrees_with_whole_games_of_knockout_whist(rule):
    games = [played("knockout", 2 + seed % 6, {"dogs_life": rule}, seed) for seed in range(72)]
    for game in games:
        follow(game, by_taps=True)
        follow(game, by_taps=False)

    outcomes = [outcome for game in games for outcome in game.outcomes]
    deals = [outcome.round.deal for outcome in outcomes]
    assert any(deal.dealer not in deal.seats for deal in deals)
    assert any(deal.size == 1 for deal in deals)
    assert any(outcome.call_cut for outcome in outcomes)
    assert any(outcome.dog_cut for outcome in outcomes) is (rule == "single")
    assert any(len(deal.dogs) > 1 for deal in deals) is (rule in ("shared", "each"))
    assert any(o.round.dogs & set(o.survivors) for o in outcomes) is (rule != "none")


@pytest.mark.parametrize(("game", "players"), [("classic", 4), ("german", 2), ("trio", 3)])
def test_it_agrees_with_whole_games_of_other_whists(game, players, monkeypatch):
    monkeypatch.setitem(GAMES, "trio", TRIO)
    for seed in range(12):
        whole = played(game, players, {}, seed)
        follow(whole, by_taps=True)
        follow(whole, by_taps=False)


@pytest.mark.parametrize(
    ("entries", "entry", "reason"),
    [
        ("dealer 0, trumps H", "counts 3 3 1 1", "That makes 8 tricks, but this round has 7."),
        ("dealer 0, trumps H", "counts 1 0 0 0", "That makes 1 trick, but this round has 7."),
        ("dealer 0, trumps H", "counts 8 -1 0 0", "Nobody can win -1 tricks."),
        ("dealer 0, trumps H", "counts 4 3", "Give 4 counts, not 2."),
        ("dealer 0, trumps H", "trick 4", "from 0 to 3"),
        ("dealer 0, trumps H", "next", "not the time"),
        ("dealer 0", "trick 1", "not the time"),
        ("dealer 0", "trumps X", "not an entry"),
        ("dealer 0, end", "end", "The evening is over."),
        (ONE_DOG, "counts 2 2 1 1", "Bob is a dog with one card, so can win only one trick."),
        (f"{ONE_DOG}, trick 1", "trick 1", "Bob is a dog with one card"),
        (f"{ONE_DOG}, counts 3 0 2 1, next, trumps D", "trick 1", "Bob is out, so cannot win"),
        ("dealer 0, trumps H, counts 3 1 3 0", "cut 1", "Only Gran and Ann cut."),
    ],
)
def test_what_cannot_be_is_refused_with_the_reason(entries, entry, reason):
    evening = after(entries)
    with pytest.raises(WhistError) as refusal:
        evening.add(entry)
    assert reason in aloud([str(refusal.value)])


def test_a_game_refuses_cuts_and_rounds_that_it_does_not_have():
    with pytest.raises(WhistError, match="nothing to cut for"):
        Game.new(2).ended_with([4, 3], [0])
    with pytest.raises(WhistError, match="nothing to cut for"):
        GAMES["german"].game.new().ended_with([7, 6], [0])
    with pytest.raises(WhistError, match="each of the 3 players"):
        Game.new(3).ended_with([4, 3])
    with pytest.raises(WhistError, match="game is over"):
        Game.new(2).ended_with([7, 0]).ended_with([6, 0])


def said_after_each(entries, *table, **options):
    evening, said = after(entries, *table, **options), []
    while evening.before:
        said.insert(0, aloud(announce(evening)))
        evening = evening.undone()
    return said


def test_knockout_whist_read_aloud():
    entries = "dealer 0, trumps H, counts 3 0 3 0 1, cut 3, cut 2, next, trumps S, trick 3"
    rest = "counts 5 0 0 1 0, next, trumps C, counts 5 0 0 0 0, end"
    assert said_after_each(f"{entries}, {rest}", "knockout", 5, dogs_life="single") == [
        "Gran deals 7 cards each. / Gran turns up the next card for trumps. / Bob leads.",
        "Bob leads.",
        "Bob and Raj won no trick, so they cut. / The highest card gets the dog's life.",
        "Gran and Ann tie for most tricks, so they cut. / The highest card calls trumps.",
        "Bob is knocked out. / Raj is a dog, with one card. / Ann calls trumps next.",
        "Bob deals, and takes no cards. / Gran, Ann and Mum get 6 cards each."
        " / Raj gets 1 card, as the dog. / Ann calls trumps. / Ann leads.",
        "Ann leads.",
        "Raj has no card left. / Mum leads.",
        "Ann and Mum are knocked out. / Raj is back in! / Gran calls trumps next.",
        "Ann deals, and takes no cards. / Gran and Raj get 5 cards each."
        " / Gran calls trumps. / Raj leads.",
        "Raj leads.",
        "Raj is knocked out. / Gran wins the game!",
        "Gran wins the evening! / Gran won 1 game.",
    ]


def test_a_dog_on_lead_may_knock_or_may_have_played_its_card():
    entries = "dealer 0, trumps H, counts 7 0 0 0, next, trumps S, trick 2, trick 3"
    assert said_after_each(entries, "knockout", 4)[-3:] == [
        "Ann leads, or knocks.",
        "Ann has no card left. / Raj leads, or the next with a card.",
        "Raj has no card left. / Gran leads.",
    ]


def test_classic_whist_read_aloud():
    entries = "dealer 1, trumps H, trick 3, counts 5 8, next, trumps S, counts 11 2"
    said = said_after_each(entries, "classic")
    assert said[0].startswith("Bob deals 13 cards each. / Bob shows the last card for trumps,")
    assert said[2:4] == [
        "Whoever won that trick leads.",
        "Bob and Raj won 8 tricks, and score 2. / Gran and Ann have 0 points."
        " / Bob and Raj have 2 points. / Ann deals next.",
    ]
    assert said[-1].endswith("5 points. / Bob and Raj have 2 points. / Gran and Ann win the game!")


def test_german_whist_read_aloud():
    said = said_after_each("dealer 1, trumps D, trick 1, counts 6 7", "german", 2)
    assert "Count tricks only when the pile has gone." in said[1]
    assert said[2:] == ["Bob leads.", "Gran won 6 tricks. / Bob won 7 tricks. / Bob wins the game!"]


def test_the_first_deal_passes_left_and_the_tally_can_be_undone_across_games():
    evening = after(f"dealer 1, {QUICK_WIN}, again, trumps C, counts 0 7, end", players=2)
    assert (evening.games_won, evening.round.deal.dealer) == ((1, 1), 0)
    assert aloud(announce(evening)) == "Gran and Bob share the evening! / They won 1 game each."
    undone = []
    while evening.last_entry:
        undone.append((aloud([evening.last_entry]), evening.games_won))
        evening = evening.undone()
    assert undone == [
        ("end of the evening", (1, 1)),
        ("the counts", (1, 1)),
        ("clubs are trumps", (1, 0)),
        ("new game", (1, 0)),
        ("the counts", (1, 0)),
        ("hearts are trumps", (0, 0)),
        ("Bob deals", (0, 0)),
    ]
    assert evening.undone() == Evening.new("knockout", 2, {})
    assert announce(evening.add("end")) == ["No game was finished, so nobody wins."]


def test_a_stored_evening_opens_in_the_middle_of_a_round():
    stored = json.loads(SAMPLE.read_bytes())
    evening = Evening.from_json(stored)
    assert (evening.games_won, evening.counts) == ((0, 0, 1, 0), (1, 0, 0, 1))
    assert (evening.round_number, evening.round.dogs, evening.trumps) == (2, {3}, "diamonds")
    assert evening.as_json() == stored


@pytest.mark.parametrize(
    "damage",
    [
        {"format": 2},
        {"game": "snap"},
        {"players": 8},
        {"players": "4"},
        {"options": {"dogs_life": ["each"]}},
        {"options": None},
        {"entries": "dealer 0"},
        {"entries": [None]},
        {"entries": ["dealer 7"]},
        {"entries": ["dealer 0", "trumps H", "counts 7 7 0 0"]},
    ],
)
def test_a_damaged_evening_is_not_opened(damage):
    assert Evening.from_json(json.loads(SAMPLE.read_bytes()) | damage) is None


def test_of_two_copies_the_later_one_carries_on():
    later = after(ONE_DOG)
    stored = {"a": later.undone().as_json(), "b": later.as_json(), "c": []}
    assert Copies("a", stored, Evening.from_json).only == later


def test_a_full_evening_can_still_be_ended_and_opened():
    entries = ["dealer 0", *f"{QUICK_WIN}, again".split(", ") * MOST_ENTRIES]
    full = after(", ".join(entries[: MOST_ENTRIES - 1]), players=2)
    with pytest.raises(WhistError, match="full"):
        full.add(entries[MOST_ENTRIES - 1])
    assert Evening.from_json(full.add("end").as_json()).games_won == (999, 0)
