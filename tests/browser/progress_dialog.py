"""A page's progress record, and the dialog that saves and loads it."""


def record(page):
    read = "async (script) => (await import(script.src)).progress.read()"
    return page.locator("#whist-device").evaluate(read)


def save_file(page, path):
    page.get_by_role("button", name="Progress", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save to a file").click()
    download.value.save_as(path)
    page.get_by_role("button", name="Close").click()


def load_file(page, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Load a file").click()
    chooser.value.set_files({"name": "mine.json", "mimeType": "text/plain", "buffer": content})


def keep(page, name, value):
    page.evaluate("(item) => whistProgress.keep(...item)", [name, value])
