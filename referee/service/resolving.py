"""Runs a job on a client's records in a worker, with the variants that they name."""

from collections.abc import Callable, Mapping, Sequence

from google.protobuf.message import Message
from msgspec import Struct

from referee.documents.nodes import Node
from referee.engine.model.variant import SourceFile, Variant
from referee.errors import RefereeError
from referee.hosting.variant_registry import VariantRegistry
from referee.language.catalogue import Catalogue
from referee.records.reading import Resolver
from referee.service.workers import Workers

Job = Callable[[Resolver], Message]


class _Resolver(Struct):
    catalogue: Catalogue
    registered: Mapping[str, Sequence[SourceFile]]
    names: set[str] = set()

    def load(self, name: str, options: Node | None) -> Variant:
        self.names.add(name)
        if name in self.registered:
            return self.compile(self.registered[name], options)
        return self.catalogue.load(name, options)

    def compile(self, files: Sequence[SourceFile], options: Node | None) -> Variant:
        return self.catalogue.compile(files, options)


async def run_on_records(registry: VariantRegistry, workers: Workers, job: Job) -> bytes:
    outcome, names = await workers.run(_attempt, job, _Resolver(registry.catalogue, {}))
    # Only reading the records shows which variants they name, and a worker cannot reach the store.
    registered = {name: found[0] for name in names if (found := await registry.registered(name))}
    if registered:
        outcome, _ = await workers.run(_attempt, job, _Resolver(registry.catalogue, registered))
    if isinstance(outcome, RefereeError):
        raise outcome
    return outcome


def _attempt(job: Job, resolver: _Resolver) -> tuple[bytes | RefereeError, set[str]]:
    try:
        return job(resolver).SerializeToString(), resolver.names
    except RefereeError as error:
        return error, resolver.names
