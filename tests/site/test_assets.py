import re
from importlib.metadata import distribution

from whist_core.site import assets
from whist_core.site.browser_python import LIBRARIES
from whist_core.site.pages import PAGES

LICENCES = assets.licences().decode("utf-8-sig")
IN_PYODIDE = """Pyodide hiwire Python Emscripten musl HACL* libffi expat libmpdec zlib bzip2
Zstandard SQLite liblzma error-stack-parser MiniLZ4 mimalloc"""


def test_each_bundled_python_library_has_its_licence():
    parts = {part.split("\n")[0]: part for part in re.split("\n\n={79}\n\n", LICENCES)}
    for library in map(distribution, LIBRARIES):
        assert "Copyright" in parts[f"{library.name} {library.version}"]


def test_each_library_in_a_vendored_script_has_its_notice():
    scripts = [*assets.HERE.parent.glob("**/vendor/*")]
    assert scripts
    for script in scripts:
        text = script.read_text(encoding="utf-8")
        names = re.findall(r"/\*!\s+\* (\S+) v\d", text)
        assert names, f"{script.name} does not say what it holds."
        assert "Copyright" in text and "Permission is hereby granted" in text
        if "classroom" not in script.relative_to(assets.HERE.parent).parts:
            assert [name for name in names if f"{name}: Copyright" not in LICENCES] == []


def test_what_pyodide_holds_has_its_notice():
    assert [name for name in IN_PYODIDE.split() if name not in LICENCES] == []


def test_any_change_to_any_file_gives_the_service_worker_another_cache():
    def edition(files):
        return re.search(rb'"edition": "(\w+)"', assets.service_worker("same", files))[1]

    files = {"index.html": b"page", "whist/python-1/memory.bin": b"memory"}
    changed = [files | {name: b"changed"} for name in files]
    assert len({edition(each) for each in (files, dict(files), *changed)}) == 3


def test_the_typeface_goes_with_its_licence():
    assert "fonts/andika-latin-400-normal.woff2" in assets.static_files("", {})
    assert "SIL OPEN FONT LICENSE" in LICENCES.partition("Andika")[2]


def test_a_page_preloads_just_the_scripts_that_it_is_going_to_import():
    files = assets.static_files("python", {})

    def imported_by(name):
        direct = re.findall(
            r'^import (?:.* from )?"\./(.+)\.js"', files[f"{name}.js"].decode(), re.M
        )
        return set(direct).union(*map(imported_by, direct))

    template = PAGES.get_template("site-scripts.html").render(to={"static": ""})
    preloaded = re.findall(r'modulepreload" href="(.+)\.js"', template)
    # Every page has a script tag of its own for this one.
    assert {*preloaded, "device"} == imported_by("site")
