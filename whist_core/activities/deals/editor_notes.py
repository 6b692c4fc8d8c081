"""Your own deal, last screen: its title and notes. An uploaded deal can be given them too."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from whist_core.activities.deals.share import share
from whist_core.activities.deals.viewer import Viewer
from whist_core.records import Record, write_deal
from whist_core.records.author_notes import Place, Words
from whist_core.records.files.toml_fields import LARGEST_FILE
from whist_core.records.goals import Goal, has_answer
from whist_core.records.record import Note, about, goal_of, positions_before
from whist_core.rules.cards import Card
from whist_core.rules.wording import does
from whist_core.table.activity import Activity, Back
from whist_core.table.scene import Block, Button, Choice, Field, Row, Scene, Text

LONGEST_TITLE = 100
LONGEST_NOTE = 600
NO_GOAL = {"none": "The move that was played"}
GOALS = {
    Goal.PLAY: "Any allowed move",
    Goal.BEAT: "Beats the best card so far",
    Goal.WIN: "Any sure winner",
    Goal.WIN_CHEAPLY: "The cheapest sure winner",
    Goal.WIN_OR_KNOCK: "A sure winner, or a knock",
    Goal.LOSE: "Lets the trick go",
    Goal.CHEAPEST: "Lowest, saving trumps",
    Goal.HIGHEST: "The highest card",
    Goal.TRUMP: "Any trump",
    Goal.DRAW_TRUMPS: "A winning trump lead",
    Goal.PARTNERS_SUIT: "The partner's first suit",
    Goal.MOST_TRICKS: "Makes sure of most tricks",
}


def moves_of(deal: Record) -> dict[Place, str]:
    """Each move that a note can be about, with its description."""
    moves = {}
    for index, chapter in enumerate(deal.chapters):
        trick = f"Round {index + 1}, trick" if len(deal.chapters) > 1 else "Trick"
        for before, after in pairwise(chapter.round.history()):
            if not before.calling and before.to_act is not None:
                name, move = deal.players[before.to_act], about(after)
                card = isinstance(move, Card) and f"{does(name, 'play')} {move.label}"
                what = card or does(name, "knock")
                moves[index, move] = f"{trick} {len(before.tricks) + 1}: {what}"
    return moves


def _called(on: Card | int) -> str:
    return f"the {on.label}" if isinstance(on, Card) else f"knock {on}"


def _field(
    key: str, label: str, text: str, write: Callable[[str], object], limit: int = LONGEST_NOTE
) -> Field:
    """An uploaded deal's words may be longer than the limit, and are never cut."""
    lines = 2 if limit == LONGEST_NOTE else 1
    return Field(key, label, text, write, lines=lines, limit=max(limit, len(text)))


class DealScreen(Activity):
    """A screen on which a deal can be shared or downloaded."""

    deal: Record

    def __init__(self, words: Words) -> None:
        super().__init__()
        self.words = words
        self.on_file: Record | None = None

    @property
    def unsaved(self) -> bool:
        return self.words.on(self.deal) != self.on_file

    def save(self) -> None:
        name = "-".join(re.findall(r"\w+", self.words.title.lower()))[:50] or "my-deal"
        self.on_file = self.words.on(self.deal)
        self.download(f"{name}.toml", write_deal(self.on_file))

    def finishing(self, *first: Button) -> list[Block]:
        fits = len(write_deal(self.words.on(self.deal)).encode(errors="replace")) <= LARGEST_FILE
        buttons = [
            *first,
            Button("share", "Share", lambda: share(self.words.on(self.deal), self)),
            Button("download", "Download", self.save if fits else None),
        ]
        warnings = [
            f"Your note on {_called(note.about)} is left out: this deal no longer has that move."
            for note in self.words.left_out(self.deal)
        ]
        if not fits:
            warnings.append("This has too many words for a deal file. Shorten it to download it.")
        return [*(Text(warning, "note") for warning in warnings), Row(buttons)]


class DealNotes(DealScreen):
    def __init__(self, deal: Record, words: Words) -> None:
        super().__init__(words)
        self.deal = deal
        self.moves = moves_of(deal)
        self.places = list(self.moves)
        # Whoever stops in the middle of a round has something to say about the last card.
        self.chosen = 0 if deal.chapters[-1].outcome else len(self.places) - 1

    def note(self, place: Place) -> Note:
        own = [note for note in self.deal.chapters[place[0]].notes if note.about == place[1]]
        ask, say = " ".join(note.ask for note in own), " ".join(note.say for note in own)
        return self.words.notes.get(place, Note(place[1], ask.strip(), say.strip(), goal_of(own)))

    def write(self, place: Place, ask: bool, text: str) -> None:
        note, text = self.note(place), text.strip()
        self.words.notes[place] = replace(note, ask=text) if ask else replace(note, say=text)

    def set_goal(self, place: Place, chosen: str) -> None:
        goal = None if chosen in NO_GOAL else Goal(chosen)
        self.words.notes[place] = replace(self.note(place), goal=goal)

    def choose(self, move: str) -> None:
        self.chosen = int(move)

    def step_through(self) -> None:
        self.show(Viewer(self.words.on(self.deal)), Back("to-editing", "Back to editing"))

    def scene(self) -> Scene:
        words = self.words
        set_title, set_intro = (partial(setattr, words, name) for name in ("title", "intro"))
        blocks: list[Block] = [
            _field("title", "Title", words.title, set_title, LONGEST_TITLE),
            _field("intro", "What is this deal about?", words.intro, set_intro),
            *(self._note_fields() if self.moves else [Text("Play a card to write a note on it.")]),
            *self.finishing(Button("step-through", "Step through", self.step_through)),
        ]
        written = []
        for index, chapter in enumerate(words.on(self.deal).chapters):
            for note in chapter.notes:
                move = self.moves.get((index, note.about), f"Still to come: {_called(note.about)}")
                written.append(Text(f"{move}\n{' '.join([note.ask, note.say]).strip()}", "note"))
        heading = [Text("Your notes", "heading")] if written else []
        return Scene("Add your notes", above=[*blocks, *heading, *written])

    def _note_fields(self) -> list[Block]:
        place = self.places[self.chosen]
        note, move = self.note(place), _called(place[1])
        options = {str(number): text for number, text in enumerate(self.moves.values())}
        ask, say = partial(self.write, place, True), partial(self.write, place, False)
        stops, key = "The deal will stop here, to let someone choose.", f"{place[0]}-{place[1]}"
        return [
            Choice("note-on", "Write a note on", options, str(self.chosen), self.choose, menu=True),
            replace(_field(f"ask-{key}", f"Ask before {move}", note.ask, ask), hint=stops),
            *([self._goal_menu(place, f"goal-{key}")] if note.ask else []),
            _field(f"say-{key}", f"Say after {move}", note.say, say),
        ]

    def _goal_menu(self, place: Place, key: str) -> Choice:
        """Offers only the goals that some move meets in this position."""
        at = positions_before(self.deal.chapters[place[0]].round)[place[1]]
        goals = {goal.value: label for goal, label in GOALS.items() if has_answer(goal, at)}
        goal, choose = str(self.note(place).goal), partial(self.set_goal, place)
        chosen = goal if goal in goals else "none"
        return Choice(key, "The right answer", NO_GOAL | goals, chosen, choose, menu=True)
