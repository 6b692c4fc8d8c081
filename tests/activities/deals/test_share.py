import random
from base64 import b64encode
from dataclasses import replace
from pathlib import Path

import pytest
import segno

from tests.table.screen import Screen
from whist_core.activities.deals.viewer import Viewer
from whist_core.activities.sharing import LONGEST_IN_A_CODE, warning_about
from whist_core.course.lessons import LESSONS, lessons_in
from whist_core.records import read_deal
from whist_core.records.links import read_link, write_link
from whist_core.widgets import own_deal, worked_deals

DEALS = Path(__file__).parents[3] / "lessons" / "deals"
FILE = (DEALS / "03-small-trump.toml").read_bytes()
DEAL = read_deal(FILE)
FRAGMENT = f"#deal={write_link(DEAL)}"
PAGE = "https://example.org/whist/07-worked-deals.html"


def library(fragment=""):
    deals = worked_deals("worked-deals", folder=DEALS)
    return Screen(deals, fragment=fragment, deals_page=PAGE)


def shared(screen):
    return screen.press("Share").parts("Copy")[0]["value"]


def test_a_worked_deal_an_upload_and_a_shared_deal_give_the_same_link():
    upload = Screen(own_deal(), deals_page=PAGE).press("upload", b64encode(FILE).decode())
    for screen in (library().press("deal-03-small-trump"), upload, library(FRAGMENT)):
        assert shared(screen) == PAGE + FRAGMENT
        assert len(screen.parts("Picture")) == 1 and "works only" not in screen.sent
        assert screen.press("← Back to the deal").offers("Play from here")


def test_a_deal_being_made_is_shared_with_its_words():
    screen = Screen(own_deal(), deals_page=PAGE).press("Make a deal").press("fill")
    screen.press("Play the cards").press("Add notes").press("Title", "Zoë's ♠")
    assert read_link(shared(screen).partition("=")[2]).title == "Zoë's ♠"


def test_copying_says_whether_it_worked():
    screen = library(FRAGMENT).press("Share")
    assert screen.press("Copy the link", True).status.startswith("Copied")
    assert "would not copy" in screen.press("Copy the link", False).status


def test_with_no_page_to_link_to_only_the_ending_is_given():
    screen = Screen(Viewer(DEAL))
    assert shared(screen) == FRAGMENT
    assert "no page here" in screen.sent and not screen.parts("Picture")


def test_lesson_7_is_the_first_to_open_deals():
    assert [lesson.number for lesson in lessons_in(LESSONS) if lesson.opens_deals] == [7, 12, 13]


def test_a_long_deal_has_no_code_and_a_huge_one_no_link():
    def sharing(size):
        deal = replace(DEAL, intro=random.Random(1).randbytes(size).hex())
        return Screen(Viewer(deal), deals_page=PAGE).press("Share")

    long, huge = sharing(1000), sharing(40_000)
    assert long.parts("Copy") and not long.parts("Picture") and "too long for a QR" in long.sent
    assert not huge.parts("Copy") and "Send its file instead" in huge.status
    assert segno.make("a" * LONGEST_IN_A_CODE, error="l", mask=0).symbol_size(border=0)[0] == 109


@pytest.mark.parametrize(
    ("warning", "addresses"),
    [
        ("this computer", "localhost:8866 127.0.0.1 [::1] a.localhost 0.0.0.0"),
        ("this network", "192.168.1.9:8866 10.0.0.1 100.64.0.1 [fd00::1] laptop mac.local. a.lan"),
        ("only for you", "hub.example.org/user/ann example.org/binder/jupyter/user/a-b1/named"),
    ],
)
def test_an_address_that_will_not_work_from_home_is_warned_of(warning, addresses):
    for address in addresses.split():
        screen = Screen(Viewer(DEAL), deals_page=f"http://{address}/voila/render/07.ipynb")
        assert warning in screen.press("Share").parts("Text")[0]["text"], address


@pytest.mark.parametrize("address", [PAGE, "https://example.org/user/ann/07.html"])
def test_a_public_address_is_not_warned_of(address):
    assert warning_about(address) == ""


def test_a_shared_deals_words_are_the_senders_and_it_records_nothing():
    screen, notes = library(FRAGMENT), []
    assert screen.scene["prompt"] == "Sent to you: “A small trump beats an ace”"
    while screen.offers("Next"):
        assert "the sender's words, not the course's" in screen.scene["above"][1]["text"]
        prompt = screen.scene["prompt"]
        notes.append(screen.scene["status"]["note"] if prompt.startswith("Sent to") else prompt)
        screen.press("Next")
    assert notes[0] == f"The sender says: {DEAL.intro}"
    assert {note.partition(":")[0] for note in notes if note} == {
        "The sender says",
        "The sender asks",
    }
    assert not screen.attempts


def test_closing_a_shared_deal_takes_it_out_of_the_address():
    screen = library(FRAGMENT).press("← Close this deal")
    assert screen.scene["prompt"] == "Choose a deal"
    assert [effect["to"] for effect in screen.effects("leave-fragment")] == ["worked-deals"]


def test_the_table_follows_the_address():
    screen = library().press("deal-01-a-plain-round")
    for fragment, prompt in [("", "A plain"), (FRAGMENT, "Sent to you"), ("", "Choose a deal")]:
        screen.send({"fragment": fragment})
        assert screen.scene["prompt"].startswith(prompt)


def test_a_wrong_link_is_explained_over_the_list_and_can_be_left():
    screen = library(FRAGMENT[:-20])
    assert "The end of this link is missing" in screen.status
    screen.press("deal-01-a-plain-round").send({"fragment": ""})
    assert screen.scene["prompt"] == "A plain round" and screen.effects("leave-fragment")
