# ruff: noqa: E501
"""The bots' own lines. Records hold their numbers: add at the end, and never reorder."""

from game.ui.bulimia.press.printer import Wordings

WORDINGS: Wordings = {
    "loyal.persona": ("The Good Sport", "Thinks the best of everyone. Keeps a promise."),
    "loyal.hello": (
        "What a ripping crowd! I’m sure nobody here would cheat.",
        "I’ve labelled all my ropes, in case anyone needs to find them.",
    ),
    "loyal.leader": (
        "Three cheers for {who}! Hip hip! Hip hip? Must be the wind.",
        "Well flown, {who}! I shall now try to ruin it, if that’s convenient.",
    ),
    "loyal.sender": (
        "I say, {who}, you dropped {card}. On me. I’ve kept it safe.",
        "Steady on, {who}! I’m sure {card} was meant for some other chap.",
    ),
    "loyal.traitor": (
        "But {who} promised. We saluted and everything.",
        "I am very nearly cross with {who}. I have had to sit down in the basket.",
    ),
    "loyal.boast": (
        "Gosh, am I in front? So sorry. Do come past.",
        "All credit to the balloon. I just stand underneath and encourage it.",
    ),
    "loyal.woe": (
        "Not to worry! One sees so much more of the country this way.",
        "Chin up! It has to be, to see where I’m supposed to have got to.",
    ),
    "loyal.haunt": (
        "Down safely! Awfully decent lot, these ducks.",
        "Carry on, all! I’m holding everyone’s coats. They’re a bit wet now.",
    ),
    "loyal.truce": (
        "Pax, old thing? Aeronaut’s honour.",
        "I say, let’s not biff each other today.",
    ),
    "loyal.plot": (
        "Shall we have a go at {target}? I’ll send a note first, of course.",
        "Two against {target} is hardly cricket. Luckily, this is ballooning.",
    ),
    "loyal.yes": (
        "Rather! Shall we have a secret wave?",
        "Count on me! I’ve tied a knot in something to remind myself. Oh dear.",
        "Topping! I’ve never been in cahoots.",
    ),
    "loyal.no": (
        "Fearfully sorry, no. I shall lie awake about it.",
        "Better not. I blush, and it can be seen for miles.",
        "No can do, old thing. Borrow my scarf instead?",
    ),
    "grand.persona": ("The Grandee", "Seldom stoops to a deal, and seldom to breaking one."),
    "grand.hello": (
        "I had understood the sky to be private.",
        "One can see one’s house from here. One can from most places.",
    ),
    "grand.leader": (
        "I gather {who} is ahead. In a bought balloon.",
        "{who} leads. I suppose somebody must go in front and open the gates.",
    ),
    "grand.sender": (
        "{who} has sent {card}. We have not been introduced.",
        "My butler informs me that I have been struck by {card}, from one {who}. I have told him to be hurt.",
    ),
    "grand.traitor": (
        "My family has been betrayed by kings, {who}. This is rather a comedown.",
        "I have had {who} removed from my telescope.",
    ),
    "grand.boast": (
        "I am told I am winning. I had assumed so.",
        "This height has been in the family for generations.",
    ),
    "grand.woe": (
        "I am at the correct height. The ground has been badly placed.",
        "I am not off course. I own this part too.",
    ),
    "grand.haunt": (
        "I have bought the pond. Kindly stop flying over it.",
        "One did not crash. One arrived.",
    ),
    "grand.truce": (
        "I am prepared to overlook you today. You may do likewise, from lower down.",
        "You may have peace. It does not extend to waving.",
    ),
    "grand.plot": (
        "{target} is casting a shadow on my lawn. Take the other side.",
        "I wish {target} moved. You look as though you move things.",
    ),
    "grand.yes": (
        "Very well. You may tell your grandchildren.",
        "Granted. Kindly drift away backwards.",
        "My butler will shake your hand.",
    ),
    "grand.no": (
        "Have you come about the gutters?",
        "How droll. No.",
        "Proposals are received at the rear of the basket.",
    ),
    "sweet.persona": ("The Charmer", "Your dearest friend. Agrees to anything. Count your ropes."),
    "sweet.hello": (
        "My dear, dear friends! What lovely balloons. Is that silk? Does it tear?",
        "Pay no attention to the scissors, my dears. I am opening a fête afterwards.",
    ),
    "sweet.leader": (
        "Dearest {who}, in front! Do come closer, so I can pin a rosette on you.",
        "Nobody is happier for {who} than I. I have checked, and it’s a low bar.",
    ),
    "sweet.sender": (
        "Darling {who}, {card}! And I got you nothing. Yet.",
        "How thoughtful, {who}: {card}! I shall think of you whenever I sharpen anything.",
    ),
    "sweet.traitor": (
        "Deceived by {who}! My dear, who taught you? Was it me?",
        "I forgive {who} utterly. Do sleep soundly, my dear. Do sleep soon.",
    ),
    "sweet.boast": (
        "In front? Silly me! I must have leaned on something.",
        "I could not have done it without my friends, or to anyone nicer.",
    ),
    "sweet.woe": (
        "I am having a heavenly time, my dears. This is my happy shriek.",
        "Nobody is to blame themselves. I shall be doing that for you.",
    ),
    "sweet.haunt": (
        "Do drop in, my dears. Any of you. Any moment.",
        "I am looking after all your ladders, darlings. They burn beautifully.",
    ),
    "sweet.truce": (
        "My dear, I could never harm you. Do look at that view. No, keep looking.",
        "Friends for ever, or until about four?",
    ),
    "sweet.plot": (
        "I simply worship {target}. Shall we worship from both sides?",
        "Poor {target} looks lonely, my dear. Let’s both send a little something.",
    ),
    "sweet.yes": (
        "But of course, my dear! Have I ever lied to you today?",
        "Hand on heart! It’s in one of these pockets.",
        "For you, anything. Which one are you?",
    ),
    "sweet.no": (
        "Oh, you precious thing. No.",
        "Alas, my dear, I am deceiving somebody else today.",
        "No, but so prettily asked! I shall do it for the others, with the voice.",
    ),
    "bitter.persona": (
        "The Logkeeper",
        "Writes everything down. Straight with you until you are in the log.",
    ),
    "bitter.hello": (
        "Log, day one. Wind: westerly. Company: regrettable.",
        "One of you stood on my hat at the ’86 regatta. I have brought the hat.",
    ),
    "bitter.leader": (
        "Log: {who} ahead. Outlook for {who}: unsettled.",
        "Log: {who} seen smiling. Time noted.",
    ),
    "bitter.sender": (
        "Log, six bells: {card}, from {who}. Pencil snapped.",
        "Log: received {card}. Have drawn a picture of {who}. Have crossed it out.",
    ),
    "bitter.traitor": (
        "Log: {who}. Continued in volumes two to five.",
        "Log: trusted {who}. Have put myself in the log.",
    ),
    "bitter.boast": (
        "Log: am in front. Do not care for it.",
        "Log: leading. Felt something. Probably a draught.",
    ),
    "bitter.woe": (
        "Log: position hopeless. Suspects: see list of members.",
        "Log: cannot win. Afternoon now free for revenge.",
    ),
    "bitter.haunt": (
        "Log: down. Log wet. Had a copy made.",
        "Log: duck looked at me. Duck is in the log.",
    ),
    "bitter.truce": (
        "You have the shortest entry in my log. Care to keep it so?",
        "Peace. One day. I shall be watching it.",
    ),
    "bitter.plot": (
        "{target}. Page nine. It is time.",
        "{target} once called my balloon “jolly”. Are you in?",
    ),
    "bitter.yes": (
        "Logged. In ink.",
        "Aye. Cross me and I shall follow you for life, at four knots.",
        "Agreed. Stop waving.",
    ),
    "bitter.no": (
        "No. See appendix C.",
        "No. The asking has been logged.",
        "You borrowed my string. I have measured what came back.",
    ),
    "shrewd.persona": ("The Speculator", "Honours any deal for as long as it pays."),
    "shrewd.hello": (
        "Good morning. I have insured all your balloons. In my favour.",
        "This greeting is available for advertising.",
    ),
    "shrewd.leader": (
        "{who} is a bubble. I speak both financially and literally.",
        "I am selling shares in {who}. Hurry. No, really, hurry.",
    ),
    "shrewd.sender": (
        "To {who}: receiving {card}, two guineas. Being startled, one guinea.",
        "I acknowledge {card}, {who}, and shall repay it at eleven per cent.",
    ),
    "shrewd.traitor": (
        "{who} has defaulted. Shocking. Would {who} care for a directorship?",
        "I have sold {who}’s promise to a collector of fakes.",
    ),
    "shrewd.boast": (
        "I attribute my lead to thrift, industry and owning the judge.",
        "First place. The public may look at me for sixpence.",
    ),
    "shrewd.woe": (
        "Shareholders are reminded that heights may go down as well as up.",
        "This is not a rout. It is expansion into new territories.",
    ),
    "shrewd.haunt": (
        "I have gone into liquidation. Towels, one shilling, to the next one down.",
        "I got out at the bottom. It is not the usual advice.",
    ),
    "shrewd.truce": (
        "Ruining you shows a poor return today. Shall we suspend trading?",
        "One peace treaty, barely used. For you, no charge.",
    ),
    "shrewd.plot": (
        "I am floating a company to sink {target}. Ground floor?",
        "{target}, split two ways. I keep the basket.",
    ),
    "shrewd.yes": (
        "Done. The small print is on that distant sheep.",
        "Sold. No refunds.",
        "A bargain. You’ll find out for whom.",
    ),
    "shrewd.no": (
        "I have had better offers from the weather.",
        "Your credit does not reach this altitude.",
        "Declined. There is a fee for declining.",
    ),
    "dreamy.persona": ("The Poet", "Means every promise, until a nicer cloud goes by."),
    "dreamy.hello": (
        "O Sky! O Air! O vast and vaulted blue! O dear, I think I’ve come without a shoe.",
        "I came up for a rhyme for “altitude”. I gather there is also a contest.",
    ),
    "dreamy.leader": (
        "Hail, {who}, foremost of our airy band! I hope you hit a cowshed when you land.",
        "Shall I compare {who} to a summer’s day? Brief, and followed by rain.",
    ),
    "dreamy.sender": (
        "I wandered lonely as a cloud, until {who} sent {card}.",
        "Lines on Receiving {card} from {who}: “Ow.”",
    ),
    "dreamy.traitor": (
        "False {who}! I shall put you in a sonnet, and it shall not scan.",
        "{who} has broken my heart. I’ve had nine stanzas out of it; do it again.",
    ),
    "dreamy.boast": (
        "They tell me that I lead. I know not how. I had been gazing at a distant cow.",
        "Winning! How ghastly. What shall I write about?",
    ),
    "dreamy.woe": (
        "Alone, adrift, unloved, and off the chart. It’s dreadful flying, but it’s lovely art.",
        "I am not lost. I am a metaphor.",
    ),
    "dreamy.haunt": (
        "I soared, I dreamed, I ran quite out of luck. I now compose this sitting on a duck.",
        "I have begun an epic on my fall. It is longer than the fall. I shall read it up to you.",
    ),
    "dreamy.truce": (
        "Come drift with me, and let our quarrel cease. (The next line ends in either “peace” or “geese”.)",
        "Spare me today, and I shall not read you anything.",
    ),
    "dreamy.plot": (
        "Nothing rhymes with {target}. Nothing I like. It has to stop.",
        "My ode needs a tragedy in the third verse. I thought {target}.",
    ),
    "dreamy.yes": (
        "Yes! I swear it by that cloud. Oh, it’s gone.",
        "My soul says yes. I shall try to let my hands know.",
        "How beautiful. What was it?",
    ),
    "dreamy.no": (
        "The Muse says no, and something about your hat.",
        "Not now. I am having a feeling.",
        "I would, but it doesn’t scan.",
    ),
}
