"""Every sentence of a review is read back, and checked against the cards."""

import re
from collections import Counter
from functools import cache
from random import Random
from statistics import mean

from tests.strategy.brute import MOVE, NUMBERS, can_make, move_in
from tests.strategy.positions import after, lookalikes
from whist_core import Game, Round, Rules
from whist_core.games.knockout.coach.odds import odds
from whist_core.games.knockout.coach.review import review
from whist_core.strategy import hint, player

CHANCE = r"(?:about \d+%|under 1%|over 99%|0%|100%)"
steady = player("steady")

# Seat 0 follows every hint and wins nothing, though with open hands it had a sure trick.
TRICKS_LET_GO = [
    (["7H 9S 9D 6D", "KC JD AS 9C", "2C JC 8D 4D"], "9D JD 4D AS 2C 9S KC JC 6D 9C 8D 7H"),
    (["3D 3H 6C JS", "7C QS 10C 10D", "KD JD 2H AS"], "3D 10D KD JD 3H 10C AS JS QS 2H 6C 7C"),
]


def played_out(round_, choose, rng):
    while round_.to_act is not None:
        mine = round_.to_act == 0 and rng.random() < 0.7
        round_ = round_.play(choose(round_.view(0)) if mine else rng.choice(round_.legal_moves()))
    return round_


@cache
def short_rounds():
    """Rounds of two to four cards, small enough for plain minimax, each with its review."""
    rounds = [after(Round.from_hands(hands, "spades"), moves) for hands, moves in TRICKS_LET_GO]
    for seed in range(200):
        rng = Random(seed)
        size, players = rng.randint(2, 4), rng.randint(2, 4)
        hands = [rng.sample(hand, size) for hand in Game.new(players, seed).hands]
        dogs = [seat for seat in (0, 2) if seat < players and rng.random() < 0.15]
        hands = [hand[:1] if seat in dogs else hand for seat, hand in enumerate(hands)]
        start = Round.from_hands(hands, "spades", rng.randrange(players), dogs)
        rounds.append(played_out(start, steady, rng))
    return [(round_, review([round_], 0)) for round_ in rounds]


@cache
def whole_games():
    found = []
    for seed in range(3, 6):
        game = Game.new(3, seed, Rules(["shared", "none", "each"][seed % 3]))
        choose = player("random", seed)
        while game.to_act is not None:
            game = game.play(choose(game.view(game.to_act)))
        found.append((game, review(game.rounds, 0)))
    return found


def moments():
    for round_, looked in short_rounds():
        for moment in looked.moments:
            yield round_, round_.history()[moment.step], moment


def played_and_better(round_, at, moment):
    return round_.moves[moment.step], hint(at.view(0)).move


def test_whatever_you_did_holds_from_the_seats_first_turn():
    said = Counter()
    for round_, _, moment in moments():
        if moment.kind == "luck":
            first = next(at for at in round_.history() if at.to_act == 0)
            claimed = "could stop you, whatever you did" in moment.text
            assert claimed == (not can_make(first, 0, 1)), moment.text
            assert round_.tricks_won[0] == 0
            said[claimed] += 1
    assert said[True] > 20 and said[False] >= 2


def test_a_move_said_to_make_sure_of_tricks_does_and_the_one_played_does_not():
    proof = rf"prove that ({MOVE}) makes sure of (\w+) tricks? in this round\. ({MOVE}) does not"
    proofs = 0
    for round_, at, moment in moments():
        if moment.kind == "better" and "prove" in moment.text:
            better, number, played = re.search(proof, moment.text).groups()
            assert (move_in(played), move_in(better)) == played_and_better(round_, at, moment)
            assert can_make(at.play(move_in(better)), 0, NUMBERS.index(number))
            assert not can_make(at.play(move_in(played)), 0, NUMBERS.index(number))
            proofs += 1
        elif "prove" in moment.text:
            assert "whatever you did" in moment.text
    assert proofs > 8


def test_a_moment_tells_what_was_played_and_whether_there_was_a_choice():
    for round_, at, moment in moments():
        did = re.search(r"You (played the \w+.|called \w+|knocked)", moment.text)[1]
        assert (at.to_act, round_.moves[moment.step]) == (0, move_in(did))
        assert ("no other choice" in moment.text) == (len(at.legal_moves()) == 1)
        starred = [each.move for each in odds(at.view(0)) if each.best]
        if "good choice" in moment.text:
            assert move_in(did) in starred
        if moment.kind == "better":
            better = move_in(re.search(rf"but ({MOVE}) was better", moment.text)[1])
            assert better == hint(at.view(0)).move
            assert better in starred and move_in(did) not in starred


def test_a_chance_of_0_or_100_percent_is_certain_and_a_rise_is_a_rise():
    rises = 0
    for round_, at, moment in moments():
        figures = re.findall(CHANCE, moment.text)
        for figure, move in zip(figures, played_and_better(round_, at, moment), strict=False):
            if figure in ("0%", "100%"):
                made = {can_make(each.play(move), 0, 1) for each in [at, *lookalikes(at, 0, 10)]}
                assert made == {figure == "100%"}
        assert not re.search("about (0|100)%", moment.text)
        if "goes up" in moment.text:
            low, high = (int(re.search(r"\d+", figure)[0]) for figure in figures)
            assert low < high
            rises += 1
    assert rises > 3


def test_better_moves_win_more_tricks_when_the_hidden_cards_are_dealt_afresh():
    def tricks(at):
        while at.to_act is not None:
            at = at.play(steady(at.view(at.to_act)))
        return at.tricks_won[0]

    def gain(deals, played, better):
        return mean(tricks(each.play(better)) - tricks(each.play(played)) for each in deals)

    gains = [
        gain(deals, *played_and_better(round_, at, moment))
        for round_, at, moment in moments()
        if moment.kind == "better" and (deals := list(lookalikes(at, 0, 20)))
    ]
    assert len(gains) > 20 and mean(gains) > 0.1


def reviews():
    yield from (([round_], looked) for round_, looked in short_rounds())
    yield from ((game.rounds, looked) for game, looked in whole_games())


def test_a_summary_counts_what_was_chosen_and_what_is_shown():
    said = Counter()
    for rounds, looked in reviews():
        turns = [
            (at, move)
            for round_ in rounds
            for at, move in zip(round_.history(), round_.moves, strict=False)
            if at.to_act == 0 and at.legal_moves()[1:]
        ]
        shown = sum(moment.kind == "better" for moment in looked.moments)
        count = re.search(r"(\w+) better move", looked.summary)
        assert (NUMBERS.index(count[1]) if count else 0) == shown
        assert ("no choices" in looked.summary) == (not turns)
        assert ("Well played" in looked.summary) == bool(turns and not shown)
        if well := re.search(r"well (\d+) times? out of (\d+)", looked.summary):
            stars = [e.best for at, move in turns for e in odds(at.view(0)) if e.move == move]
            assert (int(well[1]), int(well[2])) == (sum(stars), len(turns))
        if "unlucky" in looked.summary:
            assert not [round_ for round_ in rounds if 0 in round_.deal.seats][-1].tricks_won[0]
        said.update(re.findall("no choices|Well played|chose well|unlucky", looked.summary))
    assert len(said) == 4


def test_moments_are_few_and_in_order_and_never_leave_out_the_fatal_round():
    knock_outs = 0
    for game, looked in whole_games():
        places = [(moment.round, moment.step) for moment in looked.moments]
        assert len(places) <= 3 and places == sorted(set(places))
        for number, outcome in enumerate(game.outcomes):
            if 0 in outcome.knocked_out:
                assert number in dict(places)
                knock_outs += 1
    assert knock_outs >= 2


def test_a_winner_who_once_needed_a_dogs_life_is_not_called_unlucky():
    lost = after(Round.from_hands(["AH AC", "2S 3S"], "spades"), "AH 2S 3S AC")
    won = after(Round.from_hands(["AS", "2S"], "spades"), "AS 2S")
    assert "unlucky" in review([lost], 0).summary
    assert "unlucky" not in review([lost, won], 0).summary
