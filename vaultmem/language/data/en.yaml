# English. docs/languages.md explains each entry.
# Patterns match lower-case text without accents. <name> stands for a list; ~ in a list is a space.
spaced: true
stemmer: english
abbreviations: mr mrs ms dr prof st vs e.g i.e jr sr approx inc fig
month_names: january february march april may june july august september october november december
stopwords: >
  a about after again all also am an and any anything are aren as at be because been before being both but by can
  could couldn d did didn do does doesn doing don during each else for from had hadn has hasn have haven having he her
  here hers herself him himself his how i if im in into is isn it its itself ive just ll m many me might more most much
  must my myself no nor not of off on only or other our ours out over own please re s same shall she should shouldn so
  some something such t than that the their theirs them themselves then there these they this those through to too
  until up us ve very was wasn we were weren what when where which while who whom whose why will with would wouldn you
  your yours yourself
# Words of asking, which say little about what is asked for
weak_words: >
  tell told know remember recall remind mention mentioned say said talk talked discuss discussed ask asked think want need like get
  give kind type thing way use used make help previous earlier conversation chat wondering going currently recently likely
  following
irregular: >
  become/became begin/began/begun break/broke/broken bring/brought build/built buy/bought catch/caught child/children/kid/kids
  choose/chose/chosen come/came draw/drew/drawn drink/drank/drunk drive/drove/driven eat/ate/eaten fall/fell/fallen
  feel/felt fight/fought find/found fly/flew/flown foot/feet forget/forgot/forgotten get/got/gotten give/gave/given
  go/went/gone/goes grow/grew/grown hear/heard hold/held keep/kept know/knew/known lead/led learn/learnt lose/lost
  make/made man/men meet/met mouse/mice pay/paid ride/rode/ridden run/ran say/said see/saw/seen sell/sold send/sent
  sing/sang/sung sit/sat sleep/slept speak/spoke/spoken spend/spent steal/stole/stolen swim/swam take/took/taken
  teach/taught tell/told think/thought throw/threw/thrown tooth/teeth wake/woke wear/wore/worn wife/wives woman/women
  write/wrote/written favorite/favourite/fave/fav color/colour/colours mother/mom/mum father/dad
same_as:
  like: \b(?:love|enjoy|adore)\b
labels:
  wrong: Said wrongly
  right: Right
  when: Applies to
  options: Options
  reason: Reason
  context: Context
  expected: Expected
  outcome: Outcome
  success: Done
  failure: Failed
  did: Steps
  problem: Problem
  fix: Fix
  reuse: To reuse
  outputs: Outputs
  tools: Tools that failed
  interest: Lasting interest
  offer: "If you like, we could take up: {}"
  ask_goal: "What exactly should come of “{}”?"
  ask_constraints: "Are there limits on “{}”: time, budget, tools?"
  ask_done: "What does done look like for “{}”?"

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
  paste: |
    ^(?:(?:please|can you|could you|help me) )*(?:translate|proofread|rewrite|rephrase|paraphrase|summari[sz]e|polish|reword|shorten)
    (?:fix|check|correct|edit|improve|review|classify|analy[sz]e|reply to|respond to|answer|continue|complete|make)\b[^.!?:\n]{0,70}:(?=\s)
    (?:here(?:'s| is| are)|this is|below is) (?:the|an?|my|his|her|their|what)[^.!?:\n]{0,50}:(?=\s)
    (?:wrote|writes|says|said|reads|sent(?: me)?(?: this)?|posted|message|e-?mail|review|quote|lyrics|example|input|text|sentence)\s?:(?=\s)
    the (?:following|given) \w+|forwarded message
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
  future: |
    leaves|departs|arrives|lands|opens|expires|ends
    will|'ll|going to|gonna|have an?|has an?|is on|is in|is at|are on|due|by|until|need to|have to|must|remind|\w+ing|starts?|to-? ?do|appointment|deadline
  past: |
    was|were|had|went|did|got|ago|since|met|saw|took|bought|ran|made|left|came|(?!need|sched)\w{2,}ed
  recurring: |
    ^(?!last|next|this).*(?:<month>|<weekday>)
  habit: |
    every|each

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

  # Comparing two statements
  filler: |
    using|really|actually|just|definitely|absolutely|honestly|basically|totally|truly|as (?:i said|you know|i mentioned)|like i said|btw|by the way|remember|again|still|indeed|of course
  negation: |
    \w+n't|(?:do|does|did|ca|wo|is|are)nt|not|no|never|cannot|without|neither|nor
  number: |
    one|two|three|four|five|six|seven|eight|nine|ten
  marker: |
    may|optional\w*
    down|under|against|with|few|fewer|many|less|except|unless|stop\w*|avoid\w*|quit\w*|skip\w*|rarely|instead
    he|she|his|her|they|their|your?|was|were|had|will|before|after|from|only|more|most|all|some|or|until|over|off|up|out|might|must|[b-hj-ln-ru-z](?<!'.)
  advice: |
    what are some|are there any|i (?:should|could|can) \w+
    recommend\w*|suggest\w*|advi[cs]e|ideas?|tips|options|should (?:i|we)|(?:can|could|do) (?:i|we)|for (?:me|us|my|tonight)|help me|best|good|must-\w+|plan|book|order|pick|choose|looking for|what to|recipe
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
  third_person: |
    he|she|they|his|her|their|him|them
  conjunction: |
    and|but|because
  listed: |
    and|or|nor|as well as|plus
  two_claims: |
    (?:[,;]? (?:and|but)|[,;]) (?=(?:i|we|he|she|they|my|our|his|her)\b)
  changed: |
    (?:rebook|extend|shorten|halv|doubl|slash|shift|rearrang|postpon|delay|revis|relaunch|rebrand|port|flipp|revert|elect|appoint|reassign|overtak|dethron|supersed|scal|trimm|hik)(?:ed|en)|(?:to|'?ll) (?:move|switch|change)|migration|change of \w+|scratch that|from here on|going forward|(?:come|came|coming) (?:a)?round|taken? up|took up|put in|cut(?= .* to )|grew to|shr[au]nk|rose to|fell to|back on|newly
    upped|(?:up|down|back) to|settled in\w*|grown on|effective|as of|since|cut to|brought forward|updated?
    now|nowadays|these days|from now on|any ?more|instead|after all|finally|turns out|it turns|come to|again|became|become|no longer
    (?:mov|switch|chang|migrat|relocat|upgrad|downgrad|renam|reschedul|postpon|rais|lower|increas|reduc|bump|replac|swapp|trad|promot|transferr|convert|push|dropp|join|start)(?:ed|ing)(?! desks?)
    (?:my|our|a|the) new(?! (?:york|year))|went (?:up|down|back)|gone (?:up|down)|took over|taken over|has me on|put me on|got (?:married|engaged|divorced)|just got|rewr[io]te?n?
  switched: |
    switch\w*|migrat\w+|mov(?:ed|ing)|chang\w+|swapp\w+|replac\w+|ported|rewr\w+|went|gone|ditched|dropped|instead
  ceased: |
    (?:is|are|'s) (?:\w+ )?(?:over|gone|history|dead|off)(?=\W*(?:$|[,;])| and| now)|(?:shut|turned|switched|called|came|weaned|taken|took \w+|(?:gone|went) \w+) off|stepped (?:down|back)|died|passed away|(?:gave|given) (?:\w+ ){0,2}away|(?:ripped|threw|thrown|phased|moved|took \w+|taken) out|scrapped|abandoned|deleted|removed|uninstalled|unsubscribed|decommissioned|discontinued|terminated|expired|lapsed|disbanded|outgr[eo]wn?|rehomed|totall?ed|traded in|fired|kicked|forget the|parted ways
    pulled out|dropped out|backed out|closed|ended(?! up)|shut down|finished with|no more
    no longer|not any ?more|(?:don'?t|do not|doesn'?t|does not|not|never)(?=.* (?:any ?more|going back))|(?<!never )(?<!n't )(?<!not )(?:stopped|quit|gave up|given up|giving up)|sold|(?<!my )(?<!the )left(?! (?:for|over|a|it|hand\w*|side)\b|.* (?:at \d|early|late))|cancell?ed|ditched|dropped(?! to)|got rid of|done with|cut out|resigned|retired|laid off|(?<!work )paid off|went off|gone off|broke up|split up
  unchanged: |
    still|against it|thought about|as before|unchanged|reminder|(?:been|for) \w+ (?:years|months) now
  additive: |
    also|as well|too\W*$|in addition|another|an? (?:second|third|extra|spare)|on the side|side (?:job|gig|project)|on top of|besides|both|volunteer\w*
  bygone: |
    used to|when i was|grew up|was born|back (?:in|then)|as a (?:kid|child|student|teenager)|years ago|originally|previously|formerly|my (?:old|previous|former)|in (?:19\d\d|20[01]\d)
  temporary: |
    this (?:week|weekend|morning|afternoon|evening)|today|tonight|yesterday|tomorrow|on (?:holiday|vacation)|visiting|staying|for (?:a|the) (?:week|weekend|few days|summer)|borrow\w*|rent(?:ed|ing) a car|trip
  wish: |
    want to|wanna|would (?:like|love)|'d (?:like|love)|hop(?:e|ing) to|thinking (?:of|about)|considering|plan(?:ning)? to|might|one day|some ?day|dream
  taste: |
    can'?t stand|cannot stand|can'?t get enough of|(?:like|love|enjoy|adore|hate|dislike|detest|loathe|prefer)[sd]?|fan of|(?<!settled )(?<!moved )into|sick of|tired of|fond of
  distaste: |
    (?:hate|dislike|detest|loathe)[sd]?|sick of|tired of|terrif\w+
  light: |
    mg|us(?:e[sd]?|ing)|go|goes|went|going|do|does|get|got|finished|back|always|usually|every(?:thing)?|anymore|longer|currently|mostly|days?|team|decided|last (?:week|month|year|weekend)|recently|please|user
  amount: |
    (?<![a-z\d])\d+(?:[.,:]\d+)*(?:[a-z]{1,3}(?![a-z\d]))?|[a-c][12]|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve
  copula: |
    is|are|lives? (?:at|in|on)|runs? on|listens? on|goes to|starts? at|costs?|uses|is called
  someone: |
    (?:my |our |one of (?:my|our) )?(?:\w+ )??((?:<kin>|<pet>)(?:s?-in-law)?)s?(?! (?:and i|has me|put me|told me))|(he|she|they)
  named_someone: |
    \w+ (?:\w+ )??(?:lives|works|moved|likes|loves|hates|prefers|owns|leads|manages|handles|runs|changed|switched|joined|left|quit|drives|took over|has taken|doesn'?t)
  one_of_many: |
    friend|colleague|co-?worker|neighbou?r|sister|brother|son|daughter|cousin|aunt|uncle|niece|nephew|client|teammate|hobby|goal|<pet>|one of
  rather: |
    prefer .* (?:to|over)|(?:more|better) than
  only_one: |
    favou?rite|go-to|default|preferred|main(?= \w)|primary
  numbered: |
    (?:the |my |our )?(?:[a-z-]+ ){1,3}#?\d+(?= [a-z])
  left_behind: |
    (?:instead of|in place of) (\w+(?: \w+)??)(?= now|\W*$|,| for| in)|(?:mov|switch|migrat|chang)\w+ (?:\w+ ){0,2}(?:away )?(?:from|off) (\w+(?: \w+)??)(?= to|\W*$|,)|replaced (\w+) (?:with|by)
  asks_corrections: |
    (?:i|we) (?:\w+ ){0,2}corrected|did i correct|my (?:\w+ )?corrections?|you (?:got|get|were|had) (?:\w+ )?wrong|your (?:\w+ )?mistakes?|lessons? (?:have|did) you|you(?:'ve| have)? learn(?:ed|t) from me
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
  preference_heading: |
    preferences?|likes
  # In a task's outcome: sure signs of advice, doubtful ones, and signs that it holds this once only.
  moral: |
    next time|from now on|going forward|in (?:the )?future|lessons? learn(?:ed|t)|^(?:lesson|takeaway|tip|note to self|rule(?: of thumb)?) ?:|the (?:lesson|trick|takeaway) is
    (?:^|(?<=[,;:] )|(?<=so ))(?:always <order>|never(?! mind| \w+ed\b| (?:got|heard|found|came|saw|did|had|went|made)\b)|remember to|don'?t forget|make sure|be sure to|avoid|beware)
    it (?:also )?pays to|make it a habit|ought to|(?:is|it's) (?:best|better|safer|wise) to
  may_advise: |
    always|should\w*|must|ha(?:s|ve) to|needs? to|worth|would (?:save|help|avoid)|better|best|beats|rather than|instead|otherwise|or (?:you|else)|whenever|every time|don'?t|do not
    ^(?:if|when|before|for|with)\b[^,]*,|, so (?!i\b|we\b|it\b|the|that|she\b|he\b)
    ^(?:use|check|read|ask|get|put|run|test|book|keep|start|send|add|set|leave|allow|try|write|call|order|take|do|pin|back up|measure|plan|prefer)
  one_off: |
    tomorrow|tonight|today|yesterday|this (?:morning|afternoon|evening|week)|next week|i'll|i will|please|for now|(?:on|by|before|until) <weekday>|on the \d\w*|next time (?:is|will)
    (?:i|we) (?:don'?t|do not) know|not sure|no idea|who knows
  reason: |
    because|otherwise|so that|(?<=, )(?:since|as|so|or)
  modal: |
    always|should|must|remember to|make sure to|be sure to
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
    still (?:to|needs?|ha(?:s|ve) to|missing|open|pending|waiting)|remains? to|what remains|left to do|not (?:\w+ ){0,2}yet|i can(?:no|')t (?:reach|access)|waiting (?:for|on)
  yes_or_no: |
    ^(?:should|shall|do|does|is|are|can|could|will|would) (?!you\b)
  yes_no: |
    ^(?:yes|no|sure|ok(?:ay)?|yeah|yep|nope|please|go ahead|of course|absolutely|definitely|probably|not)
  recipient: |
    (?:to|for|with) (\w+)
  lesson_heading: |
    lessons?(?: learned)?|learnings?
  off_the_record: |
    (?:^|(?<=[.!?,] ))(?:please )?(?:(?:this is )?off the record|(?:don'?t|do not) (?:remember|save|store|log|record|memori[sz]e) (?:this|that|the following|what)(?= ?[:,.-]| but| i\b))
  unreal: |
    almost|nearly|dreamt|dreamed|pretend\w*|and (?:left|moved back|came back)|in (?:19\d\d|200\d|201\d)|when i was|as a (?:kid|child|student)|years ago|forget
  restricted: |
    (?:after|before) \d\w*|on weekdays|at work|at home|red meat|processed|during|unless|except|when (?:i|my|the)
  definite: |
    ^(?:my|our|the)\b
  household: |
    ^\w+ (?:\w+ )?(?:family|home|<kin>)|^(?:the )?(?:user|owner)

dates:
  - {match: '(?:the )?day after tomorrow', unit: day, step: 2}
  - {match: '(?:the )?day before yesterday', unit: day, step: -2}
  - {match: 'tomorrow|tmrw', unit: day, step: 1}
  - {match: 'yesterday|last night', unit: day, step: -1}
  - {match: 'today|tonight|this (?:morning|afternoon|evening)', unit: day}
  - {match: '(?P<count>\d{1,3}|<count>) (?P<unit><unit>) ago', step: -1}
  - {match: 'in (?P<count>\d{1,3}|<count>) (?P<unit><unit>)', step: 1}
  - {match: '(?P<month><month>)\.? (?P<day>\d\d?)(?:st|nd|rd|th)?(?:,? ?(?P<year>\d{4}))?'}
  - {match: '(?P<day>\d\d?)(?:st|nd|rd|th)? (?:of )?(?P<month><month>)(?:,? ?(?P<year>\d{4}))?'}
  - {match: '(?P<month><month>),? (?:of )?(?P<year>\d{4})'}
  - {match: '(?P<weekday><weekday>) (?:of )?next week', unit: week, step: 1}
  - {match: '(?P<weekday><weekday>) (?:of )?last week', unit: week, step: -1}
  - {match: '(?:last|this past) (?P<weekday><weekday>)', step: -1}
  - {match: '(?:next|this coming) (?P<weekday><weekday>)', step: 1}
  - {match: '(?:on|this|by|until|before|due|for) (?P<weekday><weekday>)'}
  - {match: 'last (?P<month><month>)', step: -1}
  - {match: 'next (?P<month><month>)', step: 1}
  - {match: '(?:in|during|since|this|early|late|end of) (?P<month><month>)'}
  - {match: '(?:last|this past) weekend', unit: weekend, step: -1}
  - {match: 'this weekend', unit: weekend}
  - {match: 'next weekend', unit: weekend, step: 1}
  - {match: '(?<!the )last (?P<unit>week|month|year)', step: -1}
  - {match: '(?<!the )next (?P<unit>week|month|year)', step: 1}
  - {match: 'this (?P<unit>week|month|year)'}
  - {match: '(?:in|during) (?P<year>(?:19|20)\d\d)'}

speakers:
  user: user human me you owner
  assistant: assistant agent ai bot claude model

# Everyday subjects. They give memories their tags, and link a request to a preference in any language.
topics:
  food: >
    food eat meal dinner lunch breakfast brunch snack dessert recipe cook bake dish cuisine restaurant menu diet vegan vegetarian
    pescatarian meat beef pork chicken fish seafood shellfish dairy lactose gluten nut peanut egg cheese spicy sugar fruit vegetable
    cilantro mushroom pizza pasta sushi soup salad cake kosher halal keto grocery hungry
  drink: drink coffee tea caffeine wine beer alcohol cocktail beverage cafe juice espresso sober
  health: health allergy allergic doctor dentist medicine medication symptom pain migraine diabetes asthma therapy treatment remedy sleep illness surgery
  fitness: fitness exercise workout gym yoga jogging marathon cardio swim cycling hike sport tennis football soccer climbing
  travel: travel trip flight airline airport hotel hostel vacation holiday itinerary destination aisle cruise tourist sightseeing passport
  transport: car bike bicycle tram bus subway commute taxi vehicle suv
  music: music song album playlist concert jazz blues piano guitar singer band
  film: movie film cinema tv series documentary anime sitcom
  books: novel author fiction literature poetry audiobook biography books
  games: game gaming videogame rpg multiplayer console puzzle
  code: >
    code programming python javascript typescript rust java sql git commit deploy database postgres api server docker kubernetes npm pnpm
    repo compiler framework linter staging backend frontend
  work: job career office meeting colleague manager boss employer salary interview deadline standup client
  study: study course exam lecture tutorial university thesis homework flashcard textbook classroom
  money: money budget invest savings bank loan mortgage tax insurance stock
  family: family wife husband son daughter child mother father sister brother baby wedding
  pets: pet dog cat puppy kitten vet rabbit
  home: apartment furniture kitchen garden decor rent landlord
  clothes: clothes clothing outfit dress shirt shoe jacket fashion wool leather wear

# For the embedding model: what a memory of each kind sounds like, and what chatter does.
examples:
  preference: |
    Crowded bars are not for me.
    Nothing beats a window seat on a night train.
    Long meetings wear me out.
    Short answers suit me better than essays.
    Red meat is off the table for me.
    Dark mode everywhere, light screens hurt.
    Old detective novels are a weakness of mine.
    Mornings are when the best work gets done.
  fact: |
    The rent goes out on the third of each month.
    Home is a small town near the coast.
    Two kids and a mortgage keep me busy.
    Been a nurse on the night ward for nine years.
    The spare key hangs in the garage.
    Backups go to the second data centre overnight.
    Our customers are mostly dental clinics.
    A bad knee rules out running.
    Choir practice takes up Tuesday evenings.
    Penicillin gives me a rash.
    Olga signs off on all purchases.
    German was the language at home growing up.
  decision: |
    In the end the team went for the cheaper supplier.
    The old billing system is being retired for good.
  chatter: |
    That looks much better now.
    Thanks a lot, that solved it.
    Hmm, still the same error message.
    Good morning, hope all is well.
    The second paragraph is too long.
    Not sure that makes sense to me.
    Give me a minute to try it out.
    The test is failing again after the change.
    What a day, completely exhausted.
    Interesting, never thought of it that way.
    Sorry, wrong window.
    The output shows an empty list.
    Here comes the next part of the file.
    Sounds like a plan, talk later.
    It is raining outside right now.
    A short poem about autumn leaves.
    Five ideas for a birthday present.
    Water boils at a lower temperature at altitude.
    The history of the Roman empire in brief.
    Just grabbing a coffee, back soon.
    A function that sorts a list of numbers.
    The page will not load at the moment.

# For the chat model: a message, then each statement in it. Words in brackets were said earlier.
rewordings: |
  My cousin Leo is a pilot. He does not drink coffee. => relationship: My cousin Leo is a pilot. => preference: Leo does not drink coffee.
  I live in Ghent and I speak Dutch. => fact: I live in Ghent. => skill: I speak Dutch.
  (Nora joined us in May.) She is my team lead. => relationship: Nora is my team lead.

# Things that a person has one of. With `?`, only a word of change makes a new value replace the old.
# With `no`, the words themselves deny it.
slots:
  home: (?:live|lives|living|based|settled|reside) (?:\w+ ){0,3}?in(?! an? (?!.* in ))(?! (?:\w+ )?(?:fear|hope|dread|denial|peace))|(?:moved|relocated) (?:back |house |out )?(?:from \w+ )?(?:to(?! (?:marketing|sales|engineering|finance|support|management|product|nights|days))(?= [a-z]+\W*(?:$|last|in |this|for|with|a |two|re|ye|now))|in with|into)|home is
  address: (?:my|our) (?:new |home )?address|live at
  "?work": works? (?:\w+ )?(?:at|for)|working (?:at|for)|(?:new|got a|started a|quit my|left my|changed) (?:job|role|position)|employer|i joined(?! (?:an?|the|my|our|some|in)\b)|(?:<am>|as) an? (?:\w+ ){1,2}at|unemployed|laid off|resigned|retired|full[- ]time|freelanc\w+|teach(?:es)? at|left the (?:company|firm|hospital|agency|bank|school)
  employer: (?:i|\w+) (?:now |currently )?works? (?:at|for)(?! (?:home|night|the weekend))|my employer
  "?title": work as|promoted|my (?:job )?(?:title|role)|<am> (?:now )?an? (?:\w+ )?(?:engineer|developer|manager|designer|nurse|teacher|analyst|lead|director|student|intern)
  name: call me|i go by|my name(?:'s| is)(?! (?:on|in|not|hard|often|spel[lt]\w*|pronounced|an?|the)\b)|address me as
  age: '<am> (?:now )?\d\d(?: years old| now|\W*$)|i (?:just )?turned \d\d'
  marriage: engaged|got married|<am> married|divorced|widowed
  partner: my (?:girlfriend|boyfriend|partner|wife|husband|fiancee?)|<am> (?:dating|seeing someone|married|engaged)|(?:i|we) (?:just )?got (?:married|engaged)
  no partner: <am> single|(?:broke|split) up
  children: (?:have|got) (?:no |any )?(?:kids|children)|(?:my|our) (?:son|daughter|baby) (?:was born|arrived)
  expecting: pregnant|expecting a
  no expecting: was born|gave birth|had (?:the|our|a) baby
  pets: (?:have|got) (?:no |any )?pets|^(?:my|our) (?:new )?(?:<pet>|beagle|labrador|terrier|spaniel|poodle|tabby)(?! (?:doesn|does not|hates|is not|isn|can|won|never))|adopted an?
  smoking: smok(?:e|es|ed|ing)|cigarettes?|nicotine|vap(?:e|ing)
  no smoking: non-smoker|without a cigarette|(?:smoke|nicotine)[- ]free
  drinking: drink(?:ing)? alcohol|(?:quit|stopped|gave up) (?:drinking|alcohol)(?=\W*$| in| last)
  no drinking: teetotal|sober
  meat: (?:eat|eats|eating|up) meat|eating (?:chicken|beef|fish)(?=.* again)
  no meat: (?:<am>|became|gone|went|is) (?:now |an? |not |no longer )*(?:vegan|vegetarian)
  "?diet": vegan|vegetarian|pescatarian|keto|paleo
  licence: (?:driving|driver'?s) licen[cs]e|driving test
  debt: mortgage|student loans?
  "?car": i drive|(?:my|the|our|new) car
  "?phone": (?:my|new) phone(?! number)|iphone|pixel \d+|galaxy s\d+
  "?laptop": (?:my|new) laptop|macbook|thinkpad
  "?commute": commute|to work by|(?:cycle|bike|walk|drive|bus|train|tram) to (?:work|the office)
  "?bank": bank with|my bank|banks
  "?school": goes to \w+ (?:primary|school|high)|(?:started|starts) at|kindergarten|nursery|(?:primary|secondary|high) school|\w+ (?:primary|secondary)
  "?studies": studying|degree in|my major|majoring|dropped out|graduated
  student: <am> (?:an? (?:\w+ )?student|doing (?:an?|my) (?:masters?|master's|phd|degree)|(?:in|at) (?:college|university|uni|grad school))
  no student: (?:^|i |i've )(?:just |finally )?(?:graduated|dropped out|finished (?:my|the) (?:degree|studies|masters?|master's|phd))
  company: moved in with (?:me|us)(?! for| until)|my <kin> (?:just |has )?moved in\W*$|(?:i|we) moved in (?:with|together)
  no company: i (?:live|am living) (?:alone|on my own|by myself)
  weight: i (?:now )?weigh|my weight is|<am> (?:down|up) to \d+ ?(?:kg|kilos|lbs?|pounds)
  housemates: live (?:alone|with)|living (?:alone|with)|on (?:my|her|his) own|moved in with|(?:room|flat)mates?
  "?tenure": i rent|we rent|renting|bought (?:the|an?|our) (?:flat|house|apartment)
  "?hours": (?:full|part)[- ]time|four[- ]day week|(?:night|day) shifts?|work (?:nights|days)
  "?workplace": (?:work|working) (?:from home|remotely)|(?:in|to) the office|fully remote
  reply language: (?:answer|reply|respond|talk to me|write to me) (?:\w+ ){0,2}in (?:english|french|chinese|spanish|german)
  time zone: time ?zone
  salary: salary|i (?:make|earn) \W?\d\w*|pay rise|got a raise
  manager: my (?:new )?(?:manager|boss)(?:'s name)? is|i (?:now )?report to|is my (?:new )?(?:manager|boss)
  surname: (?:sur|last |family )name
  role: belongs to|owns|leads|manages|handles|in charge of|took over|taken over|responsible for

# Tools that do one job, in any language.
choices:
  editor: vim|neovim|nvim|emacs|vs ?code|sublime|zed|helix|intellij|pycharm|atom
  node packages: npm|pnpm|yarn|bun
  python packages: pip|poetry|uv|pipenv|conda|pdm
  shell: bash|zsh|fish shell|nushell|powershell
  system: windows|macos|linux|ubuntu|debian|fedora|arch|nixos|centos
  database: mysql|postgres(?:ql)?|sqlite|mongo(?:db)?|mariadb|oracle|dynamodb|tidb|cassandra|cockroachdb
  forge: github|gitlab|bitbucket|gitea|codeberg
  ci: jenkins|travis|circleci|github actions|gitlab ci|buildkite
  cloud: aws|azure|gcp|google cloud|heroku|hetzner|ovh|scaleway|vercel|netlify|digitalocean|fly\.io|cloudflare|阿里云|腾讯云
  framework: react|vue|angular|svelte|django|flask|fastapi|rails
  language: python|java|golang|rust|typescript|javascript|ruby|php|kotlin|scala
  chat: slack|teams|discord|mattermost|飞书|钉钉|企业微信
  tracker: jira|linear|trello|asana
  notes: obsidian|notion|evernote|logseq|onenote
  browser: chrome|firefox|safari|brave
  music service: spotify|deezer|apple music|tidal
  passwords: lastpass|1password|bitwarden|keepass
  tests: jest|vitest|mocha|pytest|unittest
  sheets: excel|google sheets|airtable
  indent: tabs|spaces
  theme: (?:dark|light) (?:mode|theme)|(?:mode|theme) (?:sombre|clair)|[深浅]色(?:模式|主题)

# Values of a slot that are of another sort than the usual: a country, where a town is usual. One of each can both hold.
other_sorts:
  home: >-
    norway|sweden|denmark|finland|iceland|ireland|england|scotland|wales|britain|uk|france|germany|spain|portugal|italy|greece|poland|austria|switzerland|belgium|netherlands|europe|usa?|states|america|canada|mexico|brazil|argentina|china|japan|korea|india|vietnam|thailand|asia|australia|new zealand|africa|california|texas|florida|ontario|countryside|suburbs

# Two statements with different members of one of these are about different cases.
cases:
  day: <weekday>s?(?!.*(?:instead|moved|now))|weekends?|weekdays?
  time of day: mornings?|afternoons?|evenings?|nights?|breakfast|lunch|dinner
  season: spring|summer|autumn|winter
  sphere: (?<=my )work|personal|(?<=at )(?:home|work)|holiday|vacation
  order: first|second|third|eldest|youngest|older|younger
  stage: staging|prod(?:uction)?|dev|test|frontend|backend

# For the embedding model, when no cue tells the mode.
modes:
  creative: |
    Let us dream up something nobody has made before.
    The opening scene might be told backwards, by a ghost.
    Throw some odd directions at me for the cover.
    I am toying with a new flavour for the menu.
  execution: |
    Do the next item on the list.
    Put these figures in the sheet and send it.
    That part is finished, on to the remaining ones.
    Apply the change and run it again.
  exploration: |
    What is the reason that this happens in nature?
    I would like to understand how the two approaches relate.
    I had no idea, tell me where that comes from.
    Give me an introduction to the subject.
  recovery: |
    I have nothing left today and everything feels heavy.
    It keeps going wrong and I feel awful.
    My brain has stopped working, I only want to sleep.
    I dread tomorrow and cannot take any more.
  none: |
    Hello, how are you?
    Thanks, see you soon.
    My cousin lives near the station.
    We had soup for lunch.
    The weather is grey today.

# For the embedder: what a summary keeps and leaves; advice in a task's outcome, and the rest of one.
samples:
  telling: |
    It must be ready by Friday and cost under four hundred.
    We cannot change the old records, whatever happens.
    The only condition is that nobody loses access.
    The cause is a setting that was changed last week.
    It turns out that the two lists use different formats.
    It fails because the limit is reached before the end.
    Let's go with the second option, since it is cheaper.
    We will keep the current one and drop the other.
    After the change it takes two minutes instead of twenty.
    It is booked and confirmed for the twelfth.
    The attempt did not work, and the request was refused.
    Three items are still missing and have to be done by hand.
    What remains is to get her approval before Monday.
  idle: |
    Thanks a lot, that is a great help.
    Hello, I hope you have a moment for me.
    Let me take a look at that.
    I will start by reading through the files.
    Give me a second while I check.
    Sure, I am happy to help with this.
    Let me know if you need anything else.
    I can also write that up if you like.
    That sounds good to me, go ahead.
    This is a common problem, and there are several ways to handle it.
    In general these things depend on many factors.
    Sorry, I have been busy all day and I am tired.
    Here is the file that you asked for.
    Good luck, and have a nice evening.
    That makes sense, I had not thought of it.
  advice: |
    Next time, ask for the quote in writing first.
    Always check the size before ordering.
    Never rely on the default, set it explicitly.
    It is better to start early and leave some margin.
    When it fails like this, look at the permissions first.
    Remember to make a copy before changing anything.
    This supplier counts in inches, so convert the numbers.
    Such changes should be tried on a small sample first.
    From now on, the short version goes at the top.
    The trick is to let it dry completely, or it will crack.
    It is worth asking twice, that saves a lot of time.
    Avoid the busy hours and go in the morning.
  report: |
    It is done, and everything works again.
    All twelve items were sent this morning.
    The total came to 340, a little over the budget.
    The first attempt failed and I had to start again.
    The cause was a wrong setting.
    I have asked Lena and am waiting for her answer.
    Two of them are still missing.
    The next meeting is on the ninth at ten.
    Please look at the third one before Friday.
    The report is in the shared folder.
    They say that it will take about three weeks.
    I will finish the rest tomorrow.
    We lost half a day because of it.
    The new version is live and shows the last month by default.
    It is not clear yet why that happened.
