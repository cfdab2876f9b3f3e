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
