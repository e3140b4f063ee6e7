"""Works out how often each trip runs, so that a rare diversion counts for little.

All trips are counted over the same real dates: the weeks in which the timetables are fullest.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from dubistamzug.importers.gtfs.feed import Feed
from dubistamzug.importers.network import Floats

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
ADDED = 1
# Days are numbered from a Monday, up to a year that pandas can still count to.
FIRST_DAY, LAST_DAY = np.datetime64("1990-01-01"), np.datetime64("2196-12-31")
EVER = range((LAST_DAY - FIRST_DAY).astype(int) + 1)
MOST_WEEKS = 8
FULL = 0.9  # of the fullest week's trips
IN_FORCE = 0.5  # of a feed's fullest week, for it to be counted on the common dates
OUT_OF_SEASON = 0.02
"""Runs a day of a trip that runs on other dates only: rare, yet enough for the only way in."""


class Calendar:
    """`trips` is the feed's trips.txt. A trip that the calendar does not know runs daily."""

    def __init__(self, feed: Feed, trips: Any) -> None:
        self.trips = trips
        self._departures = trips.trip_id.map(_departures(feed)).astype(float).fillna(1)
        weekly = feed.table("calendar.txt", ("service_id", "start_date", "end_date"), WEEKDAYS)
        self._weekly = weekly.service_id.to_numpy()
        self._start = _days(feed, "calendar.txt", weekly.start_date)
        self._end = np.maximum(_days(feed, "calendar.txt", weekly.end_date) + 1, self._start)
        self._weekdays = (weekly[list(WEEKDAYS)] == "1").to_numpy(bool)
        self._changes = self._real_changes(feed)

    @property
    def has_dates(self) -> bool:
        return bool(len(self._weekly) or len(self._changes))

    def trips_a_week(self) -> Floats:
        """For the week from each day on, as a share of the fullest week's."""
        trips = self._departures.groupby(self.trips.service_id).sum()
        weights = trips.reindex(self._weekly).fillna(0).to_numpy()[:, None] * self._weekdays
        steps = np.zeros((len(EVER) + 1, 7))
        np.add.at(steps, self._start, weights)
        np.add.at(steps, self._end, -weights)
        daily = steps.cumsum(axis=0)[EVER, np.arange(len(EVER)) % 7]
        changed = self._changes.change * self._changes.service_id.map(trips).astype(float).fillna(0)
        np.add.at(daily, self._changes.day.to_numpy(int), changed.to_numpy(float))
        weeks = np.convolve(daily, np.ones(7), "valid")
        return np.asarray((weeks / (weeks.max() or 1)).round(6))

    def runs_per_day(self, window: range) -> Floats:
        """For each trip; 0 for one that never runs at all."""
        share, ever = (
            self.trips.service_id.map(self._days_run(days) / len(days)).astype(float).fillna(1)
            for days in (window, EVER)
        )
        share = share.where(share > 0, OUT_OF_SEASON * (ever > 0))
        return np.asarray(share * self._departures)

    def _days_run(self, window: range) -> Any:
        start, end = (np.clip(day, window.start, window.stop) for day in (self._start, self._end))
        weekday = np.arange(7)
        count = (end[:, None] - weekday + 6) // 7 - (start[:, None] - weekday + 6) // 7
        changes = self._changes.change * self._changes.day.between(window[0], window[-1])
        days = np.concatenate([(count * self._weekdays).sum(axis=1), changes])
        services = np.concatenate([self._weekly, self._changes.service_id])
        return pd.Series(days, services, dtype=float).groupby(level=0).sum()

    def _real_changes(self, feed: Feed) -> Any:
        """calendar_dates.txt as +1 or -1 a day, and 0 where it only repeats calendar.txt."""
        name = "calendar_dates.txt"
        table = feed.table(name, ("service_id", "date", "exception_type"))
        table = table.drop_duplicates(["service_id", "date"])
        is_added = (feed.numbers(name, table.exception_type, (1, 2)) == ADDED).to_numpy()
        changes = pd.DataFrame({"service_id": table.service_id.to_numpy(object)})
        changes["day"] = _days(feed, name, table.date)
        weekly = pd.DataFrame({"service_id": self._weekly.astype(object)})
        both = changes.reset_index(names="change").merge(weekly.reset_index(names="row"))
        change, day, row = (both[column].to_numpy(int) for column in ("change", "day", "row"))
        runs = (self._start[row] <= day) & (day < self._end[row]) & self._weekdays[row, day % 7]
        is_regular = np.bincount(change, runs, len(changes)) > 0
        return changes.assign(change=is_added.astype(int) - is_regular)


def windows(calendars: Sequence[Calendar]) -> list[range]:
    """The days over which each feed is counted: the same for all that are in force together."""
    weeks = [calendar.trips_a_week() for calendar in calendars]
    common = _fullest(np.sum(weeks, axis=0)) if weeks else EVER
    is_in_force = (own[common.start : common.stop - 6].mean() >= IN_FORCE for own in weeks)
    return [
        common if shares or not own.any() else _fullest(own)
        for own, shares in zip(weeks, is_in_force, strict=True)
    ]


def as_dates(window: range) -> str:
    return f"{FIRST_DAY + window[0]} to {FIRST_DAY + window[-1]}"


def _fullest(weeks: Floats) -> range:
    first = last = int(weeks.argmax())
    is_full, most = weeks >= FULL * weeks[first], 7 * (MOST_WEEKS - 1)
    while last - first < most and last + 1 < len(weeks) and is_full[last + 1]:
        last += 1
    while last - first < most and first > 0 and is_full[first - 1]:
        first -= 1
    return range(first, last + 7)


def _days(feed: Feed, name: str, cells: Any) -> Any:
    """Feeds that never expire begin or end in years that pandas cannot count to."""
    codes, distinct = pd.factorize(cells)
    texts = pd.Series(distinct, dtype=str).str.replace("-", "")
    texts = texts.str.replace(r"^(2[2-9]|[3-9]\d)\d{6}$", "21961231", regex=True)
    texts = texts.str.replace(r"^(0\d|1[0-8])\d{6}$", "19900101", regex=True)
    dates = pd.to_datetime(texts, format="%Y%m%d", errors="coerce").to_numpy()[codes]
    feed.refuse(name, cells[np.isnat(dates)], "Write a date as in 20250131.")
    return (dates.astype("datetime64[D]") - FIRST_DAY).astype(int).clip(EVER[0], EVER[-1])


def _departures(feed: Feed) -> Any:
    name = "frequencies.txt"
    table = feed.table(name, ("trip_id", "start_time", "end_time", "headway_secs"))
    seconds = []
    for cells in (table.start_time, table.end_time):
        parts = cells.astype(str).str.extract(r"^([0-9]{1,3}):([0-9]{2})").astype(float)
        feed.refuse(name, cells[parts[0].isna()], "Write a time as in 06:30:00.")
        seconds.append(parts[0] * 3600 + parts[1] * 60)
    headway = feed.numbers(name, table.headway_secs, (1, 1e6))
    return np.ceil((seconds[1] - seconds[0]) / headway).clip(lower=1).groupby(table.trip_id).sum()
