import signal
import socket
import subprocess
import sys
from contextlib import closing

import psutil
import pytest
from click.testing import CliRunner

from tests.browser.servers import ROOT, run_async, whist_serve
from tests.browser.wire import Pupil
from whist_core.cli import main


def refusal(*arguments):
    result = CliRunner().invoke(main, [str(argument) for argument in arguments])
    assert isinstance(result.exception, SystemExit)
    assert result.exit_code != 0
    assert not result.stdout
    return result.stderr


def test_a_port_in_use_is_named_with_a_way_out():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        message = refusal("serve", "--no-browser", "--port", port)
    assert f"Port {port} is in use" in message
    assert "--port" in message


def test_a_folder_without_lessons_is_refused(tmp_path):
    assert "no lessons" in refusal("serve", tmp_path)
    assert "does not exist" in refusal("serve", tmp_path / "missing")


def test_check_refuses_a_folder_with_nothing_to_check(tmp_path):
    assert "no lessons" in refusal("check", tmp_path)


def test_an_address_must_be_one():
    assert "not an address" in refusal("serve", "--lan", "--ip", "127.0.0")


def test_lab_refuses_a_folder_that_it_cannot_make(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot copy the lessons" in refusal("lab", tmp_path / "file" / "lessons")


def test_the_command_starts_without_loading_the_server():
    check = "import sys, whist_core.cli; assert 'tornado' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], cwd=ROOT, check=True)


@pytest.mark.parametrize(
    ("code", "loaded"),
    [("import nbformat", "True"), ("from whist_core.cli import main; main()", "False")],
)
def test_the_command_keeps_out_a_grammar_that_jupyter_would_load(code, loaded, tmp_path):
    report = "lambda: print(bool(sys.modules.get('rfc3987_syntax')))"
    command = [sys.executable, "-c", f"import atexit, sys; atexit.register({report}); {code}"]
    ran = subprocess.run([*command, "check", tmp_path], cwd=ROOT, capture_output=True, text=True)
    assert ran.stdout.split() == [loaded]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process.")
def test_serve_is_for_this_machine_only_and_ctrl_c_leaves_no_kernel():
    async def open_a_lesson_and_stop(server):
        async with Pupil(server.local_url) as pupil:
            await pupil.open("01-tricks")
            async with pupil.http.get(f"{server.local_url}voila/render/03-trumps.ipynb"):
                # Caught at once, the third is so new that Jupyter has not listed it.
                kernels = server.wait_for_kernels(3, every=0.001)
                server.process.send_signal(signal.SIGINT)
                assert server.process.wait(60) == 0
        return kernels

    with closing(whist_serve()) as server:
        listening = [one for one in server.process.net_connections() if one.status == "LISTEN"]
        assert {one.laddr.ip for one in listening} - {"::1"} == {"127.0.0.1"}
        kernels = run_async(open_a_lesson_and_stop(server))
        assert not any(psutil.pid_exists(kernel.pid) for kernel in kernels)
        assert server.output.endswith("Press Ctrl-C to stop.\n")
