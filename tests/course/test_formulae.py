import pytest
from bs4 import BeautifulSoup

from whist_core.course.templating import markdown


def page(source):
    return BeautifulSoup(markdown(source), "html.parser")


@pytest.mark.parametrize(
    ("source", "display"),
    [
        (r"It is $\frac{1}{4}$.", "inline"),
        (r"It is $ \frac{1}{4} $.", "inline"),
        (r"For $5, it is $\frac{1}{4}$.", "inline"),
        ("$$\n\\frac{1}{4}\n$$", "block"),
        (r"\begin{equation}\frac{1}{4}\end{equation}", "block"),
        (r"\begin{align}p &= \frac{1}{4}\end{align}", "block"),
    ],
)
def test_a_formula_is_typeset(source, display):
    (math,) = page(source)("math")
    assert math["display"] == display
    assert [number.text for number in math.mfrac("mn")] == ["1", "4"]
    assert "\\" not in math.text


@pytest.mark.parametrize(
    "words", ["$5 and $6", "$5-$6", "US$5 or US$6", "5$ and 6$", "5 $ and 6 $ each", "$5 + $1 = $6"]
)
def test_prices_stay_as_they_were_typed(words):
    assert markdown(words).strip() == f"<p>{words}</p>"


def test_the_words_between_two_prices_are_still_markdown():
    assert page("$5 for **one** and $6 for two").strong.text == "one"


def test_a_less_than_sign_in_a_formula_opens_no_tag():
    assert page(r"$a<b \text{ if <i> }$ then").text.split() == ["a<b", "if", "<i>", "then"]


def test_a_broken_formula_is_shown_as_typed_and_spoils_nothing():
    shown = page("$x^1^2$ and $y$")
    assert (shown.code.text, shown.math.text) == ("x^1^2", "y")
