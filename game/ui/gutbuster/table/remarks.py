"""What a bot says as its turn ends."""

from game.ui.gutbuster.names import bot_of

ON_BANKING = {
    "easy": (
        "Is that a lot?", "Ooh, I’d best stop.", "I’m full!", "Can I keep these?",
        "That felt brave.", "I’ll save some for later.", "Did I do it right?",
        "Mum said not to rush.", "Enough excitement.", "Look, everyone! Points!",
        "I’ll just sit down now.", "Somebody else have a go.", "I didn’t even spill.",
        "Is there a prize yet?", "Phew.", "That’s plenty, thank you.", "I counted on my paws.",
        "I like this game.", "Shall I wash up?", "I had my eyes shut.", "A personal best, I think.",
        "Don’t tell the dice.",
    ),
    "normal": (
        "That’ll do.", "Slow and steady.", "A bite in the bank…", "No sense being greedy.",
        "Leave room for pudding.", "An honest plateful.", "I know my limits.",
        "That’s lunch sorted.", "Quit while you’re fed.", "Your turn, neighbour.",
        "Can’t say fairer.", "Just a sensible portion.", "Put that on my tab.", "Nicely does it.",
        "I’ll not push my luck.", "Safe and sound.", "It all adds up.", "Compliments to the cook.",
        "Time for a breather.", "Another for the pantry.", "Good enough for me.", "No heroics.",
    ),
    "expert": (
        "As calculated.", "Q.E.D.", "Optimal.", "The curve peaks here.", "One more would be folly.",
        "Within tolerance.", "Precisely enough.", "You may check my working.",
        "I stopped on purpose.", "The expected value.", "Elementary.", "Luck had little to do.",
        "Do take notes.", "It follows that I bank.", "Diminishing returns.", "A tidy result.",
        "The margin said stop.", "Just as the table says.", "I never snack. I invest.",
        "Hypothesis confirmed.", "Not a crumb misplaced.", "Shall I explain? No.",
    ),
}  # fmt: skip
ON_BUSTING = {
    "easy": (
        "Oopsie.", "Was that bad?", "It went all wobbly.", "Where did my lunch go?",
        "I thought ones were nice.", "Oh, bother.", "Can I have it back?", "I only blinked.",
        "Nobody saw that.", "Is there a mop?", "That one had a funny dot.",
        "I wasn’t hungry anyway.", "Whoops-a-daisy.", "Do I still get a sticker?",
        "I got overexcited.", "It’s on my shoes.", "Oh. Oh dear.", "I’d named that pie.",
        "Five-second rule?", "Silly me.", "The ants will be pleased.", "I’ll be braver later.",
    ),
    "normal": (
        "Well, shoot.", "Serves me right.", "Rats.", "There goes supper.", "Easy come.",
        "One too many.", "Should have known.", "Eyes bigger than my plate.", "Back to the buffet.",
        "Worse things happen.", "That’s dice for you.", "I felt it going.", "Pride before a spill.",
        "No use crying.", "Lesson learned. Again.", "The dog can have it.", "Fair’s fair.",
        "I blame the gravy.", "And I’d just ironed this.", "Tomorrow’s another pie.",
        "Well, I never.", "Least said.",
    ),
    "expert": (
        "Merely variance.", "I would throw it again.", "An outlier.", "The dice are in error.",
        "Correct, but unlucky.", "I had allowed for that.", "Too small a sample.",
        "The long run is on my side.", "Statistically, I am fine.", "A known risk.", "Noise.",
        "This proves nothing.", "I stand by my method.", "How very improbable.",
        "The theory is sound.", "It was priced in.", "I shall publish anyway.",
        "Judge the choice, please.", "Regression to the floor.", "A footnote.",
        "Ask me in a million games.", "Noted, and ignored.",
    ),
}  # fmt: skip
APART = 6  # rounds before a bot reaches a line that its neighbour has used


def remark(level: str, avatar: int, banking: bool, number: int) -> str:
    """A bot's remark.

    Consecutive numbers give different lines, and the bot's own two lines are spread among those of
    its level.
    """
    bot = bot_of(level, avatar)
    own = bot.on_banking if banking else bot.on_busting
    shared = (ON_BANKING if banking else ON_BUSTING)[level]
    half = len(shared) // 2
    lines = (own[0], *shared[:half], own[1], *shared[half:])
    return lines[(number + APART * avatar) % len(lines)]
