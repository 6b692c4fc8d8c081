"""The deal viewer: the stepper, with tricks to jump to, a coach and a seat to take over."""

from dataclasses import replace

from whist_core.activities.coaching import Coach
from whist_core.activities.deals.share import share
from whist_core.activities.deals.stepper import Stepper
from whist_core.activities.round_in_play import RoundInPlay
from whist_core.records.pbn.boards import COMPASS
from whist_core.records.record import Record
from whist_core.records.replay.frames import Frame
from whist_core.rules.cards import Move
from whist_core.rules.names import YOU, is_you
from whist_core.rules.round import AnyRound
from whist_core.rules.view import AnyView
from whist_core.rules.wording import stars_earned, whose
from whist_core.table.activity import Back
from whist_core.table.scene import Block, Button, Choice, Row, Scene, Status, Text, Tick

SECONDS_PER_FRAME = 1.6
SECONDS_PER_WORD_OF_NOTE = 0.35
NEXT_STAR = {1: "Try every question for two.", 2: "Get them all right first time for three.", 3: ""}

# A round, and a part of it: the "deal", a trick by its number, or the "end".
Stage = tuple[int, str | int]


def _stage_of(frame: Frame) -> Stage:
    if frame.kind in ("deal", "end"):
        return frame.chapter, frame.kind
    finished = len(frame.round.tricks)
    return frame.chapter, finished if frame.kind == "trick" else finished + 1


class Viewer(Stepper):
    """`more` are blocks that whoever opened the viewer wants under it.

    The end earns one star, trying every question two, and getting them all right first time three.
    `tries` says, by frame, whether each question tried was right before its answer had been seen.
    """

    fixed_cards = False

    def __init__(self, record: Record, id: str = "") -> None:
        super().__init__(record, id)
        self.coach = Coach(self.scenes.chances, hands_open=True, overrule=self._questions_hints)
        self.playing = self.shows_all_controls = False
        self.more: list[Block] = []
        self.tries: dict[int, bool] = {}
        self.furthest = self.stars = 0
        # Bridge is drawn with North at the top.
        if set(record.players) == set(COMPASS):
            self.home = record.players.index("South")

    def open_at(self, chapter: int, moves: int, note: str) -> None:
        """Go to the position after so many moves of a round, and put a note on it."""
        here = (
            index
            for index, frame in enumerate(self.frames)
            if frame.chapter == chapter and len(frame.round.moves) == moves
        )
        index = next(here)
        frame = self.frames[index]
        # The trick before would hide the choice that the note is about.
        kind = "move" if frame.kind == "trick" else frame.kind
        self.frames[index] = replace(frame, kind=kind, note=note)
        self.go(index)

    def go(self, index: int) -> None:
        super().go(index)
        self.coach.hush()
        self.playing, self.furthest = False, max(self.furthest, index)

    def guess(self, move: Move) -> None:
        is_right = self.question().mark(move).tone != "wrong"
        self.tries.setdefault(self.index, is_right and self.furthest <= self.index)
        super().guess(move)
        self.coach.hush()

    def finish(self) -> None:
        """A pupil who goes back for a question that they passed over may finish again."""
        tries = [self.tries.get(i) for i, frame in enumerate(self.frames) if frame.kind == "ask"]
        stars = 1 + (None not in tries) + all(tries)
        if stars > self.stars:
            self.stars = stars
            self.record_finish(stars)

    def play_on(self) -> None:
        self.go(next(index for index in self.stops() if index > self.index))
        self.playing = self.frame.kind != "ask" and not self.at_end

    def play_or_pause(self) -> None:
        if self.playing:
            self.playing = False
        else:
            self.play_on()

    def show_hands(self, choice: str) -> None:
        self.only = None if choice == "all" else int(choice)
        self.go(max(index for index in self.stops() if index <= self.index))

    def show_all_controls(self) -> None:
        self.shows_all_controls = True

    def share(self) -> None:
        self.playing = False
        share(self.deal, self)

    def said(self) -> str:
        return self.frame.said

    def controls(self) -> list[Button]:
        back, forward = super().controls()
        play = self.play_or_pause if forward.action else None
        return [back, Button("play", "Pause" if self.playing else "Watch", play), forward]

    def scene(self) -> Scene:
        scene, asking = super().scene(), self._asking()
        if advice := self.coach.status(asking):
            assert asking
            name = self.deal.players[asking.seat]
            scene.status = Status(advice.text if is_you(name) else f"To {name}: {advice.text}")
        if self.at_end and self.id and self.stars:
            earned = stars_earned(self.stars)
            scene.answers = [Text(f"{earned} {NEXT_STAR[self.stars]}".strip()), *scene.answers]
        scene.below = [*scene.below, *self._other_controls(asking), *self.more]
        scene.over, scene.solved = self.coach.blocks(asking), False
        if self.playing:
            reading = len(self.frame.note.split()) * SECONDS_PER_WORD_OF_NOTE
            pause = SECONDS_PER_FRAME * (1 if self.frame.kind == "move" else 2.5)
            scene.tick = Tick(self.play_on, pause + reading)
        return scene

    def _other_controls(self, asking: AnyView | None) -> list[Row]:
        """Few until the pupil asks for more, so that Next stands out."""
        usual = [self._take_over(), Button("share", "Share", self.share)]
        coach = Row(self.coach.buttons(asking))
        if self.shows_all_controls:
            return [coach, Row([self._jumps(), self._hands()]), Row(usual)]
        few = Row([*usual, Button("more", "More", self.show_all_controls)])
        return [coach, few] if self.frame.kind == "ask" else [few]

    def _questions_hints(self, advised: Move) -> tuple[str, str] | None:
        return self.question().hints_in_place_of(advised) if self.frame.kind == "ask" else None

    def _asking(self) -> AnyView | None:
        """The view that the coach may be asked about: the next player's, if it is on show."""
        seat = self.frame.round.to_act
        return (
            self.frame.round.view(seat) if seat is not None and self.only in (None, seat) else None
        )

    def _take_over(self) -> Button:
        round_, players = self.frame.round, self.deal.players
        seat = round_.to_act if self.only is None else self.only
        if seat is None or not round_.hands[seat]:
            return Button("take-over", "Play from here", None)

        def sit_down() -> None:
            self.playing = False
            take_over = TakeOver(round_, players, seat, self.only is None)
            self.show(take_over, Back("to-deal", "Back to the deal"))

        return Button("take-over", "Play from here", sit_down)

    def _jumps(self) -> Choice:
        starts: dict[Stage, int] = {}
        for index in self.stops():
            starts.setdefault(_stage_of(self.frames[index]), index)
        places = {str(index): self._called(stage) for stage, index in starts.items()}
        here = max((index for index in places if int(index) <= self.index), key=int)
        return Choice("jump", "Jump to", places, here, lambda index: self.go(int(index)), menu=True)

    def _called(self, stage: Stage) -> str:
        chapter, part = stage
        place = {"deal": "the deal", "end": "the end"}.get(str(part), f"trick {part}")
        many = len(self.deal.chapters) > 1
        return f"Round {chapter + 1}, {place}" if many else place.capitalize()

    def _hands(self) -> Choice:
        seats = {str(s): f"Only {whose(name)} hand" for s, name in enumerate(self.deal.players)}
        shown = "all" if self.only is None else str(self.only)
        return Choice(
            "hands", "Show", {"all": "All hands", **seats}, shown, self.show_hands, menu=True
        )


class TakeOver(RoundInPlay):
    """The rest of a round from one seat, against computer players."""

    def __init__(
        self, start: AnyRound, players: tuple[str, ...], seat: int, open_hands: bool
    ) -> None:
        names = ["Computer" if is_you(name) else name for name in players]
        names[seat] = YOU
        super().__init__(start, names, seat)
        self.prompt = f"Play {whose(players[seat])} cards your own way."
        self.start, self.open_hands = start, open_hands
        self.coach = Coach(self.scenes.chances, hands_open=open_hands)

    def choose(self, move: Move) -> None:
        super().choose(move)
        self.coach.hush()

    def scene(self) -> Scene:
        scene = super().scene()
        asking = self.round.view(self.seat) if self.my_turn else None
        again = Button("again", "Start again", lambda: self.begin(self.start), "quiet")
        scene.answers = [*scene.answers, Row([*self.coach.buttons(asking), again])]
        scene.status = self.coach.status(asking) or scene.status
        scene.over = self.coach.blocks(asking)
        return scene
