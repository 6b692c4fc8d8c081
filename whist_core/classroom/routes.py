"""Adds the shared tables to a site, and with a class file the board and all that goes with it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from whist_core.classroom import pupil_routes
from whist_core.classroom.awake_clock import AwakeClock
from whist_core.classroom.board import homework_routes, list_routes, phone, report_routes
from whist_core.classroom.board import routes as teacher
from whist_core.classroom.board.card_screen import CancelCard
from whist_core.classroom.board.class_screen import ClassScreen
from whist_core.classroom.board.homework_screen import AddedHomework
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.lead import cover
from whist_core.classroom.lead.ballot import Ballot
from whist_core.classroom.lead.plan import PlanScreen
from whist_core.classroom.lead.teacher import LeadScreen
from whist_core.classroom.live.broadcast import BroadcastSocket
from whist_core.classroom.live.pages import (
    PlayPage,
    PlaySocket,
    TeacherPage,
    TeacherSocket,
    TeachersProjector,
)
from whist_core.classroom.live.projector import ProjectorScreen
from whist_core.classroom.live.roster import Who
from whist_core.classroom.live.screen import Screen
from whist_core.classroom.live.sockets import ScreenSocket
from whist_core.classroom.live_class import LiveClass
from whist_core.classroom.pages import PUPILS_SCRIPTS, ProjectorPage
from whist_core.classroom.policy import IN_ONE_ROOM, Policy
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.classroom.tables.guests import Guests, GuestsTableSocket
from whist_core.classroom.tables.shared_tables import TABLES
from whist_core.classroom.tables.table_list_screen import TableListScreen
from whist_core.classroom.tables.table_screen import TableScreen
from whist_core.classroom.tables.teacher import TablesForTeacher
from whist_core.classroom.teacher_tools import TeacherTools
from whist_core.classroom.tournament.entrant import TOURNAMENT, EntrantScreen, reminder, way_in
from whist_core.classroom.tournament.teacher import TournamentForTeacher
from whist_core.classroom.work.puzzle_screen import PuzzleScreen
from whist_core.classroom.work.tasks import PUZZLES
from whist_core.classroom.work.teacher_puzzles import PuzzlesForTeacher
from whist_core.classroom.work.teacher_week import WeekForTeacher
from whist_core.course.pages import Route, Site
from whist_core.rules.wording import counted


def add_class_pages(
    site: Site,
    class_file: Path | None,
    clock: Callable[[], float] | None = None,
    policy: Policy = IN_ONE_ROOM,
) -> LiveClass:
    """Mount a class on `site`. A host with several gives each its own site and `base_url`."""
    classroom = Classroom(ClassFile(class_file, policy)) if class_file else None
    live_class = LiveClass(classroom, site.folder, clock or AwakeClock())
    if classroom:
        site.at_stop.callback(classroom.close)
        site.routes += [*_board(live_class.teacher_tools), *_led_by_the_teacher(live_class)]
        site.has_board = True
        site.scripts += PUPILS_SCRIPTS
        site.notices += [
            f"The class board is at {{address}}whist/board?key={classroom.key}",
            "That link opens the results, so keep this window off the projector.",
            _which_class(classroom.file),
        ]
    site.routes += [*_tables(live_class, site), *_projector(live_class)]
    site.tasks.append(live_class.run)
    return live_class


def _which_class(file: ClassFile) -> str:
    """A slip in the folder or the name starts a new class, which should not pass unnoticed."""
    path = str(file.path).replace("{", "{{").replace("}", "}}")
    if pupils := file.pupils():
        return f"The class of {counted(len(pupils), 'pupil')} is in {path}"
    return f"This is an empty class, in {path}. If you expected pupils, check that folder and name."


def _for_pupils(
    live_class: LiveClass, path: str, title: str, make: Callable[..., Screen], place: str = "tables"
) -> list[Route]:
    """`make` is given the visit, and what the path's groups match. `place` is told to the board."""
    socket = f"{path}/line", PlaySocket, {"connections": live_class.connections, "make": make}
    return [socket, (f"{path}/?", PlayPage, {"title": title, "place": place})]


def _tables(live_class: LiveClass, site: Site) -> list[Route]:
    classroom, shared_tables, guests = live_class.classroom, live_class.shared_tables, None
    if classroom and classroom.policy.is_public:
        guests = Guests(classroom, shared_tables, lambda: site.address)
    table = partial(TableScreen, shared_tables, guests)
    tables = partial(TableListScreen, shared_tables, partial(way_in, live_class.organiser))
    socket, page = _for_pupils(live_class, rf"{TABLES}/(\w+)", "Our table", table)
    if guests:
        path, _, arguments = socket
        socket = path, GuestsTableSocket, arguments | {"guests": guests}
    return [*_for_pupils(live_class, TABLES, "Play with friends", tables), socket, page]


def _projector(live_class: LiveClass) -> list[Route]:
    """Anyone in the room may open it, but not anyone on the internet."""
    path, connections = "whist/projector", live_class.connections
    if not live_class.classroom:
        return [(path, ProjectorPage, {})]
    tools = live_class.teacher_tools
    line = {"connections": connections, "make": partial(ProjectorScreen, tools.projector)}
    if not connections.is_public:
        return [(path, ProjectorPage, {}), (f"{path}/line", ScreenSocket, line)]
    board = {"tools": tools}
    return [(path, TeachersProjector, board), (f"{path}/line", TeacherSocket, line | board)]


def _board(tools: TeacherTools) -> list[Route]:
    classroom, board = tools.classroom, {"tools": tools}
    with_key: list[Route] = [(r"whist/board/key", teacher.Key, board), *phone.routes(tools)]
    pupil = r"whist/board/pupils/([0-9]{1,15})"
    return [
        *pupil_routes.routes(classroom),
        (r"whist/board/list", list_routes.ClassList, board),
        (r"whist/board/cards", list_routes.Cards, board),
        (r"whist/board/homework", homework_routes.HomeworkPage, board),
        (r"whist/board/homework/holders", homework_routes.Holders, board),
        (r"whist/board/reports(\.csv)?", report_routes.Reports, board),
        (r"whist/board/(pupils|answers)\.csv", teacher.Export, board),
        (pupil, teacher.OnePupil, board),
        (f"{pupil}/card", list_routes.Card, board),
        (f"{pupil}/homework", homework_routes.Homework, board),
        (f"{pupil}/homework/({homework_routes.FILE_ID})", homework_routes.HomeworkFile, board),
        (f"{pupil}/remark", report_routes.Remark, board),
        (r"whist/board/pupils/all", teacher.AllPupils, board),
        (r"whist/board/pupils/idle", teacher.IdlePupils, board),
        *(with_key if classroom.policy.has_key else []),
    ]


def _led_by_the_teacher(live_class: LiveClass) -> list[Route]:
    organiser, connections = live_class.organiser, live_class.connections
    assert organiser
    tools = live_class.teacher_tools
    week, broadcast = tools.week, tools.broadcast
    ballot = partial(Ballot, tools.asking)
    puzzle = partial(PuzzleScreen, week)

    def week_of(who: Who) -> object:
        return [*reminder(organiser, who), *week.news_for(who)]

    line = {"connections": connections, "make": ballot, "broadcast": broadcast, "week_of": week_of}

    def socket(path: str, make: Callable[..., Screen], *given: object) -> Route:
        screen = partial(make, *given, tools)
        arguments = {"connections": connections, "tools": tools, "make": screen}
        return f"whist/board{path}/line", TeacherSocket, arguments

    def tab(path: str, title: str, make: Callable[..., Screen], *given: object) -> list[Route]:
        page = f"whist/board{path}/?", TeacherPage, {"tools": tools, "title": title}
        return [socket(path, make, *given), page]

    return [
        ("whist/class/line", BroadcastSocket, line),
        *_for_pupils(live_class, TOURNAMENT, "Tournament", partial(EntrantScreen, organiser)),
        *_for_pupils(live_class, f"{PUZZLES}/([a-z0-9-]{{1,80}})", "A puzzle", puzzle, "puzzle"),
        *tab("", "Class", ClassScreen),
        *cover.routes(tools),
        *tab("/plan", "Plan", PlanScreen),
        *tab("/lead", "Lead", LeadScreen),
        *tab("/week", "This week", WeekForTeacher),
        *tab("/puzzles", "Puzzles", PuzzlesForTeacher),
        *tab("/tables", "Tables", TablesForTeacher, live_class.shared_tables),
        *tab("/tournament", "Tournament", TournamentForTeacher, organiser),
        *tab("/cards/([0-9]{1,15})/cancel", "Class list", CancelCard),
        socket("/homework", AddedHomework),
    ]
