"""The screens of an evening with real cards. table/static/real-cards.css lays out their groups."""

from collections.abc import Callable, Sequence
from functools import partial

from whist_core.activities.game_scenes import GOOD_GAME, AnyScenes
from whist_core.activities.real_cards.announcing import announce, points
from whist_core.activities.real_cards.evening import Evening
from whist_core.rules.cards import SUITS
from whist_core.rules.chance import Cut
from whist_core.rules.names import avatars_for
from whist_core.rules.wording import does, in_figures, listed, placing
from whist_core.table.felt import badges, empty_felt
from whist_core.table.scene import (
    Action,
    Block,
    Button,
    Cards,
    Ending,
    Face,
    Felt,
    Group,
    Row,
    Scene,
    Text,
)

Enter = Callable[[str], object]
"""Given an entry, as `Evening.add` takes it."""

# A button with a shortcut counts every quick tap. The second row of keys lies under the first.
_MORE_KEYS, _FEWER_KEYS = "1234567", "qwertyu"


def choosing(evening: Evening, seats: Sequence[int], enter: Enter, cut: Action) -> Scene:
    """Asks who deals first, or who won a cut."""
    kind, lines = evening.stage, announce(evening)
    prompt, lines = (lines[0], lines[1:]) if kind == "dealer" else ("Who won the cut?", lines)
    people = [_player_button(evening, kind, [seat], enter) for seat in seats]
    on_screen = Button("cut-on-screen", "Cut on the screen", cut, once=True)
    return Scene(
        prompt, above=_said(lines), answers=[Group("real-players", people), Row([on_screen])]
    )


def cut_shown(evening: Evening, winner: int, draws: Cut, go_on: Action) -> Scene:
    cards = [
        Cards(
            "A tie, so they cut again" if again else "The highest card wins",
            [Face(card, caption=evening.names[seat]) for seat, card in draw],
        )
        for again, draw in enumerate(draws)
    ]
    return Scene(
        "The cut",
        above=[*_said([f"{evening.names[winner]} wins the cut."]), Group("spreads", cards)],
        answers=[Row([Button("go-on", "Go on", go_on, "primary", once=True)])],
    )


def dealing(evening: Evening, enter: Enter) -> Scene:
    suits = [
        Button(
            f"trumps-{suit}",
            suit.symbol,
            partial(enter, f"trumps {suit[0].upper()}"),
            once=True,
            detail=suit.capitalize(),
        )
        for suit in SUITS
    ]
    return Scene(
        _round_name(evening),
        above=_said(announce(evening)),
        answers=[Text("What are trumps?", "heading"), Group("real-suits", suits)],
    )


def playing(evening: Evening, enter: Enter) -> Scene:
    people = [
        _player_button(evening, "trick", side, enter, str(evening.counts[place]))
        for place, side in _sides_in(evening)
    ]
    tricks = evening.round.deal.counted_tricks
    return Scene(
        f"Who wins trick {tricks - evening.tricks_left + 1} of {tricks}?",
        above=[_trumps(evening), *_said(announce(evening))],
        answers=[Group("real-players", people), *map(Text, points(evening))],
    )


def counting(
    evening: Evening, counts: Sequence[int], change: Callable[[int, int], object], enter: Enter
) -> Scene:
    """`change` is given a side's place in `counts`, and what to add to it."""
    tricks = evening.round.deal.counted_tricks
    counters: list[Block] = []
    for place, side in _sides_in(evening):
        who, count = listed(evening.named(side)), counts[place]
        fewer = Button(f"fewer-{place}", "\N{MINUS SIGN}", None, shortcut=_FEWER_KEYS[place])
        more = Button(f"more-{place}", "+", None, shortcut=_MORE_KEYS[place])
        fewer.detail, more.detail = f"One fewer for {who}", f"One more for {who}"
        fewer.action = partial(change, place, -1) if count > 0 else None
        more.action = partial(change, place, 1) if count < tricks else None
        won = Text(str(count), spoken=f"{who}: {in_figures(count, 'trick')}")
        counters.append(Group(f"count-{place}", [Text(who, "heading"), fewer, won, more]))
    entry = f"counts {' '.join(map(str, counts))}"
    done = Button("done", "Done", partial(enter, entry), "primary", once=True)
    return Scene(
        f"Tricks won: {sum(counts)} of {tricks}",
        above=[_trumps(evening)],
        answers=[Group("real-counts", [*counters, done])],
    )


def round_over(evening: Evening, enter: Enter) -> Scene:
    onward = Button("next", "Next round", partial(enter, "next"), "primary", once=True)
    return Scene(
        f"End of round {evening.round_number}",
        above=_said(announce(evening)),
        answers=[Row([onward])],
    )


def game_over(evening: Evening, enter: Enter) -> Scene:
    game, winners = evening.game, evening.winners
    title = f"{does(evening.named(winners), 'win')}!"
    felt = _crowning(evening, winners, title, AnyScenes.of(evening.round.game).places(game))
    again = Button("again", "Play again", partial(enter, "again"), "primary", once=True)
    score = Group("real-tally", [*map(Text, points(evening)), Text(tally(evening))])
    return Scene(
        GOOD_GAME, felt, answers=[score, Group("real-tools", [again, ending_button(enter)])]
    )


def evening_over(evening: Evening, set_up: Action) -> Scene:
    lines = announce(evening)
    again = Button("new-evening", "Start a new evening", set_up, "primary")
    answers = [Group("real-tools", [again])]
    if not evening.champions:
        return Scene("Good night!", above=_said(lines), answers=answers)
    places = {seat: _place(evening, games) for seat, games in enumerate(evening.games_won)}
    felt = _crowning(evening, evening.champions, lines[0], places)
    return Scene(
        "Well played!", felt, answers=[Group("real-tally", [Text(tally(evening))]), *answers]
    )


def ending_button(enter: Enter) -> Button:
    return Button("end", "End the evening", partial(enter, "end"), once=True)


def tally(evening: Evening) -> str:
    """Such as "Games won: Gran 2, Sam 1.", with the most first."""
    won = [(evening.games_won[side[0]], listed(evening.named(side))) for side in evening.sides]
    best_first = sorted(won, key=lambda each: -each[0])
    scores = ", ".join(f"{who} {games}" for games, who in best_first if games)
    return f"Games won: {scores or 'none yet'}."


def _place(evening: Evening, games: int) -> str:
    """Such as "joint 2nd", for a side that has won so many games."""
    won = [evening.games_won[side[0]] for side in evening.sides]
    return placing(1 + sum(other > games for other in won), won.count(games) > 1)


def _crowning(evening: Evening, winners: Sequence[int], title: str, places: dict[int, str]) -> Felt:
    felt = empty_felt(evening.names)
    for number, seat in enumerate(felt.seats):
        seat.badges = badges(winner=number in winners)
        seat.badges |= {"place": places[number]} if number in places else {}
    felt.ending = Ending("won", title, winners)
    return felt


def _round_name(evening: Evening) -> str:
    scenes = AnyScenes.of(evening.round.game)
    return f"Round {evening.round_number}" if scenes.has_rounds else scenes.whist.title


def _said(lines: Sequence[str]) -> list[Block]:
    return [Group("real-said", list(map(Text, lines)))] if lines else []


def _trumps(evening: Evening) -> Block:
    assert evening.trumps
    suit = Text(f"{evening.trumps.symbol} {evening.trumps.capitalize()}", "heading")
    return Group("real-trumps", [suit, Text("are trumps")])


def _sides_in(evening: Evening) -> list[tuple[int, Sequence[int]]]:
    """Those who hold cards this round, each with its place in the counts."""
    return [each for each in enumerate(evening.sides) if each[1][0] in evening.round.deal.seats]


def _player_button(
    evening: Evening, kind: str, side: Sequence[int], enter: Enter, detail: str = ""
) -> Button:
    seat = side[0]
    is_dog = kind == "trick" and seat in evening.round.dogs
    return Button(
        f"{kind}-{seat}",
        listed(evening.named(side)),
        partial(enter, f"{kind} {seat}"),
        once=True,
        detail=detail,
        avatar="dog" if is_dog else avatars_for(evening.names)[seat],
    )
