"""Other tools' markdown: curated lists, hot-memory entries and summaries."""

import re
import textwrap
from collections.abc import Iterator

from vaultmem.importers.batch import ImportBatch
from vaultmem.judge.rules.lessons import Lesson
from vaultmem.language import fold
from vaultmem.language.kinds import is_open_action, kind_of
from vaultmem.language.sentences import sentence_of
from vaultmem.notes.properties import parse_note
from vaultmem.notes.regions import blank_regions

LISTS = re.compile(r"MEMORY\.md|MEMORY_INDEX\.md|TASK_QUEUE\.md|(?:memory-archive|auto)-[\d-]+\.md", re.I)
_ITEM = re.compile(r"\A(?:[-*+]|\d+[.)])\s+")
_MARKS = re.compile(r"(?:\[([ xX])\] )?(?:\[(P[012])\] ?)?(?:\[?(\d{4}-\d\d-\d\d)\]? ?)?(?:([^\s:：]{2,10})(?:：|: ))?")
_PLAIN_CHARS = 300
# The file's own title, a date or a checkpoint.
_FRAME = re.compile(r"memory|mémoire|记忆|checkpoint|检查点|\d{4}-\d\d|\[P[012]\]", re.I)
_HOT_ENTRY = re.compile(
    r"^### \[(\w+)\] (.*)\n((?:(?!### ).*\n)*?)_hotness: .*?imp: (\d+) \| acc: (\d+) \| last: (\S*) \| id: (.*)_$", re.M
)
_HOT_KINDS = {"correction": "lesson", "decision": "decision"}
_LESSON_FIELDS = {"right": "正确理解|正确", "wrong": "Agent错在哪|我错了", "when": "适用场景|下次"}


def _entries(text: str) -> Iterator[tuple[list[str], str]]:
    """Each item with its indented lines, or paragraph, under its headings."""
    headings: dict[int, str] = {}
    lines: list[str] = []
    is_code = False
    for line in [*re.sub(r"(?s)<!--.*?-->", "", text).split("\n"), ""]:
        is_code ^= line.count("```") % 2 == 1
        heading, is_rule = re.match(r"(#+) (.*)", line), re.fullmatch(r"[-*_]{3,}\s*", line)
        if lines and not is_code and (heading or is_rule or not line.strip() or _ITEM.match(line)):
            rest = textwrap.dedent("\n".join(lines[1:]))
            yield (
                list(headings.values()),
                f"{lines[0]}\n{rest}".strip(),
            )
            lines = []
        if heading and not is_code:
            headings = {level: each for level, each in headings.items() if level < len(heading[1])} | {
                len(heading[1]): heading[2]
            }
        elif is_code or (line.strip() and not is_rule):
            lines.append(line)
    if lines:
        yield list(headings.values()), "\n".join(lines)


def _kind_in(label: str) -> str:
    """A label such as "Things not to do" names none: its items mean the opposite without it."""
    said = sentence_of(label)
    kinds = () if said.says("negation") else ("decision", "task", "preference", "lesson")
    return next((kind for kind in kinds if said.says(f"{kind}_heading")), "")


def _kind_under(heading: str, item: str) -> str:
    kind = _kind_in(heading)
    return "" if kind == "task" and not is_open_action(item, heading) else kind


def _is_plain(entry: str) -> bool:
    """A bullet of one line. A paragraph, a table or a list of lists needs its reader."""
    return bool(_ITEM.match(entry)) and "\n" not in entry and len(entry) <= _PLAIN_CHARS and entry[-1] not in ":："


def _subject(headings: list[str]) -> str:
    """The nearest heading that says what its items are about."""
    telling = (each.strip("*:： ") for each in reversed(headings) if not _FRAME.search(each) and not _kind_in(each))
    return next(telling, "")


def read_list(batch: ImportBatch, text: str) -> str:
    """Returns what is no plain case, under its headings."""
    is_archive = "archive" in batch.file.lower()
    rest, last_headings = [], list[str]()
    for headings, whole in _entries(blank_regions(parse_note(text).body)):
        entry = _ITEM.sub("", whole)
        marks = _MARKS.match(entry)
        assert marks
        box, tier, day, label = marks.groups()
        labelled = _kind_in(label or "")
        body = entry[marks.end() if labelled or not label else marks.start(4) :]
        kind = "task" if box else labelled or _kind_under(" ".join(headings[-1:])[:40], body)
        tier = tier or next(iter(re.findall(r"\[(P[012])\]", " ".join(reversed(headings)))), None)
        batch.systems.add(
            "self-evolving" if tier else "memory-hub" if "检查点" in "".join(headings) else "OpenClaw workspace"
        )
        is_status = not kind and _kind_in(" ".join(headings[-1:])[:40]) == "task"
        if not (box or tier or day or labelled or (_is_plain(whole) and not is_status)):
            if headings != last_headings:
                rest += [f"{'#' * level} {heading}" for level, heading in enumerate(headings, 1)]
            rest.append(whole)
            last_headings = headings
        elif re.search(r"\w", body):
            if not (kind or tier) and (subject := _subject(headings)) and fold(subject) not in fold(body):
                body, kind = f"{subject}: {body}", kind_of(body)
            extra = (
                {"state": "done"}
                if box in ("x", "X")
                else {"section": headings[-1] if len(headings) > 1 and not kind else ""}
            )
            time = batch.time(day, *reversed(headings))
            batch.add(body, kind, time, (), extra, tier=tier, status="archived" if is_archive else "active")
    return "\n\n".join(rest)


def read_hot_memory(batch: ImportBatch, text: str) -> str:
    """Returns what is left once the entries and the file's own frame are taken out."""
    sorted_at = batch.time(*re.findall(r"_last sorted: (\S+)_", text)) or batch.modified
    for kind, title, body, importance, accesses, last, own_id in _HOT_ENTRY.findall(text):
        body = re.sub(r"(?m)^sync:\w+\n", "", body).strip()
        patterns = {
            name: re.compile(rf"(?m)^(?:· )?(?:{labels})[：:] ?(.*)\n?") for name, labels in _LESSON_FIELDS.items()
        }
        parts = {name: "".join(pattern.findall(body)[:1]) for name, pattern in patterns.items()}
        entry, lesson = f"{title}\n\n{body}", Lesson(parts["right"], parts["wrong"], parts["when"])
        if lesson.right:
            for pattern in patterns.values():
                body = pattern.sub("", body, 1)
            entry = f"{lesson.text}\n\n{title}\n{body}"
        # `last` is in UTC and has no year.
        year = sorted_at.year - (last[:5] > f"{sorted_at:%m-%d}")
        used = batch.time(f"{year}-{last}:00+00:00")
        batch.add(
            entry,
            _HOT_KINDS.get(kind, "insight"),
            own_id,
            (),
            {"access_count": int(accesses), **lesson.keys},
            importance=int(importance) / 10,
            last_used=used,
        )
        batch.systems.add("dopagent")
    return re.sub(r"(?m)^(?:#.*|---|<!--.*-->|_last sorted.*)$", "", _HOT_ENTRY.sub("", text)).strip()


def read_summary(batch: ImportBatch, text: str) -> bool:
    """All else in these files is the same fixed text."""
    task, said = re.search(r"\*\*任务描述\*\*: (.*)", text), re.search(r"(?s)## 任务摘要\n(.*?)(?:\n## |\Z)", text)
    covered = re.findall(r"(?m)^- m1-\S+: +(.*)", text)
    if task and said:
        batch.add(f"{task[1]}\n\n{said[1]}", "summary", None, (), {"level": "imported task"})
    elif covered:
        batch.add("\n".join(f"- {each}" for each in covered), "summary", None, (), {"level": "imported macro"})
    batch.systems |= {"ClawIntelligentMemory"} if (task and said) or covered else set()
    return bool((task and said) or covered)
