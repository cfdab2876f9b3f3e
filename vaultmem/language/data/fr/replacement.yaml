slots:
  home: (?:habit(?:e|ons)|vi[st]|vivons) (?:\w+ )?(?:a|aux?|en|dans|avec|seule?)|(?:de|em)menage|installee?s? (?:a|au|en)|<my> (?:nouvelle )?adresse
  work: (?:travaille|bosse) (?:\w+ )?(?:chez|pour|dans|comme)|nouveau (?:poste|travail)|je suis <trade>|rejoint|employeur|chomage|demissionne|retraite
  name: appelle-moi|appelez-moi|je m'appelle
  partner: celibataire|en couple|(?:marie|fiance|pacse|divorce|separe)e?s?
  diet: vegane?|vegetarien(?:ne)?|viande
  smoking: fumer?|cigarettes?
  studies: etudi\w+|etudes|diplomee?
  car: je (?:conduis|roule)|(?:ma|nouvelle) voiture
  manager: <my> (?:chef(?:fe)?|manager|responsable) est

named_slots:
  home: (?:(?:habit(?:e|ons)|vi[st]|vivons)(?:\smaintenant| desormais)?|(?:de|em)menage(?:\sde \w+)?) (?:a|aux?|en) (?P<value>\w+)
  employer: (?:travaille|bosse)(?:\smaintenant| desormais)? chez (?P<value>\w+)
  name: m'appelle(?:\smaintenant| desormais)? (?P<value>\w+)
  nickname: appel(?:le|ez)-moi (?P<value>\w+)

cases:
  week: week-end|en semaine
  time of day: matin|midi|soir|nuit
  season: printemps|(?<=l')ete|(?<=en )ete|automne|hiver
  sphere: pro|perso|professionnel|personnel
  stage: staging|preprod|prod(?:uction)?|dev|frontend|backend

cues:
  conjunction: et|mais|parce que|car
  listed: et|ou|ni
  changed: maintenant|desormais|dorenavant
  may_change: finalement|devenue?s?|nouve(?:au|l|lle)|depuis|commence|repris|rejoint|fini|termine|annule|viens d\w*
  switched: (?:demenag|emmenag|chang|migr|bascul|decal|deplac|report|repouss|renomm|augment|baiss|remplac)ee?s?|passe(?:e?s|e)|(?<=est )passe|(?<=suis )passe|au lieu
  ceased: (?:ne|n')(?= ?(?:\w+ ){1,2}plus)|arrete|quitte|vendu|resilie
  left_behind: |
    \w+ au lieu d[eu'] ?(\w+)|(?<=[es] )d[eu'] ?(\w+) (?:a|vers) \w+|remplace (\w+) par \w+|prefere l[ea] \w+ (?:au|a la) (\w+)
  adds: aussi|egalement|en plus|une? (?:autre|deuxieme)|toujours|benevole
  bygone: ^avant|autrefois|grandi|suis nee?|ancien(?:ne)?|aujourd'hui|hier|cette semaine
  unreal: |
    si|failli|presque|voudrais|aimerais|veux|envisage|peut-etre
    j'etais|il y a \w+ ans|vacances|temporaire\w*|pour \w+ (?:jours|semaines?|mois)
  restricted: apres|avant|pendant|sauf|quand|jusqu\w*|seulement|le <weekday>|en \d{4}|^(?!.*\bne?\b).*plus
  taste: aime|adore|deteste|prefere(?! (?:est|c'est))(?!,)
  distaste: deteste
  uses: utilis(?:e|ons)
  purpose: pour \w+
  light: utilis(?:e|ons)|actuellement|recemment|finalement|nouve(?:au|l|lle)|(?:semaine|mois|an) derniere?|s'appelle
  amount: (?<![a-z\d])\d+(?:[ .,:h]+\d+)*(?:\s?h)?|(?<=\d )<month>|deux|trois|quatre|cinq|six|sept|huit|neuf|dix
  day: <weekday>s?
  copula: c'est|est|sont|s'appelle|a lieu
  speaker: ^(?:je|j|nous|on)
  someone: (?:<my>|la|le) (?:\w+ )??(<kin>|<pet>)(?! et moi)|(il(?! y a| faut)|elle|ils|elles)
  named_someone: \w+ (?:\w+ )??(?:habite|vit|travaille|aime|adore|deteste|utilise|gere|a (?:demenage|quitte))
  acquaintance: ^(?:<my>|une?) (?:amie?|collegue|voisine?|cliente?|cousine?)(?:\sa)?$
  one_of_many: amie?|collegue|voisine?|soeur|frere|fils|fille|cousine?|cliente?|objectif|<pet>|une?
  only_one: preferee?s?|favorite?|par defaut
  definite: ^(?:<my>|le|la|les|l)
  numbered: ^(?:l[ea] |<my> )?(?!je |on )[a-z-]+ \d+ [a-z]+
  description: ^(?:a|aux?|en|de|du|dans|sur|sous|chez|pour|avec|tres|trop)
  not_a_name: <weekday>|l[ea]|une?|moi
