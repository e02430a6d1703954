#!/usr/bin/env python3
"""An example of Last Coin's API: it joins a room and plays. It needs only Python 3.

    python3 student.py http://192.168.1.20:8021 CODE NAME

It plays badly. Students who want to write a strategy have the robot league, which needs no terminal.
"""

import json
import sys
from pathlib import Path
from typing import Any, Optional
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

Json = dict[str, Any]


def goes_first(game: Json) -> bool:
    return True


def choose(game: Json) -> list[int]:
    """Must return a list with one amount for each pile, such as [2] or [0, 2, 0].

    This takes one, from the biggest.
    """
    piles = game["piles"]
    biggest = piles.index(max(piles))
    return [1 if pile == biggest else 0 for pile in range(len(piles))]


def send(url: str, token: str = "", body: Optional[Json] = None) -> Json:
    """The server's answer, which is empty if it has nothing to say."""
    data = None if body is None else json.dumps(body).encode()
    request = Request(url, data, {"Authorization": f"Bearer {token}"})
    with urlopen(request, timeout=30) as reply:
        return json.loads(reply.read() or "{}")


def answer(room: str, token: str, game: Json) -> None:
    if game["awaiting"] == "order":
        route, body = "order", {"first": goes_first(game)}
    else:
        route = "moves" if game["awaiting"] == "move" else "proposals"
        take = choose(game)
        if not isinstance(take, list) or len(take) != len(game["piles"]):
            sys.exit(f"choose must return a list with one amount for each of {game['piles']}, not {take!r}.")
        body = {"take": take}
    try:
        send(f"{room}/games/{game['id']}/{route}", token, {"ply": game["ply"], **body})
        print(f"At {game['piles']}: {body}")
    except HTTPError as refusal:
        # 409 means "not now": a teammate was quicker, or the teacher paused the game.
        if refusal.code != 409:
            raise


def take_seat(room: str, code: str, name: str) -> str:
    """The seat's token. It is kept in a file, so that a second run carries on in the same seat."""
    kept = Path(f"lastcoin-{quote(f'{code.upper()}-{name}', safe='')}.token")
    if not kept.exists():
        kept.write_text(send(f"{room}/seats", body={"name": name})["token"])
    return kept.read_text()


def play(server: str, code: str, name: str) -> None:
    room = f"{server.rstrip('/')}/api/v1/rooms/{code}"
    token = take_seat(room, code, name)
    print(f"Joined as {name}.", flush=True)
    view = send(f"{room}/view", token)
    told = None
    while True:
        if view.get("last_game") not in (None, told):
            told = view["last_game"]
            print("You won." if told["won"] else "The other side won.")
        if view["finished"]:
            break
        if view.get("choosing"):
            sys.exit("In this lesson the next game is chosen on a student's page, and a program has none.")
        if view["game"] and view["game"]["awaiting"]:
            answer(room, token, view["game"])
        # The server holds this request until something changes.
        view = send(f"{room}/view?seen={view['tag']}", token) or view
    print("Finished.")


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    try:
        play(*sys.argv[1:])
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["message"])
    except OSError as error:
        sys.exit(f"The server cannot be reached: {error}")
