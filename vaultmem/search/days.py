"""Dates as search terms: the days that a passage names, and those that a query asks about."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

from vaultmem.language import detect, fold, languages
from vaultmem.language.dates import Period, periods
from vaultmem.language.tokens import ALSO, PIECE_WEIGHT, QueryTerm, sentences, words

_NUMERIC = re.compile(
    r"(?<![0-9./-])(?:(\d{4})([-/._]?)(\d\d?)\2(\d\d?)|(\d\d?)([-/.])(\d\d?)\6(\d{4}))(?![0-9]|[./-][0-9])(?:\.md\b)?"
)
_READ_CHARS = 2000
_SHORT_QUERY_CHARS = 30
_MAX_DAYS, _MAX_PERIODS = 7, 3


def _in_numbers(text: str) -> list[Period]:
    """Both readings of 03/04/2026."""
    found = []
    for match in _NUMERIC.finditer(text):
        year, separator, month, day, first, _, second, last = match.groups()
        if year and (year[:2] not in ("19", "20") or (not separator and len(month + day) < 4)):
            continue
        for numbers in [(year, month, day)] if year else [(last, second, first), (last, first, second)]:
            with suppress(ValueError):
                named = date(*map(int, numbers))
                found.append(Period(named, named, *match.span()))
    return found


def day_term(day: date) -> str:
    return f"{ALSO}{day}"


def named_days(text: str, day: date, is_said_then: bool) -> list[str]:
    """A term for each day that the text names. "Tomorrow" names one only if the text was said on `day`."""
    text = text[:_READ_CHARS]
    found, language = _in_numbers(text), detect(text)
    if language.says("tells_time", fold(text)) or any(map(str.isdigit, text)):
        worded = periods(text, day, language)
        if is_said_then and worded:
            # "On Friday" may be the last or the next.
            worded += periods(text, day, language, ahead=True)
        found += [period for period in worded if is_said_then or not period.is_relative]
    return sorted({day_term(period.first) for period in found if period.first == period.last})


def asked_periods(query: str, today: date) -> list[Period]:
    """Those of a week or less. A short query does not tell its language."""
    found = _in_numbers(query)
    tried = [detect(query), *(languages().values() if len(query) < _SHORT_QUERY_CHARS else ())]
    worded = next(filter(None, (periods(query, today, language) for language in tried)), [])
    found += [period for period in worded if not any(each.start <= period.start < each.end for each in found)]
    # Before the last sentence, "yesterday" most often only leads up to the request.
    asking = query.rfind(sentences(query)[-1]) if found else 0
    found = [period for period in found if not period.is_relative or period.start >= asking]
    return [period for period in found if (period.last - period.first).days < _MAX_DAYS][:_MAX_PERIODS]


def with_periods(
    terms: list[QueryTerm], query: str, today: date
) -> tuple[list[QueryTerm], dict[QueryTerm, Period | None]]:
    """The query's words, of which those that spell a date count for little, and a term for each date.

    With each date comes the period whose own passages it finds. "Today" in a longer request finds only what names
    today, or every request with that word would bring back all that was said since morning.
    """
    spelled = {period: " ".join(words(query[period.start : period.end])) for period in asked_periods(query, today)}

    def spells(term: QueryTerm, period: Period) -> bool:
        pieces = spelled[period]
        return set(words(term.word)) <= set(pieces.split()) or (not term.written and term.word in pieces)

    pieces = {term for term in terms if any(spells(term, period) for period in spelled)}
    dates: dict[QueryTerm, Period | None] = {}
    for period in spelled:
        days = (period.first + timedelta(count) for count in range((period.last - period.first).days + 1))
        weight = max((term.weight for term in pieces if spells(term, period)), default=1.0)
        is_now = period.is_relative and period.first <= today <= period.last and len(pieces) < len(terms)
        dates[QueryTerm(period.label, tuple(map(day_term, days)), weight)] = None if is_now else period
    return [replace(term, weight=term.weight * PIECE_WEIGHT) if term in pieces else term for term in terms], dates
