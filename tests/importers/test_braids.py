"""Two red links do not share a track if one red line can serve for both."""

from dubistamzug.importers.network import Network, Service, Stop
from dubistamzug.importers.shaping.lines.rides import Rides
from dubistamzug.importers.shaping.lines.untangling import Stretch, unbraided

STOPS = tuple(Stop((name,), 49.0, 20 + n / 10) for n, name in enumerate("ABC"))
SHORT = Service("short", "rail", (0, 1), mode="express")
LOCAL = Service("local", "rail", (0, 1, 2), mode="local")


def red_ways(*others, is_ruled=False):
    long = Service("long", "rail", (0, 2), mode="express", is_ruled=is_ruled)
    network = Network(STOPS, (SHORT, long, *others))
    links = [Stretch("express", (0, 1), 7, 1, SHORT), Stretch("express", (0, 1, 2), 14, 1, long)]
    return {k.way: k.service.line for k in unbraided(links, Rides(network, range(3)), network)}


def test_the_longer_link_continues_the_shorter():
    assert red_ways(LOCAL) == {(0, 1): "short", (1, 2): "local"}


def test_no_ride_is_invented():
    assert red_ways() == {(0, 1): "short", (0, 1, 2): "long"}


def test_an_authors_express_stays():
    assert red_ways(LOCAL, is_ruled=True) == {(0, 1): "short", (0, 1, 2): "long"}
