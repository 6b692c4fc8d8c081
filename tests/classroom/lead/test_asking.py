"""The question is mostly lesson 3's third step: Fox A♦, Owl 3♣, You K♦, with clubs as trumps."""

import asyncio
import sqlite3
import time

import pytest

from tests.classroom.pupils import Tablet, miss, reports_of, results_of, right
from tests.classroom.teaching import ask, meters
from tests.classroom.world import World, in_a_loop
from whist_core.classroom.lead.asking import SECONDS_UNTIL_FORGOTTEN
from whist_core.classroom.lead.sources import Source
from whist_core.teaching.mistakes import MISTAKES

NAMES = ("Ada", "Benedict", "Cyril")


async def a_question(class_path):
    world = World(class_path)
    pages = [await world.open("class", pupil.token) for pupil in world.enrol(*NAMES)]
    return world, await ask(await world.teacher("lead"), "03-trumps", 3), pages


def marks(world):
    file = world.classroom.file
    return [[(a.first, a.right, a.mistake) for a in file.attempts_of(p.id)] for p in file.pupils()]


@in_a_loop
async def test_the_class_votes_argues_votes_again_and_is_told_why(class_path):
    world, teacher, (ada, ben, cy) = await a_question(class_path)
    projector = await world.open("projector")
    assert ada.prompt == projector.prompt == "Who wins this trick?"
    assert "You get one go." in ada.sent
    await ada.press("Fox")
    await ben.press("Owl")
    assert meters(projector) == meters(teacher) == ["2 of 3 have answered"]
    assert "Waiting for Cyril." in teacher.sent
    await cy.press("Fox")
    await teacher.press("Show the answers")
    assert meters(projector) == ["Fox – 2 votes", "Owl – 1 vote"]
    await teacher.press("Vote again")
    assert "change your mind" in ada.sent and "one go" not in ada.sent
    await ada.press("Owl")
    await cy.press("Fox")
    await teacher.press("Show the answers")

    unmarked = [frame for page in (ada, ben, cy, projector) for frame in page.frames]
    assert not any(word in f for f in unmarked for word in ('"right"', '"wrong"', '"wins": true'))
    assert marks(world) == [[], [], []]

    await teacher.press("Reveal")
    assert meters(projector) == ["✓ Owl – 1 vote (was 1)", "✗ Fox – 1 vote (was 2)"]
    assert "the only trump" in projector.status
    assert "May think: “An ace beats a small trump.”" in projector.sent
    assert not any(name in frame for frame in projector.frames for name in NAMES)
    assert (ada.tone, ben.tone, cy.tone) == ("right", "right", "wrong")
    assert (await ada.press("Carry on")).prompt == (await ada.go()).prompt == "" != ben.prompt

    await teacher.press("Finish")
    assert ben.prompt == "" and not meters(projector)
    wrong = False, "ace-beats-trump"
    assert marks(world) == [
        [(True, *wrong), (False, True, None)],
        [(True, True, None)],
        [(True, *wrong), (False, *wrong)],
    ]


@in_a_loop
async def test_a_pupil_answers_once_whatever_the_taps_tabs_and_reloads(class_path):
    world, teacher, (ada, ben, _) = await a_question(class_path)
    other_tab, late_tap = await world.open("class", ada.token), ben.tap("Owl")
    await asyncio.gather(ada.send(ada.tap("Fox")), other_tab.send(other_tab.tap("Owl")))
    ada = await ada.go()
    assert ada.scene["status"]["note"] == "You chose: Fox." and not ada.offers("Owl")
    await (await teacher.press("Show the answers")).press("Vote again")
    await ben.send(late_tap)
    assert meters(teacher) == ["0 of 3 have answered again"]


@in_a_loop
async def test_a_latecomer_joins_in_and_a_guest_does_not(class_path):
    world, teacher, _ = await a_question(class_path)
    await (await world.open("class", world.enrol("Dee")[0].token)).press("Owl")
    assert meters(teacher) == ["1 of 4 have answered"]
    assert (await world.open("class")).prompt == ""


@in_a_loop
async def test_two_of_the_teachers_devices_move_it_on_once(class_path):
    world, phone, _ = await a_question(class_path)
    await phone.press("Show the answers")
    laptop = await world.teacher("lead")
    await asyncio.gather(*(page.send(page.tap("Vote again")) for page in (phone, laptop)))
    assert world.live_class.teacher_tools.asking.now.round == 2


@pytest.mark.parametrize("buttons", [[], ["Show the answers"], ["Show the answers", "Reveal"]])
@in_a_loop
async def test_a_restart_keeps_the_question_and_counts_each_vote_once(class_path, buttons):
    world, teacher, (ada, *_) = await a_question(class_path)
    await ada.press("Owl")
    for button in buttons:
        await teacher.press(button)
    world.stop()
    world = World(class_path)
    assert (await world.open("class", ada.token)).scene["status"] == ada.scene["status"]
    assert (await world.open("projector")).prompt == "Who wins this trick?"
    await (await world.teacher("lead")).press("Finish")
    assert marks(world) == [[(True, True, None)], [], []]


@in_a_loop
async def test_a_forgotten_question_ends_by_itself(class_path, monkeypatch):
    world, _, (ada, *_) = await a_question(class_path)
    await ada.press("Owl")
    later = time.time() + SECONDS_UNTIL_FORGOTTEN + 1
    monkeypatch.setattr(time, "time", lambda: later)
    await world.wait(0, tidy=True)
    assert ada.prompt == "" and marks(world)[0] == [(True, True, None)]


@in_a_loop
async def test_a_deleted_pupils_vote_goes_with_them(class_path):
    world, teacher, (ada, ben, _) = await a_question(class_path)
    await ada.press("Fox")
    await ben.press("Owl")
    world.classroom.file.delete(world.classroom.file.pupils()[:1])
    await world.wait(0, tidy=True)
    await (await teacher.press("Show the answers")).press("Reveal")
    assert meters(teacher) == ["✓ Owl – 1 vote"]
    assert len(world.classroom.file.rows("SELECT * FROM votes")) == 1


@in_a_loop
async def test_a_vote_that_cannot_be_stored_can_be_given_again(class_path, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("disk full")

    world, teacher, (ada, *_) = await a_question(class_path)
    with monkeypatch.context() as patch:
        patch.setattr(world.classroom.file, "change", full)
        assert "cannot be used" in (await ada.press("Fox")).status
    await ada.press("Owl")
    assert meters(await teacher.press("Show the answers")) == ["Owl – 1 vote"]


@in_a_loop
async def test_an_exercise_that_a_pupil_has_seen_is_no_first_try(class_path):
    world, teacher, (ada, *_) = await a_question(class_path)
    code = world.classroom.file.pupils()[0].code
    Tablet(world.classroom).carry_on("Ada", code).work(miss("small-trump-beats-ace"))
    await ada.press("Owl")
    await teacher.press("Finish")
    assert marks(world)[0] == [(True, False, None), (False, True, None)]


@in_a_loop
async def test_fresh_questions_on_the_commonest_mistake_catch_it_and_can_put_it_right(class_path):
    world, held = World(class_path), MISTAKES["ace-beats-trump"]
    sam = Tablet(world.classroom).join("Sam")
    sam.work(miss("small-trump-beats-ace", held.id), right("find-the-hearts"))
    page, teacher = await world.open("class", sam.card["token"]), await world.teacher("lead")
    await teacher.press(f"mistake-{held.id}")
    asked = []
    for onward in ("Ask another like it", "Finish"):
        asked.append(question := world.live_class.teacher_tools.asking.now.question)
        assert held.id in question.exposes()
        [answer] = question.model_answer()
        await page.press(page.offers(str(answer)) or f"answer-{answer}")
        for button in ("Show the answers", "Reveal", onward):
            await teacher.press(button)
    [report] = reports_of(world.classroom.file)
    assert asked[0] != asked[1] and report.findings.put_right == [held]
    assert report.findings.topics["trumps"].tries == 3


@in_a_loop
async def test_a_guess_at_a_tip_is_never_marked(class_path):
    world = World(class_path)
    page = await world.open("class", world.enrol("Sam")[0].token)
    teacher = await ask(await world.teacher("lead"), "08-strategy", 1)
    await page.press("The suit I hold fewest of")
    await (await teacher.press("Show the answers")).press("Reveal")
    assert page.tone == "plain" and "✗" not in teacher.sent
    [row] = results_of(world.classroom.file).rows
    assert (row.score.tries, row.tally.done) == (0, {"tip-calling"})


@in_a_loop
async def test_the_lead_page_says_that_a_class_is_empty_and_which_game_a_mistake_is_in(class_path):
    world = World(class_path)
    assert "Nobody is in the class yet" in (await world.teacher("lead")).sent
    held = next(mistake for mistake in MISTAKES.values() if mistake.other_game)
    Tablet(world.classroom).join("Sam").work(miss("practice-test", held.id))
    assert f"Shown by one pupil, in {held.other_game}" in (await world.teacher("lead")).sent


@in_a_loop
async def test_a_vote_with_a_card_too_many_is_shown_stored_and_counted_as_wrong(class_path):
    world = World(class_path)
    cell = 'pick_cards("hearts", "Which may you play?", trick="7H", hand="4H 9H AS")'
    await world.live_class.teacher_tools.asking.ask(Source("cell", cell, "hearts"))
    ada, ben = [await world.open("class", pupil.token) for pupil in world.enrol(*NAMES[:2])]
    for page, cards in ((ada, ["4H", "9H", "AS"]), (ben, ["4H", "9H"])):
        for name in (*cards, "Send"):
            await page.press(name)
    teacher = await world.teacher("lead")
    await (await teacher.press("Show the answers")).press("Reveal")
    assert [ada.tone, ben.tone] == ["wrong", "right"]
    assert [label[0] for label in meters(teacher)] == ["✓", "✗"]
    assert [[right for _, right, _ in own] for own in marks(world)] == [[False], [True]]


@in_a_loop
async def test_those_who_have_not_answered_are_listed_in_the_order_of_the_class_list(class_path):
    world = World(class_path)
    for pupil in world.enrol("Zara", "Émile", "ben"):
        await world.open("class", pupil.token)
    teacher = await ask(await world.teacher("lead"), "03-trumps", 3)
    assert "Waiting for ben, Émile and Zara." in [part.get("text") for part in teacher.parts()]
