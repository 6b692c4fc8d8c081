"""What a child who cannot read well gets from a table: marks, pictures, sounds and a voice."""

import io
from itertools import combinations
from math import dist

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.steps import button, choose, onward, step_link, step_of, table_of
from tests.lessons.course import COURSE
from whist_core.display.cards import SMALL_CARD

VOICE = """{
  window.heard = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const voice = { localService: true, lang: "en-GB" };
  Object.assign(speechSynthesis, {
    getVoices: () => [voice],
    cancel: () => (heard = []),
    speak: ({ text }) => heard.push(text),
  });
}"""
EAR = """{
  window.notes = [];
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { notes.push(this.frequency.value); start.call(this, at); };
}"""  # noqa: E501
CORNER_PIP = """svg => {
  const { x, y } = new DOMPoint(16, 53).matrixTransform(svg.getScreenCTM());
  return { x: x - 4, y: y - 4, width: 8, height: 8 };
}"""
# As Chrome does it: each piece of text is swapped for two nested <font> elements.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((t) => t.data.trim() && !t.parentElement.closest("script, [translate=no]"))) {
    const font = document.createElement("font");
    font.appendChild(document.createElement("font")).textContent = `«${text.data}»`;
    text.replaceWith(font);
  }
}"""  # noqa: E501
SIGN = "e => getComputedStyle(e, '::after').content"


def click(target):
    target.dispatch_event("click")


def cards(table, selector):
    return sorted(card.get_attribute("data-card") for card in table.locator(selector).all())


def test_a_wrong_card_is_crossed_and_put_back_and_only_a_right_one_is_ticked(
    page, open_lesson, axe
):
    table = table_of(open_lesson(COURSE[1].file, "#follow-with-any-diamond"))
    king, ten = button(table, "king of hearts"), button(table, "ten of diamonds")
    choose(table, ["king of hearts", "ten of diamonds"], click)
    assert (king.evaluate(SIGN), cards(table, "[data-part]")) == ("none", [])
    choose(table, ["Check"], click)
    assert [card.evaluate(SIGN) for card in (king, ten)] == ['"✗"', "none"]
    assert cards(table, '[aria-pressed="true"].whist-card') == ["10D"]
    assert cards(table, '[data-part="follows"]') == ["10D", "8D", "9D"]
    assert table.locator(".whist-threads path").get_attribute("d").count("L") == 3
    expect(table.locator('[data-mood="puzzled"]')).to_have_count(1)
    axe(page)
    choose(table, ["eight of diamonds", "Check"], click)
    assert [card.evaluate(SIGN) for card in (king, ten)] == ["none", '"✓"']
    expect(table.locator('[data-mood="glad"]')).to_have_count(1)


def test_the_felt_shows_a_trump_the_piles_and_the_dog(page, open_lesson):
    table = table_of(open_lesson(COURSE[2].file, "#highest-trump-wins"))
    table.get_by_role("img", name="four of diamonds").dblclick()
    expect(button(table, "Owl")).to_have_attribute("data-mark", "wrong")
    table.get_by_role("group", name="Hare").click()
    expect(onward(page)).to_be_visible()
    assert page.evaluate("whistProgress.read().attempts['highest-trump-wins'].length") == 2
    assert cards(table, '[data-part="trumps"]') == ["4D", "9D"]

    open_lesson(COURSE[4].file, "#dog-goes-out")
    for name, piles, face in [
        ("You", 3, "cat"),
        ("Fox", 0, "dog"),
        ("Owl", 2, "owl"),
        ("Hare", 1, "dog"),
    ]:
        seat = table.get_by_role("group", name=name)
        expect(seat.locator(".whist-piles i")).to_have_count(piles)
        expect(seat.locator(".whist-avatar")).to_have_attribute("data-character", face)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_and_animals_move_unless_motion_is_reduced(new_page, open_lesson, motion, moves):
    page = open_lesson(COURSE[2].file, "#trump-to-win", page=new_page(reduced_motion=motion))
    page.evaluate("""() => {
      window.moved = new Set();
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...how) {
        moved.add(this.closest("[data-card]")?.dataset.card ?? this.className);
        return animate.apply(this, how);
      };
    }""")
    choose(table_of(page), ["ace of spades", "four of hearts"], click)
    moved = set(page.evaluate("[...moved]"))
    assert moved >= {"4H", "AS", "whist-avatar"} if moves else not moved


def test_a_card_is_drawn_whole_until_it_is_very_small(page, open_lesson):
    table = table_of(open_lesson(COURSE[0].file, "#find-the-hearts"))
    layers_shown = """(picture, width) => {
      picture.style.width = `${width}px`;
      const shown = [...picture.children].filter((svg) => parseFloat(getComputedStyle(svg).width));
      return shown.flatMap((svg) => [...svg.children]).filter((use) => use.getBBox().width).map((use) => use.href.baseVal.slice(7));
    }"""  # noqa: E501
    four = table.locator("[data-card='4H'] .whist-picture")
    assert four.evaluate(layers_shown, SMALL_CARD) == ["blank", "4H", "rank-4", "suit-H"]
    assert four.evaluate(layers_shown, SMALL_CARD - 1) == ["blank", "big-rank-4", "big-suit-H"]


def test_four_colours_reach_the_prose_and_differ_for_colour_blind_eyes(page, open_lesson):
    table = table_of(open_lesson(COURSE[0].file, "#find-the-hearts"))
    choose(table, ["Table settings", "Four$", "Table settings"], click)
    for suit, card in [("diamonds", "5D"), ("clubs", "8C")]:
        picture = table.locator(f"[data-card='{card}'] .whist-picture")
        ink = picture.evaluate("picture => getComputedStyle(picture).color")
        expect(step_of(page).locator(f".prose [data-suit={suit}]").first).to_have_css("color", ink)

    def seen(card):
        corner = table.locator(f"[data-card='{card}'] svg").first.evaluate(CORNER_PIP)
        pip = Image.open(io.BytesIO(page.screenshot(clip=corner))).convert("RGB")
        return min((colour for _, colour in pip.getcolors()), key=sum)

    eyes = page.context.new_cdp_session(page)
    for kind in ("protanopia", "deuteranopia", "tritanopia"):
        eyes.send("Emulation.setEmulatedVisionDeficiency", {"type": kind})
        inks = [seen(card) for card in ("4H", "9S", "5D", "8C")]
        assert min(dist(*pair) for pair in combinations(inks, 2)) > 50, (kind, inks)


def test_read_aloud_gives_the_words_and_every_fact_and_can_read_each_step(page, open_lesson):
    page.add_init_script(VOICE)
    table = table_of(open_lesson(COURSE[2].file, "#follow-before-trumping"))

    def heard():
        return " ".join(page.evaluate("heard"))

    assert heard() == ""
    choose(table, ["Read aloud"], click)
    facts = [
        "Trumps are spades",
        "Fox: led the king of diamonds",
        "Owl: played the ace of diamonds",
    ]
    facts += ["seven of spades", "three of diamonds", "may you play?", "Check"]
    assert [fact for fact in facts if fact not in heard()] == []

    choose(table, ["Table settings", "Every step"], click)
    choose(table, ["ace of spades", "Check"], click)
    assert heard().startswith("Diamonds were led and you still have the 3 of diamonds")
    step_link(page, 8).click()
    page.wait_for_function("heard[0] === 'Trump against trump'")
    step_link(page, 13).click()
    page.wait_for_function("heard.includes('Remember')")

    open_lesson(COURSE[3].file, "#deal-moves-left")
    assert "Fox: dealer, 1 trick won. Owl: 3 tricks won." in heard()


def test_a_translated_page_keeps_its_words_and_its_play(page, open_lesson):
    table = table_of(open_lesson(COURSE[1].file, "#follow-a-spade"))
    page.evaluate(TRANSLATE)
    for card, said in [("5H", "Spades were led"), ("JS", "Yes.")]:
        table.locator(f"[data-card='{card}']").click()
        expect(table.get_by_role("status")).to_contain_text(said)
        expect(table.locator(".whist-prompt")).to_contain_text("«Play a card that follows suit.»")
        page.evaluate(TRANSLATE)
    expect(table.get_by_role("status")).not_to_contain_text("Spades were led")
    expect(table.get_by_role("status").locator(".whist-ink").first).to_have_text("J♠")
    onward(page).click()
    assert page.url.endswith("#follow-with-any-diamond")


def test_a_card_a_trick_and_a_right_answer_each_sound_until_muted(page, open_lesson):
    page.add_init_script(EAR)
    table = table_of(open_lesson(COURSE[0].file))

    def notes_after(*choices):
        page.evaluate("notes = []")
        choose(table, choices, lambda target: target.press("Enter"))
        return page.evaluate("notes")

    card, _, trick = (notes_after("Next") for _ in range(3))
    step_link(page, 6).click()
    wrong, right = notes_after("Fox"), notes_after("Owl")
    assert len({tuple(tune) for tune in ([], card, trick, wrong, right)}) == 5

    page.get_by_role("button", name="Sound").click()
    assert notes_after("Do it again", "Owl") == []
    page.reload()
    expect(page.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "false")


def test_sound_is_off_at_first_for_a_class_on_the_network(page, open_lesson, serve):
    open_lesson(COURSE[0].file, base=serve("--lan", "--ip", "127.0.0.1", "--max-lessons", 1).url)
    sound = page.get_by_role("button", name="Sound")
    expect(sound).to_have_attribute("aria-pressed", "false")
    sound.click()
    expect(sound).to_have_attribute("aria-pressed", "true")
