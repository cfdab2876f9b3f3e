cues:
  advice: |
    recommand\w*|sugg[e]r\w*|suggestions?|conseil\w*|idees?|propose\w*|(?:dois|devrais|puis)-je|je (?:peux|pourrais|cherche)|pour (?:moi|nous|ce soir)|aide[z]?-moi|meilleure?s?|organise\w*|reserve\w*|choisi\w*|recette
  tells_time: |
    hier|aujourd'hui|demain|il y a \w+ <unit>|dernier|derniere|prochaine?|<weekday>|<month>|(?:19|20)\d\d|recemment|depuis
  asks_time: |
    quand|combien de (?:temps|jours)|quel(?:le)? (?:annee|mois|jour|date|heure)
  first_person: |
    je|j'\w*|<my>|nous
  own_life: |
    <my>|(?:ai|avais|suis|etais)-je|j'ai|on a|tu m'as
  asks_assistant: |
    (?:tu|vous) (?:m'|nous )?(?:as|avais|avez|aviez) (?:dit|donne|ecrit|parle|suggere|recommande|conseille|propose|explique|mentionne)
    (?:ta|votre) (?:suggestion|recommandation|reponse)|notre (?:derniere|precedente) (?:conversation|discussion)|on (?:a|avait) (?:parle|discute)
  asks_corrections: |
    (?:j'ai|je t'ai|je t'avais|j'avais|ai-je) corrigee?s?|mes corrections?|ma correction|tes erreurs|tu t'(?:es|etais) trompee?
  nudge: |
    ok(?:ay)?|oui|ouais|non|bien|bon|super|top|parfait|nickel|merci|stp|svp|d'accord|ca marche|c'est bon|maintenant|\d
    continuez?|vas[- ]y|allez(?:-y)?|go|poursuis|reessaie|relance|fais[- ]le|(?:la )?suite
  question: |
    ^(?:quel(?:le)?s?|pourquoi|comment|qui|ou|quand|combien|qu'est-ce|c'est quoi|est-ce)\b
  asks_past: |
    (?:on|nous|j') ?(?:a|ai|avait|avais|avons|avions) (?:\w+ )?(?:choisi|decide|retenu|pris|dit|convenu|regle|corrige|resolu|fait)
    c'etait (?:quoi|qui|quand|ou)|(?:la )?derniere fois|tu te (?:souviens|rappelles)|rappelle-moi (?:pourquoi|comment|ce|ou|quand|l)
  recurs: |
    (?:est|sont|plante|casse|echoue|rame)(?:nt)? (?:encore|de nouveau|a nouveau)|meme (?:erreur|probleme|souci)
  asks_former: |
    avant|ancien(?:ne)?|auparavant|au debut|a l'epoque|etai[st]|avai[st]|chang\w+
  asks_latest: |
    (?:la )?derniere fois|ou (?:on en (?:est|etait)|en (?:est|etait)-on|en (?:sommes|etions)-nous)
  before_ordinary_word: |
    (?:une?|l[ea]|mon|ma|du|au|je|on)$
  after_project: |
    ^(?:repo|app)
