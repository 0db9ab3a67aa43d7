"""Gives the verdict on a record that has been read."""

from msgspec.structs import replace

from referee.cards.pack import UNKNOWN
from referee.engine.model.scope import noting_variables
from referee.engine.model.state import State
from referee.engine.solver.alternatives import Alternative, alternative
from referee.errors import RecordError
from referee.game.places import MissingKeyError, UnnamedCardError
from referee.game.replay import Frame, Replay
from referee.records.reading import Record, RecordedMove
from referee.verdicts.answers import answer_of, answer_to, with_position
from referee.verdicts.querying import queries_on
from referee.verdicts.unnamed_hands import with_certain_winners
from referee.verdicts.verdict import NO_MOVE, Cited, CitedIrregularity, Verdict, verdict_of


def judge_record(record: Record, record_id: str | int | None = None) -> tuple[Verdict, State]:
    """Stops at the first move that is refused."""
    game = Replay(record)
    try:
        with noting_variables() as slots_read:
            frames = _notable_frames(game)
    except UnnamedCardError as error:
        raise _naming_the_card(record, error) from None
    irregularities: list[CitedIrregularity] = []
    last, at_fault = NO_MOVE, None
    for frame in frames:
        if isinstance(frame.entry, RecordedMove) and not frame.before.choice:
            last, at_fault = _cited(record, frame), frame
        irregularities += [CitedIrregularity(last, each) for each in frame.irregularities]
    refusal = frames[-1].refusal
    state = game.state if refusal else with_certain_winners(record, game.state)
    refused = (_cited(record, frames[-1]), refusal) if refusal else None
    other = _alternative(game, at_fault) if at_fault else None
    verdict = verdict_of(record_id, record.variant, state, refused, irregularities, other, last)
    answer = answer_of(game, frames[0].state, refusal, [each.breach for _, each in irregularities])
    view, position = verdict.position, record.deals[0].setup.position
    if game.is_log and record.deals[-1].ruled and view.results and game.differences:
        # A state cannot be given a recorded table, whose melds this referee may not be able to read.
        view = replace(view, table=view.results[-1].table)
    assumed = {"players": len(record.players)} if position and "players" in position.assumed else {}
    return replace(verdict, position=view, queries=tuple(queries_on(game, answer, slots_read)), assumed=assumed), state


def _notable_frames(game: Replay) -> list[Frame]:
    """The first, and each in which a move is at fault or a remedy is chosen."""
    frames: list[Frame] = []
    for frame in game.frames():
        if not frames or frame.refusal or frame.irregularities or (frame.state.choice and not frame.before.choice):
            frames.append(frame)
        if frame.refusal:
            break
    return frames


def _cited(record: Record, frame: Frame) -> Cited:
    assert isinstance(frame.entry, RecordedMove)
    player = record.players[frame.entry.seat]
    return Cited(frame.deal, frame.move, player, str(frame.entry.move), frame.before.deal.number)


def _alternative(game: Replay, frame: Frame) -> Alternative | None:
    """A legal move like the one at fault, if there is one to offer.

    A finished position has been laid out at its best already, unless its melds were given.
    """
    assert isinstance(frame.entry, RecordedMove)
    return alternative(game.variant, frame.before, frame.entry.seat, frame.entry.move) if frame.move else None


def _naming_the_card(record: Record, error: UnnamedCardError) -> RecordError:
    """The upcard lies nowhere in particular, so of all unnamed cards it is the one that nobody would think of."""
    setup = record.deals[0].setup
    if setup.position is None or (setup.position.upcard or next(iter(setup.discard or ()), UNKNOWN)) != UNKNOWN:
        return error
    if answer_to(with_position(record, upcard=record.variant.pack.cards[0])) is None:
        return error
    return MissingKeyError(
        'The answer depends on the deal\'s first upcard, so it needs an "upcard".', error.place, "upcard"
    )
