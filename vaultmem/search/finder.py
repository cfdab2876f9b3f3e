"""Search and recall."""

from itertools import islice

import numpy as np

from vaultmem.errors import MAX_QUERY_CHARS
from vaultmem.language import detect, fold
from vaultmem.language.tokens import query_terms, sentences
from vaultmem.notes.encoding import plain_text
from vaultmem.search.blocks import pack
from vaultmem.search.hits import hits_of
from vaultmem.search.index import Index
from vaultmem.search.keywords import coverage
from vaultmem.search.query import Filters, Hits
from vaultmem.search.ranking import Ranking, rank
from vaultmem.search.suggest import suggestions
from vaultmem.search.table import Flags, Sight
from vaultmem.store.visibility import Viewer

# Recall speaks only if one of the best passages holds this share of the prompt, by weight.
# The more a vault holds, the more a prompt shares with it by chance.
_VAULT_SIZES = (20, 400)
MIN_COVERAGE = (0.22, 0.42)
_PERSONAL_SHARE = 0.5
_JUDGED = 10
# Below this share of the best score, a line is noise.
_MIN_SHARE = 0.25
_LENGTH_COST = 0.2


def _bounded(query: str) -> str:
    """A query never raises, so a huge one is read at its two ends, where a prompt says what it wants."""
    half = MAX_QUERY_CHARS // 2
    return plain_text(query if len(query) <= MAX_QUERY_CHARS else f"{query[:half]}\n{query[-half:]}")


class Finder:
    def __init__(self, index: Index) -> None:
        self.index = index

    def _allowed(self, sight: Sight, filters: Filters) -> Flags:
        table, allowed = self.index.table, sight.visible
        if filters.type or filters.tag or filters.folder:
            folder = self.index.store.relative(filters.folder).strip("./")
            notes = self.index.notes_with(filters.type.lower(), filters.tag.strip("#/"), folder)
            allowed = allowed & np.isin(table["note"], notes)
        if filters.since:
            allowed = allowed & (table["day"] >= filters.since.toordinal())
        if filters.until:
            allowed = allowed & (table["day"] <= filters.until.toordinal())
        return allowed

    def _rank(self, query: str, sight: Sight, allowed: Flags, count: int, by_topic: bool = False) -> Ranking:
        today = self.index.store.settings.now().date()
        return rank(query, self.index, sight, allowed, today, count, by_topic)

    def search(self, query: str, viewer: Viewer, filters: Filters, limit: int) -> Hits:
        def find() -> Hits:
            sight = self.index.table.sight(viewer)
            allowed = self._allowed(sight, filters)
            ranking = self._rank(_bounded(query), sight, allowed, 3 * limit)
            hits = Hits([hit for _, hit in islice(hits_of(self.index, sight, allowed, ranking), limit)])
            if not hits:
                hits.suggestions = suggestions(self.index, allowed, ranking.matches)
            return hits

        return self.index.read(find)

    def _is_answered(self, query: str, ranking: Ranking) -> bool:
        """Whether the best passages cover the prompt, or one sentence of a long prompt."""
        table, positions = self.index.table, ranking.positions[:_JUDGED]
        needed = np.interp(np.log(table.size + 1), np.log(_VAULT_SIZES), MIN_COVERAGE)
        is_personal = any(match.is_speaker for match in ranking.matches) or detect(query).says("own_life", fold(query))
        if is_personal and "?" in fold(query[-3:]):
            # A question about oneself, or someone the vault knows, is one that only memory can answer.
            needed *= _PERSONAL_SHARE
        if coverage(ranking.matches, table, positions).max(initial=0) >= needed:
            return True
        parts = sentences(query)
        for part in parts[:3] + parts[3:][-3:] if len(parts) > 1 else []:
            asked = {term.word for term in query_terms(part)}
            matches = [match for match in ranking.matches if match.term.word in asked]
            if len(matches) > 2 and coverage(matches, table, positions).max(initial=0) >= 2 * needed:
                return True
        return False

    def recall(self, query: str, viewer: Viewer, max_chars: int) -> str:
        def find() -> str:
            sight = self.index.table.sight(viewer)
            allowed = sight.visible & ~sight.corrected
            ranking = self._rank(query, sight, allowed, 0, by_topic=detect(query).says("advice", fold(query)))
            is_relevant = ranking.on_topic.copy()
            if self._is_answered(query, ranking):
                is_relevant |= ranking.scores >= _MIN_SHARE * ranking.scores[0]
            ranking = ranking.only(is_relevant)
            # Two short lines are worth more of the budget than one long one that is a little better.
            cost = _LENGTH_COST * np.log(np.clip(self.index.table.length[ranking.positions], 10, 150))
            ranking = ranking.only(np.argsort(cost - ranking.scores, kind="stable"))
            weights = {form: match.weight for match in ranking.matches for form in match.term.forms}
            return pack((hit for _, hit in hits_of(self.index, sight, allowed, ranking)), weights, max_chars)

        query = _bounded(query)
        return self.index.read(find)
