"""The part of `apply` that is about other phones: who gets in, and who has the controls."""

from typing import Any

from game.core.errors import require
from game.core.text import name_key
from game.party import commands as c
from game.party.party import HOST, MOST_MEMBERS, Facts, Farewell, Hosting, Member, Party

MOST_DISMISSED = 64
LONGEST_SETTINGS = 200  # in characters


def change_hosting(party: Party, sender: str, command: c.Command, facts: Facts) -> Party:
    hosting = party.hosting
    if isinstance(command, c.Host):
        require(not (hosting or facts.in_play), "it cannot be opened to other phones now")
        staying, displaced = ((), party.members) if command.as_screen else (party.members, ())
        hosting = Hosting(shared_screen=not staying, displaced=displaced)
        return party._replace(members=staying, match_id=None, hosting=hosting)
    require(hosting, "the party has no other phones")
    assert hosting
    match command:
        case c.End():
            return party._replace(members=party.members_on(HOST) or hosting.displaced, hosting=None)
        case c.LetIn(phone, in_place_of):
            return _let_in(party, sender, _knocking(party, phone, facts), in_place_of, facts)
        case c.Refuse(phone):
            return dismissing(party, _knocking(party, phone, facts).phone, Farewell.REMOVED)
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
    return _settle(_with(party, hour=command.hour), command.gone, facts)


def _chooser(party: Party, facts: Facts) -> str | None:
    """The phone whose own settings are everyone's. At a screen they are fixed for each match."""
    assert party.hosting
    if not party.hosting.shared_screen:
        return HOST
    return None if facts.in_play else party.hosting.controller


def namesake(party: Party, facts: Facts, newcomer: Member) -> Member | None:
    """The person of this evening whom a knocking phone may belong to."""
    if member := party.member(newcomer.id):
        return member
    name = name_key(newcomer.name)
    alike = (it for it in _of_this_evening(party, facts) if name_key(it.name) == name)
    return next((it for it in alike if it.id != newcomer.id and not it.invented), None)


def dismissing(party: Party, phone: str, farewell: Farewell) -> Party:
    assert party.hosting
    return _with(party, dismissed=(*party.hosting.dismissed, (phone, farewell))[-MOST_DISMISSED:])


def _of_this_evening(party: Party, facts: Facts) -> list[Member]:
    assert party.hosting
    scored = (Member(it.id, it.name, it.avatar) for it in facts.tonight.scores if it.id)
    return [*party.members, *party.hosting.displaced, *scored]


def _knocking(party: Party, phone: str, facts: Facts) -> Member:
    assert party.hosting
    newcomers = {knock.member.phone: knock.member for knock in facts.knocks}
    answered = party.members_on(phone) or phone in dict(party.hosting.dismissed)
    require(phone in newcomers and not answered, "that phone is not at the door")
    return newcomers[phone]


def _let_in(party: Party, sender: str, newcomer: Member, in_place_of: str, facts: Facts) -> Party:
    if in_place_of:
        person = next((it for it in _of_this_evening(party, facts) if it.id == in_place_of), None)
        require(person, "nobody here has that place")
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
    phones = [it.phone for it in party.members if it.phone != HOST]
    in_touch = [it for it in phones if it not in gone]
    if hosting.controller not in (in_touch or phones):
        heir = in_touch[0] if in_touch and hosting.shared_screen else HOST
        hosting = hosting._replace(controller=heir)
    return party._replace(hosting=hosting)


def _admit_newcomers(party: Party, facts: Facts) -> Party:
    """Let in all who raise no question. After a removal anyone does: it could be a new key."""
    assert party.hosting
    if Farewell.REMOVED not in dict(party.hosting.dismissed).values():
        for knock in facts.knocks:
            if len(party.members) < MOST_MEMBERS and not namesake(party, facts, knock.member):
                party = party.with_member(knock.member)
    return party


def _with(party: Party, **changes: Any) -> Party:
    assert party.hosting
    return party._replace(hosting=party.hosting._replace(**changes))
