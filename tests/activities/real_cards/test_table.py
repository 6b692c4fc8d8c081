"""The phone on the table, worked by taps alone."""

import json
from pathlib import Path

import pytest

from tests.table.screen import Screen, as_kept
from whist_core.rules.names import with_animals
from whist_core.widgets import real_cards

SAMPLE = Path(__file__).parents[2] / "formats" / "samples" / "progress-file-2-real-cards.json"


def shown(screen):
    return with_animals(screen.sent)


def tap(screen, *keys):
    for key in keys:
        screen.press(key)
    return screen


def in_round_one(players=3, **choices):
    screen = Screen(real_cards()).press("names", players)
    for key, value in choices.items():
        screen.press(key, value)
    return tap(screen, "start", "dealer-0", "trumps-hearts")


def enter(screen, *counts):
    taps = (f"more-{place}" for place, count in enumerate(counts) for _ in range(count))
    return tap(screen, "counts", *taps, "done")


def reloaded(screen):
    return Screen(real_cards(), screen.record())


def without_turn(screen):
    return screen.scene | {"turn": 0}


def test_a_round_says_who_deals_and_leads_and_then_keeps_trumps_in_sight():
    screen = tap(Screen(real_cards()), "start", "dealer-1")
    assert "Owl deals 7 cards each." in shown(screen) and "Hare leads." in shown(screen)
    for key in ("trumps-clubs", "trick-0", "counts"):
        assert "♣ Clubs" in screen.press(key).sent


def test_impossible_counts_are_refused_and_kept_to_be_mended():
    screen = enter(in_round_one(), 4, 3, 1)
    assert (screen.tone, "8 tricks" in screen.status) == ("wrong", True)
    assert tap(screen, "fewer-1", "done").scene["prompt"] == "End of round 1"
    assert screen.activity.evening.counts == (4, 2, 1)


def test_a_double_tap_counts_one_trick_and_two_tricks_running_count_two():
    screen = in_round_one()
    message = {"key": "trick-1", "turn": screen.scene["turn"]}
    screen.send(message)
    screen.send(message)
    assert screen.activity.evening.counts == (0, 1, 0)
    assert screen.press("trick-1").activity.evening.counts == (0, 2, 0)


def test_every_screen_of_an_evening_outlives_a_reload_and_every_entry_can_be_undone():
    screen, earlier = Screen(real_cards()).press("start"), []
    tie = [f"trick-{seat}" for seat in (0, 0, 0, 1, 1, 1, 2)]
    one_sided = ["next", "trumps-spades", *["trick-1"] * 6]
    for key in ["dealer-2", "trumps-hearts", *tie, "cut-1", *one_sided, "end"]:
        earlier.append(without_turn(screen))
        assert without_turn(screen.press(key)) == without_turn(reloaded(screen))
        screen = reloaded(screen)
    while earlier:
        assert without_turn(screen.press("undo")) == earlier.pop()
    assert len(screen.kept("real-cards:")) == 1


def test_half_entered_counts_outlive_a_reload_but_not_the_round():
    screen = reloaded(tap(in_round_one(), "trick-2", "counts", "more-0", "more-0"))
    assert screen.scene["prompt"] == "Tricks won: 3 of 7"
    tap(screen, *["more-1"] * 4, "done", "next", "trumps-clubs")
    assert reloaded(screen).scene["prompt"] == "Who wins trick 1 of 6?"


@pytest.mark.parametrize("counts", [[1, 2], [9, 0, 0], ["1", 0, 0], "111"])
def test_damaged_counts_leave_the_evening_whole(counts):
    record = in_round_one().record()
    record["kept"]["real-cards:counts"] = {"version": 1, "value": {"after": 2, "counts": counts}}
    assert Screen(real_cards(), record).scene["prompt"] == "Who wins trick 1 of 7?"


def test_a_damaged_evening_is_reported_and_another_can_start():
    record = {"format": 2, "kept": {"real-cards:evening": {"version": 1, "value": {"format": 1}}}}
    screen = Screen(real_cards(), record)
    assert "damaged" in screen.status
    assert reloaded(screen.press("start")).scene["prompt"] == "Who deals first?"


def test_two_devices_evenings_are_offered_to_choose_from():
    (one,), (other,) = (in_round_one(size).kept("real-cards:") for size in (2, 5))
    kept = as_kept(one, other, shelf="real-cards")
    kept = {name.replace(":", ":evening copy "): item for name, item in kept.items()}
    screen = Screen(real_cards(), {"format": 2, "kept": kept})
    assert screen.press("Knockout Whist for 5, round 1").kept("real-cards:") == [other]


def test_a_cut_on_the_screen_goes_to_the_highest_card_and_a_reload_cannot_cut_again():
    screen = enter(in_round_one(), 3, 3, 1).press("cut-on-screen")
    winner, draws = screen.activity.last_cut
    assert [seat for seat, _ in draws[0]] == [0, 1]
    assert winner == max(draws[-1], key=lambda drawn: drawn[1].rank)[0]
    assert f"{('Fox', 'Owl')[winner]} wins the cut." in shown(screen)
    assert f"{('Fox', 'Owl')[winner]} calls trumps" in shown(reloaded(screen).press("next"))


def test_whoever_is_out_has_no_button():
    screen = tap(enter(in_round_one(dogs_life="none"), 4, 0, 3), "next", "trumps-clubs")
    assert [bool(screen.offers(f"trick-{seat}")) for seat in range(3)] == [True, False, True]
    assert enter(screen, 1, 0, 5).activity.evening.counts == (1, 0, 5)


def test_the_evening_crowns_whoever_won_most_games_or_all_who_tie():
    screen = enter(in_round_one(2), 7, 0)
    assert with_animals(screen.scene["felt"]["ending"]["title"]) == "Fox wins!"
    enter(tap(screen, "again", "trumps-clubs"), 0, 7)
    assert screen.press("end").scene["felt"]["ending"]["seats"] == [0, 1]
    enter(tap(screen, "undo", "again", "trumps-clubs"), 0, 7).press("end")
    assert "Owl wins the evening!" in shown(screen) and "Games won: Owl 2, Fox 1." in shown(screen)
    assert not screen.attempts


def test_a_new_evening_asks_before_rubbing_out_the_old_and_remembers_the_rules():
    screen = in_round_one(dogs_life="none").press("trick-0")
    assert "trick 2 of 7" in tap(screen, "set-up", "start", "keep").scene["prompt"]
    tap(reloaded(screen), "set-up", "to-evening", "trick-0")
    screen = tap(reloaded(screen), "set-up", "start", "lose")
    (kept,) = screen.kept("real-cards:")
    assert (kept["entries"], kept["options"]) == ([], {"dogs_life": "none"})


def test_classic_names_the_partners_and_keeps_their_points():
    assert "Fox and Hare are partners." in shown(Screen(real_cards()).press("game", "classic"))
    screen = tap(enter(in_round_one(game="classic"), 8, 5), "next", "trumps-clubs")
    assert screen.activity.evening.game.score == (2, 0) and "2 points" in screen.sent


def test_german_is_won_on_the_second_stage():
    screen = enter(in_round_one(game="german"), 6, 7)
    assert with_animals(screen.scene["felt"]["ending"]["title"]) == "Owl wins!"
    assert "won 7 tricks." in screen.sent


@pytest.mark.parametrize("question", ["who-won", "may-i-play"])
def test_a_question_keeps_the_screen_on_and_changes_nothing(question):
    screen = in_round_one().press("trick-0")
    before = without_turn(screen)
    assert screen.press(question).scene["awake"] and screen.scene["depth"] == 1
    assert without_turn(screen.press("to-evening")) == before
    assert not screen.press("end").scene["awake"]


def test_a_stored_evening_opens_where_it_was_left():
    screen = Screen(real_cards(), json.loads(SAMPLE.read_bytes()))
    assert screen.scene["prompt"] == "Tricks won: 2 of 6"
    assert "♣ Clubs" in screen.press("no-counts").sent
    assert screen.scene["prompt"] == "Who wins trick 2 of 6?"
