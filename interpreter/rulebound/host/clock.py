"""How times are recorded: RFC 3339 in UTC, which sorts as text."""

from datetime import UTC, datetime, timedelta


def timestamp(seconds_from_now: float = 0) -> str:
    return written(datetime.now(UTC) + timedelta(seconds=seconds_from_now))


def this_second() -> str:
    """For the files that people read, where milliseconds are noise."""
    return written(datetime.now(UTC), "seconds")


def written(moment: datetime, precision: str = "milliseconds") -> str:
    return moment.isoformat(timespec=precision).replace("+00:00", "Z")
