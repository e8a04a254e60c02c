"""The rules of a party: one pure function, for one phone as for eight."""

from typing import Any

from game.catalog import GAMES, rules_of
from game.core.errors import IllegalMoveError, require
from game.core.record import AVATARS, LEVELS
from game.core.text import name_key
from game.party import commands as c
from game.party.hosting import change_hosting, dismissing
from game.party.line_up import bot_id, line_up, plan_of
from game.party.party import HOST, MOST_MEMBERS, Facts, Farewell, Member, Party
from game.party.plan import Bot, TablePlan
from game.saves.people import tidy_name


def apply(party: Party, sender: str, command: c.Command, facts: Facts) -> Party:
    """The party after a command from that phone. Raises RecordError if it is not allowed.

    What a `MatchCommand` does to a match is up to whoever runs it.
    """
    is_guest = party.members_on(sender) and isinstance(command, c.GuestCommand)
    require(sender == HOST or is_guest, "that phone may not ask for that")
    if isinstance(command, c.Add):
        return _add(party, command.member, command.in_place_of)
    if isinstance(command, c.TakeSeat):
        return _take_seat(party, sender, command, facts)
    if isinstance(command, c.MemberCommand) and (member := party.member(command.member_id)):
        return _change_member(party, sender, member, command, facts)
    require(party.is_controlled_by(sender), "only the phone with the controls may do that")
    if isinstance(command, c.NextGameCommand | c.MemberCommand):
        return _choose(party, command, facts)
    if isinstance(command, c.ResetScore | c.Open | c.Finish | c.Count):
        return _change_evening(party, command, facts)
    return change_hosting(party, sender, command, facts)


def _add(party: Party, member: Member, in_place_of: str = "") -> Party:
    """Add someone at the host's phone. She takes the place of any invented name too."""
    leaving = [it for it in party.members_on(HOST) if it.invented or it.id == in_place_of]
    others = tuple(it for it in party.members if it not in leaving)
    require(member.name and not party.member(member.id), "a member has a name, and comes once")
    require(len(others) < MOST_MEMBERS, "the party is full")
    return party._replace(members=(*others, member))


def _take_seat(party: Party, sender: str, command: c.TakeSeat, facts: Facts) -> Party:
    seat, update = command.seat, facts.update
    member = party.member(command.member.id) or command.member._replace(phone=HOST)
    require(member.phone == sender, "a seat is taken only on one's own phone")
    require(update and not (update.over or update.unwatched), "no seat can be taken now")
    assert facts.playing
    require(seat in range(len(facts.players)) and not facts.players[seat], "it is not a bot's")
    holder = party.member(facts.holders[seat])
    require(holder is None or holder.phone == sender, "a lent seat is kept for its holder")
    held = {number for number, ids in enumerate(facts.playing.people) if member.id in ids}
    require(held <= {seat}, "nobody holds two seats of one game")
    return party if party.member(member.id) else _add(party, member)


def _change_member(party: Party, sender: str, member: Member, command: Any, facts: Facts) -> Party:
    is_own, plays = member.phone == sender, facts.in_play and member.id in facts.players
    others = tuple(it for it in party.members if it is not member)
    match command:
        case c.Remove() if member.phone == HOST:
            require(is_own and not plays, "a player's seat is handed to a bot first")
            return party._replace(members=others)
        case c.Remove():
            require(is_own or party.is_controlled_by(sender), "that takes the controls")
            farewell = Farewell.ENDED if is_own else Farewell.REMOVED
            return dismissing(party._replace(members=others), member.phone, farewell)
        case c.Nudge():
            require(not is_own and facts.is_waiting_for(member.id), "nobody is waiting for her")
            return party.with_member(member._replace(nudges=member.nudges + 1))
        case c.LendSeat():
            require(party.is_controlled_by(sender) and not is_own, "that takes the controls")
            require(plays and facts.update and not facts.update.unwatched, "it cannot be lent now")
            return party
    require((is_own or sender == HOST) and not facts.in_play, "she cannot be changed now")
    if isinstance(command, c.Rename):
        name, taken = tidy_name(command.name), {name_key(it.name) for it in others}
        require(name and name_key(name) not in taken, "a name is her own, and can be seen")
        return party.with_member(member._replace(name=name, invented=False))
    require(command.avatar in AVATARS, "there is no such face")
    former = next(it.avatar for it in line_up(party).places if it.id == member.id)
    for other in (it for it in others if it.avatar == command.avatar):
        require(sender == HOST, "only the host swaps two people's faces")
        party = party.with_member(other._replace(avatar=former))
    return party.with_member(member._replace(avatar=command.avatar))


def _choose(party: Party, command: c.Command, facts: Facts) -> Party:
    if isinstance(command, c.ChooseGame):
        require(command.game in GAMES, "there is no such game")
        return party._replace(game=command.game, match_id=None, order=())
    require(not facts.in_play, "a game is being played")
    plan, lobby = plan_of(party), party._replace(match_id=None)
    bots = {it.id: Bot(it.avatar, it.bot) for it in line_up(party).places if it.bot}
    counts = rules_of(party.game).setup.seat_counts
    match command:
        case c.Start():
            require(party.members or not party.hosting, "nobody has joined")
            return party
        case c.Rematch(match_id):
            require(party.match_id == party.last_finished == match_id, "the party has moved on")
            return _choose(party, c.Start(), facts)
        case c.SetOrder(ids):
            require(sorted(ids) == sorted(it.id for it in line_up(party).seats), "seats changed")
            return lobby._replace(order=ids)
        case c.SetOption(name, value):
            rules_of(party.game).start({name: value}, plan.seats)
            return _with_plan(lobby, plan.with_options({**plan.options, name: value}))
        case c.AddBot():
            require(plan.seats < max(counts), "every seat is taken")
            return _with_plan(lobby, plan.with_bots([*bots.values()], plan.seats + 1))
        case c.Remove(bot) if bot in bots:
            require(plan.seats > min(counts), "it is needed")
            del bots[bot]
            return _with_plan(lobby, plan.with_bots([*bots.values()], plan.seats - 1))
        case c.SetLevel(bot, level) if bot in bots and level in LEVELS:
            bots[bot] = bots[bot]._replace(level=level)
            return _with_plan(lobby, plan.with_bots([*bots.values()], plan.seats))
    raise IllegalMoveError("there is no such member, bot or level")


def _with_plan(party: Party, plan: TablePlan) -> Party:
    return party._replace(choices={**party.choices, party.game: plan.choices})


def _change_evening(party: Party, command: c.Command, facts: Facts) -> Party:
    match command:
        case c.Open(game, match_id, players, began):
            are_members = players is not None and all(map(party.member, players))
            require(are_members or not party.hosting, "its players are not in this party")
            if began:
                members = tuple(it._replace(invented=False) for it in party.members)
                evening = party.evening.at(began)._replace(last_played=began)
                party = party._replace(members=members, evening=evening)
            return party._replace(game=game, match_id=match_id)
        case c.Finish():
            return _finish(party, command, facts)
        case c.Count(game_id, people, now):
            return party._replace(evening=party.evening.with_game(game_id, people, now))
    return party._replace(evening=party.evening._replace(game_ids=()))


def _finish(party: Party, command: c.Finish, facts: Facts) -> Party:
    """Count the match, and line up the same game again with the next seat starting.

    Someone at the host's phone who gave her seat up has gone, unless that would leave nobody there.
    The players of an older game become the party, unless they are all in it.
    """
    assert facts.playing
    assert facts.update
    match_id, players = facts.playing.id, facts.update.players
    everyone = [person for ids in facts.playing.people for person in ids]
    gone = set(everyone).difference(facts.players) & {it.id for it in party.members_on(HOST)}
    if len(gone) < len(party.members_on(HOST)):
        party = party._replace(members=tuple(it for it in party.members if it.id not in gone))
    if not (party.hosting or all(party.member(it.id) for it in command.players)):
        party = party._replace(members=command.players)
    if command.counts and everyone:
        party = party._replace(evening=party.evening.with_game(match_id, everyone, command.now))
    order, bots = tuple[str, ...](), []
    for face, holder, level in zip(players.avatars, facts.holders, players.bots, strict=True):
        order += (holder if party.member(holder) else bot_id(face),)
        bots += [Bot(face, level)] if level and not party.member(holder) else []
    wants_bots = "" in facts.holders or len(party.members) < 2  # a group does without a leaver's
    plan = plan_of(party).with_bots(sorted(bots), len(order) if wants_bots else 0)
    party = _with_plan(party, plan.with_options(command.options))
    return party._replace(order=order[1:] + order[:1], last_finished=match_id)
