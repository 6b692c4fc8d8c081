"""The `whist` command. Each subcommand imports what it needs, so that the others start quickly."""

import io
import json
import sys
from ipaddress import IPv4Address
from pathlib import Path
from typing import Any, BinaryIO

import click

from whist_core import WhistError
from whist_core.games.knockout.rules.house import DOGS_LIFE, Rules


class _Commands(click.Group):
    """Turns a refusal into a sentence on standard error, with no traceback."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except WhistError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="knockout-whist-tutorial")
def main() -> None:
    """Learn Knockout Whist by playing it. Start with: whist serve"""
    # On Windows a pipe's own encoding has no suit signs.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # jsonschema would spend a third of our start on this grammar, for a format that we never check.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]


_FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)
_lessons = click.argument("folder", metavar="[DIR]", required=False, type=_FOLDER)
_no_browser = click.option("--no-browser", is_flag=True, help="Do not open a browser.")
_PORT = click.IntRange(0, 65535)


def _one_address(_ctx: click.Context, _option: click.Parameter, text: str | None) -> str | None:
    if text is None:
        return None
    try:
        address = IPv4Address(text.strip())
    except ValueError:
        raise click.BadParameter(f"{text} is not an address like 192.168.1.20.") from None
    return None if address.is_unspecified else str(address)


@main.command()
@_lessons
@click.option("--port", type=_PORT, default=8866, show_default=True, help="0 takes any free port.")
@_no_browser
@click.option("--lan", is_flag=True, help="Let the local network in from the start.")
@click.option(
    "--ip", metavar="ADDRESS", callback=_one_address, help="Let a class in at this address only."
)
@click.option(
    "--max-lessons",
    type=click.IntRange(min=1),
    default=100,
    show_default=True,
    help="How many lessons may be open at once.",
)
@click.option(
    "--class",
    "class_file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Keep a class's results in this SQLite file, and show them on a board.",
)
@click.option(
    "--classes",
    metavar="DIR",
    envvar="WHIST_CLASSES",
    show_envvar=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="Keep My classes in this folder, not in your data folder.",
)
@click.option("--my-classes", is_flag=True, help="Open the browser at My classes.")
def serve(
    folder: Path | None,
    port: int,
    no_browser: bool,
    lan: bool,
    ip: str | None,
    max_lessons: int,
    class_file: Path | None,
    classes: Path | None,
    my_classes: bool,
) -> None:
    """Run the web tutorial, from DIR's lessons if given."""
    if class_file and my_classes:
        raise WhistError("--class serves one file, with no My classes. Leave out one of the two.")
    from whist_core.classroom.storage.class_folder import default_folder
    from whist_core.course.lessons import LESSONS
    from whist_core.server import serve as server

    options = server.Options(
        lessons=folder or LESSONS,
        port=port,
        ip=ip,
        lan=lan,
        max_lessons=max_lessons,
        classes=(classes or default_folder()).expanduser().absolute(),
        class_file=class_file and class_file.expanduser().absolute(),
        browser=not no_browser,
        to_my_classes=my_classes,
    )
    server.serve(options)


@main.group()
def school() -> None:
    """Run one server for a school, so that teachers and pupils need only a browser."""


_school_folder = click.argument(
    "folder", metavar="DIR", type=click.Path(file_okay=False, resolve_path=True, path_type=Path)
)


@school.command("serve")
@_school_folder
@click.option("--url", metavar="URL", help="The public https:// address of the proxy in front.")
@click.option("--port", type=_PORT, default=8867, show_default=True, help="0 takes any free port.")
@click.option("--lessons", metavar="DIR", type=_FOLDER, help="Use these, not the course's own.")
def serve_school(folder: Path, url: str | None, port: int, lessons: Path | None) -> None:
    """Serve the school that is kept in DIR, on loopback.

    With no --url it is a trial, for this computer alone. If the lessons cannot be built, it says
    why and does not start.
    """
    from whist_core.course.lessons import LESSONS
    from whist_core.server.school.serve import serve

    serve(folder, lessons or LESSONS, port, url)


@school.command()
@_school_folder
@click.argument("name")
@click.option("--again", is_flag=True, help="Give back the account and classes that NAME has.")
def invite(folder: Path, name: str, again: bool) -> None:
    """Print a link that signs a new teacher in. It works once, within a week."""
    from whist_core.server.school import staff_commands

    staff_commands.invite(folder, name, again)


@school.command()
@_school_folder
@click.argument("name")
def remove(folder: Path, name: str) -> None:
    """End a teacher's access. Their classes are kept."""
    from whist_core.server.school import staff_commands

    staff_commands.remove(folder, name)


@school.command()
@_school_folder
@click.argument("name")
def erase(folder: Path, name: str) -> None:
    """Erase a removed teacher's name, once their classes are shared."""
    from whist_core.server.school import staff_commands

    staff_commands.erase(folder, name)


@school.command("list")
@_school_folder
def list_teachers(folder: Path) -> None:
    """Print each teacher, with the ids and names of their classes."""
    from whist_core.server.school import staff_commands

    staff_commands.list_teachers(folder)


@school.command()
@_school_folder
@click.argument("class_id", metavar="CLASS")
@click.argument("name")
def share(folder: Path, class_id: str, name: str) -> None:
    """Give a teacher a class, as when its own teacher has left. `list` shows the ids."""
    from whist_core.server.school import staff_commands

    staff_commands.share(folder, class_id, name)


@school.command()
@_school_folder
@click.argument("out", type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
def backup(folder: Path, out: Path) -> None:
    """Copy the school to the new folder OUT. It need not be stopped."""
    from whist_core.server.school.backup import back_up

    copied = back_up(folder, out)
    for path in copied.damaged:
        click.echo(f"{path} is damaged, and was copied as it is.", err=True)
    click.echo(f"The backup is in {out}. Classes: {len(copied.classes)}.")


@main.command()
@_lessons
def check(folder: Path | None) -> None:
    """Run every lesson and read every deal in DIR, and list what is wrong.

    Without DIR it checks the course's own. It fails if there is a fault, but not for a warning.
    """
    import asyncio

    from whist_core.course.checking.report import report
    from whist_core.course.lessons import LESSONS, check_folder
    from whist_core.records.folder import deal_name

    folder = folder or LESSONS
    if not any(deal_name(path.name) for path in (*folder.glob("*"), *folder.glob("*/*"))):
        check_folder(folder)
    if asyncio.run(report(folder)):
        sys.exit(1)


@main.command()
@click.argument("out", type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
@click.option("--lessons", metavar="DIR", type=_FOLDER, help="Use these, not the course's own.")
@click.option("--pyodide", metavar="DIR", type=_FOLDER, help="Use this copy, and fetch none.")
def site(out: Path, lessons: Path | None, pyodide: Path | None) -> None:
    """Write the course to the folder OUT as plain files, for any web host.

    It needs Node.js. A file in OUT that it did not write is never overwritten.
    """
    from whist_core.course.lessons import LESSONS
    from whist_core.site.build import build_site

    try:
        build_site(out, lessons or LESSONS, pyodide)
    except OSError as error:
        raise WhistError(f"Cannot use {error.filename}: {error.strerror}.") from error
    click.echo(f"The site is in {out}. Put that folder on any web host. To try it here, run")
    click.echo(f'  python -m http.server --bind 127.0.0.1 --directory "{out}"')
    click.echo("and open http://localhost:8000")


@main.command()
@click.argument(
    "folder",
    metavar="[DIR]",
    default="whist-lessons",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
)
@click.option("--port", type=_PORT, help="By default, the first free one from 8888.")
@_no_browser
def lab(folder: Path, port: int | None, no_browser: bool) -> None:
    """Copy the lessons to DIR and open JupyterLab there.

    DIR is whist-lessons unless given. A file that you have changed is never overwritten.
    """
    from whist_core.server.lab import copy_lessons, open_lab

    for name in copy_lessons(folder):
        click.echo(f"Kept your own {name}. Delete it to get the original back.")
    click.echo(f"The lessons are in {folder}")
    open_lab(folder, port=port, browser=not no_browser)


@main.command()
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.option(
    "--board", type=click.IntRange(min=1), default=1, metavar="N", help="The Nth board in the file."
)
def replay(file: BinaryIO, as_json: bool, board: int) -> None:
    """Check a deal file, or a board of a PBN file, and tell it trick by trick."""
    from whist_core.records import read_deal
    from whist_core.records.files.reading import LARGEST_OF_ANY_KIND
    from whist_core.records.replay.transcript import printable, result, told

    try:
        record = read_deal(file.read(LARGEST_OF_ANY_KIND + 1), board)
    except WhistError as error:
        raise WhistError(printable(str(error))) from None
    click.echo(
        json.dumps(result(record), indent=1) if as_json else printable("\n".join(told(record)))
    )


@main.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--dogs-life",
    type=click.Choice(list(DOGS_LIFE), case_sensitive=False),
    default="shared",
    show_default=True,
    help="The house rule for the rule card and score sheet.",
)
@click.option("--seed", default=1, show_default=True, help="Each number gives other worksheets.")
@click.option("--overwrite", is_flag=True, help="Replace handouts that are already in DIR.")
def handouts(folder: Path, dogs_life: str, seed: int, overwrite: bool) -> None:
    """Write the lesson plans, rule card, score sheet, worksheets and keys to DIR."""
    from whist_core.games.knockout.handouts import Handouts

    Handouts(Rules(dogs_life), seed).write(folder, overwrite=overwrite)
    click.echo(f"Open {folder / 'index.html'} in a browser, and print from there.")
