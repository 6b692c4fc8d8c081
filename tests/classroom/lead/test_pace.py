from tests.classroom.teaching import ask
from tests.classroom.world import World, in_a_loop


@in_a_loop
async def test_everyone_is_sent_to_one_step_even_a_page_that_wakes_just_after(class_path):
    world = World(class_path)
    sam, ali = world.enrol("Sam", "Ali")
    here, guest = await world.open("class", sam.token), await world.open("class")
    teacher = await (await world.teacher("lead")).press("lesson", "03-trumps.ipynb")
    await (await teacher.press("step", "4")).press("Send everyone here")
    assert teacher.status == "Sent one pupil to Trumps, step 4."
    for page in (here, await world.open("class", ali.token)):
        assert page.news["call"]["to"] == "voila/render/03-trumps.ipynb#step-4"
    assert guest.news["call"] is None
    again = await world.teacher("lead")
    assert [choice["value"] for choice in again.parts("Choice")[:2]] == ["03-trumps.ipynb", "4"]


@in_a_loop
async def test_eyes_up_lasts_until_it_is_lifted_from_any_of_the_teachers_pages(class_path):
    world = World(class_path)
    [sam] = world.enrol("Sam")
    page, phone = await world.open("class", sam.token), await world.teacher("lead")
    await phone.press("Eyes up")
    for _minute in range(10):
        await world.wait(60, step=3, tidy=True)
    assert page.news["eyes_up"] and (page := await page.go()).news["eyes_up"]
    await (await world.teacher("lead")).press("Lift the cover")
    assert not page.news["eyes_up"]
    await (await phone.press("Eyes up")).press("Send everyone here")
    assert not page.news["eyes_up"]


@in_a_loop
async def test_eyes_up_outlasts_a_sleeping_phone_but_not_a_flat_one(class_path):
    world = World(class_path)
    [sam] = world.enrol("Sam")
    page = await world.open("class", sam.token)
    (await (await world.teacher("lead")).press("Eyes up")).close()
    await world.wait(290, step=10, tidy=True)
    assert page.news["eyes_up"]
    (await world.teacher("lead")).close()
    await world.wait(290, step=10, tidy=True)
    assert page.news["eyes_up"]
    await world.wait(20, step=10, tidy=True)
    assert not page.news["eyes_up"]
    woken = await world.teacher("lead")
    await world.wait(3, tidy=True)
    assert woken.offers("Eyes up") and not page.news["eyes_up"]


@in_a_loop
async def test_no_shared_table_moves_on_behind_the_cover_or_a_question(class_path):
    world = World(class_path)
    _, live = await world.table(2)
    teacher = await (await world.teacher("lead")).press("Eyes up")
    await world.wait(100, step=3)
    await ask(teacher, "01-tricks", 6)
    await world.wait(100, step=3)
    await (await teacher.press("Show the answers")).press("Reveal")
    await world.wait(100, step=3)
    assert not live.table.match.paced.game.moves and not live.resting
    await teacher.press("Finish")
    await world.wait(100, step=3)
    assert live.table.match.paced.game.moves


@in_a_loop
async def test_a_call_expires_so_that_a_page_opened_later_stays_where_it_is(class_path):
    world = World(class_path)
    [sam] = world.enrol("Sam")
    await (await world.teacher("lead")).press("Send everyone here")
    await world.wait(59, step=20)
    page = await world.open("class", sam.token)
    assert page.news["call"]
    await world.wait(2, tidy=True)
    assert page.news["call"] is None and (await page.go()).news["call"] is None


@in_a_loop
async def test_a_page_that_is_not_covered_says_why_its_game_waits(class_path):
    world = World(class_path)
    guests, live = await world.table(2, players=2)
    teacher = await (await world.teacher("lead")).press("Eyes up")

    def are_told():
        return {"waiting for your teacher" in page.sent for page in guests}

    assert are_told() == {True} and not any(page.offers(page.hand[0]) for page in guests)
    assert not any("thinking" in page.sent for page in guests)
    await ask(teacher, "01-tricks", 6)
    assert are_told() == {True}
    await teacher.press("Finish")
    assert are_told() == {False} and any(page.offers(page.hand[0]) for page in guests)
    await world.play(live, guests, lambda: live.table.match.paced.pause == "round")
    await teacher.press("Eyes up")
    assert all("waiting for your teacher" in page.sent for page in guests)


@in_a_loop
async def test_a_pupil_whose_page_has_been_out_of_sight_for_a_minute_is_not_counted(class_path):
    world = World(class_path)
    sam, ali = world.enrol("Sam", "Ali")
    await world.open("class", sam.token)
    (await world.open("class", ali.token)).about["here"] = False
    await world.wait(61, step=3)
    teacher = await (await world.teacher("lead")).press("Send everyone here")
    assert teacher.status.startswith("Sent one pupil to ")


@in_a_loop
async def test_news_is_sent_only_when_it_changes(class_path):
    world = World(class_path)
    [sam] = world.enrol("Sam")
    page = await world.open("class", sam.token)
    await world.wait(9, step=3, tidy=True)
    assert sum('"news"' in frame for frame in page.frames) == 1
