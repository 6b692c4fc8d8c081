"""The ladder, played by taps."""

from itertools import count

import pytest

from tests.activities.game.test_whole_game import game_of
from tests.table.screen import Screen, as_kept
from tests.teaching.pupils import to_press
from whist_core.activities.ladder import rungs
from whist_core.strategy import player
from whist_core.strategy.players.characters import BY_ID, character_player
from whist_core.widgets import ladder, whole_game

each_game = pytest.mark.parametrize("game", ["knockout", "classic", "german"])
GOOD, POOR = player("steady", 0), character_player("hare", 0)


@pytest.fixture(autouse=True)
def same_cards(monkeypatch):
    seeds = count(3)
    monkeypatch.setattr(rungs, "seed_of", lambda code: next(seeds))


def opened(record=None, query=""):
    return Screen(ladder("ladder"), record, query)


def finishes(screen):
    return [effect["exercise"] for effect in screen.effects("attempt")]


def reopened(screen, query=""):
    """With the family of finishes that the page would send."""
    names = [id.removeprefix("ladder-") for id in finishes(screen) if id != "ladder"]
    family = [*screen.progress.get("family", []), *([name, 1, True] for name in names)]
    return opened(screen.record() | {"family": family}, query)


def move(screen, pupil=GOOD):
    return screen.press(to_press(pupil(game_of(screen).view(0)))).wait()


def to_the_end(screen, pupil):
    while not screen.wait().scene["felt"]["ending"]:
        screen.press("Next round") if screen.offers("Next round") else move(screen, pupil)
    return screen


def shown(screen):
    """The rungs' labels from the top down, and the gold one's face."""
    buttons = screen.parts("Button")
    [gold] = [button["avatar"] for button in buttons if button["style"] == "primary"]
    return [button["label"] for button in buttons], gold


def test_a_new_pupil_is_pointed_at_hare_and_nothing_is_locked():
    screen = opened()
    assert shown(screen) == (["Owl", "Fox", "Badger", "Otter", "Frog", "Hare"], "hare")
    assert all(button["live"] and button["detail"] for button in screen.parts("Button"))


@each_game
def test_a_win_is_recorded_once_and_ticks_the_rung_of_that_whist_alone(game):
    screen = to_the_end(opened(query=f"game={game}").press("Hare"), GOOD)
    assert finishes(screen) == ["ladder", f"ladder-{game}-hare", f"ladder-{game}-hare-won"]
    assert screen.scene["felt"]["ending"]["next_star"] == "You beat Hare. Frog is next."
    again = reopened(screen)
    assert (again.scene["felt"], finishes(again)) == (screen.scene["felt"], [])
    for each in (screen, again):
        labels, gold = shown(each.press("Climb the ladder"))
        assert (labels[-1], gold) == ("Hare ✓ · won 1 of 1", "frog")
    later = reopened(screen)
    assert shown(later) == shown(screen)
    other = "classic" if game == "german" else "german"
    assert shown(later.press("Game", other)) == shown(opened())


def test_a_loss_gives_the_tip_and_counts_as_a_game():
    screen = to_the_end(opened(query="game=german").press("Badger"), POOR)
    ending, seats = screen.scene["felt"]["ending"], screen.scene["felt"]["seats"]
    assert (ending["kind"], ending["next_star"]) == ("lost", BY_ID["badger"].tip)
    assert [seats[place]["avatar"] for place in ending["seats"]] == ["badger"]
    assert finishes(screen) == ["ladder", "ladder-german-badger"]
    first = game_of(screen)
    assert game_of(screen.press("Play again")).seed != first.seed
    assert game_of(screen).players == first.players
    labels, gold = shown(screen.press("Ladder"))
    assert (labels[2], gold) == ("Badger · won 0 of 1", "hare")


def test_in_classic_whist_the_twins_have_the_habit_and_the_partner_is_steady():
    screen = opened(query="game=Classic+Whist").press("Hare")
    while not screen.offers("Next round") and not screen.scene["felt"]["ending"]:
        assert screen.offers("Hint") and not screen.offers("Take back")
        move(screen)
    game = game_of(screen)
    assert game.players == ("You", "Hare", "Bolt", "Hop")
    for at, played in zip(game.rounds[0].history(), game.rounds[0].moves, strict=False):
        assert played == (POOR if at.to_act % 2 else GOOD)(at.view(at.to_act))


def test_a_game_in_play_outlives_a_reload_and_is_not_replaced_unasked():
    screen = move(opened().press("Frog"))
    again = reopened(screen)
    assert game_of(again) == game_of(screen)
    labels, gold = shown(again.press("Ladder"))
    assert (labels[4], gold) == ("Frog · carry on", "frog")
    assert "Frog at Knockout Whist" in again.press("Otter").status
    assert game_of(again.press("No, back to my game")) == game_of(screen)
    assert game_of(again.press("Ladder").press("rung-frog")) == game_of(screen)
    again.press("Ladder").press("Otter").press("Yes, play Otter")
    assert [game["character"] for game in again.kept("ladder:")] == ["otter"]
    assert finishes(again) == []


def test_a_link_to_another_whist_opens_its_ladder_and_keeps_the_game():
    screen = move(opened().press("Frog"))
    linked = reopened(screen, "game=german")
    assert linked.parts("Choice")[0]["value"] == "german"
    assert linked.kept("ladder:") == screen.kept("ladder:")
    assert linked.press("Frog").press("No, back to my game").effects("forget-link")
    assert reopened(screen, "game=snap").scene["felt"]


def test_the_usual_game_is_kept_apart():
    screen = move(opened().press("Frog"))
    assert Screen(whole_game("whole-game"), screen.record()).offers("Deal the cards")


def test_of_two_devices_games_the_pupil_chooses_one():
    games = [move(opened().press(name)).kept("ladder:")[0] for name in ("Hare", "Otter")]
    screen = opened({"format": 2, "kept": as_kept(*games, shelf="ladder")})
    [otter] = [tile for tile in screen.parts("Button") if "Otter" in tile["detail"]]
    assert [game["character"] for game in screen.press(otter["key"]).kept("ladder:")] == ["otter"]


@pytest.mark.parametrize("damage", [{"character": "wolf"}, {"character": None}, {"moves": ["ZZ"]}])
def test_a_damaged_game_is_reported_and_the_ladder_still_works(damage):
    [game] = move(opened().press("Hare")).kept("ladder:")
    screen = opened({"format": 2, "kept": as_kept(game | damage, shelf="ladder")})
    assert "damaged" in screen.status
    assert screen.press("Hare").scene["felt"]


def test_the_next_pupil_at_the_device_starts_from_the_bottom():
    screen = to_the_end(opened().press("Hare"), GOOD)
    screen.send({"query": "", "progress": {"format": 2}})
    assert shown(screen) == shown(opened())
