"""The course's routes in a Jupyter Server, ahead of those of Voilà's own extension.

Voilà has no setting that replaces its pages, and of two routes that match, the first loaded wins.
So its extension is switched off, and is loaded from here.
"""

import re

from jupyter_server.serverapp import ServerApp
from voila.configuration import VoilaConfiguration
from voila.server_extension import load_jupyter_server_extension as load_voila

from whist_core.course.pages import MissingPage
from whist_core.server.voila.lesson_page import LessonPage
from whist_core.server.voila.settings import course_routes, voila_config

SWITCHED_OFF = {"voila.server_extension": False}


def add_course(server: ServerApp) -> None:
    server.config.merge(voila_config())
    routes = [
        *course_routes(VoilaConfiguration(parent=server), LessonPage),
        (r"voila/tree/.+", MissingPage, {}),
    ]
    base = re.escape(server.base_url)
    server.web_app.add_handlers(".*$", [(base + path, *handling) for path, *handling in routes])
    load_voila(server)
