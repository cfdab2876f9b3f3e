lists:
  month: jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?
  weekday: monday tuesday wednesday thursday friday saturday sunday
  count: (?:an?|one) (?:two|a~couple(?:~of)?) three four five six seven eight nine ten eleven twelve
  unit: days? weeks? months? years?
  am: i(?:'m|m|~am)
  have: (?:i|we)(?:'ve|ve|~have)(?:~got)?
  kin: >
    wife husband hubby missus little~one partner spouse girlfriend boyfriend fiancee? sons? daughters? kids? children child twins baby toddler mom mum mother dad father
    parents sisters? brothers? siblings? aunt uncle cousin niece nephew grand(?:ma|pa|mother|father|son|daughter|parents|kids) in-laws
    (?:best~)?friend roommate flatmate neighbou?r boss manager colleague co-?worker teammate co-?founder mentor advisor supervisor
    landlord landlady doctor dentist therapist accountant lawyer client assistant intern (?:tech|team)~lead ex
  pet: dogs? cats? pupp(?:y|ies) kittens? rabbits? parrots? hamsters? horses? pets?
  order: >
    write give tell show explain make create generate list find suggest recommend help describe summari[sz]e translate fix check add
    remove delete run provide compare convert draft rewrite design plan calculate solve come~up identify classify analy[sz]e
    send open look search try let let'?s get put set sort change update rename refactor review read print build implement
    answer choose pick select decide name extract predict think imagine continue keep~going go stop start use take turn book
    configure debug install shorten format walk teach remind~me~(?:what|how|who|why|where|when|of|again) brainstorm compose edit correct
    define outline say ask complete fill order call e-?mail schedule draw play improve proofread rephrase paraphrase
  dont: don'?t do~not can'?t cannot won'?t never no~longer
  adverbs: (?:(?:\w+ly|just|also|still|always|never|often|now|do|very|quite|all|already)~){0,3}
  liking: prefer like love enjoy adore hate dislike detest despise loathe avoid favou?r refuse value prioriti[sz]e
  health: allerg(?:y|ic|ies) intoleran(?:t|ce) diabet(?:es|ic) asthma diagnosed pregnant colou?r-?blind dyslexic \d+~?mg
  replies: answers replies responses explanations summaries messages
  system: prod production staging ci backend frontend database db api app repo project servers? docs wiki runbook dashboard (?:main|default)~branch

cues:
  # How a message is cut up
  opener: |
    ^(?:(?:oh|ok(?:ay)?|so|well|um+|uh+|hm+|hey|hi|hello|yeah(?! right)|yep|yes|right|also|and|but|plus|btw|by the way|fyi|actually|honestly|anyway|ah|lol|tbh|ugh|thanks|thank you|great|cool|nice|sorry|just so you know|for the record|for context|heads up|one more thing|ps)\b[\s,.:;!-]*)+
  clause: |
    (?<=[,;])\s
    \s[-–—]\s
    \s(?=so (?:can|could|what|how|please|which|any))
    \s(?=(?:can|could) you\b)
  ask: |
    ^(?:please |pls |now |then |so |just |and |but )*<order>\b(?! (?:is|are|was)\b)
    ^(?:please |now |then |just )*(?:push|commit|merge|deploy|rebase|revert|publish|upload) (?:my|our|the|this|that|these|it)\b
    ^(?:so |and |but )?(?:whats?|why|how|who|which|where|any|is|isn'?t|are|aren'?t|does|did|was|please|pls)\b
    ^(?:so |and |but )?(?:can|could|would|will|should|shall|do|have|am|may) (?:you|u|i|we|it|there)\b
    ^when (?:is|are|was|do|does|did|will|should|can)\b
    (?:i|we)(?:'d|d| would) (?:like|love|appreciate)
    ^(?:i |we )?<adverbs>(?:need|want) (?:an?|some|help|you|it|this|that|the|\d+|to (?:know|understand|<order>))\b
    ^(?:<am> |i was |i )?(?:looking for|wonder(?:ing)?|curious|trying to)
  hypothetical: |
    ^(?:what if|if|suppos(?:e|ing)|imagine|assum(?:e|ing)|let'?s (?:say|assume|suppose|imagine)|say (?:i|we|that)|in theory|yeah right)\b
    hypothetical(?:ly)?|i wish|if i (?:were|was|had)|just kidding|jk
  scenario: |
    ^(?:suppose|supposing|imagine|assume|let'?s (?:say|assume|suppose|imagine)|hypothetically)
  role_play: |
    pretend|role-? ?play\b(?! games)|(?:in|my) character|act as|you(?: are|'re| will be) (?:an?|my|now)|play the (?:role|part)|in (?:this|the|my|our) (?:story|scene|game|novel)|from the (?:perspective|point of view)|in the voice of
  game: |
    let'?s (?:role-? ?play|pretend|do a role-? ?play|play a game)|pretend (?:that )?(?:i|we)|stay in character
  game_over: |
    out of character|ooc|(?:end|stop|enough|done with) (?:of )?(?:the |this )?(?:role-? ?play\w*|game|pretending)|back to (?:reality|work)|in real life|for real|seriously
  pronoun_start: |
    ^(?:he|she|they|it|his|her|their|that|because|'?cause|especially|except)\b
  continuation: |
    ^(?:is|are|because|'?cause|especially|except|with|without|over|instead of|rather than)\b(?! (?:it|this|that|there|you)\b)
  dangling: |
    (?:prefer|like|love|hate|my|is|am|the|that)[\s.…:,]*$
  trouble: |
    error|exception|traceback|bug|fails?|failing|failed|broken|crash\w*|wrong|(?:doesn'?t|not) work\w*|thanks
  unfinished: |
    (?:that|to|and|but|is|are|the|a|my|of|for|with|in|prefer|like|because|remember|this)[\s.…:,]*$
  # Requests and rules
  explicit: |
    ^(?:please |pls |(?:can|could|would) you (?:please )?|i (?:want|need) you to |just )*(?:remember(?! (?:when|how|what|me|the time|this time|to)\b)(?: this| that)?(?: for (?:later|next time))?|(?:keep|bear) in mind(?: that)?|(?:make|take) a note(?: that| of)?|note(?: down)?(?: that| to self| for (?:later|next time|the future))|note(?=:)|don'?t forget(?! to)(?: that)?|for (?:future reference|next time|later)|(?:save|store|memori[sz]e|add|write|put|record) (?:this|that|the following)(?: \w+)?(?: down| for later| (?:to|in) [\w' ]{0,20}(?:memory|notes?|journal))(?=:)|(?:save|memori[sz]e) this(?=:))[\s:,-]*
  keep_this: |
    worth remembering|(?:remember|bookmark) (?:this|that|these|it)(?: \w+)?\s*(?:[.!:,]|$)|(?:remember|save|keep|note|store) (?:this|that|these|it)(?: \w+)? (?:in mind|for (?:later|next time|the future|reference))|for future reference
  presents: |
    (?:here(?:'s| is)|this is) (?:our|how (?:we|i)|the (?:\w+ ){1,3}(?:we|i) <adverbs>(?:use|run))
    (?:<system>|site|website|blog) (?:is|are|lives?) (?:at|on|here)
  reminder: |
    ^(?:please |(?:can|could) you )*(?:remind me(?! (?:what|how|who|why|where|when|which|of|again))|don'?t let me forget|to-? ?do(?: for \w+)? ?:|add .{1,80} to (?:my|the) (?:to-? ?do|task) list)
  task: |
    ^(?:please )?(?:remember to|don'?t forget to|todo|action item|next step(?: is|:))|(?:i|we) still (?:need|have) to|(?:is|are) due|deadline
  dated_task: |
    (?:(?:i|we) <adverbs>|^)(?:need to|have to|must|gotta|promised to)
  henceforth: |
    from now on|going forward|^in (?:the )?future,? (?:please|always|never|don'?t|<order>)|from here on|as a rule|(?:house|team|standing) rule|every time you|whenever you|when(?:ever)? i (?:say|ask)|ever again
  standing: |
    ^(?:no, |please |pls |(?:you|we) (?:should|must) |make sure (?:to|you) )?(?:(?:always|never)(?! the| an? | mind| heard| seen| \w+(?:ed|[^s]s)\b)|don'?t ever|do not ever|(?:stop|quit) \w+ing(?! the| my)|call me(?! when| if| back| at| on | in | later| to(?:morrow|night|day)))
    ^(?:please )?(?:keep|make) (?:your |all )?(?:\w+ )?<replies>|^your <replies> are (?:\w+ )?too|, (?:always|never) <order>|, (?:always|ever)\W*$|^use \S+, never|^(?:next time|by default),? <order>
  rest_of_rule: |
    ^(?:use|just|only|prefer)|instead|everywhere
  everywhere: |
    (?:in|for|across|on) (?:every|any|all)(?: of)?(?: my| our)? (?:repo|repositor(?:y|ie)|project|codebase)s?|(?:whatever|whichever|no matter the) (?:repo|project)
  # Talk of the moment, or of the chat itself
  this_chat: |
    (?:in|for|during|of) this (?:chat|conversation|session|thread)
  passing: |
    ^(?:this|that|it|thats|its|those|these|you|your|there|forget)\b|^my (?:bad|mistake|question|point|code|script|tests?)
    (?:i|we) <adverbs>(?:<dont> |didn'?t )?<adverbs>(?:think|guess|see|mean|meant|agree|disagree|understand|know(?! how to)|hope|thought|asked|said|forgot|tried|noticed|get|need (?:an?|some|help))
    <am> <adverbs>(?:not )?(?:sure|confused|lost|stuck|sorry|done|back|tired|getting|seeing|trying|looking|afraid (?:that|so|not))
    <have> (?:no idea|an? (?:\w+ )?(?:question|problem|issue|bug|idea|list|file))
    (?:(?:i|we) <adverbs>(?:<dont> |didn'?t )?<adverbs>(?!find)\w+|^(?:love|like|hate)) (?:this|that|it|these|those|you|your|option|the \w+ (?:one|version|option))\b(?! (?:when|year|week|month))
    never ?mind|for now|right now|this time|maybe|perhaps|(?:i|we) (?:might|would(?! rather)|could)|error|(?:doesn'?t|didn'?t|not) work(?:ing)?\b(?! (?:on|at|from|for))|fail(?:s|ed|ing)?|broken
  # The kinds of statement
  preference: |
    (?:i|we|i\b.* and|i .{0,12}to) <adverbs>(?:<dont> )?<adverbs><liking>
    i <adverbs>(?:<dont>|only|always|exclusively|rarely|usually|mostly|strictly) <adverbs>(?:eat|drink|wear|watch|read|buy|use|listen|play|take|travel|stand|tolerate|consume|shop|cook|want|work|choose)
    ^(?:the )?(?:user|owner) <adverbs>(?:prefers|likes|loves|hates|dislikes|wants|avoids)
    i(?:'?d| would) rather|i <adverbs>find (?!out|the|a\b)[^.]{3,80}(?:ing|ful|ive|ble)|i (?:learn|work) (?:best|better)
    my (?:\w+ )?(?:favou?rites?|preferred|go-to|preference)|not my thing|(?:aversion|preference|dislike|distaste|passion|phobia|fear|no interest) (?:to|for|of|in|towards?)
    (?:<am> |^)<adverbs>(?:not )?<adverbs>(?:an? (?:\w+ )?fan|into|against|keen on|fond of|interested in|passionate about|opposed to|averse|afraid of|vegan|vegetarian)
    ^<adverbs>(?:<dont> )?<adverbs>(?:prefer|love|hate|enjoy|stand|eat|drink|dislike) \w+|i\b[^.]{0,60} diet|i <adverbs>(?:oppose|believe in)
  identity: |
    my (?:\w+ )?(?:name|birthday|pronouns|address|e-?mail|phone number|blood type|time ?zone|native language|job|hometown)(?:'s| is| are|:)|i go by
    (?:i|we) <adverbs>(?:live|grew up|was born|work (?:at|for|as|in|from|remotely)|come from|graduated|studied|teach|own|run an?|(?:moved|relocated) (?:back )?to|joined|quit|retired)|^(?:born|grew up|(?:based|living|live) in|moved to|work (?:at|as))
    <am> <adverbs>(?:an? (?!bit|little|lot)\w+|from|based|living in|\d\d\b|married|single|divorced|retired|left-handed|sensitive to|working (?:at|for|as))
    ^as an? [\w -]{3,40}, i|(?:(?:i|im|my)\b[^.?]{0,40}|^(?:\w+ )?)<health>
  relationship: |
    (?:my|our) (?:\w+ )?<kin>(?! appointment| meeting)(?:'s (?:name|birthday))?,? (?:\w+,? ){0,2}(?:(?:is|are)(?! \w+ing\b)|has|lives?|works?|turns|goes|likes?|loves?|hates?|prefers?|can'?t|doesn'?t|studies|moved)
    (?:is|'s|are) (?:my|our) (?:\w+ )?<kin>|<have> (?:\w+ ){1,3}<kin>(?!'s| appointment| meeting| who)|i report to
  entity: |
    (?:my|our) (?:\w+ )?(?:<pet>|company|team|app|product|project|car|laptop|server|repo)(?:'s name)?,? (?:\w+,? )?(?:(?:is|are)(?! \w+ing\b)|has|runs|uses)|<have> (?:[\w-]+ ){1,4}<pet>|(?:is|are) (?:called|named)|stands for
  decision: |
    (?:i|we|team)(?:'ve|ve| have| has)? <adverbs>(?:decided|chose|chosen|picked|settled on|agreed (?:on|to|that)|went with|opted|switched|migrated|adopted|dropped)
    ^(?:decided|decision|settled on|going with|went with|switched)|(?:we'?re|we are|<am>) (?:going with|sticking with|switching|dropping|moving (?:to|off|from))|(?:we'?ll|we will|let'?s) (?:go with|stick with|switch to)|we(?:'ll| will) use
  skill: |
    i <adverbs>(?:can |<dont> )?(?:speak|know how to|(?:code|program) in|play the)|fluent|years? of (?:\w+ )?experience
    (?:<am> |^)<adverbs>(?:(?:good|bad) at|new to|learning|studying|an? (?:\w+ )?(?:beginner|expert))|been (?:learning|studying)|never (?:used|learned)
  event: |
    appointment|flight|wedding|interview|exam|surgery|trip|vacation|holiday|conference|meeting|launch|anniversary|birthday|party|concert|demo|release
  context: |
    (?:<am> |we'?re |we are |^)<adverbs>(?:working on|building|writing an?|(?:preparing|training|saving) for|on (?:leave|vacation|holiday)|travell?ing)|(?:i|we)\b.* (?:these days|this (?:month|sprint|quarter))
  fact: |
    (?:moved|pushed|postponed|rescheduled) to (?:\d\w*|<weekday>|<month>)
    (?:i|we) <adverbs>(?:use|deploy|host|drive|store|keep (?:my|our|all)|always|never|usually|no longer|stopped|gave up)
    (?:our|my) (?:[\w-]+ ){1,3}(?:runs?|uses?|lives?|is (?:on|in|at|hosted|written))\b
  # With no cue of a kind, a remark needs `personal` and `lasting`, and no `momentary`
  personal: |
    i|im|ive|we|my|our|^(?:the )?(?:user|owner)|^(?:just |finally )?(?:been|got|bought|started|moved)
  lasting: |
    always|usually|never|every \w+|daily|nightly|weekly|an? (?:week|month)|<weekday>s|weekends|since|until|years?|months
    bought|sold|adopted|moved|married|engaged|promoted|enrolled|founded|school|college|degree|job|house|apartment|flat|car
  momentary: |
    (?:am|is|are|im|\w+'(?:m|s|re)) <adverbs>(?:\w{2,}ing|about to|so|too|a bit|here)|keeps? \w+ing|just|again|your|same|later|earlier|an? (?:sec|second|minute|moment)
    ^(?:my|our|the) (?:\w+ ){1,2}(?!moved|married)\w{2,}ed|^(?:an?|most|some|many|people)
  quantity: |
    how (?:many|much|old) .*(?:total|left|altogether|is (?:he|she|my)|did i|do i have)|what(?:'s| is) the (?:total|sum|probability)
  # In a project
  convention: |
    ^(?:(?:in|for|on) [\w -]{1,30},? )?(?:we|(?:the|our) team) (?:always (?!get|have|see)\w+|(?:don'?t |do not |no longer |never |only )?(?:uses?|deploys?|hosts?|ships?|releases?|follows?|pins?|targets?|supports?|squash|allows?))
    ^(?:this|the|our) (?:repo|project|codebase) (?:only |always |never )?(?:uses|follows|targets|requires)|^(?:our|the) (?:convention|policy|rule) is
    ^(?:in this (?:repo|project|codebase),? (?:\w+ ){1,3}|(?:\w+ ){1,3}in this (?:repo|project|codebase) )(?:are|must|use|go|live)|^(?!who|he|she)\w+ (?:owns|maintains) the
  setup: |
    ^(?:the |our |this )?(?:[\w-]+ )?<system> (?:[\w-]+ )?(?:(?:is|are)(?: hosted| deployed| written| now)?(?: on| in| at)?|runs? (?:on|in)|lives? (?:on|in|at)|uses?|listens on|(?:was|got) (?:upgraded|moved|migrated) to(?: \w+(?= \d))?|moved to)
    ^we(?:'re| are| run)(?: \w+)? (?:on(?! (?:pr|branch|issue|step|line|commit))|using)|^we(?:'ve| have|'re| are)? (?:mov|switch|migrat|upgrad)(?:ed|ing) (?:[\w-]+ ){0,3}to|^we(?:'ve| have)? (?:decided|agreed) (?:on|to use)
  built_on: |
    runs? on|uses|hosted|written|(?:main|default) branch is(?! \w+(?:ed|ing)| red| green| behind| ahead)|(?:staging|prod|production) is on(?! fire| hold)
  change: |
    ^we(?:'ve| have|'re| are)? (?:switch|migrat)(?:ed|ing) from \S+ to|^(?:we|(?:the )?team)(?:'ve| have| has)? decided (?:on|to|that)
  aside: |
    fyi|btw|by the way|for the record|just so you know|^(?:please )?(?:note(?: that|:)|(?:keep|bear) in mind|don'?t forget)
  own_taste: |
    ^i <adverbs>(?:(?:prefer|hate|dislike) (?!the|an? |to |not |if |we |\w+ing (?:the|my|our))|(?:like|want) (?:my|all) )
  person: |
    my (?:name|pronouns|time ?zone|birthday|wife|husband|partner|sons?|daughters?|kids?|mother|father|sister|brother)|call me|i live in(?! the)|<health>|vegan|vegetarian|<replies>
  prohibition: |
    ^(?:please )?(?:don'?t|do not) (?!worry|bother|forget|know|think)
  grounds: |
    owns|owned by|policy|(?:is|are|it's) generated|last (?:year|quarter)|(?:years?|months) ago
  at_hand: |
    yet|now|today|still|again|currently|anymore|first|should(?! always| never)|probably|seems?|wrong|down|options?|(?:the|this) (?:other|same|second|last|new|old|current|above|plan|pr|change|fix)|\w+ ones?(?= \w)
  pointer: |
    (?:this|these)(?! (?:repo|repository|project|codebase|team))|those|it|its|them|they|that(?=\W*$| (?:in|to|for|on|with|is|was|way|one)\b)|^that
  local: |
    here|(?:this|the|our) (?:repo|repository|project|codebase)
  # Headings and their items
  decision_heading: |
    decisions?
  task_heading: |
    tasks?|to-? ?dos?|next steps?|action items?
  preference_heading: |
    preferences?|likes
  lesson_heading: |
    lessons?(?: learned)?|learnings?
  action: |
    ^(?:<order>|(?:need|have) to|must|buy|pay|renew|submit|finish|cancel|prepare|ship|reply|follow up|migrate|deploy|test|clean|move|upgrade|investigate|publish|merge|rotate|contact)\b(?! (?:is|are|was|\w+ed)\b|:)
    ^(?!all|for|from|with|\w+(?:ed|ing|[^s]s)\b)\w{3,} (?:the|an?|my|our)
  finished: |
    ^(?:done|completed|finished)|(?:done|completed?|finished|resolved|cancell?ed|fixed|passed|ok)\W*(?:\d[\d\W]*)?$
