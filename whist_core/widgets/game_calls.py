"""The calls of lessons 1 to 6, and of whole games. docs/lessons.md has their shared arguments."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Unpack

from whist_core.activities.deals.stepper import Stepper
from whist_core.activities.exercises.one_question import OneQuestion
from whist_core.activities.exercises.short_hands import FreeHand, PlayOut
from whist_core.activities.game.lobby import Lobby
from whist_core.activities.game.pass_and_play import PassAndPlay
from whist_core.activities.ladder.rungs import Ladder
from whist_core.activities.opponents import as_player
from whist_core.activities.real_cards.table import RealCards
from whist_core.games.knockout import questions as round_questions
from whist_core.games.knockout.position import after_round, in_trick, played_under
from whist_core.games.knockout.rules.house import Rules
from whist_core.records.record import Chapter, Note, Record
from whist_core.rules.cards import SUITS, Card
from whist_core.rules.errors import WhistError
from whist_core.rules.names import YOU
from whist_core.rules.notation import parse_card, parse_plays, parse_suit
from whist_core.rules.refusals import one_of
from whist_core.rules.registry import parse_game
from whist_core.rules.round import AnyRound
from whist_core.strategy.players.steady import Player
from whist_core.table.activity import Activity
from whist_core.teaching.game_teaching import Teaching
from whist_core.teaching.position import (
    AnyPosition,
    Around,
    InAnyGame,
    Who,
    WrittenCards,
    after_moves,
    table_of,
)
from whist_core.teaching.questions.hand_questions import FindHighest, FindSuit, LongestSuit
from whist_core.teaching.questions.move_questions import Allowed, MakeMove
from whist_core.teaching.questions.puzzle import Puzzle
from whist_core.teaching.questions.trick_questions import CardsLeft, WhoLeadsNext, WhoWins
from whist_core.widgets.arguments import checked

AFTER_ROUND: dict[str, type[round_questions.RoundQuestion]] = {
    "out": round_questions.WhoIsOut,
    "dog": round_questions.WhoIsADog,
    "winner": round_questions.WhoWinsTheGame,
    "calls": round_questions.WhoCalls,
    "deals": round_questions.WhoDeals,
    "leads": round_questions.WhoLeadsTheRound,
    "cards": round_questions.CardsNext,
}


def _teaching(game: str, stock: WrittenCards = "", **special: object) -> Teaching:
    """The game's teaching, once it has checked the arguments that only some games take."""
    teaching = Teaching.of(parse_game(game))
    teaching.check_arguments(game, stock, [name for name, value in special.items() if value])
    return teaching


def _in_play(trick: WrittenCards, hand: WrittenCards, around: InAnyGame) -> AnyPosition:
    usual = ("game", "stock", "trumps", "leader")
    special = {name: value for name, value in around.items() if name not in usual}
    teaching = _teaching(around.get("game", "knockout"), around.get("stock", ""), **special)
    return teaching.in_play(trick, hand, around)


@checked
def who_wins(id: str, prompt: str, *, trick: WrittenCards, **around: Unpack[InAnyGame]) -> Activity:
    """Say who wins a finished trick."""
    return OneQuestion(id, WhoWins(_in_play(trick, "", around), prompt))


@checked
def who_leads(id: str, prompt: str, *, trick: WrittenCards, **around: Unpack[Around]) -> Activity:
    """Say who leads after a finished trick."""
    return OneQuestion(id, WhoLeadsNext(in_trick(trick, **around), prompt))


@checked
def cards_left(id: str, prompt: str, *, trick: WrittenCards, **around: Unpack[Around]) -> Activity:
    """Say how many cards you hold after the first trick of a round."""
    return OneQuestion(id, CardsLeft(in_trick(trick, **around), prompt))


@checked
def pick_cards(
    id: str,
    prompt: str,
    *,
    hand: WrittenCards,
    trick: WrittenCards = "",
    **around: Unpack[InAnyGame],
) -> Activity:
    """Pick every move that is allowed."""
    return OneQuestion(id, Allowed(_in_play(trick, hand, around), prompt))


@checked
def play_card(
    id: str,
    prompt: str,
    *,
    hand: WrittenCards,
    trick: WrittenCards = "",
    goal: str = "play",
    **around: Unpack[InAnyGame],
) -> Activity:
    """Make one move. The goal is "play", "trump", "win", "win-cheaply" or "win-or-knock".

    "play" accepts any legal move. The three that begin "win" are for a pupil who plays last.
    """
    return OneQuestion(id, MakeMove(_in_play(trick, hand, around), prompt, goal))


@checked
def find_suit(
    id: str,
    prompt: str,
    *,
    hand: WrittenCards,
    suit: str | None = None,
    turned: str | Card | None = None,
) -> Activity:
    """Pick every card of a suit: the one named, or that of the turned card."""
    at = in_trick(hand=hand, turned=turned)
    return OneQuestion(id, FindSuit(at, prompt, parse_suit(suit) if suit else None))


@checked
def find_highest(id: str, prompt: str, *, hand: WrittenCards) -> Activity:
    """Tap the highest of some cards of one suit."""
    return OneQuestion(id, FindHighest(in_trick(hand=hand), prompt))


@checked
def call_trumps(id: str, prompt: str, *, hand: WrittenCards) -> Activity:
    """Call a suit that the hand holds most of."""
    return OneQuestion(id, LongestSuit(in_trick(hand=hand), prompt))


@checked
def round_ends(
    id: str,
    prompt: str,
    *,
    ask: str,
    tricks: Sequence[int | None],
    dealer: str | None = None,
    dogs: Who = "",
    dogs_life: str = "none",
    had_dogs_life: Who = "",
) -> Activity:
    """Say what a round settles: "out", "dog", "winner", "calls", "deals", "leads" or "cards".

    `tricks` counts each seat's tricks, with None for a seat that was out. There is no dog's life,
    and no word of one, unless `dogs_life` names a house rule. A question about the next round is
    refused if the game is over, or if the answer waits on a cut.
    """
    one_of("ask", ask, AFTER_ROUND)
    at = after_round(
        tricks, dealer=dealer, dogs=dogs, dogs_life=dogs_life, had_dogs_life=had_dogs_life
    )
    # A lesson with no dog's life may come before the one that teaches it.
    return OneQuestion(id, AFTER_ROUND[ask](replace(at, tells_house_rule=False), prompt))


@checked
def play_out(
    id: str,
    prompt: str,
    *,
    hands: Sequence[WrittenCards],
    win: int = 1,
    trumps: str | None = None,
    leader: str = YOU,
    dogs: Who = "",
    game: str = "knockout",
    stock: WrittenCards = "",
) -> Activity:
    """Play a round with every hand open, and win at least `win` tricks against the best play.

    A try is recorded as soon as it is won or lost. `win` counts the tricks of a partner, who plays
    perfectly, and none that is played for the `stock`, which has two cards or none.
    """
    around = InAnyGame(trumps=trumps, leader=leader, dogs=dogs, stock=stock)
    start = _teaching(game, stock, dogs=dogs).open_round(hands, around)
    most = max(map(len, start.hands))
    if not 1 <= win <= most:
        raise WhistError(f"win must be from 1 to {most} with these hands, not {win}.")
    return PlayOut(id, prompt, Puzzle(start, win))


@checked
def worked_trick(
    *,
    title: str,
    hands: Sequence[WrittenCards],
    plays: WrittenCards,
    intro: str = "",
    notes: Mapping[str | Card, str] | None = None,
    trumps: str | None = None,
    turned: str | Card | None = None,
    leader: str = YOU,
    dogs: Who = "",
    dogs_life: str | None = None,
    game: str = "knockout",
    stock: WrittenCards = "",
) -> Activity:
    """Step through some plays. With `dogs_life`, a finished round ends on what it settles.

    `notes` maps a card, or "knock", to your words about it. Nothing is recorded.
    """
    rules = Rules(dogs_life or "none")
    teaching = _teaching(game, stock, dogs=dogs, dogs_life=dogs_life)
    around = InAnyGame(trumps=trumps, turned=turned, leader=leader, dogs=dogs, stock=stock)
    end: AnyRound
    if dogs_life:
        end, outcome = played_under(rules, hands, plays, around)
    else:
        end, outcome = after_moves(teaching.open_round(hands, around), parse_plays(plays)), None
    said = (Note(1 if on == "knock" else parse_card(on), say=s) for on, s in (notes or {}).items())
    chapter = Chapter(end, outcome, intro, tuple(said))
    return Stepper(Record(table_of(len(hands)), (chapter,), rules, title))


@checked
def short_hand(
    *,
    prompt: str,
    cards: int = 3,
    players: int = 2,
    suits: int = 4,
    trumps: str = "none",
    dog: bool = False,
    game: str = "knockout",
) -> Activity:
    """A round against Fox to deal again and again. Trumps are "none", "turned" or "called".

    The others are steady players, and nothing is recorded.
    """
    unusual = {"players": players != 2, "suits": suits != len(SUITS), "trumps": trumps == "called"}
    short_deal = _teaching(game, "", dog=dog, **unusual).short_deal
    if not 1 <= suits <= len(SUITS):
        raise WhistError(f"suits must be from 1 to {len(SUITS)}, not {suits}.")
    deal = partial(short_deal, cards=cards, players=players, suits=suits, trumps=trumps, dog=dog)
    return FreeHand(prompt, deal)


@checked
def whole_game(
    id: str, *, game: str = "knockout", opponents: Player | str | None = None
) -> Activity:
    """A whole game against computer players, carried on from wherever it was left.

    It is done when the pupil wins or is knocked out. `opponents` may be your own function from a
    view to a move, though a Classic partner stays steady. Such a game is saved apart, as its moves
    alone, so it carries on against whichever function is given next.
    """
    return Lobby(id, parse_game(game), None if opponents is None else as_player(opponents))


@checked
def ladder(id: str) -> Activity:
    """Six characters to beat at each whist, with the games won against each.

    One game finishes `id`.
    """
    return Ladder(id)


@checked
def play_with_friends() -> Activity:
    """A game for two to seven people who pass one device round, with a cover between turns."""
    return PassAndPlay()


@checked
def real_cards() -> Activity:
    """Keeps the score, and says whose turn it is, for two to seven people with a real pack."""
    return RealCards()
