import pytest
from playwright.sync_api import expect

from tests.browser.board_steps import accept, press
from tests.browser.chromium import arrive_at
from tests.provider import school_with_provider
from tests.school import write_short_course

pytestmark = pytest.mark.long


def expect_my_classes(page):
    expect(page.get_by_role("heading", name="My classes")).to_be_visible()


def test_a_teacher_adds_a_phone_and_from_it_signs_out_everywhere(school, new_page, axe):
    laptop, phone = new_page(), new_page()
    laptop.watch.allow("403")
    phone.watch.allow("403")
    invitation = school.invite("Ms Larch")
    # As a mail filter does, this opens the link and presses nothing.
    phone.goto(invitation)
    expect(phone.get_by_role("button", name="Sign in")).to_be_visible()
    accept(laptop, invitation)
    laptop.goto(invitation)
    expect_my_classes(laptop)
    laptop.get_by_role("link", name="Account").click()
    laptop.get_by_role("button", name="Add a device").click()
    expect(laptop.get_by_role("img", name="A square to scan")).to_be_visible()
    axe(laptop)

    press(phone, "Sign in")
    expect(phone.locator("#sign-in-trouble")).to_contain_text("has been used")
    axe(phone)
    accept(phone, laptop.get_by_label("open this link").input_value())
    phone.get_by_role("link", name="Account").click()
    phone.get_by_role("button", name="Sign out everywhere").click()
    phone.get_by_role("button", name="Yes, sign out").click()
    expect(phone.get_by_text("Open the invitation")).to_be_visible()
    laptop.dispatch_event("body", "focus")
    expect(laptop.get_by_text("Open the invitation")).to_be_visible()


def test_a_link_asks_before_it_signs_out_another_teacher(school, page):
    page.watch.allow("409")
    accept(page, school.invite("Ms Lime"))
    page.goto(school.invite("Mr Pine"))
    expect(page.get_by_text("You are signed in as Ms Lime")).to_be_visible()
    page.reload()
    page.get_by_role("button", name="Sign them out").click()
    page.get_by_role("link", name="Account").click()
    expect(page.get_by_role("heading", name="Mr Pine")).to_be_visible()


@pytest.fixture
def with_provider(school, package, tmp_path):
    """It has the shared school's site, and so a real service worker."""
    lessons, site = write_short_course(tmp_path / "lessons"), school.folder / "site"
    with school_with_provider(tmp_path, lessons=lessons, site=site, package=package) as running:
        yield running


def test_a_teacher_is_led_from_a_board_to_the_schools_provider_and_back(with_provider, page):
    def log_in():
        page.get_by_label("User").fill("oak")
        page.get_by_role("button", name="Log in").click()

    page.watch.allow("403", "WebSocket")
    page.goto(with_provider.url)
    expect(page.locator("#site-kept")).to_contain_text("no internet")
    page.goto(with_provider.invite("Ms Oak"))
    log_in()
    page.get_by_role("button", name="New class").click()
    page.get_by_label("Class name").fill("Oak")
    page.get_by_role("button", name="Make the class").click()
    page.get_by_role("link", name="Oak", exact=True).click()
    page.get_by_role("link", name="Play", exact=True).click()
    arrive_at(page, "/whist/board/tables")
    board, other_tab = page.url, page.context.new_page()
    other_tab.goto(f"{with_provider.url}whist/account")
    other_tab.get_by_role("button", name="Sign out", exact=True).click()
    arrive_at(other_tab, "/whist/sign-in")

    page.get_by_role("link", name="Sign in as a teacher").click()
    page.get_by_role("link", name="Sign in with your school account").click()
    log_in()
    expect(page).to_have_url(board)
    expect(page.get_by_role("navigation", name="The class board")).to_be_visible()
