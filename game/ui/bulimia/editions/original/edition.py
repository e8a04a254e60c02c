"""The original edition: its cards, endings, rules text and names."""

from game.bulimia.cards import Card
from game.bulimia.pile import Fate, Verdict
from game.ui.bulimia.editions import facts
from game.ui.bulimia.editions.edition import Edition, Ending, Face
from game.ui.bulimia.editions.original import (
    finale,
    labels,
    letters,
    news,
    reactions,
    voices,
)

NAMES = (
    "Mavis Spite", "Prunella Barb", "Hyacinth Snub", "Fifi LaSneer", "Verity Fibb",
    "Beryl Peril", "Tish Tosh", "Cissy Hiss", "Constance Feud", "Gloria Gloat",
    "Enid Needle", "Bunty Backstab", "Marge Meddle", "Patience Nunn", "Ivy Poison",
    "Deirdre Dirt", "Sly Sybil", "Nora Nosy",
)  # fmt: skip
CAST = ("Olive Branch", "Maud Lynn", "Minty Smirk", "Lady Snipe", "Dot Grudge", "Zelda Scheme")

EDITION = Edition(
    id="original",
    title="Bulimia",
    skin="glossy",
    unit="\u00a0lb",
    player="lady",
    emblem="hat",
    scenery=(),
    families=("Food", "Slimmers", "Specials"),
    food="food",
    marks={50: "out", 120: "target", 150: "surgery counts", 200: "Mint explodes"},
    faces={
        Card.SALAD: Face("Salad", "salad-bowl", "Food: adds 5\u00a0lb"),
        Card.CHOCOLATE: Face("Chocolate", "chocolate-bar", "Food: adds 10\u00a0lb"),
        Card.MIDNIGHT_SNACK: Face("Midnight Snack", "moon-snack", "Food: adds 15\u00a0lb"),
        Card.BIG_MAC: Face("Big Mac", "burger", "Food: adds 20\u00a0lb"),
        Card.FRIDGE_FRENZY: Face("Fridge Frenzy", "fridge", "Food: adds 25\u00a0lb"),
        Card.PROZAC: Face("Prozac", "capsule", "Stops Comfort and Paranoia"),
        Card.COMFORT: Face("Need for Comfort", "teddy-bear", "Largest food counts twice"),
        Card.PARANOIA: Face("Fat Paranoia", "watching-eyes", "Largest food does not count"),
        Card.AEROBICS: Face("Aerobics", "boombox", "Takes off 5 lb"),
        Card.LAXATIVE: Face("Laxative", "toilet-roll", "−10 lb. Only one of these counts"),
        Card.EMETIC: Face("Emetic", "medicine-bottle", "−15 lb. Only one of these counts"),
        Card.LIPOSUCTION: Face("Liposuction", "vacuum", "−20 lb. No effect under 150"),
        Card.STOMACH_STAPLE: Face("Stomach Staple", "stapler", "−25 lb. No effect under 150"),
        Card.DOCTORS: Face("Doctors", "stethoscope", "+20 if under 120, −20 if over"),
        Card.MINT: Face("The Wafer Thin Mint", "wafer-mint", "At 200 or more, she explodes"),
    },
    explanations={
        (Card.PROZAC, Verdict.WORKED): "keeps her calm",
        (Card.PROZAC, Verdict.IDLE): "has nothing to calm",
        (Card.COMFORT, Verdict.WORKED): "doubles the largest food",
        (Card.PARANOIA, Verdict.WORKED): "undoes the largest food",
        (Card.DOCTORS, Verdict.WORKED): "act at {before}",
        (Card.DOCTORS, Verdict.IDLE): "have no orders at 120",
        (Card.MINT, Verdict.WORKED): "at {before}: KABOOM",
        (Card.MINT, Verdict.IDLE): "is harmless under 200",
        (None, Verdict.IDLE): "finds no food",
        (None, Verdict.CALMED): "stopped by Prozac",
        (None, Verdict.CANCELLED): "cancelled by its opposite",
        (None, Verdict.DUPLICATE): "wasted: only one counts",
        (None, Verdict.REFUSED): "has no effect at {before}",
        (None, Verdict.TOO_LATE): "comes too late",
    },
    endings={
        Fate.WASTED_AWAY: Ending("Out", "wreath", "R.I.P.", "{name} is out. Rest in peace."),
        Fate.EXPLODED: Ending("Out", "kaboom", "KABOOM!", "{name} explodes, and is out."),
    },
    opening="The start",
    conferring="The ladies are choosing…",
    no_survivor="Nobody wins: all are out. The group is cancelled.",
    sole_survivor="{name} wins, as the last lady left!",
    premise="The ladies of a self-help group do not like one another. Each means to finish "
    "nearest 120 lb, and to see that the others do not, by “advising” them. A black comedy by "
    "Richard Smith (1998), for five or six. Its figures are a game’s, and nobody’s goal.",
    dangers="A lady who falls to 50 lb or less dies. At 200 or more, the Mint explodes her.",
    rulings=(
        "Each lady starts at 100 lb plus five times a die. Weights are public.",
        "All 36 cards are shuffled every turn. Everyone chooses in secret, without seeing what is "
        "coming, and cards left over are never shown in play.",
        "The reveal says who sent what. Cards from a lady who dies this turn still count.",
        "Comfort and Paranoia touch one copy of the largest food, do nothing without food, and "
        "cancel each other. With Prozac there, neither counts.",
        "Every condition reads the weight at that moment. An operation counts from exactly 150, "
        "and each is checked again: from 160, Liposuction and Staple give 140.",
        "Doctors do nothing at 120, and may go too far: 115 becomes 135.",
        "Death at 50 is immediate. The rest of the pile is not applied.",
        "200 is harmless without the Mint, which reads the weight after Doctors.",
        "The last lady left wins at once. If all die, nobody wins.",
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
