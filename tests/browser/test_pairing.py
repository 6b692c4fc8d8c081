"""The teacher's way in, and a phone's, as a real browser takes them."""

import re
from io import BytesIO

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.servers import ROOM, need_second_loopback
from tests.browser.tables import PHONE
from whist_core.classroom.storage.class_folder import ClassFolder
from whist_core.server.launch import open_in_browser


def test_a_link_lets_the_teacher_in_and_a_square_lets_in_their_phone(
    serve, browser, axe, tmp_path, monkeypatch
):
    need_second_loopback()
    ClassFolder(tmp_path).make("Oak")
    link = re.search(r"http://\S+once=\S+", serve("--classes", tmp_path, "--ip", ROOM).output)[0]
    monkeypatch.setattr("webbrowser.open", lambda address: None)
    open_in_browser(link, tmp_path)
    [redirect] = tmp_path.glob("*.html")
    with browser.new_context() as laptop, browser.new_context(**PHONE) as mobile:
        teacher, phone = laptop.new_page(), mobile.new_page()
        teacher.goto(redirect.as_uri(), wait_until="commit")
        teacher.get_by_role("button", name="Start the lesson").click()
        teacher.get_by_role("link", name="Pair a phone").click()
        teacher.get_by_role("button", name="Show the square").click()
        square = teacher.get_by_role("img", name="A square to scan")
        scanned = zxingcpp.read_barcode(Image.open(BytesIO(square.screenshot()))).text
        axe(teacher)

        phone.goto(scanned)
        expect(phone.get_by_text("Class board: Oak")).to_be_visible()
        expect(teacher.get_by_text("One phone is paired.")).to_be_visible()
        expect(square).to_be_hidden()

        teacher.get_by_role("button", name="Unpair every phone").click()
        expect(phone.get_by_role("heading", name="is for the teacher")).to_be_visible()
        phone.goto(link)
        expect(phone.get_by_text("Start Knockout Whist again")).to_be_visible()
