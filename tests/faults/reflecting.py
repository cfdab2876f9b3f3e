"""Stands in for the model in the kill test."""

CAUSES = ("a full disk", "a stale lock", "an expired certificate")


def answer_batch(vault):
    """Keeps three memories of the next batch, as `reflect --apply` does. Returns its job, or None if nothing waits."""
    batch = vault.reflect_prompt()
    if not batch.batch:
        return None
    asked, reply = batch.turns[:2]
    job = asked["text"].split()[2]
    evidence = [{"turn": turn["id"], "quote": turn["text"]} for turn in (asked, reply)]
    memories = [{"text": f"The {job} can fail on {cause}.", "type": "lesson", "evidence": evidence} for cause in CAUSES]
    assert vault.reflect_apply({"batch": batch.batch, "memories": memories}).rejected == []
    return job
