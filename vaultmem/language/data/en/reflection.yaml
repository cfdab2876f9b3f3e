cues:
  any_count: |
    <count>
  # "One" is as often a pronoun
  exact_count: |
    two|three|four|five|six|seven|eight|nine|ten|eleven|twelve
  # What a sentence may start with that is no name
  ordinary_word: |
    ^\w{3,}(?:ing|ed|ly|tions?|sions?|ments?|ness|ances?|ences?|ful|able|ize|ise|ify|ities|ity)$
    user|owner|assistant|agent|team|project|always|never|now|still|next|since|instead|without|unless|once|every|however|otherwise
    (?:use|run|keep|avoid|prefer|like|want|need|work|live|write|add|fix|set|put|make|check|test|build|start|stop|call|ask|tell)s?
    (?:give|take|open|store|deploy|commit|follow|leave|finish|reply|answer|send|book|buy|pay|plan|skip|treat|pass|get|let|go)s?
    root|cause|reason|rule|note|todo|new|old|current|known|local|default|chose|found|left|made|kept|done|went|took|sent|one|two
