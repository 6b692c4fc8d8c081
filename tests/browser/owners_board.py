"""The teacher's way in, for the browsers that Selenium drives."""

from selenium.webdriver import ActionChains

from tests.browser.selenium_page import Page


def make_a_class_and_use_its_board(driver, server):
    page = Page(driver, server.local_url)
    driver.get(server.wait_for_output(r"http://\S+once=\S+")[0].replace("localhost", "127.0.0.1"))
    page.press("New class")
    page.find("//dialog[@open]//input")
    ActionChains(driver).send_keys("Oak").perform()
    page.press("Make the class")
    page.click("//a[normalize-space()='Oak']")
    page.find("//*[@class='whist']")
    page.click("//a[normalize-space()='Pupils']")
    page.find("//label[contains(., 'Paste names')]")
    driver.refresh()
    page.find("//label[contains(., 'Paste names')]")
    driver.back()
    page.find("//*[@class='whist']")
