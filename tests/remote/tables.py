"""What the tests of a party of several phones look at, and forge."""

from game import read_record, replay
from game.remote.channel import Channel
from game.remote.invitation import read_invitation
from game.remote.messages import Hello, pack_hello
from tests.phone.parties import CARDS, give_cards, party


def saved_match(phone):
    (text,) = (text for key, text in phone.storage.items.items() if ":game:" in key)
    return replay(read_record(text))


def saved_records(phone):
    """By id."""
    records = (read_record(text) for key, text in phone.storage.items.items() if ":game:" in key)
    return {record.id: record for record in records}


def invitation_of(host):
    """The link, with no tap."""
    return host.loop.navigator.party_screens.invite.link


def at_cards(air, guests=2, **options):
    return party(air, CARDS, guests, **options)


def all_give_cards(*phones):
    for phone in phones:
        give_cards(phone).wait()


def cards_of(phone):
    return phone.html.split('class="cards"')[1].partition('class="thumbs"')[0]


def send(air, topic, payload):
    air.deliver(air.relays[0], topic, payload)


class Cheat:
    """A guest who has put the app aside, and seals anything at all with that phone's key."""

    def __init__(self, air, phone):
        self.guest = guest = phone.app.party.guest
        self.air, self.name, invitation = air, guest.visit.name, read_invitation(guest.visit.code)
        self.topic = invitation.topic(air.cipher, invitation.host_key)
        private = bytes.fromhex(guest.visit.private_key)
        self.channel = Channel(air.cipher, invitation, private, guest.key)
        self.channel.begin(guest.visit.epoch, air.now)
        phone.sleep(warned=False)

    def say(self, packed):
        send(self.air, self.topic, self.guest.key + self.channel.seal(packed))

    def hello(self, *moves):
        return Hello(self.name, self.guest.visit.person, 0, 2**63, 0, moves)

    def move(self, *moves):
        self.say(pack_hello(self.hello(*moves)))
        self.air.wait()
