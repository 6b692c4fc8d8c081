"""The same course in JupyterLab, on Binder's set-up and behind a real JupyterHub."""

import re
import shutil
import subprocess
import sys
from contextlib import closing
from importlib.util import find_spec

import pytest
from playwright.sync_api import expect
from traitlets.config import PyFileConfigLoader

from tests.browser.board_steps import press_for_school
from tests.browser.chromium import arrive_at, need, wait_for_lesson
from tests.browser.servers import ROOT, WHIST, Server, free_port, wait_until
from tests.browser.tables import turn_to

pytestmark = pytest.mark.long

EXTRA = "Needs the hosts extra: pip install '.[hosts]'."
HUB_CONFIG = ROOT / "binder" / "jupyterhub_config.py"
LESSON = "02-following-suit"


def follow_a_spade(page):
    table = page.locator(".whist", has_text="Play a card that follows suit.")
    card = table.get_by_role("button", name="jack of spades")
    # JupyterLab lays cells out as they come into view, and a card that moves between press and
    # release gets no click. Only that is tried again: a click that the table ignores still fails.
    card.evaluate("card => card.addEventListener('click', () => { window.clicked = true; })")
    wait_until(lambda: card.click() or page.evaluate("window.clicked"), what="a click to land")
    expect(table).to_contain_text("Done")


def expect_done_in_lesson_2(page, count):
    row = page.get_by_role("listitem").filter(has=page.locator(f"[href*='{LESSON}']"))
    expect(row).to_contain_text(re.compile(rf"\b{count} of \d+ done"))


def test_whist_lab_opens_a_copy_of_the_lessons_with_working_tables(page, package, tmp_path):
    command = [*WHIST, "lab", tmp_path / "mine", "--port", free_port(), "--no-browser"]
    with closing(Server(command, package)) as lab, closing(page):
        token = lab.wait_for_output(r"token=(\w+)")[1]
        page.goto(
            f"{lab.url.replace('class.test', 'localhost')}lab/tree/{LESSON}.ipynb?token={token}"
        )
        page.get_by_role("button", name=re.compile(r"Python 3.*Idle")).wait_for()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu [data-command='runmenu:run-all']").click()
        expect(page.get_by_role("heading", name="Look inside")).to_be_visible()
        expect(page.locator(".jp-CodeCell .jp-InputPrompt").last).to_have_text(re.compile(r"\d"))
        wait_for_lesson(page)
        page.locator(".jp-WindowedPanel-outer").evaluate("panel => panel.scrollTo(0, 0)")
        follow_a_spade(page)
        assert page.evaluate("whistProgress.read().attempts['follow-a-spade'][0].right")
        assert not page.get_by_text("Jupyter news").count()

        copy = tmp_path / "mine" / f"{LESSON}.ipynb"
        assert "widget-view" not in copy.read_text(encoding="utf-8")
        assert page.evaluate("Boolean(document.activeElement.closest('.whist'))")
        page.keyboard.press("x")  # Anywhere else, this cuts the cell.
        page.keyboard.press("ControlOrMeta+s")
        wait_until(lambda: b"widget-view" in copy.read_bytes(), 30, "Ctrl+S to save the notebook")
        assert b"follow-a-spade" in copy.read_bytes()

        page.get_by_role("menuitem", name="Kernel", exact=True).click()
        page.locator(".lm-Menu [data-command='kernelmenu:restart']").click()
        with page.expect_response("**/restart*"):
            page.get_by_role("button", name="Confirm Kernel Restart").click()
        page.get_by_role("button", name="Do it again").click()
        expect(page.locator(".whist-stopped")).to_contain_text("Run All Cells")


def test_repo2docker_plans_to_install_and_start_from_the_binder_folder():
    need(find_spec("repo2docker"), EXTRA)
    command = [sys.executable, "-m", "repo2docker", "--no-build", "--debug"]
    names = ["--user-id=1000", "--user-name=jovyan"]
    plan = subprocess.run([*command, *names, ROOT], capture_output=True, text=True, check=True)
    dockerfile = plan.stdout + plan.stderr
    assert "python=3.11" in dockerfile
    assert 'R2D_ENTRYPOINT="${REPO_DIR}/binder/start"' in dockerfile
    # The last requirement is the project itself, so the whole of it must be copied in first.
    assert re.search(r"src/? \$\{REPO_DIR\}.*install [^\n]*binder/requirements", dockerfile, re.S)


def test_binders_install_serves_the_course_under_a_prefix(page, open_lesson, tmp_path):
    need(find_spec("uv") and shutil.which("bash"), EXTRA)
    uv, python = [sys.executable, "-m", "uv", "--quiet"], tmp_path / "env" / "bin" / "python"
    subprocess.run([*uv, "venv", "--python", sys.executable, tmp_path / "env"], check=True)
    install = [*uv, "pip", "install", "--python", python, "-r", "binder/requirements.txt"]
    subprocess.run([*install, "--reinstall-package=knockout-whist-tutorial"], cwd=ROOT, check=True)
    command = [
        *(ROOT / "binder" / "start", python, "-m", "jupyterlab", "--no-browser", "--allow-root"),
        *("--ip=127.0.0.1", "--port", free_port(), "--ServerApp.base_url=/user/x/"),
        *("--IdentityProvider.token=key", "--ServerApp.allow_remote_access=True"),
    ]
    env = {"REPO_DIR": str(ROOT), "BINDER_LAUNCH_HOST": "http://class.test/"}
    with closing(Server(command, package="", env=env)) as binder:
        base = f"{binder.url}user/x/"
        page.goto(f"{base}voila/tree?token=key")
        expect(page.get_by_role("link", name="Play now")).to_be_visible()
        press_for_school(page, "For teachers")
        page.get_by_role("link", name="Rule card").click()
        expect(page.get_by_role("heading").first).to_contain_text("Knockout Whist")
        open_lesson(LESSON, base=base)
        expect(page.locator("main")).not_to_contain_text("Look inside")
        turn_to(page, "follow-a-spade")
        follow_a_spade(page)
        assert page.request.get(f"{binder.local_url}user/x/lab?token=key").ok
        news = "lab/api/settings/@jupyterlab/apputils-extension:notification?token=key"
        settings = page.request.get(f"{binder.local_url}user/x/{news}").json()
        assert settings["schema"]["properties"]["fetchNews"]["default"] == "false"
        page.get_by_role("link", name="All lessons").click()
        expect_done_in_lesson_2(page, 1)
        expect(page.get_by_role("button", name="Keep your work safe")).to_be_visible()
        wait_until(lambda: not binder.kernels(), what="the kernel to be freed")

        open_lesson("14-write-the-rules", base=base)
        link = page.get_by_role("link", name="open it in JupyterLab")
        expect(link).to_have_attribute("href", "/user/x/lab/tree/14-write-the-rules.ipynb")
        page.watch.allow("ERR_CONNECTION", "WebSocket", "ERR_EMPTY_RESPONSE")
        binder.kill()
        expect(page.get_by_role("alert")).to_contain_text("open your Binder link again")
        page.get_by_role("button", name="Carry on").click()
        expect(page.get_by_role("alert")).to_contain_text("Still no connection")


def test_two_pupils_on_a_hub_keep_their_progress_apart_in_one_browser(page, package, tmp_path):
    need(find_spec("jupyterhub"), EXTRA)
    proxy = "configurable-http-proxy"
    need(shutil.which(proxy), f"Needs the hub's proxy on PATH: npm install -g {proxy}")
    port = free_port()
    shipped = PyFileConfigLoader(str(HUB_CONFIG)).load_config()
    # Only the accounts and the addresses differ from the shipped file.
    command = [
        *(sys.executable, "-m", "jupyterhub", "-f", HUB_CONFIG),
        "--JupyterHub.authenticator_class=dummy",
        "--JupyterHub.spawner_class=simple",
        f"--SimpleLocalProcessSpawner.home_dir_template={tmp_path}/{{username}}",
        *(f"--Spawner.env_keep={name}" for name in ("PATH", "PYTHONPATH")),
        *(f"--Spawner.args={argument}" for argument in [*shipped.Spawner.args, "--allow-root"]),
        f"--JupyterHub.bind_url=http://127.0.0.1:{port}",
        f"--JupyterHub.hub_bind_url=http://127.0.0.1:{free_port()}",
        f"--ConfigurableHTTPProxy.api_url=http://127.0.0.1:{free_port()}",
    ]
    ready = r"JupyterHub is now running at http://[\d.]+:(\d+)"
    with closing(Server(command, package, ready=ready)) as hub, closing(page):

        def sign_in(name):
            page.goto(f"{hub.url}hub/logout")
            page.get_by_label("Username").fill(name)
            page.get_by_role("button", name="Sign in").click()
            arrive_at(page, f"{hub.url}user/{name}/voila/tree*")

        for name in ("fox", "owl"):
            sign_in(name)
            expect_done_in_lesson_2(page, 0)
            page.locator(f".course-lessons [href*='{LESSON}']").click()
            turn_to(wait_for_lesson(page), "follow-a-spade")
            follow_a_spade(page)
            page.get_by_role("link", name="All lessons").click()
            expect_done_in_lesson_2(page, 1)
            wait_until(lambda: not hub.kernels(), what="the kernel to be freed")
        sign_in("fox")
        expect_done_in_lesson_2(page, 1)
        assert page.evaluate("whistProgress.read().attempts['follow-a-spade'].length") == 1
