# ruff: noqa: E501
"""Obituaries, inquests and awards."""

from game.ui.bulimia.press.printer import Wordings

WORDINGS: Wordings = {
    "obituary.exploded": (
        "{who}, suddenly, and over a wide area. No flowers; the windows need doing first.",
        "{who} always said she would bring the house down. She is survived by three of its walls.",
        "{who} lit up every room she entered, the last one from two miles away.",
        "{who}, after a short mint. She touched everyone who knew her, and several passers-by.",
        "{who} has asked for her ashes to be scattered. This has been taken care of.",
    ),
    "obituary.wasted_away": (
        "{who}, peacefully, surrounded by suspects.",
        "{who} never had a bad word for anyone. She had several thousand, and leaves them to her niece.",
        "{who}, after a long friendship, bravely borne.",
        "{who} is survived by her rivals, which is the part she would have minded.",
        "{who} has gone to a better place, and is already telling it about a better one she knows in Tuscany.",
        "{who}, beloved member of the group, it says here. Her subs remain outstanding.",
    ),
    "inquest.winner": (
        "Nobody stopped {who}. {other} tried hardest, and will be thanked by name in the speech.",
        "{who} won in spite of {other}, which is her favourite way to do anything.",
        "{other} did her worst. {who} is having it engraved on the base of the cup.",
    ),
    "inquest.up": (
        "{who}, it was {other}: {by} lb in all, and a smile with every one.",
        "{other} put {by} lb on {who}, and still has the nerve to wave.",
        "{who} ended on {at} lb, and {by} of them have {other}’s fingerprints on.",
        "{who} can thank {other} for {by} lb. There is no need to write; she knows.",
        "{who}, all those little treats from {other} came to {by} lb. She kept a running total.",
    ),
    "inquest.down": (
        "{other} took {by} lb off {who}, and would like it known that she was only being honest.",
        "{who}, look no further than {other}: {by} lb down, all of it “for your own good”.",
        "{other} cost {who} {by} lb, and is still down as her emergency contact.",
        "{who} was dragged down {by} lb by {other}, who says they are “like sisters”. Her sister has emigrated.",
        "It was {other}, {who}. In the church hall, with the advice: {by} lb of it.",
    ),
    "inquest.out": (
        "{who} was finished off by {other}, with {card}. She read the lesson beautifully.",
        "It was {other} who sent {who} {card}. She has since been seen in her coat.",
        "{who}: {other} did it, with {card}, and was first to the buffet.",
        "The coroner finds that {who} died of {other}. Exhibit A is {card}.",
    ),
    "inquest.self": (
        "{who}, we traced the calls. They were coming from inside the house.",
        "Nobody did more to {who} than {who}. If you want a job done properly…",
        "{who} has vowed never to speak to the woman responsible, which will make for quiet evenings.",
    ),
    "inquest.open": (
        "{who} ended on {at} lb. Everyone has an alibi, and it is the same one.",
        "The file on {who} has been mislaid by a member with a shredder.",
        "{who} blames the council.",
        "{who} has been asked to pick out the culprit, and is going to need more fingers.",
        "We put {who}’s case to the group. The group put it in the recycling.",
        "{who} is the victim of a conspiracy so vast that it forgot about her.",
    ),
    "award.nemesis": (
        "{who}, for services against {other}. The judges were especially moved by {card}.",
        "Some marriages get less attention than {who} gave {other}. We shall always remember {card}.",
        "{who}, who saw something in {other} from the start and tried to get it with {card}.",
    ),
    "award.turncoat": (
        "{who} broke {count} promises. She has promised to collect the award in person, so we have posted it.",
        "{who}, for {count} broken promises. The prize is a reversible jacket.",
    ),
    "award.turncoat.once": (
        "{who} broke just the one promise, but with real feeling.",
        "{who}, for one broken promise. It was the best she could do with the promises available.",
    ),
    "award.escape.low": (
        "{who} was pushed to within {by} lb of the exit, and stayed out of spite. The others are trying to get a refund on the hats.",
        "{who}’s rivals missed by {by} lb, and had already booked the organist.",
    ),
    "award.escape.mint": (
        "{who} took the Mint at {at} lb, {by} short of redecorating the hall.",
        "{who} met the Mint with {by} lb to spare, and asked if there were any more.",
    ),
    "award.escape.high": (
        "{who} sat there at {at} lb while the whole group went through its handbags for a mint.",
    ),
    "award.saint": (
        "{who} kept all {count} of her promises. Somebody should explain the game to her.",
        "{who}: {count} promises, none broken. We assume she is saving up for something.",
    ),
    "award.wallflower": (
        "{who} had {count} offers turned down. We offered her an interview, then thought better of it.",
        "{who}, refused {count} times. A career in double glazing awaits.",
    ),
    "award.most-wanted": (
        "{who} received {count} unkind cards. It’s nice to be thought of.",
        "{who}, who brought the group together: {count} nasty cards, all to one address.",
    ),
    "award.traveller": (
        "{who} was shoved {count} lb in all, and never once asked where she wanted to go.",
        "{who}, pushed about by a total of {count} lb. We have optioned the mini-series.",
    ),
    "award.friend": (
        "{who} would like it known that she meant none of it.",
        "{who} has apologised, and says that it will not happen again.",
    ),
    "award.pen": (
        "{who} signed {count} letters and wins a fountain pen. We are keeping the ink.",
        "{who} wrote in {count} times. Our solicitor has named his boat after her.",
    ),
}
