# ruff: noqa: E501
"""Each story is a headline and, on a second line, its standfirst."""

from game.ui.bulimia.press.printer import Wordings

WORDINGS: Wordings = {
    "news.winner": (
        "{who} conquers the air!\nVictory! Hats were thrown up by the crowd, and other things thrown down by the losers.",
        "The Cup is {who}’s!\nThe champion credits skill, nerve and science, and will come down as soon as somebody explains how.",
        "Hurrah for {who}!\nThe speech has begun, and is keeping the balloon up by itself.",
        "{who} triumphant!\nRivals have sent their warmest congratulations, and a protest in nine volumes.",
    ),
    "news.sole-survivor": (
        "{who} has the sky to let!\nThe only balloon still up is declared the best balloon. The Committee was out for three hours.",
        "{who} wins by not coming down!\n“Where is everybody?” asks the champion, putting something away in a pocket.",
    ),
    "news.no-survivor": (
        "Sky empty!\nEvery balloon is down. The Cup has been awarded to a duck.",
        "Gravity wins!\nThe veteran competitor takes the Cup again, without having entered.",
    ),
    "news.tie": (
        "Level!\n{who} cannot be separated, though a man has been sent up with a pole. Another day’s flying!",
        "Nobody may come down!\nWith {who} tied, the contest goes on. The band, which knows one tune, has been asked to stay.",
        "Committee baffled!\n{who} are level. The rule book says only “surely not”. We fly again tomorrow.",
        "One Cup, too many hands!\n{who} have declined to have a handle each. The contest continues.",
        "Mayor’s speech postponed!\nA tie between {who} forces another day aloft, so some good has come of it.",
        "Measured twice, and still a tie!\n{who} must go again. The Society’s ladder has been put away.",
    ),
    "news.exploded": (
        "POP!\n{who} has come down by parachute, saying things. “It was only a tiny pin,” protests {other}.",
        "{who} crosses three counties backwards!\nThe noise was heard in church, and blamed on the verger. {other} is missing a pin.",
        "Balloon becomes bunting!\n{who} is unhurt, though no longer attached to anything. {other} claims to have been “just pointing”.",
        "Loud noise explained!\nIt was {who}, now descending by parachute. {other} had put in earplugs beforehand, “on a hunch”.",
    ),
    "news.wasted_away": (
        "SPLOSH!\n{who} is in the duck pond, by way of {card} from {other}. The ducks were not consulted.",
        "{who} joins the Navy!\nThe change of career was suggested by {other}, with {card}.",
        "Pond claims {who}!\n{other}, who sent {card}, rushed to the scene with a towel, and sat on it to watch.",
        "“I meant to land here,” says {who}\nThe statement was given from under a lily pad. {other}, sender of {card}, could not speak for laughing.",
    ),
    "news.own-exit": (
        "{who} out, unassisted!\nThe aeronaut personally applied {card}. Rivals complain of being left nothing to do.",
        "“What does this one do?”\n{who} tries {card}, and finds out.",
        "Label read too late!\n{who} is out, having taken {card} for the thing that rings the bell.",
    ),
    "news.parting-shot": (
        "{other} takes {who} along!\nBoth are out, the one having sent the other {card}. They must now share a cart home.",
        "Revenge in advance!\n{other} put {who} out with {card}, and was able to apologise in person a moment later.",
    ),
    "news.betrayal": (
        "Perfidy at altitude!\n{who} swore peace with {other}, then sent {card}. A bishop has had to be fanned.",
        "{who} a bounder: official!\nThe promise to {other} was still drying when {card} arrived.",
        "White flag had a spike on it!\n{other} kept the peace. {who} sent {card}, and blames the wind.",
        "“Promises do not count over water”\n{who} explains sending {card} to {other} in peacetime. It was a horse trough.",
        "{other} believes {who}!\nThe error, the first of its kind, was corrected by {card}.",
    ),
    "news.double-cross": (
        "Cad meets cad!\n{who} and {other} broke their peace in the same instant. Each demands an apology.",
        "Treachery a draw!\n{who} leaned out to tamper with {other}’s ropes, and had to ask {other} to move over.",
        "Shortest peace on record!\n{who} and {other} both broke it. The dove had not finished taking off.",
    ),
    "news.desertion": (
        "{other} charges alone!\n{who} was to join the attack on {target}, but saw an interesting cow.",
        "Pincer movement has one pincer!\n{other} closed on {target} as agreed. {who} sent {card} and best wishes.",
        "“After you,” says {who}\n{other} went for {target}, looked round, and beheld a great deal of sky.",
        "Conspirator mislaid!\nWould {who}, last seen plotting against {target}, please report to {other}, who is waiting.",
    ),
    "news.no-show": (
        "Nobody attends ambush!\n{who} and {other} each left {target} to the other. {target} was the only one on time.",
        "Fiendish plot comes to nothing!\n{who} and {other} had thought of everything about {target} except doing it.",
    ),
    "news.ambush": (
        "{target} waylaid!\n{who} and {other} were lurking behind the same small cloud. The victim is now at {at}.",
        "Teamwork seen in Society!\n{who} and {other} combine to put {target} at {at}. Older members recall nothing like it.",
        "A conspiracy, by Jove!\n{target} thought it odd that {who} and {other} were both whistling.",
        "Honour among aeronauts!\n{who} and {other} kept their word to the letter. The letter was about {target}.",
        "{target} receives visitors!\n{who} called on the left and {other} on the right. Neither was expected, and their host is now at {at}.",
    ),
    "news.near-miss": (
        "Pin bounces off!\n{who}, at {at}, was not quite high enough to pop. The crowd wants its money back.",
        "Boink!\nThe Tiny Pin found {who} at {at} and made a small dimple. Somebody was heard to say “drat”.",
        "{who} thanks unknown friend for pin!\n“Just what I needed for my map,” says the aeronaut, at {at}, suspecting nothing.",
    ),
    "news.brink": (
        "Ducks look up!\n{who} is down to {at}. The older birds have begun moving the furniture.",
        "{who} overtaken by bicycle!\nAt a height of {at}, the aeronaut has also been asked for directions.",
        "Towel sent for!\n{who} is at {at}, and has been heard asking whether wicker floats.",
        "{who} picks a flower!\nIt was done without leaving the basket, now at {at}.",
        "Angler asks {who} to move!\nAt {at}, the balloon is said to be putting off the perch.",
        "Pond-side seats selling briskly!\n{who} is down to {at}. The front row is advised to bring a mackintosh.",
    ),
    "news.ripe": (
        "Run on haberdasher’s!\nEvery pin in town is sold. In other news, {who} has reached {at}.",
        "{who} creaking!\nAt {at}, the balloon is as tight as a drum. Rivals have taken up needlework.",
        "Astronomer discovers {who}!\nThe object, at a height of {at}, appears to be waving for help.",
        "Hedgehog stolen!\nPolice are anxious to trace it before it reaches {who}, at {at}.",
        "{who} asks the way down!\nThe question, put at {at}, is expected to reach us on Friday.",
        "Rivals wearing enormous hatpins!\nIt is the fashion, they say, and nothing to do with {who} being at {at}.",
        "Moon complains!\n{who}, at {at}, has been looking in at the windows.",
        "Darts team takes to the air!\nIts members merely wish to admire {who}, at {at}, from quite close.",
        "Seams heard to sing!\n{who}’s balloon, at {at}, has reached a high C. The Society is sharpening its pencils, and not to write with.",
    ),
    "news.toppled": (
        "{who} deposed!\nYesterday’s leader is now at {at}. The sculptor has been told to make it a horse instead.",
        "Pride goes before a draught!\n{who} has lost the lead and is at {at}. Rivals were all looking the other way, in unison.",
        "Souvenir mugs recalled!\n{who} leads no longer, being at {at}. They may be exchanged for mugs of somebody else.",
        "{who}’s memoirs shortened!\nThe chapter “How I Won” is withdrawn, the author having drifted to {at}.",
        "Band stops in mid-fanfare!\n{who} has lost the lead, and is at {at}. The trombonist is holding the note in case.",
    ),
    "news.bullseye": (
        "Target struck!\n{who} has blundered on to it, and is now standing very still and trying not to sneeze.",
        "{who} on target; others livid!\nThe sound of gnashing has been mistaken for a threshing machine.",
        "Balloon goes where intended!\n{who} is at 120. Men of science are hurrying to the spot.",
        "{who} on the mark!\nThe aeronaut is being watched through every telescope, and one thing that is not a telescope.",
    ),
    "news.comeback": (
        "{who} returns!\nBack to {at}, to the joy of all, especially those who had divided up the luggage.",
        "Sabotage improves balloon!\n{who} moves {by} the right way. Those responsible are said to be inconsolable.",
        "Search called off!\n{who} has turned up at {at}. The search had not strictly been called on.",
        "Astounding recovery!\n{who} reaches {at} by a manoeuvre to be named as soon as anyone knows what it was.",
    ),
    "news.surge": (
        "Up goes {who}!\nA rise of {by}! The aeronaut’s hat remains at the former height.",
        "{who} leaves mid-sentence!\nUp {by} in a moment. The rest of the anecdote will be told to geese.",
        "Warm regards for {who}!\nSo warm that the balloon has gone up {by}.",
        "{who} now a dot!\nUp {by}. Those who know the dot say it looks cross.",
        "{who} overtakes lark!\nUp {by}. The lark has lodged an objection.",
        "Who left the burner on?\n{who} has risen {by}, and would very much like to know.",
        "Portrait abandoned!\n{who} went up {by} during the sitting. The artist has a fine likeness of two boots.",
    ),
    "news.plunge": (
        "Down comes {who}!\nA drop of {by}! The remark made on the way is unsuitable for a family gazette.",
        "{who} inspects the countryside!\nIt came {by} closer, rather suddenly.",
        "Mysterious hissing!\n{who} sinks by {by}. Rivals suggest a snake.",
        "“All under control!” cries {who}\nThe first word was heard {by} higher than the last.",
    ),
    "news.doctors": (
        "Control Tower helps!\n{who} was managing at {was}, and has been officially corrected to {at}.",
        "“Left a bit,” says Tower\n{who} obeyed, and went from {was} to {at}. The Tower had been talking to a man with a wardrobe.",
        "Tower holding chart upside down!\n{who} is guided from {was} to {at}. A form is available for complaints, at the top of the Tower.",
    ),
    "news.own-goal": (
        "Saboteur found in {who}’s basket!\nIt was {who}, with {card}.",
        "{who} saves rivals the trouble!\nThe aeronaut kept {card}, and has asked us to call it an experiment.",
        "Manual found, unopened!\n{who} used {card} on the wrong balloon, namely the one overhead.",
    ),
    "news.standstill": (
        "{who} stays put!\nStill at {at}, after everything. Has anyone checked that the rope was untied?",
        "Villainy cancels out!\nEverything sent to {who} came to nothing at all. A pigeon has started a nest.",
        "Sensation: no change!\n{who} remains at {at}. See our two engravings, Yesterday and Today.",
        "Tug-of-war a draw!\n{who}, who was the rope, remains at {at}.",
        "{who} marked on map!\nStill at {at}, the balloon has been taken by surveyors for a landmark.",
    ),
    "news.refused": (
        "Ice fails to take!\n{other} sent {who} {card}, but it was too mild down there. Some drizzle is reported.",
        "{who} slightly damp!\nThat is all that came of {card}, carried up so carefully by {other}.",
        "Wrong sort of height!\n{who} was too low for {card}. {other} has been lent a book about weather.",
        "Parcel arrives as puddle!\n{other} sent {card}. {who} has watered a geranium with it.",
        "Thaw foils {other}!\nNothing came of {card}, and {who} had got the skates out specially.",
    ),
    "news.leader": (
        "{who} leads!\nAt {at}, our front-runner has a splendid view of everybody coming.",
        "The nation looks to {who}!\nSo do the other balloonists, and one of them is measuring. The leader is at {at}.",
        "{who} in front, and highly inflammable!\nThe leader, at {at}, has asked rivals to stop sending candles.",
        "Can anything stop {who}?\nOur expert, noting a height of {at} and a bag made of silk, says “almost anything”.",
    ),
    "news.quiet": (
        "Balloons still up!\nOur correspondent, who is paid by the exclamation mark, is beside himself!!",
        "Cloud resembles Mayor!\nIt has since stopped.",
        "Outbreak of good manners!\nThe Committee hopes to have it contained by morning.",
    ),
    "news.none": (
        "Day {turn}, and still they float!\nAfter {turn} days our correspondent can no longer look down.",
    ),
}
