slots:
  home: (?:habite|habitons|vis|vit|vivons|reside) (?:\w+ ){0,2}?(?:a|au|en|dans(?! une? ))|(?:demenage|emmenage)r? (?:a|au|en|pour)|installee?s? (?:a|au|en)
  address: (?:mon|notre) (?:nouvelle )?adresse(?! e?-?mail)
  "?work": (?:travaille|bosse) (?:\w+ )?(?:chez|pour|dans)|nouveau (?:poste|boulot|travail|job)|rejoint|employeur|chomage|demissionne|licenciee?|retraite|a mon compte|embauchee?|change de (?:boite|travail|boulot)
  employer: (?:travaille|bosse) (?:\w+ )?chez(?! moi)|^je suis chez(?= .*(?:maintenant|depuis|desormais))|mon employeur
  "?title": travaille comme|je suis (?:<trade>)|promue?|mon (?:poste|metier)|reconverti\w*
  contract: en cdd|cdi|en interim|en alternance|en stage
  name: appelle-moi|appelez-moi|je m'appelle
  age: j'ai \d\d ans
  marriage: fiancee?s|(?:suis|sommes|est) (?:fiancee?s?|mariee?s?|pacsee?s?|divorcee?s?)|divorcer
  partner: <my> (?:copine|copain|compagne|compagnon|femme|mari)|en couple|(?:me suis|on s'est|nous sommes) (?:marie|pacse|fiance)e?s?
  no partner: celibataire|separee?s|rompu
  children: (?:ai|avons|a) (?:pas d'|des )enfants?|<my> (?:fils|fille|bebe) est nee?
  expecting: enceinte
  no expecting: accouche|est nee?
  pets: pas d'anima(?:l|ux)|^<my> <pet>(?! n)|adopte une?
  smoking: fum(?:e|er)|cigarettes?|clopes?|vapote\w*|tabac|nicotine
  no smoking: non-fumeu\w+
  drinking: d'alcool|l'alcool
  meat: (?:de|la) viande(?! rouge)
  no meat: (?:suis|devenue?|est) (?:plus |pas )?(?:vegetarien(?:ne)?|vegane?)
  "?diet": vegane?|vegetarien(?:ne)?|flexitarien(?:ne)?
  licence: permis
  debt: (?:credit|pret) immobilier
  "?car": je (?:conduis|roule)|(?:ma|la|nouvelle|de) voiture
  "?phone": (?:mon|nouveau) (?:telephone|portable|smartphone)|iphone
  "?carrier": forfait|operateur|ma ligne
  "?commute": (?:au (?:travail|boulot|bureau)) (?:en|a)|trajets?
  "?bank": ma banque|de banque
  "?school": creche|nounou|maternelle|(?:au|en) (?:college|lycee|cp|ce[12]|cm[12]|sixieme|seconde)
  "?studies": en (?:licence|master|these|bts|prepa)|la fac|etudi\w+|diplomee?
  student: (?:suis|^)\s?(?:etudiante?|en (?:licence|master|these|bts|prepa))
  no student: (?:ai|^)\s?(?:fini|termine|arrete) (?:mes etudes|mon master|ma licence|ma these|la fac)|suis diplomee?|ai (?:eu|obtenu) mon diplome
  company: (?:emmenage|installee?) (?:chez moi|avec moi|ensemble)|ai emmenage avec
  no company: (?:je vis|j'habite) (?:toute? )?seule?
  weight: je pese|mon poids est|suis (?:descendue?|montee?) a \d+ ?(?:kg|kilos)
  housemates: (?:vis|vit|habite) (?:seule?|avec)|coloc\w*
  "?tenure": locataire|proprietaire|r?achete (?:l'|un |une |notre )(?:appart\w*|maison)
  hours: temps (?:plein|partiel)|mi-temps|a \d0 ?%
  "?workplace": teletravail|presentiel
  address form: vouvo[iy]\w+|tuto[iy]\w+
  reply language: (?:reponds|repondez|parle)(?:-moi)? (?:\w+ ){0,2}en (?:anglais|francais|chinois|espagnol|allemand)
  time zone: fuseau
  salary: salaire|je gagne
  manager: <my> (?:nouve\w+ )?(?:chef(?:fe)?|manager|responsable),? (?:est|c'est|s'appelle)
  role: gere|s'occupe|dirige|responsable d\w|repris

other_sorts:
  home: (?:habite|habitons|vis|vit|vivons|reside) (?:en|aux?|dans)

cases:
  day: <weekday>s?(?!.*(?:au lieu|decal|desormais|maintenant))|week-ends?
  time of day: matin|midi|apres-midi|soir|nuit
  season: printemps|(?<=l')ete|(?<=en )ete|automne|hiver
  sphere: pro|perso|professionnel|personnel
  order: premiere?|troisieme|ainee?|cadet(?:te)?
  stage: staging|preprod|prod(?:uction)?|dev|test|frontend|backend

cues:
  conjunction: |
    et|mais|parce que|car
  listed: |
    et|ou|ni|ainsi qu\w*
  changed: |
    portee?s? a|(?:ramen|relev|deplac|allong|prolong|divis|doubl|regl|revis|detron|nomm|reorient|reintrodui|opt|echang|modifi|revaloris)(?:ee?s?|te?s?)|(?:remplace|succede|reprend|demenage)(?:nt)?|migration|(?:suis|est) (?:re)?mise?s? (?:a|au|aux)|elue?s?|raccourcie?s?|descendue?s?|revenue?s?
    rebaptisee?s?|repoussee?s?|reduite?s?|transferee?s?|vient d\w*|a partir d\w*
    maintenant|desormais|dorenavant|a present|finalement|ca y est|pour de bon|au lieu d\w*|a la place|plutot|devenue?s?|de nouveau|a nouveau|nouve(?:au|l|lle)|depuis
    (?:demenag|emmenag|chang|pass|migr|bascul|decal|report|renomm|augment|baiss|remplac|install|rachet|sign|tomb|mont|avanc|mut|troqu|commenc)ee?s?|repris|rejoint|promue?|viens d\w*
  switched: |
    pass[e]\w*|migr\w+|bascul\w+|chang\w+|remplac\w+|reecri\w+|lache\w*|abandonn\w+|a la place
  ceased: |
    (?:termin|annul|ferm|clotur|supprim|desinstall|desabonn|raccroch|stopp|vir|revend|renonc|liquid|coup|largu|plaqu|sold|debranch|retir)(?:ee?s?|u|ue|us)|vendue?s?|rendu (?:mon|ma|mes|le|la|les)|dissou\w+|decedee?|est morte?|laisse tomber|mis fin|est partie?|finie?s?
    termine|annule|ferme|cesse
    (?:ne|n')(?= ?(?:\w+ ){1,2}plus)|plus d(?:e|u)|plus besoin|arrete\w*|quitte\w*|lache|vendu|resilie|abandonne|jete|fini|enleve|demissionne|retraite|rembourse|separee?s?|rompu
  unchanged: |
    toujours|failli|on garde|je garde|comme avant|ca fait|rappel
  additive: |
    aussi|egalement|en plus|un autre|une autre|une? (?:deuxieme|seconde?)|secondaire|a cote|en parallele|de vacances|benevol\w*
  bygone: |
    ^avant|avant,|petite?,|autrefois|quand j'etais|j'etais|grandi|suis nee?|a l'epoque|il y a \w+ ans|ancien(?:ne)?|en (?:19\d\d|20[01]\d)
  temporary: |
    cette semaine|ce (?:week-end|soir|matin)|aujourd'hui|hier|demain|(?:en|les) vacances|en deplacement|de passage|quelques jours|emprunte
  wish: |
    voudrais|aimerais|veux|envie d\w*|reve|envisage|songe|peut-etre|un jour
  taste: |
    aime|adore|deteste|prefere|raffole|supporte|horreur|fan|terrifie|degoute|marre
  distaste: |
    deteste|horreur|terrifie|degoute|marre
  light: |
    utilis\w+|sers|vais|va|fais|fait|toujours|chaque|equipe|decide|choisi|actuellement|prends|prendre|prevue?|lieu
  amount: |
    (?<![a-z\d])\d+(?:[.,: h]+\d+)*h?|[a-c][12]|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|quinze|vingt
  copula: |
    c'est|est|sont|s'appelle|tourne sur|ecoute sur|a lieu|coute|utilise
  someone: |
    (?:<my>|la|le) (?:\w+ )??(<kin>|<pet>)|(il(?! y a| faut)|elle|ils|elles)
  named_someone: |
    \w+ (?:\w+ )??(?:habite|vit|travaille|aime|adore|deteste|gere|s'occupe|dirige|a (?:demenage|repris|change|quitte)|vient)
  one_of_many: |
    amie?|collegue|voisine?|soeur|frere|fils|fille|cousine?|tante|oncle|niece|neveu|cliente?|objectif|<pet>
  rather: |
    prefere .* (?:a|au|aux|plutot qu\w*)
  household: |
    ^\w+ (?:\w+ )?(?:famille|<kin>)
  only_one: |
    preferee?s?|favorit?e?s?|par defaut|principale?
  numbered: |
    (?:[a-z'-]+ ){1,3}\d+(?= [a-z])
  left_behind: |
    (?:au lieu|a la place) d(?:e |u |')(\w+)|(?:passe|migre|bascule)\w* d(?:e |u |')(\w+) (?:a|vers|au)|remplace (?:l[ea] )?(\w+) par
  recipient: |
    (?:a|pour|avec) (\w+)
  unreal: |
    failli|presque|reve que|en (?:19\d\d|200\d|201\d)|quand j'etais|il y a \w+ ans|oublie
  restricted: |
    (?:apres|avant) \d\w*|en semaine|au travail|viande rouge|sauf|pendant|quand je
  definite: |
    ^(?:<my>|le|la|les|l)\b
