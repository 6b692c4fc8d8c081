"""The teacher's paper: each handout is one HTML file that needs nothing else.

The plans and the rule card are the Markdown files in paper/. A line that ends in a comment, such
as `<!-- shared each -->`, is printed only for those house rules. `K♥` in backticks is a picture.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path

import mistune
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from whist_core.display.cards import card_svg
from whist_core.games.knockout.practice.worksheets import REMINDERS, worksheet
from whist_core.games.knockout.questions import NO_DOGS_LIFE
from whist_core.games.knockout.rules.deal import SEATS
from whist_core.games.knockout.rules.game import FIRST_HAND
from whist_core.games.knockout.rules.house import DOGS_LIFE, Rules
from whist_core.rules.cards import Card
from whist_core.rules.errors import WhistError
from whist_core.rules.notation import parse_card
from whist_core.teaching.game_teaching import mistakes_of
from whist_core.teaching.named_mistakes import Mistake
from whist_core.teaching.practice.fresh_questions import catches
from whist_core.teaching.questions.answers import Answer
from whist_core.teaching.questions.question import Question
from whist_core.teaching.topics import TOPICS

PAPER = Path(__file__).with_name("paper")
LARGEST_SEED = 999_999
TITLES = {
    "index": "Handouts",
    "lesson-plan-1": "Lesson plan 1: tricks and trumps",
    "lesson-plan-2": "Lesson plan 2: the whole game",
    "rule-card": "Rule card",
    "score-sheet": "Score sheet",
    **{f"worksheet-{t.lesson}": f"Worksheet {t.lesson}: {t.title}" for t in TOPICS.values()},
    **{f"answers-{t.lesson}": f"Answer key {t.lesson}: {t.title}" for t in TOPICS.values()},
}
_HOLLOW = str.maketrans("♥♦", "♡♢")


@dataclass(frozen=True)
class Handouts:
    """One house rule's paper, with one set of questions. `course` is the page that serves it."""

    rules: Rules = field(default_factory=Rules)
    seed: int = 1
    course: str = ""

    def __post_init__(self) -> None:
        if not 0 <= self.seed <= LARGEST_SEED:
            raise WhistError(f"The seed must be a whole number from 0 to {LARGEST_SEED}.")

    @classmethod
    def asked_for(cls, rule: str, seed: str, course: str) -> "Handouts":
        """From the words in a page's address."""
        try:
            return cls(Rules(rule), int(seed), course)
        except ValueError:
            raise WhistError(
                "The dog's life is shared, single, each or none, "
                f"and the set is a whole number from 0 to {LARGEST_SEED}."
            ) from None

    def page(self, name: str) -> str:
        """The HTML of one of the TITLES."""
        kind, rule = name.rstrip("-0123456789"), self.rules.dogs_life
        query = f"?dogs_life={rule}&seed={self.seed}" if self.course else ""
        values: dict[str, object] = {"rule": rule, "seed": self.seed, "course": self.course}
        template, source = f"{kind}.html", PAPER / f"{name}.md"
        if source.is_file():
            template, values["prose"] = "base.html", _prose(source, rule)
        elif kind in ("worksheet", "answers"):
            topic = next(id for id in TOPICS if name == f"{kind}-{TOPICS[id].lesson}")
            values |= {"questions": worksheet(topic, self.seed), "reminder": REMINDERS[topic]}
        layout = _TEMPLATES.get_template(template)
        return layout.render(values, title=TITLES[name], kind=kind, query=query).translate(_HOLLOW)

    def write(self, folder: Path, *, overwrite: bool = False) -> None:
        """Writes all or nothing, so that a worksheet is never left beside another set's key."""
        pages = {folder / f"{name}.html": self.page(name).encode() for name in TITLES}
        try:
            kept = [p.name for p, page in pages.items() if p.exists() and p.read_bytes() != page]
            if kept and not overwrite:
                more = f" and {len(kept) - 1} more" if len(kept) > 1 else ""
                raise WhistError(
                    f"Nothing was written: {folder} already has a different {kept[0]}{more}. "
                    "Choose another folder, or add --overwrite."
                )
            folder.mkdir(parents=True, exist_ok=True)
            for path, page in pages.items():
                path.write_bytes(page)
        except OSError as error:
            raise WhistError(f"Cannot write {error.filename}: {error.strerror}.") from error


def _prose(source: Path, rule: str) -> Markup:
    lines = (line.partition(" <!--") for line in source.read_text(encoding="utf-8").splitlines())
    text = "\n".join(line for line, marked, rules in lines if not marked or rule in rules.split())
    html = str(mistune.html(text))
    return Markup(re.sub("<code>(.+?)</code>", lambda code: _picture(parse_card(code[1])), html))


def _picture(card: Card, small: bool = False) -> Markup:
    tag = f'<span class="card" role="img" aria-label="{card.name}">'
    return Markup(f"{tag}{card_svg(card, small=small, mono=True)}</span>")


def _either(question: Question, answers: frozenset[Answer]) -> str:
    return " or ".join(sorted(map(question.in_words, answers))).replace("knock", "Knock")


def _telling_answers(question: Question) -> list[tuple[str, Mistake]]:
    caught = (held for held in mistakes_of("knockout") if catches(question, [held]))
    return [(_either(question, question.answers(held)), held) for held in caught]


_TEMPLATES = Environment(loader=FileSystemLoader(PAPER), autoescape=True, undefined=StrictUndefined)
_TEMPLATES.globals.update(
    titles=TITLES,
    house_rules=DOGS_LIFE,
    said_in_reminder=NO_DOGS_LIFE,
    largest_seed=LARGEST_SEED,
    seats=range(max(SEATS)),
    hand_sizes=range(FIRST_HAND, 0, -1),
)
_TEMPLATES.filters.update(
    picture=_picture,
    right_answers=lambda question: _either(question, question.answers()),
    telling_answers=_telling_answers,
)
