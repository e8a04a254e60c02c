"""Reads what release 1.1.0 stored as `{"Class": [its fields]}` or `{"Enum": "MEMBER"}`."""

from typing import Any

from game.core.reader import read_json
from game.core.seating import id_from_name
from game.core.text import distinct_names

# Frozen: each class's fields, in the order in which that release wrote them.
FIELDS = {
    "Draft": "turn hand order given target text signed",
    "Notes": "scores accuracy mistakes",
    "Mistake": "step size",
    "Hosted": "secret private_key game options most_places places seatless epoch game_id "
    "finished_id decision position dismissed",
    "Place": "name bot guest answered refused owed",
    "Visit": "code private_key name epoch status version packed last_id unanswered held kept",
    "Sent": "id decision text",
    "Line": "line about card",
}
ENUMS = ("Card", "Status", "Request")
TAGS = tuple(f'{{"{name}":' for name in FIELDS)  # how such a text starts


def without_class_names(value: Any) -> Any:
    """The same JSON with objects' fields by name, and enums' members by value."""
    if type(value) is list:
        return list(map(without_class_names, value))
    if type(value) is dict and len(value) == 1:
        ((tag, content),) = value.items()
        if tag in ENUMS and type(content) is str:
            return content.lower().replace("_", "-" if tag == "Card" else "_")
        if tag in FIELDS and type(content) is list:
            return dict(zip(FIELDS[tag].split(), without_class_names(content), strict=False))
    return value


def hosted(stored: Any) -> Any:
    """A hosted party in the layout of release 1.2.0. Before, it was places with no ids."""
    if "places" not in stored:
        return stored
    places, game_id = stored["places"], stored["game_id"]
    owed = [it for place in places for it in place["owed"]]
    finished = [*dict.fromkeys(filter(None, (*owed, stored["finished_id"])))]
    guests, here = [], []
    for avatar, name in enumerate(distinct_names(place["name"] for place in places)):
        place, person = places[avatar], id_from_name(name)
        if place["guest"]:
            kept = [it for it in finished if it not in place["owed"]]
            member = {"key": place["guest"], "id": person, "name": name, "avatar": avatar}
            guests.append(place | member | {"kept": kept})
        elif not place["bot"]:
            here.append(person)
    return stored | {
        "gathering": {"people": here},
        "guests": guests,
        "in_lobby": game_id is None,
        "match_id": game_id,
        "finished": finished,
        "shared_screen": stored["seatless"],
    }


def visit(stored: Any) -> Any:
    """A guest's visit in today's layout. Before, a waiting move was stored as text."""

    def upgraded(sent: Any) -> Any:
        if sent is None or "text" not in sent:
            return sent
        value = read_json(sent["text"])
        request = without_class_names(value)
        command = ["request", request] if type(request) is str else ["move", move_notation(value)]
        return sent | {"command": command}

    waiting = list(map(upgraded, stored["unanswered"]))
    return stored | {"unanswered": waiting, "held": upgraded(stored["held"])}


def move_notation(value: Any) -> list[Any]:
    """A guest's waiting move as a record writes it, or an empty list if it is no move."""
    if type(value) is not dict or len(value) != 1:
        return []
    ((tag, content),) = value.items()
    match tag, without_class_names(content):
        case "Roll" | "Bank" | "Will" | "Bust" | "Play", list(fields):
            return [tag.lower(), *fields]
        case "HandOver", [seat, level]:
            return ["bot", seat, level]
        case "Offer", [seat, to, target]:
            return ["truce", seat, to] if target is None else ["plot", seat, to, target]
        case "Answer", [seat, to, accept]:
            return ["accept" if accept else "refuse", seat, to]
        case "Press", [seat, words, signed]:
            return ["press" if signed else "leak", seat, _words(words)]
        case "Heckle", [seat, words]:
            return ["heckle", seat, _words(words)]
    return []


def _words(words: Any) -> Any:
    if type(words) is dict:
        return {name: value for name, value in words.items() if value is not None}
    return words
