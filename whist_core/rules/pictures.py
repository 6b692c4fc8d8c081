"""How cards and positions show in a notebook. The code that draws them is loaded on first use."""

from importlib import import_module

_DRAWING = "whist_core.table.still.pictures"


def picture(thing: object) -> str:
    """Its SVG."""
    svg: str = import_module(_DRAWING).picture(thing)
    return svg


class Pictured:
    """Draws itself in a notebook, by the function that `_DRAWING` registers for its class."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return picture(self)


class Described(Pictured):
    """A position, whose `repr` is its class and what it says `in_words`."""

    def __init_subclass__(cls) -> None:
        # `dataclass` writes a repr of every field for a class that has only inherited one.
        if "__repr__" not in vars(cls):
            cls.__repr__ = cls.__repr__  # type: ignore[method-assign]

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.in_words()}>"

    def in_words(self) -> str:
        raise NotImplementedError
