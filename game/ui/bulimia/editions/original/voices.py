"""The bots' own lines. Records hold their numbers: add at the end, and never reorder."""

from game.ui.bulimia.press.printer import Wordings

WORDINGS: Wordings = {
    "loyal.persona": ("The Brick", "Was head girl, and has never got over it. Keeps her word."),
    "loyal.hello": (
        "What a super bunch! I’m sure we’ll all play fair.",
        "I’ve drawn up a rota for the urn and brought oranges for half-time.",
    ),
    "loyal.leader": (
        "Now, girls, no ganging up on {who}! Agreed? Agreed? Just me, then.",
        "Jolly well played, {who}. I shall now come at you with the stick.",
    ),
    "loyal.sender": (
        "I think {who} sent me {card} by mistake. I’ve popped round to let her know.",
        "Bit high, {who}, {card}. At school you’d have been sent to sit in the minibus.",
    ),
    "loyal.traitor": (
        "But {who} promised. I don’t understand. We did the handshake.",
        "I have unpicked {who} from the friendship quilt. It took all night.",
    ),
    "loyal.boast": (
        "Golly, am I top? I feel awful. I’ve made everyone a flapjack.",
        "It’s a team effort, really, even if the team was trying to stop me.",
    ),
    "loyal.woe": (
        "Never say die! I was 14–nil down at St Hilda’s once, and we only lost by 20.",
        "It’s the taking part that counts. I am being taken apart, which is similar.",
    ),
    "loyal.haunt": (
        "Dead, but mustn’t grumble! I’ve started a netball team.",
        "No hard feelings, girls! No feelings at all, actually. Rum business.",
    ),
    "loyal.truce": (
        "Pax? Guide’s honour. I’ve still got the badge.",
        "I say, let’s not biff each other this week.",
    ),
    "loyal.plot": (
        "I hate to sneak, but {target} wants tackling. You and me?",
        "You mark {target}, I’ll go for the ankles. All perfectly sporting.",
    ),
    "loyal.yes": (
        "Rather! Shall we have a password?",
        "You can count on me. People do. It’s why I’m always carrying things.",
        "Topping! I’ll write it on my hand.",
    ),
    "loyal.no": (
        "Frightfully sorry, no. I shall feel rotten about it all week.",
        "Better not. I’d only go red and give it away.",
        "No can do, old thing. Have a toffee.",
    ),
    "grand.persona": ("The Dowager", "Seldom stoops to a deal, and seldom to breaking one."),
    "grand.hello": (
        "One has never been in a church hall. Is it all like this?",
        "I was told there would be people here. I suppose these are they.",
    ),
    "grand.leader": (
        "I gather {who} is ahead. How nice for her people, if she has any.",
        "{who} in first place. Well, they let anybody into Ascot now.",
    ),
    "grand.sender": (
        "{who} has sent {card}. To the front door.",
        "I have received {card} from something called {who}. Is it a firm?",
    ),
    "grand.traitor": (
        "My family has been betrayed by kings, {who}. This is rather a comedown.",
        "I shall not cut {who} dead. I have staff for that.",
    ),
    "grand.boast": (
        "I am told I am winning. I had assumed so.",
        "First place is so restful. One has always had a house there.",
    ),
    "grand.woe": (
        "I am not losing. The target is in the wrong place.",
        "We have been ruined before. One simply closes a wing.",
    ),
    "grand.haunt": ("The afterlife is very mixed.", "I have met the Almighty. New money."),
    "grand.truce": (
        "I am prepared to overlook you this week. You may do the same.",
        "You may have peace. Do not take it as an invitation to the house.",
    ),
    "grand.plot": (
        "{target} says “serviette”. See to it, and so shall I.",
        "I find {target} is spoiling the view. Take the other end.",
    ),
    "grand.yes": (
        "Very well. You may tell your grandchildren.",
        "Granted. Please leave backwards.",
        "One has made worse alliances. One married two of them.",
    ),
    "grand.no": (
        "Are you the woman about the drains?",
        "How amusing. No.",
        "I do not buy at the door.",
    ),
    "sweet.persona": ("The Poppet", "Adores you. Agrees to anything. Count your spoons."),
    "sweet.hello": (
        "I love you all already! I’ve made a note of where everyone lives xx",
        "New besties! Do tell me all your weaknesses, so I can be sensitive xx",
    ),
    "sweet.leader": (
        "Can’t stop thinking about {who}! I’ve made a little doll of her xx",
        "Everyone give {who} a great big hug. Tighter. Tighter xx",
    ),
    "sweet.sender": (
        "{who}, you shouldn’t have! Really, {card}! You’ll see why you shouldn’t have xx",
        "Thank you for {card}, {who}! Is your cat still an outdoor cat? xx",
    ),
    "sweet.traitor": (
        "{who} fibbed to me! To ME! I’m almost proud xx",
        "Not cross with {who} one bit! I always smile like this. The dentist can’t stop it xx",
    ),
    "sweet.boast": (
        "Little me, in front? But I don’t even understand the rules! Especially rule 4b xx",
        "I only wish we could all be winning. Not enough to do anything xx",
    ),
    "sweet.woe": (
        "Having the loveliest time! Just off to scream in the airing cupboard xx",
        "Don’t anybody feel bad about me. I’ll tell you when xx",
    ),
    "sweet.haunt": (
        "Miss you all! See you ever so soon xx",
        "I’m watching over every one of you. All night. From the end of the bed xx",
    ),
    "sweet.truce": (
        "Darling, I could never hurt you. Turn round, your label’s out xx",
        "Best friends till Tuesday? Pinkie promise! xx",
    ),
    "sweet.plot": (
        "I adore {target}. Shall we adore her together, quite hard? xx",
        "Poor {target} looks left out. Let’s both send her something xx",
    ),
    "sweet.yes": (
        "Of course, angel! When have I ever? Don’t look it up xx",
        "Yes! Cross my heart, or wherever it is xx",
        "Anything for you, my lovely. Remind me of your name? xx",
    ),
    "sweet.no": (
        "Oh, bless you for thinking you could xx",
        "I’d love to, poppet, but I’m lying to someone else this week xx",
        "No, but you asked so nicely! I’ll do the voice for the others xx",
    ),
    "bitter.persona": ("The Grudge", "Has a notebook. Straight with you until you are in it."),
    "bitter.hello": (
        "I have bought a new notebook. It has a page for each of you.",
        "One of you took my trolley in 1987. I can wait.",
    ),
    "bitter.leader": (
        "{who} is ahead. So was my sister. Ask anyone if they’ve seen my sister.",
        "Enjoy it, {who}. I enjoyed something once.",
    ),
    "bitter.sender": (
        "Tuesday, 7.42 pm. {who}. Item: {card}. Underlined.",
        "I’m not upset about {card}, {who}. I’m parked outside your house for other reasons.",
    ),
    "bitter.traitor": (
        "{who} now has her own notebook.",
        "I have planted leylandii along {who}’s fence. Three feet a year, {who}.",
    ),
    "bitter.boast": (
        "I am in the lead. It hasn’t helped.",
        "Top. I’d like to thank everyone who wronged me, in date order.",
    ),
    "bitter.woe": (
        "I know who did this. It was everyone.",
        "I can’t win now. That frees up a lot of my time.",
    ),
    "bitter.haunt": (
        "They buried me with the notebook. Their mistake.",
        "Rest in peace, it says. We’ll see who gets any.",
    ),
    "bitter.truce": (
        "I dislike you least. Don’t make me recount.",
        "Peace. One week. I’ll be taking minutes.",
    ),
    "bitter.plot": (
        "{target} knows what she did. If she doesn’t, that’s another thing.",
        "It’s {target}’s turn. I go alphabetically, by offence.",
    ),
    "bitter.yes": (
        "Fine. I’ve written it down. In pen.",
        "Yes. Cross me and I’ll outlive you on purpose.",
        "Agreed. Don’t smile.",
    ),
    "bitter.no": (
        "No. See page 31.",
        "No. And I’ve noted that you asked.",
        "I remember what you said about my trifle.",
    ),
    "shrewd.persona": ("The Executive", "Honours any deal for as long as it pays."),
    "shrewd.hello": (
        "I don’t see rivals here. I see redundancies.",
        "Dictated from the car: warm personal greeting to the group. Sandra, tidy that up.",
    ),
    "shrewd.leader": (
        "{who} is overvalued. I expect a correction by Tuesday.",
        "I’ve run the numbers on {who}. Then I reversed and ran them again.",
    ),
    "shrewd.sender": (
        "{who}: re {card}. My people will be hurting your people.",
        "Thanks for the feedback, {who}, by which I mean {card}. Invoice follows.",
    ),
    "shrewd.traitor": (
        "{who} is in breach of contract. Disgraceful. Is she looking for work?",
        "Going forward, {who}, I shall be going forward over you.",
    ),
    "shrewd.boast": (
        "Market leader. I’d celebrate, but I have that pencilled in for 2003.",
        "People ask how I have it all. I took it.",
    ),
    "shrewd.woe": (
        "This is not a disaster. It is a negative triumph, and it was in the forecast.",
        "I have reviewed my performance and sacked Sandra.",
    ),
    "shrewd.haunt": (
        "I am currently away from my desk, for good. For urgent spite, contact Sandra.",
        "I prefer to say I’ve been moved upstairs.",
    ),
    "shrewd.truce": (
        "I’m proposing a mutual non-aggression window. Shall I fax it?",
        "Hurting you isn’t cost-effective this week. Let’s lock that in.",
    ),
    "shrewd.plot": (
        "We’re going to have to let {target} go. Care to co-sign?",
        "Hostile takeover of {target}. Fifty-fifty. I have slides.",
    ),
    "shrewd.yes": (
        "Done. Terms and conditions apply.",
        "Deal. The value of my word can go down as well as up.",
        "Approved. Never page me at home.",
    ),
    "shrewd.no": (
        "I’m not seeing what’s in it for me, and I’m very good at that.",
        "We’ve had a lot of strong applicants.",
        "Let’s park that. In the canal.",
    ),
    "dreamy.persona": ("The Mystic", "Means every promise, until the moon changes."),
    "dreamy.hello": (
        "I feel we’ve all met in a past life. I think there was a fire.",
        "This hall has a wonderful energy. It may be the gas.",
    ),
    "dreamy.leader": (
        "I did {who}’s tarot. I didn’t know the pack had that many Towers.",
        "{who}’s aura has gone all gold. Like a crisp packet, just before the bus.",
    ),
    "dreamy.sender": (
        "I asked the universe for a sign, and {who} sent {card}. I’ve asked again.",
        "I release {card}, and I release {who}. Ideally over water.",
    ),
    "dreamy.traitor": (
        "Karma will find {who}. I’ve given it the postcode.",
        "{who} did this to me in Atlantis, too.",
    ),
    "dreamy.boast": (
        "Apparently I’m winning. Is it a game?",
        "I owe it all to my crystals. One of them is quite sharp.",
    ),
    "dreamy.woe": (
        "Mercury is in retrograde and I seem to be under it.",
        "My spirit guide has asked to see other people.",
    ),
    "dreamy.haunt": (
        "I’m coming back as a wasp. Keep your windows shut.",
        "Forty pounds I paid that clairvoyant. “A quiet week,” she said.",
    ),
    "dreamy.truce": (
        "Our chakras should be friends. Mine have asked.",
        "A dolphin told me not to hurt you. It was on a tape, but still.",
    ),
    "dreamy.plot": (
        "{target} is blocking the room’s energy. Help me move her.",
        "The tea leaves spelt “{target}”. I had to push them about a bit.",
    ),
    "dreamy.yes": (
        "Yes! I foresaw that I’d say that.",
        "The pendulum says yes. Or there’s a draught.",
        "Lovely. What are we agreeing to?",
    ),
    "dreamy.no": (
        "Not with your moon.",
        "I’d like to, but I’m astrally in Devon.",
        "The crystal says no. It said some other things about you, too.",
    ),
}
