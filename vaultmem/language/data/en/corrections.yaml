cues:
  # Corrections
  correction: |
    ^(?:no+|nope|nah|wrong|incorrect|not quite|not exactly|correction|that(?:'s|s| is) (?:wrong|incorrect|not (?:right|correct|true|it|what i \w+))|you(?:'re|re| are) (?:wrong|mistaken)|you got (?:it|that) wrong)\b[\s,.:;!—–-]*
  plainly_wrong: |
    wrong|incorrect|mistaken|correction|not (?:right|correct|true|quite)
  right_answer: |
    ^you (?:must|should|need to|have to) (?:always|never)
    ^(?:actually,? )?(?:it(?:'s|s| is| was| should| has| needs| goes| runs)|they(?:'re| are| were)|that(?:'s| is| was) (?:an?|the|in|on|\d)|should be|i (?:said|meant|told you)|use|we (?:use|don'?t|deploy|run|always|never)|always|never|not|don'?t use|(?:the|my|our|his|her) (?:[\w'-]+ ){1,4}(?:is|are|was|were|should|runs?|uses?|lives?|starts?))
    , not|instead of|rather than|should (?:be|have)
  # The user was the one mistaken, is pleased, or asks for an exception.
  teaches_nothing: |
    (?:my (?:mistake|bad|fault)|i was (?:wrong|mistaken)|i (?:got|said|typed|had) (?:it|that) wrong|i mis(?:spoke|typed|remembered)|i made a (?:mistake|typo)|you(?:'re|re| are| were) right)(?!.*\b(?:but|however|except|though)\b)
    (?:just|only) (?:(?:for )?this (?:once|time|one)|for (?:today|now))|this (?:once|time only)|for this one only|as an exception|exceptionally
    ^no+,? (?:but |seriously,? )*(?:this|that|it)(?:'s|s| is) (?:\w+ )?(?:great|perfect|amazing|awesome|brilliant|lovely|excellent)\s*(?:[.,!]|$)
  partly_agrees: |
    ^(?:(?:yes|ok(?:ay)?),? )?(?:you(?:'re|re| are| were) (?:right|correct)|(?:that(?:'s|s| is) )?(?:mostly|partly|half|almost|nearly) (?:right|correct|true)|(?:almost|close)(?=[,.]| but))\b[^.!?]{0,80}?[.!]? (?:but|however|except)\b(?: that(?= the| it| we))?,?
  this_instead: |
    ^(?:please )?<order> [^,.!?:;]{1,60},? not ([^,.!?;]{1,40})
    ^(?:please )?(?:don'?t|do not|never) <order> ([^,.!?;]{1,40})[,.;!] (?:just |please )?<order> [^,.!?;]{1,60}
    ^(?:please )?<order> [^,.!?:;]{1,60},? (?:instead of|rather than) ([^,.!?;]{1,40})
    ^(?:please )?<order> [^,.!?:;]{1,60} instead(?! of)
    ^(?:please )?(?:don'?t|do not|never) (?!(?:you|worry|bother|mind|apologi[sz]e|know|think|believe|agree|care|like|want|need|have|had|see|seen|get|got|been|heard|said|understand|remember|really|\w+[^e]ed)\b)([^,.!?;]{2,60})(?:[,;] [^,.!?;]{1,60})?
  unable: |
    can'?t|cannot|couldn'?t|unable|unfortunately|unavailable|sold out|no \w+|not (?:\w+ )?(?:available|possible|installed|supported)
  try_again: |
    again|once more|more carefully|properly|start over|what i (?:wrote|said|asked)
  scolds: |
    again\s*[?!]|^seriously|told you|already said|how many times|keep (?:forgetting|telling|saying)|you forgot
  # The last group is what is denied.
  this_not_that: |
    [^,.!?:;]{3,80},? not ([^,.!?;]{1,40})
  said_before: |
    ^(?:(?:(?:as|like) )?i(?:'ve| have)? (?:already |just )?(?:told you|said|mentioned|keep telling you)(?: (?:this|that|it|before|already|earlier|yesterday|last \w+|twice))*(?: to(?= ))?|(?:once |yet )?again(?=[,:.!])|for the (?:last|second|third|\w+th) time|one more time(?=[,:])|how many times(?: do i have to (?:tell you|say (?:it|this)))?)\b[\s,.:;!?—–-]*
  self_evident_correction: |
    ^(?:i (?:already )?(?:told you|said|meant)|actually,? (?:it(?:'s|s| is| was)|the|we|my)|it should be|you should have|it(?:'s|s| is) (?:actually|not))\b.*(?:\bnot\b|instead|n't|never|actually|should)
    ^it(?:'s|s| is| was) [^,]{1,60}, not
  declines: |
    ^(?:thanks?|thank you|worries|problem|need|idea|rush|way|more|that'?s (?:all|it|fine|ok(?:ay)?|good|enough)|it'?s (?:fine|ok(?:ay)?|good|all good|alright|nothing|not (?:needed|necessary|urgent))|i'?m (?:good|fine|ok(?:ay)?)|not (?:now|yet|really|today|at all|sure|right now)|never ?mind)
  challenge: |
    are you (?:\w+ )?(?:sure|certain|positive)|(?:doesn'?t|does not|don'?t|can'?t) (?:\w+ )?(?:sound|seem|look|be|think|believe|match|add up)|i (?:thought|believe|recall|remember|read|heard|learned|was (?:told|taught)|think)|i'?ve (?:heard|read)|i'?m (?:\w+ )?(?:sure|certain)|(?:isn|wasn|aren|weren|doesn|didn|shouldn|don)'?t|mistake|mistaken|error|wrong|incorrect|not (?:\w+ )?(?:right|correct|true|accurate|sure)|double-? ?check|check (?:\w+ ){0,2}again|verify|seems? (?:\w+ ){0,2}(?:high|low|off|odd|much|strange)|^(?:but|wait|hold on|really|actually|no)
  concedes: |
    ^.{0,60}(?:you(?:'re| are) (?:\w+ )?(?:right|correct)|apolog\w+|sorry|my (?:mistake|bad|error)|i (?:was (?:wrong|mistaken|incorrect)|stand corrected|misspoke|made (?:a|an) (?:mistake|error))|good catch|thanks? (?:you )?for (?:the correction|correcting|catching|pointing))
  stands_firm: |
    i(?:'m| am) (?:\w+ )?(?:sure|certain|confident)|i stand by|(?:i (?:provided|gave|said|stated|mentioned)|(?:previous|original|earlier|initial) \w+) (?:\w+ )?(?:is|was) (?:indeed |still )?(?:correct|accurate|right)|^[^.!]{0,70}(?:, but|however)|misconception|(?:right|correct) (?:that|to|in)[^.]*(?:\. however|but)
  apology: |
    ^(?:(?:yes|ah|oh|oops|indeed|and)\b[\s,]*|(?:you(?:'re| are) (?:\w+ )?(?:right|correct)|(?:my |i )?(?:\w+ )?apolog\w+|(?:i'?m |i am )?sorry|my (?:mistake|bad|error)|i (?:was (?:wrong|mistaken|incorrect)|stand corrected|misspoke|made an? \w+)|good catch|thanks?(?: you)?|got it|noted|understood|(?:let me|i'll|i will) (?:fix|correct) (?:it|that|this)(?=\W*$))(?: (?:for|about|in|to) [^.,!;:]{0,70})?[\s,.!;:—-]*)+
  reason: |
    because|otherwise|so that|(?<=, )(?:since|as|so|or)
  modal: |
    always|should|must|remember to|make sure to|be sure to
