"""Checks a model's answer against its batch. It shows that words were said, not that they were understood."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Any

from vaultmem.errors import VaultError, warn
from vaultmem.judge import Finding, Verdict
from vaultmem.judge.drafts import dated, sourced
from vaultmem.judge.reflection.batch import SECTIONS, Batch, note_kind
from vaultmem.judge.reflection.grounding import plain, share_in, ungrounded
from vaultmem.language import detect
from vaultmem.language.claims import claim_of
from vaultmem.language.kinds import kind_of
from vaultmem.language.sentences import CODE
from vaultmem.language.tokens import content_terms, words
from vaultmem.notes.encoding import one_line, shorten
from vaultmem.privacy import safe
from vaultmem.store.log import Turn, own_words, quoted_words
from vaultmem.store.memory import DERIVED_TYPES, EXPLICIT_IMPORTANCE, JUDGES, TYPES, Memory, new_memory

Item = dict[str, Any]

_OWNERS = ("user", "document")
# What the assistant's words alone may give: anywhere, and within a project.
_WORK_TYPES = ("skill", "lesson", "task")
_PROJECT_TYPES = (*_WORK_TYPES, "fact", "decision", "context", "entity")
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w.-]+\w|https?://\S*\w|(?<![\w.-])[\w-]+(?:\.[\w-]+)+/\S*\w", re.A)
_ERROR_NAME = re.compile(r"\b(?:[A-Z]\w{1,40}(?:Error|Exception)|E[A-Z]{4,14})\b")
_MAX_TEXT_CHARS, _QUOTE_CHARS = 1000, 300
_LEAST_SHARE, _SAME_SHARE = 0.2, 0.6
# A logged turn is dated by its section's heading.
_SECTION = timedelta(minutes=30)
_UNTRUSTED = "this model has not passed the trial, so it may only add"


class RejectionError(Exception):
    """Its message is the reason."""


@dataclass(frozen=True)
class Line:
    note: Memory
    section: str
    text: str
    turns: list[Turn]


@dataclass
class Answer:
    """What passed, and the text and reason of each part that did not."""

    findings: list[Finding] = field(default_factory=list)
    dropped: list[Memory] = field(default_factory=list)
    finished: list[tuple[Memory, list[Turn]]] = field(default_factory=list)
    joined: list[list[Memory]] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    rejected: list[dict[str, str]] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not (self.findings or self.dropped or self.finished or self.joined or self.lines)


def read_answer(text: str) -> tuple[Item, bool]:
    """The answer, and whether it is whole. Of broken JSON, each memory that is complete is read."""
    decoder, memories = json.JSONDecoder(strict=False), []
    for start in re.finditer(r'\{\s*"', text):
        try:
            value = decoder.raw_decode(text, start.start())[0]
        except (ValueError, RecursionError):
            continue
        if "memories" in value or "batch" in value:
            return value, True
        if "type" in value and "evidence" in value:
            memories.append(value)
    batch = re.search(r'"batch"\s*:\s*"(\w+)"', text)
    if not memories and not batch:
        raise VaultError("The answer is not the JSON that `vaultmem reflect --prompt` asks for. Nothing was changed.")
    return {"batch": batch[1] if batch else None, "memories": memories}, False


def _listed(value: object) -> list[Any]:
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


class _Check:
    def __init__(self, batch: Batch, model: str, is_trusted: bool) -> None:
        self.batch, self.model, self.is_trusted = batch, model, is_trusted
        self.answer = Answer()
        self._turns = {turn.id: turn for turn in batch.turns}
        self._memories = {memory.id: memory for memory in batch.memories}
        theirs = [
            turn.text if turn.role == "guest" else quoted_words(turn.text)
            for turn in batch.turns
            if turn.role != "assistant"
        ]
        self._pasted = "\n".join(theirs)
        self._typed = "\n".join(own_words(turn.text) for turn in batch.turns if turn.role in _OWNERS)

    def _quote(self, item: object) -> tuple[Turn, str]:
        if not isinstance(item, dict) or not isinstance(item.get("quote"), str):
            raise RejectionError("each piece of evidence needs a `turn` and a `quote`")
        turn, quote = self._turns.get(str(item.get("turn"))), one_line(item["quote"])
        if not turn:
            raise RejectionError(f"the turn {str(item.get('turn'))[:40]!r} is not in this batch")
        if not re.search(r"\w", quote) or plain(quote) not in plain(turn.text):
            raise RejectionError(f"the quote {shorten(quote, 60)!r} does not stand in {turn.id}")
        if turn.role == "guest":
            raise RejectionError(f"{turn.id} is a guest's")
        is_own = turn.is_commands or plain(quote) in plain(own_words(turn.text))
        is_retold = turn.role == "assistant" and len(quote) > 30 and plain(quote) in plain(self._pasted)
        if not is_own or is_retold:
            raise RejectionError(f"the quote {shorten(quote, 60)!r} is pasted text")
        return turn, quote

    def _evidence(self, item: Item) -> list[tuple[Turn, str]]:
        if not (evidence := [self._quote(each) for each in _listed(item.get("evidence"))]):
            raise RejectionError("it has no evidence")
        return sorted(evidence, key=lambda each: self.batch.turns.index(each[0]))

    def _source(self, turns: list[Turn]) -> str:
        """What the text may draw on: of pasted lines only the name of an error, but all of a command's."""
        said = (turn.text if turn.is_commands else own_words(turn.text) for turn in turns)
        errors = (name for turn in turns for name in _ERROR_NAME.findall(turn.text))
        return "\n".join([*said, *errors, self.batch.audience.project])

    def _is_ordinary(self, word: str) -> bool:
        """One that the assistant writes only in lower case is no name, though it starts a sentence."""
        if not (word.isalpha() and word.istitle()) or claim_of(word).choices:
            return False
        replies = "\n".join(CODE.sub("", turn.text) for turn in self.batch.turns if turn.role == "assistant")
        return f" {word.lower()} " in replies and not re.search(rf"\w {word}\b", replies + self._typed)

    def _text(self, item: Item, turns: list[Turn], replaced: Sequence[Memory] = ()) -> str:
        """It may keep the names and paths of what it replaces, since those were checked or vouched for."""
        text = one_line(item["text"]) if isinstance(item.get("text"), str) else ""
        if not 0 < len(text) <= _MAX_TEXT_CHARS:
            raise RejectionError(f"its text must have from 1 to {_MAX_TEXT_CHARS} characters")
        source = self._source(turns)
        missing = [each for each in ungrounded(text, source) if not self._is_ordinary(each)]
        if missing and replaced:
            unknown = ungrounded(text, "\n".join([source, *(each.text for each in replaced)]))
            missing = [each for each in missing if each in unknown or each[0].isdigit()]
        if missing:
            raise RejectionError(f"no cited turn has {', '.join(map(repr, missing[:5]))}")
        for address in _ADDRESS.findall(text):
            if address in self._pasted and address not in self._typed:
                raise RejectionError(f"{address!r} comes from pasted text")
        share = share_in(text, source)
        if share < _LEAST_SHARE or share_in(text, f"{source}\n{self._pasted}") > 2 * share:
            raise RejectionError("the cited turns have too few of its words")
        return str(safe(text))

    def _known(self, memory_id: object) -> Memory:
        if not isinstance(memory_id, str) or memory_id not in self._memories:
            raise RejectionError(f"{str(memory_id)[:40]!r} is no memory of this batch")
        return self._memories[memory_id]

    def _is_owners(self, text: str, turns: list[Turn], known: str = "") -> bool:
        """Whether the owner says some of it, beyond what was `known`, or answers a reply that does."""
        places = [place for place, turn in enumerate(turns) if turn.role in _OWNERS]
        if not places:
            return False
        if len(places) == len(turns):
            return True
        news = set(content_terms(text)) - set(content_terms(known)) or set(content_terms(text))
        typed = "\n".join(own_words(turns[place].text) for place in places)
        if not news or not news.isdisjoint([*content_terms(typed, detect(text)), *words(typed)]):
            return True
        is_answer = any(turn.role == "assistant" for turn in turns[: places[-1]])
        return is_answer and share_in(text, self._pasted) < _SAME_SHARE

    def _project(self, item: Item, text: str, turns: list[Turn]) -> str:
        """Empty if the memory holds everywhere. Another project is one that the owner names in a cited turn."""
        here = self.batch.audience.project
        named = str(item.get("project", here) or "")
        if not named:
            return "" if self._is_owners(text, turns) else here
        if named.casefold() == here.casefold():
            return here
        typed = "\n".join(own_words(turn.text) for turn in turns if turn.role in _OWNERS)
        other = next((each for each in self.batch.projects if each.casefold() == named.casefold()), "")
        if other and plain(other) in plain(typed):
            return other
        if here:
            raise RejectionError(f"this batch's project is {here!r}, not {named[:40]!r}")
        return ""

    def _kind(self, item: Item, text: str, evidence: list[tuple[Turn, str]]) -> str:
        kind = str(item.get("type") or "fact").lower()
        if kind not in (*TYPES, "identity") or kind in (*DERIVED_TYPES, "experience"):
            raise RejectionError(f"{kind[:40]!r} is no type of memory")
        # A fenced block is material, even in the owner's turn.
        prose = [t for t, quote in evidence if t.role == "assistant" or plain(quote) in plain(CODE.sub("", t.text))]
        if self._is_owners(text, prose):
            return "identity" if kind == "fact" and kind_of(text) == "identity" else kind
        allowed = _PROJECT_TYPES if self.batch.audience.project else _WORK_TYPES
        if kind not in allowed or kind_of(text) in ("identity", "relationship") or re.match(r"(?i)(the )?user\b", text):
            raise RejectionError(f"a {kind} like this needs the owner's own words as evidence")
        return kind

    def _verdict(self, old: Memory, new: Memory, turns: list[Turn]) -> Verdict:
        """For a memory that the answer says is replaced."""
        is_weaker = old.judge_rank < new.judge_rank
        if not self.is_trusted:
            return Verdict.UNSURE
        if {old.id, *old.turns} & set(new.turns):
            return Verdict.SAME if old.judged_by != "person" else Verdict.UNSURE
        is_newer = old.said_at <= turns[-1].time + _SECTION
        is_narrower = old.scope != "project" and new.scope == "project" and not is_weaker
        if old.scope == new.scope == "project" and old.project.casefold() != new.project.casefold():
            return Verdict.BOTH
        needs_owner = old.judged_by == "person" or old.type not in _PROJECT_TYPES
        if not is_newer or is_narrower or (needs_owner and not self._is_owners(new.text, turns, old.text)):
            return Verdict.UNSURE
        return Verdict.REPLACES

    def _rewords(self, old: Memory, new: Memory) -> bool:
        """Whether it says again what a weaker judge kept of the same turn, though the answer does not say so."""
        is_weaker = old.judge_rank < new.judge_rank and self.is_trusted
        return is_weaker and bool(set(old.turns) & set(new.turns)) and share_in(old.statement, new.text) >= _SAME_SHARE

    def memory(self, item: Item) -> None:
        evidence = self._evidence(item)
        turns = list({turn.id: turn for turn, _ in evidence}.values())
        replaced = list(map(self._known, _listed(item.get("replaces"))))
        text = self._text(item, turns, replaced)
        kind, project = self._kind(item, text, evidence), self._project(item, text, turns)
        draft = replace(dated(new_memory(text, kind, turns[-1].time, turns[0].id)), reliability=0.8)
        quotes = [shorten(quote, _QUOTE_CHARS) for _, quote in evidence]
        memory = sourced(draft, turns, "reflection", not project, model=self.model, quote=quotes, speaker="")
        if project and project != self.batch.audience.project:
            memory = replace(memory, scope="project", project=project)
        verdicts = {old.id: Verdict.SAME if self._rewords(old, memory) else Verdict.BOTH for old in self.batch.memories}
        verdicts |= {old.id: self._verdict(old, memory, turns) for old in replaced}
        for old in replaced:
            if verdicts[old.id] == Verdict.UNSURE:
                warn(f"It is not plain that {old.id} is replaced, so both stay for `vaultmem review`.")
            elif verdicts[old.id] == Verdict.REPLACES and old.type == memory.type:
                # A new home or employer is as lasting as the old one was.
                memory = replace(memory, tier=min(memory.tier, old.tier))
        title = one_line(str(item.get("title") or ""))
        source = f"{text}\n{self._source(turns)}"
        is_fair = share_in(title, source) >= 0.5 and not ungrounded(title.lower(), source)
        self.answer.findings.append(Finding(memory, title if is_fair else "", verdicts))

    def _require_trust(self) -> None:
        if not self.is_trusted:
            raise RejectionError(_UNTRUSTED)

    def drop(self, memory_id: object) -> None:
        memory = self._known(memory_id)
        self._require_trust()
        if memory.judge_rank >= JUDGES.index("reflection") or memory.pinned:
            raise RejectionError(f"{memory.id} was judged by {memory.judged_by}, so only newer words replace it")
        if memory.importance >= EXPLICIT_IMPORTANCE:
            raise RejectionError(f"the owner asked for {memory.id} to be kept")
        self.answer.dropped.append(memory)

    def finish(self, item: Item) -> None:
        task = self._known(item.get("id"))
        self._require_trust()
        if not task.is_open_task:
            raise RejectionError(f"{task.id} is no open task")
        self.answer.finished.append((task, [turn for turn, _ in self._evidence(item)]))

    def join(self, ids: object) -> None:
        kept, *others = [self._known(each) for each in _listed(ids) or [None]]
        self._require_trust()
        for other in others:
            if other.judged_by == "person" or other.pinned or other.id == kept.id:
                raise RejectionError(f"{other.id} is a person's, or is the one that stays")
            if other.scope != "project" == kept.scope or ungrounded(other.text, f"{kept.text}\n{kept.project}"):
                raise RejectionError(f"{other.id} says more than {kept.id}")
        self.answer.joined.append([kept, *others])

    def line(self, item: Item) -> None:
        note = next((each for each in self.batch.notes if each.id == item.get("note")), None)
        if not note:
            raise RejectionError(f"{str(item.get('note'))[:40]!r} is no note of this batch")
        sections = SECTIONS[note_kind(note)]
        section = sections[0] if len(sections) == 1 else item.get("section")
        if section not in sections:
            raise RejectionError(f"its section must be one of: {', '.join(sections)}")
        turns = list({turn.id: turn for turn, _ in self._evidence(item)}.values())
        self.answer.lines.append(Line(note, section, self._text(item, turns), turns))

    def each(self, items: object, check: Callable[[Any], None], needs_object: bool = True) -> None:
        for item in _listed(items):
            try:
                if needs_object and not isinstance(item, dict):
                    raise RejectionError("it is not an object")
                check(item)
            except RejectionError as reason:
                text = (item.get("text") or item.get("id") or "") if isinstance(item, dict) else item
                self.answer.rejected.append({"text": str(safe(str(text))), "reason": str(safe(str(reason)))})


def check(batch: Batch, answer: Item, model: str, is_trusted: bool) -> Answer:
    """A model that is not trusted may add, and what it would replace waits for `review`."""
    work = _Check(batch, model, is_trusted)
    work.each(answer.get("memories"), work.memory)
    work.each(answer.get("drop"), work.drop, needs_object=False)
    work.each(answer.get("finish"), work.finish)
    work.each(answer.get("join"), work.join, needs_object=False)
    work.each(answer.get("lines"), work.line)
    return work.answer
