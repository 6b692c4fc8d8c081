"""A Windows 10 laptop of a test's own, under Wine."""

import os
import shutil
import subprocess
import threading

import psutil

from tests.browser.servers import wait_until

USER = "Zoë O'Neill"
PAUSED = "Press any key"


class Laptop:
    """Its drive C: is `drive`. What it would open in a browser is listed by `opened()`."""

    def __init__(self, folder):
        self._folder, self.prefix = folder, folder / "wine"
        self.drive = self.prefix / "drive_c"
        self._opened = folder / "opened.txt"
        self._opened.touch()
        self.env = {
            "PATH": os.environ["PATH"],
            # Wine would link Desktop and Documents to the real ones.
            "HOME": str(folder),
            "USER": USER,
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            # No offers to download .NET or a browser, no menu entries and no debugger at a crash.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        }

    def install(self):
        browser = self._folder / "browser"
        browser.write_text(f'#!/bin/sh\nprintf "%s\\n" "$1" >> "{self._opened}"\n')
        browser.chmod(0o755)
        self._run("winecfg", "-v", "win10")
        self._run("reg", "add", r"HKCU\Software\Wine\WineBrowser", "/v", "Browsers", "/d", browser)
        self._run("reg", "add", r"HKCR\.html", "/ve", "/d", "htmlfile", "/f")
        self._add_c_runtime(self._folder / "ucrt")

    def _add_c_runtime(self, folder):
        """Microsoft's own, which is part of Windows 10. Wine's lacks functions that NumPy calls."""
        create = ["micromamba", "create", "-q", "-y", "-c", "conda-forge", "--platform", "win-64"]
        subprocess.run([*create, "-p", folder, "ucrt"], check=True)
        system = self.drive / "windows" / "system32"
        # Wine's own programs have the old file open.
        self.switch_off()
        shutil.copy(folder / "ucrtbase.dll", system)
        overrides = r"HKCU\Software\Wine\AppDefaults\python.exe\DllOverrides"
        self._run("reg", "add", overrides, "/v", "ucrtbase", "/d", "native")

    def _run(self, *command):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(["wine", *command], env=self.env, check=True, timeout=180, **quiet)

    def windows_path(self, path):
        return "C:\\" + "\\".join(path.relative_to(self.drive).parts)

    def start(self, program, *arguments, env=None):
        """From another folder than its own, as a shortcut may."""
        command = ["wine", self.windows_path(program), *map(str, arguments)]
        return Window(command, cwd=self.drive, env=self.env | (env or {}))

    def opened(self):
        return self._opened.read_text("utf-8").splitlines()

    def processes(self, name=""):
        """Those of this laptop whose command begins with a program that has `name` in its path."""
        return [
            process
            for process in psutil.process_iter(["cmdline", "environ"])
            if (process.info["environ"] or {}).get("WINEPREFIX") == str(self.prefix)
            and any(name in program for program in (process.info["cmdline"] or [])[:1])
        ]

    def switch_off(self):
        subprocess.run(["wineserver", "-k"], env=self.env, check=False)
        wait_until(lambda: not self.processes(), what="Wine to stop")


class Window:
    """A running program and its `text`, by a pipe: Python cannot write to a file of Wine's host."""

    def __init__(self, command, **options):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = subprocess.Popen(command, **pipes, **options)
        self._printed = b""
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        while more := self.process.stdout.read1():
            self._printed += more

    @property
    def text(self):
        return self._printed.decode("utf-8", errors="replace")

    def wait_for(self, text):
        def is_settled():
            return text in self.text or PAUSED in self.text or self.process.poll() is not None

        wait_until(is_settled, 120, repr(text))
        if text not in self.text:
            self._reader.join(1)
        assert text in self.text, self.text

    def exit_code(self):
        """Once it has ended, with a key pressed if it asks for one."""
        self.process.stdin.close()
        code = self.process.wait(120)
        # Wine's services may hold the pipe open after the program has ended.
        self._reader.join(1)
        return code
