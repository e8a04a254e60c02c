"""The Hot Air edition: its cards, endings, rules text and names."""

from game.bulimia.cards import Card
from game.bulimia.pile import Fate, Verdict
from game.ui.bulimia.editions import facts
from game.ui.bulimia.editions.edition import Edition, Ending, Face
from game.ui.bulimia.editions.hot_air import (
    finale,
    labels,
    letters,
    news,
    reactions,
    voices,
)

NAMES = (
    "Major Updraught", "Dame Zephyr", "Captain Wicker", "Gusty Gale", "Baron Bluster",
    "Skye Larkin", "Doc Drizzle", "Wendy Windsock", "Sir Drift", "Nimbus Nell",
    "Admiral Awry", "Hattie Highup", "Percy Puff", "Una Tethered", "Dizzy Izzy",
    "Monty Guyrope", "Flo Tilla", "Aero Nora",
)  # fmt: skip
CAST = (
    "Bertie Billow",
    "Miss Cirrus",
    "Breezy Bea",
    "Lord Loftly",
    "Colonel Squall",
    "Count Cumulus",
)

EDITION = Edition(
    id="hot-air",
    title="Hot Air",
    skin="sky",
    unit="",
    player="pilot",
    emblem="balloon",
    scenery=("cloud", "cloud", "bird"),
    families=("Burners", "Sinkers", "Specials"),
    food="a burner",
    marks={50: "out", 120: "target", 150: "ice counts", 200: "Pin pops you"},
    faces={
        Card.SALAD: Face("Pilot Light", "pilot-light", "Burner: lifts\u00a05"),
        Card.CHOCOLATE: Face("Short Burn", "short-burn", "Burner: lifts\u00a010"),
        Card.MIDNIGHT_SNACK: Face("Long Burn", "long-burn", "Burner: lifts\u00a015"),
        Card.BIG_MAC: Face("Twin Burner", "twin-burner", "Burner: lifts\u00a020"),
        Card.FRIDGE_FRENZY: Face("Dragon’s Breath", "dragon", "Burner: lifts\u00a025"),
        Card.PROZAC: Face("Calm Day", "calm-sun", "Stops Thermal and Damp Match"),
        Card.COMFORT: Face("Thermal", "thermal", "Largest burner counts twice"),
        Card.PARANOIA: Face("Damp Match", "damp-match", "Largest burner does not count"),
        Card.AEROBICS: Face("Slow Leak", "leak", "Sinks by 5"),
        Card.LAXATIVE: Face("Side Vent", "side-vent", "−10. Only one of these counts"),
        Card.EMETIC: Face("Rip Cord", "rip-cord", "−15. Only one of these counts"),
        Card.LIPOSUCTION: Face("Hoar Frost", "frost", "−20. Melts below 150"),
        Card.STOMACH_STAPLE: Face("Ice Storm", "ice-storm", "−25. Melts below 150"),
        Card.DOCTORS: Face("Control Tower", "control-tower", "+20 if below 120, −20 if above"),
        Card.MINT: Face("The Tiny Pin", "pin", "At 200 or more, the balloon pops"),
    },
    explanations={
        (Card.PROZAC, Verdict.WORKED): "calms the air",
        (Card.PROZAC, Verdict.IDLE): "has nothing to calm",
        (Card.COMFORT, Verdict.WORKED): "doubles the largest burner",
        (Card.PARANOIA, Verdict.WORKED): "puts out the largest burner",
        (Card.DOCTORS, Verdict.WORKED): "acts at {before}",
        (Card.DOCTORS, Verdict.IDLE): "has no orders at 120",
        (Card.MINT, Verdict.WORKED): "at {before}: POP",
        (Card.MINT, Verdict.IDLE): "is harmless below 200",
        (None, Verdict.IDLE): "finds no burner",
        (None, Verdict.CALMED): "stopped by Calm Day",
        (None, Verdict.CANCELLED): "cancelled by its opposite",
        (None, Verdict.DUPLICATE): "unused: only one counts",
        (None, Verdict.REFUSED): "melts, as {before} is under 150",
        (None, Verdict.TOO_LATE): "comes too late",
    },
    endings={
        Fate.WASTED_AWAY: Ending("Out", "duck-pond", "SPLASH!", "{name} is out, in the pond."),
        Fate.EXPLODED: Ending("Out", "popped", "POP!", "{name} pops, and is out."),
    },
    opening="The start",
    conferring="The pilots are choosing…",
    no_survivor="Nobody wins: all are out. The ducks take the cup.",
    sole_survivor="{name} wins, in the last balloon!",
    premise="The pilots of a ballooning club do not like one another. Each means to finish "
    "nearest a height of 120, and to see that the others do not, by “helping” them. For five or "
    "six, to a design by Richard Smith (1998).",
    dangers="Sink to 50 or less and you land in the duck pond. At 200 or more, the Pin pops you. "
    "Either way you are out.",
    rulings=(
        "Each balloon starts between 105 and 130, in steps of five. Heights are public.",
        "All 36 cards are shuffled every turn. Everyone chooses in secret, without seeing what is "
        "coming, and cards left over are never shown in play.",
        "The reveal says who sent what. Cards from a pilot who goes out this turn still count.",
        "Thermal and Damp Match touch one copy of the largest burner, do nothing without a burner, "
        "and cancel each other. On a Calm Day, neither counts.",
        "Every condition reads the height at that moment. Exactly 150 is high enough for ice, and "
        "each icing is checked again: from 160, Hoar Frost and Ice Storm give 140.",
        "The Control Tower does nothing at 120, and may go too far: 115 becomes 135.",
        "The splash at 50 is immediate. The rest of the pile is not applied.",
        "200 is harmless without the Pin, which reads the height after the Control Tower.",
        "The last pilot in the air wins at once. If all are out, nobody wins.",
    ),
    names=NAMES,
    cast=CAST,
    wordings=facts.WORDINGS
    | labels.WORDINGS
    | news.WORDINGS
    | letters.WORDINGS
    | voices.WORDINGS
    | reactions.WORDINGS
    | finale.WORDINGS,
)
