cues:
  creative: |
    brainstorm\w*|ideas?|riff|imagin\w+|invent\w*|what if|how about|picture an?|sketch\w*|dream up|come up with|concept|names? for|blank (?:page|canvas)|play (?:around )?with|experiment\w*|twist|wild|weird|silly|playful|mash\w*
    we could|could (?:be|have|trade|become|make)|maybe (?:the|we|a|it)|design\w*|story|plot|villain|character|chorus|lyrics|poem|logo|slogan|tagline|theme|vibe|mood ?board|aesthetic|want to try
  execution: |
    (?:^|[.,] )(?:(?:ok(?:ay)?|good|great|now|then|next|just|please),? )*(?:add|fix|patch|send|draft|run|rerun|bump|tag|sort|cut|drop|rename|remove|delete|merge|deploy|push|commit|convert|update|export|format|book|fill|finish|ship|submit|total|replace|apply|proceed|continue|go ahead|move|change|put|set|file|print)
    next(?: up| step| one)?[,:]|deadline|due (?:by|in|at|today)|by (?:\d\w*|noon|tonight|three|five|end of)|(?:is|are) done|tests? pass\w*|let'?s (?:go|do|get|finish|ship)|just the|heads? down|(?:get|getting) .{1,30} (?:done|finished)|to go\W*$|line \d+
  exploration: |
    why (?:do|does|is|are|did|would|can)|how (?:do|does|did|come|would|is|are|far)(?! (?:i|you|it going)\b)|curious|wonder(?:ing|ed)?|fascinat\w+|interesting|tell me more|explain|intuition|rabbit hole|never (?:knew|understood|realised|realized)|learn(?:ing)? (?:about|more)|understand
    differ(?:ence|s)?|compare\w*|versus|vs|trade-?offs?|what (?:is|are|makes|causes|happens)(?! (?:my|the time|your))|what(?:'s| is) new|what else|history of|reading (?:about|up)|where does .{1,30} come|is it true
  recovery: |
    tired|exhaust\w+|drained|worn out|wiped|burn(?:ed|t|ing)? ?out|overwhelm\w*|anxious|stress(?:ed)?|fed up|sick of|frustrat\w+|fried|mush|shattered|knackered|no (?:energy|motivation)|headache|cry(?:ing)?|miserable|hopeless|drowning
    can'?t (?:do this|focus|think|face|cope|take|keep|even|deal)|too much|a bit much|give up|giving up|need (?:a|to) (?:break|rest|nap|sleep|lie down|stop)|should stop|(?:haven'?t|barely|didn'?t) (?:slept|sleep)|where to start|forget it|don'?t (?:want to do|feel like)|for \w+ hours|want to (?:throw|scream|quit)
    (?:i'?m|i am|feel(?:ing)?) (?!not |never )(?:\w+ )?(?:sick|ill|unwell)|i(?:'ve| have) (?:got )?(?:a fever|a cold|a migraine|the flu|covid)|<kin> (?:has |just )?died|passed away|grieving
  vague: |
    ^(?:please |can you |could you )*(?:\w+ ){1,2}(?:it|this|that|things?|stuff|something)(?: (?:better|up|out|work|nicer|for me|please))*\W*$
  constraint: |
    must|only|without|within|under|at most|no more than|budget|deadline|by (?:\d+|<weekday>|tomorrow|tonight|end of)|before|using|avoid|don'?t|do not|never|always|limit\w*|keep|\d+
  done_when: |
    done when|until|so that|should (?:\w+ )?(?:be|have|return|show|pass|look)|deliver\w*|as an? (?:\w+ )?(?:list|table|pdf|csv|file|report|draft|pull request|slide\w*)|tests? pass\w*|acceptance|success\w* (?:is|means)|definition of done|(?:is|counts as) (?:done|finished|complete)|end result|format
  denied: |
    (?:not|no longer|never|\w+n't) (?:\w+ )?$
  # In a task's outcome: signs of advice, and signs that it holds this once only.
  moral: |
    next time|from now on|going forward|in (?:the )?future|lessons? learn(?:ed|t)|^(?:lesson|takeaway|tip|note to self|rule(?: of thumb)?) ?:|the (?:lesson|trick|takeaway) is
    (?:^|(?<=[,;:] )|(?<=so ))(?:always <order>|never(?! mind| \w+ed\b| (?:got|heard|found|came|saw|did|had|went|made)\b)|remember to|don'?t forget|make sure|be sure to|avoid|beware)
    it (?:also )?pays to|make it a habit|ought to|(?:is|it's) (?:best|better|safer|wise) to
  one_off: |
    tomorrow|tonight|today|yesterday|this (?:morning|afternoon|evening|week)|next week|i'll|i will|please|for now|(?:on|by|before|until) <weekday>|on the \d\w*|next time (?:is|will)
    (?:i|we) (?:don'?t|do not) know|not sure|no idea|who knows
  # Words that any lesson may have, so that sharing one makes no pattern.
  any_lesson: |
    remember|avoid|future|forward|lessons?|learn\w*|sure|better
    always|never|first|last|next|new|one|two|three|add(?:s|ing)?|check\w*|keep\w*|put\w*|send\w*|set\w*|start\w*|tak(?:e|es|ing)|runs?|running|writ(?:e|es|ing)|go(?:es)?|times?|hours?|minutes?|days?|weeks?|instead|otherwise|every|without|least
  # For summaries.
  small_talk: |
    hi|hello|hey|good (?:morning|afternoon|evening|night|luck)|how are you|doing well|thanks?(?: you)?(?: a lot| so much)?|(?:good)?bye|see you|sorry|you(?:'re| are) (?:right|welcome)|(?:great|good|nice) (?:job|work)|no problem|what can i do for you|how can i help|anything else
  noted: |
    ^(?:noted|got it|understood),? (?:you|your)|^i'll remember
  work_done: |
    ^(?:i|we)(?:'ve| have)? (?:also |now |just )?(?:wrote|written|made|built|sent|set|put|ran|(?!need|start|look|check|read|notic|tried)\w+ed)
  loose_end: |
    ^(?:remaining|still open|to ?do):|not (?:started|finished|done|written)|half ?way|stopping here|pick (?:it|this) up
    still (?:to|needs?|ha(?:s|ve) to|missing|open|pending|waiting)|remains? to|what remains|left to do|not (?:\w+ ){0,2}yet|i can(?:no|')t (?:reach|access)|waiting (?:for|on)
  yes_or_no: |
    ^(?:should|shall|do|does|is|are|can|could|will|would) (?!you\b)
  yes_no: |
    ^(?:yes|no|sure|ok(?:ay)?|yeah|yep|nope|please|go ahead|of course|absolutely|definitely|probably|not)
