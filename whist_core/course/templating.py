"""The Jinja templates of every page, compiled once."""

import json
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

from jinja2 import Environment, FileSystemLoader, pass_context
from jinja2.runtime import Context
from markupsafe import Markup
from mistune import HTMLRenderer
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from whist_core.course.formulae import FormulaeNotPrices, typeset
from whist_core.course.pictures import with_pictures_under
from whist_core.course.rule_pictures import with_rule_pictures
from whist_core.course.steps import Cell
from whist_core.course.suit_colours import with_suit_colours
from whist_core.display.cards import card_svg
from whist_core.display.characters import Mood, character_svg
from whist_core.rules.cards import Card
from whist_core.rules.code_errors import kernel_error
from whist_core.rules.notation import parse_card

STATIC = Path(__file__).with_name("static")
TEMPLATES = Path(__file__).with_name("templates")


class _Renderer(IPythonRenderer):
    def heading(self, text: str, level: int, **attributes: object) -> str:
        """It has the id that JupyterLab gives it, so that a link to it works in both."""
        name = Markup(text).striptags().replace(" ", "-")
        return HTMLRenderer.heading(self, text, level, id=name)

    def image(self, text: str, url: str, title: str | None = None) -> str:
        """Text that is copied to another cell leaves its picture behind. That spoils no page."""
        name = unquote(url.removeprefix("attachment:"))
        if url.startswith("attachment:") and name in self.attachments:
            return super().image(text, f"attachment:{name}", title)
        return HTMLRenderer.image(self, text, url, title)

    def inline_math(self, body: str) -> str:
        return typeset(body)

    def block_math(self, body: str) -> str:
        return typeset(body, block=True)

    def latex_environment(self, name: str, body: str) -> str:
        return typeset(rf"\begin{{{name}}}{body}\end{{{name}}}", block=True)


@lru_cache(maxsize=1024)
def markdown(source: str, attachments: str = "{}") -> Markup:
    """A teacher's Markdown as HTML, read as JupyterLab reads it."""
    renderer = _Renderer(
        escape=False, attachments=json.loads(attachments), exclude_anchor_links=True
    )
    html = MarkdownWithMath(renderer, inline=FormulaeNotPrices(hard_wrap=False)).render(source)
    # A wide table or listing scrolls by itself on a phone, so the keyboard must reach it.
    for tag in ("table", "pre"):
        html = html.replace(f"<{tag}>", f'<{tag} tabindex="0">')
    return Markup(with_suit_colours(html))


def prose(cell: Cell) -> Markup:
    html = markdown(cell.source, json.dumps(cell.attachments))
    return Markup(with_pictures_under("", str(html)))


@pass_context
def _linked(page: Context, html: Markup) -> Markup:
    """Its links and pictures work from this page. Voilà's cells are at the lessons' own address."""
    if not (to := page.get("to")):
        return html
    return Markup(to.with_links_to_lessons(with_pictures_under(to.pictures, str(html))))


@pass_context
def _prose(page: Context, cell: Cell) -> Markup:
    return _linked(page, prose(cell))


@pass_context
def _rules_prose(page: Context, cell: Cell) -> Markup:
    return Markup(with_rule_pictures(page["to"], str(_prose(page, cell))))


@lru_cache(maxsize=256)
def _python(source: str) -> Markup:
    return Markup(highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)))


def _card(card: str | Card, small: bool = False) -> Markup:
    return Markup(card_svg(parse_card(card), small=small))


def _character(id: str, mood: Mood = "calm") -> Markup:
    return Markup(character_svg(id, mood))


PAGES = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
PAGES.globals.update(card=_card, character=_character)
PAGES.filters.update(linked=_linked, markdown=markdown, prose=_prose, python=_python)
PAGES.filters.update(kernel_error=kernel_error, rules_prose=_rules_prose)
