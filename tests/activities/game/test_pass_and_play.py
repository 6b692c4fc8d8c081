import json
from pathlib import Path

import pytest

from tests.table.screen import Screen
from whist_core.rules.names import private_names, with_animals
from whist_core.widgets import play_with_friends

SAMPLE = Path(__file__).parents[2] / "formats" / "samples" / "progress-file-1-friends.json"
SECOND_LOOKS = f"I am {private_names(2)[1]}. Show my cards"


@pytest.fixture(autouse=True)
def same_cards(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 7)


def hands(screen):
    seats = screen.scene["felt"]["seats"]
    return [[face["card"]["id"] for face in seat["hand"]] for seat in seats]


@pytest.mark.parametrize(("people", "players"), [(2, 2), (3, 5), (4, 4), (7, 7)])
def test_a_hand_is_shown_only_from_when_its_owner_asks_until_they_move(people, players):
    screen = Screen(play_with_friends()).press("people", people).press("Options")
    screen.press("players", str(players)).press("Deal the cards")
    asked, played_for = set(), set()
    while not screen.scene["solved"]:
        game = screen.activity.paced.game
        assert not any(hands(screen))
        if screen.offers("uncover"):
            assert screen.offers(f"I am {game.players[game.to_act]}. Show my cards")
            own, *others = hands(screen.press("uncover"))
            assert own == [str(card) for card in game.hands[game.to_act]] and not any(others)
            assert len(own) > 1 or len(game.legal_moves()) > 1, "a forced last card needs no cover"
            asked.add(game.to_act)
            screen.press(str(game.legal_moves()[0]))
        else:
            if screen.activity.paced.to_act in range(people):
                assert len(game.hands[game.to_act]) == len(game.legal_moves()) == 1
                played_for.add(game.to_act)
            screen.press(screen.offers("tick") or "Next round")
    assert asked == played_for == set(range(people))
    ending = screen.scene["felt"]["ending"]
    assert ending["title"] == f"{game.players[game.winner]} wins!"
    assert ending["kind"] == ("won" if game.winner < people else "lost")
    again = Screen(play_with_friends(), screen.record())
    assert again.scene["felt"] == screen.scene["felt"]
    assert again.press("Play again").offers("uncover") and len(hands(again)) == players
    assert all(len(hand) == 7 for hand in hands(screen.press("Step through")))
    seats = [seat["name"] for seat in again.parts("Seat")]
    assert set(private_names(people)) <= set(seats) and with_animals(screen.sent) == screen.sent
    assert {seat["name"] for seat in screen.parts("Seat")} == set(map(with_animals, seats))


def test_the_people_are_counted_once_and_options_count_the_robots():
    screen = Screen(play_with_friends()).press("people", 5).press("Options")
    [robots] = [choice for choice in screen.parts("Choice") if choice["key"] == "players"]
    assert (robots["label"], [label for _, label in robots["options"]]) == ("Robots", list("012"))
    for impossible in (1, 8, "Gran"):
        assert screen.press("people", impossible).parts("Names")[0]["count"] == 5


def test_a_game_takes_the_whole_screen_until_it_is_stopped():
    screen = Screen(play_with_friends())
    assert screen.press("Deal the cards").scene["depth"]
    assert not screen.press("More").press("Stop this game").press("Yes, stop it").scene["depth"]


def test_everyone_keeps_their_own_face_while_they_hold_the_device():
    screen = Screen(play_with_friends()).press("people", 3).press("Deal the cards")
    for _ in range(2):
        covered = {seat["avatar"] for seat in screen.parts("Seat")}
        assert {seat["avatar"] for seat in screen.press("uncover").parts("Seat")} == covered
        screen.press(str(screen.activity.paced.game.legal_moves()[0]))


def test_a_reload_carries_on_under_the_cover():
    screen = Screen(play_with_friends()).press("Deal the cards").press("uncover")
    screen.press(hands(screen)[0][0]).press("uncover")
    again = Screen(play_with_friends(), screen.record())
    assert not any(hands(again)) and not again.effects("keep")
    assert hands(again.press(SECOND_LOOKS)) == hands(screen)
    again.press("More").press("Stop this game").press("Yes, stop it")
    assert Screen(play_with_friends(), again.record()).offers("Deal the cards")


def test_a_game_that_a_release_saved_carries_on():
    screen = Screen(play_with_friends(), json.loads(SAMPLE.read_text("utf-8")))
    assert screen.offers(SECOND_LOOKS) and len(hands(screen)) == 4


@pytest.mark.parametrize("damage", [{"moves": ["ZZ"]}, {"people": "9"}, {"players": "2"}])
def test_a_damaged_game_says_so(damage):
    record = json.loads(SAMPLE.read_text("utf-8"))
    record["kept"]["friends:game"]["value"] |= damage
    screen = Screen(play_with_friends(), record)
    assert "damaged" in screen.status and not screen.effects("keep")
