"""The addresses at which the server listens for guests, and at which a phone might find it."""

from ipaddress import ip_address, ip_network

from decktop.hosts.server.instance import LOOPBACK

_PRIVATE = tuple(map(ip_network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")))
# Containers, virtual machines and tunnels have addresses too, which no phone can reach.
_UNLIKELY = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "wg", "bridge")


def is_private(address: str) -> bool:
    """Says whether an address is loopback, or in a range that is kept for private networks."""
    parsed = ip_address(address)
    return parsed.is_loopback or any(parsed in network for network in _PRIVATE)


def private_addresses() -> list[str]:
    """Lists this machine's private addresses, without loopback, the likeliest first."""
    return list(filter(is_private, _own_addresses()))


def link_addresses(bound: str) -> list[str]:
    """Lists the addresses that reach a socket, as a link writes them, the likeliest first."""
    if not ip_address(bound).is_unspecified:
        return [f"[{bound}]" if ":" in bound else bound]
    return _own_addresses() or [LOOPBACK]


def _own_addresses() -> list[str]:
    import ifaddr

    found = [
        (_is_unlikely(adapter.nice_name), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not each.ip.startswith(("127.", "169.254."))
    ]
    return list(dict.fromkeys(address for *_, address in sorted(found)))


def _is_unlikely(adapter: str) -> bool:
    return adapter.lower().startswith(_UNLIKELY) or "virtual" in adapter.lower()
