"""The tutorial inside one person's own Jupyter Server: Binder, JupyterHub and `whist lab`."""

import os
from pathlib import Path

from jupyter_server.serverapp import ServerApp
from traitlets.config import Config

from whist_core.course.pages import Site
from whist_core.server.voila.extension import SWITCHED_OFF, add_course


def server_config(folder: Path) -> Config:
    """Jupyter Server's settings for serving that folder of lessons."""
    return Config(
        ServerApp=Config(
            root_dir=str(folder),
            jpserver_extensions={__name__: True, **SWITCHED_OFF},
        ),
        # Each of these would ask another site for something.
        LabApp=Config(
            check_for_updates_class="jupyterlab.NeverCheckForUpdate",
            extension_manager="readonly",
            news_url=None,
            # Or a question about Jupyter's news lies over the first table.
            app_settings_dir=str(Path(__file__).with_name("lab_settings")),
        ),
    )


def _load_jupyter_server_extension(server: ServerApp) -> None:
    site = Site(Path(server.root_dir), on_binder="BINDER_LAUNCH_HOST" in os.environ)
    server.web_app.settings["whist_site"] = site
    add_course(server)
