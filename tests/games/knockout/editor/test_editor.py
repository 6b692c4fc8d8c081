from base64 import b64encode
from dataclasses import replace
from pathlib import Path

import pytest

from tests.table.screen import Screen
from whist_core.records import read_deal
from whist_core.records.replay.transcript import result
from whist_core.widgets import own_deal

SAMPLES = Path(__file__).parents[3] / "records" / "samples"


def write(screen, seat, hand):
    return screen.press(f"pile-{seat}").press(f"typed-{seat}", hand)


def form(*hands):
    screen = Screen(own_deal()).press("Make a deal")
    for seat, hand in enumerate(hands):
        write(screen, seat, hand)
    return screen


def playing(moves="", hands=("ah kd", "2♠, 9♦", "♥K ♦3")):
    screen = form(*hands).press("Play the cards")
    for move in moves.split():
        screen.press(move)
    return screen


def typed(screen):
    piles = [part["key"] for part in screen.parts("Button") if part["key"].startswith("pile-")]
    return [screen.press(pile).parts("Field")[0]["value"] for pile in piles]


def downloaded(screen):
    return read_deal(screen.press("Download").effects("download")[-1]["text"])


def moves(deal):
    return " ".join(map(str, deal.chapters[0].round.moves))


def upload(screen, data):
    return screen.press("Upload a deal file", b64encode(data).decode())


def test_a_hand_that_cannot_be_read_is_neither_filled_nor_played():
    screen = form("AH 1D", "2S", "3S")
    assert not screen.offers("fill") and not screen.offers("Play the cards")


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        (["AH KH", "AH 2C", "3C 4C"], "The ace of hearts (A♥) is dealt twice: to Fox and to Owl"),
        (["AH KH QH", "2C 5C", "3C 4C 6C"], "The hands are uneven: Owl"),
        (["", "", ""], "Fox, Owl and Hare have no cards"),
        (["AH KH", "2C 5C", ""], "Hare has no cards"),
    ],
)
def test_hands_that_are_no_deal_are_refused_and_kept(hands, cause):
    screen = form(*hands)
    assert screen.status.startswith(cause) and not screen.offers("Play the cards")
    assert typed(screen) == hands


def test_two_players_with_one_name_are_refused():
    screen = form("AH", "KH", "QH").press("Name of player 2", "Fox")
    assert "same name" in screen.status and not screen.offers("Play the cards")


def test_a_dog_is_named_before_play_starts():
    assert form("AH KH", "2S", "3S 4S").status == "Ready to play. Owl has one card: a dog's life."
    assert form("AH", "2S", "3S").status == "Ready to play."


def test_filling_up_keeps_the_cards_chosen_and_levels_the_hands():
    screen = form("AH KH QH", "2S").press("fill").press("Play the cards")
    hands = downloaded(screen).chapters[0].round.deal.hands
    assert [len(hand) for hand in hands] == [3, 3, 3]
    assert "2S" in map(str, hands[1])


def test_seven_empty_hands_fill_to_a_first_round():
    screen = form().press("Players", "7").press("fill").press("Play the cards")
    assert [len(hand) for hand in downloaded(screen).chapters[0].round.hands] == [7] * 7


def test_a_hand_comes_back_when_its_seat_does():
    screen = form("AH", "KH", "QH").press("Dealer", "2")
    assert typed(screen.press("Players", "2").press("Players", "3")) == ["AH", "KH", "QH"]


def test_the_settings_reach_the_file():
    screen = form("AH KD", "2S 9D", "KH").press("Name of player 1", " 小明 ")
    screen.press("Trumps", "none").press("Dealer", "1").press("Dog's life", "single")
    deal = downloaded(screen.press("Play the cards").press("Knock"))
    assert (deal.players[0], deal.rules.dogs_life, moves(deal)) == ("小明", "single", "knock")
    assert (deal.chapters[0].trumps, deal.chapters[0].round.deal.dealer) == ("none", 1)


def test_the_big_hand_is_that_of_whoever_is_to_play_and_can_be_tapped():
    felt = playing("AH").scene["felt"]
    near = felt["seats"][0]
    assert (near["name"], felt["turn"]) == ("Owl", "Your turn")
    assert [face["key"] for face in near["hand"] if face["live"]] == ["2S", "9D"]


def test_an_illegal_card_is_explained_and_not_played():
    screen = playing("AH 2S 3D")
    assert "you must play a heart" in screen.status
    assert moves(downloaded(screen)) == "AH 2S"


def test_the_last_card_tells_how_the_round_ends():
    assert "Hare gets a dog's life" in playing("AH 2S KH 9D 3D KD").status


def test_a_note_whose_card_was_undone_is_still_listed_and_downloaded():
    screen = playing("AH 2S").press("Add notes").press("Say after the 2♠", "Trumped!")
    screen.press("← Back to the cards").press("Undo")
    assert [note.say for note in downloaded(screen).chapters[0].notes] == ["Trumped!"]
    assert "Still to come: the 2♠" in screen.press("Add notes").sent


def test_a_note_on_a_card_that_has_left_the_deal_is_owned_up_to_and_comes_back_with_it():
    screen = playing("AH 2S").press("Add notes").press("Say after the 2♠", "Trumped!")
    write(screen.press("← Back to the cards").press("← Change the hands"), 1, "3S 9D")
    assert "Your note on the 2♠ is left out" in screen.press("Play the cards").sent
    assert not downloaded(screen).chapters[0].notes
    write(screen.press("← Change the hands"), 1, "2S 9D").press("Play the cards")
    assert [note.say for note in downloaded(screen).chapters[0].notes] == ["Trumped!"]


def reloaded(screen):
    return Screen(own_deal(), screen.record())


def test_a_reload_keeps_the_hands_settings_moves_and_notes():
    screen = form("AH KD", "2S 9D", "KH").press("Name of player 1", "Sam").press("Dealer", "1")
    screen.press("Trumps", "none").press("Dog's life", "each").press("Play the cards")
    screen.press("Knock").press("AH").press("Add notes").press("Title", "Mine")
    screen.press("Ask before the A♥", "Which?").press("Write a note on", "0")
    before = downloaded(screen.press("Say after knock 1", "Wait"))
    again = reloaded(screen).press("Back to my deal").press("Play the cards")
    assert downloaded(again) == before
    assert len(before.chapters[0].notes) == 2
    assert not again.effects("keep")


def test_a_reload_keeps_a_hand_that_is_only_half_typed():
    assert typed(reloaded(form("AH 1")).press("Back to my deal"))[0] == "AH 1"


def test_starting_again_asks_first():
    screen = form("AH KD").press("Start again").press("No, keep my deal")
    assert typed(screen)[0] == "AH KD"
    assert typed(screen.press("Start again").press("Yes, rub it out")) == ["", "", ""]
    assert reloaded(screen).offers("Make a deal")


def test_deals_begun_on_two_devices_are_both_kept():
    kept = form("AH").record()["kept"] | form("2C").record()["kept"]
    screen = Screen(own_deal(), {"format": 1, "kept": kept})
    assert typed(screen.press("Back to my deal"))[0] == "AH"
    assert typed(screen.press("← Back").press("Back to my deal 2"))[0] == "2C"


@pytest.mark.parametrize(
    "damage", [{"players": 44}, {"hands": [1] * 7}, {"moves": ["8X"]}, {"trumps": []}]
)
def test_a_kept_deal_that_is_damaged_does_not_break_the_table(damage):
    record = form("AH").record()
    (item,) = record["kept"].values()
    item["value"]["draft"] |= damage
    assert Screen(own_deal(), record).offers("Make a deal")


def test_notes_on_an_uploaded_deal_are_kept_until_they_are_downloaded():
    data = (SAMPLES / "small-trump.toml").read_bytes()
    screen = upload(Screen(own_deal()), data)
    assert not screen.effects("keep")
    screen.press("Add or change notes").press("Title", "Mine")
    screen = upload(reloaded(screen), data).press("← Close this deal")
    deal = downloaded(screen.press('Back to "Mine"').press("Add or change notes"))
    assert deal == replace(read_deal(data), title="Mine")
    assert not reloaded(screen).offers('Back to "Mine"')


def test_a_deal_that_outgrows_a_file_is_kept_and_is_not_offered_as_one():
    # Each backslash is written back as two.
    data = b"intro = '" + b"\\" * 150_000 + b"'\n" + (SAMPLES / "small-trump.toml").read_bytes()
    screen = upload(Screen(own_deal()), data).press("Add or change notes").press("Title", "Mine")
    assert not screen.offers("Download") and "too many words" in screen.sent
    assert reloaded(screen).offers('Back to "Mine"')


def test_changing_a_hand_keeps_the_moves_that_still_fit():
    screen = write(playing("AH 2S KH").press("← Change the hands"), 2, "QH 3D")
    assert "no longer fit" in screen.press("Play the cards").status
    assert moves(downloaded(screen)) == "AH 2S"


def test_a_question_written_here_is_asked_when_stepping_through():
    screen = playing("AH").press("Add notes").press("Ask before the A♥", "Which lead?")
    assert screen.press("Step through").press("Next").scene["prompt"] == "Which lead?"


def with_a_goal():
    screen = playing("AH 2S").press("Add notes").press("Ask before the 2♠", "Which card wins?")
    return screen.press("The right answer", "win")


def goals(deal):
    return [note.goal for note in deal.chapters[0].notes]


def test_a_goal_chosen_here_marks_the_question_and_outlasts_a_reload():
    screen = with_a_goal().press("Say after the 2♠", "A trump.")
    again = reloaded(screen).press("Back to my deal").press("Play the cards")
    assert goals(downloaded(again)) == ["win"]
    assert screen.press("Step through").press("Next").press("Next").press("9D").tone == "wrong"


def test_a_right_answer_is_asked_for_only_once_there_is_a_question():
    screen = playing("AH 2S").press("Add notes")
    assert not screen.offers("The right answer")
    assert screen.press("Ask before the 2♠", "Which card wins?").offers("The right answer")


def test_only_the_goals_that_some_move_meets_are_offered():
    offered = str(with_a_goal().parts("Choice")[-1]["options"])
    assert "Any trump" in offered and "partner" not in offered and "knock" not in offered


def test_an_uploaded_deal_keeps_its_goal_when_the_notes_words_are_changed():
    file = with_a_goal().press("Download").effects("download")[0]["text"]
    screen = upload(Screen(own_deal()), file.encode()).press("Add or change notes")
    screen.press("Write a note on", "1").press("Ask before the 2♠", "Which one?")
    assert screen.parts("Choice")[-1]["value"] == "win"
    assert goals(downloaded(screen)) == ["win"]
    assert goals(downloaded(screen.press("The right answer", "none"))) == [None]


def test_a_goal_whose_question_is_rubbed_out_is_left_out_of_the_file():
    screen = with_a_goal().press("Say after the 2♠", "A trump.").press("Ask before the 2♠", "")
    assert screen.press("Download").effects("download")[0]["text"].startswith("format = 1\n")


@pytest.mark.parametrize(("title", "name"), [("", "my-deal"), ("../Zoë's: Deal", "zoë-s-deal")])
def test_the_file_is_named_after_the_title(title, name):
    screen = playing().press("Add notes").press("Title", title).press("Download")
    assert screen.effects("download")[0]["name"] == f"{name}.toml"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ((SAMPLES / "refused" / "does-not-follow.toml").read_bytes(), "Round 1, trick 2: Hare"),
        (b"#" * 300_000, "over 256 kB"),
        (b"\xff\xfe", "not UTF-8"),
    ],
    ids=["illegal", "big", "binary"],
)
def test_a_wrong_upload_is_refused_and_the_deal_being_made_stays(data, cause):
    screen = upload(form("AH KD").press("← Back"), data)
    assert cause in screen.status
    assert typed(screen.press("Back to my deal"))[0] == "AH KD"


def test_an_uploaded_deal_comes_back_whole():
    data = (SAMPLES / "small-trump.toml").read_bytes()
    screen = upload(Screen(own_deal()), data).press("Add or change notes")
    assert downloaded(screen) == read_deal(data)


def test_changing_one_half_of_an_uploaded_note_keeps_the_other():
    data = (SAMPLES / "small-trump.toml").read_bytes()
    screen = upload(Screen(own_deal()), data).press("Add or change notes")
    screen.press("Write a note on", "1").press("Say after the 2♠", "Ha!")
    (note,) = read_deal(data).chapters[0].notes
    assert downloaded(screen).chapters[0].notes == (replace(note, say="Ha!"),)


def test_an_uploaded_game_can_be_given_a_note_in_a_later_round():
    data = (SAMPLES / "dog-comes-back.toml").read_bytes()
    screen = upload(Screen(own_deal()), data).press("Add or change notes")
    deal = downloaded(screen.press("Write a note on", "10").press("Say after knock 1", "Wait"))
    assert [len(chapter.notes) for chapter in deal.chapters] == [0, 1, 0]
    assert result(deal) == result(read_deal(data))


def test_one_deal_changed_on_two_devices_is_kept_both_ways():
    shared = form("AH").record()
    one, two = (Screen(own_deal(), shared).press("Back to my deal") for _ in range(2))
    assert not one.effects("keep")
    kept = write(one, 1, "2C").record()["kept"] | write(two, 2, "3D").record()["kept"]
    screen = Screen(own_deal(), {"format": 1, "kept": kept})
    assert typed(screen.press("Back to my deal")) == ["AH", "2C", ""]
    assert typed(screen.press("← Back").press("Back to my deal 2")) == ["AH", "", "3D"]
    assert not screen.press("← Back").offers("Back to my deal 3")


def test_changing_an_uploaded_deals_long_words_does_not_cut_them_short():
    long = "Watch the trumps. " * 200
    file = with_a_goal().press("Download").effects("download")[0]["text"]
    file = f'title = "{long}"\n{file.replace("Which card wins?", long)}'
    screen = upload(Screen(own_deal()), file.encode()).press("Add or change notes")
    changed = long.strip().replace("Watch", "Count", 1)
    screen.press("Title", changed).press("Write a note on", "1").press("Ask before the 2♠", changed)
    deal = downloaded(screen)
    assert deal.title == deal.chapters[0].notes[0].ask == changed
