"""Invented names for eaters, and the bots' characters."""

EATERS = (
    "Biscuit Bill", "Gravy Jones", "Corn Dog Cora", "Flapjack Flo", "Two-Pies Tom", "Pickle Pete",
    "Mustard Maud", "Waffles McGee", "Dill Dolly", "Chowder Chuck", "Nacho Nell", "Sir Snacksalot",
    "Relish Rita", "Hash Brown Hal", "Noodle Ned", "Jelly Jo", "Tamale Molly", "Crumbs Malone",
    "Peach Cobbler", "Dumpling Dot", "Toastmaster", "Onion Olive", "Captain Ketchup", "Pudding Pam",
)  # fmt: skip

BOTS = {
    "easy": ("Nibbles", "Crumb", "Wee Dabs", "Morsel"),
    "normal": ("Aunt Sensible", "Steady Eddie", "Farmer Fair", "Deputy Dunk"),
    "expert": ("The Professor", "Doc Decimal", "Madame Odds", "The Auditor"),
}
MANNERS = {
    "easy": "Timid, forgetful, and just happy to be here.",
    "normal": "Knows when to put the fork down. Usually.",
    "expert": "Has worked out every mouthful in advance.",
}
# What each level says as it banks, and as it busts.
REMARKS = {
    "easy": (("Is that a lot?", "Ooh, I’d best stop.", "I’m full!"), ("Oopsie.", "Was that bad?")),
    "normal": (
        ("That’ll do.", "Slow and steady.", "A bite in the bank…"),
        ("Well, shoot.", "Serves me right.", "Rats.", "There goes supper.", "Easy come."),
    ),
    "expert": (
        ("As calculated.", "Q.E.D.", "Optimal."),
        ("Merely variance.", "I would throw it again."),
    ),
}
