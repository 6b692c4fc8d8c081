"""What the course page shows of a folder's lessons: the tiles, and the parts of the path."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, takewhile

from whist_core import WhistError
from whist_core.course.lessons import GAME, Lesson
from whist_core.display.characters import CHARACTERS, OWN
from whist_core.rules.cards import Hand
from whist_core.rules.notation import parse_hand

MOST_CARDS = 2
# These tiles have a row of their own, above the rest, with a line that says what each is for.
FAMILY_NIGHT = {"five-minutes.ipynb": "A quick start", "real-cards.ipynb": "Keep the score"}
_USUAL_CHARACTERS = ("owl", "fox", "otter", "hare", "badger", "frog", "mole", "wren")


@dataclass(frozen=True)
class Picture:
    character: str
    cards: Hand = ()

    @classmethod
    def parse(cls, text: str) -> "Picture":
        """From a character's name and its cards, such as "fox AS KS"."""
        character, *cards = text.replace(",", " ").split() or [""]
        if character.lower() not in CHARACTERS:
            raise WhistError(f"A picture starts with one of these: {', '.join(CHARACTERS)}.")
        if len(hand := parse_hand(" ".join(cards))) > MOST_CARDS:
            raise WhistError(f"A picture has room for {MOST_CARDS} cards.")
        return cls(character.lower(), hand)

    @classmethod
    def of(cls, lesson: Lesson) -> "Picture":
        """The lesson's own, or else an animal. `whist check` reports one that cannot be read."""
        try:
            return cls.parse(lesson.picture)
        except WhistError:
            return cls(_USUAL_CHARACTERS[(lesson.number or 0) % len(_USUAL_CHARACTERS)])


@dataclass(frozen=True)
class Tile:
    """A way straight to `lesson`. `ending` follows the lesson's address."""

    name: str
    lesson: Lesson
    ending: str = ""

    @property
    def detail(self) -> str:
        return FAMILY_NIGHT.get(self.lesson.file, "")


@dataclass(frozen=True)
class Trail:
    """One part of the path, under its own heading."""

    heading: str
    lessons: Sequence[Lesson]
    is_numbered: bool = False


@dataclass(frozen=True)
class Home:
    lessons: Sequence[Lesson]

    game = GAME
    own_characters = OWN
    picture_of = Picture.of

    @property
    def tiles(self) -> list[Tile]:
        return [tile for lesson in self.lessons for tile in _tiles_of(lesson)]

    @property
    def trails(self) -> list[Trail]:
        """Numbers are shown for only as long as they run unbroken."""
        path = [lesson for lesson in self.lessons if lesson.is_on_path]
        younger = [lesson for lesson in path if not lesson.older]
        numbers = count(younger[0].number or 0 if younger else 0)
        run = list(takewhile(lambda lesson: lesson.number == next(numbers), younger))
        rest = younger[len(run) :]
        are_games = all(lesson.calling("whole_game") for lesson in rest)
        more = "More whists" if are_games else "More lessons"
        trails = (
            Trail("Lessons", run, is_numbered=True),
            Trail(more if run else "Lessons", rest),
            Trail("For older students", [lesson for lesson in path if lesson.older]),
        )
        return [trail for trail in trails if trail.lessons]


def _tiles_of(lesson: Lesson) -> Iterator[Tile]:
    """A lesson with a whole game has a tile that deals it, unless it names a tile to its start."""
    games = [] if lesson.older else lesson.calling("whole_game")
    if games and (lesson.place or not lesson.tile):
        name = lesson.tile or ("Play now" if lesson.file == GAME else lesson.title)
        first = lesson.steps[0].exercise
        step = "" if first and first.id == games[0] else f"#{games[0]}"
        yield Tile(name, lesson, f"?play=now{step}")
    elif lesson.tile:
        yield Tile(lesson.tile, lesson)
