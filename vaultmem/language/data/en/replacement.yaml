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

cues:
  conjunction: |
    and|but|because
  listed: |
    and|or|nor|as well as|plus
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
  recipient: |
    (?:to|for|with) (\w+)
  unreal: |
    almost|nearly|dreamt|dreamed|pretend\w*|and (?:left|moved back|came back)|in (?:19\d\d|200\d|201\d)|when i was|as a (?:kid|child|student)|years ago|forget
  restricted: |
    (?:after|before) \d\w*|on weekdays|at work|at home|red meat|processed|during|unless|except|when (?:i|my|the)
  definite: |
    ^(?:my|our|the)\b
  household: |
    ^\w+ (?:\w+ )?(?:family|home|<kin>)|^(?:the )?(?:user|owner)
