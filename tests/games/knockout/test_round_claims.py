"""Everything said about the end of a round is true of the scores and the house rule."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from tests.teaching.claims import NAMES, Claims
from tests.teaching.plain_rules import first_from
from tests.teaching.pupils import possible_answers
from whist_core import WhistError
from whist_core.games.knockout import questions as ask
from whist_core.games.knockout.position import after_round
from whist_core.teaching.questions.answers import Somebody


@dataclass
class Case:
    """`had` have had a dog's life, the `dogs` included. A seat that is not in `won` was out."""

    players: int
    won: dict
    dealer: int
    rule: str
    dogs: set
    had: set
    answer: frozenset = frozenset()

    def __post_init__(self):
        self.size, self.most = sum(self.won.values()), max(self.won.values())
        self.safe = {seat for seat, won in self.won.items() if won}
        self.callers = {seat for seat, won in self.won.items() if won == self.most}
        self.trickless = set(self.won) - self.safe
        self.offered = self.rule == "single" or (self.rule != "none" and self.players > 2)
        self.given = bool(self.had) or len(self.won) < self.players
        self.may_claim = set()
        if self.offered and (self.rule == "each" or not self.given):
            self.may_claim = set(self.won) - self.had
        claims = self.trickless & self.may_claim if self.size > 1 else set()
        self.cutting = claims if self.rule == "single" and len(claims) > 1 else set()
        self.new_dogs, self.out = claims - self.cutting, self.trickless - claims
        self.left = set(self.won) - self.out
        self.goes_on = len(self.left) > 1
        self.next_dealer = first_from(self.dealer + 1, self.won, self.players)
        dealt_in = [self.safe | {seat} for seat in self.cutting] or [self.left]
        self.leaders = {first_from(self.next_dealer + 1, s, self.players) for s in dealt_in}
        self.chosen = {option.seat for option in self.answer if isinstance(option, Somebody)}

    def position(self):
        return after_round(
            [self.won.get(seat) for seat in range(self.players)],
            dealer=NAMES[self.dealer],
            dogs=[NAMES[seat] for seat in self.dogs],
            dogs_life=self.rule,
            had_dogs_life=[NAMES[seat] for seat in self.had],
        )

    def deals(self, who):
        return self.goes_on and who == self.next_dealer

    def gets(self, cards):
        due = self.size - 1 if 0 in self.safe else len(self.new_dogs & {0})
        return self.goes_on and 0 not in self.cutting and cards == due


NONE, OUT = "{whos} won no tricks", "so (you are|both are|all are|\\w+ is) out"

CLAIMS = {
    "Nobody at this table gets a second chance": lambda c: c.rule == "none",
    "With only two players, there is no dog's life": lambda c: c.players == 2 and not c.offered,
    "Nobody has had a dog's life yet": lambda c: c.offered and not c.had,
    "The dog's life was given in an earlier round": lambda c: c.offered and not c.may_claim,
    "Each player can have one dog's life": lambda c: c.offered and c.rule == "each",
    "{whos} (has|have) had theirs": lambda c, whos: whos and whos == c.had & set(c.won),
    "A full hand had {n} cards? this round": lambda c, n: n == c.size,
    "{who} won {n} tricks?, so (you stay|\\w+ stays) in": lambda c, who, n: c.won[who] == n > 0,
    f"{NONE}, for the first time, and that earns a dog's life": lambda c, whos: whos <= c.new_dogs,
    f"{NONE}, but must cut for the one dog's life": lambda c, whos: whos <= c.cutting,
    f"{NONE}, and a dog with no trick is out": lambda c, whos: whos <= c.dogs & c.out,
    f"{NONE}, {OUT}": lambda c, whos: whos <= c.out and not c.offered,
    f"{NONE}, and there is no dog's life left, {OUT}": lambda c, whos: (
        whos <= c.out and c.offered and not c.may_claim
    ),
    f"{NONE}, and nobody gets a second dog's life, {OUT}": lambda c, whos: whos <= c.out & c.had,
    f"{NONE}, and the last round gives no dog's life, {OUT}": lambda c, whos: (
        whos <= c.out and c.size == 1
    ),
    "{whos} won no tricks, .*both are out": lambda c, whos: len(whos) == 2,
    "{whos} won no tricks, .*all are out": lambda c, whos: len(whos) > 2,
    "{who} are out already": lambda c, who: who not in c.won,
    "Everyone won at least one trick, so everyone stays in": lambda c: not c.trickless,
    "You missed someone": lambda c: c.chosen,
    "{whos} (is|are) still in, so the game goes on": lambda c, whos: whos == c.left and c.goes_on,
    "{who} (is|are) the last player left": lambda c, who: c.left == {who},
    "Count who is still in": lambda c: len(c.left) == 1,
    "Only one player won a trick": lambda c: len(c.safe) == 1,
    "{who} won {n} tricks?, but someone else is still in too": lambda c, who, n: (
        c.won[who] == n and c.left > {who}
    ),
    "{who} won {n} tricks?, the most, so {who} calls? trumps": lambda c, who, n, caller: (
        c.goes_on and c.callers == {who} == {caller} and n == c.most
    ),
    "{whos} tie for most tricks": lambda c, whos: whos == c.callers and len(whos) > 1,
    "They cut: the highest card calls": lambda c: c.goes_on and len(c.callers) > 1,
    "{who} won {n} tricks?": lambda c, who, n: c.won[who] == n,
    "Someone else won more": lambda c: c.chosen - c.callers,
    "The most tricks earns the call": lambda c: c.goes_on,
    "{who} won {n} tricks? as well": lambda c, who, n: {c.won[s] for s in c.chosen | {who}} == {n},
    "Players who tie for most tricks all cut": lambda c: c.chosen < c.callers,
    "You get {n} cards?": lambda c, n: c.gets(n),
    "You get one card fewer than this round's {n}": lambda c, n: 0 in c.safe and c.gets(n - 1),
    "A dog that wins a trick gets a full hand again": lambda c: 0 in c.dogs & c.safe,
    "That is one card fewer than this round's {n}": lambda c, n: c.gets(n - 1),
    "A dog gets a single card": lambda c: 0 in c.new_dogs,
    "You are dealt nothing": lambda c: c.gets(0),
    "The deal moves left, from {who} to {who}": lambda c, old, new: (
        old == c.dealer and c.deals(new)
    ),
    "{who} deals? one last time, taking no cards": lambda c, who: c.deals(who) and who in c.out,
    "{who} dealt this round": lambda c, who: who == c.dealer,
    "The deal moves on to the left": lambda c: c.goes_on and c.next_dealer != c.dealer,
    "{who} (is|are) not next": lambda c, who: who != c.next_dealer,
    "The deal goes left from {who}, the way that turns go": lambda c, who: who == c.dealer,
    "{who} deals? next, and {who} (is|are) the first player with cards on {who} left": (
        lambda c, dealer, who, whose: c.deals(dealer) and whose == dealer and c.leaders == {who}
    ),
    "You need cards to lead": lambda c: c.chosen <= c.out,
    "{who} deals? next, and the lead is on the dealer's left": lambda c, who: (
        c.deals(who) and who not in c.leaders
    ),
    "{who} deals? next": lambda c, who: c.deals(who),
    "The first player with cards on {who} left leads, and that is not {who}": (
        lambda c, dealer, who: c.deals(dealer) and who not in c.leaders
    ),
    # A mistake's truth is a rule. It must bear on these scores.
    "It does not matter who has the fewest tricks": lambda c: not c.trickless,
    "Only the last player left wins the game": lambda c: c.goes_on,
    "A player just knocked out still takes a turn to deal": lambda c: c.next_dealer in c.out,
    "No trick does not always earn a dog's life": lambda c: c.out or c.cutting,
}

KINDS = [
    ask.WhoIsOut,
    ask.WhoIsADog,
    ask.WhoPlaysOn,
    ask.WhoWinsTheGame,
    ask.WhoCalls,
    ask.CardsNext,
    ask.WhoDeals,
    ask.WhoLeadsTheRound,
]


def any_case(rng):
    players, rule = rng.randint(2, 4), rng.choice(["none", "shared", "single", "each"])
    seats = rng.sample(range(players), max(2, players - rng.choice([0, 0, 1])))
    winners = rng.choices(seats, k=rng.randint(1, 7))
    won = {seat: winners.count(seat) for seat in seats}
    case = Case(players, won, rng.randrange(players), rule, set(), set())
    had = rng.sample(seats, rng.choice([0, 0, 1, 1 if rule == "single" else 2]))
    if not case.offered:
        return case
    return replace(case, had=set(had), dogs={seat for seat in had if rng.random() < 0.5})


def asked(count):
    rng = Random(1)
    for _ in range(count):
        case = any_case(rng)
        for kind in KINDS:
            with suppress(WhistError):
                yield case, kind(case.position(), "")


def test_every_sentence_is_true_and_every_kind_of_sentence_is_met():
    claims = Claims(CLAIMS)
    for case, question in asked(120):
        claims.check(question.background, case)
        for answer in possible_answers(question):
            claims.check(question.mark(answer).text, replace(case, answer=answer))
    assert claims.unmet == set()


def test_whatever_a_dog_is_told_of_its_next_hand_speaks_of_dogs():
    for tricks in ([1, 3, 1], [0, 3, 2]):
        question = ask.CardsNext(after_round(tricks, dogs=["You"], dogs_life="shared"), "")
        assert all("dog" in question.mark(answer).text for answer in possible_answers(question))


def test_a_table_with_no_dogs_life_says_so_to_a_pupil_who_has_learnt_of_one():
    assert "Nobody at this table gets" in ask.WhoIsOut(after_round([3, 0, 4]), "").background


def test_who_is_out_or_plays_on_is_never_asked_before_the_cut_that_settles_it():
    cut = {type(question) for case, question in asked(200) if case.cutting}
    assert ask.WhoIsADog in cut
    assert cut.isdisjoint({ask.WhoIsOut, ask.WhoPlaysOn})
