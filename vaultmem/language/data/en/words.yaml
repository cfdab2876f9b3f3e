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
  give kind type thing way use used make help previous earlier conversation chat wondering currently recently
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
  works: "Run `{worked}` here; `{failed}` failed."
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

cues:
  future: |
    leaves|departs|arrives|lands|opens|expires|ends
    will|'ll|going to|gonna|have an?|has an?|is on|is in|is at|are on|due|by|until|need to|have to|must|remind|\w+ing|starts?|to-? ?do|appointment|deadline
  past: |
    was|were|had|went|did|got|ago|since|met|saw|took|bought|ran|made|left|came|(?!need|sched)\w{2,}ed
  recurring: |
    ^(?!last|next|this).*(?:<month>|<weekday>)
  habit: |
    every|each
  since: |
    since\s+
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
  third_person: |
    he|she|they|his|her|their|him|them
  two_claims: |
    (?:[,;]? (?:and|but)|[,;]) (?=(?:i|we|he|she|they|my|our|his|her)\b)
