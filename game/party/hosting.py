"""The part of `apply` that is about other phones: who gets in, and who has the controls."""

from typing import Any

from game.core.errors import require
from game.core.text import name_key
from game.party import commands as c
from game.party.party import HOST, MOST_MEMBERS, Facts, Farewell, Hosting, Knock, Member, Party

MOST_DISMISSED = 64
LONGEST_SETTINGS = 200  # in characters


def change_hosting(party: Party, sender: str, command: c.Command, facts: Facts) -> Party:
    hosting = party.hosting
    if isinstance(command, c.OpenToPhones):
        require(not (hosting or facts.in_play), "it cannot be opened to other phones now")
        staying, displaced = ((), party.members) if command.as_screen else (party.members, ())
        hosting = Hosting(shared_screen=not staying, displaced=displaced)
        return party._replace(members=staying, match_id=None, hosting=hosting)
    require(hosting, "the party has no other phones")
    assert hosting
    match command:
        case c.LetIn(phone, in_place_of):
            return _let_in(party, sender, _knocking(party, phone, facts), in_place_of, facts)
        case c.Refuse(phone):
            return dismissing(party, _knocking(party, phone, facts).member.phone, Farewell.REMOVED)
        case c.BringHere(member_id):
            member = party.member(member_id)
            require(member and member.phone != HOST, "she is not on another phone")
            assert member
            party = party.with_member(member._replace(phone=HOST))
            return dismissing(party, member.phone, Farewell.MOVED)
        case c.PassControls(phone):
            require(party.members_on(phone) and phone != hosting.controller, "it cannot have them")
            return _with(party, controller=phone)
        case c.Share(settings):
            require(sender == _chooser(party, facts), "another phone chooses the settings")
            require(len(str(settings)) <= LONGEST_SETTINGS, "those are no settings")
            return _with(party, settings=settings)
    assert isinstance(command, c.Settle)
    return _settle(party, command.gone, facts)


def _chooser(party: Party, facts: Facts) -> str | None:
    """The phone whose own settings are everyone's. At a screen they are fixed for each match."""
    assert party.hosting
    if not party.hosting.shared_screen:
        return HOST
    return None if facts.in_play else party.hosting.controller


def namesake(party: Party, knock: Knock) -> Member | None:
    """The person whom a knocking phone may belong to. Someone must say whether it does."""
    assert party.hosting
    name, here = name_key(knock.member.name), (*party.members, *party.hosting.displaced)
    alike = (it for it in here if name_key(it.name) == name and it.id != knock.member.id)
    return party.member(knock.member.id) or next(
        (it for it in alike if not it.invented), knock.known
    )


def without_phones(party: Party) -> Party:
    """The party once it is closed to other phones. Their members leave, and the evening stays."""
    displaced = party.hosting.displaced if party.hosting else ()
    return party._replace(members=party.members_on(HOST) or displaced, hosting=None)


def dismissing(party: Party, phone: str, farewell: Farewell) -> Party:
    assert party.hosting
    return _with(party, dismissed=(*party.hosting.dismissed, (phone, farewell))[-MOST_DISMISSED:])


def _knocking(party: Party, phone: str, facts: Facts) -> Knock:
    assert party.hosting
    knocks = {knock.member.phone: knock for knock in facts.knocks}
    answered = party.members_on(phone) or phone in dict(party.hosting.dismissed)
    require(phone in knocks and not answered, "that phone is not at the door")
    return knocks[phone]


def _let_in(party: Party, sender: str, knock: Knock, in_place_of: str, facts: Facts) -> Party:
    newcomer = knock.member
    if in_place_of:
        person = party.member(in_place_of) or namesake(party, knock)
        require(person and person.id == in_place_of, "nobody here has that place")
        assert person
        in_use = party.member(person.id) and person.phone not in facts.away
        require(sender == HOST or not in_use, "only the host moves a place that is in use")
        party = party if person.phone == HOST else dismissing(party, person.phone, Farewell.MOVED)
        newcomer = person._replace(phone=newcomer.phone, invented=False)
    elif party.member(newcomer.id):  # two phones began from one exported file
        newcomer = newcomer._replace(id=newcomer.phone[:16])
    party = party.with_member(newcomer)
    require(len(party.members) <= MOST_MEMBERS, "the party is full")
    return party


def _settle(party: Party, gone: tuple[str, ...], facts: Facts) -> Party:
    for member in party.members:
        if member.nudges and not facts.is_waiting_for(member.id):
            party = party.with_member(member._replace(nudges=0))
    assert party.hosting
    hosting = party.hosting
    if not facts.in_play:
        party = _admit_newcomers(party, facts)
        if hosting.shared_screen == bool(party.members_on(HOST)):
            hosting = hosting._replace(shared_screen=not hosting.shared_screen, controller=HOST)
    in_touch = [it for it in party.phones if it not in gone]
    if hosting.controller not in (in_touch or party.phones):
        heir = in_touch[0] if in_touch and hosting.shared_screen else HOST
        hosting = hosting._replace(controller=heir)
    return party._replace(hosting=hosting)


def _admit_newcomers(party: Party, facts: Facts) -> Party:
    """Let in all who raise no question. After a removal anyone does: it could be a new key."""
    assert party.hosting
    if Farewell.REMOVED not in dict(party.hosting.dismissed).values():
        for knock in facts.knocks:
            if len(party.members) < MOST_MEMBERS and not namesake(party, knock):
                party = party.with_member(knock.member)
    return party


def _with(party: Party, **changes: Any) -> Party:
    assert party.hosting
    return party._replace(hosting=party.hosting._replace(**changes))
