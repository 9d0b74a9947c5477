"""How close to this computer an address is. A pack may lead outwards, but never inwards."""

from enum import IntEnum
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

_ENDS_IN_IPV4 = (IPv6Network("::ffff:0:0/96"), IPv6Network("64:ff9b::/96"))


class Reach(IntEnum):
    PUBLIC = 0
    PRIVATE = 1
    LOCAL = 2
    """This computer, or its own link, where a cloud machine's settings are served."""


def reach_of(text: str) -> Reach:
    address = _unwrapped(ip_address(text))
    if address.is_loopback or address.is_unspecified or address.is_link_local:
        return Reach.LOCAL
    is_site_local = isinstance(address, IPv6Address) and address.is_site_local
    if not address.is_global or address.is_multicast or address.is_reserved or is_site_local:
        return Reach.PRIVATE
    return Reach.PUBLIC


def is_loopback(text: str) -> bool:
    return ip_address(text).is_loopback


def _unwrapped(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    """Gives the IPv4 address that an IPv6 one carries, if any, since it leads there."""
    if isinstance(address, IPv4Address):
        return address
    if any(address in network for network in _ENDS_IN_IPV4):
        return IPv4Address(address.packed[-4:])
    return address.sixtofour or address
