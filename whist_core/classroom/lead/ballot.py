"""The class's question on one pupil's device, over whatever page they have open."""

from dataclasses import replace
from functools import lru_cache, partial

from whist_core.activities.exercises.voting import Vote, at_rest
from whist_core.classroom.lead.asking import Asked, Asking
from whist_core.classroom.lead.scenes import revealed, you_chose
from whist_core.classroom.live.screen import Screen, Visit
from whist_core.table.scene import Button, Row, Scene, Status
from whist_core.teaching.questions.answers import Answer


class Ballot(Screen):
    """A scene with no prompt tells the page that there is no question."""

    seconds_a_look = 1

    def __init__(self, asking: Asking, visit: Visit) -> None:
        super().__init__(visit)
        self.asking = asking
        self._voting: tuple[Asked, Vote] | None = None

    def audience(self) -> set[Visit]:
        return self.asking.broadcast.visits

    def scene(self) -> Scene:
        asked, pupil = self.asking.now, self.who
        if not asked or not isinstance(pupil, int) or pupil in self.asking.done_looking:
            return Scene("")
        if asked.stage == "revealed":
            leave = partial(self.asking.done_looking.add, pupil)
            scene = revealed(asked, next(reversed(asked.answers_of(pupil)), None))
            onward = [Row([Button("carry-on", "Carry on", leave, "primary", once=True)])]
            return replace(scene, answers=onward) if scene.felt else replace(scene, below=onward)
        if asked.stage == "shown" or pupil in asked.cast:
            return _waiting(asked, asked.cast.get(pupil, frozenset()))
        if not self._voting or self._voting[0] is not asked:
            cast = partial(self.order, self.asking.vote, asked, pupil)
            self._voting, self.said = (asked, Vote(asked.question, cast)), Status()
        scene = self._voting[1].scene()
        note = "Vote again. You may change your mind." if asked.round > 1 else "You get one go."
        status = self.said if self.said.text else replace(scene.status, note=note)
        return replace(scene, status=status)


@lru_cache(maxsize=256)
def _waiting(asked: Asked, given: Answer) -> Scene:
    if asked.stage == "voting":
        words = "Your answer is in. Wait for the others."
    else:
        words = "Look up, and see what the class thinks."
    note = you_chose(asked.question, given) if given else ""
    return replace(at_rest(asked.question, given), status=Status(words, note=note))
