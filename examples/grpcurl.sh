#!/usr/bin/env bash
# A walk through the API by reflection, with no schema on this side. It needs grpcurl and jq.
# Usage: bash grpcurl.sh HOST:PORT
set -euo pipefail
server=${1:-127.0.0.1:50051}

say() { printf '\n# %s\n' "$*"; }
# call METHOD TOKEN JSON
call() { grpcurl -plaintext -emit-defaults -H "authorization: Bearer $2" -d "$3" "$server" "referee.v1.$1"; }

say "The server says what it offers."
grpcurl -plaintext "$server" list
grpcurl -plaintext "$server" describe referee.v1.SubmitMoveRequest

say "Start a game. The deal is stacked, so that this walk always goes the same way."
game=$(call GameService/CreateGame "${REFEREE_OPERATOR_KEY:-}" '{
  "variant": "gin", "players": ["Ann", "Bob"], "options": {"deal_limit": "1"},
  "deals": ["{hands: {Ann: 3h 4h 5h 9c 9d 9s Jc Qc Kc 7d, Bob: 2s 3s 4s Qd Qh Qs 6h Ks 5d 2c}, discard: 8d, stock: Kd ..., turn: Ann}"]
}')
# grpcurl reads both game_id and gameId, and may print either.
id=$(jq -r '.game_id // .gameId' <<<"$game")
ann=$(jq -r '.seats[0].token' <<<"$game")
# at_table METHOD [JSON]: a call as Ann, about this game.
at_table() { call "GameService/$1" "$ann" "$(jq --arg id "$id" '.game_id = $id' <<<"${2:-"{}"}")"; }

say "Ann's token shows her own cards, and her legal moves."
at_table GetView | jq -c '.view | {turn, hand: [.hand[].code]}'
at_table ListMoves | jq -c '[.moves[].notation]'

say "She draws. The same request_id again gets the same answer, and no second card."
for _ in 1 2; do
    at_table SubmitMove '{"request_id": "ann-1", "notation": "draw stock"}' | jq -c '{accepted, sequence}'
done

say "An illegal move is an ordinary reply."
at_table SubmitMove '{"request_id": "ann-2", "notation": "knock 3h"}' | jq '.refusal | {rule, message, source}'

say "A move can be data in place of text."
at_table SubmitMove '{"request_id": "ann-3", "move": {"steps": [{"name": "knock", "cards": [{"code": "Kd"}]}]}}' |
    jq -c '{accepted, move: .move.notation}'

say "The stream has everything that she saw, and ends with the match."
at_table WatchEvents | jq -c '.events[] | .match_ended // .matchEnded // empty | {winners}'

say "The record can be judged again, with no game and no token."
call RecordService/Adjudicate "" "$(at_table GetRecord | jq '{records: .record}')" |
    jq -c '.verdicts[] | {legal, winners: .position.winners}'
