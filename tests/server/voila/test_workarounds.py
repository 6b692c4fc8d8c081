"""What each workaround takes a library to do. When one of these fails, read the file that it names:
the workaround must change with the library, or can go.
"""

import inspect
from functools import cache
from pathlib import Path
from pkgutil import resolve_name

import pytest
from tornado.web import Application, RequestHandler

from whist_core.server import voila as workarounds
from whist_core.server.voila import assets
from whist_core.server.voila.kernels import Client, Kernel, Kernels

FOLDER = Path(workarounds.__file__).parent
HANDLER = "voila.handler:VoilaHandler.get_generator"
RENDERER = "voila.notebook_renderer:NotebookRenderer"
KERNEL = "ipykernel.kernelbase:Kernel"
MANAGERS = "jupyter_server.services.kernels.kernelmanager"
CHANNELS = "jupyter_server.services.kernels.connection.channels:ZMQChannelsWebsocketConnection"
WIDGETS = f"{assets.WIDGETS}/@jupyter-widgets/jupyterlab-manager"
VOILA_WIDGETS = f"{assets.WIDGETS}/@voila-dashboards/widgets-manager8"
ANYWIDGET = f"{assets.WIDGETS}/anywidget"

# Our file, the library's code, and what that code says.
IN_PYTHON = [
    ("app.py", "voila.app:Voila.initialize", 'self.load_config_file("voila"'),
    ("app.py", "voila.app:Voila.start", "self.init_settings()"),
    ("app.py", "voila.app:Voila.init_settings", "multi_kernel_manager_class"),
    ("app.py", f"{CHANNELS}._limit_rate", "if not (self.limit_rate"),
    ("assets.py", "voila.utils:get_page_config", '"fullLabextensionsUrl"'),
    ("channel.py", "voila.app:Voila.init_settings", '"comm_open",'),
    ("channel.py", "voila.app:Voila.init_settings", '"shutdown_request",'),
    ("channel.py", "ipywidgets:register_comm_target", "'jupyter.widget.control'"),
    ("extension.py", "voila.server_extension", '"/voila/render/(.*)"'),
    ("kernels.py", "jupyter_client.client:KernelClient._async_wait_for_ready", "# Flush IOPub"),
    ("kernels.py", "ipykernel.iostream:IOPubThread", 'msg_header("iopub_welcome")'),
    ("kernels.py", "nbclient.client:NotebookClient", "self.kc.wait_for_ready("),
    ("kernels.py", "jupyter_client.connect:write_connection_file", "sock.bind((ip, 0))"),
    ("kernels.py", f"{MANAGERS}:MappingKernelManager", "self.start_watching_activity(kernel_id)"),
    ("kernels.py", f"{MANAGERS}:ServerKernelManager", "logger.register_event_schema("),
    ("kernels.py", "jupyter_client:MultiKernelManager._async_shutdown_all", "gather(*futs)"),
    ("kernels.py", "jupyter_client.manager:in_pending_state", "await asyncio.sleep(0.01)"),
    ("leasing.py", "voila.app:Voila.init_handlers", "/voila/api/shutdown/"),
    ("lesson_page.py", f"{RENDERER}.load_notebook", "self.contents_manager.get(path=path)"),
    ("lesson_page.py", HANDLER, "<script>window.voila_heartbeat()</script>"),
    ("lesson_page.py", HANDLER, "asyncio.ensure_future(put_html())"),
    ("notebook.py", f"{RENDERER}._jinja_cell_generator", "await self.executor.execute_cell("),
    ("open_lessons.py", HANDLER, "self.kernel_manager.start_kernel("),
    ("open_lessons.py", HANDLER, "self.kernel_manager.get_kernel(kernel_id)"),
    ("quiet_kernel.py", f"{KERNEL}.execute_request", "self._publish_execute_input("),
    ("quiet_kernel.py", f"{KERNEL}.dispatch_shell", 'self._publish_status("busy"'),
    ("quiet_kernel.py", "ipykernel.iostream:OutStream.flush", "schedule(evt.set)"),
    ("settings.py", HANDLER, "page_config = self.page_config_hook("),
    ("templating.py", f"{RENDERER}.initialize", "self.exporter = VoilaExporter("),
    ("templating.py", "voila.exporter:VoilaExporter", 'return "index.html.j2"'),
    ("templates/cells.html", RENDERER, '"kernel_start"'),
    ("templates/cells.html", RENDERER, '"cell_generator"'),
]
IN_THE_BROWSER = [
    ("assets.py", assets.VOILA, "self.webpackChunk_JUPYTERLAB_CORE_OUTPUT"),
    ("static/connection.js", VOILA_WIDGETS, 'addEventListener("beforeunload"'),
    ("static/connection.js", VOILA_WIDGETS, 'getOption("kernelId")'),
    ("static/no-mathjax.js", assets.VOILA, '"fullMathjaxUrl"'),
    ("static/widgets.js", assets.VOILA, "window.jupyterapp="),
    ("static/widgets.js", VOILA_WIDGETS, ".widgetManager="),
    ("static/widgets.js", WIDGETS, "restoredStatus"),
    ("static/widgets.js", WIDGETS, "<2e3;"),
    ("templates/voila-lesson.html", ANYWIDGET, "AbortSignal.timeout(2000)"),
    ("templates/voila-lesson.html", ANYWIDGET, "AbortSignal.any("),
]


@cache
def scripts_under(folder):
    files = assets.asset_files().items()
    return "".join(path.read_text("utf-8") for name, path in files if is_script(name, folder))


def is_script(name, folder):
    return name.startswith(f"{folder}/") and name.endswith(".js")


@pytest.mark.parametrize(("ours", "theirs", "code"), IN_PYTHON)
def test_a_library_still_does_what_we_work_round(ours, theirs, code):
    assert code in inspect.getsource(resolve_name(theirs)), f"See {ours}."


@pytest.mark.parametrize(("ours", "theirs", "code"), IN_THE_BROWSER)
def test_a_librarys_scripts_still_do_what_we_work_round(ours, theirs, code):
    found = code in scripts_under(theirs)
    assert found, f"See {ours}."


def test_every_file_of_workarounds_says_here_what_it_leans_on():
    files = {path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*.*")}
    covered = {ours for ours, _, _ in IN_PYTHON + IN_THE_BROWSER}
    parts_of_others = {"__init__.py", "static/trouble.js", "templates/index.html.j2"}
    assert {name for name in files if not name.endswith(".pyc")} - parts_of_others == covered


@pytest.mark.parametrize(
    ("ours", "method"),
    [
        (Client, "start_channels"),
        (Client, "wait_for_ready"),
        (Kernel, "emit"),
        (Kernels, "start_watching_activity"),
    ],
)
def test_what_we_override_is_still_there(ours, method):
    assert method in vars(ours)
    assert hasattr(ours.__base__, method)


def test_of_two_extensions_routes_the_first_loaded_still_wins():
    first, second = (type(name, (RequestHandler,), {}) for name in ("First", "Second"))
    application = Application()
    for handler in (first, second):
        application.add_handlers(".*$", [("/voila/tree", handler)])
    routers = [rule.target for rule in application.default_router.rules]
    assert [rule.target for router in routers for rule in router.rules] == [first, second]
