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
  # Words that only tell the agent to go on
  nudge: |
    ok(?:ay)?|k|ye[sp]|yeah|yup|sure|nope|fine|good|great|nice|cool|perfect|right|alright|thanks?|thx|ty|lgtm|pls|hm+|now|next|done
    continue|proceed|resume|retry|go(?: on| ahead)?|keep going|carry on|do it|try again|let'?s|(?:sounds|looks) good|makes sense|\d
  question: |
    ^(?:what|whats|why|how|who|which|where|when)\b
  asks_past: |
    (?:did|had) (?:we|i)|(?:what|why|how|when|where|who|which) (?:was|were) (?:the|that|our|my|we|i)|last (?:time|week|month)
    do you (?:remember|recall)|remind me (?:what|how|why|who|where|when|of)|we (?:decided|agreed|chose|picked|settled)|used to
  # A trouble that has come before
  recurs: |
    (?:is|are|'s|keeps?|started) (?:\w+ ){1,2}again|(?:fail|break|broke|crash|hang)\w* again|same (?:error|problem|issue|failure)
  asks_former: |
    used to|before|previous(?:ly)?|former(?:ly)?|originally|at first|back then|earlier|old|history|chang\w+|did|was|were
  asks_latest: |
    (?:work(?:ing)? on |do |doing )?last (?:time|session)|(?:leave|left) off|where were we
  # Around a word that is also a project's name
  before_ordinary_word: |
    (?:an?|the|my|your|i|we|you)$
  after_project: |
    ^(?:project|repo\w*|app|service|codebase|api)
