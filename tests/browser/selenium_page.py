"""A lesson in a browser that Selenium drives, since Playwright cannot."""

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.chromium import WAIT_MS
from tests.browser.servers import lesson_url

LIVE = "[not(@aria-disabled)]"


class Page:
    def __init__(self, driver, base):
        self.driver, self.base = driver, base
        self.wait = WebDriverWait(driver, WAIT_MS / 1000, 0.1, [StaleElementReferenceException])

    def open(self, lesson, ending=""):
        # Or an address that names a step of the open lesson would not load it again.
        self.driver.get("about:blank")
        self.driver.get(lesson_url(self.base, lesson) + ending)
        self.find("//body[not(contains(@class, 'lesson-loading'))]//*[@data-ready]")

    def all(self, path):
        return self.driver.find_elements("xpath", path)

    def find(self, path):
        return self.wait.until(lambda _: self.all(path), f"Nothing matches {path}")[0]

    def click(self, path):
        target = self.find(path)
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", target)
        target.click()
        self.find("//main[not(.//*[@aria-busy])]")

    def press(self, label):
        self.click(f"//button{LIVE}[starts-with(normalize-space(), '{label}')]")
