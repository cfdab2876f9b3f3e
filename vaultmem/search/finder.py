"""Search and recall."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import islice

import numpy as np

from vaultmem.errors import MAX_QUERY_CHARS, warn
from vaultmem.language import fold
from vaultmem.notes.encoding import plain_text
from vaultmem.notes.files import template_rule
from vaultmem.privacy import on_the_record, safe
from vaultmem.search.explain import explanation, trace
from vaultmem.search.hits import hit_at, hits_of
from vaultmem.search.index import Index
from vaultmem.search.keywords import Match, query_matches
from vaultmem.search.meaning import Meaning
from vaultmem.search.operators import Matcher, parse_query, wanted_words
from vaultmem.search.query import Filters, Hit, Hits, Method
from vaultmem.search.ranking import Ranking, diversified, lessons_first, rank, reranked, with_successors
from vaultmem.search.relevance import relevant
from vaultmem.search.signals import Question
from vaultmem.search.suggest import suggestions
from vaultmem.search.table import Flags, Positions, Sight
from vaultmem.store.visibility import Viewer

LENGTH_COST = 0.45
_EMBEDDED_CHARS = 1000
_LEADING = 60


def _two_ends(query: str, limit: int) -> str:
    """A query never raises, so a huge one is read at its two ends, where a prompt says what it wants."""
    return plain_text(query if len(query) <= limit else f"{query[: limit // 2]}\n{query[-limit // 2 :]}")


def _without_speakers(query: str, matches: list[Match]) -> str:
    """People do not say their own names, so a name would draw the query to those who address them."""
    names = {match.term.word for match in matches if match.is_speaker}
    bare = re.sub(r"(\w+)(?:['’]s)?", lambda found: "" if fold(found[1]) in names else found[0], query)
    return bare if re.search(r"\w", bare) else query


class Finder:
    def __init__(self, index: Index) -> None:
        self.index = index
        self.meaning = Meaning(index)
        # Whether a note is a template, for as long as the table and the settings stay the same.
        self._templates_of: object = None
        self._templates: dict[int, bool] = {}

    def _filters(self, filters: Filters) -> dict[str, Flags]:
        """Which passages pass each filter, by the reason that the others do not."""
        table, passing = self.index.table, {}
        folder = self.index.store.relative(filters.folder).strip("./")
        wanted = {"kind": filters.type.lower(), "tag": filters.tag.strip("#/"), "folder": folder}
        for name, value in wanted.items():
            if value:
                notes = self.index.notes_with(**dict.fromkeys(wanted, "") | {name: value})
                passing[f"other_{name.replace('kind', 'type')}"] = np.isin(table["note"], notes)
        if filters.since:
            passing["too_early"] = table["day"] >= filters.since.toordinal()
        if filters.until:
            passing["too_late"] = table["day"] <= filters.until.toordinal()
        return passing

    def question(self, query: str, sight: Sight, allowed: Flags, method: Method) -> Question:
        index, said = self.index, on_the_record(query)
        query = _two_ends(said, MAX_QUERY_CHARS)
        today = index.store.settings.now().date()
        matches = query_matches(query, today, index.postings, index.table, sight.visible)
        likeness = None
        if method.mode != "keyword" and index.store.models.source("embed"):
            asked = _without_speakers(_two_ends(safe(said, index.store.settings), _EMBEDDED_CHARS), matches)
            likeness = self.meaning.likeness(safe(asked))
        for role in ["embed"] * (method.mode == "semantic") + ["rerank"] * method.deep:
            if not index.store.models.source(role):
                warn(f"No {role} model is in use, so the search goes without. `vaultmem models pull` gets one.")
        uses_words = method.mode != "semantic" or likeness is None
        return Question(query, today, sight, allowed, matches, likeness, uses_words)

    def ranked(self, question: Question, count: int = 0) -> Ranking:
        """An echo of what is forgotten is known only by its text, so just the leading passages are kept, and read."""
        ranking = rank(self.index, question, count)
        if not self.index.forgetting().records:
            return ranking
        living = (place for place, each in enumerate(ranking.positions.tolist()) if not self.index.is_echo(each))
        return ranking.only(np.fromiter(islice(living, max(count, _LEADING)), np.intp))

    def _finish(self, ranking: Ranking, method: Method) -> Ranking:
        ranking = reranked(self.index, ranking) if method.deep else ranking
        return lessons_first(self.index, with_successors(self.index, diversified(self.index, ranking)))

    def _in_templates(self, positions: Positions) -> Flags:
        notes, is_template = self.index.table["note"][positions], template_rule(self.index.store.root)
        if self._templates_of != (self.index.table, is_template):
            self._templates_of, self._templates = (self.index.table, is_template), {}
        if unknown := set(notes.tolist()).difference(self._templates):
            self._templates |= {note: is_template(path) for note, path in self.index.graph.paths(unknown).items()}
        return np.array([self._templates[note] for note in notes.tolist()], bool)

    def without_templates(self, ranking: Ranking) -> Ranking:
        return ranking.only(~self._in_templates(ranking.positions))

    def _templates_last(self, ranking: Ranking) -> Ranking:
        if not (is_template := self._in_templates(ranking.positions)).any():
            return ranking
        return ranking.plus("template", is_template * -(np.ptp(ranking.scores) + np.float32(0.01)))

    def _listed(self, question: Question, shown: list[Hit]) -> Iterator[Hit]:
        """A hit for each further note that passes the filters, the newest first."""
        table, positions = self.index.table, np.flatnonzero(question.allowed)
        paths = {hit.path for hit in shown}
        keys = (positions, -table["day"][positions], self._in_templates(positions))
        for position in positions[np.lexsort(keys)].tolist():
            stored = self.index.stored(position)
            if stored.path not in paths and not self.index.is_echo(position):
                paths.add(stored.path)
                yield hit_at(self.index, question.sight, position, stored, 0)

    def search(self, query: str, viewer: Viewer, filters: Filters, limit: int, method: Method) -> Hits:
        if terms := parse_query(query) if method.syntax == "obsidian" else []:
            query = " ".join(term.value for term in wanted_words(terms))

        def find() -> Hits:
            sight, passing = self.index.sight(viewer), self._filters(filters)
            if terms:
                passing["operators"] = Matcher(self.index, sight.visible).passages(terms)
            allowed = reduce(np.logical_and, passing.values(), sight.visible)
            question = self.question(query, sight, allowed, method if query.strip() else Method("keyword"))
            ranking = self._templates_last(self._finish(self.ranked(question, 3 * limit), method))
            found = list(islice(hits_of(self.index, ranking), limit))
            hits = Hits([replace(h, explanation=explanation(ranking, at)) if method.explain else h for at, h in found])
            if terms or (passing and not query.strip()):
                hits += islice(self._listed(question, hits), limit - len(hits))
            hits.trace = trace(ranking, passing, len(hits)) if method.explain else {}
            if not hits:
                hits.suggestions = suggestions(self.index, question.allowed, question.matches)
            return hits

        return self.index.read(find)

    def around(self, path: str, line: int, viewer: Viewer) -> list[Hit]:
        """The passages of a note near one line."""

        def find() -> list[Hit]:
            sight = self.index.sight(viewer)
            near = self.index.near(self.index.store.relative(path), line)
            positions = [each for each in near if sight.visible[each] and not self.index.is_echo(each)]
            return [hit_at(self.index, sight, each, self.index.stored(each), 0) for each in positions]

        return self.index.read(find)

    def for_budget(self, ranking: Ranking, method: Method) -> Ranking:
        """Two short lines are worth more of a budget than one long one that is a little better."""
        cost = LENGTH_COST * np.log(np.clip(self.index.table.length[ranking.positions], 10, 150) / 10)
        return self._finish(ranking.plus("length", -cost.astype(np.float32)), method)

    def recalled(self, query: str, viewer: Viewer, limit: int) -> list[Hit]:
        """The hits that are relevant enough to say."""

        def find() -> list[Hit]:
            sight, table = self.index.sight(viewer), self.index.table
            allowed = sight.visible & ~sight.corrected & (table["is_withdrawn"] == 0)
            ranking = self.without_templates(self.ranked(self.question(query, sight, allowed, Method())))
            ranking = self.for_budget(ranking.only(relevant(table, ranking)), Method())
            return [hit for _, hit in islice(hits_of(self.index, ranking), limit)]

        return self.index.read(find)
