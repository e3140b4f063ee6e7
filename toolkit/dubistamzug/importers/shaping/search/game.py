"""Decides how much of a network the search may change, and with which dice it is played."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from dubistamzug.edition.modes import COLOUR_OF, MODES
from dubistamzug.edition.settings import DiceSettings
from dubistamzug.importers.network import Network
from dubistamzug.importers.shaping.lines.rides import Rides
from dubistamzug.importers.shaping.lines.tiers import LinksOf, Scheme, schemes, source_scheme
from dubistamzug.importers.shaping.lines.untangling import Stretch, unbraided
from dubistamzug.importers.shaping.search.descent import best_start, first_plan, search
from dubistamzug.importers.shaping.search.trial import STANDARD_FROM, Task, Trial, try_plan

TIERS_FROM = 12
"""Stations; below `STANDARD_FROM`, only a network of one colour is given more."""
USUAL = DiceSettings()
OTHER_COUNTS = (2, 3, 4, 6)
ODD_DIE = 0.05  # added to a score, so that players keep the dice they know if it is close


def find_game(task: Task, links_of: LinksOf) -> tuple[Trial, DiceSettings]:
    """Changes no more than `task` allows, even if that misses the ranges."""
    source = source_scheme(links_of(task.network), Rides(task.network, task.stations))
    is_small = len(task.stations) < STANDARD_FROM
    is_varied = len(source.modes) > 1 or len(task.stations) < TIERS_FROM
    if not task.may_add_red or (is_small and is_varied) or not source.free:
        return _as_it_is(task, source)
    if not task.may_recolour and "express" in source.modes:
        return _as_it_is(task, source)
    options = _schemes(task, source, links_of)
    if is_small:
        first = next(iter(options))
        task = replace(task, may_close=False, may_drop=False)
        starts = {dice: best_start(replace(task, dice=dice), first) for dice in _dice(first, True)}
        task, options = replace(task, dice=_best_dice(starts)), chain([first], options)
    best = search(task, options)
    if (not best or best.excess) and not is_small and task.may_close and not task.may_drop:
        freer = replace(task, may_drop=True)
        found = filter(None, (best, search(freer, _schemes(task, source, links_of))))
        best = min(found, key=lambda trial: trial.score, default=None)
    if best and best.excess and not is_small and not task.may_close:
        smaller = search(replace(task, wants_full_deck=False), [best.scheme])
        best = smaller if smaller and not smaller.excess else best
    if best and len(best.balance.mode_shares) == len(MODES):
        return best, task.dice
    return _as_it_is(task, source)


def _schemes(task: Task, source: Scheme, links_of: LinksOf) -> Iterable[Scheme]:
    if not task.may_recolour:
        return [source]

    def tidy_links(network: Network) -> list[Stretch]:
        return unbraided(links_of(network), source.rides, network)

    return schemes(task.network, source_scheme(tidy_links(task.network), source.rides), tidy_links)


def _as_it_is(task: Task, source: Scheme) -> tuple[Trial, DiceSettings]:
    """The source's own colours, with the number of dice that suits them best."""
    plan = first_plan(task, source)
    trials = {d: try_plan(replace(task, dice=d), source, plan, True) for d in _dice(source, False)}
    dice = _best_dice(trials)
    trial = trials[dice]
    assert trial, "the network is in one piece, and the dice show each of its colours"
    return trial, dice


def _dice(scheme: Scheme, has_all_colours: bool) -> list[DiceSettings]:
    """Each colour gets as many faces: blank faces would only seem to make trips longer."""
    modes = MODES if has_all_colours else scheme.modes
    faces = tuple(COLOUR_OF[mode] for mode in modes for _ in range(len(USUAL.faces) // len(modes)))
    return [DiceSettings(count, faces) for count in (USUAL.count, *OTHER_COUNTS)]


def _best_dice(trials: dict[DiceSettings, Trial | None]) -> DiceSettings:
    scores = {d: t.score + ODD_DIE * abs(d.count - USUAL.count) for d, t in trials.items() if t}
    return min(scores, key=scores.__getitem__, default=USUAL)
