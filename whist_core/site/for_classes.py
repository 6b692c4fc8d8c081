"""Builds a school's site: python -m whist_core.site.for_classes OUT LESSONS"""

import sys
from pathlib import Path

from whist_core import WhistError
from whist_core.site import runtime
from whist_core.site.build import site_files
from whist_core.site.output import write_site

if __name__ == "__main__":
    out, lessons = map(Path, sys.argv[1:])
    try:
        runtime.program("node")
        write_site(out, site_files(lessons, runtime.fetched(), for_classes=True))
    except WhistError as error:
        sys.exit(str(error))
