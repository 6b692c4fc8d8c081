"""Starting kernels, and keeping some ready for a class."""

import asyncio
import itertools
import random
import socket
import sys
from collections import deque
from contextlib import suppress
from queue import Empty
from typing import Any
from weakref import WeakSet

import zmq
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.connect import port_names
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_client.manager import KernelManager
from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.kernelmanager import (
    AsyncMappingKernelManager,
    ServerKernelManager,
)

# A kernel binds its ports a second or more after they are chosen. Left to the system, they come
# from the range that outgoing connections also draw on (32768 up), and one is sometimes taken.
_PORTS = itertools.cycle(random.sample(range(20000, 32000), 12000))
# A lighter start: no debugger, which no page can use, and fewer garbage sweeps while importing.
_LAUNCH = (
    "import gc, runpy, sys; sys.modules['debugpy'] = None; gc.set_threshold(20_000); "
    "runpy.run_module('ipykernel_launcher', run_name='__main__')"
)
_TRIES = 3
_START_SECONDS = 120


class ThisPython(KernelSpecManager):
    """The one kernel on offer, whatever is installed: this Python, with the table loaded."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        arguments = [
            "--HistoryManager.enabled=False",
            # Or one page's bad messages could flood the teacher's terminal.
            "--IPKernelApp.log_level=CRITICAL",
            "--IPKernelApp.exec_lines=import gc, whist_core.widgets.carrier; gc.freeze()",
        ]
        argv = [sys.executable, "-c", _LAUNCH, "-f", "{connection_file}", *arguments]
        env = {"WHIST_PUPILS_PAGE": "1"}  # widgets/carrier.py then sends the least that it can.
        return KernelSpec(argv=argv, env=env, language="python", display_name="Python 3")


class Client(AsyncKernelClient):
    """What Voilà runs a lesson's cells through, in a kernel that has already started."""

    async def wait_for_ready(self, timeout: float | None = None) -> None:
        """Jupyter waits for 0.2 seconds of silence. The kernel's iopub_welcome is enough."""
        await self.get_iopub_msg(timeout=timeout)


class Kernel(ServerKernelManager):
    """A kernel on loopback TCP, which every system has. It is not restarted if it dies."""

    def __init__(self, **kwargs: Any) -> None:
        ports = {name: _free_port() for name in port_names}
        super().__init__(
            autorestart=False, cache_ports=False, client_factory=Client, **ports, **kwargs
        )


def _free_port() -> int:
    for port in itertools.islice(_PORTS, 1000):
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port
    raise OSError("No port is free for a kernel.")


class Kernels(AsyncMappingKernelManager):
    """Hands out kernels that are known to be running. Each serves one page and is never reused."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(  # type: ignore[no-untyped-call]
            kernel_manager_class=f"{__name__}.Kernel", buffer_offline_messages=False, **kwargs
        )
        self.context.set(zmq.MAX_SOCKETS, self.context.get(zmq.SOCKET_LIMIT))
        self.spare: deque[asyncio.Task[str]] = deque()
        self._made: WeakSet[KernelManager] = WeakSet()

    def pre_start_kernel(
        self, kernel_name: str | None, kwargs: Any
    ) -> tuple[KernelManager, str, str]:
        """Jupyter lists a kernel only a moment after launching it, and Ctrl-C may come between."""
        kernel, name, kernel_id = super().pre_start_kernel(kernel_name, kwargs)
        self._made.add(kernel)
        return kernel, name, kernel_id

    async def add_spare(self) -> None:
        """It can be taken while it is still starting, which is quicker than starting another."""
        self.spare.append(starting := asyncio.create_task(self.fresh()))
        try:
            await starting
        except Exception:
            with suppress(ValueError):
                self.spare.remove(starting)
            raise

    async def take(self) -> str:
        while self.spare:
            kernel_id = await self.spare.popleft()
            if await self.is_alive(kernel_id):
                return kernel_id
            await self.free(kernel_id)
        return await self.fresh()

    async def fresh(self) -> str:
        for _ in range(_TRIES):
            kernel_id: str = await self.start_kernel(cwd=self.root_dir)
            if await self._starts(kernel_id):
                self.get_kernel(kernel_id).set_trait("execution_state", "idle")
                return kernel_id
            await self.free(kernel_id)
        raise RuntimeError("No kernel would start.")

    async def _starts(self, kernel_id: str) -> bool:
        """Wait for its first reply. Jupyter's own wait would use up the welcome."""
        client: Any = self.get_kernel(kernel_id).client()
        client.start_channels(iopub=False, stdin=False, hb=False, control=False)
        try:
            client.kernel_info()
            for _ in range(_START_SECONDS):
                if not await self.is_alive(kernel_id):
                    break
                with suppress(Empty):
                    return bool(await client.get_shell_msg(timeout=1))
            return False
        finally:
            client.stop_channels()

    def start_watching_activity(self, kernel_id: str) -> None:
        """Jupyter's watcher would take the welcome that `Client` waits for."""

    async def is_alive(self, kernel_id: str) -> bool:
        return kernel_id in self and await ensure_async(self.get_kernel(kernel_id).is_alive())

    async def free(self, kernel_id: str) -> None:
        if kernel_id in self:
            await self.shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]

    async def kill_all(self) -> None:
        """`shutdown_all` fails on a kernel that was half way through stopping."""
        processes = [kernel.provisioner for kernel in self._made]
        running = [process for process in processes if process and process.has_process]
        await asyncio.gather(*(process.kill() for process in running))
        await asyncio.gather(*(process.wait() for process in running))
