"""The web tutorial: Voilà with our own pages, on a laptop or behind Jupyter Server."""

import sys

# jsonschema would spend most of our start compiling this grammar, for a format that we never check.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
