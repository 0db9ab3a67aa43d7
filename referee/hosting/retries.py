"""Makes a repeated request get its first answer."""

import hashlib
import secrets
import struct
from collections.abc import Awaitable
from typing import Any

import msgspec

from referee.errors import RefereeError
from referee.hosting.errors import RequestError, ReusedIdError, StoreError
from referee.hosting.store.database import ConflictError
from referee.hosting.store.rows import Receipt
from referee.hosting.store.store import Store

MOST_ID_LENGTH = 200

_CANONICAL = msgspec.json.Encoder(order="sorted")
_KEY_BYTES = 16
_INDEX_ROW = struct.Struct(f"{_KEY_BYTES}sI")

Reply = dict[str, Any]


class Request:
    """A call that changes something. An id means nothing outside its `scope`, which says who is asking for what."""

    def __init__(self, request_id: str, scope: str, content: object, *, is_brief: bool = False) -> None:
        if len(request_id) > MOST_ID_LENGTH:
            raise RequestError(f"A request_id may have {MOST_ID_LENGTH} characters at most.")
        self.is_repeatable = bool(request_id)
        self.is_brief = is_brief
        """Whether deciding it seldom takes long."""
        named = _CANONICAL.encode([scope, request_id])
        self.secret = hashlib.sha256(named).digest() if request_id else secrets.token_bytes(32)
        self.key = hashlib.sha256(self.secret).hexdigest()
        self._fingerprint = hashlib.blake2s(_CANONICAL.encode(content), key=self.secret).hexdigest()

    def receipt(self, answer: Reply) -> Receipt | None:
        """What to store in the same transaction as the change."""
        return (
            Receipt(self.key, self._fingerprint, msgspec.json.encode(answer).decode()) if self.is_repeatable else None
        )

    async def once(self, store: Store, attempt: Awaitable[Reply]) -> Reply:
        """A repeat either fails or collides with its own receipt, so a first try need not look for one."""
        try:
            return await attempt
        except StoreError:
            raise
        except (ConflictError, RefereeError):
            if (answer := await self.first_answer(store)) is None:
                raise
        return answer

    async def first_answer(self, store: Store) -> Reply | None:
        receipt = await store.receipt(self.key) if self.is_repeatable else None
        return self.answer_in(receipt) if receipt else None

    def answer_in(self, receipt: Receipt) -> Reply:
        if receipt.fingerprint != self._fingerprint:
            raise ReusedIdError("This request_id was first sent with other content. Give each request its own.")
        answer: Reply = msgspec.json.decode(receipt.answer)
        return answer


class RequestIndex:
    """Which entry of one game's log answered each request. It is packed, as a dict would take far more memory."""

    __slots__ = ("_rows",)

    def __init__(self) -> None:
        self._rows = bytearray()

    def add(self, key: str, number: int) -> None:
        self._rows += _INDEX_ROW.pack(bytes.fromhex(key), number)

    def entry_of(self, key: str) -> int | None:
        start = self._rows.rfind(bytes.fromhex(key)[:_KEY_BYTES])
        return None if start < 0 else int(_INDEX_ROW.unpack_from(self._rows, start)[1])
