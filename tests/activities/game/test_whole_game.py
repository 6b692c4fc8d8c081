import re

import pytest

from tests.table.screen import Screen
from tests.teaching.pupils import to_press
from whist_core.records import read_deal
from whist_core.strategy import hint
from whist_core.widgets import whole_game


def dealt(code="12", **choices):
    query = "&".join(f"{name}={value}" for name, value in {"code": code, **choices}.items())
    return Screen(whole_game("whole-game"), query=query).press("Deal the cards")


def game_of(screen):
    return screen.activity.current.game


def move_on(screen):
    """Do the next thing: let the table run, turn the page, or make the first legal move."""
    if onward := next(filter(screen.offers, ["tick", "Next round", "Watch"]), None):
        return screen.press(onward)
    move = game_of(screen).legal_moves()[0]
    return screen.press(to_press(move))


def until(screen, *offers):
    while not any(map(screen.offers, offers)):
        move_on(screen)
    return screen


def is_over(screen):
    return screen.scene["felt"]["info"] == "The game is over"


def knocked_out():
    return until(dealt("5", players=7, dogs_life="none", opponents="medium"), "Play again")


def reopened(screen, query=""):
    return Screen(whole_game("whole-game"), screen.record(), query)


def fits_a_phone(scene):
    *moves, buttons = ([button["key"] for button in row["blocks"]] for row in scene["answers"])
    assert moves in ([], [["knock"]], [["spades", "hearts", "diamonds", "clubs"]])
    assert len(buttons) <= 4 and buttons[-1] == "more"
    assert not scene["above"] and all(block["style"] == "spare" for block in scene["below"])


@pytest.mark.parametrize(
    ("players", "dogs_life", "opponents"),
    [(2, "single", "hard"), (4, "shared", "medium"), (5, "none", "easy"), (7, "each", "medium")],
)
def test_a_game_is_played_to_its_end_with_no_hidden_card_sent(players, dogs_life, opponents):
    screen = dealt(players=players, dogs_life=dogs_life, opponents=opponents)
    assert (len(game_of(screen).players), game_of(screen).rules.dogs_life) == (players, dogs_life)
    while not is_over(screen):
        game, sent = screen.activity.current, screen.sent
        hidden = [card for hand in game.paced.round.hands[1:] for card in hand]
        assert not [card for card in hidden if card.label in sent or f'"{card}"' in sent]
        if not screen.scene["felt"]["scores"]:
            fits_a_phone(screen.scene)
        assert screen.scene["solved"] == ("The game is over" in screen.sent)
        move_on(screen)
    assert screen.scene["solved"] and not screen.scene["tick"]
    assert re.search("wins? the game", screen.status)
    assert [attempt["right"] for attempt in screen.attempts] == [True]


@pytest.mark.parametrize("game", ["knockout", "german"])
def test_a_game_is_one_finish_however_often_its_end_is_taken_back_and_reloaded(game):
    def opened(record=None):
        return Screen(whole_game("whole-game", game=game), record, "code=5&opponents=easy")

    screen = until(opened().press("Deal the cards"), "Play again")
    until(screen.press("Take back"), "Play again").press("Take back")
    again = until(opened(screen.record()), "Play again")
    assert [attempt["kind"] for attempt in screen.attempts + again.attempts] == ["finish"]
    until(again.press("Play again"), "Play again")
    assert len(again.attempts) == 1


def test_a_deal_name_gives_the_same_cards_however_it_is_typed():
    hands = [game_of(dealt(code)).hands for code in ("Class 4B", " class4b", "Class 4C")]
    assert hands[0] == hands[1] != hands[2]


def test_taking_back_returns_to_the_pupils_last_choice():
    screen = dealt()
    assert not screen.offers("Take back")
    before = game_of(move_on(screen).wait())
    move_on(screen).wait().press("Take back")
    assert game_of(screen) == game_of(reopened(screen)) == before


def test_a_game_goes_on_from_the_same_card_after_a_reload():
    screen = move_on(dealt()).wait()
    assert reopened(screen).scene["felt"] == screen.scene["felt"]
    assert reopened(screen, "code=12").scene["felt"] == screen.scene["felt"]


def test_a_reload_between_rounds_shows_the_rounds_end_again():
    screen = until(dealt(), "Next round")
    assert reopened(screen).status == screen.status


def test_a_link_to_another_deal_keeps_the_game_in_play_within_reach():
    screen = move_on(dealt()).wait()
    assert (
        reopened(screen, "code=99").press("Back to my game").scene["felt"] == screen.scene["felt"]
    )


def test_a_cut_is_shown_with_its_cards():
    screen = dealt("3")
    while not screen.parts("Cards"):
        move_on(screen)
    draw = game_of(screen).outcomes[-1].call_cut[0]
    shown = [face["card"]["id"] for face in screen.parts("Cards")[0]["faces"]]
    assert shown == [str(card) for _, card in draw]


def test_a_pupil_who_is_out_can_start_again_or_watch_without_a_click():
    screen = knocked_out()
    assert re.search("you .*knocked out", screen.status)
    assert is_over(screen.press("Watch").wait())
    assert screen.press("More").press("New game").offers("Deal the cards")


def test_play_again_deals_fresh_cards_at_once_with_the_same_options():
    screen = knocked_out()
    twice = {"key": "play-again", "turn": screen.scene["turn"]}
    screen.send(twice)
    (game,) = screen.kept()
    screen.send(twice)
    assert screen.kept() == [game] and screen.effects("forget-link")
    assert game["seed"] != 5 and "name" not in game and screen.scene["felt"]["turn"] == "Your lead"
    assert (game["players"], game["dogs_life"], game["opponents"]) == ("7", "none", "medium")


def test_the_score_sheet_holds_each_rounds_tricks():
    screen = until(dealt(), "Next round")
    column = [row[1] for row in screen.scene["spare"][-1]["rows"]]
    assert column == [str(won or "dog") for won in game_of(screen).rounds[0].tricks_won]


def test_finished_rounds_download_and_open_in_the_viewer():
    screen = until(dealt(), "Next round").press("More").press("Download")
    (chapter,) = read_deal(screen.effects("download")[0]["text"]).chapters
    assert chapter.round.moves == game_of(screen).rounds[0].moves
    assert screen.press("Step through").press("More").offers("Jump to")


def open_panels(screen):
    picked = [button["key"] for button in screen.parts("Button") if button["picked"]]
    assert bool(picked) == bool(screen.scene["over"])
    return picked


def test_more_and_chances_open_one_at_a_time():
    screen = dealt()
    assert open_panels(screen.press("Chances")) == ["chances"]
    assert open_panels(screen.press("More")) == ["more"]
    assert screen.offers("Leave this game") and not screen.offers("Download")
    assert open_panels(screen.press("More")) == []
    assert open_panels(screen.press("More").press("Chances")) == ["chances"]
    assert open_panels(screen.press("More").press("Hint")) == []


@pytest.mark.parametrize("panel", ["More", "Chances"])
def test_a_move_or_taking_one_back_closes_a_panel(panel):
    screen = move_on(dealt().press(panel))
    assert open_panels(screen) == []
    assert open_panels(screen.wait().press(panel).press("Take back")) == []


def test_the_next_round_closes_more():
    assert open_panels(until(dealt(), "Next round").press("More").press("Next round")) == []


def test_the_computer_waits_while_more_is_open():
    watching = until(knocked_out().press("Watch"), "Watch")
    for screen in (move_on(dealt()), watching):
        assert not screen.press("More").scene["tick"]
        assert screen.press("More").scene["tick"]


def test_a_rounds_end_has_its_buttons_by_the_felt_and_one_way_on_first():
    for screen, key in [
        (until(dealt(), "Next round"), "next-round"),
        (knocked_out(), "play-again"),
    ]:
        first, *rest = (button for row in screen.scene["answers"] for button in row["blocks"])
        assert (first["key"], first["style"]) == (key, "primary")
        assert "primary" not in {button["style"] for button in rest}
        assert {block["type"] for block in screen.scene["below"]} <= {"Cards", "Sheet"}


def test_a_hint_is_a_nudge_and_then_a_legal_card():
    screen = dealt()
    labels = [card.label for card in game_of(screen).legal_moves()]
    nudge = screen.press("Hint").status
    assert not any(label in nudge for label in labels)
    assert hint(game_of(screen).view(0)).move.label in screen.press("Tell me").status
    rows = screen.press("Chances").scene["over"][0]["rows"]
    assert sorted(row[0] for row in rows) == sorted(labels)


def test_a_review_steps_through_from_its_moment_with_other_hands_hidden():
    screen = until(dealt("14"), "Next round").press("Review")
    said = screen.status
    assert screen.press("Step through").scene["status"]["note"] == said
    me, *others = screen.parts("Seat")
    assert me["active"]
    assert not any(seat["hand"] for seat in others)
    assert screen.press("← Back to the review").press("← Back to the game").offers("Next round")
