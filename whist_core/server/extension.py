"""The tutorial inside one person's own Jupyter Server: Binder, JupyterHub and `whist lab`."""

import os
import re
from pathlib import Path

from jupyter_server.serverapp import ServerApp
from traitlets.config import Config
from voila.configuration import VoilaConfiguration
from voila.server_extension import load_jupyter_server_extension as load_voila

from whist_core.server.pages import MissingPage, Site
from whist_core.server.voila.lesson_page import LessonPage
from whist_core.server.voila.settings import course_routes, voila_config


def server_config(folder: Path) -> Config:
    """Jupyter Server's settings for serving that folder of lessons."""
    return Config(
        # Of two routes that match, the first loaded wins. So this extension loads Voilà itself.
        ServerApp=Config(
            root_dir=str(folder),
            jpserver_extensions={__name__: True, "voila.server_extension": False},
        ),
        # Each of these would ask another site for something.
        LabApp=Config(
            check_for_updates_class="jupyterlab.NeverCheckForUpdate",
            extension_manager="readonly",
            news_url=None,
        ),
    )


def _load_jupyter_server_extension(server: ServerApp) -> None:
    server.config.merge(voila_config())
    site = Site(Path(server.root_dir), on_binder="BINDER_LAUNCH_HOST" in os.environ)
    server.web_app.settings["whist_site"] = site
    routes = [
        *course_routes(VoilaConfiguration(parent=server), LessonPage),
        (r"voila/tree/.+", MissingPage, {}),
    ]
    base = re.escape(server.base_url)
    server.web_app.add_handlers(".*$", [(base + path, *handling) for path, *handling in routes])
    load_voila(server)
