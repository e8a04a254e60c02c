"""What can be learnt from all of a relay's traffic, with everything on one guest's phone.

Two tables are played that differ in one secret. Whatever she can read must be the same at both.
"""

from random import Random

import pytest

from game.remote.channel import HEADER_BYTES, NONCE_BYTES
from game.remote.invitation import KEY_BYTES, read_invitation
from game.remote.messages import COMMAND_BLOCK
from game.remote.outbox import BUNDLE, LENGTH_BYTES, TAG_BYTES
from tests.phone.air import Air
from tests.phone.parties import (
    CARDS,
    NAMES,
    about,
    fill_hand,
    give_cards,
    join,
    lobby,
    members_page,
    play_out,
    write,
)
from tests.phone.playing import offer
from tests.remote.sodium import Sodium
from tests.remote.tables import all_give_cards, invitation_of, saved_match

BO, CY, DI = 1, 2, 3  # Bo is the spy


class Swapping(Random):
    """It deals Cy the hand that Di would have had."""

    def sample(self, *arguments):
        deck = super().sample(*arguments)
        deck[12:18], deck[18:24] = deck[18:24], deck[12:18]
        return deck


def six_people(chance=Random):
    air = Air(Sodium())
    host = lobby(air, CARDS)
    host.app.party.services = host.app.services._replace(chance_rng=chance(0))
    guests = [join(air, host.link, name) for name in NAMES[1:6]]
    return air, [host.tap("start").wait(), *guests]


def keys_of(air, phone):
    """Every key that the protocol's own steps can make from what that phone and the relay hold."""
    cipher, visit = air.cipher, phone.app.party.guest.visit
    invitation, private = read_invitation(visit.code), bytes.fromhex(visit.private_key)
    host_topic = invitation.topic(cipher, invitation.host_key)
    senders = {sent[:KEY_BYTES] for topic, sent in air.traffic if topic == host_topic}
    publics = {invitation.host_key, *(key for key in senders if len(key) == KEY_BYTES)}
    secrets = {invitation.secret, *(cipher.agree(private, key) for key in publics)}
    return {
        cipher.derive(
            secret, invitation.secret, b"second-helpings " + way + invitation.host_key + key
        )
        for secret in secrets
        for way in (b"to host", b"to guest")
        for key in publics
    }


def frames_in(message):
    """Every frame that it may hold, whoever it is for."""
    if not message.startswith(BUNDLE) or len(message) < 2:
        return [message, message[KEY_BYTES:]]
    frames, rest = [message[KEY_BYTES:]], message[1:]
    while rest:
        body = TAG_BYTES + LENGTH_BYTES
        end = body + int.from_bytes(rest[TAG_BYTES:body])
        frames.append(rest[body:end])
        rest = rest[end:]
    return frames


def readable(air, phone):
    keys, start = keys_of(air, phone), HEADER_BYTES + NONCE_BYTES
    frames = (it for _, sent in air.traffic for it in frames_in(sent) if len(it) > start + 16)
    opened = (
        air.cipher.decrypt(key, frame[HEADER_BYTES:start], frame[:HEADER_BYTES], frame[start:])
        for frame in frames
        for key in keys
    )
    return list(filter(None, opened))


def known_to(air, phone):
    return readable(air, phone), phone.storage.items, phone.html


def other_hands(variant):
    return six_people(Swapping if variant else Random)


def a_sealed_play(variant):
    air, phones = six_people()
    all_give_cards(phones[CY].tap("give 5") if variant else phones[CY])
    return air, phones


def a_private_offer(variant):
    air, phones = six_people()
    offer(phones[CY], DI, *[BO] * variant).wait()
    phones[DI].tap("show_talk", f"answer {CY} {'accept' if variant else 'refuse'}", "back").wait()
    return air, phones


def an_anonymous_author(variant):
    air, phones = six_people()
    write(phones[DI if variant else CY], "Bo cheats at cards, and everybody knows it.").wait()
    all_give_cards(*phones)
    assert "Bo cheats" in phones[0].tap("skip").wait().text
    return air, phones


SECRETS = [other_hands, a_sealed_play, a_private_offer, an_anonymous_author]


@pytest.mark.parametrize("secret", SECRETS)
def test_a_guest_with_all_the_traffic_cannot_tell_two_tables_apart_by(secret):
    (air, phones), (other_air, others) = secret(0), secret(1)
    assert saved_match(phones[0]).record.moves != saved_match(others[0]).record.moves
    assert known_to(air, phones[BO]) == known_to(other_air, others[BO])
    # The same method, in the hands of one who shares the secret, does tell them apart.
    assert readable(air, phones[CY]) != readable(other_air, others[CY])


def with_a_latecomer(secret, variant):
    air, phones = secret(variant)
    late = join(air, invitation_of(phones[0]), "Gus")
    phones[0].tap(*phones[0].offered("let_in")).wait()
    assert late.app.party.own_part
    return air, phones, late


@pytest.mark.parametrize("secret", SECRETS)
def test_nor_can_a_spectator(secret):
    (air, _, late), (other_air, _, other_late) = (with_a_latecomer(secret, it) for it in (0, 1))
    assert known_to(air, late) == known_to(other_air, other_late)


def a_seat_that_changes_hands(variant):
    """Cy leaves for a bot, and the latecomer takes over and keeps one card or another."""
    air, phones, late = with_a_latecomer(other_hands, 0)
    cy = phones[CY]
    about(members_page(phones[0]), "Cy", "lend_seat", "confirm").tap("back").wait()
    assert not late.offered("take_over")  # it is kept for Cy
    members_page(cy).tap("leave", "confirm").wait(3000)
    late.tap("take_over", "sit_down").wait()
    all_give_cards(late.tap("give 5") if variant else late)
    return air, phones, cy, late


def test_a_phone_learns_nothing_more_of_a_seat_that_has_changed_hands():
    (air, phones, cy, _), (other_air, others, other_cy, _) = map(a_seat_that_changes_hands, (0, 1))
    assert saved_match(phones[0]).record.moves != saved_match(others[0]).record.moves
    assert cy.storage.items == other_cy.storage.items
    assert known_to(air, phones[BO]) == known_to(other_air, others[BO])
    assert not any(socket.page is cy.platform for socket in air.sockets)


def test_nor_can_a_guest_tell_the_writer_once_the_game_is_over():
    (air, phones), (other_air, others) = map(an_anonymous_author, (0, 1))
    for table in (phones, others):
        play_out(table, Random(0))
    assert known_to(air, phones[BO]) == known_to(other_air, others[BO])
    records = [saved_match(phone).record for phone in (*phones, *others)]
    assert all(record == records[0] for record in records)
    assert records[0].moves[2] == ["leak", None, "Bo cheats at cards, and everybody knows it."]


def test_not_even_sizes_and_order_tell_who_wrote_anonymously():
    one, other = (an_anonymous_author(variant)[0].traffic for variant in (0, 1))
    assert [(topic, len(it)) for topic, it in one] == [(topic, len(it)) for topic, it in other]


def test_a_seal_is_the_same_size_with_the_longest_line_as_with_none():
    air, phones = six_people()
    rng = Random(0)
    write(phones[CY], "".join(chr(rng.randrange(0x4E00, 0x9FFF)) for _ in range(160)))
    sizes = set()
    for phone in (phones[BO], phones[CY]):
        fill_hand(phone)
        air.traffic.clear()
        give_cards(phone)
        sizes.add(len(air.traffic[0][1]))
    assert len(sizes) == 1
    assert sizes.pop() < 2 * COMMAND_BLOCK


def test_the_same_message_never_looks_the_same_twice():
    air, phones = six_people()
    air.wait(60_000)  # of heartbeats
    endings = [sent[-16:] for _, sent in air.traffic if len(sent) > 1]
    assert len(set(endings)) == len(endings) > 10 * len(phones)
