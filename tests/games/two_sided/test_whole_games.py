"""Whole games of Classic and German Whist, and boards of a PBN file, at the table."""

from base64 import b64encode

import pytest

from tests.records.pbn.test_boards import BOARD, PASSED
from tests.table.screen import Screen
from whist_core import widgets
from whist_core.activities.game.options import computer_move
from whist_core.records import read_deal
from whist_core.strategy import player

each_game = pytest.mark.parametrize("game", ["classic", "german"])


def lobby(game, progress=None, query=""):
    return Screen(widgets.whole_game(f"{game}-game", game=game), progress, query)


def dealt(game, code="7", progress=None):
    return lobby(game, progress, f"code={code}").press("Deal the cards")


def now(screen):
    return screen.activity.current.game


def play(screen, cards=1):
    for _ in range(cards):
        screen.press(str(player("steady")(now(screen).view(0)))).wait()
    return screen


def on_show(screen):
    return {part["id"] for part in screen.parts() if part.keys() == {"id", "name", "label"}}


@each_game
def test_a_game_is_played_to_its_end_showing_no_hidden_card_and_is_downloaded(game):
    screen = dealt(game)
    while not screen.scene["solved"]:
        table = screen.activity.current
        if screen.offers("Next round"):
            screen.press("Next round")
            continue
        unseen = table.paced.round.view(0).unseen
        assert not on_show(screen) & set(map(str, unseen))
        assert not any(card.label in screen.sent for card in unseen)
        screen.press("tick" if screen.scene["tick"] else str(table.paced.round.legal_moves()[0]))
    assert len(screen.attempts) == 1
    ending, lost = screen.scene["felt"]["ending"], now(screen).winner
    assert (ending["kind"], ending["stars"]) == (("lost", 1) if lost else ("won", 2))
    assert ending["seats"] == list(range(lost, len(now(screen).players), 2))
    if game == "german":
        assert screen.press("Review").scene["prompt"].endswith("a better move")
        assert screen.scene["felt"]["info"].startswith("Stage")
        screen.press("Step through").press("to-review").press("to-game")
    (file,) = screen.press("More").press("Download").effects("download")
    assert [chapter.round for chapter in read_deal(file["text"]).chapters] == list(
        now(screen).rounds
    )
    assert screen.press("Step through").press("More").press("Next").press("Hint").status


@each_game
def test_a_reload_carries_on_and_a_saved_knockout_game_is_left_alone(game):
    knockout = Screen(widgets.whole_game("whole-game"), query="code=1").press("Deal the cards")
    record = play(knockout).record()
    screen = play(dealt(game, progress=record), 3)
    assert screen.kept() == knockout.kept() != []
    again = lobby(game, screen.record())
    assert (now(again), again.effects("keep")) == (now(screen), [])
    assert now(Screen(widgets.whole_game("whole-game"), screen.record())) == now(knockout)
    other = "german" if game == "classic" else "classic"
    assert lobby(other, screen.record()).offers("Deal the cards")


@each_game
def test_a_hint_nudges_then_tells_and_a_move_can_be_taken_back(game):
    screen = play(dealt(game), 2)
    before, nudge = now(screen), screen.press("Hint").status
    assert not any(card.label in nudge for card in before.hands[0])
    assert any(card.label in screen.press("hint").status for card in before.legal_moves())
    rows = screen.press("Chances").scene["over"][0]["rows"]
    assert sum(len(row[0].split()) for row in rows) == len(before.legal_moves())
    assert now(play(screen).press("Take back")) == before == now(lobby(game, screen.record()))


@each_game
def test_a_new_game_asks_first_and_leaves_one_game_on_the_shelf(game):
    screen = play(dealt(game)).press("More").press("Leave this game").press("Deal the cards")
    assert screen.scene["prompt"] == "Give up your game?"
    kept = screen.press("lose").record()["kept"]
    assert [item["value"]["moves"] for item in kept.values() if item["value"]] == [[]]


@each_game
def test_games_from_two_devices_are_both_offered_and_a_damaged_one_is_reported(game):
    one, other = (dealt(game) for _ in range(2))
    one, other = (
        each.press(str(now(each).hands[0][card])).record() for card, each in enumerate([one, other])
    )
    screen = lobby(game, one | {"kept": one["kept"] | other["kept"]})
    assert (screen.scene["prompt"], screen.effects("keep")) == ("You have two games going", [])
    assert (
        sum(bool(item["value"]) for item in screen.press("game-1").record()["kept"].values()) == 1
    )
    next(iter(one["kept"].values()))["value"]["moves"] *= 2
    assert "damaged" in lobby(game, one).status


def test_an_easy_partner_never_plays_at_random():
    games = map(now(play(dealt("classic"), 12)).rewound, range(44))
    same = {seat: set() for seat in range(4)}
    for game in games:
        steady = player("steady")(game.view(game.to_act))
        same[game.to_act].add(computer_move(game, "easy", [0]) == steady)
    assert (same[2], same[1]) == ({True}, {True, False})


def test_the_prize_stays_in_sight_while_its_trick_is_read_and_the_new_card_is_marked():
    screen = dealt("german")
    before = now(screen)
    felt = screen.press(str(before.hands[0][0])).press("tick").scene["felt"]
    assert (felt["stock"]["top"]["card"]["id"], felt["stock"]["under"]) == (
        str(before.turned),
        None,
    )
    assert (len(felt["seats"][0]["hand"]), felt["seats"][0]["tricks"]) == (12, None)
    hand = screen.press("tick").scene["felt"]["seats"][0]["hand"]
    (drawn,) = set(now(screen).hands[0]) - set(before.hands[0])
    assert [face["card"]["id"] for face in hand if face["part"] == "new"] == [str(drawn)]
    assert play(screen.wait(), 12).scene["felt"]["info"] == "Stage 2: win tricks\nTrick 1 of 13"


@each_game
def test_friends_pass_one_device_round_and_a_reload_keeps_their_game(game):
    screen = Screen(widgets.play_with_friends()).press("Options").press("Game", game)
    screen.press("Deal the cards").press("uncover")
    screen.press(str(screen.activity.paced.game.legal_moves()[0]))
    assert screen.activity.paced.round.game == game
    assert screen.activity.people_seats == ([0, 2] if game == "classic" else [0, 1])
    assert not any(seat["hand"] for seat in screen.scene["felt"]["seats"])
    assert (
        Screen(widgets.play_with_friends(), screen.record()).activity.paced == screen.activity.paced
    )


def test_an_uploaded_pbn_file_offers_its_boards_and_says_what_is_wrong_with_one():
    file = "\n".join([PASSED, BOARD.replace("2DX", "9D"), *[BOARD] * 28]).encode()
    screen = Screen(widgets.own_deal()).press("upload", b64encode(file).decode())
    assert not screen.offers("board-2") and 'The contract \\"9D\\"' in screen.sent
    assert screen.press("page", "24").press("board-30").scene["prompt"] == "Board 7, Club night"
    for _ in range(4):
        screen.press("Next")
    assert screen.status.endswith("West wins the trick with the A♥, the highest heart.")
    assert screen.press("close").offers("board-25")
    screen.press("close").press("upload", b64encode(b"pn|A,B,C,D|").decode())
    assert "LIN file" in screen.status


def test_a_bridge_board_has_north_at_the_top():
    screen = Screen(widgets.own_deal()).press("upload", b64encode(BOARD.encode()).decode())
    assert [seat["name"] for seat in screen.parts("Seat")] == ["South", "West", "North", "East"]


def test_a_pbn_file_in_the_deals_folder_is_one_tile_and_a_seat_can_be_taken_over(tmp_path):
    (tmp_path / "club.pbn").write_text("\n".join([PASSED, BOARD]))
    screen = Screen(widgets.worked_deals("deals", folder=tmp_path))
    assert "Two boards" in screen.sent
    screen.press("deal-club").press("board-1").press("Play from here")
    while cards := [face["key"] for face in screen.wait().parts("Face") if face["live"]]:
        next(card for card in cards if screen.press(card).tone != "wrong")
    assert screen.status.startswith("Your side won")
