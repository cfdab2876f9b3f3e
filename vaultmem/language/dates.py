"""Time expressions, resolved against the moment they were said."""

import calendar
import re
from dataclasses import dataclass
from datetime import date, timedelta

from vaultmem.language import Language, detect, fold, languages

_ISO = re.compile(r"(?<![\d-])(\d{4})-(\d\d)(?:-(\d\d))?(?![\d-])")


@dataclass(frozen=True)
class Period:
    """The days that a phrase means. `start` and `end` are its place in the text."""

    first: date
    last: date
    start: int = 0
    end: int = 0
    is_relative: bool = False
    # As in "since June": it has begun, whatever the rest of the sentence looks forward to.
    is_since: bool = False

    @property
    def label(self) -> str:
        days = (self.last - self.first).days
        if days >= 364:
            return str(self.first.year)
        if days >= 27 and self.first.day == 1:
            return self.first.isoformat()[:7]
        return f"{self.first} – {self.last}" if days else self.first.isoformat()


def fold_in_place(text: str) -> str:
    """Like `fold`, but each character keeps its position."""
    return text.lower() if text.isascii() else "".join((fold(char) or " ")[0] for char in text)


def _month(year: int, month: int) -> tuple[date, date]:
    year, month = year + (month - 1) // 12, (month - 1) % 12 + 1
    return date(year, month, 1), date(year, month, calendar.monthrange(year, month)[1])


def _shift(today: date, unit: str, count: int) -> tuple[date, date]:
    monday = today - timedelta(today.weekday())
    if unit == "day":
        return (today + timedelta(count),) * 2
    if unit in ("week", "weekend"):
        return monday + timedelta(7 * count + 5 * (unit == "weekend")), monday + timedelta(7 * count + 6)
    if unit == "month":
        return _month(today.year, today.month + count)
    return date(today.year + count, 1, 1), date(today.year + count, 12, 31)


def _index(language: Language, name: str, word: str) -> int:
    """The position of a word in one of the language's lists."""
    if word.isdigit():
        return int(word) - 1
    entries = language.data["lists"][name].split()
    return next(n for n, entry in enumerate(entries) if language.compile(entry.replace("~", " ")).fullmatch(word))


def _resolve(
    language: Language, rule: dict[str, str], parts: dict[str, str], today: date, ahead: bool
) -> tuple[date, date]:
    step = int(rule.get("step", 0))
    if "weekday" in parts:
        gap = _index(language, "weekday", parts["weekday"]) - today.weekday()
        if "unit" in rule:
            gap += 7 * step
        elif step:
            gap = (gap % 7 or 7) if step > 0 else -(-gap % 7 or 7)
        else:
            gap = gap % 7 if ahead else -(-gap % 7)
        return _shift(today, "day", gap)
    if "month" in parts:
        month = _index(language, "month", parts["month"]) + 1
        day = int(parts.get("day", 0))
        year = today.year + step
        if "year" in parts:
            year = int(parts["year"])
        elif "unit" not in rule:
            here = (month, day or today.day), (today.month, today.day)
            forward = step > 0 or (ahead and not step)
            passed = here[0] < here[1] or (step > 0 and here[0] == here[1])
            coming = here[0] > here[1] or (step < 0 and here[0] == here[1])
            year = today.year + (passed if forward else -coming)
        date(year, month, 1)
        return (date(year, month, day),) * 2 if day else _month(year, month)
    if "year" in parts:
        return _shift(date(int(parts["year"]), 1, 1), "year", 0)
    count = _index(language, "count", parts["count"]) + 1 if "count" in parts else 1
    unit = rule.get("unit") or ("day", "week", "month", "year")[_index(language, "unit", parts["unit"])]
    if unit == "week" and "count" in parts:
        return _shift(today, "day", 7 * step * count)
    return _shift(today, unit, step * count)


def periods(text: str, today: date, language: Language | None = None, ahead: bool = False) -> list[Period]:
    """Every time expression in `text`. With `ahead`, a bare "on Friday" means the coming one."""
    language = language or detect(text)
    folded = fold_in_place(text)
    found: list[Period] = []
    for match in _ISO.finditer(folded):
        try:
            day = date(int(match[1]), int(match[2]), int(match[3] or 1))
            found.append(Period(*((day, day) if match[3] else _month(day.year, day.month)), *match.span()))
        except ValueError:
            continue
    edge = r"\b" if language.spaced else ""
    for rule in language.data["dates"]:
        for match in language.compile(f"{edge}(?:{rule['match']}){edge}").finditer(folded):
            if any(match.start() < period.end and period.start < match.end() for period in found[-200:]):
                continue
            parts = {name: word for name, word in match.groupdict().items() if word}
            before = max(match.start() - 12, 0)
            sinces = language.cue("since").finditer(folded, before, match.end())
            is_since = any(each.end() >= match.start() for each in sinces)
            try:
                first, last = _resolve(language, rule, parts, today, ahead and not is_since)
            except (ValueError, OverflowError):
                continue
            is_habit = language.says("habit", folded[before : match.end()])
            if not is_habit:
                found.append(Period(first, last, *match.span(), is_relative="year" not in parts, is_since=is_since))
    return sorted(found, key=lambda period: period.start)


def with_dates(text: str, found: list[Period]) -> str:
    """Add the date after each relative expression: "tomorrow (2026-03-06)"."""
    for period in reversed(found):
        if period.is_relative:
            text = f"{text[: period.end]} ({period.label}){text[period.end :]}"
    return text


def without_dates(text: str) -> str:
    """The words as they were said, before `with_dates`."""
    return re.sub(r" \(\d{4}(?:-\d\d){0,2}(?: – [\d-]{10})?\)", "", text)


def date_words(day: date) -> str:
    """A date as words to search by, in every language."""
    months = (language.words("month_names")[day.month - 1] for language in languages().values() if language.spaced)
    return f"{day.year} {' '.join(months)}"
