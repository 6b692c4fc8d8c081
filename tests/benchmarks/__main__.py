"""`python -m tests.benchmarks [NAME ...]` prints each benchmark as Markdown, or only those named.

A benchmark is a module in this folder with a `main()`. Peers come from the `benchmarks` extra.
"""

import argparse
import importlib
import os
import platform
from pathlib import Path

from tests.benchmarks.duplicate import options


def names():
    modules = sorted(Path(__file__).parent.glob("[!_]*.py"))
    return [path.stem for path in modules if "\ndef main(" in path.read_text(encoding="utf-8")]


def main():
    known = names()
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", parents=[options()])
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    chosen = parser.parse_args().names or known
    if unknown := [name for name in chosen if name not in known]:
        parser.error(f"no benchmark is called {unknown[0]}; choose from {', '.join(known)}")
    system = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"Python {platform.python_version()} on {system}")
    for name in chosen:
        print(f"\n## {name}\n", flush=True)
        try:
            importlib.import_module(f"tests.benchmarks.{name}").main()
        except ModuleNotFoundError as error:
            parser.exit(1, f'{name} needs {error.name}. Run: pip install -e ".[benchmarks]"\n')


if __name__ == "__main__":
    main()
