"""Takes out the conflict markers that another git client left in a log, a view or a memory."""

from vaultmem.notes.encoding import decode
from vaultmem.notes.names import stem
from vaultmem.notes.properties import set_properties
from vaultmem.store.change import Change
from vaultmem.store.log import digest
from vaultmem.store.memory import derive_id
from vaultmem.store.merge import MARKERS, is_ours_to_merge, is_view, memory_id_in, merge_file, sides, text_in


def beside(path: str, mark: str) -> str:
    name, dot, suffix = path.rpartition(".")
    return f"{name} {mark}{dot}{suffix}" if dot and "/" not in suffix else f"{path} {mark}"


def as_rival(path: str, kept: bytes | None, rival: bytes) -> tuple[str, bytes]:
    """Where the other side's version goes, and what it holds. That of a memory becomes one for `review`."""
    own_id, kept_id = memory_id_in(rival), memory_id_in(kept)
    if not own_id:
        return beside(path, f"(conflict {digest(rival)[:6]})"), rival
    if own_id != kept_id:
        return beside(path, own_id), rival
    decoded = decode(rival)
    new_id = derive_id(own_id, decoded.text)
    keys = {"memory_id": new_id, "conflicts_with": [f"[[{stem(path)}|{own_id}]]"]}
    return beside(path, new_id), decoded.encode(set_properties(decoded.text, keys))


def repair(change: Change, path: str) -> bool:
    """False if it has no markers, or is a note of the user's own."""
    text = text_in(change.read_bytes(path)) or ""
    if "<<<<<<<" not in text or not MARKERS.search(text):
        return False
    ours, theirs = (side.encode() for side in sides(text))
    if (
        not is_ours_to_merge(path)
        and not is_view(path, ours, theirs)
        and not (memory_id_in(ours) and memory_id_in(theirs))
    ):
        return False
    merged = merge_file(path, b"", ours, theirs)
    change.write(path, (merged.data or b"").decode())
    if merged.rival:
        change.write_bytes(*as_rival(path, merged.data, merged.rival))
    change.subject = f"conflict markers taken out of {path}"
    return True
