"""What `whist serve` and Jupyter Server (Binder, JupyterHub) have in common."""

from typing import Any

from traitlets.config import Config
from voila.configuration import VoilaConfiguration

from whist_core.course.pages import CoursePage, HandoutPage, Route, TeachersPage
from whist_core.course.pictures import PICTURES
from whist_core.server.voila import assets
from whist_core.server.voila.lesson_page import LessonPage
from whist_core.server.voila.templating import TEMPLATES, compiled


def voila_config() -> Config:
    return Config(
        VoilaConfiguration=Config(
            allow_template_override="NO",
            allow_theme_override="NO",
            attempt_fix_notebook=False,
            file_allowlist=[PICTURES],
            page_config_hook=_page_config,
            # The template shows an error's own sentence, which a teacher needs, and no traceback.
            show_tracebacks=True,
        ),
        # One mistyped exercise should not take the rest of the lesson with it.
        VoilaExecutor=Config(allow_errors=True, record_timing=False),
        VoilaExporter=Config(filters={"compiled": compiled}, optimistic_validation=True),
    )


def course_routes(voila: VoilaConfiguration, lesson_page: type[LessonPage]) -> list[Route]:
    """The routes of every host, written from the base URL."""
    rendering = {
        "config": voila.config,
        "voila_configuration": voila,
        "template_paths": [str(TEMPLATES)],
    }
    return [
        assets.route(),
        (r"whist/handouts/([a-z0-9-]+)\.html", HandoutPage, {}),
        (r"whist/teachers/?", TeachersPage, {}),
        (r"voila(?:/|/tree/?)?", CoursePage, {}),
        (r"voila/render/(.*)", lesson_page, rendering),
    ]


def _page_config(config: dict[str, Any], base_url: str, **_: Any) -> dict[str, Any]:
    return config | {
        "federated_extensions": assets.extensions_to_load(),
        "fullStaticUrl": f"{base_url}whist/static/{assets.VOILA}",
        "fullLabextensionsUrl": f"{base_url}whist/static/{assets.WIDGETS}",
        "fullMathjaxUrl": f"{base_url}whist/static/no-mathjax.js",
    }
