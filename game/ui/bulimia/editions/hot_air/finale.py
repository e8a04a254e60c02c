# ruff: noqa: E501
"""Notices of those who came down, inquiries and medals."""

from game.ui.bulimia.press.printer import Wordings

WORDINGS: Wordings = {
    "obituary.exploded": (
        "{who} has been found in an elm, unhurt, and is receiving visitors by ladder.",
        "{who} came down through the vicarage skylight, and has been asked to stay for charades.",
        "{who} is safe. Readers who find a piece of the balloon may keep it; there is plenty for everyone.",
        "{who} parachuted into the flower show, and was placed second.",
        "{who} has landed on the bandstand, and on the beat.",
    ),
    "obituary.wasted_away": (
        "{who} has moved to The Pond. Letters should be wrapped in something.",
        "{who} is wet but well, and has been accepted by the ducks as a sort of leader.",
        "{who} waded ashore with great dignity and a newt.",
        "{who} has been fined two shillings for boating without a permit.",
        "{who} went down with the basket, saluting, in eleven inches of water.",
        "{who} has been landed by an angler, who is telling everyone.",
    ),
    "inquest.winner": (
        "Nobody stopped {who}. {other} tried hardest, and may hold the Cup for the photograph.",
        "{who} won in spite of {other}, and says that was the best part.",
        "{other} did everything possible to {who}, who had taken it for weather.",
    ),
    "inquest.up": (
        "{who}, it was {other}, who sent you up {by} in all and called it a compliment.",
        "{other} raised {who} by {by}, and has the singed eyebrows to prove it.",
        "{who} finished at {at}, of which {by} was kindly donated by {other}.",
        "{who} owes a rise of {by} to {other}. Few patrons do so much for a career.",
        "That warm feeling, {who}, was {other}. It came to {by}.",
    ),
    "inquest.down": (
        "{other} let {who} down, by {by} exactly.",
        "That hissing, {who}, was {other}. It cost you {by}.",
        "{other} lowered {who} by {by}, and still expects a lift home.",
        "{who} sank {by} thanks to {other}, who was “only seeing if it was tight”.",
        "It was {other}, {who}: behind the cloud, with the bradawl, for a drop of {by}.",
    ),
    "inquest.out": (
        "{who} was brought down by {other}, with {card}. The laundry bill is in the post.",
        "It was {other} who sent {who} {card}, and then sold tickets.",
        "{who}: {other} did it, with {card}, and has been doing the noise ever since.",
        "The Committee finds that {who} met with an accident, and that the accident was {other}, with {card}.",
    ),
    "inquest.self": (
        "{who}, the footprints lead to your own basket, and go round in a small circle.",
        "Nobody did more to {who} than {who}. A self-made aeronaut.",
        "{who} has challenged the culprit to a duel, and is having trouble with the ten paces.",
    ),
    "inquest.open": (
        "{who} finished at {at}. Everyone has an alibi, in the same handwriting.",
        "The papers concerning {who} have blown away.",
        "{who} blames the isobars.",
        "The Committee has looked into what befell {who}, and did not like it, and has stopped.",
        "{who} suspects everybody, and is to be congratulated on the instinct.",
        "In the matter of {who}, a goose is helping with inquiries.",
    ),
    "award.nemesis": (
        "{who}, for unwearying attention to {other}. The judges especially admired {card}.",
        "With the whole sky to choose from, {who} chose {other}. We shall long remember {card}.",
        "{who}, who followed {other} through all weathers and supplied most of them, notably {card}.",
    ),
    "award.turncoat": (
        "{who} broke {count} promises, and has promised to attend the ceremony. We have not put out a chair.",
        "{who}, for {count} broken promises. The medal has two faces.",
    ),
    "award.turncoat.once": (
        "{who} broke only one promise, but it could be heard in the next county.",
        "{who}, for a single broken promise, beautifully timed.",
    ),
    "award.escape.low": (
        "{who} sank to {at} and stayed dry. The ducks had made up the spare bed.",
        "{who} came within {by} of a nautical career.",
    ),
    "award.escape.mint": (
        "{who} met the Tiny Pin at {at}, just {by} short of becoming bunting.",
        "{who} took the Tiny Pin with {by} to spare, and now wears it in a lapel.",
    ),
    "award.escape.high": (
        "{who} hung at {at} while the entire Society turned out its pockets for a pin.",
    ),
    "award.saint": (
        "{who} kept all {count} promises. The Committee is checking whether this is allowed.",
        "{who}: {count} promises, none broken. We assume something very large is being planned.",
    ),
    "award.wallflower": (
        "{who} had {count} offers turned down. Nobody would agree to present this.",
        "{who}, refused {count} times, and by megaphone.",
    ),
    "award.most-wanted": (
        "{who} received {count} unkind cards. It is something to be thought of.",
        "{who}, who united the Society: {count} hostile cards, all to one basket.",
    ),
    "award.traveller": (
        "{who} covered {count} in all, none of it sideways or on purpose.",
        "{who}, for a vertical journey of {count}. Both ears have yet to pop.",
    ),
    "award.friend": (
        "{who} denies it, and blames a faulty valve.",
        "The Committee is treating {who}’s kindness as an accident.",
    ),
    "award.pen": (
        "{who} signed {count} letters. The pigeon has asked for a transfer.",
        "{who} wrote to us {count} times, presumably while something else flew the balloon.",
    ),
}
