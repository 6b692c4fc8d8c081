"""A lesson's TeX formulae as MathML, which a browser typesets with no script or download."""

from html import escape
from typing import ClassVar
from xml.etree.ElementTree import tostring

from latex2mathml.converter import convert_to_element
from nbconvert.filters.markdown_mistune import MathInlineParser

# Pandoc's rule: no space just inside either sign, and no digit after the second.
_TIGHT = r"[^\s$](?:[^$]*[^\s$\\])?"
# JupyterLab allows the spaces, so they are allowed here round what is plainly TeX.
_SPACED = r"(?=[^$]*[\\^=]) [^$]+ "


class FormulaeNotPrices(MathInlineParser):
    """Finds formulae between dollar signs, but leaves "$5 and $6" as words."""

    SPECIFICATION: ClassVar[dict[str, str]] = {
        **MathInlineParser.SPECIFICATION,
        "inline_math_tex": rf"(?<![$\\])\$(?P<math_inline_tex>{_TIGHT}|{_SPACED})\$(?!\d)",
    }


def typeset(tex: str, *, block: bool = False) -> str:
    """A formula that cannot be read is shown as it was typed."""
    try:
        math = convert_to_element(tex, display="block" if block else "inline")
    except Exception:  # latex2mathml's errors share no other base.
        return f"<code>{escape(tex)}</code>"
    # It keeps symbols as character references. Its own `convert` would unescape a typed < too.
    html = tostring(math, encoding="unicode", short_empty_elements=False).replace("&amp;#", "&#")
    return f'<span class="formula" tabindex="0">{html}</span>' if block else html
