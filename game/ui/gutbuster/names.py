"""Invented names for eaters, and the bots' characters."""

from typing import NamedTuple

EATERS = (
    "Biscuit Bill", "Gravy Jones", "Corn Dog Cora", "Flapjack Flo", "Two-Pies Tom", "Pickle Pete",
    "Mustard Maud", "Waffles McGee", "Dill Dolly", "Chowder Chuck", "Nacho Nell", "Sir Snacksalot",
    "Relish Rita", "Hash Brown Hal", "Noodle Ned", "Jelly Jo", "Tamale Molly", "Crumbs Malone",
    "Peach Cobbler", "Dumpling Dot", "Toastmaster", "Onion Olive", "Captain Ketchup", "Pudding Pam",
)  # fmt: skip


class Bot(NamedTuple):
    name: str
    manner: str
    on_banking: tuple[str, ...]  # its own remarks, beside those of its level
    on_busting: tuple[str, ...]


# By level, and then by avatar: each always has the same animal's face.
CAST = {
    "easy": (
        Bot(
            "Nibbles",
            "Takes tiny bites, and apologises to them.",
            ("Sorry, little pie.", "Was that too greedy?"),
            ("I’ll fetch a cloth.", "Sorry, floor."),
        ),
        Bot(
            "Crumb",
            "Timid, forgetful, and just happy to be here.",
            ("What a nice day out.", "Is it still my go?"),
            ("I forgot about ones.", "Still a nice day out."),
        ),
        Bot(
            "Wee Dabs",
            "Entered by mistake, while looking for the raffle.",
            ("Is this the raffle?", "Do I get a ticket?"),
            ("Was that my number?", "I wanted the hamper."),
        ),
        Bot(
            "Morsel",
            "Jumps at the sound of the dice.",
            ("Quick, hide it!", "My nerves!"),
            ("Eek!", "I knew it would be loud."),
        ),
    ),
    "normal": (
        Bot(
            "Aunt Sensible",
            "Brought a napkin, and a spare napkin.",
            ("Waste not.", "And elbows off."),
            ("Good thing I brought a spare.", "Well, really."),
        ),
        Bot(
            "Steady Eddie",
            "Knows when to put the fork down. Usually.",
            ("Fork down.", "Steady does it."),
            ("Unsteady.", "That’s not like me."),
        ),
        Bot(
            "Farmer Fair",
            "Brings the harvest in before it rains.",
            ("That’s in the barn.", "A fair crop."),
            ("Rain stopped play.", "One for the compost."),
        ),
        Bot(
            "Deputy Dunk",
            "Goes by the book, with a doughnut for a bookmark.",
            ("Taken into custody.", "Nothing to see here."),
            ("Plate down!", "I’ll need backup."),
        ),
    ),
    "expert": (
        Bot(
            "The Professor",
            "Has worked out every mouthful in advance.",
            ("This will be in the exam.", "See my third chapter."),
            ("A teaching moment.", "Left as an exercise."),
        ),
        Bot(
            "Doc Decimal",
            "Chews to four significant figures.",
            ("To four places.", "No rounding needed."),
            ("A rounding error.", "The point slipped."),
        ),
        Bot(
            "Madame Odds",
            "Never guesses. Likes you to think she does.",
            ("I foresaw it, dear.", "The crumbs never lie."),
            ("I foresaw that too.", "The fates cheat."),
        ),
        Bot(
            "The Auditor",
            "Counts your bites as well, just to be sure.",
            ("The books balance.", "Receipt, please."),
            ("Written off.", "An allowable expense."),
        ),
    ),
}


def bot_of(level: str, avatar: int) -> Bot:
    """The character for a level and an avatar.

    A stand-in's avatar may be beyond the cast, and then wraps round.
    """
    return CAST[level][avatar % len(CAST[level])]
