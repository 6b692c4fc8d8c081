"""Kernels, and all that leans on the insides of Voilà, Jupyter or anywidget.

Each workaround says what it works round. tests/server/voila/test_workarounds.py fails when the
library no longer does that thing.
"""

import sys

# jsonschema would spend most of our start compiling this grammar, for a format that we never check.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
