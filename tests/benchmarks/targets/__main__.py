"""`python -m tests.benchmarks.targets [NAME ...]` prints every target's figure, or those named."""

import argparse

from tests.benchmarks.targets import measuring_modules, print_figures

if __name__ == "__main__":
    known = measuring_modules()
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.targets")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    chosen = parser.parse_args().names or list(known)
    if unknown := [name for name in chosen if name not in known]:
        parser.error(f"no target is called {unknown[0]}; choose from {', '.join(known)}")
    print_figures(known[name] for name in chosen)
