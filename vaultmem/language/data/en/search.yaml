cues:
  advice: |
    what are some|are there any|i (?:should|could|can) \w+
    recommend\w*|suggest\w*|advi[cs]e|ideas?|tips|options|should (?:i|we)|(?:can|could|do) (?:i|we)|for (?:me|us|my|tonight)|help me|best|good|plan|book|order|pick|choose|looking for|what to|recipe
  tells_time: |
    yesterday|today|tonight|tomorrow|ago|(?:last|next|this|past) (?:week|weekend|month|year|night|summer|winter|spring|fall|<weekday>|mon|tues?|wed|thur?s?|fri|sat)|<weekday>|january|february|march|april|june|july|august|september|october|november|december|(?:19|20)\d\d|recently|the other day|\w+ (?:years|months|weeks|days)
  asks_time: |
    when|how long|what (?:year|month|day|date|time)|which (?:year|month|day)|how many (?:days|weeks|months|years)
  first_person: |
    i|my|we|our
  own_life: |
    my|our|(?:did|have|had|was|am|do|are|were) (?:i|we)|(?:i|we|you) (?:\w+ed|said|told|gave|bought|went|had|made|got)|remind me|last time
  asks_assistant: |
    you (?:\w+ly |had |have |once )?(?:said|told|gave|wrote|made|came up|(?:suggest|recommend|mention|provid|explain|list|shar|propos|creat|generat|describ|show)ed)
    did you (?:say|tell|give|write|suggest|recommend|mention|propose)|your (?:\w+ )?(?:suggestion|recommendation|answer|advice)s?
    (?:our|the) (?:previous|last|earlier) (?:conversation|chat|discussion)|we (?:talked|discussed|spoke)
  asks_corrections: |
    (?:i|we) (?:\w+ ){0,2}corrected|did i correct|my (?:\w+ )?corrections?|you (?:got|get|were|had) (?:\w+ )?wrong|your (?:\w+ )?mistakes?|lessons? (?:have|did) you|you(?:'ve| have)? learn(?:ed|t) from me
