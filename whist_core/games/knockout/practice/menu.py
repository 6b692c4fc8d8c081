"""Lesson 9: choosing what to practise."""

from collections import ChainMap
from collections.abc import Mapping
from functools import partial

from whist_core.activities.practice.question_series import Drill, DrillChoices
from whist_core.games.knockout.practice.mixed_test import LENGTH
from whist_core.games.knockout.practice.mixed_test_screens import MixedTest, TopicReport
from whist_core.games.knockout.practice.saved_mixed_test import SavedMixedTest
from whist_core.rules.notation import parse_hand
from whist_core.rules.wording import counted
from whist_core.table.activity import Activity, Back
from whist_core.table.copies import Copies
from whist_core.table.scene import Action, Button, Choice, Field, Fold, Group, Row, Scene
from whist_core.teaching.deal_names import LONGEST_CODE, seed_of
from whist_core.teaching.practice.forms import LEVELS
from whist_core.teaching.practice.next_mistake import troubles
from whist_core.teaching.progress import Attempt, Progress
from whist_core.teaching.topics import ALL_TOPICS

BACK = Back("to-menu", "All practice")
MOST_SKIPPED = 100
LONGEST_WORD = 40
TILE_CARDS = {
    "topic-tricks": "4C 9C KC",
    "topic-following-suit": "3H 7H QH",
    "topic-trumps": "AD 2S",
    "topic-elimination": "4S 3D 2C",
    "topic-dogs-life": "KD",
    "topic-classic-whist": "JC QD KS AH",
    "topic-german-whist": "KH QS",
    "own-mistakes": "JS JH",
    "test": "AC AD AH AS",
}


class PracticeMenu(Activity):
    """A link may set the choices, as in `?code=otter&level=hard&topic=trumps` or `&topic=test`.

    Answers are recorded under the id and a topic, as in `practice-trumps` and `practice-test`.
    The shelf holds the choices, a test for each code, and how far each coded topic has got, so
    that no question is met a second time as if it were new.
    """

    reads = ("mistakes",)
    shelf = "practice"
    kept_as_copies = ("test ",)

    def __init__(self, id: str) -> None:
        super().__init__(id)
        self.level, self.typed = "easy", ""
        self.history: list[Attempt] = []
        self.sheets: dict[str, SavedMixedTest] = {}
        self.copies: dict[str, Copies[SavedMixedTest]] = {}
        self.drills: dict[str, Drill] = {}
        self.progress = Progress()
        self.has_chosen, self.attempts_before = False, 0
        # Not worked out from the word at each redraw, or its field would move as it is typed.
        self.word_is_folded = True

    def __repr__(self) -> str:
        return f"{self.id}: fresh questions on {len(ALL_TOPICS)} topics, and a mixed test"

    @property
    def word(self) -> str:
        """The quiz word, as it is shown."""
        return " ".join(self.typed.split())[:LONGEST_WORD]

    @property
    def code(self) -> str:
        """What counts in the quiz word, however it was typed."""
        return "".join(self.typed.upper().split())[:LONGEST_CODE]

    def opened(self, progress: Progress, query: Mapping[str, str]) -> None:
        self.history[:], self.progress, self.copies = progress.attempts(), progress, {}
        self.attempts_before = len(self.history)
        match progress.kept(self.shelf).get("choices"):
            case {"level": str(level), "code": str(code)} if level in LEVELS:
                self.level, self.typed = level, code
        self.typed = query.get("code", self.typed)
        self.word_is_folded = not self.word
        level, topic = (query.get(key, "").strip().casefold() for key in ("level", "topic"))
        self.level = level if level in LEVELS else self.level
        if topic in ALL_TOPICS:
            self.drill(topic)
        elif topic == "test":
            self.take_test()

    def kept(self) -> dict[str, object]:
        """Nothing until the pupil acts, or two tabs with two links would never agree."""
        if not self.has_chosen and len(self.history) == self.attempts_before:
            return {}
        tests = (self.copies[code].kept(test) for code, test in self.sheets.items() if test.answers)
        return {
            "choices": {"level": self.level, "code": self.word},
            **ChainMap(*tests),
            **{name: drill.questions_tried or None for name, drill in self.drills.items()},
            **{f"score {name}": d.right_first_time or None for name, d in self.drills.items()},
        }

    def close_inner(self) -> None:
        super().close_inner()
        self.word_is_folded = not self.word

    def choose(self, setting: str, value: str) -> None:
        setattr(self, setting, value)
        self.has_chosen = True
        self.effect("forget-link")

    def drill(self, topic: str | None) -> None:
        code, word = (self.code, self.word) if topic else ("", "")
        name = f"{topic} {self.level} {code}"
        chosen = DrillChoices(topic, self.level, code, word)
        drill = self.drills.get(name) or Drill(self.id, self.history, chosen, self.close_inner)
        drill.chosen = chosen
        if code and name not in self.drills:
            drill.resume(self._kept_count(name), self._kept_count(f"score {name}"))
            self.drills[name] = drill
        self.show(drill, BACK)

    def _kept_count(self, name: str) -> int:
        count = self.progress.kept(self.shelf).get(name)
        return min(count, MOST_SKIPPED) if isinstance(count, int) and count > 0 else 0

    @property
    def stored_tests(self) -> Copies[SavedMixedTest]:
        """The copies of this code's test that the record had."""
        if self.code not in self.copies:
            stored = self.progress.copies(self.shelf, name := f"test {self.code}")
            self.copies[self.code] = Copies(name, stored, SavedMixedTest.from_json)
        return self.copies[self.code]

    @property
    def sheet(self) -> SavedMixedTest | None:
        """The test that has been begun with this code."""
        return self.sheets.get(self.code) or self.stored_tests.only

    def take_test(self, afresh: bool = False) -> None:
        if self.stored_tests.in_doubt:
            self.close_inner()
            return
        sheet = self.sheet if self.sheet and not afresh else SavedMixedTest(seed_of(self.code))
        self.sheets[self.code] = sheet
        if sheet.finished:
            attempts = [one for one in self.history if one.exercise == f"{self.id}-test"]
            self.show(TopicReport(sheet.result(attempts), self.drill, self.new_test), BACK)
            return
        test = MixedTest(
            f"{self.id}-test",
            self.history,
            sheet,
            word=self.word,
            finish=self.record_finish,
            report=self.take_test,
        )
        self.show(test, BACK)

    def new_test(self) -> None:
        """A code's own questions have all been seen, so this one has no code."""
        self.choose("typed", "")
        self.take_test(afresh=bool(self.sheet and self.sheet.finished))

    def carry_on_test(self, _chosen: SavedMixedTest) -> None:
        self.has_chosen = True
        self.take_test()

    def scene(self) -> Scene:
        if self.stored_tests.in_doubt:
            return self.stored_tests.question("test", _test_tile, self.carry_on_test)
        levels = {level: level.capitalize() for level in LEVELS}
        hint = "Only if your teacher gives you one. Everyone gets the same questions."
        level = Choice("level", "Level", levels, self.level, partial(self.choose, "level"))
        set_word = partial(self.choose, "typed")
        word = Field("code", "Quiz word", self.typed, set_word, hint, limit=LONGEST_WORD)
        school = Fold("for-school", "For school", [word]) if self.word_is_folded else word
        topics = Group("practice-topics", [Row(self._tiles())])
        return Scene("What would you like to practise?", below=[topics, level, school], broad=True)

    def _tiles(self) -> list[Button]:
        own = [held.topic for held in troubles(self.history)]
        tiles = [
            _tile(f"topic-{id}", topic.title, partial(self.drill, id), _to_fix(own.count(id)))
            for id, topic in ALL_TOPICS.items()
        ]
        if own:
            mine = partial(self.drill, None)
            tiles.append(_tile("own-mistakes", "My mistakes", mine, _to_fix(len(own))))
        test = _test_tile(self.sheet, self.take_test)
        is_half_done = self.sheet and self.sheet.answers and not self.sheet.finished
        return [test, *tiles] if is_half_done else [*tiles, test]


def _to_fix(mistakes: int) -> str:
    return f"{counted(mistakes, 'mistake').capitalize()} to put right" if mistakes else ""


def _about_test(sheet: SavedMixedTest | None) -> str:
    if not sheet or not sheet.answers:
        return f"{LENGTH} questions, one try each"
    onward = f"Carry on from question {len(sheet.answers) + 1}"
    return "Finished. See how you did" if sheet.finished else onward


def _test_tile(sheet: SavedMixedTest | None, action: Action | None = None) -> Button:
    return _tile("test", "Mixed test", action, _about_test(sheet))


def _tile(key: str, label: str, action: Action | None, detail: str) -> Button:
    cards = parse_hand(TILE_CARDS.get(key, "AS KH"))
    return Button(key, label, action, "tile", detail=detail, cards=cards)
