corrected: "{claim}, not {wrong}."
cues:
  correction: |
    ^(?:wtf,? )?(?:(?:no+|wrong|incorrect)(?=\s*[,.:;!—–]| - |$| (?:it'?s|use|we|never)\b)|nope|nah|not quite|correction|that(?:'?s| is) (?:wrong|incorrect|not (?:right|correct|true))|you(?:'?re| are) wrong)\b[\s,.:;!—–-]*
  plainly_wrong: wrong|incorrect|correction|not (?:right|correct|true|quite)
  said_before: |
    ^(?:(?:as )?i(?:'ve)? (?:already |just )?(?:told you|said|meant)(?: before| already| to)?|again(?=[,:.!]))\b[\s,.:;!?—–-]*
  partly_agrees: ^(?:you(?:'?re| are) right|(?:almost|mostly) right)\b[^.!?]{0,80}?[.!]? but\b,?
  scolds: again\s*[?!]|told you|already said|how many times
  self_evident_correction: |
    ^(?:actually,? (?:it|the|we|my)|it should be)\b.*(?:\bnot|instead|n't|never|should)
    ^it(?:'?s| is| was) [^,]{1,60}, not
  right_answer: |
    ^(?:actually,? )?(?:it(?:'?s| is| was| should)|they(?:'re| are)|should be|use|we (?:use|don'?t)|(?:we |you must |you should )?(?:always|never)|not|don'?t use|(?:the|my|our|his|her) (?:[\w'-]+ ){1,4}(?:is|are|was|were|should|runs?|uses?))
    , not|instead of|rather than|should be
  amending_order: ^(?:please )?(?:<order>|(?:don'?t|do not|never) (?!worry|bother|mind|know|think|like|\w+[^e]ed\b)\w+)
  refusal: (?:not|don'?t|never|instead of|rather than) ([^,.!?;]{1,60})
  instead: instead(?! of)
  this_not_that: "[^,.!?:;]{3,80},? not [^,.!?;]{1,40}"
  denial: ", not"
  # The user was the one mistaken, is pleased, or asks for an exception.
  teaches_nothing: |
    (?:my (?:mistake|bad)|i was wrong|i got it wrong|you(?:'?re| are| were) right)(?!.*\bbut\b)
    this (?:once|time only)|(?:just|only) (?:this time|for today|for now)
    ^no+,? (?:this|that|it)(?:'?s| is) (?:great|perfect)
  declines: ^(?:thanks?|thank you|(?:that|it)'?s (?:all|it|fine|ok(?:ay)?|good)|i'?m (?:good|fine)|not (?:now|yet|really|today|sure)|never ?mind)
  try_again: again|carefully|properly|start over
  challenge: |
    are you (?:\w+ )?(?:sure|certain)|i (?:thought|believe|think|read|heard)|(?:is|was|are|does|did|do)n'?t|mistake|error|wrong|incorrect|not (?:right|correct|true|sure)|double-? ?check|check (?:\w+ ){0,2}again|^(?:but|wait|really|actually|no)
  concedes: ^.{0,60}(?:you(?:'re| are) (?:\w+ )?(?:right|correct)|apolog\w+|sorry|my (?:mistake|bad)|i was wrong|good catch)
  stands_firm: |
    i(?:'m| am) (?:\w+ )?(?:sure|certain|confident)|i stand by|(?:i (?:provided|gave|said)|(?:previous|original) \w+) (?:is|was) (?:\w+ )?(?:correct|accurate)|^[^.!]{0,70}(?:, but|however)
  unable: can'?t|cannot|couldn'?t|unable|unfortunately|no \w+|not \w+
  apology: |
    ^(?:(?:yes|ah|oh|oops|indeed|and|you(?:'re| are) (?:\w+ )?(?:right|correct)|(?:my |i )?apolog\w+|(?:i'?m )?sorry|my (?:mistake|bad)|i (?:was wrong|misspoke)|good catch|thank(?:s| you))\b(?: (?:for|about) [^.,!;:]{0,70})?[\s,.!;:—-]*)+
  own_doing: i|my|me|^[a-z]{2,}[^e]ed|^here
  # What opens a value that has no subject of its own.
  bare: ^(?:actually,? )?(?:(?:it|that|they|he|she)(?:'?s|'re| is| are| was| should be)|should be)
  on_screen: the other|(?:this|that|the \w+) one|above|below
  complaint: still|too|not \w+ing|broken|like (?:this|that)
  names_tool: |
    ^(?:use|run) (?!an? |the )[\w.-]+(?: [\w.-]+)?(?:,? not| instead of| rather than) [\w. -]{1,25}$|^(?:use|run) (?:\w+ ){0,3}___+\W*$
  ran_tool: ran|run\w*|install\w*|command
  condition: ^(?:when|whenever|if|before|after|while|during|for|in|on)
  activity: ^(?:you|we|[a-z]*[aeiouy][a-z]*ing)
  reason: because|otherwise|so that|(?<=, )(?:since|as|so|or)
  modal: always|should|must|remember to|make sure to|be sure to
