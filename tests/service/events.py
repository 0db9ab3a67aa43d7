"""A test's hold on a served tournament."""

from referee.v1.game_service_pb2 import CreateGameResponse
from tests.service.client import RemoteGame


class RemoteEvent:
    """`who` is a player's name, "director" or "public"."""

    def __init__(self, client, entrants, *stages, variant="gin", format_=None, **fields):
        created = client.call(
            "CreateTournament", variant=variant, format={"stages": stages, **(format_ or {})}, **fields
        )
        self.client, self.id = client, created.tournament_id
        self.tokens = {"director": created.director_token, "public": ""}
        self.change(enter={"names": list(entrants)})

    def call(self, method, who, /, **fields):
        return self.client.call(method, self.tokens[who], tournament_id=self.id, **fields)

    def change(self, **order):
        done = self.call("ChangeTournament", "director", **order)
        self.tokens |= done.tokens
        return done

    def get(self, who="public", **fields):
        return self.call("GetTournament", who, **fields)

    def pair(self):
        self.change(pair=True)
        return [list(table.entrants) for table in self.get().round.tables]

    def game_of(self, *players):
        """They take their seats."""
        seats = [self.call("TakeSeat", player) for player in players]
        (game_id,) = {seat.game_id for seat in seats}
        held = [{"player": seat.player, "token": seat.token} for seat in seats]
        return RemoteGame(
            self.client, CreateGameResponse(game_id=game_id, seats=held, director_token=self.tokens["director"])
        )

    def figures(self, name, who="public"):
        rows = self.get(who).standings
        return {row.entrant: each.figure for row in rows for each in row.tie_breaks if each.name == name}
