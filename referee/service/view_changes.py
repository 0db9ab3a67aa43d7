"""Adds to a stream's events what a client needs in order to keep a whole view from them."""

from collections.abc import Iterator

from referee.engine import views
from referee.game.live import states_since
from referee.hosting.games.entries import Stamp
from referee.hosting.games.host import Update
from referee.service.messages.views import write_position, write_view
from referee.v1.events_pb2 import Event, ViewChange
from referee.v1.game_service_pb2 import WatchEventsResponse
from referee.v1.views_pb2 import View

_OF_THE_HOST = ("viewer", "variant", "clocks", "shuffle")


class ViewFollower:
    """One for each stream."""

    def __init__(self) -> None:
        self._sent: View | None = None
        self._melds: set[str] = set()

    def add_changes(self, response: WatchEventsResponse, update: Update, now: Stamp) -> None:
        present = write_view(update.hosted, update.holder, now)
        if self._sent is None:
            self._melds = _melds_before(update, response.events[0].sequence)
        for event, view in self._views(response, update, present):
            if event.HasField("table_changed"):
                melds = event.table_changed.melds
                event.table_changed.touched.extend(meld.number for meld in melds if meld.notation not in self._melds)
                self._melds = {meld.notation for meld in melds}
            if view is not None:
                event.change.CopyFrom(_difference(self._sent, view))
                self._sent, self._melds = view, {meld.notation for meld in view.table}

    def _views(
        self, response: WatchEventsResponse, update: Update, present: View
    ) -> Iterator[tuple[Event, View | None]]:
        """Each event, with the view after it if it is the last of its move. Old deadlines and calls are not kept."""
        hosted, seat = update.hosted, update.holder.seat
        states = states_since(hosted.game, response.events[0].sequence) if hosted.game else {}
        for event, numbered in zip(response.events, update.events, strict=True):
            view = None
            if event.number == present.last_event:
                view = present
            elif numbered.ends_a_move:
                view = write_position(hosted.variant, views.view(hosted.variant, states[event.sequence], seat))
                view.MergeFrom(View(**{name: getattr(present, name) for name in _OF_THE_HOST}))
                view.sequence, view.last_event = event.sequence, event.number
                view.shuffle.ClearField("seed")
                for then, now in zip(view.players, present.players, strict=True):
                    then.bot, then.joined = now.bot, now.joined
            yield event, view


def _melds_before(update: Update, sequence: int) -> set[str]:
    """A stream that is resumed starts from the table that its client has already."""
    hosted = update.hosted
    state = states_since(hosted.game, sequence - 1).get(sequence - 1) if hosted.game else None
    table = views.view(hosted.variant, state, update.holder.seat).table if state else ()
    return {meld.notation for meld in table}


def _difference(old: View | None, new: View) -> ViewChange:
    """The first names every field, so that it replaces whatever the client had."""
    before, after = dict(old.ListFields() if old else ()), dict(new.ListFields())
    changed = [field.name for field in View.DESCRIPTOR.fields if old is None or before.get(field) != after.get(field)]
    change = ViewChange(view=new)
    change.changed.paths.extend(changed)
    for field in after:
        if field.name not in changed:
            change.view.ClearField(field.name)  # type: ignore[arg-type]
    return change
