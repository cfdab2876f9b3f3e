# Things that a person has one of. Two statements about one of them may conflict.
slots:
  home: (?:lives?|living|based|settled) (?:\w+ )?(?:in|at|with|alone)|(?:moved|relocated) (?:back |from \w+ )?(?:to|in|into)|(?:my|our) (?:new )?address
  work: work(?:s|ing)? (?:\w+ )?(?:at|for|as)|(?:new|my) job|employer|i joined|unemployed|promoted|resigned|retired
  name: call me|i go by|my (?:sur)?name
  partner: <am> (?:single|dating)|engaged|married|divorced|broke up
  diet: vegan|vegetarian|meat
  smoking: smok(?:e|es|ed|ing)|cigarettes?
  studies: <am> a student|studying|graduated
  car: i drive|(?:my|our|new) car
  manager: my (?:new )?(?:manager|boss) is|report to

# Wordings that leave no doubt about the slot, so that a new value can replace the old.
named_slots:
  home: (?:(?:lives?|living|based) (?:now )?in|(?:moved|relocated) (?:back |from \w+ )?to) (?:the )?(?P<value>\w+)
  employer: (?:works? (?:now )?at|(?:(?:started|got) )?a (?:new )?job at|employer is(?:\snow)?) (?P<value>\w+)
  works for: works? for (?P<value>\w+)
  nickname: (?:call me|i go by) (?P<value>\w+)

# Tools that do one job, in any language.
choices:
  editor: vim|neovim|emacs|vs ?code|sublime|zed|helix|intellij|pycharm
  package manager: npm|pnpm|yarn|bun
  installer: pip|poetry|uv|pipenv|conda
  shell: bash|zsh|powershell
  system: windows|macos|linux
  distribution: ubuntu|debian|fedora|nixos
  database: mysql|postgres(?:ql)?|sqlite|mongodb|mariadb
  forge: github|gitlab|bitbucket
  cloud: aws|azure|gcp|heroku|vercel|netlify
  framework: react|vue|angular|svelte
  language: python|java|rust|typescript|javascript|ruby|php|kotlin
  chat: slack|discord|飞书|钉钉
  tracker: jira|linear|trello|asana
  notes: obsidian|notion|evernote
  browser: chrome|firefox|safari
  phone: iphone|android
  tests: jest|vitest|pytest|unittest
  spreadsheet: excel|airtable
  indentation: tabs|spaces
  theme: (?:dark|light) (?:mode|theme)|(?:mode|theme) (?:sombre|clair)|[深浅]色(?:模式|主题)

# Two statements with different members of one of these are about different cases.
cases:
  week: (?<!last )weekend|weekday
  time of day: morning|afternoon|evening|night|breakfast|lunch|dinner
  season: spring|summer|autumn|winter
  sphere: (?<=my )work|personal|(?<=at )(?:home|work)
  stage: staging|prod(?:uction)?|dev|frontend|backend

cues:
  conjunction: and|but|because
  listed: and|or|nor
  changed: new job|now|nowadays|these days|from now on
  # These may mark a change, but settle nothing.
  may_change: finally|became|(?:my|our) new|started|after all|(?:up|down|back) to|took over|dropped|ended|closed|no more|got (?:married|engaged|divorced)
  switched: (?:mov|switch|chang|migrat|relocat|upgrad|renam|reschedul|postpon|rais|lower|increas|reduc|bump|push|replac)ed|instead
  ceased: no longer|any ?more|(?<!never )(?<!n't )(?<!not )(?:stopped(?= \w+ing)|quit|g[ai]ven? up|sold|left|cancell?ed)
  left_behind: |
    \w+ instead of (\w+)|from (\w+(?:\s\w+)?) to \w+(?:\s\w+$)?|replaced (\w+) with \w+|prefer \w+ (?:to|over) (\w+)
  adds: also|as well|too\W*$|another|an? second|still
  bygone: used to|grew up|was born|previously|my (?:old|former)|today|tonight|yesterday|this week(?:end)?
  unreal: |
    if|almost|nearly|might|want to|would|hop(?:e|ing) to|thinking (?:of|about)|plan(?:ning)? to
    when i was|years ago|temporar\w+|for (?:a|the|\w+) (?:few )?(?:days?|weeks?|weekend|months?|summer)
  restricted: after|before|during|unless|except|when|until|only|<weekday>s|weekends|weekdays|in \d{4}
  taste: can'?t stand|(?:like|love|enjoy|adore|hate|dislike|detest|prefer)s?
  distaste: (?:hate|dislike|detest)s?
  uses: us(?:e|es|ing)
  purpose: for \w+
  light: us(?:e|es|ing)|always|usually|currently|recently|last (?:week|month|year|weekend)|called|named|finally|(?:my|our|an?|the) new|user
  amount: (?<![a-z\d])\d+(?:[.,:]\d+)*(?:\s[ap]m|[a-z]{1,3})?|<month>(?= \d)|two|three|four|five|six|seven|eight|nine|ten
  day: <weekday>s?
  copula: is|are
  speaker: ^(?:i|we)
  someone: (?:my |our )?(?:\w+ )??((?:<kin>|<pet>)(?:-in-law)?)(?! and i)|(he|she|they)
  named_someone: \w+ (?:\w+ )??(?:lives|works|moved|likes|loves|hates|prefers|uses|owns|switched|left|quit)
  acquaintance: ^(?:my|our|an?) (?:friend|colleague|co-?worker|neighbou?r|client|cousin)$
  one_of_many: friend|colleague|neighbou?r|sister|brother|son|daughter|cousin|client|hobby|goal|<pet>|one of|an?(?! (?:day|week|month|year))
  only_one: favou?rite|default|prefer(?:s|red)?
  definite: ^(?:my|our|the)
  numbered: ^(?:the |my |our )?(?!i |we )[a-z-]+ \W?\d+ [a-z]+
  # After "is": it says where or how the thing is, not which.
  description: ^(?:now )?(?:in|on|at|from|for|with|near|very|so|too|\w+(?:ian|ish|ese|can|ic|ist)|french|german|dutch)
  not_a_name: <weekday>|an?|my|home|marketing|sales|engineering|finance|support|management|product|design|hr
