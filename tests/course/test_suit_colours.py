import pytest

from whist_core.course.templating import markdown


def inked(suit, text):
    return f'<span class="suit" data-suit="{suit}" translate="no">{text}\ufe0e</span>'


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("The 10♥ beats it.", f"The {inked('hearts', '10♥')} beats it."),
        ("A♠, (2♣)", f"{inked('spades', 'A♠')}, ({inked('clubs', '2♣')})"),
        ("An emoji: ♦\ufe0f!", f"An emoji: {inked('diamonds', '♦')}!"),
        ("OK♥", f"OK{inked('hearts', '♥')}"),
        ("`a` Q♦ `b`", f"<code>a</code> {inked('diamonds', 'Q♦')} <code>b</code>"),
        ("$1\n\nK♣ $2", f"$1</p>\n<p>{inked('clubs', 'K♣')} $2"),
        ("♥ **wins**", f"{inked('hearts', '♥')} <strong>wins</strong>"),
        ("♥ **spades**", f"{inked('hearts', '♥')} <strong>spades</strong>"),
        (
            "♥ **Hearts**",
            f'{inked("hearts", "♥")} <strong class="suit" data-suit="hearts">Hearts</strong>',
        ),
    ],
)
def test_a_card_or_a_sign_is_marked_with_its_suit(source, shown):
    assert markdown(source) == f"<p>{shown}</p>\n"


@pytest.mark.parametrize(
    "source",
    [
        "`10♥`",
        '```python\nhand = "10♥"\n```',
        "    10♥",
        '![10♥](card.png "10♥")',
        '<abbr title="J > 10♥">ten</abbr>',
        "<svg><text>10♥</text></svg>",
        "$P(10♥) < 1$",
        "$$\nP(10♥)\n$$",
        "\\begin{align}10♥\\end{align}",
    ],
)
def test_code_attributes_and_maths_are_left_alone(source):
    assert "♥" in markdown(source)
    assert "suit" not in markdown(source)
