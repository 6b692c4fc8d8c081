"""What a table shows, as plain data. static/blocks.js and static/felt.js draw each class.

A control with no `action` is shown disabled. All text is drawn as text, never as markup.

A control's `key` is its id, and is never made from its words. Where controls of one scene and the
next share a key, the focus stays put, and a late click on the old one reaches the new one.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from whist_core.display.characters import Mood
from whist_core.rules.cards import Card, Suit

Action = Callable[[], object]

CARDS_ON_A_TILE = 4


@dataclass
class Button:
    """`once` is for a move or an answer, which counts only for the scene that it was chosen in.

    `shortcut` is a key's name in the browser, such as "ArrowRight". Only a button with one
    takes a double click as two.
    `cards` decorate a tile, and `avatar` is the id of a character whose face is on the button.
    """

    key: str
    label: str
    action: Action | None
    style: Literal["plain", "primary", "quiet", "tile"] = "plain"
    once: bool = False
    picked: bool | None = None
    shortcut: str = ""
    detail: str = ""
    cards: Sequence[Card] = ()
    avatar: str = ""


@dataclass
class Face:
    """A card, face up. With an action, or as a `button` awaiting its turn, it can be chosen.

    `picked` makes it a card to switch on and off; otherwise choosing it is a move.
    `part` is how it stands to the card led, where the felt is to show that, or that it is "new".
    In a review, it marks the card that was "played" and the "better" one.
    """

    card: Card
    action: Action | None = None
    button: bool = False
    picked: bool | None = None
    caption: str = ""
    part: Literal["", "follows", "trumps", "thrown", "new", "played", "better"] = ""


@dataclass
class Choice:
    """One of a few options, given as {value: label}: side by side, or in a `menu`."""

    key: str
    label: str
    options: Mapping[str, str]
    value: str
    action: Callable[[str], object]
    menu: bool = False


@dataclass
class Field:
    """Text to type, sent when it is changed. Anything past `limit` characters is cut.

    `submit` is the key of a button that Enter in the field presses.
    """

    key: str
    label: str
    value: str
    action: Callable[[str], object]
    hint: str = ""
    lines: int = 1
    limit: int = 200
    submit: str = ""


@dataclass
class Names:
    """Boxes for the names of `count` players, which stay in the browser: see `private_names`.

    The action is told only how many there are: when one is added or removed, and, when a page
    first shows the block, how many there were last time. No player may take a name in `robots`.
    A game gets the names when its activity calls `take_names`.
    """

    key: str
    count: int
    action: Callable[[int], object]
    fewest: int = 2
    most: int = 7
    robots: Sequence[str] = ()


@dataclass
class Slider:
    key: str
    label: str
    value: int
    action: Callable[[int], object]
    low: int = 0
    high: int = 100
    unit: str = ""


@dataclass
class Upload:
    """A file to choose. The action gets at most `limit` + 1 bytes, enough to tell it is too big."""

    key: str
    label: str
    action: Callable[[bytes], object]
    limit: int
    accept: str = ""


@dataclass
class Copy:
    """A `value` in a box, and a button that copies it. The action is told whether that worked."""

    key: str
    label: str
    value: str
    action: Callable[[bool], object]


@dataclass
class Link:
    """`to` is written from the base URL. A "plain" link opens a new tab."""

    label: str
    to: str
    style: Literal["plain", "button"] = "plain"


@dataclass
class Text:
    """The last three styles are for a score in a `Sheet`. A screen reader says any `spoken`."""

    text: str
    style: Literal["plain", "quiet", "heading", "note", "code", "good", "fair", "poor"] = "plain"
    spoken: str = ""


@dataclass
class Cards:
    label: str
    faces: Sequence[Face]


@dataclass
class Sheet:
    """A table of words and figures. The first cell of a row is its heading."""

    caption: str
    head: Sequence[str]
    rows: Sequence[Sequence[str | Block]]


@dataclass
class Picture:
    """`source` is a data: address, and `alt` says in words what the picture shows."""

    source: str
    alt: str
    style: Literal["chart", "code"] = "chart"


@dataclass
class Meter:
    label: str
    value: int
    total: int


@dataclass
class Row:
    """Blocks side by side, wrapping where there is no room."""

    blocks: Sequence[Block]


@dataclass
class Fold:
    """Blocks behind a title that opens them."""

    key: str
    title: str
    blocks: Sequence[Block]


@dataclass
class Group:
    """Blocks that belong together. A page's style sheet places them by the `key`.

    A `count` other than 0 is shown beside the title.
    """

    key: str
    blocks: Sequence[Block]
    title: str = ""
    count: int = 0


Input = Button | Choice | Field | Names | Slider | Upload | Copy
Block = Input | Text | Cards | Sheet | Picture | Meter | Row | Fold | Link | Group


@dataclass
class Seat:
    """`hand` holds the cards shown and `backs` counts those hidden; `slots` keeps their space.

    `avatar` is the id of a character, and `badges` are given as {id: label}.
    With the felt's `scores`, `stages` are the tricks won in each stage, in place of `tricks`.
    `mood` is set by moods.py as the scene is drawn.
    `answer` is the key of a button that a tap on this seat, or on its card, presses too.
    """

    name: str
    avatar: str | None = None
    tricks: int | None = None
    badges: dict[str, str] = field(default_factory=dict)
    hand: list[Face] = field(default_factory=list)
    backs: int = 0
    slots: int = 0
    played: Face | None = None
    knocked: bool = False
    led: bool = False
    wins: bool = False
    active: bool = False
    answer: str = ""
    mood: Mood = "calm"
    stages: Sequence[int] = ()


@dataclass
class Stock:
    """The cards still to be drawn. The one `under` the top is shown only with every hand open."""

    top: Face
    count: int
    under: Face | None = None


@dataclass
class Ending:
    """How a game has ended for the viewer.

    `seats` are places in the felt's seats: the winners', or for "out" the viewer's own.
    With 0 `stars`, none are shown. `next_star` says how to earn one more.
    """

    kind: Literal["won", "lost", "out"]
    title: str
    seats: Sequence[int]
    stars: int = 0
    next_star: str = ""


@dataclass
class Felt:
    """The first seat is nearest the viewer, and the rest follow clockwise.

    With `scores`, the middle shows the tricks won, as piles, in place of a trick.
    An `ending` is shown in place of the seats.
    """

    seats: list[Seat]
    trumps: Suit | None = None
    turned: Face | None = None
    info: str = ""
    turn: str = ""
    scores: bool = False
    stock: Stock | None = None
    ending: Ending | None = None


@dataclass
class Status:
    """Feedback. The cards that it names light up, and `note` is an author's own words.

    `chosen` are the keys of the cards or buttons that it judges, which are marked by its `tone`.
    """

    text: str = ""
    tone: Literal["plain", "right", "wrong"] = "plain"
    note: str = ""
    chosen: Sequence[str] = ()


@dataclass
class Tick:
    """Asks the page to call back after a pause, so that the kernel never sleeps or loops.

    With no `action`, others are playing at their own pages, and the next scene will come unasked.
    """

    action: Action | None
    seconds: float = 0


@dataclass
class Scene:
    """From the top: prompt, `above`, felt, `answers`, status with its `aside`, and `below`.

    In a step, a scene with a felt is fitted to the screen. On a phone, what is `below` its
    `answers` is scrolled to, and if it has `below` but no `answers` it is not fitted.
    What is `spare` comes last, and is left out on a phone to make that fit.
    `over` is a panel that opens in sight, over the felt if need be, and leaves the hand free.
    `solved` tells the page that the pupil may go on to the next step.
    A `large` scene can be read across a room's table, and an `awake` one keeps the screen on.
    A `broad` one uses a laptop's width, where what is `above` goes beside the rest.
    """

    prompt: str
    felt: Felt | None = None
    status: Status = field(default_factory=Status)
    above: Sequence[Block] = ()
    answers: Sequence[Block] = ()
    below: Sequence[Block] = ()
    tick: Tick | None = None
    aside: Sequence[Button] = ()
    over: Sequence[Block] = ()
    spare: Sequence[Block] = ()
    solved: bool = False
    large: bool = False
    awake: bool = False
    broad: bool = False
