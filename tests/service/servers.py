"""Real servers for tests: in this process, where faults can be injected, or in one of their own."""

import asyncio
import os
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from functools import cache
from pathlib import Path

from referee import Catalogue
from referee.hosting.limits import Limits
from referee.hosting.store.locations import open_database
from referee.service.server import serving
from referee.service.settings import ANY_LOOPBACK_PORT, Settings
from tests.service.client import PATIENCE, Client, until

ROOT = Path(__file__).parents[2]


@cache
def _loop():
    """gRPC wants one event loop in a process."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


def on_loop(coroutine):
    return asyncio.run_coroutine_threadsafe(coroutine, _loop()).result(PATIENCE)


class Server:
    def __init__(self, store, folders=(), settings=None, **limits):
        self.store, self._folders = str(store), folders
        self._settings = {"limits": Limits(**limits), "listen": ANY_LOOPBACK_PORT, **(settings or {})}
        self._serving = self.client = None
        self.start()

    def start(self):
        self.database = open_database(self.store, serving=True)
        context = serving(self.database, Catalogue(self._folders), Settings(**self._settings))
        self.running = on_loop(context.__aenter__())
        self._serving, self.host, self.address = context, self.running.host, str(self.running.address)
        self._settings["listen"] = self.running.address
        if self.client:
            self.client.channel.close()
            self.client.channel = Client(self.address).channel
        self.client = self.client or Client(self.address)

    def stop(self):
        if self._serving:
            on_loop(self._serving.__aexit__(None, None, None))
            self._serving = None

    def restart(self):
        self.stop()
        self.start()

    def close(self):
        self.client.channel.close()
        self.stop()

    def sql(self, statement, *parameters):
        with closing(self.database.connect()) as connection:
            cursor = connection.execute(statement, parameters)
            return cursor.fetchall() if statement.startswith("SELECT") else None

    def pass_time(self, seconds):
        """As if the service had been up, and nobody had moved, for this long."""
        then = self.host.clock.stamp().service_time + seconds
        self.sql("UPDATE service_time SET reading = reading + ?", seconds)
        until(lambda: self.host.clock.stamp().service_time >= then)

    def let_rounds_pass(self):
        """Waits until anything that was due has been done."""
        beats = set()
        until(lambda: beats.add(self.sql("SELECT beat FROM service_time")[0][0]) or len(beats) > 2)
        on_loop(self.host.sessions.drain())


class ServerProcess:
    """`referee serve`. It keeps its port when it is started again."""

    def __init__(self, store, log, *flags, module="referee", environment=None):
        self.store, self.log, self.address = str(store), log, "127.0.0.1:0"
        self._command = [sys.executable, "-m", module, "serve", "--store", self.store, *flags]
        self._environment = {**os.environ, **(environment or {})}
        self.start()
        self.client = Client(self.address)

    def start(self):
        with self.log.open("a") as log:
            command = [*self._command, "--listen", self.address]
            self.process = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=log, text=True, cwd=ROOT, env=self._environment
            )
        with self.process.stdout as output:
            line = output.readline()
        assert line.startswith("Listening on "), self.log.read_text()
        self.address = line.split()[-1]

    def kill(self):
        self.process.kill()
        self.process.wait()

    def close(self):
        self.client.channel.close()
        self.kill()


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return "\n".join(connection.iterdump())
