"""Prometheus metrics. No label comes from a client."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from referee.hosting.games.host import Host

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30)


class Metrics:
    def __init__(self, host: Host) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.calls = Counter(
            "referee_calls", "Calls and streams that have ended.", ["method", "code"], registry=registry
        )
        self.seconds = Histogram(
            "referee_call_seconds", "Time to answer a call.", ["method"], buckets=_BUCKETS, registry=registry
        )
        gauges = {
            "referee_streams": ("Streams that are open.", lambda: host.streams.open),
            "referee_games_in_memory": ("Games that are loaded.", lambda: len(host.sessions.by_id)),
            "referee_games_set_aside": ("Games that wait for a director.", lambda: host.sessions.set_aside),
            "referee_store_up": ("1 if the latest write of the heartbeat worked.", lambda: host.clock.is_alive),
        }
        for name, (about, read) in gauges.items():
            Gauge(name, about, registry=registry).set_function(read)
