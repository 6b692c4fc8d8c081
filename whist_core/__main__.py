"""`python -m whist_core` is the `whist` command, for a Python that has no scripts on its PATH."""

from whist_core.cli import main

if __name__ == "__main__":
    main(prog_name="whist")
