"""What is relevant enough for `recall` to say. Ranks cannot tell: something always comes first."""

import numpy as np

from vaultmem.language import fold
from vaultmem.language.tokens import query_terms, sentences
from vaultmem.search.keywords import coverage
from vaultmem.search.ranking import Ranking
from vaultmem.search.table import ACTIVE, Flags, Table

# The share of a prompt, by weight, that one of the best passages must hold; or its likeness to the prompt.
# The more a vault holds, the more a prompt shares with it by chance.
VAULT_SIZES = (20, 400)
MIN_COVERAGE = (0.22, 0.42)
MIN_LIKENESS = (0.5, 0.65)
# A taste or an allergy bears on a request that is only about the same things.
STANDING_LIKENESS = (0.28, 0.48)
TOPIC_LIKENESS = (0.08, 0.2)
# Words shared with a text that the model finds unrelated are likely chance, and count for less.
UNRELATED_LIKENESS, _UNRELATED_SHARE = 0.2, 0.6
_PERSONAL_SHARE = 0.5
_PERSONAL_LIKENESS = 0.7
_JUDGED = 10
# A long text holds many of a prompt's words by chance.
_FAIR_LENGTH = 60
# Below this share of the best score, a line is noise.
_MIN_SHARE = 0.05


def _for_size(size: int, limits: tuple[float, float]) -> float:
    return float(np.interp(np.log(size + 1), np.log(VAULT_SIZES), limits))


def is_answered(table: Table, ranking: Ranking) -> bool:
    """Whether the best passages cover the prompt, or one sentence of a long prompt."""
    question, positions = ranking.question, ranking.positions[:_JUDGED]
    needed, alike = _for_size(table.size, MIN_COVERAGE), _for_size(table.size, MIN_LIKENESS)
    before = np.where(table["starts_section"][positions], positions, positions - 1)
    fairness = np.minimum(_FAIR_LENGTH / np.maximum(table.length[positions], table.length[before]), 1) ** 0.4
    is_personal = any(match.is_speaker for match in question.matches) or question.says("own_life")
    if question.says("asks_assistant") or (is_personal and "?" in fold(question.text[-3:])):
        # A question about oneself, or someone the vault knows, is one that only memory can answer.
        needed, alike, fairness = needed * _PERSONAL_SHARE, alike * _PERSONAL_LIKENESS, np.sqrt(fairness)
    if question.likeness is not None:
        if (question.likeness[positions] >= alike).any():
            return True
        fairness = np.where(question.likeness[positions] < UNRELATED_LIKENESS, fairness * _UNRELATED_SHARE, fairness)
    if (coverage(question.matches, table, positions) * fairness).max(initial=0) >= needed:
        return True
    parts = sentences(question.text)
    for part in parts[:3] + parts[3:][-3:] if len(parts) > 1 else []:
        asked = {term.word for term in query_terms(part)}
        matches = [match for match in question.matches if match.term.word in asked]
        if len(matches) > 2 and (coverage(matches, table, positions) * fairness).max(initial=0) >= 2 * needed:
            return True
    return False


def is_alike(table: Table, ranking: Ranking) -> Flags:
    """Those that the embedding model finds near the prompt."""
    if (likeness := ranking.question.likeness) is None:
        return np.zeros(len(ranking.positions), bool)
    flags: Flags = likeness[ranking.positions] >= _for_size(table.size, MIN_LIKENESS)
    return flags


def is_unrelated(ranking: Ranking, position: int) -> bool:
    """Whether the embedding model finds nothing in common between a passage and the prompt."""
    likeness = ranking.question.likeness
    return likeness is not None and bool(likeness[position] < UNRELATED_LIKENESS)


def is_standing_for(table: Table, ranking: Ranking) -> Flags:
    """The tastes, allergies and lessons that bear on a request which need share no word with them."""
    question, positions = ranking.question, ranking.positions
    flags: Flags = ranking.shares["topic"] > 0
    if question.likeness is not None:
        is_standing = (table["is_standing"][positions] != 0) & (table["status"][positions] == ACTIVE)
        # A shared topic word is not enough if the model finds nothing else in common.
        flags &= ~(is_standing & (question.likeness[positions] < _for_size(table.size, TOPIC_LIKENESS)))
        limits = STANDING_LIKENESS if question.asks_advice else MIN_LIKENESS
        flags |= is_standing & (question.likeness[positions] >= _for_size(table.size, limits))
    return flags


def relevant(table: Table, ranking: Ranking) -> Flags:
    flags = is_standing_for(table, ranking)
    if is_answered(table, ranking):
        flags |= ranking.scores >= _MIN_SHARE * ranking.scores[0]
    return flags
