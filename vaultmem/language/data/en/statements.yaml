lists:
  month: jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?
  weekday: monday tuesday wednesday thursday friday saturday sunday
  count: (?:an?|one) (?:two|a~couple(?:~of)?) three four five six seven eight nine ten eleven twelve
  unit: days? weeks? months? years?
  am: i(?:'m|m|~am)
  we_are: we(?:'re|~are)
  have: (?:i|we)(?:'ve|ve|~have)(?:~got)?
  dont: don'?t do~not can'?t cannot can~not won'?t will~not never
  adverbs: (?:(?:\w+ly|just|also|still|always|never|often|usually|sometimes|now|even|do|kind~of|kinda|very|quite|so|much|all|both|a~bit|super|pretty|already)~){0,3}
  kin: >
    wife husband hubby missus little~one partner spouse girlfriend boyfriend fiancee? sons? daughters? kids? children child twins baby toddler mom mum mother dad father
    parents sisters? brothers? siblings? aunt uncle cousin niece nephew grand(?:ma|pa|mother|father|son|daughter|parents|kids) in-laws
    (?:best~)?friend roommate flatmate neighbou?r boss manager colleague co-?worker teammate co-?founder mentor advisor supervisor
    landlord landlady doctor dentist therapist accountant lawyer client assistant intern (?:tech|team)~lead ex
  pet: dogs? cats? pupp(?:y|ies) kittens? rabbits? parrots? hamsters? horses? pets?
  liking: >
    prefer like love enjoy adore hate dislike detest despise loathe avoid favou?r refuse appreciate value prioriti[sz]e
    steer~clear stay~away stick~(?:to|with) insist swear~by gravitate opt~for lean~towards? tend~to rely
  order: >
    write give tell show explain make create generate list find suggest recommend help describe summari[sz]e translate fix check add
    remove delete run provide compare convert draft rewrite design plan calculate solve come~up identify classify analy[sz]e
    send open look search try let let'?s get put set sort change update rename refactor review read print build implement
    answer choose pick select decide name extract predict think imagine continue keep~going go stop start use take turn book
    configure debug install shorten format walk teach remind~me~(?:what|how|who|why|where|when|of|again) brainstorm compose edit correct
    define outline say ask complete fill order call e-?mail schedule draw play improve proofread rephrase paraphrase
  about_chat: >
    this that it these those you your here above below the~(?:following|same|above|error|output|answer|question|result|code|issue|problem)
  chore: >
    call e-?mail book buy pay renew submit send finish file cancel schedule pick~up return order sign prepare review ship
    deliver apply register collect reply follow~up hand~in get take bring migrate update fix rotate write
  trade: >
    nurse teacher doctor engineer developer designer lawyer accountant plumber electrician baker chef farmer pharmacist
    carpenter mechanic driver student freelancer
  life: >
    school college degree job shift salary pension mortgage loan lease visa passport house flat apartment hometown church mosque
    volunteer hobby laptop phone size contract invoices? budget licen[cs]e glasses meds

cues:
  # How a message is cut up
  opener: |
    ^(?:(?:oh|ok(?:ay)?|so|well|um+|uh+|hm+|hey|hi|hello|yeah(?! right)|yep|yes|right|also|and|but|plus|btw|by the way|fyi|actually|honestly|anyway|ah|lol|tbh|ugh|thanks|thank you|great|cool|nice|sorry|just so you know|for the record|for context|heads up|one more thing|quick thing|ps)\b[\s,.:;!-]*)+
  clause: |
    (?<=[,;])\s
    \s[-–—]\s
    \s(?=so (?:can|could|what|how|please|which|any))
    \s(?=(?:can|could) you\b)
  ask: |
    ^(?!i\b|my\b|we\b)(?:\w+ ){1,4}(?:tips|ideas|calculator|converter|template|examples?|tutorial|recommendations)\W*$
    ^(?:please |pls |plz |now |then |so |just |and |but )*<order>\b(?! (?:is|are|was)\b)
    ^(?:please |now |then |just )*(?:push|commit|merge|deploy|rebase|revert|publish|upload) (?:my|our|the|this|that|these|it)\b
    ^(?:so |and |but )?(?:what|whats|why|how|hows|who|which|where|any (?:ideas?|tips|advice|suggestions?|thoughts)|is|isn'?t|are|aren'?t|does|did|was)\b
    ^(?:so |and |but )?(?:can|could|would|will|should|shall|do|have|am|may) (?:you|u|i|we|it|there)\b
    ^when (?:is|are|was|do|does|did|will|should|can)\b
    ^(?:please|pls)\b
    (?:i|we)(?:'d|d| would) (?:like|love|appreciate|prefer (?:it )?if)
    ^(?:i |we )?<adverbs>(?:need|want) (?:an?|some|help|you|it|this|that|the|ideas|advice|\d+|to (?:know|understand|see|find|ask|write|make|create|convert|check|figure))\b
    ^(?:<am> )?(?:looking for|wondering|curious|trying to)
    i (?:was )?wonder(?:ing)?
  hypothetical: |
    ^(?:what if|if|suppose|supposing|imagine|assum(?:e|ing)|let'?s (?:say|assume|suppose|imagine)|say (?:i|we|that)|had i|were i|in theory)\b
    hypothetical(?:ly)?|for the sake of argument|i wish i|if i (?:were|was|had)|just kidding|jk|^yeah right
  scenario: |
    ^(?:suppose|supposing|imagine|assume|let'?s (?:say|assume|suppose|imagine)|hypothetically)
  role_play: |
    what do i see
    pretend|role-? ?play\b(?! games)|in character|act as|you(?: are|'re| will be) (?:an?|my|now)|play the (?:role|part)|in (?:this|the|my|our) (?:story|scene|game|novel|campaign)|from the (?:perspective|point of view)|in the voice of|(?:for|about) my character
  game: |
    let'?s (?:role-? ?play|pretend|do a role-? ?play|play a game)|pretend (?:that )?(?:i|we)|stay in character
  game_over: |
    out of character|ooc|(?:end|stop|enough|done with) (?:of )?(?:the |this )?(?:role-? ?play\w*|game|pretending)|back to (?:reality|work)|in real life|for real|seriously
  pronoun_start: |
    ^(?:he|she|they|it|his|her|their|that|because|'?cause|especially|except)\b
  continuation: |
    ^(?:is|are|because|'?cause|especially|except|with|without|over|instead of|rather than)\b(?! (?:it|this|that|there|you)\b)
  decision_heading: |
    decisions?
  task_heading: |
    tasks?|to-? ?dos?|next steps?|action items?
  dangling: |
    (?:prefer|like|love|hate|my|is|am|the|that)[\s.…:,]*$
  trouble: |
    error|exception|traceback|bug|fails?|failing|failed|broken|crash\w*|wrong|(?:doesn'?t|not) work\w*|thanks
  unfinished: |
    (?:that|to|and|but|is|are|the|a|my|of|for|with|in|prefer|like|because|remember|this)[\s.…:,]*$
  # What is worth keeping
  explicit: |
    ^(?:please |pls |(?:can|could|would) you (?:please )?|i (?:want|need) you to |just )*(?:remember(?! (?:when|how|what|me|the time|this time|to)\b)(?: this| that)?(?: for (?:later|next time))?|keep in mind(?: that)?|bear in mind(?: that)?|(?:make|take) a note(?: that| of)?|note(?: down)?(?: that| to self| for (?:later|next time|the future))|note(?=:)|don'?t forget(?! to)(?: that)?|for (?:future reference|next time|later)|(?:save|store|memori[sz]e) (?:this|that)(?: for later)?(?=:))[\s:,-]*
  keep_this: |
    worth (?:remembering|keeping|noting|saving)|(?:remember|save|keep|bookmark|note|store) (?:this|that|these|it)(?: (?:one|link|url|page|snippet|command|code|script|config|query|down|in mind|handy|please|for (?:later|next time|me|the future|reference)))*\s*(?:[.!:,]|$)|for (?:future )?reference|so you (?:know|remember)
  presents: |
    (?:here(?:'s| is)|this is|that'?s) (?:our|my|how (?:we|i)|the (?:\w+ ){1,3}(?:we|i) (?:always |usually )?(?:use|run))(?! (?:error|attempt|code|output|log|stack|problem))
    (?:docs?|documentation|wiki|repo|repository|dashboard|runbook|handbook|site|website|blog|board|spec|guide|portfolio) (?:is|are|lives?) (?:at|on|here)
  task: |
    (?:don'?t let me forget|put (?:it|that) on (?:my|the) (?:to-? ?do )?list)\W*$|^(?:please )?(?:nudge|ping|chase) me (?:about|to|on)
    ^(?:i )?owe \w+ .* by
    ^(?:please |(?:can|could) you )*(?:remind me(?! (?:what|how|who|why|where|when|of|again))|remember to|don'?t (?:let me )?forget to|to-? ?do\b|action item|next step(?: is|:)|add .{1,80} to (?:my|the) (?:to-? ?do|task) list)
    (?:i|we) (?:still|really must) (?:need|have|got) to|^still (?:need|have) to|(?:is|are) due|deadline
  dated_task: |
    (?:(?:i|we) <adverbs>(?:need to|have to|must|gotta|should|promised to)|<have> to|^(?:need to|gotta|have to|must)) <chore>
  standing: |
    (?:house|team|standing|hard) rule|in (?:every|all (?:of )?(?:my|our)) (?:repo|project)s?
    from now on|going forward|^in (?:the )?future|from here on|by default|as a rule|permanently|next time|every time you|whenever (?:you|i ask)|when(?:ever)? i (?:say|ask)|for all future|ever again
    ^(?:please |pls |you should |you must )?(?:always|never(?! mind| heard)|don'?t ever|do not ever|stop \w+ing|quit \w+ing|no more|call me|address me|refer to me)
    ^(?:please )?(?:keep|make) (?:your |all |my )?(?:answers|replies|responses|explanations)
  passing: |
    (?:i|we)(?:'ll|ll| will) \w+ (?:it|that|this|them)
    my (?:mistake|bad|fault)\W*$|nvm|typo|right now|(?:running|trying|doing|reading|testing) (?:it|that|this)
    ^(?:please )?forget\b|\brn\b|froze|sleepy
    (?:i|we) <adverbs>(?:<dont> |didn'?t |did not )?<adverbs>(?:think|guess|suppose|see|mean|meant|agree|disagree|understand|understood|know(?! (?:how to|some|a bit))|follow (?:you|that)|hope|wonder|bet|doubt|figured?|thought|assumed?|expected|asked|ask for|said|forgot|forget|remember|recall|tried|typed|clicked|pasted|copied|ran (?:it|the|that|this)|checked|noticed|missed|misread|apologi[sz]e|believe (?:there|you|that|it|this)|feel like|keep getting|get (?:it|an? (?:\w+ )?error|why|what|how)|got (?:it|an? (?:\w+ )?error)|need (?:a|an|some|help|more)|heard|read (?:that|somewhere))
    i <dont> (?:follow|get|find|figure|tell|decide|seem|believe|care|mind either|open|reproduce)
    (?:<am>|<we_are>|i was|i feel) <adverbs>(?:not )?<adverbs>(?:sure|confused|lost|stuck|sorry|fine|good|great|well|ok(?:ay)?|alright|done|back|here|ready|glad|happy|sad|bored|tired|hungry|curious|afraid (?:that|so|not)|kidding|joking|testing|checking|asking|getting|seeing|wondering|thinking|trying|looking|waiting|guessing|hoping|doing|having (?:trouble|a problem|an issue|issues|a hard)|feeling|going to (?:try|check|bed|grab)|about to|all set|listening|following|saying|impressed|surprised|convinced|missing|unsure|off|heading|out of ideas|with you)
    <have> (?:no (?:idea|clue)|an? (?:quick |small |dumb |stupid |follow-up )?(?:question|problem|issue|error|bug|typo|idea|feeling|list|file|function|string|table|array|column|csv|dataframe)|another|one more|attached|pasted|tried|described|added|included|to (?:go|say|run|admit))
    (?:i|we)(?:'ll|ll| will) (?:try|check|see|take|have a look|look|give|get back|be (?:right )?back|think|paste|send|do|let you|test|wait|go with (?:that|the (?:first|second|last)))
    (?:i|we) <adverbs>(?:<dont> |didn'?t )?<adverbs>(?!find)\w+ (?:this|that|it|these|those|you|your|what you|how (?:you|it|this|that)|the (?:first|second|third|last|new|other) (?:one|version|option|draft))\b(?! (?:when|year|week|month|morning|summer|winter|spring))
    ^my (?:bad|mistake|fault|apologies|question|point|guess|goodness|pleasure|code|script|function|query|build|tests?|output|program|last message|first (?:request|question))
    ^(?:love|like|hate|got|have|need|been|had) (?:it|this|that|you|a (?:good|nice|great))
    ^(?:this|that|it|thats|its|those|these|you|your|there)\b
    never ?mind|for now$|this time|this once|one sec|a (?:sec|second|minute|moment)\b|maybe|perhaps|(?:i|we) (?:might|would|could)|(?:an?|the|this|that|same) (?:\w+ )?(?:error|exception|traceback)|(?:doesn'?t|does not|didn'?t|not) work(?:ing)?\b(?! (?:on|at|from))|fails?|failing|failed|crash(?:es|ed|ing)|broken|line \d+
  # Marks of the present moment, or of the chat itself. They outweigh `personal` and `lasting`, but no cue of a kind
  fleeting: |
    (?:talk|chat|speak|catch you|see you)(?: to you)? (?:later|soon|tomorrow)|(?:gotta|got to|have to|need to) (?:go|run|dash|head)(?: out| now)?(?=\W*$|,)|brb|bye|good ?night|be quick|in a (?:hurry|rush|bit)|running late
    (?:is|are|\w+'s) (?:calling|coming|waiting|ringing|knocking|barking|crying|yelling|here|at the door|acting up|dying|lagging|loading|so slow|killing me)(?! (?:to|over|for|on|next)\b)
    on (?:my|our) (?:end|side|screen|way)|on screen|right away|about to|almost (?:there|done|out)|halfway|so far|(?:all|this) (?:morning|afternoon)|earlier|(?:minutes?|seconds?|an hour) ago|again\W*$
    just (?:got (?:home|back|in|here|off|up|out)|asked|woke|saw|sent|noticed|reali[sz]ed|came|ate|walked|sat|called|texted|opened|closed|spilled|dropped|hit|made (?:some|a cup)|here|want\w*)
    your \w+|step \d+|paragraphs?|sentences?|files?|tab|the (?:window|screen|button|page|link)|connection|wi-?fi|internet|battery|keyboard|cursor|outputs?|results?|an exercise|questions?|homework|the answer|attachment|screenshot
    my (?:brain|head|eyes|mind|fingers?|coffee|tea|lunch|turn)|los(?:e|ing) (?:it|my mind)|same page|on track|going (?:crazy|nuts|in circles)|no rush|making progress|getting (?:there|somewhere|closer)
    ^(?:an?|most|some|many) (?!.*\b(?:i|my|we|our|me)\b)\w+|^(?:people|humans|everyone|the (?:sun|moon|earth|world))|^(?:usually|generally|normally|sometimes),? (?:that|it|this)
  # The grammar of a passing state or a small event. A name, a number or an `enduring` mark outweighs it
  momentary: |
    (?:<am>|<we_are>|my \w+ (?:is|are)) <adverbs>(?!(?:writ|major|build|rais|plann|sav|study|train|learn|liv|work|go|mov|gett|dat|expect|teach|runn|start|open|tak|hop|becom)ing)\w{2,}ing|keeps? \w+ing
    (?:i|we) (?:should|have to|need to|gotta|must) \w+|the wrong \w+|<am> afraid (?:you|i|it|we)
    (?:am|is|are|\w+'(?:m|s|re)|im) <adverbs>(?:being|getting|making|\w+ing (?:me|up|around|a lot)|a little|nearly|almost|too|in an? \w+ mood)|(?:am|\w+'m|im|is|are) (?:a bit|so)
    (?:<am>|<we_are>) (?:in|on|at) (?:an?|the|my) \w+(?=\W*$|,)|(?:wants|needs|asked) me to|got something
    ^(?:i|we|(?:my|our|the|an?) (?:\w+ )?\w+) <adverbs>(?:(?!need|feed|used)\w{2,}ed|got|had|made|sent|saw|took|put|left|slept|ate|fell|found|came|gave|ran|woke|told|wrote|broke)
    ^(?:the|my|our) (?:\w+ ){1,2}(?:is|are|was|were) <adverbs>(?:not )?(?:down|up|slow|late|busy|back|out|off|ready|empty|full|fine|weird|loud|frozen|stuck|missing|un\w+)\W*$
  enduring: |
    always|usually|never|every \w+|daily|weekly|<weekday>s|weekends|since|(?:years?|months?|decades?)|for good|as a (?:kid|child|teen\w*)|when i was|growing up
    bought|sold|adopted|rescued|moved|relocated|graduated|married|divorced|engaged|retired|hired|promoted|fired|enrolled|started|joined|quit|founded|published|won|lost|learn(?:ed|t)|studied|trained|worked|lived|played|served|visited|travell?ed|raised|born|died|passed away|inherited|built|diagnosed|signed|rented|called(?! me)|named|a new (?!chat|tab|window|thread)\w+
    school|college|university|degree|job|career|house|apartment|flat|car|band|army|tattoos?
  # What has a word of `standing`, and orders nothing
  no_order: |
    ^always (?:the same|good|nice|a pleasure|happy)|^no more (?:questions|errors)|^never (?:seen|knew|thought|saw|again\W*$)|(?:maybe|see you|until|till|luck|talk|try it) next time|next time,? (?:maybe|then)
  preference: |
    ^more (?:of an? )?\w+ than \w+\W*$
    out of the question|off[- ]limits|^not (?:big|keen|crazy) (?:on|about)|and nothing else|(?:doesn'?t|don'?t|does not|do not) agree with me|gives? me (?:hives|a rash|heartburn|cramps|nightmares)|^done with \w+ for good
    ^<adverbs>(?:learn|work|focus) (?:best|better)|puts me in (?:the )?hospital
    hard no|^(?:\w+ )?into \w+|every time\W*$|in everything you
    i <adverbs>find it (?:\w+ ){1,2}(?:to|when)|i (?:firmly|strongly) (?:believe|oppose|support)
    (?:i|we) <adverbs>(?:<dont> |no longer |don'?t really )?<adverbs><liking>
    (?:i|we) <adverbs>(?:<dont>|only|always|exclusively|no longer|rarely|usually|mostly|strictly) <adverbs>(?:eat|drink|wear|watch|read|buy|use|listen|play|take|fly|drive|travel|stand|tolerate|consume|shop|cook|do|want|work|book|stay|go|support|attend|choose|handle|have|participate|smoke|learn|study|trust)
    ^(?:the )?(?:user|owner) <adverbs>(?:prefers|likes|loves|hates|dislikes|wants|avoids)
    i'?d rather|i would rather|i (?:\w+ )?(?:find|consider) (?!out|it\b|that\b|the error)[^.]{3,80}(?:ing|ful|ive|able|ible|ant|ent|ous|less|hard|dull|difficult|easier)
    my (?:all-time )?(?:favou?rites?|fav|preferred|go-to|pet peeve|preference)|(?:is|are) my (?:favou?rite|go-to|thing|jam)|not my (?:thing|cup of tea)
    (?:aversion|preference|dislike|distaste|passion|phobia|fear|soft spot) (?:to|for|of|towards?|against)
    (?:<am> |^)<adverbs>(?:not )?<adverbs>(?:an? (?:\w+ )?(?:fan|\w+ person|night owl|early bird)|(?:big|huge) fan|into|keen on|fond of|interested in|passionate about|obsessed with|committed to|opposed to|averse|uncomfortable|afraid of|scared of|terrified of|vegan|vegetarian|pescatarian|gluten-free|teetotal)
    ^<adverbs>(?:<dont> )?<adverbs>(?:prefer|like|love|hate|enjoy|stand|eat|drink|dislike) \w+
    i (?:follow|keep|adhere to|maintain) (?:an? |the )?(?:[\w-]+,? ){0,4}(?:diet|lifestyle|kosher|halal)|i (?:learn|work|study|focus|sleep) (?:best|better)|i (?:need|have|want|try) to avoid
    (?:drives?|makes?|gives?) me (?:crazy|nuts|mad|sick|anxious|a headache|headaches|migraines)|(?:annoys?|bores?|bothers?|irritates?) me|works? (?:best|better) for me
  identity: |
    ^engaged to|^i (?:vape|smoke)
    ^(?:light|heavy) sleeper|^\d\d, (?:single|married|divorced|\w+ kids)|^\w+ years as an?
    (?:i take|^taking|^on|<am> on) (?:\d+ ?mg (?:of )?)?\w{3,}(?:ine?|ol|ide|pril|statin|pam|mab)\b|i take \w+ (?:daily|every)|^go by|\w+ born\b
    ^<adverbs>(?:left|right)[- ]handed|^(?:colou?r-? ?blind|dyslexic|diabetic|pregnant|vegan|vegetarian|retired)
    my (?:full |first |last |legal )?(?:name|birthday|pronouns|address|e-?mail(?: address)?|phone(?= is [+(\d]|:)|phone number|number|blood type|time ?zone|native language|age|job|nationality|hometown)(?:'s| is| are|:)|i go by|^name'?s
    (?:i|we) <adverbs>(?:live|grew up|was born|work (?:at|for|as|in|from|remotely|nights)|come from|graduated|studied|teach|own|run an?|settled into|(?:moved|relocated) (?:back )?to(?! (?:step|line|page|the next))|joined|quit|retired)|^(?:born|grew up|based in|living in|live in|moved to(?! (?:step|line|page|the next))|work (?:at|as))
    <am> <adverbs>(?:an? (?!bit|little|lot)\w+|from|based|living in|\d\d\b|married|single|divorced|widowed|retired|pregnant|left-handed|colou?r-? ?blind|deaf|blind|diabetic|autistic|dyslexic|muslim|jewish|christian|buddhist|hindu|sober|sensitive to|prone to|on \w+ for|working (?:at|for|as))
    ^as an? [\w -]{3,40}, i
    (?:i|i'm|im|my|^)[^.?]{0,40}(?:allerg(?:y|ic|ies)|intoleran(?:t|ce)|diabet(?:es|ic)|asthma|co?eliac|migraines|adhd|arthritis|diagnosed|medication|blood pressure|chronic|wheelchair|epilepsy|motion sickness|sensitivity|suffer from)
  relationship: |
    (?:my|our) (?:\w+ )?<kin>(?!(?:'s)? (?:appointment|meeting|call|visit|session))(?:'s \w+)?,? (?:\w+,? ){0,2}(?:(?:is|are|was)(?! (?:calling|coming|waiting|ringing|knocking|yelling|here|at the door))|has|lives?|works?|turns|goes|likes?|loves?|hates?|prefers?|can'?t|doesn'?t|studies|runs|owns|moved|teaches)
    (?:is|'s|are) (?:my|our) (?:\w+ )?<kin>|<have> (?:an?|\w+) (?:[\w-]+ ){0,3}<kin>(?!(?:'s)? (?:appointment|meeting|call|visit|session|who (?:wants|needs|asked)|asking))|i report to|reports to (?:me|\w+)|^<kin>(?:'s name)? (?:is|are)(?! (?:coming|calling|waiting|here))|^(?:the )?<kin>'s (?:an?|in)
  entity: |
    (?:my|our) (?:\w+ )?(?:<pet>|company|team|startup|app|product|project|car|laptop|server|repo|band|shop)(?:'s name)?,? (?:\w+,? )?(?:is|are|has|runs|uses)|<have> (?:an?|\w+) (?:[\w-]+ ){0,3}<pet>|(?:is|are) (?:called|named|codenamed)|stands for
  decision: |
    (?:we|i)(?:'ve| have)? settled it
    (?:i|we|team)(?:'ve|ve| have| has)? <adverbs>(?:decided|chose|chosen|picked|settled on|agreed (?:on|to|that)|went with|opted|switched|migrated|adopted|dropped|standardi[sz]ed|ruled out)
    ^(?:decided|decision|final (?:call|decision)|settled on|going with|went with|switched)|(?:<we_are>|<am>) (?:going with|sticking with|switching|dropping|moving (?:to|off|from))|(?:we'?ll|we will|let'?s) (?:go with|stick with|standardi[sz]e on|switch to)|we(?:'ll| will) use|it'?s decided
  skill: |
    ^(?:can'?t|cannot|can|never learn(?:ed|t) to) (?:swim|drive|cook|code|ski|read music|ride|sing|speak)|\w+ (?:months|weeks|years) into (?:learning|studying)
    ^(?:decent|good|bad|hopeless|great) at
    ^(?:played|studied|taught|wrote|done|did) .{1,30} for \w+ (?:years|yrs)
    i <adverbs>(?:can |<dont> )?(?:speak|know how to|code in|program in|play (?:the )?(?:piano|guitar|violin|drums|cello|bass|flute|chess))|fluent|proficient|years? of (?:\w+ )?experience|certified
    (?:<am> |^)<adverbs>(?:good at|bad at|terrible at|new to|experienced|comfortable (?:with|in)|rusty|learning|studying|an? (?:\w+ )?(?:beginner|expert|novice))|been (?:learning|studying|coding|programming|playing)|never (?:used|touched|written|learned)
  event: |
    ^(?:\w+ )?(?:surgery|wedding|exam|interview|flight|appointment)
    (?:my|our|an?|the) (?:[\w']+ ){0,2}(?:appointment|flight|wedding|interview|exam|surgery|trip|vacation|holiday|conference|meeting|launch|anniversary|birthday|party|concert|marathon|demo|release|recital|funeral)|got (?:married|engaged|promoted|laid off|divorced)
  context: |
    ^doing (?:an?|my) (?:masters|master's|phd|degree|course|apprenticeship)
    ^on (?:\w+ )?leave
    (?:<am>|<we_are>|^) ?<adverbs>(?:working on|building|preparing for|training for|saving (?:up )?for|in the middle of|migrating|renovating|on (?:leave|call|vacation|holiday)|out of (?:the )?office|travell?ing|staying (?:at|in|with))|these days|this (?:week|month|sprint|quarter)|at the moment|currently
  fact: |
    (?:i|we) <adverbs>(?:use|deploy|host|drive|run (?:\w+ )?on|store|keep (?:my|our|all)|always|never|usually|no longer|stopped|gave up)
    (?:our|my) (?:[\w-]+ ){1,3}(?:runs?|uses?|lives?|is (?:on|in|at|hosted|written))\b
  # Kept only from a message that asks for nothing
  personal: |
    i|im|ive|we|my|our|^me and|^(?:the )?(?:user|owner)(?:'s| is| has| lives| works)
    ^(?:just |finally |recently )?(?:been|got|paid|passed|sold|bought|started|finished|adopted|signed|quit|moved|moving|joined|flying|<dont> \w+|not an?|have|had|stopped|gave up)
  impersonal: |
    (?:pushed|postponed|rescheduled|bumped|upped|raised|lowered|cut) (?:\w+ ){0,4}to (?:\d\w*|<weekday>|<month>)|^(?:the )?default \w+ is
    (?:does|owns|covers|looks after|takes care of) (?:the|our) (?:front|back|infra|design|books|billing|ops)\w*
    ^(?:work|security|legal|the company) (?:doesn'?t|does not|won'?t|only) (?:allow|let|permit)s?
    ^\w+ (?:signs off|approves|owns|leads|handles|manages)
    ^(?:the |all |every |each )?(?:[\w./'-]+ ){1,5}(?:is|are|runs?|uses?|lives?|has to|have to|must|needs?|goes|go|does|expires?|happens?|starts?|closes?|opens?|owns?|handles?|leads?|manages?|requires?|takes?|gets?|costs?|moved|only|never|always|listens?|supports?) .*(?:\d|always|never|every|only|<weekday>s?|prod|production|staging|team|project|repo|branch|server|database|office|company|client|customer)
    ^(?:the |all )?(?:[\w-]+ ){0,3}(?:prod|production|staging|team|project|repo|backend|frontend|server|database|db|office|company|client|api|ci|budget|app)s? (?:[\w-]+ ){0,2}(?:is|are|runs?|uses?|lives?|has|must|needs)
    , always
  # A statement with no clear subject is kept if it has a mark of habit or duration, or names part of a life
  lasting: |
    always|usually|never|every(?:where| \w+)|daily|weekly|monthly|<weekday>s|weekends|weekdays|since|until|only|for (?:\w+ )?(?:years|yrs|months)|capped|policy|settled
    <kin>|<pet>|<life>
  # A first-person sentence needs one of these, or a `lasting` mark
  stative: |
    \w+
  # Beside a request, a short remark is kept only if it says who someone is
  profile: |
    (?:my|our|two|three|the) (?:\w+ )?(?:<kin>|<pet>)|<trade>|night shifts?|(?:for|since) \w+ (?:years|yrs)|sober|surgery|\w+(?:itis|osis|emia)|apno?ea|hernia|eczema|tinnitus|wheelchair|hearing aids?|screen reader
    ^(?:ex|former|retired|raised|teach|(?:run|drive|ride|own|rent) an?|on (?:blood thinners|anti\w+|insulin)|\w+ originally|originally from|on \w+(?:ium|ine|ol)|still owe)
  quantity: |
    how (?:many|much|old) .*(?:total|left|altogether|is (?:he|she|my)|did i|do i have)|what(?:'s| is) the (?:total|sum|probability)
  preference_heading: |
    preferences?|likes
  lesson_heading: |
    lessons?(?: learned)?|learnings?
