"""Reports: counts and memories from one period. Nothing is said that does not link to its notes."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, timedelta

from vaultmem.errors import check_choice
from vaultmem.language import fold
from vaultmem.language.tokens import content_terms, sentences, subjects
from vaultmem.memory.curate import WEAK
from vaultmem.notes.encoding import one_line, shorten
from vaultmem.notes.escape import escape
from vaultmem.notes.names import stem
from vaultmem.notes.properties import new_note
from vaultmem.notes.regions import find_region, set_region
from vaultmem.store.change import Change
from vaultmem.store.links import link, linked_ids
from vaultmem.store.log import Turn, own_words
from vaultmem.store.memory import Memory
from vaultmem.store.turns import log_paths, true_turns
from vaultmem.store.visibility import ANY_PRIVATE_CHAT
from vaultmem.work.signals import signal_path, signals_on

DAYS = {"daily": 1, "weekly": 7, "nightly": 7}
_LISTED = 25
_RECURS = 2


@dataclass(frozen=True)
class Report:
    path: str
    headline: str
    text: str


def _links(memories: list[Memory]) -> str:
    return ", ".join(map(link, memories[:8])) + (f" and {len(memories) - 8} more" if len(memories) > 8 else "")


def _items(lines: list[str]) -> str:
    return "".join(f"- {line}\n" for line in lines[:_LISTED])


def _line(memory: Memory) -> str:
    return f"{escape(shorten(memory.statement, 160), fences=False)} {link(memory)}"


def _themes(memories: list[Memory]) -> dict[str, list[Memory]]:
    by_tag = defaultdict(list)
    for memory in memories:
        for tag in set(memory.tags) - {memory.type}:
            by_tag[tag].append(memory)
    return dict(sorted(by_tag.items(), key=lambda item: (-len(item[1]), item[0])))


class _Period:
    def __init__(self, change: Change, last: date, days: int) -> None:
        self.change, self.days = change, [last - timedelta(back) for back in reversed(range(days))]
        seen = [
            m
            for m in change.memories()
            if ANY_PRIVATE_CHAT.sees_memory(m) and m.status != "forgotten" and not m.is_derived
        ]
        self.known = sorted((memory for memory in seen if memory.since.date() <= last), key=lambda m: (m.since, m.id))
        self.new = [memory for memory in self.known if memory.since.date() >= self.days[0]]
        self.before = [memory for memory in self.known if 0 < (self.days[0] - memory.since.date()).days <= days]
        self.active = [memory for memory in self.known if memory.status == "active"]
        self.repeated = [
            memory
            for memory in self.active
            if memory.type == "lesson"
            and any(str(self.days[0]) <= t[:10] <= str(last) for t in memory.items("recurrences"))
        ]

    def learned(self) -> str:
        slices = "".join(f'    "{kind}" : {count}\n' for kind, count in Counter(m.type for m in self.new).most_common())
        current = sorted((memory for memory in self.new if memory.status != "superseded"), key=lambda m: -m.importance)
        return f"```mermaid\npie title New memories by type\n{slices}```\n\n{_items(list(map(_line, current)))}" * bool(
            self.new
        )

    def themes(self) -> str:
        themes = _themes(self.new).items()
        return _items([f"{escape(tag)} ({len(each)}): {_links(each)}" for tag, each in themes if len(each) >= _RECURS])

    def trends(self) -> str:
        now, earlier = _themes(self.new), _themes(self.before)
        moved = [tag for tag in {**now, **earlier} if abs(len(now.get(tag, [])) - len(earlier.get(tag, []))) >= _RECURS]
        lines = [
            f"{escape(tag)}: {len(earlier.get(tag, []))} in the period before, {len(now.get(tag, []))} now: "
            + _links(now.get(tag) or earlier[tag])
            for tag in (moved if self.before else [])
        ]
        per_day = Counter(memory.since.date() for memory in self.new)
        axis, bars = ", ".join(f'"{day:%m-%d}"' for day in self.days), [per_day[day] for day in self.days]
        chart = f'```mermaid\nxychart-beta\n    title "New memories"\n    x-axis [{axis}]\n    bar {bars}\n```\n\n'
        return chart * (len(self.days) > 1 and bool(self.new)) + _items(lines)

    def mistakes(self) -> str:
        return _items([f"Corrected {len(m.items('recurrences')) + 1} times: {_line(m)}" for m in self.repeated])

    def _questions(self) -> list[Turn]:
        turns = true_turns(
            self.change.store, ANY_PRIVATE_CHAT, log_paths(self.change.store, self.days[0], self.days[-1])
        )
        return [
            turn
            for turn in turns
            if turn.role == "user"
            and turn.text == own_words(turn.text)
            and len(turn.text) < 300
            and fold(turn.text).endswith("?")
        ]

    def blind_spots(self) -> str:
        """Words that questions kept coming back to, and that no memory has."""
        asked: dict[str, dict[str, Turn]] = defaultdict(dict)
        for turn in self._questions():
            for word in subjects(sentences(turn.text)[-1]).values():
                if not all(map(self.change.catalog.with_key, content_terms(word))):
                    asked[word][turn.id] = turn
        spots = sorted(
            (item for item in asked.items() if len(item[1]) > _RECURS), key=lambda item: (-len(item[1]), item[0])
        )
        links = {word: ", ".join(turn.link for turn in list(turns.values())[:5]) for word, turns in spots[:5]}
        return _items([f"“{word}” is in {len(asked[word])} questions and no memory: {links[word]}" for word in links])

    def signals(self) -> str:
        lines = []
        for day in self.days:
            signals = signals_on(self.change, day)
            failed = Counter(f"{each.kind} {escape(each.name)}" for each in signals if not each.ok)
            listed = "".join(f"; {name} failed {count} times" for name, count in failed.most_common(3))
            lines += [f"{len(signals)} signals{listed}: [[{stem(signal_path(self.change, day))}]]"] * bool(signals)
        return _items(lines)

    def quality(self) -> str:
        uses = self.change.store.uses()
        groups = {
            "used": [m for m in self.known if any(time.date() in self.days for time in uses.times.get(m.id, ()))],
            "replaced an older memory": [memory for memory in self.new if memory.get("supersedes")],
            "new, with the words they came from": [memory for memory in self.new if memory.source],
            "new, given directly": [memory for memory in self.new if not memory.source],
        }
        return _items([f"{len(each)} {what}: {_links(each)}" for what, each in groups.items() if each])

    def suggestions(self) -> str:
        ids, last = {memory.id for memory in self.active}, str(self.days[-1])
        groups = {
            "Settle these conflicts with `vaultmem review`": [
                m for m in self.active if ids & {*linked_ids(m, "conflicts_with")}
            ],
            "Confirm or forget these weak memories": [memory for memory in self.active if memory.reliability < WEAK],
            "These tasks are past their date": [m for m in self.active if m.is_open_task and "" < m.get("due") < last],
            "Pin these lessons, since their mistakes came back": [
                memory for memory in self.repeated if not memory.pinned
            ],
        }
        return _items([f"{what}: {_links(each)}" for what, each in groups.items() if each])


def report(change: Change, period: str, last: date) -> Report | None:
    """For the period that ends on `last`. The nightly one is the analysis of a week, without its list."""
    found = _Period(change, last, DAYS[check_choice("period", period, tuple(DAYS))])
    if not found.new and not found.repeated:
        return None
    sections = {
        "Learned": found.learned() if period != "nightly" else "",
        "Recurring themes": found.themes(),
        "Trends": found.trends(),
        "Repeated mistakes": found.mistakes(),
        "Blind spots": found.blind_spots(),
        "Signals": found.signals(),
        "Memory quality": found.quality(),
        "Suggestions": found.suggestions(),
    }
    text = "".join(f"\n### {title}\n\n{body.strip()}\n" for title, body in sections.items() if body) + "\n"
    path = f"{change.settings.resources_folder}/Reports/Reports {last:%Y-%m}.md"
    # Kept out of search: it only repeats memories, and must not outlive one that is forgotten.
    note = change.read(path) or new_note({"type": "report", "date": last.replace(day=1), "vaultmem": False}, "")
    name = f"{period}-{last}"
    if not (region := find_region(note, name)) or not region.is_edited:
        change.write(path, set_region(note, name, f"\n## {period.title()} report, {last}\n{text}"))
    change.subject = f"{period}, {last}"
    counts = f"{len(found.new)} new memories, {len(found.repeated)} repeated mistakes"
    return Report(path, one_line(f"{period.title()} report for {last}: {counts}."), text)
