"""The addresses at which a phone might find this machine."""

from ipaddress import ip_address

# Containers, virtual machines and tunnels have addresses too, which no phone can reach.
_UNLIKELY = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "wg", "bridge")


def hosts_for(bound: str) -> list[str]:
    """As written in a link, the likeliest first."""
    if not ip_address(bound).is_unspecified:
        return [f"[{bound}]" if ":" in bound else bound]
    import ifaddr

    found = [
        (_is_unlikely(adapter.nice_name), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not each.ip.startswith(("127.", "169.254."))
    ]
    return [address for *_, address in sorted(found)] or ["127.0.0.1"]


def _is_unlikely(adapter: str) -> bool:
    return adapter.lower().startswith(_UNLIKELY) or "virtual" in adapter.lower()
