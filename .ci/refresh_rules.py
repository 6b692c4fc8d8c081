"""Draws the pictures in lessons/rules/, which lessons/rules.ipynb shows beside each rule.

They have no words, for pupils who read little English. The engine decides every tick, cross and
winner. A gold ring wins, a crowned suit is trumps, a sideways pile is a trick and a paw is a knock.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial, reduce
from typing import TypeVar

from whist_core.course.rule_pictures import FOLDER, HEIGHT, WIDTH
from whist_core.display.cards import back_svg, card_svg, suit_svg
from whist_core.display.characters import Mood, character_svg
from whist_core.display.drawing import (
    CARD_SHAPE,
    DARK_FELT,
    FELT,
    GOLD,
    INK,
    LIT,
    PAPER,
    RIGHT,
    THREAD,
    WRONG,
    Drawing,
    box,
)
from whist_core.games.classic.rules import POINTS_TO_WIN, ClassicWhist
from whist_core.games.german.rules import GermanWhist
from whist_core.games.knockout.rules.deal import SEATS
from whist_core.games.knockout.rules.game import Game
from whist_core.games.knockout.rules.house import Rules
from whist_core.games.knockout.rules.outcome import settle
from whist_core.games.knockout.rules.round import Round
from whist_core.rules.cards import KNOCK, PACK, Card, Move, Suit
from whist_core.rules.chance import chance, cut
from whist_core.rules.game import AnyGame
from whist_core.rules.round import AnyRound

T = TypeVar("T")
Point = tuple[float, float]

ANIMALS = ("fox", "owl", "hare", "badger", "otter", "wren", "frog")
MIDDLE = WIDTH / 2
FOUR_SEATS = ((MIDDLE, 144), (42, 90), (MIDDLE, 36), (288, 90))

_CROWN = "M-15 8-18-10-8-2 0-14 8-2 18-10 15 8z"
_STAR = "m0-14 4 9 10 1-7 7 2 10-9-5-9 5 2-10-7-7 10-1z"
_PAW = (
    '<path d="M0-2c9 0 17 10 15 17-2 6-9 2-15 2s-13 4-15-2c-2-7 6-17 15-17z"/>'
    '<ellipse cx="-19" cy="-5" rx="5" ry="7"/><ellipse cx="19" cy="-5" rx="5" ry="7"/>'
    '<ellipse cx="-7" cy="-15" rx="6" ry="8"/><ellipse cx="7" cy="-15" rx="6" ry="8"/>'
)


class Felt:
    """One picture. Each thing is placed by its middle, and lies over those before it."""

    def __init__(self) -> None:
        self._ids: dict[str, str] = {}
        self._parts = [box(WIDTH, HEIGHT, FELT, radius=12).body]

    def svg(self, title: str) -> str:
        shared = "".join(svg.replace("<svg", f'<svg id="{id}"', 1) for svg, id in self._ids.items())
        body = f"<defs>{shared}</defs>{''.join(self._parts)}"
        return Drawing(WIDTH, HEIGHT, body).svg(title) + "\n"

    def shape(self, shapes: str, x: float = 0, y: float = 0, scale: float = 1) -> None:
        look = f'stroke="{INK}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"'
        place = f"translate({x:.0f} {y:.0f}) scale({scale:g})"
        self._parts.append(f'<g transform="{place}" {look}>{shapes}</g>')

    def _use(self, svg: str, at: Point, size: Point, turn: float = 0, faded: bool = False) -> None:
        """A drawing is stored once, however often it is shown."""
        id = self._ids.setdefault(svg, f"p{len(self._ids)}")
        (x, y), (width, height) = at, size
        look = f' transform="rotate({turn:.0f} {x:.0f} {y:.0f})"' * bool(turn)
        look += ' opacity=".55"' * faded
        self._parts.append(
            f'<use href="#{id}" x="{x - width / 2:.0f}" y="{y - height / 2:.0f}" '
            f'width="{width:.0f}" height="{height:.0f}"{look}/>'
        )

    def face(
        self, who: int | str, x: float, y: float, mood: Mood = "calm", size: float = 52
    ) -> None:
        """`who` is a seat or a character."""
        name = ANIMALS[who] if isinstance(who, int) else who
        self._use(character_svg(name, mood), (x, y), (size, size))

    def card(
        self, card: Card | None, x: float, y: float, width: float = 60, turn: float = 0
    ) -> None:
        """None is face down."""
        svg = card_svg(card) if card else back_svg()
        self._use(svg, (x, y), (width, width * CARD_SHAPE), turn)

    def ring(self, x: float, y: float, width: float = 60, colour: str = GOLD) -> None:
        """To go under a card."""
        edge = box(width + 10, width * CARD_SHAPE + 10, colour, radius=10)
        self._parts.append(edge.at(x - edge.width / 2, y - edge.height / 2))

    def fan(
        self, cards: Sequence[Card | None], x: float, y: float, width: float, step: float
    ) -> None:
        for place, card in _about_the_middle(cards):
            turn = place * min(5, 30 / len(cards))
            self.card(card, x + place * step, y + turn**2 / 30, width, turn)

    def pack(self, x: float, y: float, width: float = 40) -> None:
        for depth in (3, 0, -3):
            self.card(None, x + depth, y + depth, width)

    def tricks(self, count: int, x: float, y: float) -> None:
        """Side by side, or an empty space for none."""
        if not count:
            space = '<rect x="-21" y="-15" width="42" height="30" rx="4" stroke-dasharray="3 6"'
            self.shape(f'{space} fill="none" stroke="{PAPER}"/>', x, y)
        for place, _ in _about_the_middle(range(count)):
            self.trick(x + place * 48, y)

    def trick(self, x: float, y: float, width: float = 30, faded: bool = False) -> None:
        for turn in (78, 92):
            self._use(back_svg(), (x, y), (width, width * CARD_SHAPE), turn, faded)

    def trumps(self, suit: Suit, x: float, y: float, scale: float = 1) -> None:
        crown = f'<path transform="translate(0 -26)" d="{_CROWN}" fill="{GOLD}"/>'
        self.shape(f'<circle r="22" fill="{PAPER}"/>{crown}', x, y, scale)
        self._use(suit_svg(suit), (x, y + scale), (28 * scale, 28 * scale))

    def mark(self, is_right: bool, x: float, y: float, scale: float = 1) -> None:
        """A round tick or a square cross, as at the table."""
        fill, corner, sign = (
            (RIGHT, 13, "m-6 0 4 5 8-10") if is_right else (WRONG, 5, "m-5-5 10 10m0-10-10 10")
        )
        plate = f'<rect x="-13" y="-13" width="26" height="26" rx="{corner}" fill="{fill}"/>'
        sign = f'<path d="{sign}" fill="none" stroke-width="4"/>'
        self.shape(f'<g stroke="{PAPER}">{plate}{sign}</g>', x, y, scale)

    def star(self, x: float, y: float, is_won: bool = True) -> None:
        look = f'fill="{GOLD}"' if is_won else f'fill="{DARK_FELT}" stroke="{PAPER}"'
        self.shape(f'<path d="{_STAR}" {look}/>', x, y)

    def knock(self, x: float, y: float) -> None:
        noise = f'<path d="M-30 30h60M-26 22l-7-5M26 22l7-5" stroke="{PAPER}" stroke-width="4"/>'
        self.shape(f'<g fill="#e3b778">{_PAW}</g>{noise}', x, y)

    def flag(self, x: float, y: float) -> None:
        """The end of a race, for the last trick."""
        cloth = f'<path d="M-14-20h32v24h-32z" fill="{PAPER}"/>'
        checks = "M-14-20h8v24h-8zM2-20h8v24h-8zM-14-12h32v8h-32z"
        checks = f'<path d="{checks}" fill="{INK}" fill-rule="evenodd" stroke="none"/>'
        pole = f'<path d="M-16-22v44" stroke="{PAPER}" stroke-width="4"/>'
        self.shape(cloth + checks + pole, x, y)

    def arrow(self, start: Point, end: Point, bend: float = 0) -> None:
        """It bows out by `bend` to its left, so as to go clockwise."""
        (x1, y1), (x2, y2) = start, end
        out = bend / math.dist(start, end)
        x, y = (x1 + x2) / 2 + (y2 - y1) * out, (y1 + y2) / 2 - (x2 - x1) * out
        heading = math.degrees(math.atan2(y2 - y, x2 - x))
        shaft = f'<path d="M{x1:.0f} {y1:.0f}Q{x:.0f} {y:.0f} {x2:.0f} {y2:.0f}" fill="none"/>'
        place = f"translate({x2:.0f} {y2:.0f}) rotate({heading:.0f})"
        head = f'<path transform="{place}" d="m2 0-8-5v10z" fill="{PAPER}"/>'
        self.shape(f'<g stroke="{PAPER}" stroke-width="4">{shaft}{head}</g>')


PICTURES: dict[str, Callable[[Felt], None]] = {}


def picture(draw: Callable[[Felt], None]) -> Callable[[Felt], None]:
    PICTURES[draw.__name__.replace("_", "-")] = draw
    return draw


def _about_the_middle(things: Sequence[T]) -> Iterable[tuple[float, T]]:
    return ((n - (len(things) - 1) / 2, thing) for n, thing in enumerate(things))


def _played(hands: Sequence[str], moves: str, trumps: str = "clubs", dog: int = -1) -> Round:
    start = Round.from_hands(hands, trumps, dogs=[dog] * (dog >= 0))
    return reduce(Round.play, moves.split(), start)


def _after_a_round(game: AnyGame) -> AnyGame:
    while not game.outcomes:
        game = game.play(game.legal_moves()[0])
    return game


def _example(new: Callable[..., AnyGame], suits: Callable[[AnyGame], bool]) -> AnyGame:
    """The first game that suits a picture once its first round has been played."""
    return next(filter(suits, (_after_a_round(new(seed=seed)) for seed in range(1000))))


def _backs(cards: Sequence[Card]) -> list[None]:
    return [None] * len(cards)


def _choices(felt: Felt, round_: AnyRound, moves: Sequence[Move], who: int | str) -> None:
    """The card led, and each move marked as the engine would take it."""
    seat, led = round_.trick[0]
    felt.face(seat, 46, 34)
    felt.ring(46, 110, colour=THREAD)
    felt.card(led, 46, 110)
    felt.arrow((88, 110), (106, 110))
    felt.face(who, 218, 34)
    for place, move in _about_the_middle(moves):
        x = 218 + place * (68 if moves[2:] else 84)
        if move is KNOCK:
            felt.knock(x, 104)
        else:
            if move.suit is led.suit:
                felt.ring(x, 110, 57, THREAD)
            felt.card(move, x, 110)
        felt.mark(move in round_.legal_moves(), x, 158)


def _shown(felt: Felt, seat: int, card: Card, x: float, wins: bool) -> None:
    felt.face(seat, x, 34, "glad" if wins else "calm")
    if wins:
        felt.ring(x, 114, 64)
    felt.card(card, x, 114, 64)
    if wins:
        felt.mark(True, x, 162)


def _trick(felt: Felt, round_: Round) -> None:
    [(plays, winner)] = round_.tricks
    felt.trumps(round_.trumps, 38, 44)
    felt.arrow((22, 116), (54, 116))
    for seat, card in plays:
        _shown(felt, seat, card, 108 + 84 * seat, seat == winner)


def _four_seats(felt: Felt, glad: int | None = None) -> None:
    for seat, (x, y) in enumerate(FOUR_SEATS):
        felt.face(seat, x, y, "glad" if seat == glad else "calm")


@picture
def stay_in(felt: Felt) -> None:
    round_ = _played(["AH KH 2S", "9H 4H AS", "3H 5H 6S"], "AH 4H 3H KH 9H 5H 2S AS 6S")
    for seat, won in enumerate(round_.tricks_won):
        x, stays = 68 + 103 * seat, seat in settle(round_, Rules("none")).survivors
        felt.face(seat, x, 42, "glad" if stays else "sad", 64)
        felt.tricks(won, x, 108)
        felt.mark(stays, x, 156)


@picture
def last_one_left(felt: Felt) -> None:
    outcome = settle(_played(["AH", "9H", "4H"], "AH 9H 4H"), Rules())
    felt.face(outcome.winner, MIDDLE, 78, "cheering", 116)
    for x in (-34, 0, 34):
        felt.star(MIDDLE + x, 156)
    for seat, x in zip(outcome.knocked_out, (52, 278), strict=True):
        felt.face(seat, x, 100, "sad")
        felt.mark(False, x, 150)


@picture
def players(felt: Felt) -> None:
    felt.pack(MIDDLE, 98, 40)
    for seat in range(max(SEATS)):
        angle = math.tau * (seat + 0.5) / max(SEATS)
        felt.face(seat, MIDDLE - 128 * math.sin(angle), 92 + 60 * math.cos(angle), size=50)


@picture
def ranks(felt: Felt) -> None:
    hearts = sorted((card for card in PACK if card.suit is Suit.HEARTS), key=lambda c: c.rank)
    for n, card in enumerate(hearts):
        felt.card(card, 44 + 20 * n, 124 - 5.5 * n, 68)
    felt.arrow((20, 58), (190, 14))


@picture
def one_fewer(felt: Felt) -> None:
    game = Game.new(7, seed=1)
    for row in range(3):
        for n in range(game.round.deal.size):
            felt.card(None, 80 + 37 * n, 35 + 55 * row, 33)
        while len(game.outcomes) == row:
            game = game.play(game.legal_moves()[0])
    felt.arrow((32, 30), (32, 150))


@picture
def turn_up(felt: Felt) -> None:
    round_ = Game.new(4, seed=2).round
    felt.pack(52, 104, 64)
    felt.arrow((66, 44), (140, 40), 28)
    felt.card(round_.deal.turned, 156, 104, 72)
    felt.arrow((206, 104), (230, 104))
    felt.trumps(round_.trumps, 280, 106, 1.6)


@picture
def call_trumps(felt: Felt) -> None:
    game = _example(partial(Game.new, 3), lambda game: game.rounds[0].tricks_won == (4, 2, 1))
    caller, hand = game.to_act, game.hands[game.to_act]
    suits = [card.suit for card in hand]
    for seat, won in enumerate(game.outcomes[0].round.tricks_won):
        felt.face(seat, 32, 34 + 56 * seat, "glad" if seat == caller else "calm", 48)
        for n in range(won):
            felt.trick(80 + 35 * n, 36 + 56 * seat, 22)
    felt.arrow((214, 38), (242, 38))
    felt.trumps(max(suits, key=suits.count), 280, 46)
    felt.fan(hand, 232, 124, 58, 21)


@picture
def cut_for_it(felt: Felt) -> None:
    winner, [draw] = cut([0, 1], chance("rules", 1))
    felt.pack(MIDDLE, 112, 44)
    for (seat, card), way in zip(draw, (-1, 1), strict=True):
        x = MIDDLE + 110 * way
        felt.arrow((MIDDLE + 36 * way, 112), (MIDDLE + 60 * way, 112))
        _shown(felt, seat, card, x, seat == winner)


@picture
def first_lead(felt: Felt) -> None:
    round_ = Game.new(4, seed=7, dealer=0).round
    _four_seats(felt, round_.to_act)
    felt.pack(216, 148, 32)
    felt.arrow((128, 158), (52, 128), 22)
    felt.arrow((52, 52), (126, 24), 22)
    felt.arrow((204, 24), (278, 52), 22)
    x, y = FOUR_SEATS[round_.to_act]
    felt.card(round_.legal_moves()[0], x + 62, y, 52)


@picture
def follow_suit(felt: Felt) -> None:
    round_ = _played(["7H 2S 3S", "4H KH AS"], "7H")
    _choices(felt, round_, round_.hands[1], 1)


@picture
def cannot_follow(felt: Felt) -> None:
    round_ = _played(["7H 2S 3S", "5C QD AS"], "7H")
    felt.trumps(round_.trumps, 132, 40, 0.8)
    _choices(felt, round_, round_.hands[1], 1)


@picture
def highest_wins(felt: Felt) -> None:
    _trick(felt, _played(["7H", "10H", "AS"], "7H 10H AS"))


@picture
def trump_wins(felt: Felt) -> None:
    _trick(felt, _played(["KH", "AH", "2C"], "KH AH 2C"))


@picture
def winner_leads(felt: Felt) -> None:
    round_ = _played(["4D 2S", "AD 8S", "7D 3S"], "4D AD 7D")
    [(plays, winner)] = round_.tricks
    felt.fan([card for _, card in plays], 66, 92, 56, 24)
    felt.arrow((84, 146), (130, 146), -14)
    felt.face(winner, 170, 76, "glad", 64)
    felt.trick(170, 138)
    felt.arrow((210, 84), (236, 84))
    felt.card(round_.legal_moves()[0], 284, 88, 64)


@picture
def no_trick(felt: Felt) -> None:
    felt.face(2, 66, 66, "sad", 76)
    felt.tricks(0, 66, 134)
    felt.arrow((124, 76), (208, 48))
    felt.mark(False, 256, 44, 1.7)
    felt.arrow((124, 106), (208, 128))
    felt.face("dog", 256, 130, "glad", 72)


@picture
def deal_moves(felt: Felt) -> None:
    dealer = _after_a_round(Game.new(4, seed=7, dealer=0)).round.deal.dealer
    _four_seats(felt, dealer)
    x, y = FOUR_SEATS[dealer]
    felt.pack(x + 56, y - 6, 38)
    felt.arrow((128, 158), (52, 128), 22)


@picture
def dog_one_card(felt: Felt) -> None:
    game = _example(partial(Game.new, 3), lambda game: game.dogs == {2})
    for seat, hand in enumerate(game.hands):
        x = 64 + 108 * seat
        felt.face("dog" if seat in game.dogs else seat, x, 48, size=64)
        felt.fan(_backs(hand), x, 124, 42, 9)


@picture
def dog_knocks(felt: Felt) -> None:
    round_ = _played(["7H 2S", "QS", "3H 4S"], "7H", dog=1)
    _choices(felt, round_, [*round_.hands[1], KNOCK], "dog")


@picture
def dog_last_trick(felt: Felt) -> None:
    round_ = _played(["7H 2S", "QS", "3H 4S"], "7H knock 3H 2S", dog=1)
    _choices(felt, round_, [*round_.hands[1], KNOCK], "dog")
    felt.flag(130, 36)


@picture
def dog_need_not_follow(felt: Felt) -> None:
    round_ = _played(["KH 2S", "9H", "3H 4S"], "KH", dog=1)
    _choices(felt, round_, [*round_.hands[1], KNOCK], "dog")


@picture
def dog_wins(felt: Felt) -> None:
    felt.face("dog", 66, 62, "glad", 76)
    felt.tricks(1, 66, 134)
    felt.arrow((126, 90), (168, 90))
    felt.face(2, 246, 48, "glad", 68)
    felt.fan([None] * 5, 246, 126, 44, 16)


@picture
def dog_out(felt: Felt) -> None:
    felt.face("dog", 86, 62, "sad", 76)
    felt.tricks(0, 86, 134)
    felt.arrow((146, 90), (194, 90))
    felt.mark(False, 246, 90, 2)


@picture
def partners(felt: Felt) -> None:
    round_ = ClassicWhist.new(seed=1).round
    for first, look in enumerate((f'stroke="{LIT}"', f'stroke="{THREAD}" stroke-dasharray="0 12"')):
        ends = [FOUR_SEATS[seat] for seat in sorted(round_.side(first))]
        line = " ".join(f"{x:g} {y:g}" for x, y in ends)
        felt.shape(f'<path d="M{line}" {look} stroke-width="7"/>')
        for x, y in ends:
            felt.shape(f'<circle r="31" fill="{(LIT, THREAD)[first]}"/>', x, y)
    _four_seats(felt)


@picture
def dealers_last_card(felt: Felt) -> None:
    round_ = ClassicWhist.new(seed=1).round
    deal = round_.deal
    felt.face(deal.dealer, 104, 36, size=56)
    felt.fan([*_backs(deal.hands[deal.dealer][1:]), deal.turned], 112, 114, 60, 10.5)
    felt.arrow((222, 112), (240, 112))
    felt.trumps(round_.trumps, 286, 112, 1.4)


@picture
def past_six(felt: Felt) -> None:
    [score] = _example(ClassicWhist.new, lambda game: game.score[0] == 2).outcomes
    tricks, points = score.round.side_tricks[0], score.points[0]
    for seat, x in zip(sorted(score.round.side(0)), (38, 90), strict=True):
        felt.face(seat, x, 44, "glad")
    for n in range(POINTS_TO_WIN):
        felt.star(138 + 30 * n, 46, n < points)
    felt.flag(300, 44)
    for n in range(tricks):
        scores = n >= tricks - points
        x = 28 + 37 * n + 14 * scores
        felt.trick(x, 132, 24, faded=not scores)
        if scores:
            felt.star(x, 104)


@picture
def the_stock(felt: Felt) -> None:
    round_ = GermanWhist.new(seed=4).round
    for seat, x in enumerate((66, 264)):
        felt.face(seat, x, 48, size=64)
        felt.fan(_backs(round_.hands[seat]), x, 124, 40, 5)
    felt.pack(MIDDLE, 84, 52)


@picture
def face_up_card(felt: Felt) -> None:
    round_ = GermanWhist.new(seed=4).round
    felt.pack(94, 96, 76)
    felt.card(round_.stock[0], 84, 86, 76, -5)
    felt.arrow((152, 92), (194, 92))
    felt.trumps(round_.trumps, 252, 96, 1.7)


@picture
def take_a_card(felt: Felt) -> None:
    before = GermanWhist.new(seed=4).round
    after = reduce(lambda round_, _: round_.play(round_.legal_moves()[0]), range(2), before)
    felt.pack(MIDDLE, 116, 44)
    for seat, way in enumerate((-1, 1)):
        x, wins = MIDDLE + 110 * way, seat == after.tricks[0].winner
        felt.arrow((MIDDLE + 36 * way, 116), (MIDDLE + 60 * way, 116))
        felt.face(seat, x, 36, "glad" if wins else "calm")
        if wins:
            felt.trick(x - 54 * way, 40)
        felt.card(before.stock[0] if before.stock[0] in after.hands[seat] else None, x, 118, 64)


@picture
def most_tricks(felt: Felt) -> None:
    game = _example(GermanWhist.new, lambda game: game.score == (8, 5))
    for seat, won in enumerate(game.score):
        y = 48 + 86 * seat
        felt.face(seat, 44, y, "cheering" if seat == game.winner else "calm", 68)
        for n in range(won):
            felt.trick(112 + 46 * (n % 4), y - 15 + 34 * (n // 4), 28)
        if seat == game.winner:
            felt.mark(True, 302, y, 1.2)


def drawn() -> dict[str, str]:
    """Each picture, by its file's name."""
    felts = {name: Felt() for name in PICTURES}
    for name, felt in felts.items():
        PICTURES[name](felt)
    return {f"{name}.svg": felt.svg(name.replace("-", " ")) for name, felt in felts.items()}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    pictures = drawn()
    for old in FOLDER.glob("*.svg"):
        old.unlink()
    for name, svg in pictures.items():
        (FOLDER / name).write_text(svg, encoding="utf-8", newline="\n")
