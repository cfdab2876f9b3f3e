"""From a transcript to logged turns and memories."""
