"""A game ends with places, and with praise before anything else."""

from collections import Counter

from tests.activities.game.test_lobby import opened
from tests.activities.game.test_whole_game import dealt, move_on
from tests.games.knockout.coach.test_praise_claims import checked, games


def at_the_end_of(game, rounds, opponents="easy"):
    moves = [str(move) for at in game.rounds[:rounds] for move in at.moves]
    choices = {"players": len(game.players), "dogs_life": game.rules.dogs_life}
    return opened({"seed": game.seed, "opponents": opponents, "moves": moves, **choices})


def ending(screen):
    return screen.scene["felt"]["ending"]


def lasted(game):
    """The rounds that each seat was dealt into, and one more for the winner."""
    dealt_in = Counter(
        seat for at in game.rounds for seat, hand in enumerate(at.deal.hands) if hand
    )
    return [dealt_in[seat] + (seat == game.winner) for seat in range(len(game.players))]


def true_places(game):
    rounds = lasted(game)
    numbers = [1 + sum(other > own for other in rounds) for own in rounds]
    return [
        f"{'joint ' * (numbers.count(n) > 1)}{n}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(n, 'th') }"
        for n in numbers
    ]


def badges(screen):
    return [dict(seat["badges"]).get("place") for seat in screen.parts("Seat")]


def opens_with_praise(screen, game):
    rounds = dict(enumerate(game.rounds[: len(game.outcomes)], start=1))
    return checked(screen.status.split("\n")[0], rounds, 0)


def test_a_game_ends_with_everyones_place_and_true_praise():
    prompts = set()
    for game in games():
        screen, places = at_the_end_of(game, 7), true_places(game)
        assert (screen.scene["prompt"], badges(screen)) == (f"You came {places[0]}!", places)
        assert opens_with_praise(screen, game)
        shown = ending(screen)
        assert (shown["kind"], shown["seats"]) == ("lost" if game.winner else "won", [game.winner])
        assert shown["title"].startswith(f"{screen.parts('Seat')[game.winner]['name']} win")
        prompts.add(screen.scene["prompt"])
    assert {"You came 1st!", "You came 2nd!", "You came joint 3rd!"} <= prompts


def test_a_pupil_is_told_their_place_as_they_go_out_and_not_before():
    early = [game for game in games() if 1 < lasted(game)[0] < len(game.rounds)]
    assert len(early) > 30
    for game in early:
        rounds, places = lasted(game), true_places(game)
        before, screen = at_the_end_of(game, rounds[0] - 1), at_the_end_of(game, rounds[0])
        assert not (any(badges(before)) or before.scene["solved"] or ending(before))
        shown = ending(screen)
        assert (shown["kind"], shown["title"]) == ("out", f"You came {places[0]}")
        assert shown["seats"] == [0] and screen.parts("Seat")[0]["mood"] == "sad"
        assert at_the_end_of(game, rounds[0] + 1).scene["prompt"] == f"{shown['title']}!"
        known = [place if n <= rounds[0] else None for n, place in zip(rounds, places, strict=True)]
        assert badges(screen) == known
        assert opens_with_praise(screen, game)


def test_the_place_waits_until_the_last_trick_has_been_read_and_then_stays_in_sight():
    screen = dealt("5", players=7, dogs_life="none", opponents="medium")
    while not screen.attempts:
        move_on(screen)
    assert "You came" not in screen.sent and not screen.scene["solved"]
    told = ending(move_on(screen))["title"]
    assert told.startswith("You came")
    assert screen.press("Watch").scene["prompt"] == f"{told}. Who will win?"
