"""Drawing the lessons' fixed charts once for a whole class."""

import os
import subprocess
import sys

from whist_core.display.charts import CHARTS_FOLDER


class ChartsAhead:
    """In another process, so that the server never holds matplotlib. Kernels inherit the folder."""

    def __init__(self, folder: str) -> None:
        os.environ[CHARTS_FOLDER] = folder
        self._drawing: subprocess.Popen[bytes] | None = None

    def draw(self) -> None:
        """Only the first call does anything. If it fails, each page draws for itself."""
        command = [sys.executable, "-P", "-m", "whist_core.games.knockout.chances.draw_ahead"]
        self._drawing = self._drawing or subprocess.Popen(command, stderr=subprocess.DEVNULL)

    def close(self) -> None:
        if self._drawing:
            self._drawing.terminate()
            self._drawing.wait()
