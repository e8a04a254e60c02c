"""Where phones on this computer's network can find it. It needs the `phones` extra."""

import socket
from ipaddress import IPv4Address

import psutil


def network_address() -> str | None:
    """This computer's IPv4 address, if it has one.

    A home network's is preferred, then an office's, and last a container's or a tunnel's.
    """
    states = psutil.net_if_stats()
    addresses = [
        IPv4Address(it.address)
        for name, found in psutil.net_if_addrs().items()
        for it in found
        if it.family == socket.AF_INET and name in states and states[name].isup
    ]
    usable = [str(it) for it in addresses if not it.is_loopback]
    return max(
        usable, key=lambda it: (it.startswith("192.168."), it.startswith("10.")), default=None
    )
