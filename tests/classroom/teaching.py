"""What a teacher does on the board's live tabs, for tests."""


async def ask(teacher, lesson, step):
    await (await teacher.press("lesson", f"{lesson}.ipynb")).press("step", str(step))
    return await teacher.press("Ask the class")


async def lay_out(teacher, kind, *piles, trumps="none", title=""):
    await (await teacher.press("Make a puzzle")).press("kind", kind)
    await (await teacher.press("trumps", trumps)).press("title", title)
    for number, pile in enumerate(piles):
        await teacher.press(f"pile-{number}")
        for card in pile.split():
            await teacher.press(card)
    return teacher


def meters(page):
    page.socket.update()
    return [meter["label"] for meter in page.parts("Meter")]
