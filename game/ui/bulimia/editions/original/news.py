# ruff: noqa: E501
"""Each story is a headline and, on a second line, its standfirst."""

from game.ui.bulimia.press.printer import Wordings

WORDINGS: Wordings = {
    "news.winner": (
        "{who}: “I owe it all to nobody”\nOur champion thanks the group, without whom it would have been much easier.",
        "It’s {who}!\nThe others are thrilled for her, and have gone to be thrilled in the car park.",
        "{who} wins, is unbearable\nShe out-plotted the lot of them. The speech is expected to finish on Thursday.",
        "At home with the victorious {who}\nThe season’s arch-schemer shows us round her lovely kitchen, with her back to the wall.",
    ),
    "news.sole-survivor": (
        "{who} wins by still being here\n“I shall miss them all,” says the group’s last member, who has not missed yet.",
        "{who} elected everything\nThe new chair, secretary and treasurer says meetings have never run so smoothly.",
    ),
    "news.no-survivor": (
        "Church hall now free on Tuesdays\nThe self-help group has helped itself to the last member. Line dancing starts next week.",
        "Nobody wins\nIt is what each of them would have wanted for all the others.",
    ),
    "news.tie": (
        "Dead heat!\n{who} are level. Asked to share the prize, they laughed until it became frightening.",
        "Nobody is going home\nWith {who} tied, the hall is booked for another week. The caretaker has been told, and has sat down.",
        "“After you.” “No, after you.”\n{who} finish level, and will settle it like adults: next week, behind each other’s backs.",
        "Same dress, same score\n{who} have turned up in first place together. Somebody will have to change.",
        "Engraver walks out\nHe had got as far as “Winner:” when {who} tied. One more week.",
        "Too close to claw\nNothing separates {who} except a trestle table and a volunteer. We go again.",
    ),
    "news.exploded": (
        "KABOOM!\n{who} has gone out with a bang. “It was only wafer thin,” says {other}, from under an umbrella she just happened to have.",
        "{who} leaves meeting in all directions\n{other} offered round the mints, then remembered something she had left behind a wall.",
        "Group loses {who}, deposit\nOne mint, from {other}. The hall committee would like a word about the ceiling.",
        "Who left the mints out?\n{who} has gone off. “Not me,” said {other}, some moments before anyone asked.",
    ),
    "news.wasted_away": (
        "{who} helped to death\nThe final kindness was {card}, from {other}, who is being very brave and already had the hat.",
        "Farewell, {who}\n{other} sent {card} and a wreath. The florist confirms the wreath was ordered first.",
        "Tragedy frees up parking space\n{who} is no more. {other}, who sent {card}, is too upset to talk and has moved her car.",
        "“I only wanted to help,” sobs {other}\nShe sent {card}; {who} is dead. Turn to page 9 for the outfit she sobbed in.",
    ),
    "news.own-exit": (
        "{who} in paperwork blunder\nThe card that put her out, {card}, was one she had failed to palm off. Rivals feel robbed.",
        "Plot backfires on {who}\nShe is out, having been left holding {card}. It had been meant for a friend.",
        "Wrong envelope!\n{who} is out, having addressed {card} to the wrong lady. Her rivals had booked the whole week off.",
    ),
    "news.parting-shot": (
        "{other} takes {who} with her\nHer last act was to send {card}. She never did like going anywhere on her own.",
        "Two funerals, one buffet\n{other} finished {who} with {card}, but did not live to enjoy it. The vicar is doing a rate.",
    ),
    "news.betrayal": (
        "{who} in promise shock\nShe promised {other} peace and sent {card}. “It’s a kind of peace,” she insists.",
        "{other}: “I trusted her”\n{who} swore peace, then sent {card}. Experts are baffled by the first part.",
        "Kiss, kiss, stab\n{who} got {other} on both cheeks and then between the shoulders, with {card}.",
        "“My fingers were crossed”\n{who} explains why her promise to {other} came with {card} in it.",
        "Friendship lasts nearly an hour\n{other} kept the peace. {who} kept {card} for exactly this moment.",
    ),
    "news.double-cross": (
        "Snap!\n{who} and {other} swore peace, and both broke it. Each is appalled at the other.",
        "Made for each other\n{who} crept up to stab {other} in the back and met her coming the other way.",
        "Promise found abandoned in lay-by\n{who} and {other} were seen running from it in opposite directions.",
    ),
    "news.desertion": (
        "{other} left holding the dagger\nShe and {who} were to get {target} together. {who} sent {card} and her apologies.",
        "“I thought we said Wednesday”\n{who} fails to do her half of a plot against {target}. {other} had made sandwiches.",
        "Conspiracy of one\n{other} went for {target} on the count of three. {who} says she is still on two.",
        "{who} “right behind you”, say sources\nAbout four miles behind. {other} took on {target} without her.",
    ),
    "news.no-show": (
        "Plot cancelled for lack of interest\n{who} and {other} each left the other to deal with {target}.",
        "{target} survives worst plot in years\n{who} thought {other} was doing it. {other} thought it would be nice if {who} did.",
    ),
    "news.ambush": (
        "{target} gets the group’s full support\n{who} and {other} took an arm each. She was last seen at {at} lb.",
        "Two women keep a promise\nUnfortunately for {target}, now {at} lb, it was the one {who} made with {other}.",
        "It was a set-up!\n{who} and {other} went to powder their noses and came back with a plan for {target}.",
        "{who} and {other}: our shared hobby\n“It gets us out of the house,” they say. The hobby is {target}.",
        "Surprise party for {target}\nOrganised by {who} and {other}. There was no party.",
    ),
    "news.near-miss": (
        "{who} eats mint; nothing happens\nAt {at} lb she was never going to go off. The others have come out from behind the piano.",
        "Phut!\nThe Mint reached {who} at {at} lb, too soon to go off. Several members had already put their fingers in their ears.",
        "“Why is everyone in a cagoule?”\n{who} enjoys an after-dinner mint at {at} lb, to visible disappointment.",
    ),
    "news.brink": (
        "{who}: friends fear the worst, book caterer\nShe is one bad week from the exit. Two members have asked, separately, who gets the pashmina.",
        "Black is the new black\nWith {who} nearly out, the group has been shopping. Just in case. With the receipts thrown away.",
        "Rivals suddenly nice to {who}\nShe has noticed, and has rightly asked for police protection.",
        "Sympathy card goes round early\n{who} was handed it by mistake, and has corrected the spelling.",
        "{who} finds stickers on her furniture\nThere are several colours. The group says it is for a survey.",
        "Florist takes on staff\nShe will not say who tipped her off about {who}, only that they came in a minibus.",
    ),
    "news.ripe": (
        "Local shop sells out of mints\nPolice see no connection with {who} being one card from the exit.",
        "Hunt for the Mint turns ugly\nWith {who} in range of it, two members have come to blows over the sweet dish.",
        "Hall checks its insurance\nThe group has plans for {who}, and the policy has a whole page on confectionery.",
        "Seats near {who} go unsold\nWord is out that the Mint would now work. The back row is taking bookings.",
        "“Anyone for coffee? And a little something?”\n{who} has been asked eleven times, and it is ten in the morning.",
        "Ear muffs: this season’s must-have\nThe whole group is wearing them, except {who}, who was not told.",
        "{who} hires a handbag inspector\nSo far he has found no Mint, two alibis and a drawing of her house.",
        "Raffle “not rigged”\nFirst prize is one mint. {who} has won it, and does not recall buying a ticket.",
        "Rivals take up confectionery\nThe evening class is full. Every student has asked the tutor if he knows {who}.",
    ),
    "news.toppled": (
        "{who}: my week at the top\n“Everyone was so attentive,” says the former leader, removing the last of the knives.",
        "How the smug have fallen\n{who} led the group, which put them all behind her. They made the most of it.",
        "{who} loses lead, gains friends\nNow that she is no threat, everybody has remembered how much they like her.",
        "Crown slips; was pushed\n{who} is out of first place. We have dusted for prints and run out of dust.",
        "Knives out, and back in the drawer by six\n{who} has lost the lead. The group says it was like that when they got there.",
    ),
    "news.bullseye": (
        "{who} lands on target, becomes one\nThe whole group turned round to look. It was slow, and nobody blinked.",
        "Sabotage in chaos\n{who} has been shoved right on to the target. An inquiry will establish who allowed this.",
        "{who} asks for a seat by the door\nThe cards have left her on the target, and she has seen what the group does to those.",
        "Nobody is cross with {who}\nTheir own cards put her on the target, and they are all quite, quite calm. Somebody has bitten through a teacup.",
    ),
    "news.comeback": (
        "{who} is back!\nShe is in the running again, and would like her casserole dish back from whoever thought she was finished.",
        "Sabotage goes horribly right\n{who} has been shoved back into contention. The group promises that lessons will be learned.",
        "Plotters miss\n{who} is back in the game, in what organisers call an isolated incident.",
        "Written off too soon\n{who} is a threat again. Our tribute, already typeset, is held over.",
    ),
    "news.surge": (
        "“Go on, I made it specially”\n{who} is up {by} lb after a week of relentless hospitality.",
        "{who} besieged by hampers\nUp {by} lb, and every parcel came with a little bow and no return address.",
        "Generosity “out of control”\n{who} goes up {by} lb. She has started hiding from the doorbell.",
        "Who keeps asking {who} to lunch?\nShe is up {by} lb. Until this week nobody had her number.",
        "Casserole convoy blocks ring road\nEvery dish was bound for {who}, and every driver says she was just passing.",
        "{who} wins competition she never entered\nThe prize is a week of deliveries. The judges’ handwriting looks familiar.",
        "Postman asks for danger money\nThe group’s parcels have moved {who} {by} lb up the board, and one of them was ticking.",
    ),
    "news.plunge": (
        "{who} struck by advice\nDown {by} lb. Witnesses say it came from nowhere and did not stop.",
        "With friends like these\n{who} is down {by} lb, and is advertising for some enemies.",
        "{who} “overwhelmed” by support\nShe is down {by} lb and asks well-wishers to wish somebody else.",
        "“We’re only saying it because we love you”\n{who} drops {by} lb under sustained affection.",
    ),
    "news.doctors": (
        "Doctors delighted with themselves\nThey found {who} at {was} lb, left her at {at}, and were on the golf course by two.",
        "{who} seeks second opinion\nThe first one took her from {was} lb to {at} without looking up from its desk.",
        "“Who called the Doctors?”\nThat card moved {who} from {was} lb to {at}. The whole group is studying the ceiling.",
    ),
    "news.own-goal": (
        "{who} cuts out the middlewoman\nWhy wait to be sabotaged? She gave herself {card}.",
        "Saboteur unmasked in mirror\n{who} demanded to know who sent her {card}, and was shown her own handwriting.",
        "“It was tactical”\n{who} on why she kept {card}, and why you wouldn’t understand.",
    ),
    "news.standstill": (
        "{who} unmoved\nA whole week’s plotting, and she is just where she was. She may not have noticed.",
        "Plots collide; nobody hurt\nEverything sent to {who} came to precisely nothing. Ladies, please co-ordinate.",
        "Nothing happens to {who}\nNothing at all. Our exclusive runs to eleven pages, with pictures.",
        "Saboteurs demand a rota\nThey all called on {who} at once, and stuck in the door.",
        "{who} sleeps through own downfall\nThe plots cancelled out at about three. She thought it was the boiler.",
    ),
    "news.refused": (
        "Surprise falls flat\n{other} sent {who} {card}, and nothing came of it. She will not be getting her deposit back.",
        "{other} wastes her best card\nShe played {card} on {who}, and it did nothing. She had already sent out the invitations to gloat.",
        "The gift that didn’t go off\n{other} got {who} {card}. It was a dud, but it’s the thought that counts, and what a thought.",
        "{other} should have read the small print\nShe sent {who} {card}, to no effect whatever, and is writing to Watchdog.",
        "Dirty trick returned unopened\n{other} spent all week on {card}. {who} has used the envelope for a shopping list.",
    ),
    "news.leader": (
        "{who} leads, poor thing\nShe is out in front, where everyone can get a clear shot.",
        "All eyes on {who}\nShe has the lead. The eyes are quite narrow.",
        "{who} left off the phone tree\nShe has the lead, and the others have been ringing each other all night.",
        "Your stars: bad news for {who}\nYou are in first place. Expect gifts, visitors and a sudden change of fortune.",
    ),
    "news.quiet": (
        "Meeting ends with all chairs intact\nMembers apologise, and say it will not happen again.",
        "Smiles all round\nOur photographer has asked not to be sent back.",
        "Is your best friend plotting against you?\nTry our fun quiz! (Yes.)",
    ),
    "news.none": (
        "Week {turn}, and they are still at it\nOur reporter has now filed {turn} times and would like to see her children.",
    ),
}
