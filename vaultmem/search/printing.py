"""Hits as `vaultmem search` prints them. The resident process does so too, for a command that starts faster."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote

from vaultmem.language.tokens import query_terms
from vaultmem.notes.encoding import for_terminal
from vaultmem.search.blocks import excerpt
from vaultmem.search.query import Hits

_SHOWN_CHARS = 400
_CYAN, _DIM = 36, 2


def _explanation(explanation: dict[str, Any], score: float) -> Iterator[str]:
    for name, share in sorted(explanation["signals"].items(), key=lambda item: -item[1]):
        bar = ("█" if share > 0 else "░") * min(round(abs(share) * 20), 40)
        yield f"  ├ {name:<12}{share:+.2f} {bar}".rstrip()
    if explanation["commit"]:
        yield f"  ├ commit {explanation['commit'][:8]} by {for_terminal(explanation['author'])}"
    yield f"  └ score {score:.2f}; matched: {', '.join(explanation['terms']) or 'no word'}\n"


def _trace(trace: dict[str, Any]) -> Iterator[str]:
    terms = ", ".join(f"{word} ({passages})" for word, passages in trace["terms"].items())
    yield f"Mode: {trace['mode']}. Terms, with the passages that hold each: {terms or 'none'}."
    for reason, passages in trace["filtered"].items():
        yield f"Left out, {reason.replace('_', ' ')}: {passages}"


def printed(hits: Hits, root: Path, query: str, is_terminal: bool, has_colour: bool) -> tuple[str, str]:
    """For standard output, and for standard error."""

    def styled(text: str, style: int) -> str:
        return f"\x1b[{style}m{for_terminal(text)}\x1b[0m" if is_terminal and has_colour else for_terminal(text)

    weights = {form: 1.0 for term in query_terms(query[:1000]) for form in term.forms}
    lines = []
    for hit in hits:
        status = hit.status if hit.status != "active" else None
        who = hit.speaker or (hit.role if hit.role != "memory" else None)
        details = "  ".join(filter(None, (who, hit.type, hit.id, status)))
        place = styled(f"{hit.path}:{hit.line}", _CYAN)
        lines.append(f"{hit.date}  {place}" + (details and f"  {styled(details, _DIM)}"))
        lines.append("  " + for_terminal(excerpt(hit.text, weights, _SHOWN_CHARS)).replace("\n", "\n  "))
        if is_terminal:
            lines.append(styled(f"  obsidian://open?path={quote(str(root / hit.path), safe='')}", _DIM))
        if hit.explanation:
            lines += _explanation(hit.explanation, hit.score)
    if hits.trace:
        lines += _trace(hits.trace)
    hint = f" Did you mean: {', '.join(hits.suggestions)}?" if hits.suggestions else ""
    return "".join(f"{line}\n" for line in lines), "" if hits else f"Nothing matches.{hint}\n"
