"""When the moves of a busy server wait for each other, and when they do not."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.service import gathering
from referee.service.gathering import FEWEST, MOST, WINDOW_SECONDS, Gatherer
from tests.service.client import RemoteGame
from tests.service.servers import on_loop


class Crowd:
    """A gatherer with a clock of the test's own, just after a window in which each of some games has moved."""

    def __init__(self, games):
        self.now, self.tasks, self.let_in = 100.0, [], []
        self.gatherer = Gatherer(lambda: self.now)
        for game in games:
            self.gatherer.note_move(str(game))
        self.now += WINDOW_SECONDS

    async def arrive(self, count):
        async def move(number):
            waited = await self.gatherer.wait()
            self.let_in.append(number)
            return waited

        for _ in range(count):
            self.tasks.append(asyncio.create_task(move(len(self.tasks))))
        for _ in range(2):
            await asyncio.sleep(0)


@pytest.fixture
def endless_patience(monkeypatch):
    monkeypatch.setattr(gathering, "_SECONDS_FOR_EACH", 60)


@pytest.mark.usefixtures("endless_patience")
@pytest.mark.parametrize(
    ("games", "pause"),
    [([], 0), (range(2 * FEWEST - 1), 0), (["one"] * 100, 0), (range(100), 2 * WINDOW_SECONDS)],
    ids=["no games", "few games", "one fast game", "a rush that is over"],
)
def test_a_move_on_a_quiet_server_does_not_wait(games, pause):
    async def scenario():
        crowd = Crowd(games)
        crowd.now += pause
        await crowd.arrive(1)
        assert crowd.let_in == [0]

    on_loop(scenario())


@pytest.mark.usefixtures("endless_patience")
@pytest.mark.parametrize(("games", "wanted"), [(2 * FEWEST, FEWEST), (40, 20), (1_000, MOST)])
def test_moves_wait_for_half_of_the_busy_games_and_keep_their_order(games, wanted):
    async def scenario():
        crowd = Crowd(range(games))
        await crowd.arrive(wanted - 1)
        assert crowd.let_in == []
        crowd.now += 0.01
        await crowd.arrive(1)
        assert crowd.let_in == list(range(wanted))
        assert await crowd.tasks[0] == pytest.approx(0.01)

    on_loop(scenario())


@pytest.mark.usefixtures("endless_patience")
def test_a_move_that_comes_as_the_rush_ends_does_not_overtake_one_that_waits():
    async def scenario():
        crowd = Crowd(range(100))
        await crowd.arrive(1)
        crowd.now += 1
        await crowd.arrive(1)
        assert crowd.let_in == [0, 1]

    on_loop(scenario())


def test_moves_that_get_no_company_go_on_even_if_one_of_them_hangs_up():
    async def scenario():
        crowd = Crowd(range(100))
        await crowd.arrive(3)
        crowd.tasks[0].cancel()
        await asyncio.wait(crowd.tasks)
        assert crowd.let_in == [1, 2]

    on_loop(scenario())


@pytest.mark.usefixtures("endless_patience")
def test_each_move_of_a_gathering_gets_its_own_answer_and_a_view_does_not_wait(serve, monkeypatch):
    server = serve()
    games = [server.client.gin() for _ in range(FEWEST)]
    monkeypatch.setattr(Gatherer, "_turn_the_window", lambda self, now: setattr(self, "_wanted", len(games)))
    lines = ["A draw stock", "B draw stock"] * (FEWEST // 2)
    with ThreadPoolExecutor(len(games)) as pool:
        waiting = pool.map(RemoteGame.submit, games[:-1], lines)
        assert [game.view().sequence for game in games] == [0] * FEWEST
        last = games[-1].submit(lines[-1])
        assert [verdict.accepted for verdict in (*waiting, last)] == [True, False] * (FEWEST // 2)
    server.restart()
    assert [game.view().sequence for game in games] == [1, 0] * (FEWEST // 2)
