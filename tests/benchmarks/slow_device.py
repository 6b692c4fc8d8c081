"""A slow tablet on a slow link. Chromium's own throttles would spare Python's worker."""

import socket
import socketserver
import threading
import time
from contextlib import contextmanager, suppress

import psutil

SLICE_SECONDS = 0.005


@contextmanager
def slowed(browser, times):
    """Each page, with its workers, runs for one slice of time in so many."""
    listed = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    processes = [psutil.Process(one["id"]) for one in listed if one["type"] == "renderer"]
    done = threading.Event()

    def stutter():
        while times > 1 and not done.is_set():
            for act, slices in ((psutil.Process.suspend, times - 1), (psutil.Process.resume, 1)):
                for process in processes:
                    with suppress(psutil.Error):
                        act(process)
                time.sleep(slices * SLICE_SECONDS)

    thread = threading.Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


@contextmanager
def narrow_link(port, megabits):
    """Gives a port that leads to this one. All that comes back shares so many megabits a second."""
    wire, free_at = threading.Lock(), 0

    def pace(size):
        nonlocal free_at
        with wire:
            free_at = due = max(free_at, time.perf_counter() - 0.01) + size * 8 / megabits / 1e6
        time.sleep(max(0, due - time.perf_counter()))

    def relay(source, sink, wait):
        with suppress(OSError):
            while chunk := source.recv(16_384):
                wait(len(chunk))
                sink.sendall(chunk)
            sink.shutdown(socket.SHUT_WR)

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", port)) as far:
                for end in (far, self.request):
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                threading.Thread(target=relay, args=(self.request, far, int), daemon=True).start()
                relay(far, self.request, pace)

    class Server(socketserver.ThreadingTCPServer):
        daemon_threads, request_queue_size = True, 64

    with Server(("127.0.0.1", 0), Relay) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.server_address[1]
        server.shutdown()
